# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
python: "3.11"
evals:
  "(golay.distance - 1) // 2": 3
  "2 * checks[-1]": 8
  "2 ** (hundred.hamming[10] - 1)": 64
  "2 ** cost.hamming[5] - 1": 31
  "2 ** hundred.hamming[10]": 128
  "4 * checks[-1]": 16
  big.checks: 5
  "big.data | length": 25
  big.length: 30
  big.syndrome: 19
  "checks | last": 4
  "checks[:-1] | join(sep=\", \")": "1, 2"
  "cost.data[5]": 25
  "cost.hamming[5]": 5
  "cost.hamming[5] + 1": 6
  "cost.square[5]": 11
  "double.at | join(sep=\" and \")": "3 and 5"
  double.syndrome: 6
  golay.dimension: 12
  golay.distance: 7
  "golay.distance - (golay.distance - 1) // 2": 4
  golay.length: 23
  golay.words: 4096
  "hit.at[0]": 6
  "hit.received | join": "0110001"
  hit.syndrome: 6
  "hundred.data[10]": 100
  "hundred.data[10] + hundred.hamming[10] + 1": 108
  "hundred.hamming[10]": 7
  "places | last": 7
  "places[:-1] | join(sep=\", \")": "3, 5, 6"
  seven.distance: 3
  seven.length: 7
  seven.words: 16
  "seven.words * (1 + seven.length)": 128
  small.checks: 3
  "small.codeword | join": "0110011"
  "small.data | join": "1011"
  "small.data | length": 4
  small.length: 7
  "watchers[-1] | last": 4
  "watchers[-1][:-1] | join(sep=\", \")": "1, 2"
  "watchers[hit.at[0]] | join(sep=\" and \")": "2 and 4"
