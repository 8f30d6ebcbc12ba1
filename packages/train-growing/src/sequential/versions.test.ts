// Learner states that earlier releases saved, with what they answered. Never regenerate them.
import { readFileSync } from "node:fs";
import { loadLearner } from "@rbf/core";
import { expect, test } from "vitest";
import { mran, ran } from "./trainers.js";

const saved = JSON.parse(
  readFileSync(new URL("fixtures/learner-v1-kinds.json", import.meta.url), "utf8"),
);
const near = (value) => {
  if (Array.isArray(value)) return value.map(near);
  return typeof value === "number" ? expect.closeTo(value, 10) : value;
};

test.each(saved)(
  "the version 1 state $name predicts and learns as it did",
  ({ state, row, target, before, after, outputs }) => {
    const learner = loadLearner({ ran, mran }[state.trainer], state);
    expect(learner.predictOne(row)).toEqual(near(before));
    learner.update(row, target);
    expect(learner.predictOne(row)).toEqual(near(after));
    expect([...learner.model().outputs([row]).data]).toEqual(near(outputs));
  },
);
