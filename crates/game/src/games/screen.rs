//! What a game adds to its screen when it is played alone.

use lists::masks;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::saved::SoloGame;
use crate::daily::DailyEnding;
use crate::deal::Hints;
use crate::review::{Comparison, Outcome};
use crate::scores::{Record, TopTen, Unranked};
use crate::screen::{HandScreen, Screen};
use crate::session::{Named, Refusal};
use crate::settings::{Mode, Picture};
use crate::{Result, Solo};

#[derive(Serialize, TS)]
pub struct SoloScreen {
    #[serde(flatten)]
    pub screen: Screen,
    /// Why the latest command did not count. The screen has it as a sentence.
    #[serde(skip)]
    pub refusal: Option<Refusal>,
    /// What to say in place of the first hint, if a hint would keep the game out of the top ten.
    pub hint_warning: Option<String>,
    /// The meaning of the secret, where it is shown from the start.
    pub meaning: Option<String>,
    /// While an evil game is on.
    pub hand: Option<HandScreen>,
    pub aftermath: Option<Aftermath>,
}

/// What follows the last move.
#[derive(Serialize, TS)]
pub struct Aftermath {
    /// The top ten for games of this kind.
    pub top_ten: TopTen,
    /// Where a win stands in it, or why it is not there.
    pub standing: Option<String>,
    /// Whether to ask for a name: the game is in the top ten, and its player has none.
    pub wants_name: bool,
    pub daily: Option<DailyEnding>,
    /// Against the friend whose link led to the game.
    pub rival: Option<Comparison>,
    /// After another try or perfect play, the game whose review led here.
    pub review_of: Option<String>,
    /// The second score, for the lines.
    #[serde(skip)]
    pub named: Option<Named>,
    /// The label of the button that begins the next game.
    pub onward: String,
}

impl SoloScreen {
    pub fn new(
        solo: &Solo,
        game: &SoloGame,
        picture: Picture,
        refusal: Option<Refusal>,
    ) -> Result<Self> {
        let session = &game.session;
        let terms = &session.deal().terms;
        let meaning = terms.clue().filter(|_| terms.hints == Hints::NamedLetter);
        let mut screen = Screen::new(session, picture);
        screen.objection = refusal.as_ref().map(Refusal::to_string);
        if let Some(result) = &mut screen.text.result
            && let Some(Named { words, of }) = session.named()
        {
            let won = if screen.view.is_won() { "yes" } else { "no" };
            *result = say!(
                "result-named",
                result = result.clone(),
                won = won,
                words = words,
                of = of
            );
        }
        let is_open = !session.is_over();
        let is_ranked = terms.ranked && !session.practice && screen.view.hints_used == 0;
        let aftermath = match &game.record {
            Some(record) => Some(Aftermath::new(solo, game, record)?),
            None => None,
        };
        Ok(Self {
            screen,
            refusal,
            meaning: meaning.map(|meaning| masks::question(meaning, &terms.answers())),
            hint_warning: (is_ranked && is_open).then(|| say!("hint-warning")),
            hand: (is_open && terms.mode.is_evil()).then(|| HandScreen::new(session)),
            aftermath,
        })
    }
}

impl Aftermath {
    fn new(solo: &Solo, game: &SoloGame, record: &Record) -> Result<Self> {
        let top_ten = TopTen::new(solo.tx, record.board(), Some(&game.session.id))?;
        let daily = match record.game {
            Mode::Daily => Some(DailyEnding::new(solo, &record.language)?),
            _ => None,
        };
        let results = Outcome::of(&game.session).zip(game.origin.friend.as_ref());
        Ok(Self {
            standing: record.won.then(|| standing(game, record, top_ten.place)),
            wants_name: top_ten.place.is_some() && solo.player.name.is_none(),
            top_ten,
            daily,
            rival: results.map(|(own, friend)| Comparison::new(&own, friend)),
            review_of: game.origin.review_of.clone(),
            named: game.session.named(),
            onward: say!("onward", mode = crate::text::id(record.game)),
        })
    }
}

fn standing(game: &SoloGame, record: &Record, place: Option<usize>) -> String {
    let board = record.board().name();
    if let Some(place) = place {
        return say!("ranked", place = place, board = board);
    }
    match record.unranked {
        None => say!("outside-top-ten", board = board),
        Some(Unranked::Hint) => say!("unranked-hint"),
        Some(Unranked::Practice) if record.daily.is_none() => say!("unranked-retry"),
        Some(Unranked::Practice) => say!("unranked-practice"),
        Some(Unranked::Custom) if game.origin.settings.is_none() => say!("unranked-link"),
        Some(Unranked::Custom) => say!("unranked-custom"),
    }
}
