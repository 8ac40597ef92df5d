// The three places that a browser can get the page from.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

export const PROGRAM = resolve(process.env.HANGMAN ?? "target/debug/hangman");
const SITE = "target/site";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** A folder that ends with the test. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  test.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** `hangman serve` on a new store. */
export async function served(test) {
  let server;
  const site = {
    async start() {
      const listen = site.url ? new URL(site.url).host : "127.0.0.1:0";
      server = spawn(PROGRAM, ["serve", "--listen", listen], {
        env: { ...process.env, HANGMAN_DATA_DIR: site.data },
        stdio: ["ignore", "pipe", "inherit"],
      });
      for await (const line of createInterface(server.stdout)) {
        site.url ??= `${line}/`;
        site.ticketLink = line.match(/http\S+#\/enter\/\w+/)?.[0] ?? site.ticketLink;
        site.teacherLink = line.match(/http\S+#\/teach\/\w+/)?.[0];
        if (site.teacherLink) break;
      }
    },
    signal: (name) => server.kill(name),
    async stop() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
  };
  test.after(site.stop);
  site.data = scratch(test);
  await site.start();
  return site;
}

/** The built site under a sub-path of a host that sends no special header. */
export async function hosted(test) {
  const host = createServer((request, response) => {
    const name = request.url.replace("/some/where/", "") || "index.html";
    const isThere =
      !name.includes("/") && existsSync(join(SITE, name)) && !site.refuses?.test(name);
    response.writeHead(isThere ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(isThere ? site.edit(name, readFileSync(join(SITE, name))) : "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${host.address().port}/some/where/`,
    edit: (_, contents) => contents,
    stop: () => host.close().closeAllConnections(),
  };
  test.after(site.stop);
  return site;
}

/** The whole game in one file, from disk. */
export async function single() {
  return { url: pathToFileURL(join(SITE, "hangman.html")).href };
}
