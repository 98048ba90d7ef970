import { fitsWildcard } from "@skillcheck/core";
import * as v from "valibot";
import { isYes, type Places, type Site } from "./places.js";

const RULES = v.union([v.string(), v.record(v.string(), v.string())]);
const CONFIG = v.object({
  skills: v.optional(v.object({ paths: v.optional(v.array(v.string())) })),
  permission: v.optional(v.union([v.string(), v.object({ skill: v.optional(RULES) })])),
});
type Config = v.InferOutput<typeof CONFIG>;

const skillFoldersIn = (folder: string): string[] => [`${folder}/skills`, `${folder}/skill`];
const FOLDERS = [
  ...["~/.opencode", ".opencode", "~/.config/opencode"].flatMap(skillFoldersIn),
  ...[".agents", ".claude", "~/.agents", "~/.claude"].map((folder) => `${folder}/skills`),
];
/** The folders that each environment variable switches off. */
const SWITCHES = {
  OPENCODE_DISABLE_EXTERNAL_SKILLS: /\.(?:agents|claude)\//,
  OPENCODE_DISABLE_CLAUDE_CODE: /\.claude\//,
  OPENCODE_DISABLE_CLAUDE_CODE_SKILLS: /\.claude\//,
};

export const opencodePlaces: Places = {
  folders: FOLDERS,
  variables: { "~/.config": "XDG_CONFIG_HOME" },
  projectFolders: ({ upward }) => upward.toReversed(),
  takes: "race",
  configure(site) {
    const { env, locate } = site;
    const configs = configsOf(site);
    const named = configs.findLast(({ skills }) => skills?.paths)?.skills?.paths ?? [];
    const custom = env["OPENCODE_CONFIG_DIR"] ? skillFoldersIn(env["OPENCODE_CONFIG_DIR"]) : [];
    const isOff = (folder: string): boolean =>
      Object.entries(SWITCHES).some(([variable, folders]) => isYes(env[variable] ?? "") && folders.test(folder));
    const rules = configs.flatMap(skillRulesOf);
    return {
      folders: [...[...named, ...custom].map(locate), ...FOLDERS.filter((folder) => !isOff(folder))],
      whyHiddenFromModel: ({ name }) =>
        rules.findLast(([pattern]) => fitsWildcard(name, pattern))?.[1] === "deny"
          ? "permission.skill denies it"
          : undefined,
    };
  },
};

/** A later one wins. */
function configsOf({ read, upward }: Site): Config[] {
  const downward = upward.toReversed();
  return ["~/.config/opencode", ...downward, ...downward.map((folder) => `${folder}/.opencode`)].flatMap((folder) =>
    ["json", "jsonc"].flatMap((ending) => read(`${folder}/opencode.${ending}`, CONFIG) ?? []),
  );
}

function skillRulesOf({ permission }: Config): [pattern: string, action: string][] {
  const rules = typeof permission === "string" ? permission : permission?.skill;
  return typeof rules === "string" ? [["*", rules]] : Object.entries(rules ?? {});
}
