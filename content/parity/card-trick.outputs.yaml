# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
python: "3.11"
evals:
  "(100 * cost.square[20] / cost.data[20]) | round | int": 10
  "(mistakes.tried[4] / mistakes.missed[4]) | round | int": 262
  "100 * cost.square[5] / cost.data[5]": 44
  "cost.data[20]": 400
  "cost.data[5]": 25
  "cost.hamming[20]": 9
  "cost.hamming[5]": 5
  "cost.square[20]": 41
  "cost.square[5]": 11
  initial: "N"
  "initial_bits | join": "01110"
  "initial_dots | join(sep=\" + \")": "8 + 4 + 2"
  "initial_dots | sum": 14
  "mistakes.missed[4]": 225
  "mistakes.pointed[3]": 900
  "mistakes.tried[2]": 630
  "mistakes.tried[3]": 7140
  "mistakes.tried[4]": 58905
  trick.added: 11
  trick.cards: 36
  "trick.columns - 1": 5
  "trick.data | length": 5
  "trick.data | length - 1": 4
  trick.rows: 6
  "trick.rows - 1": 5
  "turned.found[0]": 2
  "turned.found[1]": 3
  word.arrived: "NEXAL"
  "word.found[0]": 2
  "word.found[1]": 1
  word.repaired: "NEPAL"
  "word.rows * word.columns": 36
  "word.rows + word.columns - 1": 11
  word.sent: "NEPAL"
  "worth | last": 1
  "worth[:-1] | join(sep=\", \")": "16, 8, 4, 2"
settings:
  alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!-"
  sample-words: "CARD MAGIC TIGER OCEAN ROBOT LEMON PIANO CLOUD ZEBRA RIVER MANGO COMET"
