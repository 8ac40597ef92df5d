//! Judging a typed answer as a teacher would.

use lists::{Term, split_article};
use rules::Alphabet;
use serde::{Deserialize, Serialize};

use super::agreement::agrees;
use super::differences::edits;
use super::spelling::{
    has_placeholder, is_spelt_out, number, small, unaccented, without_placeholders, words,
};

/// English words that mean something else without their `a`.
const AMOUNTS: [&str; 6] = ["bit", "few", "little", "lot", "bit of", "lot of"];

/// How close an answer is, from the closest to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    Right,
    Capital,
    Accent,
    Article,
    /// A letter or two.
    Spelling,
    Wrong,
}

/// All that is needed to mark one answer, which may be a word or a meaning.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AnswerKey {
    pub term: Term,
    /// The code of the answer's language.
    pub language: String,
    /// Whether the list has another word that differs only in its capitals.
    pub minds_case: bool,
    /// Whether the list starts most of its answers with a capital, which then says nothing.
    pub is_capital_a_habit: bool,
}

impl AnswerKey {
    /// The key of an answer that has no other forms.
    pub fn of_text(text: &str) -> Self {
        Self {
            term: Term {
                text: text.to_owned(),
                ..Term::default()
            },
            ..Self::default()
        }
    }

    /// Judges what was typed, and returns the right answer that it is closest to. Several right
    /// answers in a row are right too.
    pub fn judge(&self, typed: &str) -> (Closeness, &str) {
        let (closeness, closest) = self.nearest(typed);
        let mut parts = typed.split([',', ';', '/']);
        if parts.all(|part| self.nearest(part).0 == Closeness::Right) {
            return (Closeness::Right, closest);
        }
        (closeness, closest)
    }

    fn nearest(&self, typed: &str) -> (Closeness, &str) {
        let answers = [&self.term.text].into_iter().chain(&self.term.forms);
        let judged = answers.map(|answer| (self.closeness(typed.trim(), answer), answer.as_str()));
        judged
            .min_by_key(|&(closeness, _)| closeness)
            .expect("a term has a text")
    }

    /// Compares what was typed with one right answer. Punctuation does not count.
    fn closeness(&self, typed: &str, answer: &str) -> Closeness {
        if typed == answer {
            return Closeness::Right;
        }
        if let Some(wanted) = number(answer) {
            let is_right = number(typed) == Some(wanted);
            return if is_right {
                Closeness::Right
            } else {
                Closeness::Wrong
            };
        }
        let [typed, answer] = self.without_optional_words(typed, answer);
        let [given, wanted] = [&typed, &answer].map(|text| words(text, &self.language).join(" "));
        let is_turkish = self.language == "tr" || wanted.contains(['ı', 'İ']);
        let [given_small, wanted_small] = [&given, &wanted].map(|text| small(text, is_turkish));
        if given.is_empty() {
            return Closeness::Wrong;
        }
        // Few keyboards have the Persian half-space.
        let is_closed_up =
            answer.contains('\u{200c}') && given.replace(' ', "") == wanted.replace(' ', "");
        if given_small == wanted_small || is_closed_up {
            return self.judge_capitals(&given, &wanted);
        }
        let has_same_letters = unaccented(&given_small) == unaccented(&wanted_small);
        if given_small.replace(' ', "") == wanted_small.replace(' ', "") {
            return Closeness::Spelling;
        }
        if has_same_letters || is_spelt_out(&given_small, &wanted_small) {
            return Closeness::Accent;
        }

        let [given_noun, wanted_noun] = [&typed, &answer].map(|text| {
            let noun = split_article(text).map_or(text.as_str(), |(_, noun)| noun);
            unaccented(&small(&words(noun, &self.language).concat(), is_turkish))
        });
        if given_noun == wanted_noun {
            return match (split_article(&typed), split_article(&answer)) {
                (Some((article, noun)), None) if agrees(article, &self.term, &self.language) => {
                    self.closeness(noun, &answer)
                }
                _ => Closeness::Article,
            };
        }
        let allowed = match wanted_noun.len() {
            _ if wanted_noun.iter().all(char::is_ascii_digit) => 0,
            0..=2 => 0,
            3..=4 => 1,
            5..=11 => 2,
            _ => 3,
        };
        if edits(&given_noun, &wanted_noun)[0][0] <= allowed {
            Closeness::Spelling
        } else {
            Closeness::Wrong
        }
    }

