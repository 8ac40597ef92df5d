//! What a vocabulary list writes beside a word: `perro (m)`, `amigo/a`, `der Tisch, -e`.

use super::names::is_article;
use super::text::{bare, has_letter, is_capitalised, word_count};

const GRAMMAR: &str = "m f n c pl sg mf nm nf mpl fpl nt v vb vt vi adj adv prep conj pron inv irr \
    reg masc fem neut sing plur noun verb adjective adverb м ж ср мн ὁ ἡ τό";

/// Endings that may follow a slash without a hyphen.
const ENDINGS: &str = "a as o os e es s in innen ne le se ve te ère euse rice trice essa esa um ka \
    я ая ое η α ο";

/// How a word ends, and the ending that takes the place of that. Any other is added.
const REPLACED: &str = "o>a os>as e>a a>o i>e teur>trice eur>rice eur>euse eux>euse x>se f>ve er>ère \
    tore>trice e>essa us>a us>um y>a ý>á ый>ая ий>ая ой>ая ый>ое ος>η ος>α ος>ο ός>ή ός>ιά ός>ό";

/// A word without its marks.
#[derive(Debug, Default, PartialEq)]
pub struct Marked {
    pub text: String,
    /// Each in its brackets.
    pub marks: Vec<String>,
    /// The other whole answers.
    pub variants: Vec<String>,
}

/// What parts the forms or synonyms of a word. It is decided once for a whole list.
#[derive(Clone, Copy)]
pub struct Style {
    pub commas: bool,
    pub slashes: bool,
}

impl Style {
    /// By the votes of the words and their meanings. In doubt, a text is kept whole.
    pub fn of<'t>(entries: impl Iterator<Item = (&'t str, &'t str)>) -> Self {
        let (mut for_commas, mut before_slashes) = (0, Vec::new());
        for (written, meaning) in entries {
            let Some(word) = outside_brackets(written) else {
                continue;
            };
            before_slashes.extend(word.split_once('/').map(|(first, _)| first.to_owned()));
            let parts: Vec<_> = word.split([',', ';']).map(str::trim).collect();
            if parts.len() < 2 || meaning.is_empty() || is_tail(parts[1]) {
                continue;
            }
            // A phrase has a capital, and its translation has the comma too.
            let is_mirrored = meaning.contains(',') && !is_form(parts[0], parts[1]);
            let is_even = parts
                .iter()
                .all(|part| word_count(part) == word_count(parts[0]));
            for_commas += match (is_mirrored, is_capitalised(&word)) {
                _ if !are_terms(&parts) => -1,
                (false, false) => 2,
                (false, true) => 1,
                (true, false) if is_even => 1,
                (true, _) => -1,
            };
        }
        // In `ab/holen` and `ab/fahren`, the slash only shows where a verb parts.
        before_slashes.retain(|first| !is_article(first));
        let slashes = before_slashes.len();
        before_slashes.sort_unstable();
        before_slashes.dedup();
        Self {
            commas: for_commas >= 2,
            slashes: slashes < 3 || 3 * before_slashes.len() > 2 * slashes,
        }
    }

    /// The style in which an answer was once taken from what its list wrote.
    pub fn that_left(text: &str) -> Self {
        Self {
            commas: !text.contains([',', ';']),
            slashes: !text.contains('/'),
        }
    }
}

/// `None` if there is no mark. Beside a meaning, more is a mark than in a list of titles or sayings.
pub fn parse(written: &str, has_meaning: bool, style: Style) -> Option<Marked> {
    if !written.bytes().any(|byte| b"([{/,; ".contains(&byte)) {
        return None;
    }
    let mut word = Marked {
        text: written.into(),
        ..Marked::default()
    };
    word.take_sounds();
    word.take_brackets(has_meaning);
    word.take_others(has_meaning && style.slashes, " / ");
    word.take_tail(has_meaning);
    word.take_others(has_meaning && style.commas, ";");
    word.take_others(has_meaning && style.commas, ",");
    word.take_slashes(has_meaning && style.slashes);
    (word.text != written && has_letter(&word.text)).then_some(word)
}

impl Marked {
    /// `island /ˈaɪlənd/`
    fn take_sounds(&mut self) {
        if let Some(at) = self.text.find(" /").filter(|_| self.text.ends_with('/')) {
            self.marks.push(self.text.split_off(at)[1..].into());
        }
    }

