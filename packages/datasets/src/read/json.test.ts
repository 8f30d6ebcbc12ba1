import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTable } from "./index.js";
import { batches, read } from "./reading.fixture.js";

const keyed = (keys, value) => Object.fromEntries(keys.map((key, i) => [key, value(i)]));
const labels = (count, stem = "") => Array.from({ length: count }, (_, i) => stem + i);
const nested = (outer, inner) =>
  JSON.stringify(keyed(outer, (i) => keyed(inner, (j) => i + j / 100)));

async function shapeOf(text, options?) {
  const { table } = await readTable(text, options);
  return [table.rows, table.columns.map(({ name }) => name).join()];
}

describe("pandas' objects of objects", () => {
  test.each([
    [nested(labels(3), labels(30)), 30, "0,1,2"],
    [nested(labels(30, "s"), ["a", "b", "y"]), 30, "a,b,y"],
    [nested(["a", "b", "y"], labels(30, "s")), 30, "a,b,y"],
    [nested(["a", "b", "y"], labels(2)), 2, "a,b,y"],
    [nested(labels(2), ["a", "b", "y"]), 2, "a,b,y"],
    ['{"ann":{"team":"red","y":1},"bob":{"team":"blue","y":2}}', 2, "team,y"],
  ])("case %# has the right rows", async (text, ...shape) => {
    expect(await shapeOf(text)).toEqual(shape);
  });

  test("are ambiguous when the clues disagree, unless the columns are known", async () => {
    const text = nested(labels(3, "x"), labels(2));
    await expect(readTable(text)).rejects.toMatchObject({ code: "ambiguous" });
    await expect(readTable(nested(labels(30), labels(3)))).rejects.toThrow('orient="records"');
    expect(await shapeOf(text, { columns: [{ name: "x1", type: "number" }] })).toEqual([
      2,
      "x0,x1,x2",
    ]);
  });

  test("are matched by key, not by place", async () => {
    expect(await read('{"a":{"0":1,"1":2},"b":{"2":5,"0":3}}')).toEqual({
      a: [1, 2, NaN],
      b: [3, NaN, 5],
    });
  });
});

test("columns keep the file's order, even with a year for a name", async () => {
  for (const text of [
    '[{"area":1,"rooms":2,"2024":3}]',
    '{"area":[1],"rooms":[2],"2024":[3]}',
    '{"columns":["area","rooms",2024],"data":[[1,2,3]]}',
  ]) {
    expect(await shapeOf(text)).toEqual([1, "area,rooms,2024"]);
  }
});

test("every cell comes back with its own characters, as a string or a number", async () => {
  const literal = fc.oneof(
    fc.constantFrom(
      "1234567890123456781",
      "12e3",
      "1.10",
      "-0",
      "1E+400",
      "NaN",
      '"1.10"',
      '"7"',
      "null",
      "true",
      '[1.0,{"b":2,"1":"3"}]',
    ),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.stringMatching(/^-?(0|[1-9]\d{0,9})(\.0{0,8}\d{1,9})?(e-?\d)?$/),
    fc.string().map((text) => JSON.stringify(text)),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(literal, literal), { minLength: 2 }),
    fc.boolean(),
    async (rows, asLines) => {
      const records = rows.map(([b, a]) => `{"b":${b},"1":${a}}`);
      const [batch] = await batches(
        Buffer.from(asLines ? records.join("\n") : `[${records.join()}]`),
        { only: [] },
      );
      expect(batch.jsonCells()).toEqual(rows);
      const textOf = (cell) =>
        cell === "null" ? "" : cell.startsWith('"') ? JSON.parse(cell) : cell;
      expect(batch.cells()).toEqual(rows.map((row) => row.map(textOf)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("long ids stay apart as text", async () => {
  const text = '[{"id":1234567890123456781},{"id":1234567890123456782}]';
  expect((await read(text, { text: ["id"] })).id).toEqual([
    "1234567890123456781",
    "1234567890123456782",
  ]);
});

describe("GeoJSON", () => {
  const point = (coordinates, properties = { grade: 1 }, type = "Point") => ({
    type: "Feature",
    properties,
    geometry: coordinates && { type, coordinates },
  });
  const collection = (features, more = {}) =>
    JSON.stringify({ type: "FeatureCollection", ...more, features });

  test("points give their coordinates and then their properties, whole or a line each", async () => {
    const features = [
      point([8.5, 46]),
      point([[9, 47]], { grade: 2 }, "MultiPoint"),
      point(null, null),
    ];
    for (const text of [
      collection(features),
      features.map((each) => JSON.stringify(each)).join("\n"),
    ]) {
      expect(Object.entries(await read(text))).toEqual([
        ["longitude", [8.5, 9, NaN]],
        ["latitude", [46, 47, NaN]],
        ["grade", [1, 2, NaN]],
      ]);
    }
  });

  test("projected coordinates are not called degrees, and no property is lost", async () => {
    const crs = { type: "name", properties: { name: "urn:ogc:def:crs:EPSG::28992" } };
    expect(await shapeOf(collection([point([1, 2])], { crs }))).toEqual([
      1,
      "easting,northing,grade",
    ]);
    const feature = { ...point([181_072, 333_611, 7], { elevation: 8 }), id: "a" };
    expect(await shapeOf(collection([feature]))).toEqual([
      1,
      "id,easting,northing,elevation,properties.elevation",
    ]);
  });

  test("another geometry is refused by name", async () => {
    const line = point(
      [
        [0, 0],
        [1, 1],
      ],
      {},
      "LineString",
    );
    await expect(readTable(collection([point([0, 0]), line]))).rejects.toThrow(
      "Feature 2 is a LineString",
    );
  });
});
