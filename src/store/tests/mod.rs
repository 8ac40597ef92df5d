//! The mid end over days, on a simulated clock. Each test runs on both stores.

mod players;
mod transfer;

use dice::Dice;
use game::deal::{Mode, Scope, Settings};
use game::link::Link;
use game::player::{Name, Player};
use game::session::{Board, Command, Refusal, Session};
use game::solo::Solo;
use game::store::{Memory, Store};
use game::{Error, Moment};
use jiff::ToSpan;
use jiff::civil::date;
use lists::WordList;

use super::Database;
use crate::system;

fn on_each_store(test: impl Fn(&dyn Store)) {
    test(&Memory::default());
    let folder = tempfile::tempdir().unwrap();
    test(&Database::open_in(folder.path()).unwrap());
}

fn visit<'a>(store: &'a dyn Store, name: &str, day: i64) -> Solo<'a> {
    let now = Moment {
        millis: 0,
        local: (date(2027, 3, 1) + day.days()).at(12, 0, 0, 0),
    };
    Solo::new(
        store,
        &[],
        Player::new("browser", Name::or_none(name).unwrap()),
        now,
        system::dice(),
    )
}

fn keep_list(solo: &Solo, mode: Mode, text: &str) -> Settings {
    let list = WordList::parse("words.csv", text.into(), &Default::default()).unwrap();
    Settings {
        list: solo.shelf.keep(&list.pack()).unwrap(),
        ..Settings::new(mode)
    }
}

fn guess(solo: &Solo, game: &mut Session, letters: &str) {
    for letter in letters.chars() {
        solo.play(game, &Command::Letter(letter.into())).ok();
    }
}

fn solve(solo: &Solo, game: &mut Session) {
    let word = game.word().to_owned();
    guess(solo, game, &word);
}

fn lose_daily(solo: &Solo) -> Session {
    let mut daily = solo.begin(&Settings::new(Mode::Daily)).unwrap();
    guess(solo, &mut daily, LOSING);
    daily
}

fn win_classic(solo: &Solo, words: &str) -> Settings {
    let settings = keep_list(solo, Mode::Classic, words);
    solve(solo, &mut solo.begin(&settings).unwrap());
    settings
}

#[test]
fn deferred_saves_are_kept_together_or_counted_as_undone() {
    let folder = tempfile::tempdir().unwrap();
    let [mut store, elsewhere] = [(); 2].map(|()| Database::open_in(folder.path()).unwrap());
    store.defer_commits();
    let put = |key| store.put_item("browser", key, Some("text")).unwrap();
    let saved = || elsewhere.keys("browser", "").unwrap();

    put("a");
    put("b");
    assert!(saved().is_empty());
    store.commit().unwrap();
    put("undone");
    let failure = store.write(|store| Ok(store.execute_batch("no SQL")?));
    store.commit().unwrap();
    assert!(failure.is_err());
    assert_eq!(
        (saved(), store.rollbacks()),
        (vec!["a".into(), "b".into()], 1)
    );
}

const LOSING: &str = "qjzxwvkfybhmpgudclotnraise";

#[test]
fn a_week_of_learning_brings_a_missed_word_back_sooner() {
    let text: String = ('a'..='w')
        .map(|letter| format!("word{letter},meaning of {letter}\n"))
        .collect();
    on_each_store(|store| {
        let settings = keep_list(
            &visit(store, "", 0),
            Mode::Learn,
            &format!("word,meaning\n{text}"),
        );
        let sit = |day, settings: &Settings| {
            let (solo, mut asked) = (visit(store, "Ada", day), Vec::new());
            let mut round = solo.begin(settings).ok();
            while let Some(mut game) = round {
                let is_slip =
                    day == 0 && game.word() == "wordc" && !asked.contains(&"wordc".to_owned());
                guess(&solo, &mut game, if is_slip { "xy" } else { "" });
                let answer = Command::Answer(game.word().to_owned());
                solo.play(&mut game, &answer).unwrap();
                asked.push(game.word().to_owned());
                round = solo
                    .recap(&game)
                    .is_none()
                    .then(|| solo.next(&game).unwrap());
            }
            asked
        };
        assert_eq!(sit(0, &settings).len(), 23);
        let second = sit(1, &settings);
        assert_eq!((second[0].as_str(), second.len()), ("wordc", 4));
        assert_eq!(sit(2, &settings), [""; 0]);
        assert!(sit(3, &settings).contains(&"worda".to_owned()));
        assert_eq!(
            sit(
                4,
                &Settings {
                    scope: Scope::Mistakes,
                    ..settings.clone()
                }
            ),
            ["wordc"]
        );
        assert_eq!(
            sit(
                4,
                &Settings {
                    scope: Scope::Everything,
                    ..settings.clone()
                }
            )
            .len(),
            20
        );
        let progress = visit(store, "ada", 6).progress(&settings).unwrap();
        assert_eq!((progress.known, progress.words), (23, 23));
    });
}

