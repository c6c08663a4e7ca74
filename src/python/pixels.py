"""Pictures for lessons: `from pixels import show_grid, show_svg`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

TYPE_CHECKING = False  # `typing` takes longer to import than most cells take to run
if TYPE_CHECKING:
    from typing import Any

__all__ = ["show_grid", "show_svg"]

LONGEST_SIDE = 129
CARD_FACES = 6
LONGEST_SVG_SIDE = 4000
SVG_NAMESPACE = "http://www.w3.org/2000/svg"
SVG_NUMBER = r"[+-]?(?:[0-9]*\.[0-9]+|[0-9]+)(?:[eE][+-]?[0-9]+)?"
PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
    "ex": 8,
}
HEX_COLOUR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})")
CSS_COLOURS = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
    brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
    darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta
    darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue
    darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey
    dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray
    green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush
    lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen
    lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray lightslategrey
    lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue
    mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise
    mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive
    olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred
    papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue
    saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue slateblue slategray
    slategrey snow springgreen steelblue tan teal thistle tomato turquoise violet wheat white
    whitesmoke yellow yellowgreen
"""


def _print_picture(picture: dict[str, Any]) -> None:
    if picture["kind"] == "svg":
        print(picture["alt"])
    else:
        for row in picture["rows"]:
            print(*row)


# The harness replaces this while a cell runs; anywhere else a picture is printed as text.
draw: Callable[[dict[str, Any]], None] = _print_picture


def show_grid(
    rows: Iterable[Iterable[int]], colours: Iterable[str] | None = None, style: str = "cards"
) -> None:
    """Draw a list of rows of numbers as cards, or with style="pixels" as touching squares.

    Each number picks one of `colours` (CSS names or "#rrggbb"), counting from 0.
    Without `colours` the cards have the lesson's own faces.
    """
    if style not in ("cards", "pixels"):
        raise ValueError(f'style must be "cards" or "pixels", not {style!r}')
    palette = None if colours is None else _checked_colours(colours)
    grid = _checked_rows(rows, CARD_FACES if palette is None else len(palette))
    picture = {"kind": "grid", "rows": grid, "colours": palette}
    # Records hold this, and in them a grid with no style is cards.
    draw(picture if style == "cards" else {**picture, "style": "pixels"})


def show_svg(text: str, alt: str = "") -> None:
    """Draw a picture written in SVG.

    `alt` is required: it says what the picture shows, for a reader who cannot see it.
    The size comes from the svg element's width and height, or else from its viewBox.
    """
    if not isinstance(text, str):
        raise TypeError(f"show_svg needs the SVG as text, not {type(text).__name__}")
    if not isinstance(alt, str) or not alt.strip():
        raise ValueError('show_svg needs words that describe the picture, such as alt="A red kite"')
    for name, value in (("the SVG", text), ("alt", alt)):
        if found := re.search(r"[\ud800-\udfff]", value):
            raise ValueError(f"{name} holds {found[0]!r}, which is not a character")
    text, attributes = _checked_svg(text.lstrip("\ufeff").strip())
    width, height = _svg_size(attributes)
    draw({"kind": "svg", "text": text, "alt": alt.strip(), "width": width, "height": height})


def _checked_colours(colours: Iterable[str]) -> list[str]:
    if isinstance(colours, str) or not isinstance(colours, Iterable):
        raise TypeError('colours must be a list, such as ["white", "black"]')
    names = CSS_COLOURS.split()
    palette = []
    for colour in colours:
        name = colour.strip().lower() if isinstance(colour, str) else ""
        if name not in names and not HEX_COLOUR.fullmatch(name):
            raise ValueError(f'{colour!r} is not a colour: try a name like "orange", or "#ff8800"')
        palette.append(name)
    if not 2 <= len(palette) <= CARD_FACES or len(set(palette)) < len(palette):
        raise ValueError(f"there must be from 2 to {CARD_FACES} colours, all different")
    return palette


def _checked_rows(rows: Iterable[Iterable[int]], colour_count: int) -> list[list[int]]:
    grid = [_side(row) for row in _side(rows)]
    if not grid or not grid[0]:
        raise ValueError("the grid is empty")
    for r, row in enumerate(grid):
        if len(row) != len(grid[0]):
            raise ValueError(f"row {r} has length {len(row)}, but row 0 has length {len(grid[0])}")
    return [
        [_card(value, f"rows[{r}][{c}]", colour_count) for c, value in enumerate(row)]
        for r, row in enumerate(grid)
    ]


