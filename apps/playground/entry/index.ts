import { fileURLToPath } from "node:url";

/** The folder that holds the built site. Any file server can serve it, under any path. */
export const siteFolder: string = fileURLToPath(new URL("site", import.meta.url));
