name: skillcheck
description: Checks Agent Skills, annotates the pull request and writes a job summary. Needs Node 20.19 or later.
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: The folders or files to check, one a line.
    default: .
  working-directory:
    description: Where to run. The config and the baseline are looked for from here, and the other paths start here.
    default: .
  packs:
    description: Rule packs to run in place of the configured ones, parted by commas.
  config:
    description: The config file, in place of the nearest skillcheck.config.ts.
  strict:
    description: Whether warnings fail the step too (true or false).
    default: "false"
  since:
    description: Check only the skills that changed since the merge base with this ref. Check out with fetch-depth 0.
  sarif-file:
    description: Also write a SARIF log to this file.

runs:
  using: composite
  steps:
    - name: Install skillcheck's dependencies
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm run pnpm -- install --frozen-lockfile --prod --ignore-scripts --filter skillcheck

    - name: Check the skills
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the shell as variables, so none of them can be read as code.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_PACKS: ${{ inputs.packs }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        args=(--format github)
        if [[ -n $INPUT_PACKS ]]; then args+=("--pack=$INPUT_PACKS"); fi
        if [[ -n $INPUT_CONFIG ]]; then args+=("--config=$INPUT_CONFIG"); fi
        if [[ -n $INPUT_SINCE ]]; then args+=("--since=$INPUT_SINCE"); fi
        if [[ -n $INPUT_SARIF_FILE ]]; then args+=("--format=sarif:$INPUT_SARIF_FILE"); fi
        case $INPUT_STRICT in
          true) args+=(--strict) ;;
          false | "") ;;
          *) echo "::error::The input strict takes true or false." && exit 2 ;;
        esac
        args+=(--)
        while read -r path; do
          if [[ -n $path ]]; then args+=("$path"); fi
        done <<< "$INPUT_PATHS"
        node "$GITHUB_ACTION_PATH/bin/skillcheck.js" check "${args[@]}"
