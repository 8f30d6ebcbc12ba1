export type { ThemeName } from "./drawing/theme.js";
export type * from "./figure.js";
export { figureKinds, modelFigure, suitableFigures, type FigureKind } from "./figures/choose.js";
export { forecastFigure, type ForecastSeries } from "./figures/forecast.js";
export type { FigureData, FigureOptions } from "./figures/subject.js";
export { htmlReport, type ReportOptions } from "./report.js";
export { toSvg, type SvgOptions } from "./svg.js";
