import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,examples,tests}/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages load as Node loads them; transformed imports slow numeric loops severalfold.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
});
