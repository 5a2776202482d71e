"""The XML of MAGUS, with the flaws that MAGUS itself wrote into it."""

import re
from typing import Any, TypeAlias

from lxml import etree  # type: ignore[import-untyped]

from bot.importers.reasons import FileReason
from bot.importers.text import decode
from rules.refusal import Refusal

Element: TypeAlias = Any

FIGURES = ("Midgard-Abenteurer", "Midgard-Charakter")
# MAGUS escaped the second byte of ß, Ä, Ö and Ü. Reading that again made an æ of the first.
_TORN_LETTER = re.compile(rb"(?:\xc3&|\xc3\xa6|\xe6)#x([89][0-9A-Fa-f]);")
_READ = ("Waffe", "Fertigkeit", "Zauber", "Rüstung", "Spruch", *FIGURES)


def parse(data: bytes) -> tuple[Element, bool]:
    """The root, and whether flaws were passed over that may have cost something."""
    text = _text(data)
    if "<!ENTITY" in text:
        raise Refusal(FileReason.XML_ENTITIES)
    parser = etree.XMLParser(
        encoding="utf-8", recover=True, resolve_entities=False, no_network=True, load_dtd=False
    )
    root = etree.fromstring(text[text.index("<") :].encode(), parser)
    flaws = parser.error_log.filter_from_errors()
    if root is None or (flaws and not _is_whole(root, text)):
        raise Refusal(FileReason.BROKEN_XML, line=flaws[0].line if flaws else 1)
    return root, bool(flaws)


def _text(data: bytes) -> str:
    # The umlauts of its own words tell the encoding; the declaration is often wrong.
    witness = "üstung" if b"<Spruch " not in data else "örper"
    is_utf8 = witness.encode() in data
    codec = "utf-8" if is_utf8 or witness.encode("latin-1") not in data else "latin-1"
    data = _TORN_LETTER.sub(lambda torn: chr(int(torn[1], 16) + 0x40).encode(codec), data)
    return data.decode(errors="replace") if is_utf8 else decode(data)


def _is_whole(root: Element, text: str) -> bool:
    """Whether the file has its end, and the parser has kept every element that is read."""
    written = re.findall(rf"<({'|'.join(_READ)})[\s/>]", text)
    return f"</{root.tag}>" in text and len(written) == len(list(root.iter(*_READ)))
