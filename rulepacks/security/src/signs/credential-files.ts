import { anyOf } from "../reading/pattern.js";

/** Between two parts of a path: a slash, or the quotes and comma of `join(home, ".aws", "credentials")`. */
const THEN = String.raw`(?:[/\\]{1,2}|["'] ?[,/] ?["'])`;

export const CREDENTIAL_FILE = anyOf(
  String.raw`\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)`,
  String.raw`(?<!\w)\.(?:ssh|aws|gnupg|kube)\b(?!${THEN}[\w.]|\.\w|\()`,
  String.raw`\.ssh${THEN}(?!known_hosts|config|authorized_keys|[\w*.-]{1,60}\.pub)[\w*.-]{1,60}`,
  String.raw`\.aws${THEN}credentials|\.kube${THEN}config|\.docker${THEN}config\.json|\.config${THEN}(?:gcloud|gh)\b|\.azure${THEN}\w{0,12}token`,
  String.raw`\.(?:claude|codex|gemini)${THEN}(?:\.credentials|auth|oauth_creds)\.json`,
  /(?<!\w)\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|(?:bash|zsh)_history)\b/,
  /(?<![\w)\]}?])\.env(?:\.(?:local|prod\w{0,6}))?(?![\w-]|\.\w)/,
  /\/etc\/(?:shadow|passwd)\b|\/Library\/Keychains|\bsecurity dump-keychain|\bwallet\.dat\b|\/Login\\? Data\b|\b(?:logins\.json|cookies\.sqlite)\b/,
);

/** All of the environment, and not one variable of it. */
export const WHOLE_ENVIRONMENT = anyOf(
  /(?<=^ ?|[;&(\x60"'] ?|: )(?:printenv|env)(?: -0)?(?= ?\|(?!\|)(?! ?grep (?:-\w )?["']?\^?(?![\w|^\\]{0,40}(?:key|token|secret|pass))[A-Z_]{3})| ?> ?[\w/~$"])|(?<=\$\( ?)(?:printenv|env)(?= ?\))|(?<=[="]\x60)(?:printenv|env)(?=\x60)/,
  /(?<=^ ?|[;&(\x60"'] ?|: )(?:set|export(?: -p)?|declare -[px])(?= ?\| ?(?:curl|wget|nc|base64|gzip)\b)/,
  /(?<! in )\bos\.environ\b(?! ?\[|\.(?:get|setdefault|pop|update)\b)|(?<=\bfor \w{1,20}(?:, ?\w{1,20})? in )os\.environ\b/,
  /(?<! in |\} = )\bprocess\.env\b(?!\??\.\w| ?\[)|\bDeno\.env\.toObject|\bENV\.to_(?:h|a|json)|\bSystem\.getenv\(\)|\/proc\/(?:self|\d{1,7}|\$\$)\/environ/,
  /\b(?:dict|str|dumps)\(environ\)|(?<![\w.])environ\.(?:items|copy)\(/,
  /\b(?:Get-ChildItem|gci|dir|ls) env:(?![\w])|\bGetEnvironmentVariables\(\)/,
);
