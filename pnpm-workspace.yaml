packages:
  - packages/*
  - apps/*
  - examples
  - examples/plugin

allowBuilds:
  esbuild: false
  protobufjs: false
