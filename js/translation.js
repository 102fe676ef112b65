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
   * A language that cannot be had, such as one that is first asked for offline, gives way to the
   * device's, and that to English.
   * @param {typeof fetchPart} fetcher
   */
  async function start(fetcher) {
    fetchPart = fetcher;
    if (root.lang === "en") return;
    root.dataset.translating = "";
    for (const language of new Set([root.lang, candlebreLanguage.ofDevice(), "en"])) {
      root.lang = language;
      if (language === "en" || (await use(language).catch(() => false))) break;
      translation.problem ||= candlebreLanguage.say("noLanguage");
    }
    await parsed;
    delete root.dataset.translating;
    document.dispatchEvent(new Event("candlebre:translated"));
  }

  /** @param {string} language */
  async function use(language) {
    const [{ pages, catalogue }] = await Promise.all([download(language), parsed]);
    for (const english of document.querySelectorAll("body > :is(main, template, dialog)")) english.remove();
    document.getElementById("ruler")?.insertAdjacentHTML("beforebegin", pages);
    translation.catalogue = catalogue;
    return true;
  }

  /** @param {string} asked A language, or "" for the device's. */
  const meantBy = (asked) => candlebreLanguage.offered(asked) ?? candlebreLanguage.ofDevice();

  /** @param {string} asked */
  async function canHave(asked) {
    return ["en", root.lang].includes(meantBy(asked)) || download(meantBy(asked)).then(() => true, () => false);
  }

  /** @param {string} asked */
  function change(asked) {
    const language = meantBy(asked);
    // Where storage is refused, only the address can keep the choice.
    const kept = location.search.slice(1).split("&").filter((field) => field && !field.startsWith("lang="));
    const query = [...kept, ...(language === candlebreLanguage.inUse()[0] ? [] : [`lang=${language}`])].join("&");
    history.replaceState(history.state, "", location.pathname + (query && `?${query}`) + location.hash);
    if (language !== root.lang) location.reload();
  }

  const translation = { start, canHave, change, catalogue: new ArrayBuffer(0), problem: "" };
  return translation;
})();
