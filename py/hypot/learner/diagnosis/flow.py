"""Slips in the order of things: returning, looping and indenting. Each comes with the change that would mend it."""

import ast
from collections.abc import Iterator

from hypot.learner.diagnosis.repairs import Repair, Rule, certain, everywhere, repair
from hypot.learner.diagnosis.source import Loop, Source, called, constant, names_in
from hypot.learner.judging import Trial
from hypot.vec import Vec
from hypot.words import tr


def leaves_loop_early(source: Source, _: Trial) -> Iterator[Repair]:
    for node in (node for node in source.nodes if isinstance(node, (ast.Return, ast.Break))):
        loop = next((outer for outer in source.around(node) if isinstance(outer, Loop)), None)
        if loop and isinstance(node, ast.Break):
            yield repair(
                source, node, tr("`break` on line {line} ends the loop before it has seen every item."), new="pass"
            )
        elif loop:
            moved = source.swap(node, "pass"), source.after(loop, source.text(node))
            always = node in loop.body and not any(isinstance(inner, ast.Continue) for inner in ast.walk(loop))
            first = tr(
                "`return` on line {line} is inside the loop, so the function ends on the first item. Unindent it."
            )
            middle = tr(
                "`return` on line {line} ends the function in the middle of the loop. It belongs after the loop."
            )
            yield certain(repair(source, node, first if always else middle, *moved), always)


