import { figure, plural, type Capability, type CapabilityKind, type SkillResult } from "@skillcheck/core";
import { markup, type Content } from "./html.js";
import { badge, labelOf, placeOf, table, type Panel } from "./parts.js";

const KINDS: Readonly<Record<CapabilityKind, string>> = {
  hook: "Hook",
  "load-command": "Load-time command",
  tool: "Pre-approved tool",
  host: "Network host",
  package: "Package",
  environment: "Environment variable",
  path: "Outside path",
  command: "Command",
};

function capabilityTable(label: string, capabilities: readonly Capability[], skill?: SkillResult): Content {
  const rows = capabilities.map(({ kind, value, location, count }) => [
    KINDS[kind],
    markup`<code>${value}</code>`,
    markup`${placeOf(location, skill)}${count > 1 && markup` <span class="muted">and ${figure(count - 1)} more</span>`}`,
  ]);
  return rows.length > 0 && markup`<div class="capabilities">${table(label, ["Kind", label, "Where"], rows)}</div>`;
}

export function updatePanel(skill: SkillResult): Panel | undefined {
  if (!skill.audit?.update) return undefined;
  const { against, added, removed, files, filesBeside, newFindings = 0 } = skill.audit.update;
  const rows = (["added", "changed", "removed"] as const).flatMap((change) =>
    [...(files?.[change] ?? []), ...(filesBeside?.[change] ?? [])].map((path) => [
      markup`<code>${path}</code>`,
      labelOf(change),
    ]),
  );
  const addedText = `${plural(added.length, "capability", "capabilities")} added`;
  return {
    title: "What the update adds",
    gist: [badge(added.length > 0 ? "warning" : "plain", addedText), removed.length > 0 && `${removed.length} removed`],
    body: [
      against === undefined
        ? markup`<p>The earlier version has no such skill, so all of it is new.</p>`
        : markup`<p>Compared with <code>${against}</code>.</p>`,
      markup`<p>It touches ${plural(rows.length, "file")}, and the skill has ${plural(newFindings, "new finding")}.</p>`,
      rows.length > 0 && table("Files", ["File", "Change"], rows),
      capabilityTable("Added", added, skill),
      capabilityTable("Removed", removed),
    ],
    isOpen: true,
  };
}

export function capabilityPanel(skill: SkillResult): Panel | undefined {
  const { capabilities } = skill;
  if (!capabilities) return undefined;
  return {
    title: "Capabilities",
    gist: capabilities.length > 0 ? `${figure(capabilities.length)} found` : "None found",
    body: [
      markup`<p class="muted">What the skill's text and scripts name. A script can put together more as it runs.</p>`,
      capabilityTable("Capability", capabilities, skill),
    ],
    isOpen: true,
  };
}
