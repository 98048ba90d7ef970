import {
  messageOf,
  SkillcheckError,
  unknownName,
  visibleJson,
  type ConfigSettings,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { formatsOf, type FormatContext } from "@skillcheck/recommended";
import type { CiReportOptions } from "@skillcheck/reporter-ci";
import type { ComplianceReportOptions } from "@skillcheck/reporter-markdown";
import type { CheckReportOptions } from "@skillcheck/reporter-terminal";
import type { ReviewContext } from "@skillcheck/review";
import type { Report } from "./output.js";

type Options = CheckReportOptions &
  CiReportOptions &
  ComplianceReportOptions &
  FormatContext & { readonly context: ReviewContext };
type Load = () => Promise<(result: RunResult, options: Options) => Report | Promise<Report>>;

export interface Format {
  /** Whether it shows the text of the passages that questions are about. */
  readonly quotesPassages?: boolean;
  /** Whether it reads the skills again, and so needs their real paths. It masks them itself. */
  readonly readsSkills?: boolean;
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
    readsSkills: true,
    async load() {
      const { reviewOf } = await import("@skillcheck/review");
      return (result, { context }) => visibleJson(reviewOf(result, context));
    },
  },
} satisfies Record<string, Format>;

export const formatNames = Object.keys(formats);

/** A built-in format, or else the one that the config has under this name when the report is written. */
export function formatNamed(name: string): Format {
  if (formatNames.includes(name)) return formats[name as keyof typeof formats];
  return { load: async () => (result, options) => ownReport(name, result, options) };
}

/** Throws where a format is neither built in nor in the config, or is both. */
export function assertFormats(names: readonly string[], config: ResolvedConfig): void {
  const own = Object.keys(formatsOf(config));
  for (const name of names) {
    if (!formatNames.includes(name) && !own.includes(name)) throw unknownName("format", name, [...formatNames, ...own]);
    if (formatNames.includes(name) && own.includes(name)) {
      throw new SkillcheckError(`The format "${name}" is built in. Give the config's format another name.`);
    }
  }
}

async function ownReport(name: string, result: RunResult, options: Options): Promise<string> {
  const { context, version, repositoryPath } = options;
  try {
    const report: unknown = await formatsOf(context.config)[name]?.(result, { version, repositoryPath });
    if (typeof report === "string") return report;
    throw new Error(`it must return a string, not ${report === null ? "null" : typeof report}`);
  } catch (cause) {
    throw new SkillcheckError(`The config's format "${name}" failed: ${messageOf(cause)}.`, { cause });
  }
}
