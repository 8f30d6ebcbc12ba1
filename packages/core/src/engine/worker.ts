// A worker's entry. The build bundles it into a string that the engine starts workers from.
import { serve } from "./serve.js";

serve();
