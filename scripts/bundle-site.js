// The second half of scripts/build-site: from the page and the modules to target/site/.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";

const BOUND = "target/wasm/bound";
const OUT = "target/site";
const DATA = "crates/lists/data";
const LOCALES = "crates/messages/locales";
/** What the first page and today's English game need. */
const IS_FIRST = /^games\.|en-daily|locales\/en/;
/** A browser runs no module from a file, so a double click goes on to the single file. */
const FROM_DISK = `<script>if (location.protocol === "file:") location.replace("hangman.html" + location.hash)</script>`;
/** Some mail programs percent-encode a link's "#", and its fragment is then taken for a path. */
const NOT_FOUND = `<!doctype html><meta charset="utf-8"><title>404</title><h1>404</h1>
<script>if (location.href.includes("%23")) location.replace(location.href.replace("%23", "#"))</script>`;

/** @type {Record<string, Buffer>} */
const onDemand = {};
for (const module of ["games", "archive", "reader"]) {
  onDemand[`${module}.wasm`] = readFileSync(`${BOUND}/${module}_bg.wasm`);
}
for (const folder of ["words", "puzzles"]) {
  for (const name of readdirSync(`${DATA}/${folder}`).filter((name) => name.includes("."))) {
    onDemand[`${folder}/${name}`] = readFileSync(`${DATA}/${folder}/${name}`);
  }
}
for (const code of readdirSync(LOCALES).filter((name) => name !== "reports")) {
  const files = readdirSync(`${LOCALES}/${code}`).map((name) => `${LOCALES}/${code}/${name}`);
  onDemand[`locales/${code}.ftl`] = Buffer.concat(files.map((file) => readFileSync(file)));
}

const notices = [
  "LICENSE-MIT",
  ...readdirSync(`${DATA}/licenses`).map((name) => `${DATA}/licenses/${name}`),
  "THIRD-PARTY-LICENSES.txt",
];
onDemand["licenses.txt"] = Buffer.from(
  notices.map((file) => readFileSync(file, "utf8")).join("\n\n"),
);

const games = await import(pathToFileURL(`${BOUND}/games.js`).href);
games.initSync({ module: onDemand["games.wasm"] });
for (const [path, text] of Object.entries(onDemand)) {
  if (path.endsWith(".ftl")) games.supply(path, String(text));
}

const noScript = String(onDemand["locales/en.ftl"]).match(/(?<=^page-no-script = ).*/m)?.[0] ?? "";
// The page's own texts are in its script, so the modules need neither those nor the comments.
for (const [path, text] of Object.entries(onDemand)) {
  if (path.endsWith(".ftl")) {
    onDemand[path] = Buffer.from(String(text).replace(/^(#|page-).*\n( .*\n)*/gm, ""));
  }
}

/**
 * Puts the site's own transport, the modules' bindings and the page's texts in place of what
 * `hangman serve` provides.
 * @type {import("esbuild").Plugin}
 */
const withoutServer = {
  name: "without-server",
  setup(bundler) {
    bundler.onResolve({ filter: /\/transport\.js$/ }, () => ({
      path: resolve("page/site/transport.js"),
    }));
    bundler.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
      path: resolve(`${BOUND}/${path.slice(5)}.js`),
    }));
    bundler.onResolve({ filter: /\/labels\.js$/ }, ({ path }) => ({
      path,
      namespace: "labels",
    }));
    bundler.onLoad({ filter: /./, namespace: "labels" }, () => ({ contents: games.labels() }));
  },
};

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
async function compile(entry, constants, options = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["safari15.5", "chrome105", "firefox121"],
    define,
    plugins: [withoutServer],
    ...options,
    write: false,
  });
  return outputFiles;
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants = {}) {
  return (await compile(entry, constants))[0].text;
}

/** @param {string | Buffer} contents */
const digest = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/**
 * Writes a file with its digest in its name, so that no cache can mix two builds.
 * @param {string} path
 * @param {string | Buffer} contents
 */
function publish(path, contents) {
  const name = basename(path)
    .replace(/\.tsv$/, ".txt")
    .replace(/\.ftl$/, "-messages.txt")
    .replace(".", `.${digest(contents)}.`);
  writeFileSync(`${OUT}/${name}`, contents);
  return name;
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
const FILES = Object.fromEntries(
  Object.entries(onDemand).map(([path, bytes]) => [path, publish(path, bytes)]),
);
const constants = {
  FILES,
  WORKER: await bundle("page/site/worker.js"),
  SITE: process.env.HANGMAN_SITE ?? "",
};
// A screen that is imported on demand becomes a file of its own, with a digest in its name.
const outputs = await compile(
  "page/app.js",
  { ...constants, IS_ONE_FILE: false },
  { splitting: true, format: "esm", outdir: OUT, chunkNames: "[name].[hash]" },
);
const screens = outputs.filter(({ path }) => basename(path) !== "app.js");
const [{ text: script }] = outputs.filter((output) => !screens.includes(output));
for (const { path, contents } of screens) writeFileSync(path, contents);
const ownScript = await bundle("page/app.js", { ...constants, FILES: {}, IS_ONE_FILE: true });
const style = await bundle("page/style.css");
const icon = readFileSync("page/icon.svg", "utf8");
const template = readFileSync("page/index.html", "utf8");

/** The published name of each file that index.html names. */
const shell = {
  "app.js": publish("app.js", script),
  "style.css": publish("style.css", style),
  "icon.svg": publish("icon.svg", icon),
  "icon.png": publish("icon.png", readFileSync("page/icon.png")),
};
const icons = [
  { src: shell["icon.svg"], sizes: "any", type: "image/svg+xml" },
  { src: shell["icon.png"], sizes: "512x512", type: "image/png" },
];
const manifest = publish(
  "manifest.json",
  JSON.stringify({
    name: "Hangman",
    start_url: "./",
    display: "standalone",
    background_color: "#f8f3e8",
    icons,
  }),
);
let page = template.replace(
  "</head>",
  `<link rel="manifest" href="${manifest}" />${FROM_DISK}</head>`,
);
for (const [name, published] of Object.entries(shell)) page = page.replace(name, published);
writeFileSync(`${OUT}/index.html`, page);
writeFileSync(`${OUT}/404.html`, NOT_FOUND);

/** @type {{name: string, first: string[], later: string[]}} */
const BUILD = {
  name: digest(page),
  first: ["./", manifest, ...Object.values(shell), ...screens.map(({ path }) => basename(path))],
  later: [],
};
for (const [path, name] of Object.entries(FILES)) {
  if (IS_FIRST.test(path)) BUILD.first.push(name);
  else BUILD.later.push(name);
}
writeFileSync(`${OUT}/offline.js`, await bundle("page/site/offline.js", { BUILD }));

const inside = Object.entries(onDemand).map(
  ([path, bytes]) =>
    `<script type="text/plain" data-file="${path}">${deflateRawSync(bytes).toString("base64")}</script>`,
);
const single = template
  .replace("icon.svg", () => `data:image/svg+xml,${encodeURIComponent(icon)}`)
  .replace(
    /<link rel="stylesheet".*/,
    () => `<style>${style}</style><meta name="start" content="" />`,
  )
  .replace(/<link rel="apple-touch-icon".*/, "")
  .replace(/<script.*/, "")
  .replace(/(?<=<noscript>).*(?=<\/noscript>)/s, () => noScript)
  .replace(
    "</body>",
    () => `${inside.join("\n")}<script type="module">${ownScript}</script></body>`,
  );
writeFileSync(`${OUT}/hangman.html`, single);
console.log(`The site is in ${OUT}.`);
