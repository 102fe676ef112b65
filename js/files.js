// Gives the player a file. It is not in Python, because the kits are offered before that has started.
(() => {
  const root = document.documentElement;
  const { say } = candlebreLanguage;
  let lastKit;

  // An app on an iPad's home screen has no downloads: it shows the file, with no way back.
  async function save(file) {
    const files = [file];
    if (navigator.standalone && navigator.canShare?.({ files })) return navigator.share({ files });
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(file), download: file.name }).click();
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  }

  async function fetchKit(url) {
    const response = await fetch(url);
    const content = await response.blob();
    if ((await content.slice(0, 5).text()) !== "%PDF-") throw new Error(`${url} is not a PDF`);
    return new File([content], url.split("/").pop(), { type: "application/pdf" });
  }

  // Resolves to what the player should be told.
  async function saveKit(url) {
    if ("sandboxed" in root.dataset) return say("kitElsewhere", { address: url });
    try {
      if (lastKit?.url !== url) lastKit = { url, file: await fetchKit(url) };
    } catch {
      return say("kitMissing");
    }
    try {
      await save(lastKit.file);
    } catch (error) {
      // The share sheet opens only just after a tap, and the download may have outlasted that.
      if (error.name !== "AbortError") return say("kitReady");
    }
    return "";
  }

  // Left to itself, a link's download would not ask the service worker, and would fail offline.
  document.addEventListener("click", async (event) => {
    const link = event.target.closest(".kits a");
    if (!link) return;
    event.preventDefault();
    const note = link.closest(".kits").querySelector("[aria-live]");
    note.textContent = "";
    note.textContent = await saveKit(link.href);
    if (note.textContent && !("embed" in root.dataset)) note.scrollIntoView({ block: "nearest" });
  });

  window.candlebreSave = save;
})();
