//! Random draws that repeat on every platform and in every release, and tokens that do not.

use anyhow::{Result, anyhow};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The same phrase always gives the same draws.
    pub fn from_phrase(phrase: &str) -> Self {
        Self(ChaCha8Rng::from_seed(Sha256::digest(phrase).into()))
    }

    /// Repeatable with a seed, and fresh without one.
    pub fn new(seed: Option<u64>) -> Result<Self> {
        Ok(Self::from_phrase(&match seed {
            Some(seed) => seed.to_string(),
            None => token()?,
        }))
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
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// 128 bits that nobody can guess, in hexadecimal.
pub fn token() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("no random numbers: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
