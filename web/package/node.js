// Node's fetch reads no files, so here the module is read from disk. The rest is as in a browser.
import { readFile } from "node:fs/promises";

import start from "./stormbook.js";

export * from "./stormbook.js";

export default function init(options) {
  return start(options ?? { module_or_path: readFile(new URL("stormbook_bg.wasm", import.meta.url)) });
}
