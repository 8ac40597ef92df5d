#!/usr/bin/env python3
"""Check a proof of par from `hangman solve --proof`, trusting nothing in the solver.

The game: the player guesses a letter, and the host shows where it is, or says "miss",
in any way that some word still fits. The par of one word is 0. The par of several is
the least, over the letters that tell some of them apart, of the most that the host can
get: the par of the words that its answer leaves, plus 1 if that was a miss.

Two facts follow by induction. Fewer words never have a higher par, as the player can
play as if the others were there. And n words have a par below n, as each miss on a
letter that tells them apart rules one out. docs/solver.md describes the format.
"""

import argparse
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

CLAIM = re.compile(
    r"hangman-proof 1\n"
    r"folds(?P<folds>(?: \S=\S+)*)\n"
    r"shape (?P<shape>.+)\n"
    r"start (?P<pattern>\S+) (?P<absent>\S+)\n"
    r"words (?P<words>\d+)\n"
    r"bounds (?P<lower>\d+) (?P<upper>\d+)\n"
)
GUESS = re.compile(r"guess (\S+) (\S+) (\S)")
FORCE = re.compile(r"force (\d+) (\S+) (\S+) (\d+)((?: \S:\d+)*)")

Letters = frozenset[str]


class Invalid(Exception):
    """The proof does not show what it claims."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Invalid(otherwise)


def letters(text: str) -> Letters:
    return frozenset(text) - {"_", "-"}


def show(word: str, guessed: Letters) -> str:
    return "".join([letter if letter in guessed else "_" for letter in word])


class Position(NamedTuple):
    """The words that hold a pattern's letters just there, and no absent letter."""

    pattern: str
    absent: Letters

    def __str__(self) -> str:
        return f"{self.pattern} {''.join(sorted(self.absent)) or '-'}"

    def within(self, other: "Position") -> bool:
        """If so, every word of this position is one of the other's."""
        fits = show(self.pattern, letters(other.pattern)) == other.pattern
        return fits and self.absent >= other.absent


def read_words(text: str, folds: dict[str, str], shape: str) -> list[str]:
    """The letters of each different line that has this shape, small and folded."""
    text = unicodedata.normalize("NFC", text)
    text = text.translate({ord(c): folds.get(c, c.lower()) for c in set(text)})
    blanks = {ord(c): "_" for c in set(text) if c.isalpha()}
    lines = {it for line in text.splitlines() if len(it := line.strip()) == len(shape)}
    shaped = (it for it in lines if it.translate(blanks) == shape and "_" not in it)
    return sorted("".join(filter(str.isalpha, line)) for line in shaped)


# The upper bound: play the strategy against every answer that the host can give.

Strategy = dict[Position, str]


def play(words: list[str], now: Position, misses: int, plan: Strategy) -> None:
    """Shows that the words of `now` have a par of at most `misses`."""
    require(misses >= 0, f"the strategy reaches {now} with a miss too many")
    if len(words) - 1 <= misses:
        return
    require(now in plan, f"the strategy has no guess at {now}")
    guess = plan[now]
    guessed = letters(now.pattern) | {guess}
    families = defaultdict(list)
    for word in words:
        families[show(word, guessed)].append(word)
    require(len(families) > 1, f"the guess at {now} tells no words apart")
    for pattern, family in families.items():
        if guess in pattern:
            play(family, Position(pattern, now.absent), misses, plan)
        else:
            play(family, Position(pattern, now.absent | {guess}), misses - 1, plan)


# The lower bound: steps, each of which rests on earlier ones.


class Step(NamedTuple):
    """A promise about a position's words, which with j = 0 says that par >= forced:

    Take any j <= forced letters that are not critical. Some of the words hold none of
    them, and those words have a par of at least forced - j.

    It stays true of more words, of a smaller `forced`, and of more critical letters.
    """

    position: Position
    forced: int
    critical: Letters


