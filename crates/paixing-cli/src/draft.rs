//! Files that get their names only once they are whole.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// A temporary file in the folder of `path`, so that it can be renamed to that.
pub fn beside(path: &Path) -> io::Result<NamedTempFile> {
    // `tempfile_in` would make a file that only its owner can read.
    let (mut builder, folder) = (tempfile::Builder::new(), path.parent().unwrap_or(path));
    (builder.prefix(".paixing-")).make_in(folder, |path| File::create_new(path))
}

/// Writes a new file, and its folder if need be. A file that is there already is left as it is.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    filled(path, text)?.persist_noclobber(path)?;
    Ok(())
}

/// The same, but it takes the place of any file that is there.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    filled(path, text)?.persist(path)?;
    Ok(())
}

fn filled(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = beside(path)?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file)
}
