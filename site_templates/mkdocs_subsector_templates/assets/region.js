/* Keeps the links between a region's map and its key working when either is folded or zoomed. */
(() => {
  "use strict";

  document.addEventListener("click", (event) => {
    const link = event.target.closest?.(".subsector-region a, .subsector-place > a");
    const target = link && document.getElementById(link.getAttribute("href").slice(1));
    if (!target) return;
    const fold = target.closest(".subsector-places");
    if (fold) fold.open = true;
    // zoom.js fits the whole map at this key, and so the place is in view.
    target.closest(".subsector-zoom")?.dispatchEvent(new KeyboardEvent("keydown", { key: "0" }));
  });

  let opened = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll(".subsector-places:not([open])")];
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
  });
})();
