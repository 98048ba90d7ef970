- id: skillcheck
  name: skillcheck
  description: Checks the Agent Skills that a commit touches.
  language: node
  entry: skillcheck check --staged-files
  # Any file can belong to a skill, and the files of one skill must reach one process.
  require_serial: true
  # pre-commit passes no deleted file, and would skip a commit that only deletes.
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  # Older releases install this repository's development dependencies with npm, which cannot read them.
  minimum_pre_commit_version: "4.6.1"
