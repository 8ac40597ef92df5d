// Says a word aloud. Only a voice on the device will do, so that no word is sent anywhere.

import { h, svg } from "../ui/dom.js";
import { t } from "../core/text.js";

const SPEAKER = "M3.5 9.5h4L12.5 5v14l-5-4.5h-4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";

/** @param {string} language */
function voiceFor(language) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
}

/**
 * A button that is hidden while the language has no voice.
 * @param {string} word
 * @param {string} language
 */
export function speaker(word, language) {
  const click = () => {
    const voice = voiceFor(language);
    if (!voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang }),
    );
  };
  return h(
    "button",
    {
      type: "button",
      class: "icon-button repeats",
      "data-voice": language,
      "aria-label": t("say-word"),
      hidden: !voiceFor(language),
      click,
    },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: SPEAKER }),
    ),
  );
}

// Browsers load their voices after the page.
globalThis.speechSynthesis?.addEventListener("voiceschanged", () => {
  for (const button of document.querySelectorAll("[data-voice]"))
    button.toggleAttribute("hidden", !voiceFor(button.getAttribute("data-voice") ?? ""));
});
