// A model remembers how its file was read, and new rows are read the same way.
import { evaluate, loadModel, train, trainStream } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { exact } from "@rbf/train-exact";
import { kmeans } from "@rbf/train-kmeans";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const csv = (header, count, row) =>
  `${header}\n${Array.from({ length: count }, (_, i) => row(i)).join("\n")}\n`;

/** Trained on the last column, saved and loaded. */
async function modelOf(text, options?) {
  const { table } = await readTable(text, options);
  const data = { rows: table, target: table.columns.at(-1).name, ignore: options?.ignore };
  return loadModel(JSON.stringify(train(exact, data)));
}

async function tableFor(model, text) {
  const columns = [...model.inputColumns, ...model.targetColumns];
  return (await readTable(text, { columns, only: [] })).table;
}

const predict = async (model, text) => [...model.predict(await tableFor(model, text))];
const near = (...values) => values.map((value) => expect.closeTo(value, 3));

describe("units", () => {
  const files = {
    cells: csv("mass,y", 30, (i) => `${i + 1} kg,${2 * i + 2}`),
    "a line of units": csv("mass,y\nkg,N", 30, (i) => `${i + 1},${2 * i + 2}`),
    "the header": csv("mass (kg),y", 30, (i) => `${i + 1},${2 * i + 2}`),
  };

  test.each(Object.entries(files))("stated in %s hold for new rows", async (_, text) => {
    const model = await modelOf(text);
    const [name] = model.inputNames;
    const ways = (unit) => [
      `${name}\n20 ${unit}\n`,
      `${name}\n20\n20${unit}\n`,
      `mass [${unit}],id\n20,a\n`,
      `id,mass\n,${unit}\na,20\n`,
    ];
    for (const file of ways("kg")) expect((await predict(model, file)).at(-1)).toBeCloseTo(40, 3);
    for (const unit of ["g", "lb"]) {
      const bothUnits = new RegExp(`in "${unit}", but .* "kg"`);
      for (const file of ways(unit)) await expect(predict(model, file)).rejects.toThrow(bothUnits);
      expect(() => model.predict([{ [name]: `20 ${unit}` }])).toThrow(bothUnits);
      expect(() => model.predictOne({ [`mass (${unit})`]: 20 })).toThrow(bothUnits);
      const { table } = await readTable(`${name}\n20 ${unit}\n`);
      expect(() => model.predict(table)).toThrow(bothUnits);
    }
    expect([...model.predict([{ [name]: "20 kg" }, { [name]: 20 }])]).toEqual(near(40, 40));
    expect(evaluate(model, { rows: await tableFor(model, text) }).rmse).toBeCloseTo(0, 3);
  });

  test("hold for a target, and for currencies", async () => {
    const model = await modelOf(csv("x,price (USD)", 9, (i) => `${i},$${3 * i}`));
    for (const cell of ["$6", "6"]) {
      const rows = await tableFor(model, `x,price (USD)\n2,${cell}\n`);
      expect(evaluate(model, { rows }).rmse).toBeCloseTo(0, 3);
    }
    await expect(tableFor(model, "x,price (USD)\n2,€6\n")).rejects.toThrow(/"€", but .* "\$"/);
    expect(() => evaluate(model, { rows: [{ x: 2, "price (USD)": "€6" }] })).toThrow('in "€"');
  });

  test("are refused where training had plain numbers, unless the model is too old to say", async () => {
    const model = await modelOf(csv("share,y", 9, (i) => `${i / 10},${i}`));
    await expect(predict(model, "share\n50%\n")).rejects.toThrow('line 2: "50%" is in "%"');
    const columns = [{ name: "share", type: "number", unit: "*" }];
    expect([...(await readTable("share\n50%\n", { columns })).table.columns[0].values]).toEqual([
      50,
    ]);
  });

  test("differ by letter case only between milli and mega", async () => {
    const model = await modelOf(csv("power (kW),load (mW),y", 9, (i) => `${i},${i % 3},${i}`));
    expect(await predict(model, "POWER (KW),load (mW)\n4,1\n")).toEqual(near(4));
    await expect(predict(model, "power (kW),load (MW)\n4,1\n")).rejects.toThrow('in "MW"');
  });
});

const coded = csv("a,b,y", 40, (i) =>
  [i % 8 === 3 ? -999 : i % 7, i, i % 10 === 5 ? "-999.0" : (i % 7) + i].join(),
);

test("missing codes hold for new files, records and targets", async () => {
  const model = await modelOf(coded, { missing: [-999] });
  const [filled] = model.predict([{ a: null, b: 5 }]);
  expect(await predict(model, "a,b\n-999,5\n-999.00,5\n")).toEqual([filled, filled]);
  expect(model.predictOne({ a: -999, b: 5 })).toBe(filled);
  for (const rows of [await tableFor(model, coded), (await readTable(coded)).table]) {
    expect(evaluate(model, { rows })).toMatchObject({ rows: 36, r2: expect.closeTo(1, 3) });
  }
});

