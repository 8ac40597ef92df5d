use crate::alphabet::composed;
use crate::{Cell, Error, Family, Guess, Host, Position, Shape};

const POINTS_FOR_ALL_LETTERS: f64 = 100.0;
const POINTS_PER_MISS: f64 = 15.0;

/// Whether a game goes on.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Game, Guess, Host, Lexicon, Position, Shape, Status};
///
/// let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(2), ["ox"])?;
/// let mut game = Game::new(Position::new(&lexicon), Host::Honest("ox".into()), 1)?;
/// assert_eq!(game.status(), Status::Open);
/// game.play(&Guess::Letter('e'))?;
/// assert_eq!(game.status(), Status::Lost);
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The player is to guess.
    Open,
    /// Every letter is revealed.
    Won,
    /// The lives are used up.
    Lost,
}

/// An opening, a host, some lives, and the turns so far. Everything else is derived from those.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Game, Guess, Host, Lexicon, Position, Shape};
///
/// let (english, secret) = (Alphabet::english(), "Anna's");
/// let lexicon = Lexicon::new(&english, &Shape::of(&english, secret)?, [secret])?;
/// let mut game = Game::new(Position::new(&lexicon), Host::Honest(secret.into()), 6)?;
/// game.play(&Guess::Letter('a'))?;
/// game.play(&Guess::Letter('z'))?;
/// assert_eq!(game.outline().iter().map(|cell| cell.to_string()).collect::<String>(), "A__a'_");
/// assert_eq!((game.lives_left(), game.points()), (5, 25.0));
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    opening: Position,
    host: Host,
    lives: u64,
    turns: Vec<Family>,
}

impl Game {
    /// A game that is lost at miss number `lives`.
    ///
    /// # Errors
    /// If an honest host's secret is not among the opening's words.
    pub fn new(opening: Position, mut host: Host, lives: u64) -> Result<Self, Error> {
        if let Host::Honest(secret) = &mut host {
            *secret = composed(secret).into_owned();
            let alphabet = opening.lexicon().alphabet();
            let shape = opening.lexicon().shape();
            let has_shape = Shape::of(alphabet, secret)? == *shape;
            if !has_shape || !opening.holds(&alphabet.letters_of(secret)?) {
                return Err(Error::NoWordFits);
            }
        }
        Ok(Self {
            opening,
            host,
            lives,
            turns: Vec::new(),
        })
    }

    /// Makes a guess, and returns the host's answer.
    ///
    /// # Errors
    /// If the game is over, or the guess is a repeat or not in the alphabet. That costs nothing.
    pub fn play(&mut self, guess: &Guess) -> Result<&Family, Error> {
        self.check_guess(guess)?;
        let reply = self.host.reply(self.position(), guess)?;
        Ok(self.turns.push_mut(reply))
    }

    /// Repeats a recorded turn without asking the host, so that a saved game opens at once and
    /// outlives a change of solver.
    ///
    /// # Errors
    /// As [`play`](Self::play), or if this host could not truthfully have revealed those places.
    pub fn replay(&mut self, guess: &Guess, places: &[usize]) -> Result<&Family, Error> {
        self.check_guess(guess)?;
        let reply = self.position().family(guess, places)?;
        let alphabet = self.opening.lexicon().alphabet();
        if let Host::Honest(secret) = &self.host
            && !reply.position().holds(&alphabet.letters_of(secret)?)
        {
            return Err(Error::NoWordFits);
        }
        Ok(self.turns.push_mut(reply))
    }

    /// The position before the first turn.
    pub fn opening(&self) -> &Position {
        &self.opening
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.opening, Family::position)
    }

    /// The host's answer to each guess so far.
    pub fn turns(&self) -> &[Family] {
        &self.turns
    }

    /// The number of guesses that revealed nothing.
    pub fn misses(&self) -> u64 {
        self.turns.iter().filter(|turn| turn.is_miss()).count() as u64
    }

    /// The lives that the game began with.
    pub fn lives(&self) -> u64 {
        self.lives
    }

    /// The lives less the misses.
    pub fn lives_left(&self) -> u64 {
        self.lives - self.misses()
    }

    /// Whether the game is won, lost or open.
    pub fn status(&self) -> Status {
        if self.position().hidden() == 0 {
            Status::Won
        } else if self.lives_left() == 0 {
            Status::Lost
        } else {
            Status::Open
        }
    }

    /// 100 times the share of the letters that is revealed, less 15 for each miss.
    pub fn points(&self) -> f64 {
        let letters = self.opening.lexicon().shape().letters();
        let revealed = letters - self.position().hidden();
        POINTS_FOR_ALL_LETTERS * revealed as f64 / letters as f64
            - POINTS_PER_MISS * self.misses() as f64
    }

    /// What the player sees. An honest host reveals its secret's own spelling.
    pub fn outline(&self) -> Vec<Cell> {
        match &self.host {
            Host::Honest(secret) => self.position().outline_as(secret),
            _ => self.position().outline(),
        }
    }

    /// Once the game is over: the secret, or an evil host's first remaining word.
    pub fn answer(&self) -> Option<&str> {
        match (self.status(), &self.host) {
            (Status::Open, _) => None,
            (_, Host::Honest(secret)) => Some(secret),
            _ => self.position().words().next(),
        }
    }

    /// Checks that the game is open and that a word is no repeat. A position remembers its letters,
    /// but only the game remembers the words that were denied.
    fn check_guess(&self, guess: &Guess) -> Result<(), Error> {
        if self.status() != Status::Open {
            return Err(Error::GameOver);
        }
        let letters_of = |guess: &Guess| match guess {
            Guess::Word(word) => self.opening.lexicon().alphabet().letters_of(word).ok(),
            Guess::Letter(_) => None,
        };
        let word = letters_of(guess);
        if word.is_some()
            && self
                .turns
                .iter()
                .any(|turn| letters_of(turn.guess()) == word)
        {
            return Err(Error::Repeated);
        }
        Ok(())
    }
}
