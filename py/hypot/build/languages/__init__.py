"""From marked words and a gettext catalogue to the sources of a site in another language."""
