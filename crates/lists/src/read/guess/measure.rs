//! Scoring how much a reading looks like a word list.

#![expect(clippy::mutable_key_type, reason = "a look is hashed by its address")]

use std::hash::Hash;

use foldhash::HashMap;

use super::evidence::Evidence;
use super::look::Look;
use super::sample::Row;
use super::trial::Tried;
use crate::read::grid::layout::{Arrangement, Cards, LoneCell, Role, Separator};
use crate::read::grid::lines::item;
use crate::text::{is_capitalised, mean, share, word_count};

type Feature = fn(&Evidence) -> f64;

/// The features, each with the points for its full value. They are set by hand.
const WEIGHTS: [(f64, Feature); 12] = [
    (4.0, playable_answers),
    (2.0, meanings),
    (3.0, two_languages),
    (2.0, categories),
    (3.0, top_rows_unlike_the_rest),
    (1.5, agreement_with_the_header),
    (-6.0, repeated_or_mixed_answers),
    (-4.0, unused_words),
    (-3.0, misplaced_rows),
    (-4.4, doubtful_cuts),
    (-1.0, columns_out_of_order),
    (-4.0, unusual_shape),
];

pub fn score(evidence: &Evidence) -> f64 {
    WEIGHTS
        .iter()
        .map(|(weight, feature)| weight * feature(evidence))
        .sum()
}

/// Scores how plausible the answers are, unlike `A2`, `cesser )` or a whole line with its
/// separator.
fn playable_answers(evidence: &Evidence) -> f64 {
    if evidence.body().is_empty() {
        // A header may stand over nothing, but nothing else explains a file without entries.
        let is_header = evidence
            .header()
            .is_some_and(|row| evidence.header_score(row) > 0.8);
        return if is_header && evidence.plan.titles == 0 {
            1.0
        } else {
            -2.0
        };
    }
    mean(&evidence.trial.entries, |entry| match entry.meaning {
        Some(_) => entry.word.as_headword(),
        None => entry.word.as_answer,
    })
}

/// Scores the meanings. One is worth less if others share it, or if it is only a form of its word,
/// a sentence that uses it, or another English word.
fn meanings(evidence: &Evidence) -> f64 {
    let sharing = counts(evidence.pairs().map(|(_, meaning)| meaning));
    let worth = |(word, meaning): (&Look, &Look)| {
        let is_neighbour = evidence.english(word).min(evidence.english(meaning)) > 0.9
            && meaning.text.split(',').all(|item| word_count(item) < 3);
        let is_weak = is_neighbour || meaning.echoes(word);
        word.as_headword() * meaning.as_meaning * if is_weak { 0.4 } else { 1.0 } / sharing[meaning]
    };
    evidence.pairs().map(worth).sum::<f64>() / evidence.places()
}

/// Scores how far the words and the meanings differ in script, or by more than chance in how
/// English or how accented they are.
fn two_languages(evidence: &Evidence) -> f64 {
    let pairs: Vec<_> = evidence
        .pairs()
        .filter(|(word, meaning)| word.as_answer.min(meaning.as_meaning) > 0.2)
        .collect();
    let gap = |rate: &dyn Fn(&Look) -> f64| {
        let gap = mean(&pairs, |(word, meaning)| rate(word) - rate(meaning)).abs();
        (gap - 0.9 / (pairs.len().max(1) as f64).sqrt()) / 0.45
    };
    let contrast = share(&pairs, |(word, meaning)| word.script != meaning.script)
        .max(gap(&|look| evidence.english(look)))
        .max(gap(&|look| f64::from(look.has_accents())) * 0.7);
    let distinct = counts(pairs.iter().map(|(_, meaning)| meaning)).len();
    let distinct = distinct.min(counts(pairs.iter().map(|(word, _)| word)).len());
    // Among many columns of words, two may differ by chance.
    contrast.min(1.0) * (1.0 - unused_words(evidence)) * distinct as f64 / evidence.places()
}

