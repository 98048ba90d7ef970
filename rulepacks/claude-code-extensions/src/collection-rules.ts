import { listingBudget } from "./rules/listing-budget.js";

export const collectionRules = [listingBudget] as const;
