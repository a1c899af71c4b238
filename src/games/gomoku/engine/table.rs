//! The transposition table: what earlier searches found out about positions.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::score::PROVEN;
use super::spot::Spot;

/// What is known of one position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Spot,
    /// The evaluation, without looking ahead.
    pub estimate: i32,
    pub value: i32,
    pub depth: f32,
    /// The true value is at least `value`.
    pub is_floor: bool,
    /// The true value is at most `value`.
    pub is_ceiling: bool,
}

/// A packed entry, and the same xor the hash. Threads share it without a lock: if two write at
/// once, the halves no longer give any position's hash.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

impl Slot {
    fn read(&self) -> (u64, u64) {
        let packed = self.0[0].load(Relaxed);
        (self.0[1].load(Relaxed) ^ packed, packed)
    }
}

/// Pairs of slots: the first keeps the deepest entry of this search, the second the newest.
pub struct Table {
    pairs: Vec<[Slot; 2]>,
    age: u8,
}

/// Depths are stored in quarter plies, from this one up.
const LEAST_DEPTH: f32 = -8.0;

impl Table {
    pub fn new(bytes: usize) -> Table {
        let count = (bytes / size_of::<[Slot; 2]>()).max(1);
        Table {
            pairs: (0..count).map(|_| Default::default()).collect(),
            age: 0,
        }
    }

    /// Lets what is stored so far give way to a new search.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn pair(&self, hash: u64) -> &[Slot; 2] {
        &self.pairs[((u128::from(hash) * self.pairs.len() as u128) >> 64) as usize]
    }

    /// Has the processor fetch a position's slots while it does other work.
    pub fn prefetch(&self, hash: u64) {
        #[cfg(not(target_arch = "x86_64"))]
        let _ = hash;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has the instruction, and it reads nothing that the program sees.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.pair(hash).as_ptr().cast());
        }
    }

    /// What is known of a position that lies `ply` moves into the search.
    pub fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let (_, packed) = (self.pair(hash).iter().map(Slot::read)).find(|slot| slot.0 == hash)?;
        Some(Entry {
            depth: f32::from(packed as u8) / 4.0 + LEAST_DEPTH,
            best: Spot((packed >> 16) as u16 % 1024),
            is_floor: packed >> 30 & 1 == 1,
            is_ceiling: packed >> 31 & 1 == 1,
            value: nearer(i32::from((packed >> 32) as i16), -(ply as i32)),
            estimate: i32::from((packed >> 48) as i16),
        })
    }

    pub fn put(&self, hash: u64, ply: usize, entry: Entry) {
        let depth = ((entry.depth - LEAST_DEPTH) * 4.0) as u8;
        let packed = u64::from(depth)
            | u64::from(self.age) << 8
            | u64::from(entry.best.0) << 16
            | u64::from(entry.is_floor) << 30
            | u64::from(entry.is_ceiling) << 31
            | u64::from(nearer(entry.value, ply as i32) as u16) << 32
            | u64::from(entry.estimate as u16) << 48;
        let [deepest, newest] = self.pair(hash);
        let (kept_hash, kept) = deepest.read();
        let [kept_depth, kept_age, ..] = kept.to_le_bytes();
        let replaces = kept_hash == hash || kept_age != self.age || kept_depth <= depth;
        let Slot([first, second]) = if replaces { deepest } else { newest };
        first.store(packed, Relaxed);
        second.store(packed ^ hash, Relaxed);
    }
}

/// Brings a forced result nearer: the search counts from its root, the table from the position.
fn nearer(value: i32, plies: i32) -> i32 {
    if value.abs() >= PROVEN {
        value + value.signum() * plies
    } else {
        value
    }
}
