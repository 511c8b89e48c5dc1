//! The logs that a command is given: files, folders, links, or a list of those.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use paixing_api::{Error, Fields, Question};
use paixing_logs::unpack;
use walkdir::{DirEntry, WalkDir};

use crate::{failure::Failure, stream::Input};

/// One log to be asked about.
pub struct Source<Q> {
    /// What the output calls it.
    pub name: String,
    /// Its path below the folder that it was found in, or else its file's name.
    pub place: PathBuf,
    /// The options that its line of a list has for it.
    pub options: Option<Q>,
    content: Result<Content, Error>,
}

enum Content {
    File(PathBuf),
    Stdin,
    Text(String),
}

fn unreadable(cause: impl Into<io::Error>) -> Error {
    Error::at("log")(paixing_logs::Error::Unreadable(cause.into()))
}

impl<Q> Source<Q> {
    fn new(name: impl Into<PathBuf>, content: Result<Content, Error>) -> Self {
        let name = name.into();
        Source {
            place: name.file_name().unwrap_or_default().into(),
            name: name.display().to_string(),
            options: None,
            content,
        }
    }

    /// Reads and unpacks it. That can be done once.
    pub fn text(&mut self) -> Result<String, Error> {
        let text = match std::mem::replace(&mut self.content, Ok(Content::Text(String::new())))? {
            Content::File(path) => unpack(File::open(path).map_err(unreadable)?),
            Content::Stdin => unpack(io::stdin()),
            Content::Text(text) => Ok(text),
        };
        text.map_err(Error::at("log"))
    }
}

fn is_link(word: &Path) -> bool {
    (word.to_str()).is_some_and(|word| {
        word.contains("#json=") || word.starts_with("http") && word.contains("://")
    })
}

/// The logs that the words of a command line name. All the links among them are one game.
pub fn named<Q: Question>(words: Vec<PathBuf>) -> impl Iterator<Item = Source<Q>> {
    let (links, paths): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| is_link(word));
    let text = String::from_iter(links.iter().map(|link| format!("{}\n", link.display())));
    let links = (!links.is_empty()).then(|| Source::new("links", Ok(Content::Text(text))));
    paths.into_iter().flat_map(found_at).chain(links)
}

/// A file, or every file in a folder and the folders within, in order, but for hidden ones.
fn found_at<Q: Question>(path: PathBuf) -> Box<dyn Iterator<Item = Source<Q>>> {
    let one = |source| Box::new(std::iter::once(source));
    if path == Path::new("-") {
        return one(Source::new("stdin", Ok(Content::Stdin)));
    } else if !path.is_dir() {
        return one(Source::new(&path, Ok(Content::File(path.clone()))));
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(&path).follow_links(true).sort_by_file_name();
    let folder = path.clone();
    let files = entries
        .into_iter()
        .filter_entry(is_shown)
        .filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Source {
                place: entry
                    .path()
                    .strip_prefix(&folder)
                    .unwrap_or(entry.path())
                    .into(),
                ..Source::new(entry.path(), Ok(Content::File(entry.path().into())))
            }),
            Err(cause) => Some(Source::new(
                cause.path().unwrap_or(&folder).to_owned(),
                Err(unreadable(cause)),
            )),
        });
    let mut files = files.peekable();
    if files.peek().is_none() {
        return one(Source::new(
            path,
            Err(unreadable(io::Error::other("the folder has no files"))),
        ));
    }
    Box::new(files)
}

/// The logs of a list. A line is a path or a link, or a JSON object with `file` or `log` and any
/// options that differ from `defaults`.
pub fn listed<Q: Question + Clone>(
    list: &Path,
    defaults: Fields<'static>,
) -> Result<impl Iterator<Item = Source<Q>> + use<Q>, Failure> {
    let Input { name, reader, .. } = Input::open(list)?;
    let mut has_failed = false;
    let lines = (1..).zip(BufReader::new(reader).split(b'\n'));
    // A list that cannot be read would fail again at every line.
    let lines =
        lines.take_while(move |(_, line)| !std::mem::replace(&mut has_failed, line.is_err()));
    Ok(lines.flat_map(move |(number, line)| {
        let here = format!("{name}:{number}");
        let read = || {
            let line = line.map_err(unreadable)?;
            let line = paixing_api::decode(&line)?.trim();
            if !line.starts_with('{') {
                return Ok(Vec::from_iter(named(Vec::from_iter(
                    (!line.is_empty()).then(|| line.into()),
                ))));
            }
            let mut fields = Fields::from_json(line)?;
            let file = fields.take::<PathBuf>("file")?;
            let no_text = Fields::from_iter(file.is_some().then_some((Q::ARGUMENT.key, "".into())));
            let (options, text) = fields.or(&defaults).or(&no_text).into_question::<Q>()?;
            let sources = match file {
                Some(path) => Vec::from_iter(found_at(path)),
                None => vec![Source::new(&here, Ok(Content::Text(text)))],
            };
            let with_options = |source| Source {
                options: Some(options.clone()),
                ..source
            };
            Ok(sources.into_iter().map(with_options).collect())
        };
        read().unwrap_or_else(|error| vec![Source::new(&here, Err(error))])
    }))
}
