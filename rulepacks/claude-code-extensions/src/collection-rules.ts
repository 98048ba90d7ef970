export const collectionRules = [] as const;
