"""Hand-ins, as students' browsers write them."""

import json
from random import Random
from typing import Any

from hypot.build.pages import classroom
from hypot.build.site import Build


def hand_in(name: str, items: dict[str, Any], record: str = "", at: int = 1, **more: Any) -> bytes:
    file = {"format": "hypot", "version": 1, "handIn": {"name": name, "at": at}, "learners": [record or name]}
    return json.dumps({**file, "items": items, **more}, ensure_ascii=False).encode()


def busy_student(build: Build, number: int) -> bytes:
    """One who has worked on every task, and passed about three in four. No two have the same code."""
    random, items = Random(number), {}
    for task in build.original.exercises.values():
        item = classroom.made_up_code(task, random, random.random() < 0.75)
        items[f"exercise-{task.name}"] = item | {"code": f"{item['code']}\n# {number}\n"}
    for card in build.original.cards:
        items[f"practice-{card.name}"] = classroom.made_up_answers(card.practice, random, random.random() < 0.75)
    return hand_in(f"Student {number}", items)
