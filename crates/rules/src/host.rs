use crate::{Budget, Error, Family, Guess, Position, Ties, solver};

/// The computer's side of a game. A host only chooses among the true answers to a guess, so none
/// can lie.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Guess, Host, Lexicon, Position, Shape, Ties};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(3), ["cat", "dog", "fog"])?;
/// let (position, guess) = (Position::new(&lexicon), Guess::Letter('a'));
/// assert!(!Host::Honest("cat".into()).reply(&position, &guess)?.is_miss());
/// assert!(Host::Greedy(Ties::Rightmost).reply(&position, &guess)?.is_miss());
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Host {
    /// Keeps the family that holds this secret.
    Honest(String),
    /// Keeps the largest family.
    Greedy(Ties),
    /// Keeps the family that forces the most misses, counting this one. Ties follow the greedy
    /// order. Where [`Budget::REPLY`] is too little to prove which that is, it plays on its bounds.
    Perfect(Ties),
}

impl Host {
    /// The family that this host keeps. It depends on nothing but the position and the guess.
    ///
    /// # Errors
    /// As [`Position::families`], or if an honest host's secret does not fit the position.
    pub fn reply(&self, position: &Position, guess: &Guess) -> Result<Family, Error> {
        let mut families = position.families(guess)?;
        let kept = match self {
            Self::Honest(secret) => {
                let secret = position.lexicon().alphabet().letters_of(secret)?;
                let holds_secret = |family: &Family| family.position().holds(&secret);
                let found = families.iter().position(holds_secret);
                found.ok_or(Error::NoWordFits)?
            }
            Self::Greedy(ties) => {
                ties.rank(&mut families);
                0
            }
            Self::Perfect(ties) => {
                ties.rank(&mut families);
                solver::hardest(&families, Budget::REPLY).0
            }
        };
        Ok(families.swap_remove(kept))
    }
}
