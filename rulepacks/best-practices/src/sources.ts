export const AUTHORING_GUIDE = "Anthropic's guide to authoring skills";
export const SPECIFICATION = "The Agent Skills specification (agentskills.io/specification)";
export const REAL_SKILLS = "A fault seen in published skills";
