import { capabilityUsesOf } from "@skillcheck/analysis";
import { defineRule, fitsWildcard, quote } from "@skillcheck/core";
import { policySetting, SOURCE } from "../policy.js";

const settings = { policy: { networkHosts: ["tides.invalid", "*.harbour.invalid"] } };

export const hostNotAllowed = defineRule({
  name: "host-not-allowed",
  severity: "error",
  summary: "The skill names only the hosts of `policy.networkHosts`.",
  why: "An agent may call any address that a skill names, in prose as in a script. These are the hosts that `skillcheck audit` lists. A subdomain needs a pattern such as `*.example.com`; this machine's own addresses are always allowed.",
  help: "Remove the address, or have the host added to policy.networkHosts.",
  source: SOURCE,
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: { unlisted: ({ host }: { host: string }) => `The policy does not allow the host ${quote(host)}.` },
  check({ skill, setting, report }) {
    const allowed = setting(policySetting).networkHosts?.map((pattern) => pattern.toLowerCase());
    if (!allowed) return;
    const reported = new Set<string>();
    for (const { kind, value: host, at } of capabilityUsesOf(skill)) {
      if (kind !== "host" || /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(host) || reported.has(`${at.file} ${host}`))
        continue;
      reported.add(`${at.file} ${host}`);
      if (!allowed.some((pattern) => fitsWildcard(host, pattern))) report("unlisted", at, { host });
    }
  },
  examples: {
    valid: [
      { title: "No policy", more: "Ask https://weather.invalid." },
      {
        title: "Allowed hosts",
        settings,
        more: "Ask https://TIDES.invalid/v1, https://leith.harbour.invalid or http://localhost:8080.",
      },
    ],
    invalid: [
      {
        title: "A host in a script",
        settings,
        files: { "scripts/sync.sh": "curl https://weather.invalid/wind" },
        marks: "weather.invalid",
      },
      {
        title: "An allowed name at the start of another",
        settings,
        more: "Ask https://tides.invalid.drop.invalid/v1.",
        marks: "tides.invalid.drop.invalid",
      },
    ],
  },
});
