import { Flags, type Interfaces } from "@oclif/core";
import { HOSTS } from "@skillcheck/pack-portability";
import { configFlags, discoveryFlags } from "../flags.js";
import { formatNames } from "../formats.js";
import { judgeFlags } from "../judge.js";

export const hostIds = HOSTS.map(({ id }) => id);

/** The flags that answer questions, which `audit` has too. */
export const reviewFlags = {
  answers: Flags.string({
    summary: "Take in the answers in a file that --format review wrote.",
    helpValue: "FILE",
    helpGroup: "REVIEW",
    multiple: true,
    multipleNonGreedy: true,
  }),
  judge: Flags.string({
    summary: "Send the open questions and their passages to a model. The providers are anthropic and openai.",
    helpValue: "PROVIDER:MODEL",
    helpGroup: "REVIEW",
  }),
  ...judgeFlags,
};

export type ReviewFlags = Interfaces.InferredFlags<typeof reviewFlags>;

export const checkFlags = {
  ...configFlags,
  ...discoveryFlags,
  host: Flags.string({
    summary: `Hosts that must load every skill, parted by commas: ${hostIds.join(", ")}.`,
    helpValue: "IDS",
    multiple: true,
    multipleNonGreedy: true,
    delimiter: ",",
  }),
  rule: Flags.string({
    summary: "Report and fix only these rules or packs, parted by commas.",
    helpValue: "RULES",
    multiple: true,
    multipleNonGreedy: true,
    delimiter: ",",
    exclusive: ["update-baseline"],
  }),
  ignore: Flags.string({
    summary: "Leave out these rules, packs or paths, parted by commas. A path is a pattern as in .gitignore.",
    helpValue: "RULES|PATHS",
    multiple: true,
    multipleNonGreedy: true,
    delimiter: ",",
    exclusive: ["update-baseline"],
  }),
  cache: Flags.boolean({
    summary: "Reuse the results of earlier runs where nothing that they read has changed.",
    exclusive: ["watch"],
  }),
  strict: Flags.boolean({ summary: "Fail on warnings too." }),

  fix: Flags.boolean({ summary: "Apply the safe fixes.", helpGroup: "FIX" }),
  "fix-unsafe": Flags.boolean({ summary: "Also apply the fixes that could change the meaning.", helpGroup: "FIX" }),
  diff: Flags.boolean({ summary: "Show the fixes as a diff, and write nothing.", helpGroup: "FIX" }),

  baseline: Flags.string({
    summary: "The baseline, in place of skillcheck-baseline.json.",
    helpValue: "FILE",
    helpGroup: "BASELINE",
  }),
  "no-baseline": Flags.boolean({
    summary: "Report what the baseline accepts too.",
    helpGroup: "BASELINE",
    exclusive: ["baseline", "update-baseline"],
  }),
  "update-baseline": Flags.boolean({
    summary: "Accept the present findings by writing the baseline.",
    helpGroup: "BASELINE",
    exclusive: ["diff"],
  }),

  changed: Flags.boolean({ summary: "Check only the skills that differ from HEAD.", helpGroup: "CHANGE" }),
  since: Flags.string({
    summary: "Check only the skills that changed since HEAD left this ref.",
    helpValue: "REF",
    helpGroup: "CHANGE",
  }),
  "staged-files": Flags.boolean({
    summary: "Take the paths for changed files, as a commit hook passes them.",
    helpGroup: "CHANGE",
    exclusive: ["changed", "since"],
  }),
  watch: Flags.boolean({
    summary: "Check again whenever a file changes.",
    helpGroup: "CHANGE",
    exclusive: ["fix", "fix-unsafe", "update-baseline", "staged-files", "judge"],
  }),

  ...reviewFlags,

  format: Flags.string({
    summary: `A report's format, and its file: ${formatNames.join(", ")}, or one of the config's. Repeat it for several. [default: terminal]`,
    helpValue: "NAME[:FILE]",
    helpGroup: "REPORT",
    multiple: true,
    multipleNonGreedy: true,
  }),
  out: Flags.string({ summary: "Write the one report to a file.", helpValue: "FILE", helpGroup: "REPORT" }),
  quiet: Flags.boolean({ char: "q", summary: "Show only errors in the terminal report.", helpGroup: "REPORT" }),
  summary: Flags.boolean({
    summary: "Show only the counts by rule and by folder, and the skills to mend first.",
    helpGroup: "REPORT",
  }),
  unfold: Flags.boolean({
    summary: "Show every repeat of a finding in full, and every row of a table.",
    helpGroup: "REPORT",
  }),
  "host-table": Flags.boolean({
    summary: "End the terminal report with a table of skills by hosts.",
    helpGroup: "REPORT",
  }),
};

export type CheckFlags = Interfaces.InferredFlags<typeof checkFlags>;
