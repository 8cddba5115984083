"""A game's input, through the one call."""

import pytest

from hypot.drawing.layout import place_handles
from support.hands import Hand

PEDALS = {"mapping": "", "axes": [-1, -1], "buttons": [0]}


def pad(*axes, buttons=()):
    return {"mapping": "standard", "axes": axes, "buttons": buttons}


def state(hand):
    return hand.session.timeline.state


def until_rest(hand, most=1000):
    for frames in range(most):
        if not hand.play()["moving"]:
            return frames
    return most


def test_only_a_standard_gamepad_steers_and_an_idle_one_hides_no_other():
    hand = Hand("arena")
    hand.play(pads=[PEDALS])
    assert (hand.readout("speed"), hand.play(pads=[PEDALS])["moving"]) == ("0.00", False)
    hand.play(pads=[PEDALS, pad(0, 0), pad(-0.6, 0)])
    assert hand.readout("speed") == "3.00"
    hand.play(pads=[pad(0, 0, buttons=[12, 15])])
    assert hand.readout("ghost_speed") == "8.49"


@pytest.mark.parametrize("knob", [False, True])
def test_the_pad_of_the_stick_is_grabbed_anywhere_and_springs_back(knob):
    hand = Hand("arena")
    [stick] = place_handles(hand.session.scene.panels)
    hand.press(list(stick.on_stage((-1.3, 0))), knob=knob, zone=-1 if knob else 0)
    assert (hand.play()["moving"], hand.readout("speed")) == (True, "6.00")
    hand.release()
    hand.play()
    assert hand.readout("speed") == "0.00"


def test_a_restart_with_no_dead_zone_goes_on_drifting():
    hand = Hand("arena", no_dead_zone=True)
    assert hand.play(action="restart")["moving"]
    assert until_rest(hand, 60) == 60


def test_a_zapped_enemy_wakes_with_no_key_pressed():
    hand = Hand("arena")
    for _ in range(200):
        if not any(enemy.awake for enemy in state(hand).enemies):
            hand.play(held=["KeyD"])
    hand.play(tapped=["Space"])
    assert any(enemy.stunned for enemy in state(hand).enemies)
    assert 120 < until_rest(hand) < 1000
    assert any(enemy.at == state(hand).player for enemy in state(hand).enemies)


def test_with_reduced_motion_time_passes_only_while_the_player_steers():
    hand = Hand("arena", no_dead_zone=True)
    start = state(hand).player
    assert (hand.play(calm=True)["moving"], state(hand).player) == (False, start)
    hand.play(calm=True, tapped=["KeyD"])
    assert state(hand).player != start
