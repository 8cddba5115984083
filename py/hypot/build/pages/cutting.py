"""Cutting a lesson to some of its parts, for a remix, a site or a package.

A link and the teachers' page do it in a browser, by the same rules: see static/js/page/cutting.ts.
"""

from collections.abc import Collection
from dataclasses import replace

from hypot.build.pages.addresses import file_named, inner_links
from hypot.build.pages.outline import OPENING_META, Outline, Part
from hypot.build.tree import Node, html_of, parse

# The ids that the build's own templates put on the lesson's page.
TAKEN = ("contents", "said", "copy-dialog", "course-note", "course-rule", "assignment-end")


def without_loose_ends(html: str, ids: Collection[str], pages_gone: Collection[str] = ()) -> str:
    """For a page that has only these ids. A link to what is missing becomes its words.

    An element with `data-goes-with="ID"` goes if ID is missing, unless that would empty a <dl>, such as the summary.
    """

    def is_orphan(element: Node) -> bool:
        return "data-goes-with" in element.attrs and element.attrs["data-goes-with"] not in ids

    def would_be_empty(parent: Node | None) -> bool:
        return parent is not None and parent.tag == "dl" and all(map(is_orphan, parent.iter()))

    root = parse(html)
    orphans = [each for each in root.css("[data-goes-with]") if is_orphan(each) and not would_be_empty(each.parent)]
    for orphan in reversed(orphans):
        orphan.decompose()
    dead = [link for link, id in inner_links(root) if id not in ids and id not in TAKEN]
    dead += [link for link in root.css("a[href]") if file_named(link.attrs.sget("href")) in pages_gone]
    for link in dead:
        link.unwrap(delete_empty=True)
    return root.inner_html or ""


def cut(outline: Outline, chosen: Collection[str]) -> Outline:
    parts = [part for part in outline.parts if part.id in chosen]
    if parts == outline.parts:
        return outline
    # These go, because they speak of the whole lesson.
    meta = {name: text for name, text in outline.meta.items() if name not in ("hypot-title:", "hypot-description:")}
    opening = parse(outline.opening.html)
    for lead in opening.css(".lead"):
        lead.decompose()
    if outline.opening_needs and outline.opening_needs not in chosen:
        opening = parse(html_of(opening.css("h1")))
        del meta[OPENING_META]
    left = replace(outline, meta=meta, opening=Part(opening.inner_html or ""), parts=parts)
    ids, pages_gone = set(left.ids()), set(outline.pages()) - set(left.pages())
    tidied = [Part(without_loose_ends(part.html, ids, pages_gone), part.style) for part in left.all_parts]
    return replace(left, opening=tidied[0], parts=tidied[1:])