#[test]
fn a_streak_is_the_days_in_a_row_that_were_played_on_the_day() {
    on_each_store(|store| {
        let daily = Settings::new(Mode::Daily);
        for (day, name) in [(0, ""), (1, "Ann"), (2, "ANN"), (4, "ann"), (5, "Ann")] {
            let solo = visit(store, name, day);
            guess(&solo, &mut solo.begin(&daily).unwrap(), LOSING);
        }
        let mut put_aside = visit(store, "Ann", 3).begin(&daily).unwrap();
        let solo = visit(store, "Ann", 6);
        guess(&solo, &mut put_aside, LOSING);
        let statistics = solo.scores(&solo.statistics()).unwrap().statistics;
        assert_eq!(
            (
                statistics.played,
                statistics.daily_streak,
                statistics.longest_daily_streak
            ),
            (5, 2, 3)
        );
        assert!(visit(store, "", 5).begin(&daily).unwrap().practice);
        assert!(!visit(store, "Bo", 5).begin(&daily).unwrap().practice);
    });
}

#[test]
fn a_stale_session_catches_up_and_a_finished_one_is_recorded_once() {
    on_each_store(|store| {
        let solo = visit(store, "", 0);
        let mut game = solo
            .begin(&keep_list(&solo, Mode::Classic, "cat\n"))
            .unwrap();
        let mut stale = solo.game(&game.id).unwrap();
        guess(&solo, &mut game, "zcat");
        assert_eq!(
            solo.play(&mut stale, &Command::Letter("q".into())),
            Err(Refusal::PlayedElsewhere)
        );
        assert_eq!(stale.moves(), game.moves());
        visit(store, "Ada", 1).sign(&mut stale);
        let [(_, record)] = &store.top_ten(Board::Classic).unwrap()[..] else {
            panic!("not one record")
        };
        assert_eq!(
            (record.name.as_str(), record.date),
            ("Ada", solo.now.today())
        );
    });
}

#[test]
fn a_top_ten_has_the_best_and_of_equals_the_newest() {
    on_each_store(|store| {
        for number in 0..12 {
            let solo = visit(store, &number.to_string(), 0);
            let mut game = solo
                .begin(&keep_list(&solo, Mode::Classic, "cat\n"))
                .unwrap();
            guess(&solo, &mut game, if number == 11 { "zcat" } else { "cat" });
        }
        let names = store
            .top_ten(Board::Classic)
            .unwrap()
            .into_iter()
            .map(|(_, record)| record.name);
        assert!(names.eq((1..=10).rev().map(|number: u8| number.to_string())));
    });
}

#[test]
fn untouched_games_push_out_none_that_is_under_way() {
    on_each_store(|store| {
        let solo = visit(store, "", 0);
        let settings = keep_list(&solo, Mode::Classic, "cat\ndog\n");
        let mut first = solo.begin(&settings).unwrap();
        guess(&solo, &mut first, "z");
        let words: Vec<_> = (0..29)
            .map(|_| solo.begin(&settings).unwrap().word().to_owned())
            .collect();
        assert_eq!(
            words.iter().filter(|word| *word == first.word()).count(),
            14
        );
        assert_eq!(
            (
                solo.interrupted().unwrap().unwrap().id,
                store.games("browser").unwrap().len()
            ),
            (first.id, 6)
        );
    });
}

#[test]
fn a_list_from_a_link_replaces_none_of_the_same_name() {
    on_each_store(|store| {
        let solo = visit(store, "", 0);
        let own = keep_list(&solo, Mode::Classic, "cat\n");
        let other = WordList::parse("words.csv", "dog\n".into(), &Default::default()).unwrap();
        let link = Link::to_list(&other, &own, 0).at("").unwrap();
        for _ in 0..2 {
            assert_eq!(
                solo.follow(link.rsplit('/').next().unwrap())
                    .unwrap()
                    .word(),
                "dog"
            );
        }
        assert_eq!(
            (
                solo.begin(&own).unwrap().word(),
                solo.shelf.lists().unwrap().len()
            ),
            ("cat", 2)
        );
    });
}

#[test]
fn a_par_that_is_not_proved_is_a_promise_all_the_same() {
    let mut dice = Dice::from_phrase("hard");
    let letters: Vec<_> = ('a'..='z').chain('а'..='я').collect();
    let mut word = || {
        (0..4)
            .map(|_| letters[dice.below(letters.len())])
            .collect::<String>()
            + "\n"
    };
    let text: String = (0..5000).map(|_| word()).collect();
    let store = Memory::default();
    let solo = visit(&store, "Ada", 0);
    let host = Some(game::deal::EvilHost::Greedy);
    let mut game = solo
        .begin(&Settings {
            blank: true,
            host,
            ..keep_list(&solo, Mode::Evil, &text)
        })
        .unwrap();
    let par = game.view().par.unwrap();
    assert_eq!(game::wording::par(par), format!("at most {}", par.misses));
    game.play_perfectly();
    let record = game.record(solo.now.today()).unwrap();
    assert!(record.won && record.misses <= par.misses && record.par_proved == Some(false));
    assert!(
        game.review()
            .unwrap()
            .steps
            .iter()
            .all(|step| step.gave_away == 0)
    );
}
