// A bundler's dev server may move this package's scripts into a cache, and leave the module's file behind, as Vite's
// does. So while a game is in development the module comes as a script too. A production build has only the file.
import start from "./stormbook.js";

export * from "./stormbook.js";

async function embeddedModule() {
  const { default: base64 } = await import("./stormbook_bg.base64.js");
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

export default function init(options) {
  return start(options ?? { module_or_path: embeddedModule() });
}
