"""One file a figure. Each defines `FIGURE`, and `hypot.figure.load` finds it by name."""
