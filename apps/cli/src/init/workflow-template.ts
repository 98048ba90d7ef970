export interface WorkflowOptions {
  /** What npm installs, from the repository's root. */
  readonly source: string;
  /** The folder with the config, from the repository's root. */
  readonly folder: string;
}

export function workflowText({ source, folder }: WorkflowOptions): string {
  return `name: skillcheck

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  skillcheck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install skillcheck
        env:
          # A git URL with a tag or commit (git+https://HOST/PATH.git#TAG), or a tarball in this repository (file:PATH).
          SKILLCHECK_SOURCE: ${JSON.stringify(source)}
        run: npm install --global "$SKILLCHECK_SOURCE"
      - name: Check the skills
${folder === "." ? "" : `        working-directory: ${JSON.stringify(folder)}\n`}        run: skillcheck --format github
`;
}
