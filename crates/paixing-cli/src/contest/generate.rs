//! `paixing contest generate`.

use std::{
    io::{self, Write},
    num::NonZero,
    ops::RangeInclusive,
    path::PathBuf,
};

use clap::Args;
use paixing::{Lang, explain, tr};
use paixing_contest::Generator;

use super::{
    arguments::{ProblemArguments, RecipeArguments, fresh_seed},
    errors::refuse,
    folder::Folder,
    interrupt,
};
use crate::{
    failure::{Failure, Status},
    screen::{Screen, print},
};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: ProblemArguments,
    /// The same seed gives the same bytes [default: a fresh one, printed on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    recipe: RecipeArguments,
    /// Write case1.in, its answers case1.out, and so on, into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many pairs of files to write
    #[arg(long, value_name = "N", requires = "out", default_value = "1")]
    files: NonZero<u32>,
    /// The number of the first pair, to add new files to a folder that has some
    #[arg(long, value_name = "N", requires = "out", default_value = "1")]
    first: u32,
}

impl Arguments {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let (problem, recipe) = (self.problem.check()?, self.recipe.recipe());
        let mut generator = Generator::new(problem, &recipe, seed).map_err(refuse)?;
        if self.seed.is_none() {
            let _ = writeln!(io::stderr(), "{}", tr!(lang, "seed {seed}", "种子 {seed}"));
        }
        let Some(path) = &self.out else {
            let (mut piece, mut has_more) = (Vec::new(), true);
            while has_more {
                piece.clear();
                has_more = generator.write(&mut piece, None);
                print(&piece)?;
            }
            return Ok(Status::Answered);
        };

        let folder = Folder::open(path)?;
        let first = u64::from(self.first);
        let last = first + u64::from(self.files.get()) - 1;
        if write_pairs(&mut generator, &folder, first..=last)? == Status::Interrupted {
            return Ok(Status::Interrupted);
        }
        let [first, last] = [folder.path(first, "in"), folder.path(last, "out")];
        let (first, last) = (first.display(), last.display());
        let mut screen = Screen::new(lang);
        screen.line(tr!(
            lang,
            "wrote {first} to {last}",
            "已写入 {first} 至 {last}"
        ));
        screen.flush()?;
        Ok(Status::Answered)
    }
}

/// Writes nothing if any of the names is taken. If it is stopped, only whole pairs are left.
fn write_pairs(
    generator: &mut Generator,
    folder: &Folder,
    numbers: RangeInclusive<u64>,
) -> Result<Status, Failure> {
    const EXTENSIONS: [&str; 2] = ["in", "out"];
    let taken = |number| folder.taken(number, &EXTENSIONS);
    if let Some(path) = numbers.clone().find_map(taken) {
        return Err(refuse(Taken(path)));
    }
    generator.seek(*numbers.start());
    interrupt::listen();
    let (mut input, mut answers) = (Vec::new(), Vec::new());
    for number in numbers {
        let (mut draft, mut has_more) = (folder.draft(number, &EXTENSIONS)?, true);
        while has_more {
            if interrupt::has_come() {
                return Ok(Status::Interrupted);
            }
            input.clear();
            answers.clear();
            has_more = generator.write(&mut input, Some(&mut answers));
            draft.write(&[&input, &answers])?;
        }
        draft.finish()?;
    }
    Ok(Status::Answered)
}

#[derive(Debug)]
struct Taken(PathBuf);

explain! {
    Taken in lang;

    Self(path) => "file-exists",
        "{path} exists, so nothing was written; use another folder, or number on with --first",
        "{path} 已存在，因此没有写入任何文件；请换一个文件夹，或用 --first 接着编号",
        path = path.display();
}
