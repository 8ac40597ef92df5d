//! Calling the host's words, and what a link says of a result.

use std::sync::Arc;

use dice::Dice;
use game::deal::Deal;
use game::games::SoloGame;
use game::session::{Command, ExpectedState, Named, Refusal, Session};
use game::settings::{Difficulty, ListId, Mode, Settings};
use jiff::civil::date;
use serde_json::{Value, json};

use crate::device::{Device, LOSING};

fn rhymes(device: &Device) -> SoloGame {
    let list = device.keep("rhymes", "en", "bill|fill|hill|mill|pill");
    device.begin(Mode::Evil, &list)
}

fn call(device: &Device, game: &SoloGame, word: &str) -> (SoloGame, Option<Refusal>) {
    device.run(|solo| {
        let expected = ExpectedState::of(&solo.game(&game.session.id)?.session);
        solo.play(&expected, &Command::Call(word.to_owned()))
    })
}

fn link_to(device: &Device, game: &SoloGame) -> String {
    let reply = device.ask(json!({"ask": "review", "game": game.session.id}));
    let address = reply["share"]["link"]["link"].as_str().unwrap();
    address.strip_prefix("#/open/").unwrap().to_owned()
}

fn follow(device: &Device, link: &str) -> SoloGame {
    device.run(|solo| solo.follow(link))
}

fn comparison(device: &Device, game: &SoloGame) -> Value {
    device.ask(json!({"ask": "show", "game": game.session.id}))["aftermath"]["rival"].take()
}

#[test]
fn every_call_gets_a_true_answer_and_costs_nothing() {
    let device = Device::new("answers");
    let game = device.guess(&rhymes(&device), "lb");
    let answer = |word| call(&device, &game, word).1.map(|why| why.to_string());
    assert_eq!(answer("FILL"), None);
    for (word, said) in [
        ("fill", "“fill” is face up already"),
        ("bill", "The host threw “bill” away at guess 2 (b)"),
        (
            "will",
            "“will” fits the tiles, but is not one of the host's words",
        ),
        ("film", "“film” does not fit: letter 4 is l"),
        (
            "lull",
            "“lull” does not fit: every l is on the tiles already",
        ),
        ("ball", "“ball” does not fit: the answer has no b"),
        (
            "ill",
            "The answer has 4 letters, and that has 3. It cost nothing",
        ),
    ] {
        assert_eq!(answer(word).as_deref(), Some(said));
    }
    let after = device.run(|solo| solo.game(&game.session.id)).session;
    assert_eq!(after.moves(), game.session.moves());
    assert_eq!(after.named(), Some(Named { words: 1, of: 5 }));
}

#[test]
fn calling_the_last_card_wins_and_only_calls_count_as_named() {
    let device = Device::new("wins");
    let game = rhymes(&device);
    call(&device, &game, "bill");
    device.guess(&game, "bfhm");
    let (won, _) = call(&device, &game, "pill");
    let record = won.record.unwrap();
    assert_eq!((record.won, record.misses), (true, 4));
    assert_eq!((record.named, record.hand), (Some(2), Some(5)));

    let by_letters = device.guess(&rhymes(&device), "bfhmpil").record.unwrap();
    assert_eq!((by_letters.won, by_letters.named), (true, Some(0)));
    let named = device.statistics().named;
    assert_eq!((named.words, named.of, named.best), (2, 10, 2));
}

#[test]
fn a_game_with_only_a_call_is_in_progress_and_an_honest_one_has_no_hand() {
    let device = Device::new("progress");
    call(&device, &rhymes(&device), "bill");
    assert!(device.run(|solo| solo.saved_games())[0].is_unfinished());

    let classic = device.begin(Mode::Classic, &ListId::default());
    let (_, refusal) = call(&device, &classic, classic.session.word());
    assert_eq!(refusal, Some(Refusal::NoHand));
}

fn new_game(deal: &Arc<Deal>) -> Session {
    Session::new(String::new(), Arc::clone(deal), Vec::new()).unwrap()
}

