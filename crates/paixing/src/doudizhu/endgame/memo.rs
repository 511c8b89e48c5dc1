//! The positions that have been decided, in a table that grows up to a cap.

use super::node::Node;

/// A whole position in 123 bits, so that equal keys are equal games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key([u64; 2]);

/// The top bit of each byte, which a rank's code never reaches.
const SPARE: u64 = 0x8080_8080_8080_8080;

impl Key {
    /// A byte a rank holds the three counts in base five. The seats and the table fill the rest.
    #[inline]
    pub fn of(node: &Node) -> Key {
        let ranks = |shift: u32| {
            let [a, b, c] = node
                .hands
                .map(|hand| hand.0 >> shift & 0x0F0F_0F0F_0F0F_0F0F);
            a + 5 * b + 25 * c
        };
        let (shape, lowest) = node.table.map_or((0, 0), |body| {
            (body.kind as u8 * 16 + body.links, body.lowest.0)
        });
        let rest = lowest | node.mover << 4 | node.owner << 6;
        Key([ranks(0) | scatter(rest), ranks(4) | u64::from(shape) << 56])
    }

    #[inline]
    fn place(self, buckets: usize) -> usize {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let hash = fold(
            self.0[0] ^ 0x243F_6A88_85A3_08D3,
            self.0[1] ^ 0x1319_8A2E_0370_7344,
        );
        ((u128::from(hash.wrapping_mul(0x9E37_79B9_7F4A_7C15)) * buckets as u128) >> 64) as usize
    }
}

/// Moves each bit of `byte` to the top of a byte of its own.
#[inline]
fn scatter(byte: u8) -> u64 {
    u64::from(byte).wrapping_mul(0x8040_2010_0804_0201) & SPARE
}

/// A key, with the winner and the cost of finding it in the spare bits of its second word.
#[derive(Clone, Copy, Default)]
struct Entry([u64; 2]);

impl Entry {
    const LONER_WINS: u64 = 0x80;
    const NOTES: u64 = SPARE >> 8;

    #[inline]
    fn new(key: Key, loner_wins: bool, cost: u64) -> Entry {
        // `scatter` reverses the bits, and we want a higher cost to compare as higher.
        let notes = ((cost | 1).ilog2() as u8 + 1).min(63) << 1 | u8::from(loner_wins);
        Entry([key.0[0], key.0[1] | scatter(notes.reverse_bits())])
    }

    #[inline]
    fn key(self) -> Key {
        Key([self.0[0], self.0[1] & !Entry::NOTES])
    }

    /// Higher for what took longer to find, and 0 for an empty place.
    #[inline]
    fn worth(self) -> u64 {
        self.0[1] & Entry::NOTES
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

const FEWEST_BUCKETS: usize = 64;
const GROWTH: usize = 4;

/// Who wins from each key. Forgetting is safe, so a full bucket drops its cheapest entry.
pub(super) struct Memo {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    insertions: usize,
}

impl Memo {
    pub fn new(bytes: usize) -> Memo {
        // Every size on the way fits as well, in case the allocator keeps what we free.
        let most_buckets =
            (bytes / size_of::<Bucket>() / GROWTH * (GROWTH - 1)).max(FEWEST_BUCKETS);
        let mut size = most_buckets;
        while size / GROWTH >= FEWEST_BUCKETS {
            size /= GROWTH;
        }
        Memo {
            buckets: vec![Bucket::default(); size],
            most_buckets,
            insertions: 0,
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.insertions = 0;
    }

    /// Whether the loner wins, if that is known.
    #[inline]
    pub fn get(&self, key: Key) -> Option<bool> {
        let bucket = &self.buckets[key.place(self.buckets.len())];
        let entry = bucket.0.iter().find(|entry| entry.key() == key)?;
        Some(entry.0[1] & Entry::LONER_WINS != 0)
    }

    /// Records a result that took `cost` positions to find.
    #[inline]
    pub fn insert(&mut self, key: Key, loner_wins: bool, cost: u64) {
        self.insertions = self.insertions.saturating_add(1);
        if self.insertions > 2 * self.buckets.len()
            && self.buckets.len() * GROWTH <= self.most_buckets
        {
            self.grow();
        }
        self.put(Entry::new(key, loner_wins, cost));
    }

    #[inline]
    fn put(&mut self, entry: Entry) {
        let place = entry.key().place(self.buckets.len());
        let cheapest = self.buckets[place]
            .0
            .iter_mut()
            .min_by_key(|entry| entry.worth());
        *cheapest.expect("a bucket has places") = entry;
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.buckets.len() * GROWTH;
        let mut larger = Vec::new();
        if larger.try_reserve_exact(size).is_err() {
            self.most_buckets = self.buckets.len();
            return;
        }
        larger.resize(size, Bucket::default());
        let old = std::mem::replace(&mut self.buckets, larger);
        for &entry in old.iter().flat_map(|bucket| &bucket.0) {
            if entry.worth() != 0 {
                self.put(entry);
            }
        }
    }
}
