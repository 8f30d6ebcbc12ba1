#!/usr/bin/env node
import module from "node:module";

// From Node 22, compiled code is kept between runs, which speeds up small jobs.
module.enableCompileCache?.();
const { main, needsRelaunch, relaunch } = await import("../dist/main.js");
if (needsRelaunch()) relaunch();
else process.exitCode = await main(process.argv.slice(2));
