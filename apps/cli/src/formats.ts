import type { ConfigSettings, RunResult } from "@skillcheck/core";
import type { CheckReportOptions } from "@skillcheck/reporter-terminal";

export interface Format {
  /** Whether it shows the text of the passages that questions are about. */
  readonly quotesPassages?: boolean;
  /** The config settings that it needs, which come after the file's. */
  readonly settings?: Partial<ConfigSettings>;
  /** Reporters are loaded only when they are asked for. */
  readonly load: () => Promise<(result: RunResult, options: CheckReportOptions) => string>;
}

/** The formats of `skillcheck check`. */
export const formats = {
  terminal: { load: async () => (await import("@skillcheck/reporter-terminal")).terminalReport },
  json: { load: async () => (await import("@skillcheck/reporter-ci")).jsonReport },
  markdown: { load: async () => (await import("@skillcheck/reporter-markdown")).markdownReport },
  compliance: { load: async () => (await import("@skillcheck/reporter-markdown")).complianceReport },
  html: { settings: { score: true }, load: async () => (await import("@skillcheck/reporter-html")).htmlReport },
} satisfies Record<string, Format>;

export const formatNames = Object.keys(formats) as (keyof typeof formats)[];
