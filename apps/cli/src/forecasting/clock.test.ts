import fc from "fast-check";
import { expect, test } from "vitest";
import { findClock } from "./clock.js";

const datesOf = (...days: string[]) => Float64Array.from(days, (day) => Date.parse(day));

test("working days go on from Friday to Monday, and a holiday is a gap", () => {
  const times = datesOf(
    "2024-04-29",
    "2024-04-30",
    "2024-05-02",
    "2024-05-03",
    "2024-05-06",
    "2024-05-07",
  );
  const clock = findClock("date", times)!;
  expect([...clock.steps]).toEqual([0, 1, 3, 4, 5, 6]);
  expect(clock.timeAt(10)).toBe(Date.parse("2024-05-13"));
});

test("quarters and years follow the calendar", () => {
  const quarters = findClock("date", datesOf("2019-01-01", "2019-04-01", "2019-07-01"))!;
  expect(quarters.timeAt(5)).toBe(Date.parse("2020-04-01"));
  const years = findClock("date", datesOf("1958-12-31", "1959-12-31", "1960-12-31"))!;
  expect(years.timeAt(6)).toBe(Date.parse("1964-12-31"));
});

test("one slip of the clock does not make later times drift", () => {
  const days = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => `2021-11-0${day}T0${day < 8 ? 5 : 6}:00Z`);
  expect(findClock("date", datesOf(...days))!.timeAt(10)).toBe(Date.parse("2021-11-11T06:00Z"));
});

test("uneven times have no clock", () => {
  expect(findClock("number", Float64Array.of(0, 1, 2.5, 3.5, 4.1, 5.1))).toBeUndefined();
});

test("any start and stride are recovered, whichever row is missing", () => {
  const whole = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(-1e6, 1e6), whole(1, 1000), whole(1, 8), (start, stride, absent) => {
      const steps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((step) => step !== absent);
      const timeAt = (step: number) => (start + step * stride) / 100;
      const clock = findClock("number", Float64Array.from(steps, timeAt))!;
      expect([...clock.steps]).toEqual(steps);
      expect(clock.timeAt(12) + 0).toBe(timeAt(12));
    }),
    { seed: 1 },
  );
});
