import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, launch, PHONE, press, PROJECTOR, shows } from "./support.js";

test("a puzzle by touch, through a reload and a restart", async (t) => {
  const site = await launch(t, ["tests/fixtures/games/kursus.txt"]);
  const page = await site.visit(site.url, PHONE);
  await page.getByLabel("Name").fill("Ada");
  await inspect(page, "phone-home");
  await page.getByRole("button", { name: /^Puzzle/ }).tap();
  await press(page, "m");
  await shows(page, "m is letters 7 and 8");
  assert.match(
    await page.getByRole("status").textContent(),
    /^m is letters 7 and 8\. key 7, .* 6 lives\. 13\.3 points\.$/,
  );

  await page.reload();
  await page.getByRole("button", { name: "m, hit" }).waitFor();
  await site.kill();
  await press(page, "z");
  await shows(page, "Waiting for the server");
  await site.start();
  await shows(page, "z is not in the answer");
  await inspect(page, "phone-puzzle");

  await page.getByLabel("The whole answer").fill("Programmering i C");
  await press(page, "Guess");
  await shows(page, "You won with 85.0 points");
  await shows(page, "Number 1 in the top ten");
  await inspect(page, "phone-won");
  await page.getByRole("link", { name: "Scores" }).click();
  await page.getByRole("cell", { name: "Ada" }).waitFor();
  await inspect(page, "phone-scores");
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: PROJECTOR })) {
  test(`the daily game by keyboard on a ${name}, with a hint and the review`, async (t) => {
    const site = await launch(t);
    const page = await site.visit(site.url, device);
    await page.getByLabel("Daily date").fill("2026-01-01");
    await inspect(page, `${name}-first`);
    await page.getByRole("button", { name: /^Daily/ }).click();
    await press(page, "Hint");
    await shows(page, /^Hint: try \w$/);
    await page.keyboard.type("qjzx");
    await page.getByRole("button", { name: /^x, / }).waitFor();
    await inspect(page, `${name}-evil`);

    await press(page, "Neutral picture");
    await page.keyboard.type("wvkfybhmpgudcl");
    await shows(page, "You lost");
    await shows(page, "The game stopped being winnable at move");
    assert.doesNotMatch((await page.title()) + (await page.innerText("body")), /hangman|gallows/i);
    await inspect(page, `${name}-review`);
    await page.keyboard.press("Enter");
    await shows(page, "Evil, normal");
  });
}
