// Loaded ahead of a command, to print its peak memory as it ends.
import { peakBytes } from "./processes.js";

process.on("exit", () => console.log(`\n${peakBytes()}`));
