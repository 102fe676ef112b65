// Keeps a child's second tap from pressing whatever took the place of the control just tapped.
// It is not in Python, because the menu and the set-ups work before Python has started.
(() => {
  const SECOND_TAP_MS = 800;
  const PAUSE_MS = 600;
  const DOUBLE_TAP_MS = 350;
  const MARGIN = 6;
  const CONTROL = "button, a, label, summary, [data-name]";
  const shield = Object.assign(document.createElement("div"), { id: "tap-shield" });
  const watcher = new MutationObserver(shieldIfReplaced);
  let pressed, tapped, timer;
  let lastPress = { at: -Infinity };

  // The page reuses its elements, so a control is known by what it says and does.
  function identity(element) {
    const control = element?.closest(CONTROL);
    if (!control) return null;
    const { name, do: action, value } = control.dataset;
    if (name) return name;
    if (control.matches("[aria-pressed], [aria-checked]")) return `${action} ${value}`;
    return `${action} ${control.getAttribute("href")} ${control.textContent}`;
  }

  function forget() {
    clearTimeout(timer);
    watcher.disconnect();
    shield.remove();
  }

  function shieldIfReplaced() {
    // Outside an open dialog nothing takes a tap, so the shield has to be inside it.
    const holder = document.querySelector("dialog[open]") ?? document.body;
    if (shield.parentNode === holder) return;
    const { x, y, box, control, element } = tapped;
    // Asking what is at a point lays the page out, so a control that has gone is not looked for.
    if (!shield.isConnected && element.isConnected && identity(document.elementFromPoint(x, y)) === control) return;
    const px = (length) => `${length}px`;
    Object.assign(shield.style, {
      left: px(box.left - MARGIN),
      top: px(box.top - MARGIN),
      width: px(box.width + 2 * MARGIN),
      height: px(box.height + 2 * MARGIN),
    });
    holder.append(shield);
    clearTimeout(timer);
    timer = setTimeout(forget, SECOND_TAP_MS);
  }

  // A child drums on the board as a game ends, and taps a piece twice to lift it.
  function isStray(target, at) {
    const since = at - lastPress.at;
    if (target.closest(".over :is(button, a)")) return lastPress.wasDrumming && since < PAUSE_MS;
    const piece = target.closest(".cell.lifted, .cell.wanted");
    return Boolean(piece) && piece.dataset.name === lastPress.name && since < DOUBLE_TAP_MS;
  }

  // The curtain's button wakes only after a pause, however long a child goes on drumming.
  function delayCurtain() {
    for (const wait of document.querySelector(".curtain button")?.getAnimations() ?? []) {
      if (wait.animationName === "asleep") wait.currentTime = 0;
    }
  }

  function onPress({ target, timeStamp: at }) {
    delayCurtain();
    // A tap somewhere else shows that the player has seen the change.
    if (target !== shield) forget();
    pressed = { target, control: identity(target), isStray: isStray(target, at) };
    const wasDrumming = Boolean(target.closest(".over")) && (pressed.isStray || !target.closest("button, a"));
    lastPress = { at, name: pressed.control, wasDrumming };
  }

  function onClick(event) {
    if (!event.detail) return;
    const { target, clientX: x, clientY: y } = event;
    const control = identity(target);
    const changedUnderFinger = target === pressed?.target && control !== pressed.control;
    if (target === shield || changedUnderFinger || pressed?.isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control && !target.closest("[data-cell], .hand, [type=file]")) {
      forget();
      const element = target.closest(CONTROL);
      tapped = { x, y, control, element, box: element.getBoundingClientRect() };
      const changes = { subtree: true, childList: true, characterData: true, attributes: true };
      watcher.observe(document.body, changes);
      timer = setTimeout(forget, SECOND_TAP_MS);
    }
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  shield.addEventListener("mousedown", (event) => event.preventDefault());
})();
