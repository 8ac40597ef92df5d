//! Plain lists of pairs are read whole, however they are typed and whatever words they hold.

use hangman_lists::{ReadOptions, WordList};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const SEPARATORS: [&str; 16] = [
    "\t", ",", ", ", ";", "; ", "|", " | ", " - ", " – ", " = ", "=", ": ", " : ", " -> ", "    ",
    "##",
];
const TITLES: [&str; 7] = [
    "Week 12\n\n",
    "Vocabulary\n",
    "Unit 3: At home\n\n",
    "Year 8 words\n",
    "At the market\n\n",
    "Homework for Friday\n\n",
    "Animals\n\n",
];
const NUMBERS: [&str; 5] = ["N. ", "N) ", "N ", "- ", "• "];

/// A language's name, its ordinary pairs, and its awkward ones.
const POOLS: [(&str, &str, &str); 3] = [
    (
        "Spanish",
        "el perro=dog|la casa=house|comer=to eat|rojo=red|la niña=girl|el pan=bread|gracias=thank you|\
         por favor=please|el árbol=tree|lunes=Monday|rápido=fast|la silla=chair",
        "¿Cómo estás?=How are you?|¿Qué hora es?=What time is it?|español=Spanish|inglés=English|\
         la respuesta=answer|palabra=word|pregunta=question|frase=sentence|tema=topic|doce=12|cien=100|\
         hotel=hotel|el piano=the piano|no=no|sí=yes|el=the|Madrid=Madrid|la vaca=|Buenos días=",
    ),
    (
        "German",
        "der Hund=dog|Haus=house|essen=to eat|rot=red|Mädchen=girl|das Brot=bread|danke=thank you|\
         Baum=tree|Montag=Monday|schnell=fast|Stuhl=chair|Küche=kitchen",
        "Wie geht es dir?=How are you?|Deutsch=German|Englisch=English|Latein=Latin|Japanisch=Japanese|\
         Antwort=answer|Wort=word|Frage=question|Bedeutung=meaning|Rücken=back|Woche=week|zwölf=12|\
         Hotel=hotel|Name=name|T-Shirt=T-shirt|es=it|Kuh=|die Liste=|E-Mail=",
    ),
    (
        "French",
        "le chien=dog|la maison=house|manger=to eat|rouge=red|la fille=girl|le pain=bread|merci=thank you|\
         l'arbre=tree|lundi=Monday|vite=fast|la chaise=chair|l'été=summer",
        "Où habites-tu ?=Where do you live?|français=French|anglais=English|réponse=answer|mot=word|\
         question=question|sujet=subject|seize=16|table=table|le restaurant=restaurant|de=of|en=in|\
         le vocabulaire=vocabulary|Paris=Paris|peut-être=|la vache=|\
         Comment ça va ?=How are you?|Je parle anglais=I speak English|Unité 1=Unit 1",
    ),
];

type Pairs = Vec<(&'static str, &'static str)>;

fn pairs(pool: &'static str) -> Pairs {
    pool.split('|')
        .filter_map(|pair| pair.split_once('='))
        .collect()
}

/// Makes the text of a list, with the pairs that it holds.
fn list() -> impl Strategy<Value = (String, Pairs)> {
    let words = select(&POOLS).prop_flat_map(|(language, ordinary, awkward)| {
        let rows = (
            subsequence(pairs(ordinary), 4..12),
            subsequence(pairs(awkward), 0..4),
        );
        let rows = rows.prop_map(|(ordinary, awkward)| [ordinary, awkward].concat());
        let headers = vec![
            [language, "English"],
            ["Word", "Meaning"],
            ["term", "definition"],
        ];
        (
            rows.prop_shuffle(),
            prop::option::weighted(0.3, select(headers)),
        )
    });
    let title = prop::option::weighted(0.4, select(&TITLES));
    let number = prop::option::weighted(0.3, select(&NUMBERS));
    let manner = (
        select(&SEPARATORS),
        title,
        number,
        prop::bool::weighted(0.2),
        any::<bool>(),
    );
    (words, manner).prop_map(
        |((rows, header), (between, title, number, is_quoted, is_left_open))| {
            let line = |word: &str, meaning: &str| match (is_quoted, meaning) {
                (true, "") => format!("\"{word}\"\n"),
                (true, _) => format!("\"{word}\"{between}\"{meaning}\"\n"),
                (false, "") if !is_left_open => format!("{word}\n"),
                (false, _) => format!("{word}{between}{meaning}\n"),
            };
            let mut text = title.unwrap_or_default().to_owned();
            text.extend(header.map(|[word, meaning]| line(word, meaning)));
            for (at, (word, meaning)) in (1..).zip(&rows) {
                text += &number.unwrap_or_default().replace('N', &format!("{at}"));
                text += &line(word, meaning);
            }
            (text, rows)
        },
    )
}

#[test]
fn at_least_995_of_1000_plain_lists_are_read_whole() {
    let mut runner = TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(2006),
        ..Config::default()
    });
    let lists = list();
    let mut misread = Vec::new();
    for _ in 0..1000 {
        let (text, pairs) = lists.new_tree(&mut runner).unwrap().current();
        let list =
            WordList::parse("list.txt", text.clone().into(), &ReadOptions::default()).unwrap();
        let entries = list.entries();
        let found: Vec<_> = entries
            .iter()
            .map(|entry| (entry.text, entry.meaning.unwrap_or_default()))
            .collect();
        if found != pairs {
            misread.push(format!("{text:?}\n{:?}", list.notes()));
        }
    }
    assert!(
        misread.len() <= 5,
        "{}",
        misread.join(
            "

"
        )
    );
    println!("{} of 1,000 were misread", misread.len());
}
