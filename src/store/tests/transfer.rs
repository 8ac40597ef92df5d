//! Progress that moves: from an earlier release, and from one browser to another.

use std::collections::BTreeMap;
use std::fs;

use game::store::Visitor;
use serde_json::{Value, json};

use super::*;

/// Release 0cf24c2 made these. Somebody played without a name, and then Ann and Bø did.
/// `seen.json` holds what it showed each of them.
const SHARED_DEVICE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/stores/shared-device"
);
/// 4 December 2026.
const DAY_SEEN: i64 = -87;

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{SHARED_DEVICE}/{name}")).unwrap()
}

fn seen_then(kind: &str) -> Value {
    serde_json::from_str::<Value>(&fixture("seen.json")).unwrap()[kind].take()
}

fn seen_now(store: &dyn Store, name: &str) -> Value {
    let solo = visit(store, name, DAY_SEEN);
    let words = Settings {
        list: "own/words.csv".into(),
        ..Settings::new(Mode::Learn)
    };
    let progress = solo.progress(&words).unwrap();
    let days: Vec<_> = solo
        .month("en", solo.now.today())
        .tries
        .into_keys()
        .collect();
    let scores = solo.scores(&solo.statistics()).unwrap();
    json!({"name": name, "scores": scores, "known": progress.known, "due": progress.due, "days": days})
}

fn assert_whole(store: &dyn Store, then: &Value) {
    assert_eq!(
        &json!(["", "Ann", "Bø"].map(|name| seen_now(store, name))),
        then
    );
    let daily = visit(store, "ann", DAY_SEEN)
        .begin(&Settings::new(Mode::Daily))
        .unwrap();
    assert_eq!((daily.moves().len(), daily.practice), (1, false));
}

fn export(store: &Memory, name: &str) -> String {
    let (name, preferences) = (name.to_owned(), BTreeMap::new());
    store.export(Visitor { name, preferences }).unwrap()
}

fn import(store: &Memory, file: &str, playing: &str) -> String {
    match store.import(file, Name::or_none(playing).unwrap()) {
        Ok(imported) => imported.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_store_of_format_2_shows_each_player_what_it_did() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(
        format!("{SHARED_DEVICE}/hangman.db"),
        folder.path().join("hangman.db"),
    )
    .unwrap();
    assert_whole(
        &Database::open_in(folder.path()).unwrap(),
        &seen_then("store"),
    );
}

#[test]
fn a_browser_of_format_1_shows_each_player_what_it_did_without_loading_its_records() {
    let mut file: Value = serde_json::from_str(&fixture("export.json")).unwrap();
    let mut texts: BTreeMap<String, String> = serde_json::from_value(file["texts"].take()).unwrap();
    let old = Memory::new(texts.clone());
    assert!(old.needs_upgrade());
    old.upgrade().unwrap();
    texts.extend(
        old.take_changes()
            .into_iter()
            .map(|(key, text)| (key, text.unwrap())),
    );
    texts.retain(|key, _| !key.starts_with("record/"));
    let store = Memory::new(texts);
    assert!(!store.needs_upgrade());
    assert_whole(&store, &seen_then("browser"));
}

#[test]
fn an_export_of_format_1_arrives_whole_and_travels_on() {
    let [here, there] = [(); 2].map(|()| Memory::default());
    let message = "Added: 8 games, 4 learning rounds, 1 list. You are playing as Ann.";
    assert_eq!(import(&here, &fixture("export.json"), ""), message);
    assert_eq!(import(&there, &export(&here, "Ann"), ""), message);
    for store in [here, there] {
        assert_whole(&store, &seen_then("browser"));
    }
}

/// It is the shared device, with a teacher's list, a plan for it, and one code handed in.
#[test]
fn progress_of_format_2_opens_whole_from_storage_and_from_a_file() {
    let file = fixture("../browser-2.json");
    let texts = serde_json::from_str::<Value>(&file).unwrap()["texts"].take();
    let (stored, imported) = (
        Memory::new(serde_json::from_value(texts).unwrap()),
        Memory::default(),
    );
    if stored.needs_upgrade() {
        stored.upgrade().unwrap();
    }
    import(&imported, &file, "");
    for store in [stored, imported] {
        assert_whole(&store, &seen_then("browser"));
        let (solo, list) = (visit(&store, "Ann", DAY_SEEN), "own/Unit 3.2".into());
        let results = json!(solo.hand_ins(&list, Default::default()).unwrap());
        assert_eq!(results["codes"].as_array().unwrap().len(), 1);
        assert!(solo.is_homework(&list).unwrap() && solo.plan(&list).turned);
    }
}

#[test]
fn two_people_with_a_list_of_one_name_keep_all_that_is_theirs() {
    let [ann, bo] = [("Ann", "cat\n"), ("Bo", "dog\n")].map(|(name, words)| {
        let store = Memory::default();
        let solo = visit(&store, "", 0);
        let mut daily = solo.begin(&Settings::new(Mode::Daily)).unwrap();
        guess(&solo, &mut daily, if name == "Ann" { "z" } else { "j" });
        guess(&solo, &mut daily, LOSING);
        solo.notes_on(&win_classic(&solo, words).list)
            .put("by", &name)
            .unwrap();
        solo.rename(name.parse().unwrap()).unwrap();
        store
    });
    let file = export(&ann, "Ann");
    assert_eq!(
        import(&bo, &file, "Bo"),
        "Added: 2 games, 1 list. A list had the same name as one of yours, and is now called \
         “words.csv (2)”. You are playing as Ann."
    );
    assert!(import(&bo, &file, "Ann").starts_with("Everything in that file was here already."));
    for (name, list) in [("Ann", "own/words.csv (2)"), ("Bo", "own/words.csv")] {
        let solo = visit(&bo, name, 0);
        assert_eq!((solo.statistics().played, solo.day("en").streak), (2, 1));
        assert_eq!(
            solo.notes_on(&list.into()).get("by").unwrap(),
            Some(name.to_owned())
        );
        let daily = solo
            .game(&solo.tried("en", solo.now.today()).unwrap().game)
            .unwrap();
        assert_eq!(daily.player.name.as_str(), name);
    }
}

#[test]
fn a_backup_from_before_a_renaming_is_still_the_same_player() {
    let store = Memory::default();
    win_classic(&visit(&store, "Jhon", 0), "cat\n");
    let backup = export(&store, "Jhon");
    visit(&store, "Jhon", 0)
        .rename("John".parse().unwrap())
        .unwrap();
    assert_eq!(
        import(&store, &backup, "John"),
        "Everything in that file was here already. You are playing as John."
    );
    assert_eq!(visit(&store, "John", 0).players().unwrap().len(), 1);
}

#[test]
fn a_damaged_or_newer_export_is_called_that_and_changes_nothing() {
    let (store, sound) = (Memory::default(), fixture("export.json"));
    for (file, cause) in [
        (&sound[..900], "damaged"),
        (&sound.replace("\"deal/", "\"lost/"), "damaged"),
        (&sound.replace("\\\"entries\\\"", "\\\"lost\\\""), "damaged"),
        (
            r#"{"hangman_progress": 3, "anything": []}"#,
            "newer release",
        ),
    ] {
        assert!(import(&store, file, "Ann").contains(cause), "{cause}");
        assert!(store.take_changes().is_empty());
    }
}
