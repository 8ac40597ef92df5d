//! Parsing a word as a vocabulary list writes it: `perro (m)`, `amigo/a`, `der Tisch, -e`.

use serde::{Deserialize, Serialize};

use super::grammar::{
    Gender, genders, is_article, is_ending, is_form, is_grammar, is_suffix, replace_ending,
    split_article, with_ending,
};
use crate::text::{has_digit, has_letter, is_capitalised, is_sentence, word_count};

/// Those that can be told from a word without brackets or a full stop.
const UNDOTTED: [&str; 10] = [
    "m", "f", "n", "nm", "nf", "pl", "adj", "adv", "prep", "conj",
];

/// Pronouns that a list puts after their verb, as in `lever (se)`.
const REFLEXIVE: [&str; 5] = ["se", "s'", "s’", "sich", "zich"];

/// The German and Dutch prefixes that a list may part from their verb, as in `auf/stehen`.
const PREFIXES: &str = "ab an auf aus bei ein fern fest fort her hin los mit nach statt teil um vor \
    vorbei weg weiter zu zurück zusammen aan af mee op uit";

/// A word or a meaning, taken apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Term {
    /// The answer, with the article that is written before it.
    pub text: String,
    /// The article, whether it is written before the word or beside it.
    pub article: Option<String>,
    /// `Teil (m/n)` has two.
    pub genders: Vec<Gender>,
    /// The other whole answers that count, such as amiga for `amigo/a`.
    pub forms: Vec<String>,
    /// What is only shown, each in its brackets: `(m)`, `(sang, sung)`.
    pub notes: Vec<String>,
}

/// How much of a text may be taken for something other than the answer.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Marks {
    /// Only grammar, since an entry without a meaning may be a title or a saying.
    Grammar,
    /// Also remarks in brackets, and other answers after a slash.
    Remarks,
    /// Also other answers after a comma.
    Synonyms,
}

impl Marks {
    /// Judges an entry by its own row, so that no other row can change it.
    pub fn of(written: &str, meaning: &str) -> Self {
        if meaning.is_empty() {
            return Self::Grammar;
        }
        // `Merci, mes amis` starts as a sentence does, and `sí, gracias` has its comma in both languages.
        let Some((first, second)) = written.split_once(',') else {
            return Self::Synonyms;
        };
        let second = second.trim();
        let is_phrase = is_capitalised(first) && !is_capitalised(second) || meaning.contains(',');
        if is_phrase && !is_form(first, second) {
            Self::Remarks
        } else {
            Self::Synonyms
        }
    }
}

impl Term {
    pub(crate) fn parse(written: &str, marks: Marks) -> Self {
        let mut term = Self {
            text: written.into(),
            ..Self::default()
        };
        if !written
            .bytes()
            .any(|byte| b"([{/|,; '".contains(&byte) || !byte.is_ascii())
        {
            return term;
        }
        let has_meaning = marks > Marks::Grammar;
        term.join_prefix();
        term.take_pronunciation();
        term.take_brackets(has_meaning);
        if has_meaning {
            term.take_others(" / ");
            term.take_others(";");
        }
        term.take_tail(has_meaning);
        if marks == Marks::Synonyms {
            term.take_others(",");
        }
        term.take_slashes(has_meaning);
        if !term.text.contains(char::is_alphanumeric) {
            term.text = written.into();
            term.notes.clear();
        }
        let before = split_article(&term.text).map(|(article, _)| article);
        let article = before.or_else(|| term.marks().find(|mark| is_article(mark)));
        term.article = article.map(str::to_lowercase);
        let grammar = term.marks().filter(|mark| is_grammar(mark));
        term.genders = grammar.flat_map(genders).collect();
        term
    }

    /// How each note begins: `der` for `(der, -e)`.
    pub fn marks(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(|note| {
            let inside = note.trim_matches(['(', ')', '[', ']', '{', '}']);
            // `(m, f)` is one mark, for a word of either gender.
            match inside.split_once([',', ';']) {
                Some((first, _)) if !is_grammar(inside) => first.trim(),
                _ => inside,
            }
        })
    }

    /// Whether the list says that the word is a plural.
    pub fn is_plural(&self) -> bool {
        let grammar = self.marks().filter(|mark| is_grammar(mark));
        grammar
            .map(str::to_lowercase)
            .any(|mark| mark.contains("pl") && !mark.contains("sg"))
    }

    /// Closes up a separable verb, such as `auf/stehen` or `sich an|ziehen`.
    fn join_prefix(&mut self) {
        let Some((before, after)) = self.text.split_once(['/', '|', '·']) else {
            return;
        };
        let prefix = before.trim_end().rsplit(' ').next().unwrap_or_default();
        let verb = after
            .trim_start()
            .split([' ', ','])
            .next()
            .unwrap_or_default();
        if PREFIXES.split_whitespace().any(|known| known == prefix)
            && verb.ends_with('n')
            && !is_article(verb)
            && verb.len() > 2
        {
            self.text = [before.trim_end(), after.trim_start()].concat();
        }
    }

