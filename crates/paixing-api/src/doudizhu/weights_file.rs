//! Reads a user's weights file. A request cannot name one, so a server's callers reach no files.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use paixing::{
    doudizhu::player::{Network, WeightsError},
    explain,
};

/// The largest network takes 73 MB. A longer file is refused as foreign or damaged.
const MOST_BYTES: u64 = 80 << 20;

/// The network in the file at `path`.
///
/// # Errors
///
/// If the file cannot be read, or is not a weights file.
pub fn read_network(path: &Path) -> Result<Network, WeightsFileError> {
    let mut file = Vec::new();
    (File::open(path).and_then(|open| open.take(MOST_BYTES).read_to_end(&mut file)))
        .map_err(|cause| WeightsFileError::Unreadable(path.into(), cause))?;
    Network::from_bytes(file).map_err(|cause| WeightsFileError::Unusable(path.into(), cause))
}

/// Why the file at a path gave no network.
#[derive(Debug)]
pub enum WeightsFileError {
    /// The system would not read it.
    Unreadable(PathBuf, io::Error),
    /// It holds something else.
    Unusable(PathBuf, WeightsError),
}

explain! {
    WeightsFileError in lang;

    Self::Unreadable(path, cause) => "unreadable-weights",
        "{path}: cannot read the weights file: {cause}",
        "{path}：无法读取权重文件：{cause}",
        path = path.display();
    Self::Unusable(path, cause) => cause.code(),
        "{path}: {cause}",
        "{path}：{cause}",
        path = path.display(),
        cause = cause.explain(lang);
}
