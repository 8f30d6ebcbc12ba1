import { defineConfig } from "vitest/config";

// Apart from the other tests, since these need the network and take minutes.
export default defineConfig({
  test: {
    include: ["tests/install/*.check.ts"],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    maxConcurrency: 2,
    reporters: "verbose",
  },
});
