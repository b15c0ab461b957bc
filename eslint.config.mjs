import javascript from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP = /^(innerHTML|outerHTML|insertAdjacentHTML)$/;

export default [
    { ignores: ["build/", "web/dist/"] },
    javascript.configs.recommended,
    ...typescript.configs.strict.map((rules) => ({ ...rules, files: ["**/*.ts"] })),
    { files: ["editors/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
    { files: ["web/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
    {
        files: ["web/playground/**"],
        rules: {
            "no-restricted-syntax": [
                "error",
                { selector: `Identifier[name=${MARKUP}]`, message: "A shader's text is never markup." },
            ],
        },
    },
];
