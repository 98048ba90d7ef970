import { entriesOf, fitsWildcard, joinPath } from "@skillcheck/core";
import * as v from "valibot";
import type { InstalledPlugin, Places, Site } from "./places.js";

const SETTINGS = v.object({ skills: v.optional(v.object({ disabled: v.optional(v.array(v.string())) })) });
const MANIFEST = v.object({ name: v.string(), version: v.string() });
const INSTALL = v.object({ type: v.string(), source: v.string() });
const ENABLEMENT = v.record(v.string(), v.object({ overrides: v.array(v.string()) }));

export const geminiCliPlaces: Places = {
  folders: [".agents/skills", ".gemini/skills", "~/.agents/skills", "~/.gemini/skills"],
  variables: { "~": "GEMINI_CLI_HOME" },
  projectFolders: ({ cwd }) => [cwd],
  takes: "first",
  configure(site) {
    const disabled = ["~/.gemini/settings.json", ".gemini/settings.json"]
      .flatMap((path) => site.read(path, SETTINGS)?.skills?.disabled ?? [])
      .map((name) => name.toLowerCase());
    return {
      plugins: extensionsOf(site),
      whyOff: ({ name }) => (disabled.includes(name.toLowerCase()) ? "skills.disabled names it" : undefined),
    };
  },
};

/** The last in the alphabet wins. */
function extensionsOf({ tree, read, locate, cwd }: Site): InstalledPlugin[] {
  const root = locate("~/.gemini/extensions");
  const enablement = new Map(Object.entries(read(joinPath(root, "extension-enablement.json"), ENABLEMENT) ?? {}));
  const folders = entriesOf(tree, root).flatMap(({ name, type }) => (type === "folder" ? joinPath(root, name) : []));
  return folders.toReversed().flatMap((installed) => {
    const install = read(joinPath(installed, ".gemini-extension-install.json"), INSTALL);
    const folder = install?.type === "link" ? locate(install.source) : installed;
    const manifest = read(joinPath(folder, "gemini-extension.json"), MANIFEST);
    if (!manifest) return [];
    // Each override names working folders, with "!" for those in which the extension is off.
    const override = enablement
      .get(manifest.name)
      ?.overrides.findLast((rule) => fitsWildcard(`/${cwd}/`.replace(/^\/+/, "/"), rule.replace(/^!/, "")));
    return { kind: "extension", ...manifest, folder, skillFolders: ["skills"], isEnabled: !override?.startsWith("!") };
  });
}
