import { definePack } from "@skillcheck/core";

export const plugins = definePack({
  name: "plugins",
  summary: "Will it install? Plugins and marketplaces are held against what each host takes.",
  threadSafe: true,
  rules: [],
});
