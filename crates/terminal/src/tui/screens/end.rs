//! The end screen: the answer and the score, over the review, the top ten and the lines to share.

use std::time::{Duration, Instant};

use game::games::SoloScreen;
use game::players::Name;
use game::review::{Mark, ReviewScreen};
use game::scores::TopTen;
use game::{Result, text};
use messages::say;
use ratatui::text::{Line, Span};

use crate::figure;
use crate::games::Reviewed;
use crate::launch::{Opening, Start};
use crate::profile::Profile;
use crate::report;
use crate::tui::action::Action;
use crate::tui::input::Input;
use crate::tui::page::{Column, Page};
use crate::tui::theme;
use crate::tui::widgets::tiles;

/// For this long after a game ends, a key was meant for the game.
const REFLEX: Duration = Duration::from_millis(600);
const COPY: char = '=';
/// Not Enter, which many press after each letter, and which would then skip the ending.
const ONWARD: char = '+';
const RETRY: char = '<';
const SHOW: char = '>';

#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Review,
    Moves,
    TopTen,
    Share,
}

/// An evil game has all of these, and an honest one only the top ten.
const PANES: [Pane; 4] = [Pane::Review, Pane::Moves, Pane::TopTen, Pane::Share];

pub struct End {
    shown: SoloScreen,
    /// Absent until the search is done, and after an honest game.
    reviewed: Option<Reviewed>,
    pane: Pane,
    /// The move to try again from, counted from 0.
    chosen: usize,
    /// As typed so far, while a game in a top ten is being given a name.
    name: Option<String>,
    /// What came of the latest key.
    notice: Option<String>,
    /// Until then, Enter and characters do not count.
    deaf_until: Instant,
}

impl End {
    pub fn new(shown: SoloScreen) -> Self {
        let view = &shown.screen.view;
        let pane = if view.shown {
            // Perfect play is there to be read, move by move.
            Pane::Moves
        } else if view.mode.is_evil() {
            Pane::Review
        } else {
            Pane::TopTen
        };
        let name = match &shown.aftermath {
            Some(aftermath) if aftermath.wants_name => Some(String::new()),
            _ => None,
        };
        Self {
            shown,
            reviewed: None,
            pane,
            chosen: 0,
            name,
            notice: None,
            deaf_until: Instant::now() + REFLEX,
        }
    }

    pub fn lacks_review(&self) -> bool {
        self.shown.screen.view.mode.is_evil() && self.reviewed.is_none()
    }

    /// Searches for the review. For a daily game that the player played, it returns the lines to share.
    pub fn review(&mut self, profile: &mut Profile) -> Result<Option<Vec<String>>> {
        let reviewed = self
            .reviewed
            .insert(profile.review(&self.shown.screen.state.game)?);
        if let Some(key_move) = &reviewed.review.key_move {
            self.chosen = key_move.number - 1;
        }
        // The keys that were typed meanwhile are still to come.
        self.deaf_until = Instant::now() + REFLEX;
        let view = &self.shown.screen.view;
        Ok((view.date.is_some() && !view.shown).then(|| reviewed.share.clone()))
    }

    /// Acts on an input. No letter is a command here, since the player may still be typing guesses.
    pub fn press(&mut self, input: &Input, profile: &mut Profile) -> Option<Action> {
        let game = self.shown.screen.state.game.clone();
        let open = |opening| Some(Action::Start(Start::Game(opening)));
        self.notice = None;
        match (input, &self.reviewed) {
            (Input::Enter | Input::Char(_), _) if Instant::now() < self.deaf_until => {}
            (Input::Enter, _) => self.sign(&game, profile),
            (Input::Escape, _) => return Some(Action::Menu),
            (Input::Char(ONWARD), _) => {
                return open(self.review_of().map_or(Opening::Next(game), Opening::Show));
            }
            // Elsewhere the player would not see which move it is, nor that it is already lost.
            (&Input::Char(key @ (RETRY | SHOW)), Some(_)) if self.pane == Pane::Moves => {
                return open(Opening::Retry {
                    game,
                    turn: self.chosen + 1,
                    perfectly: key == SHOW,
                });
            }
            (Input::Char(COPY), Some(reviewed)) => {
                self.pane = Pane::Share;
                self.notice = Some(say!("screen-copied"));
                return Some(Action::Copy(reviewed.share.join("\n")));
            }
            (Input::Left | Input::Right, Some(_)) => self.pane = input.cycle(&PANES, &self.pane),
            (Input::Up, _) if self.pane == Pane::Moves => {
                self.chosen = self.chosen.saturating_sub(1);
            }
            (Input::Down, Some(reviewed)) if self.pane == Pane::Moves => {
                if self.chosen + 1 < reviewed.review.steps.len() {
                    self.chosen += 1;
                }
            }
            _ => input.edit(self.name.as_mut()?, Name::LIMIT),
        }
        None
    }

    /// Saves the typed name, if one is being asked for. One that is refused can be corrected.
    fn sign(&mut self, game: &str, profile: &mut Profile) {
        if let Some(typed) = self.name.take()
            && let Ok(name) = typed.parse()
        {
            match profile.sign(game, &name) {
                Ok(signed) => self.shown = signed,
                Err(objection) => {
                    self.notice = Some(objection.to_string());
                    self.name = Some(typed);
                }
            }
        }
    }

    /// The game whose review led here.
    fn review_of(&self) -> Option<String> {
        self.shown.aftermath.as_ref()?.review_of.clone()
    }

