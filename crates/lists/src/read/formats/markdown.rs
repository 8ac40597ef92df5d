//! Markdown. Each row of a table is a row, and so is each line outside one.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::message::Reason;
use crate::read::grid::lines::{content, head, stated_language};
use crate::read::grid::{Part, Row, Style, has_plain_separator};
use crate::text::{LineCounter, replace_between, share};

/// Whether a text is clearly Markdown. One `# Animals` is not enough, since it may be a comment.
pub fn recognises(text: &str, extension: &str) -> bool {
    let head = head(text);
    let has_line = |test: fn(&str) -> bool| head.lines().any(test);
    let is_rule = |line: &str| {
        line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c))
    };
    let has_bullets = || {
        share(content(head), |line| {
            line.starts_with("- ") || line.starts_with("* ")
        }) > 0.5
    };
    // Each search for one character spares a dictionary the slower test after it.
    ["md", "markdown"].contains(&extension)
        || head.contains('|') && has_line(is_rule)
        || head.contains('*') && share(content(head), |line| line.matches("**").count() == 2) > 0.3
        || head.contains('#')
            && (has_line(|line| line.starts_with("## "))
                || has_line(|line| line.starts_with("# ")) && has_bullets())
}

#[derive(Default)]
struct Document {
    rows: Vec<Row>,
    /// The cells so far of the open row of a table.
    cells: Vec<String>,
    is_in_table: bool,
    style: Style,
    line: u32,
    text: String,
    /// Where each of the emphasised spans that start the line ends.
    spans: Vec<usize>,
    is_span_leading: bool,
    /// How many spans are open.
    depth: usize,
}

pub fn read<'t>(text: &str) -> Part<'t> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut document = Document::default();
    let mut lines = LineCounter::new(text);
    let has_one_title =
        text.lines().filter(|line| line.starts_with("# ")).count() == 1 && text.contains("\n##");
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if document.text.is_empty() {
            document.line = lines.at(range.start);
        }
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                let is_title = level == HeadingLevel::H1 && has_one_title
                    || stated_language(&text[range]).is_some();
                document.start(Style::Other(if is_title {
                    Reason::Heading
                } else {
                    Reason::Topic
                }));
            }
            event => document.take(event),
        }
    }
    Part::table(document.rows)
}

impl Document {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(Tag::Item) => self.start(Style::Item),
            Event::Start(Tag::MetadataBlock(_)) => self.start(Style::Other(Reason::Heading)),
            Event::Start(Tag::Table(_)) => {
                self.start(Style::Plain);
                self.is_in_table = true;
            }
            Event::End(TagEnd::Table) => self.is_in_table = false,
            Event::End(TagEnd::TableCell) => self.cells.push(std::mem::take(&mut self.text)),
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                let style = if end == TagEnd::TableHead {
                    Style::Header
                } else {
                    Style::Item
                };
                let cells = std::mem::take(&mut self.cells);
                self.rows.push(Row::new(self.line, style, &cells));
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => self.open_span(),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.close_span(),
            Event::Code(code) => {
                self.open_span();
                self.text.push_str(&code);
                self.close_span();
            }
            Event::Text(text) => self.write(&text),
            Event::Html(html) => self.write(&replace_between(&html, "<", ">", |_| "")),
            Event::InlineHtml(tag) if tag.starts_with("<br") && self.is_in_table => {
                self.text.push('\n');
            }
            Event::SoftBreak
            | Event::HardBreak
            | Event::End(
                TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::Heading(_)
                | TagEnd::HtmlBlock
                | TagEnd::MetadataBlock(_),
            ) => self.start(Style::Plain),
            _ => {}
        }
    }

    fn open_span(&mut self) {
        if self.depth == 0 {
            let after_spans = &self.text[self.spans.last().copied().unwrap_or_default()..];
            self.is_span_leading = after_spans.trim().is_empty() && !self.is_in_table;
        }
        self.depth += 1;
    }

    fn close_span(&mut self) {
        self.depth -= 1;
        if self.depth == 0 && self.is_span_leading {
            self.spans.push(self.text.len());
        }
    }

    /// Adds text. That of a code block or of HTML has line ends in it.
    fn write(&mut self, text: &str) {
        for line in text.split_inclusive('\n') {
            self.text.push_str(line);
            if line.ends_with('\n') {
                self.start(self.style);
                self.line += 1;
            }
        }
    }

    /// Ends the open line, if there is one, and sets the style of the next.
    fn start(&mut self, next: Style) {
        let mut text = std::mem::take(&mut self.text);
        let spans = std::mem::take(&mut self.spans);
        let mut style = std::mem::replace(&mut self.style, next);
        if style == Style::Plain && spans == [text.trim_end().len()] {
            style = Style::Bold;
        }
        // Only emphasis parts the word from its meaning in `**brave** valiente`.
        if spans.len() > 1 || !has_plain_separator(&text) {
            for &end in spans.iter().rev() {
                if text[end..].starts_with(' ') {
                    text.insert(end, '\t');
                }
            }
        }
        self.rows.push(Row::new(self.line, style, &[&text]));
    }
}
