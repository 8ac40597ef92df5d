#!/usr/bin/env python3
"""Fails if Rust files import each other in a circle.

Cargo rules that out between crates. This does the same for the files inside each crate. A name
that a module only hands on counts as an import of the file that defines it.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
COMMENT = re.compile(r"//.*")
INLINE_TESTS = re.compile(r"#\[cfg\(test\)\][^{;]*mod \w+ \{.*", re.DOTALL)
USE = re.compile(r"\buse ([^;]+);")
INNERMOST_BRACES = re.compile(r"([\w:]*)\{([^{}]*)\}")

Module = tuple[str, ...]


def used_paths(file: Path) -> Iterator[list[str]]:
    """Yields each path in the file's `use` statements, such as ["crate", "deal", "Deal"]."""
    source = INLINE_TESTS.sub("", COMMENT.sub("", file.read_text("utf-8")))
    for tree in USE.findall(source):
        flat = re.sub(r"\s+as\s+\w+|\s", "", tree)
        while braces := INNERMOST_BRACES.search(flat):
            paths = [braces[1] + leaf for leaf in braces[2].split(",") if leaf]
            flat = flat[: braces.start()] + ",".join(paths) + flat[braces.end() :]
        for path in flat.split(","):
            yield path.split("::")


class Crate:
    def __init__(self, source: Path) -> None:
        self.files: dict[Module, Path] = {}
        for file in sorted(source.rglob("*.rs")):
            parts = file.relative_to(source).with_suffix("").parts
            if parts[-1] in ("mod", "lib", "main"):
                self.files[parts[:-1]] = file
            elif parts[-1] not in ("tests", "testing"):
                self.files[parts] = file

    def definer(self, module: Module, path: list[str]) -> Module | None:
        """Finds the module that defines what `path` names. None stands for another crate."""
        is_ours = path[0] in ("crate", "super", "self") or (*module, path[0]) in self.files
        if not is_ours:
            return None
        for name in path:
            if name == "crate":
                module = ()
            elif name == "super":
                module = module[:-1]
            elif (*module, name) in self.files:
                module = (*module, name)
            elif name != "self":
                for handed_on in used_paths(self.files[module]):
                    if handed_on[-1] == name:
                        return self.definer(module, handed_on)
                break
        return module

    def imports(self) -> dict[Path, set[Path]]:
        graph = {}
        for module, file in self.files.items():
            definers = {self.definer(module, path) for path in used_paths(file)}
            graph[file] = {self.files[each] for each in definers if each not in (None, module)}
        return graph


def main() -> int:
    status = 0
    for source in [ROOT / "src", *sorted(ROOT.glob("crates/*/src"))]:
        try:
            TopologicalSorter(Crate(source).imports()).prepare()
        except CycleError as error:
            circle = [str(file.relative_to(ROOT)) for file in reversed(error.args[1])]
            print(" imports ".join(circle), file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
