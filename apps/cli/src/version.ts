import { createRequire } from "node:module";

/** package.json is one folder up, whether this runs from the sources, the compiled package or the bundle. */
export const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