def _side(items: object) -> list[object]:
    """The rows of a grid or the cards of a row; an endless iterator is refused, not exhausted."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise TypeError("show_grid needs a list of rows of numbers, such as [[0, 1], [1, 0]]")
    side = [item for _, item in zip(range(LONGEST_SIDE + 1), items)]
    if len(side) > LONGEST_SIDE:
        raise ValueError(f"a grid may be at most {LONGEST_SIDE} by {LONGEST_SIDE}")
    return side


def _card(value: object, place: str, colour_count: int) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{place} is {value!r}, not a whole number")
    if not 0 <= value < colour_count:
        raise ValueError(f"{place} is {value}, but the colours go from 0 to {colour_count - 1}")
    return int(value)


def _checked_svg(text: str) -> tuple[str, dict[str, str]]:
    """The text with the namespace that a browser insists on, and its root's attributes."""
    from xml.parsers import expat  # here, so that other cells do not wait for it

    if not text.startswith("<"):
        raise ValueError("show_svg needs the text of a picture, from <svg ...> to </svg>")
    data = text.encode()
    parser = expat.ParserCreate("utf-8", namespace_separator="}")
    root_name, root_start = "", 0
    root_attributes: dict[str, str] = {}
    has_xmlns = False

    def namespace(prefix: str | None, _address: str | None) -> None:
        nonlocal has_xmlns
        if prefix is None and not root_name:
            has_xmlns = True

    def element(name: str, attributes: dict[str, str]) -> None:
        nonlocal root_name, root_start, root_attributes
        if not root_name:
            root_name, root_start, root_attributes = name, parser.CurrentByteIndex, attributes

    def doctype(_name: str, _system: str | None, _public: str | None, has_subset: bool) -> None:
        if has_subset:
            raise ValueError("the SVG's DOCTYPE may not declare entities: remove the DOCTYPE")

    def unknown_entity(name: str, _is_parameter: bool) -> None:
        raise ValueError(f"SVG has no entity &{name}; so write the character itself")

    parser.StartNamespaceDeclHandler = namespace
    parser.StartElementHandler = element
    parser.StartDoctypeDeclHandler = doctype
    parser.SkippedEntityHandler = unknown_entity
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise ValueError(_xml_mistake(data, error.lineno, error.offset, error.code)) from None

    tag = root_name.rpartition("}")[2]
    if tag != "svg":
        raise ValueError(f"the outermost element is <{tag}>: put it inside <svg ...> and </svg>")
    if root_name == "svg" and not has_xmlns:
        end = root_start + len("<svg")
        text = f'{data[:end].decode()} xmlns="{SVG_NAMESPACE}"{data[end:].decode()}'
    elif root_name != SVG_NAMESPACE + "}svg":
        raise ValueError(f'the SVG has the wrong xmlns: leave it out, or use "{SVG_NAMESPACE}"')
    return text, root_attributes


def _xml_mistake(data: bytes, line: int, column: int, code: int) -> str:
    from xml.parsers.expat import ErrorString, errors

    unclosed = "close every element, as in <g>...</g> or <rect ... />"
    advice = {
        errors.XML_ERROR_TAG_MISMATCH: unclosed,
        errors.XML_ERROR_NO_ELEMENTS: unclosed,
        errors.XML_ERROR_UNCLOSED_TOKEN: "a tag lacks its > or a closing quote",
        errors.XML_ERROR_INVALID_TOKEN: "put values in quotes, and in text write &lt; and &amp;",
        errors.XML_ERROR_UNDEFINED_ENTITY: "write the character itself, not a name like &nbsp;",
        errors.XML_ERROR_UNBOUND_PREFIX: "leave out the prefix, as in href for xlink:href",
        errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: "put everything inside one <svg ...> and </svg>",
    }
    reason = str(ErrorString(code))
    source = b"".join(data.splitlines()[line - 1 : line]).decode()
    near = source[max(0, column - 20) : column + 20].strip()
    place = f"the SVG is not well-formed XML at its line {line}, near {near!r}"
    return f"{place}: {advice.get(reason, reason)}"


def _svg_size(attributes: dict[str, str]) -> tuple[int, int]:
    """In whole CSS pixels. With only one of width and height, the viewBox gives the shape."""
    width, height = _svg_length(attributes, "width"), _svg_length(attributes, "height")
    if width is None or height is None:
        box_width, box_height = _view_box(attributes)
        if width is None:
            width = box_width if height is None else height * box_width / box_height
        if height is None:
            height = width * box_height / box_width
    if not all(0.5 < side <= LONGEST_SVG_SIDE + 0.5 for side in (width, height)):
        raise ValueError(
            f"the SVG is {width:g} by {height:g} pixels: "
            f"give it a width and a height from 1 to {LONGEST_SVG_SIDE}"
        )
    return round(width), round(height)


def _svg_length(attributes: dict[str, str], name: str) -> float | None:
    """None if it is left to the space around the picture."""
    text = attributes.get(name, "auto").strip()
    match = re.fullmatch(f"({SVG_NUMBER})([a-z]*|%)", text)
    if text == "auto" or (match and match[2] == "%"):
        return None
    if not match or match[2] not in PIXELS_PER_UNIT:
        raise ValueError(f'the SVG\'s {name} is {text!r}, not a length such as "200" or "5cm"')
    return float(match[1]) * PIXELS_PER_UNIT[match[2]]


def _view_box(attributes: dict[str, str]) -> tuple[float, float]:
    """Its width and height."""
    if "viewBox" not in attributes:
        raise ValueError(
            'the SVG has no size: give it width="200" height="100", or viewBox="0 0 200 100"'
        )
    text = attributes["viewBox"]
    parts = text.replace(",", " ").split()
    if len(parts) == 4 and all(re.fullmatch(SVG_NUMBER, part) for part in parts):
        width, height = float(parts[2]), float(parts[3])
        if width > 0 and height > 0:
            return width, height
    raise ValueError(
        f"the SVG's viewBox is {text!r}: "
        'give its left, top, width and height, such as "0 0 200 100"'
    )
