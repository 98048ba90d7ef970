import { cachedView, spanning, type Place, type SkillContext } from "@skillcheck/core";
import type { Effect } from "../behaviour/effect.js";
import { effectsOfKind, type FoundEffect } from "../behaviour/effects.js";
import type { Scope } from "../behaviour/scope.js";
import { isUnknown, type Origin, type OriginKind, type Value } from "../behaviour/value.js";
import { originsThroughFiles } from "../behaviour/written-files.js";
import { statementsAt } from "../reading/excerpts.js";
import { siteOf } from "../reading/site.js";
import { scan } from "../risk.js";
import type { Scan } from "../scan/scan.js";
import type { Act } from "./act.js";
import { RUNNING } from "./identity.js";

export type Context = Pick<SkillContext, "skill" | "setting">;

const scopeOfScan = cachedView(({ texts }: Scan, { skill }: Context): Scope => ({ skill, texts }));
export const scopeOf = (context: Context): Scope => scopeOfScan(scan(context), context);

export function effects<Kind extends Effect["kind"]>(context: Context, kind: Kind): FoundEffect<Kind>[] {
  return effectsOfKind(scopeOf(context), kind);
}

const NEARBY = 400;

export function actOf({ skill }: Context, effect: FoundEffect, does: string, at: Place = effect.at): Act {
  const { scanned, isParsed, doneAt, pipelineAt = at } = effect;
  const near = scanned.passage.within({
    ...at,
    start: Math.max(pipelineAt.start, at.start - 5 * NEARBY) - NEARBY,
    end: at.end + NEARBY,
  });
  const [line] = statementsAt([at.start - near.at.start], near);
  return { scanned, at, doneAt, does, code: line?.text ?? "", site: siteOf(skill, scanned, effect.at, isParsed) };
}

/** A script that the skill writes itself is its own code, even where it puts a downloaded number into it. */
const isAllForeign = ({ texts }: Value): boolean => texts.some(isUnknown);

/** The acts in which code from a source of one kind is run. In a pipe, each marks all from the source on. */
export function runsOf(context: Context, kind: OriginKind, does: string): (Act & { readonly origin: Origin })[] {
  return effects(context, "execute").flatMap((effect) => {
    const origin = originsThroughFiles(scopeOf(context), effect, effect.code, isAllForeign).findLast(
      (each) => each.kind === kind,
    );
    if (!origin) return [];
    const { at, pipelineAt } = effect;
    const isPipe =
      !!pipelineAt && origin.at.file === at.file && origin.at.start >= pipelineAt.start && origin.at.start < at.end;
    const marked = isPipe && origin.at.start < at.start ? spanning(origin, at) : at;
    return [{ ...actOf(context, effect, does, marked), origin, identities: isPipe ? undefined : RUNNING }];
  });
}
