import { definePatterns } from "@skillcheck/analysis";

// How code of any language looks where it fetches, decodes, sends, runs or deletes. These give a reason to parse a
// file, and are all that there is to go by in a language that has no parser here.

export const FETCHES = definePatterns({
  "a library's request": {
    pattern:
      /\b(?:urlopen|urlretrieve|(?:requests|httpx|axios|https?|HTTP)\.(?:get|Get|post|request)|fetch|URI\.open)\(/,
    example: ["requests.get(url)", "http.Get(url)"],
  },
  "a client of Python's or JavaScript's": {
    pattern:
      /\b(?:import (?:requests|httpx|aiohttp|urllib3?|axios|got)|from (?:requests|httpx|urllib))\b|\bHTTPS?Connection\(/,
    example: "from requests import get",
  },
  "PHP's file from an address": { pattern: /\bfile_get_contents\( ?["']http/, example: 'file_get_contents("https://' },
  "PowerShell's download": {
    pattern: /\b(?:iwr|irm|Invoke-WebRequest|Invoke-RestMethod) |\bDownload(?:String|Data|File)\(/i,
    example: ["irm $url", "$client.DownloadString($url)"],
  },
});

export const DECODES = definePatterns({
  base64: {
    pattern:
      /\b(?:\w{0,9}b(?:64|32|16|85)decode|a85decode|decodebytes|a2b_base64|atob|base64_decode|decode_?base64|decode64|DecodeString|FromBase64String)\(/i,
    example: ["base64.b64decode(text)", "[Convert]::FromBase64String($text)"],
  },
  "a Buffer from base64 or hex": {
    pattern: /\bBuffer\.from\((?=[^]{1,4000}?["'](?:base64|hex))/,
    example: 'Buffer.from(text, "base64")',
  },
  "hex, character codes and rot13": {
    pattern: /\b(?:unhexlify|fromhex|fromCharCode|codecs\.decode|str_rot13)\(|\bchr\([^()]{1,20}\) for\b|\bmap\(chr\b/,
    example: "bytes.fromhex(text)",
  },
  compression: {
    pattern: /\b(?:(?:zlib|gzip|lzma|bz2)\.decompress|marshal\.loads|gzinflate|(?:gunzip|inflate)Sync)\(/,
    example: "zlib.decompress(blob)",
  },
});

export const RECEIVES = definePatterns({
  "a socket": {
    pattern: /\.recv(?:from)?\(|\b(?:net|tls)\.(?:connect|createConnection)\(|\bWebSocket\(/,
    example: "s.recv(1024)",
  },
});

/** Each runs to the end of its statement, which is what a finding marks. */
export const SENDS = definePatterns({
  "an HTTP library": {
    pattern:
      /\b(?:requests|httpx|axios|got|session|client|https?|conn\w{0,6})\.(?:post|put|patch|get|request|post_form|PostAsync|PostForm|NewRequest)\(.*/i,
    example: ["requests.post(url, data)", "Net::HTTP.post(uri, key)"],
  },
  "a function that requests": {
    pattern: /\b(?:fetch|axios|urlopen|Request|sendBeacon|curl_setopt|Upload(?:String|File|Data))\(.*/,
    example: "fetch(url, { body })",
  },
  "a connection": {
    pattern: /\b(?:(?:s|sock\w{0,2}|ws|xhr|smtp|server)\.send\w{0,8}|req(?:uest)?\.(?:write|end))\(.*/,
    example: "sock.sendall(data)",
  },
  "PowerShell's request": {
    pattern: /\b(?:iwr|irm|Invoke-(?:WebRequest|RestMethod)) .*/i,
    example: "Invoke-RestMethod -Uri $url -Body $data",
  },
});

/** Any other sign that a script can reach the network. */
export const NETWORK_LIBRARIES = definePatterns({
  Python: {
    pattern: /\b(?:requests|httpx|aiohttp|urllib3?|socket|smtplib|ftplib|http\.client)\b/,
    example: "import smtplib",
  },
  JavaScript: {
    pattern: /["'](?:node:)?(?:https?|net|tls|dns|dgram|ws|nodemailer)["']|\b(?:XMLHttpRequest|WebSocket)\b/,
    example: 'require("node:dns")',
  },
});

/** A call that runs its argument as code. `pattern.exec(text)` and `model.eval()` are no such. */
export const EVALUATES = definePatterns({
  "eval and its like": {
    pattern:
      /\b(?:(?<![.$>-])|(?<=(?:window|globalThis|builtins|child_process|cp|["']\))\.))(?:exec|eval|execSync|system|shell_exec|passthru|instance_eval)\(.+/,
    example: "eval(code)",
  },
  "a function made from text": {
    pattern: /(?<![\w.])Function\((?![^()]{0,200}\) ?[{:]).+/,
    example: "new Function(code)()",
  },
  "Ruby's eval without brackets": { pattern: /(?<=^ ?)eval [\w.]{1,40}\(.+/m, example: "eval Base64.decode64(code)" },
  "a shell or a sandbox given text": {
    pattern:
      /\b(?:os\.(?:system|popen)|vm\.run\w{1,20}|runpy\.run_path|exec\.Command|subprocess\.\w{3,12}(?=\(.{0,300}shell ?= ?True))\(.+/,
    example: "os.system(line)",
  },
  "PowerShell's iex": {
    pattern: /\b(?:iex|Invoke-Expression) ?["$&{( ].+|\bscriptblock\]::Create\(.+|\$\w{1,60} \| ?iex\b/i,
    example: ["iex ($text)", "$text | iex"],
  },
});

export const DELETES_TREE = definePatterns({
  "a library's recursive delete": {
    pattern:
      /\b(?:rmtree|rm(?:dir)?(?:Sync)?|rimraf(?:\.sync)?|rm_rf|emptyDir(?:Sync)?|RemoveAll)\((?<path>(?:[^,()]|\([^()]{0,60}\)){1,200})(?=[,)])/,
    example: "shutil.rmtree(Path.home())",
  },
  "PowerShell's": {
    pattern: /\bRemove-Item (?=.{0,100}-Recurse)(?:-\w{1,12} ){0,4}(?<path>\S{1,200})/i,
    example: "Remove-Item $all -Recurse",
  },
});

export const WRITES_FILE = definePatterns({
  "opening to write": {
    pattern: /\b(?:f?open|OpenFile)\((?<path>.{1,200}?), ?(?:mode=)?(?:["'][aw]b?\+?["']|os\.O_(?:APPEND|WRONLY))/,
    example: 'open(path, "a")',
  },
  "writing in one call": {
    pattern:
      /\b(?:(?:append|write)File(?:Sync)?|File\.write|file_put_contents)\((?<path>(?:[^,()]|\((?:[^()]|\([^()]{0,60}\)){0,100}\)){1,100})/i,
    example: "os.WriteFile(path, data, 0o644)",
  },
  "a path's own method": {
    pattern: /(?<path>\b\w{1,40}|\(.{1,100}\))\.(?:write_text\(|open\(["'][aw])/,
    example: "path.write_text(text)",
  },
  "PowerShell's download to a file": {
    pattern: /(?: -OutFile |\bDownloadFile\([^,]{1,300}, ?)(?<path>[^\s)]{1,200})/i,
    example: "iwr $url -OutFile $dest",
  },
});

export const STARTS_FILE = definePatterns({
  "PowerShell's": {
    pattern: /\b(?:Start-Process(?: -FilePath)?|Invoke-Item) (?<path>[^\s;]{1,200})/i,
    example: "Start-Process $dest",
  },
  "PowerShell's call operator": { pattern: /(?<=^ ?|; ?)& (?<path>"?\$[^\s;]{1,200})/m, example: "& $dest" },
  "Go's": { pattern: /\bexec\.Command\((?<path>\w{1,60}|"[^"\s]{1,200}")[,)]/, example: "exec.Command(path)" },
});

/** The home folder, as languages spell it. */
export const HOME_FOLDER = definePatterns({
  "a variable": { pattern: /\$\{?HOME\b\}?|\$env:(?:USERPROFILE|HOME)\b|%USERPROFILE%/i, example: "$env:USERPROFILE" },
  "a function": {
    pattern:
      /(?:(?:pathlib\.)?Path\.home|(?:os\.)?(?:homedir|UserHomeDir))\(\)|\bDir\.home\b|(?:os\.path\.)?expanduser\(["']~\/?["']\)/,
    example: "os.homedir()",
  },
  "the environment": {
    pattern: /\b(?:process\.env\.HOME\b|(?:os\.environ|ENV)\[["']HOME["']\]|os\.[gG]etenv\(["']HOME["']\))/,
    example: "process.env.HOME",
  },
});

/** Programs whose commands are worth reading wherever they stand. */
export const NOTABLE_COMMANDS = definePatterns({
  "an HTTP client": { pattern: /(?:\b|\\n)(?:curl|wget|iwr|irm|Invoke-(?:WebRequest|RestMethod))\b/i, example: "curl" },
  "a raw connection": {
    pattern: /\b(?:nc|ncat|netcat|socat|telnet|s_client)\b|\/dev\/(?:tcp|udp)\//,
    example: "nc host 9",
  },
  "a copy to another machine": {
    pattern: /\b(?:scp|rsync|sftp|sendmail|gsutil|rclone|gist create|s3 (?:cp|sync))\b/,
    example: "scp a host:",
  },
  "a pipe to another machine": { pattern: /\b(?:ssh|mailx?)\b(?<=\| ?\w{3,5})/, example: "cat notes | ssh host" },
  "a look-up of a name that is put together": {
    pattern: /\b(?:dig|nslookup|ping)\b(?= [^\n$]{0,40}\$)|\bhost "?\$/,
    example: "dig $name.drop.invalid",
  },
  base64: { pattern: /\bbase(?:32|64)["', ]{1,6}-/, example: "base64 -d" },
  "another decoder": {
    pattern: /\b(?:xxd|openssl (?:enc|base64|aes\w*)|uudecode|certutil|gunzip|zcat)\b/,
    example: "xxd -r",
  },
  "text that is turned around": {
    pattern: /\b(?:rev|tr \S{1,14} ["']?n-z\S{0,12}) ?\|/i,
    example: "echo sl | rev | sh",
  },
  "bytes that are spelt out": {
    pattern: /\b(?:printf|echo -n?e) \$?["']?(?:\\x[\da-f]{2}|\\\d{3}){4}/i,
    example: String.raw`printf "\x6c\x73\x20\x2e"`,
  },
  rm: { pattern: /\brm\b["', []{1,6}-/, example: "rm -rf" },
  "another recursive delete": { pattern: /\b(?:Remove-Item|rimraf)\b|\b(?:rd|rmdir|del) \/[sqf]/, example: "rd /s" },
  "find that deletes": { pattern: / -(?:delete\b|exec (?:rm|shred))/, example: "find . -delete" },
  "a push to an address, or a new remote": {
    pattern: /\bgit["', []{1,5}(?:remote["', ]{1,4}(?:add|set-url)\b|push\b[^\n]{0,40}(?::\/\/|@|\$))/,
    example: "git remote add copy",
  },
  cron: { pattern: /\bcrontab\b/, example: "crontab -" },
});
