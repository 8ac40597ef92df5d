"""check_proof.py against the solver's proofs, damaged ones, forged ones and minimax.

HANGMAN names the program. HANGMAN_TEST_DATA may name the folder of published lists,
and with HANGMAN_EVERY_LENGTH=1 the sample of lengths becomes all of them.
"""

import gzip
import json
import os
import random
import re
import string
import subprocess
import sys
import tempfile
import unittest
from collections import defaultdict
from functools import cache
from itertools import combinations
from pathlib import Path

from check_proof import Checker, Invalid, Position, Step, check, show

ROOT = Path(__file__).resolve().parent.parent
HANGMAN = os.environ.get("HANGMAN", ROOT / "target/debug/hangman")
TEST_DATA = Path(os.environ.get("HANGMAN_TEST_DATA", ROOT / "../shared"))
LETTERS = "abcdefgh"


@cache
def minimax(words: frozenset[str]) -> int:
    costs = []
    for letter in set("".join(words)):
        families = defaultdict(set)
        for word in words:
            families[tuple(other == letter for other in word)].add(word)
        if len(families) > 1:
            answers = families.items()
            costs.append(
                max((not any(at)) + minimax(frozenset(it)) for at, it in answers)
            )
    return min(costs, default=0)


def small_list(dice: random.Random, letters: str = LETTERS) -> list[str]:
    length, count = dice.choice([2, 3, 3]), dice.randrange(2, 25)
    return sorted({"".join(dice.choices(letters, k=length)) for _ in range(count)})


def prove(text: str, *flags: str) -> tuple[str, str]:
    """A proof, and the last line that the checker must print for it."""
    with tempfile.TemporaryDirectory() as folder:
        words, proof = Path(folder, "words.txt"), Path(folder, "proof")
        words.write_text(text, "utf-8")
        command = [HANGMAN, "solve", words, "--json", "--proof", proof, *flags]
        (row,) = json.loads(
            subprocess.run(command, capture_output=True, check=True).stdout
        )
        return proof.read_text("utf-8"), "Verified: {lower} <= par <= {upper}".format(
            **row
        )


def with_bounds(proof: str, lower: int, upper: int) -> str:
    return re.sub(r"bounds \d+ \d+", f"bounds {lower} {upper}", proof)


def damaged(proof: str, dice: random.Random) -> str:
    """With a line or an answer dropped, a number moved by one or a letter changed."""
    *claim, body = proof.split("\n", 6)
    targets = [r".+\n", r" .:\d+", r"\d+", r"(?<= )[a-h_]+\b"]
    if found := list(re.finditer(dice.choice(targets), body)):
        old, new = dice.choice(found), ""
        if old[0].isdigit():
            new = str(abs(int(old[0]) + dice.choice([-1, 1])))
        elif old[0].isidentifier():
            at = dice.randrange(len(old[0]))
            new = old[0][:at] + dice.choice(LETTERS + "_") + old[0][at + 1 :]
        body = body[: old.start()] + new + body[old.end() :]
    return "\n".join([*claim, body])


