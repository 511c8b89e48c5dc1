//! The positions that have been decided, in a table that grows up to a cap.

use super::key::{Key, Shape};

/// Keys of one shape share a bucket of this many places.
const PLACES: usize = 8;
const FEWEST_BUCKETS: usize = 16;
const GROWTH: usize = 4;
/// The table grows only after this many results for each place. Few are needed again, and a table
/// that fits the cache is worth more than the rest.
const TURNOVER: u64 = 2;
const BUCKET_BYTES: usize = size_of::<Labels>() + size_of::<[Key; PLACES]>();

/// What a bucket holds. Labels lie apart from the keys, so that a miss seldom reads any key.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Labels {
    /// A byte of the hash of each key's shape.
    tags: [u8; PLACES],
    notes: [Note; PLACES],
}

impl Labels {
    /// The places with this tag.
    #[inline]
    fn tagged(&self, tag: u8) -> impl Iterator<Item = usize> + use<> {
        const LOW_BITS: u64 = u64::from_le_bytes([0x7F; PLACES]);
        let unlike = u64::from_le_bytes(self.tags) ^ u64::from_le_bytes([tag; PLACES]);
        let mut alike = !(((unlike & LOW_BITS) + LOW_BITS) | unlike | LOW_BITS);
        std::iter::from_fn(move || {
            let place = (alike != 0).then(|| alike.trailing_zeros() as usize / 8);
            alike &= alike.wrapping_sub(1);
            place
        })
    }
}

/// A result in the lowest bit, under the logarithm of its cost. An empty place has 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Note(u8);

impl Note {
    #[inline]
    fn new(loner_wins: bool, cost: u64) -> Note {
        Note(((cost | 1).ilog2() as u8 + 1) << 1 | u8::from(loner_wins))
    }

    #[inline]
    fn age(&mut self) {
        self.0 -= 2 * u8::from(self.0 >= 4);
    }

    #[inline]
    fn loner_wins(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Whether the result for `known` holds for `other` too. No hash has a say in this.
#[inline]
fn settles(known: &Key, loner_wins: bool, other: &Key) -> bool {
    let (low, high) = if loner_wins {
        (known, other)
    } else {
        (other, known)
    };
    known.shape == other.shape && high.standing.covers(low.standing)
}

/// Who wins from each key. Forgetting is safe, so a full bucket drops its cheapest result.
pub(super) struct Memo {
    labels: Vec<Labels>,
    keys: Vec<[Key; PLACES]>,
    most_buckets: usize,
    insertions: u64,
}

impl Memo {
    pub fn new(bytes: usize) -> Memo {
        // Every size on the way fits as well, in case the allocator keeps what we free.
        let most_buckets = (bytes / BUCKET_BYTES / GROWTH * (GROWTH - 1)).max(FEWEST_BUCKETS);
        let mut size = most_buckets;
        while size / GROWTH >= FEWEST_BUCKETS {
            size /= GROWTH;
        }
        Memo {
            labels: vec![Labels::default(); size],
            keys: vec![Default::default(); size],
            most_buckets,
            insertions: 0,
        }
    }

    pub fn clear(&mut self) {
        self.labels.fill(Labels::default());
        self.insertions = 0;
    }

    /// A shape's bucket, and its tag, which is never the 0 of an empty place.
    #[inline]
    fn locate(&self, shape: Shape) -> (usize, u8) {
        let hash = shape.iter().fold(0, |hash: u64, word| {
            let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        });
        let bucket = (u128::from(hash) * self.labels.len() as u128) >> 64;
        (bucket as usize, (hash as u8).max(1))
    }

    /// Whether the loner wins, if a known result settles that.
    #[inline]
    pub fn get(&self, key: &Key) -> Option<bool> {
        let (bucket, tag) = self.locate(key.shape);
        let labels = &self.labels[bucket];
        labels.tagged(tag).find_map(|place| {
            let loner_wins = labels.notes[place].loner_wins();
            settles(&self.keys[bucket][place], loner_wins, key).then_some(loner_wins)
        })
    }

    /// Records a result that took `cost` positions to find.
    #[inline]
    pub fn insert(&mut self, key: &Key, loner_wins: bool, cost: u64) {
        let buckets = self.labels.len();
        self.insertions += 1;
        if self.insertions > (buckets * PLACES) as u64 * TURNOVER
            && buckets * GROWTH <= self.most_buckets
        {
            self.grow();
        }
        self.put(key, Note::new(loner_wins, cost));
    }

    #[inline]
    fn put(&mut self, key: &Key, mut note: Note) {
        let (bucket, tag) = self.locate(key.shape);
        let (labels, keys) = (&mut self.labels[bucket], &mut self.keys[bucket]);
        // Results that follow from this one make room for it.
        for place in labels.tagged(tag) {
            if settles(key, note.loner_wins(), &keys[place]) {
                note = note.max(labels.notes[place]);
                (labels.tags[place], labels.notes[place]) = (0, Note(0));
            }
        }
        let cheapest = (0..PLACES).map(|place| usize::from(labels.notes[place].0) * PLACES + place);
        let place = cheapest.min().unwrap_or(0) % PLACES;
        // Results age, or costly ones from a finished part of the search would hold every place.
        if labels.tags[place] != 0 {
            labels.notes[usize::from(tag) % PLACES].age();
        }
        (labels.tags[place], labels.notes[place], keys[place]) = (tag, note, *key);
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.labels.len() * GROWTH;
        let (Some(labels), Some(keys)) = (try_blank(size), try_blank(size)) else {
            self.most_buckets = self.labels.len();
            return;
        };
        let old_labels = std::mem::replace(&mut self.labels, labels);
        let old_keys = std::mem::replace(&mut self.keys, keys);
        self.insertions = 0;
        for (labels, keys) in old_labels.iter().zip(&old_keys) {
            for (&note, key) in labels
                .notes
                .iter()
                .zip(keys)
                .filter(|(note, _)| note.0 != 0)
            {
                self.put(key, note);
            }
        }
    }
}

/// A cap may be more than the system will give.
fn try_blank<T: Clone + Default>(size: usize) -> Option<Vec<T>> {
    let mut blank = Vec::new();
    blank.try_reserve_exact(size).ok()?;
    blank.resize(size, T::default());
    Some(blank)
}
