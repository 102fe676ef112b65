"""Finds a control by its English words in any language, and finds words that do not fit."""

import re
from functools import cache

from candlebre import i18n
from candlebre.tools import languages

_GAP = re.compile(r"\{[^}]*\}")
MISFITS = """() => {
  const found = new Set(), range = document.createRange();
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg, .unseen, textarea, option, .person")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    let isCut = false, holder = element;
    for (; holder !== root && !isCut; holder = holder.parentElement) {
      const style = getComputedStyle(holder), box = holder.getBoundingClientRect();
      if (box.width <= 1 || style.textOverflow === "ellipsis" || /auto/.test(style.overflow)) break;
      const isBox = holder.matches(".button, .chip, .lever, .entry, .talk");
      if (!isBox && style.overflow === "visible") continue;
      isCut = Math.max(box.left - text.left, text.right - box.right) > 1.5
        || Math.max(box.top - text.top, text.bottom - box.bottom) > 5;
    }
    if (isCut) found.add(`spills: ${node.data}`);
    if (holder !== root && holder.offsetWidth <= 1) continue;
    for (const word of node.data.matchAll(/\\p{L}{2,24}(?!\\p{L})/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      const isTyped = /WWW/.test(word[0]), hyphens = getComputedStyle(element).hyphens === "auto";
      if (lines.size > 1 && !isTyped && !hyphens) found.add(`broken: ${word[0]}`);
    }
  }
  return [...found];
}"""
"""The texts that leave their control, or are cut off, and the words that are broken in two."""


def said(page, english):
    """The English, or a pattern for its translations on a page that has been given a `language`."""
    language = getattr(page, "language", i18n.ENGLISH)
    if language == i18n.ENGLISH or english.isdigit():
        return english
    pairs = _pairs(language)
    found = [text for source, text in pairs if source == english]
    if not found:
        fitting = [source for source, __ in pairs if re.fullmatch(_pattern(source), english)]
        closest = max(fitting, key=lambda source: len(_GAP.sub("", source)))
        found = [text for source, text in pairs if source == closest]
    return re.compile("|".join(rf"^\s*{_pattern(text)}\s*$" for text in found))


def _pattern(text):
    """Playwright hands a pattern to JavaScript, where an escaped space or dash can be an error."""
    escaped = (re.sub(r"[][.*+?^$()|/\\]", r"\\\g<0>", part) for part in _GAP.split(text))
    return re.sub(r"\s", r"\\s", ".*".join(escaped))


@cache
def _pairs(language):
    return [
        (message.id, i18n.split_forms(message.string)[0])
        for message in languages.read(languages.files()[language])
        if message.id and not message.pluralizable
    ]
