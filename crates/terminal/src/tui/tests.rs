//! The screens, driven by terminal events, in a buffer.

use std::cell::Cell;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use dice::Dice;
use game::settings::{Difficulty, Mode, Picture, Settings};
use game::storage::Memory;
use lists::{ReadOptions, WordList};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use store::system;
use tempfile::TempDir;

use super::action::Action;
use super::app::App;
use super::input::{self, Input};
use super::theme;
use crate::launch::{Learning, Opening, Start, Style};
use crate::list_file::ListFile;
use crate::profile::Profile;

const SIZES: [(u16, u16); 2] = [(80, 24), (76, 20)];
const RHYMES: &str = "bill fill hill mill pill will ball bell tall tell";

struct Rig {
    app: App<'static>,
    /// The latest action that reached outside the full screen.
    outside: Option<Action>,
    size: (u16, u16),
}

impl Rig {
    fn open(profile: Profile, start: Start) -> Self {
        let profile = Box::leak(Box::new(profile));
        let mut rig = Self {
            app: App::new(profile, start, Style::default()).unwrap(),
            outside: None,
            size: (80, 24),
        };
        rig.settle();
        rig
    }

    fn menu(data: Arc<Memory>) -> Self {
        let start = Start::Menu {
            settings: Settings::default(),
            has_list: false,
        };
        Self::open(profile(data), start)
    }

    /// Begins a game of Ada's on a file with these contents.
    fn game(mode: Mode, list: &str) -> Self {
        let mut profile = profile(data());
        profile.choose_player(&"Ada".parse().unwrap()).unwrap();
        Self::game_in(profile, mode, list)
    }

    fn game_in(mut profile: Profile, mode: Mode, list: &str) -> Self {
        let list = WordList::parse("list.txt", list.into(), &ReadOptions::default()).unwrap();
        let file = ListFile::without_path(Arc::new(list));
        profile.use_file(&file);
        let settings = Settings {
            difficulty: Difficulty::Flawless,
            ..Settings::new(mode, file.id)
        };
        Self::open(profile, Start::Game(Opening::Begin(settings)))
    }

    fn stored_name(&self) -> String {
        self.app
            .profile
            .read(|solo| Ok(solo.player.label()))
            .unwrap()
    }

    fn settle(&mut self) {
        while self.app.work() {}
        self.screen();
    }

    fn send(&mut self, event: Event) -> &mut Self {
        if let Some(input) = Input::of(event) {
            self.outside = self.app.press(&input);
        }
        self.settle();
        self
    }

    /// Arrows stand for themselves, ⏎ for Enter, ⎋ for Escape, ⌦ for Delete and … for a pause.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            if key == '…' {
                thread::sleep(Duration::from_millis(650));
                continue;
            }
            self.send(Event::Key(KeyEvent::from(match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌦' => KeyCode::Delete,
                typed => KeyCode::Char(typed),
            })));
        }
        self
    }

    /// Goes down the menu to a row.
    fn go_to(&mut self, row: &str) -> &mut Self {
        for _ in 0..20 {
            if self.screen().contains(&format!("› {row}")) {
                break;
            }
            self.keys("↓");
        }
        self.shows(&format!("› {row}"))
    }

    fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.draw();
        let rows = buffer.content.chunks(self.size.0.into());
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        let text: String = rows.map(|row| format!("{}\n", row.trim_end())).collect();
        text.replace(&system::now().today().to_string(), "YYYY-MM-DD")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
        self
    }

    fn snapshot(&mut self, name: &str) -> &mut Self {
        let at_size = |size: (u16, u16)| {
            self.size = size;
            format!("{:=<1$}\n{2}", "", size.0.into(), self.screen())
        };
        let screens = SIZES.map(at_size).concat();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, screens);
        });
        self.size = (80, 24);
        self.settle();
        self
    }
}

/// Gives each test the same run of luck, so that the host says the same lines.
fn repeatable_luck() -> String {
    thread_local!(static THROWS: Cell<u32> = const { Cell::new(0) });
    THROWS.replace(THROWS.get() + 1).to_string()
}

fn data() -> Arc<Memory> {
    Arc::default()
}

fn profile(data: Arc<Memory>) -> Profile {
    let mut profile = Profile::new(data);
    profile.luck = repeatable_luck;
    profile
}

fn evil() -> Rig {
    Rig::game(Mode::Evil, &RHYMES.replace(' ', "\n"))
}

#[test]
fn the_screens_of_an_evil_game() {
    let mut rig = evil();
    rig.keys("/ball⏎fill⏎⏎li").snapshot("evil");
    rig.keys("zbfhmp")
        .snapshot("review")
        .keys("→")
        .snapshot("moves");
}

#[test]
fn the_screens_of_a_puzzle() {
    let mut rig = Rig::game(
        Mode::Puzzle,
        "kategori;ord;tip\nMad;rødgrød med 2 æbler;En dessert\n",
    );
    rig.keys("øzq!!").snapshot("puzzle");
    rig.keys("/rødgrød med æbler⏎").snapshot("won");
}

