use super::assert_reads;

#[test]
fn a_mark_is_shown_with_the_hint_and_not_guessed() {
    assert_reads(
        "a.txt",
        &[
            ("maison (f.)\thouse", "maison||house (f.)"),
            ("chien n.m.\tdog", "chien||dog (n.m.)"),
            ("(sich) freuen\tto be glad", "freuen||to be glad (sich)"),
            ("das Haus, ¨-er\thouse", "das Haus||house (¨-er)"),
            ("knife /naɪf/\tkniv", "knife||kniv /naɪf/"),
            (
                "perro (m)\namigo/a\ngato",
                "perro||(m) / amigo||(-a) / gato",
            ),
            (
                "der Tisch, -e, table\ndie Tür, -en, door\ndas Ei, -er, egg",
                "der Tisch||table (-e) / die Tür||door (-en) / das Ei||egg (-er)",
            ),
        ],
    );
}

#[test]
fn punctuation_in_a_title_is_no_mark() {
    for title in [
        "AC/DC",
        "(500) Days of Summer",
        "Veni, vidi, vici",
        "Plan B",
        "km/h",
    ] {
        assert_reads(
            "a.txt",
            &[(
                &format!("Up\tfilm\n{title}\tknown"),
                &format!("Up||film / {title}||known"),
            )],
        );
    }
}
