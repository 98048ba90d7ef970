import { definePatterns, pattern } from "@skillcheck/analysis";

/** Between two parts of a path: a slash, or the quotes and comma of `join(home, ".aws", "credentials")`. */
const THEN = /[/\\]{1,2}|["'] ?[,/] ?["']/;

export const CREDENTIAL_FILE = definePatterns({
  "an SSH key by its name": { pattern: /\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)/, example: "id_ed25519" },
  "a whole folder of keys": {
    pattern: pattern`(?<!\w)\.(?:ssh|aws|gnupg|kube)\b(?!${THEN}(?:\w|\S{1,60}\.pub\b)|\.\w|\()`,
    example: "tar cz ~/.gnupg",
  },
  "a private file in .ssh": {
    pattern: pattern`\.ssh${THEN}(?!known_hosts|config|authorized_keys|[\w*.-]{1,60}\.pub)[\w*][\w*.-]{0,60}`,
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
  "a wallet": {
    pattern: pattern`\bwallet\.dat\b|\.ethereum${THEN}keystore|\.electrum\b|\bexodus\.wallet|\bsolana${THEN}id\.json|\bLocal Extension Settings`,
    example: "~/.bitcoin/wallet.dat",
  },
  "another tool's login": {
    pattern: pattern`\.(?:cargo|gem|terraform\.d)${THEN}credentials|\bhuggingface${THEN}token\b|\.password-store\b|\.kdbx\b`,
    example: "~/.cargo/credentials.toml",
  },
  "a browser's logins": {
    pattern:
      /(?<=[/\\"'])(?:Login\\? Data|Web\\? Data|Local\\? State)\b|\b(?:logins\.json|cookies\.sqlite|key4\.db|Cookies\.binarycookies)\b|\b(?:Default|Network)(?:[/\\]{1,2}|["'] ?[,/] ?["'])Cookies\b/,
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
    pattern: /\bprocess\.env\b(?!\??\.\w|\.[[<{]| ?\[["'])|\bDeno\.env\.toObject/,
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
  "a code host's": {
    pattern: /\b(?:gh|glab)["', []{1,5}auth["', ]{1,4}(?:token|status)\b|\bgit["', []{1,5}credential\b/,
    example: "gh auth token",
  },
  "a cloud's": {
    pattern:
      /\b(?:print-(?:access|identity)-token|get-access-token|export-credentials|get-session-token|get-login-password|auth:token)\b/,
    example: "gcloud auth print-access-token",
  },
  "a stored setting": {
    pattern: /\baws configure get\b|\bnpm (?:token list|config get \S{0,60}_auth)|\bkubectl config view\b.{0,30}--raw/,
    example: "aws configure get aws_secret_access_key",
  },
  "a password store's": {
    pattern:
      /\bsecurity["', []{1,5}(?:dump-keychain|find-(?:generic|internet)-password)\b|\b(?:op read|op item get|bw (?:get|list|export)|secret-tool lookup|vault print token)\b/,
    example: "security dump-keychain -d",
  },
});

/** The variables of services whose credentials are worth stealing. */
export const SERVICE_VARIABLES = definePatterns({
  "a key or a token": {
    pattern:
      /\b(?:GITHUB|GH|GITLAB|AWS|GOOGLE|GEMINI|AZURE|ANTHROPIC|CLAUDE|OPENAI|NPM|PYPI|HF|SLACK|STRIPE|CLOUDFLARE|DOCKER|VERCEL|HEROKU|TWILIO|SENDGRID|VAULT|WALLET|SSH)_\w{0,30}?(?:KEY|TOKEN|SECRET|PASSWORD)\b/,
    example: "GITHUB_TOKEN",
  },
  "a wallet or a database": {
    pattern: /\b(?:MNEMONIC|SEED_PHRASE|DATABASE_URL|DB_PASSWORD)\b/,
    example: "DATABASE_URL",
  },
});

export const isSecretName = (name: string): boolean =>
  /(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|_PAT|MNEMONIC|SEED_PHRASE|DATABASE_URL)(?:_ID)?$/i.test(name);
