import assert from "node:assert/strict";
import { test } from "node:test";
import { addList, guess, hosted, inspect, LAPTOP, press, shows, single } from "./support.js";

const WORDS = { dog: "el perro", "red pen": "el bolígrafo rojo" };
const LIST = "Spanish\tEnglish\nel perro\tdog\nel bolígrafo rojo\tred pen\n";

async function scoreIs(page, first, second, turn) {
  for (const [team, score] of [first, second].entries())
    await page.locator(".team .figure").nth(team).getByText(`${score}`, { exact: true }).waitFor();
  await page.locator(".team.active").getByText(turn).waitFor();
}

async function callOut(page, answer) {
  await page.keyboard.type(`/${answer}\n`);
}

for (const place of [single, hosted])
  test(`two teams play a list to its winner, with no server: ${place.name}`, async (t) => {
    const site = await place(t);
    const page = await site.visit(site.url, LAPTOP);
    await addList(page, LIST);
    await press(page, "Run a lesson");
    await shows(page, "For a game on phones");
    await inspect(page, "lesson-plan");
    await press(page, "Start the game");
    const word = async () => WORDS[await page.locator(".meaning").textContent()];

    await guess(page, "rz");
    await shows(page, "z is not");
    await scoreIs(page, 1, 0, "Owls");
    await page.keyboard.press("Backspace");
    await scoreIs(page, 1, 0, "Wolves");
    await guess(page, "xo");
    await scoreIs(page, 2, 0, "Wolves");
    await press(page, "Back to the lesson's choices");
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await press(page, "Back to the match");
    await scoreIs(page, 2, 0, "Wolves");
    await callOut(page, "no");
    await shows(page, /letters/);
    await inspect(page, "teams");
    await callOut(page, await word());
    await scoreIs(page, 2, 3, "Wolves");
    await shows(page, "You won with 1 miss");
    await inspect(page, "teams-solved");
    await inspect(page, "teams-round");

    await press(page, "Next round");
    await shows(page, "Round 2 of 2");
    await press(page, "Undo");
    await press(page, "Next round");
    await shows(page, "Round 2 of 2");
    const [right, wrong] = [await word(), (await word()).replace(/o$/, "a")];
    await callOut(page, wrong);
    await scoreIs(page, 2, 3, "Owls");
    await callOut(page, right);
    await press(page, "Show the winner");
    await shows(page, "The winners: Owls");
    await inspect(page, "teams-winner");
    await press(page, "Words to go over");
    await shows(page, wrong);
    await press(page, "Rematch");
    await scoreIs(page, 0, 0, "Owls");
  });

test("both teams take on the evil host", async (t) => {
  const site = await hosted(t);
  const page = await site.visit(site.url, LAPTOP);
  await addList(page, "bill\nfill\nhill\nmill\n");
  await press(page, "Run a lesson");
  await page.getByRole("combobox", { name: "Game" }).selectOption("evil");
  await page.getByLabel("Difficulty").waitFor();
  await page.getByLabel("Rounds").fill("1");
  await press(page, "Start the game");
  await guess(page, "ilb");
  await shows(page, "b is not");
  await inspect(page, "teams-evil");
  await guess(page, "fhm");
  await press(page, "Show the winner");
  await shows(page, "Together you beat the host, 1–0");
  assert.equal(await page.locator("h1").textContent(), "The winners: Wolves");
});
