"""An author's markup, made ready for one of the pages that show it."""

from collections.abc import Callable
from urllib.parse import quote

from markupsafe import Markup

from hypot.build.pages import addresses
from hypot.build.pages.outline import Outline, Part
from hypot.build.pages.spreads import spreads
from hypot.build.tree import Node, parse


def _keep_stops(root: Node) -> None:
    """A browser would start a line with the comma that follows a button."""
    for box in root.css("button[data-press]"):
        after = box.next
        if after and (text := after.text_content) and text[0] in ".,:;":
            after.replace_with(text[1:])
            box.replace_with(parse(f'<span class="whole">{box.html}{text[0]}</span>').css("span")[0])


def _link_to_other_parts(root: Node, outline: Outline, part: Part) -> None:
    for link, id in addresses.inner_links(root):
        holder = outline.holder(id)
        if holder and holder is not part:
            link.attrs["href"] = (f"{holder.id}.html" if holder.id else "../index.html") + f"#{quote(id)}"


def placed(outline: Outline, part: Part | None, moved: Callable[[str], str]) -> tuple[Markup, list[Markup]]:
    """The style sheets, and the markup of each part: of all, or of one alone. `moved` mends a relative address."""
    styles, roots = parse(outline.styles), [parse(each.html) for each in ([part] if part else outline.all_parts)]
    for root in (styles, *roots):
        addresses.change_all(root, moved, moved)
    for root in roots:
        _keep_stops(root)
        for link in root.css("a:is([href^='http:'], [href^='https:'], [href^='//']):not([target])"):
            link.attrs["target"] = "_blank"  # in a course's frame, another site would replace the lesson
        if part:
            _link_to_other_parts(root, outline, part)
    return Markup(styles.inner_html), [Markup(spreads(root)) for root in roots]
