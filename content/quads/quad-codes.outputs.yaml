# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
python: "3.11"
evals:
  "\"Yes\" if seven.possible else \"No\"": "No"
  "M[0][0]": 1
  "M[0][1]": 0
  "M[0][2]": 0
  "M[0][3]": 0
  "M[0][4]": 1
  "M[0][5]": 0
  "M[1][0]": 0
  "M[1][1]": 1
  "M[1][2]": 0
  "M[1][3]": 0
  "M[1][4]": 0
  "M[1][5]": 1
  "M[2][0]": 0
  "M[2][1]": 0
  "M[2][2]": 1
  "M[2][3]": 0
  "M[2][4]": 0
  "M[2][5]": 0
  "M[3][0]": 0
  "M[3][1]": 0
  "M[3][2]": 0
  "M[3][3]": 1
  "M[3][4]": 0
  "M[3][5]": 0
  "M[4][0]": 0
  "M[4][1]": 0
  "M[4][2]": 0
  "M[4][3]": 0
  "M[4][4]": 1
  "M[4][5]": 0
  "M[5][0]": 0
  "M[5][1]": 0
  "M[5][2]": 0
  "M[5][3]": 0
  "M[5][4]": 0
  "M[5][5]": 1
  "[[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \")": "111100, 110011, 001111"
  "[l for l in range(end=64) if choose(l, 2) <= 2 ** card_bits - 1] | max": 11
  "built.cards | length": 6
  built.count: 3
  built.dimension: 2
  built.smallest_deck: 8
  "candidates[0]": 3
  card_bits: 6
  "choose(7, 2)": 21
  f6.size: 9
  f8.bound: 23
  f8.size: 18
  "hand.cards | length": 7
  hand.count: 2
  hand.dimension: 2
  hand.smallest_deck: 16
  hand_code.distance: 4
  hand_code.words: 4
  hoped: 4
  most_sixes: 4
  proposed.quads: 4
  proposed.sixes: 3
  seven.length: 7
  "seven.weights | sum": 8
  shortened.distance: 5
  "shortened.distance + 1": 6
  small_deck: 16
  "small_deck - 1": 15
  "smallest.deck[8][0]": 64
  "smallest.deck[8][14]": 8
  "smallest.possible[8] | last": 14
  "smallest.possible[8] | max": 14
  "smallest.possible[8][:-1] | join(sep=\", \")": "0, 1, 2, 3, 5, 6, 7"
  "t[0]": 0
  "t[1]": 0
  "t[2]": 1
  "t[3]": 1
  "t[4]": 0
  "t[5]": 0
  "task.cards | join(sep=\", \")": "1, 2, 4, 7, 8, 11"
  task.dimension: 2
  task.smallest_deck: 8
  total: -12
  u: "1111000"
  "u_plus_v | join": "1110111"
  v: "0001111"
  "wanted[0]": "111100"
  "wanted[1]": "001111"
  wish.length: 8
  "wish.weights[0]": 1
  "wish.weights[2]": 0
  "wish.weights[8]": 0
