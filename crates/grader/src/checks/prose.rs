//! Compares a program's sentences and reads its numbers, without knowing its wording.

use crate::regex;

/// The most letters in a word. A longer run is a list of the letters that are left to guess.
const LONGEST_WORD: usize = 12;

/// Returns the wording of each line. Words made only of the guessed `letters` are left out, since
/// they are outlines or lists of guesses.
pub fn sentences(lines: &[String], letters: &[char]) -> Vec<String> {
    lines.iter().map(|line| wording(line, letters)).collect()
}

/// Returns whether two games print the same [`sentences`], however often.
pub fn say_the_same(one: &[String], other: &[String], letters: &[char]) -> bool {
    let mut one = sentences(one, letters);
    let mut other = sentences(other, letters);
    one.dedup();
    other.dedup();
    all_occur_in(&one, &other) && all_occur_in(&other, &one)
}

/// Returns a line's words and emoji, each followed by a space.
fn wording(line: &str, letters: &[char]) -> String {
    let line = line.to_lowercase();
    let words = line.split(|sign: char| sign.is_ascii() && !sign.is_ascii_alphabetic());
    let is_wording = |word: &&str| {
        let is_guessed = word.chars().all(|letter| letters.contains(&letter));
        !word.is_ascii() || (2..=LONGEST_WORD).contains(&word.len()) && !is_guessed
    };
    words
        .filter(is_wording)
        .flat_map(|word| [word, " "])
        .collect()
}

/// Returns whether each sentence occurs in `others`, whole or in two parts. Input is not echoed, so
/// one line may hold a prompt and whatever came next.
fn all_occur_in(sentences: &[String], others: &[String]) -> bool {
    let all = format!(" {}", others.concat());
    let is_said = |part: &str| all.contains(&format!(" {part}"));
    sentences.iter().all(|sentence| {
        let mut cuts = sentence.match_indices(' ').map(|(at, _)| at + 1);
        sentence.is_empty()
            || cuts.any(|cut| is_said(&sentence[..cut]) && is_said(&sentence[cut..]))
    })
}

/// Returns the first line that tells the player in English that they have won, or else lost. A count
/// of games, a lost life and "one more miss and you lose" are neither.
pub fn verdict(lines: &[String], has_won: bool) -> Option<&String> {
    let phrase = if has_won {
        regex!(r"(?i)\byou(?: have|'ve)? (?:win|won)\s*(?:[!.,]|$|the game)")
    } else {
        regex!(
            r"(?i)\byou(?: have|'ve| are|'re)? (?:(?:loo?se|lost)\s*(?:[!.,]|$|the game)|(?:r[au]n )?out of [a-z])"
        )
    };
    let condition = regex!(r"(?i)\b(?:and|or|if|when|before|until|then) you\b");
    lines
        .iter()
        .find(|line| phrase.is_match(&condition.replace_all(line, "")))
}

/// Returns the first line that congratulates the player, perhaps only on a letter.
pub fn congratulation(lines: &[String]) -> Option<&String> {
    lines
        .iter()
        .find(|line| regex!("(?i)congrat").is_match(line))
}

/// Returns the counts of lives that a lost game shows, if it shows them each turn and they are wrong.
///
/// A right count goes down, or goes up as misses. A number is taken for a wrong count only if it
/// stands beside a word such as "lives".
pub fn wrong_counts(lines: &[String], lives: usize) -> Option<Vec<i64>> {
    let count = regex!(&format!(
        r"(?i)(\d+)\s+(?:\w+\s+)?{0}|{0}(?:\s+[a-z]{{2,}}){{0,3}}[\s:=]+(\d+)",
        r"\b(?:lives|guesses|tries|attempts|chances|misses|mistakes|vidas|intentos|vies|essais|versuche|forsøg)\b"
    ));
    let count_of_hits = regex!(r"(?i)\b(?:correct|right|good)\s+\w+");
    let mut counts = Vec::new();
    for line in lines {
        for found in count.captures_iter(&count_of_hits.replace_all(line, "")) {
            if let Some(digits) = found.get(1).or(found.get(2))
                && let Ok(number) = digits.as_str().parse()
            {
                counts.push(number);
            }
        }
    }

    let lives = lives as i64;
    let all = || numbers(lines).map(i64::abs);
    let goes_down = is_subsequence((2..lives).rev(), all());
    let is_one_too_many = counts.contains(&(lives + 1)) && !counts.contains(&1);
    let is_right = goes_down && !is_one_too_many || is_subsequence(1..lives, all());
    let is_shown_each_turn = counts.len() as i64 >= lives - 1;
    if is_shown_each_turn && !is_right {
        Some(counts)
    } else {
        None
    }
}

/// Returns the numbers in some lines, without their decimals.
pub fn numbers(lines: &[String]) -> impl Iterator<Item = i64> {
    let number = regex!(r"([-−]?\d+)(?:\.\d+)?");
    let found = lines.iter().flat_map(|line| number.captures_iter(line));
    found.filter_map(|found| found[1].replace('−', "-").parse().ok())
}

/// Returns whether `all` holds the `wanted` numbers in order, with anything between them.
fn is_subsequence(
    mut wanted: impl Iterator<Item = i64>,
    mut all: impl Iterator<Item = i64>,
) -> bool {
    wanted.all(|wanted| all.any(|number| number == wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<String> {
        text.split('|').map(str::to_owned).collect()
    }

    #[test]
    fn endings_differ_by_their_words_and_not_by_letters_or_numbers() {
        let are_same = |win: &str, loss: &str| {
            let game = "Guess? Not in the word|You have 1 left|Used: abx|Guess? ";
            let [win, loss] = [win, loss].map(|ending| lines(&format!("{game}{ending}")));
            say_the_same(&win, &loss, &['a', 'b', 'c', 'x'])
        };
        assert!(are_same(
            "You lose: cab 1",
            "Not in the word|You lose: c_b 0"
        ));
        assert!(!are_same("You have the word", "You have not the word"));
        assert!(!are_same("Κέρδισες", "Έχασες"));
        assert!(!are_same("cab", "Hanged! cab"));
    }

    #[test]
    fn a_count_of_lives_may_go_down_or_up_and_need_not_be_shown() {
        let is_wrong = |form: &str, counts: [i64; 6]| {
            let lines = counts.map(|count| form.replace('N', &count.to_string()));
            wrong_counts(&lines, 6).is_some()
        };
        for form in ["N lives", "You have N wrong guesses left", "Tries left: N"] {
            assert!(!is_wrong(form, [6, 5, 4, 3, 2, 1]));
            assert!(!is_wrong(form, [1, 2, 3, 4, 5, 6]));
            assert!(is_wrong(form, [99; 6]) && is_wrong(form, [6; 6]));
            assert!(is_wrong(form, [7, 6, 5, 4, 3, 2]));
        }
        assert!(!is_wrong("Correct guesses: N", [1; 6]));
        assert!(!is_wrong("Words remaining: N", [2; 6]));
        assert!(!is_wrong("Guesses: a b. Length N", [5; 6]));
    }
}
