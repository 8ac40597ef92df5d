// The teacher's secret, which her open tabs share. It is gone when the last of them closes.

import { recall, remember } from "./memory.js";

const HAND_OVER_MS = 500;

const tabs = globalThis.BroadcastChannel && new BroadcastChannel("teacher");
tabs?.addEventListener("message", ({ data }) => {
  if (data) remember("secret", data);
  else if (recall("secret")) tabs.postMessage(recall("secret"));
});

/** What the server lets this computer ask for. The site has no such mark. */
export const access = /** @type {"rooms" | "games" | "teacher" | undefined} */ (
  document.documentElement.dataset.access
);

/** A new tab asks once, and only in a browser that has had the secret. @type {Promise<unknown> | undefined} */
let handOver;

/** Returns the secret, if this tab or another has it. It never leaves for a network in clear. */
export async function secret() {
  if (access !== "teacher") return undefined;
  if (!recall("secret") && recall("is teachers")) await (handOver ??= askOtherTabs());
  return recall("secret");
}

async function askOtherTabs() {
  tabs?.postMessage("");
  await new Promise((resolve) => {
    tabs?.addEventListener("message", resolve, { once: true });
    setTimeout(resolve, HAND_OVER_MS);
  });
  dispatchEvent(new Event("headerchange"));
}

/** @param {string} fresh An empty one makes this tab forget it. */
export function shareSecret(fresh) {
  remember("secret", fresh);
  remember("is teachers", "yes");
  if (fresh) tabs?.postMessage(fresh);
  dispatchEvent(new Event("headerchange"));
}