    /// `perro (m)`, `(to) run`, `ami(e)`, `rêver (de [qch])`
    fn take_brackets(&mut self, has_meaning: bool) {
        let mut from = 0;
        while let Some((open, close)) = brackets(&self.text, from) {
            let (before, after) = (&self.text[..open], &self.text[close + 1..]);
            let (mark, inside) = (&self.text[open..=close], &self.text[open + 1..close]);
            let is_round = mark.starts_with('(');
            let is_ending = is_round
                && before.ends_with(char::is_alphabetic)
                && !["m", "f", "pl"].contains(&inside)
                && inside.chars().count() <= 5
                && inside
                    .trim_start_matches('-')
                    .chars()
                    .all(char::is_lowercase);
            if !has_letter(inside) || is_round && !(has_meaning || is_ending || is_grammar(inside))
            {
                from = close + 1;
                continue;
            }
            if is_ending {
                self.variants.push(with_ending(before, inside) + after);
            } else if is_round && before.is_empty() {
                self.variants.push(format!("{inside}{after}"));
            } else if is_article(inside) {
                self.variants.push(format!("{inside} {}", before.trim()));
            }
            self.marks.push(mark.into());
            let rest = [before, after]
                .concat()
                .replace("  ", " ")
                .replace(" ,", ",");
            (self.text, from) = (rest.trim().into(), 0);
        }
    }

    /// `der Tisch, -e`, `chien n.m.`
    fn take_tail(&mut self, has_meaning: bool) {
        let after_comma = (self.text.split_once(','))
            .filter(|(_, tail)| is_tail(tail.split(',').next().unwrap_or_default().trim()));
        let last_word = self.text.rsplit_once(' ').filter(|&(_, last)| {
            let is_gender = ["m", "f", "n", "nm", "nf", "pl"].contains(&last);
            let is_short =
                last.ends_with('.') && is_grammar(last) && !is_article(last.trim_end_matches('.'));
            has_meaning && (is_gender || is_short || is_suffix(last) && has_letter(last))
        });
        if let Some((head, tail)) = after_comma.or(last_word) {
            let tail = tail.trim();
            self.marks.insert(0, format!("({tail})"));
            self.variants
                .extend(gendered(head, tail).filter(|_| is_suffix(tail)));
            self.text = head.trim().into();
        }
    }

    /// The synonyms in `begin, start` are answers too. The forms in `sing, sang, sung` are marks.
    fn take_others(&mut self, is_allowed: bool, between: &str) {
        let parts: Vec<_> = self.text.split(between).map(str::trim).collect();
        let is_slash = between.contains('/');
        let are_others = is_slash && parts.iter().all(|part| is_word(part) && !is_ending(part))
            || are_terms(&parts);
        if !is_allowed || parts.len() < 2 || !are_others {
            return;
        }
        let initial = |part: &str| part.rsplit(' ').next().and_then(|word| word.chars().next());
        let are_forms = match parts[..] {
            [word, form] => !is_slash && is_form(word, form),
            [word, _, participle] => initial(word) == initial(participle),
            _ => false,
        };
        if are_forms {
            self.marks.push(format!("({})", parts[1..].join(", ")));
        } else {
            let style = Style {
                commas: false,
                slashes: false,
            };
            let plain =
                |part: &&str| parse(part, true, style).map_or((*part).into(), |word| word.text);
            self.variants.extend(parts[1..].iter().map(plain));
        }
        self.text = parts[0].into();
    }

    /// `amigo/a`, `el/la estudiante`, `sofa/couch`, `to be hungry/thirsty`
    fn take_slashes(&mut self, has_alternatives: bool) {
        if !self.text.contains('/') {
            return;
        }
        let sides: Vec<_> = self.text.split('/').map(str::trim).collect();
        let text = sides.join("/");
        let words: Vec<_> = text.split(' ').collect();
        let starts_alike = |side: &&str| {
            side.contains(' ')
                && (is_article_phrase(side) || side.split(' ').next() == Some(words[0]))
        };
        let mut forms = Vec::new();
        if has_alternatives && sides.iter().all(|side| is_word(side) && starts_alike(side)) {
            forms.extend(sides.into_iter().map(String::from));
        } else {
            let mut choices = Vec::new();
            for (at, &word) in words.iter().enumerate() {
                let parts: Vec<_> = word.split('/').collect();
                let (stem, endings) = (parts[0], &parts[1..]);
                let is_inflected = stem.chars().count() > 2
                    && !is_article(stem)
                    && endings.iter().all(|ending| is_ending(ending));
                // Before the last word, `hello/good morning` cannot be told from `make/do homework`.
                let are_alternatives = parts.iter().all(|part| is_article(part))
                    || at + 1 == words.len() && parts.iter().all(|part| is_word(part));
                choices.push(if is_inflected {
                    let mark = |ending: &&str| format!("(-{})", ending.trim_start_matches('-'));
                    self.marks.extend(endings.iter().map(mark));
                    let others = endings.iter().map(|ending| with_ending(stem, ending));
                    [stem.into()].into_iter().chain(others).collect::<Vec<_>>()
                } else if has_alternatives && are_alternatives {
                    parts.into_iter().map(String::from).collect()
                } else {
                    vec![word.to_owned()]
                });
            }
            let most = choices.iter().map(Vec::len).max().filter(|&most| most > 1);
            let form = |at: usize| {
                choices
                    .iter()
                    .map(|word| &*word[at.min(word.len() - 1)])
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            forms.extend((0..most.unwrap_or_default()).map(form));
        }
        if !forms.is_empty() {
            self.text = forms.remove(0);
            self.variants.extend(forms);
        }
    }
}

/// The places of the first bracket from here on and of the one that closes it.
fn brackets(text: &str, from: usize) -> Option<(usize, usize)> {
    let open = from + text[from..].find(['(', '[', '{'])?;
    let mut depth = 0;
    let length = text[open..].find(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth == 0
    })?;
    Some((open, open + length))
}

