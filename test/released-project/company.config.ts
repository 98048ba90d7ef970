import { defineConfig } from "skillcheck";

export default defineConfig({ rules: { "spec/name-reserved-word": "off" }, policy: { namePattern: "^[a-z-]+$" } });
