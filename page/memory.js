// What this browser remembers. Where storage is forbidden, it lasts until the next reload.

/** @type {Map<string, string>} */
const fallback = new Map();

/** The teacher's secret is forgotten with the tab, since classroom computers are shared. */
const storageFor = (/** @type {string} */ key) =>
  key === "secret" ? sessionStorage : localStorage;

/** @param {string} key */
export function recall(key) {
  try {
    return storageFor(key).getItem(key) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    storageFor(key).setItem(key, value);
  } catch {
    fallback.set(key, value);
  }
}

/** @param {string} picture */
export function choosePicture(picture) {
  remember("picture", picture);
  dispatchEvent(new Event("picturechange"));
}

export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token for the games that this browser plays alone. */
export function soloToken() {
  const token = recall("solo") ?? newToken();
  remember("solo", token);
  return token;
}
