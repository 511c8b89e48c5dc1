//! Spellings short enough to write, or to compare, in one step.

/// A card's line, an answer's, or a tile and the space after it.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// Padded with zeros.
    pub bytes: [u8; 8],
    size: usize,
}

impl Spelling {
    pub const fn new(text: &[u8]) -> Spelling {
        let (mut bytes, size) = ([0; 8], text.len());
        bytes.split_at_mut(size).0.copy_from_slice(text);
        Spelling { bytes, size }
    }

    /// This spelling and a space.
    pub const fn spaced(mut self) -> Spelling {
        self.bytes[self.size] = b' ';
        self.size += 1;
        self
    }

    /// The first eight bytes of `text`, padded with zeros.
    #[inline]
    pub fn peek(text: &[u8]) -> [u8; 8] {
        match text.first_chunk() {
            Some(bytes) => *bytes,
            None => Spelling::new(text).bytes,
        }
    }

    /// Whether these bytes begin with it.
    #[inline]
    pub fn begins(&self, bytes: [u8; 8]) -> bool {
        (u64::from_le_bytes(bytes) ^ u64::from_le_bytes(self.bytes)) << (64 - 8 * self.size) == 0
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.size]).expect("spellings are ASCII")
    }
}

/// Appends spellings. All eight bytes of each are copied, and the next overwrites the padding.
#[inline]
pub fn write_spellings(spellings: impl ExactSizeIterator<Item = Spelling>, out: &mut Vec<u8>) {
    let mut end = out.len();
    out.resize(end + 8 * spellings.len(), 0);
    for spelling in spellings {
        out[end..end + 8].copy_from_slice(&spelling.bytes);
        end += spelling.size;
    }
    out.truncate(end);
}
