//! Keeping and counting games.

use dice::Dice;
use game::review::Mark;
use game::session::{Command, ExpectedState, Refusal};
use game::settings::{EvilHost, Mode, Settings};
use lists::WordList;

use crate::device::Device;

#[test]
fn a_stale_page_catches_up_and_a_finished_game_is_counted_once() {
    let device = Device::new("stale");
    let game = device.begin(Mode::Classic, &device.keep("pets", "en", "cat"));
    let stale = ExpectedState::of(&game.session);
    let won = device.guess(&game, "zcat");

    let (shown, refusal) = device.run(|solo| solo.play(&stale, &Command::Letter("q".into())));
    assert_eq!(refusal, Some(Refusal::PlayedElsewhere));
    assert_eq!(shown.session.moves(), won.session.moves());

    device.day.set(1);
    device.rename("Ada");
    let mut again = device.run(|solo| solo.game(&game.session.id));
    device.run(|solo| solo.save(&mut again));
    assert_eq!(again.record, won.record);
    assert_eq!(device.top_names(), ["Ada"]);
}

#[test]
fn a_top_ten_has_the_best_and_of_equals_the_newest() {
    let device = Device::new("top");
    let list = device.keep("pets", "en", "cat");
    for number in 0..12 {
        device.choose(&number.to_string());
        let letters = if number == 11 { "zcat" } else { "cat" };
        device.guess(&device.begin(Mode::Classic, &list), letters);
    }
    assert_eq!(device.top_names().join(" "), "10 9 8 7 6 5 4 3 2 1");
}

#[test]
fn untouched_games_push_out_none_that_is_under_way() {
    let device = Device::new("untouched");
    let list = device.keep("pets", "en", "cat|dog");
    let first = device
        .guess(&device.begin(Mode::Classic, &list), "z")
        .session;
    let others = (0..29).map(|_| device.begin(Mode::Classic, &list).session);
    assert_eq!(
        others.filter(|game| game.word() == first.word()).count(),
        14
    );

    let kept = device.run(|solo| solo.saved_games());
    assert_eq!(kept.len(), 6);
    assert_eq!(kept[5].id, first.id);
}

#[test]
fn a_game_that_is_put_away_twice_leaves_anothers_deal() {
    let device = Device::new("twice");
    let list = device.keep("pets", "en", "cat");
    device.begin(Mode::Classic, &list);
    device.begin(Mode::Classic, &list);
    let listed = device.run(|solo| solo.saved_games());
    for _ in 0..2 {
        device.run(|solo| solo.put_away(&listed[0]));
    }
    assert!(
        device
            .texts()
            .contains_key(&format!("deal/{}", listed[1].deal))
    );
}

#[test]
fn a_par_that_is_not_proved_is_a_promise_all_the_same() {
    let mut dice = Dice::from_phrase("hard");
    let letters: Vec<char> = ('a'..='z').chain('а'..='я').collect();
    let mut text = String::new();
    for _ in 0..5000 {
        text.extend((0..4).map(|_| letters[dice.below(letters.len())]));
        text.push('\n');
    }
    let words = WordList::parse("words.csv", text.into(), &Default::default()).unwrap();
    let device = Device::new("par");
    let list = device.run(|solo| solo.add_list(&words.pack(), None));
    let settings = Settings {
        blank: true,
        host: Some(EvilHost::Greedy),
        ..Settings::new(Mode::Evil, list)
    };
    let mut game = device.run(|solo| solo.begin(&settings));
    let par = game.session.view().par.unwrap();
    assert_eq!(par.text(), format!("at most {}", par.misses));

    game.session.play_perfectly();
    device.run(|solo| solo.save(&mut game));
    let record = game.record.unwrap();
    assert!(record.won && record.misses <= par.misses);
    assert_eq!(record.par_proved, Some(false));
    let marks = game.session.review().unwrap().marks;
    assert!(!marks.contains(&Mark::Blunder));
}
