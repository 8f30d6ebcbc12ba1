// Node 20 counts the machine's cores even in a container that may use only some of them.
// The files are described in Linux's cgroup-v2.rst and sched-bwc.rst.

/** The cores' worth of time that this process may use. `read` gives "" for a file that is absent. */
export function cpuQuota(read: (path: string) => string): number {
  let least = Infinity;
  for (const line of read("/proc/self/cgroup").matchAll(/^\d+:(|.*\bcpu\b[\w,]*):(\/.*)/gm)) {
    const [, controllers, group] = line;
    // A parent's quota binds too, and a container may have its own group mounted as the root.
    for (const parts = group.split("/"); parts.length > 0; parts.pop()) {
      const path = parts.join("/");
      const [quota, period] = controllers
        ? ["quota", "period"].map((name) => read(`/sys/fs/cgroup/cpu${path}/cpu.cfs_${name}_us`))
        : read(`/sys/fs/cgroup${path}/cpu.max`).split(" ");
      // No quota is written as -1 or "max".
      if (+quota > 0) least = Math.min(least, +quota / +period);
    }
  }
  return least;
}
