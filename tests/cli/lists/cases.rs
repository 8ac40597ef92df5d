//! One small file for each kind of list that is easy to misread. `cases.json` says what is right.

use std::fs;

use serde_json::Value;

use crate::support::{Home, fixture};

/// What is wanted is a value, a list to choose from, or parts that a text `has` and `lacks`.
fn fits(found: &Value, wanted: &Value) -> bool {
    let has = |key| {
        Some(
            found
                .as_str()?
                .to_lowercase()
                .contains(&wanted[key].as_str()?.to_lowercase()),
        )
    };
    match wanted {
        Value::Array(choices) => choices.contains(found),
        Value::Object(_) => has("has") == Some(true) && has("lacks") != Some(true),
        _ => found == wanted,
    }
}

fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

fn has_entries(report: &Value, wanted: &[Value]) -> bool {
    let is = |found: &Value, wanted: &Value| {
        let parts = ["text", "category", "hint"];
        parts.iter().all(|&part| {
            wanted
                .get(part)
                .is_none_or(|pattern| fits(&found[part], pattern))
        })
    };
    let found = items(&report["entries"]);
    found
        .iter()
        .all(|found| wanted.iter().any(|wanted| is(found, wanted)))
        && wanted
            .iter()
            .all(|wanted| wanted["optional"] == true || found.iter().any(|found| is(found, wanted)))
}

/// The report with these arguments, which may hold spaces.
pub fn check(home: &Home, name: &str, args: &Value) -> Value {
    let mut command = home.command(&format!("check {name} --json"));
    let output = command
        .args(items(args).iter().filter_map(Value::as_str))
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{name}: {output:?}"))
}

#[test]
fn every_case_is_read_as_it_says() {
    let folder = fixture("lists/cases");
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("cases.json")).unwrap()).unwrap();
    assert_eq!(cases.len() + 1, fs::read_dir(&folder).unwrap().count());
    for case in cases {
        let (name, wanted) = (case["file"].as_str().unwrap(), items(&case["entries"]));
        let home = Home::with(name, fs::read(folder.join(name)).unwrap());
        let report = check(&home, name, &case["args"]);
        let is_offered = || {
            let mut others = items(&report["alternatives"]).iter();
            others.any(|other| has_entries(&check(&home, name, &other["args"]), wanted))
        };
        let is_right = has_entries(&report, wanted) || case["ambiguous"] == true && is_offered();
        assert!(is_right, "{}: {report:#}", case["kind"]);
        assert!(
            case.get("language")
                .is_none_or(|code| fits(&report["language"], code)),
            "{name}"
        );

        let args = items(&case["args"])
            .iter()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join(" ");
        for play in items(&case["plays"]) {
            let (length, guesses) = (&play["length"], play["guesses"].as_str().unwrap());
            let trace = home.json(&format!(
                "trace {name} {args} --length {length} --guesses {guesses} --json"
            ));
            let last = items(&trace["turns"]).last().unwrap();
            assert!(
                fits(&last["pattern"], &play["pattern"]) && last["misses"] == play["misses"],
                "{name}: {trace:#}"
            );
        }
        for hint in items(&case["hints"]) {
            let run = home.run(
                &format!("classic {name} --name A --length {}", hint["length"]),
                "/hint\n",
            );
            assert!(
                fits(&run.out.as_str().into(), &hint["hint"]),
                "{name}: {}",
                run.out
            );
        }
    }
}
