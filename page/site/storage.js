// The browser's copy of the mid end's store: texts under keys, in IndexedDB. A revision tells one
// tab that another has written.

import { newToken } from "../core/memory.js";

const TEXTS = "texts";
const REVISION = "revision";
/** The keys before and after those of the finished games, which play has no need of. */
const aroundRecords = () => [IDBKeyRange.upperBound("record/"), IDBKeyRange.lowerBound("record0")];

let databaseName = "hangman";

/**
 * Keeps this page's progress apart from any other at the same address.
 * @param {string} token
 */
export function keepApart(token) {
  databaseName = `hangman ${token}`;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * A connection for each use, since a browser may close one that is left lying.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(texts: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open(databaseName, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TEXTS);
  const database = await result(opening);
  try {
    const transaction = database.transaction(TEXTS, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [value] = await Promise.all([work(transaction.objectStore(TEXTS)), committed]);
    return value;
  } finally {
    database.close();
  }
}

/**
 * The texts, unless they are still at the `known` revision.
 * @param {string | undefined} known
 * @param {boolean} withRecords
 * @returns {Promise<{revision: string, texts: Record<string, string>} | undefined>}
 */
export function read(known, withRecords) {
  return transact("readonly", async (store) => {
    if (((await result(store.get(REVISION))) ?? "") === known) return undefined;
    const entries = async (/** @type {IDBKeyRange | null} */ range) => {
      const [keys, values] = await Promise.all([
        result(store.getAllKeys(range)),
        result(store.getAll(range)),
      ]);
      return keys.map((key, at) => [key, values[at]]);
    };
    const found = await Promise.all((withRecords ? [null] : aroundRecords()).map(entries));
    const { [REVISION]: revision = "", ...texts } = Object.fromEntries(found.flat());
    return { revision, texts };
  });
}

/**
 * Returns the new revision; or nothing, with nothing written, if another tab came first.
 * @param {string | undefined} known
 * @param {Record<string, string | null>} changes
 */
export function write(known, changes) {
  return transact("readwrite", async (store) => {
    if (((await result(store.get(REVISION))) ?? "") !== known) return undefined;
    const revision = newToken();
    for (const [key, text] of Object.entries({ ...changes, [REVISION]: revision })) {
      if (text === null) store.delete(key);
      else store.put(text, key);
    }
    return revision;
  });
}
