import { SkillcheckError, whyNoSkills } from "@skillcheck/core";
import { partsOf } from "./beside/parts.js";
import { marketplacesIn } from "./beside/marketplaces.js";
import { openTarget, type AuditTarget, type OpenedTarget } from "./target.js";

/** Opens a target, and throws if it holds neither a skill nor a plugin: an audit of nothing would pass. */
export function openUnlessEmpty(target: AuditTarget): OpenedTarget {
  const opened = openTarget(target);
  if (target.installed || opened.discovery.sources.length > 0 || partsOf(opened).length > 0) return opened;
  throw new SkillcheckError(`No skills found in "${target.tree.display(target.path)}". ${causeOf(opened)}`);
}

function causeOf(target: OpenedTarget): string {
  const { discovery, tree } = target;
  const isAllRead = !discovery.unread?.length && !tree.refused?.length;
  return isAllRead && marketplacesIn(target).some(({ elsewhere }) => elsewhere.length > 0)
    ? "Its marketplace lists plugins that are kept elsewhere. Audit each by its own address."
    : whyNoSkills(discovery, tree.refused);
}
