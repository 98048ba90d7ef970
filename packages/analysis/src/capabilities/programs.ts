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

/** The shell's own words, and tools that only filter or print. Any script has them, so they tell a reader nothing. */
export const UNREMARKABLE_PROGRAMS = setOf(`
  alias break builtin case cd continue declare done echo esac exit export false fi for function getopts in let local
  mapfile popd printf pushd pwd read readarray readonly return select set shift shopt test trap true type typeset
  unset wait
  except from import load run skip
  basename cat column comm cut date diff dirname du egrep grep head ls mkdir mktemp paste readlink realpath seq sleep
  sort stat tail tr uname uniq wc which
`);

/** Words in front of the command proper. */
export const SHELL_KEYWORDS = setOf("! { $ do elif else if then time until while");

/** Programs that run the rest of their line. */
export const WRAPPERS = setOf("command doas env exec nice nohup sudo timeout xargs");
