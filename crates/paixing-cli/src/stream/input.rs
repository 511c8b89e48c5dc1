//! Opens a file or standard input as UTF-8.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;

pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Its size in bytes, if that is known.
    pub size: Option<u64>,
    pub reader: Box<dyn Read + Send>,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Input, Failure> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin {
            "<stdin>".into()
        } else {
            path.display().to_string()
        };
        let open = || {
            if is_stdin {
                return Ok((decoded(io::stdin())?, None));
            }
            let file = File::open(path)?;
            let size = Some(file.metadata()?.len()).filter(|&size| size > 0);
            Ok((decoded(file)?, size))
        };
        match open() {
            Ok((reader, size)) => Ok(Input { name, size, reader }),
            Err(cause) => Err(Failure::File(name, cause)),
        }
    }
}

fn decoded(source: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, which would stall a caller whose first line is "3".
    Ok(match source.fill_buf()?.first() {
        None => Box::new(io::empty()),
        Some(byte) if byte.is_ascii() => Box::new(source),
        Some(_) => Box::new(
            DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(source),
        ),
    })
}
