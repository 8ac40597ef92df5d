//! Checks the translations against the English, and tells the compiler each message's arguments.

#[path = "src/key.rs"]
mod key;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use key::key;

const ENGLISH: &str = "locales/en";
const REPORTS: &str = "locales/reports";
/// Each language builds a date from the parts that it needs.
const HAS_OWN_ARGUMENTS: &str = "date";

/// The arguments of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("messages.rs"), arguments_by_id()?)?;

    // A language's files make one asset, so that a browser downloads it once.
    let mut assets = String::new();
    for folder in entries("locales")? {
        let mut text = String::new();
        for file in entries(&folder)? {
            text += &fs::read_to_string(file)?;
        }
        assets += &format!("crate::asset!(\"{folder}.ftl\", {text:?}),");
    }
    fs::write(out.join("locales.rs"), format!("&[{assets}]"))
}

/// The code that `src/check.rs` includes. A faulty translation fails the build.
fn arguments_by_id() -> io::Result<String> {
    let mut messages = read(ENGLISH)?;
    for folder in entries("locales")? {
        if ![ENGLISH, REPORTS].contains(&folder.as_str()) {
            compare(&folder, &read(&folder)?, &messages);
        }
    }
    messages.extend(read(REPORTS)?);
    let arms = messages.iter().map(|(id, arguments)| {
        let arguments: Vec<_> = arguments.iter().map(|name| key(name)).collect();
        format!("{} => &{arguments:?},\n", key(id))
    });
    Ok(format!(
        "const fn arguments(id: u64) -> Option<&'static [u64]> {{
            Some(match id {{ {} _ => return None }})
        }}",
        arms.collect::<String>()
    ))
}

fn compare(folder: &str, translated: &Messages, english: &Messages) {
    for id in english
        .keys()
        .chain(translated.keys())
        .collect::<BTreeSet<_>>()
    {
        let fault = match (english.get(id), translated.get(id)) {
            (_, None) => "is missing".to_owned(),
            (None, _) => format!("is not in {ENGLISH}"),
            (Some(needed), Some(used)) if needed != used && id != HAS_OWN_ARGUMENTS => {
                format!("has the arguments {used:?}, and needs {needed:?}")
            }
            _ => continue,
        };
        println!("cargo::error={folder}: the message {id} {fault}");
    }
}

fn read(folder: &str) -> io::Result<Messages> {
    let mut messages = Messages::new();
    for file in entries(folder)? {
        let text = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(read, errors)| {
            for error in errors {
                let line = text[..error.pos.start].matches('\n').count() + 1;
                println!("cargo::error={file}:{line}: {error}");
            }
            read
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let arguments = message.value.iter().flat_map(in_pattern).collect();
            if messages.insert(id.to_owned(), arguments).is_some() {
                println!("cargo::error={file}: the message {id} stands twice in {folder}");
            }
        }
    }
    Ok(messages)
}

fn in_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let mut arguments = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            arguments.push(id.name.to_owned());
        }
        arguments.extend(
            variants
                .iter()
                .flat_map(|variant| in_pattern(&variant.value)),
        );
    }
    arguments
}

/// The paths in a folder, in order, without hidden ones.
fn entries(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().display().to_string();
        if !name.starts_with('.') {
            paths.push(format!("{folder}/{name}"));
        }
    }
    paths.sort();
    Ok(paths)
}
