import { visibleLine, type Capability, type CapabilityKind, type SkillResult, type Update } from "@skillcheck/core";
import { folded } from "./folded.js";
import { styleOf, type TerminalOptions } from "./style.js";

const LONGEST_VALUE = 100;
const PLACE_COLUMN = 36;
const HEADINGS: Readonly<Record<CapabilityKind, string>> = {
  hook: "Hooks",
  "load-command": "Load-time commands",
  tool: "Pre-approved tools",
  host: "Network hosts",
  package: "Packages",
  environment: "Environment variables",
  path: "Outside paths",
  command: "Commands",
};

/** What an update adds and removes, or else all that an audited skill can do. */
export function capabilityBlocks(
  { path, audit, capabilities = [] }: SkillResult,
  isAlone: boolean,
  options: TerminalOptions,
): string[] {
  const update = audit?.update;
  if (!update) return isAlone || options.unfold ? [capabilityBlock("Capabilities", capabilities, options)] : [];
  return updateBlocks(update, path, "skill", options);
}

export function updateBlocks(
  { against, added, removed }: Update,
  path: string,
  noun: string,
  options: TerminalOptions,
): string[] {
  // Only a lock has the earlier version at the same path.
  const since = against === path ? "it was vetted" : against;
  const title = since === undefined ? `Added by this new ${noun}` : `Added since ${visibleLine(since)}`;
  return [
    capabilityBlock(title, added, { ...options, unfold: true }),
    ...(removed.length > 0 ? [capabilityBlock("Removed", removed, options)] : []),
  ];
}

export function capabilityBlock(title: string, capabilities: readonly Capability[], options: TerminalOptions): string {
  const style = styleOf(options);
  if (capabilities.length === 0) return `${style.bold(`${title}:`)} none found`;
  function lineOf({ value, location: { file, line } }: Capability): string {
    const text = visibleLine(value);
    const shown = text.length > LONGEST_VALUE && !options.unfold ? `${text.slice(0, LONGEST_VALUE)}…` : text;
    return `${shown.padEnd(PLACE_COLUMN)}  ${style.dim(`${visibleLine(file)}:${line}`)}`;
  }
  const groups = [...new Set(capabilities.map(({ kind }) => kind))].flatMap((kind) => {
    const lines = folded(
      capabilities.filter((capability) => capability.kind === kind),
      lineOf,
      options,
    );
    return [`  ${HEADINGS[kind]}`, ...lines.map((line) => `    ${line}`)];
  });
  return [style.bold(title), ...groups].join("\n");
}
