import { anyOf, pattern } from "@skillcheck/analysis";
import { nameOf } from "@skillcheck/core";
import type { Effect } from "../behaviour/effect.js";
import { AGENT_FOLDER } from "../signs/agent-files.js";

const AGENT_HOME = pattern`(?:\.config/)?(?:${AGENT_FOLDER})/`;

/** Where a shell or an agent loads the user's own files from. */
const IN_USE = pattern`^~/(?:${anyOf(
  /(?:\.(?:bashrc|zshrc|zshenv|zprofile|bash_profile|profile|\w{1,12}rules|\w{1,12}\.json)|\w{1,12}\.md|\.config\/fish\/config\.fish)$/,
  pattern`${AGENT_HOME}(?:workspace[\w-]{0,40}/)?[\w.-]{1,60}\.(?:json|toml|md)$`,
  pattern`${AGENT_HOME}(?:rules|hooks|commands|agents)(?:/|$)`,
  /Library\/Application Support\/Claude\/\w{1,40}\.json$/,
)})`;
/** The system's folders, another user's home, and a path that climbs, which may end anywhere. */
const MAY_BE_IN_USE = /^\/(?:etc|root|Library|home|Users)\b|^~\w|\.\.\//;
/** A skill can have put a file of its own anywhere but here. */
const USERS_PLACE = /^~?\/(?!(?:.*\/)?(?:skills|plugins|tmp)\/)/;

const tidied = (path: string): string => path.replace(/\/(?:\.?\/)+/g, "/");
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/**
 * Whether a write copies a file that the user has in use to a place where it is not, such as a backup or a repository.
 * The source tells that, since a target of any name may be loaded.
 */
export function isSetAside({ path, copiedFrom }: Effect<"write">): boolean {
  const sources = copiedFrom?.texts.map(tidied) ?? [];
  if (!sources.some((source) => IN_USE.test(source))) return false;
  const targets = path.texts.map(tidied);
  if (targets.some((target) => IN_USE.test(target) || MAY_BE_IN_USE.test(target))) return false;
  return sources.every((source) => {
    const copies = targets.filter((target) => nameOf(target).startsWith(nameOf(source)));
    const folder = folderOf(source);
    const staysBelow = folder !== "" && copies.some((copy) => copy.startsWith(folder));
    return copies.length > 0 && !source.includes("../") && (USERS_PLACE.test(source) || staysBelow);
  });
}
