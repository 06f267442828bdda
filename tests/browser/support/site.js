// The built site, served as a plain static host would serve it: from a subfolder, on loopback.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import sirv from "sirv";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
};

/** All that the Storm page fetches, less the worker. */
export const STORM_PAGE_FILES = /(index\.html|inter\.woff2|notebook\.js|notebook_bg\.wasm|__wasm_split\.js)$/;

/** Runs in the page, before the notebook, so that this is no first visit. Storage may be blocked. */
export function markVisited() {
  try {
    localStorage.setItem("stormbook.visited", "true");
  } catch {
    // Then no visit is the first.
  }
}

/** The gzipped size of the site's files whose names match. */
export function kilobytes(pattern) {
  const names = readdirSync(`${root}dist`, { recursive: true }).filter((name) => pattern.test(name));
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(`${root}dist/${name}`)).length / 1000, 0);
}

/** Serves dist/ on a free port, and gives its address and a way to stop. */
export async function serveSite() {
  const folder = "/team/weather/";
  const files = sirv(`${root}dist`, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(folder)) return response.writeHead(404).end();
    request.url = request.url.slice(folder.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { address: `http://127.0.0.1:${server.address().port}${folder}`, close };
}
