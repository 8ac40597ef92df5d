// Helpers for things that take time.

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Wraps a function that shows an answer, so that a slow answer never replaces a later one.
 * @template T
 * @param {(answer: T) => unknown} show
 * @returns {(answer: T | Promise<T>) => Promise<void>}
 */
export function latestOnly(show) {
  let asked = 0;
  return async (answer) => {
    asked += 1;
    const turn = asked;
    const value = await answer;
    if (turn === asked) show(value);
  };
}