#[test]
fn the_menu_and_the_scores() {
    Rig::menu(data()).keys("↓").snapshot("menu");
    let mut rig = evil();
    rig.keys("libfhmpw⎋")
        .go_to("Scores")
        .keys("⏎")
        .snapshot("scores");
}

#[test]
fn greek_with_the_neutral_picture() {
    let mut profile = profile(data());
    profile
        .remember(|preferences| preferences.picture = Picture::Neutral)
        .unwrap();
    let mut rig = Rig::game_in(profile, Mode::Classic, "Σεισμός\n");
    rig.keys("σβγδ").snapshot("neutral");
    rig.keys("e").shows("a Latin letter").shows("Lives 3");
}

#[test]
fn only_a_pressed_letter_is_a_guess() {
    let mut rig = Rig::game(Mode::Classic, "cat\n");
    let key =
        |modifiers, kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Char('z'), modifiers, kind));
    rig.send(key(KeyModifiers::NONE, KeyEventKind::Release))
        .send(key(KeyModifiers::CONTROL, KeyEventKind::Press))
        .send(key(KeyModifiers::ALT, KeyEventKind::Press))
        .send(Event::Paste("xyz\n".into()))
        .keys("⏎7 ←qq")
        .shows("Letter q was given before")
        .shows("Lives 5");
}

#[test]
fn letters_can_be_chosen_with_the_arrows() {
    let mut rig = Rig::game(Mode::Classic, "æble\n");
    rig.keys("→←←←⏎").shows("æ is letter 1");
    rig.keys("→→→⏎").shows("b is letter 2");
}

#[test]
fn choices_are_remembered_and_a_game_can_be_resumed() {
    let data = data();
    let mut rig = Rig::menu(Arc::clone(&data));
    rig.go_to("Words").keys("→↓→↓⏎Bo⏎");
    rig.go_to("Evil").keys("⏎å").shows("▮▮").keys("#");
    let mut again = Rig::menu(data);
    again
        .shows("› Evil")
        .shows("Bo")
        .shows("Danish")
        .shows("hard");
    again
        .go_to("Resume")
        .keys("⏎")
        .shows("Evil, hard")
        .shows("▮…");
    assert!(!again.screen().contains("ø  å"));
}

#[test]
fn enter_starts_a_game_and_does_not_skip_its_ending() {
    let mut rig = Rig::menu(data());
    rig.keys("⏎").shows("Daily #");
    rig.keys("qjzxwvkfybhmpgudclotnraise⏎")
        .shows("Streak: 1 day");
    rig.keys("…=").shows(", YYYY-MM-DD (en)");
    assert!(matches!(&rig.outside, Some(Action::Copy(text)) if text.contains("Lost")));
    rig.keys("⎋")
        .shows("Today is done")
        .keys("⏎")
        .shows("You lost");
    rig.keys("…⏎")
        .shows("You lost")
        .keys("+")
        .shows("Evil, normal");
}

#[test]
fn a_long_answer_is_whole_in_the_smallest_window() {
    let mut rig = Rig::game(Mode::Classic, &"ab".repeat(20));
    rig.size = (76, 20);
    assert_eq!(rig.shows("y  z").screen().matches('_').count(), 40);
    rig.size = (75, 24);
    rig.shows("too small");
}

#[test]
fn without_colour_hits_and_misses_still_differ() {
    let mut rig = Rig::game(Mode::Classic, "cat\n");
    rig.keys("az").shows("✓  b").shows("y  ×");
    let is_plain = |buffer: &Buffer| buffer.content.iter().all(|cell| cell.fg == Color::Reset);
    let mut buffer = rig.draw();
    assert!(!is_plain(&buffer));
    theme::remove_colour(&mut buffer);
    assert!(is_plain(&buffer));
}

#[test]
fn no_run_of_keys_and_sizes_panics() {
    let wide: String = ('ぁ'..='ぽ').collect();
    let phrase = "the quick brown fox, ".repeat(9);
    let keys: Vec<char> = "←→↑↓⏎⏎⎋⌦+!/#<>=abelzぁあ ".chars().collect();
    let mut dice = Dice::from_phrase("keys");
    for (mode, list) in [
        (Mode::Puzzle, &wide),
        (Mode::Puzzle, &phrase),
        (Mode::Evil, &wide),
        (Mode::Evil, &RHYMES.replace(' ', "\n")),
    ] {
        let mut rig = Rig::game(mode, &format!("{}\n", list.replace(',', "")));
        for _ in 0..400 {
            rig.size = (70 + dice.below(40) as u16, 17 + dice.below(16) as u16);
            rig.keys(&dice.pick(&keys).unwrap().to_string());
            if rig.outside.is_some() {
                rig = Rig::game(mode, &list.replace(',', ""));
            }
        }
        rig.size = (80, 24);
        assert!(!rig.screen().trim().is_empty());
    }
}

