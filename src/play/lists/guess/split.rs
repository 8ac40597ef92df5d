//! The ways to cut a text into rows and cells, and how well its first lines fit each.

use foldhash::{HashMap, HashSet};

use crate::play::lists::cells::{Cell, cut};
use crate::play::lists::layout::{Cards, Cells, Layout, Separator};
use crate::play::lists::limits::ENTRY_CHARS;
use crate::play::lists::lines::{content, heading, unbulleted};
use crate::play::lists::marks::is_grammar;
use crate::play::lists::names::{is_article, is_header};
use crate::play::lists::options::ReadOptions;
use crate::play::lists::part::Part;
use crate::play::lists::scripts;
use crate::play::lists::text::{is_capitalised, share, start_of, word_count};

/// The fit of reading each line whole. Whatever is convincing has more than 0.5.
const WHOLE: f64 = 0.47;
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// Signs that are also found inside words.
const WEAK_SIGNS: [&str; 7] = ["-", "/", "_", "&", "+", "·", "‐"];

pub fn rank(head: &str, part: &Part, options: &ReadOptions) -> Vec<(Layout, f64)> {
    let given = options.columns.as_ref().map(|it| &it.cells);
    let layout = |cards, separator| Layout {
        cards,
        separator,
        ..Layout::default()
    };
    let stated = options
        .separator
        .clone()
        .or((given == Some(&Cells::Lines)).then_some(Separator::None));
    if let Some(separator) = stated.or(part.separator.clone()) {
        let cards = options
            .cards
            .clone()
            .or((separator == newline()).then_some(Cards::BlankLine));
        let mut layout = layout(cards.unwrap_or_default(), separator);
        if layout.separator == Separator::Group {
            layout.columns = Cells::Rows.into();
        }
        return vec![(layout, 1.0)];
    }

    let mut sample = outside_quotes(head);
    if let Some(Cards::Text(between)) = &options.cards {
        sample = sample.replace(between, "\n");
    }
    let lines = content(&sample).filter(|line| heading(line).is_none());
    let lines = Vec::from_iter(lines.map(|line| start_of(unbulleted(line).unwrap_or(line), 2000)));
    let is_quoted = (part.is_table || head.contains("\"\""))
        && content(head).any(|line| line.starts_with('"'))
        && !sample.contains(',');
    let whole = match (given, &options.cards) {
        (_, Some(Cards::BlankLine | Cards::Lines(_))) => newline(),
        (Some(Cells::Words), None) => Separator::Text(" ".into()),
        // A table of one column has no separators, but its cells may be quoted over several lines.
        _ if is_quoted => Separator::Delimiter(b','),
        _ => Separator::None,
    };
    let cards = options.cards.clone().unwrap_or_default();
    let mut ranked = vec![(layout(cards.clone(), whole), WHOLE)];
    let signs = signs(&lines);
    let typed = [": ", "   ", " "]
        .into_iter()
        .filter(|it| sample.contains(it))
        .chain(signs.iter().copied());
    let delimiters = DELIMITERS
        .into_iter()
        .filter(|&it| sample.contains(char::from(it)))
        .map(Separator::Delimiter);
    let named = [Separator::Dash, Separator::Brackets, Separator::Group]
        .into_iter()
        .filter(|_| sample.contains([' ', '=', ':']));
    for separator in delimiters
        .chain(named)
        .chain(typed.map(|it| Separator::Text(it.into())))
    {
        let mut layout = layout(cards.clone(), separator);
        let fit = fit(&layout.separator, &lines, given);
        if layout.separator == Separator::Group {
            layout.columns = Cells::Rows.into();
        }
        ranked.push((layout, fit));
    }
    if options.cards.is_none() {
        let cards = cards_on_one_line(&lines, &signs).into_iter().chain(
            cards_of_lines(head, &lines)
                .into_iter()
                .filter(|_| given != Some(&Cells::Words)),
        );
        ranked.extend(cards);
    }
    ranked
}

fn cells<'t>(line: &'t str, separator: &Separator, width: usize) -> Vec<Cell<'t>> {
    let mut cells = Vec::new();
    cut(line, separator, width, &mut cells);
    cells
}

fn newline() -> Separator {
    Separator::Text("\n".into())
}

