import { render } from "preact";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/scenes.css";
import "./styles/figure.css";
import "./styles/stage.css";
import { App } from "./views/app.js";

render(<App />, document.getElementById("app")!);
