// A reload of the host page starts its frame afresh, so a frame keeps its address in the tab.
const framePlace = (() => {
  let key;

  function newKey() {
    let index = 0;
    while (index < parent.length && parent[index] !== window) index++;
    return `candlebre:frame:${document.referrer} ${index} ${location.href}`;
  }

  // Returns what followed # when this frame was last open, or null.
  function recall() {
    // When only the frame is reloaded, its address is no longer the one that it started with.
    key = history.state?.frameKey ?? newKey();
    try {
      history.replaceState({ frameKey: key }, "");
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  }

  function remember(fragment) {
    if (!key) return;
    try {
      // If storage is full, no place is better than an old one.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, fragment);
    } catch {
      // Storage is full or refused, which the page says when it first saves.
    }
  }

  return { recall, remember };
})();
