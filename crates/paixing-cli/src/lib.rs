//! The `paixing` command.

/// Runs the command and returns its exit status.
pub fn run(_args: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
    2
}
