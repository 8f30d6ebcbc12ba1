import { useSignal } from "@preact/signals";
import { catalog, startFault } from "../state/choices.js";
import { openFile } from "../state/open-file.js";
import { openFault } from "../state/saved-model.js";
import { DataPanel } from "./data-panel.js";
import { ExportPanel } from "./export-panel.js";
import { Header } from "./header.js";
import { Alert } from "./parts.js";
import { SceneBar, SceneCard } from "./scenes.js";
import { Scoreboard } from "./scoreboard.js";
import { Stage } from "./stage.js";
import { TrainerPanel } from "./trainer-panel.js";

export function App() {
  const isHovering = useSignal(false);
  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isHovering.value = true;
  };
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    isHovering.value = false;
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  };
  return (
    <div class="page" onDragOver={onDragOver} onDrop={onDrop}>
      <Header />
      <Alert text={startFault.value ?? openFault.value ?? catalog.value?.pluginFault} />
      <SceneBar />
      <main>
        <div class="column center">
          <SceneCard />
          <Stage />
        </div>
        <div class="column choices">
          <DataPanel />
          <TrainerPanel />
        </div>
        <div class="column results">
          <Scoreboard />
          <ExportPanel />
        </div>
      </main>
      {isHovering.value && (
        <div class="drop-veil" onDragLeave={() => (isHovering.value = false)}>
          Drop a table or a saved model
        </div>
      )}
    </div>
  );
}
