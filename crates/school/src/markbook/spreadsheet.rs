//! The mark book, and one homework's results, as CSV.

use game::Result;
use messages::say;
use output::cell;

use super::book::{Book, Mark, Sheet};
use super::results::HomeworkResults;

/// A row for each pupil, and a column for each homework.
pub fn of_class(book: &Book, separator: u8) -> Result<String> {
    let mut header = vec![say!("sheet-pupil")];
    for sheet in &book.sheets {
        let name = &sheet.homework.name;
        header.push(say!(
            "sheet-homework",
            name = name,
            words = usual_total(sheet)
        ));
    }
    header.extend([say!("sheet-late"), say!("sheet-missing")]);

    let totals: Vec<_> = book.sheets.iter().map(usual_total).collect();
    let mut rows = Vec::new();
    for (at, name) in book.rows.iter().enumerate() {
        let is_pupil = book.class.id.is_empty() || at < book.class.pupils.len();
        let mut row = vec![if is_pupil {
            name.clone()
        } else {
            say!("sheet-unmatched", name = name)
        }];
        let mut late = Vec::new();
        let mut missing = 0;
        for (sheet, &total) in book.sheets.iter().zip(&totals) {
            let mark = sheet.mark(&sheet.tries[at]);
            if mark.as_ref().is_some_and(|mark| mark.is_late) {
                late.push(sheet.homework.name.as_str());
            }
            missing += usize::from(mark.is_none());
            row.push(cell(mark.map(|mark| mark_cell(&mark, total))));
        }
        row.extend([late.join(" | "), missing.to_string()]);
        rows.push(row);
    }
    write(separator, &header, rows)
}

/// What most marks are out of. They differ only if a word was removed while pupils were at work.
fn usual_total(sheet: &Sheet) -> usize {
    let marks = sheet.tries.iter().filter_map(|own| sheet.mark(own));
    let mut totals: Vec<_> = marks.map(|mark| mark.out_of).collect();
    totals.sort_unstable();
    totals
        .get(totals.len() / 2)
        .copied()
        .unwrap_or(sheet.columns.listed)
}

/// A mark is a number only if it means what its column's heading says.
fn mark_cell(mark: &Mark, out_of: usize) -> String {
    if mark.first_try > 1 {
        say!(
            "sheet-later-try",
            right = mark.right,
            words = mark.out_of,
            number = mark.first_try
        )
    } else if mark.out_of == out_of {
        mark.right.to_string()
    } else {
        say!("sheet-mark", right = mark.right, words = mark.out_of)
    }
}

/// A row for each try. A word is 1 or 0, so that it can be summed, and all that was typed stands in
/// the last column.
pub fn of_homework(results: &HomeworkResults, separator: u8) -> Result<String> {
    let mut header = vec![
        say!("sheet-pupil"),
        say!("sheet-date"),
        say!("sheet-try"),
        say!("sheet-right"),
        say!("sheet-out-of"),
    ];
    header.extend(results.words.iter().map(|listed| listed.word.clone()));
    header.push(say!("sheet-typed"));

    let mut rows = Vec::new();
    for one in &results.tries {
        let mut row = vec![one.pupil.clone(), one.day.to_string()];
        row.extend(
            [one.mark.first_try.into(), one.mark.right, one.mark.out_of]
                .map(|number| number.to_string()),
        );
        let mut typed = Vec::new();
        for (listed, answer) in results.words.iter().zip(&one.answers) {
            row.push(cell(
                answer.as_ref().map(|answer| u8::from(answer.is_right)),
            ));
            if let Some(answer) = answer.as_ref().filter(|answer| !answer.typed.is_empty()) {
                typed.push(format!("{}: {}", listed.word, answer.typed.join(", ")));
            }
        }
        row.push(typed.join(" | "));
        rows.push(row);
    }
    write(separator, &header, rows)
}

fn write(separator: u8, header: &[String], rows: Vec<Vec<String>>) -> Result<String> {
    let header: Vec<&str> = header.iter().map(String::as_str).collect();
    Ok(output::for_excel(&output::csv(separator, &header, rows)?))
}
