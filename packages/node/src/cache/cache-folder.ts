import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

/** Where this user's caches of one kind are kept. */
export function cacheFolder(kind: string): string {
  const given = process.env["XDG_CACHE_HOME"];
  // A relative path could lie in the folder that is being checked.
  return join(given && isAbsolute(given) ? given : join(homedir(), ".cache"), "skillcheck", kind);
}
