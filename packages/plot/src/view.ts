export { FigureView, type FigureViewProps } from "./drawing/figure-view.js";
export { layOut, type Frame, type Size } from "./drawing/layout.js";
export { formatNumber, formatShare } from "./drawing/text.js";
export { colorOf, themes, type ThemeName } from "./drawing/theme.js";
export type * from "./figure.js";
export { logSpan, spanOf } from "./figures/span.js";
