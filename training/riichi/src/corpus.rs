//! The games of Tenhou's top room, split once and for all into those to fit and those to check.

use std::{
    env,
    fs::{self, File},
    path::PathBuf,
};

use paixing_logs::{Log, unpack};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Three games in four.
    Fit,
    /// Every game whose number is a multiple of four. Nothing may be fitted to these.
    Check,
}

// Which games a check reads. A doc comment here would become the help of the command.
#[derive(clap::Args)]
pub struct Games {
    /// Use the fitting games instead, as is fair while changing a model
    #[arg(long)]
    fitted: bool,
}

impl Games {
    pub fn split(&self) -> Split {
        if self.fitted {
            Split::Fit
        } else {
            Split::Check
        }
    }
}

/// The folder of real games.
fn folder() -> PathBuf {
    PathBuf::from(env::var_os("PAIXING_SHARED").expect("set PAIXING_SHARED")).join("public/riichi")
}

/// The games of one side of the split, in order. Only the mjlog files are read, since the files of
/// the same name in other formats are the same games.
pub fn games(split: Split) -> Vec<Log> {
    let entries = fs::read_dir(folder().join("mjlog")).expect("the folder has mjlog/");
    let mut numbered = Vec::from_iter(entries.filter_map(|entry| {
        let path = entry.expect("the folder can be listed").path();
        let name = path.file_stem()?.to_str()?;
        let number: u32 = name.strip_prefix("houou-")?.parse().ok()?;
        (number.is_multiple_of(4) == (split == Split::Check)).then_some((number, path))
    }));
    numbered.sort();
    let read = |(_, path): (_, PathBuf)| {
        let text = unpack(File::open(path).expect("the file was just listed"));
        text.and_then(|text| text.parse())
            .expect("the file is a log")
    };
    numbered.into_iter().map(read).collect()
}
