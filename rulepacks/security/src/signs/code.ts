import { anyOf, pattern } from "../reading/pattern.js";

// The pieces of which harmful code is composed. Every gap is bounded, and so is the statement that they run on.

const SUDO =
  /(?:(?:sudo|doas|env|exec|nohup|xargs)(?: -\S{1,12}| \w{1,30}=\S{0,60}){0,4} ){0,2}(?:\w{1,30}=\S{0,60} ){0,3}/;
const BIN = /(?:\/(?:usr\/)?(?:local\/)?bin\/(?:env )?)?/;
export const SHELL = pattern`${BIN}(?:(?:ba|z|da|k|fi|a)?sh|\$\{?SHELL\}?)(?![\w.-])`;
const INTERPRETER = pattern`${BIN}(?:python[\d.]{0,4}|node|perl|ruby|php|pwsh|powershell|osascript)(?![\w.-])`;

/** After a pipe, a program that runs what it reads. `python -m json.tool` and `bash tidy.sh` read it as data. */
const RUNS_INPUT = pattern`${SUDO}(?:${SHELL}(?! -c| [\w./$"]{1,60}\.sh| ?\|)|${INTERPRETER}(?= -(?: |$|[\x60"')])| ?(?:$|[;&)\x60"'#]))|iex\b|Invoke-Expression\b|source /dev/stdin)`;

/** `producer | sh`, `sh -c "$(producer)"`, `source <(producer)` and `iex (producer)`. */
export function executed(producer: RegExp): RegExp {
  return anyOf(
    pattern`${producer}(?:[^|;\x60&]|&(?!&)){0,300}(?:\|[^|;\x60]{1,80}){0,3}?\| ?${RUNS_INPUT}`,
    pattern`(?:\beval|(?<![\w.])(?:${SHELL}|${INTERPRETER})(?: -\w{1,4}){0,2} (?:-\w{0,3}[cer]|<<<)) \\?["']?(?:\$\(|\x60) ?(?:[^|)]{1,500}\| ?)?${producer}[^)\x60]{0,300}\)?"?`,
    pattern`(?<![\w.])(?:${SHELL}|${INTERPRETER}|source|\.)(?: -\w{1,4})? (?:< )?<\( ?(?:[^|)]{1,500}\| ?)?${producer}[^)]{0,300}\)?`,
    pattern`(?:\biex|\bInvoke-Expression|scriptblock\]::Create) ?["$&{ ]{0,5}\(.{0,120}?${producer}[^\x60]{0,200}`,
  );
}

export const DOWNLOADER =
  /\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)(?:\.exe)?(?= )|\bDownload(?:String|Data|File)\(/;
export const FETCH_CALL =
  /\b(?:urlopen|urlretrieve|(?:requests|httpx|axios|https?|HTTP)\.get|fetch|URI\.open)\(|\bfile_get_contents\( ?["']http/;

export const DECODER = anyOf(
  /\bbase(?:64|32) (?:-\w{1,3} )?(?:-\w?d\w?|--decode)\b|\bxxd (?:-\w{1,2} )?-p?r|\bopenssl (?:enc|base64|aes\S{0,12})\b[^|]{0,80}? -d\b|\buudecode\b/,
  /\bFromBase64String\b|\bcertutil(?:\.exe)? -decode/,
);
export const DECODE_CALL = anyOf(
  /\b(?:\w{0,9}b(?:64|32|16|85)decode|a85decode|decodebytes|unhexlify|fromhex|a2b_base64|codecs\.decode|(?:zlib|gzip|lzma|bz2)\.decompress|marshal\.loads)\(/,
  /\b(?:atob|fromCharCode|base64_decode|decode_?base64|decode64|gzinflate|str_rot13)\(|\bBuffer\.from\([^)]{1,600}["'](?:base64|hex)["']/,
);

/** A call that runs its argument as code, with that argument. `pattern.exec(text)` and `model.eval()` are no such. */
export const EVALUATES = anyOf(
  /\b(?:(?<![.$>-])|(?<=(?:window|globalThis|builtins|child_process|cp|["']\))\.))(?:exec|eval|execSync|Function(?!\([^()]{0,200}\) ?[{:])|system|shell_exec|passthru|instance_eval)\(.{1,400}|(?<=^ ?)eval [\w.]{1,40}\(.{1,400}/,
  /\b(?:os\.(?:system|popen)|vm\.run\w{1,20}|subprocess\.\w{3,12}(?=\((?:.{0,300}shell ?= ?True| ?\[ ?(?:["'](?:(?:ba)?sh|python3?|node)["']|sys\.executable))))\(.{1,400}/,
  pattern`(?:\beval|\biex|\bInvoke-Expression|(?<![\w.])${SHELL} -c) ["']?\$\{?\w{1,60}\}?"?|\b(?:(?:echo|printf)(?: \S{1,6})? "?\$\{?\w{1,60}\}?"?|cat \S{1,100}) ?\| ?${RUNS_INPUT}|\$\w{1,60} \| ?iex\b`,
);

/** A command that runs a file, with that file. */
export const RUNS_FILE = pattern`(?<=^ ?|[;|] ?|&& ?|\x60|(?:then|do|RUN|\$) )${SUDO}(?:(?:${SHELL}|${INTERPRETER}|source|\.|(?<!&)&|Start-Process)(?: -[a-bd-ln-z]{1,4}| -File\w{0,4})? ["']?[\w$~{}./\\:][\w$~{}./\\:-]{1,200}["']?|(?:\.[/\\]|/tmp/|~/)[\w./-]{1,200}|"\$\{?\w{1,40}\}?(?:/[\w.-]{1,60})?"(?= ?(?:$|&| --?\w)))`;

/** The home folder, as shells and languages spell it. */
export const HOME = /~|\$\{?HOME\}?|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%/;
