// The two places in index.html that any screen can speak through.

/** The banner's latest message on each topic. @type {Map<string, string>} */
const warnings = new Map();

/**
 * Puts a message in the banner, in place of the last one on the same topic.
 * @param {string} message An empty one clears it.
 */
export function warn(message, topic = "request") {
  // A dialog covers the banner, so the topmost one says it too.
  const inDialog = [...document.querySelectorAll("dialog[open] > .trouble")].at(-1);
  if (topic === "request") inDialog?.replaceChildren(message);
  warnings.set(topic, message);
  const text = [...warnings.values()].filter(Boolean).join(" ");
  const banner = document.getElementById("trouble");
  // A screen reader would read the same text out again.
  if (banner && banner.textContent !== text) banner.textContent = text;
}

/**
 * Says something to a screen reader.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function announce(...sentences) {
  const text = sentences
    .filter(Boolean)
    .join(". ")
    .replace(/([.!?])\. /g, "$1 ");
  document.getElementById("speech")?.replaceChildren(text);
}
