//! What a vocabulary list writes beside a word: `perro (m)`, `amigo/a`, `der Tisch, -e`.

use std::borrow::Cow;

use super::names::is_article;
use super::text::{bare, has_letter, word_count};

const GRAMMAR: &str = "m f n c pl sg mf nm nf mpl fpl nt v vb vt vi adj adv prep conj pron inv irr \
    reg masc fem neut sing plur noun verb adjective adverb м ж ср мн";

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
    /// Each in its brackets, to be shown with the hint.
    pub marks: Vec<String>,
    /// The other whole answers.
    pub variants: Vec<String>,
}

/// `None` if there is no mark. Beside a meaning, more is a mark than in a list of titles or sayings.
pub fn parse(written: &str, has_meaning: bool) -> Option<Marked> {
    if !written.bytes().any(|byte| b"([{/, ".contains(&byte)) {
        return None;
    }
    let mut word = Marked {
        text: written.into(),
        ..Marked::default()
    };
    word.take_sounds();
    word.take_brackets(has_meaning);
    word.take_tail(has_meaning);
    word.take_slashes(has_meaning);
    (word.text != written && has_letter(&word.text)).then_some(word)
}

impl Marked {
    /// `island /ˈaɪlənd/`
    fn take_sounds(&mut self) {
        if let Some(at) = self.text.find(" /").filter(|_| self.text.ends_with('/')) {
            self.marks.push(self.text.split_off(at)[1..].into());
        }
    }

    /// `perro (m)`, `(to) run`, `ami(e)`, `island [ˈaɪlənd]`
    fn take_brackets(&mut self, has_meaning: bool) {
        let mut from = 0;
        while let Some(open) = self.text[from..].find(['(', '[', '{']).map(|at| from + at)
            && let Some(close) = self.text[open..].find([')', ']', '}']).map(|at| open + at)
        {
            let (before, mark, after) = (
                &self.text[..open],
                &self.text[open..=close],
                &self.text[close + 1..],
            );
            let inside = &mark[1..mark.len() - 1];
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
            self.text = [before, after]
                .concat()
                .replace("  ", " ")
                .replace(" ,", ",")
                .trim()
                .into();
            from = 0;
        }
    }

    /// `der Tisch, -e`, `der Mann, die Männer`, `chien n.m.`
    fn take_tail(&mut self, has_meaning: bool) {
        let after_comma = self.text.split_once(',').filter(|(head, tail)| {
            let first = tail.split(',').next().unwrap_or_default().trim();
            is_suffix(first) || is_grammar(first) || has_meaning && is_form(head, first)
        });
        let last_word = self.text.rsplit_once(' ').filter(|&(_, last)| {
            let is_gender = ["m", "f", "n", "nm", "nf", "pl"].contains(&last);
            let is_short =
                last.ends_with('.') && is_grammar(last) && !is_article(last.trim_end_matches('.'));
            has_meaning && (is_gender || is_short || is_suffix(last) && has_letter(last))
        });
        if let Some((head, tail)) = after_comma.or(last_word) {
            self.marks.insert(0, format!("({})", tail.trim()));
            self.variants.extend(
                is_suffix(tail.trim())
                    .then(|| gendered(head, tail.trim()))
                    .flatten(),
            );
            self.text = head.trim().into();
        }
    }

    /// `amigo/a`, `el/la estudiante`, `el niño / la niña`
    fn take_slashes(&mut self, has_meaning: bool) {
        let sides = Vec::from_iter(self.text.split('/').map(str::trim));
        let is_word = |side: &&str| {
            side.chars().count() > 1
                && !side.contains(['<', '>', ':', '='])
                && side.chars().any(|c| c.is_alphabetic() && !c.is_uppercase())
        };
        let is_phrase = |side: &&str| {
            side.contains(' ')
                && (is_article_phrase(side)
                    || !is_ending(side.split(' ').next().unwrap_or_default()))
        };
        let is_spaced = self.text.contains(" / ") && !sides[1..].iter().any(|it| is_ending(it));
        let mut forms = Vec::new();
        if sides.len() > 1
            && has_meaning
            && sides.iter().all(is_word)
            && (is_spaced || sides.iter().all(is_phrase))
        {
            forms.extend(sides.into_iter().map(String::from));
        } else if sides.len() > 1 {
            let text = sides.join("/");
            let mut choices = Vec::new();
            for word in text.split(' ') {
                let parts = Vec::from_iter(word.split('/'));
                let is_inflected = parts[0].chars().count() > 2
                    && !is_article(parts[0])
                    && parts[1..].iter().all(|it| is_ending(it));
                choices.push(match parts[..] {
                    [stem, ref endings @ ..] if is_inflected => {
                        self.marks.extend(
                            endings
                                .iter()
                                .map(|it| format!("(-{})", it.trim_start_matches('-'))),
                        );
                        Vec::from_iter(
                            [stem.into()]
                                .into_iter()
                                .chain(endings.iter().map(|it| with_ending(stem, it))),
                        )
                    }
                    _ if has_meaning && parts.iter().all(|it| is_word(it) || is_article(it)) => {
                        parts.into_iter().map(String::from).collect()
                    }
                    _ => vec![word.to_owned()],
                });
            }
            let most = choices.iter().map(Vec::len).max().filter(|&most| most > 1);
            let form = |at: usize| {
                Vec::from_iter(choices.iter().map(|it| &*it[at.min(it.len() - 1)])).join(" ")
            };
            forms.extend((0..most.unwrap_or_default()).map(form));
        }
        if !forms.is_empty() {
            self.text = forms.remove(0);
            self.variants.extend(forms);
        }
    }
}