/// If columns are `given`, the user has said that there are some.
fn fit(separator: &Separator, lines: &[&str], given: Option<&Cells>) -> f64 {
    let halves = Vec::from_iter(lines.iter().filter_map(|&line| {
        match (separator, &cells(line, separator, 2)[..]) {
            (&Separator::Delimiter(byte), _) => line.split_once(char::from(byte)),
            (Separator::Brackets, [_, (_, inside)]) if is_grammar(inside) => None,
            // In `cat,a pet - it purrs`, the dash is inside a cell.
            (_, &[(_, left), (_, right)])
                if !left
                    .match_indices([',', ';', '|', '\t'])
                    .any(|it| !left[it.0 + 1..].starts_with(' ')) =>
            {
                Some((left, right))
            }
            _ => None,
        }
    }));
    if halves.is_empty() {
        return 0.0;
    }
    let split = halves.len() as f64 / lines.len() as f64;
    let items = |least| share(&halves, |it| it.1.split(", ").count() >= least);
    // People put a space after a comma, and programs do not; 1,000 is neither.
    let is_tight = |it: &(&str, &str)| {
        !(it.1.starts_with(' ')
            || it.0.ends_with(char::is_numeric) && it.1.starts_with(char::is_numeric))
    };
    let is_enumeration = |line: &&str| {
        cells(line, separator, 50).len() >= 3
            && share(cells(line, separator, 50), |it| word_count(it.1) == 1) > 0.5
    };
    let are_unlike =
        split > 0.8 && lines.len() > 1 && share(&halves, |it| differ(it.0, it.1)) > 0.7;
    let (weight, is_convincing) = match separator {
        Separator::Delimiter(_)
            if lines
                .iter()
                .take(if split > 0.4 { 10 } else { 1 })
                .any(|it| is_header(cells(it, separator, 50).iter().map(|it| it.1))) =>
        {
            return 2.0 + split;
        }
        Separator::Delimiter(b'\t') => (1.1, true),
        Separator::Delimiter(byte) if share(&halves, is_tight) > 0.5 => {
            (if *byte == b',' { 0.9 } else { 1.0 }, split >= 0.2)
        }
        Separator::Delimiter(b'|') => (1.0, split > 0.5),
        Separator::Delimiter(_) if lines.len() == 1 => (0.6, is_enumeration(&lines[0])),
        Separator::Delimiter(byte) => {
            let are_enumerations = halves.len() > 1 && share(lines, is_enumeration) >= 0.5;
            let are_all_pairs =
                split > 0.9 && lines.len() >= 5 && share(lines, |it| it.ends_with('.')) < 0.5;
            (
                if *byte == b',' { 0.6 } else { 0.7 },
                are_enumerations
                    || split > 0.7 && (are_all_pairs || are_unlike || start_with_terms(&halves)),
            )
        }
        Separator::Dash => (0.92, split > 0.5 || split == 0.5 && halves.len() > 1),
        Separator::Group if given == Some(&Cells::Rows) => (1.2, true),
        Separator::Group if given.is_some() || items(2) <= 0.5 || split <= 0.5 => return 0.0,
        // A word with its meanings seldom has a capital and three, or has five.
        Separator::Group
            if items(5) > 0.5
                || items(3) > 0.5
                    && share(&halves, |it| is_capitalised(it.0) || it.0.ends_with('s')) > 0.7 =>
        {
            (0.9, true)
        }
        Separator::Group => (0.1, true),
        Separator::Brackets => (0.5, split > 0.5),
        Separator::Text(text) if text == " " && lines.len() == 1 => {
            let words = word_count(lines[0]);
            return if words > 15 || lines[0].len() > ENTRY_CHARS {
                0.5
            } else {
                0.07 * words.min(6) as f64
            };
        }
        Separator::Text(text) if text == " " => {
            let is_pair =
                |it: &(&str, &str)| word_count(it.1) == 1 && !is_article(it.0) && !is_grammar(it.1);
            let are_pairs = split > 0.9 && share(&halves, is_pair) > 0.9;
            let is_wanted = are_pairs
                && given.is_some_and(|it| matches!(it, Cells::Roles(roles) if roles.len() > 1));
            return if are_unlike || is_wanted {
                0.5
            } else if are_pairs && lines.len() > 3 {
                0.3
            } else {
                0.0
            };
        }
        Separator::Text(text) if text == ": " => (0.8, split > 0.5),
        Separator::Text(text) if text == "   " => (0.78, split > 0.5),
        Separator::Text(_) if lines.len() == 1 => (0.3, cells(lines[0], separator, 50).len() > 3),
        Separator::Text(text) if WEAK_SIGNS.contains(&&**text) => {
            let is_spaced = share(lines, |line| line.contains(&format!(" {text} "))) > 0.7;
            let is_wanted =
                split > 0.5 && matches!(given, Some(Cells::Roles(roles)) if roles.len() > 1);
            return if is_spaced || are_unlike || is_wanted {
                0.52
            } else if split > 0.7 {
                0.4
            } else {
                0.0
            };
        }
        Separator::Text(text) => (
            if text.chars().count() > 1 { 0.91 } else { 0.7 },
            split > 0.7,
        ),
        Separator::None => return WHOLE,
    };
    let is_doubtful = lines.len() > 1 && split >= 0.5;
    if is_convincing || given.is_some() {
        0.5 + weight * split / 2.0
    } else if is_doubtful {
        0.2 + 0.2 * split
    } else {
        0.0
    }
}

/// Whether two texts start in different scripts, or the second is a number.
fn differ(left: &str, right: &str) -> bool {
    let script = |text: &str| text.chars().find(|c| c.is_alphabetic()).map(scripts::of);
    script(left).is_some() && script(left) != script(right)
}

