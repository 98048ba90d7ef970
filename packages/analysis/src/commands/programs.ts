const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

/** Where nothing else marks a text as a command, as in a code span, one of these at its start does. */
export const WELL_KNOWN_PROGRAMS = setOf(`
  ansible apk apt apt-get aws az azd base64 bash brew bun bundle bunx cargo chmod choco chown claude cmake codex
  composer conda cp crontab curl dd deno dnf docker dotnet env ffmpeg ffprobe gcloud gem gh git glab go gpg gradle helm
  iex irm iwr java jest jq kill kubectl launchctl ln magick make mv mvn mysql nc ncat node npm npx openssl osascript
  pandoc pbcopy pbpaste pdftoppm pdftotext perl php pip pip3 pipx pkill pnpm poetry powershell printenv psql pwsh pytest
  python python3 reboot rm rsync ruby scp sh soffice sqlite3 ssh sudo systemctl tar terraform unzip uv uvx wget winget
  xcodebuild xcrun yarn yum zip zsh
`);

export const SHELLS = setOf("sh bash zsh dash ksh ash fish");

/** Programs that run the rest of their line, each with those of its flags that take a value. */
export const WRAPPERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["builtin", []],
  ["busybox", []],
  ["command", []],
  ["doas", ["-u"]],
  ["env", ["-u", "-C"]],
  ["exec", ["-a"]],
  ["nice", ["-n"]],
  ["nohup", []],
  ["setsid", []],
  ["stdbuf", []],
  ["sudo", ["-u", "-g", "-C", "-D", "-p"]],
  ["timeout", ["-s", "-k"]],
  ["xargs", ["-I", "-n", "-P", "-L", "-d", "-a"]],
]);
