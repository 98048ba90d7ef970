import { commandsIn, type Script } from "@skillcheck/analysis";
import type { Place, Skill } from "@skillcheck/core";
import type { Package } from "./packages.js";

/**
 * Programs that a fresh Linux or macOS lacks, each with the other names that it is installed or known by. They are
 * listed, since an unknown command may as well be a function or one of the skill's own scripts.
 */
const INSTALLED_PROGRAMS = new Map(
  `jq, yq, xmlstarlet, rg ripgrep, fd, fzf, parallel, gawk, gsed, shellcheck, tmux, inotifywait inotify-tools, fswatch,
  ffmpeg, ffprobe ffmpeg, sox, magick imagemagick, mogrify imagemagick, exiftool, inkscape, rsvg-convert librsvg,
  yt-dlp, tesseract, gnuplot, mmdc mermaid-cli, plantuml, pandoc, pdftotext poppler, pdftoppm poppler, pdfinfo poppler,
  qpdf, pdftk, gs ghostscript, wkhtmltopdf, soffice libreoffice, libreoffice, pdflatex latex texlive, xelatex latex texlive,
  gh github-cli, glab gitlab-cli, aws awscli, az azure-cli, gcloud google-cloud, gsutil gcloud google-cloud, kubectl, helm,
  terraform, ansible-playbook ansible, docker, podman, psql postgres postgresql, pg_dump postgres postgresql, mysql,
  redis-cli redis, mongosh mongodb, duckdb, nmap, socat, rclone, 7z p7zip 7-zip`
    .split(/,\s+/)
    .map((entry): [string, Package] => {
      const providers = entry.split(" ");
      const [name = entry] = providers;
      return [name, { module: name, name, providers }];
    }),
);
const ANY_PROGRAM = new RegExp(String.raw`(?<![\w.-])(?:${[...INSTALLED_PROGRAMS.keys()].join("|")})(?![\w.-])`, "g");

/** Whether the script looks for the program before it runs it, or has a function of that name. */
function providesFor(text: string, name: string): boolean {
  const lookup = String.raw`\b(?:command -v|which|type|hash|(?:require|need|check|has|have|ensure)\w*)(?: -\w+)? ["']?${name}\b`;
  const lookupInLoop = String.raw`\b${name}\b[^]{0,300}?\b(?:command -v|which) "?\$`;
  return new RegExp(String.raw`${lookup}|${lookupInLoop}|\b${name} ?\(\)|\bfunction ${name}\b`).test(text);
}

/** Where a shell script runs a program that has to be installed first, without having looked for it. */
export function programsNeededBy(
  skill: Skill,
  { file, language }: Script,
  isWanted: (program: Package) => boolean,
): { readonly program: Package; readonly at: Place }[] {
  if (language !== "shell") return [];
  // The text first, so that few scripts need parsing.
  return [...new Set(file.text.match(ANY_PROGRAM))].flatMap((name) => {
    const program = INSTALLED_PROGRAMS.get(name);
    if (!program || providesFor(file.text, name) || !isWanted(program)) return [];
    const at = commandsIn(skill, file).find((command) => command.program?.text === name)?.program?.at;
    return at ? [{ program, at }] : [];
  });
}