    /// Drops from both texts what may be left out: placeholders, and an English `a` or `to`.
    fn without_optional_words(&self, typed: &str, answer: &str) -> [String; 2] {
        let mut texts = [typed, answer].map(String::from);
        let bare = [typed, answer].map(without_placeholders);
        if (has_placeholder(typed) || has_placeholder(answer)) && !bare[1].trim().is_empty() {
            texts = bare;
        }
        let alphabet = Alphabet::for_language(&self.language).unwrap_or_else(Alphabet::english);
        let [(given, given_rest), (wanted, wanted_rest)] = texts.each_ref().map(|text| {
            let (first, rest) = text.split_once(' ').unwrap_or_default();
            match alphabet
                .field("optional")
                .find(|word| word.eq_ignore_ascii_case(first))
            {
                Some(word) if !AMOUNTS.contains(&rest) => (Some(word), rest),
                _ => (None, text.as_str()),
            }
        });
        // `a run` is not `to run`.
        if given
            .zip(wanted)
            .is_some_and(|(given, wanted)| (given == "to") != (wanted == "to"))
        {
            return texts;
        }
        [given_rest, wanted_rest].map(String::from)
    }

    /// Judges two texts that differ at most in their capitals. One too many does not count, since
    /// phones add them.
    fn judge_capitals(&self, given: &str, wanted: &str) -> Closeness {
        let is_phrase = wanted.contains(' ');
        let is_habit = self.is_capital_a_habit && !self.minds_case;
        let is_shouted = !wanted.contains(char::is_lowercase) && (is_phrase || is_habit);
        // A German noun needs its capital, however the list is written.
        let is_first_free = is_phrase || is_habit && self.language != "de";
        let mut pairs = given
            .chars()
            .zip(wanted.chars())
            .skip(usize::from(is_first_free));
        if is_shouted
            || pairs
                .all(|(given, wanted)| given == wanted || given.is_uppercase() && !self.minds_case)
        {
            Closeness::Right
        } else {
            Closeness::Capital
        }
    }
}

#[cfg(test)]
mod tests {
    use lists::{ReadOptions, WordList};

    use super::Closeness::*;
    use super::*;
    use crate::answers::Synonyms;

