//! Whether an article fits a noun that the list writes without one.

use lists::{Gender, Term};
use rules::Alphabet;
use rules::unicode::base;

/// The fields of an alphabet that list the articles of each gender.
const GENDERS: [(Gender, &str); 3] = [
    (Gender::Masculine, "masculine"),
    (Gender::Feminine, "feminine"),
    (Gender::Neuter, "neuter"),
];

/// The common feminine nouns that take `el` in Spanish, since they start with a stressed a.
const LIKE_AGUA: &str = "acta agua águila ala alba alga alma ama ancla ansia arca área arma arpa asa \
    asma aula ave haba habla hacha hada hambre";

/// Judges an article by all that the list says beside the noun. What it does not say is not tested.
pub fn agrees(article: &str, term: &Term, language: &str) -> bool {
    let article = article.to_lowercase().replace('’', "'");
    let stated = term.article.as_deref();
    let Some(alphabet) = grammar(language, stated.unwrap_or(&article)) else {
        return stated.is_none_or(|stated| stated == article);
    };
    let noun = term.text.to_lowercase();
    if language == "es" && LIKE_AGUA.split_whitespace().any(|known| known == noun) {
        return ["el", "un"].contains(&article.as_str());
    }
    fits_gender(&article, term, alphabet)
        && fits_number(&article, term, alphabet)
        && fits_first_letter(&article, &noun, alphabet)
}

/// A list without accents may pass for English, and its articles then show its language.
fn grammar(language: &str, article: &str) -> Option<&'static Alphabet> {
    let gendered = || {
        let all = Alphabet::built_in().iter();
        all.filter(|alphabet| alphabet.field("masculine").next().is_some())
    };
    let knows_article = |alphabet: &&Alphabet| has(alphabet, "articles", article);
    let own = gendered().find(|alphabet| alphabet.code() == language);
    own.or_else(|| gendered().find(knows_article))
}

fn fits_gender(article: &str, term: &Term, alphabet: &Alphabet) -> bool {
    let stated = term.article.as_deref();
    let is_given = |&(gender, field): &(Gender, &str)| {
        // In a language without a neuter, `(n)` only says that the word is a noun.
        term.genders.contains(&gender) && alphabet.field(field).next().is_some()
            || term
                .marks()
                .flat_map(|mark| mark.split('/'))
                .chain(stated)
                .any(|mark| has(alphabet, field, mark))
    };
    let given: Vec<_> = GENDERS.into_iter().filter(is_given).collect();
    given.is_empty() && stated.is_none()
        || given.iter().any(|(_, field)| has(alphabet, field, article))
}

fn fits_number(article: &str, term: &Term, alphabet: &Alphabet) -> bool {
    let is_plural = has(alphabet, "plural", article);
    if term.is_plural() {
        return is_plural;
    }
    let plural = alphabet.field("plural");
    let endings: Vec<_> = plural.filter_map(|word| word.strip_prefix('-')).collect();
    // Where no endings are listed, as in German, the article may be a singular too.
    !is_plural || endings.is_empty() || endings.iter().any(|ending| term.text.ends_with(ending))
}

/// `l'` stands before a vowel, where `le` and `la` do not. An h, a y, `onze` and `oui` are
/// exceptions.
fn fits_first_letter(article: &str, noun: &str, alphabet: &Alphabet) -> bool {
    let starts_with = |letters: &str| noun.starts_with(|first| letters.contains(base(first)));
    if article.ends_with('\'') {
        return starts_with("aeiouœhy");
    }
    let is_shortened = has(alphabet, "masculine", "l'")
        && article.contains('l')
        && !has(alphabet, "plural", article);
    !is_shortened || noun.starts_with("onz") || noun.starts_with("oui") || !starts_with("aeiouœ")
}

fn has(alphabet: &Alphabet, field: &str, word: &str) -> bool {
    alphabet.field(field).any(|known| known == word)
}
