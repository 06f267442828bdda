// The built site, served as a plain static host would serve it: from a subfolder, on loopback.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import sirv from "sirv";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
};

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
