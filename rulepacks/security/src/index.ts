import { definePack } from "@skillcheck/core";

export const security = definePack({
  name: "security",
  summary: "Does anything in the skill look harmful?",
  rules: [],
});
