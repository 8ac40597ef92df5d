//! OpenDocument, as LibreOffice saves it.

use std::ops::Range;

use anyhow::Result;
use foldhash::HashSet;

use super::{Archive, Workbook};
use crate::play::lists::formats::xml::{Step, Tag, walk};

pub const CONTENT: &str = "content.xml";

pub fn read(archive: &mut Archive, book: &mut Workbook) -> Result<()> {
    let mut reader = Reader::default();
    walk(&archive.part(CONTENT)?, |path, step| {
        match path.strip_prefix("/document-content/body/spreadsheet") {
            Some(path) => reader.visit(path, step, book)?,
            None => reader.visit_styles(path, step),
        }
        Ok(())
    })
}

/// A row or a cell can stand for a run of equal ones, so each has a range.
#[derive(Default)]
struct Reader {
    style: String,
    hidden_styles: HashSet<String>,
    rows: Range<u32>,
    columns: Range<u32>,
    text: String,
    is_error: bool,
    /// The filled cells of the row so far.
    cells: Vec<(Range<u32>, String)>,
}

impl Reader {
    fn visit_styles(&mut self, path: &str, step: Step) {
        let Step::Open(tag) = step else { return };
        if path.ends_with("/style") {
            self.style = tag.get("name").unwrap_or_default();
        } else if path.ends_with("/table-properties") && tag.has("display", "false") {
            self.hidden_styles.insert(std::mem::take(&mut self.style));
        }
    }

    fn visit(&mut self, path: &str, step: Step, book: &mut Workbook) -> Result<()> {
        // A cell's own paragraphs, unlike those of its comment or of a drawing.
        let is_in_text = path.contains("/table-cell/p");
        match (path.rsplit('/').next().unwrap_or_default(), step) {
            (_, Step::Text(text)) if is_in_text => self.text += text,
            ("p" | "s" | "tab" | "line-break", Step::Open(_)) if is_in_text => self.text.push(' '),
            ("table", Step::Open(tag)) if path == "/table" => {
                let style = tag.get("style-name").unwrap_or_default();
                let name = tag.get("name").unwrap_or_default();
                book.add_sheet(name, self.hidden_styles.contains(&style))?;
                self.rows = 1..1;
            }
            ("table-row", Step::Open(tag)) => {
                self.rows = next(&self.rows, tag, "number-rows-repeated");
                self.columns = 0..0;
            }
            ("table-cell" | "covered-table-cell", Step::Open(tag)) => {
                self.columns = next(&self.columns, tag, "number-columns-repeated");
                self.is_error = tag.has("value-type", "error");
            }
            ("table-cell", Step::Close) => {
                let text = std::mem::take(&mut self.text);
                if !(self.is_error || self.columns.is_empty() || text.trim().is_empty()) {
                    self.cells.push((self.columns.clone(), text));
                }
            }
            ("table-row", Step::Close) if !self.cells.is_empty() => self.end_row(book)?,
            _ => {}
        }
        Ok(())
    }

    fn end_row(&mut self, book: &mut Workbook) -> Result<()> {
        for row in self.rows.clone() {
            for (columns, text) in &self.cells {
                columns
                    .clone()
                    .try_for_each(|column| book.push(row, column, text))?;
            }
        }
        self.cells.clear();
        Ok(())
    }
}

fn next(last: &Range<u32>, tag: Tag, repeats: &str) -> Range<u32> {
    last.end..last.end.saturating_add(tag.number(repeats).unwrap_or(1))
}
