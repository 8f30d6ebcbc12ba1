// Runs both in a page and in Node.
import { setThreads, train } from "@rbf/core";
import { exact } from "@rbf/train-exact";
import { kmeans } from "@rbf/train-kmeans";
import { sampleSurface } from "./surface.js";
import { fastest } from "./timing.js";

/** The seconds that each piece of work takes. */
export function measure(): Record<string, number> {
  setThreads(1);
  const [wide, flat] = [sampleSurface(50_000, 8), sampleSurface(2000, 2)];
  const model = train(exact, sampleSurface(1000, 8), { kernel: "gaussian", width: 1 });
  const work = {
    "Gaussian prediction, 1,000 units, 50,000 × 8": () => model.predict(wide.x),
    "Thin-plate fit, 2,000 × 2": () => train(exact, flat),
    "`kmeans`, 50,000 × 8, 200 units": () =>
      train(kmeans, wide, { units: 200, width: 1, smoothing: 1e-3 }),
  };
  return Object.fromEntries(
    Object.entries(work).map(([name, run]) => [name, fastest<unknown>(run).seconds]),
  );
}
