// The failures that the page expects, and what it does about any other.

/** A request that was not served. Its message is for the user. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] HTTP's, if a server answered.
   */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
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
