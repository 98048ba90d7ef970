export const SCRIPT_GUIDANCE = "Anthropic's skill authoring best practices, on skills with executable code";