results:
  big:
    directive: "hamming"
    options: {bits: "1001101101110000010110110", at: "19"}
    data: [1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    codeword: [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    length: 30
    checks: 5
    at: [19]
    received: [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    syndrome: 19
    repaired: [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    outcome: "repaired"
  checks:
    directive: "let"
    value: [1, 2, 4]
  cost:
    directive: "overhead"
    options: {sizes: "5", hidden: "true"}
    data: {5: 25}
    square: {5: 11}
    hamming: {5: 5}
  double:
    directive: "hamming"
    options: {bits: "1011", at: "3 5"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: [3, 5]
    received: [0, 1, 0, 0, 1, 1, 1]
    syndrome: 6
    repaired: [0, 1, 0, 0, 1, 0, 1]
    outcome: "misled"
  every:
    directive: "python"
    options: {body: "3af98189", given: "[big]", editable: "true"}
    stdout: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30"
  extended:
    directive: "code"
    options: {family: "extended-hamming", length: "31", hidden: "true"}
    length: 31
    dimension: 25
    words: 33554432
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 1085
      5: 0
      6: 22568
      7: 0
      8: 247845
      9: 0
      10: 1383096
      11: 0
      12: 4414865
      13: 0
      14: 8280720
      15: 0
      16: 9398115
      17: 0
      18: 6440560
      19: 0
      20: 2648919
      21: 0
      22: 628680
      23: 0
      24: 82615
      25: 0
      26: 5208
      27: 0
      28: 155
      29: 0
      30: 0
      31: 0
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 0
      8: 0
      9: 0
      10: 0
      11: 0
      12: 0
      13: 0
      14: 0
      15: 31
      16: 31
      17: 0
      18: 0
      19: 0
      20: 0
      21: 0
      22: 0
      23: 0
      24: 0
      25: 0
      26: 0
      27: 0
      28: 0
      29: 0
      30: 0
      31: 1
    perfect: false
    generator:
      - "1000000000000000000000000001101"
      - "0100000000000000000000000001011"
      - "0010000000000000000000000000111"
      - "0001000000000000000000000011111"
      - "0000100000000000000000000010011"
      - "0000010000000000000000000010101"
      - "0000001000000000000000000011001"
      - "0000000100000000000000100001111"
      - "0000000010000000000000100000011"
      - "0000000001000000000000100000101"
      - "0000000000100000000000100001001"
      - "0000000000010000000000100010001"
      - "0000000000001000000000100011101"
      - "0000000000000100000000100011011"
      - "0000000000000010000000100010111"
      - "0000000000000001000000100011000"
      - "0000000000000000100000100010100"
      - "0000000000000000010000100010010"
      - "0000000000000000001000100011110"
      - "0000000000000000000100100000110"
      - "0000000000000000000010100001010"
      - "0000000000000000000001100001100"
      - "0000000000000000000000010010110"
      - "0000000000000000000000001011010"
      - "0000000000000000000000000111100"
  golay:
    directive: "code"
    options: {family: "golay", length: "23", show: "chart"}
    length: 23
    dimension: 12
    words: 4096
    distance: 7
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 253
      8: 506
      9: 0
      10: 0
      11: 1288
      12: 1288
      13: 0
      14: 0
      15: 506
      16: 253
      17: 0
      18: 0
      19: 0
      20: 0
      21: 0
      22: 0
      23: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 0
      8: 506
      9: 0
      10: 0
      11: 0
      12: 1288
      13: 0
      14: 0
      15: 0
      16: 253
      17: 0
      18: 0
      19: 0
      20: 0
      21: 0
      22: 0
      23: 0
    perfect: true
    generator:
      - "10000000000010101110001"
      - "01000000000011111001001"
      - "00100000000011010010101"
      - "00010000000011000111011"
      - "00001000000011001101100"
      - "00000100000001100110110"
      - "00000010000000110011011"
      - "00000001000010110111100"
      - "00000000100001011011110"
      - "00000000010000101101111"
      - "00000000001010111000110"
      - "00000000000101011100011"
  groups:
    directive: "table"
    options: {for: "p in positions", across: "true"}
    rows:
      - [1, "●", "", ""]
      - [2, "", "●", ""]
      - [3, "●", "●", ""]
      - [4, "", "", "●"]
      - [5, "●", "", "●"]
      - [6, "", "●", "●"]
      - [7, "●", "●", "●"]
    head:
      - "Position"
      - "Check 1 watches"
      - "Check 2 watches"
      - "Check 4 watches"
  guarded:
    directive: "hamming"
    options: {bits: "1011", at: "3 5", extended: "true"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1, 0]
    length: 8
    checks: 4
    at: [3, 5]
    received: [0, 1, 0, 0, 1, 1, 1, 0]
    syndrome: 6
    repaired: [0, 1, 0, 0, 1, 1, 1, 0]
    outcome: "noticed"
  hit:
    directive: "hamming"
    options: {bits: "1011", at: "6"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: [6]
    received: [0, 1, 1, 0, 0, 0, 1]
    syndrome: 6
    repaired: [0, 1, 1, 0, 0, 1, 1]
    outcome: "repaired"
  hundred:
    directive: "overhead"
    options: {sizes: "10", hidden: "true"}
    data: {10: 100}
    square: {10: 21}
    hamming: {10: 7}
  message:
    directive: "let"
    value: "1011"
  places:
    directive: "let"
    value: [3, 5, 6, 7]
  positions:
    directive: "let"
    value: [1, 2, 3, 4, 5, 6, 7]
  puzzle-9766b3cd-1:
    directive: "puzzle"
    options: {kind: "hamming", repeat: "3", length: "11"}
    drawn: "ba3380ff579402e7"
    answer:
      - [{position: 13, message: "10111100100"}, {position: 1, message: "10001101010"}, {position: 1, message: "01011011101"}]
      - [{position: 6, message: "11110100001"}, {position: 4, message: "11011010100"}, {position: 2, message: "10000110100"}]
      - [{position: 15, message: "00001101001"}, {position: 14, message: "10100111011"}, {position: 4, message: "10111001111"}]
      - [{position: 8, message: "01101111110"}, {position: 12, message: "10100101110"}, {position: 6, message: "01110011110"}]
      - [{position: 6, message: "10011100111"}, {position: 5, message: "11001010100"}, {position: 2, message: "10100001110"}]
      - [{position: 10, message: "10101001110"}, {position: 12, message: "11001000100"}, {position: 9, message: "01000111000"}]
      - [{position: 3, message: "01000001101"}, {position: 14, message: "01110010000"}, {position: 8, message: "01011100110"}]
      - [{position: 1, message: "00001111011"}, {position: 1, message: "10111100111"}, {position: 1, message: "11011010001"}]
      - [{position: 3, message: "01000100101"}, {position: 14, message: "10011000101"}, {position: 3, message: "10000001111"}]
      - [{position: 5, message: "11101000001"}, {position: 12, message: "00111010110"}, {position: 5, message: "10001110000"}]
      - [{position: 2, message: "10010010110"}, {position: 12, message: "10110101100"}, {position: 8, message: "11110010001"}]
      - [{position: 12, message: "00010011101"}, {position: 2, message: "00111111000"}, {position: 9, message: "01010001101"}]
      - [{position: 8, message: "10000110011"}, {position: 13, message: "11110111100"}, {position: 14, message: "11111111000"}]
      - [{position: 1, message: "11111000011"}, {position: 8, message: "11111001001"}, {position: 7, message: "10010011000"}]
      - [{position: 11, message: "00111000111"}, {position: 5, message: "01010001010"}, {position: 5, message: "11011011100"}]
      - [{position: 1, message: "01001011101"}, {position: 9, message: "01010000100"}, {position: 5, message: "10001000001"}]
      - [{position: 3, message: "10100010101"}, {position: 2, message: "10100011010"}, {position: 7, message: "00100001110"}]
      - [{position: 2, message: "10011000000"}, {position: 2, message: "11001010111"}, {position: 13, message: "00110011101"}]
      - [{position: 13, message: "01111110011"}, {position: 7, message: "10000111001"}, {position: 4, message: "11011000100"}]
      - [{position: 1, message: "01000010100"}, {position: 8, message: "10011000100"}, {position: 15, message: "01101101000"}]
      - [{position: 1, message: "01111111001"}, {position: 5, message: "01101111011"}, {position: 14, message: "10000100000"}]
      - [{position: 6, message: "01111010000"}, {position: 2, message: "01011100010"}, {position: 8, message: "01010101100"}]
      - [{position: 11, message: "01001010110"}, {position: 15, message: "00001010101"}, {position: 2, message: "10100001111"}]
      - [{position: 11, message: "01101111011"}, {position: 14, message: "10111000001"}, {position: 8, message: "10001011101"}]
      - [{position: 15, message: "10100010100"}, {position: 9, message: "00001000000"}, {position: 3, message: "10101011111"}]
      - [{position: 15, message: "10001000010"}, {position: 14, message: "00110011001"}, {position: 9, message: "01100010010"}]
      - [{position: 13, message: "11001101001"}, {position: 12, message: "00010011001"}, {position: 11, message: "11101001101"}]
      - [{position: 8, message: "11011010110"}, {position: 4, message: "11010011000"}, {position: 5, message: "00111010010"}]
      - [{position: 8, message: "11111000010"}, {position: 2, message: "10010110011"}, {position: 9, message: "11011000110"}]
      - [{position: 14, message: "00011101110"}, {position: 15, message: "11100001010"}, {position: 5, message: "11111000001"}]
  puzzle-d576ecf6-1:
    directive: "puzzle"
    options: {kind: "hamming", repeat: "2"}
    drawn: "c4b680eed31334a7"
    answer:
      - [{position: 7, message: "0010"}, {position: 2, message: "0001"}]
      - [{position: 6, message: "0101"}, {position: 3, message: "1100"}]
      - [{position: 3, message: "1001"}, {position: 2, message: "0110"}]
      - [{position: 2, message: "1100"}, {position: 6, message: "1110"}]
      - [{position: 7, message: "0001"}, {position: 4, message: "1011"}]
      - [{position: 6, message: "1011"}, {position: 1, message: "0011"}]
      - [{position: 5, message: "0001"}, {position: 3, message: "1010"}]
      - [{position: 1, message: "1100"}, {position: 3, message: "0111"}]
      - [{position: 1, message: "0001"}, {position: 1, message: "0111"}]
      - [{position: 4, message: "0111"}, {position: 5, message: "0110"}]
      - [{position: 7, message: "1000"}, {position: 7, message: "1011"}]
      - [{position: 5, message: "1101"}, {position: 3, message: "1000"}]
      - [{position: 6, message: "1000"}, {position: 6, message: "1101"}]
      - [{position: 4, message: "0100"}, {position: 5, message: "1010"}]
      - [{position: 6, message: "0011"}, {position: 7, message: "0101"}]
      - [{position: 1, message: "1001"}, {position: 4, message: "1010"}]
      - [{position: 7, message: "1110"}, {position: 2, message: "1010"}]
      - [{position: 7, message: "1010"}, {position: 5, message: "1000"}]
      - [{position: 3, message: "0110"}, {position: 2, message: "0010"}]
      - [{position: 3, message: "0010"}, {position: 6, message: "1010"}]
      - [{position: 1, message: "1000"}, {position: 1, message: "0110"}]
      - [{position: 6, message: "0111"}, {position: 4, message: "0001"}]
      - [{position: 2, message: "0101"}, {position: 6, message: "1001"}]
      - [{position: 4, message: "0110"}, {position: 3, message: "1101"}]
      - [{position: 4, message: "0101"}, {position: 2, message: "1101"}]
      - [{position: 1, message: "1011"}, {position: 3, message: "1011"}]
      - [{position: 2, message: "1011"}, {position: 7, message: "0100"}]
      - [{position: 7, message: "0111"}, {position: 4, message: "0011"}]
      - [{position: 6, message: "0100"}, {position: 1, message: "0010"}]
      - [{position: 7, message: "1101"}, {position: 4, message: "1100"}]
  seven:
    directive: "code"
    options: {family: "hamming", length: "7", show: "matrix, chart"}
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
  sheet:
    directive: "worksheet"
    options: {copies: "30", duplex: "true"}
    order:
      - "puzzle-d576ecf6-1"
      - "puzzle-9766b3cd-1"
  small:
    directive: "hamming"
    options: {bits: "1011"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: []
    received: [0, 1, 1, 0, 0, 1, 1]
    syndrome: 0
    repaired: [0, 1, 1, 0, 0, 1, 1]
    outcome: "intact"
  space-18764147-1:
    directive: "space"
    options: {lines: "5"}
  space-18764147-2:
    directive: "space"
    options: {lines: "5"}
  square:
    directive: "census"
    options: {data: "5x5", flips: "2", hidden: "true"}
    tried: {2: 630}
    caught: {2: 630}
    pointed: {2: 0}
    missed: {2: 0}
    cards: 36
  watchers:
    directive: "let"
    value:
      - []
      - [1]
      - [2]
      - [1, 2]
      - [4]
      - [1, 4]
      - [2, 4]
      - [1, 2, 4]
cells:
  every:
    hash: "e912e354e5901e753fb81ea3c01559e768d3ce0aa4960283b3beba0f7316018f"
    output:
      - kind: "text"
        text: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30\n"
