"""Prints a question's lines, and what CPython's `random` draws for them on each copy."""

import hashlib
import json
import random

SEED, NAME, COPIES = 11, "drawn", 12
LINES = """
a = randint(-5, 20)
b = choice(["x", "y", "z"])
big = randint(0, 10 ** 30) ~ ""
few = sample(range(end=9), 4)
many = sample(range(end=500), 7)
order = shuffle([1, 2, 3, 4, 5, 6]) + [(gauss(50, 9) * 10 ** 6) | round for k in [1, 2, 3]]
"""


def copy(number: int) -> list[object]:
    digest = hashlib.sha256(f"{SEED}/{NAME}/{number}".encode()).digest()
    random.seed(int.from_bytes(digest[:8], "big"))
    # The condition is judged as soon as `a` is known, and a redraw carries on in the stream.
    a = random.randint(-5, 20)
    while a % 3 != 0:
        a = random.randint(-5, 20)
    b, big = random.choice("xyz"), str(random.randint(0, 10**30))
    few, many = random.sample(range(9), 4), random.sample(range(500), 7)
    order = [1, 2, 3, 4, 5, 6]
    random.shuffle(order)
    order += [round(random.gauss(50, 9) * 10**6) for _ in range(3)]
    cards = [[random.randint(0, 1) for _ in range(3)] for _ in range(2)]
    choices = ["right", "p", "q"]
    random.shuffle(choices)
    return [[a, b, big, few, many, order, cards], "ABC"[choices.index("right")]]


print(json.dumps([LINES, [copy(number) for number in range(1, COPIES + 1)]]))
