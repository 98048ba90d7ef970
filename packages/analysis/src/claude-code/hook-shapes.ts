/** The events on which a handler's `if` is consulted. */
export const TOOL_EVENTS = ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PermissionRequest", "PermissionDenied"];

/** The known events. New releases of Claude Code add to them. */
export const HOOK_EVENTS = [
  ...TOOL_EVENTS,
  ...`PostToolBatch Notification UserPromptSubmit UserPromptExpansion SessionStart SessionEnd Setup Stop StopFailure
  Interrupt SubagentStart SubagentStop PreCompact PostCompact PreModelSwitch PostModelSwitch TeammateIdle TaskCreated
  TaskCompleted Elicitation ElicitationResult ConfigChange WorktreeCreate WorktreeRemove InstructionsLoaded CwdChanged
  FileChanged DirectoryAdded MessageDisplay PreSkillShellCommand`.split(/\s+/),
];

/** Claude Code does not read a matcher on these. */
export const UNMATCHED_EVENTS = `UserPromptSubmit PostToolBatch Stop TeammateIdle TaskCreated TaskCompleted
  WorktreeCreate WorktreeRemove MessageDisplay CwdChanged`.split(/\s+/);

/** The keys that each type of handler must have. */
export const HANDLER_NEEDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["command", ["command"]],
  ["http", ["url"]],
  ["mcp_tool", ["server", "tool"]],
  ["prompt", ["prompt"]],
  ["agent", ["prompt"]],
]);
