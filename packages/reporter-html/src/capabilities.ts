import { CAPABILITY_LABELS, figure, plural, type Capability, type RunResult, type SkillResult } from "@skillcheck/core";
import { markup, type Content } from "./html.js";
import { filterButton, placeOf, table, type Panel } from "./parts.js";

const CAVEAT = markup`<p class="muted">What the text and scripts name. A script can put together more as it runs.</p>`;

export const capabilityCount = (count: number): string => plural(count, "capability", "capabilities");

/** Each capability once, at its first place. */
export function distinct(capabilities: readonly Capability[]): Capability[] {
  const byKey = new Map<string, Capability>();
  for (const capability of capabilities) {
    const key = `${capability.kind} ${capability.value}`;
    if (!byKey.has(key)) byKey.set(key, capability);
  }
  return [...byKey.values()];
}

export const capabilitiesOf = ({ skills, plugins = [] }: RunResult): Capability[] =>
  distinct([...skills, ...plugins].flatMap(({ capabilities = [] }) => capabilities));

export function capabilityTable(label: string, capabilities: readonly Capability[], folder?: string): Content {
  const rows = capabilities.map(({ kind, value, location, count }) => [
    CAPABILITY_LABELS[kind],
    markup`<code>${value}</code>`,
    markup`${placeOf(location, folder)}${count > 1 && markup` <span class="muted">and&nbsp;${figure(count - 1)}&nbsp;more</span>`}`,
  ]);
  return rows.length > 0 && markup`<div class="capabilities">${table(label, ["Kind", label, "Where"], rows)}</div>`;
}

export function capabilityPanel(skill: SkillResult): Panel | undefined {
  const { capabilities } = skill;
  if (!capabilities) return undefined;
  return {
    title: "Capabilities",
    gist: capabilities.length > 0 ? `${figure(capabilities.length)} found` : "None found",
    body: [CAVEAT, capabilityTable("Capability", capabilities, skill.path)],
    isOpen: capabilities.length > 0,
  };
}

/** All that the skills and plugins can do between them, by kind. Each value leads to those that have it. */
export function capabilityOverview(result: RunResult): Panel | undefined {
  const all = capabilitiesOf(result);
  if (all.length === 0) return undefined;
  const rows = Object.entries(CAPABILITY_LABELS).flatMap(([wanted, label]) => {
    const values = all.flatMap(({ kind, value }) => (kind === wanted ? value : [])).sort();
    const buttons = values.map((text) => filterButton(text, { text }));
    return values.length > 0 ? [[label, markup`<span class="values">${buttons}</span>`]] : [];
  });
  const title = "All capabilities";
  return {
    title,
    gist: `${figure(all.length)} found`,
    body: [CAVEAT, table(title, ["Kind", "Named"], rows)],
    isOpen: false,
  };
}
