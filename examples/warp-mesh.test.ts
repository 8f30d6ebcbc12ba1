import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("the warped tube meets its handles, stays round and follows a quarter circle", () => {
  const script = fileURLToPath(new URL("warp-mesh.js", import.meta.url));
  const lines = execFileSync(process.execPath, [script], { encoding: "utf8" }).split("\n");
  const [vertices, faces] = ["v ", "f "].map((tag) =>
    lines
      .filter((line) => line.startsWith(tag))
      .map((line) => line.split(" ").slice(1).map(Number)),
  );
  expect([vertices.length, faces.length]).toEqual([41 * 24, 40 * 24]);
  expect(new Set(faces.flat())).toEqual(new Set(vertices.map((_, i) => i + 1)));

  const arc = 8 / Math.PI;
  const near = (point) => point.map((value) => expect.closeTo(value, 9));
  expect(vertices[0]).toEqual(near([0.4, 0, 0]));
  expect(vertices[40 * 24]).toEqual(near([arc, 0.2 * Math.sqrt(3), arc - 0.2]));
  for (const [x, y, z] of vertices) {
    const fromCircle = Math.hypot(Math.hypot(x - arc, z) - arc, y);
    expect(Math.abs(fromCircle - 0.4)).toBeLessThan(0.1);
  }
});
