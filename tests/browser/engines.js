// The main paths in Firefox and in WebKitGTK, which has Safari's engine. `npm run test:engines`
// needs geckodriver, WebKitWebDriver and Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { hosted, scratch, served, single } from "./places.js";

const PATIENCE_MS = 30_000;
const WORDS = { dog: "el perro", cat: "el gato" };
const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        // Automation would let all local files share their storage, as they do not for users.
        prefs: { "security.fileuri.strict_origin_policy": true },
      },
    },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** A new browser with nothing stored. */
async function launch(t, { driver, capabilities }) {
  const port = await findFreePort("127.0.0.1");
  t.after(async () => {
    await browser?.quit();
    if (server.kill()) await once(server, "exit");
  });
  const home = scratch(t);
  const env = { ...process.env, LANGUAGE: "en", XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const server = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  let browser = null;
  await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
  const builder = new Builder().usingServer(`http://127.0.0.1:${port}`);
  browser = await builder.withCapabilities(capabilities).build();
  return new Visitor(browser);
}

class Visitor {
  constructor(browser) {
    this.browser = browser;
  }

  /** Runs a function in the page until it returns something. Any complaint of the page's fails. */
  async until(find, ...args) {
    const text = () => this.browser.executeScript(() => document.body.innerText);
    const found = await this.browser
      .wait(() => this.browser.executeScript(find, ...args).catch(() => null), PATIENCE_MS)
      .catch(async () => assert.fail(`No ${args} in: ${await text()}`));
    const complaint = () => document.querySelector("#trouble").textContent;
    assert.equal(await this.browser.executeScript(complaint), "");
    return found;
  }

  shows(text) {
    return this.until((text) => document.body.innerText.includes(text), text);
  }

  find(selector, text = "") {
    const first = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (element) =>
          element.getClientRects().length > 0 &&
          !element.closest("[inert], [aria-busy]") &&
          (element.ariaLabel ?? element.textContent).trim().startsWith(text),
      );
    return this.until(first, selector, text);
  }

  async press(name) {
    await (await this.find("button, a", name)).click();
  }

  async write(label, text) {
    const box = (label) =>
      [...document.querySelectorAll("label")].find((it) => it.textContent.startsWith(label))
        ?.control;
    await (await this.until(box, label)).sendKeys(text);
  }

  type(keys) {
    return this.browser.actions().sendKeys(keys).perform();
  }

  /** WebDriver's own refresh would pass the service worker by. */
  async reload() {
    await this.browser.executeScript(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
    });
    await this.until(() => !window.isOld && document.querySelector("main h1"));
  }

  async addList() {
    await this.press("Add a list");
    const lines = Object.entries(WORDS).map(([meaning, word]) => `${word} = ${meaning}`);
    await this.write("Paste", lines.join(Key.ENTER));
    await this.shows("2 words");
    await this.press("Use this list");
    await this.shows("0 of 2 known");
  }

  async answerWord() {
    const meaning = await (await this.find("#prompt")).getText();
    await this.browser.findElement(By.css("form input")).sendKeys(WORDS[meaning], Key.ENTER);
    await this.until((old) => document.querySelector("#prompt")?.innerText !== old, meaning);
  }
}

async function playToday(visitor) {
  await visitor.shows("Can you beat");
  await visitor.press("Daily");
  await visitor.find(".key");
  await visitor.type("q");
  await visitor.find(".key", "q, ");
  await visitor.reload();
  await visitor.find(".key", "q, ");
  await visitor.type(`/zz${Key.ENTER}`);
  await visitor.shows("It cost nothing");
  await visitor.type(Key.ESCAPE);
  await visitor.type("jzxwvkfybhmpgudclotnraise");
  await visitor.shows("Left at the end");
  await visitor.press("Settings");
  await visitor.find("dialog");
  await visitor.browser.navigate().back();
  await visitor.until(() => !document.querySelector("dialog") && document.querySelector(".over"));
  await visitor.press("Hangman");
  await visitor.shows("Today is done");
}

async function takeTest(visitor) {
  await visitor.addList();
  await visitor.press("Test me");
  await visitor.answerWord();
  await visitor.answerWord();
  await visitor.shows("2 of 2");
  await visitor.press("Back to the list");
  await visitor.shows("2 of 2 known");
}

async function playTwoTeams(visitor) {
  await visitor.press("Run a lesson");
  await visitor.press("Start the game");
  await visitor.find(".key");
  await visitor.type("z");
  await visitor.shows("z is not");
}

async function playInRoom(visitor, site) {
  const { browser } = visitor;
  const list = await browser.getCurrentUrl();
  await browser.get(site.ticketLink);
  await visitor.shows("Your lists");
  await browser.get(list);
  await visitor.press("Run a lesson");
  await visitor.press("Open the room");
  const link = await (await visitor.find('a[href*="#/join/"]')).getAttribute("href");
  const teacher = await browser.getWindowHandle();
  await browser.switchTo().newWindow("window");
  const pupil = await browser.getWindowHandle();
  await browser.get(link);
  await visitor.write("Your name", `Ada${Key.ENTER}`);
  await visitor.shows("You are in");
  await browser.switchTo().window(teacher);
  await visitor.shows("Ada");
  await visitor.press("Start the game");
  await browser.switchTo().window(pupil);
  await (await visitor.find(".key", "q")).click();
  await visitor.find(".key", "q, ");
}

async function playOffline(visitor, site) {
  await visitor.browser.get(site.url);
  await visitor.shows("Ready for use offline");
  await site.stop();
  await visitor.reload();
  await visitor.press("Puzzle");
  await visitor.find(".key");
}

for (const [name, engine] of Object.entries(ENGINES))
  for (const place of [hosted, single, served])
    test(`${name}, ${place.name}`, async (t) => {
      const [visitor, site] = [await launch(t, engine), await place(t)];
      await visitor.browser.get(site.url);
      await playToday(visitor);
      await takeTest(visitor);
      await (place === served ? playInRoom : playTwoTeams)(visitor, site);
      if (place === hosted) await playOffline(visitor, site);
    });
