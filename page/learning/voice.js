// Says a word aloud. Only a voice on the device will do, so that no word is sent anywhere.

import { t } from "../core/text.js";
import { iconButton } from "../ui/widgets.js";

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
  return iconButton("speaker", t("say-word"), () => say(word, language), {
    class: "icon-button repeats",
    "data-voice": language,
    hidden: !voiceFor(language),
  });
}

/**
 * @param {string} word
 * @param {string} language
 */
function say(word, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(word);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function showSpeakers() {
  for (const button of document.querySelectorAll("[data-voice]")) {
    button.toggleAttribute("hidden", !voiceFor(button.getAttribute("data-voice") ?? ""));
  }
}

// Browsers load their voices after the page. In Safari 15 this object takes no listeners.
if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = showSpeakers;
