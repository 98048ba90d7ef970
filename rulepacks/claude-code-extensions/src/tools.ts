import { toolEntriesOf, type Skill, type ToolEntry } from "@skillcheck/core";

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
  return matchesWildcards(pattern, text) || (pattern.endsWith(" *") && matchesWildcards(pattern.slice(0, -2), text));
}

function normalised(command: string): string {
  return command.replace(/["']/g, "").replace(/\s+/g, " ").trim();
}

/** Does not use a regular expression, since one with many `.*` could take exponential time. */
function matchesWildcards(pattern: string, text: string): boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const part of middle) {
    const index = text.indexOf(part, from);
    if (index === -1) return false;
    from = index + part.length;
  }
  return text.slice(from).endsWith(last);
}
