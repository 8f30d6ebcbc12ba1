// A figure is plain data in the user's units, so it can be made in a worker and drawn at any size.

export type Numbers = ArrayLike<number>;
export type Span = readonly [number, number];

/** A color's role, which a theme fills. A number is the index of a class. */
export type Ink = "paper" | "text" | "muted" | "fit" | "contrast" | number;

export interface Axis {
  readonly label: string;
  readonly span: Span;
  /** Linear if absent. Dates are milliseconds since 1970 UTC; counts and shares tick only where they can lie. */
  readonly scale?: "log" | "date" | "count" | "share";
  /** The names of the positions 0, 1, 2, … */
  readonly levels?: readonly string[];
}

interface Styled {
  readonly ink: Ink;
  readonly opacity?: number;
  /** Its entry in the legend. */
  readonly label?: string;
}

/** NaN breaks the line. */
export interface Line extends Styled {
  readonly kind: "line";
  readonly x: Numbers;
  readonly y: Numbers;
  readonly thin?: boolean;
  readonly dashed?: boolean;
}

export interface Band extends Styled {
  readonly kind: "band";
  readonly x: Numbers;
  readonly low: Numbers;
  readonly high: Numbers;
}

export interface Dots extends Styled {
  readonly kind: "dots";
  readonly x: Numbers;
  readonly y: Numbers;
  /** Colors each dot from the figure's ramp. */
  readonly values?: Numbers;
  readonly hollow?: boolean;
}

/** The inside of closed rings, each a list of [x, y]. A ring within a ring is a hole. */
export interface Region extends Styled {
  readonly kind: "region";
  readonly rings: readonly (readonly (readonly number[])[])[];
  /** Colors it from the figure's ramp. */
  readonly value?: number;
  readonly outlined?: boolean;
}

/** Hidden units: a cross at each center, and an ellipse if it has finite radii. */
export interface Units extends Styled {
  readonly kind: "units";
  readonly x: Numbers;
  readonly y: Numbers;
  readonly xRadii?: Numbers;
  readonly yRadii?: Numbers;
}

/** A count for each row (from the top) and column, shaded by its share of the row. */
export interface Cells extends Styled {
  readonly kind: "cells";
  readonly counts: readonly (readonly number[])[];
}

export type Mark = Line | Band | Dots | Region | Units | Cells;

/** A stepped color scale, with one more step than it has thresholds. */
export interface Ramp {
  readonly label: string;
  readonly thresholds: readonly number[];
}

export interface Panel {
  readonly y: Axis;
  /** From back to front. */
  readonly marks: readonly Mark[];
}

export interface Figure extends Panel {
  readonly title: string;
  readonly note?: string;
  readonly x: Axis;
  readonly ramp?: Ramp;
  /** A short second panel below, on the same x axis. */
  readonly strip?: Panel;
  /** One unit is as long on x as on y. */
  readonly equalAspect?: boolean;
}
