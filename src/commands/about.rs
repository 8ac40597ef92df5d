//! What the program can say about itself.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::Cli;

const PREAMBLE: &str = "\
hangman is under the MIT licence below or the Apache License 2.0, at your option.
Its word lists, and the packages that it is built from, are under the licences after that.
";

pub fn licenses() -> Result<()> {
    let mut notices = vec![PREAMBLE, include_str!("../../LICENSE-MIT")];
    notices.extend(lists::built_in::LICENCES);
    notices.push(include_str!("../../THIRD-PARTY-LICENSES.txt"));
    let rule = format!("\n{}\n\n", "=".repeat(79));
    output::print(notices.join(&rule).trim_end())
}

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hangman", &mut script);
    output::print(String::from_utf8(script)?)
}

/// Prints one manual page for everything, so that installing it is one redirection.
pub fn man() -> Result<()> {
    let program = Cli::command();
    let mut page = Vec::new();
    let main = Man::new(program.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page)? + &verbatim("EXAMPLES", program.get_after_help());
    for command in program.get_subcommands() {
        let name = format!("hangman {}", command.get_name());
        let help = command
            .clone()
            .bin_name(&name)
            .term_width(72)
            .render_long_help();
        page += &verbatim(&name.to_uppercase(), Some(&help));
    }
    output::print(page.trim_end())
}

/// Makes a section of the manual that keeps its own line breaks.
fn verbatim(heading: &str, text: Option<impl ToString>) -> String {
    let escaped = output::cell(text).replace('\\', "\\e").replace('-', "\\-");
    let lines: String = escaped.lines().map(|line| format!("\\&{line}\n")).collect();
    format!(".SH \"{heading}\"\n.nf\n{lines}.fi\n")
}
