packages:
  - .
  - apps/*
  - packages/*
  - rulepacks/*
  - examples/acme-pack

allowBuilds:
  esbuild: false

engineStrict: true
