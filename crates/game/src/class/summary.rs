//! What a game leaves behind: each pupil's results, and the words to go over.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Class, Play, Results, Room, Sheet, leaderboard};
use crate::Result;
use crate::session::Session;

const HARDEST_SHOWN: usize = 10;
const WRONG_ANSWERS_SHOWN: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct HardWord {
    pub answer: String,
    pub played: u32,
    pub lost: u32,
    pub misses: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clue: Option<String>,
    /// What was typed for it and how often, the commonest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<(String, u32)>>", optional)]
    pub wrong: Vec<(String, u32)>,
}

impl Class<'_> {
    /// The sheets of the pupils who are in the room. Once it is closed, an honest round that was
    /// cut off has its answer too.
    pub fn sheets(&self, room: &Room) -> Result<Vec<Sheet>> {
        let sheets = self.store.sheets(&room.code)?;
        let present = sheets.iter().filter(|sheet| !sheet.pupil.removed);
        let mut sheets: Vec<_> = present.map(|sheet| Sheet::clone(sheet)).collect();
        let plays = sheets.iter_mut().flat_map(|sheet| &mut sheet.plays);
        for play in plays.filter(|play| play.won.is_none()) {
            // Format 1 stored no answer for an open round, and format 2 any word that still fitted.
            play.answer = None;
            if room.is_closed(self.now) {
                let deal = self.store.round(&room.code, play.round)?;
                play.answer = deal.terms.secret().map(str::to_owned);
            }
        }
        Ok(sheets)
    }

    /// The [`sheets`](Self::sheets), with the votes marked too. That takes a query for each pupil.
    pub fn marked_sheets(&self, room: &Room) -> Result<Vec<Sheet>> {
        let mut sheets = self.sheets(room)?;
        if room.rules.together {
            let boards = self.finished_boards(room)?;
            for sheet in &mut sheets {
                sheet.plays = self.mark_votes(sheet.pupil.id, &boards)?;
            }
        }
        Ok(sheets)
    }

    pub fn results(&self, room: &Room) -> Result<Results> {
        let sheets = self.marked_sheets(room)?;
        let standings = leaderboard(&sheets).into_iter();
        let mut plays: BTreeMap<_, _> = sheets
            .into_iter()
            .map(|sheet| (sheet.pupil.id, sheet.plays))
            .collect();
        let pupils = standings.map(|standing| {
            let own = plays.remove(&standing.id).unwrap_or_default();
            (standing, own)
        });
        Ok(Results {
            rounds: room.rounds,
            has_points: room.rules.together || !room.mode.is_evil(),
            pupils: pupils.collect(),
        })
    }

    pub fn words_to_go_over(&self, room: &Room, sheets: &[Sheet]) -> Result<Vec<HardWord>> {
        let clue = |play: &Play| {
            let deal = self.store.round(&room.code, play.round)?;
            Ok(deal
                .terms
                .clues
                .get(play.answer.as_deref().unwrap_or_default())
                .cloned())
        };
        if room.rules.together {
            let boards = self.finished_boards(room)?;
            let plays: Vec<_> = boards
                .iter()
                .map(|(round, board)| Play::of(*round, board))
                .collect();
            hardest_words(&plays, clue)
        } else {
            hardest_words(sheets.iter().flat_map(|sheet| &sheet.plays), clue)
        }
    }

    /// The rounds that the class has played to their end together, with their numbers.
    pub fn finished_boards(&self, room: &Room) -> Result<Vec<(u32, Session)>> {
        let mut boards = Vec::new();
        for (round, moves) in room.together.rounds() {
            boards.push((round, self.board_in(room, round, moves)?));
        }
        boards.retain(|(_, board)| board.is_over());
        Ok(boards)
    }

    /// A vote for a letter of the round's answer earns a point, and any other is a miss.
    pub fn mark_votes(&self, pupil: i64, boards: &[(u32, Session)]) -> Result<Vec<Play>> {
        let votes = self.store.votes(pupil)?;
        let mark = |(round, board): &(u32, Session)| {
            let alphabet = board.deal().alphabet();
            let letters = alphabet.letters_of(board.word())?.into_iter();
            let letters: Vec<_> = letters.map(|letter| alphabet.plain(letter)).collect();
            let cast = votes.iter().filter(|vote| vote.round == *round);
            let right = cast.clone().filter(|vote| letters.contains(&vote.letter));
            let right = right.count() as u32;
            Ok(Play {
                points: Some(right.into()),
                misses: cast.count() as u32 - right,
                hints: 0,
                wrong: Vec::new(),
                ..Play::of(*round, board)
            })
        };
        boards.iter().map(mark).collect()
    }
}

/// The answers that were lost most often, then those that cost the most misses.
pub fn hardest_words<'a>(
    plays: impl IntoIterator<Item = &'a Play>,
    clue: impl Fn(&Play) -> Result<Option<String>>,
) -> Result<Vec<HardWord>> {
    let mut by_answer = BTreeMap::<&str, Vec<&Play>>::new();
    for play in plays {
        if let Some(answer) = &play.answer {
            by_answer.entry(answer).or_default().push(play);
        }
    }
    let mut words = Vec::new();
    for (answer, plays) in by_answer {
        words.push(HardWord {
            answer: answer.to_owned(),
            played: plays.len() as u32,
            lost: plays.iter().filter(|play| play.won == Some(false)).count() as u32,
            misses: plays.iter().map(|play| play.misses).sum(),
            clue: clue(plays[0])?,
            wrong: commonest(plays.iter().flat_map(|play| &play.wrong)),
        });
    }
    words.retain(|word| word.misses > 0);
    words.sort_by_key(|word| Reverse((word.lost, word.misses)));
    words.truncate(HARDEST_SHOWN);
    Ok(words)
}

fn commonest<'a>(typed: impl Iterator<Item = &'a String>) -> Vec<(String, u32)> {
    let mut counts = BTreeMap::<String, u32>::new();
    for answer in typed {
        *counts.entry(answer.to_lowercase()).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(WRONG_ANSWERS_SHOWN);
    counts
}
