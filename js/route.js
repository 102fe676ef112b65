// Shows the page that the address names, in the chosen theme, before Python has started.
(() => {
  const root = document.documentElement;
  const siteTitle = document.title;
  const embedded = new URLSearchParams(location.search).has("embed");
  const daylight = matchMedia("(prefers-color-scheme: light)");
  let chosenTheme = "auto";
  let shown;

  function theme(name = chosenTheme) {
    chosenTheme = name;
    const light = name === "light" || (name !== "dark" && daylight.matches);
    root.dataset.theme = light ? "light" : "dark";
  }

  function title(text) {
    document.title = text ? `${text} · ${siteTitle}` : siteTitle;
  }

  function show() {
    const fragment = location.hash.slice(1);
    const built = /^(game|rules)=[\w-]+$/.test(fragment);
    let name = built ? fragment.replace("=", "-") : fragment ? "app" : "menu";
    root.dataset.page = name;
    if (document.readyState === "loading") return;
    if (!document.getElementById(name)) root.dataset.page = name = "app";
    if (name === shown) return;
    const page = document.getElementById(name);
    for (const other of document.querySelectorAll("main > [tabindex]")) other.hidden = other !== page;
    title(built && page.querySelector("h1")?.textContent);
    if (shown) scrollTo(0, 0);
    if (shown && document.hasFocus()) page.focus({ preventScroll: true });
    shown = name;
  }

  // An embedded page shares its history with its host, so it never adds to it.
  function go(fragment, replace) {
    if (fragment !== location.hash.slice(1)) {
      const address = location.pathname + location.search + (fragment && `#${fragment}`);
      try {
        history[replace || embedded ? "replaceState" : "pushState"](null, "", address);
      } catch {
        // Safari allows only so many changes in a short time.
      }
    }
    show();
  }

  function visit(fragment) {
    go(fragment, false);
    dispatchEvent(new CustomEvent("candlebre:route", { detail: fragment }));
  }

  addEventListener("hashchange", () => visit(location.hash.slice(1)));
  document.addEventListener("readystatechange", show);
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(link.getAttribute("href").slice(1));
  });
  // A click, which Enter also makes, because a sandboxed frame gets no submit event.
  document.addEventListener("click", (event) => {
    const start = event.target.closest("[data-route] [type=submit]");
    if (!start) return;
    event.preventDefault();
    visit(new URLSearchParams(new FormData(start.form)).toString());
  });
  daylight.addEventListener("change", () => theme());

  try {
    chosenTheme = JSON.parse(localStorage.getItem("candlebre:settings")).theme;
  } catch {
    // Nothing is stored, or storage is refused.
  }
  root.toggleAttribute("data-embed", embedded);
  root.toggleAttribute("data-safari", navigator.standalone === false);
  theme();
  show();
  // Python may not hold a window of another origin, so the message is posted from here.
  const tell = (event) => parent.postMessage(event, "*");
  window.candlebrePage = { go, theme, title, tell };
})();
