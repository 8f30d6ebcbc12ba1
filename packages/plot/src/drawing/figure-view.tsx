import type { Figure, Panel } from "../figure.js";
import { layOut, type Frame, type Layout, type Size } from "./layout.js";
import { Legend, RampBar } from "./legend.js";
import { MarkView } from "./marks.js";
import { pixel } from "./paths.js";
import { FONT_SIZE, shorten } from "./text.js";
import { themes, type Theme, type ThemeName } from "./theme.js";

export interface FigureViewProps extends Size {
  readonly figure: Figure;
  readonly theme: ThemeName;
  /** Draws the title, a margin and the paper, for a picture that stands alone. */
  readonly standalone?: boolean;
}

interface PartProps {
  readonly figure: Figure;
  readonly layout: Layout;
  readonly theme: Theme;
}

const FONTS = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";

function PanelView({
  panel,
  frame,
  figure,
  layout,
  theme,
}: PartProps & { panel: Panel; frame: Frame }) {
  const [left, top] = [pixel(frame.left), pixel(frame.top)];
  const [width, height] = [pixel(frame.right - left), pixel(frame.bottom - top)];
  const rules = [
    ...(panel.y.levels ? [] : frame.yTicks).map(
      ({ value }) => `M${left} ${pixel(frame.y(value))}h${width}`,
    ),
    ...(figure.x.levels ? [] : layout.xTicks).map(
      ({ value }) => `M${pixel(frame.x(value))} ${top}v${height}`,
    ),
  ];
  return (
    <g>
      <path
        d={`${rules.join("")}M${left} ${top}h${width}v${height}H${left}z`}
        fill="none"
        stroke={theme.grid}
      />
      {/* A nested svg clips without an id, which figures on one page would have to share. */}
      <svg
        role="none"
        x={left}
        y={top}
        width={width}
        height={height}
        viewBox={`${left} ${top} ${width} ${height}`}
      >
        {panel.marks.map((mark) => (
          <MarkView mark={mark} frame={frame} theme={theme} ramp={figure.ramp} />
        ))}
      </svg>
      {frame.yTicks.map(({ value, text }) => (
        <text x={left - 6} y={pixel(frame.y(value))} dy="0.35em" text-anchor="end">
          {text}
        </text>
      ))}
      <text
        transform={`translate(${pixel(left - layout.gutter + FONT_SIZE)} ${pixel(top + height / 2)}) rotate(-90)`}
        text-anchor="middle"
        fill={theme.text}
      >
        {shorten(panel.y.label, height + 20)}
      </text>
    </g>
  );
}

function XAxis({ figure, layout, theme }: PartProps) {
  const { left, right, bottom, x } = layout.strip ?? layout.main;
  const turn = layout.slanted ? " rotate(-40)" : "";
  return (
    <g text-anchor={layout.slanted ? "end" : "middle"}>
      {layout.xTicks.map(({ value, text }) => (
        <text transform={`translate(${pixel(x(value))} ${pixel(bottom + 16)})${turn}`}>{text}</text>
      ))}
      <text
        x={pixel((left + right) / 2)}
        y={pixel(bottom + layout.footer - 5)}
        text-anchor="middle"
        fill={theme.text}
      >
        {shorten(figure.x.label, right - left + 40)}
      </text>
    </g>
  );
}

/** A figure as a Preact component that gives one `<svg>`. */
export function FigureView({ figure, width, height, theme: name, standalone }: FigureViewProps) {
  const theme = themes[name];
  const margin = standalone ? 18 : 0;
  const inner = { width: width - 2 * margin, height: height - 2 * margin };
  const layout = layOut(figure, inner, standalone ? (figure.note ? 44 : 26) : 0);
  const parts = { figure, layout, theme };
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`${-margin} ${-margin} ${width} ${height}`}
      role="img"
      aria-label={figure.title}
      font-family={FONTS}
      font-size={FONT_SIZE}
      fill={theme.muted}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {standalone && (
        <g>
          <rect x={-margin} y={-margin} width={width} height={height} fill={theme.paper} />
          <text y={14} font-size={16} font-weight={600} fill={theme.text}>
            {shorten(figure.title, 0.7 * inner.width)}
          </text>
          {figure.note && <text y={33}>{shorten(figure.note, inner.width)}</text>}
        </g>
      )}
      <Legend entries={layout.legend} theme={theme} />
      <PanelView {...parts} panel={figure} frame={layout.main} />
      {figure.strip && <PanelView {...parts} panel={figure.strip} frame={layout.strip!} />}
      <XAxis {...parts} />
      {figure.ramp && <RampBar ramp={figure.ramp} frame={layout.main} theme={theme} />}
    </svg>
  );
}
