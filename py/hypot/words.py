"""Marks the words that a translation replaces. As written, each gives its English.

For another language the build puts the translation in the call's place, so no catalogue is looked up in a browser.
That is why the message must be written out in the call, and why it may be an f-string: each field is a placeholder.
"""


def tr(message: str) -> str:
    return message


def tr_n(one: str, many: str, count: int) -> str:
    """A message whose form depends on a count. A language may have more forms than these two, or fewer."""
    return one if count == 1 else many
