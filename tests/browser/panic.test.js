// A WebAssembly module that fails is started again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { guess, hosted, PHONE, press, shows } from "./support.js";

/** While `window.panics` is set, a move reaches the games module as a store that is not JSON. */
function injectPanics() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ports) {
    const panics = window.panics && message.name === "serve";
    postMessage.call(this, panics ? { ...message, name: "load", args: ["{"] } : message, ports);
  };
}

const usedKey = (page, letter) => page.getByRole("button", { name: new RegExp(`^${letter}, `) });

for (const hasStorage of [true, false]) {
  test(`a game goes on after a panic, with storage: ${hasStorage}`, async (t) => {
    const site = await hosted(t);
    const device = { ...PHONE, serviceWorkers: "block" };
    const page = await site.visit(site.url, device, async (context) => {
      await context.addInitScript(injectPanics);
      if (!hasStorage) await context.addInitScript(() => delete IDBFactory.prototype.open);
    });
    await press(page, /^Daily/);
    await guess(page, "q");
    await usedKey(page, "q").waitFor();

    // The new worker must do without the network.
    await site.stop();
    const stopped = page.workers()[0].waitForEvent("close");
    await page.evaluate(() => {
      window.panics = true;
    });
    await guess(page, "x");
    await shows(page, "RuntimeError");
    await stopped;

    await page.evaluate(() => delete window.panics);
    await guess(page, "z");
    await usedKey(page, "z").waitFor();
    assert.equal(await usedKey(page, "q").count(), 1);
    assert.equal(await usedKey(page, "x").count(), 0);
    assert.equal(page.workers().length, 1);
  });
}

test("a list is read after the reader has failed", async (t) => {
  const site = await hosted(t);
  const page = await site.visit(`${site.url}#/add`);
  const pasted = page.getByLabel(/^Paste/);
  await pasted.waitFor();
  const [games] = page.workers();
  await pasted.fill("el perro\tdog");
  await page.locator(".editable tbody").waitFor();

  // No input is known to make the reader panic, so every call in its worker is made to trap.
  const reader = page.workers().find((worker) => worker !== games);
  await reader.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await pasted.fill("el gato\tcat");
  await shows(page, "RuntimeError");

  await pasted.fill("la vaca\tcow");
  await press(page, "Use this list");
  await shows(page, "Play with these words");
  await shows(page, "la vaca");
});
