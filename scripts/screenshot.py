#!/usr/bin/env python3
"""Plays the real game in tmux and saves its screens as the pictures in docs/images.

Usage: cargo build --release && scripts/screenshot.py
"""

import dataclasses
import html
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 14
PAPER, INK = "#15181e", "#e6e6e6"

# The arms of each box-drawing character. Fonts leave gaps between them, so they are drawn.
LINES = {
    "─": "lr", "│": "ud", "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu", "╌": "lr", "╎": "ud",
    "━": "lr", "┃": "ud", "┏": "rd", "┓": "ld", "┗": "ru", "┛": "lu",
    "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu",
}  # fmt: skip


@dataclasses.dataclass(frozen=True)
class Pen:
    colour: str = INK
    bold: bool = False
    underlined: bool = False
    reversed: bool = False

    def after(self, codes: list[int]) -> "Pen":
        """The pen once an SGR escape sequence has been applied."""
        pen, rest = self, iter(codes)
        for code in rest:
            if code == 0:
                pen = Pen()
            elif code == 38:
                next(rest)
                pen = dataclasses.replace(pen, colour=palette(next(rest)))
            elif code == 39:
                pen = dataclasses.replace(pen, colour=INK)
            elif code in (1, 22):
                pen = dataclasses.replace(pen, bold=code == 1)
            elif code in (4, 24):
                pen = dataclasses.replace(pen, underlined=code == 4)
            elif code in (7, 27):
                pen = dataclasses.replace(pen, reversed=code == 7)
        return pen


def palette(index: int) -> str:
    """One of xterm's colours from 16 up."""
    if index >= 232:
        return "#" + f"{8 + 10 * (index - 232):02x}" * 3
    levels = ((index - 16) // 6**power % 6 for power in (2, 1, 0))
    return "#" + "".join(f"{level and 55 + 40 * level:02x}" for level in levels)


def cell(x: int, y: int, character: str, pen: Pen) -> Iterator[str]:
    if pen.reversed:
        yield block(x, y, pen.colour)
    if character in LINES:
        yield line(x, y, character, pen.colour)
    elif character != " ":
        style = f'fill="{PAPER if pen.reversed else pen.colour}"'
        style += ' font-weight="bold"' * pen.bold + ' text-decoration="underline"' * pen.underlined
        yield f'<text x="{x + 5}" y="{y + 15}" {style}>{html.escape(character)}</text>'


def block(x: int, y: int, colour: str) -> str:
    size = f'width="{CELL_WIDTH}" height="{CELL_HEIGHT}" shape-rendering="crispEdges"'
    return f'<rect x="{x}" y="{y}" {size} fill="{colour}"/>'


def line(x: int, y: int, character: str, colour: str) -> str:
    middle_x, middle_y = x + CELL_WIDTH // 2, y + CELL_HEIGHT // 2
    ends = {
        "l": f"{x} {middle_y}",
        "r": f"{x + CELL_WIDTH} {middle_y}",
        "u": f"{middle_x} {y}",
        "d": f"{middle_x} {y + CELL_HEIGHT}",
    }
    start, end = (ends[arm] for arm in LINES[character])
    corner = "Q" if character in "╭╮╰╯" else "L"
    style = f'fill="none" stroke="{colour}" stroke-width="{3 if character in "━┃┏┓┗┛" else 1.3}"'
    style += ' stroke-dasharray="5"' * (character in "╌╎")
    return f'<path d="M{start}{corner}{middle_x} {middle_y} {end}" {style}/>'


def svg(screen: str, columns: int, rows: int) -> str:
    """Draws the output of `tmux capture-pane -e`."""
    shapes: list[str] = []
    pen = Pen()
    for row, text in enumerate(screen.splitlines()):
        x = 0
        for codes, character in re.findall(r"\x1b\[([\d;]*)m|(.)", text):
            if character:
                shapes += cell(MARGIN + x, MARGIN + row * CELL_HEIGHT, character, pen)
                x += CELL_WIDTH
            else:
                pen = pen.after([int(code or 0) for code in codes.split(";")])
    width, height = columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font} '
        f'text-anchor="middle"><rect width="100%" height="100%" rx="10" fill="{PAPER}"/>'
        f"{''.join(shapes)}</svg>\n"
    )


def photograph(arguments: str, keys: str) -> str:
    """The screen of a new player's game once the keys have been typed."""
    with tempfile.TemporaryDirectory() as folder:

        def tmux(*words: str) -> str:
            command = ["tmux", "-u", "-S", f"{folder}/socket", "-f", "/dev/null", *words]
            return subprocess.check_output(command, text=True)

        game = f"NO_COLOR= HANGMAN_DATA_DIR={folder} target/release/hangman {arguments}"
        tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", str(ROOT), game)
        time.sleep(1)
        tmux("send-keys", "-l", keys)
        time.sleep(1)
        screen = tmux("capture-pane", "-e", "-p", "-N")
        tmux("send-keys", "C-c")
    return svg(screen, 80, 24)


def main() -> None:
    images = ROOT / "docs" / "images"
    images.mkdir(exist_ok=True)
    game = "daily --name Ada"
    (images / "review.svg").write_text(photograph(game, "eaiosrtnlcdmpbfhwvk"), encoding="utf-8")


if __name__ == "__main__":
    main()
