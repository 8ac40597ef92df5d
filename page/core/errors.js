// The failures that the page expects, and what it does about any other.

/** A request that was not served. Its message is for the user. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {string} [code] Which rule was broken. A problem of HTTP's own has its status for a code.
   */
  constructor(message, code = "") {
    super(message);
    this.code = code;
  }
}

/**
 * Whether a request failed with one of some codes.
 * @param {unknown} error
 * @param {string[]} codes
 */
export function hasCode(error, ...codes) {
  return error instanceof RequestError && codes.includes(error.code);
}

/**
 * Returns the message of an error that was caught to be shown. Anything but a failed request is a
 * bug, so it is also reported as uncaught, to the console and the tests.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (!(error instanceof RequestError)) globalThis.reportError?.(error);
  return error instanceof Error ? error.message : String(error);
}
