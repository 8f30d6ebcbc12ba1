import { effect, signal } from "@preact/signals";
import { themes, type ThemeName } from "@rbf/plot/view";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const preferred = (): ThemeName => (prefersDark.matches ? "dark" : "light");

export const theme = signal(preferred());
prefersDark.addEventListener("change", () => (theme.value = preferred()));

// The page takes its colors from the figures' palette.
effect(() => {
  const { style } = document.documentElement;
  const { classes: _, ...colors } = themes[theme.value];
  style.colorScheme = theme.value;
  for (const [name, color] of Object.entries(colors)) style.setProperty(`--${name}`, color);
});
