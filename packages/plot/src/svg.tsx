import { RbfError } from "@rbf/core";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { FigureView } from "./drawing/figure-view.js";
import type { ThemeName } from "./drawing/theme.js";
import type { Figure } from "./figure.js";

export interface SvgOptions {
  /** In pixels; 760 by default. */
  readonly width?: number;
  /** In pixels; 520 by default. */
  readonly height?: number;
  readonly theme?: ThemeName;
}

const LEAST_SIZE = 200;
const MOST_SIZE = 20_000;

const OPENING_TAG = /<\w+(?: [\w:-]+(?:="[^"]*")?)+/g;
const ATTRIBUTE = /( [\w:-]+)(="[^"]*")?/g;

/** Preact writes an empty attribute as a bare name, which HTML allows and XML does not. */
function withAttributeValues(markup: string): string {
  return markup.replace(OPENING_TAG, (tag) =>
    tag.replace(ATTRIBUTE, (_, name: string, value?: string) => name + (value ?? '=""')),
  );
}

/** Escaped markup, less the characters that XML has no way to write. */
export function toMarkup(node: VNode): string {
  // Preact leaves ">" as it is, which XML forbids after "]]".
  return withAttributeValues(renderToString(node))
    .replaceAll("]]>", "]]&gt;")
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

/** The text of an SVG file, with the figure's title and legend. */
export function toSvg(figure: Figure, options: SvgOptions = {}): string {
  const { width = 760, height = 520, theme = "light" } = options;
  for (const [option, size] of Object.entries({ width, height })) {
    if (size >= LEAST_SIZE && size <= MOST_SIZE) continue;
    const message = `The ${option} cannot be ${size}. Give ${LEAST_SIZE} to ${MOST_SIZE} pixels.`;
    throw new RbfError("bad-option", message, { option });
  }
  if (!["light", "dark"].includes(theme)) {
    const message = `There is no theme "${theme}". Give "light" or "dark".`;
    throw new RbfError("bad-option", message, { option: "theme" });
  }
  return `${toMarkup(<FigureView {...{ figure, width, height, theme }} standalone />)}\n`;
}
