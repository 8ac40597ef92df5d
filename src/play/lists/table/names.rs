//! What people call their columns, in the built-in languages.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::columns::Role;

const TEXT: &str = "text word words phrase phrases term terms answer puzzle front vocabulary \
    vocab entry expression solution ord ordet tekst frase udtryk svar gloser glose løsning \
    uttrykk fras uttryck sana sanat teksti vastaus λέξη λέξεις φράση κείμενο απάντηση όρος wort \
    wörter begriff antwort vokabel vorderseite lösung palabra palabras texto término respuesta \
    mot mots texte terme réponse recto kelime kelimeler sözcük metin terim cevap слово слова \
    фраза текст термин ответ";

const CATEGORY: &str = "category categories topic theme group subject lesson unit chapter deck \
    kategori kategorier emne tema gruppe lektion leksjon ämne grupp kategoria luokka aihe teema \
    κατηγορία θέμα ενότητα kategorie thema categoría grupo lección catégorie thème groupe leçon \
    sujet konu grup категория тема группа урок";

const HINT: &str = "hint hints clue clues definition meaning translation description back \
    question explanation tip ledetråd vink betydning oversættelse forklaring beskrivelse \
    oversettelse definisjon ledtråd tips betydelse översättning förklaring vihje käännös \
    merkitys selitys υπόδειξη βοήθεια στοιχείο ορισμός μετάφραση σημασία περιγραφή hinweis tipp \
    bedeutung übersetzung rückseite beschreibung frage pista definición significado traducción \
    pregunta indice traduction signification verso ipucu anlam tanım çeviri açıklama подсказка \
    перевод значение определение описание";

/// A language's code, and its names in itself and in its neighbours.
const LANGUAGES: [(&str, &str); 11] = [
    (
        "en",
        "english engelsk engelska englanti αγγλικά englisch inglés anglais ingilizce английский",
    ),
    ("da", "danish dansk danska dänisch"),
    ("nb", "norwegian norsk bokmål norska"),
    ("sv", "swedish svenska svensk ruotsi"),
    ("fi", "finnish suomi finska"),
    ("el", "greek ελληνικά græsk griechisch"),
    (
        "de",
        "german deutsch tysk tyska saksa γερμανικά alemán allemand almanca немецкий",
    ),
    (
        "es",
        "spanish español spansk spanska spanisch espagnol ισπανικά испанский",
    ),
    (
        "fr",
        "french français fransk franska französisch francés γαλλικά французский",
    ),
    ("tr", "turkish türkçe"),
    ("ru", "russian русский russisk russisch"),
];

/// Words that go with names, as in `Word or phrase` and `På engelsk`.
const FILLERS: &str = "or the in eller oder ou o ή или name på auf στα ugens ukens veckans";

/// A longer cell is content.
const NAME_BYTES: usize = 60;

/// What a header cell says. `Danish word` says both things.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Name {
    pub role: Option<Role>,
    pub language: Option<&'static str>,
}

static WORDS: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let name = |role, language| Name { role, language };
    let roles = [
        (Role::Text, TEXT),
        (Role::Category, CATEGORY),
        (Role::Hint, HINT),
    ];
    let roles = roles.map(|(role, words)| (words, name(Some(role), None)));
    let languages = LANGUAGES.map(|(code, words)| (words, name(None, Some(code))));
    let groups = roles
        .into_iter()
        .chain(languages)
        .chain([(FILLERS, Name::default())]);
    let each = |(words, name): (&'static str, Name)| {
        words
            .split_whitespace()
            .map(move |word| (folded(word), name))
    };
    groups.flat_map(each).collect()
});

impl Name {
    /// The meaning of a cell that consists of known words, apart from a remark in brackets.
    pub fn of(cell: &str) -> Self {
        if cell.len() > NAME_BYTES {
            return Self::default();
        }
        let cell = folded(cell.split('(').next().unwrap_or_default());
        let words = cell.split(|c: char| !c.is_alphanumeric());
        let mut words = words.filter(|word| !word.is_empty());
        let name = words.try_fold(Self::default(), |name, word| {
            let next = WORDS.get(word)?;
            Some(Self {
                // The last is the head: a `word group` is a group.
                role: next.role.or(name.role),
                language: name.language.or(next.language),
            })
        });
        name.unwrap_or_default()
    }
}

/// Without case and accents, which capitals often lack.
fn folded(text: &str) -> String {
    let bare = text.nfd().filter(|&c| !is_combining_mark(c));
    bare.flat_map(char::to_uppercase).collect()
}

pub fn is_text_heading(cell: &str) -> bool {
    Name::of(cell).role == Some(Role::Text)
}

/// Whether a row is a header beyond doubt: it names two different things.
pub fn is_header(cells: &[&str]) -> bool {
    let names = cells.iter().map(|cell| Name::of(cell));
    let mut known = names.filter(|&name| name != Name::default());
    (known.next()).is_some_and(|first| known.any(|name| name != first))
}