def print_for_return(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`print` on line {line} only shows the value. Use `return` to hand it back to the caller.")
    found = []
    for node in source.each(ast.Expr):
        if isinstance(node.value, ast.Call) and called(node.value) == "print" and node.value.args:
            found.append(repair(source, node, advice, new=f"return {', '.join(map(source.text, node.value.args))}"))
            yield repair(source, node, advice, new=f"return {source.text(node.value.args[-1])}")  # after its label
            yield repair(source, node, tr("Line {line} prints, and goes on. It has to `{new}`."), new="return None")
    yield from everywhere(found)


def result_dropped(source: Source, _: Trial) -> Iterator[Repair]:
    dropped = [node for node in source.each(ast.Expr) if called(node.value) != "print"]
    advice = tr("Line {line} works out `{old}` and then drops it. Put `return` in front.")
    yield from everywhere([repair(source, node, advice, new=f"return {source.text(node)}") for node in dropped])
    advice = tr("Line {line} works out `{old}` but does not keep it. Use the result: `{new}`.")
    for node in dropped:
        for name in (name for name in names_in(node) if name in source.variables(node)):
            # A method of a Vec changes nothing, so this holds whatever else is wrong.
            is_method = source.text(node).startswith(f"{name}.") and called(node.value) in vars(Vec)
            is_last = source.block_of(node)[-1] is node and isinstance(source.parent[node], ast.FunctionDef)
            yield certain(repair(source, node, advice, new=f"{name} = {source.text(node)}"), is_method and not is_last)


def nothing_returned(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("The function ends without handing `{name}` back. Finish it with `return {name}`.")
    for function in source.each(ast.FunctionDef):
        last = function.body[-1]
        bare = isinstance(last, ast.Return) and last.value is None
        for name in reversed(names_in(function, ast.Store)) if bare or not isinstance(last, ast.Return) else ():
            change = source.swap(last, f"return {name}") if bare else source.after(last, f"return {name}")
            yield repair(source, last, advice, change, name=name)


def setting_for_return(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} only sets a variable, and the function goes on. To stop there, `{new}`.")
    for node in (node for node in source.each(ast.Assign) if isinstance(source.parent[node], ast.If)):
        yield repair(source, node, advice, new=f"return {source.text(node.value)}")


def comparing_for_setting(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`==` on line {line} only compares. To set a variable, use one `=`.")
    lone = [node for node in source.each(ast.Expr) if isinstance(node.value, ast.Compare)]
    return everywhere([repair(source, node, advice, new=source.text(node).replace("==", "=", 1)) for node in lone])


def total_started_again(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{old}` on line {line} starts over on every turn of the loop. Move it above the loop.")
    for loop in (node for node in source.nodes if isinstance(node, Loop)):
        for at, node in enumerate(loop.body):
            if isinstance(node, ast.Assign) and set(names_in(node.value)) <= {"math", "float"}:
                name, block = source.text(node.targets[0]), source.block_of(loop)
                growing = (f"{name} += ", f"{name} = {name} + ", f"{name}.append(")
                grows = any(ast.unparse(later).startswith(growing) for later in loop.body[at:])
                used_after = any(name in names_in(later) for later in block[block.index(loop) + 1 :])
                moved = source.before(loop, source.text(node)), source.swap(node, "pass")
                yield certain(repair(source, node, advice, *moved), grows and used_after)


def total_replaced(source: Source, _: Trial) -> Iterator[Repair]:
    for loop in source.each(ast.For):
        for node in (node for node in loop.body if isinstance(node, ast.Assign) and constant(node.value) is None):
            name = source.text(node.targets[0])
            adding = source.swap(node, f"{name} += {source.text(node.value)}")
            advice = tr("`=` on line {line} replaces `{name}` on every turn of the loop. To add to it, use `+=`.")
            yield repair(source, node, advice, adding, name=name)
            advice = tr("`=` on line {line} replaces `{name}` on every turn of the loop. Start it at 0, and use `+=`.")
            yield repair(source, node, advice, source.before(loop, f"{name} = 0"), adding, name=name)


def best_not_kept(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("When the test on line {line} finds a new best, `{name}` stays as it was. Add `{new}`.")
    for test in source.each(ast.If):
        for node in (node for node in ast.walk(test.test) if isinstance(node, ast.Compare)):
            for kept, fresh in ((node.comparators[0], node.left), (node.left, node.comparators[0])):
                if isinstance(kept, ast.Name) and kept.id not in names_in(test, ast.Store):
                    new = f"{kept.id} = {source.text(fresh)}"
                    yield repair(source, test, advice, source.after(test.body[-1], new), new=new, name=kept.id)


def returns_loop_variable(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("After the loop, `{name}` is just its last item. Line {line} should be `{new}`.")
    for loop, name, _uses in source.loop_variables():
        for node in source.each(ast.Return):
            if node.value and source.text(node.value) == name and loop not in source.around(node):
                for kept in names_in(loop, ast.Store):
                    yield repair(source, node, advice, new=f"return {kept}", name=name)


def item_for_index(source: Source, _: Trial) -> Iterator[Repair]:
    for loop, name, uses in source.loop_variables():
        indexed = [at for use in uses if isinstance(at := source.parent[use], ast.Subscript) and at.slice is use]
        over = source.text(loop.iter)
        if indexed and isinstance(loop.iter, ast.Name):
            advice = tr(
                "`{name}` is already an item of `{over}`, and not its index. To get indices, loop over `{new}`."
            )
            new = f"range(len({over}))"
            yield certain(repair(source, loop.iter, advice, new=new, name=name, over=over))
        elif uses and not indexed and over.startswith("range(len("):
            new = f"{over[len('range(len(') : -2]}[{name}]"
            advice = tr("`{old}` on line {line} is an index: 0, 1, 2. The item is `{new}`.")
            yield repair(source, uses[0], advice, *(source.swap(use, new) for use in uses), new=new)


def axes_not_paired(source: Source, _: Trial) -> Iterator[Repair]:
    for loop in (node for node in source.nodes if isinstance(node, (ast.For, ast.comprehension))):
        match loop:
            case ast.For(body=[ast.For() as inner]):
                advice = tr("A loop in a loop, on line {line}, meets every part with every other. `{new}` pairs them.")
                new = source.fill("zip({}, {})", loop.iter, inner.iter)
                both = source.swap(loop.target, source.fill("{}, {}", loop.target, inner.target))
                once = source.swap(inner.target, "_"), source.swap(inner.iter, "[0]")
                yield repair(source, inner, advice, both, source.swap(loop.iter, new), *once, new=new)
        if len(pair := getattr(loop.iter, "elts", None) or getattr(loop.iter, "values", ())) == 2:
            advice = tr("Looping over `{old}`, on line {line}, does not pair up the axes. `{new}` does.")
            yield repair(source, loop.iter, advice, new=source.fill("zip({}, {})", *pair))


def loop_variable_set(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("Line {line} changes only the loop's own `{name}`, and not the vector. Build a new one.")
    for loop in (loop for loop in source.each(ast.For) if len(loop.body) == 1):
        only, name = loop.body[0], source.text(loop.target)
        if isinstance(only, (ast.Assign, ast.AugAssign)) and names_in(only, ast.Store) == [name]:
            yield certain(repair(source, only, advice, new="pass", name=name))


def counter_stands_still(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("`{name}` stays 0 all through the loop on line {line}. Add 1 to it at the end of each turn.")
    zeros = [source.text(start.targets[0]) for start in source.each(ast.Assign) if constant(start.value) == 0]
    for loop in source.each(ast.For):
        for name in (name for name in zeros if name not in names_in(loop, ast.Store)):
            yield repair(source, loop, advice, source.after(loop.body[-1], f"{name} += 1"), name=name)


def wrong_indent(source: Source, _: Trial) -> Iterator[Repair]:
    for outer in (node for node in source.nodes if isinstance(node, (*Loop, ast.If))):
        kind, top = type(outer).__name__.lower(), outer.lineno
        body, step = outer.orelse or outer.body, outer.body[0].col_offset - outer.col_offset
        advice = tr("Line {line} is indented under the `{kind}` on line {top}, but belongs after it. Unindent it.")
        for index in range(1, len(body)):
            yield repair(source, body[index], advice, source.shift(body[index:], -step), kind=kind, top=top)
        block = source.block_of(outer)
        following = block[block.index(outer) + 1 :][:2]
        advice = tr("Line {line} is outside the `{kind}` on line {top}, but belongs inside it. Indent it.")
        for count in range(1, len(following) + 1):
            yield repair(source, following[0], advice, source.shift(following[:count], step), kind=kind, top=top)


def guard_comes_late(source: Source, _: Trial) -> Iterator[Repair]:
    advice = tr("The test on line {line} comes too late: line {earlier} has run by then. Move it above that line.")
    for guard in source.guards():
        block = source.block_of(guard)
        for earlier in reversed(block[: block.index(guard)]):
            moved = source.before(earlier, source.text(guard)), source.swap(guard, "pass")
            yield repair(source, guard, advice, *moved, earlier=earlier.lineno)


RULES: tuple[Rule, ...] = (
    *(leaves_loop_early, print_for_return, result_dropped, nothing_returned, setting_for_return),
    *(comparing_for_setting, total_started_again, total_replaced, best_not_kept, item_for_index, axes_not_paired),
    *(loop_variable_set, returns_loop_variable, counter_stands_still, wrong_indent),
)
