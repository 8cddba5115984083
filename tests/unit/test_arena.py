from math import isnan

import pytest

from hypot.figure import IDLE, Input
from hypot.figures.arena import GEMS, TO_WIN, Enemy, Parameters, State, moving, scene, step, target_of
from hypot.scene import Circle, Label
from hypot.vectors import distance

EMPTY = State(player=(-11, -7), ghost=(-11, -7), enemies=())


def play(state, pressed, seconds, rate=60, **bugs):
    for _ in range(round(seconds * rate)):
        state = step(state, Parameters(**bugs), pressed, 1 / rate)
    return state


def covered(pressed, **options):
    return distance(play(EMPTY, pressed, 1, **options).player, EMPTY.player)


def beside(gap):
    return State(player=(3, 0), enemies=(Enemy((3 + gap, 0), (3 + gap, 0)),))


@pytest.mark.parametrize("rate", [20, 60, 144])
def test_speed_is_the_same_at_any_frame_rate_and_the_ghost_gains_on_diagonals(rate):
    state = play(EMPTY, Input(keys=(1, 1)), 1, rate)
    assert distance(state.player, EMPTY.player) == pytest.approx(6)
    assert distance(state.ghost, EMPTY.ghost) == pytest.approx(8.485, abs=0.001)


def test_the_ghost_only_keeps_up_along_an_axis():
    state = play(EMPTY, Input(keys=(1, 0)), 1)
    assert state.ghost == state.player


def test_input_bugs():
    assert covered(Input(keys=(1, 1)), raw_diagonal=True) == pytest.approx(8.485, abs=0.001)
    assert covered(Input(stick=(0.6, 0))) == pytest.approx(3)
    assert covered(Input(stick=(0.6, 0)), normalized_stick=True) == pytest.approx(6)
    assert covered(IDLE) == 0
    assert 0 < covered(IDLE, no_dead_zone=True) < 1
    assert covered(IDLE, no_dead_zone=True, normalized_stick=True) == pytest.approx(6)


def test_the_trap_wakes_enemies_late():
    assert [play(beside(gap), IDLE, 0.1).enemies[0].awake for gap in (3, 4.1)] == [True, False]
    assert [play(beside(gap), IDLE, 0.1, trap=True).enemies[0].awake for gap in (1.9, 3)] == [True, False]


@pytest.mark.parametrize("rate", [30, 144])
def test_an_enemy_that_lands_on_the_player_vanishes_only_without_the_guard(rate):
    guarded = play(beside(2), IDLE, 2, rate)
    assert guarded.enemies[0].at == guarded.player
    assert not moving(guarded)
    state = beside(2)
    state = step(state, Parameters(unguarded=True), IDLE, 1 / rate)
    while moving(state):  # the page stops asking for frames as soon as this is false
        state = step(state, Parameters(unguarded=True), IDLE, 1 / rate)
    assert isnan(state.enemies[0].at[0])
    assert target_of(state) is None
    assert "Vanished to NaN: 1" in scene(Parameters(), state).description


def test_zap_stuns_the_nearest_enemy_in_range():
    assert [play(beside(gap), Input(action="zap"), 1 / 60).enemies[0].stunned for gap in (3, 5)] == [2, 0]


def test_the_last_gem_wins_and_restart_starts_again():
    won = play(State(player=GEMS[0], score=TO_WIN - 1, enemies=()), IDLE, 0.1)
    assert "You win" in scene(Parameters(), won).description
    assert step(won, Parameters(), Input(action="restart"), 0) == State()


def words_in_picture(state, **bugs):
    return [shape.text for shape in scene(Parameters(**bugs), state).panels[0].shapes if type(shape) is Label]


@pytest.mark.parametrize("stick", [(0.5, 0), (0, -0.5), (0.3, 0), (-1, 0), (0.4, 0.3)])
def test_the_ghost_gains_nothing_from_a_stick_that_stays_in_the_circle(stick):
    state = play(EMPTY._replace(player=(3, -3), ghost=(3, -3)), Input(stick=stick), 0.5)
    assert state.ghost == state.player != (3, -3)


def test_each_bug_shows_in_the_picture():
    for bug, pressed, words in (
        ("raw_diagonal", Input(keys=(1, 1)), "41% too fast"),
        ("normalized_stick", Input(stick=(0.5, 0)), "too fast for the tilt"),
        ("no_dead_zone", IDLE, "drifting"),
    ):
        assert words_in_picture(play(EMPTY, pressed, 0.1, **{bug: True})) == [words]
        assert words_in_picture(play(EMPTY, pressed, 0.1)) == []
    assert words_in_picture(play(beside(2), IDLE, 2, unguarded=True)) == ["enemy lost: NaN"]
    shapes = scene(Parameters(trap=True), beside(5)).panels[0].shapes
    assert [shape.radius for shape in shapes if type(shape) is Circle and shape.center == (8, 0)] == [4, 2]


def test_the_keys_show_the_stick_bug_too():
    state = play(EMPTY, Input(keys=(1, 0)), 1, normalized_stick=True)
    assert words_in_picture(state) == ["too fast for the tilt"]
    assert state.stick == (0.5, 0)
    assert distance(state.player, EMPTY.player) == pytest.approx(6)


def test_a_switch_starts_a_game_that_is_over_again():
    won = play(State(player=GEMS[0], score=TO_WIN - 1, enemies=()), IDLE, 0.1)
    assert play(won, IDLE, 0.1) == won
    assert words_in_picture(play(won, IDLE, 0.1, no_dead_zone=True)) == ["drifting"]


def test_light_fades_as_the_prose_says():
    assert [scene(Parameters(), beside(gap)).readouts["light"].text for gap in (0.5, 2, 3)] == [
        "1.000",
        "0.250",
        "0.111",
    ]


def test_wait_lets_a_second_pass_when_no_time_does():
    state = step(beside(3), Parameters(), Input(action="wait"), 0)
    assert state.enemies[0].at == pytest.approx((3.5, 0))


def test_nobody_has_a_speed_once_the_game_is_over():
    won = play(State(player=GEMS[0], score=TO_WIN - 1, enemies=()), Input(keys=(1, 1)), 0.1)
    readouts = scene(Parameters(), won).readouts
    assert (readouts["speed"].text, readouts["ghost_speed"].text) == ("0.00", "0.00")