/// `None` if its brackets are not in pairs.
pub fn outside_brackets(text: &str) -> Option<String> {
    let mut rest = text.to_owned();
    while let Some((open, close)) = brackets(&rest, 0) {
        rest.replace_range(open..=close, "");
    }
    (!rest.contains(['(', '[', '{', ')', ']', '}'])).then_some(rest)
}

/// Whether the parts are short, with no punctuation of a sentence.
fn are_terms(parts: &[&str]) -> bool {
    let is_term = |part: &&str| {
        (1..=3).contains(&word_count(part))
            && part.starts_with(char::is_alphabetic)
            && !part.ends_with(['.', '!', '?'])
    };
    parts.iter().all(is_term)
}

/// Unlike the sides of `AC/DC` and `km/h`.
fn is_word(text: &str) -> bool {
    text.chars().count() > 1
        && !text.contains(['<', '>', ':', '='])
        && text.chars().any(|c| c.is_alphabetic() && !c.is_uppercase())
}

/// Whether a text after a comma is an ending or a gender.
fn is_tail(text: &str) -> bool {
    is_suffix(text) || is_grammar(text) && !is_capitalised(text)
}

/// Whether one text may be the other's plural or past: `der Mann`, `die Männer`.
fn is_form(head: &str, form: &str) -> bool {
    let [word, other] = [head, form].map(|text| text.rsplit(' ').next().unwrap_or_default());
    let same = (word.chars().zip(other.chars())).take_while(|&(a, b)| bare(a) == bare(b));
    word_count(head).max(word_count(form)) <= 2
        && same.count() >= 2
        && !word.eq_ignore_ascii_case(other)
}

pub fn is_article_phrase(text: &str) -> bool {
    text.split_once(' ')
        .is_some_and(|(first, _)| is_article(first))
}

/// Whether a text is only abbreviations of grammar, and articles.
pub fn is_grammar(text: &str) -> bool {
    let mut words = text
        .split([' ', '.', '/', ','])
        .filter(|word| !word.is_empty());
    let is_known =
        |word: &str| GRAMMAR.split_whitespace().any(|known| known == word) || is_article(word);
    has_letter(text) && words.all(|word| word.len() < 10 && is_known(&word.to_lowercase()))
}

pub fn is_suffix(text: &str) -> bool {
    text.starts_with(['-', '–', '¨', '~', '⸚']) && !text.contains(' ')
}

fn is_ending(text: &str) -> bool {
    is_suffix(text) || ENDINGS.split_whitespace().any(|known| known == text)
}

/// The word with an ending that replaces its own, as in `amigo, -a`. A plural's ending is none.
fn gendered(word: &str, ending: &str) -> Option<String> {
    let ending = ending.trim_start_matches('-');
    let pairs = REPLACED
        .split_whitespace()
        .filter_map(|pair| pair.split_once('>'));
    let mut stems = pairs
        .filter(|&(_, new)| new == ending)
        .filter_map(|(old, _)| word.strip_suffix(old));
    stems.next().map(|stem| [stem, ending].concat())
}

fn with_ending(word: &str, ending: &str) -> String {
    let is_added = ending.trim_start_matches('-') == "e";
    let replaced = gendered(word, ending).filter(|_| !is_added);
    replaced.unwrap_or_else(|| [word, ending.trim_start_matches('-')].concat())
}
