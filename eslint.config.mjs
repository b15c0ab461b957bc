import javascript from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/"] },
    javascript.configs.recommended,
    { files: ["editors/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
