use super::{assert_reads, entries, notes, report, run};

#[test]
fn a_header_is_found_under_titles_in_any_case_and_language() {
    assert_reads(
        "a.csv",
        &[
            (
                "My list;;\n;;\n Ord ; KATEGORI ;Ledetråd\nkat ; Dyr;miav\n;;\n",
                "kat|Dyr|miav",
            ),
            ("Class,5b\n\nHint,Word\npurrs,cat\n", "cat||purrs"),
            ("ΚΑΤΗΓΟΡΙΑ,ΛΕΞΗ\nΖώα,γάτα\n", "γάτα|Ζώα"),
            ("Подсказка|Слово\nмяу|кот\n", "кот||мяу"),
            (
                "#,Word or phrase,Hint (short),Added by\n1,cat,purrs,Ada\n",
                "cat||purrs",
            ),
            ("Question,Answer\nIt purrs,cat\n", "cat||It purrs"),
            ("Tier,Beschreibung\nein Hund,bellt\n", "ein Hund||bellt"),
            (
                "sep=;\nword;hint\ncat;a, b\nword;hint\ndog;c\n",
                "cat||a, b / dog||c",
            ),
            ("word\ncat\n\"polar\nbear\"\n", "cat / polar / bear"),
        ],
    );
}

#[test]
fn a_comma_too_many_stays_in_the_last_cell() {
    assert_reads(
        "a.csv",
        &[("word,hint\ncat,purrs,meows\n", "cat||purrs,meows")],
    );
}

#[test]
fn a_header_of_languages_states_the_language() {
    let report = report("a.csv", "Spanish,English\nperro,dog\n");
    assert_eq!(
        (entries(&report).as_str(), &report["language"]),
        ("perro||dog", &"es".into())
    );
}

#[test]
fn a_glossary_may_hold_the_names_of_columns() {
    assert_reads(
        "a.csv",
        &[
            ("word,ord\ncat,kat\n", "word||ord / cat||kat"),
            ("back,ryg\ncat,kat\n", "back||ryg / cat||kat"),
            ("up,down\nfront,back\n", "up||down / front||back"),
            ("Words,the\nWords,and\n", "the|Words / and|Words"),
        ],
    );
}

#[test]
fn without_a_header_the_cells_tell_the_columns() {
    let cases = [
        (
            "Dyr,kat\nDyr,ko\nMad,ost\nMad,is\n",
            "kat|Dyr / ko|Dyr / ost|Mad / is|Mad",
        ),
        (
            "kat,Dyr,miav\nko,Dyr,muh\nost,Mad,gul\nis,Mad,kold\n",
            "kat|Dyr|miav / ko|Dyr|muh / ost|Mad|gul / is|Mad|kold",
        ),
        ("hund\nkat,cat\nko,cow\n", "hund / kat||cat / ko||cow"),
        ("kat,cat\nkat,cat\nko,cow\n", "kat||cat / ko||cow"),
        (
            "Week 3\n1,kat,cat\n2,ko,cow\n",
            "kat|Week 3|cat / ko|Week 3|cow",
        ),
        (
            "Pets,Fruit,Hues\ncat,fig,red\ndog,,\n",
            "cat|Pets / fig|Fruit / red|Hues / dog|Pets",
        ),
        (
            "Dyr,kat\n,ko\nMad,ost\n,is\n",
            "kat|Dyr / ko|Dyr / ost|Mad / is|Mad",
        ),
        (
            "Sayings,Easy come, easy go\nSayings,Why not\n",
            "Easy come, easy go|Sayings / Why not|Sayings",
        ),
    ];
    assert_reads("a.csv", &cases);
}

#[test]
fn a_learners_notes_read_as_they_were_meant() {
    let cases = [
        (
            "Unit 4 - test on Friday\n\n1. Hund - dog\n2. Katze - cat\n3. Kuh - cow\n",
            "Hund|Unit 4: test on Friday|dog / Katze|Unit 4: test on Friday|cat / Kuh|Unit 4: test on Friday|cow",
        ),
        (
            "Hund - dog\nKatze- cat\nTür -door\nKuh - cow\nEi - egg\nUhr, -en\n",
            "Hund||dog / Katze||cat / Tür||door / Kuh||cow / Ei||egg / Uhr||(-en)",
        ),
        (
            "der Hund\tdie Hunde\tdog\ndas Haus\tdie Häuser\thouse\n",
            "der Hund||dog / das Haus||house",
        ),
        (
            "Spanish,English\nUnit 1: Casa,Home\nmesa,table\nComida:,Food:\npan,bread\n",
            "mesa|Unit 1: Casa|table / pan|Comida|bread",
        ),
    ];
    assert_reads("a.txt", &cases);
}

