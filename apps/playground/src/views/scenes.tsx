import { batch } from "@preact/signals";
import { X } from "lucide-preact";
import { scenes, type Act, type Scene } from "../scenes/scenes.js";
import { change, settings } from "../state/choices.js";
import { savedFile } from "../state/saved-model.js";
import { opening } from "../state/settings.js";
import { IconButton } from "./parts.js";

/** A scene's place in the settings is its name and the number of its act. */
function currentScene(): { scene?: Scene; act: number } {
  const [name, number] = settings.value.scene?.split(".") ?? [];
  return { scene: scenes.find((scene) => scene.name === name), act: Number(number) - 1 };
}

function perform(scene: Scene, act: Act): void {
  batch(() => {
    savedFile.value = undefined;
    const place = `${scene.name}.${scene.acts.indexOf(act) + 1}`;
    settings.value = { ...opening, options: {}, ...scene.settings, ...act.settings, scene: place };
  });
}

export function SceneBar() {
  const { scene: current } = currentScene();
  return (
    <nav class="scene-bar chips" aria-label="Guided scenes">
      <span>Guided scenes</span>
      {scenes.map((scene, i) => (
        <button
          type="button"
          aria-pressed={scene === current}
          onClick={() => perform(scene, scene.acts[0])}
        >
          <b aria-hidden>{i + 1}</b>
          {scene.title}
        </button>
      ))}
    </nav>
  );
}

export function SceneCard() {
  const { scene, act } = currentScene();
  if (!scene) return null;
  return (
    <section class="card scene" aria-label="Scene">
      <h2>{scene.title}</h2>
      <div class="chips">
        {scene.acts.map((each, i) => (
          <button type="button" aria-pressed={i === act} onClick={() => perform(scene, each)}>
            {each.title}
          </button>
        ))}
      </div>
      <IconButton icon={X} label="Leave the scene" onClick={() => change({ scene: undefined })} />
      <p aria-live="polite">{scene.acts[act]?.caption}</p>
    </section>
  );
}
