import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The Y of docs/speed.md, in ms. */
export function yardstick() {
  const dictionary = readFileSync("/usr/share/dict/american-english-insane", "utf8");
  const input = dictionary.match(/^[a-z]+$/gm)?.join("\n");
  const env = { ...process.env, LC_ALL: "C" };
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now();
    execFileSync("sort", ["-u", "--parallel=1"], { input, env, stdio: ["pipe", "ignore"] });
    return performance.now() - start;
  });
  return Math.min(...times);
}
