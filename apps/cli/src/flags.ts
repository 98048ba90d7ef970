import { Args, Flags, type Interfaces } from "@oclif/core";

export const pathArgs = {
  path: Args.string({
    description: "Folders or files to check; - reads a SKILL.md from standard input. [default: .]",
    ignoreStdin: true,
  }),
};

export const configFlags = {
  pack: Flags.string({
    summary: "Rule packs to run in place of the configured ones, parted by commas.",
    helpValue: "NAMES",
    multiple: true,
    multipleNonGreedy: true,
    delimiter: ",",
  }),
  config: Flags.string({
    summary: "The config file, in place of the nearest skillcheck.config.ts.",
    helpValue: "FILE",
  }),
  "no-config": Flags.boolean({ summary: "Load no config file.", exclusive: ["config"] }),
};

export const discoveryFlags = {
  user: Flags.boolean({ summary: "Also take the skills that are installed for your hosts, as list shows them." }),
  "no-ignore": Flags.boolean({ summary: "Also take what .gitignore files or the config's ignore leave out." }),
};

export const outFlag = Flags.string({ summary: "Write the report to a file.", helpValue: "FILE" });

export type ConfigFlags = Partial<Interfaces.InferredFlags<typeof configFlags>>;
export type DiscoveryFlags = Partial<Interfaces.InferredFlags<typeof discoveryFlags>>;
