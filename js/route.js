// Shows the page that the address names, before Python has started.
(() => {
  const root = document.documentElement;
  const siteTitle = document.title;
  // An older entry in the history may ask for a language that has since been changed.
  const { search } = location;
  const query = new URLSearchParams(search);
  const embedded = query.has("embed");
  const onOffer = root.dataset.games.split(" ");
  const asked = onOffer.find((game) => game === query.get("only")?.toLowerCase());
  const games = asked ? [asked] : onOffer;
  const readTo = new Map(); // A reader who tries a figure comes back to the same place in the rules.
  let shown;
  let current = withoutSecret(location.hash.slice(1));
  let lastSeen = location.hash;
  let onSpareEntry = Boolean(history.state?.spare);

  const icon = document.querySelector("link[rel=icon]");
  let heading;
  let calling;

  function title(text) {
    heading = text;
    const parts = [calling && `● ${calling}`, text !== siteTitle && text, siteTitle];
    document.title = parts.filter(Boolean).join(" · ");
  }

  // Shows in the tab that a friend waits for a move. With no words, it ends that.
  function call(words) {
    if (Boolean(words) !== Boolean(calling)) icon.setAttribute("href", words ? "icon-turn.png" : "icon-192.png");
    calling = words;
    title(heading);
  }

  function show() {
    const fragment = location.hash.slice(1);
    const built = fragment === "about" || games.includes(/^(?:game|rules)=([\w-]+)$/.exec(fragment)?.[1]);
    let name = built ? fragment.replace("=", "-") : fragment ? "app" : "menu";
    root.dataset.page = name;
    if (document.readyState === "loading" || "translating" in root.dataset) return;
    if (!document.getElementById(name)) root.dataset.page = name = "app";
    if (name === shown) return;
    const page = document.getElementById(name);
    for (const other of document.querySelectorAll("main > [tabindex]")) other.hidden = other !== page;
    title(built && page.querySelector("h1")?.textContent);
    page.querySelectorAll("[data-route]").forEach(lastChoices.restore);
    if (shown) scrollTo(0, 0);
    if (shown && name === "menu") dispatchEvent(new Event("candlebre:menu"));
    if (shown && document.hasFocus()) page.focus({ preventScroll: true });
    shown = name;
  }

  // An embedded page shares its history with its host, so it never adds to it.
  function go(fragment, replace) {
    // The visitor has changed the address, and its event is on the way. A save must not undo that.
    if (replace && location.hash !== lastSeen) return;
    current = fragment;
    if (fragment !== location.hash.slice(1)) {
      const stays = replace || embedded;
      write(stays || onSpareEntry ? "replaceState" : "pushState", stays ? history.state : null);
      onSpareEntry &&= stays;
      if (shown === "app") scrollTo(0, 0); // All of Python's screens share one element.
    }
    framePlace.remember(fragment);
    show();
  }

  function write(method, state) {
    try {
      history[method](state, "", location.pathname + search + (current && `#${current}`));
    } catch {
      // Safari allows only so many changes in a short time.
    }
    lastSeen = location.hash;
  }

  function visit(fragment) {
    if (current.startsWith("rules=")) readTo.set(current, scrollY);
    go(fragment, false);
    waitingBoard.show(fragment);
    dispatchEvent(new CustomEvent("candlebre:route", { detail: fragment }));
    if (readTo.has(fragment)) scrollTo(0, readTo.get(fragment));
  }

  // A dialog gets a spare entry in the history, so that Back closes it and nothing more.
  function catchBack() {
    if (embedded || onSpareEntry) return;
    write("replaceState", { beforeSpare: true });
    write("pushState", { spare: true });
    onSpareEntry = Boolean(history.state?.spare);
  }

  addEventListener("popstate", ({ state }) => {
    const leftSpareEntry = onSpareEntry && state?.beforeSpare;
    onSpareEntry = Boolean(state?.spare);
    // No hashchange follows a step to an entry with another query.
    if (!leftSpareEntry && location.search !== search) followAddress();
    if (!leftSpareEntry) return;
    write("replaceState", null);
    const dialog = document.querySelector("dialog[open]");
    // If the dialog was closed some other way, this Back was meant for the page.
    if (dialog) dialog.close();
    else history.back();
  });

  function followAddress() {
    lastSeen = location.hash;
    if (location.hash.slice(1) !== current) visit(location.hash.slice(1));
    if (location.search !== search) write("replaceState", history.state);
  }

  addEventListener("hashchange", followAddress);
  for (const pagesAreThere of ["readystatechange", "candlebre:translated"]) {
    document.addEventListener(pagesAreThere, () => (show(), waitingBoard.show(current)), { once: true });
  }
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

  if (games.length === 1) root.dataset.only = games[0];
  else root.classList.add("several");
  root.toggleAttribute("data-no-kits", "noKits" in root.dataset || Boolean(asked));
  root.toggleAttribute("data-embed", embedded);
  // A frame that is kept apart from its own site, as WordPress keeps it, can open no other tab.
  root.toggleAttribute("data-sandboxed", origin === "null" && parent !== window);
  root.toggleAttribute("data-safari", navigator.standalone === false);
  root.toggleAttribute("data-home-screen", navigator.standalone === true);
  if (embedded && parent !== window) current = framePlace.recall() ?? current;
  if (current !== location.hash.slice(1)) write("replaceState", history.state);
  show();
  // Python may not hold a window of another origin, so the message is posted from here.
  const tell = (event) => parent.postMessage(event, "*");
  window.candlebrePage = { go, catchBack, theme: look.theme, title, call, tell };
})();
