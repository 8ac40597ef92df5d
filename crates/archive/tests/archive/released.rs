//! What earlier releases stored in a browser.

use std::fs;

use archive::LocalStorage;
use dice::Dice;
use game::Solo;
use game::scores::{Board, Ranking};
use game::settings::ListId;
use game::storage::Texts;
use jiff::civil::{Date, date};
use school::learning::{Deck, Progress};
use serde_json::{Value, json};

use crate::device::{Device, code, packed};
use crate::learner::plan_for;

/// Release 0cf24c2 made it. Somebody played without a name, and then Ann and Bø did. The
/// `seen.json` beside it holds what that release showed each of them.
const SHARED_DEVICE: &str = "shared-device/export.json";
/// The shared device in format 2, with a teacher's list, a plan for it, and one code handed in.
const FORMAT_2: &str = "browser-2.json";
const FIXTURES: [&str; 3] = ["browser-1.json", SHARED_DEVICE, FORMAT_2];
const DAY_SEEN: Date = date(2026, 12, 4);

fn fixture(name: &str) -> String {
    let stores = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/stores");
    fs::read_to_string(format!("{stores}/{name}")).unwrap()
}

fn old_texts(name: &str) -> Texts {
    let mut file: Value = serde_json::from_str(&fixture(name)).unwrap();
    serde_json::from_value(file["texts"].take()).unwrap()
}

fn empty(seed: &str) -> Device {
    let device = Device::new(seed);
    device.set_date(DAY_SEEN);
    device
}

fn upgraded(old: &Texts) -> Device {
    let now = empty("clock").client().now;
    let texts = archive::upgrade(old, now, &mut Dice::from_phrase("upgrade")).unwrap();
    let device = Device::with_texts("upgraded", texts);
    device.set_date(DAY_SEEN);
    device
}

fn list_called(device: &Device, name: &str) -> ListId {
    let mut labels = device.run(|solo| solo.lists()).into_iter();
    labels.find(|label| label.name == name).unwrap().id
}

/// What a player is shown, in the form of `seen.json`.
fn seen(solo: &Solo, list: &ListId) -> game::Result<Value> {
    let mut boards = json!({});
    for board in Board::all() {
        let mut lines = Vec::new();
        for ranking in Ranking::top_ten(solo.tx, board)? {
            let mut line = json!(ranking.score);
            line["name"] = game::players::Player::load(solo.tx, &ranking.player)?
                .label()
                .into();
            lines.push(line);
        }
        boards[board.id()] = lines.into();
    }
    let progress = Progress::new(solo, &Deck::load(solo, &plan_for(list.clone()))?)?;
    let days: Vec<Date> = solo.month("en", DAY_SEEN)?.into_keys().collect();
    Ok(json!({
        "name": solo.player.name.as_ref().map_or("", |name| name.as_str()),
        "scores": {"boards": boards, "statistics": solo.statistics()?},
        "known": progress.known,
        "due": progress.due,
        "days": days,
    }))
}

fn assert_shows_what_it_did(device: &Device) {
    // A top ten now shows a player's one name, and not the spelling that each game was played under.
    let then = fixture("shared-device/seen.json").replace("ANN", "Ann");
    let mut then = serde_json::from_str::<Value>(&then).unwrap()["browser"].take();
    // Whoever had no name used to be shown everybody's daily games.
    then[0]["days"] = json!(["2026-12-01"]);
    for player in then.as_array_mut().unwrap() {
        player["scores"]["statistics"]["named"] = json!({"words": 0, "of": 0, "best": 0});
    }

    let list = list_called(device, "words.csv");
    let mut now = device.run(|solo| {
        let players = solo.players()?.into_iter();
        players
            .map(|player| seen(&solo.as_player(player), &list))
            .collect::<game::Result<Vec<_>>>()
    });
    now.sort_by_key(|player| player["name"].to_string());
    assert_eq!(json!(now), then);

    device.choose("ann");
    let daily = device.begin_daily().session;
    assert_eq!(daily.moves().len(), 1);
    assert!(!daily.practice);
}

