//! Finding where a text is cut into rows and cells.

use itertools::Itertools;

use crate::limits::SAMPLED_ROWS;
use crate::list::grammar::is_grammar;
use crate::read::grid::lines::{are_bulleted, content, head, heading, item};
use crate::read::grid::{Cards, Cut, Part, Separator, is_sign};
use crate::read::options::ReadOptions;
use crate::read::roles::Arrangement;
use crate::scripts;
use crate::text::{is_capitalised, mean, share};

/// The least score for which a separator is used: the share of the lines that it cuts, times the
/// trust in it.
const ENOUGH: f64 = 0.4;

/// Finds how a part is cut, as far as neither the options nor the format say.
pub fn cut(part: &Part, options: &ReadOptions) -> Cut {
    let arrangement = options.columns.as_ref().map(|columns| &columns.arrangement);
    let (lines, has_bullets) = sample_lines(part);
    let stated = options.separator.clone().or(part.separator.clone());
    let newline = Separator::text("\n");
    let separator = match (stated, &options.cards, arrangement) {
        (Some(separator), ..) => separator,
        (_, _, Some(Arrangement::Lines)) => Separator::None,
        (_, Some(Cards::BlankLine | Cards::Lines(_)), _) => newline.clone(),
        (_, None, None | Some(Arrangement::Roles(_)))
            if let Some(cut) = cards_on_one_line(&lines, part) =>
        {
            return cut;
        }
        _ => match (likeliest(part, &lines, ENOUGH), arrangement) {
            (Some(found), _)
                if found == Separator::text(":") && are_groups(&lines, arrangement) =>
            {
                Separator::Group
            }
            (Some(found), _) => found,
            (None, Some(Arrangement::Words)) if part.rows.is_empty() => Separator::text(" "),
            (None, None | Some(Arrangement::Roles(_))) if are_cards(head(&part.text)) => {
                newline.clone()
            }
            (None, None) if part.rows.is_empty() && alternate(&lines, 2.5) => {
                return Cut {
                    cards: Cards::Lines(2),
                    separator: newline,
                    ..Cut::default()
                };
            }
            (None, Some(Arrangement::Roles(roles))) if roles.len() > 1 => {
                likeliest(part, &lines, 0.01).unwrap_or_default()
            }
            (None, _) => Separator::None,
        },
    };
    let usual = if separator == newline {
        Cards::BlankLine
    } else {
        Cards::Line
    };
    Cut {
        cards: options.cards.clone().unwrap_or(usual),
        separator,
        width: None,
        has_bullets,
    }
}

/// Returns the first lines, or cells, without their bullets, and whether most had one.
pub fn sample_lines<'p>(part: &'p Part) -> (Vec<&'p str>, bool) {
    let rows = || {
        part.rows
            .iter()
            .filter(|row| !row.is_other())
            .take(SAMPLED_ROWS)
    };
    let text = content(head(&part.text));
    let starts: Vec<_> = rows().map(|row| row.cell(0)).chain(text.clone()).collect();
    let has_bullets = part.columns.is_none() && are_bulleted(&starts);
    let cells = rows()
        .flat_map(|row| &row.cells)
        .flat_map(|cell| content(head(cell)));
    let lines = cells
        .chain(text)
        .take(SAMPLED_ROWS)
        .filter(|line| heading(line).is_none());
    let lines = lines.map(|line| item(line).filter(|_| has_bullets).unwrap_or(line));
    (lines.collect(), has_bullets)
}

/// Finds the separator that scores best, if it has at least this score. Of two that score alike,
/// the one that comes earlier in the lines is taken, since the other is then part of the meaning.
pub fn likeliest(part: &Part, lines: &[&str], least: f64) -> Option<Separator> {
    // This spares a dictionary the search.
    if lines
        .iter()
        .all(|line| line.chars().all(char::is_alphabetic))
    {
        return None;
    }
    // The first line may be a title.
    let lines = if lines.len() > 3 { &lines[1..] } else { lines };
    // In a table, a cell that holds a separator is seldom a row of its own.
    let has_columns = share(part.rows.iter().take(SAMPLED_ROWS), |row| row.width() > 1) > 0.5;
    let least = if has_columns { 0.8 } else { least };
    let mut scored = Vec::new();
    for (separator, trust) in candidates(lines) {
        let halves: Vec<_> = lines.iter().map(|line| separator.cells(line, 2)).collect();
        let worth = |cells: &Vec<&str>| match cells[..] {
            [word, meaning] if is_part_of_word(&separator, word, meaning) => 0.0,
            [_, ""] => 0.3,
            [_, _] => 1.0,
            _ => 0.0,
        };
        let firsts = halves.iter().filter(|cells| cells.len() > 1);
        let place = mean(firsts, |cells| cells[0].len() as f64);
        let score = trust * mean(&halves, worth);
        scored.push((separator, score, place));
    }
    let best = scored
        .iter()
        .map(|(_, score, _)| *score)
        .fold(least, f64::max);
    scored.retain(|(_, score, _)| *score >= least.max(0.85 * best));
    let earliest = scored.into_iter().min_by(|a, b| a.2.total_cmp(&b.2));
    earliest.map(|(separator, ..)| separator)
}