fn sheet(name: &str, rows: &[[&str; 2]]) -> String {
    let cell = |text: &str| {
        format!(r#"<table:table-cell office:value-type="string" office:string-value="{text}"/>"#)
    };
    let row = |row: &[&str; 2]| {
        format!(
            "<table:table-row>{}</table:table-row>",
            row.map(cell).concat()
        )
    };
    let rows: String = rows.iter().map(row).collect();
    format!(r#"<table:table table:name="{name}">{rows}</table:table>"#)
}

#[test]
fn sheets_with_their_languages_in_another_order_ask_for_the_same_one() {
    let sheets = [
        sheet("Casa", &[["Español", "Inglés"], ["mesa", "table"]]),
        sheet("Comida", &[["English", "Spanish"], ["bread", "pan"]]),
    ];
    let book = report("a.ods", super::limits::workbook(&sheets.concat()));
    assert_eq!(entries(&book), "mesa|Casa|table / pan|Comida|bread");
}

#[test]
fn the_columns_option_settles_it() {
    let file = "Pets,Fruit\ncat,fig\n";
    for (columns, expected) in [
        ("category,text", "Fruit|Pets / fig|cat"),
        ("header,hint,word", "fig||cat"),
        ("skip,text", "Fruit / fig"),
        ("categories", "cat|Pets / fig|Fruit"),
        ("words", "Pets / Fruit / cat / fig"),
        ("lines", "Pets,Fruit / cat,fig"),
    ] {
        let command = format!("a.csv --columns {columns}");
        assert_reads(&command, &[(file, expected)]);
        assert!(!notes(&command, file).contains("--columns"));
    }
    assert_reads(
        "a.txt --columns words",
        &[("cat dog\ncow\n", "cat / dog / cow")],
    );
    assert_reads(
        "a.txt --columns text,hint",
        &[("Easy come, easy go\n", "Easy come||easy go")],
    );
}

#[test]
fn a_wrong_columns_option_is_explained() {
    run("a.csv --columns skip,skip,text", "a,b\n").fails(2, "the place for its word is empty");
    assert!(
        run("a.csv --columns hint", "a,b\n")
            .err
            .contains("one text column")
    );
}

#[test]
fn a_category_written_once_holds_in_any_column() {
    let file = "Ord;Kategori\nhund;Dyr\nkat;\nbrød;Mad\nost;\n";
    let entries = "hund|Dyr / kat|Dyr / brød|Mad / ost|Mad";
    assert_reads("a.csv", &[(file, entries)]);
}

#[test]
fn a_number_is_a_good_meaning() {
    assert_reads(
        "a.txt",
        &[
            ("1 - uno\n2 - dos\n3 - tres\n", "uno||1 / dos||2 / tres||3"),
            ("1 - ko - cow\n2 - kat - cat\n", "ko||cow / kat||cat"),
            (
                "ko\tcow\n12\ttolv\nkat\tcat\n",
                "ko||cow / tolv||12 / kat||cat",
            ),
        ],
    );
}

#[test]
fn a_wide_table_of_plain_words_has_a_topic_in_each_column() {
    let file = "Birds,Trees,Cities,Tools\nowl,oak,oslo,saw\nwren,elm,lyon,file\ncrow,ash,turin,drill\n\
        swan,pine,porto,axe\nlark,yew,ghent,rake\n";
    assert_eq!(
        report("a.csv", file)["categories"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn a_numbered_unit_is_a_topic_however_its_name_is_joined_on() {
    assert_reads(
        "a.txt",
        &[
            (
                "For Friday\n\nUnit 1 - school\nle stylo - pen\nla gomme - rubber\n\n\
                 Unit 2 - food\nle pain - bread\nla pomme - apple\n",
                "le stylo|Unit 1: school|pen / la gomme|Unit 1: school|rubber / \
                 le pain|Unit 2: food|bread / la pomme|Unit 2: food|apple",
            ),
            (
                "Year 9 words\n\nWort,Englisch\nEinheit 1 – Die Stadt\nKirche,church\nRathaus,town hall\n\
                 Einheit 2 – Das Wetter\nRegen,rain\nWolke,cloud\n",
                "Kirche|Einheit 1 – Die Stadt|church / Rathaus|Einheit 1 – Die Stadt|town hall / \
                 Regen|Einheit 2 – Das Wetter|rain / Wolke|Einheit 2 – Das Wetter|cloud",
            ),
        ],
    );
}

#[test]
fn units_side_by_side_keep_their_names() {
    let file = "Fruit,,,Clothes,\nFrench,English,,French,English\npomme,apple,,jupe,skirt\npoire,pear,,,\n";
    let expected = "pomme|Fruit|apple / poire|Fruit|pear / jupe|Clothes|skirt";
    assert_reads("a.csv", &[(file, expected)]);
}

#[test]
fn an_anki_export_may_be_saved_again_as_a_workbook() {
    let rows = [
        ["#separator:tab", ""],
        ["#html:true", ""],
        ["Hund", "&lt;b>dog&lt;/b>"],
    ];
    assert_eq!(
        entries(&report(
            "a.ods",
            super::limits::workbook(&sheet("Deck", &rows))
        )),
        "Hund||dog"
    );
}
