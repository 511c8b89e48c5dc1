//! Spellings short enough to write, or to compare, in one step.

/// A card's line, or a tile and the space after it.
#[derive(Clone, Copy)]
pub(super) struct Word {
    /// Zeros follow the spelling.
    pub bytes: [u8; 8],
    size: usize,
}

impl Word {
    pub const fn new(spelling: &[u8]) -> Word {
        let (mut bytes, size) = ([0; 8], spelling.len());
        bytes.split_at_mut(size).0.copy_from_slice(spelling);
        Word { bytes, size }
    }

    /// This word and a space.
    pub const fn spaced(mut self) -> Word {
        self.bytes[self.size] = b' ';
        self.size += 1;
        self
    }

    /// The first eight bytes of `text`, made up with zeros.
    #[inline]
    pub fn peek(text: &[u8]) -> [u8; 8] {
        match text.first_chunk() {
            Some(bytes) => *bytes,
            None => Word::new(text).bytes,
        }
    }

    /// Whether these bytes begin with it.
    #[inline]
    pub fn begins(&self, bytes: [u8; 8]) -> bool {
        (u64::from_le_bytes(bytes) ^ u64::from_le_bytes(self.bytes)) << (64 - 8 * self.size) == 0
    }

    pub fn spelling(&self) -> &str {
        str::from_utf8(&self.bytes[..self.size]).expect("spellings are ASCII")
    }
}

/// Appends words. Each is copied whole, and the next overwrites its zeros.
#[inline]
pub(super) fn write_words(words: impl ExactSizeIterator<Item = Word>, out: &mut Vec<u8>) {
    let mut end = out.len();
    out.resize(end + 8 * words.len(), 0);
    for word in words {
        out[end..end + 8].copy_from_slice(&word.bytes);
        end += word.size;
    }
    out.truncate(end);
}
