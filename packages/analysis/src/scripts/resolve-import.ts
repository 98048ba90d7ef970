import {
  ancestorsOf,
  cachedView,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import type { ScriptImport, WrittenImport } from "./imports.js";
import type { ScriptLanguage } from "./language.js";

const JAVASCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".jsx", ".tsx", ".mts", ".cts", ".json"];

/** Each file under every ending of its path: `a/b.py` and `b.py`. */
const filesByEnding = cachedView((skill: Skill) => {
  const files = new Map<string, SkillFile>();
  for (const file of skill.supportingFiles.toReversed()) {
    const names = file.path.split("/");
    for (const index of names.keys()) files.set(names.slice(index).join("/"), file);
  }
  return files;
});

function firstFile(skill: Skill, folders: readonly string[], paths: readonly string[]): SkillFile | undefined {
  const root = skill.source.folder;
  for (const folder of folders) {
    for (const path of paths) {
      const file = skill.file(relativePath(root, joinPath(root, `${folder}/${path}`)));
      if (file) return file;
    }
  }
  return undefined;
}

/** Scripts often extend their search path, so a module anywhere in the skill counts when none is nearer. */
function pythonFile(skill: Skill, importer: SkillFile, module: string): SkillFile | undefined {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const path = module.slice(dots).replaceAll(".", "/");
  const paths = path === "" ? ["__init__.py"] : [`${path}.py`, `${path}/__init__.py`];
  const folders = ancestorsOf(parentOf(importer.path));
  if (dots > 0) return firstFile(skill, folders.slice(dots - 1, dots), paths);
  const file = firstFile(skill, folders, paths) ?? paths.map((end) => filesByEnding(skill).get(end)).find(Boolean);
  return file === importer ? undefined : file;
}

function javaScriptFile(skill: Skill, importer: SkillFile, module: string): SkillFile | undefined {
  if (!module.startsWith(".")) return undefined;
  const stems = [module, module.replace(/\.[cm]?jsx?$/, ""), `${module}/index`];
  const paths = stems.flatMap((stem) => JAVASCRIPT_ENDINGS.map((ending) => stem + ending));
  return firstFile(skill, [parentOf(importer.path)], paths);
}

function sourcedFile(skill: Skill, importer: SkillFile, module: string): SkillFile | undefined {
  const path = module.replaceAll("\\", "/").replace(/^\$[^/]*\//, "");
  return firstFile(skill, [parentOf(importer.path), ""], [path]) ?? filesByEnding(skill).get(nameOf(path));
}

const RESOLVERS = { python: pythonFile, javascript: javaScriptFile, shell: sourcedFile, powershell: sourcedFile };

/** `from package import module` gives one import for the package, and one for each module of the skill's own. */
export function resolveImport(
  skill: Skill,
  importer: SkillFile,
  language: ScriptLanguage,
  { module: { text, at }, members = [] }: WrittenImport,
): ScriptImport[] {
  const resolve = (module: string): ScriptImport => ({
    module,
    at,
    file: RESOLVERS[language](skill, importer, module),
  });
  const whole = resolve(text);
  if (whole.file && whole.file.name !== "__init__.py") return [whole];
  const parts = members
    .map((name) => resolve(text + (text.endsWith(".") ? "" : ".") + name))
    .filter(({ file }) => file);
  return whole.file || parts.length === 0 ? [whole, ...parts] : parts;
}
