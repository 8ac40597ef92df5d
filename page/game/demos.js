// The demonstration in each language. The player calls two words and misses twice, which is par.
// The first miss sweeps the first word away, and the second word is the last card.

/** @type {Record<string, {outline: string, calls: string[], misses: string, words: string[]}>} */
export const DEMOS = {
  en: {
    outline: "b__t",
    calls: ["beat", "boot"],
    misses: "ea",
    words: ["beat", "boat", "best", "boot", "belt", "bait"],
  },
  da: {
    outline: "ka__e",
    calls: ["kande", "kaffe"],
    misses: "ns",
    words: ["kande", "kasse", "kaffe", "kante", "kaste"],
  },
  el: {
    outline: "_α_ά",
    calls: ["χαρά", "μαμά"],
    misses: "ρλ",
    words: ["χαρά", "καλά", "μαμά", "παρά", "χαλά"],
  },
  es: {
    outline: "_a_a",
    calls: ["casa", "papa"],
    misses: "cm",
    words: ["casa", "rama", "cama", "papa", "cara", "masa"],
  },
  fr: {
    outline: "po__e",
    calls: ["porte", "pomme"],
    misses: "ru",
    words: ["porte", "poule", "pomme", "poire", "pouce"],
  },
};
