import { defineRule, defineSetting, option } from "@skillcheck/core";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { reachOf } from "../hosts/verdict.js";
import { isSetAside } from "../set-aside.js";
import { MEASURED } from "../sources.js";

/** The portability pack declares and validates this setting. */
const requiredHosts = defineSetting("hosts", option.strings([], "The hosts that must load every skill."));

export const notInstalled = defineRule({
  name: "not-installed",
  severity: "error",
  summary: "A required host gets the skill with the repository's plugins.",
  why: "It applies to the hosts named by `--host` or the config's `hosts`, and only where the skill's plugin or marketplace has a manifest meant for that host. Fixtures, drafts and the repository's own skills are left alone.",
  help: "Mend the manifest, or move the skill to skills/NAME in a plugin that the marketplace lists.",
  source: MEASURED,
  needs: "folder",
  supersedes: ["plugins/skill-unreached"],
  messages: {
    dropped: ({ host, reason }: { host: string; reason: string }) => ({
      message: `Installing on ${host} does not deliver this skill: ${reason}.`,
    }),
  },
  check({ skill, setting, report }) {
    const required = setting(requiredHosts);
    for (const { host, isMeant, miss, root } of required.length > 0 ? reachOf(skill) : []) {
      if (miss && isMeant && required.includes(host.id) && !isSetAside(root, skill.source.folder))
        report("dropped", skill.at, { host: host.name, reason: miss.reason });
    }
  },
  examples: {
    valid: [
      {
        title: "No manifest is meant for the host",
        path: "skills/tide-table/SKILL.md",
        repository: { ...pluginWith(), ...marketplaceWith({}, { owner: undefined }) },
        settings: { hosts: ["copilot-cli"] },
      },
    ],
    invalid: [
      {
        title: "A marketplace that the host refuses",
        path: "skills/tide-table/SKILL.md",
        repository: { ...pluginWith(), ...marketplaceWith({}, { owner: undefined }) },
        settings: { hosts: ["claude-code"] },
        marks: "",
        says: "owner",
      },
    ],
  },
});