    /// Takes the pronunciation off `island /ˈaɪlənd/`.
    fn take_pronunciation(&mut self) {
        if self.text.ends_with('/')
            && let Some(at) = self.text.find(" /")
        {
            self.notes.push(self.text[at + 1..].into());
            self.text.truncate(at);
        }
    }

    /// Takes the brackets off `perro (m)`, `(to) run`, `ami(e)` and `rêver (de [qch])`.
    fn take_brackets(&mut self, has_meaning: bool) {
        let mut from = 0;
        while let Some((open, close)) = brackets(&self.text, from) {
            let before = &self.text[..open];
            let mark = &self.text[open..=close];
            let inside = &self.text[open + 1..close];
            let after = &self.text[close + 1..];
            let is_round = mark.starts_with('(');
            let is_ending = is_round
                && before.ends_with(char::is_alphabetic)
                && !["m", "f", "pl"].contains(&inside)
                && (1..=5).contains(&inside.chars().count())
                && inside
                    .trim_start_matches('-')
                    .chars()
                    .all(char::is_lowercase);
            let is_remark = has_meaning && has_digit(inside) && before.ends_with(' ')
                || has_letter(inside) && (has_meaning || !is_round);
            if !(is_remark || is_ending || is_grammar(inside) || is_suffix(inside)) {
                from = close + 1;
                continue;
            }
            if is_ending {
                let form = with_ending(before, inside) + after;
                // `un(e) ami(e)` and `le/la voisin(e)` have more to take apart.
                if self.notes.is_empty() && has_meaning {
                    let rest = Self::parse(&form, Marks::Remarks);
                    self.forms.push(rest.text);
                    self.forms.extend(rest.forms);
                } else {
                    self.forms.push(form);
                }
            } else if is_suffix(inside) {
                self.forms
                    .extend(replace_ending(before.trim_end(), inside).map(|form| form + after));
            } else if is_round && before.is_empty() {
                let choices = inside.split('/');
                self.forms
                    .extend(choices.map(|choice| format!("{choice}{after}")));
            } else if is_article(inside) || REFLEXIVE.contains(&inside) {
                self.forms.push(format!("{inside} {}", before.trim()));
            }
            self.notes.push(mark.into());
            let rest = [before, after]
                .concat()
                .replace("  ", " ")
                .replace(" ,", ",");
            self.text = rest.trim().into();
            from = 0;
        }
    }

    /// Takes what trails off `der Tisch, -e`, `chien n.m.`, `stir v., n.` and `warten auf +A`.
    fn take_tail(&mut self, has_meaning: bool) {
        let starts_tail = |&(at, _): &(usize, &str)| {
            let (head, tail) = self.text.split_at(at);
            let tail = tail.trim();
            let first = tail.split([',', ' ']).next().unwrap_or_default();
            let is_abbreviation = is_grammar(tail)
                && !is_capitalised(tail)
                && !is_article(first.trim_end_matches('.'));
            if head.ends_with(',') {
                let mark = tail.split(", -").next().unwrap_or_default();
                is_suffix(first) || is_grammar(mark) && !is_capitalised(mark)
            } else {
                is_abbreviation && (first.ends_with('.') || has_meaning && UNDOTTED.contains(&tail))
                    || has_meaning
                        && (is_suffix(tail) && has_letter(tail)
                            || tail.starts_with('+') && has_letter(tail))
            }
        };
        let Some((at, _)) = self.text.match_indices(' ').find(starts_tail) else {
            return;
        };
        let head = self.text[..at].trim_end_matches(',').to_owned();
        let tail = self.text[at..].trim();
        if is_suffix(tail) {
            self.forms.extend(replace_ending(&head, tail));
        }
        self.notes.insert(0, format!("({tail})"));
        self.text = head;
    }

    /// Takes off what follows a separator. The synonyms in `begin, start` become variants, and the
    /// forms in `sing, sang, sung` a mark.
    fn take_others(&mut self, separator: &str) {
        let parts: Vec<_> = self.text.split(separator).map(str::trim).collect();
        let is_slash = separator.contains('/');
        let are_others = is_slash && parts.iter().all(|part| is_word(part) && !is_ending(part))
            || are_terms(&parts);
        if parts.len() < 2 || !are_others {
            return;
        }
        let initial = |part: &str| part.rsplit(' ').next().and_then(|word| word.chars().next());
        let are_forms = match parts[..] {
            [word, form] => !is_slash && is_form(word, form),
            [word, _, participle] => initial(word) == initial(participle),
            _ => false,
        };
        if are_forms {
            self.notes.push(format!("({})", parts[1..].join(", ")));
        } else {
            for &part in &parts[1..] {
                let other = Self::parse(part, Marks::Remarks);
                self.forms.push(other.text);
                self.forms.extend(other.forms);
            }
        }
        self.text = parts[0].into();
    }

