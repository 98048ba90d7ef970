import { nameOf, SkillcheckError, whyNoSkills } from "@skillcheck/core";
import { textOf } from "./beside/files.js";
import { partsOf } from "./beside/parts.js";
import { marketplacesIn } from "./beside/marketplaces.js";
import { openTarget, type AuditTarget, type OpenedTarget } from "./target.js";

const STARTS_SOMETHING = /"(?:hooks|monitors|mcpServers|lspServers)"/;

/** Opens a target, and throws if it holds neither a skill nor a plugin: an audit of nothing would pass. */
export function openUnlessEmpty(target: AuditTarget): OpenedTarget {
  const opened = openTarget(target);
  if (target.installed || opened.discovery.sources.length > 0 || hasActivePlugin(opened)) return opened;
  throw new SkillcheckError(`No skills found in "${target.tree.display(target.path)}". ${causeOf(opened)}`);
}

/** A manifest alone gives an agent nothing, unless it starts something itself. Other programs have a `plugin.json` too. */
function hasActivePlugin(target: OpenedTarget): boolean {
  return partsOf(target)
    .flatMap(({ files }) => files)
    .some(({ path }) => nameOf(path) !== "plugin.json" || STARTS_SOMETHING.test(textOf(target.tree, path)));
}

function causeOf(target: OpenedTarget): string {
  const { discovery, tree } = target;
  const isAllRead = !discovery.unread?.length && !tree.refused?.length;
  return isAllRead && marketplacesIn(target).some(({ elsewhere }) => elsewhere.length > 0)
    ? "Its marketplace lists plugins that are kept elsewhere. Audit each by its own address."
    : whyNoSkills(discovery, tree.refused);
}
