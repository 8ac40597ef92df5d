//! `hangman daily`.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::support::{EVERY_LETTER, Home};

fn opening(args: &str) -> String {
    Home::new().play(args, "/quit").values("Progress: ")[0].to_owned()
}

#[test]
fn the_date_and_the_language_alone_draw_the_opening() {
    let on = |day: Date| opening(&format!("daily --date {day}"));
    let week: Vec<String> = date(2026, 12, 21).series(1.day()).take(7).map(on).collect();
    assert!(
        week.windows(2).all(|days| days[0].len() != days[1].len()),
        "{week:?}"
    );
    assert_eq!(week[4], "g____");
    assert_ne!(week[4], opening("daily --date 2026-12-25 --lang da"));
}

#[test]
fn a_letter_of_the_opening_is_free_and_not_called_a_repeat() {
    let run = Home::new().play("daily --date 2026-12-25", "g /quit");
    run.says("Letter g was shown from the start");
    let lives = run.values("Number of Guesses: ");
    assert_eq!(lives[0], lives[1]);
}

#[test]
fn only_the_first_try_counts_and_quitting_does_not_undo_it() {
    let (home, args) = (Home::new(), "daily --name Ada");
    home.play(args, "q /quit");
    home.play(args, EVERY_LETTER).says("Resuming after: q");
    for again in [args, "daily --name ADA"] {
        home.play(again, EVERY_LETTER).says("practice");
    }
    assert_eq!(
        home.json("scores --json --name ada")["statistics"]["played"],
        1
    );
    let games = home.history();
    assert_eq!(games[0]["moves"][0]["letter"], "q");
    assert!(games[0]["unranked"].is_null());
    assert_eq!(games[1]["unranked"], "practice");
}

#[test]
fn the_lines_to_share_name_no_letter() {
    let run = Home::new().play("daily --date 2026-01-01", EVERY_LETTER);
    let shared: Vec<&str> = run
        .out
        .split("To share:\n")
        .nth(1)
        .unwrap()
        .lines()
        .collect();
    assert_eq!(shared[0], "Hangman Daily #1, 2026-01-01, practice (en)");
    assert!(shared[1].contains("misses, par "));
    assert!(shared.len() == 5 && shared[2].chars().all(|mark| "●○✕".contains(mark)));
    assert!(shared[3].contains("unavoidable"));
    assert!(shared[4].starts_with("Named 0 of "));
}

#[test]
fn only_the_game_of_today_counts() {
    let (home, today) = (Home::new(), jiff::ZonedDateTime::now().date());
    for day in [today - 2.days(), today - 1.day(), date(2099, 1, 1)] {
        home.play(&format!("daily --date {day}"), EVERY_LETTER)
            .says("practice");
    }
    home.play("daily", EVERY_LETTER);
    home.play("daily --name Ann", EVERY_LETTER).says("practice");
    home.play("scores", "")
        .says("1 game,")
        .says("Daily streak: 1 day (longest 1)");
}

#[test]
#[cfg(unix)]
fn the_local_calendar_decides_the_day() {
    // At any moment, at least one of these zones has another date than Greenwich.
    for (zone, hours) in [("EAST-14", 14), ("WEST+12", -12)] {
        let local = || {
            jiff::tz::offset(hours)
                .to_datetime(jiff::Timestamp::now())
                .date()
                .to_string()
        };
        let (home, before) = (Home::new(), local());
        let said = home
            .command("daily")
            .env("TZ", zone)
            .output()
            .unwrap()
            .stdout;
        let said = String::from_utf8(said).unwrap();
        assert!(said.contains(&before) || said.contains(&local()), "{said}");
    }
}

#[test]
fn solve_has_the_hand_and_the_par_that_the_game_showed() {
    let home = Home::new();
    for day in ["--date 2027-01-02", "--date 2026-05-05 --lang el"] {
        let game = home.play(
            &format!("daily {day}"),
            &format!("{EVERY_LETTER} α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω"),
        );
        let solved = home.json(&format!("solve {day} --words hand.txt --json"));
        let hand = std::fs::read_to_string(home.path().join("hand.txt")).unwrap();
        assert_eq!(game.values("Hand: "), [hand.trim_end().replace('\n', ", ")]);
        assert_eq!(game.values("Par: "), [solved[0]["lower"].to_string()]);
    }
    home.run("solve --date 2027-01-02 --words same --proof same", "")
        .fails(2, "is the word list");
}
