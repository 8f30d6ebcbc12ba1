// The data sets, each with a thumbnail drawn from its own rows.
import { computed, effect, signal } from "@preact/signals";
import { colorOf, themes } from "@rbf/plot/view";
import { Upload } from "lucide-preact";
import type { Thumbnail } from "../protocol.js";
import { catalog, chooseData, settings } from "../state/choices.js";
import { engine } from "../state/connection.js";
import { shown } from "../state/display.js";
import { status } from "../state/player.js";
import { ownFile } from "../state/source.js";
import { theme } from "../state/theme.js";
import { FilePicker } from "./parts.js";

const thumbnails = signal<ReadonlyMap<string, Thumbnail>>(new Map());
// The first fit goes first.
const canSpareTime = computed(() => shown.value !== undefined || status.value !== "training");
let isRequested = false;

effect(() => {
  if (!catalog.value || !canSpareTime.value || isRequested) return;
  isRequested = true;
  setTimeout(async () => {
    for (const { name } of catalog.value!.datasets) {
      // A data set that cannot load says why when it is chosen.
      const dots = await engine.ask((remote) => remote.thumbnailOf(name)).catch(() => []);
      thumbnails.value = new Map(thumbnails.value).set(name, dots);
    }
  }, 100);
});

function Dots({ dots = [] }: { dots?: Thumbnail }) {
  const pathOf = (ink: unknown) =>
    dots
      .filter((dot) => dot.ink === ink)
      .map(({ x, y }) => `M${(6 + 40 * x).toFixed(1)} ${(30 - 25 * y).toFixed(1)}h0`)
      .join("");
  return (
    <svg viewBox="0 0 52 35" aria-hidden stroke-linecap="round" stroke-width={2.2}>
      {[...new Set(dots.map(({ ink }) => ink))].map((ink) => (
        <path d={pathOf(ink)} stroke={colorOf(themes[theme.value], ink)} />
      ))}
    </svg>
  );
}

export function Gallery() {
  const { data } = settings.value;
  const choice = (name: string) => ({
    type: "button" as const,
    "aria-pressed": name === data,
    onClick: () => name !== data && chooseData(name),
  });
  return (
    <div class="gallery" role="group" aria-label="Data sets">
      {catalog.value?.datasets.map(({ name, description }) => (
        <button class="tile" title={description} {...choice(name)}>
          <Dots dots={thumbnails.value.get(name)} />
          <span>{name}</span>
        </button>
      ))}
      {catalog.value && (
        <FilePicker class="tile own">
          <Upload size={16} aria-hidden />
          <span>your file</span>
        </FilePicker>
      )}
      {ownFile.value && (
        <button class="tile wide" {...choice(ownFile.value.data)}>
          <span>{ownFile.value.file.name}</span>
        </button>
      )}
    </div>
  );
}
