// Trunk gives the worker's files no hash. The page puts its build in the query instead, so that a new
// release never meets a cached old worker.
const program = new URLSearchParams(location.search).get("program") === "decoder" ? "decoder" : "worker";
importScripts(`./${program}.js${location.search}`);
wasm_bindgen({ module_or_path: `./${program}_bg.wasm${location.search}` }).catch((error) =>
  postMessage(`failed ${error.message}`),
);
