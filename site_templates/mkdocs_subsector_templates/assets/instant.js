/* Material's instant navigation assigns to the `href` of everything that has one. In SVG that
   property is read-only, so a page with a map would fail to open. This lets the assignment pass. */
(() => {
  "use strict";

  if (!window.document$) return;
  for (const kind of ["A", "Use", "Image", "Gradient", "Pattern", "TextPath"]) {
    const { prototype } = window[`SVG${kind}Element`];
    const href = Object.getOwnPropertyDescriptor(prototype, "href");
    if (href && !href.set) Object.defineProperty(prototype, "href", { ...href, set() {} });
  }
})();
