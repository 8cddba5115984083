"""What the words of a `press` tag do to their figure. static/js/figure/presses.ts carries it out."""

from hypot.build.authoring.figures import check_tag_values
from hypot.build.errors import AuthorError, choices
from hypot.build.pages.posters import Poster
from hypot.controls import Slider, to_text
from hypot.figure import Values

Press = dict[str, object]  # with the fields of `Press` there


def press(shown: Poster, words: str, then: str, values: Values) -> Press:
    """It changes only what it names. A slider that it plays starts from its opening value."""
    figure = shown.figure
    actions = figure.process.actions if figure.process else {}
    if words in figure.swaps and not (then or values):
        return {"swap": figure.swaps[words]}
    named_actions = {label: action for action, label in actions.items()}
    then = then or named_actions.get(words, "")
    if not (then or values or words in figure.presets):
        buttons = [*figure.presets, *figure.swaps, *named_actions]
        fault = f"The figure {shown.name} has no button “{words}”, and this tag sets no parameter."
        raise AuthorError(f"{fault} {choices(words, buttons)}")
    check_tag_values(figure, values)
    changed = {**figure.presets.get(words, {}), **values}
    done: Press = {}
    playable = [name for name, control in figure.controls().items() if isinstance(control, Slider) and control.play]
    if then in playable:
        done["play"] = then
        changed.setdefault(then, shown.opening.get(then, figure.defaults()[then]))
    elif then in actions:
        done["action"] = then
    elif then:
        raise AuthorError(
            f"“{then}” is neither an action of the figure {shown.name} nor a slider that has `play`. "
            f"{choices(then, [*playable, *actions])}"
        )
    done["set"] = {name: to_text(value) for name, value in changed.items()}
    return done
