import { Flags, type Interfaces } from "@oclif/core";
import type { JudgeOptions } from "@skillcheck/judge";
import { cacheFolder } from "@skillcheck/node";
import { tell } from "./output.js";

export const ofJudge = { helpGroup: "REVIEW", dependsOn: ["judge"] };

/** The flags that go with `--judge`, whatever the model is asked. */
export const judgeFlags = {
  "judge-url": Flags.string({ ...ofJudge, summary: "The base URL of the judge's API.", helpValue: "URL" }),
  "judge-timeout": Flags.integer({
    ...ofJudge,
    summary: "How long one request may take, with its retries. [default: 180]",
    helpValue: "SECONDS",
    min: 1,
    max: 86_400,
  }),
  "judge-concurrency": Flags.integer({
    ...ofJudge,
    summary: "How many requests may be under way. [default: 4]",
    helpValue: "N",
    min: 1,
  }),
  "judge-refresh": Flags.boolean({ ...ofJudge, summary: "Ask again where a reply is cached." }),
};

export type JudgeFlags = Interfaces.InferredFlags<typeof judgeFlags>;

export function judgeOptionsOf(model: string, flags: JudgeFlags): JudgeOptions {
  return {
    model,
    url: flags["judge-url"],
    timeoutSeconds: flags["judge-timeout"],
    concurrency: flags["judge-concurrency"],
    refresh: flags["judge-refresh"],
    cacheFolder: cacheFolder("judge"),
    onWarning: tell,
  };
}