#[test]
fn a_review_leads_to_another_try_and_to_perfect_play() {
    let mut rig = evil();
    rig.keys("lizbfhmp…→").shows("Gave away");
    rig.keys("<").shows("practice").shows("Lives 6");
    rig.keys("zbfhmp…→>")
        .shows("This is perfect play")
        .shows("+ back to the review");
    rig.keys("…+").shows("You lost").shows("at move 3");
    rig.keys("…→↓").shows("could no longer be beaten");
}

#[test]
fn a_hint_that_would_unrank_the_game_is_asked_for_twice() {
    let mut rig = Rig::game(Mode::Classic, "cat\n");
    rig.keys("!")
        .shows("Ask again")
        .keys("z!")
        .shows("Ask again");
    assert!(!rig.screen().contains("Hint:"));
    rig.keys("!").shows("Hint: try");
}

#[test]
fn calls_follow_one_another_and_the_last_card_wins() {
    let mut rig = evil();
    rig.keys("/will⏎").shows("[will]").shows("> <");
    rig.keys("gill⏎").shows("not one of the host's words");
    rig.keys("⎋libfhmp/will⏎")
        .shows("right on par, and named 1 of 10");

    let mut rig = evil();
    rig.keys("/bill⏎fill⏎hill⏎mill⏎pill⏎will⏎⏎")
        .shows("▮▮▮▮ 4  [will] [pill] [mill] [hill] [fill] [bill]");
    rig.keys("libfhmp/will⏎").shows("You won");
}

#[test]
fn a_refused_answer_stays_in_its_box() {
    let mut rig = Rig::game(Mode::Classic, "cat\n");
    rig.keys("/c⏎")
        .shows("Type the whole answer")
        .shows("Lives 6");
    rig.keys("at⏎").shows("You won");
}

#[test]
fn a_burst_of_keys_is_a_paste() {
    let keys = |text: &str| {
        text.chars()
            .map(|c| Event::Key(KeyCode::Char(c).into()))
            .collect::<Vec<_>>()
    };
    assert_eq!(input::mark_paste(keys("dog")), [Event::Paste("dog".into())]);
    assert_eq!(input::mark_paste(keys("do")), keys("do"));
}

#[test]
fn a_list_is_added_in_the_menu_and_the_full_screen_is_left_to_learn_it() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("tiere.csv");
    std::fs::write(&file, "word,meaning\nder Hund,dog\n").unwrap();
    let data = data();
    let mut rig = Rig::menu(Arc::clone(&data));
    rig.go_to("Your own list").keys("⏎");
    rig.send(Event::Paste(
        file.with_extension("cs").display().to_string(),
    ));
    rig.keys("⏎").shows("no such file");
    rig.keys("v⏎").shows("› Learn").shows("tiere.csv").keys("⏎");
    assert!(matches!(
        rig.outside,
        Some(Action::Start(Start::Learning(Learning::List(_))))
    ));

    // One stray key must not take the list, and all that was learnt of it.
    let mut rig = Rig::menu(data);
    rig.go_to("Words")
        .shows("Del remove")
        .keys("⌦↑↓⌦")
        .shows("Remove tiere.csv");
    assert_eq!(rig.app.profile.read(|solo| solo.lists()).unwrap().len(), 1);
    rig.keys("⌦").shows("English");
    assert!(
        rig.app
            .profile
            .read(|solo| solo.lists())
            .unwrap()
            .is_empty()
    );
}

#[test]
fn a_win_without_a_name_asks_for_one() {
    let mut rig = Rig::game_in(profile(data()), Mode::Classic, "cat\n");
    rig.keys("cat…")
        .shows("Your name?")
        .keys("Bo⏎")
        .shows("1  Bo");
}

#[test]
fn a_corrected_name_keeps_the_day_and_somebody_else_starts_afresh() {
    let mut rig = Rig::menu(data());
    rig.go_to("Name").keys("⏎Jon⏎");
    rig.go_to("Daily").keys("⏎qjzxwvkfybhmpgudclotnraise⎋");
    rig.go_to("Name").keys("⏎Jonny⏎").shows("Jonny");
    rig.go_to("Daily").shows("Today is done");
    rig.go_to("Somebody else").keys("⏎Bea⏎").shows("Bea");
    rig.go_to("Daily").shows("Today's evil game");
    rig.go_to("Somebody else").keys("⏎jonny⏎");
    rig.go_to("Daily").shows("Today is done");
    assert_eq!(rig.stored_name(), "Jonny");
}

#[test]
fn a_miss_tells_of_the_words_that_it_ducked() {
    let mut rig = evil();
    rig.keys("lib").shows("Ducked: bill");
    assert_eq!(
        rig.screen().matches("bill").count(),
        2,
        "the host says it too"
    );
}
