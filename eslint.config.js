import js from "@eslint/js";
import globals from "globals";

const built = {
  IS_ONE_FILE: "readonly",
  WORKER: "readonly",
  FILES: "readonly",
  BUILD: "readonly",
  SITE: "readonly",
};

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { files: ["page/**/*.js"], languageOptions: { globals: { ...globals.browser, ...built } } },
  {
    files: ["tests/**/*.js", "scripts/*.js", "benches/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
