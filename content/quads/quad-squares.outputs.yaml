# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "2 ** (cells - semi.dimension - 1)": 256
  "[[n | binary(width=4) for n in quad] | join(sep=\", \") for quad in broken] | join(sep=\" and \")": "0010, 0111, 1000, 1101 and 0001, 0100, 1011, 1110"
  "[card | binary(width=4) for card in [6, 12, 3]] | join(sep=\", \")": "0110, 1100, 0011"
  card_bits: 6
  cells: 16
  "cells - card_bits - 1": 9
  "cells - semi.dimension": 9
  lines: 8
  "magic.weights[4]": 12
  pictured.count: 28
  "semi.cards[3] | binary(width=6)": "110101"
  "semi.codes | values | sum": 5626
  semi.dimension: 7
  "semi.weights[4]": 8
  "xor(xor(6, 12), 3) | binary(width=4)": "1001"
settings:
  count_from: "1"
private:
  - "plan: Students need first: generators and dimension, from [quad"
  - "solution: quads: :labels: binary :reveal: false :legend: false"
  - "solution: Every column of bits is even."
  - "teacher: “Find the fourth card by its pictures, and"
  - "teacher: “Choose a row or a column, and check"
  - "solution: You choose {eval}`cells - semi.dimension`. The last card always fits both of its lines."
  - "teacher: “Lay any nine cards, and find the rest."
  - "solution: grid: :parity: none :legend: false"
  - "solution: Column 4. That is why the last card fits."
  - "teacher: “Each line is a codeword of sixteen bits."
  - "solution: No. It needs {eval}`2 ** (cells - semi.dimension - 1)` cards, so your square has extra codewords."
  - "teacher: “The length is sixteen. Our deck has sixty-four"
  - "teacher: Add rows 1 and 2 and columns 3"
  - "solution: Either both of your diagonals are quads, or neither is."
  - "teacher: “Test both of your diagonals. Hands up for"
  - "solution: grid: :parity: none :legend: false"
  - "solution: A broken diagonal. It is a quad too."
  - "teacher: “Put a dot in each cell of each"
  - "teacher: “Check one of the marked quads. Each runs"
  - "solution: Every line has even columns of bits. The broken diagonals are {eval}`[[n | binary(width=4) for n in quad] | join(sep=\", \") for quad in broken] | join(sep=\" and \")`. Other quads include each quarter, the four corners and the middle four. In fact any three cells belong to one."
  - "teacher: “This is just counting in binary, row by"
