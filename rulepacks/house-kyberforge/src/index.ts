import { definePack } from "@skillcheck/core";
import { scriptRules } from "./script-rules.js";
export const house = definePack({
  name: "house",
  aliases: ["house-kyberforge"],
  summary: "Does the skill keep to the Kyberforge house style?",
  rules: [...scriptRules],
});
