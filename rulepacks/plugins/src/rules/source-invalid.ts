import { definePluginRule, edit, type Fix, type Json, type MemoryFiles } from "@skillcheck/core";
import { wordingForEntries, type Cost } from "../cost.js";
import { marketplaceWith } from "../example-repository.js";
import { faultySourcesOf, type FaultySource } from "../faulty-sources.js";
import { MEASURED } from "../sources.js";

const SEA = { "sea/.claude-plugin/plugin.json": '{ "name": "sea" }' };

const listing = (...sources: Json[]): MemoryFiles =>
  marketplaceWith({}, { plugins: sources.map((source, index) => ({ name: ["sea", "sky"][index] ?? "", source })) });

export const sourceInvalid = definePluginRule({
  name: "source-invalid",
  severity: "error",
  summary: "Each entry's source is a path or an object that the marketplace's hosts take.",
  why: "A host cannot fetch a plugin from a source that it does not understand, and some refuse the whole marketplace for it. Entries with the same fault make one finding, at the first.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    invalid: ({ fault, cost, help, others }: { fault: string; cost: Cost; help: string; others: number }) =>
      wordingForEntries(fault, cost, help, others),
  },
  checkMarketplace({ marketplace, report }) {
    for (const alike of faultySourcesOf(marketplace)) {
      const [{ source, fault, cost, help }, ...others] = alike;
      report("invalid", source, { fault, cost, help, others: others.length }, { fix: plainPaths(alike) });
    }
  },
  examples: {
    valid: [
      { title: "The marketplace's own folder", repository: marketplaceWith({ source: "." }) },
      { title: "Another repository", repository: marketplaceWith({ source: { source: "github", repo: "club/sea" } }) },
      {
        title: "A bare path, in a marketplace for Copilot",
        repository: {
          ...SEA,
          ".github/plugin/marketplace.json": '{ "plugins": [{ "name": "sea", "source": "sea" }] }',
        },
      },
    ],
    invalid: [
      {
        title: "A bare path",
        repository: { ...SEA, ...marketplaceWith({ source: "sea" }) },
        marks: '"sea"',
        says: "Claude Code and Codex",
        fixed: { repository: marketplaceWith({ source: "./sea" }) },
      },
      {
        title: "One fault in several entries",
        repository: { ...SEA, "sky/.claude-plugin/plugin.json": '{ "name": "sky" }', ...listing("sea", "sky") },
        marks: '"sea"',
        says: "1 more entry",
        fixed: { repository: listing("./sea", "./sky") },
      },
      {
        title: "A path that counts on a plugin root",
        repository: {
          "plugins/sea/.claude-plugin/plugin.json": '{ "name": "sea" }',
          ...marketplaceWith({ source: "./sea" }, { metadata: { pluginRoot: "./plugins" } }),
        },
        marks: '"./sea"',
        says: 'below "pluginRoot". Claude Code and Codex',
      },
      { title: "Two different faults", repository: listing("../sea", "/sky"), marks: ['"../sea"', '"/sky"'] },
      { title: "A path that climbs out", repository: marketplaceWith({ source: "../" }), marks: '"../"' },
      {
        title: "An address",
        repository: marketplaceWith({ source: "https://sea.example/a.git" }),
        marks: '"https://sea.example/a.git"',
      },
      {
        title: "An object of no kind",
        repository: {
          ".claude-plugin/marketplace.json": '{ "plugins": [{ "name": "sea", "source": { "type": "github" } }] }',
        },
        marks: '{ "type": "github" }',
      },
    ],
  },
});

function plainPaths(sources: readonly FaultySource[]): Fix | undefined {
  const edits = sources.flatMap(({ source, mended }) => (mended === undefined ? [] : edit.replace(source, mended)));
  if (edits.length === 0) return undefined;
  const title =
    edits.length === 1 ? `Change it to ${sources[0]?.mended}` : 'Change each to a path that starts with "./"';
  return { safety: "safe", title, edits };
}
