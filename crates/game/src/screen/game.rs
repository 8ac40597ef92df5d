//! A game, alone or in a class.

use serde::Serialize;
use ts_rs::TS;

use super::picture::{self, Stroke};
use super::{Comparison, HostScreen, InClass, Lesson, TopTen};
use crate::deal::{Mode, Picture};
use crate::session::{Mark, Refusal, Session, View};
use crate::solo::{Day, Solo};
use crate::wording::{self, scores, spoken};
use messages::say;

/// The daily games that the ending's chart goes back.
const DAYS_CHARTED: usize = 14;

#[derive(Serialize, TS)]
pub struct Screen {
    /// With `moves`, what the next move must quote.
    pub game: String,
    pub moves: usize,
    pub name: String,
    pub view: View,
    pub lives_left: u64,
    pub picture: Vec<Stroke>,
    /// What the remaining misses would draw.
    pub picture_to_come: Vec<Stroke>,
    pub host: HostScreen,
    pub text: Text,
    pub class: Option<InClass>,
    pub lesson: Option<Lesson>,
    pub daily: Option<DailyEnding>,
    /// Once the game is over, the top ten for games of its kind.
    pub top_ten: Option<TopTen>,
    /// Once a game from a friend's link is over.
    pub rival: Option<Comparison>,
    /// After another try or perfect play, the game whose review led here.
    pub review_of: Option<String>,
    /// Whether to ask for a name: the game is in a top ten, and has none.
    pub wants_name: bool,
    /// Whether what the player types is the whole answer, and not a guess for each letter.
    pub asks_for_word: bool,
    /// What to say in place of the first hint, if a hint would keep the game out of the top ten.
    pub hint_warning: Option<String>,
    /// Why the latest command did not count.
    #[serde(skip)]
    pub refusal: Option<Refusal>,
    /// The refusal as a sentence.
    pub objection: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Text {
    pub heading: String,
    pub premise: String,
    pub turn: Option<String>,
    /// On par, or on the form of a word.
    pub remark: Option<String>,
    /// The latest turn and the outline, for a screen reader.
    pub spoken: String,
    pub outline: String,
    pub points: Option<String>,
    pub par: Option<String>,
    pub hint: Option<String>,
    pub result: Option<String>,
    pub standing: Option<String>,
    /// The lines to share, as far as they are known before the review.
    pub share: Option<[String; 3]>,
    /// What the button after the game says.
    pub onward: String,
}

#[derive(Serialize, TS)]
pub struct DailyEnding {
    pub lines: [String; 2],
    /// The latest results that counted, oldest first.
    pub chart: Vec<Bar>,
}

#[derive(Serialize, TS)]
pub struct Bar {
    pub day: i8,
    pub won: bool,
    pub over_par: i64,
    pub label: String,
}

impl Screen {
    pub fn new(session: &Session, look: Picture, refusal: Option<Refusal>) -> Self {
        let view = session.view();
        let marks: Vec<_> = view
            .turns
            .iter()
            .map(|turn| {
                if turn.is_miss() {
                    Mark::Miss
                } else {
                    Mark::Hit
                }
            })
            .collect();
        Self {
            game: session.id.clone(),
            moves: session.moves().len(),
            name: wording::name(session.player.name.as_str()),
            lives_left: view.lives_left(),
            picture: picture::strokes(look, &view),
            picture_to_come: picture::to_come(look, &view),
            host: HostScreen::new(session, &view),
            text: Text {
                heading: wording::heading(&view),
                premise: wording::premise(&view),
                turn: view.turns.last().map(wording::turn),
                remark: (view.remark.as_ref().map(ToString::to_string))
                    .or_else(|| Some(session.coach()?.to_string())),
                spoken: spoken::turn(&view),
                outline: spoken::outline(&view),
                points: view.points.map(wording::tenths),
                par: view.par.map(wording::par),
                hint: view.hint.as_ref().map(wording::hint),
                result: wording::result(&view),
                standing: None,
                share: view.date.and_then(|_| scores::share(&view, look, &marks)),
                onward: say!("onward", mode = crate::id(view.mode)),
            },
            view,
            class: None,
            lesson: None,
            daily: None,
            top_ten: None,
            rival: None,
            review_of: session
                .origin
                .review_of
                .clone()
                .filter(|_| session.is_over()),
            wants_name: false,
            asks_for_word: session.deal().terms.question.is_some(),
            hint_warning: None,
            objection: refusal.as_ref().map(Refusal::to_string),
            refusal,
        }
    }

    pub fn alone(solo: &Solo, session: &Session, look: Picture, refusal: Option<Refusal>) -> Self {
        let mut screen = Self::new(session, look, refusal);
        let has_top_ten = screen.view.mode != Mode::Learn;
        let is_ranked =
            session.deal().terms.ranked && !session.practice && screen.view.hints_used == 0;
        if has_top_ten && is_ranked && !session.is_over() {
            screen.hint_warning = Some(say!("hint-warning"));
        }
        if has_top_ten && let Some(finish) = solo.finish(session) {
            let board = finish.record.board();
            screen.top_ten = Some(TopTen::new(board, &finish.top, finish.place));
            screen.text.standing = wording::standing(&finish.record, finish.place);
            screen.wants_name = finish.place.is_some() && session.player.name.is_none();
        }
        if session.is_over()
            && let Some(friend) = solo.friend_of(session)
        {
            screen.rival = Comparison::new(&screen.view, friend);
        }
        if screen.view.mode == Mode::Daily && session.is_over() {
            let day = solo.day(&screen.view.language);
            screen.daily = Some(DailyEnding {
                lines: daily_lines(&day),
                chart: chart(&day),
            });
        }
        screen.lesson = Lesson::new(solo, session);
        if let Some(lesson) = &screen.lesson {
            // Nobody is hanged for a word, and no round is won or lost.
            screen.picture = picture::strokes(Picture::Neutral, &screen.view);
            screen.text.result = session.is_over().then(|| lesson.verdict());
        }
        screen
    }
}

pub fn daily_lines(day: &Day) -> [String; 2] {
    [scores::streak(day), scores::next_daily(day)]
}

pub fn chart(day: &Day) -> Vec<Bar> {
    let counted = day.results.iter().filter(|(_, game)| !game.is_practice);
    let bars = counted.map(|(date, game)| Bar {
        day: date.day(),
        won: game.won,
        over_par: game.over_par,
        label: scores::outcome(game),
    });
    let mut bars: Vec<_> = bars.rev().take(DAYS_CHARTED).collect();
    bars.reverse();
    bars
}
