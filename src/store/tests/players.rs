//! A name is only a label.

use game::Fault;
use game::screen::Home;
use serde_json::Value;

use super::*;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn first_page(solo: &Solo) -> Value {
    serde_json::to_value(Home::new(solo, "en").unwrap()).unwrap()
}

#[test]
fn a_corrected_name_keeps_everything_and_wins_no_second_try() {
    on_each_store(|store| {
        let jhon = visit(store, "Jhon", 0);
        lose_daily(&jhon);
        let words = win_classic(&jhon, "cat\n");
        jhon.notes_on(&words.list).put("test", &"Friday").unwrap();
        jhon.rename(name("John")).unwrap();

        let john = visit(store, "john", 0);
        assert_eq!(first_page(&john), first_page(&jhon));
        assert_eq!((john.statistics().played, john.day("en").streak), (2, 1));
        assert!(john.begin(&Settings::new(Mode::Daily)).unwrap().practice);
        assert_eq!(
            john.notes_on(&words.list).get("test").unwrap(),
            Some("Friday".to_owned())
        );
        assert_eq!(store.top_ten(Board::Classic).unwrap()[0].1.name, "John");

        let namesake = visit(store, "Jhon", 0);
        assert_eq!(namesake.statistics().played, 0);
        assert!(
            !namesake
                .begin(&Settings::new(Mode::Daily))
                .unwrap()
                .practice
        );
        assert!(matches!(
            namesake.rename(name("JOHN")),
            Err(Error::Fault(Fault::NameInUse { .. }))
        ));
    });
}

#[test]
fn somebody_else_starts_with_nothing_and_takes_nothing() {
    for first_name in ["", "Ann"] {
        on_each_store(|store| {
            lose_daily(&visit(store, "", 0));
            let first = visit(store, first_name, 0);
            win_classic(&first, "cat\n");
            first.switch_to(name("Bo")).unwrap();

            let bo = visit(store, "Bo", 0);
            assert_eq!(bo.statistics().played, 0);
            assert!(!bo.begin(&Settings::new(Mode::Daily)).unwrap().practice);
            let label = if first_name.is_empty() {
                "Player 1"
            } else {
                first_name
            };
            assert_eq!(bo.switch_to(name(label)).unwrap().id, first.player.id);
            assert_eq!(visit(store, label, 0).statistics().played, 2);
        });
    }
}

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    for blank in ["\u{3164}", "\u{200b} ", "\u{2800}\u{fe0f}"] {
        assert!(Name::or_none(blank).unwrap().is_none());
        assert!(blank.parse::<Name>().is_err());
    }
}

#[test]
fn practice_without_a_name_does_not_pass_for_the_days_result() {
    on_each_store(|store| {
        lose_daily(&visit(store, "Bea", 0));
        let nameless = visit(store, "", 0);
        let mut practice = nameless.begin(&Settings::new(Mode::Daily)).unwrap();
        practice.play_perfectly();
        let mut replayed = nameless.game(&practice.id).unwrap();
        for turn in practice.view().turns {
            guess(&nameless, &mut replayed, &turn.guess);
        }
        assert!(store.record(&practice.id).unwrap().unwrap().won);
        let today = nameless.now.today();
        assert!(!nameless.day("en").results[&today].won);
        assert!(!nameless.month("en", today).results[&today].won);
    });
}

#[test]
fn an_old_first_try_leaves_the_recent_games_and_stays_in_the_calendar() {
    on_each_store(|store| {
        let solo = visit(store, "Ann", 0);
        let daily = lose_daily(&solo);
        (0..7).for_each(|_| drop(win_classic(&solo, "cat\n")));
        assert!(
            store
                .games("browser")
                .unwrap()
                .iter()
                .all(|game| game.id != daily.id)
        );
        let tried = solo.tried("en", solo.now.today()).unwrap();
        assert_eq!(solo.game(&tried.game).unwrap().moves(), daily.moves());
    });
}

#[test]
fn notes_belong_to_their_player_and_go_with_their_list() {
    on_each_store(|store| {
        let [ann, bo] = ["Ann", "Bo"].map(|name| visit(store, name, 0));
        let list = win_classic(&ann, "cat\n").list;
        ann.notes().put("own", &1).unwrap();
        ann.notes_on(&list).put("own", &2).unwrap();
        ann.shelf.notes_on(&list).put("shared", &3).unwrap();
        let seen_by = |solo: &Solo| {
            [
                solo.notes(),
                solo.notes_on(&list),
                solo.shelf.notes_on(&list),
            ]
            .map(|notes| notes.all::<u8>("").unwrap().pop().map(|(_, value)| value))
        };
        assert_eq!(seen_by(&ann), [Some(1), Some(2), Some(3)]);
        assert_eq!(seen_by(&bo), [None, None, Some(3)]);
        bo.shelf.remove(&list).unwrap();
        assert_eq!(seen_by(&ann), [Some(1), None, None]);
    });
}
