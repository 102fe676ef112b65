// Chooses the language, and says what must be said in it before Python has started.
// This is in the JavaScript of 2009, because a browser that is too old must be told so.
/* exported candlebreLanguage */
var candlebreLanguage = (function () {
  var root = document.documentElement;
  var script = /** @type {HTMLElement} */ (document.getElementById("words"));
  /** @type {Record<string, Record<string, string>>} */
  var words = JSON.parse(script.getAttribute("data-words") || "{}");
  var siteDefault = root.getAttribute("data-language");

  /** @param {unknown} tag A language as browsers and people write it, such as "de-AT" or "PL". */
  function offered(tag) {
    var asked = String(tag).trim().toLowerCase().replace("_", "-");
    var codes = Object.keys(words);
    var exact = codes.filter(function (code) { return code.toLowerCase() === asked; });
    return exact[0] || codes.filter(function (code) { return code.split("-")[0] === asked.split("-")[0]; })[0];
  }

  /** @param {string} start The start of the keys to read. */
  function stored(start) {
    try {
      var keys = Object.keys(localStorage).filter(function (key) { return key.indexOf(start) === 0; });
    } catch (refused) { // eslint-disable-line no-unused-vars
      return [];
    }
    return keys.map(function (key) {
      try {
        return JSON.parse(localStorage[key]) || {};
      } catch (damaged) { // eslint-disable-line no-unused-vars
        return {};
      }
    });
  }

  function ofAddress() {
    var asked = /[?&]lang=([\w-]*)/.exec(location.search);
    return offered(asked && asked[1]);
  }

  // For whoever has no language of their own.
  function ofDevice() {
    var browsers = navigator.languages || [navigator.language];
    var settings = stored("candlebre:settings")[0] || {};
    return [settings.language, browsers[0], siteDefault].concat(browsers, "en").map(offered).filter(Boolean)[0];
  }

  // Each player's language. Whoever is playing comes first, as in storage/roster.py.
  function inUse() {
    var usual = ofDevice();
    var players = stored("candlebre:player:").filter(function (player) { return !player.removed; });
    players.sort(function (one, other) { return other.chosen - one.chosen || one.made - other.made; });
    return players.length ? players.map(function (player) { return offered(player.language) || usual; }) : [usual];
  }

  /**
   * @param {string} name
   * @param {Record<string, string>} [gaps]
   */
  function say(name, gaps) {
    return words[root.lang][name].replace(/\{(\w+)\}/g, function (whole, gap) { return (gaps || {})[gap]; });
  }

  root.lang = ofAddress() || inUse()[0];
  return { offered: offered, ofAddress: ofAddress, ofDevice: ofDevice, inUse: inUse, say: say };
})();
