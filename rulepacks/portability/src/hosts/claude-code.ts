import { isScalar, pluginsAround, quote, type Scope, type Skill } from "@skillcheck/core";
import type { Fault } from "../faults.js";
import type { Host } from "../host.js";
import { BUN } from "../loading/dialects.js";
import type { Fields } from "../loading/parse.js";
import { claudeCodePlaces } from "../places/claude-code.js";

const RESERVED_NAME = /^anthropic-skills(?::|$)/i;
/**
 * The bundled skills that win over a project's skill of the same name. The other bundled skills are overridden by it,
 * and all of them by a skill in the home folder.
 */
const BUNDLED_THAT_WIN = new Set(["claude-api", "workflow-authoring"]);
const REFUSED_IN_FOLDER = /[<>\p{C}]|[^\S ]|^ | $| {2}/u;
const FULLY_QUOTED = /^(?:".*"|'.*')$|^(?:"[^"]*"|'[^']*') +#/;
const NEEDS_QUOTES = /[{}[\]*&#!|>%@`]|: /;
const DOUBTFUL = /^[|>"']|^\*(?!.*: )|^\[(?!.*\]$)| #/;

export const claudeCode: Host = {
  id: "claude-code",
  name: "Claude Code",
  version: "2.1.358",
  places: claudeCodePlaces,
  search: { groups: 0, entersHiddenFolders: true, entersSkills: false, followsFileLinks: true },
  maxBytes: 1_000_000,
  decoding: "lossy",
  skipsBom: true,
  // Three hyphens close the block wherever they stand, even inside a value.
  fences: { opening: /^---[^\S\n]*\n/, closing: /---/ },
  dialect: BUN,
  retry: (yaml, skill) => quoteValues(yaml, skill).replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length)),
  survivesBadFrontmatter: true,
  check: (fields, skill) => sizeFault(skill) ?? nameFault(fields, skill),
  describe(fields, body) {
    const value = fields.get("description");
    const typed = value && isScalar(value) ? String(value.data ?? "").trim() : "";
    return typed || (/\S.*/.exec(body)?.[0].replace(/^#+\s+/, "") ?? "Skill");
  },
};

/**
 * The host's second attempt: it quotes each top-level value that has a special character. In a file with CRLF line
 * ends, it changes nothing if any such value matches `DOUBTFUL`.
 */
function quoteValues(yaml: string, { main }: Skill): string {
  let hasDoubts = false;
  const quoted = yaml.replace(/^([a-z_-]+:)[ \t]+(\S.*)/gim, (line, key: string, rest: string) => {
    const value = rest.trimEnd();
    if (!NEEDS_QUOTES.test(value) || FULLY_QUOTED.test(value)) return line;
    hasDoubts ||= DOUBTFUL.test(value);
    return `${key} ${JSON.stringify(value)}`;
  });
  return hasDoubts && main.content.bytes.includes(0x0d) ? yaml : quoted;
}

function sizeFault({ frontmatter }: Skill): Fault | undefined {
  return frontmatter.status === "too-large"
    ? { cause: "too-large", reason: "the frontmatter is over 64 KiB" }
    : undefined;
}

function nameFault(fields: Fields, skill: Skill): Fault | undefined {
  const folder = skill.folderName ?? "";
  const help = "Choose another name.";
  if (REFUSED_IN_FOLDER.test(folder)) {
    return { cause: "out-of-reach", reason: `the folder's name ${quote(folder)} holds a refused character`, help };
  }
  const reserved = reservedFault(
    folder,
    (skill.kind === "skill" && fields.text("name").trim()) || folder,
    skill.source.scope,
  );
  // A plugin's skills are prefixed with the plugin's name, so they cannot clash with a reserved name.
  return reserved && !isInPlugin(skill) ? { ...reserved, help } : undefined;
}

/** A plugin needs no manifest where a marketplace lists it. Its repository's own `.claude` is no part of it. */
function isInPlugin({ pluginFolder, source: { tree, folder } }: Skill): boolean {
  const isOwn = /\/\.claude\/(?:skills|commands)(?:\/|$)/.test(folder);
  return pluginFolder !== undefined || (!isOwn && pluginsAround(tree, folder).length > 0);
}

function reservedFault(folder: string, name: string, scope: Scope): Fault | undefined {
  if (folder.toLowerCase() === "synced" || RESERVED_NAME.test(folder)) {
    return { cause: "out-of-reach", reason: `the folder's name ${quote(folder)} is reserved` };
  }
  if (RESERVED_NAME.test(name)) return { cause: "other", key: "name", reason: "the name is reserved" };
  if (scope === "user" || !BUNDLED_THAT_WIN.has(name)) return undefined;
  return { cause: "other", key: "name", reason: "a skill that the host bundles has the same name" };
}
