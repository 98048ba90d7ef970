import { fitsWildcard, toolEntriesOf, type Skill, type ToolEntry } from "@skillcheck/core";

/** The documented tools, then older and undocumented ones. New releases of Claude Code add to them. */
export const TOOLS = `Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EndConversation
  EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP Monitor
  NotebookEdit PowerShell PushNotification Read ReadMcpResourceTool RemoteTrigger ReportFindings ScheduleWakeup
  SendMessage SendUserFile ShareOnboardingGuide Skill TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate
  TodoWrite ToolSearch WaitForMcpServers WebFetch WebSearch Workflow Write
  Task MultiEdit LS SlashCommand TodoRead NotebookRead BashOutput KillShell KillBash
  RefreshMcpTools ReadMcpResourceDir Projects ReadNotifications ProposeSkills ProposeGoal`.split(/\s+/);

export function allowedToolsOf(skill: Skill): ToolEntry[] {
  return toolEntriesOf(skill.field("allowed-tools"));
}

export function isUnscoped({ specifier = "*" }: ToolEntry): boolean {
  return /^:?\*$/.test(specifier.trim());
}

/** Whether a rule such as `Bash(git add *)` covers one simple command. Quotes are ignored. */
export function covers(entry: ToolEntry, command: string): boolean {
  if (isUnscoped(entry)) return true;
  const pattern = normalised(entry.specifier ?? "").replace(/:\*$/, " *");
  const text = normalised(command);
  return fitsWildcard(text, pattern) || (pattern.endsWith(" *") && fitsWildcard(text, pattern.slice(0, -2)));
}

function normalised(command: string): string {
  return command.replace(/["']/g, "").replace(/\s+/g, " ").trim();
}
