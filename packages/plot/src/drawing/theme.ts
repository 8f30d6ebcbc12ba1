import { interpolateViridis } from "d3-scale-chromatic";
import type { Ink, Ramp } from "../figure.js";

export type ThemeName = "light" | "dark";

export interface Theme extends Record<Exclude<Ink, number>, string> {
  readonly grid: string;
  readonly classes: readonly string[];
}

// Okabe and Ito's colors, which stay apart for color-blind readers, lightened for dark paper.
export const themes: Record<ThemeName, Theme> = {
  light: {
    paper: "#ffffff",
    grid: "#e8ebf0",
    text: "#1c2433",
    muted: "#5d6879",
    fit: "#0b6bcb",
    contrast: "#d55e00",
    classes: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#77707f"],
  },
  dark: {
    paper: "#161c27",
    grid: "#262f3e",
    text: "#e6ebf3",
    muted: "#98a4b6",
    fit: "#5cb0ff",
    contrast: "#ffa052",
    classes: ["#4aa8f0", "#f5b531", "#2cc79a", "#e592c0", "#ff7d45", "#b5e1fa", "#f0e442"],
  },
};

export function colorOf(theme: Theme, ink: Ink): string {
  return typeof ink === "number" ? theme.classes[ink % theme.classes.length] : theme[ink];
}

export function rampColor({ thresholds }: Ramp, value: number): string {
  const step = thresholds.findLastIndex((threshold) => value >= threshold) + 1;
  return interpolateViridis((step + 0.5) / (thresholds.length + 1));
}
