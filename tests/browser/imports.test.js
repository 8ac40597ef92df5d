// How the page's files may depend on each other, counting the types in their comments. It needs no
// browser, and the lint runs it too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** The folders that each of these may use, beside itself. */
const MAY_USE = { core: [], ui: ["core"], game: ["core", "ui"], site: ["core"] };

const files = readdirSync("page", { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.replaceAll("\\", "/"));

function importsOf(file) {
  const paths = readFileSync(`page/${file}`, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g);
  const targets = Array.from(paths, ([, path]) => posix.join(posix.dirname(file), path));
  return targets.filter((target) => files.includes(target));
}

test("no files import each other in a circle", () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" → "));
    if (cleared.has(file)) return;
    for (const target of importsOf(file)) visit(target, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
});

test("the game and what lies beneath it know no other feature", () => {
  for (const file of files) {
    const folder = posix.dirname(file);
    if (!MAY_USE[folder]) continue;
    for (const target of importsOf(file)) {
      const isAllowed = [folder, ...MAY_USE[folder]].includes(posix.dirname(target));
      assert.ok(isAllowed, `${file} imports ${target}`);
    }
  }
});
