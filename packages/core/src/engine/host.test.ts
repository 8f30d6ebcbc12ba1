import { afterEach, expect, test, vi } from "vitest";
import { defaultThreads, installedMemory } from "./host.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

/** A machine of 64 cores, with these system files. */
function onMachine(files: Record<string, string>) {
  const modules = {
    "node:os": { availableParallelism: () => 64 },
    "node:fs": { readFileSync: (path) => files[path].concat("\n") },
  };
  vi.stubEnv("RBF_THREADS", "");
  vi.spyOn(process, "getBuiltinModule").mockImplementation((name) => modules[name]);
}

const version1 = (quota: string) => ({
  "/proc/self/cgroup": "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc\n0::/",
  "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": quota,
  "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
});
const version2 = (own: string, parent = "max 100000") => ({
  "/proc/self/cgroup": "0::/pods/job",
  "/sys/fs/cgroup/pods/job/cpu.max": own,
  "/sys/fs/cgroup/pods/cpu.max": parent,
});

test.each([
  ["a container", { "/proc/self/cgroup": "0::/", "/sys/fs/cgroup/cpu.max": "200000 100000" }, 2],
  ["part of a core", version2("50000 100000"), 1],
  ["a parent's smaller quota", version2("600000 100000", "150000 50000"), 3],
  ["no quota", version2("max 100000"), 8],
  ["cgroup v1", version1("450000"), 4],
  ["cgroup v1 and no quota", version1("-1"), 8],
  ["no cgroups", {}, 8],
])("threads keep to the CPU quota, with %s", (_, files, threads) => {
  onMachine(files);
  expect(defaultThreads()).toBe(threads);
});

test("Deno is asked for nothing that it has not granted", () => {
  onMachine(version2("100000 100000"));
  vi.stubEnv("RBF_THREADS", "3");
  vi.stubGlobal("Deno", { permissions: { querySync: () => ({ state: "prompt" }) } });
  expect([defaultThreads(), installedMemory()]).toEqual([8, Infinity]);
  vi.stubGlobal("Deno", { permissions: { querySync: () => ({ state: "granted" }) } });
  expect(defaultThreads()).toBe(3);
});

test("a runtime that compiles no WebAssembly, as Cloudflare's, is pointed to export", async () => {
  vi.stubGlobal("FinalizationRegistry", undefined);
  vi.spyOn(WebAssembly, "Module").mockImplementation(function () {
    throw new WebAssembly.CompileError("Wasm code generation disallowed by embedder");
  });
  const { createWorkspace } = await import("./lending.js");
  expect(() => createWorkspace(1)).toThrow(/rbf export --format js/);
});
