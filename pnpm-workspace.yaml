packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false
  protobufjs: false
