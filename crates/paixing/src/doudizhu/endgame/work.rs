//! Proof numbers: the work that each side is thought to need in order to prove that it wins.

use std::{
    hash::BuildHasher,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use rustc_hash::FxBuildHasher;

use super::{
    guide::{Guess, ONE},
    node::Node,
};

/// The work for the farmers, and for the landlord. It is large for a side that is likely to lose.
#[derive(Clone, Copy)]
pub(super) struct Work(pub [f32; 2]);

impl Work {
    pub const UNLIMITED: Work = Work([f32::INFINITY; 2]);

    /// The work for the mover of `node`, and for the other side.
    #[inline]
    pub fn for_mover(self, node: &Node) -> [f32; 2] {
        let us = usize::from(node.landlord_moves());
        [self.0[us], self.0[1 - us]]
    }

    /// The reverse of [`Work::for_mover`].
    #[inline]
    pub fn of_mover(node: &Node, work: [f32; 2]) -> Work {
        let [ours, theirs] = work;
        Work(if node.landlord_moves() {
            [theirs, ours]
        } else {
            [ours, theirs]
        })
    }

    #[inline]
    pub fn favours_landlord(self) -> bool {
        self.0[1] < self.0[0]
    }

    /// The work for the side that is likelier to win.
    #[inline]
    pub fn least(self) -> f32 {
        self.0[0].min(self.0[1])
    }
}

/// A side's proof is thought to take its guessed positions to the power 1.5, over the cube of its
/// chance. The guesses are of positions that were visited, while a sum of work counts a position
/// once for each way to reach it, and the power makes up for that.
impl From<Guess> for Work {
    #[inline]
    fn from(Guess { odds, positions }: Guess) -> Work {
        let work = |positions: i32, odds_against: i32| {
            let over_chance = 1.0 + power_of_two(odds_against.min(8 * ONE));
            power_of_two(positions.max(0) * 3 / 2) * over_chance * over_chance * over_chance
        };
        Work([work(positions[0], odds), work(positions[1], -odds)])
    }
}

/// Roughly 2 to the power `exponent / ONE`, kept within 2 to the power ±32. The system's `exp2`
/// differs between machines, and a budget must stop every one at the same place.
#[inline]
pub(super) fn power_of_two(exponent: i32) -> f32 {
    let biased = exponent.clamp(-32 * ONE, 32 * ONE) + 127 * ONE;
    f32::from_bits((biased * ((1 << 23) / ONE)) as u32)
}

/// The hash of a position. Only the order of the search depends on it, so hashes may collide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeHash(u64);

impl NodeHash {
    #[inline]
    pub fn of(node: &Node) -> NodeHash {
        NodeHash(FxBuildHasher.hash_one(**node))
    }

    #[inline]
    fn slot(self, slots: &[AtomicU64]) -> &AtomicU64 {
        &slots[((u64::from(self.0 as u32) * slots.len() as u64) >> 32) as usize]
    }
}

/// The positions that a search has begun and not decided, with the work that is left for each.
pub(super) struct OpenPositions {
    size: usize,
    /// Each holds half of a hash, and the top half of each number. Most searches never need them.
    slots: OnceLock<Box<[AtomicU64]>>,
}

impl OpenPositions {
    /// More slots than this would cost more in cache misses than they save.
    const MOST_SLOTS: usize = 1 << 17;

    pub fn new(bytes: usize) -> OpenPositions {
        OpenPositions {
            size: (bytes / size_of::<AtomicU64>()).clamp(1, OpenPositions::MOST_SLOTS),
            slots: OnceLock::new(),
        }
    }

    #[inline]
    pub fn get(&self, hash: NodeHash) -> Option<Work> {
        let entry = hash.slot(self.slots.get()?).load(Relaxed);
        let number = |half: u64| f32::from_bits((half as u32) << 16);
        (entry >> 32 == hash.0 >> 32).then(|| Work([number(entry), number(entry >> 16)]))
    }

    #[inline]
    pub fn insert(&self, hash: NodeHash, work: Work) {
        let slots = self.slots.get_or_init(|| blank(self.size));
        let [low, high] = work.0.map(|number| u64::from(number.to_bits() >> 16));
        hash.slot(slots)
            .store(hash.0 >> 32 << 32 | high << 16 | low, Relaxed);
    }
}

/// The positions that some thread is searching now.
pub(super) struct BusyPositions(Box<[AtomicU64]>);

impl BusyPositions {
    pub fn new(threads: usize) -> BusyPositions {
        BusyPositions(blank(1024 * threads))
    }

    #[inline]
    pub fn contains(&self, hash: NodeHash) -> bool {
        hash.slot(&self.0).load(Relaxed) == hash.0
    }

    /// Marks a position until the result is dropped.
    #[inline]
    pub fn mark(&self, hash: NodeHash) -> Mark<'_> {
        let slot = hash.slot(&self.0);
        slot.store(hash.0, Relaxed);
        Mark(slot)
    }
}

pub(super) struct Mark<'a>(&'a AtomicU64);

impl Drop for Mark<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

fn blank(size: usize) -> Box<[AtomicU64]> {
    (0..size).map(|_| AtomicU64::new(0)).collect()
}
