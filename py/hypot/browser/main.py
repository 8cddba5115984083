"""The page's <script type="py">."""

from hypot.browser.start import start

start()
