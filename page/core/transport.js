// How requests are served under `hangman serve`. The site is built with site/transport.js
// in place of this file.

import { call } from "./http.js";
import { soloToken } from "./memory.js";

/** @import { Envelope, Page, Reply, Summary, Table, TeachersReply, TeachersRequest } from "../types.js" */

/**
 * @typedef {object} Transport
 * @property {(envelope: Envelope) => Promise<Reply>} send
 * @property {(envelope: {page: Page, request: TeachersRequest}) => Promise<TeachersReply>} teach
 * @property {(request: Blob) => Promise<Table>} read See lists/draft.js.
 * @property {(stored: Record<string, string>) => Promise<unknown>} adopt See released.js.
 * @property {() => string} address What links start with.
 * @property {Standalone} [standalone] What only a page without a server can do.
 */

/** @typedef {"sent" | "first-stands" | "not-counted" | "failed"} Delivery */

/**
 * @typedef {object} Standalone
 * @property {string} start The fragment that a saved file opens at.
 * @property {(fragment: string, title: string) => Promise<Blob>} copy The whole game as one file.
 * @property {(fragment: string, title: string) => Promise<Blob>} pack The same for a learning platform.
 * @property {{pupil: string, token: string, deliver(summary: Summary): Delivery}} [platform] The one that this page runs in.
 * @property {() => Promise<void>} renew Reloads the page if a new release has replaced its files.
 * @property {Promise<boolean>} offline Whether the game has been made ready for use offline.
 * @property {() => Promise<boolean>} mayForget Whether the browser may erase the progress.
 * @property {() => Promise<Blob>} licences
 * @property {() => boolean} isStored Whether the browser's storage has taken every change so far.
 * @property {() => Promise<string>} exportProgress
 * @property {(file: string) => Promise<string>} importProgress Returns what to tell the player.
 */

/** @type {Transport} */
export const transport = {
  send: (json) => call("ask", { token: soloToken(), json }),
  teach: (json) => call("teach", { token: soloToken(), json, once: true }),
  read: (upload) => call("read", { token: soloToken(), upload, once: true }),
  adopt: (json) => call("adopt", { token: soloToken(), json, once: true }),
  address: () => document.documentElement.dataset.site ?? "",
};
