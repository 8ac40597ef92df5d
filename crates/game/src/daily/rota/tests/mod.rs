//! The rota over the years.

mod simulation;

use std::collections::HashMap;

use dice::digest;
use jiff::ToSpan;
use jiff::civil::date;
use lists::built_in;

use super::*;

/// Each day's opening from 2026 on, without finding the rotas anew for each.
fn calendar(list: &WordList) -> impl Iterator<Item = (Date, Position)> {
    let rotas = LENGTHS.map(|length| rota(list, length).unwrap());
    date(2026, 1, 1).series(1.day()).map(move |day| {
        let (length, turn) = place(day, list);
        (day, rotas[length][turn].clone())
    })
}

fn words(position: &Position) -> String {
    position.words().collect::<Vec<_>>().join(" ")
}

#[test]
fn no_game_comes_again_within_three_years_in_english_or_one_in_other_languages() {
    for code in built_in::LANGUAGES {
        let years = if code == "en" { 3 } else { 1 };
        let mut last_seen = HashMap::new();
        let mut last_length = 0;
        for (day, opening) in calendar(&built_in::daily_words(code).unwrap().unwrap()).take(2_500) {
            for name in [opening.to_string(), words(&opening)] {
                let then: Option<Date> = last_seen.insert(name, day);
                let is_fresh = then.is_none_or(|then| then + years.years() < day);
                assert!(is_fresh, "{code}: {then:?} and {day}");
            }
            let length = opening.lexicon().shape().letters();
            assert_ne!(length, std::mem::replace(&mut last_length, length));
        }
    }
}

#[test]
fn a_day_is_dealt_its_opening_in_the_calendar() {
    for code in built_in::LANGUAGES {
        let list = built_in::daily_words(code).unwrap().unwrap();
        for (day, opening) in calendar(&list).step_by(251).take(5) {
            let dealt = deal(day, &list).unwrap();
            assert_eq!(dealt.opening().to_string(), opening.to_string());
            assert_eq!(words(dealt.opening()), words(&opening));
            assert!(dealt.terms.ranked && dealt.terms.par.unwrap().proved);
        }
    }
}

/// If a list was changed on purpose, its dates are dealt anew: put the new digest here.
#[test]
fn the_calendar_is_the_same_on_every_machine() {
    let digests = built_in::LANGUAGES.map(|code| {
        let list = built_in::daily_words(code).unwrap().unwrap();
        let openings = calendar(&list)
            .take(1_100)
            .map(|(_, opening)| opening.to_string());
        digest(&openings.collect::<String>())[..8].to_owned()
    });
    assert_eq!(
        digests,
        ["497aeec1", "c9ae23a6", "00891600", "c65bd12e", "8d004491"]
    );
}
