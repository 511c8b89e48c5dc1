//! A folder of numbered tests. No file in it is overwritten, or has its name before it is whole.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::errors::at;
use crate::{draft, failure::Failure};

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Creates it if need be.
    pub fn open(path: &'a Path) -> Result<Folder<'a>, Failure> {
        fs::create_dir_all(path).map_err(at(path))?;
        Ok(Folder(path))
    }

    /// Luogu and Hydro look for one number in the name, and UOJ needs it without leading zeros.
    pub fn path(&self, number: u64, extension: &str) -> PathBuf {
        self.0.join(format!("case{number}.{extension}"))
    }

    /// A file of this number that is there already. To Hydro, `case007` has the number of `case7`.
    pub fn taken(&self, number: u64, extensions: &[&str]) -> Option<PathBuf> {
        let padded = |extension| self.0.join(format!("case{number:03}.{extension}"));
        let spellings = |extension| [self.path(number, extension), padded(extension)];
        let mut paths = extensions.iter().copied().flat_map(spellings);
        paths.find(|path| path.symlink_metadata().is_ok())
    }

    /// Begins the files of one test, the input first.
    pub fn draft(&self, number: u64, extensions: &[&str]) -> Result<Draft, Failure> {
        let begin = |extension: &&str| {
            let path = self.path(number, extension);
            Ok((draft::beside(&path).map_err(at(&path))?, path))
        };
        let files: Result<_, _> = extensions.iter().map(begin).collect();
        files.map(Draft)
    }
}

/// The files of one test under temporary names, each with its final one. Dropping it removes them.
pub struct Draft(Vec<(NamedTempFile, PathBuf)>);

impl Draft {
    /// Appends one piece to each file.
    pub fn write(&mut self, pieces: &[&[u8]]) -> Result<(), Failure> {
        for ((file, path), piece) in self.0.iter_mut().zip(pieces) {
            file.as_file_mut().write_all(piece).map_err(at(path))?;
        }
        Ok(())
    }

    /// Gives all the files their final names, or none. The input comes last, so that not even a
    /// killed process leaves one without its answers.
    pub fn finish(self) -> Result<(), Failure> {
        let mut named = Vec::new();
        for (file, path) in self.0.into_iter().rev() {
            if let Err(failed) = file.persist_noclobber(&path) {
                named.iter().for_each(|path| _ = fs::remove_file(path));
                return Err(at(&path)(failed.error));
            }
            named.push(path);
        }
        Ok(())
    }
}