def justify(step: Step, answers: dict[str, Step], words: list[str]) -> None:
    """Shows that a step keeps its promise, given that those in `answers` keep theirs.

    The critical letters are those in the pattern and those with an answer. Work down
    from j = forced, where rule 3 is all that is promised. For a smaller j, the host
    can miss any next letter that is not in the pattern, and get forced - j in all:
    - if it is critical, by its answer's promise for the same j letters (rule 2);
    - if it is not, by this step's own promise for j + 1 letters.
    A letter in the pattern tells no words apart. And the game is not over: a last word
    would hold a letter outside the pattern (rule 1), yet a miss on it leaves a word.
    """
    pattern, absent = step.position
    # Rule 1: there is something left to guess.
    require("_" in pattern, "its pattern hides nothing")
    # Rule 2: once a critical letter has missed, an earlier step forces the rest.
    for letter, answer in answers.items():
        missed, it = Position(pattern, absent | {letter}), f"its answer to {letter}"
        require(answer.position.within(missed), f"{it} is not within {missed}")
        require(answer.forced >= step.forced - 1, f"{it} forces too few misses")
        require(answer.critical <= step.critical, f"{it} has other critical letters")
    # Rule 3: `forced` misses on letters that are not critical always leave a word.
    others = {frozenset(word) - step.critical for word in words}
    covered = has_cover(others, step.forced)
    require(not covered, f"{step.forced} letters that are not critical cover its words")


def has_cover(words: Collection[Letters], size: int) -> bool:
    """Whether there are `size` letters, or fewer, of which every word holds one."""
    if not words:
        return True
    if size == 0:
        return False
    # A cover has some letter of the shortest word. Try each in turn.
    shortest = min(words, key=len)
    for letter in sorted(shortest):
        if has_cover([word for word in words if letter not in word], size - 1):
            return True
        # No cover has that letter, so the rest of the search can do without it.
        words = {word - {letter} for word in words}
    return False


class Checker:
    """Takes the lines that follow the claim, one by one."""

    def __init__(self, shaped: list[str], start: Position) -> None:
        self.shaped, self.start = shaped, start
        self.fitting: dict[str, list[str]] = {}
        self.plan: Strategy = {}
        self.steps: dict[str, Step] = {}

    def words(self, position: Position) -> list[str]:
        """The words of both this position and the start."""
        pattern, absent = position.pattern, position.absent | self.start.absent
        if pattern not in self.fitting:
            first, shown = self.start.pattern, letters(pattern)
            require(show(pattern, letters(first)) == first, f"it does not fit {first}")
            words = filter(shown.issubset, self.shaped)
            self.fitting[pattern] = [it for it in words if show(it, shown) == pattern]
        return list(filter(absent.isdisjoint, self.fitting[pattern]))

    def take(self, line: str) -> None:
        if guess := GUESS.fullmatch(line):
            self.plan[Position(guess[1], letters(guess[2]))] = guess[3]
        elif force := FORCE.fullmatch(line):
            name, pattern, absent, forced, cited = force.groups()
            names = {answer[0]: answer[2:] for answer in cited.split()}
            for other in names.values():
                require(other in self.steps, f"no step {other} comes before it")
            answers = {letter: self.steps[other] for letter, other in names.items()}
            position = Position(pattern, letters(absent))
            step = Step(position, int(forced), letters(pattern).union(answers))
            justify(step, answers, self.words(position))
            self.steps[name] = step
        else:
            raise Invalid("it is neither a guess nor a step")


def check(text: str, proof: str) -> str:
    """Says what the proof shows about the words in the text, or raises Invalid."""
    claim = CLAIM.match(proof)
    if not claim:
        raise Invalid("it does not begin with the six lines of a hangman-proof 1")
    folds = {fold[0]: fold[2:] for fold in claim["folds"].split()}
    start = Position(claim["pattern"], letters(claim["absent"]))
    checker = Checker(read_words(text, folds, claim["shape"]), start)
    words, lower, upper = checker.words(start), int(claim["lower"]), int(claim["upper"])
    other_list = f"it is about {claim['words']} words, but {len(words)} of the list fit"
    require(words and len(words) == int(claim["words"]), other_list)

    for number, line in enumerate(proof[claim.end() :].splitlines(), start=7):
        try:
            checker.take(line)
        except Invalid as reason:
            raise Invalid(f"line {number}: {reason}") from None
    play(words, start, upper, checker.plan)
    # A step is about some of the start's words, so its bound is one for them all.
    forced = max((step.forced for step in checker.steps.values()), default=0)
    require(forced >= lower, f"no step forces {lower} misses")
    return (
        f"Words: {len(words)} of shape {claim['shape']}\n"
        f"Folds:{claim['folds'] or ' none'}\n"
        f"Start: {start.pattern}, missed: {''.join(sorted(start.absent)) or 'none'}\n"
        f"Verified: {lower} <= par <= {upper}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", type=Path, help="the list: UTF-8, one word a line")
    parser.add_argument("proof", type=Path)
    args = parser.parse_args()
    try:
        print(check(args.words.read_text("utf-8-sig"), args.proof.read_text("utf-8")))
    except (Invalid, OSError, UnicodeError) as reason:
        print(f"Not verified: {reason}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
