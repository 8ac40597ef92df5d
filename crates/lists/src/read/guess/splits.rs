//! The ways in which a text could be cut into rows and cells.

use foldhash::HashMap;

use crate::limits::SAMPLE;
use crate::read::grid::cells::{has_plain_separator, is_sign};
use crate::read::grid::layout::{Arrangement, Cards, Layout, Separator};
use crate::read::grid::lines::{content, head, heading};
use crate::read::grid::part::Part;
use crate::read::options::ReadOptions;
use crate::text::share;

/// Lists the plausible ways to split a part, of which there is at least one. Their columns are left
/// for the caller to choose.
pub fn candidates(part: &Part, options: &ReadOptions) -> Vec<Layout> {
    let split = |cards, separator| Layout {
        cards,
        separator,
        ..Layout::default()
    };
    let stated_cells = options.columns.as_ref().map(|columns| &columns.arrangement);
    let stated = match (&options.separator, stated_cells) {
        (Some(given), _) => Some(given.clone()),
        (None, Some(Arrangement::Lines)) => Some(Separator::None),
        (None, _) => part.separator.clone(),
    };

    if let Some(sheet) = &part.cells {
        // Each cell may be a line of a typed list.
        let cells = sheet.texts().take(SAMPLE);
        let cells: Vec<_> = cells.filter(|cell| heading(cell).is_none()).collect();
        let inner = stated.unwrap_or(Separator::Mixed);
        let are_lines = part.columns.is_none()
            && match inner {
                Separator::None => false,
                Separator::Mixed => share(&cells, |cell| has_plain_separator(cell)) > 0.7,
                _ => share(&cells, |cell| inner.is_in(cell)) > 0.7,
            };
        let mut splits = Vec::new();
        if !are_lines || options.separator.is_none() {
            splits.push(Layout::default());
        }
        if are_lines {
            splits.push(split(Cards::Line, inner));
        }
        return splits;
    }
    let newline = || Separator::text("\n");
    if let Some(separator) = stated {
        let usual = if separator == newline() {
            Cards::BlankLine
        } else {
            Cards::Line
        };
        return vec![split(options.cards.clone().unwrap_or(usual), separator)];
    }

    let head = head(&part.text);
    let lines: Vec<_> = content(head).collect();
    let whole = match (stated_cells, &options.cards) {
        (_, Some(Cards::BlankLine | Cards::Lines(_))) => newline(),
        (Some(Arrangement::Words), None) => Separator::text(" "),
        _ => Separator::None,
    };
    let cards = options.cards.clone().unwrap_or_default();
    let mut splits = vec![split(cards.clone(), whole)];
    let is_word = |line: &&str| line.chars().all(|c| c.is_alphabetic() || c == '\'');
    if lines.len() >= SAMPLE && share(&lines, is_word) > 0.9 {
        return splits;
    }

    let signs = commonest_signs(&lines);
    let mut separators = Vec::from(b"\t;|,".map(Separator::Delimiter));
    separators.extend([Separator::Dash, Separator::Brackets]);
    let typed = [":", "   ", " "].into_iter().chain(signs.iter().copied());
    separators.extend(typed.map(Separator::text));
    separators.push(Separator::AfterTerm);
    separators.retain(|separator| lines.iter().any(|line| separator.is_in(line)));
    let is_group = |line: &&str| {
        line.split_once(':')
            .is_some_and(|(_, words)| words.contains(','))
    };
    if lines.iter().any(is_group) || stated_cells == Some(&Arrangement::Rows) {
        separators.push(Separator::Group);
    }
    let cut = |separator: &Separator| share(&lines, |line| separator.is_in(line));
    let most = [Separator::Dash, Separator::text(":")]
        .iter()
        .map(cut)
        .fold(0.0, f64::max);
    if share(&lines, |line| has_plain_separator(line)) >= 0.4 && cut(&Separator::Mixed) > most {
        separators.push(Separator::Mixed);
    }
    // A table of one column has no separators, but its cells may be quoted over several lines.
    if head.contains('"') && !head.contains(',') {
        separators.push(Separator::Delimiter(b','));
    }
    splits.extend(separators.into_iter().map(|way| split(cards.clone(), way)));

    if options.cards.is_some() || stated_cells == Some(&Arrangement::Words) {
        return splits;
    }
    if let [line] = lines[..] {
        // Quizlet can put all cards on one line, with anything between them.
        let mut signs: Vec<_> = [";", "\t", ",", "|"].into_iter().chain(signs).collect();
        signs.retain(|sign| line.contains(sign));
        signs.sort_by_key(|sign| line.find(sign));
        if let [within, between, ..] = signs[..]
            && line.matches(within).count() > 1
            && let Ok(within) = within.parse()
        {
            splits.push(split(Cards::Text(between.into()), within));
        }
    } else if head.trim().lines().any(|line| line.trim().is_empty()) {
        splits.push(split(Cards::BlankLine, newline()));
    }
    if lines.len() >= 4 {
        splits.push(split(Cards::Lines(2), newline()));
    }
    splits
}

/// Finds the two commonest runs of signs within lines, such as the `##` of a flashcard export.
fn commonest_signs<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let mut counts = HashMap::<&str, usize>::default();
    for line in lines {
        let runs = line.trim_matches(is_sign).split(|c| !is_sign(c));
        for run in runs.filter(|run| (1..8).contains(&run.len()) && !["|", ":"].contains(run)) {
            *counts.entry(run).or_default() += 1;
        }
    }
    let mut signs: Vec<_> = counts.keys().copied().collect();
    signs.sort_by_key(|sign| (std::cmp::Reverse(counts[sign]), *sign));
    signs.truncate(2);
    signs
}
