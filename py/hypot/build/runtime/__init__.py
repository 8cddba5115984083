"""The Pythons that the browser runs, and our code made ready for them."""
