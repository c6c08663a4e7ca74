"""Prints seeded expressions, each with what Python's own arithmetic says that it prints."""

import json
import math
import random
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

rng = random.Random(12)


def number() -> tuple[str, Fraction]:
    size = rng.choice([9, 9, 1000, 10**45])
    whole = rng.randint(-size, size)
    text = f"{whole}.{rng.randint(0, 999):03}" if rng.random() < 0.3 else str(whole)
    return f"({text})", Fraction(text)


def term(depth: int) -> tuple[str, Fraction]:
    if depth == 0:
        return number()
    (left, a), (right, b) = term(depth - 1), term(rng.randrange(depth))
    power = rng.randint(-2, 3)
    results = {f"{left} + {right}": a + b, f"{left} - {right}": a - b, f"{left} * {right}": a * b}
    if b != 0:
        results[f"{left} / {right}"] = a / b
    if b > 0:
        results |= {f"{left} // {right}": Fraction(a // b), f"{left} % {right}": a % b}
    if a != 0:
        results[f"{left} ** ({power})"] = a**power
    text = rng.choice(list(results))
    return f"({text})", results[text]


def exactly(text: str, value: Fraction) -> tuple[str, str]:
    return f"{text} * {value.denominator}", f"{value.numerator:,}"


def half_up(value: Fraction, places: int) -> Decimal:
    with localcontext() as context:
        context.prec = 5000
        quotient = Decimal(value.numerator) / value.denominator
        return quotient.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) + 0


def arithmetic() -> list[tuple[str, str]]:
    halves = rng.randint(-999, 999)
    near_a_tie = (f"({halves} / 200)", Fraction(halves, 200))
    text, value = rng.choice([term(rng.randint(1, 3)), near_a_tie])
    places = rng.randint(0, 3)
    scale = 10**places
    rounded = {
        "": Fraction(half_up(value, places)),
        ', method="floor"': Fraction(math.floor(value * scale), scale),
        ', method="ceil"': Fraction(math.ceil(value * scale), scale),
    }
    return [
        exactly(text, value),
        exactly(f"({text} | abs)", abs(value)),
        (f"{text} | fixed(places={places})", f"{half_up(value, places):,f}"),
        *(exactly(f"({text} | round(precision={places}{way}))", to) for way, to in rounded.items()),
    ]


def whole_numbers() -> list[tuple[str, str]]:
    a, b, n, k = rng.getrandbits(150), rng.getrandbits(9), rng.randint(0, 300), rng.randint(0, 150)
    return [
        (f"choose({n}, {k})", f"{math.comb(n, k):,}"),
        (f"xor({a}, {b})", f"{a ^ b:,}"),
        (f"{b} | binary(width=12)", f"{b:012b}"),
        (f"{a} | binary | int(base=2)", f"{a:,}"),
        (f"{a} | digits | sum", f"{sum(map(int, str(a))):,}"),
        (f"({a} ** 3) ** (2 / 3)", f"{a**2:,}"),
    ]


def lists() -> list[tuple[str, str]]:
    pairs = [[rng.randint(0, 4), rng.randint(0, 2000)] for _ in range(rng.randint(1, 9))]
    keys, values = [key for key, _ in pairs], [value for _, value in pairs]
    by_key = [value for _, value in sorted(pairs, key=lambda pair: pair[0])]
    results = {
        f"{values} | sort": sorted(values),
        f"{keys} | unique": dict.fromkeys(keys),
        f'{pairs} | group_by(attribute="0") | keys': dict.fromkeys(keys),
        f'[v for k, v in {pairs} | sort(attribute="0")]': by_key,
        f"[k * v for k in {keys} if k > 1 for v in {values} if v > k]": [
            k * v for k in keys if k > 1 for v in values if v > k
        ],
        f"[{values} | min, {values} | max, {values} | sum]": [f(values) for f in (min, max, sum)],
    }
    return [
        (f'{text} | join(sep="; ")', "; ".join(f"{item:,}" for item in items))
        for text, items in results.items()
    ]


cases = [case for _ in range(60) for kind in (arithmetic, whole_numbers, lists) for case in kind()]
print(json.dumps(cases))
