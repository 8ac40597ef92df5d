// Runs a WebAssembly module in a Web Worker, and replaces the worker after a failure.

import { RequestError } from "../core/errors.js";
import { t } from "../core/text.js";
import { load } from "./files.js";

/**
 * @typedef {object} Outcome What a module makes of a request. It has one of these.
 * @property {any} [reply]
 * @property {{code: string, text: string}} [error]
 * @property {string} [missing] What the module needs before it is asked again.
 */

/** What is missing when a request needs the finished games. It is no file, but part of the store. */
const HISTORY = "record/";

/** A new worker needs the same files again, perhaps offline. @type {Map<string, Uint8Array>} */
const loaded = new Map();

/** @param {string} path */
async function loadOnce(path) {
  const bytes = loaded.get(path) ?? (await load(path));
  loaded.set(path, bytes);
  return bytes;
}

/** One worker, with one instance of a module in it. worker.js is the other end. */
export class Instance {
  #worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
  #module;

  /** @param {string} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Calls one of the module's exports. It rejects if the module panics.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<string>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        if (data.failure) reject(new RequestError(t("failed", data.failure)));
        else resolve(data.value);
      };
      this.#worker.onerror = () => reject(new RequestError(t("no-wasm")));
      this.#worker.postMessage({ module: this.#module, name, args }, [port2]);
    });
  }

  /**
   * Calls an export that serves a request, and supplies any word list or texts that it lacks.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<Outcome>}
   */
  async request(name, ...args) {
    while (true) {
      const outcome = JSON.parse(await this.call(name, ...args));
      const { missing } = outcome;
      if (!missing || missing === HISTORY) return outcome;
      await this.call("supply", missing, new TextDecoder().decode(await loadOnce(missing)));
    }
  }

  stop() {
    this.#worker.terminate();
  }
}

/** A module that starts when it is first needed, and does one job at a time. */
export class Module {
  /** @type {Instance | undefined} */
  #instance;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #name;

  /** @param {"games" | "archive" | "reader"} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Does a job once those before it are done, and returns the reply in its outcome.
   * @param {(instance: Instance) => Promise<Outcome>} job
   */
  async run(job) {
    const outcome = this.#queue.then(() => this.#attempt(job));
    this.#queue = outcome.catch(() => {});
    const { reply, error } = await outcome;
    if (error) throw new RequestError(error.text, error.code);
    return reply;
  }

  /** @param {(instance: Instance) => Promise<Outcome>} job */
  async #attempt(job) {
    if (!globalThis.WebAssembly || !globalThis.Worker) throw new RequestError(t("no-wasm"));
    try {
      if (!this.#instance) {
        const bytes = await loadOnce(`${this.#name}.wasm`);
        this.#instance = new Instance(this.#name);
        await this.#instance.call("start", bytes);
      }
      return await job(this.#instance);
    } catch (error) {
      // A panic does not unwind, so the instance's memory cannot be trusted after a job that
      // stopped part way. The next job gets a new one.
      this.#instance?.stop();
      this.#instance = undefined;
      throw error;
    }
  }
}
