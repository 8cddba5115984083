"""A small game that uses the whole lesson, with a switch to put each bug back."""

from math import isnan, sqrt
from typing import Annotated, NamedTuple

from hypot import scene as s
from hypot.controls import Switch
from hypot.figure import Figure, Input, Process
from hypot.formats import number, vector
from hypot.ieee import ieee_divide
from hypot.vectors import (
    add,
    circles_overlap,
    clamp_length,
    dead_zone,
    distance,
    distance_squared,
    is_within,
    length,
    move_toward,
    multiply,
    nearest,
    normalize,
    subtract,
    velocity,
)
from hypot.words import tr


class Parameters(NamedTuple):
    raw_diagonal: Annotated[bool, Switch(tr("Raw diagonal"))] = False
    normalized_stick: Annotated[bool, Switch(tr("Normalized analog stick"))] = False
    trap: Annotated[bool, Switch(tr("Wake enemies by d² < r"))] = False
    no_dead_zone: Annotated[bool, Switch(tr("No dead zone"))] = False
    unguarded: Annotated[bool, Switch(tr("Unguarded normalize"))] = False


SPEED, ENEMY_SPEED = 6.0, 2.5  # units a second
WALLS = (12.3, 7.1)
BODY, WAKE, DEAD_ZONE = 0.6, 4.0, 0.2
KEY_TILT = 0.5  # how far the keys push the stick while its bug is on, so that a keyboard shows that bug too
DRIFT = (0.08, 0.05)  # the stick is a little worn, and rests off centre
GEMS = ((-1.0, 2.0), (8.0, 6.5), (9.0, -6.0), (1.0, -6.5), (-9.0, 5.5), (6.0, 0.0), (-9.0, -1.0))
TO_WIN = 5


class Enemy(NamedTuple):
    home: s.Point
    at: s.Point
    heading: s.Point = (1.0, 0.0)
    awake: bool = False
    stunned: float = 0  # seconds left
    last_seen: s.Point = s.ORIGIN  # where it was before its latest step


ENEMIES = tuple(Enemy(at, at) for at in ((-6.0, 3.5), (0.5, -3.0), (6.0, 3.5)))


class State(NamedTuple):
    player: s.Point = (-8.0, -5.0)
    ghost: s.Point = (-8.0, -5.0)
    enemies: tuple[Enemy, ...] = ENEMIES
    gem: int = 0
    score: int = 0
    ghost_score: int = 0
    stick: s.Point = s.ORIGIN
    move: s.Point = s.ORIGIN
    ghost_move: s.Point = s.ORIGIN
    settled: bool = False  # time went by in the last step, and nothing changed
    bugs: Parameters = Parameters()  # those of the last step


def clamp_each(v: s.Point, limits: s.Point) -> s.Point:
    return (min(max(v[0], -limits[0]), limits[0]), min(max(v[1], -limits[1]), limits[1]))


def steer(keys: s.Point, stick: s.Point, p: Parameters) -> s.Point:
    """The player's input, as a share of full speed."""
    if any(keys):
        return keys if p.raw_diagonal else velocity(keys, 1)
    if p.normalized_stick:
        return velocity(stick if p.no_dead_zone else dead_zone(stick, DEAD_ZONE), 1)
    if p.raw_diagonal and length(stick) > 1:
        return stick
    return clamp_length(stick if p.no_dead_zone else dead_zone(stick, DEAD_ZONE), 1)


def steer_ghost(keys: s.Point, stick: s.Point) -> s.Point:
    """The same input and the same dead zone, but never cut down to length 1."""
    if any(keys):
        return keys
    return stick if length(stick) > 1 else dead_zone(stick, DEAD_ZONE)


def chase(enemy: Enemy, player: s.Point, p: Parameters, dt: float) -> Enemy:
    if enemy.stunned > 0:
        return Enemy(enemy.home, enemy.at, enemy.heading, stunned=enemy.stunned - dt)
    awake = distance_squared(enemy.at, player) < WAKE if p.trap else is_within(player, enemy.at, WAKE)
    if not awake:
        return enemy._replace(awake=False) if enemy.awake else enemy
    offset = subtract(player, enemy.at)
    at = move_toward(enemy.at, player, ENEMY_SPEED * dt)
    if p.unguarded:
        # On top of the player this is 0 / 0. Python would raise; an engine gets NaN and carries on.
        gap = length(offset)
        heading: s.Point = (ieee_divide(offset[0], gap), ieee_divide(offset[1], gap))
        if at != player or gap == 0:
            at = add(enemy.at, multiply(heading, ENEMY_SPEED * dt))
    else:
        heading = normalize(offset) or enemy.heading
    return Enemy(enemy.home, at, heading, awake=True, last_seen=enemy.at)


def target_of(state: State) -> s.Point | None:
    return nearest(state.player, [enemy.at for enemy in state.enemies])


def over(state: State) -> bool:
    return max(state.score, state.ghost_score) >= TO_WIN


