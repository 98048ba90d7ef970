import { blanked, jsonOf, valuesAt } from "./json-nodes.js";

const INSTALL_SCRIPT = /^(?:(?:pre|post)?(?:install|prepare)|prepublish)$/;
const PACKAGE_MANAGER = /\b(?:npm|pnpm|yarn|bun|npm-run-all|run-[sp])\b/;

/**
 * A package.json with only the scripts that an install runs, or that `callers` start. Others, such as tests and release
 * steps, never run for a user. Undefined if no script is left.
 */
export function usedPartOf(
  manifest: string,
  callers: readonly string[],
): { text: string; scripts: string } | undefined {
  const scripts = valuesAt(jsonOf(manifest), "scripts")
    .flatMap(({ children = [] }) => children)
    .map((node) => ({ node, name: String(node.children?.[0]?.value), line: String(node.children?.[1]?.value) }));
  const calledBy = (text: string): typeof scripts => {
    const words = new Set(PACKAGE_MANAGER.test(text) ? text.match(/[\w:.-]+/g) : []);
    return scripts.filter(({ name }) => words.has(name) || words.has(name.replace(/^(?:pre|post)/, "")));
  };
  const used = new Set([...scripts.filter(({ name }) => INSTALL_SCRIPT.test(name)), ...callers.flatMap(calledBy)]);
  // A set's loop also visits what is added on the way.
  for (const { line } of used) for (const script of calledBy(line)) used.add(script);
  if (used.size === 0) return undefined;
  const unused = scripts.filter((script) => !used.has(script)).map(({ node }) => node);
  return { text: blanked(manifest, unused), scripts: [...used].map(({ line }) => line).join("\n") };
}
