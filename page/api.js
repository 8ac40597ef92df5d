// Requests to the server.

import { warn } from "./dom.js";
import { recall } from "./memory.js";

const BUSY = [502, 503, 504];
const RETRY_MS = 1500;

/** The server's "no", with its reason in words. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {string} [method] POST if there is a body, and otherwise GET.
 * @property {Record<string, string | undefined>} [query] Empty values are left out.
 * @property {object} [json]
 * @property {Blob} [upload]
 * @property {boolean} [once] For a request that must not be repeated.
 */

/**
 * Repeats the request until the server answers, so a dropped connection only causes a wait.
 * @param {string} path
 * @param {Options} options
 */
export async function request(path, { token, method, query, json, upload, once } = {}) {
  const pairs = Object.entries({ picture: recall("picture"), ...query });
  const search = new URLSearchParams(
    pairs.flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  const body = json ? JSON.stringify(json) : upload;
  const headers = new Headers(json ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const init = { method: method ?? (body ? "POST" : "GET"), headers, body };

  for (let waited = false; ; waited = true) {
    const reply = await attempt(`/api/${path}?${search}`, init);
    if (reply && (once || !BUSY.includes(reply.status))) {
      if (waited) warn("");
      if (reply.status < 300) return reply.body;
      throw new Refusal(reply.status, reason(await reply.body.text()));
    }
    if (once)
      throw new Refusal(0, "The server did not answer. Check the connection, and try again.");
    warn("Waiting for the server. Nothing is lost.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * The JSON that a route answers with, whose shape the caller knows.
 * @param {string} path
 * @param {Options} [options]
 */
export async function ask(path, options) {
  return JSON.parse(await (await request(path, options)).text());
}

/**
 * The whole reply, or nothing if the connection failed at any point.
 * @param {string} url
 * @param {RequestInit} init
 */
async function attempt(url, init) {
  try {
    const reply = await fetch(url, init);
    return { status: reply.status, body: await reply.blob() };
  } catch {
    return undefined;
  }
}

/** @param {string} body */
function reason(body) {
  try {
    return String(JSON.parse(body).error);
  } catch {
    return body;
  }
}
