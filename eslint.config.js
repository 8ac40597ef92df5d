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
  {
    // One step to a statement.
    files: ["page/**/*.js", "scripts/*.js", "benches/*.js"],
    rules: {
      curly: ["error", "multi-line"],
      "no-cond-assign": ["error", "always"],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-unused-expressions": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "[id.type=ArrayPattern][init.type=ArrayExpression], [left.type=ArrayPattern][right.type=ArrayExpression]",
          message: "Assign each variable in a statement of its own.",
        },
      ],
    },
  },
  { files: ["page/**/*.js"], languageOptions: { globals: { ...globals.browser, ...built } } },
  {
    files: ["tests/**/*.js", "scripts/*.js", "benches/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