/// Scores the categories. Good ones have several entries each, look unlike the words, and are not
/// `le` or `yes`.
fn categories(evidence: &Evidence) -> f64 {
    let plan = evidence.plan;
    let entries = &evidence.trial.entries;
    let columns = &plan.layout.columns;
    let sizes = counts(entries.iter().filter_map(|entry| entry.category.as_deref()));
    let are_cells = matches!(
        columns.arrangement,
        Arrangement::Rows | Arrangement::Categories
    );
    let are_headings = !are_cells && columns.first(Role::Category).is_none();
    let leads = columns.first(Role::Category) < columns.first(Role::Text);
    let capitals = share(entries, |entry| is_capitalised(&entry.word.text));
    let runs = entries
        .chunk_by(|above, below| above.category == below.category)
        .count();
    let worth = |(category, &size): (&&Look, &f64)| {
        let is_name = is_capitalised(&category.text);
        let is_surprising = !are_cells && plan.habits.surprise(&category.text) > 0.7;
        let stands_out = is_name && capitals < 0.5 || is_surprising;
        let each = if are_headings {
            if stands_out { 1.0 } else { 0.6 }
        } else if category.is_label {
            -1.0
        } else if category.as_meaning == 0.0 {
            -0.3
        } else if columns.arrangement == Arrangement::Categories && stands_out {
            1.0
        } else if are_cells && stands_out {
            ((size - 1.0) / 2.0).min(1.0)
        } else if are_cells && is_name {
            ((size - 1.0) / 4.0).min(0.5)
        } else if are_cells {
            0.1
        } else if size < 2.0 {
            -0.3
        } else if plan.fills_down && sizes.len() == 1 {
            if leads { 0.15 } else { 0.0 }
        } else if stands_out {
            1.0
        } else if is_name || runs <= 2 * sizes.len() {
            0.7
        } else {
            0.3
        };
        size * each
    };
    // The map's order is random. Adding in that order would let rounding break ties at random.
    let mut worths: Vec<_> = sizes.iter().map(worth).collect();
    worths.sort_by(f64::total_cmp);
    let worth = worths.iter().sum::<f64>() / entries.len().max(1) as f64;
    let covered = share(entries, |entry| entry.category.is_some());
    if are_headings {
        let is_sole_guess = sizes.len() == 1 && columns.lone != LoneCell::Entry;
        if is_sole_guess && !plan.is_wide {
            return -0.5;
        }
        if is_sole_guess && covered < 1.0 {
            return -0.1;
        }
        if sizes.len() < 2 || !plan.is_wide && covered < 1.0 {
            return 0.0;
        }
    }
    worth.min(worth * covered)
}

/// Scores the titles and the header: from -3/2 for each ordinary row that is left out, to 1/2 for
/// each that is clearly no entry.
fn top_rows_unlike_the_rest(evidence: &Evidence) -> f64 {
    let sample = evidence.sample;
    let titles = evidence.plan.titles;
    let header = evidence.header().map(|row| evidence.header_score(row));
    let is_set_apart = sample.rows.get(titles).is_some_and(|row| row.follows_gap);
    let is_title = |row: &Row| {
        let (column, text) = row.first();
        if row.is_heading() {
            return 0.5;
        }
        if evidence.plan.is_bulleted && item(text).is_some() {
            return 0.0;
        }
        let surprise = sample.columns[column].habits.surprise(text).min(3.0);
        let is_ordinary = row.width() == sample.width && surprise == 0.0 && !is_set_apart;
        let signs = [
            row.width() != sample.width,
            is_set_apart && sample.gaps < 0.4,
            !is_ordinary && header.is_some_and(|belief| belief > 0.5),
        ];
        0.2 * surprise + 0.35 * signs.into_iter().map(f64::from).sum::<f64>()
    };
    let beliefs = sample.rows[..titles].iter().map(is_title);
    let titles = beliefs.map(|belief| ((belief - 0.5) * 4.0).clamp(-1.5, 0.1));
    titles.sum::<f64>() + header.map_or(0.0, |belief| (belief - 0.5).min(2.0 * belief - 1.0))
}

/// Scores up to 1 for each column that has the role that its name says, and -1 for each that has
/// another.
fn agreement_with_the_header(evidence: &Evidence) -> f64 {
    let columns = &evidence.plan.layout.columns;
    let Some(header) = evidence
        .header()
        .filter(|row| evidence.header_score(row) > 0.5)
    else {
        return 0.0;
    };
    if columns.arrangement == Arrangement::Categories {
        return -share(&header.names, |name| name.is_known());
    }
    let agreement = |role| {
        let name = *header.names.get(columns.first(role)?)?;
        let is_as_before = role == Role::Text && name.language == evidence.language;
        Some(match (role, name.role, name.language) {
            (_, Some(named), _) if named == role => 1.0,
            (Role::Meaning, Some(Role::Skip), _) => -0.3,
            (Role::Meaning, Some(Role::Text), Some(_)) => 0.7,
            (_, Some(_), _) | (Role::Category, _, Some(_)) => -1.0,
            (_, None, Some(_)) if is_as_before => 2.0,
            (_, None, Some(_)) => 0.7,
            (Role::Category, None, None) => -0.2,
            (_, None, None) => 0.0,
        })
    };
    let roles = [Role::Text, Role::Meaning, Role::Category];
    roles.into_iter().filter_map(agreement).sum()
}

