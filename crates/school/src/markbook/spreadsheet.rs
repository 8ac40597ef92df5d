//! The mark book, and one homework's results, as CSV.

use game::Result;
use messages::say;
use output::cell;

use super::book::{HomeworkMarks, Mark, MarkBook};
use super::results::HomeworkResults;

/// A row for each pupil, and a column for each homework.
pub fn of_class(book: &MarkBook, separator: u8) -> Result<String> {
    let totals: Vec<_> = book.homework.iter().map(usual_total).collect();
    let mut header = vec![say!("sheet-pupil")];
    for (one, &total) in book.homework.iter().zip(&totals) {
        header.push(say!(
            "sheet-homework",
            name = &one.homework.name,
            words = total
        ));
    }
    header.extend([say!("sheet-late"), say!("sheet-missing")]);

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
        for (one, &total) in book.homework.iter().zip(&totals) {
            let mark = one.marks[at].as_ref();
            if mark.is_some_and(|mark| mark.is_late) {
                late.push(one.homework.name.as_str());
            }
            missing += usize::from(mark.is_none());
            row.push(cell(mark.map(|mark| mark_cell(mark, total))));
        }
        row.extend([late.join(" | "), missing.to_string()]);
        rows.push(row);
    }
    write(separator, &header, rows)
}

/// What most marks are out of. They differ only if a word was removed while pupils were at work.
fn usual_total(one: &HomeworkMarks) -> usize {
    let mut totals: Vec<_> = one.marks.iter().flatten().map(|mark| mark.out_of).collect();
    totals.sort_unstable();
    *totals.get(totals.len() / 2).unwrap_or(&one.columns.listed)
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
        let mut row = vec![
            one.pupil.clone(),
            one.day.to_string(),
            one.mark.first_try.to_string(),
            one.mark.right.to_string(),
            one.mark.out_of.to_string(),
        ];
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
