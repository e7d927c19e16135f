/* What the other scripts share. They are bundled in order of name, so this one runs first. */
window.Subsector = {
  ZONES: { A: "Amber", R: "Red" },

  /* Calls `start` for this page, and for each that Material's instant navigation swaps in.
     It may be called twice for one page. */
  onEachPage(start) {
    function ready() {
      start(); // from disk, Material's `document$` may never speak
      window.document$?.subscribe(() => start());
    }
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", ready);
    else ready();
  },
};
