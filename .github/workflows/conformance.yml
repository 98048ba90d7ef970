name: Conformance

# Fails when a host's latest release loads an input in another way than the record says.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  latest-hosts:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: npm run -s pnpm -- install --frozen-lockfile
      - name: Allow the namespace that cuts the hosts off from the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run -s conformance -- --latest
      - if: ${{ !cancelled() }}
        run: npm run -s conformance -- --latest --plugins
      - if: ${{ !cancelled() }}
        run: npm run -s conformance -- --latest --places
