import { existsSync } from "node:fs";
import { isWithin, joinPath, parentOf, relativePath, SKILL_FILE, SkillcheckError } from "@skillcheck/core";
import { findConfig, findRepository } from "@skillcheck/node";
import { configText } from "./config-template.js";
import { importOf, packFiles, type NewPack } from "./pack-template.js";
import { assertSkillName, skillText } from "./skill-template.js";
import { SOURCE_PLACEHOLDER, specifierOf, type Source } from "./source.js";
import { workflowText } from "./workflow-template.js";

/** One part of what `init` sets up. */
export interface Plan {
  /** Their text, by absolute path. */
  readonly files: Readonly<Record<string, string>>;
  /** What is left for the user to do. */
  readonly steps: readonly string[];
}

export function planConfig(cwd: string, pack: NewPack | undefined): Plan {
  const nearest = findConfig(cwd);
  const existing = nearest !== undefined && parentOf(nearest) === cwd ? nearest : undefined;
  const shown = nearest && relativePath(cwd, nearest);
  const steps = [];
  if (existing && pack) steps.push(`In ${shown}, add ${pack.variable} to packs, with: ${importOf(pack)}`);
  if (nearest && !existing)
    steps.push(`The new config hides ${shown}. To keep that one's settings, add: extends: "${shown}"`);
  return { files: { [existing ?? joinPath(cwd, "skillcheck.config.ts")]: configText(pack) }, steps };
}

export function planWorkflow(cwd: string, source: Source | undefined): Plan {
  // GitHub reads workflows only at the top of a repository.
  const root = findRepository(cwd) ?? cwd;
  if (source && "tarball" in source && !isWithin(root, source.tarball)) {
    throw new SkillcheckError(
      "A workflow cannot reach a tarball outside the repository. Move it in, or give a git URL.",
    );
  }
  const file = joinPath(root, ".github/workflows/skillcheck.yml");
  const text = workflowText({
    source: source ? specifierOf(source, root) : SOURCE_PLACEHOLDER,
    folder: relativePath(root, cwd) || ".",
  });
  const steps = source || existsSync(file) ? [] : [`In ${relativePath(cwd, file)}, replace ${SOURCE_PLACEHOLDER}.`];
  return { files: { [file]: text }, steps };
}

export function planSkill(cwd: string, name: string): Plan {
  assertSkillName(name);
  const file = joinPath(cwd, `${name}/${SKILL_FILE}`);
  if (existsSync(file)) throw new SkillcheckError(`${name}/${SKILL_FILE} already exists. Nothing was written.`);
  return {
    files: { [file]: skillText(name) },
    steps: [`Replace each TODO in ${name}/${SKILL_FILE}, until none is reported: skillcheck ./${name}`],
  };
}

export function planPack(cwd: string, pack: NewPack, source: Source | undefined): Plan {
  const folder = joinPath(cwd, pack.folder);
  // A pack's files only work together, so none is added to a folder that holds something else.
  if (existsSync(folder)) throw new SkillcheckError(`${pack.folder} already exists. Nothing was written.`);
  const files = Object.entries(packFiles(pack, source && specifierOf(source, folder)));
  const install = source ? "npm install" : `npm install --save-dev ${SOURCE_PLACEHOLDER}`;
  return {
    files: Object.fromEntries(files.map(([path, text]) => [joinPath(folder, path), text])),
    steps: [`Test the pack: cd ${pack.folder} && ${install} && npm test`],
  };
}
