//! Exports of today's format.

use game::settings::Mode;
use serde_json::json;

use crate::device::{Device, LOSING, code};
use crate::learner::{as_test, many};

#[test]
fn two_people_with_a_list_of_one_name_keep_all_that_is_theirs() {
    let [ann, bo] = [("Ann", "cat"), ("Bo", "dog")].map(|(name, word)| {
        let device = Device::new(name);
        device.guess(&device.begin_daily(), LOSING);
        device.win_classic(&device.keep("words.csv", "en", word));
        device.rename(name);
        device
    });
    let file = ann.export();
    assert_eq!(
        bo.import(&file),
        "Added: 2 games, 1 list. A list had the same name as one of yours, and is now called \
         “words.csv (2)”. You are playing as Ann."
    );
    let once = bo.texts();
    assert!(
        bo.import(&file)
            .starts_with("Everything in that file was here already.")
    );
    assert_eq!(bo.texts(), once);
    for name in ["Ann", "Bo"] {
        bo.choose(name);
        assert_eq!(bo.statistics().played, 2);
        assert_eq!(bo.statistics().daily_streak, 1);
        assert!(bo.run(|solo| solo.open_daily("en", None)).session.is_over());
    }
}

#[test]
fn a_backup_undoes_nothing_that_came_after_it() {
    let device = Device::new("backup");
    device.choose("Jhon");
    let plan = device.plan("draft", "en", &many(1));
    device.know_all(&plan);
    device.win_classic(&plan.list);
    let backup = device.export();

    device.rename("John");
    device.edit(&plan.list, "Unit 1", "en", &many(2));
    device.sit(&as_test(&plan), |round| device.answer(round, "no"));
    let before = device.texts();
    assert_eq!(
        device.import(&backup),
        "Everything in that file was here already. You are playing as John."
    );
    assert_eq!(device.texts(), before);
}

#[test]
fn a_list_a_game_and_a_sitting_that_went_on_elsewhere_are_brought_up_to_date() {
    let phone = Device::new("phone");
    let laptop = Device::new("laptop");
    let plan = phone.plan("draft", "en", &many(3));
    let game = phone.begin(Mode::Classic, &plan.list);
    let round = phone.learn(&plan);
    laptop.import(&phone.export());

    laptop.guess(&game, "xyzq");
    phone.guess(&game, game.session.word());
    phone.know(&round);
    phone.edit(&plan.list, "Unit 1", "en", &many(4));
    laptop.import(&phone.export());
    assert_eq!(laptop.list_names(), ["Unit 1"]);
    assert_eq!(laptop.progress(&plan).words, 4);
    assert_eq!(laptop.learn(&plan)["count"], "1 of 3 done");
    laptop.guess(&game, game.session.word());
    assert_eq!(laptop.statistics().played, 1);
}

#[test]
fn an_exporter_is_not_taken_for_a_player_who_is_in_the_file_too() {
    let phone = Device::new("phone");
    let laptop = Device::new("laptop");
    phone.lose_daily();
    laptop.import(&phone.export());
    phone.ask(json!({"ask": "add-player", "name": "Ann"}));
    laptop.import(&phone.export());
    assert_eq!(laptop.player_names(), ["Player 1", "Ann"]);
    assert_eq!(laptop.statistics().played, 0);
}

#[test]
fn an_export_has_the_try_of_a_pupil_who_took_a_name_afterwards() {
    let teacher = Device::new("teacher");
    let plan = as_test(&teacher.plan("Unit 1", "en", &many(2)));
    let pupil = Device::new("pupil");
    pupil.finish(&pupil.follow(&teacher.link_to(&plan)), |round| {
        pupil.know(round)
    });
    pupil.rename("Ann");
    let elsewhere = Device::new("elsewhere");
    elsewhere.import(&pupil.export());
    assert_eq!(pupil.tries(&plan.list).len(), 1);
    assert_eq!(elsewhere.tries(&plan.list), pupil.tries(&plan.list));
}

#[test]
fn an_export_opens_the_mark_book_again_with_its_class_and_its_matches() {
    let teacher = Device::new("teacher");
    let plan = as_test(&teacher.plan("Unit 1", "en", &many(2)));
    let class = teacher
        .ask(json!({"ask": "save-class", "class": "", "name": "7b", "register": "Ann\nBen"}));
    let link = teacher.link(&teacher.set(&plan, json!({"class": class})));
    let pupil = Device::new("pupil");
    pupil.choose("Ann");
    let end = pupil.finish(&pupil.follow(&link), |round| pupil.know(round));
    teacher.ask(
        json!({"ask": "read-codes", "sources": [{"text": end["summary"]["hand_in"].to_string()}]}),
    );

    let after_holiday = Device::new("after holiday");
    after_holiday.import(&teacher.export());
    let old_file = teacher.export();
    teacher.ask(
        json!({"ask": "save-class", "class": class, "name": "7b", "register": "Ann\nBen\nCy"}),
    );
    after_holiday.import(&teacher.export());
    after_holiday.import(&old_file);
    let [before, after] = [teacher, after_holiday]
        .map(|device| device.ask(json!({"ask": "mark-book", "class": class})));
    assert_eq!(after["homework"][0]["missing"], json!(["Ben", "Cy"]));
    assert_eq!(after, before);
}

#[test]
fn an_export_that_is_damaged_anywhere_changes_nothing() {
    let source = Device::new("source");
    let plan = source.plan("Unit 1", "en", &many(2));
    source.know_all(&plan);
    source.lose_daily();
    let sound = source.export();
    let player = source.run(|solo| Ok(solo.player.id.0.clone()));

    let device = Device::new("device");
    device.choose("Ann");
    let before = device.texts();
    let import = |file: &str| code(device.try_run(|solo| archive::import(solo, file)));
    assert_eq!(
        import(r#"{"hangman_progress": 4, "anything": []}"#),
        "newer-progress"
    );
    assert_eq!(import(&sound[..900]), "not-progress");
    for id in [&player, &plan.list.0] {
        assert_eq!(import(&sound.replace(id, "one/other")), "not-progress");
    }
    for field in [
        "entries",
        "stability",
        "queue",
        "streaks",
        "over_par",
        "answer",
        "ids",
    ] {
        let damaged = sound.replace(&format!("\\\"{field}\\\""), "\\\"lost\\\"");
        assert_eq!(import(&damaged), "not-progress", "{field}");
    }
    assert_eq!(device.texts(), before);
}