    pub fn write(&self, page: &mut Page) {
        let screen = &self.shown.screen;
        page.heading.clone_from(&screen.text.heading);
        tiles::write(&mut page.top, &screen.view);
        self.write_summary(&mut page.top);
        page.top.say("", theme::PLAIN);
        if screen.view.mode.is_evil() {
            page.top.flow(PANES.map(|pane| pane.tab(pane == self.pane)));
        }
        page.top
            .say(self.notice.as_deref().unwrap_or_default(), theme::NOTICE);

        match (self.pane, &self.reviewed) {
            (Pane::TopTen, _) => {
                if let Some(aftermath) = &self.shown.aftermath {
                    let art = figure::draw(page.picture, &screen.view);
                    page.block
                        .beside(&art, |column| write_top_ten(column, &aftermath.top_ten));
                }
            }
            (_, None) => page.block.say(&say!("page-owning-up"), theme::FAINT),
            (Pane::Review, Some(reviewed)) => write_review(&mut page.block, &reviewed.review),
            (Pane::Moves, Some(reviewed)) => write_moves(page, &reviewed.review, self.chosen),
            (Pane::Share, Some(reviewed)) => {
                page.block.say(&reviewed.share.join("\n"), theme::PLAIN);
            }
        }
        self.write_keys(page);
    }

    fn write_summary(&self, column: &mut Column) {
        let screen = &self.shown.screen;
        let (Some(ending), Some(aftermath)) = (&screen.view.ending, &self.shown.aftermath) else {
            return;
        };
        match &ending.clue {
            Some(clue) => column.say(&format!("{} – {clue}", ending.answer), theme::PLAIN),
            None => column.say(&ending.answer, theme::PLAIN),
        }
        let tone = if ending.won { theme::HIT } else { theme::MISS };
        column.say_any(&screen.text.result, tone.bold());
        column.say_any(&screen.text.remark, theme::NOTICE);
        if let Some(farewell) = &screen.host.line
            && !screen.view.shown
        {
            column.say(
                &say!("host-quoted", word = farewell),
                theme::ACCENT.italic(),
            );
        }
        column.say_any(&aftermath.standing, theme::FAINT);
        if let Some(daily) = &aftermath.daily {
            column.say(&daily.lines.join(" · "), theme::FAINT);
        }
        if let Some(name) = &self.name {
            column.say(
                &format!("{} {name}▏", say!("line-ask-name")),
                theme::ACCENT.bold(),
            );
        }
    }

    fn write_keys(&self, page: &mut Page) {
        if self.name.is_some() {
            page.key("Enter", say!("key-sign"));
        } else if self.review_of().is_some() {
            page.key(ONWARD, say!("key-back-to-review"));
        } else {
            let mode = text::id(self.shown.screen.view.mode);
            page.key(ONWARD, say!("key-onward", mode = mode));
        }
        page.key("Esc", say!("key-menu"));
        if self.reviewed.is_none() {
            return;
        }
        page.key("←→", say!("key-more"));
        if self.pane == Pane::Moves {
            page.key(RETRY, say!("key-retry"));
            page.key(SHOW, say!("key-show"));
            page.key("↑↓", say!("key-move"));
        } else {
            page.key(COPY, say!("key-copy"));
        }
    }
}

/// Writes the verdict, the move that mattered most, and the hand by the guesses that swept it.
fn write_review(column: &mut Column, review: &ReviewScreen) {
    column.say(&review.verdict, theme::STRONG);
    for line in report::key_move(review, false) {
        column.say(&line, theme::PLAIN);
    }
    column.say(&format!("\n{}", review.opening), theme::STRONG);
    column.say(&report::piles(review).join("\n"), theme::PLAIN);
    column.say(&format!("\n{}", say!("page-terms")), theme::FAINT);
}

/// Writes the table of moves, and under the chosen one whether the game was already lost.
fn write_moves(page: &mut Page, review: &ReviewScreen, chosen: usize) {
    let table = report::moves(review);
    let mut rows = table.lines();
    page.block
        .say(rows.next().unwrap_or_default(), theme::FAINT);
    for (number, row) in rows.enumerate() {
        if number == chosen {
            page.block.say(row, theme::SELECTED);
            page.block
                .say_any(&review.steps[number].lost_already, theme::NOTICE);
            page.focus = Some(page.block.lines.len());
        } else if review.marks.get(number) == Some(&Mark::Blunder) {
            page.block.say(row, theme::MISS);
        } else {
            page.block.say(row, theme::PLAIN);
        }
    }
}

/// Writes a top ten with the game's own row marked.
fn write_top_ten(column: &mut Column, top_ten: &TopTen) {
    if top_ten.rows.is_empty() {
        return column.say(&say!("no-ranked-win"), theme::FAINT);
    }
    // The heading and the table's header come before place 1.
    for (at, line) in report::top_ten(top_ten).lines().enumerate() {
        let is_own = top_ten.place.is_some_and(|place| place + 1 == at);
        column.say(
            line,
            if is_own {
                theme::SELECTED
            } else {
                theme::PLAIN
            },
        );
    }
}

impl Pane {
    fn tab(self, is_chosen: bool) -> Line<'static> {
        let name = match self {
            Self::Review => say!("pane-review"),
            Self::Moves => say!("page-moves"),
            Self::TopTen => say!("pane-top-ten"),
            Self::Share => say!("page-share"),
        };
        if is_chosen {
            Span::styled(format!(" [{name}] "), theme::SELECTED).into()
        } else {
            format!("  {name}  ").into()
        }
    }
}