/// Every page of every player, by their names and without the players' ids.
fn all_pages(device: &Device) -> Value {
    let mut pages = json!({});
    for player in device.run(|solo| solo.players()) {
        device.run(|solo| solo.switch_player(&player.id));
        let mut requests = vec![
            json!({"ask": "home", "language": "en"}),
            json!({"ask": "scores"}),
            json!({"ask": "calendar", "language": "en"}),
            json!({"ask": "waiting"}),
            json!({"ask": "mark-book", "class": ""}),
        ];
        for label in device.run(|solo| solo.lists()) {
            requests.push(json!({"ask": "study", "list": label.id}));
        }
        let games = device.run(|solo| Ok([solo.saved_games()?, solo.archived_games()?].concat()));
        for game in games {
            requests.push(json!({"ask": "show", "game": game.id}));
        }
        for sitting in device.run(|solo| school::learning::open_sittings(solo)) {
            requests
                .push(json!({"ask": "sitting", "list": sitting.plan.list, "sitting": sitting.id}));
        }
        pages[player.label()] = requests
            .into_iter()
            .map(|request| device.ask(request))
            .collect();
    }
    pages
}

#[test]
fn a_browser_shows_each_player_what_it_did_without_loading_its_history() {
    for name in [SHARED_DEVICE, FORMAT_2] {
        let mut texts = upgraded(&old_texts(name)).texts();
        texts.retain(|key, _| !key.starts_with("record/"));
        let device = Device::with_texts("without history", texts);
        device.set_date(DAY_SEEN);
        assert_shows_what_it_did(&device);
    }
}

#[test]
fn an_export_of_format_1_arrives_whole_and_travels_on() {
    let message = "Added: 8 games, 4 learning rounds, 1 list. You are playing as Ann.";
    let here = empty("here");
    assert_eq!(here.import(&fixture(SHARED_DEVICE)), message);
    // This browser has a player already, who becomes Ann.
    let there = empty("there");
    there.ask(json!({"ask": "prefer", "preferences": {"words": "en"}}));
    assert_eq!(there.import(&here.export()), message);
    assert_shows_what_it_did(&here);
    assert_shows_what_it_did(&there);
}

#[test]
fn progress_of_format_2_opens_whole_from_storage_and_from_a_file() {
    let imported = empty("imported");
    let settings = imported
        .run(|solo| archive::import(solo, &fixture(FORMAT_2)))
        .settings;
    assert_eq!(settings["picture"], "neutral");
    for device in [upgraded(&old_texts(FORMAT_2)), imported] {
        assert_shows_what_it_did(&device);
        let list = list_called(&device, "Unit 3.2");
        let book = device.ask(json!({"ask": "mark-book", "class": ""}));
        assert_eq!(book["rows"][0], "Ana García");
        assert_eq!(book["homework"][0]["marks"][0]["right"], 1);
        assert_eq!(book["homework"][0]["marks"][0]["out_of"], 3);
        assert_eq!(
            device.ask(json!({"ask": "study", "list": list}))["plan"]["turned"],
            true
        );
        assert!(
            device
                .run(|solo| school::links::Origin::load(solo, &list))
                .is_some()
        );
    }
}

#[test]
fn todays_export_of_a_converted_store_shows_the_same_elsewhere() {
    for name in FIXTURES {
        let converted = upgraded(&old_texts(name));
        let elsewhere = empty("elsewhere");
        elsewhere.import(&converted.export());
        for day in [DAY_SEEN, date(2026, 12, 25)] {
            converted.set_date(day);
            elsewhere.set_date(day);
            assert_eq!(all_pages(&elsewhere), all_pages(&converted), "{name}");
        }
    }
}

#[test]
fn an_old_export_adds_nothing_a_second_time_nor_to_the_browser_that_made_it() {
    for name in FIXTURES {
        let imported = empty("imported");
        imported.import(&fixture(name));
        for device in [imported, upgraded(&old_texts(name))] {
            let players = device.player_names();
            let message = device.import(&fixture(name));
            assert!(
                message.starts_with("Everything in that file"),
                "{name}: {message}"
            );
            assert_eq!(device.player_names(), players);
        }
    }
}

