import { readFileSync } from "node:fs";

import js from "@eslint/js";

// tsconfig.json holds the one list of scripts that are exempt from both tools. Add no script to it.
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: exclude },
  js.configs.recommended,
  { files: ["js/*.js"], languageOptions: { sourceType: "script" } },
  // TypeScript finds undefined names, and already knows those of the browser and of Node.js.
  { rules: { "no-undef": "off" } },
];