/// Whether one text may be the other's plural or past: `der Mann`, `die Männer`.
pub fn is_form(head: &str, form: &str) -> bool {
    let [word, other] = [head, form].map(|text| text.rsplit(' ').next().unwrap_or_default());
    let same = (word.chars().zip(other.chars())).take_while(|&(a, b)| bare(a) == bare(b));
    word_count(head).max(word_count(form)) <= 2
        && same.count() >= 2
        && !word.eq_ignore_ascii_case(other)
}

fn is_article_phrase(text: &str) -> bool {
    text.split_once(' ')
        .is_some_and(|(first, _)| is_article(first))
}

/// Whether a text is only abbreviations of grammar, and articles.
pub fn is_grammar(text: &str) -> bool {
    let mut words = text
        .split([' ', '.', '/', ','])
        .filter(|word| !word.is_empty());
    let is_known = |word: &str| GRAMMAR.split_whitespace().any(|it| it == word) || is_article(word);
    has_letter(text) && words.all(|word| word.len() < 10 && is_known(&word.to_lowercase()))
}

pub fn is_suffix(text: &str) -> bool {
    text.starts_with(['-', '–', '¨', '~', '⸚']) && !text.contains(' ')
}

fn is_ending(text: &str) -> bool {
    is_suffix(text) || ENDINGS.split_whitespace().any(|it| it == text)
}

/// The word with an ending that replaces its own, as in `amigo, -a`. A plural's ending is none.
fn gendered(word: &str, ending: &str) -> Option<String> {
    let ending = ending.trim_start_matches('-');
    let pairs = REPLACED
        .split_whitespace()
        .filter_map(|pair| pair.split_once('>'));
    let mut stems = pairs
        .filter(|it| it.1 == ending)
        .filter_map(|it| word.strip_suffix(it.0));
    stems.next().map(|stem| [stem, ending].concat())
}

fn with_ending(word: &str, ending: &str) -> String {
    let is_added = ending.trim_start_matches('-') == "e";
    let replaced = gendered(word, ending).filter(|_| !is_added);
    replaced.unwrap_or_else(|| [word, ending.trim_start_matches('-')].concat())
}

/// The hint with a gap wherever it has an answer, in any case and with any accents. It is empty
/// if nothing else is left. A short answer counts only as a word, or its plural.
pub fn masked<'h>(hint: &'h str, answers: &[&str]) -> Cow<'h, str> {
    let mut hint = Cow::from(hint);
    // A translation may be much like its word: `glass` for Glas, and `sofa` for das Sofa.
    let is_term = |part: &str| word_count(part) <= 1 + usize::from(is_article_phrase(part.trim()));
    let is_sentence = !hint.split([',', ';', '/']).all(is_term);
    let nouns = answers
        .iter()
        .filter(|it| is_article_phrase(it))
        .filter_map(|it| Some(it.split_once(' ')?.1));

    for answer in answers.iter().copied().chain(nouns.filter(|_| is_sentence)) {
        let answer = Vec::from_iter(
            answer
                .trim_matches(|c: char| !c.is_alphanumeric())
                .chars()
                .map(bare),
        );
        let letters = Vec::from_iter(hint.chars().map(bare));
        let is_letter = |at: usize| letters.get(at).is_some_and(|c| c.is_alphabetic());
        let is_at = |at: usize| {
            let end = at + answer.len();
            let end = end
                + usize::from(is_sentence && answer.len() > 2 && letters.get(end) == Some(&'s'));
            letters[at..].starts_with(&answer)
                && (is_sentence && answer.len() > 3
                    || !is_letter(at.wrapping_sub(1)) && !is_letter(end))
        };
        if answer.is_empty() || !(0..letters.len()).any(is_at) {
            continue;
        }
        let (mut gapped, mut resume) = (String::new(), 0);
        for (at, character) in hint.chars().enumerate() {
            if at >= resume && is_at(at) {
                gapped.push_str("___");
                resume = at + answer.len();
            } else if at >= resume {
                gapped.push(character);
            }
        }
        hint = if has_letter(&gapped) {
            gapped
        } else {
            String::new()
        }
        .into();
    }
    hint
}
