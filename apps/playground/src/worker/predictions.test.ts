import { train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { exact } from "@rbf/train-exact";
import { expect, test } from "vitest";
import { predictions } from "./predictions.js";

test("a file is read by the model's columns and the user's options, and keeps its cells", async () => {
  const { table } = await readTable("pack,week,price\n250 g,1,2\n1 kg,2,8\nbox,3,5\nbag,4,1\n");
  const model = train(exact, { rows: table, target: "price", inputs: ["pack", "week"] });
  const file = new File(["code,pack,week\n007,250 g,1\n008,250 g,-9\n"], "new.csv");
  const { content, notices } = await predictions(model.toBytes(), {
    file,
    options: { missing: [-9] },
  });
  const [header, first, second] = (await content.text()).split("\n");
  expect(header).toBe("code,pack,week,predicted_price");
  expect(Number(first.replace("007,250 g,1,", ""))).toBeCloseTo(2, 6);
  expect(second).toMatch(/^008,250 g,-9,/);
  expect(notices).toEqual([expect.stringMatching(/1 empty cell of "week"/)]);
});
