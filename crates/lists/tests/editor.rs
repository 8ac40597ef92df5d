//! The table in which a list is corrected.

use hangman_lists::editor::{self, RowRole, Table};
use serde_json::{Value, json};

fn table(request: Value, source: &str) -> Table {
    editor::answer(format!("{request}\n{source}").as_bytes()).unwrap()
}

fn edit(line: u32, role: Option<&str>, cells: Value) -> Value {
    json!({"id": {"sheet": "", "line": line, "place": 0}, "role": role, "cells": cells})
}

fn entries(request: Value, source: &str) -> String {
    table(request, source).list.unwrap().entries
}

#[test]
fn every_row_has_a_role() {
    let source = "Vocabulary\nWord,Meaning\nPets:\nel perro,dog\n,cat\nla vaca\n";
    let rows = table(json!({"shown": 50}), source).rows;
    let roles: Vec<_> = rows.iter().map(|row| row.role).collect();
    let [word, topic, heading, left_out] = [
        RowRole::Word,
        RowRole::Topic,
        RowRole::Heading,
        RowRole::LeftOut,
    ];
    assert_eq!(roles, [heading, heading, topic, word, left_out, word]);
    assert_eq!(
        rows[4].reason.as_deref(),
        Some("the place for its word is empty")
    );
}

#[test]
fn a_row_takes_any_role() {
    let edits = [
        edit(1, Some("word"), json!({})),
        edit(2, Some("topic"), json!({})),
        edit(3, Some("left-out"), json!({})),
    ];
    assert_eq!(
        entries(
            json!({"edits": edits}),
            "front,back\nPets\nko,cow\nkat,cat\n"
        ),
        "front\t\tback\nkat\tPets\tcat\n"
    );
}

#[test]
fn an_edit_belongs_to_its_cell_whatever_the_columns_hold() {
    let source = "table - table\nchat - cat\nvache - cow\n";
    let edits = [
        edit(1, None, json!({"0": "la table"})),
        edit(3, Some("left-out"), json!({})),
    ];
    for (options, expected) in [
        (json!({}), "la table\t\ttable\nchat\t\tcat\n"),
        (
            json!({"is_swapped": true}),
            "table\t\tla table\ncat\t\tchat\n",
        ),
        (
            json!({"roles": ["category", "text"]}),
            "table\tla table\ncat\tchat\n",
        ),
    ] {
        assert_eq!(
            entries(json!({"edits": edits, "options": options}), source),
            expected
        );
    }
}

#[test]
fn a_kept_list_keeps_its_answers_and_finds_its_language_anew() {
    let kept =
        json!({"name": "A", "language": "en", "letters": "", "entries": "gift n.\t\tregalo\n"});
    let typed = [
        ("el perro", "dog"),
        ("la casa", "house"),
        ("el gato", "cat"),
    ];
    let edits: Vec<_> = (0..).zip(typed).map(|(place, (word, meaning))| {
        json!({"id": {"sheet": "", "line": 0, "place": place}, "cells": {"word": word, "meaning": meaning}})
    }).collect();
    let list = table(json!({"is_kept": true, "edits": edits}), &kept.to_string())
        .list
        .unwrap();
    assert!(
        list.entries
            .starts_with("gift n.\t\tregalo\nel perro\t\tdog\n"),
        "{}",
        list.entries
    );
    assert_eq!(list.alphabet.language, "es");
}

#[test]
fn a_problem_names_the_word_and_no_line_or_flag() {
    let edits = [edit(2, None, json!({"0": "123"}))];
    let problem = table(json!({"edits": edits}), "ko - cow\nkat - cat\n").problem;
    assert_eq!(problem.as_deref(), Some("123: there is no letter in it"));
    let refusal = editor::answer(b"{}\n%PDF-1.7").unwrap_err().to_string();
    assert_eq!(
        refusal,
        "this PDF document cannot be read as a word list; copy its text, and paste it into the box above"
    );
}

#[test]
fn a_reply_holds_the_first_rows_and_those_that_need_a_look() {
    let mut lines = vec!["ko - cow"; 5000];
    lines[4000] = "kat";
    let reply = table(json!({"shown": 50}), &lines.join("\n"));
    assert_eq!(
        (
            reply.rows.len(),
            reply.rows[50].id.line,
            reply.rows_not_shown
        ),
        (51, 4001, 4949)
    );
}

#[test]
fn a_typed_row_can_be_a_topic_or_be_removed_while_it_is_empty() {
    let typed = [
        (Some("topic"), "Pets"),
        (None, "cat"),
        (Some("left-out"), ""),
    ];
    let edits: Vec<_> = (0..).zip(typed).map(|(place, (role, word))| {
        json!({"id": {"sheet": "", "line": 0, "place": place}, "role": role, "cells": {"word": word}})
    }).collect();
    let reply = table(json!({"edits": edits}), "");
    assert_eq!(reply.rows[2].role, RowRole::LeftOut);
    assert_eq!(reply.list.unwrap().entries, "cat\tPets\n");
}

#[test]
fn a_cut_meaning_hides_no_other_warning() {
    let long = "a".repeat(501);
    let body = [b"{}\nb\xe5l - ", long.as_bytes(), b"\n\xf8re - ear\n"].concat();
    assert_eq!(editor::answer(&body).unwrap().warnings.len(), 2);
}
