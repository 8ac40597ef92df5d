// Visitors in Chromium, and what they do on every screen.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import * as places from "./places.js";

export { PROGRAM, scratch } from "./places.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((dir) =>
    names.map((name) => join(dir, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-quic"] });
after(() => browser.close());

/**
 * Adds `visit`, which opens a new browser. The test fails on any outside request, and on any
 * uncaught error whose message `site.expectedError` does not match.
 */
function withVisitors(test, site) {
  const faults = [];
  const contexts = [];
  site.visit = async (url = site.url, device = PHONE, prepare = () => {}) => {
    const context = await browser.newContext(device);
    contexts.push(context);
    context.setDefaultTimeout(15_000);
    context.on("weberror", (event) => {
      const { message, stack } = event.error();
      if (!site.expectedError?.test(message)) faults.push(stack || message);
    });
    context.on("console", (message) => {
      if (/Content Security/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (sent) => {
      if (/^http/.test(sent.url()) && !sent.url().startsWith(site.url)) faults.push(sent.url());
    });
    context.on("dialog", (dialog) => dialog.accept(context.answer ?? "Polly"));
    await prepare(context);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  test.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    assert.deepEqual(faults, []);
  });
  return site;
}

export const served = async (test) => withVisitors(test, await places.served(test));
export const hosted = async (test) => withVisitors(test, await places.hosted(test));
export const single = async (test) => withVisitors(test, await places.single());

/** No accessibility finding and no sideways scrolling, in light and in dark. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`),
        fullPage: true,
      });
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const { violations } = await page.evaluate(
      (options) => window.axe.run({ ...options, preload: false }),
      only,
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      `${name}, ${colorScheme}`,
    );
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} pixels wide`);
}

export function control(page, name) {
  const role = (kind) => page.getByRole(kind, { name, exact: true });
  return role("button").or(role("link")).first();
}

/** By keyboard, so that no two presses in one place are taken for a double tap. */
export async function press(page, name) {
  await control(page, name).and(page.locator(":not(:disabled, [aria-busy])")).press("Enter");
}

/** Waits until the dialog is gone, since the focus moves only then. */
export async function closeDialog(page) {
  await press(page, "Close");
  await page.locator("dialog").waitFor({ state: "detached" });
}

export async function shows(page, text) {
  const parts = page.locator("main, dialog, #trouble");
  try {
    await parts.getByText(text).filter({ visible: true }).first().waitFor();
  } catch (cause) {
    throw new Error(`No "${text}" in: ${await parts.allInnerTexts()}`, { cause });
  }
}

export async function answer(page, text) {
  await page.getByLabel("The whole answer").fill(text);
  await page.getByLabel("The whole answer").press("Enter");
}

/** Types letters once a game is ready for them. */
export async function guess(page, letters) {
  await page.locator(".key").first().waitFor();
  await page.keyboard.type(letters);
}

export async function doubleTap(page, name) {
  const { x, y, width, height } = await control(page, name).boundingBox();
  for (const pause of [150, 0]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(pause);
  }
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

export function chooseFile(page, label, name, contents) {
  return page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function submit(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).press("Enter");
}

/** Gives the player a name in the settings, and closes them. */
export async function takeName(page, name) {
  await press(page, "Settings");
  await submit(page, "Name", name);
  await shows(page, `Your name is now ${name}`);
  await closeDialog(page);
}

/** Returns the file of a browser's progress. */
export async function exported(page) {
  await press(page, "Settings");
  const file = await downloaded(page, "Export progress");
  await closeDialog(page);
  return file;
}

export async function importProgress(page, file, outcome = /Added: |here already/) {
  await press(page, "Settings");
  await chooseFile(page, "Import progress", "progress.json", file);
  await shows(page, outcome);
  await closeDialog(page);
}

/** Returns the texts in one of a browser's databases. */
export function storedTexts(page, name = "hangman-3") {
  return page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const store = database.transaction("texts").objectStore("texts");
    const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
  }, name);
}

/** Pastes a list, and stays on its page. */
export async function addList(page, text) {
  await press(page, "Add a list to learn or play");
  await page.getByLabel(/^Paste/).fill(text);
  await press(page, "Use this list");
  await shows(page, "Play with these words");
}
