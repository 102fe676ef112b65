// Shows the chosen game's board until Python has started, and keeps what is tapped on it.
const waitingBoard = (() => {
  const root = document.documentElement;
  const TALL = 1.25; // As in ui/board/scene.py.
  const PATIENCE_MS = 30_000;
  let taps = [];

  // Only Python knows where on the journey Play leads someone who has won, or has chosen a pace.
  function hasClimbed(game) {
    try {
      const log = localStorage.getItem("candlebre:log");
      return log.includes("chose/play/") || (log.includes(game) && /beat_computer|best\//.test(log));
    } catch {
      return false; // Nothing is stored, or storage is refused.
    }
  }

  // Play carries on an unfinished stage, whose pieces are not those of a new game.
  function mayCarryOn(game) {
    try {
      return Object.keys(localStorage).some((key) => {
        if (!key.startsWith("candlebre:game:")) return false;
        const saved = JSON.parse(localStorage.getItem(key));
        return saved.game === game && saved.occasion?.stage && !saved.outcome && saved.moves > saved.set_up_moves;
      });
    } catch {
      return false; // Storage is refused, or a game is damaged.
    }
  }

  function templateFor(fragment) {
    const fields = new URLSearchParams(fragment);
    let record = fields.get("record") ?? "";
    let game = fields.get("quick") ?? fields.get("new") ?? (fields.has("stage") && fields.get("journey"));
    try {
      ({ game, record } = JSON.parse(localStorage.getItem(`candlebre:game:${fields.get("saved")}`)));
    } catch {
      // It is not a saved game, or storage is refused.
    }
    // The build says how a record names each game, and what may ask for another board than its own.
    const text = `${fragment} ${record} ${fields.has("quick") && hasClimbed(game) ? "stage=" : ""}`.toLowerCase();
    const holds = (sign) => text.includes(sign.toLowerCase());
    const isChosen = ({ dataset }) => (game ? dataset.waiting === game : holds(dataset.inRecord));
    const boards = [...document.querySelectorAll("[data-waiting]")].filter(isChosen);
    const template = boards.at(innerHeight > TALL * innerWidth ? -1 : 0);
    return template && !JSON.parse(template.dataset.otherBoards).some(holds) ? template : null;
  }

  function remove() {
    document.querySelector("#app > .waiting")?.remove();
    root.classList.remove("has-board");
  }

  function show(fragment) {
    if (root.dataset.python === "ready" || document.readyState === "loading" || "translating" in root.dataset) return;
    taps = [];
    remove();
    const template = templateFor(fragment);
    const app = document.getElementById("app");
    if (!template || app.firstChild) return;
    const screen = template.content.firstChild.cloneNode(true);
    // Only a first one-tap game is known well enough to show its pieces, or to name its cells.
    const game = template.dataset.waiting;
    if (fragment !== `quick=${game}` || hasClimbed(game) || mayCarryOn(game)) {
      for (const each of screen.querySelectorAll(".piece, .plate > *, .primer")) each.remove();
      for (const { dataset } of screen.querySelectorAll(".cell")) delete dataset.cell, delete dataset.piece;
    }
    app.append(screen);
    for (const [id, style] of Object.entries(JSON.parse(template.dataset.styles))) {
      const element = document.getElementById(id);
      if (element) element.style.cssText = style;
    }
    root.classList.add("has-board");
  }

  // Two taps make a move only where the piece could be seen. Otherwise the latest is kept.
  document.addEventListener("click", (event) => {
    const cell = event.target.closest(".waiting .cell");
    if (!cell) return;
    event.stopImmediatePropagation();
    if (cell.dataset.piece) document.querySelector(".waiting #primer")?.remove();
    const [first] = taps;
    const board = document.getElementById("board").getBoundingClientRect();
    const box = cell.getBoundingClientRect();
    const x = (box.x + box.width / 2 - board.x) / board.width;
    const y = (box.y + box.height / 2 - board.y) / board.height;
    for (const tap of taps) tap.cell.classList.remove("wanted");
    const isMove = taps.length === 1 && first.cell.dataset.piece && first.cell !== cell;
    taps = [...(isMove ? [first] : []), { cell, x, y }];
    for (const tap of taps) tap.cell.classList.add("wanted");
  });

  // By place and not by name, because the real board may lie the other way round.
  function replay() {
    if (!taps.length) return;
    // The lamp is lit once someone here is to move. The computer may have to move first.
    if (!document.querySelector("#lamp[class]")) return requestAnimationFrame(replay);
    const board = document.getElementById("board").getBoundingClientRect();
    for (const { x, y } of taps.splice(0)) {
      const under = document.elementsFromPoint(board.x + x * board.width, board.y + y * board.height);
      const cell = under.find((each) => each.matches(".cell"));
      cell?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  addEventListener("candlebre:playable", () => {
    const forget = () => (taps = []);
    remove();
    setTimeout(replay);
    setTimeout(forget, PATIENCE_MS);
    for (const kind of ["pointerdown", "candlebre:route"]) addEventListener(kind, forget, { once: true });
  });

  return { show };
})();
