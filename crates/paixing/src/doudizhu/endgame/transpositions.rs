//! The transposition table: the positions that have been decided. It grows up to a cap.
//!
//! Keys of one structure share a bucket, so a probe can use any stored result whose strength
//! settles the position in hand, and not only one for the same key.

use std::sync::{Mutex, MutexGuard};

use super::key::{Key, Structure};

/// The keys that a bucket holds.
const SLOTS: usize = 8;
/// The table is in this many parts, each with a lock, so that threads seldom wait for each other.
const SHARDS: usize = 32;
const GROWTH: usize = 4;
/// A shard grows only after this many insertions for each bucket. Few results are needed again, so
/// a small table that stays in the CPU's cache gains more time than its evictions lose.
const TURNOVER: usize = 8;
const BUCKET_BYTES: usize = size_of::<Header>() + size_of::<[Key; SLOTS]>();

/// A bucket's tags and entries. They lie apart from its keys, so that a miss seldom reads any key.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Header {
    /// A byte of the hash of each key's structure.
    tags: [u8; SLOTS],
    entries: [Entry; SLOTS],
}

impl Header {
    /// The slots with this tag. All eight tags are compared at once, as the bytes of one word.
    #[inline]
    fn tagged(&self, tag: u8) -> impl Iterator<Item = usize> + use<> {
        const LOW_BITS: u64 = u64::from_le_bytes([0x7F; SLOTS]);
        let unlike = u64::from_le_bytes(self.tags) ^ u64::from_le_bytes([tag; SLOTS]);
        let mut alike = !(((unlike & LOW_BITS) + LOW_BITS) | unlike | LOW_BITS);
        std::iter::from_fn(move || {
            let slot = (alike != 0).then(|| alike.trailing_zeros() as usize / 8);
            alike &= alike.wrapping_sub(1);
            slot
        })
    }
}

/// Who wins, in the lowest bit. Above it is the priority, which decides what is evicted: one more
/// than the logarithm of the positions that the proof took. An empty slot has 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u8);

impl Entry {
    #[inline]
    fn new(landlord_wins: bool, positions: u64) -> Entry {
        Entry(((positions | 1).ilog2() as u8 + 1) << 1 | u8::from(landlord_wins))
    }

    /// Lowers the priority by one, but never to that of an empty slot.
    #[inline]
    fn age(&mut self) {
        self.0 -= 2 * u8::from(self.0 >= 4);
    }

    #[inline]
    fn landlord_wins(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Whether the result for `known` holds for `other` too. Whole keys are compared, so a hash
/// collision cannot give a wrong result.
#[inline]
fn settles(known: &Key, landlord_wins: bool, other: &Key) -> bool {
    let (low, high) = if landlord_wins {
        (known, other)
    } else {
        (other, known)
    };
    known.structure == other.structure && high.strength.dominates(low.strength)
}

/// Who wins from each key. A full bucket evicts the entry of lowest priority, which costs only
/// time.
pub(super) struct TranspositionTable {
    shards: Box<[Locked; SHARDS]>,
}

/// Each lock has a cache line of its own.
#[repr(align(64))]
struct Locked(Mutex<Shard>);

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        // The allocator may keep the smaller shards that we outgrow, so they count towards the cap.
        let most_buckets = (bytes / SHARDS / BUCKET_BYTES / GROWTH * (GROWTH - 1)).max(1);
        let shard = || Shard {
            most_buckets,
            ..Shard::default()
        };
        TranspositionTable {
            shards: Box::new(std::array::from_fn(|_| Locked(Mutex::new(shard())))),
        }
    }

