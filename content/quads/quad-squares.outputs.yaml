# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "2 ** (cells - semi.dimension - 1)": 256
  card_bits: 6
  cells: 16
  "cells - 1": 15
  "cells - card_bits - 1": 9
  "cells - semi.dimension": 9
  "given[2] | join(sep=\", \")": "32, 15, 21"
  hamming15.dimension: 11
  "hamming15.length - hamming15.dimension": 4
  layouts.dimension: 9
  layouts.length: 16
  "layouts.weights[4]": 36
  layouts.words: 512
  lines: 8
  "magic.weights[4]": 12
  pictured.count: 28
  punctured.dimension: 11
  punctured.distance: 3
  punctured.length: 15
  "semi.codes | values | sum": 5626
  semi.dimension: 7
  "semi.weights[4]": 8
  strong.dimension: 11
  "strong.weights[4]": 140
  "top[2][3]": 58
private:
  - "plan: Students need first: dimension, weight and dual, from"
  - "teacher: Add the top two rows and the last"
  - "teacher: End with a performance. Look away while a"
results:
  bottom:
    directive: "let"
    value: [36, 6, 7, 37]
  card_bits:
    directive: "let"
    value: 6
  cells:
    directive: "let"
    value: 16
  checks:
    directive: "code"
    options: {of: "plane", dual: "true", hidden: "true"}
    length: 16
    dimension: 7
    words: 128
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 8
      5: 0
      6: 16
      7: 0
      8: 78
      9: 0
      10: 16
      11: 0
      12: 8
      13: 0
      14: 0
      15: 0
      16: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 36
      5: 0
      6: 96
      7: 0
      8: 246
      9: 0
      10: 96
      11: 0
      12: 36
      13: 0
      14: 0
      15: 0
      16: 1
    perfect: false
    generator:
      - "1000011101110111"
      - "0100010001000100"
      - "0010001000100010"
      - "0001000100010001"
      - "0000111100000000"
      - "0000000011110000"
      - "0000000000001111"
  corner:
    directive: "question"
    options: {practice: "true", answer: "xor(xor(row[0],row[1]),row[2])"}
    drawn: "8c3c737c30a1c87e"
    it reads:
      - "let: row = sample(range(end=16),3)"
      - "A row starts {eval}`row | join(sep=\", \")`. Which card finishes it?"
      - "solution: The XOR of {eval}`[card | binary(width=4) for card in row] | join(sep=\", \", last=\" and \")` is {eval}`answer | binary(width=4)`, which is {eval}`answer`."
    answer: [7]
    values:
      - "row = [13, 0, 10]; [card | binary(width=4) for card in row] | join(sep=\", \", last=\" and \") = \"1101, 0000 and 1010\"; answer | binary(width=4) = \"0111\"; row | join(sep=\", \") = \"13, 0, 10\""
  crimes:
    directive: "census"
    options: {of: "plane", flips: "4", hidden: "true"}
    tried: {4: 1820}
    caught: {4: 1784}
    pointed: {4: 0}
    missed: {4: 36}
    cards: 16
  find_trick:
    directive: "question"
    options: {marks: "2", level: "core, stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Find the trick. Shade the odd numbers in the square of finish. What do you notice about each row and column? Why must it happen?"
      - "solution: Every line has an even number of shaded cells, because the last bits of a quad have XOR 0."
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  finish:
    directive: "question"
    drawn: "673c1710c1f2fb32"
    it reads:
      - "let: diagonals = [d for d in[solved.cards[0::5],solved.cards[3:13:3]]if d|sort in solved.quads]"
      - "part: :marks: 4"
      - "part: Finish the square so that every row and column is a quad. Check the corner both ways."
      - "part: | Column 1 | Column 2 | Column 3 | Column 4 |"
      - "part: Row 1 | {eval}`solved.cards[0]` | {eval}`solved.cards[1]` | {eval}`solved.cards[2]` | |"
      - "part: Row 2 | {eval}`solved.cards[4]` | {eval}`solved.cards[5]` | {eval}`solved.cards[6]` | |"
      - "part: Row 3 | {eval}`solved.cards[8]` | {eval}`solved.cards[9]` | {eval}`solved.cards[10]` | |"
      - "part: Row 4 | | | | |"
      - "part: solution: The last column is {eval}`solved.cards[3::4] | join(sep=\", \")`, and the last row is {eval}`solved.cards[12:] | join(sep=\", \")`."
      - "part: :marks: 2"
      - "part: Is it magic? Test both diagonals."
      - "part: space: :lines: 2"
      - "part: solution: {eval}`\"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\"`."
    in the maker: "120 copies, 7563cd51"
    values:
      - "part #774ce025; part #774ce025; diagonals = []; \"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\" = \"No: neither diagonal is a quad\"; solved.cards[0] = 0; solved.cards[10] = 21; solved.cards[12:] | join(sep=\", \") = \"36, 6, 7, 37\"; solved.cards[1] = 1; solved.cards[2] = 2; solved.cards[3::4] | join(sep=\", \") = \"3, 28, 58, 37\"; solved.cards[4] = 4; solved.cards[5] = 8; solved.cards[6] = 16; solved.cards[8] = 32; solved.cards[9] = 15"
      - "part #774ce025; part #774ce025; diagonals = []; \"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\" = \"No: neither diagonal is a quad\"; solved.cards[0] = 0; solved.cards[10] = 21; solved.cards[12:] | join(sep=\", \") = \"36, 6, 7, 37\"; solved.cards[1] = 1; solved.cards[2] = 2; solved.cards[3::4] | join(sep=\", \") = \"3, 28, 58, 37\"; solved.cards[4] = 4; solved.cards[5] = 8; solved.cards[6] = 16; solved.cards[8] = 32; solved.cards[9] = 15"
      - "part #774ce025; part #774ce025; diagonals = []; \"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\" = \"No: neither diagonal is a quad\"; solved.cards[0] = 0; solved.cards[10] = 21; solved.cards[12:] | join(sep=\", \") = \"36, 6, 7, 37\"; solved.cards[1] = 1; solved.cards[2] = 2; solved.cards[3::4] | join(sep=\", \") = \"3, 28, 58, 37\"; solved.cards[4] = 4; solved.cards[5] = 8; solved.cards[6] = 16; solved.cards[8] = 32; solved.cards[9] = 15"
      - "part #774ce025; part #774ce025; diagonals = []; \"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\" = \"No: neither diagonal is a quad\"; solved.cards[0] = 0; solved.cards[10] = 21; solved.cards[12:] | join(sep=\", \") = \"36, 6, 7, 37\"; solved.cards[1] = 1; solved.cards[2] = 2; solved.cards[3::4] | join(sep=\", \") = \"3, 28, 58, 37\"; solved.cards[4] = 4; solved.cards[5] = 8; solved.cards[6] = 16; solved.cards[8] = 32; solved.cards[9] = 15"
      - "part #774ce025; part #774ce025; diagonals = []; \"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\" = \"No: neither diagonal is a quad\"; solved.cards[0] = 0; solved.cards[10] = 21; solved.cards[12:] | join(sep=\", \") = \"36, 6, 7, 37\"; solved.cards[1] = 1; solved.cards[2] = 2; solved.cards[3::4] | join(sep=\", \") = \"3, 28, 58, 37\"; solved.cards[4] = 4; solved.cards[5] = 8; solved.cards[6] = 16; solved.cards[8] = 32; solved.cards[9] = 15"
      - "part #774ce025; part #774ce025; diagonals = []; \"No: neither diagonal is a quad\" if diagonals == [] else \"Yes: both diagonals are quads\" = \"No: neither diagonal is a quad\"; solved.cards[0] = 0; solved.cards[10] = 21; solved.cards[12:] | join(sep=\", \") = \"36, 6, 7, 37\"; solved.cards[1] = 1; solved.cards[2] = 2; solved.cards[3::4] | join(sep=\", \") = \"3, 28, 58, 37\"; solved.cards[4] = 4; solved.cards[5] = 8; solved.cards[6] = 16; solved.cards[8] = 32; solved.cards[9] = 15"
  finish.part-ce9cb3e5-1:
    directive: "part"
    options: {marks: "4"}
  finish.part-ce9cb3e5-2:
    directive: "part"
    options: {marks: "2"}
  finish.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  given:
    directive: "let"
    value: [[0, 1, 2], [4, 8, 16], [32, 15, 21]]
  hamming15:
    directive: "code"
    options: {family: "hamming", length: "15", hidden: "true"}
    length: 15
    dimension: 11
    words: 2048
    distance: 3
    weights:
      0: 1
      1: 0
      2: 0
      3: 35
      4: 105
      5: 168
      6: 280
      7: 435
      8: 435
      9: 280
      10: 168
      11: 105
      12: 35
      13: 0
      14: 0
      15: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 0
      8: 15
      9: 0
      10: 0
      11: 0
      12: 0
      13: 0
      14: 0
      15: 0
    perfect: true
    generator:
      - "100000000000011"
      - "010000000000101"
      - "001000000000110"
      - "000100000010001"
      - "000010000010010"
      - "000001000010100"
      - "000000100010111"
      - "000000010010110"
      - "000000001010101"
      - "000000000110011"
      - "000000000001111"
  layouts:
    directive: "code"
    options: {of: "plane", show: "enumerator, dual"}
    length: 16
    dimension: 9
    words: 512
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 36
      5: 0
      6: 96
      7: 0
      8: 246
      9: 0
      10: 96
      11: 0
      12: 36
      13: 0
      14: 0
      15: 0
      16: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 8
      5: 0
      6: 16
      7: 0
      8: 78
      9: 0
      10: 16
      11: 0
      12: 8
      13: 0
      14: 0
      15: 0
      16: 1
    perfect: false
    generator:
      - "1001000000001001"
      - "0101000000000101"
      - "0011000000000011"
      - "0000100100001001"
      - "0000010100000101"
      - "0000001100000011"
      - "0000000010011001"
      - "0000000001010101"
      - "0000000000110011"
  lines:
    directive: "let"
    value: 8
  magic:
    directive: "quad-square"
    options: {kind: "magic", seed: "1"}
    drawn: "9f7f1785d187f45e"
    cards: [3, 37, 25, 63, 48, 2, 1, 51, 4, 9, 6, 11, 55, 46, 30, 7]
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
  one_free:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Buy one, get one free. Prove that if one diagonal of a semimagic square is a quad, the other is too. (Add the diagonal to some rows and columns.)"
      - "solution: Add the first and last rows and the two middle columns to the main diagonal. What is left is the other diagonal, so it is in the code too."
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  one_line:
    directive: "question"
    options: {marks: "1", level: "support", repeat: "2", answer: "xor(xor(row[0],row[1]),row[2])"}
    drawn: "a383fe05b2948604"
    it reads:
      - "let: row = sample(range(end=16),3)"
      - "Finish the quad {eval}`row | join(sep=\", \")`. In binary, these are {eval}`[card | binary(width=4) for card in row] | join(sep=\", \")`."
      - "space: :grid: 4x4"
    in the maker: "120 copies, 781a7b57"
    answer:
      - [8, 11]
      - [11, 14]
      - [9, 15]
      - [5, 4]
      - [5, 4]
      - [11, 15]
    values:
      - ["row = [2, 6, 12]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0010, 0110, 1100\"; row | join(sep=\", \") = \"2, 6, 12\"", "row = [1, 4, 14]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0001, 0100, 1110\"; row | join(sep=\", \") = \"1, 4, 14\""]
      - ["row = [9, 8, 10]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1001, 1000, 1010\"; row | join(sep=\", \") = \"9, 8, 10\"", "row = [12, 3, 1]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1100, 0011, 0001\"; row | join(sep=\", \") = \"12, 3, 1\""]
      - ["row = [4, 14, 3]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0100, 1110, 0011\"; row | join(sep=\", \") = \"4, 14, 3\"", "row = [12, 13, 14]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1100, 1101, 1110\"; row | join(sep=\", \") = \"12, 13, 14\""]
      - ["row = [3, 15, 9]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0011, 1111, 1001\"; row | join(sep=\", \") = \"3, 15, 9\"", "row = [7, 5, 6]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0111, 0101, 0110\"; row | join(sep=\", \") = \"7, 5, 6\""]
      - ["row = [2, 1, 6]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0010, 0001, 0110\"; row | join(sep=\", \") = \"2, 1, 6\"", "row = [7, 13, 14]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0111, 1101, 1110\"; row | join(sep=\", \") = \"7, 13, 14\""]
      - ["row = [5, 9, 7]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0101, 1001, 0111\"; row | join(sep=\", \") = \"5, 9, 7\"", "row = [4, 6, 13]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0100, 0110, 1101\"; row | join(sep=\", \") = \"4, 6, 13\""]
  one_line.space-0c222727-1:
    directive: "space"
    options: {grid: "4x4"}
  pictured:
    directive: "quads"
    options: {cards: "3 37 25 63 48 2 1 51 4 9 6 11 55 46 30 7", hidden: "true"}
    cards: [3, 37, 25, 63, 48, 2, 1, 51, 4, 9, 6, 11, 55, 46, 30, 7]
    count: 28
    quads:
      - [3, 25, 37, 63]
      - [3, 4, 25, 30]
      - [3, 11, 55, 63]
      - [3, 4, 48, 55]
      - [2, 3, 6, 7]
      - [1, 3, 4, 6]
      - [1, 3, 9, 11]
      - [3, 7, 51, 55]
      - [3, 30, 46, 51]
      - [11, 25, 37, 55]
      - [4, 30, 37, 63]
      - [11, 30, 37, 48]
      - [2, 9, 37, 46]
      - [25, 30, 48, 55]
      - [7, 25, 46, 48]
      - [1, 6, 25, 30]
      - [4, 25, 46, 51]
      - [4, 11, 48, 63]
      - [6, 9, 48, 63]
      - [1, 9, 55, 63]
      - [7, 11, 51, 63]
      - [1, 2, 48, 51]
      - [1, 6, 48, 55]
      - [4, 7, 48, 51]
      - [1, 2, 4, 7]
      - [2, 6, 51, 55]
      - [4, 6, 9, 11]
      - [7, 30, 46, 55]
    dimension: 9
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 28
      5: 0
      6: 128
      7: 0
      8: 198
      9: 0
      10: 128
      11: 0
      12: 28
      13: 0
      14: 0
      15: 0
      16: 1
    smallest_deck: 64
    generator:
      - "1000000100000110"
      - "0100000101100011"
      - "0010000101110100"
      - "0001000100010001"
      - "0000100101110001"
      - "0000010100100111"
      - "0000001101010110"
      - "0000000011110000"
      - "0000000000001111"
  plane:
    directive: "grid"
    options: {body: "0011 1010 1100 0101", complete: "true", counts: "true", legend: "false"}
    data:
      - "001"
      - "101"
      - "110"
    bits:
      - "0011"
      - "1010"
      - "1100"
      - "0101"
    rows: 4
    columns: 4
    cards: 16
    added: 7
    corner: 1
    row_counts: [2, 2, 2, 2]
    column_counts: [2, 2, 2, 2]
  punctured:
    directive: "code"
    options: {of: "strong", puncture: "0", show: "chart"}
    length: 15
    dimension: 11
    words: 2048
    distance: 3
    weights:
      0: 1
      1: 0
      2: 0
      3: 35
      4: 105
      5: 168
      6: 280
      7: 435
      8: 435
      9: 280
      10: 168
      11: 105
      12: 35
      13: 0
      14: 0
      15: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 0
      8: 15
      9: 0
      10: 0
      11: 0
      12: 0
      13: 0
      14: 0
      15: 0
    perfect: true
    generator:
      - "100000000000011"
      - "010000000000101"
      - "001000000000110"
      - "000100000010001"
      - "000010000010010"
      - "000001000010100"
      - "000000100010111"
      - "000000010010110"
      - "000000001010101"
      - "000000000110011"
      - "000000000001111"
  quad-square-be0a4b91-1:
    directive: "quad-square"
    options: {kind: "semimagic", show: "enumerator, codes"}
    drawn: "2031be8c78e276d9"
    cards: [33, 17, 15, 63, 35, 3, 39, 7, 25, 8, 2, 19, 27, 26, 42, 43]
    dimension: 7
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 8
      5: 0
      6: 16
      7: 0
      8: 78
      9: 0
      10: 16
      11: 0
      12: 8
      13: 0
      14: 0
      15: 0
      16: 1
    codes: {7: 1, 8: 159, 9: 2531, 10: 2823, 11: 112}
    generator:
      - "1000011101110111"
      - "0100010001000100"
      - "0010001000100010"
      - "0001000100010001"
      - "0000111100000000"
      - "0000000011110000"
      - "0000000000001111"
    broken: []
    punctured_weights:
      0: 1
      1: 0
      2: 0
      3: 2
      4: 6
      5: 6
      6: 10
      7: 39
      8: 39
      9: 10
      10: 6
      11: 6
      12: 2
      13: 0
      14: 0
      15: 1
    punctured_perfect: false
  semi:
    directive: "quad-square"
    options: {kind: "semimagic", seed: "1", show: "cards"}
    drawn: "e92913729a18b8e3"
    cards: [28, 48, 25, 53, 17, 20, 51, 54, 35, 33, 6, 4, 46, 5, 44, 7]
    dimension: 7
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 8
      5: 0
      6: 16
      7: 0
      8: 78
      9: 0
      10: 16
      11: 0
      12: 8
      13: 0
      14: 0
      15: 0
      16: 1
    codes: {7: 1, 8: 159, 9: 2531, 10: 2823, 11: 112}
    generator:
      - "1000011101110111"
      - "0100010001000100"
      - "0010001000100010"
      - "0001000100010001"
      - "0000111100000000"
      - "0000000011110000"
      - "0000000000001111"
    broken: []
    punctured_weights:
      0: 1
      1: 0
      2: 0
      3: 2
      4: 6
      5: 6
      6: 10
      7: 39
      8: 39
      9: 10
      10: 6
      11: 6
      12: 2
      13: 0
      14: 0
      15: 1
    punctured_perfect: false
  shading:
    directive: "python"
    options: {body: "d42ec965", editable: "true"}
    stdout: "\
      0 0 1 0\n\
      0 0 0 1\n\
      1 0 0 0\n\
      0 1 0 0"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", duplex: "true"}
    order:
      - "one_line"
      - "finish"
      - "find_trick"
      - "one_free"
    marks: 8
    marks_at: {core: 8, support: 8, stretch: 11}
  solved:
    directive: "quads"
    options: {cards: "0 1 2 3 4 8 16 28 32 15 21 58 36 6 7 37", hidden: "true"}
    cards: [0, 1, 2, 3, 4, 8, 16, 28, 32, 15, 21, 58, 36, 6, 7, 37]
    count: 32
    quads:
      - [0, 1, 2, 3]
      - [0, 1, 36, 37]
      - [0, 1, 6, 7]
      - [0, 2, 4, 6]
      - [0, 3, 4, 7]
      - [0, 4, 32, 36]
      - [0, 7, 8, 15]
      - [1, 2, 4, 7]
      - [1, 3, 4, 6]
      - [1, 4, 16, 21]
      - [1, 4, 32, 37]
      - [1, 8, 21, 28]
      - [1, 6, 8, 15]
      - [2, 3, 36, 37]
      - [2, 3, 6, 7]
      - [2, 7, 16, 21]
      - [2, 28, 36, 58]
      - [2, 6, 32, 36]
      - [2, 7, 32, 37]
      - [3, 4, 8, 15]
      - [3, 15, 16, 28]
      - [3, 6, 16, 21]
      - [3, 28, 37, 58]
      - [3, 7, 32, 36]
      - [3, 6, 32, 37]
      - [4, 8, 16, 28]
      - [16, 21, 32, 37]
      - [15, 16, 37, 58]
      - [6, 28, 32, 58]
      - [6, 15, 21, 28]
      - [15, 21, 32, 58]
      - [6, 7, 36, 37]
    dimension: 9
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 32
      5: 0
      6: 112
      7: 0
      8: 222
      9: 0
      10: 112
      11: 0
      12: 32
      13: 0
      14: 0
      15: 0
      16: 1
    smallest_deck: 64
    generator:
      - "1000010001000010"
      - "0100010001000100"
      - "0010000001110011"
      - "0001000001110101"
      - "0000110000110101"
      - "0000001001010001"
      - "0000000101100100"
      - "0000000011110000"
      - "0000000000001111"
  strong:
    directive: "quad-square"
    options: {kind: "strongly-magic", seed: "1", show: "cards, enumerator"}
    drawn: "9cd38b292371952c"
    cards: [60, 58, 43, 45, 31, 25, 8, 14, 55, 49, 32, 38, 20, 18, 3, 5]
    dimension: 11
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 140
      5: 0
      6: 448
      7: 0
      8: 870
      9: 0
      10: 448
      11: 0
      12: 140
      13: 0
      14: 0
      15: 0
      16: 1
    codes: {11: 1}
    generator:
      - "1000000100010111"
      - "0100000100010100"
      - "0010000100010010"
      - "0001000100010001"
      - "0000100100000110"
      - "0000010100000101"
      - "0000001100000011"
      - "0000000010010110"
      - "0000000001010101"
      - "0000000000110011"
      - "0000000000001111"
    broken: []
    punctured_weights:
      0: 1
      1: 0
      2: 0
      3: 35
      4: 105
      5: 168
      6: 280
      7: 435
      8: 435
      9: 280
      10: 168
      11: 105
      12: 35
      13: 0
      14: 0
      15: 1
    punctured_perfect: true
  table-1847f68b-1:
    directive: "table"
    options: {rows: "[[card]+card|binary(width=6)|digits for card in top[2]]"}
    rows:
      - [32, 1, 0, 0, 0, 0, 0]
      - [15, 0, 0, 1, 1, 1, 1]
      - [21, 0, 1, 0, 1, 0, 1]
      - [58, 1, 1, 1, 0, 1, 0]
    head: []
  top:
    directive: "let"
    value:
      - [0, 1, 2, 3]
      - [4, 8, 16, 28]
      - [32, 15, 21, 58]
cells:
  shading:
    hash: "441f420626f0f079a1f0c0a4dda0fb0d70a0fa0a1c55e507d2fd45edd0a0bcd5"
    output:
      - kind: "text"
        text: "\
          0 0 1 0\n\
          0 0 0 1\n\
          1 0 0 0\n\
          0 1 0 0\n"