test("a stream's model remembers them too, and its batches must share their units", async () => {
  const batch = async (unit) => {
    const text = csv("mass,y", 4000, (i) => `${i % 50} ${unit},${i % 9 ? i % 50 : -999}`);
    return { rows: (await readTable(text, { missing: [-999] })).table, target: "y" };
  };
  const [kilograms, grams] = [await batch("kg"), await batch("g")];
  const model = await trainStream(kmeans, () => Array(20).fill(kilograms), { units: 4 });
  expect(model.inputColumns).toMatchObject([{ unit: "kg", missing: ["-999"] }]);
  expect(model.targetColumns).toMatchObject([{ missing: ["-999"] }]);
  await expect(trainStream(kmeans, () => [kilograms, grams])).rejects.toThrow('is in "g"');
});

test("the date order settles what a new file leaves open, but not what it shows", async () => {
  const model = await modelOf(csv("day,y", 25, (i) => `${i + 1}/03/2024,${i + 1}`));
  expect(await predict(model, "day\n04/03/2024\n")).toEqual(near(4));
  expect(await predict(model, "day\n03/04/2024\n03/25/2024\n")).toEqual(near(4, 25));
  const text = csv("day,y", 9, (i) => `24/03/0${i + 1},${i + 1}`);
  expect(await predict(await modelOf(text, { dateOrder: "ymd" }), "day\n24/03/04\n")).toEqual(
    near(4),
  );
});

test("the decimal mark is the new file's own, and a doubt is not settled against the model", async () => {
  const model = await modelOf(
    csv("x\ty", 9, (i) => `${i + 1}.000\t${i + 1}`),
    { decimal: "," },
  );
  expect(await predict(model, "x,id\n2000.0,a\n")).toEqual(near(2));
  expect(await predict(model, "x;id\n2.000;a\n")).toEqual(near(2));
  await expect(predict(model, "x\tid\n2.000\ta\n")).rejects.toMatchObject({ option: "decimal" });
});

test("a date is read as a date when it is the target", async () => {
  const text = csv("x,due", 9, (i) => `${i},2024-03-0${i + 1}`);
  const model = await modelOf(text);
  expect(evaluate(model, { rows: await tableFor(model, text) }).r2).toBeCloseTo(1, 3);
});

test("T never stands for t where training had both", async () => {
  const text = csv("t,T,y", 9, (i) => `${i},${(i * i) % 7},${i}`);
  for (const model of [await modelOf(text), await modelOf(text, { ignore: ["T"] })]) {
    await expect(predict(model, "T\n3\n")).rejects.toThrow('no column "t"');
    expect(() => model.predict([{ T: 3 }])).toThrow('no column "t"');
    expect(await predict(model, "T,t\n2,3\n")).toEqual(near(3));
  }
});

test("in a column that was read as text, NA stays a label", async () => {
  const text = csv(
    "zone,x,region",
    12,
    (i) => `${["NA", "EU"][i % 2]},${i},${["NA", "EU"][i % 2]}`,
  );
  const model = await modelOf(text, { text: ["zone", "region"] });
  expect(model.classes).toEqual(["EU", "NA"]);
  expect(evaluate(model, { rows: await tableFor(model, text) })).toMatchObject({ rows: 12 });
  expect(evaluate(model, { rows: [{ zone: "NA", x: 2, region: "NA" }] }).accuracy).toBe(1);
  const { columns } = await tableFor(model, "zone,x\nNA,1\nN/A,2\n");
  expect(columns[0].values).toEqual(["NA", null]);
});

describe("a file that is read for a model", () => {
  const columns = [
    { name: "soil", type: "category", levels: ["clay", "sand"] },
    { name: "sown", type: "date" },
    { name: "rain", type: "number", missing: ["unknown"] },
  ];
  const linesOf = async (text, known = columns) =>
    Array.from((await readTable(text, { columns: known, only: [] })).table.lines);

  test("keeps every row, in any order", async () => {
    const row = fc.constantFrom(
      "A,clay,2024-03-01,5",
      ",,,",
      "-,-,-,-",
      "B,peat,,unknown",
      "#win,sand,,",
      "Heavy clay: see note,,,",
      "Total,,,",
      "m,,,",
      "NA,NA,NA,NA",
    );
    const property = fc.asyncProperty(fc.array(row, { maxLength: 8 }), async (rows) => {
      const lines = await linesOf(`id,soil,sown,rain\n${rows.join("\n")}\n`);
      expect(lines).toEqual(rows.map((_, i) => i + 2));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each([0, 1])("refuses a row of words in place %i alike", async (place) => {
    const rows = ["B,sand,2024-03-01,5"].toSpliced(place, 0, "A,clay,unknown,unknown");
    await expect(linesOf(`id,soil,sown,rain\n${rows.join("\n")}\n`)).rejects.toThrow(
      `line ${place + 2}: "unknown" is not a date`,
    );
  });

  test("still skips titles, units, comments, blank lines and footnotes", async () => {
    const text = "Fields,,\n,,\nsoil,sown,rain\n,,mm\n# east\nclay,,5\n\n,,\n\nSource: ours\n";
    expect(await linesOf(text)).toEqual([6, 8]);
  });

  test("may have any line of units, if the model is too old to know its own", async () => {
    const known = ["a", "b"].map((name) => ({ name, type: "number", unit: "*" }));
    expect(await linesOf("a,b\nfathoms,knots\n1,2\n", known)).toEqual([3]);
  });

  test("of one column has an empty row for each blank line among its rows", async () => {
    expect(await linesOf("rain\n1\n\n3\n\n", [columns[2]])).toEqual([2, 3, 4]);
  });
});