    #[inline]
    fn lock(&self, hash: u64) -> MutexGuard<'_, Shard> {
        let shard = &self.shards[(hash >> 8) as usize % SHARDS];
        shard.0.lock().expect("no thread panics with it")
    }

    /// Whether the landlord wins, if a known result settles that.
    #[inline]
    pub fn get(&self, key: &Key) -> Option<bool> {
        let hash = hash(key.structure);
        let shard = self.lock(hash);
        let (bucket, tag) = shard.locate(hash);
        let header = shard.headers.get(bucket)?;
        header.tagged(tag).find_map(|slot| {
            let landlord_wins = header.entries[slot].landlord_wins();
            settles(&shard.keys[bucket][slot], landlord_wins, key).then_some(landlord_wins)
        })
    }

    /// Records a result that took `positions` positions to find.
    #[inline]
    pub fn insert(&self, key: &Key, landlord_wins: bool, positions: u64) {
        let mut shard = self.lock(hash(key.structure));
        shard.insertions += 1;
        let buckets = shard.headers.len();
        if shard.insertions > buckets * TURNOVER && buckets * GROWTH <= shard.most_buckets
            || buckets == 0
        {
            shard.grow();
        }
        shard.put(key, Entry::new(landlord_wins, positions));
    }
}

#[inline]
fn hash(structure: Structure) -> u64 {
    structure.iter().fold(0, |hash: u64, word| {
        let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    })
}

/// A part of the table. It has no buckets until it is first used.
#[derive(Default)]
struct Shard {
    headers: Vec<Header>,
    keys: Vec<[Key; SLOTS]>,
    most_buckets: usize,
    insertions: usize,
}

impl Shard {
    /// A hash's bucket, and its tag, which is never the 0 of an empty slot.
    #[inline]
    fn locate(&self, hash: u64) -> (usize, u8) {
        let bucket = (u128::from(hash) * self.headers.len() as u128) >> 64;
        (bucket as usize, (hash as u8).max(1))
    }

    #[inline]
    fn put(&mut self, key: &Key, mut entry: Entry) {
        let (bucket, tag) = self.locate(hash(key.structure));
        let (Some(header), Some(keys)) = (self.headers.get_mut(bucket), self.keys.get_mut(bucket))
        else {
            return;
        };
        // Stored results that follow from this one are no longer needed.
        for slot in header.tagged(tag) {
            if settles(key, entry.landlord_wins(), &keys[slot]) {
                entry = entry.max(header.entries[slot]);
                (header.tags[slot], header.entries[slot]) = (0, Entry(0));
            }
        }
        let by_priority = (0..SLOTS).map(|slot| usize::from(header.entries[slot].0) * SLOTS + slot);
        let slot = by_priority.min().unwrap_or(0) % SLOTS;
        // Each eviction ages one entry. Otherwise long proofs from a finished part of the search
        // would fill the bucket for good.
        if header.tags[slot] != 0 {
            header.entries[usize::from(tag) % SLOTS].age();
        }
        (header.tags[slot], header.entries[slot], keys[slot]) = (tag, entry, *key);
    }

    #[cold]
    fn grow(&mut self) {
        // The sizes are counted down from the cap, so that the last one uses all of it.
        let mut size = self.most_buckets;
        while size / GROWTH > self.headers.len() {
            size /= GROWTH;
        }
        let (Some(headers), Some(keys)) = (try_blank(size), try_blank(size)) else {
            self.most_buckets = self.headers.len();
            return;
        };
        let old_headers = std::mem::replace(&mut self.headers, headers);
        let old_keys = std::mem::replace(&mut self.keys, keys);
        self.insertions = 0;
        for (header, keys) in old_headers.iter().zip(&old_keys) {
            for (&entry, key) in header
                .entries
                .iter()
                .zip(keys)
                .filter(|(entry, _)| entry.0 != 0)
            {
                self.put(key, entry);
            }
        }
    }
}

/// A vector of default values, unless the system has less memory to give than the cap allows.
fn try_blank<T: Clone + Default>(size: usize) -> Option<Vec<T>> {
    let mut blank = Vec::new();
    blank.try_reserve_exact(size).ok()?;
    blank.resize(size, T::default());
    Some(blank)
}
