//! How a list's entries are stored, compactly enough for a dictionary of a million words.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::entry::Entry;
use crate::text::{Buffer, Span};

/// About how many words are searched for duplicates at a time.
const BUCKET_WORDS: usize = 8192;

#[derive(Clone, Debug, Default)]
pub struct Content {
    pub buffer: Buffer,
    pub words: Vec<Word>,
    /// The clues of those words that have any, in the same order.
    pub clues: Vec<Clues>,
}

/// The place of an entry's text in the buffer.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub start: u32,
    pub bytes: u16,
    /// The number of letters, up to 255, or 0 if the text has anything but letters.
    pub letters: u8,
}

/// The places of an [`Entry`]'s other fields in the buffer. A missing one has an empty span.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clues {
    /// The index into [`Content::words`].
    pub word: u32,
    pub category: Span,
    pub written: Span,
    pub meaning: Span,
}

impl Content {
    #[inline]
    pub fn text(&self, word: &Word) -> &str {
        let start = word.start;
        let end = start + u32::from(word.bytes);
        self.buffer.get(Span { start, end })
    }

    fn clues_of(&self, index: u32) -> Option<Clues> {
        let at = self.clues.binary_search_by_key(&index, |clues| clues.word);
        Some(self.clues[at.ok()?])
    }

    pub fn entry(&self, index: u32) -> Entry<'_> {
        let clues = self.clues_of(index).unwrap_or_default();
        let text = self.text(&self.words[index as usize]);
        Entry {
            text,
            category: self.buffer.filled(clues.category),
            meaning: self.buffer.filled(clues.meaning),
            written: self.buffer.filled(clues.written).unwrap_or(text),
        }
    }

    /// Returns for each word whether it repeats another's text and category. Of equal words the
    /// first is kept, unless only a later one has clues.
    pub fn find_duplicates(&self) -> Vec<bool> {
        let key = |index| {
            let entry = self.entry(index);
            (entry.text, entry.category)
        };
        // One table of all the words would miss the cache on each. So they are sorted into
        // buckets by their hashes, and each bucket is searched with a small table.
        let count = self.words.len();
        let hasher = RandomState::default();
        let mut buckets = vec![Vec::new(); (count / BUCKET_WORDS).next_power_of_two()];
        for index in 0..count as u32 {
            let hash = hasher.hash_one(key(index));
            let bucket = hash as usize & (buckets.len() - 1);
            buckets[bucket].push(((hash >> 32) as u32, index));
        }

        let mut is_duplicate = vec![false; count];
        let mut seen = HashTable::new();
        // The table uses both ends of a 64-bit hash.
        let widened = |&(hash, _): &(u32, u32)| u64::from(hash) * 0x1_0000_0001;
        for bucket in buckets {
            seen.clear();
            for word @ (hash, index) in bucket {
                let is_same =
                    |&(other_hash, other): &_| other_hash == hash && key(other) == key(index);
                let slot = seen.entry(widened(&word), is_same, widened);
                let (_, kept) = slot.or_insert(word).into_mut();
                if *kept == index {
                    continue;
                }
                if self.clues_of(index).is_some() && self.clues_of(*kept).is_none() {
                    is_duplicate[*kept as usize] = true;
                    *kept = index;
                } else {
                    is_duplicate[index as usize] = true;
                }
            }
        }
        is_duplicate
    }
}
