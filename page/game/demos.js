// The demonstration in each language. Two guesses are dodged and the third wins, which is par.

export const DEMO_PAR = 2;

/** @type {Record<string, {outline: string, guesses: string, words: string[]}>} */
export const DEMOS = {
  en: { outline: "b__t", guesses: "eao", words: ["beat", "boat", "best", "boot", "belt", "bait"] },
  da: { outline: "ka__e", guesses: "nsf", words: ["kande", "kasse", "kaffe", "kante", "kaste"] },
  el: { outline: "_α_ά", guesses: "ρλμ", words: ["χαρά", "καλά", "μαμά", "παρά", "χαλά"] },
  es: { outline: "_a_a", guesses: "cmp", words: ["casa", "rama", "cama", "papa", "cara", "masa"] },
  fr: { outline: "po__e", guesses: "rum", words: ["porte", "poule", "pomme", "poire", "pouce"] },
};
