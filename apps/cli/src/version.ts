import { createRequire } from "node:module";

/** The manifest is one folder up from the sources, from their build and from the bundle alike. */
export const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
