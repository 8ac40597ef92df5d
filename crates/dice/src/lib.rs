//! Random draws that repeat on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// The hexadecimal digits in an [id](Dice::id).
const ID_LENGTH: usize = 16;

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The same phrase always gives the same draws.
    pub fn from_phrase(phrase: &str) -> Self {
        Self(ChaCha8Rng::from_seed(Sha256::digest(phrase).into()))
    }

    /// The draws of a seed, or else some that follow from these.
    pub fn or_seeded(&mut self, seed: Option<u64>) -> Self {
        Self::from_phrase(&seed.map_or_else(|| self.token(), |seed| seed.to_string()))
    }

    /// 128 bits in hexadecimal, as hard to guess as the phrase is.
    pub fn token(&mut self) -> String {
        format!("{:016x}{:016x}", self.0.next_u64(), self.0.next_u64())
    }

    /// 64 bits in hexadecimal, to name a player, a list or a game.
    pub fn id(&mut self) -> String {
        format!("{:0ID_LENGTH$x}", self.0.next_u64())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number below `count`. Written out because `rand` changes its range sampling between
    /// versions; the bias is under `count` in 2^64.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> u64::BITS) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// SHA-256, in hexadecimal.
pub fn digest(text: &str) -> String {
    let bytes: [u8; 32] = Sha256::digest(text).into();
    let halves = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&half| u128::from_be_bytes(half));
    halves.map(|half| format!("{half:032x}")).collect()
}

/// An [id](Dice::id) that follows from a text.
pub fn id_of(text: &str) -> String {
    digest(text)[..ID_LENGTH].to_owned()
}

/// Whether a text has the form of an [id](Dice::id).
pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
