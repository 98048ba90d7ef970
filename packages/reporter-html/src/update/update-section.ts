import {
  figure,
  FILE_CHANGES,
  isWithin,
  joinPath,
  labelOf,
  parentOf,
  plural,
  worstSeverityOf,
  type AuditedPlugin,
  type Capability,
  type FileChanges,
  type Finding,
  type RunResult,
  type SkillResult,
  type Update,
} from "@skillcheck/core";
import { capabilityCount, capabilityTable, distinct } from "../capabilities.js";
import { findingList } from "../findings.js";
import { markup, type Content } from "../html.js";
import { anchorOf, badge, bullets, card, FEW, kindsOf, pathOf, table, type Panel } from "../parts.js";
import { isUpdate, skillsWith } from "./changes.js";

interface ChangedFile {
  readonly path: string;
  readonly change: keyof FileChanges;
  /** Why the security scan did not read it. */
  readonly unscanned?: string | undefined;
}

/** What differs in one skill, or beside the skills. */
interface Difference {
  readonly findings: readonly Finding[];
  readonly files: readonly ChangedFile[];
  readonly added: readonly Capability[];
  readonly removed: readonly Capability[];
}

/** What an update changes. The short parts come first, so that a new skill's long lists hide nothing. */
export function updateSection(result: RunResult, ordered: readonly SkillResult[]): Content {
  if (!isUpdate(result)) return undefined;
  const { skills, plugins = [], lock } = result;
  const [changed, added] = [skillsWith("changed", ordered), skillsWith("new", ordered)];
  const hasFewNew = changed.length + added.length <= FEW;
  const panels = [
    // A lock's own section names what is gone.
    lock ? undefined : removedPanel(result),
    ...changed.map((skill) => changePanel(skill, skill.audit?.update, result, changed.length <= FEW)),
    besidePanel(result),
    ...added.map((skill) => changePanel(skill, skill.audit?.update, result, hasFewNew)),
    ...plugins.map((plugin) => changePanel(plugin, plugin.update, result, hasFewNew)),
  ];
  const same = skills.filter((skill) => !changed.includes(skill) && !added.includes(skill));
  const note = same.length > 0 && `The files of ${kindsOf(same)} are the same as before.`;
  return markup`<section id="changes"><h2>What changed</h2>${card(panels, 3)}<p class="muted">${note}</p></section>`;
}

const filesIn = (files: FileChanges | undefined): ChangedFile[] =>
  FILE_CHANGES.flatMap((change) => (files?.[change] ?? []).map((path) => ({ path, change })));

const isIn = (folder: string, { location: { file } }: Capability): boolean =>
  folder === "." ? !file.startsWith("../") : isWithin(folder, file);

/** A changed skill's difference leaves out what lies beside it. A new skill brings all of that. */
function differenceOf(
  subject: SkillResult | AuditedPlugin,
  { against, files, filesBeside, added, removed }: Update,
): Difference {
  const skipped = subject.security?.coverage.skipped ?? [];
  const withScan = (file: ChangedFile): ChangedFile => ({
    ...file,
    unscanned: skipped.find(({ path }) => isWithin(path, file.path))?.detail,
  });
  if (!("findings" in subject))
    return { findings: [], files: [...filesIn(files), ...filesIn(filesBeside)].map(withScan), added, removed };
  return {
    findings: subject.findings.filter(({ isNew }) => isNew),
    files: filesIn(files).map(withScan),
    added: added.filter((each) => against === undefined || isIn(subject.path, each)),
    removed: removed.filter((each) => against === undefined || isIn(against, each)),
  };
}

function changePanel(
  subject: SkillResult | AuditedPlugin,
  update: Update | undefined,
  result: RunResult,
  isOpen: boolean,
): Panel | undefined {
  if (!update) return undefined;
  const skill = "findings" in subject ? subject : undefined;
  const { against } = update;
  const difference = differenceOf(subject, update);
  const origin = against === undefined ? "It was not there before." : markup`Compared with ${pathOf(against)}.`;
  const link = skill && result.skills.length > 1 && markup` <a href="#${anchorOf(skill, result)}">Its whole audit</a>`;
  // For a new skill these all count as added, whether or not they have changed.
  const brought = skill && against === undefined ? filesIn(update.filesBeside) : [];
  const names = brought.map(({ path }, index) => [index > 0 && ", ", pathOf(path)]);
  return {
    title: markup`<b>${skill?.name ?? "Plugin"}</b> ${against === undefined && badge("plain", "New")} ${pathOf(subject.path)}`,
    gist: [subject.security?.decision === "block" && badge("error", "Blocked"), gistOf(difference)],
    body: [
      markup`<p class="muted">${origin}${link}</p>`,
      bodyOf(difference, result, subject.path, against),
      names.length > 0 && markup`<p class="muted">Installed with it: ${names}.</p>`,
    ],
    isOpen,
  };
}

/** A plugin's hook counts for each of its skills, and is shown once. */
function besidePanel(result: RunResult): Panel | undefined {
  const files = new Map<string, ChangedFile>();
  const added: Capability[] = [];
  const removed: Capability[] = [];
  for (const { path, file, audit } of result.skills) {
    if (audit?.update?.against === undefined) continue;
    const { update } = audit;
    const { against } = audit.update;
    for (const beside of filesIn(update.filesBeside)) {
      const whole = path === "." ? beside.path : joinPath(parentOf(file), beside.path);
      files.set(whole, { ...beside, path: whole });
    }
    added.push(...update.added.filter((each) => !isIn(path, each)));
    removed.push(...update.removed.filter((each) => !isIn(against, each)));
  }
  const findings = result.findings.filter(({ isNew }) => isNew);
  if (findings.length + files.size + added.length + removed.length === 0) return undefined;
  const difference = { findings, files: [...files.values()], added: distinct(added), removed: distinct(removed) };
  return {
    title: markup`<b>Beside the skills</b>`,
    gist: gistOf(difference),
    body: bodyOf(difference, result),
    isOpen: true,
  };
}

function removedPanel({ removedSkills }: RunResult): Panel | undefined {
  return (
    removedSkills && {
      title: markup`<b>Removed</b>`,
      gist: kindsOf(removedSkills),
      body: bullets(removedSkills.map(({ name, path }) => markup`<b>${name}</b> ${pathOf(path)}`)),
      isOpen: true,
    }
  );
}

function gistOf({ findings, files, added }: Difference): Content {
  const worst = worstSeverityOf(findings);
  const unscanned = files.filter((file) => file.unscanned).length;
  return [
    worst && badge(worst, plural(findings.length, "new finding")),
    added.length > 0 && badge("warning", `${capabilityCount(added.length)} added`),
    unscanned > 0 && badge("warning", `${figure(unscanned)} not scanned`),
    files.length > 0 && plural(files.length, "file"),
  ];
}

function bodyOf(
  { findings, files, added, removed }: Difference,
  result: RunResult,
  folder?: string,
  earlierFolder?: string,
): Content {
  const rows = files.map(({ path, change, unscanned }) => [
    pathOf(path),
    markup`<span class="word">${labelOf(change)}</span>`,
    unscanned && markup`${badge("warning", "Not scanned")} ${unscanned}`,
  ]);
  return [
    findingList(findings, result, folder),
    table("Files", ["File", "Change", "Note"], rows),
    capabilityTable("Capability added", added, folder),
    capabilityTable("Capability removed", removed, earlierFolder),
  ];
}
