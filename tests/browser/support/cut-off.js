// Finds text that can't be read whole: in the page's own words, in fields and in menus.

/** A font about a seventh wider than the site's own, as a browser falls back on or a reader chooses. */
export const useWideFont = (page) =>
  page.addStyleTag({ content: 'body { font-family: "DejaVu Sans", Verdana, sans-serif !important; }' });

/** A line for each text that is cut off or runs out of its box, and each box that sticks out of the window. */
export const cutOff = (page) => page.evaluate(findCuts);

/** Runs in the page. What scrolls out of sight is not cut, unless no scroll bar tells of it and half of it shows. */
function findCuts() {
  // Fields and menus are measured apart. A press unfolds the notes, and half a tab is how a strip of tabs says that it scrolls.
  const PASSED_OVER = "select, textarea, .notes-line[aria-expanded=false], [role=tab]";
  const style = getComputedStyle;
  const box = (element) => element.getBoundingClientRect();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const scrolls = (overflow) => ["auto", "scroll"].includes(overflow);
  const leavesSideways = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const isHalfIn = (inner, outer) =>
    leavesSideways(inner, outer) && inner.left < outer.right - 1 && inner.right > outer.left + 1;
  // A line's box is taller than its letters.
  const leavesUpright = ({ top, bottom, height }, outer) =>
    top + height / 4 < outer.top || bottom - height / 4 > outer.bottom;

  /** Labels that are only for screen readers are shrunk to nothing. */
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineage(element).some(
      (one) => style(one).overflowY === "hidden" && Math.min(box(one).width, box(one).height) <= 1,
    );

  function faultOfLine(line, element) {
    let [isFreeSideways, isFreeUpright] = [false, false];
    for (const outer of lineage(element).filter((one) => !/^(inline|contents)$/.test(style(one).display))) {
      const { overflowX, overflowY, scrollbarWidth, position } = style(outer);
      if (!isFreeSideways && scrolls(overflowX)) {
        if (scrollbarWidth === "none" && isHalfIn(line, box(outer))) return "half scrolled away";
        isFreeSideways = true;
      }
      if (!isFreeSideways && leavesSideways(line, box(outer))) {
        if (overflowX !== "visible") return "cut";
        // A box with no width is there to centre its text on a point.
        const isOwn = outer === element && box(outer).width > 0;
        if (isOwn || outer.matches("button, .card, .figure, .plot-name")) return "spills";
      }
      if (style(outer).contain.includes("size") && leavesUpright(line, box(outer))) return "spills";
      isFreeUpright ||= scrolls(overflowY);
      if (!isFreeUpright && overflowY !== "visible" && leavesUpright(line, box(outer))) return "cut";
      if (position === "fixed") return;
    }
  }

  function faultOfText(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    return lines.map((line) => faultOfLine(line, node.parentElement)).find(Boolean);
  }

  /** The width that a menu would take if its choice were its only one. */
  function widthNeeded(menu) {
    const alone = document.createElement("select");
    const { font, padding, letterSpacing } = style(menu);
    Object.assign(alone.style, { font, padding, letterSpacing, position: "fixed" });
    alone.add(new Option(menu.selectedOptions[0]?.text));
    document.body.append(alone);
    const { width } = box(alone);
    alone.remove();
    return width;
  }

  const found = [];
  const report = (fault, element, text) => {
    const name = (one) => (one.classList[0] ? `.${one.classList[0]}` : one.localName);
    const where = lineage(element).slice(0, 3).reverse().map(name).join(" ");
    if (fault) found.push(`${where}: ${fault}: ${text.trim().slice(0, 60)}`);
  };
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || parentElement.closest(PASSED_OVER) || !isShown(parentElement)) continue;
    report(faultOfText(texts.currentNode), parentElement, data);
  }
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  for (const field of all("input[type=text]:not([readonly]), textarea[rows='1']")) {
    const isTooTall = field.localName === "textarea" && field.scrollHeight > field.clientHeight + 1;
    report((isTooTall || field.scrollWidth > field.clientWidth + 1) && "cut", field, field.value);
  }
  for (const menu of all("select")) {
    // The browser keeps some pixels clear before the arrow.
    report(widthNeeded(menu) > box(menu).width + 3 && "cut", menu, menu.selectedOptions[0]?.text ?? "");
  }
  for (const element of all("button, input, select, canvas, table")) {
    const frame = lineage(element.parentElement).find((one) => style(one).overflowX !== "visible");
    const isOut = box(element).right > (frame ? box(frame).right : innerWidth) + 1;
    report(isOut && !(frame && scrolls(style(frame).overflowX)) && "sticks out", element, element.innerText);
  }
  return [...new Set(found)];
}
