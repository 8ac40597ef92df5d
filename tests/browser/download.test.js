// How much the site downloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { hosted, PHONE, press } from "./support.js";

// host.test.js measures the first screen, which needs no WebAssembly.
test("today's English game begins after 1 MB, gzipped", async (t) => {
  const site = await hosted(t);
  const sizes = new Map();
  site.edit = (name, contents) => {
    sizes.set(name, gzipSync(contents).length);
    return contents;
  };
  // The service worker would go on to fetch the rest of the site.
  const page = await site.visit(site.url, { ...PHONE, serviceWorkers: "block" });
  await press(page, /^Daily/);
  await page.locator(".key").first().waitFor();
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 0 && bytes <= 1_000_000, `${bytes} bytes: ${[...sizes]}`);
});