    /// Expands `amigo/a`, `el/la estudiante`, `sofa/couch` and `to be hungry/thirsty` into
    /// variants. Without `has_alternatives`, a slash only counts before an ending.
    fn take_slashes(&mut self, has_alternatives: bool) {
        if !self.text.contains('/') {
            return;
        }
        let sides: Vec<_> = self.text.split('/').map(str::trim).collect();
        let text = sides.join("/");
        let words: Vec<_> = text.split(' ').collect();
        // Each side of `el niño/la niña` or `to go/to leave` is a whole answer.
        let is_whole = |side: &&str| {
            let first = side.split_once(' ');
            is_word(side) && first.is_some_and(|(first, _)| is_article(first) || first == words[0])
        };
        let are_answers = has_alternatives
            && sides.iter().all(|side| {
                let first = side.split(' ').next().unwrap_or_default();
                is_word(side) && !is_article(side) && (is_article(first) || !is_ending(first))
            });
        let are_whole = sides.iter().all(is_whole);
        let sides: Vec<_> = sides.into_iter().map(String::from).collect();
        let mut forms = if has_alternatives && are_whole {
            sides.clone()
        } else {
            self.expand_words(&words, has_alternatives)
        };
        if forms.len() > 1 {
            self.text = forms.remove(0);
            self.forms.extend(forms);
        }
        // `living room/lounge` cannot be told from `to be hungry/thirsty`, so both readings count.
        for side in sides {
            if are_answers && side != self.text && !self.forms.contains(&side) {
                self.forms.push(side);
            }
        }
        // A slash that is left may still stand between two words, so each of them counts.
        if let Some(word) = self.text.split(' ').find(|word| word.contains('/'))
            && has_alternatives
            && word.split('/').all(is_word)
        {
            let choices = word.split('/');
            self.forms
                .extend(choices.map(|choice| self.text.replacen(word, choice, 1)));
        }
    }

    /// Returns the forms of a phrase. Form `n` has choice `n` of each word, or else its last
    /// choice.
    fn expand_words(&mut self, words: &[&str], has_alternatives: bool) -> Vec<String> {
        let mut choices = Vec::new();
        for (at, &word) in words.iter().enumerate() {
            let parts: Vec<_> = word.split('/').collect();
            let stem = parts[0];
            let endings = &parts[1..];
            let is_inflected = stem.chars().count() > 2
                && !is_article(stem)
                && endings.iter().all(|ending| is_ending(ending));
            // Before the last word, `hello/good morning` cannot be told from `make/do homework`.
            let are_alternatives = parts.iter().all(|part| is_article(part))
                || at + 1 == words.len() && parts.iter().all(|part| is_word(part));
            if is_inflected {
                let mut inflections = vec![stem.to_owned()];
                for ending in endings {
                    self.notes
                        .push(format!("(-{})", ending.trim_start_matches('-')));
                    inflections.push(with_ending(stem, ending));
                }
                choices.push(inflections);
            } else if has_alternatives && are_alternatives {
                choices.push(parts.into_iter().map(String::from).collect());
            } else {
                choices.push(vec![word.to_owned()]);
            }
        }
        let form = |n: usize| {
            let chosen: Vec<_> = choices
                .iter()
                .map(|word| &*word[n.min(word.len() - 1)])
                .collect();
            chosen.join(" ")
        };
        let count = choices.iter().map(Vec::len).max().unwrap_or_default();
        (0..count).map(form).collect()
    }
}

/// Finds the first opening bracket at or after `from`, and the bracket that closes it.
fn brackets(text: &str, from: usize) -> Option<(usize, usize)> {
    let open = from + text[from..].find(['(', '[', '{'])?;
    let mut depth = 0;
    for (at, character) in text[open..].char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some((open, open + at));
        }
    }
    None
}

/// Whether a text is one to three words that start with a letter, or an English verb.
fn is_term(text: &str) -> bool {
    (1..=3).contains(&word_count(text)) && text.starts_with(char::is_alphabetic)
        || text.starts_with("to ")
}

/// Whether all the parts are terms, and none ends like a sentence.
fn are_terms(parts: &[&str]) -> bool {
    parts.iter().all(|part| {
        is_term(part) && !(is_sentence(part) && (is_capitalised(parts[0]) || !part.ends_with('.')))
    })
}

/// Whether one side of a slash is an ordinary word, unlike those of `AC/DC` and `km/h`.
fn is_word(text: &str) -> bool {
    text.chars().count() > 1
        && !text.contains(['<', '>', ':', '='])
        && text.chars().any(|c| c.is_alphabetic() && !c.is_uppercase())
}
