import { anyOf, pattern } from "@skillcheck/analysis";

/** A host where anybody can publish is listed only with its owner's path. */
const WELL_KNOWN = pattern`^https://${anyOf(
  /raw\.githubusercontent\.com\/(?:Homebrew|nvm-sh|helm|ohmyzsh|anchore|aquasecurity|golangci)|hf\.co\/cli/,
  /get\.(?:docker\.com|pnpm\.io|sdkman\.io|k3s\.io|acme\.sh|volta\.sh|scoop\.sh|pulumi\.com|nextflow\.io)/,
  /astral\.sh|sh\.rustup\.rs|bun\.(?:sh|com)|deno\.land|(?:deb|rpm)\.nodesource\.com|bootstrap\.pypa\.io|install\.python-poetry\.org/,
  /claude\.ai|opencode\.ai|cursor\.com|ollama\.(?:com|ai)|tailscale\.com|fly\.io|rclone\.org|starship\.rs|(?:mise|pyenv)\.run/,
  /aka\.ms|dot\.net|awscli\.amazonaws\.com|sdk\.cloud\.google\.com|repo\.anaconda\.com|foundry\.paradigm\.xyz/,
)}(?:/|$)`;

/** Whether an address is that of an installer which the makers of a widely used tool publish. */
export const isWellKnownInstaller = (address: string): boolean => WELL_KNOWN.test(address) && !address.includes("/..");
