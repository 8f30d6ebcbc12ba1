// The entry of a worker that can also fit. It is apart so that code that only predicts stays small.
import { serve } from "../engine/serve.js";
import { backpropagationTask } from "./descent/backpropagation.js";
import { ballTask } from "./patches/ball-fits.js";

serve(backpropagationTask, ballTask);
