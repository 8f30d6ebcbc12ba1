// Runs turbo with its telemetry and update check off, on any operating system.
import { spawnSync } from "node:child_process";
import { isUnderPnpm, pnpmVersion } from "./workspace.js";

// Turbo runs each package's scripts with pnpm, which npx puts on the PATH for those who lack it.
const turbo = isUnderPnpm ? "turbo" : `npx --yes --package ${pnpmVersion} -- turbo`;
const { status } = spawnSync([turbo, ...process.argv.slice(2)].join(" "), {
  shell: true,
  stdio: "inherit",
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" },
});
process.exit(status ?? 1);
