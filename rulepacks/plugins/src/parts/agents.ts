import { entriesOf, joinPath, type Plugin, type PluginFile } from "@skillcheck/core";
import { declarationsOf, filesAt, isReadByClaudeCode, pathsUnder } from "./declarations.js";

/** The files that Claude Code takes for a plugin's agents: those that it names, or else all Markdown below `agents`. */
export function agentsOf(plugin: Plugin): PluginFile[] {
  const named = declarationsOf(plugin)
    .filter(isReadByClaudeCode)
    .flatMap((declaration) => pathsUnder(declaration, "agents"))
    .map(({ passage }) => passage.text)
    .filter((path) => path.endsWith(".md"));
  return filesAt(plugin, named.length > 0 ? named : markdownBelow(plugin, "agents"));
}

function markdownBelow(plugin: Plugin, folder: string): string[] {
  return entriesOf(plugin.tree, joinPath(plugin.folder, folder)).flatMap(({ name, type, isLink }) => {
    if (type === "folder") return isLink ? [] : markdownBelow(plugin, `${folder}/${name}`);
    return name.endsWith(".md") && !/^readme/i.test(name) ? `${folder}/${name}` : [];
  });
}
