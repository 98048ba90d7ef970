import { descriptionOverlap } from "./rules/description-overlap.js";
import { duplicateName } from "./rules/duplicate-name.js";

export const collectionRules = [duplicateName, descriptionOverlap] as const;
