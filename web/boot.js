// Says so in words when the notebook can't start or has crashed, which Rust can no longer do by then.
window.stormbookFailed = (headline, detail) => {
  const boot = document.getElementById("boot");
  const line = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const reload = Object.assign(line("button", "Reload"), { onclick: () => location.reload() });
  boot.replaceChildren(line("h1", headline), line("p", detail), reload);
  boot.hidden = false;
};

for (const kind of ["error", "unhandledrejection"]) {
  const report = (event) => {
    if (document.querySelector(".app")) return;
    const reason = event.reason?.message ?? event.message ?? "a file is missing";
    const advice = "It needs a browser with WebAssembly, from 2023 or later, and all of its files.";
    window.stormbookFailed("Stormbook couldn't load.", `${advice} (${reason})`);
  };
  window.addEventListener(kind, report, { capture: true });
}
