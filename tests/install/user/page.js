import { fit } from "./fit.js";
import { useLibraries } from "./libraries.js";

const libraries = await useLibraries();
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  const output = document.body.appendChild(document.createElement("output"));
  output.textContent = JSON.stringify({ ...data, error: Math.max(data.error, fit()), libraries });
};