/// Random games, each played with and without calls, and checked against the words themselves.
#[test]
fn calls_change_no_reply_and_the_ending_shows_each_card_where_it_went() {
    let device = Device::new("random");
    let mut dice = Dice::from_phrase("hand");
    for seed in 0..20 {
        let settings = Settings {
            seed: Some(seed),
            difficulty: Difficulty::Hard,
            ..Settings::new(Mode::Evil, ListId::default())
        };
        // Games on one deal share their replies, so each has its own.
        let [mut plain, mut calling] =
            [(); 2].map(|()| new_game(device.run(|solo| solo.begin(&settings)).session.deal()));
        let mut letters: Vec<char> = ('a'..='z').collect();
        dice.shuffle(&mut letters);
        let mut called = Vec::new();
        for letter in letters {
            let held: Vec<_> = calling
                .game()
                .position()
                .words()
                .map(str::to_owned)
                .collect();
            let word = dice.pick(&held).unwrap();
            if held.len() > 1 && calling.call(word).is_ok() {
                called.push(word.clone());
            }
            for game in [&mut plain, &mut calling] {
                game.guess_letter(&letter.to_string()).ok();
            }
        }
        assert_eq!(plain.moves(), calling.moves());

        let review = calling.review().unwrap();
        let opening = calling.game().opening();
        let hand = review.hand.cards.iter().map(|card| card.word.as_str());
        assert!(hand.eq(opening.words()));
        let swept = review.steps.iter().map(|step| &step.swept);
        let mut cards = 0;
        for (at, pile) in swept.chain([&review.left]).enumerate() {
            for card in &pile.cards {
                let mut turns = calling.game().turns().iter();
                let gone =
                    turns.position(|turn| turn.position().words().all(|word| word != card.word));
                assert_eq!(at, gone.unwrap_or(review.steps.len()));
                assert_eq!(card.is_named, called.contains(&card.word));
                cards += 1;
            }
        }
        assert_eq!(cards, opening.words().len());
    }
}

#[test]
fn a_hand_of_thousands_shows_some_of_each_pile_and_a_retry_keeps_the_calls() {
    let device = Device::new("thousands");
    let settings = Settings {
        blank: true,
        length: Some(7),
        lives: Some(4),
        ..Settings::new(Mode::Evil, ListId::default())
    };
    let game = device.run(|solo| solo.begin(&settings));
    call(&device, &game, "example");
    device.guess(&game, "eaiousrtnl");
    let review = &device.ask(json!({"ask": "review", "game": game.session.id}))["review"];
    assert!(review["steps"][0]["swept"]["more"].is_string());
    assert!(review["left"]["cards"][0]["word"].is_string());

    let again = device.run(|solo| solo.retry(&game.session.id, 1, false));
    assert!(again.session.has_named("example"));
}

#[test]
fn the_move_that_the_verdict_names_is_the_one_that_is_shown() {
    let device = Device::new("verdicts");
    device.set_date(date(2027, 1, 2));
    let game = device.guess(&device.begin_daily(), "zehtnabqxjk");
    let review = &device.ask(json!({"ask": "review", "game": game.session.id}))["review"];
    assert!(review["verdict"].as_str().unwrap().contains("move 11"));
    assert_eq!(review["key_move"]["number"], 11);
}

#[test]
fn a_better_letter_is_named_only_where_a_person_could_have_seen_it() {
    let device = Device::new("fair");
    let (mut explained, mut passed_over) = (0, 0);
    for day in 0..30 {
        device.day.set(day);
        let mut session = device
            .guess(&device.begin_daily(), "eaoitnsrlhdcumpgbfywkvxzjq")
            .session;
        let review = session.review().unwrap();
        let mut before = session.game().opening();
        for (step, reply) in review.steps.iter().zip(session.game().turns()) {
            let with = |letter: &str| before.words().filter(|word| word.contains(letter)).count();
            let [.., gave_away, better] = &step.cells;
            if !better.is_empty() {
                let is_glaring = with(better) >= 2 * with(&step.guess);
                assert!(before.words().len() <= 12 || is_glaring);
                explained += 1;
            } else if !gave_away.is_empty() {
                passed_over += 1;
            }
            before = reply.position();
        }
    }
    assert!(explained > 0 && passed_over > 0);
}

#[test]
fn a_link_from_tomorrow_counts_when_that_day_comes() {
    let east = Device::new("east");
    east.day.set(1);
    let link = link_to(&east, &east.lose_daily());

    let west = Device::new("west");
    west.lose_daily();
    let early = west.guess(&follow(&west, &link), LOSING);
    assert_eq!(early.record.unwrap().unranked, None);
    assert_eq!(west.statistics().daily_streak, 1);
    let home = west.ask(json!({"ask": "home", "language": "en"}));
    assert_eq!(home["today"]["lines"][1], "Next game in 36 h 0 min");
    west.day.set(1);
    assert_eq!(west.statistics().daily_streak, 2);
}

#[test]
fn a_link_tells_of_hints_and_practice_and_ones_own_replaces_no_friend() {
    let friend = Device::new("friend");
    friend.lose_daily();
    let again = friend.begin_daily();
    call(&friend, &again, again.session.word());
    friend.run(|solo| solo.play(&ExpectedState::of(&again.session), &Command::Hint));
    let link = link_to(&friend, &friend.guess(&again, LOSING));

    let device = Device::new("receiver");
    let game = device.guess(&follow(&device, &link), LOSING);
    let hand = game.session.game().opening().words().len();
    let theirs = format!("Lost · Named 1 of {hand} · 1 hint · Practice");
    assert_eq!(comparison(&device, &game)["theirs"], theirs);

    let own = link_to(&device, &game);
    assert!(device.ask(json!({"ask": "read-link", "link": own}))["challenge"].is_null());
    follow(&device, &own);
    assert_eq!(comparison(&device, &game)["theirs"], theirs);
}
