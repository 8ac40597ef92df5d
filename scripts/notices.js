// Writes THIRD-PARTY-LICENSES.txt: the licences of the crates and npm packages that the program
// and the site are built from. With --check, it fails if that file is out of date.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const OUT = "THIRD-PARTY-LICENSES.txt";
const TARGETS = {
  "evil-hangman": ["x86_64-unknown-linux-musl", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"],
  "hangman-web": ["wasm32-unknown-unknown"],
};
const IS_NOTICE = /^(licen[cs]e|copying|copyright|notice)/i;

/** @typedef {{name: string, license: string, authors: string[], folder: string}} Package */

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: Infinity });

/**
 * The crates whose code is linked in, which leaves out those for tests, macros and build scripts.
 * @param {[string, string[]]} build A package and its targets.
 * @returns {Package[]}
 */
function crates([built, targets]) {
  const which = ["--package", built, "--all-features"];
  const only = targets.map((target) => `--target=${target}`);
  const tree = cargo("tree", ...which, ...only, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {(Package & {version: string, source: string | null, manifest_path: string})[]} */
  const known = JSON.parse(cargo("metadata", "--all-features", "--format-version=1")).packages;
  return known
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @returns {Package[]} */
function npmPackages() {
  const manifest = (folder = ".") => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.keys(manifest().dependencies).map((name) => {
    const folder = join("node_modules", name);
    const { license, author } = manifest(folder);
    return { name, license, authors: [author?.name ?? author], folder };
  });
}

/**
 * Where a package offers a choice of licences, we take MIT.
 * @param {Package} source
 */
function notices({ license, authors, folder }) {
  const files = readdirSync(folder).filter(
    (name) => IS_NOTICE.test(name) && statSync(join(folder, name)).isFile(),
  );
  const mit = files.filter((name) => /mit/i.test(name) && !license.includes(" AND "));
  const texts = (mit.length ? mit : files).map((name) => readFileSync(join(folder, name), "utf8"));
  return texts.length ? texts : [`Licence: ${license}\n${authors.join("\n")}`];
}

/** The packages that share a notice. @type {Map<string, Set<string>>} */
const byNotice = new Map();
const packages = [...Object.entries(TARGETS).flatMap(crates), ...npmPackages()];
for (const source of packages.sort((one, other) => one.name.localeCompare(other.name, "en"))) {
  for (const text of notices(source).map((text) => text.replace(/[ \t\r]+$/gm, "").trim())) {
    byNotice.set(text, (byNotice.get(text) ?? new Set()).add(source.name));
  }
}
const sections = [...byNotice].map(([text, names]) => `${[...names].join(", ")}:\n\n${text}\n`);
const all = sections.join(`\n${"-".repeat(79)}\n\n`);

if (!process.argv.includes("--check")) writeFileSync(OUT, all);
else if (readFileSync(OUT, "utf8") !== all) throw new Error("Run node scripts/notices.js.");
