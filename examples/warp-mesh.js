// Bends and twists a tube by moving a few of its vertices. Usage: node warp-mesh.js > tube.obj
import { train } from "@rbf/core";
import { exact } from "@rbf/train-exact";

const [RINGS, SIDES, LENGTH, RADIUS] = [41, 24, 4, 0.4];
const [BEND, TWIST] = [Math.PI / 2, Math.PI / 3];

const vertexAt = (ring, side) => ring * SIDES + (side % SIDES);
const [vertices, faces] = [[], []];
for (let ring = 0; ring < RINGS; ring++) {
  for (let side = 0; side < SIDES; side++) {
    const angle = (2 * Math.PI * side) / SIDES;
    const height = (LENGTH * ring) / (RINGS - 1);
    vertices.push([RADIUS * Math.cos(angle), RADIUS * Math.sin(angle), height]);
    if (ring === 0) continue;
    const [below, above] = [ring - 1, ring].map((at) => [
      vertexAt(at, side),
      vertexAt(at, side + 1),
    ]);
    faces.push([...below, ...above.toReversed()]);
  }
}

/** Where an animator drags a handle: around the tube's axis, and then along an arc. */
function drag([x, y, z]) {
  const [twist, bend, arc] = [(TWIST * z) / LENGTH, (BEND * z) / LENGTH, LENGTH / BEND];
  const u = x * Math.cos(twist) - y * Math.sin(twist);
  const v = x * Math.sin(twist) + y * Math.cos(twist);
  return [arc - (arc - u) * Math.cos(bend), v, (arc - u) * Math.sin(bend)];
}

// Four handles on each of four rings.
const handles = [0, 13, 27, 40].flatMap((ring) =>
  [0, 6, 12, 18].map((side) => vertices[vertexAt(ring, side)]),
);

// The cubic spline passes through every handle and has no width to tune. Its linear tail makes a
// rigid motion of the handles a rigid motion of the mesh. All three axes share one unit of length.
const warp = train(exact, { x: handles, y: handles.map(drag) }, { kernel: "cubic", scale: "none" });

for (const vertex of warp.predict(vertices)) console.log(`v ${vertex.join(" ")}`);
for (const face of faces) console.log(`f ${face.map((vertex) => vertex + 1).join(" ")}`);
