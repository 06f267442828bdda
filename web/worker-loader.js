// Trunk gives the worker's files no hash. The page puts its build in the query instead, so that a new
// release never meets a cached old worker.
importScripts(`./worker.js${location.search}`);
wasm_bindgen({ module_or_path: `./worker_bg.wasm${location.search}` }).catch((error) =>
  postMessage(`failed ${error.message}`),
);
