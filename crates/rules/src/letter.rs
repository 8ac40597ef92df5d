use std::ops::{BitAnd, BitOr, Sub};

/// A letter's place in its alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// The most letters in an alphabet, so that a [`LetterSet`] is one machine word.
    pub const LIMIT: usize = u64::BITS as usize;

    /// Stands for no letter in a table.
    pub const NONE: Self = Self(u8::MAX);

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Up to [`Block::LETTERS`] letters in one number, so that they are compared with no branch to
/// mispredict. Blocks of one length sort as their letters do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Block(u128);

impl Block {
    pub const LETTERS: usize = 16;
    /// The lowest bit of each byte.
    const EACH: u128 = u128::MAX / 255;

    /// Returns a function that takes the first `count` letters of a slice. The slice must have a
    /// whole block's letters all the same.
    pub fn reader(count: usize) -> impl Fn(&[Letter]) -> Self {
        let kept = u128::MAX << (8 * Self::LETTERS.saturating_sub(count));
        move |letters| {
            let first = letters.first_chunk().expect("they are padded");
            Self(u128::from_be_bytes(first.map(|letter| letter.0)) & kept)
        }
    }

    /// A key that two blocks of one length share if they hold this letter in the same places.
    pub fn places_of(self, letter: Letter) -> u64 {
        let differences = self.0 ^ (Self::EACH * u128::from(letter.0));
        // A letter is below 0x80, so only a difference carries into its byte's top bit.
        let others = (differences + Self::EACH * 0x7f) & (Self::EACH * 0x80);
        (others | others >> 65) as u64
    }
}

/// Some of the letters of one alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LetterSet(u64);

impl LetterSet {
    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The letters in the alphabet's order.
    pub fn iter(mut self) -> impl Iterator<Item = Letter> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let first = Letter(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitOr for LetterSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for LetterSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for LetterSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