class Proofs(unittest.TestCase):
    def verified(self, text: str, *flags: str) -> str:
        proof, verdict = prove(text, *flags)
        said = check(text, proof)
        self.assertEqual(said.splitlines()[-1], verdict)
        return said

    def test_a_damaged_proof_never_shows_a_false_bound(self) -> None:
        dice, with_answers = random.Random(1), 0
        for _ in range(250):
            words = small_list(dice)
            text, par = "\n".join(words), minimax(frozenset(words))
            proof, _ = prove(text)
            self.assertIn(f"Verified: {par} <= par <= {par}", check(text, proof))
            with_answers += ":" in proof
            # Raising every step is the likeliest way to a lower bound that is too high.
            raised = re.sub(
                r"(force \d+ \S+ \S+ )(\d+)",
                lambda it: f"{it[1]}{int(it[2]) + 1}",
                proof,
            )
            lies = [with_bounds(it, par + 1, 99) for it in (proof, raised)]
            lies += [with_bounds(proof, 0, par - 1)] if par else []
            for lie in lies * (20 if ":" in proof else 2):
                for _ in range(4):
                    self.assertRaises(Invalid, check, text, lie)
                    lie = damaged(lie, dice)
        self.assertGreater(with_answers, 5)

    def test_a_changed_word_is_noticed_if_it_changes_par(self) -> None:
        dice, changed = random.Random(2), 0
        for _ in range(40):
            words = small_list(dice)
            proof, _ = prove("\n".join(words))
            for _ in range(20):
                other = set(words) - {dice.choice(words)}
                other.add("".join(dice.choices(LETTERS, k=len(words[0]))))
                if minimax(frozenset(other)) != minimax(frozenset(words)):
                    changed += 1
                    self.assertRaises(Invalid, check, "\n".join(other), proof)
        self.assertGreater(changed, 100)

    def keeps_its_promise(self, step: Step, words: list[str]) -> None:
        for count in range(step.forced + 1):
            for missed in combinations(set(LETTERS) - step.critical, count):
                left = frozenset(filter(set(missed).isdisjoint, words))
                self.assertTrue(left and count + minimax(left) >= step.forced, step)

    def test_a_forged_step_is_taken_only_if_it_is_true(self) -> None:
        dice, with_answers = random.Random(3), 0
        for _ in range(60):
            words = small_list(dice, LETTERS[:6])
            first = show(words[0], frozenset(dice.choice(["", "", words[0][0]])))
            start = Position(first, frozenset(dice.choice(["", "f"])) - set(words[0]))
            checker = Checker(words, start)
            allowed = checker.words(start)
            for name in map(str, range(1500)):
                word = dice.choice(words)
                pattern = show(word, frozenset(dice.choices(word, k=dice.randrange(3))))
                absent = frozenset(dice.choices(LETTERS[:6], k=dice.randrange(3)))
                earlier = list(checker.steps)
                cited = dice.sample(earlier, min(len(earlier), dice.randrange(3)))
                answers = "".join(f" {dice.choice(LETTERS[:6])}:{it}" for it in cited)
                position, forced = Position(pattern, absent), dice.randrange(5)
                try:
                    checker.take(f"force {name} {position} {forced}{answers}")
                except Invalid:
                    continue
                with_answers += bool(answers)
                meant = [it for it in checker.words(position) if it in allowed]
                self.keeps_its_promise(checker.steps[name], meant)
        self.assertGreater(with_answers, 100)

    def test_an_answer_may_not_lean_on_a_letter_that_is_not_critical(self) -> None:
        words = ["ad", "bd", "ce", "fc"]
        self.assertEqual(minimax(frozenset(words)), 1)
        checker = Checker(words, Position("__", frozenset()))
        checker.take("force 1 _d c 1")
        with self.assertRaisesRegex(Invalid, "answer to c has other critical letters"):
            checker.take("force 2 __ - 2 c:1")

    def test_the_first_fault_is_named(self) -> None:
        text = "ball\nbell\nbill\nbull\nfill\nhill\nsell\n"
        proof, _ = prove(text)
        for old, new, fault in [
            ("proof 1", "proof 2", "does not begin with"),
            ("words 7", "words 8", "about 8 words, but 7 of the list fit"),
            ("guess ____ - b\n", "", "no guess at ____ -"),
            ("____ - b", "____ - z", "the guess at ____ - tells no words apart"),
            ("guess", "gues", "line 7: it is neither"),
            ("fhs 3", "fhs 4", "line 8: 4 letters that are not critical cover"),
            ("fhs 3", "fhs 3 a:1", "line 8: no step 1 comes before it"),
            ("bounds 3", "bounds 4", "no step forces 4 misses"),
        ]:
            self.assertRaisesRegex(Invalid, fault, check, text, proof.replace(old, new))

    def test_the_command_prints_the_bounds_or_the_fault(self) -> None:
        text = "bill\r\nFILL\r\nfill\r\nhill\r\no'er\r\nox\r\n"
        with tempfile.TemporaryDirectory() as folder:
            words, proof = Path(folder, "words"), Path(folder, "proof")
            words.write_bytes(text.encode("utf-8-sig"))
            command = [
                sys.executable,
                str(ROOT / "scripts/check_proof.py"),
                str(words),
                str(proof),
            ]
            good, _ = prove(text, "--length", "4")
            for content, status, said in [
                (good, 0, "Verified: 2 <= par <= 2\n"),
                (with_bounds(good, 3, 3), 1, "Not verified: no step forces 3 misses\n"),
            ]:
                proof.write_text(content, "utf-8")
                ran = subprocess.run(
                    command, capture_output=True, text=True, check=False
                )
                self.assertEqual(ran.returncode, status)
                self.assertIn(said, ran.stdout + ran.stderr)

    def test_positions_phrases_and_other_alphabets(self) -> None:
        english = (ROOT / "crates/lists/data/words/en-large.txt").read_text("utf-8")
        said = self.verified(english, "--pattern", "_a___s", "--missed", "eq")
        self.assertIn("Start: _a___s, missed: eq", said)
        self.verified(english, "--pattern", "cool")
        self.verified(
            "big cat\nbig bat\nbig hat\nold-hat\nbigcat\n", "--pattern", "___ _a_"
        )
        self.verified("ILIK\nilik\nılık\nİNİK\nkale\n", "--lang", "tr")
        self.verified("cafe\ncafé\nsafe\n", "--lang", "en")
        self.verified("\n".join(string.ascii_lowercase))
        for language, fold in [("fr", "œ=oe"), ("el", "ς=σ"), ("da", "é=e")]:
            text = (ROOT / f"crates/lists/data/words/{language}.txt").read_text("utf-8")
            self.assertIn(
                fold, self.verified(text, "--lang", language, "--length", "5")
            )

    def test_a_search_that_is_cut_short_certifies_its_bounds(self) -> None:
        english = (ROOT / "crates/lists/data/words/en-large.txt").read_text("utf-8")
        said = self.verified(english, "--length", "7", "--time-limit", "1e-9")
        self.assertNotIn("9 <= par <= 9", said)

    def certify(self, text: str, sample: list[int]) -> dict[int, str]:
        every = sorted({len(word) for word in text.split()})
        lengths = every if os.environ.get("HANGMAN_EVERY_LENGTH") else sample
        found = {}
        for length in lengths:
            *_, lower, _, _, _, upper = self.verified(
                text, f"--length={length}"
            ).split()
            self.assertEqual(lower, upper)
            found[length] = upper
        return found

    def test_a_days_game_in_each_language(self) -> None:
        for language in ["en", "da", "el", "es", "fr"]:
            with tempfile.TemporaryDirectory() as folder:
                day = ["--date", "2027-01-02", "--lang", language]
                files = ["--words", "hand.txt", "--proof", "proof.txt"]
                solve = [os.path.abspath(HANGMAN), "solve", "--json", *day, *files]
                [solved] = json.loads(subprocess.check_output(solve, cwd=folder))
                script = str(ROOT / "scripts/check_proof.py")
                checker = [sys.executable, script, "hand.txt", "proof.txt"]
                said = subprocess.check_output(checker, cwd=folder, text=True)
            par = solved["upper"]
            self.assertIn(f"Verified: {par} <= par <= {par}", said)

    def test_the_built_in_list(self) -> None:
        self.certify((ROOT / "crates/lists/data/words/en-large.txt").read_text("utf-8"), [3, 6, 9])

    @unittest.skipUnless((TEST_DATA / "solver").is_dir(), "needs HANGMAN_TEST_DATA")
    def test_the_published_lists(self) -> None:
        self.certify(
            Path(TEST_DATA, "wordlists/nifty-dictionary.txt").read_text(), [4, 8]
        )
        packed = Path(TEST_DATA, "solver/costin-words.txt.gz").read_bytes()
        found = self.certify(gzip.decompress(packed).decode(), [4, 10, 12, 28])
        table = (ROOT / "docs/solver.md").read_text("utf-8")
        for length, par in found.items():
            self.assertRegex(table, rf"\n\| {length} \|.* \| \*\*{par}\*\* \|")


if __name__ == "__main__":
    unittest.main()
