// Starts the one-file notebook, whose programs scripts/build has put in the page as base64.
const packed = (name) => document.getElementById(name).textContent.trim();
const bytes = (name) => Uint8Array.from(atob(packed(name)), (character) => character.charCodeAt(0));
const scriptAddress = (...parts) => URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
// The page asks here for its chunks too.
window.stormbookWasmAddress = (name) => `data:application/wasm;base64,${packed(name)}`;

for (const program of ["worker", "decoder"]) {
  const start = `wasm_bindgen({ module_or_path: "${window.stormbookWasmAddress(`${program}_bg.wasm`)}" })
    .catch((error) => postMessage("failed " + error.message));`;
  document.querySelector(`meta[name=stormbook-${program}]`).content = scriptAddress(
    bytes(`${program}.js`),
    start,
  );
}

const notebook = await import("notebook");
await notebook.default({ module_or_path: bytes("notebook_bg.wasm") });