/// Lists the separators that the lines could have, each with the trust that it is not punctuation.
fn candidates(lines: &[&str]) -> Vec<(Separator, f64)> {
    let comma = Separator::Delimiter(b',');
    let comma_trust = match lines {
        _ if !is_spaced_comma(&comma, &lines.join("\n")) => 1.0,
        [phrase] if phrase.matches(',').count() == 1 => 0.3,
        _ => 0.7,
    };
    let mut candidates = vec![
        (Separator::Delimiter(b'\t'), 2.0),
        (Separator::Dash, 1.0),
        (Separator::Delimiter(b';'), 1.0),
        (Separator::Delimiter(b'|'), 1.0),
        (Separator::text(":"), 1.0),
        (comma, comma_trust),
        (Separator::text("  "), 0.7),
        (Separator::Mixed, 0.6),
        (Separator::Brackets, 0.55),
    ];
    for sign in commonest_signs(lines) {
        let is_also_in_words = ["-", "‐", "/", "&", "+", "·", "*", "%"].contains(&sign);
        if is_also_in_words && lines.len() == 1 {
            continue;
        }
        let is_spaced = lines.iter().any(|line| line.contains(&format!(" {sign} ")));
        if is_also_in_words && is_spaced {
            candidates.push((Separator::Text(format!(" {sign} ")), 0.7));
        }
        candidates.push((
            Separator::text(sign),
            if is_also_in_words { 0.46 } else { 0.9 },
        ));
    }
    if share(lines, |line| scripts::at_change(line).is_some()) > 0.7 {
        candidates.push((Separator::AfterTerm, 0.5));
    }
    candidates
}

/// Whether what would be cut off is only a mark or an ending, as in `perro (m)` and `t-shirt`.
fn is_part_of_word(separator: &Separator, word: &str, rest: &str) -> bool {
    match separator {
        Separator::Brackets => is_grammar(rest) || rest.starts_with('-'),
        Separator::Text(sign) if sign == "/" || sign == "-" => word.len() < 3 || rest.len() < 3,
        _ => false,
    }
}

/// Whether the separator is a comma, which most lines write with a space after it.
pub fn is_spaced_comma(separator: &Separator, text: &str) -> bool {
    let rests = head(text).lines().filter_map(|line| line.split_once(','));
    *separator == Separator::Delimiter(b',')
        && share(rests, |(_, rest)| rest.starts_with(' ')) >= 0.5
}

/// Finds the two commonest runs of signs within lines, such as the `##` of a flashcard export.
fn commonest_signs<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let runs = lines
        .iter()
        .flat_map(|line| line.trim_matches(is_sign).split(|c| !is_sign(c)));
    // A run of underscores is a gap to fill.
    let runs = runs.filter(|run| (1..8).contains(&run.len()) && !run.contains("__"));
    let counted = runs
        .filter(|run| !["|", ":", "："].contains(run))
        .sorted()
        .dedup_with_count();
    let commonest = counted.sorted_by_key(|&(count, _)| std::cmp::Reverse(count));
    commonest.map(|(_, sign)| sign).take(2).collect()
}

/// Whether lines with a colon are topics with their words, as `Pets: cat, dog, rat` is.
fn are_groups(lines: &[&str], stated: Option<&Arrangement>) -> bool {
    match stated {
        Some(stated) => *stated == Arrangement::Rows,
        None => lines
            .iter()
            .all(|line| is_capitalised(line) && line.matches(',').count() > 1),
    }
}

/// Whether a text is in paragraphs of two lines: a word, and its meaning.
fn are_cards(text: &str) -> bool {
    let lines: Vec<_> = text.lines().collect();
    let paragraphs = lines.split(|line| line.trim().is_empty());
    let paragraphs: Vec<_> = paragraphs.filter(|lines| !lines.is_empty()).collect();
    paragraphs.len() > 2
        && share(&paragraphs, |lines| {
            lines.len() == 2 && heading(lines[0].trim()).is_none()
        }) > 0.8
}

/// Whether every other line is unlike its neighbours, as meanings are that stand under their
/// words. Chance would give a difference of about one of these `margins`.
pub fn alternate(lines: &[&str], margins: f64) -> bool {
    let differ_in = |test: fn(&str) -> bool| {
        let rate = |first: usize| share(lines.iter().skip(first).step_by(2), |line| test(line));
        (rate(0) - rate(1)).abs() > 0.2 + margins / (lines.len() as f64).sqrt()
    };
    differ_in(|line| line.is_ascii()) || differ_in(|line| line.contains(' '))
}

/// Finds the two separators of a Quizlet export that has all its cards on one line.
fn cards_on_one_line(lines: &[&str], part: &Part) -> Option<Cut> {
    let ([line], []) = (lines, &part.rows[..]) else {
        return None;
    };
    let mut signs = commonest_signs(lines);
    signs.extend([";", "\t", ",", "|"]);
    signs.retain(|sign| line.matches(sign).count() > 1 || line.contains(sign) && *sign == ";");
    signs.sort_by_key(|sign| line.find(sign));
    let [within, between, ..] = signs[..] else {
        return None;
    };
    let second_card = line.split(between).nth(1)?;
    second_card.contains(within).then_some(Cut {
        cards: Cards::Text(between.into()),
        separator: within.parse().ok()?,
        ..Cut::default()
    })
}
