import type { Cells, Dots, Line, Mark, Ramp, Region, Units } from "../figure.js";
import type { Frame } from "./layout.js";
import {
  bandPath,
  ellipsePath,
  glyphPath,
  linePath,
  pixel,
  ringPath,
  visiblePoints,
} from "./paths.js";
import { textWidth } from "./text.js";
import { colorOf, rampColor, themes, type Theme } from "./theme.js";

interface Props<Kind extends Mark> {
  readonly mark: Kind;
  readonly frame: Frame;
  readonly theme: Theme;
  readonly ramp?: Ramp;
}

const CROWD = 1500;

export function lineStyle({ ink, thin, dashed, opacity }: Line, theme: Theme) {
  return {
    fill: "none",
    stroke: colorOf(theme, ink),
    "stroke-width": thin ? 1.25 : 2.5,
    "stroke-dasharray": dashed ? "4 5" : undefined,
    "stroke-opacity": opacity,
  };
}

export function dotStyle({ ink, hollow, opacity }: Dots, theme: Theme) {
  const color = colorOf(theme, ink);
  return hollow
    ? { fill: "none", stroke: color, "stroke-width": 1.2, "stroke-opacity": opacity }
    : {
        fill: color,
        "fill-opacity": opacity,
        stroke: theme.paper,
        "stroke-width": 1.2,
        "paint-order": "stroke",
      };
}

/** Classes differ in shape as well as in color. */
export const shapeOf = ({ ink }: Dots) => (typeof ink === "number" ? ink : 0);

export const CROSS = "m-4 0h8m-4 -4v8";

function DotsView({ mark, frame, theme, ramp }: Props<Dots>) {
  const isCrowded = mark.x.length > CROWD;
  const radius = isCrowded
    ? 1.5
    : (mark.x.length > 400 || frame.right - frame.left < 360 ? 2.6 : 3.6) - (mark.hollow ? 0.6 : 0);
  const glyph = glyphPath(shapeOf(mark), radius);
  const style = dotStyle(mark, theme);
  const paths = new Map<string, string>();
  for (const { index, move } of visiblePoints(frame, mark.x, mark.y, isCrowded ? 2.5 : 0.5)) {
    const fill = ramp && mark.values ? rampColor(ramp, mark.values[index]) : style.fill;
    paths.set(fill, (paths.get(fill) ?? "") + move + glyph);
  }
  // A dot in the ramp's colors vanishes where the fit is right, unless it has an outline.
  const outline = mark.values ? themes.light.paper : style.stroke;
  return (
    <g {...style} stroke={isCrowded && !mark.hollow ? "none" : outline}>
      {Array.from(paths, ([fill, path]) => (
        <path d={path} fill={fill} />
      ))}
    </g>
  );
}

function RegionView({ mark, frame, theme, ramp }: Props<Region>) {
  const { rings, value, ink, opacity, outlined } = mark;
  const onRamp = ramp && value !== undefined;
  return (
    <path
      d={rings.map((ring) => ringPath(frame, ring)).join("")}
      fill={onRamp ? rampColor(ramp, value) : colorOf(theme, ink)}
      fill-rule="evenodd"
      fill-opacity={opacity}
      stroke={outlined ? (onRamp ? themes.light.paper : theme.text) : undefined}
      stroke-opacity={0.35}
    />
  );
}

function UnitsView({ mark, frame, theme, ramp }: Props<Units>) {
  const points = visiblePoints(frame, mark.x, mark.y, 0.5);
  const ellipses = points.map(({ index: i }) => {
    const [x, y] = [frame.x(mark.x[i]), frame.y(mark.y[i])];
    const across = frame.x(mark.x[i] + (mark.xRadii?.[i] ?? NaN)) - x;
    const up = y - frame.y(mark.y[i] + (mark.yRadii?.[i] ?? NaN));
    return Number.isFinite(across + up) ? ellipsePath(x, y, across, up) : "";
  });
  const crosses = points.map(({ move }) => move + CROSS).join("");
  const colors = ramp ? themes.light : theme;
  const color = colorOf(colors, mark.ink);
  return (
    <g fill="none">
      <path
        d={ellipses.join("")}
        stroke={ramp ? colors.paper : color}
        stroke-opacity={mark.opacity}
      />
      {mark.xRadii && <path d={crosses} stroke={colors.paper} stroke-width={4} />}
      <path d={crosses} stroke={color} stroke-width={1.6} />
    </g>
  );
}

function CellsView({ mark: { counts, ink }, frame, theme }: Props<Cells>) {
  const [width, height] = [frame.x(1) - frame.x(0), frame.y(1) - frame.y(0)];
  const cells = counts.flatMap((row, i) => {
    const total = row.reduce((sum, count) => sum + count, 0);
    return row.map((count, j) => {
      if (count === 0) return null;
      const share = count / total;
      const fits = height >= 12 && textWidth(String(count)) <= width;
      return (
        <g transform={`translate(${pixel(frame.x(j))} ${pixel(frame.y(i))})`}>
          <rect
            x={pixel(0.5 - width / 2)}
            y={pixel(0.5 - height / 2)}
            width={pixel(Math.max(width - 1, 1))}
            height={pixel(Math.max(height - 1, 1))}
            rx={2}
            fill={colorOf(theme, i === j ? ink : "contrast")}
            fill-opacity={pixel(0.2 + 0.8 * share)}
          />
          {fits && (
            <text dy="0.35em" fill={share > 0.65 ? theme.paper : theme.text}>
              {count}
            </text>
          )}
        </g>
      );
    });
  });
  return <g text-anchor="middle">{cells}</g>;
}

export function MarkView({ mark, ...rest }: Props<Mark>) {
  switch (mark.kind) {
    case "line":
      return <path d={linePath(rest.frame, mark.x, mark.y)} {...lineStyle(mark, rest.theme)} />;
    case "band":
      return (
        <path
          d={bandPath(rest.frame, mark)}
          fill={colorOf(rest.theme, mark.ink)}
          fill-opacity={mark.opacity}
        />
      );
    case "dots":
      return <DotsView mark={mark} {...rest} />;
    case "region":
      return <RegionView mark={mark} {...rest} />;
    case "units":
      return <UnitsView mark={mark} {...rest} />;
    case "cells":
      return <CellsView mark={mark} {...rest} />;
  }
}
