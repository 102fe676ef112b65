"""Line icons on a 24-unit grid."""

from functools import cache

from candlebre.draw.markup import Markup, tag

_RING = "M12 3a9 9 0 1 0 .01 0Z"
_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M17 5l-7 7 7 7M6 5v14",
    "last": "M7 5l7 7-7 7M18 5v14",
    "home": "M3 12l9-8 9 8M6 10v10h4v-5h4v5h4V10",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    "redo": "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
    "turn": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
    "flip": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "hint": "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8",
    "more": "M4 6h16M4 12h16M4 18h16",
    "rules": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    "yes": "M4 13l5 5L20 6",
    "close": "M6 6l12 12M18 6L6 18",
    "play": "M7 4l13 8-13 8Z",
    "pause": "M8 5v14M16 5v14",
    "flag": "M6 21V4h13l-3 4.5 3 4.5H6",
    "send": "M21 3L3 10l7 4 4 7ZM21 3L10 14",
    "copy": "M9 9h11v11H9ZM15 5V4H4v11h1",
    "paste": "M9 3h6v4H9ZM9 5H5v16h14V5h-4M9 12h6M9 16h4",
    "live": (
        "M12 10a2 2 0 1 0 .01 0ZM8 7.5a6 6 0 0 0 0 9M16 7.5a6 6 0 0 1 0 9"
        "M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14"
    ),
    "save": "M12 3v12M7 11l5 5 5-5M4 20h16",
    "open": "M3 19V5h6l2 3h10v11Z",
    "embed": "M8 7l-5 5 5 5M16 7l5 5-5 5M14 4l-4 16",
    "expand": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
    "settings": "M4 7h9M19 7h1M16 4a3 3 0 1 0 .01 0ZM4 17h1M11 17h9M8 14a3 3 0 1 0 .01 0Z",
    "sound": "M4 9v6h4l5 4V5L8 9ZM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "mute": "M4 9v6h4l5 4V5L8 9ZM17 9.5l5 5M22 9.5l-5 5",
    "graph": "M3 4v16h18M7 15l4-6 4 3 5-7",
    "learn": "M2 9l10-5 10 5-10 5ZM6 11.5V17c3 3 9 3 12 0v-5.5",
    "puzzle": _RING + "M12 8a4 4 0 1 0 .01 0ZM12 12h.01",
    "edit": "M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4",
    "picture": "M3 5h18v14H3ZM3 16l5-5 5 5 3-3 5 5M16 8.5h.01",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7Z",
    "magic": "M4 20L15 9M17 2v4M15 4h4M20 10v4M18 12h4M9 3v3M7.5 4.5h3",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "crown": "M4 19L3 7l5 4 4-7 4 7 5-4-1 12Z",
    "swords": "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
    "shield": "M12 1.5c3 2 6 2.5 9.5 2.5 0 9-2 15-9.5 18.5C4.5 19 2.5 13 2.5 4 6 4 9 3.5 12 1.5Z",
    "voice": "M4 5h16v11h-9l-4 4v-4H4ZM8 9h8M8 12.5h5",
    "across": "M4 12h16M12 3v5M9 5.5L12 8l3-2.5M12 21v-5M9 18.5l3-2.5 3 2.5",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM12 9a3 3 0 1 0 .01 0Z",
    "people": "M8 5a3 3 0 1 0 .01 0ZM2 20c0-8 12-8 12 0M17 7a2 2 0 1 0 .01 0ZM17 14c3 0 5 2 5 6",
    "star": "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8Z",
    "mountain": "M2 20L9 6l4 8 3-4 6 10ZM6.5 11L9 13l2.2-2.5",
    "cup": "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "hammer": "M13 11l-8 9-2-2 9-8M9 6l3-3 9 8-3 3Z",
    "scales": "M12 4v16M7 20h10M4 7h16M5 7l-3 7h6ZM19 7l-3 7h6Z",
    "erase": "M9 5l-7 7 7 7h12V5ZM12 9l5 6M17 9l-5 6",
    "box": "M4 11v9h16v-9ZM3 8l17-5 1 3.5L4 11M10 15h4",
    "gift": "M4 12v8h16v-8M3 8h18v4H3ZM12 8v12M12 8C4 8 8 0 12 8c4-8 8 0 0 0",
    "sprout": "M12 21v-9M12 14C6 14 4 11 4 7c5 0 8 2 8 7M12 11c0-5 3-7 8-7 0 4-2 7-8 7",
    "about": _RING + "M12 11v6M12 7.5h.01",
    "clock": _RING + "M12 7v5l3.5 2",
    "add": "M12 5v14M5 12h14",
    "level": "M5 9h14M5 15h14",
    "computer": "M5 8h14v12H5ZM12 8V4M9 13v1M15 13v1M9.5 17h5M2 12v4M22 12v4",
}


@cache
def icon(name: str) -> Markup:
    return tag(
        "svg", tag("path", d=_PATHS[name]), cls="icon", viewBox="0 0 24 24", aria_hidden="true"
    )
