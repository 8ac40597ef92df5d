use std::cmp::{Ordering, Reverse};

use crate::Family;

/// Which of two equally large families a host prefers. Courses that set evil hangman differ.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Guess, Lexicon, Position, Shape, Ties};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(4), ["tree", "step"])?;
/// let mut families = Position::new(&lexicon).families(&Guess::Letter('e'))?;
/// Ties::Rightmost.rank(&mut families);
/// assert_eq!(families[0].position().to_string(), "__e_");
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Ties {
    /// The fewest letters revealed, then those furthest right, compared from the right.
    #[default]
    Rightmost,
    /// The fewest letters revealed, then the pattern that sorts first, blanks before letters.
    FewestFirst,
    /// The pattern that sorts first, whatever it reveals.
    First,
}

impl Ties {
    /// Sorts the families of one guess as a greedy host likes them: largest first, then by this
    /// rule.
    pub fn rank(self, families: &mut [Family]) {
        let size = |family: &Family| Reverse(family.position().words().len());
        families.sort_by(|a, b| {
            let by_size = size(a).cmp(&size(b));
            by_size.then_with(|| self.compare(a.places(), b.places()))
        });
    }

    fn compare(self, a: &[usize], b: &[usize]) -> Ordering {
        let fewest = a.len().cmp(&b.len());
        let rightmost = || b.iter().rev().cmp(a.iter().rev());
        // A pattern sorts first if its next letter comes later, or never.
        let sorts_first = || a.iter().map(Reverse).cmp(b.iter().map(Reverse));
        match self {
            Self::Rightmost => fewest.then_with(rightmost),
            Self::FewestFirst => fewest.then_with(sorts_first),
            Self::First => sorts_first(),
        }
    }
}