results:
  M:
    directive: "let"
    value:
      - [1, 0, 0, 0, 1, 0]
      - [0, 1, 0, 0, 0, 1]
      - [0, 0, 1, 0, 0, 0]
      - [0, 0, 0, 1, 0, 0]
      - [0, 0, 0, 0, 1, 0]
      - [0, 0, 0, 0, 0, 1]
  both:
    directive: "code"
    options: {of: "hand", show: "enumerator, chart, dual"}
    length: 7
    dimension: 2
    words: 4
    distance: 4
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    dual_weights: {0: 1, 1: 0, 2: 6, 3: 9, 4: 9, 5: 6, 6: 0, 7: 1}
    perfect: false
    generator:
      - "1110111"
      - "0001111"
  brute:
    directive: "python"
    options: {body: "f0b3ab24", editable: "true"}
    stdout: "[1, 0, 6, 9, 9, 6, 0, 1]"
  built:
    directive: "quads"
    options: {body: "111100 001111", deck: "8", labels: "binary", legend: "false"}
    cards: [0, 1, 2, 3, 4, 5]
    count: 3
    quads:
      - [0, 1, 2, 3]
      - [0, 1, 4, 5]
      - [2, 3, 4, 5]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 3, 5: 0, 6: 0}
    smallest_deck: 8
    generator:
      - "110011"
      - "001111"
  candidates:
    directive: "let"
    value: [3]
  card_bits:
    directive: "let"
    value: 6
  disguised:
    directive: "quads"
    options: {cards: "63 9 36 18 21 16 23", hidden: "true"}
    cards: [63, 9, 36, 18, 21, 16, 23]
    count: 2
    quads: [[9, 18, 36, 63], [16, 18, 21, 23]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  f3:
    directive: "no-quads"
    options: {deck: "8", hidden: "true"}
    size: 4
    cards: [0, 1, 2, 4]
    proved: true
    bound: 4
  f4:
    directive: "no-quads"
    options: {deck: "16", hidden: "true"}
    size: 6
    cards: [0, 1, 2, 4, 8, 15]
    proved: true
    bound: 6
  f5:
    directive: "no-quads"
    options: {deck: "32", hidden: "true"}
    size: 7
    cards: [0, 1, 2, 4, 8, 15, 16]
    proved: true
    bound: 7
  f6:
    directive: "no-quads"
    size: 9
    cards: [0, 1, 2, 4, 8, 15, 16, 32, 51]
    proved: true
    bound: 9
  f7:
    directive: "no-quads"
    options: {deck: "128", hidden: "true"}
    size: 12
    cards: [0, 1, 2, 4, 8, 15, 16, 32, 51, 64, 85, 106]
    proved: true
    bound: 12
  f8:
    directive: "no-quads"
    options: {deck: "256"}
    size: 18
    cards: [36, 39, 41, 48, 49, 65, 95, 119, 145, 154, 179, 208, 210, 212, 216, 232, 239, 243]
    proved: false
    bound: 23
  hand:
    directive: "quads"
    options: {cards: "3 21 40 62 9 28 43", labels: "binary", legend: "false"}
    cards: [3, 21, 40, 62, 9, 28, 43]
    count: 2
    quads: [[3, 21, 40, 62], [9, 28, 43, 62]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  hand_code:
    directive: "code"
    options: {of: "hand", show: "matrix"}
    length: 7
    dimension: 2
    words: 4
    distance: 4
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    dual_weights: {0: 1, 1: 0, 2: 6, 3: 9, 4: 9, 5: 6, 6: 0, 7: 1}
    perfect: false
    generator:
      - "1110111"
      - "0001111"
  hoped:
    directive: "let"
    value: 4
  matrix:
    directive: "let"
    value:
      - "100010"
      - "010001"
      - "001000"
      - "000100"
      - "000010"
      - "000001"
  most_sixes:
    directive: "let"
    value: 4
  moved:
    directive: "quads"
    options: {cards: "3 21 40 62 9 28 43", map: "100010 010001 001000 000100 000010 000001 + 12", labels: "binary"}
    cards: [3, 21, 40, 62, 9, 28, 43]
    count: 2
    quads: [[3, 21, 40, 62], [9, 28, 43, 62]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
    mapped: [63, 9, 36, 18, 21, 16, 23]
  proposed:
    directive: "let"
    value: {quads: 4, sixes: 3}
  puzzle-febc9161-1:
    directive: "puzzle"
    options: {kind: "find-quad", repeat: "3", deck: "32", deal: "7", labels: "binary"}
    drawn: "9a346672e1d0bd4b"
    answer:
      - [[17, 18, 20, 23], [4, 9, 17, 28], [1, 2, 24, 27]]
      - [[10, 15, 25, 28], [7, 11, 21, 25], [9, 11, 29, 31]]
      - [[16, 17, 26, 27], [5, 7, 17, 19], [6, 9, 22, 25]]
      - [[5, 11, 18, 28], [2, 3, 24, 25], [8, 10, 28, 30]]
      - [[4, 8, 18, 30], [18, 19, 20, 21], [9, 15, 16, 22]]
      - [[11, 13, 16, 22], [5, 7, 17, 19], [12, 14, 29, 31]]
      - [[16, 17, 22, 23], [2, 13, 21, 26], [3, 13, 22, 24]]
      - [[3, 8, 18, 25], [4, 6, 21, 23], [5, 8, 20, 25]]
      - [[0, 12, 17, 29], [7, 14, 19, 26], [4, 12, 23, 31]]
      - [[3, 12, 19, 28], [16, 17, 28, 29], [12, 13, 30, 31]]
      - [[3, 13, 21, 27], [1, 11, 17, 27], [16, 20, 25, 29]]
      - [[3, 7, 10, 14], [1, 3, 9, 11], [6, 10, 16, 28]]
      - [[21, 22, 28, 31], [10, 11, 22, 23], [2, 13, 22, 25]]
      - [[5, 15, 19, 25], [4, 8, 20, 24], [3, 7, 17, 21]]
      - [[3, 6, 9, 12], [4, 5, 20, 21], [7, 8, 17, 30]]
      - [[11, 13, 18, 20], [0, 1, 4, 5], [12, 13, 18, 19]]
      - [[3, 15, 18, 30], [19, 21, 27, 29], [9, 12, 19, 22]]
      - [[11, 15, 27, 31], [0, 3, 13, 14], [16, 23, 25, 30]]
      - [[9, 13, 18, 22], [0, 15, 20, 27], [17, 23, 25, 31]]
      - [[20, 23, 29, 30], [3, 12, 19, 28], [18, 19, 24, 25]]
      - [[4, 5, 30, 31], [0, 15, 22, 25], [1, 15, 19, 29]]
      - [[17, 19, 20, 22], [3, 9, 18, 24], [13, 14, 21, 22]]
      - [[0, 1, 20, 21], [3, 15, 23, 27], [6, 8, 20, 26]]
      - [[3, 14, 18, 31], [18, 20, 26, 28], [2, 6, 16, 20]]
      - [[2, 4, 18, 20], [20, 22, 28, 30], [3, 9, 23, 29]]
      - [[8, 11, 25, 26], [9, 13, 24, 28], [3, 4, 24, 31]]
      - [[9, 10, 16, 19], [4, 6, 28, 30], [4, 14, 22, 28]]
      - [[2, 13, 19, 28], [3, 7, 26, 30], [3, 11, 20, 28]]
      - [[7, 8, 23, 24], [6, 11, 17, 28], [16, 20, 27, 31]]
      - [[3, 14, 17, 28], [0, 3, 25, 26], [8, 9, 26, 27]]
  quad_free:
    directive: "table"
    options: {for: "n,search in[[3,f3],[4,f4],[5,f5],[card_bits,f6],[7,f7]]", across: "true"}
    rows:
      - [8, 4]
      - [16, 6]
      - [32, 7]
      - [64, 9]
      - [128, 12]
    head:
      - "Cards in the deck"
      - "Most with no quad"
  seven:
    directive: "code"
    options: {length: "7", enumerator: "0:14:46:3", hidden: "true"}
    length: 7
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 4, 5: 0, 6: 3, 7: 0}
    dual_weights:
      0: 1
      1: "-3/2"
      2: "9/2"
      3: 4
      4: 4
      5: "9/2"
      6: "-3/2"
      7: 1
    possible: false
  sheet:
    directive: "worksheet"
    options: {copies: "30", duplex: "true"}
  shift:
    directive: "let"
    value: 12
  shortened:
    directive: "code"
    options: {of: "spread", puncture: "0", hidden: "true"}
    length: 8
    dimension: 2
    words: 4
    distance: 5
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0, 5: 2, 6: 1, 7: 0, 8: 0}
    dual_weights: {0: 1, 1: 0, 2: 7, 3: 18, 4: 15, 5: 12, 6: 9, 7: 2, 8: 0}
    perfect: false
    generator:
      - "11000111"
      - "00111111"
  shrunk:
    directive: "quads"
    options: {deck: "16", of: "hand_code", labels: "binary", legend: "false"}
    cards: [0, 1, 2, 3, 4, 8, 15]
    count: 2
    quads: [[0, 1, 2, 3], [3, 4, 8, 15]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  small_deck:
    directive: "let"
    value: 16
  smallest:
    directive: "quad-table"
    deck:
      4: {0: 8, 1: 4}
      5: {0: 16, 1: 8}
      6: {0: 16, 1: 16, 3: 8}
      7: {0: 32, 1: 32, 2: 16, 3: 16, 7: 8}
      8: {0: 64, 1: 32, 2: 32, 3: 32, 5: 16, 6: 16, 7: 16, 14: 8}
    possible:
      4: [0, 1]
      5: [0, 1]
      6: [0, 1, 3]
      7: [0, 1, 2, 3, 7]
      8: [0, 1, 2, 3, 5, 6, 7, 14]
    example:
      4:
        0: [0, 1, 2, 4]
        1: [0, 1, 2, 3]
      5:
        0: [0, 1, 2, 4, 8]
        1: [0, 1, 2, 3, 4]
      6:
        0: [0, 1, 2, 4, 8, 15]
        1: [0, 1, 2, 3, 4, 8]
        3: [0, 1, 2, 3, 4, 5]
      7:
        0: [0, 1, 2, 4, 8, 15, 16]
        1: [0, 1, 2, 3, 4, 8, 16]
        2: [0, 1, 2, 3, 4, 8, 12]
        3: [0, 1, 2, 3, 4, 5, 8]
        7: [0, 1, 2, 3, 4, 5, 6]
      8:
        0: [0, 1, 2, 4, 8, 15, 16, 32]
        1: [0, 1, 2, 3, 4, 8, 16, 29]
        2: [0, 1, 2, 3, 4, 8, 12, 16]
        3: [0, 1, 2, 3, 4, 5, 8, 16]
        5: [0, 1, 2, 3, 4, 5, 8, 10]
        6: [0, 1, 2, 3, 4, 5, 8, 9]
        7: [0, 1, 2, 3, 4, 5, 6, 8]
        14: [0, 1, 2, 3, 4, 5, 6, 7]
  space-18764147-1:
    directive: "space"
    options: {lines: "5"}
  space-18764147-2:
    directive: "space"
    options: {lines: "5"}
  space-7845d661-1:
    directive: "space"
    options: {lines: "8"}
  space-beb39ffb-1:
    directive: "space"
    options: {lines: "6"}
  spread:
    directive: "quads"
    options: {cards: "0 1 2 4 8 15 16 32 51", hidden: "true"}
    cards: [0, 1, 2, 4, 8, 15, 16, 32, 51]
    count: 0
    quads: []
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 3, 7: 0, 8: 0, 9: 0}
    smallest_deck: 64
    generator:
      - "111000111"
      - "000111111"
  t:
    directive: "let"
    value: [0, 0, 1, 1, 0, 0]
  task:
    directive: "quads"
    options: {deck: "16", cards: "1 2 4 7 8 11", hidden: "true"}
    cards: [1, 2, 4, 7, 8, 11]
    count: 3
    quads:
      - [1, 2, 4, 7]
      - [1, 2, 8, 11]
      - [4, 7, 8, 11]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 3, 5: 0, 6: 0}
    smallest_deck: 8
    generator:
      - "110011"
      - "001111"
  total:
    directive: "let"
    value: -12
  u:
    directive: "let"
    value: "1111000"
  u_plus_v:
    directive: "let"
    value: [1, 1, 1, 0, 1, 1, 1]
  v:
    directive: "let"
    value: "0001111"
  wanted:
    directive: "let"
    value:
      - "111100"
      - "001111"
  wish:
    directive: "code"
    options: {length: "8", enumerator: "0:14:46:3"}
    length: 8
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 4, 5: 0, 6: 3, 7: 0, 8: 0}
    dual_weights:
      0: 1
      1: "-1/2"
      2: 3
      3: "17/2"
      4: 8
      5: "17/2"
      6: 3
      7: "-1/2"
      8: 1
    possible: false
  words:
    directive: "let"
    value:
      - [1, 1, 1, 1, 0, 0, 0]
      - [0, 0, 0, 1, 1, 1, 1]
cells:
  brute:
    hash: "d0fcf989ac65bb6fa7a93c7a2ce1108f20f04ac4a1b0ccd105dab15fada282ee"
    output:
      - kind: "text"
        text: "[1, 0, 6, 9, 9, 6, 0, 1]\n"
