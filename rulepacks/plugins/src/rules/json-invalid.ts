import {
  definePluginRule,
  edit,
  quote,
  type Fix,
  type JsonProblem,
  type Plugin,
  type PluginFile,
} from "@skillcheck/core";
import { costOf, OTHER_SKILLS, wordingWithCost, type Cost } from "../cost.js";
import { MANIFEST, MARKETPLACE, pluginWith } from "../example-repository.js";
import { partFilesOf } from "../parts/declarations.js";
import { HOOKS_FILE } from "../parts/hooks.js";
import { manifestSitesOf, marketplaceSiteOf, type Site } from "../sites.js";
import { MEASURED } from "../sources.js";

const FAULTS: Readonly<Record<Exclude<JsonProblem["cause"], "syntax">, string>> = {
  comment: "JSON has no comments.",
  "trailing-comma": "JSON allows no comma after the last item.",
  "cut-short": "The JSON ends before its brackets are closed.",
  empty: "The file is empty, which is not JSON.",
  "too-deep": "The JSON is nested too deeply to be read.",
};
const faultOf = ({ cause, detail }: JsonProblem): string =>
  cause === "syntax" ? `This is not valid JSON: ${quote(detail)}.` : FAULTS[cause];

export const jsonInvalid = definePluginRule({
  name: "json-invalid",
  severity: "error",
  summary: "Manifests, marketplaces and the files of hooks and servers are valid JSON.",
  why: "Hosts read them as strict JSON. Where one passes over a broken manifest, it loses all that the manifest says.",
  help: "Write one JSON object, with double quotes, no comments and no comma after the last item.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe", "unsafe"],
  messages: {
    manifest: ({ fault, cost }: { fault: string; cost: Cost }) =>
      wordingWithCost(fault, cost, undefined, "cannot read the file"),
    part: ({ fault, part }: { fault: string; part: string }) => `${fault} No host starts the ${part} in this file.`,
  },
  checkPlugin({ plugin, report }) {
    for (const site of manifestSitesOf(plugin)) {
      for (const { at, fault, fix } of faultsIn(plugin.manifests.get(site.location)))
        report("manifest", at, { fault, cost: costOfBreaking(site) }, { fix });
    }
    for (const [part, file] of partsOf(plugin)) {
      for (const problem of file.json.problems)
        report("part", problem.at, { fault: faultOf(problem), part }, { fix: fixFor(problem) });
    }
  },
  checkMarketplace({ marketplace, report }) {
    for (const { at, fault, fix } of faultsIn(marketplace.manifest))
      report("manifest", at, { fault, cost: costOfBreaking(marketplaceSiteOf(marketplace)) }, { fix });
  },
  examples: {
    valid: [{ title: "A manifest", repository: pluginWith() }],
    invalid: [
      { title: "Cut short", repository: { [MANIFEST]: '{ "name": "sea",' }, marks: ",", says: "Claude Code" },
      {
        title: "A trailing comma",
        repository: { [MARKETPLACE]: '{ "plugins": [], }' },
        marks: ",",
        says: "Claude Code, Codex and Copilot CLI",
        fixed: { repository: { [MARKETPLACE]: '{ "plugins": [] }' } },
      },
      {
        title: "A comment",
        repository: { [MANIFEST]: '{ "name": "sea" /* for now */ }' },
        marks: "/* for now */",
        fixed: { repository: { [MANIFEST]: '{ "name": "sea"  }' } },
      },
      {
        title: "UTF-16",
        repository: { [MANIFEST]: new Uint8Array([0xff, 0xfe, 0x7b, 0, 0x7d, 0]) },
        marks: "",
        says: "UTF-16",
      },
      { title: "A list", repository: { [MANIFEST]: '[{ "name": "sea" }]' }, marks: "" },
      {
        title: "A comma missing from hooks",
        repository: pluginWith({}, { [HOOKS_FILE]: '{ "a": 1 "hooks": {} }' }),
        marks: '"hooks"',
      },
    ],
  },
});

function faultsIn(file: PluginFile | undefined): { at: JsonProblem["at"]; fault: string; fix?: Fix }[] {
  if (!file) return [];
  const { value, problems } = file.json;
  // The engine reports a file that cannot be read.
  if (file.readError !== undefined) return [];
  if (file.content.isBinary) return [{ at: file.at, fault: "The file is not UTF-8 text. It may be saved as UTF-16." }];
  if (problems.length === 0 && value?.type !== "mapping") return [{ at: file.at, fault: "The JSON is not an object." }];
  return problems.map((problem) => ({ at: problem.at, fault: faultOf(problem), fix: fixFor(problem) }));
}

/** A manifest is given skills to name, so that a host which passes over it loses something. */
function costOfBreaking(site: Site): Cost {
  const fields = site.kind === "manifest" ? { skills: ["./skills", `./${OTHER_SKILLS}`] } : {};
  return costOf(site, { fields, text: (json) => json.slice(0, -1) }, { fields });
}

function partsOf(plugin: Plugin): [part: string, file: PluginFile][] {
  const filesOf = (part: string, key: string, usual: string): [string, PluginFile][] =>
    partFilesOf(plugin, key, usual).flatMap((file) => (file.extension === "json" ? [[part, file]] : []));
  return [
    ...filesOf("hooks", "hooks", HOOKS_FILE),
    ...filesOf("servers", "mcpServers", ".mcp.json"),
    ...filesOf("servers", "lspServers", ".lsp.json"),
  ];
}

function fixFor({ cause, at }: JsonProblem): Fix | undefined {
  if (cause === "comment") return { safety: "unsafe", title: "Remove the comment", edits: [edit.remove(at)] };
  return cause === "trailing-comma"
    ? { safety: "safe", title: "Remove the comma", edits: [edit.remove(at)] }
    : undefined;
}