#[test]
fn a_damaged_old_export_changes_nothing() {
    let device = empty("damaged");
    let sound = fixture(SHARED_DEVICE);
    for file in [
        &sound[..900],
        &sound.replace("\"deal/", "\"lost/"),
        &sound.replace("\\\"entries\\\"", "\\\"lost\\\""),
    ] {
        assert_eq!(
            code(device.try_run(|solo| archive::import(solo, file))),
            "not-progress"
        );
    }
    assert!(device.texts().is_empty());
}

#[test]
fn a_sitting_that_changed_hands_goes_on_for_its_last_player_alone() {
    let device = upgraded(&old_texts(SHARED_DEVICE));
    let pages = all_pages(&device);
    assert_eq!(pages["Player"][3]["unfinished"], json!([]));

    device.choose("Ann");
    let open = &pages["Ann"][3]["unfinished"][0];
    let round =
        device.ask(json!({"ask": "sitting", "list": open["list"], "sitting": open["sitting"]}));
    assert_eq!(round["count"], "3 of 6 done");
    assert_eq!(
        device.next_word(&device.answer(&round, "Hund"))["count"],
        "4 of 6 done"
    );
}

#[test]
fn what_was_kept_by_awkward_names_is_not_lost() {
    let mut old = Texts::new();
    let mut item = |key: &str, text: String| old.insert(format!("item/browser/{key}"), text);
    // An import used to go past the limit on lists.
    for number in 0..101 {
        let name = format!("List {number}");
        item(
            &format!("own/{name}"),
            json!(packed(&name, "en", "cat=pet")).to_string(),
        );
    }
    item("player/ac/dc", "AC/DC".to_owned());
    item("met/ac/dc/en/puzzles", json!(["cat"]).to_string());
    let plan = json!({"mode": "learn", "list": "own/Its former name", "turned": true});
    item("note/own/List 7\tac/dc\tplan", plan.to_string());

    let device = upgraded(&old);
    assert_eq!(device.list_names().len(), 101);
    let study = device.ask(json!({"ask": "study", "list": list_called(&device, "List 7")}));
    assert_eq!(study["plan"]["turned"], true);
    let met = device.run(|solo| solo.tx.text(&solo.player.id.key("met/en/puzzles")));
    assert_eq!(met.unwrap(), r#"["cat"]"#);
}

#[test]
fn tries_and_options_move_out_of_local_storage_once() {
    let device = upgraded(&old_texts(FORMAT_2));
    let list = list_called(&device, "Unit 3.2");
    let result = json!({
        "list": "Unit 3.2", "ended": 1, "isTest": true, "isTurned": false, "known": 0, "total": 1,
        "answers": [{"key": 7, "isRight": false, "typed": ["el papa"]}],
    });
    let stored: LocalStorage = serde_json::from_value(json!({
        "name": "Bø",
        "tries Ann own/Unit 3.2": json!([{"id": "first", "isSent": false, "result": result}]).to_string(),
        "settings classic own/Unit 3.2": r#"{"category":"A"}"#,
    }))
    .unwrap();
    device.run(|solo| archive::adopt_local_storage(solo, &stored));
    let once = device.texts();
    device.run(|solo| archive::adopt_local_storage(solo, &stored));
    assert_eq!(device.texts(), once);

    let players = device.ask(json!({"ask": "players"}));
    assert_eq!(players["name"], "Bø");
    assert!(players["preferences"][format!("settings classic {list}")].is_string());
    assert!(device.tries(&list).is_empty());
    device.choose("Ann");
    assert_eq!(device.tries(&list)[0].answers[0].typed, ["el papa"]);
}

#[test]
fn a_name_from_local_storage_is_checked_as_a_typed_one_is() {
    let device = empty("name");
    let stored = LocalStorage::from([("name".to_owned(), "x".repeat(41))]);
    device.run(|solo| archive::adopt_local_storage(solo, &stored));
    assert!(device.player_names().is_empty());
}
