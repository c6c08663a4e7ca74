# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
python: "3.11"
evals:
  cards.sheets: 4
  "colours | last": "blue"
  "colours[:-1] | join(sep=\", \")": "red, green, yellow"
  "colours[features[needed][1]]": "blue"
  "described[given[0]]": "1 red square"
  "described[given[1]]": "2 red circles"
  "described[given[2]]": "1 blue spiral"
  "game.cards | length": 10
  game.count: 3
  kinds: 4
  "nearly_colours[0]": "green"
  "nearly_colours[3]": "blue"
  "numbers | last": "four"
  "numbers[:-1] | join(sep=\", \")": "one, two, three"
  "numbers[features[needed][0]] | capitalize": "Two"
  "orders | join(sep=\" × \")": "4 × 3 × 2 × 1"
  "plurals[features[needed][2]]": "icosahedra"
  "safe.size + 1": 10
  "shapes[0]": "square"
  "shapes[1]": "icosahedron"
  "shapes[2]": "circle"
  "shapes[3]": "spiral"
  "three.cards[0]": 5
  "three.cards[1]": 26
  "three.cards[2]": 41
  "whole.cards | first": 0
  "whole.cards | last": 63
  "whole.cards | length": 64
  "whole.cards | length - 1": 63
  "whole.cards | length - 2": 62
  "whole.cards | length / 4": 16
  whole.count: 10416
  "worth | last": 1
  "worth[:-1] | join(sep=\", \")": "32, 16, 8, 4, 2"
