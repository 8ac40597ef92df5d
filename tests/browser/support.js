import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((dir) =>
    names.map((name) => join(dir, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

/** A server on a new store, and a browser. Both end with the test, which fails on any page error. */
export async function launch(test, files = []) {
  const data = mkdtempSync(join(tmpdir(), "hangman-"));
  let server;
  const site = {
    async start() {
      const listen = site.url ? new URL(site.url).host : "127.0.0.1:0";
      server = spawn(
        process.env.HANGMAN ?? "target/debug/hangman",
        ["serve", "--listen", listen, ...files],
        {
          env: { ...process.env, HANGMAN_DATA_DIR: data },
          stdio: ["ignore", "pipe", "inherit"],
        },
      );
      for await (const line of createInterface(server.stdout)) {
        site.url ??= line;
        site.teacherLink = line.match(/http\S+#\/teach\/\w+/)?.[0];
        if (site.teacherLink) break;
      }
    },
    async kill() {
      server.kill("SIGKILL");
      await once(server, "exit");
    },
    async visit(url, device) {
      const page = await (await browser.newContext(device)).newPage();
      page.on("pageerror", (error) => error.status ?? faults.push(error.message));
      page.on(
        "console",
        (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
      );
      page.on(
        "request",
        (sent) =>
          /^http/.test(sent.url()) && !sent.url().startsWith(site.url) && faults.push(sent.url()),
      );
      page.on("dialog", (dialog) => dialog.accept());
      await page.goto(url);
      return page;
    },
  };
  const faults = [];
  await site.start();
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-quic"],
  });
  test.after(async () => {
    await browser.close();
    await site.kill();
    rmSync(data, { recursive: true });
    assert.deepEqual(faults, []);
  });
  return site;
}

/** No serious accessibility finding and no sideways scrolling, in light and in dark. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    if (process.env.SCREENSHOTS) {
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`),
        fullPage: true,
      });
    }
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      `${name}, ${colorScheme}`,
    );
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} pixels wide`);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function shows(page, text) {
  return page.locator("main, #trouble").getByText(text).first().waitFor();
}
