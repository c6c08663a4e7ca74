# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 1
results:
  all:
    directive: "census"
    tried: {1: 20, 2: 190, 3: 1140, 4: 4845}
    caught: {1: 20, 2: 190, 3: 1140, 4: 4785}
    pointed: {1: 20, 2: 0, 3: 240, 4: 0}
    missed: {1: 0, 2: 0, 3: 0, 4: 60}
    cards: 20
  code-1ce93fff-1:
    directive: "code"
    length: 6
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 3, 5: 0, 6: 4}
    dual_weights: {0: 1, 1: -3, 2: 9, 3: -6, 4: 9, 5: -3, 6: 1}
    possible: false
  cost:
    directive: "overhead"
    data: {3: 9, 5: 25}
    square: {3: 7, 5: 11}
    hamming: {3: 4, 5: 5}
  flip-d2c7b9d3-1:
    directive: "flip"
    bits:
      - "10111"
      - "00010"
      - "10100"
      - "00101"
    at: [[2, 3]]
    odd_rows: [2]
    odd_columns: [3]
    found: [2, 3]
    verdict: "located"
    outcome: "repaired"
  grid-0ff1e4d5-1:
    directive: "grid"
    data:
      - "22"
      - "01"
    bits:
      - "222"
      - "012"
      - "102"
    rows: 3
    columns: 3
    cards: 9
    added: 5
    corner: 2
    row_counts: [6, 3, 3]
    column_counts: [3, 3, 6]
  grid-fc57c6e5-1:
    directive: "grid"
    data:
      - "10"
      - "01"
    bits:
      - "101"
      - "011"
      - "110"
    rows: 3
    columns: 3
    cards: 9
    added: 5
    corner: 0
    row_counts: [2, 2, 2]
    column_counts: [2, 2, 2]
  hand:
    directive: "quads"
    cards: [40, 61, 41, 1, 26, 57, 8]
    count: 0
    quads: []
    dimension: 0
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0}
    smallest_deck: 64
    generator: []
  least:
    directive: "quad-table"
    deck:
      4: {0: 8, 1: 4}
      5: {0: 16, 1: 8}
    possible:
      4: [0, 1]
      5: [0, 1]
    example:
      4:
        0: [0, 1, 2, 4]
        1: [0, 1, 2, 3]
      5:
        0: [0, 1, 2, 4, 8]
        1: [0, 1, 2, 3, 4]
  magic:
    directive: "quad-square"
    cards: [42, 31, 41, 28, 21, 7, 2, 16, 54, 23, 10, 43, 9, 15, 33, 39]
    dimension: 8
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 12
      5: 0
      6: 64
      7: 0
      8: 102
      9: 0
      10: 64
      11: 0
      12: 12
      13: 0
      14: 0
      15: 0
      16: 1
    codes: {8: 1, 9: 43, 10: 85, 11: 10}
    generator:
      - "1000010000100001"
      - "0100010001000100"
      - "0010000101110100"
      - "0001000100010001"
      - "0000110001010110"
      - "0000001101010110"
      - "0000000011110000"
      - "0000000000001111"
    broken:
      - "0010000110000100"
      - "0100100000010010"
    punctured_weights:
      0: 1
      1: 0
      2: 0
      3: 3
      4: 9
      5: 24
      6: 40
      7: 51
      8: 51
      9: 40
      10: 24
      11: 9
      12: 3
      13: 0
      14: 0
      15: 1
    punctured_perfect: false
  message:
    directive: "damaged-word"
    sent: "CAT"
    arrived: "CA,"
    repaired: "CAT"
    bits:
      - "000110"
      - "000011"
      - "111000"
      - "101101"
    at: [[3, 2]]
    odd_rows: [3]
    odd_columns: [2]
    found: [3, 2]
    verdict: "located"
    outcome: "repaired"
    rows: 4
    columns: 6
    width: 5
  most:
    directive: "no-quads"
    size: 6
    cards: [0, 1, 2, 4, 8, 15]
    proved: true
    bound: 6
  noisy:
    directive: "hamming"
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1, 0]
    length: 8
    checks: 4
    at: [6]
    received: [0, 1, 1, 0, 0, 0, 1, 0]
    syndrome: 6
    repaired: [0, 1, 1, 0, 0, 1, 1, 0]
    outcome: "repaired"
  pen:
    directive: "check-digit"
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  quads-d089c886-1:
    directive: "quads"
    cards: [0, 1, 2, 3, 9]
    count: 1
    quads: [[0, 1, 2, 3]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1, 5: 0}
    smallest_deck: 8
    generator:
      - "11110"
  seven:
    directive: "code"
    length: 7
    dimension: 4
    words: 16
    distance: 3
    weights: {0: 1, 1: 0, 2: 0, 3: 7, 4: 7, 5: 0, 6: 0, 7: 1}
    dual_weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 7, 5: 0, 6: 0, 7: 0}
    perfect: true
    generator:
      - "1000011"
      - "0100101"
      - "0010110"
      - "0001111"
    syndrome: [1, 1, 1]
    decoded: [1, 0, 1, 1, 0, 1, 0]
    unique: true
  slip:
    directive: "nines"
    passes: true
    correct: false
    left: 0
    right: 0
    result: 699678
  square:
    directive: "grid"
    data:
      - "1011"
      - "0011"
      - "1010"
    bits:
      - "10111"
      - "00110"
      - "10100"
      - "00101"
    rows: 4
    columns: 5
    cards: 20
    added: 8
    corner: 1
    row_counts: [4, 2, 2, 2]
    column_counts: [2, 0, 4, 2, 2]
  turned:
    directive: "flip"
    bits:
      - "11111"
      - "00110"
      - "10100"
      - "00100"
    at: [[1, 2], [4, 5]]
    odd_rows: [1, 4]
    odd_columns: [2, 5]
    found: null
    verdict: "too-many"
    outcome: "noticed"
evals:
  "\" a-b \" | trim | split(pat=\"-\") | nth(n=1) | upper": "B"
  "(100 * all.pointed[3] / all.tried[3]) | round(precision=1)": 21.1
  "1 / 3": 0.3333333333333333
  "2 ** 0.5": 1.4142135623730951
  "[n * n for n in range(end=5) if n is odd] | reverse": [9, 1]
  "all.pointed[3]": 240
  "all.tried[3]": 1140
  "cost.square | values | sort | last": 11
  "message.arrived | lower | capitalize": "Ca,"
  "noisy.codeword | join(sep=\" \")": "0 1 1 0 0 1 1 0"
  "seven.weights | values | unique": [1, 0, 7]
  square.added: 8
  square.cards: 20
  turned.at: [[1, 2], [4, 5]]
  turned.verdict: "too-many"
