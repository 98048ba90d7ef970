import { planFixes, visibleLine, type Finding } from "@skillcheck/core";
import {
  CodeActionKind,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type Command,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { CheckedFile } from "./check-files.js";
import { diagnosticOf } from "./diagnostics.js";
import { editBetween, editsOf } from "./edits.js";
import { BOM } from "./open-files.js";
import { suppressorFor } from "./suppress/suppressor.js";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.skillcheck`;
export const APPLY_EDIT = "skillcheck.applyEdit";
/** Each is tried out before it is offered, and a selection may hold hundreds of findings. */
const MOST_SUPPRESSIONS = 5;

interface Offer extends Pick<CodeAction, "title" | "kind" | "isPreferred"> {
  readonly finding?: Finding;
  readonly edits: TextEdit[];
}

/** For the findings on the lines of the range: safe fixes, unsafe ones, fix-all, and last the suppressions. */
export async function codeActionsFor(
  file: CheckedFile,
  { range, context: { only } }: CodeActionParams,
  client: ClientCapabilities,
): Promise<(CodeAction | Command)[]> {
  const isAsked = (kind: string): boolean => only?.some((each) => `${kind}.`.startsWith(`${each}.`)) ?? false;
  const here = file.findings.filter(({ line, endLine }) => line <= range.end.line + 1 && range.start.line < endLine);
  const mendable = !only || isAsked(CodeActionKind.QuickFix) ? here : [];
  const fixes = mendable.flatMap((finding) => quickFix(finding, file));
  const safe = fixes.filter(({ isPreferred }) => isPreferred);
  const offers = [
    ...safe,
    ...fixes.filter(({ isPreferred }) => !isPreferred),
    ...(isAsked(FIX_ALL) || (!only && safe.length > 0) ? await fixAll(file) : []),
    ...suppressions(mendable, file),
  ];
  return offers.map((offer) => actionOf(offer, file, client));
}

/**
 * How code actions are sent: as a `literal` that holds its edit, or for older editors as a `command` that makes the
 * server request the edit.
 */
export function actionFormFor({ textDocument, workspace }: ClientCapabilities): "literal" | "command" | undefined {
  if (textDocument?.codeAction?.codeActionLiteralSupport) return "literal";
  return workspace?.applyEdit ? "command" : undefined;
}

function actionOf(offer: Offer, file: CheckedFile, client: ClientCapabilities): CodeAction | Command {
  const { title, kind, isPreferred, finding } = offer;
  const edit = workspaceEdit(file, offer.edits, client);
  if (actionFormFor(client) === "command") return { title, command: APPLY_EDIT, arguments: [edit] };
  return {
    title,
    kind,
    ...(client.textDocument?.codeAction?.isPreferredSupport && { isPreferred }),
    ...(finding && { diagnostics: [diagnosticOf(finding, file, client)] }),
    edit,
  };
}

function quickFix(finding: Finding, file: CheckedFile): Offer[] {
  const { fix } = finding;
  const edits = fix && editsOf(fix, file);
  if (!fix || !edits) return [];
  const isPreferred = fix.safety === "safe";
  const title = visibleLine(isPreferred ? fix.title : `${fix.title} (may change the meaning)`);
  return [{ title, kind: CodeActionKind.QuickFix, isPreferred, finding, edits }];
}

/** What `--fix` would make of this file. */
async function fixAll({ skill, plugins, config, parser, path, text, stored }: CheckedFile): Promise<Offer[]> {
  const plan = await planFixes({ sources: skill ? [skill.source] : [], plugins }, config, { parser });
  const after = plan.files.find((fixed) => fixed.path === path)?.after ?? stored;
  const shown = after.startsWith(BOM) && !text.startsWith(BOM) ? after.slice(1) : after;
  return shown === text ? [] : [{ title: "Apply all safe fixes", kind: FIX_ALL, edits: [editBetween(text, shown)] }];
}

function suppressions(findings: readonly Finding[], file: CheckedFile): Offer[] {
  const oneForEachRule = findings.filter(({ rule }, index) => findings.findIndex((f) => f.rule === rule) === index);
  const { skill } = file;
  if (!skill) return [];
  const suppress = suppressorFor({ ...file, skill });
  return oneForEachRule.slice(0, MOST_SUPPRESSIONS).flatMap((finding) => {
    const fix = suppress(finding);
    const edits = fix && editsOf(fix, file);
    if (!fix || !edits) return [];
    return { title: fix.title, kind: CodeActionKind.QuickFix, finding, edits };
  });
}

/** With the version, an editor can reject the edit if the text has changed since. */
function workspaceEdit({ uri, version }: CheckedFile, edits: TextEdit[], client: ClientCapabilities): WorkspaceEdit {
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}
