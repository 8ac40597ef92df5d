//! What a class needs kept. Each write names the revision of the room that it was worked out
//! from, and is refused if the room has changed since.

use std::sync::Arc;

use super::{Play, Pupil, Results, Room, Sheet};
use crate::Result;
use crate::deal::Deal;
use crate::moves::Move;

/// A pupil with the game that they have reached.
pub struct SavedSeat {
    pub room: Room,
    pub pupil: Pupil,
    pub deal: Arc<Deal>,
    pub moves: Vec<Move>,
}

/// A pupil's say in one of the class's guesses.
#[derive(Clone, Copy, Debug)]
pub struct Vote {
    pub round: u32,
    /// The guesses of that round before it.
    pub turn: u32,
    pub letter: char,
}

pub trait Rooms {
    fn room(&self, code: &str) -> Result<Option<Room>>;

    /// The newest first.
    fn rooms(&self) -> Result<Vec<Room>>;

    /// False if the code is taken.
    fn add_room(&self, room: &Room, rounds: &[Deal]) -> Result<bool>;

    /// Saves a room as its next revision, with a new pupil (whose id is 0) or a changed one.
    fn put_room(&self, room: &Room, pupil: Option<&Pupil>) -> Result<bool>;

    /// Saves a room as its next revision, with new rounds, no plays or votes, and the pupils'
    /// `reached` and `round`. `filed` is kept under the room's number of earlier games.
    fn replace_game(
        &self,
        room: &Room,
        rounds: &[Deal],
        pupils: &[Pupil],
        filed: Option<&Results>,
    ) -> Result<bool>;

    /// The numbers of the games whose results are filed, ascending.
    fn filed_games(&self, code: &str) -> Result<Vec<u32>>;

    fn filed_results(&self, code: &str, game: u32) -> Result<Option<Results>>;

    /// Leaves no trace of its pupils.
    fn drop_room(&self, code: &str) -> Result<()>;

    /// Rounds count from 1.
    fn round(&self, code: &str, round: u32) -> Result<Arc<Deal>>;

    /// Everybody who has joined, in that order. Only a [`seat`](Self::seat) says how far they are.
    fn sheets(&self, code: &str) -> Result<Arc<Vec<Arc<Sheet>>>>;

    fn seat(&self, device: &str) -> Result<Option<SavedSeat>>;

    /// Saves the room's `active_at` too. Also false unless `moves` begin with those stored.
    fn put_play(&self, room: &Room, pupil: i64, play: &Play, moves: &[Move]) -> Result<bool>;

    /// Saves a room as its next revision, with a vote in place of the pupil's last on that turn.
    fn put_vote(&self, room: &Room, pupil: i64, vote: Vote) -> Result<bool>;

    fn votes(&self, pupil: i64) -> Result<Vec<Vote>>;

    /// Saves a pupil's `reached` and `round`, unless they are further already.
    fn advance(&self, pupil: &Pupil) -> Result<()>;
}