results:
  adding:
    directive: "python"
    options: {body: "c414fa9f", continues: "square", editable: "true"}
    stdout: "\
      [1, 0, 0, 1, 1, 1]\n\
      [0, 1, 1, 0, 1, 1]\n\
      [1, 1, 0, 0, 0, 0]\n\
      [0, 0, 1, 0, 1, 0]\n\
      [1, 0, 1, 1, 0, 1]\n\
      [1, 0, 1, 0, 1, 1]"
  blocks-c23e7045-1:
    directive: "blocks"
    options: {body: "08874612"}
  blocks-cd5a9e8f-1:
    directive: "blocks"
    options: {body: "5368ab32"}
  cost:
    directive: "overhead"
    data: {3: 9, 5: 25, 8: 64, 10: 100, 20: 400}
    square: {3: 7, 5: 11, 8: 17, 10: 21, 20: 41}
    hamming: {3: 4, 5: 5, 8: 7, 10: 7, 20: 9}
  dots:
    directive: "deck"
    options: {kind: "binary", sets: "16"}
    sheets: 4
    cards: 80
  every:
    directive: "python"
    options: {body: "23a3e6c1", continues: "finder", editable: "true"}
    stdout: "\
      1 turned: missed 0 of 36\n\
      2 turned: missed 0 of 630\n\
      3 turned: missed 0 of 7140\n\
      4 turned: missed 225 of 58905"
  exercise-2015d203-1:
    directive: "exercise"
    options: {stars: "2", tests: "diagnose"}
  exercise-92d51ebd-1:
    directive: "exercise"
    options: {stars: "3", tests: "damaged-word"}
  exercise-cc0cded4-1:
    directive: "exercise"
    options: {stars: "1", tests: "odd-row"}
  extra:
    directive: "blocks"
    options: {body: "51a52d14", input: "1 | 0 | 0 | 1 | 1"}
    stdout: "Card (0 or 1)? Card (0 or 1)? Card (0 or 1)? Card (0 or 1)? Card (0 or 1)? The extra card is 1"
  finder:
    directive: "python"
    options: {body: "89b1f6b6", continues: "adding", given: "[turned]", editable: "true"}
    stdout: "[2, 3]"
  flip-a616197b-1:
    directive: "flip"
    options: {of: "trick", at: "[2, 3]", reveal: "true"}
    bits:
      - "100111"
      - "011011"
      - "110100"
      - "001010"
      - "101101"
      - "101011"
    at: [[2, 3]]
    odd_rows: [2]
    odd_columns: [3]
    found: [2, 3]
    verdict: "located"
    outcome: "repaired"
  grid-be3de42d-1:
    directive: "grid"
    options: {of: "trick", parity: "none", legend: "false"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    rows: 5
    columns: 5
    cards: 25
    added: 0
    corner: null
    row_counts: [3, 3, 2, 2, 3]
    column_counts: [3, 2, 3, 2, 3]
  grid-f88239b4-1:
    directive: "grid"
    options: {of: "trick", counts: "true"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "100111"
      - "011011"
      - "110000"
      - "001010"
      - "101101"
      - "101011"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 1
    row_counts: [4, 4, 2, 2, 4, 4]
    column_counts: [4, 2, 4, 2, 4, 4]
  grid-f88239b4-2:
    directive: "grid"
    options: {of: "trick", digits: "true", legend: "false"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "100111"
      - "011011"
      - "110000"
      - "001010"
      - "101101"
      - "101011"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 1
    row_counts: [4, 4, 2, 2, 4, 4]
    column_counts: [4, 2, 4, 2, 4, 4]
  initial:
    directive: "let"
    value: "N"
  initial_bits:
    directive: "let"
    value: [0, 1, 1, 1, 0]
  initial_dots:
    directive: "let"
    value: [8, 4, 2]
  layouts:
    directive: "code"
    options: {of: "trick", hidden: "true"}
    length: 36
    dimension: 25
    words: 33554432
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 225
      5: 0
      6: 2400
      7: 0
      8: 31500
      9: 0
      10: 239040
      11: 0
      12: 1219980
      13: 0
      14: 3722400
      15: 0
      16: 7169670
      17: 0
      18: 8784000
      19: 0
      20: 7169670
      21: 0
      22: 3722400
      23: 0
      24: 1219980
      25: 0
      26: 239040
      27: 0
      28: 31500
      29: 0
      30: 2400
      31: 0
      32: 225
      33: 0
      34: 0
      35: 0
      36: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 12
      7: 0
      8: 0
      9: 0
      10: 36
      11: 0
      12: 30
      13: 0
      14: 180
      15: 0
      16: 225
      17: 0
      18: 1080
      19: 0
      20: 225
      21: 0
      22: 180
      23: 0
      24: 30
      25: 0
      26: 36
      27: 0
      28: 0
      29: 0
      30: 12
      31: 0
      32: 0
      33: 0
      34: 0
      35: 0
      36: 1
    perfect: false
    generator:
      - "100001000000000000000000000000100001"
      - "010001000000000000000000000000010001"
      - "001001000000000000000000000000001001"
      - "000101000000000000000000000000000101"
      - "000011000000000000000000000000000011"
      - "000000100001000000000000000000100001"
      - "000000010001000000000000000000010001"
      - "000000001001000000000000000000001001"
      - "000000000101000000000000000000000101"
      - "000000000011000000000000000000000011"
      - "000000000000100001000000000000100001"
      - "000000000000010001000000000000010001"
      - "000000000000001001000000000000001001"
      - "000000000000000101000000000000000101"
      - "000000000000000011000000000000000011"
      - "000000000000000000100001000000100001"
      - "000000000000000000010001000000010001"
      - "000000000000000000001001000000001001"
      - "000000000000000000000101000000000101"
      - "000000000000000000000011000000000011"
      - "000000000000000000000000100001100001"
      - "000000000000000000000000010001010001"
      - "000000000000000000000000001001001001"
      - "000000000000000000000000000101000101"
      - "000000000000000000000000000011000011"
  mistakes:
    directive: "census"
    options: {of: "trick", examples: "true"}
    tried: {1: 36, 2: 630, 3: 7140, 4: 58905}
    caught: {1: 36, 2: 630, 3: 7140, 4: 58680}
    pointed: {1: 36, 2: 0, 3: 900, 4: 0}
    missed: {1: 0, 2: 0, 3: 0, 4: 225}
    cards: 36
  noise:
    directive: "python"
    options: {body: "8032c306", continues: "finder", editable: "true"}
    stdout: "\
      Arrived: NEXAL\n\
      Damage at: [2, 1]"
  prices:
    directive: "python"
    options: {body: "f6da517e", editable: "true"}
    stdout: "\
      9 cards: square 7 Hamming 4\n\
      25 cards: square 11 Hamming 5\n\
      64 cards: square 17 Hamming 7\n\
      100 cards: square 21 Hamming 7\n\
      400 cards: square 41 Hamming 9"
  puzzle-13c467f6-1:
    directive: "puzzle"
    options: {kind: "damaged-word", repeat: "2", words: "[CHILE, CHINA, EGYPT, GHANA, INDIA, ITALY, JAPAN, KENYA, MALTA, SAMOA, SPAIN, TONGA]"}
    drawn: "ec2b964877bbb124"
    answer:
      - ["GHANA", "CHINA"]
      - ["ITALY", "MALTA"]
      - ["ITALY", "CHILE"]
      - ["CHILE", "SAMOA"]
      - ["GHANA", "CHINA"]
      - ["GHANA", "JAPAN"]
      - ["JAPAN", "EGYPT"]
      - ["EGYPT", "SPAIN"]
      - ["ITALY", "JAPAN"]
      - ["CHINA", "SAMOA"]
      - ["KENYA", "GHANA"]
      - ["CHINA", "GHANA"]
      - ["SPAIN", "MALTA"]
      - ["TONGA", "EGYPT"]
      - ["JAPAN", "CHILE"]
      - ["ITALY", "JAPAN"]
      - ["KENYA", "MALTA"]
      - ["JAPAN", "JAPAN"]
      - ["MALTA", "SPAIN"]
      - ["ITALY", "EGYPT"]
      - ["SPAIN", "SPAIN"]
      - ["TONGA", "TONGA"]
      - ["MALTA", "MALTA"]
      - ["SAMOA", "EGYPT"]
      - ["SAMOA", "KENYA"]
      - ["CHILE", "INDIA"]
      - ["TONGA", "SPAIN"]
      - ["CHILE", "MALTA"]
      - ["ITALY", "CHILE"]
      - ["TONGA", "SAMOA"]
  puzzle-4dc46aff-1:
    directive: "puzzle"
    options: {kind: "diagnose", repeat: "3", data: "4x4"}
    drawn: "6eee5a302a71bf79"
    answer:
      - ["too-many", [0, 4], "too-many"]
      - ["fine", "too-many", [0, 2]]
      - [[2, 3], "too-many", "fine"]
      - [[3, 0], "fine", [4, 0]]
      - [[0, 0], "fine", "too-many"]
      - ["too-many", "too-many", "too-many"]
      - [[2, 0], [1, 2], "too-many"]
      - ["too-many", "too-many", "fine"]
      - ["fine", "too-many", "too-many"]
      - ["fine", "too-many", "fine"]
      - ["too-many", "too-many", [3, 0]]
      - ["too-many", "too-many", "too-many"]
      - ["too-many", "fine", "fine"]
      - ["fine", [1, 2], "too-many"]
      - ["too-many", "fine", "fine"]
      - [[1, 3], "too-many", "too-many"]
      - ["too-many", [2, 4], [4, 2]]
      - ["fine", "fine", [3, 2]]
      - [[2, 1], "too-many", "fine"]
      - ["fine", [4, 3], "fine"]
      - ["too-many", [0, 1], "too-many"]
      - ["fine", "too-many", "too-many"]
      - [[2, 1], "too-many", [3, 3]]
      - ["too-many", "too-many", "fine"]
      - [[0, 1], "too-many", [0, 4]]
      - ["fine", [1, 1], "fine"]
      - ["too-many", "too-many", [0, 4]]
      - ["fine", "fine", "fine"]
      - ["too-many", [3, 3], [4, 2]]
      - ["fine", "too-many", "too-many"]
  puzzle-7a3d52e9-1:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "2"}
    drawn: "1ce218b5cd628418"
    answer:
      - [[0, 4], [4, 1]]
      - [[4, 0], [2, 5]]
      - [[5, 2], [0, 0]]
      - [[3, 3], [4, 5]]
      - [[1, 0], [1, 2]]
      - [[1, 5], [3, 4]]
      - [[2, 2], [1, 1]]
      - [[1, 5], [4, 5]]
      - [[1, 0], [5, 3]]
      - [[0, 1], [3, 3]]
      - [[0, 0], [2, 1]]
      - [[3, 2], [2, 3]]
      - [[2, 3], [2, 1]]
      - [[2, 3], [5, 4]]
      - [[1, 3], [4, 3]]
      - [[3, 5], [2, 4]]
      - [[3, 5], [3, 4]]
      - [[0, 0], [4, 0]]
      - [[0, 5], [3, 2]]
      - [[0, 4], [0, 1]]
      - [[2, 5], [3, 3]]
      - [[2, 0], [4, 2]]
      - [[1, 4], [0, 3]]
      - [[5, 1], [4, 4]]
      - [[3, 0], [2, 5]]
      - [[3, 4], [1, 1]]
      - [[1, 4], [0, 2]]
      - [[2, 5], [4, 3]]
      - [[2, 4], [1, 2]]
      - [[4, 5], [0, 2]]
  puzzle-d8be3b88-1:
    directive: "puzzle"
    options: {kind: "add-parity", repeat: "3", data: "4x4"}
    drawn: "a0d7bd1f202c72b9"
    answer:
      - [["00000", "11110", "10010", "11000", "10100"], ["01111", "00110", "11011", "11101", "01111"], ["11110", "00011", "01111", "11110", "01100"]]
      - [["10100", "01001", "00011", "10001", "01111"], ["01100", "01010", "01001", "10001", "11110"], ["10111", "11110", "01001", "01100", "01100"]]
      - [["00101", "10010", "11110", "01100", "00101"], ["00110", "10010", "00011", "11011", "01100"], ["10100", "01100", "11110", "10111", "10001"]]
      - [["00000", "11011", "10001", "10010", "11000"], ["01001", "11000", "10010", "10010", "10001"], ["01010", "11000", "00110", "10111", "00011"]]
      - [["11110", "10001", "00110", "00110", "01111"], ["00011", "11101", "11101", "00101", "00110"], ["01010", "11110", "11011", "10100", "11011"]]
      - [["11101", "11101", "01100", "11110", "10010"], ["00011", "01111", "01111", "00011", "00000"], ["11000", "11110", "00011", "01100", "01001"]]
      - [["10001", "00000", "01111", "11110", "00000"], ["11011", "10010", "01100", "11000", "11101"], ["10001", "01010", "00000", "01010", "10001"]]
      - [["01100", "00101", "00000", "10100", "11101"], ["10111", "01100", "01010", "10111", "00110"], ["11101", "11101", "10001", "01001", "11000"]]
      - [["00000", "00110", "10010", "10111", "00011"], ["11000", "01001", "00110", "10010", "00101"], ["10010", "10010", "10100", "00101", "10001"]]
      - [["01001", "10100", "00011", "11000", "00110"], ["10010", "10001", "00011", "00101", "00101"], ["00000", "11101", "01010", "10010", "00101"]]
      - [["10100", "10100", "11110", "11110", "00000"], ["01111", "00110", "11101", "10100", "00000"], ["01010", "11011", "11000", "01010", "00011"]]
      - [["01111", "00000", "01001", "00101", "00011"], ["11101", "00011", "01010", "10010", "00110"], ["11011", "01100", "11000", "11011", "10100"]]
      - [["00110", "11011", "10100", "10001", "11000"], ["11000", "11000", "10100", "10001", "00101"], ["01001", "10100", "10100", "10001", "11000"]]
      - [["01001", "11101", "11000", "11101", "10001"], ["10010", "00011", "01001", "10100", "01100"], ["11101", "00000", "00110", "11101", "00110"]]
      - [["01001", "11000", "01111", "01100", "10010"], ["00101", "00000", "10111", "00101", "10111"], ["10111", "11000", "00011", "00110", "01010"]]
      - [["10100", "00110", "10001", "00110", "00101"], ["00011", "00101", "11000", "00000", "11110"], ["01100", "11000", "01100", "00000", "11000"]]
      - [["10010", "00011", "00011", "00011", "10001"], ["10100", "10111", "01001", "00110", "01100"], ["01111", "00000", "10100", "00101", "11110"]]
      - [["00011", "11110", "10100", "10001", "11000"], ["00101", "10010", "01100", "00101", "11110"], ["10111", "00011", "01111", "01010", "10001"]]
      - [["10100", "00000", "00011", "11101", "01010"], ["01010", "00011", "00000", "11000", "10001"], ["00101", "11101", "00000", "10111", "01111"]]
      - [["01010", "01010", "11101", "00101", "11000"], ["01010", "01111", "10100", "11000", "01001"], ["00101", "11110", "10001", "00101", "01111"]]
      - [["01111", "10100", "11101", "00011", "00101"], ["11011", "10100", "01010", "00000", "00101"], ["00000", "01010", "00101", "10111", "11000"]]
      - [["11101", "10100", "00000", "01100", "00101"], ["00110", "01111", "10010", "00000", "11011"], ["01001", "00101", "00101", "11000", "10001"]]
      - [["11000", "10010", "00110", "10111", "11011"], ["01001", "01100", "10010", "11110", "01001"], ["11110", "11101", "10111", "10010", "00110"]]
      - [["00011", "10001", "00000", "11011", "01001"], ["10010", "11101", "00101", "10001", "11011"], ["00011", "01111", "11011", "00011", "10100"]]
      - [["01001", "11110", "11011", "11011", "10111"], ["11011", "10111", "00000", "01100", "00000"], ["01100", "01100", "00011", "11011", "11000"]]
      - [["01010", "01111", "01001", "10001", "11101"], ["01010", "10001", "10111", "00011", "01111"], ["01100", "10001", "00110", "10010", "01001"]]
      - [["01010", "11011", "01010", "01001", "10010"], ["10001", "11000", "01111", "11000", "11110"], ["11110", "00000", "01111", "10010", "00011"]]
      - [["10010", "11000", "11000", "00101", "10111"], ["10100", "00011", "01100", "11011", "00000"], ["01010", "10010", "11000", "10001", "10001"]]
      - [["10010", "01010", "01111", "10100", "00011"], ["11011", "00110", "11101", "11110", "11110"], ["01100", "00011", "10010", "11110", "00011"]]
      - [["10010", "11000", "00110", "11110", "10010"], ["11000", "11000", "11011", "11101", "00110"], ["00110", "10100", "01001", "01001", "10010"]]
  python-1db16c0d-1:
    directive: "python"
    options: {body: "cd6e80cc", continues: "square", raises: "IndexError"}
    stdout: ""
  python-2f27d490-1:
    directive: "python"
    options: {body: "618509e3"}
  python-4520713d-1:
    directive: "python"
    options: {body: "64e5604d"}
  python-b6d8dc26-1:
    directive: "python"
    options: {body: "fa2c9168"}
  python-d8ba64cb-1:
    directive: "python"
    options: {body: "f0da6019"}
  rectangle:
    directive: "flip"
    options: {of: "trick", at: "[2, 3] [2, 5] [5, 3] [5, 5]", hidden: "true"}
    bits:
      - "100111"
      - "011011"
      - "110101"
      - "001010"
      - "101101"
      - "101110"
    at: [[2, 3], [2, 5], [5, 3], [5, 5]]
    odd_rows: []
    odd_columns: []
    found: null
    verdict: "fine"
    outcome: "missed"
  sheet:
    directive: "worksheet"
    options: {copies: "30", duplex: "true", preview: "false"}
    order:
      - "puzzle-d8be3b88-1"
      - "puzzle-7a3d52e9-1"
      - "puzzle-4dc46aff-1"
      - "puzzle-13c467f6-1"
  sides:
    directive: "let"
    value: [3, 5, 8, 10, 20]
  square:
    directive: "python"
    options: {body: "204db4e8", editable: "true"}
    stdout: "\
      [1, 1, 0, 0, 0]\n\
      0\n\
      2"
  trick:
    directive: "grid"
    options: {body: "10011 01101 11000 00101 10110", legend: "false"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "100111"
      - "011011"
      - "110000"
      - "001010"
      - "101101"
      - "101011"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 1
    row_counts: [4, 4, 2, 2, 4, 4]
    column_counts: [4, 2, 4, 2, 4, 4]
  trick-02c3c0ba-1:
    directive: "trick"
    options: {mode: "detective"}
    drawn: "b1a451ff70035caa"
  trick-50f11df8-1:
    directive: "trick"
    options: {mode: "magician"}
    drawn: "e5d3efb712c1c99d"
  trick-bb5b6f5c-1:
    directive: "trick"
    options: {mode: "detective", solver: "finder.find_flip"}
    drawn: "707ebedf47746c5d"
  turned:
    directive: "flip"
    options: {of: "trick", at: "[2, 3]", legend: "false"}
    bits:
      - "100111"
      - "011011"
      - "110100"
      - "001010"
      - "101101"
      - "101011"
    at: [[2, 3]]
    odd_rows: [2]
    odd_columns: [3]
    found: [2, 3]
    verdict: "located"
    outcome: "repaired"
  word:
    directive: "damaged-word"
    options: {word: "NEPAL", seed: "7", table: "true", legend: "false"}
    drawn: "1a033e000ebdc406"
    sent: "NEPAL"
    arrived: "NEXAL"
    repaired: "NEPAL"
    bits:
      - "011101"
      - "001010"
      - "110001"
      - "000011"
      - "011000"
      - "101101"
    at: [[2, 1]]
    odd_rows: [2]
    odd_columns: [1]
    found: [2, 1]
    verdict: "located"
    outcome: "repaired"
    rows: 6
    columns: 6
    width: 5
  worth:
    directive: "let"
    value: [16, 8, 4, 2, 1]
cells:
  adding:
    hash: "6d095cb90e886a1ce9704a139e8ec4d08f7e5171124c2acbee935dd8734fbd70"
    output:
      - kind: "text"
        text: "\
          [1, 0, 0, 1, 1, 1]\n\
          [0, 1, 1, 0, 1, 1]\n\
          [1, 1, 0, 0, 0, 0]\n\
          [0, 0, 1, 0, 1, 0]\n\
          [1, 0, 1, 1, 0, 1]\n\
          [1, 0, 1, 0, 1, 1]\n"
      - kind: "grid"
        rows:
          - [1, 0, 0, 1, 1, 1]
          - [0, 1, 1, 0, 1, 1]
          - [1, 1, 0, 0, 0, 0]
          - [0, 0, 1, 0, 1, 0]
          - [1, 0, 1, 1, 0, 1]
          - [1, 0, 1, 0, 1, 1]
        colours:
          - "gold"
          - "navy"
  blocks-c23e7045-1:
    hash: "ca0e41e9f6c3047a5a0ca31adaa540284172d065b62c58fa6f111603b95f5dc8"
  blocks-cd5a9e8f-1:
    hash: "268317de5c5c9a15007fbc06e06bf0d1a8e7c1b8a1e96218d11969dc175b555b"
    failed: {case: 0, got: null, error: null}
  every:
    hash: "6e4bc4abd183d0d40292383e17ff5f69f47b32cceecc2354071383b6a914f978"
    output:
      - kind: "text"
        text: "\
          1 turned: missed 0 of 36\n\
          2 turned: missed 0 of 630\n\
          3 turned: missed 0 of 7140\n\
          4 turned: missed 225 of 58905\n"
  extra:
    hash: "44c50f951d375622e96ed99cd0b06a20217514e510c14558f439e3147034f3c9"
    output:
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "0\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "0\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "1\n"
      - kind: "text"
        text: "The extra card is 1\n"
  finder:
    hash: "d7b45b6be0c4bb510e3067236aebe0e6ba724e2b286faf5b85015516df1f772c"
    output: [{kind: "text", text: "[2, 3]\n"}]
  noise:
    hash: "a09ea12d4d7f732b8e825f425077875d5ab83e6f04dc4bef62a9663135018d35"
    output:
      - kind: "text"
        text: "\
          Arrived: NEXAL\n\
          Damage at: [2, 1]\n"
  prices:
    hash: "35b32a202d3e935aa65e19ee548e86e82a4bb034b37fc8f6459a2e50d6dd84ff"
    output:
      - kind: "text"
        text: "\
          9 cards: square 7 Hamming 4\n\
          25 cards: square 11 Hamming 5\n\
          64 cards: square 17 Hamming 7\n\
          100 cards: square 21 Hamming 7\n\
          400 cards: square 41 Hamming 9\n"
  python-1db16c0d-1:
    hash: "3c5e2b4050029a40cc3733355e8df231348c6f2bd8aeeb5691f607e97b43c6d7"
    error:
      kind: "IndexError"
      message: "list index out of range"
      cell: 1
      line: 1
      frames:
        - cell: 1
          line: 1
          function: "<module>"
  python-2f27d490-1:
    hash: "53070c8f248f5a8249b230bd0ff46d1d41ddb82b207c789f782cc837100b996c"
    failed: {case: 1, got: null, error: null}
  python-4520713d-1:
    hash: "5e9bcbee043af64a8c355503baacf5b0a95c9c34acd271eab2ad703f8736f2f0"
  python-b6d8dc26-1:
    hash: "23dbe40725aafc85bd893695c5cd21cc83b92e15c878e53266dc8d11c227edfb"
  python-d8ba64cb-1:
    hash: "d829fc462d675a78d70e577b4b69b58eff52bd2d89aa303b535d32503c562fdd"
    failed: {case: 1, got: null, error: null}
  square:
    hash: "d62f5e60ccd4fc58c3468c38fb54e6fc1a580882780ee811d07ff8875f76c0e6"
    output:
      - kind: "text"
        text: "\
          [1, 1, 0, 0, 0]\n\
          0\n\
          2\n"
