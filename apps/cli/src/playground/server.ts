// A server for this machine alone. It answers from a fixed list, so no request can name a file.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

export const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

// The first two isolate the page, which lets it train on several threads.
const HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

/** The content of each path. */
export type Site = Map<string, Uint8Array>;

export function readSite(folder: string, path = "/"): Site {
  const files = readdirSync(folder, { withFileTypes: true }).flatMap(
    (entry): [string, Uint8Array][] => {
      const [file, url] = [join(folder, entry.name), path + encodeURI(entry.name)];
      if (entry.isDirectory()) return [...readSite(file, `${url}/`)];
      return entry.isFile() ? [[url, readFileSync(file)]] : [];
    },
  );
  return new Map(files);
}

export async function serve(site: Site, port: number): Promise<Server> {
  const server = createServer(({ method, url = "/", headers }, response) => {
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const content = site.get(path);
    // Another site can point its own name at this address, but cannot hide that name.
    const isLocal = /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? "");
    const isReading = method === "GET" || method === "HEAD";
    if (!isLocal || !isReading || !content) {
      response.writeHead(!isLocal ? 403 : isReading ? 404 : 405, HEADERS).end();
      return;
    }
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { ...HEADERS, "Content-Type": type }).end(content);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