results:
  cards:
    directive: "deck"
    options: {kind: "evenquads"}
    sheets: 4
    cards: 64
  colours:
    directive: "let"
    value:
      - "red"
      - "green"
      - "yellow"
      - "blue"
  counting:
    directive: "python"
    options: {body: "f58dc64b", editable: "true"}
    stdout: "\
      The fourth card is 54\n\
      The deck holds 10416 quads"
  described:
    directive: "let"
    value:
      - "1 red square"
      - "1 red icosahedron"
      - "1 red circle"
      - "1 red spiral"
      - "1 green square"
      - "1 green icosahedron"
      - "1 green circle"
      - "1 green spiral"
      - "1 yellow square"
      - "1 yellow icosahedron"
      - "1 yellow circle"
      - "1 yellow spiral"
      - "1 blue square"
      - "1 blue icosahedron"
      - "1 blue circle"
      - "1 blue spiral"
      - "2 red squares"
      - "2 red icosahedra"
      - "2 red circles"
      - "2 red spirals"
      - "2 green squares"
      - "2 green icosahedra"
      - "2 green circles"
      - "2 green spirals"
      - "2 yellow squares"
      - "2 yellow icosahedra"
      - "2 yellow circles"
      - "2 yellow spirals"
      - "2 blue squares"
      - "2 blue icosahedra"
      - "2 blue circles"
      - "2 blue spirals"
      - "3 red squares"
      - "3 red icosahedra"
      - "3 red circles"
      - "3 red spirals"
      - "3 green squares"
      - "3 green icosahedra"
      - "3 green circles"
      - "3 green spirals"
      - "3 yellow squares"
      - "3 yellow icosahedra"
      - "3 yellow circles"
      - "3 yellow spirals"
      - "3 blue squares"
      - "3 blue icosahedra"
      - "3 blue circles"
      - "3 blue spirals"
      - "4 red squares"
      - "4 red icosahedra"
      - "4 red circles"
      - "4 red spirals"
      - "4 green squares"
      - "4 green icosahedra"
      - "4 green circles"
      - "4 green spirals"
      - "4 yellow squares"
      - "4 yellow icosahedra"
      - "4 yellow circles"
      - "4 yellow spirals"
      - "4 blue squares"
      - "4 blue icosahedra"
      - "4 blue circles"
      - "4 blue spirals"
  different:
    directive: "quads"
    options: {cards: "0 21 42 63", labels: "none", reveal: "false", legend: "false"}
    cards: [0, 21, 42, 63]
    count: 1
    quads: [[0, 21, 42, 63]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  features:
    directive: "let"
    value:
      - [0, 0, 0]
      - [0, 0, 1]
      - [0, 0, 2]
      - [0, 0, 3]
      - [0, 1, 0]
      - [0, 1, 1]
      - [0, 1, 2]
      - [0, 1, 3]
      - [0, 2, 0]
      - [0, 2, 1]
      - [0, 2, 2]
      - [0, 2, 3]
      - [0, 3, 0]
      - [0, 3, 1]
      - [0, 3, 2]
      - [0, 3, 3]
      - [1, 0, 0]
      - [1, 0, 1]
      - [1, 0, 2]
      - [1, 0, 3]
      - [1, 1, 0]
      - [1, 1, 1]
      - [1, 1, 2]
      - [1, 1, 3]
      - [1, 2, 0]
      - [1, 2, 1]
      - [1, 2, 2]
      - [1, 2, 3]
      - [1, 3, 0]
      - [1, 3, 1]
      - [1, 3, 2]
      - [1, 3, 3]
      - [2, 0, 0]
      - [2, 0, 1]
      - [2, 0, 2]
      - [2, 0, 3]
      - [2, 1, 0]
      - [2, 1, 1]
      - [2, 1, 2]
      - [2, 1, 3]
      - [2, 2, 0]
      - [2, 2, 1]
      - [2, 2, 2]
      - [2, 2, 3]
      - [2, 3, 0]
      - [2, 3, 1]
      - [2, 3, 2]
      - [2, 3, 3]
      - [3, 0, 0]
      - [3, 0, 1]
      - [3, 0, 2]
      - [3, 0, 3]
      - [3, 1, 0]
      - [3, 1, 1]
      - [3, 1, 2]
      - [3, 1, 3]
      - [3, 2, 0]
      - [3, 2, 1]
      - [3, 2, 2]
      - [3, 2, 3]
      - [3, 3, 0]
      - [3, 3, 1]
      - [3, 3, 2]
      - [3, 3, 3]
  finished:
    directive: "grid"
    options: {body: "000101 011010 101001 110110", parity: "none", digits: "true", legend: "false"}
    data:
      - "000101"
      - "011010"
      - "101001"
      - "110110"
    bits:
      - "000101"
      - "011010"
      - "101001"
      - "110110"
    rows: 4
    columns: 6
    cards: 24
    added: 0
    corner: null
    row_counts: [2, 3, 3, 4]
    column_counts: [2, 2, 2, 2, 2, 2]
  four:
    directive: "quads"
    options: {cards: "5 26 41 54", labels: "none", reveal: "false", legend: "false"}
    cards: [5, 26, 41, 54]
    count: 1
    quads: [[5, 26, 41, 54]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  fourth:
    directive: "let"
    value: 54
  game:
    directive: "quads"
    options: {deal: "10", seed: "4", labels: "none", play: "true"}
    drawn: "a3b71930d1bc10b4"
    cards: [30, 38, 13, 50, 61, 19, 11, 8, 2, 51]
    count: 3
    quads:
      - [11, 30, 38, 51]
      - [8, 19, 38, 61]
      - [2, 13, 50, 61]
    dimension: 3
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 3, 5: 0, 6: 2, 7: 0, 8: 2, 9: 0, 10: 0}
    smallest_deck: 64
    generator:
      - "1000111101"
      - "0100110100"
      - "0011100010"
  given:
    directive: "let"
    value: [0, 18, 15]
  kinds:
    directive: "let"
    value: 4
  missing:
    directive: "quads"
    options: {cards: "0 18 15 29", hidden: "true"}
    cards: [0, 18, 15, 29]
    count: 1
    quads: [[0, 15, 18, 29]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  mixed:
    directive: "quads"
    options: {cards: "16 17 30 31", labels: "none", reveal: "false", legend: "false"}
    cards: [16, 17, 30, 31]
    count: 1
    quads: [[16, 17, 30, 31]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  names:
    directive: "table"
    options: {for: "kind in range(end=kinds)"}
    rows:
      - ["00", "one", "red", "square"]
      - ["01", "two", "green", "icosahedron"]
      - ["10", "three", "yellow", "circle"]
      - ["11", "four", "blue", "spiral"]
    head:
      - "Bits"
      - "Number"
      - "Colour"
      - "Shape"
  nearly:
    directive: "quads"
    options: {cards: "6 22 38 62", labels: "none", reveal: "false", legend: "false"}
    cards: [6, 22, 38, 62]
    count: 0
    quads: []
    dimension: 0
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0}
    smallest_deck: 8
    generator: []
  nearly_colours:
    directive: "let"
    value:
      - "green"
      - "green"
      - "green"
      - "blue"
  needed:
    directive: "let"
    value: 29
  numbers:
    directive: "let"
    value:
      - "one"
      - "two"
      - "three"
      - "four"
  orders:
    directive: "let"
    value: [4, 3, 2, 1]
  plurals:
    directive: "let"
    value:
      - "squares"
      - "icosahedra"
      - "circles"
      - "spirals"
  puzzle-2a466af9-1:
    directive: "puzzle"
    options: {kind: "find-quad", deal: "8", labels: "binary"}
    drawn: "ced5cd32f5bf06ae"
    answer:
      - [34, 39, 48, 53]
      - [10, 11, 36, 37]
      - [7, 9, 23, 25]
      - [4, 29, 42, 51]
      - [10, 20, 47, 49]
      - [2, 11, 39, 46]
      - [19, 29, 54, 56]
      - [6, 19, 32, 53]
      - [38, 43, 55, 58]
      - [18, 29, 48, 63]
      - [4, 6, 32, 34]
      - [48, 49, 58, 59]
      - [14, 21, 38, 61]
      - [4, 7, 32, 35]
      - [21, 26, 55, 56]
      - [24, 30, 57, 63]
      - [12, 20, 41, 49]
      - [13, 25, 45, 57]
      - [1, 8, 34, 43]
      - [7, 14, 50, 59]
      - [15, 17, 32, 62]
      - [0, 22, 33, 55]
      - [21, 23, 28, 30]
      - [6, 21, 46, 61]
      - [7, 20, 35, 48]
      - [19, 20, 56, 63]
      - [7, 8, 33, 46]
      - [32, 36, 51, 55]
      - [0, 16, 42, 58]
      - [9, 12, 51, 54]
  puzzle-acfd896b-1:
    directive: "puzzle"
    options: {kind: "find-quad", repeat: "2"}
    drawn: "45c1fa40b8bcceb2"
    answer:
      - [[2, 14, 34, 46], [6, 29, 39, 60]]
      - [[18, 20, 50, 52], [6, 13, 16, 27]]
      - [[11, 15, 56, 60], [8, 29, 33, 52]]
      - [[17, 23, 49, 55], [7, 20, 44, 63]]
      - [[4, 15, 23, 28], [3, 7, 56, 60]]
      - [[10, 14, 17, 21], [20, 26, 36, 42]]
      - [[14, 25, 42, 61], [52, 53, 60, 61]]
      - [[19, 22, 43, 46], [6, 29, 43, 48]]
      - [[5, 27, 40, 54], [38, 41, 51, 60]]
      - [[1, 31, 34, 60], [8, 12, 50, 54]]
      - [[0, 19, 39, 52], [6, 13, 39, 44]]
      - [[3, 11, 48, 56], [5, 15, 35, 41]]
      - [[0, 26, 43, 49], [36, 41, 55, 58]]
      - [[24, 29, 43, 46], [2, 8, 52, 62]]
      - [[4, 19, 36, 51], [0, 1, 42, 43]]
      - [[4, 26, 44, 50], [29, 31, 33, 35]]
      - [[22, 29, 50, 57], [42, 43, 54, 55]]
      - [[9, 10, 33, 34], [42, 46, 57, 61]]
      - [[8, 18, 40, 50], [10, 21, 32, 63]]
      - [[3, 17, 32, 50], [40, 46, 50, 52]]
      - [[10, 13, 24, 31], [10, 15, 17, 20]]
      - [[2, 12, 48, 62], [2, 5, 51, 52]]
      - [[7, 30, 47, 54], [40, 42, 44, 46]]
      - [[0, 1, 4, 5], [11, 12, 48, 55]]
      - [[5, 17, 36, 48], [5, 14, 48, 59]]
      - [[10, 31, 47, 58], [26, 27, 48, 49]]
      - [[1, 28, 32, 61], [12, 19, 46, 49]]
      - [[12, 16, 47, 51], [13, 19, 38, 56]]
      - [[0, 8, 20, 28], [12, 14, 17, 19]]
      - [[33, 35, 41, 43], [3, 9, 17, 27]]
  quads-6bca7c10-1:
    directive: "quads"
    options: {cards: "16 17 30 31", labels: "binary", reveal: "false", legend: "false"}
    cards: [16, 17, 30, 31]
    count: 1
    quads: [[16, 17, 30, 31]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  safe:
    directive: "no-quads"
    options: {hidden: "true"}
    size: 9
    cards: [0, 1, 2, 4, 8, 15, 16, 32, 51]
    proved: true
    bound: 9
  shapes:
    directive: "let"
    value:
      - "square"
      - "icosahedron"
      - "circle"
      - "spiral"
  sheet:
    directive: "worksheet"
    options: {copies: "30"}
    order:
      - "puzzle-acfd896b-1"
      - "puzzle-2a466af9-1"
  space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  space-b6dd00fe-2:
    directive: "space"
    options: {lines: "1"}
  stacked:
    directive: "grid"
    options: {body: "010000 010001 011110 011111", parity: "none", digits: "true", legend: "false"}
    data:
      - "010000"
      - "010001"
      - "011110"
      - "011111"
    bits:
      - "010000"
      - "010001"
      - "011110"
      - "011111"
    rows: 4
    columns: 6
    cards: 24
    added: 0
    corner: null
    row_counts: [1, 2, 4, 5]
    column_counts: [0, 4, 2, 2, 2, 2]
  three:
    directive: "quads"
    options: {cards: "5 26 41", labels: "none", reveal: "false", legend: "false"}
    cards: [5, 26, 41]
    count: 0
    quads: []
    dimension: 0
    weights: {0: 1, 1: 0, 2: 0, 3: 0}
    smallest_deck: 4
    generator: []
  whole:
    directive: "quads"
    options: {labels: "none", all: "true"}
    cards: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63]
    count: 10416
  worth:
    directive: "let"
    value: [32, 16, 8, 4, 2, 1]
cells:
  counting:
    hash: "edaa977abacf2d511ed6e305e1c29a45d85a82c210b094d6175c1793da1d3ac4"
    output:
      - kind: "text"
        text: "\
          The fourth card is 54\n\
          The deck holds 10416 quads\n"
