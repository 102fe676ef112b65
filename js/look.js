// The theme and the colours: the address's, or else the site's, or else the visitor's.
// It is not in Python, because the page is drawn in them before Python has started.
const look = (() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const daylight = matchMedia("(prefers-color-scheme: light)");
  const BLACK = [0, 0, 0];
  const WHITE = [255, 255, 255];
  const TEXT = 4.55; // WCAG AA asks 4.5 of text, and 3 of a control's edge.
  const EDGE = 3.05;
  const OWN_ACCENT = [232, 197, 116];
  // Of each theme's own surfaces, the one on which text is hardest to read.
  const HARDEST = { dark: [87, 53, 23], light: [227, 201, 150] };

  // Only three numbers come out, so nothing in an address can become CSS.
  function colour(text) {
    const digits = /^#?((?:[0-9a-f]{3}){1,2})$/i.exec(text?.trim() ?? "")?.[1];
    const pairs = digits?.length === 3 ? [...digits].map((d) => d + d) : digits?.match(/../g);
    return pairs?.map((pair) => parseInt(pair, 16));
  }

  const hex = (rgb) => `#${rgb.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  const mix = (from, to, share) => from.map((byte, n) => Math.round(byte + (to[n] - byte) * share));
  const themeNamed = (name) => ["dark", "light"].find((each) => each === name?.toLowerCase());

  function luminance(rgb) {
    const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = rgb.map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function contrast(one, other) {
    const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  const isDark = (rgb) => contrast(rgb, WHITE) > contrast(rgb, BLACK);
  const themeOf = (background) => (isDark(background) ? "dark" : "light");

  // Moves a colour toward black or white, only as far as it takes to stand out from the others.
  function apart(start, extreme, others, wanted) {
    for (let share = 0; share < 1; share += 0.02) {
      const moved = mix(start, extreme, share);
      const isBeyond = (other) => contrast(moved, extreme) < contrast(other, extreme);
      if (others.every((other) => isBeyond(other) && contrast(moved, other) >= wanted)) return moved;
    }
    return extreme;
  }

  function surfacesOn(background, accent) {
    const dark = isDark(background);
    const [ink, paper] = dark ? [WHITE, BLACK] : [BLACK, WHITE];
    const [panel, raised] = dark ? [0.05, 0.11] : [0.5, 0.8];
    const surface = (rgb) => apart(rgb, paper, [ink], 8);
    return {
      table: background,
      glow: background,
      panel: surface(mix(background, WHITE, panel)),
      raised: surface(mix(background, WHITE, raised)),
      hover: surface(mix(mix(background, WHITE, raised), accent, 0.18)),
    };
  }

  // The stylesheet's variables. Without a background, the theme keeps its own surfaces.
  function palette(theme, accent = OWN_ACCENT, background) {
    const ink = theme === "dark" ? WHITE : BLACK;
    const surfaces = background ? surfacesOn(background, accent) : {};
    const grounds = background ? Object.values(surfaces) : [HARDEST[theme]];
    const legible = (rgb, wanted = TEXT) => apart(rgb, ink, grounds, wanted);
    const takesWhite = contrast(accent, WHITE) >= TEXT;
    const onAccent = takesWhite ? WHITE : BLACK;
    const ofAccent = {
      accent,
      shine: mix(accent, takesWhite ? BLACK : WHITE, 0.25),
      "on-accent": apart(mix(accent, onAccent, 0.85), onAccent, [accent], TEXT),
      brass: legible(accent),
      rim: legible(accent, EDGE),
    };
    if (!background) return ofAccent;
    return {
      ...surfaces,
      ...ofAccent,
      text: legible(mix(background, ink, 0.92), 7),
      muted: legible(mix(background, ink, 0.72)),
      edge: mix(background, ink, 0.25),
      "control-edge": legible(mix(background, accent, 0.3), EDGE),
      alert: legible([230, 80, 60]),
      gain: legible([50, 170, 90]),
      focus: legible([40, 140, 255], EDGE),
    };
  }

  // A background decides whether the page is dark or light, because the text must show on it.
  const askedTheme = themeNamed(query.get("theme"));
  const accent = colour(query.get("accent")) ?? colour(root.dataset.accent);
  let background = colour(root.dataset.background);
  if (background && askedTheme && askedTheme !== themeOf(background)) background = undefined;
  background = colour(query.get("background")) ?? background;
  const fixed = background ? themeOf(background) : (askedTheme ?? themeNamed(root.dataset.theme));
  let chosen;

  function theme(name = chosen) {
    chosen = name;
    root.dataset.theme = fixed ?? themeNamed(name) ?? (daylight.matches ? "light" : "dark");
    if (!accent && !background) return;
    for (const [variable, rgb] of Object.entries(palette(root.dataset.theme, accent, background))) {
      root.style.setProperty(`--${variable}`, hex(rgb));
    }
  }

  try {
    chosen = String(JSON.parse(localStorage.getItem("candlebre:settings")).theme);
  } catch {
    // Nothing is stored, or storage is refused.
  }
  daylight.addEventListener("change", () => theme());
  root.toggleAttribute("data-fixed-theme", Boolean(fixed));
  root.toggleAttribute("data-painted", Boolean(background));
  theme();
  return { theme, palette };
})();
