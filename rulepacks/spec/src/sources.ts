export const SPECIFICATION = "The Agent Skills specification (agentskills.io/specification)";
export const UPLOAD_RULES = "Anthropic's rules for uploaded skills";
export const MEASURED = "Measured on real hosts";
