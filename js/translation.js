// Fetches a language, and puts its pages in the place of the English ones that index.html holds.
// Python cannot, because its catalogue has to be there before it starts.
/* exported candlebreTranslation */
var candlebreTranslation = (() => {
  const root = document.documentElement;
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  /** @type {(name: string) => Promise<Response>} */
  let fetchPart;

  /** @param {string} language */
  async function download(language) {
    const [pages, packed] = await Promise.all([`${language}.json`, `${language}.bin`].map(fetchPart));
    const catalogue = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
    return { pages: await pages.json(), catalogue: await catalogue.arrayBuffer() };
  }

  /**
   * A language that cannot be had, such as one that is first asked for offline, gives way to English.
   * @param {typeof fetchPart} fetcher
   */
  async function start(fetcher) {
    fetchPart = fetcher;
    if (root.lang === "en") return;
    root.dataset.translating = "";
    try {
      const [{ pages, catalogue }] = await Promise.all([download(root.lang), parsed]);
      for (const english of document.querySelectorAll("body > :is(main, template, dialog)")) english.remove();
      document.getElementById("ruler")?.insertAdjacentHTML("beforebegin", pages);
      translation.catalogue = catalogue;
    } catch {
      translation.problem = candlebreLanguage.say("noLanguage");
      root.lang = "en";
    }
    await parsed;
    delete root.dataset.translating;
    document.dispatchEvent(new Event("candlebre:translated"));
  }

  /**
   * Reloads the page in a language, and resolves to false if that cannot be had.
   * @param {string} asked A language, or "" for whichever the device would choose.
   */
  async function change(asked) {
    const [usual] = candlebreLanguage.inUse();
    const language = candlebreLanguage.offered(asked) ?? usual;
    const isNew = language !== root.lang;
    if (isNew && language !== "en" && !(await download(language).catch(() => false))) return false;
    // Where storage is refused, only the address can keep the choice.
    const kept = location.search.slice(1).split("&").filter((field) => field && !field.startsWith("lang="));
    const query = [...kept, ...(language === usual ? [] : [`lang=${language}`])].join("&");
    history.replaceState(history.state, "", location.pathname + (query && `?${query}`) + location.hash);
    if (isNew) location.reload();
    return true;
  }

  const translation = { start, change, catalogue: new ArrayBuffer(0), problem: "" };
  return translation;
})();