    #[test]
    fn each_kind_of_slip_is_told_from_the_others() {
        for (language, written, typed, expected) in [
            ("de", "der Hund", "Der Hund", Right),
            ("fr", "Le chien", "le chien", Right),
            ("fr", "chien", "le chien", Right),
            ("fr", "l’eau", "l'eau", Right),
            ("fr", "la sœur", "la soeur", Right),
            ("fr", "ça va ?", "c\u{327}a va", Right),
            ("en", "to go", "go", Right),
            ("en", "an apple", "the apple", Right),
            ("en", "to run", "a run", Article),
            ("es", "a veces", "veces", Article),
            ("da", "at gå", "gå", Right),
            ("de", "der Hund", "der hund", Capital),
            ("de", "Sie", "sie", Capital),
            ("fr", "l'école", "l'ecole", Accent),
            ("de", "die Tür", "die Tuer", Accent),
            ("de", "der Hund", "die Hund", Article),
            ("de", "der Hund", "Hund", Article),
            ("fr", "l'eau", "le eau", Article),
            ("de", "der Hund", "derHund", Spelling),
            ("fr", "le chien", "le chein", Spelling),
            ("fr", "le chien", "le chat", Wrong),
            ("fr", "y", "", Wrong),
            ("de", "Hund (der)", "Hund", Right),
            ("de", "Hund (der)", "ein Hund", Right),
            ("de", "Hund (der)", "die Hund", Article),
            ("de", "Haus (n)", "der Haus", Article),
            ("fr", "chien (m)", "un chien", Right),
            ("fr", "chien (m)", "la chien", Article),
            ("fr", "chien (m)", "der chien", Article),
            ("en", "maison (f)", "le maison", Article),
            ("fr", "eau (f)", "l'eau", Right),
            ("fr", "chien (n)", "le chien", Right),
            ("es", "agua (f)", "el agua", Right),
            ("es", "agua (f)", "la agua", Article),
            ("es", "abuela (f)", "el abuela", Article),
            ("de", "Hund (der, -e)", "der Hund", Right),
            ("de", "Hund (der, -e)", "die Hund", Article),
            ("de", "Hund (m, -e)", "die Hund", Article),
            ("de", "Hund, der, -e", "der Hund", Right),
            ("de", "Hund {m}", "die Hund", Article),
            ("de", "Hund (r)", "der Hund", Right),
            ("de", "Hund (r)", "die Hund", Article),
            ("de", "Eltern (pl)", "die Eltern", Right),
            ("de", "Eltern (pl)", "der Eltern", Article),
            ("fr", "chien (m)", "les chien", Article),
            ("fr", "chien (m)", "l'chien", Article),
            ("fr", "école (f)", "la école", Article),
            ("fr", "héros (m)", "le héros", Right),
            ("fr", "vacances (f)", "les vacances", Right),
            ("fr", "vacances (fpl)", "la vacances", Article),
            ("it", "amiche (f pl)", "le amiche", Right),
            ("de", "Teil (m/n)", "das Teil", Right),
            ("de", "Teil {m} {n}", "das Teil", Right),
            ("de", "Joghurt (der/das)", "die Joghurt", Article),
            ("de", "Angestellte (m/f)", "das Angestellte", Article),
            ("de", "Ferien (die, Pl.)", "eine Ferien", Article),
            ("fr", "chien (n.m.)", "le chien", Right),
            ("fr", "onze (m)", "le onze", Right),
            ("it", "città (f)", "le città", Right),
            ("en", "living room/lounge", "lounge", Right),
            ("en", "to come back/return", "to return", Right),
            ("en", "(train/railway) station", "train station", Right),
            ("fr", "l'auto/la voiture", "l'auto", Right),
            ("es", "el/la estudiante", "el", Wrong),
            ("ru", "ждать кого-нибудь", "ждать", Right),
            ("nl", "deksel (m/o)", "het deksel", Right),
            ("fr", "un(e) ami(e)", "une amie", Right),
            ("fr", "le/la voisin(e)", "la voisine", Right),
            ("fr", "actif/ive", "active", Right),
            ("es", "alto (-a)", "alta", Right),
            ("fr", "asseoir (s')", "s'asseoir", Right),
            ("fr", "douze (12)", "douze", Right),
            ("nl", "huis (o)", "het huis", Right),
            ("nl", "tafel (v)", "het tafel", Article),
            ("da", "at spise", "en spise", Article),
            ("en", "a few", "few", Article),
            ("en", "to turn/switch on", "switch on", Right),
            ("fr", "il/elle est", "elle est", Right),
            ("es", "pensar en algo/alguien", "pensar en", Right),
            ("ru", "помогать кому\u{301}-л.", "помогать", Right),
            ("ru", "помогать кому-л.", "помогать кому-либо", Right),
            ("nl", "huis (het)", "de huis", Article),
            ("da", "hus (et)", "en hus", Article),
            ("en", "to look after sb.", "to look after", Right),
            ("en", "to look after sb./sth.", "look after someone", Right),
            ("de", "jdm. etw. geben", "jemandem etwas geben", Right),
            ("es", "algo más", "más", Wrong),
            ("ru", "вода\u{301}", "вода", Right),
            ("ru", "ёж", "еж", Right),
            ("ru", "мой", "мои", Accent),
            ("ar", "كِتَاب", "كتاب", Right),
            ("he", "שָׁלוֹם", "שלום", Right),
            ("la", "amīcus", "amicus", Right),
            ("fa", "می\u{200c}خوانم", "ميخوانم", Right),
            ("tr", "ırmak", "Irmak", Right),
            ("tr", "ırmak", "irmak", Accent),
            ("tr", "iyi", "İyi", Right),
            ("ro", "oraş", "oraș", Right),
            ("uk", "мʼяч", "м'яч", Right),
        ] {
            let file = format!("{written}\tthing");
            let options = ReadOptions {
                language: Alphabet::for_language(language),
                columns: "no-header,text,hint".parse().ok(),
                ..ReadOptions::default()
            };
            let list = WordList::parse("list", file.into(), &options).unwrap();
            let key = AnswerKey {
                language: language.into(),
                is_capital_a_habit: false,
                ..Synonyms::of(&list).ask_word(&list.entries()[0]).key
            };
            assert_eq!(key.judge(typed).0, expected, "{typed} for {written}");
        }
    }

    #[test]
    fn a_number_is_right_only_with_its_sign_and_all_its_parts() {
        for (meaning, typed, expected) in [
            ("1,000", "1000", Right),
            ("1000", "1 000", Right),
            ("3,5", "3.5", Right),
            ("3,5", "35", Wrong),
            ("1/2", "1/2", Right),
            ("1/2", "2", Wrong),
            ("-5", "5", Wrong),
            ("twelve (12)", "12", Right),
            ("12, twelve", "twelve", Right),
        ] {
            let entry = lists::Entry {
                text: "mot",
                written: "mot",
                category: None,
                meaning: Some(meaning),
            };
            let key = AnswerKey {
                term: entry.meaning_term().unwrap(),
                ..AnswerKey::default()
            };
            assert_eq!(key.judge(typed).0, expected, "{typed} for {meaning}");
        }
    }
}
