//! Tells a crash from an ordinary end.

use std::process::ExitStatus;

use crate::regex;

/// How many of the last lines are searched for an error. They hold a deep stack trace.
const STACK_TRACE_LINES: usize = 40;

/// Returns whether a program was ended by a signal or an uncaught error.
pub fn is_crash(status: ExitStatus, lines: &[String]) -> bool {
    match status.code().map(i32::cast_unsigned) {
        Some(0) => false,
        // A signal, as it is or as a shell passes it on, or an exception on Windows.
        None | Some(132..=139 | 0xC000_0000..0xD000_0000) => true,
        // A status alone is no crash: some programs return 1 at a loss, and `void main` anything.
        Some(_) => error_line(lines).is_some(),
    }
}

/// Finds the last line in which a language's runtime names an uncaught error.
pub fn error_line(lines: &[String]) -> Option<&str> {
    let error = regex!(
        r"(Exception in thread|Unhandled exception|\b\w+(Error|Exception)\b|StopIteration|thread .* panicked|panic: |terminate called|Assertion ).*"
    );
    let found = lines
        .iter()
        .rev()
        .take(STACK_TRACE_LINES)
        .find_map(|line| error.find(line))?;
    Some(found.as_str())
}
