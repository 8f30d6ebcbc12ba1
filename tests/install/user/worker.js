import { setThreads } from "@rbf/core";
import { fit } from "./fit.js";

// The engine does without a worker that fails, so only its events show whether one ran.
const events = [];
self.Worker = class extends Worker {
  constructor(url) {
    super(url);
    events.push(
      new Promise((resolve) => {
        this.addEventListener("message", ({ data }) => resolve(data));
        this.addEventListener("error", ({ message }) => resolve(message));
      }),
    );
  }
};
setThreads(2);
const error = fit();
void Promise.all(events).then((workers) => postMessage({ error, workers }));
