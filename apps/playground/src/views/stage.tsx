// The main card: the transport, a tab for each view, and the view itself.
import { useComputed } from "@preact/signals";
import { Upload } from "lucide-preact";
import { change, settings } from "../state/choices.js";
import { shown } from "../state/display.js";
import { pause, trainingFault } from "../state/player.js";
import { isOwnFile, type Settings } from "../state/settings.js";
import { savedFile } from "../state/saved-model.js";
import { dataFault, ownFile } from "../state/source.js";
import { rolesFault } from "../state/study.js";
import { Comparison } from "./comparison.js";
import { FigurePane } from "./figure-pane.js";
import { FilePicker } from "./parts.js";
import { TablePreview } from "./table-preview.js";
import { Transport } from "./transport.js";

type Tab = NonNullable<Settings["view"]>;

function Tabs({ current }: { current?: Tab }) {
  const kinds = useComputed(() => shown.value?.picture?.kinds.join() ?? "").value;
  const open = (view: Tab) => {
    if (view === "compare") pause();
    change({ view });
  };
  return (
    <nav class="tabs" aria-label="Views">
      {([...kinds.split(",").filter(Boolean), "table", "compare"] as Tab[]).map((tab) => (
        <button type="button" key={tab} aria-pressed={tab === current} onClick={() => open(tab)}>
          {tab}
        </button>
      ))}
    </nav>
  );
}

function Pane({ tab }: { tab?: Tab }) {
  const { data } = settings.value;
  if (isOwnFile(data) && ownFile.value?.data !== data && !savedFile.value) {
    return (
      <div class="blank">
        <p>These settings were made for a file, and files are never stored in a link.</p>
        <FilePicker class="button">
          <Upload size={16} aria-hidden /> Open the file again
        </FilePicker>
      </div>
    );
  }
  if (tab === "compare") return <Comparison />;
  return tab === "table" ? <TablePreview /> : <FigurePane />;
}

export function Stage() {
  const { view } = settings.value;
  const kind = useComputed(() => shown.value?.picture?.kind).value;
  const tab = view === "compare" || view === "table" ? view : kind;
  const fault = !savedFile.value && (dataFault.value ?? rolesFault.value ?? trainingFault.value);
  return (
    <section class="card stage" aria-label="Training">
      <Transport />
      <Tabs current={tab} />
      {fault && <p class="blocked">Training cannot go on. {fault.message}</p>}
      <Pane tab={tab} />
    </section>
  );
}