def step(state: State, p: Parameters, pressed: Input, dt: float) -> State:
    if pressed.action == "restart" or (over(state) and p != state.bugs):
        return State(bugs=p)
    if over(state):
        return state
    if pressed.action == "wait":  # for a learner whose time passes only while they steer
        for _ in range(60):
            state = step(state, p, pressed._replace(action=""), 1 / 60)
        return state
    if p.normalized_stick and not p.raw_diagonal and any(pressed.keys):
        pressed = Input(stick=velocity(pressed.keys, KEY_TILT), action=pressed.action)
    stick = pressed.stick if any(pressed.stick) else DRIFT
    move, ghost_move = steer(pressed.keys, stick, p), steer_ghost(pressed.keys, stick)
    player = clamp_each(add(state.player, multiply(move, SPEED * dt)), WALLS)
    ghost = clamp_each(add(state.ghost, multiply(ghost_move, SPEED * dt)), WALLS)

    enemies = [chase(enemy, player, p, dt) for enemy in state.enemies] if dt else list(state.enemies)
    if pressed.action == "zap":
        target = target_of(state)
        for index, enemy in enumerate(state.enemies):
            if enemy.at == target and is_within(target, player, WAKE):
                enemies[index] = Enemy(enemy.home, enemy.home, stunned=2)
                break

    gem, score, ghost_score = state.gem, state.score, state.ghost_score
    prize = GEMS[gem % len(GEMS)]
    if circles_overlap(player, BODY, prize, BODY):
        # An enemy that is close enough to touch you hands the gem to the ghost.
        robbed = any(enemy.awake and circles_overlap(player, BODY, enemy.at, BODY) for enemy in enemies)
        gem, score, ghost_score, ghost = gem + 1, score + (not robbed), ghost_score + robbed, player
    elif circles_overlap(ghost, BODY, prize, BODY):
        gem, ghost_score, ghost = gem + 1, ghost_score + 1, player
    shown = pressed.keys if any(pressed.keys) else stick
    after = State(player, ghost, tuple(enemies), gem, score, ghost_score, shown, move, ghost_move, state.settled, p)
    if over(after):
        return after._replace(stick=s.ORIGIN, move=s.ORIGIN, ghost_move=s.ORIGIN)
    return after._replace(settled=dt > 0 and after == state)


def moving(state: State) -> bool:
    return not (over(state) or state.settled)


def light(point: s.Point, lamp: s.Point) -> float:
    """The inverse square needs no root. It is capped at 1, which also keeps it from dividing by zero."""
    return 1 / max(distance_squared(point, lamp), 1)


# The lamp is drawn as bands, each reaching to where the light is twice the last one's.
BANDS = tuple(sqrt(1 / level) for level in (1 / 16, 1 / 8, 1 / 4, 1 / 2))
FLOOR = s.Grid(step=3, axes=False)
BAR_START, BAR_FULL = -6.2, 2.9  # where a speed bar starts, and its length at full speed
PAD: tuple[s.Shape, ...] = (
    s.Boxes(((-1, -1, 1, 1),), s.RAW, "dashed", fill=0),
    s.Circle(1, role=s.UNIT, fill=0.07),
    s.Text(tr("you"), (-9, 0.65), s.UNIT, "start", "label"),
    s.Text(tr("ghost"), (-9, -0.05), s.RAW, "start", "label"),
    s.Line(((BAR_START + BAR_FULL, -0.4), (BAR_START + BAR_FULL, 1.05)), s.MUTED, "hair"),
    s.Text(tr("full speed"), (BAR_START + BAR_FULL, -0.75)),
)


def symptom(state: State) -> str:
    """What is wrong with the way that the player is moving, if anything is."""
    speed = length(state.move)
    if speed > 1.005:
        excess = number(100 * speed - 100, 0)
        return tr(f"{excess}% too fast")
    if speed > 0 and state.stick == DRIFT:
        return tr("drifting")
    return tr("too fast for the tilt") if speed > length(state.stick) + 0.005 else ""


def field(p: Parameters, state: State, target: s.Point | None) -> s.Panel:
    shapes: list[s.Shape] = [FLOOR, *(s.Circle(band, state.player, s.Z, "none", 0.09) for band in BANDS)]
    for enemy in state.enemies:
        if isnan(enemy.at[0]):
            shapes += [
                s.Dot(enemy.last_seen, s.WRONG, "cross"),
                s.Label(tr("enemy lost: NaN"), enemy.last_seen, s.WRONG),
            ]
        elif p.trap:
            shapes += [s.Circle(WAKE, enemy.at, s.FAINT, "dashed"), s.Circle(sqrt(WAKE), enemy.at, s.WRONG, fill=0.08)]
        else:
            shapes.append(s.Circle(WAKE, enemy.at, s.RADIUS, "hair"))
    shapes += [
        s.Dot(GEMS[state.gem % len(GEMS)], s.DISTANCE, "diamond"),
        s.Dot(state.ghost, s.RAW, "ghost", fill=0.15),
        s.Dot(state.player, s.UNIT, "hero"),
    ]
    for enemy in state.enemies:
        if enemy.awake:
            shapes.append(s.Arrow(add(enemy.at, multiply(enemy.heading, 1.6)), enemy.at, s.WRONG, "thin"))
        lit = round(min(1, 0.1 + 8 * light(enemy.at, state.player)), 1)
        shapes.append(s.Dot(enemy.at, s.WRONG, "enemy" if enemy.awake else "sleeper", fill=lit))
    if target is not None:
        shapes += [s.Line((state.player, target), s.MUTED, "hair"), s.Dot(target, s.INK, "sight")]
    if symptom(state):
        shapes.append(s.Label(symptom(state), state.player, s.WRONG, toward=(0, -1)))
    shapes.append(s.Caption(tr(f"you {state.score} : {state.ghost_score} ghost, first to {TO_WIN}"), s.DISTANCE))
    if over(state):
        shapes.append(
            s.Text(tr("You win!") if state.score >= TO_WIN else tr("The ghost wins"), (0, 6), s.INK, font="label")
        )
    return s.Panel(s.View(-13, 13, -7.8, 7.8, aspect=0.6), shapes)


