//! The grades as CSV.

use anyhow::Result;
use clap::ValueEnum;
use itertools::Itertools;
use output::{cell, printable};

use super::feedback;
use crate::assignment::Assignment;
use crate::flags::Check;
use crate::grade::Grade;
use crate::id;

/// Canvas needs the first three in this order, and Moodle's grading worksheet the next three.
const COLUMNS: &str = "Student,ID,Section,Grade,Identifier,Last modified (grade),\
    submission,verdict,passed,total,bugs,output,feedback,score,program";

pub fn csv(grades: &[Grade], assignment: &Assignment) -> Result<String> {
    let checks = Check::value_variants().iter().map(id).collect_vec();
    let header = COLUMNS.split(',').chain(checks.iter().map(String::as_str));
    let row = |grade: &Grade| {
        let mut output = grade.problem.iter().flat_map(|sample| &sample.output);
        let participant = grade.id.as_ref().map(|id| format!("Participant {id}"));
        let mut row = vec![
            grade.student.clone(),
            cell(grade.id.as_ref()),
            String::new(),
            cell(grade.score),
            cell(participant),
            String::new(),
            grade.submission.clone(),
            id(grade.verdict),
            grade.passed().to_string(),
            grade.total().to_string(),
            grade.bugs().map(id).join(" "),
            output.join(" ").trim().into(),
            feedback::for_grade(grade, assignment),
            cell(grade.score),
            printable(&cell(grade.program.as_ref())),
        ];
        row.extend(grade.checks.values().map(id));
        row
    };
    output::csv(b',', &header.collect_vec(), grades.iter().map(row))
}
