/** One row of the compliance report. A rule claims it by naming its id in `covers`. */
export interface ComplianceCriterion {
  /** Such as "R1.2". */
  readonly id: string;
  /** What holds when the criterion is met, as plain text. */
  readonly title: string;
  /** The title of the section that it is in. */
  readonly section: string;
}

const SECTIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Name: {
    "R1.1": "A name is given",
    "R1.2": "The name fits in 64 characters",
    "R1.3": "The name keeps to a-z, 0-9 and hyphens",
    "R1.4": "No hyphen opens or closes the name",
    "R1.5": "No hyphen in the name is doubled",
    "R1.6": "The name is that of its folder",
    "R1.7": "The name is free of reserved words",
  },
  Description: {
    "R2.1": "A description is given",
    "R2.2": "The description fits in 1,024 characters",
    "R2.3": "The description is free of XML tags",
    "R2.4": "The description speaks in the third person",
    "R2.5": "The description names the task",
    "R2.6": "The description says when the skill applies",
    "R2.7": "The description has words that a request can match",
    "R2.8": "The description leaves the steps to the body",
    "R2.9": "The description is free of vague phrases",
  },
  "Optional fields": {
    "R3.1": "The license is a short name or a file's name",
    "R3.2": "The compatibility note has 1 to 500 characters",
    "R3.3": "The metadata maps strings to strings",
    "R3.4": "The allowed tools form a well-made list",
    "R3.5": "Every field is a known one",
  },
  "Folder layout": {
    "R4.1": "The folder has a SKILL.md at its top",
    "R4.2": "The folder is named after the skill",
    "R4.3": "Subfolders have the usual names",
    "R4.4": "No file is reached only through a chain of references",
    "R4.5": "Paths are written with forward slashes",
    "R4.6": "File names tell what the files hold",
  },
  "Size and structure": {
    "R5.1": "The body fits in 500 lines",
    "R5.2": "The body gives the overview, and other files the detail",
    "R5.3": "Long supporting files open with their contents",
    "R5.4": "Each guide that a referenced file leads to is named in SKILL.md too",
  },
  "Content quality": {
    "R6.1": "The body leaves out what an agent knows already",
    "R6.2": "Nothing goes stale on a date",
    "R6.3": "Each thing goes by one term",
    "R6.4": "Examples show real input and output",
    "R6.5": "Instructions are as strict as the task is fragile",
    "R6.6": "Where there is a choice, a default is named",
  },
  Scripts: {
    "R7.1": "Scripts deal with their own errors",
    "R7.2": "Constants in scripts are explained",
    "R7.3": "The skill names the packages that it needs",
    "R7.4": "It is clear whether to run a script or to read it",
    "R7.5": "Scripts stand alone or declare what they depend on",
  },
  Naming: {
    "R8.1": "The name has the form that the config asks for, which by default is any",
    "R8.2": "The name is no catch-all word",
    "R8.3": "The name tells the subject or the action",
  },
  Discovery: {
    "R9.1": "The description stands out among many skills",
    "R9.2": "The description has the verbs of the task",
    "R9.3": "The description has the nouns of the subject",
    "R9.4": "The description covers other ways of asking",
  },
};

/** Every criterion of the compliance report, in its order. */
export const complianceCriteria: readonly ComplianceCriterion[] = /* @__PURE__ */ Object.entries(SECTIONS).flatMap(
  ([section, titles]) => Object.entries(titles).map(([id, title]) => ({ id, title, section })),
);
