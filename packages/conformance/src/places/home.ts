import { basename } from "node:path";
import type { MemoryFiles } from "@skillcheck/core";

/** A home and a project, in the folders `home` and `project` of one root. `ROOT` stands for that root in any text. */
export interface Home {
  readonly files: MemoryFiles;
  /** Where the hosts are started. By default `project`. */
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Commands by which the hosts and the installer fill it first. */
  readonly steps?: readonly (readonly string[])[];
  /** The hosts to ask, if not all. */
  readonly hosts?: readonly string[];
  /** Asks which skills reach the model whole, and not which are listed. */
  readonly asksOfBudget?: boolean;
}

export const ROOT = "/the-root";
export const MARK = /Lists trains for (\S+)\./;

/** A skill, or a command if the path ends in `.md`, whose description tells it from every other copy. */
export function skill(path: string, { name = basename(path, ".md"), fields = "", more = "" } = {}): MemoryFiles {
  const text = `---\nname: ${name}\ndescription: Lists trains for ${path}.${more}\n${fields}---\n\nList them.\n`;
  return { [path.endsWith(".md") ? path : `${path}/SKILL.md`]: text };
}

export const all = (...parts: readonly MemoryFiles[]): MemoryFiles => Object.assign({}, ...parts) as MemoryFiles;
export const skills = (...paths: readonly string[]): MemoryFiles => all(...paths.map((path) => skill(path)));
export const json = (path: string, data: object): MemoryFiles => ({ [path]: JSON.stringify(data) });

/** The least that Git takes for a repository. */
export function repository(folder = "project"): MemoryFiles {
  const git = `${folder}/.git`;
  return { [`${git}/HEAD`]: "ref: refs/heads/main\n", [`${git}/objects/.keep`]: "", [`${git}/refs/.keep`]: "" };
}

/** The home's files and variables below a real root. */
export function below(root: string, { files, env = {} }: Home): { files: MemoryFiles; env: Record<string, string> } {
  const moved = <Value>(value: Value): Value | string =>
    typeof value === "string" ? value.replaceAll(ROOT, root) : value;
  return {
    files: Object.fromEntries(Object.entries(files).map(([path, file]) => [path, moved(file)])),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, moved(value)])),
  };
}
