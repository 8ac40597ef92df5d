//! Keeps `page/types.d.ts` true to the replies. `UPDATE_TYPES=1 cargo test` rewrites it.

use std::collections::BTreeMap;
use std::{env, fs};

use lists::editor;
use ts_rs::{Config, TS, TypeVisitor};

use crate::api::{Envelope, Reply};
use crate::lessons::{Act, LessonPlan, RoomEntry, Wall, Welcome};
use crate::markbook;

struct Declarations(BTreeMap<String, String>, Config);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.1);
        let declaration = T::decl(&self.1);
        match self.0.insert(name.clone(), declaration.clone()) {
            Some(former) => assert_eq!(former, declaration, "two types are called {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_replies() {
    let mut all = Declarations(BTreeMap::new(), Config::new().with_large_int("number"));
    <(
        Envelope,
        Reply,
        RoomEntry,
        Wall,
        Welcome,
        Act,
        LessonPlan,
        (markbook::api::Request, markbook::api::Reply),
        editor::Table,
        editor::Request,
    )>::visit_generics(&mut all);
    let labels = messages::ids("page-").map(|id| format!("\n  | \"{}\"", &id["page-".len()..]));
    let types = all
        .0
        .values()
        .map(|declaration| format!("export {declaration}\n\n"));
    let text = format!(
        "// Made from the Rust types by crates/school/src/page_types.rs.\n\n{}export type Label ={}\n  | `title-${{Picture}}`\n  | `${{\"name\" | \"pitch\"}}-${{Mode}}`;\n",
        types.collect::<String>(),
        labels.collect::<String>(),
    );
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../page/types.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(file, &text).unwrap();
    }
    assert!(
        fs::read_to_string(file).unwrap() == text,
        "run UPDATE_TYPES=1 cargo test"
    );
}
