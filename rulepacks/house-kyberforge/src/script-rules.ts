export const scriptRules = [] as const;
