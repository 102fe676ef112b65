// Tells a browser that it is too old. This is in the JavaScript of 2009, and in a script of its own,
// because such a browser may not be able to parse the others.
(function () {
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
  window.candlebreBrowser = { isTooOld: isTooOld };
  var boot = document.getElementById("boot");
  boot.setAttribute("aria-label", candlebreLanguage.say("starting"));
  if (!isTooOld) return;
  document.documentElement.setAttribute("data-python", "failed");
  boot.setAttribute("data-state", "failed");
  document.getElementById("boot-text").textContent = candlebreLanguage.say("tooOld");
})();
