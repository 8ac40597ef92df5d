//! Markdown, rewritten line for line as a typed list.

use crate::list::log::Log;
use crate::read::grid::cells::has_plain_separator;
use crate::read::grid::layout::Separator;
use crate::read::grid::lines::{comment, content, head, is_language_key, unbulleted};
use crate::read::grid::part::Part;
use crate::text::share;

const EMPHASES: [&str; 5] = ["**", "__", "*", "_", "`"];

/// Whether a text is clearly Markdown. One `# Animals` is not enough, since it may be a comment.
pub fn recognises(text: &str, extension: &str) -> bool {
    let head = head(text);
    let lines = || head.lines().map(str::trim);
    let has_bullets = || {
        share(content(head), |line| {
            line.starts_with("- ") || line.starts_with("* ")
        }) > 0.5
    };
    // Each search for one character spares a dictionary the slower test after it.
    ["md", "markdown"].contains(&extension)
        || head.contains('|') && lines().any(is_rule)
        || head.contains('*') && share(content(head), |line| line.matches("**").count() == 2) > 0.3
        || head.contains('#')
            && lines()
                .filter_map(heading)
                .any(|(level, _)| level > 1 || has_bullets())
}

/// Rewrites headings as `[Name]` and prose as comments, and strips the other markup. Each line
/// stays on its line number.
pub fn read<'t>(text: &str, log: &mut Log) -> Part<'t> {
    log.format = "markdown";
    let head = head(text);
    let is_table = head.lines().any(|line| is_rule(line.trim()));
    let is_entry = |line: &str| {
        if is_table {
            line.contains('|')
        } else {
            unbulleted(line).is_some()
        }
    };
    let has_prose = is_table || share(content(head), is_entry) > 0.5;
    let levels: Vec<_> = head
        .lines()
        .filter_map(heading)
        .map(|(level, _)| level)
        .collect();
    let has_sections = levels.len() > 1 && levels[1..].iter().all(|&level| level > 1);

    let mut typed = String::new();
    let mut has_seen_header = false;
    let mut lines = text.lines().map(str::trim);
    while let Some(line) = lines.next() {
        let next = || {
            lines
                .clone()
                .find(|next| !next.is_empty())
                .unwrap_or_default()
        };
        let plain = if is_table {
            without_emphasis(line)
        } else {
            without_emphasis(&split_at_emphasis(line))
        };
        if is_decoration(line) {
            // The line is left empty.
        } else if let Some((level, name)) = heading(&plain) {
            // Neither the document's title nor a heading over subheadings is a category.
            let is_title = level == 1 && has_sections;
            if !is_title && heading(next()).is_none_or(|(below, _)| below <= level) {
                typed.extend(["[", &name.replace(']', ")").replace('[', "("), "]"]);
            }
        } else if is_rule(next()) && has_seen_header {
            // Only the first table's header is kept.
        } else {
            has_seen_header |= is_rule(next());
            if is_entry(line) || comment(line).is_some() {
                let row = plain
                    .strip_prefix('|')
                    .map(|row| row.strip_suffix('|').unwrap_or(row));
                typed.push_str(
                    &row.unwrap_or(&plain)
                        .replace("[ ] ", "")
                        .replace("[x] ", ""),
                );
            } else if has_prose && line.starts_with("**") && line.ends_with("**") {
                typed.extend(["[", plain.trim_end_matches(':'), "]"]);
            } else if has_prose && (is_table || line.ends_with(['.', '!'])) {
                typed.extend(["// ", line]);
            } else {
                typed.push_str(&plain);
            }
        }
        typed.push('\n');
    }
    Part {
        separator: is_table.then_some(Separator::Delimiter(b'|')),
        has_header: is_table && !has_empty_header(text),
        ..Part::text(typed)
    }
}

/// Whether a line is blank, a rule or a lone HTML tag.
fn is_decoration(line: &str) -> bool {
    line.chars().all(|c| "-=*_|: ".contains(c))
        || line.starts_with('<') && line.ends_with('>') && !line.contains(' ')
}

fn has_empty_header(text: &str) -> bool {
    let mut rows = text.lines().filter(|line| line.contains('|'));
    rows.next()
        .is_some_and(|row| !row.contains(char::is_alphanumeric))
}

/// Whether a line is the rule under a table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

/// Returns the level and the name of a heading. `# language: da` is a comment instead.
fn heading(line: &str) -> Option<(usize, &str)> {
    let rest = line.trim_start_matches('#');
    let level = line.len() - rest.len();
    let name = rest.strip_prefix(' ')?;
    if level == 0
        || name
            .split_once(':')
            .is_some_and(|(key, _)| is_language_key(key))
    {
        return None;
    }
    Some((level, name.trim_matches(['#', ' '])))
}

/// Inserts a tab where only emphasis separates a word from its meaning, as in `**brave** valiente`.
fn split_at_emphasis(line: &str) -> String {
    let item = unbulleted(line).unwrap_or(line);
    let mut parted = line[..line.len() - item.len()].to_owned();
    let mut rest = item;
    while let Some(mark) = EMPHASES.iter().find(|&mark| rest.starts_with(mark))
        && let Some(length) = rest[mark.len()..].find(&format!("{mark} "))
    {
        let (span, after) = rest.split_at(length + 2 * mark.len());
        let is_next_span = EMPHASES
            .iter()
            .any(|mark| after.trim_start().starts_with(mark));
        if !is_next_span && (has_plain_separator(rest) || rest.len() < item.len()) {
            break;
        }
        parted.extend([span, "\t"]);
        rest = after.trim_start();
    }
    parted + rest
}

/// Removes the marks for bold, italics and code.
fn without_emphasis(line: &str) -> String {
    let mut plain = line.to_owned();
    for mark in EMPHASES {
        plain = without_mark(&plain, mark);
    }
    plain
}

/// Removes each pair of a mark that opens at the start of a word and closes at the end of one.
fn without_mark(mut rest: &str, mark: &str) -> String {
    let mut plain = String::new();
    while let Some((before, opened)) = rest.split_once(mark) {
        // `___` is a gap to fill, and no emphasis.
        let is_open = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && !opened.starts_with([' ', '_']);
        let closed = opened
            .split_once(mark)
            .filter(|(inside, _)| is_open && !inside.is_empty() && !inside.ends_with(' '));
        let (inside, after) = closed.unwrap_or((mark, opened));
        plain.extend([before, inside]);
        rest = after;
    }
    plain + rest
}
