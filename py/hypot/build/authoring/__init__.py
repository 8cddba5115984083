"""Loading a lesson's code, and finding its author's mistakes."""
