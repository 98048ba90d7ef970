import { exportsOf, trace } from "../declarations/exports.js";
import { readModules, type Declaration, type Modules, type Reference } from "../declarations/modules.js";
import { publishedPackages, ROOT_ENTRIES } from "../workspace.js";
import { MARKDOWN_NOTICE, type Generator } from "./generated-files.js";

const LONG_LINE = 200;
const keyOf = ({ module, name }: Reference): string => `${module} ${name}`;
const marked = (text: string, isDeprecated: boolean): string => (isDeprecated ? `/** @deprecated */\n${text}` : text);

/** A pack's type lists all its rules in one union. With one to a line, a diff shows which changed. */
function withUnionsBroken(text: string): string {
  return text.replace(/^.*$/gm, (line) => (line.length > LONG_LINE ? line.replaceAll(" | ", "\n  | ") : line));
}

/** What `entry` exports. What is declared under `folder` is given in full, with the unexported types that it mentions. */
function snapshotOf(modules: Modules, title: string, entry: string, folder: string | undefined): string {
  const packages = publishedPackages();
  const isOwn = (path: string): boolean => folder !== undefined && path.startsWith(`${folder}/`);
  const packageOf = (path: string): string => packages.find((each) => path.startsWith(`${each.folder}/`))?.name ?? path;
  const declarationsOf = ({ module, name }: Reference): Declaration[] =>
    (isOwn(module) && modules.get(module)?.declarations.get(name)) || [];

  const exports = exportsOf(modules, entry);
  const exported = [...exports].map(([name, found]) => {
    const own = found.name === name ? declarationsOf(found).map(({ text }) => `export ${text}`) : [];
    const specifier = found.name === name ? name : `${found.name} as ${name}`;
    return marked(own.join("\n") || `export { ${specifier} } from "${packageOf(found.module)}";`, found.isDeprecated);
  });

  const augmentations = [...modules].flatMap(([path, module]) => (isOwn(path) ? module.augmentations : []));
  const seen = new Set([...exports].filter(([name, found]) => found.name === name).map(([, found]) => keyOf(found)));
  const unexported = augmentations.map(({ text }) => text);
  const follow = (reference: Reference): void => {
    const found = trace(modules, reference);
    if (!found || seen.has(keyOf(found))) return;
    seen.add(keyOf(found));
    for (const { text, mentions } of declarationsOf(found)) {
      unexported.push(text);
      mentions.forEach(follow);
    }
  };
  for (const found of exports.values()) follow(found);
  for (const { mentions } of [...[...exports.values()].flatMap(declarationsOf), ...augmentations])
    mentions.forEach(follow);

  const code = [
    ...exported,
    ...(unexported.length > 0 ? ["// Not exported, but part of the types above.", ...unexported.sort()] : []),
  ];
  return `${MARKDOWN_NOTICE}\n\n# ${title}\n\n\`\`\`ts\n${withUnionsBroken(code.join(folder ? "\n\n" : "\n"))}\n\`\`\`\n`;
}

/** Each package's declarations as one page, so that a change to a signature or a type shows in review. */
export const generate: Generator = () => {
  const modules = readModules();
  return Object.fromEntries([
    ["api/skillcheck.md", snapshotOf(modules, "skillcheck", ROOT_ENTRIES.library, undefined)],
    ...publishedPackages().map(({ name, folder }): [string, string] => [
      `api/${name.replace("@skillcheck/", "")}.md`,
      snapshotOf(modules, name, `${folder}/src/index.ts`, folder),
    ]),
  ]);
};
