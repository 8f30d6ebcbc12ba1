import { setThreads } from "@rbf/core";
import { fit } from "./fit.js";
import { useLibraries } from "./libraries.js";

// The engine does without a worker that fails, so only its events show whether one ran.
const events = [];
process.on("worker", (worker) => {
  worker.on("error", (error) => events.push(error.message));
  worker.on("online", () => events.push("ready"));
});
setThreads(2);
const error = fit();
void useLibraries().then((libraries) => {
  setTimeout(() => console.log(JSON.stringify({ error, libraries, workers: events })), 1000);
});
