// What scripts/build-site supplies.

declare module "wasm:*" {
  const exports: Record<string, (...args: unknown[]) => unknown>;
  export = exports;
}

declare const IS_ONE_FILE: boolean;
/** The worker's source. */
declare const WORKER: string;
/** The name on the site of each file that is loaded on demand. */
declare const FILES: Record<string, string>;
/** For the service worker: this build's name, and its files before and after the first game. */
declare const BUILD: { name: string; first: string[]; later: string[] };
/** Where the site is published, if that was given. */
declare const SITE: string;
