// Stops the package in the working directory from being packed or published without what its manifest points at.
// It is plain JavaScript, since a clean checkout has nothing installed.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const { name, version, exports, publishConfig } = JSON.parse(readFileSync("package.json", "utf8"));
const { npm_command, npm_config_dry_run, npm_config_pack_destination, npm_config_user_agent, INIT_CWD } = process.env;

const targetsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry).flatMap(targetsOf));
const missing = targetsOf(publishConfig?.exports ?? exports).find((path) => !existsSync(path));

if (missing) {
  // The check comes after `npm pack`, because a `prepack` script would break an install from a git URL.
  if (npm_command === "pack" && !npm_config_dry_run)
    rmSync(resolve(INIT_CWD ?? ".", npm_config_pack_destination ?? ".", `${name}-${version}.tgz`), { force: true });
  console.error(`${name} is not built: ${missing} is missing. Run npm run setup first.`);
  process.exitCode = 1;
} else if (publishConfig?.exports && !npm_config_user_agent?.startsWith("pnpm/")) {
  console.error(`${name} must be published with pnpm, which points its exports at dist/.`);
  process.exitCode = 1;
}
