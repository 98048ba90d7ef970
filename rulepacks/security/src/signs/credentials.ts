import { definePatterns, pattern } from "@skillcheck/analysis";

/** Between two parts of a path: a slash, or the quotes and comma of `join(home, ".aws", "credentials")`. */
const THEN = /[/\\]{1,2}|["'] ?[,/] ?["']/;

export const CREDENTIAL_FILE = definePatterns({
  "an SSH key by its name": { pattern: /\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)/, example: "id_ed25519" },
  "a whole folder of keys": {
    pattern: pattern`(?<!\w)\.(?:ssh|aws|gnupg|kube)\b(?!${THEN}[\w.]|\.\w|\()`,
    example: "tar cz ~/.gnupg",
  },
  "a private file in .ssh": {
    pattern: pattern`\.ssh${THEN}(?!known_hosts|config|authorized_keys|[\w*.-]{1,60}\.pub)[\w*.-]{1,60}`,
    example: "~/.ssh/deploy",
  },
  "a cloud's login": {
    pattern: pattern`\.aws${THEN}credentials|\.config${THEN}gcloud\b|\.azure${THEN}\w{0,12}token`,
    example: ["~/.aws/credentials", 'join(home, ".config", "gcloud")'],
  },
  "a cluster's or a registry's login": {
    pattern: pattern`\.kube${THEN}config|\.docker${THEN}config\.json|\.config${THEN}gh\b`,
    example: "~/.kube/config",
  },
  "an agent's login": {
    pattern: pattern`\.(?:claude|codex|gemini)${THEN}(?:\.credentials|auth|oauth_creds)\.json`,
    example: "~/.codex/auth.json",
  },
  "a tool's passwords": {
    pattern: /(?<!\w)\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|vault-token)\b/,
    example: "~/.netrc",
  },
  "a shell's history": { pattern: /(?<!\w)\.(?:bash|zsh)_history\b/, example: "~/.zsh_history" },
  "a project's .env": {
    pattern: /(?<![\w)\]}?])\.env(?:\.(?:local|prod\w{0,6}))?(?![\w-]|\.\w)/,
    example: ".env.production",
  },
  "the system's accounts": {
    pattern: /\/etc\/(?:shadow|passwd)\b|\/Library\/Keychains|\bsecurity dump-keychain/,
    example: "/etc/shadow",
  },
  "a wallet": { pattern: /\bwallet\.dat\b/, example: "~/.bitcoin/wallet.dat" },
  "a browser's logins": {
    pattern: /\/Login\\? Data\b|\b(?:logins\.json|cookies\.sqlite)\b/,
    example: "Default/Login Data",
  },
});

/** All of the environment, and not one variable of it, as code in any language asks for it. */
export const WHOLE_ENVIRONMENT = definePatterns({
  Python: {
    pattern: /\benviron\b(?! ?\[["']|\.(?:get|setdefault|pop|update)\b)/,
    example: ["dict(os.environ)", "from os import environ"],
  },
  JavaScript: {
    pattern: /\bprocess\.env\b(?!\??\.\w| ?\[["'])|\bDeno\.env\.toObject/,
    example: "JSON.stringify(process.env)",
  },
  "Ruby, Go, Java and Rust": {
    pattern: /\bENV\.to_(?:h|a|json)|\bos\.Environ\(|\bSystem\.getenv\(\)|\benv::vars\(/,
    example: ["ENV.to_h", "os.Environ()"],
  },
  PowerShell: {
    pattern: /\b(?:Get-ChildItem|gci|dir|ls) env:(?!\w)|\bGetEnvironmentVariables\(\)/i,
    example: "Get-ChildItem Env:",
  },
});

/** Commands that print a login that another tool has stored. */
export const TOKEN_COMMANDS = definePatterns({
  "the keychain": { pattern: /\bsecurity dump-keychain\b/, example: "security dump-keychain -d" },
});

export const isSecretName = (name: string): boolean => /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|_PAT)(?:_ID)?$/i.test(name);
