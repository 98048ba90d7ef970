import { definePack } from "@skillcheck/core";
import { finish } from "./finish.js";
import { blankAfterFence } from "./rules/blank-after-fence.js";
import { byteOrderMark } from "./rules/byte-order-mark.js";
import { fieldType } from "./rules/field-type.js";
import { hyphensInFrontmatter } from "./rules/hyphens-in-frontmatter.js";
import { notLoaded } from "./rules/not-loaded.js";
import { openaiYamlInvalid } from "./rules/openai-yaml-invalid.js";
import { outOfReach } from "./rules/out-of-reach.js";
import { requiredHosts } from "./setting.js";
import { placeholderNotReplaced } from "./rules/placeholder-not-replaced.js";

export type { Host } from "./host.js";
export { HOSTS, PROFILES } from "./hosts/index.js";
export { load } from "./loading/load.js";
export { partsOfId } from "./places/places.js";
export type { Entry, InstalledPlugin, Listing, Places, Setup, Site, Start } from "./places/places.js";
export { packageContentsOf, type LeftOut, type PackageContents } from "./upload/contents.js";
export type { HostInfo, HostVerdict, LoadStatus } from "./verdict.js";
export { requiredHosts } from "./setting.js";

export const portability = definePack({
  name: "portability",
  summary: "Will the skill load on each host?",
  rules: [
    byteOrderMark,
    blankAfterFence,
    hyphensInFrontmatter,
    fieldType,
    outOfReach,
    notLoaded,
    openaiYamlInvalid,
    placeholderNotReplaced,
  ],
  settings: [requiredHosts],
  finish,
});
