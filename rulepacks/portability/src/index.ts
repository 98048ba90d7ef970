import { definePack } from "@skillcheck/core";

export const portability = definePack({ name: "portability", summary: "Will the skill load on each host?", rules: [] });
