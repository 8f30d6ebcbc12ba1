packages:
  - packages/*
  - apps/*
  - examples

allowBuilds:
  esbuild: false
  protobufjs: false