/// Measures how many answers repeat another, or are not in the commonest script.
fn repeated_or_mixed_answers(evidence: &Evidence) -> f64 {
    let words = || evidence.trial.entries.iter().map(|entry| &*entry.word);
    let all = evidence.trial.entries.len() as f64;
    let scripts = counts(words().map(|word| word.script.map(|script| script.name)));
    let alike = scripts.into_values().fold(0.0, f64::max);
    // Any list may say a word twice.
    let copies = (evidence.trial.copies as f64 - all).max(0.0);
    (2.0 * all - counts(words()).len() as f64 - alike + copies) / (all + copies).max(1.0)
}

/// Measures the share of the cells that could be answers and are not used, up to three fifths.
fn unused_words(evidence: &Evidence) -> f64 {
    let columns = &evidence.sample.columns;
    let layout = &evidence.plan.layout;
    let roles = layout.columns.roles();
    let is_prose =
        matches!(&layout.separator, Separator::Text(between) if between.trim().is_empty());
    if roles.is_empty() || evidence.is_stated || is_prose {
        return 0.0;
    }
    let categories = || {
        evidence
            .trial
            .entries
            .iter()
            .filter_map(|entry| entry.category.as_deref())
    };
    let named_role = |at: usize| evidence.header()?.names.get(at)?.role;
    let is_unused = |&at: &usize| match roles.get(at) {
        // A column that seldom repeats a value is more likely to hold words.
        Some(Role::Category) => {
            named_role(at) != Some(Role::Category)
                && 3 * counts(categories()).len() > 2 * categories().count()
        }
        role => role.is_none_or(|&role| role == Role::Skip),
    };
    let unused: usize = (0..columns.len())
        .filter(is_unused)
        .map(|at| columns[at].terms)
        .sum();
    let all: usize = columns.iter().map(|column| column.filled).sum();
    (unused as f64 / all.max(1) as f64).min(0.6)
}

/// Measures the rows that are skipped, the ordinary words that become headings or parts of a
/// meaning, and the odd lines that are played in a list of pairs.
fn misplaced_rows(evidence: &Evidence) -> f64 {
    let Evidence { plan, trial, .. } = evidence;
    let text = plan.layout.columns.first(Role::Text).unwrap_or_default();
    let is_swallowed = |row: &Row| {
        plan.layout.cards == Cards::Line
            && (1..=2).contains(&word_count(row.get(text)))
            && !row.is_heading()
            && plan.habits.surprise(row.get(text)) < 0.5
    };
    let is_odd =
        |row: &Row| plan.is_wide && row.width() == 1 && plan.habits.surprise(row.first().1) > 0.7;
    mean(evidence.body(), |row| {
        if trial.used.contains(&row.line) {
            0.5 * f64::from(is_odd(row))
        } else {
            f64::from(trial.skipped.contains(&row.line) || is_swallowed(row))
        }
    })
}

/// Measures the risk of a false separator. A tab always separates cells, but a comma, a
/// hyphen or a space is also found within a phrase.
fn doubtful_cuts(evidence: &Evidence) -> f64 {
    let sample = evidence.sample;
    let layout = &evidence.plan.layout;
    let is_list = layout.columns.arrangement == Arrangement::Words;
    let is_spaced = |delimiter: u8| {
        let lines = sample.part.text.lines().take(sample.rows.len());
        let rests = lines.filter_map(|line| line.split_once(char::from(delimiter)));
        share(rests, |(_, rest)| rest.starts_with(' ')) >= 0.5
    };
    let doubt = match &layout.separator {
        Separator::None => return 0.0,
        &Separator::Delimiter(comma @ (b',' | b';')) if is_spaced(comma) => {
            if is_list || comma == b';' { 0.07 } else { 0.46 }
        }
        Separator::Delimiter(_) => 0.06,
        Separator::Dash | Separator::Group => 0.08,
        Separator::Mixed => 0.085,
        Separator::Brackets => 0.4,
        Separator::AfterTerm => 1.05,
        Separator::Text(between) => match between.as_str() {
            "\n" => 0.0,
            ":" | "   " => 0.2,
            " " if is_list && sample.rows.len() == 1 => 0.6,
            " " => 1.0,
            "-" | "‐" | "/" | "&" | "+" | "·" => 0.85,
            _ => 0.09,
        },
    };
    let is_torn =
        |entry: &Tried| doubt > 0.15 && !entry.word.is_term || is_list && entry.word.words > 2;
    let is_clause = |entry: &Tried| is_list && doubt > 0.06 && !entry.word.is_term;
    let phrases = share(&evidence.trial.entries, |entry| {
        is_torn(entry) || is_clause(entry)
    });
    let is_asked_for =
        evidence.is_stated && layout.columns.arrangement != Arrangement::Roles(vec![Role::Text]);
    let unsplit = share(evidence.body(), |row| row.width() < 2 && !row.is_heading());
    let risk = doubt + 0.4 * phrases + 0.12 * unsplit;
    if is_asked_for { 0.3 * risk } else { risk }
}

