import { definePack } from "@skillcheck/core";
import { policySetting } from "./policy.js";
import { bannedPhrase } from "./rules/banned-phrase.js";
import { hostNotAllowed } from "./rules/host-not-allowed.js";
import { licenseNotAllowed } from "./rules/license-not-allowed.js";
import { metadataMissing } from "./rules/metadata-missing.js";
import { nameNotAllowed } from "./rules/name-not-allowed.js";
import { toolNotAllowed } from "./rules/tool-not-allowed.js";

export type { Policy } from "./policy.js";

export const policy = definePack({
  name: "policy",
  summary: "Does the skill keep to the policy in your config? Each rule is silent until its key is set.",
  settings: [policySetting],
  rules: [metadataMissing, licenseNotAllowed, toolNotAllowed, hostNotAllowed, bannedPhrase, nameNotAllowed],
});
