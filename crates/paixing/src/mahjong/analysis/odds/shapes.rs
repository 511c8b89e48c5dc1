//! Numbers the shapes of pieces, so that two pieces with one number have the same description.

use std::{hash::BuildHasher, ops::Range};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::limits::table_bytes;

#[derive(Default)]
pub struct Shapes {
    /// All the descriptions, end to end, which spares each an allocation.
    words: Vec<u64>,
    /// By the hash of a description, its number and its place among the words.
    by_hash: FxHashMap<u32, (u32, Range<u32>)>,
    count: u32,
}

impl Shapes {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words) + table_bytes(&self.by_hash)
    }

    pub fn reserve(&mut self, shapes: usize) {
        self.words.reserve(4 * shapes);
        self.by_hash.reserve(shapes);
    }

    /// The number of a description. If another had its hash last it gets a new one, which costs
    /// only time.
    #[inline]
    pub fn number(&mut self, description: &[u64]) -> u32 {
        let hash = (description.iter()).fold(0, |hash, word| FxBuildHasher.hash_one(hash ^ word));
        if let Some((number, at)) = self.by_hash.get(&(hash as u32))
            && (self.words[at.start as usize..at.end as usize].iter()).eq(description)
        {
            return *number;
        }
        let (number, first) = (self.count, self.words.len() as u32);
        self.count += 1;
        self.words.extend_from_slice(description);
        let place = first..self.words.len() as u32;
        self.by_hash.insert(hash as u32, (number, place));
        number
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many descriptions are sure to have some hashes in common.
    #[test]
    fn no_two_descriptions_share_a_number() {
        let mut shapes = Shapes::default();
        for at in 0..400_000u32 {
            let word = u64::from(at).pow(3);
            assert_eq!([(); 2].map(|()| shapes.number(&[word, word >> 7])), [at; 2]);
        }
        assert!(shapes.by_hash.len() < 400_000);
    }
}
