//! Markdown, rewritten line for line as a typed list.

use crate::cells::has_plain_separator;
use crate::layout::Separator;
use crate::lines::{comment, content, head, is_language_key, unbulleted};
use crate::log::Log;
use crate::part::Part;
use crate::text::share;

const EMPHASES: [&str; 5] = ["**", "__", "*", "_", "`"];

/// In any other text, `# Animals` is a comment.
pub fn recognises(text: &str, extension: &str) -> bool {
    let lines = || head(text).lines().map(str::trim);
    let has_bullets = || {
        share(content(head(text)), |line| {
            line.starts_with("- ") || line.starts_with("* ")
        }) > 0.5
    };
    ["md", "markdown"].contains(&extension)
        || head(text).contains('|') && lines().any(is_rule)
        || head(text).contains('*')
            && share(content(head(text)), |line| line.matches("**").count() == 2) > 0.3
        || head(text).contains('#')
            && lines()
                .filter_map(heading)
                .any(|(level, _)| level > 1 || has_bullets())
}

pub fn read<'t>(text: &str, log: &mut Log) -> Part<'t> {
    log.format = "markdown";
    let is_table = head(text).lines().any(|line| is_rule(line.trim()));
    let is_entry = |line: &str| {
        if is_table {
            line.contains('|')
        } else {
            unbulleted(line).is_some()
        }
    };
    let has_prose = is_table || share(content(head(text)), is_entry) > 0.5;
    let levels: Vec<_> = head(text)
        .lines()
        .filter_map(heading)
        .map(|(level, _)| level)
        .collect();
    let has_sections = levels.len() > 1 && levels[1..].iter().all(|&level| level > 1);
    let (mut typed, mut has_header) = (String::new(), false);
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
            without_emphasis(&parted_by_emphasis(line))
        };
        match heading(&plain) {
            _ if line.chars().all(|c| "-=*_|: ".contains(c)) => {}
            _ if line.starts_with('<') && line.ends_with('>') && !line.contains(' ') => {}
            Some((1, _)) if has_sections => {}
            Some((level, _)) if heading(next()).is_some_and(|(below, _)| below > level) => {}
            Some((_, name)) => typed.extend(["[", &name.replace(']', ")").replace('[', "("), "]"]),
            // Only the first table's header is kept.
            None if is_rule(next()) && std::mem::replace(&mut has_header, true) => {}
            None if is_entry(line) || comment(line).is_some() => {
                let row = plain
                    .strip_prefix('|')
                    .map(|row| row.strip_suffix('|').unwrap_or(row));
                typed.push_str(
                    &row.unwrap_or(&plain)
                        .replace("[ ] ", "")
                        .replace("[x] ", ""),
                );
            }
            None if has_prose && line.starts_with("**") && line.ends_with("**") => {
                typed.extend(["[", plain.trim_end_matches(':'), "]"]);
            }
            None if has_prose && (is_table || line.ends_with(['.', '!'])) => {
                typed.extend(["// ", line]);
            }
            None => typed.push_str(&plain),
        }
        typed.push('\n');
    }
    let separator = is_table.then_some(Separator::Delimiter(b'|'));
    Part {
        text: typed.into(),
        separator,
        has_header: is_table && !has_empty_header(text),
        ..Part::default()
    }
}

fn has_empty_header(text: &str) -> bool {
    let mut rows = text.lines().filter(|line| line.contains('|'));
    rows.next()
        .is_some_and(|row| !row.contains(char::is_alphanumeric))
}

/// The line under a table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

/// Its level and its name.
fn heading(line: &str) -> Option<(usize, &str)> {
    let rest = line.trim_start_matches('#');
    let name = rest.strip_prefix(' ').filter(|name| {
        !name
            .split_once(':')
            .is_some_and(|(key, _)| is_language_key(key))
    })?;
    (rest.len() < line.len()).then(|| (line.len() - rest.len(), name.trim_matches(['#', ' '])))
}

/// In `**brave** valiente`, only the emphasis parts the word from its meaning. A tab is put there.
fn parted_by_emphasis(line: &str) -> String {
    let item = unbulleted(line).unwrap_or(line);
    let (mut parted, mut rest) = (line[..line.len() - item.len()].to_owned(), item);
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

/// A mark opens at the start of a word and closes at the end of one. `___` is a gap to fill.
fn without_emphasis(line: &str) -> String {
    EMPHASES.iter().fold(line.to_owned(), |line, mark| {
        let (mut plain, mut rest) = (String::new(), &*line);
        while let Some((before, opened)) = rest.split_once(mark) {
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
    })
}
