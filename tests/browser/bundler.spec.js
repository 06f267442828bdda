// The npm package in a game that is made with Vite, and has no settings of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

import { test as base, expect } from "@playwright/test";
import { build, createServer, preview } from "vite";

import { root } from "./support/site.js";

const { version } = JSON.parse(readFileSync(`${root}web/package/package.json`));
const LOOPBACK = { host: "127.0.0.1", port: 0 };

const GAME = `
  import init, { Clock } from "stormbook";

  function play() {
    const clock = new Clock("{}");
    clock.cueStart(1, "storm", 18974);
    clock.advanceTo(60 + 720);
    return clock.channel("wind").toFixed(5);
  }
  init().then(play, String).then((text) => (document.body.textContent = text));
`;
/** The wind at minute 12 of that storm. */
const WIND = "0.24765";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  project: async ({}, use) => {
    const folder = mkdtempSync(`${tmpdir()}/stormbook-`);
    writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
    writeFileSync(`${folder}/index.html`, '<body><script type="module" src="game.js"></script></body>');
    writeFileSync(`${folder}/game.js`, GAME);
    const tarball = `${root}dist/stormbook-${version}.tgz`;
    execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: folder });
    // Vite sets this if it is unset, and the next test would inherit its choice.
    delete process.env.NODE_ENV;
    await use({ root: folder, logLevel: "error", server: LOOPBACK, preview: LOOPBACK });
    delete process.env.NODE_ENV;
    rmSync(folder, { recursive: true });
  },
});

async function expectToPlay(page, server) {
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("body")).toHaveText(WIND);
  } finally {
    await server.close();
  }
}

test("the npm package plays under Vite's dev server", async ({ page, project }) => {
  const server = await createServer(project);
  await expectToPlay(page, await server.listen());
});

test("Vite's build of a game plays, and has the module once, as a file", async ({ page, project }) => {
  await build(project);
  const endings = readdirSync(`${project.root}/dist/assets`).map((name) => name.split(".").at(-1));
  expect(endings.sort()).toEqual(["js", "wasm"]);
  await expectToPlay(page, await preview(project));
});
