//! A folder of numbered test files, none of which is ever overwritten.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::failure::Failure;

/// Blames a path for a failed read or write.
pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    |cause| Failure::File(path.display().to_string(), cause)
}

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Creates it if need be.
    pub fn open(path: &'a Path) -> Result<Folder<'a>, Failure> {
        fs::create_dir_all(path).map_err(at(path))?;
        Ok(Folder(path))
    }

    /// Judges pair files by a name of letters and then digits.
    pub fn path(&self, number: u64, extension: &str) -> PathBuf {
        self.0.join(format!("case{number:03}.{extension}"))
    }

    /// A file of this number that is there already.
    pub fn taken(&self, number: u64, extensions: &[&str]) -> Option<PathBuf> {
        let mut paths = extensions.iter().map(|ending| self.path(number, ending));
        paths.find(|path| path.symlink_metadata().is_ok())
    }

    pub fn create(&self, number: u64, extension: &str) -> Result<NewFile, Failure> {
        let path = self.path(number, extension);
        let file = File::create_new(&path).map_err(at(&path))?;
        Ok(NewFile { file, path })
    }
}

pub struct NewFile {
    file: File,
    path: PathBuf,
}

impl NewFile {
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.file.write_all(bytes).map_err(at(&self.path))
    }
}