/// The two commonest runs of signs, such as the `##` of a flashcard export.
fn signs<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let is_sign = |c: char| {
        !c.is_alphanumeric()
            && !c.is_whitespace()
            && !crate::alphabet::unicode::is_mark(c)
            && !"()[]{}\"'’‘“”„«».,;!?¿¡…".contains(c)
    };
    let mut counts = HashMap::<&str, usize>::default();
    for line in lines.iter().filter(|line| line.contains(is_sign)) {
        for run in line
            .trim_matches(is_sign)
            .split(|c| !is_sign(c))
            .filter(|run| (1..8).contains(&run.len()) && *run != "|")
        {
            *counts.entry(run).or_default() += 1;
        }
    }
    let mut signs = Vec::from_iter(counts.keys().copied());
    signs.sort_by_key(|sign| (std::cmp::Reverse(counts[sign]), *sign));
    signs.truncate(2);
    signs
}

/// Quizlet can put all cards on one line, with anything between them.
fn cards_on_one_line(lines: &[&str], signs: &[&str]) -> Vec<(Layout, f64)> {
    let [line] = lines else { return Vec::new() };
    let marks = Vec::from_iter([";", "\t", ",", "|"].iter().chain(signs).copied());
    let pairs = marks
        .iter()
        .flat_map(|&between| marks.iter().map(move |&within| (between, within)));
    let layout = |(between, within): (&str, &str)| {
        let cards = Vec::from_iter(line.split_terminator(between));
        let split = share(
            cards
                .iter()
                .filter(|it| !it.starts_with(' ') || it.contains(within)),
            |it| it.contains(within),
        );
        // The separator within a card comes first in the line.
        let is_plausible = split > 0.7
            && cards.iter().filter(|it| it.contains(within)).count() > 1
            && line.find(within) < line.find(between);
        let layout = Layout {
            cards: Cards::Text(between.into()),
            separator: within.parse().ok()?,
            ..Layout::default()
        };
        is_plausible.then_some((layout, if between == ";" { 3.5 } else { 2.2 } * split))
    };
    pairs.filter_map(layout).collect()
}

/// A word on one line and its meaning on the next, or a paragraph for each category.
fn cards_of_lines(head: &str, lines: &[&str]) -> Vec<(Layout, f64)> {
    let head = head.replace('\r', "");
    let blocks = head
        .split("\n\n")
        .map(|block| Vec::from_iter(content(block)));
    let blocks = Vec::from_iter(blocks.filter(|block| !block.is_empty()));
    let layout = |cards, cells: Cells| Layout {
        cards,
        separator: newline(),
        columns: cells.into(),
    };
    let is_card = |card: &[&str]| matches!(card, [word, meaning, ..] if word_count(meaning) > word_count(word) + 1 || differ(word, meaning));
    let mut ranked = Vec::new();
    if blocks.len() > 1
        && share(&blocks, |it| {
            it.len() > 1 && heading(it[0]).is_none() && unbulleted(it[1]).is_none()
        }) > 0.7
    {
        let are_short = share(&blocks, |it| it.len() <= 3) > 0.7;
        let are_cards = blocks.len() > 2 && share(&blocks, |it| it.len() == 2) > 0.7
            || share(&blocks, |it| is_card(it)) > 0.7;
        let are_named = share(&blocks, |it| {
            it.len() > 2
                && is_capitalised(it[0])
                && !it[1..].iter().any(|line| is_capitalised(line))
        }) > 0.9;
        ranked.extend(are_short.then(|| {
            (
                layout(Cards::BlankLine, Cells::Words),
                if are_cards { 0.7 } else { 0.4 },
            )
        }));
        ranked.extend(
            share(&blocks, |it| is_capitalised(it[0]))
                .gt(&0.9)
                .then(|| {
                    (
                        layout(Cards::BlankLine, Cells::Rows),
                        if are_named { 0.55 } else { 0.3 },
                    )
                }),
        );
    } else if lines.len() >= 4 && share(lines.chunks(2), is_card) > 0.8 {
        ranked.push((layout(Cards::Lines(2), Cells::Words), 0.55));
    }
    ranked
}

/// The text with one letter for each quotation, unless a quote is unpaired.
fn outside_quotes(text: &str) -> String {
    if text.matches('"').count() % 2 == 1 {
        return text.into();
    }
    Vec::from_iter(text.split('"').step_by(2)).join("q")
}

/// Whether the first parts are words or categories, rather than the first halves of sayings.
fn start_with_terms(halves: &[(&str, &str)]) -> bool {
    let firsts = halves.iter().map(|it| it.0.trim());
    let is_term = |text: &str| {
        text.split_once(' ').is_none_or(|(first, rest)| {
            !rest.contains(' ') && (is_article(first) || is_grammar(rest.trim_matches(['(', ')'])))
        })
    };
    let is_plural = |it: &(&str, &str)| it.1.trim().starts_with(['-', '¨']) && !it.1.contains(',');
    share(halves, is_plural) < 0.5
        && (HashSet::from_iter(firsts.clone()).len() * 3 <= halves.len() * 2
            || share(firsts, is_term) > 0.5)
}