def bar(move: s.Point, y: float, role: str) -> s.Boxes:
    return s.Boxes(((BAR_START - 0.05, y - 0.18, BAR_START + BAR_FULL * length(move), y + 0.18),), role)


def pad(p: Parameters, state: State) -> s.Panel:
    """The on-screen stick, and a speed bar for each runner."""
    role = s.WRONG if symptom(state) else s.UNIT
    shapes: list[s.Shape] = [*PAD, bar(state.move, 0.65, role), bar(state.ghost_move, -0.05, s.RAW)]
    if not p.no_dead_zone:
        shapes.append(s.Circle(DEAD_ZONE, role=s.MUTED, stroke="hair", fill=0.2))
    shapes.append(s.Arrow(state.move, role=role))
    stick = s.Handle(state.stick, tr("Game stick: arrows or WASD move, Space zaps"), (), s.INK, kind="stick", main=True)
    return s.Panel(s.View(-9.4, 2.2, -1.16, 1.16, aspect=0.2), shapes, [stick])


def way_to_gem(offset: s.Point) -> str:
    x, y = offset
    across, along = f"{abs(x):.0f}", f"{abs(y):.0f}"
    if x < 0 and y < 0:
        return tr(f"The gem is {across} left, {along} down.")
    if x < 0:
        return tr(f"The gem is {across} left, {along} up.")
    if y < 0:
        return tr(f"The gem is {across} right, {along} down.")
    return tr(f"The gem is {across} right, {along} up.")


def way_to_enemy(offset: s.Point) -> str:
    x, y = offset
    across, along = f"{abs(x):.0f}", f"{abs(y):.0f}"
    if x < 0 and y < 0:
        return tr(f"The nearest enemy is {across} left, {along} down.")
    if x < 0:
        return tr(f"The nearest enemy is {across} left, {along} up.")
    if y < 0:
        return tr(f"The nearest enemy is {across} right, {along} down.")
    return tr(f"The nearest enemy is {across} right, {along} up.")


def news(state: State, target: s.Point | None) -> str:
    if state.score >= TO_WIN:
        return tr("You win. Press Restart to play again.")
    if over(state):
        return tr("The ghost wins. Press Restart to play again.")
    awake = sum(enemy.awake for enemy in state.enemies)
    lost = sum(isnan(enemy.at[0]) for enemy in state.enemies)
    sentences = [way_to_gem(subtract(GEMS[state.gem % len(GEMS)], state.player))]
    if target is not None:
        sentences.append(way_to_enemy(subtract(target, state.player)))
    sentences.append(tr(f"Awake: {awake}."))
    if lost:
        sentences.append(tr(f"Vanished to NaN: {lost}."))
    return " ".join(sentences)


def scene(p: Parameters, state: State) -> s.Scene:
    target = target_of(state)
    return s.Scene(
        panels=[field(p, state, target), pad(p, state)],
        readouts={
            "speed": s.Readout(number(length(state.move) * SPEED), tr("your speed"), s.UNIT),
            "ghost_speed": s.Readout(number(length(state.ghost_move) * SPEED), tr("ghost's speed"), s.RAW),
            "score": s.Readout(f"{state.score} : {state.ghost_score}", tr("you : ghost"), s.DISTANCE),
            "target": s.Readout(number(distance(target, state.player), 1) if target else tr("none"), tr("to target")),
            "light": s.Readout(
                number(light(target, state.player), 3) if target else tr("none"), tr("light on it"), s.Z
            ),
            "position": s.Readout(vector(state.player, 1), tr("position")),
        },
        description=news(state, target),
    )


FIGURE = Figure(
    title=tr("The arena"),
    teaches=tr("Every idea at work in one game, with a switch to bring back each bug."),
    hint=tr("Drag the stick to steer. Once it has the focus, arrows, WASD and a gamepad steer too, and Space zaps."),
    math="velocity",
    parameters=Parameters,
    scene=scene,
    process=Process(
        "game", lambda p: State(), step, moving, {"zap": tr("Zap"), "wait": tr("Wait"), "restart": tr("Restart")}
    ),
)
