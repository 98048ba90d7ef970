import { visibleJson, type ConfigSettings, type RunResult } from "@skillcheck/core";
import type { CiReportOptions } from "@skillcheck/reporter-ci";
import type { ComplianceReportOptions } from "@skillcheck/reporter-markdown";
import type { CheckReportOptions } from "@skillcheck/reporter-terminal";
import type { ReviewContext } from "@skillcheck/review";
import type { Report } from "./output.js";

type Options = CheckReportOptions & CiReportOptions & ComplianceReportOptions & { readonly context: ReviewContext };
type Load = () => Promise<(result: RunResult, options: Options) => Report>;

export interface Format {
  /** Whether it shows the text of the passages that questions are about. */
  readonly quotesPassages?: boolean;
  /** The config settings that it needs, which come after the file's. */
  readonly settings?: Partial<ConfigSettings>;
  /** Reporters are loaded only when they are asked for. */
  readonly load: Load;
  /** A second report, added to the file that an environment variable names, where it is set. */
  readonly companion?: { readonly variable: string; readonly load: Load };
}

/** The formats of `skillcheck check`. */
export const formats = {
  terminal: { load: async () => (await import("@skillcheck/reporter-terminal")).terminalReport },
  json: { load: async () => (await import("@skillcheck/reporter-ci")).jsonReportInParts },
  sarif: { load: async () => (await import("@skillcheck/reporter-ci")).sarifReport },
  github: {
    load: async () => (await import("@skillcheck/reporter-ci")).githubAnnotations,
    companion: {
      variable: "GITHUB_STEP_SUMMARY",
      load: async () => (await import("@skillcheck/reporter-ci")).githubSummary,
    },
  },
  gitlab: { load: async () => (await import("@skillcheck/reporter-ci")).gitlabReport },
  junit: { load: async () => (await import("@skillcheck/reporter-ci")).junitReport },
  markdown: { load: async () => (await import("@skillcheck/reporter-markdown")).markdownReport },
  compliance: { load: async () => (await import("@skillcheck/reporter-markdown")).complianceReport },
  html: { settings: { score: true }, load: async () => (await import("@skillcheck/reporter-html")).htmlReport },
  review: {
    async load() {
      const { reviewOf } = await import("@skillcheck/review");
      return (result, { context }) => visibleJson(reviewOf(result, context));
    },
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;

export const formatNames = Object.keys(formats) as FormatName[];
