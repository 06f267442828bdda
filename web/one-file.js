// Starts the one-file notebook, whose programs scripts/build has put in the page as base64.
const packed = (id) => document.getElementById(id).textContent.trim();
const wasmAddress = (id) => `data:application/wasm;base64,${packed(id)}`;
const bytes = (id) => Uint8Array.from(atob(packed(id)), (character) => character.charCodeAt(0));
const scriptAddress = (...parts) => URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));

for (const program of ["worker", "decoder"]) {
  const start = `wasm_bindgen({ module_or_path: "${wasmAddress(`${program}-wasm`)}" })
    .catch((error) => postMessage("failed " + error.message));`;
  document.querySelector(`meta[name=stormbook-${program}]`).content = scriptAddress(
    bytes(`${program}-js`),
    start,
  );
}

const notebook = await import(`data:text/javascript;base64,${packed("notebook-js")}`);
await notebook.default({ module_or_path: bytes("notebook-wasm") });