/// Measures how far the columns are from the usual order: the word first, and its meaning next.
fn columns_out_of_order(evidence: &Evidence) -> f64 {
    let columns = &evidence.plan.layout.columns;
    let Some(text) = columns.first(Role::Text) else {
        return 0.0;
    };
    let passed_over = |from: usize, to: usize| {
        let between = evidence.sample.columns.iter().zip(columns.roles());
        let between = between.take(to).skip(from);
        between
            .filter(|&(column, &role)| column.has_words && role == Role::Skip)
            .count() as f64
    };
    0.7 * passed_over(0, text)
        + match columns.first(Role::Meaning) {
            Some(meaning) if meaning < text => 1.3 + 0.3 * passed_over(meaning, text),
            Some(meaning) => 0.5 * passed_over(text, meaning).sqrt(),
            None => 0.0,
        }
}

/// Measures how unusual the layout is, compared with one entry a line.
fn unusual_shape(evidence: &Evidence) -> f64 {
    let layout = &evidence.plan.layout;
    let columns = &layout.columns;
    let defined = share(evidence.pairs(), |(word, meaning)| {
        meaning.words > word.words + 1 && meaning.as_meaning > 0.7
    });
    let cards = match layout.cards {
        Cards::Line => 0.0,
        Cards::Text(_) => 0.05,
        Cards::BlankLine if columns.arrangement == Arrangement::Rows => 0.1,
        Cards::BlankLine => 0.45 * (1.0 - 0.8 * defined),
        // In a short plain list, every other word may be English or accented by chance.
        Cards::Lines(_) => (1.05 + 1.5 / evidence.places()) * (1.0 - 0.8 * defined),
    };
    let cells = if evidence.is_stated {
        0.0
    } else {
        unusual_arrangement(evidence)
    };
    let lone = match columns.lone {
        LoneCell::Entry => 0.0,
        LoneCell::Section => 0.06,
        LoneCell::Continued => 0.14,
        LoneCell::Heading => 0.2,
    };
    cards + cells + lone
}

fn unusual_arrangement(evidence: &Evidence) -> f64 {
    let sample = evidence.sample;
    let columns = &evidence.plan.layout.columns;
    match columns.arrangement {
        Arrangement::Words if sample.rows.len() < 2 && sample.width > 2 => -0.2,
        Arrangement::Words if sample.width < 2 || sample.rows.len() < 2 => 0.0,
        Arrangement::Words if sample.part.text.contains(", ") => 0.05,
        Arrangement::Rows if sample.is_typed() => 0.05,
        Arrangement::Words | Arrangement::Rows => 0.25,
        Arrangement::Categories if sample.width > 3 => 0.1,
        Arrangement::Categories => 0.35,
        Arrangement::Roles(_) | Arrangement::Lines => unusual_roles(evidence),
    }
}

fn unusual_roles(evidence: &Evidence) -> f64 {
    let sample = evidence.sample;
    let columns = &evidence.plan.layout.columns;
    let words: Vec<_> = columns.all(Role::Text).collect();
    // Entries side by side are plausible under a repeated header, or with a gap between them.
    if let [first, second, ..] = words[..] {
        let is_repeated =
            |header: &Row| !header.get(first).is_empty() && header.get(first) == header.get(second);
        if evidence.header().is_some_and(is_repeated) {
            -0.3
        } else if (first + 2..second).any(|at| sample.columns[at].filled == 0) {
            0.0
        } else {
            0.55
        }
    } else if columns.first(Role::Category).is_none() {
        0.0
    } else if sample.is_typed() {
        0.25
    } else {
        0.05
    }
}

/// Counts how often each item occurs.
fn counts<T: Hash + Eq>(items: impl Iterator<Item = T>) -> HashMap<T, f64> {
    let mut counts = HashMap::default();
    for item in items {
        *counts.entry(item).or_default() += 1.0;
    }
    counts
}
