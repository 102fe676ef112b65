// Tells a browser that it is too old. This is in the JavaScript of 2009, and in a script of its own,
// because such a browser may not be able to parse the others.
(function () {
  var needs = "They need Safari 16.4, Chrome or Edge 112, Firefox 121, or anything newer.";
  var isTooOld = !(
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    window.ResizeObserver &&
    window.BigInt64Array &&
    window.structuredClone &&
    window.AbortSignal && AbortSignal.timeout &&
    Object.hasOwn &&
    window.CSS && CSS.supports("selector(:has(*))")
  );
  window.candlebreBrowser = { isTooOld: isTooOld, needs: needs };
  if (!isTooOld) return;
  var boot = document.getElementById("boot");
  document.documentElement.setAttribute("data-python", "failed");
  boot.setAttribute("data-state", "failed");
  document.getElementById("boot-text").textContent = "This browser is too old for the games. " + needs;
})();
