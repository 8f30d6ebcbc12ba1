import type { Mark, Ramp } from "../figure.js";
import { SWATCH_WIDTH, type Frame, type LegendEntry } from "./layout.js";
import { CROSS, dotStyle, lineStyle, shapeOf } from "./marks.js";
import { glyphPath, pixel } from "./paths.js";
import { shorten } from "./text.js";
import { colorOf, rampColor, type Theme } from "./theme.js";
import { rampLabels, rampWidth } from "./ticks.js";

function Swatch({ mark, theme }: { mark: Mark; theme: Theme }) {
  const color = colorOf(theme, mark.ink);
  switch (mark.kind) {
    case "line":
      return <path d="M2 0h14" {...lineStyle(mark, theme)} />;
    case "dots":
      return <path d={`M10 0${glyphPath(shapeOf(mark), 4)}`} {...dotStyle(mark, theme)} />;
    case "units":
      return <path d={`M10 0${CROSS}`} stroke={color} stroke-width={1.6} />;
    default:
      return (
        <path
          d="M2 -5h14v10h-14z"
          fill={color}
          fill-opacity={mark.opacity}
          stroke={mark.ink === "paper" ? theme.muted : color}
          stroke-opacity={0.4}
        />
      );
  }
}

export function Legend({ entries, theme }: { entries: readonly LegendEntry[]; theme: Theme }) {
  return (
    <g>
      {entries.map(({ mark, text, x, y }) => (
        <g transform={`translate(${pixel(x)} ${pixel(y)})`}>
          <Swatch mark={mark} theme={theme} />
          <text x={SWATCH_WIDTH} dy="0.35em">
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}

/** The color scale, to the right of the frame. */
export function RampBar({ ramp, frame, theme }: { ramp: Ramp; frame: Frame; theme: Theme }) {
  const { thresholds } = ramp;
  const height = frame.bottom - frame.top;
  const step = height / (thresholds.length + 1);
  const labels = rampLabels(ramp);
  const stride = Math.ceil(22 / step);
  return (
    <g transform={`translate(${pixel(frame.right + 8)} ${pixel(frame.bottom)})`}>
      {[-Infinity, ...thresholds].map((value, i) => (
        <path
          d={`M0 ${pixel(-i * step)}h10V${pixel(-height)}h-10z`}
          fill={rampColor(ramp, value)}
        />
      ))}
      {labels.map(
        (label, i) =>
          i % stride === 0 && (
            <text x={14} y={pixel(-(i + 1) * step)} dy="0.35em">
              {label}
            </text>
          ),
      )}
      <text
        transform={`translate(${pixel(rampWidth(ramp))} ${pixel(-height / 2)}) rotate(-90)`}
        text-anchor="middle"
        fill={theme.text}
      >
        {shorten(ramp.label, height)}
      </text>
    </g>
  );
}
