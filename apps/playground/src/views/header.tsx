import { FolderOpen, Moon, Sun } from "lucide-preact";
import { theme } from "../state/theme.js";
import { FilePicker, IconButton } from "./parts.js";

export function Header() {
  const isDark = theme.value === "dark";
  return (
    <header>
      <img src="icon.svg" alt="" width={38} height={38} />
      <div class="titles">
        <h1>RBF Playground</h1>
        <p>Watch a network build a curve out of bumps. Then hand it your own data.</p>
      </div>
      <FilePicker class="button">
        <FolderOpen size={16} aria-hidden />
        <span>
          Open<span class="roomy"> data or model</span>
        </span>
      </FilePicker>
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? "Use the light theme" : "Use the dark theme"}
        onClick={() => (theme.value = isDark ? "light" : "dark")}
      />
    </header>
  );
}
