//! The ways in which a text could be cut into rows and cells.

use foldhash::HashMap;

use crate::cells::{has_plain_separator, is_sign};
use crate::layout::{Cards, Cells, Layout, Separator};
use crate::limits::SAMPLE;
use crate::lines::{content, head, heading};
use crate::options::ReadOptions;
use crate::part::Part;
use crate::text::share;

/// Never empty. The columns are left for the caller.
pub fn candidates(part: &Part, options: &ReadOptions) -> Vec<Layout> {
    let split = |cards, separator| Layout {
        cards,
        separator,
        ..Layout::default()
    };
    let stated_cells = options.columns.as_ref().map(|columns| &columns.cells);
    let stated = (options.separator.clone())
        .or((stated_cells == Some(&Cells::Lines)).then_some(Separator::None))
        .or(part.separator.clone());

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
        let inner = are_lines.then(|| split(Cards::Line, inner));
        return match inner {
            Some(inner) if options.separator.is_some() => vec![inner],
            _ => [Layout::default()].into_iter().chain(inner).collect(),
        };
    }
    let newline = || Separator::text("\n");
    if let Some(separator) = stated {
        let paragraphs = (separator == newline()).then_some(Cards::BlankLine);
        let cards = options.cards.clone().or(paragraphs).unwrap_or_default();
        return vec![split(cards, separator)];
    }

    let head = head(&part.text);
    let lines: Vec<_> = content(head).collect();
    let whole = match (stated_cells, &options.cards) {
        (_, Some(Cards::BlankLine | Cards::Lines(_))) => newline(),
        (Some(Cells::Words), None) => Separator::text(" "),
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
    if lines.iter().any(|line| {
        line.split_once(':')
            .is_some_and(|(_, words)| words.contains(','))
    }) || stated_cells == Some(&Cells::Rows)
    {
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

    if options.cards.is_some() || stated_cells == Some(&Cells::Words) {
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

/// The two commonest runs of signs within lines, such as the `##` of a flashcard export.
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