results:
  add_lines:
    directive: "question"
    options: {marks: "2", level: "support", answer: "[[1 if(r in rows)!=(c==column)else 0 for c in range(start=1,end=5)]for r in range(start=1,end=5)]"}
    drawn: "61f9a83f6883901e"
    it reads:
      - "let: rows = sample(range(start=1,end=5),2)|sort"
      - "let: column = randint(1,4)"
      - "Shade the sum of row {eval}`rows[0]`, row {eval}`rows[1]` and column {eval}`column`."
      - "teacher: Give 1 mark for the right lines, and 1 for leaving their crossings empty."
    "it stands in": "sheet"
    in the maker: "120 copies, 55eec1b2"
    answer:
      - [[0, 1, 0, 0], [1, 0, 1, 1], [0, 1, 0, 0], [1, 0, 1, 1]]
      - [[0, 0, 0, 1], [1, 1, 1, 0], [0, 0, 0, 1], [1, 1, 1, 0]]
      - [[1, 1, 1, 0], [1, 1, 1, 0], [0, 0, 0, 1], [0, 0, 0, 1]]
      - [[1, 0, 1, 1], [0, 1, 0, 0], [1, 0, 1, 1], [0, 1, 0, 0]]
      - [[1, 1, 1, 0], [0, 0, 0, 1], [1, 1, 1, 0], [0, 0, 0, 1]]
      - [[0, 0, 0, 1], [1, 1, 1, 0], [1, 1, 1, 0], [0, 0, 0, 1]]
    values:
      - "rows = [2, 4]; column = 2; rows[0] = 2; rows[1] = 4"
      - "rows = [2, 4]; column = 4; rows[0] = 2; rows[1] = 4"
      - "rows = [1, 2]; column = 4; rows[0] = 1; rows[1] = 2"
      - "rows = [1, 3]; column = 2; rows[0] = 1; rows[1] = 3"
      - "rows = [1, 3]; column = 4; rows[0] = 1; rows[1] = 3"
      - "rows = [2, 3]; column = 4; rows[0] = 2; rows[1] = 3"
  broken:
    directive: "let"
    value: [[2, 7, 8, 13], [1, 4, 11, 14]]
  card_bits:
    directive: "let"
    value: 6
  cells:
    directive: "let"
    value: 16
  corner:
    directive: "question"
    options: {where: "row|sum%3==0", practice: "true", answer: "xor(xor(row[0],row[1]),row[2])"}
    drawn: "b8cec7173d01b83d"
    it reads:
      - "let: row = sample(range(end=16),3)"
      - "A row starts {eval}`row | join(sep=\", \")`. Which card finishes it?"
      - "solution: The XOR of {eval}`[card | binary(width=4) for card in row] | join(sep=\", \", last=\" and \")` is {eval}`answer | binary(width=4)`, which is {eval}`answer`."
    answer: [6]
    values:
      - "row = [13, 1, 10]; [card | binary(width=4) for card in row] | join(sep=\", \", last=\" and \") = \"1101, 0001 and 1010\"; answer | binary(width=4) = \"0110\"; row | join(sep=\", \") = \"13, 1, 10\""
  finish:
    directive: "question"
    options: {where: "cards|unique|length==cells", marks: "4", level: "core", answer: "{\"Corner\":cards|last|binary(width=5),\"Is it magic?\":\"yes\"if sums==[0,0]else\"no\"}"}
    drawn: "77a94079e53c38d7"
    it reads:
      - "let: free = sample(range(end=32),9)"
      - "let: eighth = choice([free[7],xor(xor(xor(free[1],free[2]),xor(free[3],free[5])),free[6])])"
      - "let: nine = free[:7]+[eighth,free[8]]"
      - "let: top = [[a,b,c,xor(xor(a,b),c)]for a,b,c in[nine[:3],nine[3:6],nine[6:]]]"
      - "let: cards = top[0]+top[1]+top[2]+[xor(xor(top[0][c],top[1][c]),top[2][c])for c in range(end=4)]"
      - "let: shown = [card|binary(width=5)for card in cards]"
      - "let: diagonals = [cards[0::5],cards[3:13:3]]"
      - "let: sums = [xor(xor(a,b),xor(c,d))for a,b,c,d in diagonals]"
      - "Finish this semimagic square. What is its last corner? Test a diagonal."
      - "| Column 1 | Column 2 | Column 3 | Column 4 |"
      - "Row 1 | {eval}`shown[0]` | {eval}`shown[1]` | {eval}`shown[2]` | |"
      - "Row 2 | {eval}`shown[4]` | {eval}`shown[5]` | {eval}`shown[6]` | |"
      - "Row 3 | {eval}`shown[8]` | {eval}`shown[9]` | {eval}`shown[10]` | |"
      - "Row 4 | | | | |"
      - "space: :lines: 2"
      - "solution: Column 4 starts {eval}`shown[3:12:4] | join(sep=\", \")` (1 mark); row 4, {eval}`shown[12:15] | join(sep=\", \")` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 840689c5"
    answer:
      - {Corner: "00110", "Is it magic?": "no"}
      - {Corner: "11101", "Is it magic?": "yes"}
      - {Corner: "10100", "Is it magic?": "yes"}
      - {Corner: "01111", "Is it magic?": "no"}
      - {Corner: "01000", "Is it magic?": "no"}
      - {Corner: "11000", "Is it magic?": "no"}
    values:
      - "free = [23, 4, 16, 7, 12, 22, 18, 5, 15]; eighth = 5; nine = [23, 4, 16, 7, 12, 22, 18, 5, 15]; top = [[23, 4, 16, 3], [7, 12, 22, 29], [18, 5, 15, 24]]; cards = [23, 4, 16, 3, 7, 12, 22, 29, 18, 5, 15, 24, 2, 13, 9, 6]; shown = [\"10111\", \"00100\", \"10000\", \"00011\", \"00111\", \"01100\", \"10110\", \"11101\", \"10010\", \"00101\", \"01111\", \"11000\", \"00010\", \"01101\", \"01001\", \"00110\"]; diagonals = [[23, 12, 15, 6], [3, 22, 5, 2]]; sums = [18, 18]; shown[0] = \"10111\"; shown[10] = \"01111\"; shown[12:15] | join(sep=\", \") = \"00010, 01101, 01001\"; shown[1] = \"00100\"; shown[2] = \"10000\"; shown[3:12:4] | join(sep=\", \") = \"00011, 11101, 11000\"; shown[4] = \"00111\"; shown[5] = \"01100\"; shown[6] = \"10110\"; shown[8] = \"10010\"; shown[9] = \"00101\""
      - "free = [20, 30, 17, 8, 19, 28, 9, 23, 26]; eighth = 18; nine = [20, 30, 17, 8, 19, 28, 9, 18, 26]; top = [[20, 30, 17, 27], [8, 19, 28, 7], [9, 18, 26, 1]]; cards = [20, 30, 17, 27, 8, 19, 28, 7, 9, 18, 26, 1, 21, 31, 23, 29]; shown = [\"10100\", \"11110\", \"10001\", \"11011\", \"01000\", \"10011\", \"11100\", \"00111\", \"01001\", \"10010\", \"11010\", \"00001\", \"10101\", \"11111\", \"10111\", \"11101\"]; diagonals = [[20, 19, 26, 29], [27, 28, 18, 21]]; sums = [0, 0]; shown[0] = \"10100\"; shown[10] = \"11010\"; shown[12:15] | join(sep=\", \") = \"10101, 11111, 10111\"; shown[1] = \"11110\"; shown[2] = \"10001\"; shown[3:12:4] | join(sep=\", \") = \"11011, 00111, 00001\"; shown[4] = \"01000\"; shown[5] = \"10011\"; shown[6] = \"11100\"; shown[8] = \"01001\"; shown[9] = \"10010\""
      - "free = [31, 1, 6, 21, 4, 3, 13, 7, 15]; eighth = 28; nine = [31, 1, 6, 21, 4, 3, 13, 28, 15]; top = [[31, 1, 6, 24], [21, 4, 3, 18], [13, 28, 15, 30]]; cards = [31, 1, 6, 24, 21, 4, 3, 18, 13, 28, 15, 30, 7, 25, 10, 20]; shown = [\"11111\", \"00001\", \"00110\", \"11000\", \"10101\", \"00100\", \"00011\", \"10010\", \"01101\", \"11100\", \"01111\", \"11110\", \"00111\", \"11001\", \"01010\", \"10100\"]; diagonals = [[31, 4, 15, 20], [24, 3, 28, 7]]; sums = [0, 0]; shown[0] = \"11111\"; shown[10] = \"01111\"; shown[12:15] | join(sep=\", \") = \"00111, 11001, 01010\"; shown[1] = \"00001\"; shown[2] = \"00110\"; shown[3:12:4] | join(sep=\", \") = \"11000, 10010, 11110\"; shown[4] = \"10101\"; shown[5] = \"00100\"; shown[6] = \"00011\"; shown[8] = \"01101\"; shown[9] = \"11100\""
      - "free = [24, 0, 29, 10, 26, 27, 22, 6, 17]; eighth = 6; nine = [24, 0, 29, 10, 26, 27, 22, 6, 17]; top = [[24, 0, 29, 5], [10, 26, 27, 11], [22, 6, 17, 1]]; cards = [24, 0, 29, 5, 10, 26, 27, 11, 22, 6, 17, 1, 4, 28, 23, 15]; shown = [\"11000\", \"00000\", \"11101\", \"00101\", \"01010\", \"11010\", \"11011\", \"01011\", \"10110\", \"00110\", \"10001\", \"00001\", \"00100\", \"11100\", \"10111\", \"01111\"]; diagonals = [[24, 26, 17, 15], [5, 27, 6, 4]]; sums = [28, 28]; shown[0] = \"11000\"; shown[10] = \"10001\"; shown[12:15] | join(sep=\", \") = \"00100, 11100, 10111\"; shown[1] = \"00000\"; shown[2] = \"11101\"; shown[3:12:4] | join(sep=\", \") = \"00101, 01011, 00001\"; shown[4] = \"01010\"; shown[5] = \"11010\"; shown[6] = \"11011\"; shown[8] = \"10110\"; shown[9] = \"00110\""
      - "free = [14, 23, 10, 4, 25, 9, 6, 17, 24]; eighth = 17; nine = [14, 23, 10, 4, 25, 9, 6, 17, 24]; top = [[14, 23, 10, 19], [4, 25, 9, 20], [6, 17, 24, 15]]; cards = [14, 23, 10, 19, 4, 25, 9, 20, 6, 17, 24, 15, 12, 31, 27, 8]; shown = [\"01110\", \"10111\", \"01010\", \"10011\", \"00100\", \"11001\", \"01001\", \"10100\", \"00110\", \"10001\", \"11000\", \"01111\", \"01100\", \"11111\", \"11011\", \"01000\"]; diagonals = [[14, 25, 24, 8], [19, 9, 17, 12]]; sums = [7, 7]; shown[0] = \"01110\"; shown[10] = \"11000\"; shown[12:15] | join(sep=\", \") = \"01100, 11111, 11011\"; shown[1] = \"10111\"; shown[2] = \"01010\"; shown[3:12:4] | join(sep=\", \") = \"10011, 10100, 01111\"; shown[4] = \"00100\"; shown[5] = \"11001\"; shown[6] = \"01001\"; shown[8] = \"00110\"; shown[9] = \"10001\""
      - "free = [23, 22, 19, 15, 0, 3, 31, 29, 4]; eighth = 29; nine = [23, 22, 19, 15, 0, 3, 31, 29, 4]; top = [[23, 22, 19, 18], [15, 0, 3, 12], [31, 29, 4, 6]]; cards = [23, 22, 19, 18, 15, 0, 3, 12, 31, 29, 4, 6, 7, 11, 20, 24]; shown = [\"10111\", \"10110\", \"10011\", \"10010\", \"01111\", \"00000\", \"00011\", \"01100\", \"11111\", \"11101\", \"00100\", \"00110\", \"00111\", \"01011\", \"10100\", \"11000\"]; diagonals = [[23, 0, 4, 24], [18, 3, 29, 7]]; sums = [11, 11]; shown[0] = \"10111\"; shown[10] = \"00100\"; shown[12:15] | join(sep=\", \") = \"00111, 01011, 10100\"; shown[1] = \"10110\"; shown[2] = \"10011\"; shown[3:12:4] | join(sep=\", \") = \"10010, 01100, 00110\"; shown[4] = \"01111\"; shown[5] = \"00000\"; shown[6] = \"00011\"; shown[8] = \"11111\"; shown[9] = \"11101\""
  finish.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  forced_cells:
    directive: "question"
    options: {marks: "3", level: "core", answer: "[[((1 if r==c else 0)+(1 if r in rows else 0)+(1 if c in columns else 0))%2 for c in range(start=1,end=5)]for r in range(start=1,end=5)]"}
    drawn: "44802a1492d900e0"
    it reads:
      - "let: rows = sample(range(start=1,end=5),2)|sort"
      - "let: columns = sample(range(start=1,end=5),2)|sort"
      - "Shade the sum of rows {eval}`rows | join(sep=\" and \")`, columns {eval}`columns | join(sep=\" and \")`, and the diagonal from the top left. In a magic square, what must those cards add up to, and why?"
      - "space: :lines: 2"
      - "teacher: Give 2 marks for the shading, or 1 if one cell is wrong. The cards add up to zero, as a sum of codewords is a codeword (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 101290c5"
    answer:
      - [[0, 0, 0, 1], [1, 1, 0, 1], [0, 1, 0, 0], [0, 1, 1, 1]]
      - [[0, 0, 1, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 1, 0, 0]]
      - [[1, 1, 1, 0], [0, 0, 1, 0], [1, 0, 1, 1], [1, 0, 0, 0]]
      - [[0, 0, 1, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 1, 0, 0]]
      - [[0, 0, 0, 1], [0, 0, 1, 0], [1, 0, 1, 1], [0, 1, 1, 1]]
      - [[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]]
    values:
      - "rows = [3, 4]; columns = [1, 4]; columns | join(sep=\" and \") = \"1 and 4\"; rows | join(sep=\" and \") = \"3 and 4\""
      - "rows = [1, 3]; columns = [2, 4]; columns | join(sep=\" and \") = \"2 and 4\"; rows | join(sep=\" and \") = \"1 and 3\""
      - "rows = [1, 2]; columns = [1, 4]; columns | join(sep=\" and \") = \"1 and 4\"; rows | join(sep=\" and \") = \"1 and 2\""
      - "rows = [2, 4]; columns = [1, 3]; columns | join(sep=\" and \") = \"1 and 3\"; rows | join(sep=\" and \") = \"2 and 4\""
      - "rows = [2, 4]; columns = [1, 4]; columns | join(sep=\" and \") = \"1 and 4\"; rows | join(sep=\" and \") = \"2 and 4\""
      - "rows = [3, 4]; columns = [1, 2]; columns | join(sep=\" and \") = \"1 and 2\"; rows | join(sep=\" and \") = \"3 and 4\""
  forced_cells.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  grid-0fcfc51f-1:
    directive: "grid"
    options: {body: "1110 1110 1110 0000", parity: "none", legend: "false"}
    data:
      - "1110"
      - "1110"
      - "1110"
      - "0000"
    bits:
      - "1110"
      - "1110"
      - "1110"
      - "0000"
    rows: 4
    columns: 4
    cards: 16
    added: 0
    corner: null
    row_counts: [3, 3, 3, 0]
    column_counts: [3, 3, 3, 0]
  grid-3efd96df-1:
    directive: "grid"
    options: {body: "1000 0100 0010 0001", parity: "none", legend: "false"}
    data:
      - "1000"
      - "0100"
      - "0010"
      - "0001"
    bits:
      - "1000"
      - "0100"
      - "0010"
      - "0001"
    rows: 4
    columns: 4
    cards: 16
    added: 0
    corner: null
    row_counts: [1, 1, 1, 1]
    column_counts: [1, 1, 1, 1]
  grid-54ad2692-1:
    directive: "grid"
    options: {body: "1001 0110 0110 1001", parity: "none", legend: "false"}
    data:
      - "1001"
      - "0110"
      - "0110"
      - "1001"
    bits:
      - "1001"
      - "0110"
      - "0110"
      - "1001"
    rows: 4
    columns: 4
    cards: 16
    added: 0
    corner: null
    row_counts: [2, 2, 2, 2]
    column_counts: [2, 2, 2, 2]
  grid-5a3abefa-1:
    directive: "grid"
    options: {body: "0010 0001 1000 0100", parity: "none", legend: "false"}
    data:
      - "0010"
      - "0001"
      - "1000"
      - "0100"
    bits:
      - "0010"
      - "0001"
      - "1000"
      - "0100"
    rows: 4
    columns: 4
    cards: 16
    added: 0
    corner: null
    row_counts: [1, 1, 1, 1]
    column_counts: [1, 1, 1, 1]
  grid-649eb0b7-1:
    directive: "grid"
    options: {body: "0010 1101 0010 0010", parity: "none", legend: "false"}
    data:
      - "0010"
      - "1101"
      - "0010"
      - "0010"
    bits:
      - "0010"
      - "1101"
      - "0010"
      - "0010"
    rows: 4
    columns: 4
    cards: 16
    added: 0
    corner: null
    row_counts: [1, 3, 1, 1]
    column_counts: [1, 1, 3, 1]
  grid-938f1e1e-1:
    directive: "grid"
    options: {body: "0001 0001 0001 0001", parity: "none", legend: "false"}
    data:
      - "0001"
      - "0001"
      - "0001"
      - "0001"
    bits:
      - "0001"
      - "0001"
      - "0001"
      - "0001"
    rows: 4
    columns: 4
    cards: 16
    added: 0
    corner: null
    row_counts: [1, 1, 1, 1]
    column_counts: [0, 0, 0, 4]
  lines:
    directive: "let"
    value: 8
  magic:
    directive: "quad-square"
    options: {kind: "magic", seed: "1", show: "cards"}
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
  make_magic:
    directive: "question"
    options: {where: "cards|unique|length==cells", marks: "3", level: "stretch", answer: "eighth|binary(width=5)"}
    drawn: "566963014d5f286f"
    it reads:
      - "let: free = sample(range(end=32),8)"
      - "let: eighth = xor(xor(xor(free[1],free[2]),xor(free[3],free[5])),free[6])"
      - "let: nine = free[:7]+[eighth,free[7]]"
      - "let: top = [[a,b,c,xor(xor(a,b),c)]for a,b,c in[nine[:3],nine[3:6],nine[6:]]]"
      - "let: cards = top[0]+top[1]+top[2]+[xor(xor(top[0][c],top[1][c]),top[2][c])for c in range(end=4)]"
      - "let: shown = [card|binary(width=5)for card in cards]"
      - "Which card $x$ makes this square magic, once it is finished? Show your working."
      - "| Column 1 | Column 2 | Column 3 | Column 4 |"
      - "Row 1 | {eval}`shown[0]` | {eval}`shown[1]` | {eval}`shown[2]` | |"
      - "Row 2 | {eval}`shown[4]` | {eval}`shown[5]` | {eval}`shown[6]` | |"
      - "Row 3 | {eval}`shown[8]` | $x$ | {eval}`shown[10]` | |"
      - "Row 4 | | | | |"
      - "solution: Row 1 ends {eval}`shown[3]` (1 mark), and column 1 ends {eval}`shown[12]` (1 mark). $x$ finishes their diagonal."
    "it stands in": "sheet"
    in the maker: "120 copies, 772d2787"
    answer:
      - "10100"
      - "00100"
      - "00000"
      - "10101"
      - "01101"
      - "01000"
    values:
      - "free = [14, 18, 0, 15, 27, 17, 24, 19]; eighth = 20; nine = [14, 18, 0, 15, 27, 17, 24, 20, 19]; top = [[14, 18, 0, 28], [15, 27, 17, 5], [24, 20, 19, 31]]; cards = [14, 18, 0, 28, 15, 27, 17, 5, 24, 20, 19, 31, 25, 29, 2, 6]; shown = [\"01110\", \"10010\", \"00000\", \"11100\", \"01111\", \"11011\", \"10001\", \"00101\", \"11000\", \"10100\", \"10011\", \"11111\", \"11001\", \"11101\", \"00010\", \"00110\"]; shown[0] = \"01110\"; shown[10] = \"10011\"; shown[12] = \"11001\"; shown[1] = \"10010\"; shown[2] = \"00000\"; shown[3] = \"11100\"; shown[4] = \"01111\"; shown[5] = \"11011\"; shown[6] = \"10001\"; shown[8] = \"11000\""
      - "free = [22, 28, 9, 1, 11, 21, 5, 27]; eighth = 4; nine = [22, 28, 9, 1, 11, 21, 5, 4, 27]; top = [[22, 28, 9, 3], [1, 11, 21, 31], [5, 4, 27, 26]]; cards = [22, 28, 9, 3, 1, 11, 21, 31, 5, 4, 27, 26, 18, 19, 7, 6]; shown = [\"10110\", \"11100\", \"01001\", \"00011\", \"00001\", \"01011\", \"10101\", \"11111\", \"00101\", \"00100\", \"11011\", \"11010\", \"10010\", \"10011\", \"00111\", \"00110\"]; shown[0] = \"10110\"; shown[10] = \"11011\"; shown[12] = \"10010\"; shown[1] = \"11100\"; shown[2] = \"01001\"; shown[3] = \"00011\"; shown[4] = \"00001\"; shown[5] = \"01011\"; shown[6] = \"10101\"; shown[8] = \"00101\""
      - "free = [12, 11, 15, 9, 10, 25, 20, 4]; eighth = 0; nine = [12, 11, 15, 9, 10, 25, 20, 0, 4]; top = [[12, 11, 15, 8], [9, 10, 25, 26], [20, 0, 4, 16]]; cards = [12, 11, 15, 8, 9, 10, 25, 26, 20, 0, 4, 16, 17, 1, 18, 2]; shown = [\"01100\", \"01011\", \"01111\", \"01000\", \"01001\", \"01010\", \"11001\", \"11010\", \"10100\", \"00000\", \"00100\", \"10000\", \"10001\", \"00001\", \"10010\", \"00010\"]; shown[0] = \"01100\"; shown[10] = \"00100\"; shown[12] = \"10001\"; shown[1] = \"01011\"; shown[2] = \"01111\"; shown[3] = \"01000\"; shown[4] = \"01001\"; shown[5] = \"01010\"; shown[6] = \"11001\"; shown[8] = \"10100\""
      - "free = [29, 30, 13, 5, 28, 8, 11, 1]; eighth = 21; nine = [29, 30, 13, 5, 28, 8, 11, 21, 1]; top = [[29, 30, 13, 14], [5, 28, 8, 17], [11, 21, 1, 31]]; cards = [29, 30, 13, 14, 5, 28, 8, 17, 11, 21, 1, 31, 19, 23, 4, 0]; shown = [\"11101\", \"11110\", \"01101\", \"01110\", \"00101\", \"11100\", \"01000\", \"10001\", \"01011\", \"10101\", \"00001\", \"11111\", \"10011\", \"10111\", \"00100\", \"00000\"]; shown[0] = \"11101\"; shown[10] = \"00001\"; shown[12] = \"10011\"; shown[1] = \"11110\"; shown[2] = \"01101\"; shown[3] = \"01110\"; shown[4] = \"00101\"; shown[5] = \"11100\"; shown[6] = \"01000\"; shown[8] = \"01011\""
      - "free = [15, 11, 16, 31, 2, 28, 21, 10]; eighth = 13; nine = [15, 11, 16, 31, 2, 28, 21, 13, 10]; top = [[15, 11, 16, 20], [31, 2, 28, 1], [21, 13, 10, 18]]; cards = [15, 11, 16, 20, 31, 2, 28, 1, 21, 13, 10, 18, 5, 4, 6, 7]; shown = [\"01111\", \"01011\", \"10000\", \"10100\", \"11111\", \"00010\", \"11100\", \"00001\", \"10101\", \"01101\", \"01010\", \"10010\", \"00101\", \"00100\", \"00110\", \"00111\"]; shown[0] = \"01111\"; shown[10] = \"01010\"; shown[12] = \"00101\"; shown[1] = \"01011\"; shown[2] = \"10000\"; shown[3] = \"10100\"; shown[4] = \"11111\"; shown[5] = \"00010\"; shown[6] = \"11100\"; shown[8] = \"10101\""
      - "free = [15, 31, 16, 3, 14, 30, 26, 10]; eighth = 8; nine = [15, 31, 16, 3, 14, 30, 26, 8, 10]; top = [[15, 31, 16, 0], [3, 14, 30, 19], [26, 8, 10, 24]]; cards = [15, 31, 16, 0, 3, 14, 30, 19, 26, 8, 10, 24, 22, 25, 4, 11]; shown = [\"01111\", \"11111\", \"10000\", \"00000\", \"00011\", \"01110\", \"11110\", \"10011\", \"11010\", \"01000\", \"01010\", \"11000\", \"10110\", \"11001\", \"00100\", \"01011\"]; shown[0] = \"01111\"; shown[10] = \"01010\"; shown[12] = \"10110\"; shown[1] = \"11111\"; shown[2] = \"10000\"; shown[3] = \"00000\"; shown[4] = \"00011\"; shown[5] = \"01110\"; shown[6] = \"11110\"; shown[8] = \"11010\""
  one_free:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Buy one, get one free. Prove that if one diagonal of a semimagic square is a quad, the other is too."
      - "space: :lines: 5"
      - "solution: Add rows 1 and 4 and columns 2 and 3 to the main diagonal (1 mark). What is left is the other diagonal (1 mark). It is a sum of codewords, so it is in the code too (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  one_free.space-18764147-1:
    directive: "space"
    options: {lines: "5"}
  one_line:
    directive: "question"
    options: {where: "row|sum%3==1", marks: "1", level: "support", repeat: "2", answer: "xor(xor(row[0],row[1]),row[2])|binary(width=4)"}
    drawn: "682674ae96c682fa"
    it reads:
      - "let: row = sample(range(end=16),3)"
      - "A row starts {eval}`[card | binary(width=4) for card in row] | join(sep=\", \")`. Which card finishes it?"
      - "space: :grid: 4x4"
    "it stands in": "sheet"
    in the maker: "120 copies, 458f9abb"
    answer:
      - ["1011", "1001"]
      - ["1110", "0100"]
      - ["0001", "0100"]
      - ["1101", "1000"]
      - ["0100", "0100"]
      - ["0000", "1000"]
    values:
      - ["row = [1, 4, 14]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0001, 0100, 1110\"", "row = [2, 0, 11]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0010, 0000, 1011\""]
      - ["row = [12, 3, 1]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1100, 0011, 0001\"", "row = [13, 1, 8]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1101, 0001, 1000\""]
      - ["row = [0, 13, 12]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0000, 1101, 1100\"", "row = [1, 7, 2]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0001, 0111, 0010\""]
      - ["row = [6, 5, 14]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0110, 0101, 1110\"", "row = [11, 6, 5]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1011, 0110, 0101\""]
      - ["row = [7, 13, 14]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0111, 1101, 1110\"", "row = [2, 1, 7]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0010, 0001, 0111\""]
      - ["row = [12, 14, 2]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"1100, 1110, 0010\"", "row = [4, 15, 3]; [card | binary(width=4) for card in row] | join(sep=\", \") = \"0100, 1111, 0011\""]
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
  quad-square-bf419618-1:
    directive: "quad-square"
    options: {kind: "semimagic", show: "codes"}
    drawn: "e3f8d3be3d2b2621"
    cards: [28, 53, 44, 5, 26, 51, 37, 12, 32, 57, 17, 8, 38, 63, 24, 1]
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
  quads-04b8572f-1:
    directive: "quads"
    options: {cards: "28 48 25", labels: "binary", reveal: "false", legend: "false"}
    cards: [28, 48, 25]
    count: 0
    quads: []
    dimension: 0
    weights: {0: 1, 1: 0, 2: 0, 3: 0}
    smallest_deck: 4
    generator: []
  quads-9c98289e-1:
    directive: "quads"
    options: {cards: "28 48 25 53", labels: "binary", reveal: "false", legend: "false"}
    cards: [28, 48, 25, 53]
    count: 1
    quads: [[25, 28, 48, 53]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  semi:
    directive: "quad-square"
    options: {kind: "semimagic", seed: "1", labels: "none", show: "cards"}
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
    options: {body: "f8e1141c", editable: "true"}
    stdout: "\
      0 0 1 0\n\
      0 0 0 1\n\
      1 0 0 0\n\
      0 1 0 0"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "one_line"
      - "add_lines"
      - "finish"
      - "forced_cells"
      - "make_magic"
      - "one_free"
    marks: 7
    marks_at: {core: 7, support: 4, stretch: 6}
  show-5e8fcb0b-1:
    directive: "show"
    options: {of: "semi"}
  show-aa86c7cb-1:
    directive: "show"
    options: {of: "magic"}
  table-14fa29d6-1:
    directive: "table"
    options: {for: "k in range(start=semi.dimension,end=cells-card_bits)", across: "true"}
    rows: [[7, 256], [8, 128], [9, 64]]
    head:
      - "Dimension"
      - "Smallest deck"
  table-a10da1c8-1:
    directive: "table"
    options: {rows: "[[(4*r+c)|binary(width=4)for c in range(end=4)]for r in range(end=4)]"}
    rows:
      - ["0000", "0001", "0010", "0011"]
      - ["0100", "0101", "0110", "0111"]
      - ["1000", "1001", "1010", "1011"]
      - ["1100", "1101", "1110", "1111"]
    head: []
cells:
  shading:
    hash: "b2d80d60ff51eb5733328c4e6f1becd40ad9021f1596cd48657e7babf1494b24"
    output:
      - kind: "text"
        text: "\
          0 0 1 0\n\
          0 0 0 1\n\
          1 0 0 0\n\
          0 1 0 0\n"
