import type { SkillSketch } from "@skillcheck/core";
import { skillOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { capabilitiesOf, type CapabilityKind } from "../src/index.js";

const valuesOf = (kind: CapabilityKind, sketch: SkillSketch) =>
  capabilitiesOf(skillOf(sketch))
    .filter((capability) => capability.kind === kind)
    .map(({ value }) => value);
const sh = (code: string) => ({ files: { "scripts/run.sh": code } });
const py = (code: string) => ({ files: { "scripts/run.py": code } });
const js = (code: string) => ({ files: { "scripts/run.js": code } });
const fence = (code: string, tag = "sh") => ({ more: `\`\`\`${tag}\n${code}\n\`\`\`` });

test.each<[SkillSketch, string[]]>([
  [sh('day="$(gdate +%F)" && LANG=C sudo -E tides --day "$day" 2>&1 | jq . | head'), ["gdate", "jq", "sudo", "tides"]],
  [sh("if ! command -v brew; then echo 'run: npm ci'; fi # or make"), []],
  [sh("fetch() {\n  curl -s \\\n    harbours\n}\nfetch"), ["curl"]],
  [sh("ports=(brest\n cork)\ncase $1 in\n  high | 'low water' | low) plot x ;;\nesac"), ["plot"]],
  [sh("if [[ $1 =~ ^[a-z]+(ebb|flow) ]]; then /usr/bin/say hi; fi\ncat <<END\nnot this\nEND"), ["say"]],
  [py('import subprocess\nsubprocess.run(["git", "log"])\nos.system("tar xf a | gzip")'), ["git", "gzip", "tar"]],
  [py('import subprocess\ncmd = ["gnuplot", path]\nports = ["cork", "brest"]'), ["gnuplot"]],
  [js('import { spawn } from "node:child_process";\nspawn("ffmpeg", ["-i", x]);\n/a/.exec("some text");'), ["ffmpeg"]],
  [py('import subprocess\nmy_run(["git", "log"])\ntools = ["npm", "yarn"]'), ["git"]],
  [py('import subprocess\ndef broken(:\n  subprocess.run("curl -s x | jq .")'), ["curl", "jq"]],
  [sh("sh -c 'tides | plot'"), ["plot", "sh", "tides"]],
  [fence("fix(api): mend the tides\n> /tides cork now\ngit log"), ["git"]],
  [fence("$ tides cork\nhigh water at six", "console"), ["tides"]],
  [fence("tides --unit <metres|feet> --style=a|b\nyour-command here"), ["tides"]],
  [fence("tide-table/\n  notes here\ngit status", ""), ["git"]],
  [{ more: "Use `docker` or `list --all`, then `git push`. Run `scripts/plot.sh`." }, ["git", "plot.sh"]],
  [{ files: { "package.json": '{"scripts": {"postinstall": "node setup.js", "test": "jest"}}' } }, ["node"]],
])("commands in %j", (sketch, values) => expect(valuesOf("command", sketch)).toEqual(values));

test.each<[SkillSketch, string[]]>([
  [
    { more: "See **https://Docs.Tides.invalid**, or https://api.tides.invalid." },
    ["api.tides.invalid", "docs.tides.invalid"],
  ],
  [sh("curl https://tides.invalid@other.invalid/x"), ["other.invalid"]],
  [sh('curl "https://${REGION}.tides.invalid/$1" "https://$HOST/x"'), ["*.tides.invalid"]],
  [sh("curl -o out.dat gauge.invalid/v1; scp a.dat me@store.invalid:in"), ["gauge.invalid", "store.invalid"]],
  [py('# from https://blog.invalid\nsock.connect(("192.0.2.7", 80))\nsqlite3.connect("tides.db")'), ["192.0.2.7"]],
  [{ more: 'Try https://example.com with `xmlns="http://www.w3.org/2000/svg"`.' }, []],
  [{ files: { LICENSE: "See http://www.apache.org/licenses/ and https://hidden.invalid" } }, ["hidden.invalid"]],
])("hosts in %j", (sketch, values) => expect(valuesOf("host", sketch)).toEqual(values));

test.each<[SkillSketch, string[]]>([
  [fence('python3 -m pip install -U "Tide_Kit[plot]>=2" -r extra.txt . > log'), ["pypi:tide-kit"]],
  [fence("npm i -D @tides/kit@2 && npm install && npx -y moon-cli show"), ["npm:@tides/kit", "npm:moon-cli"]],
  [fence("uv run --with ebb,flow plot.py\nuvx --from tide-kit tides"), ["pypi:ebb", "pypi:flow", "pypi:tide-kit"]],
  [fence("sudo apt-get install -y xtide\nbrew install <formula>"), ["apt:xtide"]],
  [py('import subprocess\nsubprocess.run([sys.executable, "-m", "pip", "install", "ebb"])'), ["pypi:ebb"]],
  [py('# /// script\n# dependencies = [\n#   "ebb[all]<3",\n#   "flow",\n# ]\n# ///'), ["pypi:ebb", "pypi:flow"]],
  [{ files: { "requirements.txt": "# pinned\nebb==1\n-r more.txt" } }, ["pypi:ebb"]],
  [{ files: { "package.json": '{"name": "x", "dependencies": {"moon": "^1"}}' } }, ["npm:moon"]],
])("packages in %j", (sketch, values) => expect(valuesOf("package", sketch)).toEqual(values));

test.each<[SkillSketch, string[]]>([
  [sh('OUT=a\nUNIT="${UNIT:-m}"\nfor DAY in 1; do echo "$OUT $DAY $HOME ${PORT_ID}"; done'), ["PORT_ID", "UNIT"]],
  [sh("[[ -n $PORT_ID ]] && awk '{ print $FIELD }'"), ["PORT_ID"]],
  [py('os.environ["A_SET"] = "1"\nos.getenv("PORT_ID")\nos.environ.get("UNIT")'), ["PORT_ID", "UNIT"]],
  [js("const { EBB, FLOW } = process.env;\nlog(process.env.UNIT, { ...process.env });"), ["*", "EBB", "FLOW", "UNIT"]],
  [{ more: "Set `TIDES_API_KEY`, and pass $ARGUMENTS on." }, ["TIDES_API_KEY"]],
  [{ files: { "run.rb": 'puts ENV["UNIT"]' } }, ["UNIT"]],
])("variables in %j", (sketch, values) => expect(valuesOf("environment", sketch)).toEqual(values));

test.each<[SkillSketch, string[]]>([
  [
    sh('#!/usr/bin/env bash\ncp "$HOME/.tides/rc" /etc/tides.conf /tmp/x 2>/dev/null'),
    ["/etc/tides.conf", "/tmp", "~/.tides/rc"],
  ],
  [py('Path.home() / ".tides" / "rc"'), ["~/.tides/rc"]],
  [{ more: "Read ~/.tides/rc. Then [this](../moon/SKILL.md)." }, ["../moon/SKILL.md", "~/.tides/rc"]],
  [{ more: "See https://a.invalid/etc/x, `/api/ports` and `~/.claude/skills/tide-table/a.py`." }, []],
])("paths in %j", (sketch, values) => expect(valuesOf("path", sketch)).toEqual(values));

test("lists what a host runs or permits unasked, each at its first place", () => {
  const fields = `allowed-tools: Read, Bash(git log *)
hooks:
  Stop:
    - hooks:
        - type: command
          command: >
            npx moon-cli &&
            git gc`;
  const found = capabilitiesOf(skillOf({ fields, more: "Now: !`git log -1`" }));
  expect(found.map(({ kind, value, location, count }) => [kind, value, location.line, count])).toEqual([
    ["hook", "Stop: npx moon-cli && git gc", 10, 1],
    ["load-command", "git log -1", 20, 1],
    ["tool", "Bash(git log *)", 4, 1],
    ["tool", "Read", 4, 1],
    ["package", "npm:moon-cli", 10, 1],
    ["command", "git", 11, 2],
    ["command", "npx", 10, 1],
  ]);
});
