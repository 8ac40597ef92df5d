// The site's store: texts under keys, in IndexedDB. A revision tells one tab that another has
// written.

import { newToken } from "./memory.js";

const TEXTS = "texts";
/** What the page keeps about the texts, which no export has. */
const NOTES = "notes";
const REVISION = "revision";
/** The keys before and after those of the finished games, which play has no need of. */
const aroundRecords = () => [IDBKeyRange.upperBound("record/"), IDBKeyRange.lowerBound("record0")];

/** It has the number of the store's format, so that releases which differ in that stay apart. */
let databaseName = "hangman-3";

/**
 * Keeps this page's progress apart from any other at the same address.
 * @param {string} token
 */
export function keepApart(token) {
  databaseName += ` ${token}`;
}

/**
 * Waits for a request.
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Returns each key in a range with its value.
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange | null} range
 */
export async function entriesOf(store, range) {
  const [keys, values] = await Promise.all([
    result(store.getAllKeys(range)),
    result(store.getAll(range)),
  ]);
  return keys.map((key, at) => [key, values[at]]);
}

/**
 * A connection for each use, since a browser may close one that is left lying.
 * @template T
 * @param {string} name The object store's.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(name, mode, work) {
  const opening = indexedDB.open(databaseName, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore(TEXTS);
    opening.result.createObjectStore(NOTES);
  };
  const database = await result(opening);
  try {
    const transaction = database.transaction(name, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [value] = await Promise.all([work(transaction.objectStore(name)), committed]);
    return value;
  } finally {
    database.close();
  }
}

/**
 * The texts, unless they are still at the `known` revision.
 * @param {string | undefined} known
 * @param {boolean} withHistory
 * @returns {Promise<{revision: string, texts: Record<string, string>} | undefined>}
 */
export function read(known, withHistory) {
  return transact(TEXTS, "readonly", async (store) => {
    if (((await result(store.get(REVISION))) ?? "") === known) return undefined;
    const ranges = withHistory ? [null] : aroundRecords();
    const found = await Promise.all(ranges.map((range) => entriesOf(store, range)));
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
  return transact(TEXTS, "readwrite", async (store) => {
    if (((await result(store.get(REVISION))) ?? "") !== known) return undefined;
    const revision = newToken();
    for (const [key, text] of Object.entries({ ...changes, [REVISION]: revision })) {
      if (text === null) store.delete(key);
      else store.put(text, key);
    }
    return revision;
  });
}

/** @param {string} key */
export function readNote(key) {
  return transact(NOTES, "readonly", (store) => result(store.get(key)));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeNote(key, text) {
  return transact(NOTES, "readwrite", (store) => result(store.put(text, key)));
}
