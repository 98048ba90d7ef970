import { definePack } from "@skillcheck/core";

export { HOSTS } from "./hosts/index.js";
export type { HostInfo, HostVerdict, LoadStatus } from "./verdict.js";

export const portability = definePack({ name: "portability", summary: "Will the skill load on each host?", rules: [] });
