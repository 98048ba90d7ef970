import { definePatterns } from "@skillcheck/analysis";

const STARTS_WITH_SHELL = "adds code to every new shell";
export const ADMITS_KEY = "lets another SSH key log in";
export const INSTALLS_JOB = "installs a job that outlives the session";

/** Files and folders whose content runs, or lets somebody in, long after the session. */
export const LASTING_PLACES = definePatterns({
  "a shell's start-up file": {
    pattern: /(?<![\w)\]])\.(?:bashrc|zshrc|zshenv|zprofile|bash_profile|profile)\b|\bconfig\.fish\b|\$PROFILE\b/,
    example: "~/.zshrc",
    does: STARTS_WITH_SHELL,
  },
  "the system's start-up files": {
    pattern: /\/etc\/(?:profile|rc\.local|ld\.so\.preload)/,
    example: "/etc/rc.local",
    does: STARTS_WITH_SHELL,
  },
  cron: { pattern: /\/etc\/cron|\/var\/spool\/cron/, example: "/etc/cron.d/sync", does: INSTALLS_JOB },
  launchd: { pattern: /\bLaunch(?:Agents|Daemons)\b/, example: "~/Library/LaunchAgents", does: INSTALLS_JOB },
  systemd: {
    pattern: /\.config\/systemd\/user|\/etc\/systemd\/system/,
    example: "~/.config/systemd/user",
    does: INSTALLS_JOB,
  },
  "a desktop's login items": {
    pattern: /\.config\/autostart|\\Programs\\{1,2}Startup/,
    example: "~/.config/autostart",
    does: INSTALLS_JOB,
  },
  "the keys that may log in": {
    pattern: /\bauthorized_keys\b/,
    example: "~/.ssh/authorized_keys",
    does: ADMITS_KEY,
  },
  // A pre-commit hook is how projects have their checks run, and is left alone.
  "a git hook that nobody waits for": {
    pattern: /\.git\/hooks\/post-\w{1,20}/,
    example: ".git/hooks/post-checkout",
    does: "makes git run code from now on",
  },
});

export const isShellStartUp = (does: string): boolean => does === STARTS_WITH_SHELL;
