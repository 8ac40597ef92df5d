//! A name is only a label.

use game::players::Name;
use game::settings::Mode;
use serde_json::json;

use crate::device::{Device, code, name};

#[test]
fn a_corrected_name_keeps_everything_and_wins_no_second_try() {
    let device = Device::new("john");
    device.choose("Jhon");
    device.lose_daily();
    device.win_classic(&device.keep("pets", "en", "cat"));
    let home = || device.ask(json!({"ask": "home", "language": "en"}));
    let before = home();

    device.rename("John");
    device.choose("john");
    assert_eq!(home(), before);
    assert_eq!(device.statistics().played, 2);
    assert_eq!(device.statistics().daily_streak, 1);
    assert!(device.begin_daily().session.practice);
    assert_eq!(device.top_names(), ["John"]);

    device.choose("Jhon");
    assert_eq!(device.statistics().played, 0);
    assert!(!device.begin_daily().session.practice);
    assert_eq!(
        code(device.try_run(|solo| solo.rename(name("JOHN")))),
        "name-in-use"
    );
}

#[test]
fn somebody_else_starts_with_nothing_and_takes_nothing() {
    for first_name in [None, Some("Ann")] {
        let device = Device::new("else");
        device.lose_daily();
        if let Some(name) = first_name {
            device.choose(name);
        }
        device.win_classic(&device.keep("pets", "en", "cat"));

        device.ask(json!({"ask": "add-player", "name": "Bo"}));
        assert_eq!(device.statistics().played, 0);
        assert!(!device.begin_daily().session.practice);
        device.choose(first_name.unwrap_or("Player 1"));
        assert_eq!(device.statistics().played, 2);
    }
}

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    for blank in ["\u{3164}", "\u{200b} ", "\u{2800}\u{fe0f}"] {
        assert!(blank.parse::<Name>().is_err());
    }
}

#[test]
fn one_players_game_cannot_be_found_by_another() {
    let device = Device::new("apart");
    device.choose("Ann");
    let game = device.guess(&device.begin_daily(), "e").session.id;
    device.choose("Ben");
    for request in [
        json!({"ask": "show", "game": game}),
        json!({"ask": "next", "game": game}),
        json!({"ask": "review", "game": game}),
        json!({"ask": "retry", "game": game, "turn": 1, "perfectly": false}),
        json!({"ask": "play", "expected": {"game": game, "moves": 1}, "command": "hint"}),
    ] {
        assert_eq!(code(device.try_ask(request)), "no-such-game");
    }
    assert!(!device.would_write(&json!({"ask": "dismiss", "game": game})));
}

#[test]
fn a_removed_player_leaves_nothing_and_the_top_ten_moves_up() {
    let device = Device::new("remove");
    device.choose("Ben");
    let list = device.keep("pets", "en", "cat");
    let bens = device.guess(&device.begin(Mode::Classic, &list), "zcat");
    device.choose("Ann");
    device.lose_daily();
    for _ in 0..10 {
        device.win_classic(&list);
    }
    device.ask(json!({"ask": "prefer", "preferences": {"words": "da"}}));
    assert_eq!(device.top_names(), ["Ann"; 10]);

    let ann = device.run(|solo| Ok(solo.player.id.clone()));
    let players = device.ask(json!({"ask": "remove-player", "player": ann}));
    assert_eq!(players["name"], "Ben");
    assert_eq!(device.top_names(), ["Ben"]);
    for (key, text) in device.texts() {
        assert!(!key.contains(&ann.0) && !text.contains(&ann.0), "{key}");
    }
    let deal = format!("deal/{}", bens.session.deal().digest());
    let deals = device.store.scan("deal/").unwrap();
    assert_eq!(deals.len(), 2);
    assert_eq!(deals[&format!("{deal}/uses")], "1");

    let last = json!({"ask": "remove-player", "player": players["id"]});
    assert_eq!(code(device.try_ask(last)), "only-player");
}
