/** What packs add to a skill's result. A pack declares its keys by augmenting this interface. */
export interface SkillAdditions {}

/** What packs add to a finding. A pack declares its keys by augmenting this interface. */
export interface FindingAdditions {}
