import { joinPath, parentOf, type Origin, type Skill } from "@skillcheck/core";
import * as v from "valibot";
import { absolute, startOf, type Machine } from "./machine.js";
import type { SettingsFiles } from "./settings-files.js";

const LOCK = v.object({ skills: v.record(v.string(), v.object({ source: v.string(), ref: v.nullish(v.string()) })) });

/** The origin of each copy that the `skills` installer has recorded, for the home or for a project. */
export function installerOrigins(machine: Machine, files: SettingsFiles, copies: readonly Skill[]): Map<Skill, Origin> {
  const state = machine.env["XDG_STATE_HOME"];
  const locks = [
    { base: machine.home, file: absolute(`${state ? `${state}/skills` : "~/.agents"}/.skill-lock.json`, machine) },
    ...startOf(machine).upward.map((base) => ({ base, file: joinPath(base, "skills-lock.json") })),
  ];
  const origins = new Map<Skill, Origin>();
  for (const { base, file } of locks) {
    const isCovered = ({ layout, source: { folder, scope, installedWith } }: Skill): boolean =>
      layout === "folder" &&
      installedWith === undefined &&
      (base === machine.home ? scope === "user" : parentOf(parentOf(parentOf(folder))) === base);
    const covered = copies.filter(isCovered);
    for (const [name, { source, ref }] of Object.entries(files.read(file, LOCK)?.skills ?? {})) {
      const named = covered.filter((copy) => copy.name === name || copy.folderName === name);
      // The installer writes the same text for every host, so a copy that differs from the main one did not come from
      // it.
      const main = named.find((copy) => parentOf(copy.source.folder) === joinPath(base, ".agents/skills"));
      const origin: Origin = { kind: "installer", name: withoutLogin(source), ...(ref && { version: ref }) };
      for (const copy of named) if (!main || main.main.text === copy.main.text) origins.set(copy, origin);
    }
  }
  return origins;
}

const withoutLogin = (address: string): string => address.replace(/^([a-z+]+:\/\/)[^/]*@/i, "$1");
