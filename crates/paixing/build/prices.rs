//! The prices tables.

pub fn write(_out: &std::path::Path) -> std::io::Result<()> {
    Ok(())
}
