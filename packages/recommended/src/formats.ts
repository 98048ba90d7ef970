import { defineSetting, option, type ResolvedConfig, type RunResult } from "@skillcheck/core";
import * as v from "valibot";

export interface FormatContext {
  /** skillcheck's version. */
  readonly version: string;
  /** Turns a path of the result, which is relative to the working directory, into one from the repository's root. */
  readonly repositoryPath: (path: string) => string;
}

/** Turns a run's result into the text of a report. */
export type ReportFormat = (result: RunResult, context: FormatContext) => string | Promise<string>;

type Formats = Readonly<Record<string, ReportFormat>>;

declare module "@skillcheck/core" {
  interface ConfigSettings {
    /** Further formats for `skillcheck check --format`, by name. */
    readonly formats: Formats;
  }
}

// On the command line, a colon ends the name.
const name = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/));
const format = v.custom<ReportFormat>((value) => typeof value === "function");

export const formatsSetting = defineSetting(
  "formats",
  option.custom<Formats>(
    v.record(name, format),
    'functions, under names such as "team-csv"',
    {},
    "Further report formats.",
  ),
);

/** The formats that a config adds. There are none where one of its packs uses the key for a setting of its own. */
export function formatsOf({ knownPacks, setting }: ResolvedConfig): Formats {
  const isTaken = knownPacks.some(({ settings }) => settings?.some(({ key }) => key === formatsSetting.key));
  return isTaken ? {} : setting(formatsSetting);
}
