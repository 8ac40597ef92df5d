import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The Y of docs/speed.md, in ms. */
export function yardstick() {
  const input = readFileSync("/usr/share/dict/american-english-insane", "utf8")
    .match(/^[a-z]+$/gm)
    .join("\n");
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now();
    const options = { input, env: { ...process.env, LC_ALL: "C" }, stdio: ["pipe", "ignore"] };
    execFileSync("sort", ["-u", "--parallel=1"], options);
    return performance.now() - start;
  });
  return Math.min(...times);
}
