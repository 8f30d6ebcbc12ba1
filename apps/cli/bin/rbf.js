#!/usr/bin/env node
import module from "node:module";

// From Node 22, compiled code is kept between runs, which speeds up small jobs.
module.enableCompileCache?.();
const { needsRelaunch, relaunch } = await import("../dist/program/relaunch.js");
if (needsRelaunch()) relaunch();
else {
  const { main } = await import("../dist/main.js");
  process.exitCode = await main(process.argv.slice(2));
}
