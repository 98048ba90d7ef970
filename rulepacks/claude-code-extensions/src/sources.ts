export const SKILLS_DOCS = "Claude Code's documentation of skills";
export const HOOKS_DOCS = "Claude Code's documentation of hooks";
export const PERMISSIONS_DOCS = "Claude Code's documentation of skills and permissions";
export const SCORE_CRITERIA = "The criteria of skillcheck score";
