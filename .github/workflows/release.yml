name: Release

# While main holds changesets, this keeps a pull request open that versions the packages. Merging it publishes them.
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    # A fork publishes nothing.
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: bash .ci/run
      - uses: changesets/action@v1
        with:
          title: Version the packages
          commit: Version the packages
          version: npm run -s pnpm -- run version-packages
          publish: npm run -s pnpm -- run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
