"""From a lesson's folder to a site or a package. None of it runs in a browser."""
