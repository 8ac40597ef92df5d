// Two corrections to what a click does, on every screen.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

let lastTap = { time: -Infinity, x: 0, y: 0, repeats: false };

/**
 * Cancels the second tap of a double one, which would land on whatever the first brought up. Keys,
 * and controls of the class "repeats", may be tapped quickly.
 * @param {MouseEvent} event
 */
export function ignoreDoubleTap(event) {
  const { detail: clicks, timeStamp: time, clientX: x, clientY: y, target } = event;
  const control = target instanceof Element && target.closest("button, a");
  // A press by keyboard counts no clicks.
  if (!control || clicks === 0) return;
  const repeats = control.matches(".key, .repeats");
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PX;
  if (isNear && time - lastTap.time < DOUBLE_TAP_MS && !(repeats && lastTap.repeats)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { time, x, y, repeats };
  }
}

/**
 * In a frame that was given its page as text, a link would resolve against the frame's parent.
 * @param {MouseEvent} event
 */
export function followLinkInFrame(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  if (!link || location.protocol !== "about:") return;
  event.preventDefault();
  location.hash = link.getAttribute("href") ?? "";
}
