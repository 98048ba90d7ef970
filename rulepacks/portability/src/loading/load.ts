import { figure, LIMITS, type Skill } from "@skillcheck/core";
import { BOM, NOT_UTF8, type Fault } from "../faults.js";
import type { Host } from "../host.js";
import { descriptionFault, earlyEnd, fenceFault, rootCauseOf, underlyingFault } from "./blame.js";
import { intentOf, saysTheSame } from "./intent.js";
import { Fields, parse } from "./parse.js";
import { fileFault, linkFault, searchFault } from "./search.js";
import { utf8TextOf, wideTextOf } from "./text.js";

export type Outcome =
  | { readonly status: "loads"; readonly sees: string; readonly fields: Fields }
  | { readonly status: "degraded"; readonly sees: string; readonly fields: Fields; readonly fault: Fault }
  | { readonly status: "dropped"; readonly fault: Fault };

interface Reading {
  readonly fields: Fields | undefined;
  readonly body: string;
  /** Why there are no fields, or why they took a second try. */
  readonly parseFault?: Fault | undefined;
  /** Set where the host has read only a part of the frontmatter. */
  readonly endedEarly?: Fault | undefined;
}

/** Takes a skill through a host's steps. `installedIn` is the folder that the host searches, where that is known. */
export function load(skill: Skill, host: Host, installedIn?: string): Outcome {
  const unopened =
    fileFault(skill) ?? linkFault(skill, host) ?? searchFault(skill, host, installedIn) ?? bytesFault(skill, host);
  if (unopened) return { status: "dropped", fault: unopened };

  const { fields: read, body, parseFault, endedEarly } = readFrontmatter(skill, host);
  const fields = read ?? new Fields([], host.dialect);
  const isBareCommand = skill.kind === "command" && skill.frontmatter.status === "missing";
  const refusal = read || isBareCommand || host.survivesBadFrontmatter ? host.check?.(fields, skill) : parseFault;
  if (refusal) {
    const isOwnCause = refusal.cause === "out-of-reach" || refusal.cause === "too-large";
    return {
      status: "dropped",
      fault: isOwnCause ? refusal : (underlyingFault(skill) ?? endedEarly ?? rootCauseOf(skill, refusal)),
    };
  }

  const packageFault = host.checkPackage?.(skill);
  if (packageFault) return { status: "dropped", fault: packageFault };

  const sees = (host.describe?.(fields, body) ?? fields.text("description")).trim();
  if (sees.includes("\uFFFD") && !skill.main.content.isUtf8)
    return { status: "degraded", fault: NOT_UTF8, sees, fields };
  const meant = intentOf(skill).text;
  const needsNone = skill.kind === "command" && meant === "";
  if (needsNone || saysTheSame(sees, meant)) return { status: "loads", sees, fields };
  const fault =
    underlyingFault(skill) ?? endedEarly ?? (read ? undefined : parseFault) ?? descriptionFault(skill, parseFault);
  return { status: "degraded", fault, sees, fields };
}

function bytesFault({ main }: Skill, { maxBytes, decoding, skipsBom }: Host): Fault | undefined {
  if (maxBytes !== undefined && main.size > maxBytes) {
    const help = "Move the details into files beside it.";
    return { cause: "too-large", reason: `the file is over ${figure(maxBytes)} bytes`, help };
  }
  if (decoding === "strict" && !main.content.isUtf8) return NOT_UTF8;
  return !skipsBom && main.content.hasBom ? BOM : undefined;
}

function readFrontmatter(skill: Skill, host: Host): Reading {
  const text = (host.decoding === "by-bom" ? wideTextOf(skill) : undefined) ?? utf8TextOf(skill);
  const start = host.fences.opening.exec(text)?.[0].length;
  const closing = start === undefined ? null : host.fences.closing.exec(text.slice(start));
  if (start === undefined || !closing) return { fields: undefined, body: text, parseFault: fenceFault(skill) };

  const end = start + closing.index;
  const yaml = text.slice(start, Math.min(end, start + LIMITS.frontmatterBytes)).replace(/^\n|\n$/g, "");
  const around = { body: text.slice(end + closing[0].length), endedEarly: earlyEnd(skill, end) };
  const first = attempt(skill, yaml, host);
  if (first instanceof Fields) return { ...around, fields: first };
  const second = host.retry ? attempt(skill, host.retry(yaml, skill), host) : first;
  if (second instanceof Fields) return { ...around, fields: second, parseFault: first };
  return {
    ...around,
    fields: undefined,
    parseFault: second.cause === "invalid-yaml" && first.cause !== "invalid-yaml" ? first : second,
  };
}

function attempt(skill: Skill, yaml: string, { dialect, checkShape }: Host): Fields | Fault {
  const fields = parse(skill, yaml, dialect);
  return (fields instanceof Fields && checkShape?.(fields, skill)) || fields;
}
