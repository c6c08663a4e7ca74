# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  card_bits: 6
  cells: 16
  "cells - 1": 15
  hamming15.dimension: 11
  "hamming15.length - hamming15.dimension": 4
  layouts.dimension: 9
  layouts.length: 16
  "layouts.weights[4]": 36
  layouts.words: 512
  punctured.dimension: 11
  punctured.distance: 3
  punctured.length: 15
  "semi.cards[6] | binary(width=card_bits)": "110011"
  semi.dimension: 7
  strong.dimension: 11
  "strong.weights[4]": 140
  "xor(xor(3, 5), 9)": 15
  "xor(xor(3, 5), 9) | binary(width=4)": "1111"
settings:
  count_from: "1"
private:
  - "plan: Students need first: [quad squares](quad-squares.md), [duals](impossible-hands.md), [the card"
  - "solution: Cell {eval}`xor(xor(3, 5), 9)`."
  - "teacher: “We have numbered the cells, row by row."
  - "solution: Always in the square, which makes {eval}`strong.weights[4]` quads."
  - "teacher: “Check the cards on the four cells that"
  - "solution: Hamming’s. The positions of each word’s 1s have XOR 0."
  - "teacher: “Deleting one position from every word is called"
  - "teacher: “This square is semimagic. Share out the deck"
  - "solution: The card trick. A semimagic square is {eval}`card_bits` tricks, one for each bit."
  - "teacher: “Every row is even, and so is every"
  - "solution: Row 2, column 3. It was {eval}`semi.cards[6] | binary(width=card_bits)`."
  - "teacher: “Find the row that is not a quad,"
  - "solution: {eval}`layouts.dimension` cards chosen + {eval}`semi.dimension` added = {eval}`layouts.length`."
  - "teacher: “The lines generate the semimagic code, and the"
  - "solution: Any two layouts with even rows and columns will do. In each line the first bits are even, and so are the second, so the four pairs have XOR 00. That is the rule for one feature of a quad."
  - "teacher: “Here is mine. The left bits are one"
results:
  again:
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
  card_bits:
    directive: "let"
    value: 6
  cell_quad:
    directive: "question"
    options: {marks: "1", level: "support", repeat: "2", answer: "xor(xor(picked[0],picked[1]),picked[2])|binary(width=4)"}
    drawn: "0911303754d1b595"
    it reads:
      - "let: picked = sample(range(end=cells),3)"
      - "Which cell makes a quad with cells {eval}`[cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \")`?"
    "it stands in": "sheet"
    in the maker: "120 copies, fb5116e8"
    answer:
      - ["0011", "1011"]
      - ["0011", "1111"]
      - ["1011", "0011"]
      - ["1011", "0110"]
      - ["1001", "1101"]
      - ["0100", "0110"]
    values:
      - ["picked = [14, 1, 12]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"1110, 0001 and 1100\"", "picked = [6, 5, 8]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0110, 0101 and 1000\""]
      - ["picked = [15, 1, 13]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"1111, 0001 and 1101\"", "picked = [1, 2, 12]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0001, 0010 and 1100\""]
      - ["picked = [3, 13, 5]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0011, 1101 and 0101\"", "picked = [2, 8, 9]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0010, 1000 and 1001\""]
      - ["picked = [4, 13, 2]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0100, 1101 and 0010\"", "picked = [15, 0, 9]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"1111, 0000 and 1001\""]
      - ["picked = [12, 5, 0]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"1100, 0101 and 0000\"", "picked = [7, 5, 15]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0111, 0101 and 1111\""]
      - ["picked = [1, 12, 9]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0001, 1100 and 1001\"", "picked = [5, 10, 9]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0101, 1010 and 1001\""]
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
    options: {marks: "2", level: "support", answer: "[[card%2 for card in cards[4*r:4*r+4]]for r in range(end=4)]"}
    drawn: "375651192162b2dd"
    it reads:
      - "let: down = shuffle(range(end=4))"
      - "let: along = shuffle(range(end=4))"
      - "let: shift = randint(0,2**card_bits-1)"
      - "let: cards = [xor(semi.cards[4*r+c],shift)for r in down for c in along]"
      - "This square is semimagic. Below it, shade the place of each card that ends in 1. What do you notice about every row and column?"
      - "table: :rows: [[\"Row\"~(r+1)]+[card|binary(width=card_bits)for card in cards][4*r:4*r+4]for r in range(end=4)] :head: Square, Column 1, Column 2, Column 3, Column 4"
      - "space: :lines: 1"
      - "teacher: Give 1 mark for the shading, and 1 for saying that every line is even."
    "it stands in": "sheet"
    in the maker: "120 copies, a9a469e7"
    answer:
      - [[1, 1, 0, 0], [0, 0, 1, 1], [1, 0, 0, 1], [0, 1, 1, 0]]
      - [[0, 0, 1, 1], [1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 0, 0]]
      - [[0, 0, 1, 1], [1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 0, 0]]
      - [[0, 1, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1], [1, 0, 0, 1]]
      - [[1, 0, 1, 0], [0, 1, 1, 0], [0, 1, 0, 1], [1, 0, 0, 1]]
      - [[0, 1, 0, 1], [1, 0, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1]]
    values:
      - "down = [1, 3, 2, 0]; along = [3, 1, 0, 2]; shift = 43; cards = [29, 63, 58, 24, 44, 46, 5, 7, 47, 10, 8, 45, 30, 27, 55, 50]; table #0851dc5b"
      - "down = [3, 0, 2, 1]; along = [2, 0, 3, 1]; shift = 36; cards = [8, 10, 35, 33, 61, 56, 17, 20, 34, 7, 32, 5, 23, 53, 18, 48]; table #bd12746e"
      - "down = [0, 1, 3, 2]; along = [0, 1, 3, 2]; shift = 58; cards = [38, 10, 15, 35, 43, 46, 12, 9, 20, 63, 61, 22, 25, 27, 62, 60]; table #8afbd56d"
      - "down = [3, 0, 2, 1]; along = [1, 0, 2, 3]; shift = 15; cards = [10, 33, 35, 8, 63, 19, 22, 58, 46, 44, 9, 11, 27, 30, 60, 57]; table #1f0f4994"
      - "down = [1, 2, 3, 0]; along = [2, 1, 0, 3]; shift = 36; cards = [23, 48, 53, 18, 34, 5, 7, 32, 8, 33, 10, 35, 61, 20, 56, 17]; table #3e9e8d18"
      - "down = [1, 3, 2, 0]; along = [2, 3, 0, 1]; shift = 19; cards = [32, 37, 2, 7, 63, 20, 61, 22, 21, 23, 48, 50, 10, 38, 15, 35]; table #5a8b8ee7"
  find_trick.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  find_trick.table-b7efa8cf-1:
    directive: "table"
    options: {rows: "[[\"Row\"~(r+1)]+[card|binary(width=card_bits)for card in cards][4*r:4*r+4]for r in range(end=4)]", head: "Square, Column 1, Column 2, Column 3, Column 4"}
  five_cells:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "cards[cell]|binary(width=card_bits)"}
    drawn: "41df542c4928b6dc"
    it reads:
      - "let: shift = randint(0,2**card_bits-1)"
      - "let: cards = [xor(card,shift)for card in strong.cards]"
      - "let: cell = choice([7,11,13,14,15])"
      - "let: used = [n for n in[1,2,4,8]if cell//n is odd]+([0]if cell==15 else[])"
      - "In a strongly magic square, cells 0, 1, 2, 4 and 8 hold {eval}`[cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \")`. Which card is in cell {eval}`cell`? Show how you know."
      - "space: :lines: 2"
      - "solution: With cells {eval}`used | sort | join(sep=\", \")` it makes a codeword (1 mark), so add their cards (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3f5e1857"
    answer:
      - "101110"
      - "000011"
      - "000000"
      - "011100"
      - "111011"
      - "010000"
    values:
      - "shift = 43; cards = [23, 17, 0, 6, 52, 50, 35, 37, 28, 26, 11, 13, 63, 57, 40, 46]; cell = 15; used = [1, 2, 4, 8, 0]; [cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \") = \"010111, 010001, 000000, 110100 and 011100\"; used | sort | join(sep=\", \") = \"0, 1, 2, 4, 8\""
      - "shift = 0; cards = [60, 58, 43, 45, 31, 25, 8, 14, 55, 49, 32, 38, 20, 18, 3, 5]; cell = 14; used = [2, 4, 8]; [cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \") = \"111100, 111010, 101011, 011111 and 110111\"; used | sort | join(sep=\", \") = \"2, 4, 8\""
      - "shift = 38; cards = [26, 28, 13, 11, 57, 63, 46, 40, 17, 23, 6, 0, 50, 52, 37, 35]; cell = 11; used = [1, 2, 8]; [cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \") = \"011010, 011100, 001101, 111001 and 010001\"; used | sort | join(sep=\", \") = \"1, 2, 8\""
      - "shift = 58; cards = [6, 0, 17, 23, 37, 35, 50, 52, 13, 11, 26, 28, 46, 40, 57, 63]; cell = 11; used = [1, 2, 8]; [cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \") = \"000110, 000000, 010001, 100101 and 001101\"; used | sort | join(sep=\", \") = \"1, 2, 8\""
      - "shift = 62; cards = [2, 4, 21, 19, 33, 39, 54, 48, 9, 15, 30, 24, 42, 44, 61, 59]; cell = 15; used = [1, 2, 4, 8, 0]; [cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \") = \"000010, 000100, 010101, 100001 and 001001\"; used | sort | join(sep=\", \") = \"0, 1, 2, 4, 8\""
      - "shift = 19; cards = [47, 41, 56, 62, 12, 10, 27, 29, 36, 34, 51, 53, 7, 1, 16, 22]; cell = 14; used = [2, 4, 8]; [cards[n] | binary(width=card_bits) for n in [0, 1, 2, 4, 8]] | join(sep=\", \", last=\" and \") = \"101111, 101001, 111000, 001100 and 100100\"; used | sort | join(sep=\", \") = \"2, 4, 8\""
  five_cells.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  fourth_cell:
    directive: "question"
    options: {practice: "true", answer: "xor(xor(picked[0],picked[1]),picked[2])"}
    drawn: "4f900cc6eb294b40"
    it reads:
      - "let: picked = sample(range(start=1,end=cells),3)"
      - "Which cell makes a quad with cells {eval}`picked | join(sep=\", \", last=\" and \")`?"
      - "solution: The XOR of {eval}`[cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \")` is {eval}`answer | binary(width=4)`, which is {eval}`answer`."
    answer: [10]
    values:
      - "picked = [7, 8, 5]; [cell | binary(width=4) for cell in picked] | join(sep=\", \", last=\" and \") = \"0111, 1000 and 0101\"; answer | binary(width=4) = \"1010\"; picked | join(sep=\", \", last=\" and \") = \"7, 8 and 5\""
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
  intruder:
    directive: "question"
    options: {marks: "3", level: "core", answer: "{\"Row\":row+1,\"Column\":column+1,\"It was\":cards[4*row+column]|binary(width=card_bits)}"}
    drawn: "7c80c65d45f8f0e5"
    it reads:
      - "let: down = shuffle(range(end=4))"
      - "let: along = shuffle(range(end=4))"
      - "let: shift = randint(0,2**card_bits-1)"
      - "let: cards = [xor(semi.cards[4*r+c],shift)for r in down for c in along]"
      - "let: row = randint(0,3)"
      - "let: column = randint(0,3)"
      - "let: spare = choice([card for card in range(end=2**card_bits)if card not in cards])"
      - "let: seen = [spare if n==4*row+column else cards[n]for n in range(end=cells)]"
      - "Do the trick. This square was semimagic, until one card was swapped for a spare. Where is the spare, and which card was there?"
      - "table: :rows: [[\"Row\"~(r+1)]+[card|binary(width=card_bits)for card in seen][4*r:4*r+4]for r in range(end=4)] :head: Square, Column 1, Column 2, Column 3, Column 4"
    "it stands in": "sheet"
    in the maker: "120 copies, 7481442c"
    answer:
      - {Row: 3, Column: 3, "It was": "010101"}
      - {Row: 4, Column: 2, "It was": "110001"}
      - {Row: 3, Column: 3, "It was": "000010"}
      - {Row: 2, Column: 4, "It was": "000110"}
      - {Row: 4, Column: 2, "It was": "011011"}
      - {Row: 3, Column: 2, "It was": "100111"}
    values:
      - "down = [0, 3, 2, 1]; along = [2, 3, 0, 1]; shift = 54; cards = [47, 3, 42, 6, 26, 49, 24, 51, 48, 50, 21, 23, 5, 0, 39, 34]; row = 2; column = 2; spare = 20; seen = [47, 3, 42, 6, 26, 49, 24, 51, 48, 50, 20, 23, 5, 0, 39, 34]; table #fcc8022b"
      - "down = [2, 3, 0, 1]; along = [1, 3, 2, 0]; shift = 7; cards = [38, 3, 1, 36, 2, 0, 43, 41, 55, 50, 30, 27, 19, 49, 52, 22]; row = 3; column = 1; spare = 37; seen = [38, 3, 1, 36, 2, 0, 43, 41, 55, 50, 30, 27, 19, 37, 52, 22]; table #ff00c259"
      - "down = [0, 3, 2, 1]; along = [2, 1, 3, 0]; shift = 6; cards = [31, 54, 51, 26, 42, 3, 1, 40, 0, 39, 2, 37, 53, 18, 48, 23]; row = 2; column = 2; spare = 63; seen = [31, 54, 51, 26, 42, 3, 1, 40, 0, 39, 63, 37, 53, 18, 48, 23]; table #887c02ed"
      - "down = [0, 1, 3, 2]; along = [1, 3, 0, 2]; shift = 53; cards = [5, 0, 41, 44, 33, 3, 36, 6, 48, 50, 27, 25, 20, 49, 22, 51]; row = 1; column = 3; spare = 8; seen = [5, 0, 41, 44, 33, 3, 36, 8, 48, 50, 27, 25, 20, 49, 22, 51]; table #cd25fe30"
      - "down = [0, 2, 3, 1]; along = [0, 2, 1, 3]; shift = 40; cards = [52, 49, 24, 29, 11, 46, 9, 44, 6, 4, 45, 47, 57, 27, 60, 30]; row = 3; column = 1; spare = 7; seen = [52, 49, 24, 29, 11, 46, 9, 44, 6, 4, 45, 47, 57, 7, 60, 30]; table #0af4a48f"
      - "down = [1, 0, 3, 2]; along = [1, 3, 2, 0]; shift = 32; cards = [52, 22, 19, 49, 16, 21, 57, 60, 37, 39, 12, 14, 1, 36, 38, 3]; row = 2; column = 1; spare = 10; seen = [52, 22, 19, 49, 16, 21, 57, 60, 37, 10, 12, 14, 1, 36, 38, 3]; table #1ee8e959"
  intruder.table-ce0ce985-1:
    directive: "table"
    options: {rows: "[[\"Row\"~(r+1)]+[card|binary(width=card_bits)for card in seen][4*r:4*r+4]for r in range(end=4)]", head: "Square, Column 1, Column 2, Column 3, Column 4"}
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
  mend:
    directive: "question"
    options: {where: "wrong!=0", marks: "2", level: "stretch", answer: "wrong"}
    drawn: "e275dedef12dd4e0"
    it reads:
      - "let: ones = sample(range(start=1,end=cells),5)|sort"
      - "let: wrong = xor(xor(xor(ones[0],ones[1]),xor(ones[2],ones[3])),ones[4])"
      - "A word of the punctured code arrives with one wrong bit. Its 1s are in cells {eval}`ones | join(sep=\", \", last=\" and \")`. Which cell is wrong? Show your working."
      - "space: :lines: 2"
      - "solution: The cells’ XOR is {eval}`answer | binary(width=4)` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 9f3c47a2"
    answer: [9, 13, 7, 3, 14, 10]
    values:
      - "ones = [3, 4, 5, 7, 12]; wrong = 9; answer | binary(width=4) = \"1001\"; ones | join(sep=\", \", last=\" and \") = \"3, 4, 5, 7 and 12\""
      - "ones = [3, 6, 10, 12, 14]; wrong = 13; answer | binary(width=4) = \"1101\"; ones | join(sep=\", \", last=\" and \") = \"3, 6, 10, 12 and 14\""
      - "ones = [7, 12, 13, 14, 15]; wrong = 7; answer | binary(width=4) = \"0111\"; ones | join(sep=\", \", last=\" and \") = \"7, 12, 13, 14 and 15\""
      - "ones = [3, 4, 7, 12, 15]; wrong = 3; answer | binary(width=4) = \"0011\"; ones | join(sep=\", \", last=\" and \") = \"3, 4, 7, 12 and 15\""
      - "ones = [2, 4, 5, 7, 10]; wrong = 14; answer | binary(width=4) = \"1110\"; ones | join(sep=\", \", last=\" and \") = \"2, 4, 5, 7 and 10\""
      - "ones = [1, 6, 9, 11, 15]; wrong = 10; answer | binary(width=4) = \"1010\"; ones | join(sep=\", \", last=\" and \") = \"1, 6, 9, 11 and 15\""
  mend.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  numbered:
    directive: "table"
    options: {rows: "[[(4*r+c)~\"(\"~((4*r+c)|binary(width=4))~\")\"for c in range(end=4)]for r in range(end=4)]"}
    rows:
      - ["0 (0000)", "1 (0001)", "2 (0010)", "3 (0011)"]
      - ["4 (0100)", "5 (0101)", "6 (0110)", "7 (0111)"]
      - ["8 (1000)", "9 (1001)", "10 (1010)", "11 (1011)"]
      - ["12 (1100)", "13 (1101)", "14 (1110)", "15 (1111)"]
    head: []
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
    options: {of: "strong", puncture: "1", show: "chart"}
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
  rectangle:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "e399bc10fb070718"
    it reads:
      - "let: rows = sample(range(start=1,end=5),2)|sort"
      - "let: columns = sample(range(start=1,end=5),2)|sort"
      - "A word has 1s just where rows {eval}`rows | join(sep=\" and \")` cross columns {eval}`columns | join(sep=\" and \")`. Prove that it is in the dual of the semimagic code. What does that mean for the magician?"
      - "solution: It shares 0 or 2 ones with each line (1 mark), and so an even number with each sum of lines (1 mark). Turning those four cards goes unseen (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3b14555f"
    values:
      - "rows = [1, 2]; columns = [1, 4]; columns | join(sep=\" and \") = \"1 and 4\"; rows | join(sep=\" and \") = \"1 and 2\""
      - "rows = [3, 4]; columns = [1, 4]; columns | join(sep=\" and \") = \"1 and 4\"; rows | join(sep=\" and \") = \"3 and 4\""
      - "rows = [3, 4]; columns = [1, 3]; columns | join(sep=\" and \") = \"1 and 3\"; rows | join(sep=\" and \") = \"3 and 4\""
      - "rows = [2, 3]; columns = [1, 3]; columns | join(sep=\" and \") = \"1 and 3\"; rows | join(sep=\" and \") = \"2 and 3\""
      - "rows = [1, 4]; columns = [3, 4]; columns | join(sep=\" and \") = \"3 and 4\"; rows | join(sep=\" and \") = \"1 and 4\""
      - "rows = [3, 4]; columns = [1, 2]; columns | join(sep=\" and \") = \"1 and 2\"; rows | join(sep=\" and \") = \"3 and 4\""
  semi:
    directive: "quad-square"
    options: {kind: "semimagic", seed: "1", hidden: "true"}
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
  settled:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Cell\":cell,\"Card\":xor(xor(cards[picked[0]],cards[picked[1]]),cards[picked[2]])|binary(width=card_bits)}"}
    drawn: "9f66b65472491694"
    it reads:
      - "let: shift = randint(0,2**card_bits-1)"
      - "let: cards = [xor(card,shift)for card in strong.cards]"
      - "let: picked = sample(range(end=cells),3)|sort"
      - "let: cell = xor(xor(picked[0],picked[1]),picked[2])"
      - "In a strongly magic square, cells {eval}`picked | join(sep=\", \", last=\" and \")` hold {eval}`[cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \")`. Which other cell does that settle, and what is its card?"
      - "space: :lines: 2"
    "it stands in": "sheet"
    in the maker: "120 copies, dd0b04b2"
    answer:
      - {Cell: 15, Card: "010111"}
      - {Cell: 2, Card: "111101"}
      - {Cell: 7, Card: "001111"}
      - {Cell: 8, Card: "000010"}
      - {Cell: 9, Card: "110111"}
      - {Cell: 8, Card: "110000"}
    values:
      - "shift = 18; cards = [46, 40, 57, 63, 13, 11, 26, 28, 37, 35, 50, 52, 6, 0, 17, 23]; picked = [4, 5, 14]; cell = 15; [cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \") = \"001101, 001011 and 010001\"; picked | join(sep=\", \", last=\" and \") = \"4, 5 and 14\""
      - "shift = 22; cards = [42, 44, 61, 59, 9, 15, 30, 24, 33, 39, 54, 48, 2, 4, 21, 19]; picked = [5, 9, 14]; cell = 2; [cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \") = \"001111, 100111 and 010101\"; picked | join(sep=\", \", last=\" and \") = \"5, 9 and 14\""
      - "shift = 1; cards = [61, 59, 42, 44, 30, 24, 9, 15, 54, 48, 33, 39, 21, 19, 2, 4]; picked = [5, 12, 14]; cell = 7; [cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \") = \"011000, 010101 and 000010\"; picked | join(sep=\", \", last=\" and \") = \"5, 12 and 14\""
      - "shift = 53; cards = [9, 15, 30, 24, 42, 44, 61, 59, 2, 4, 21, 19, 33, 39, 54, 48]; picked = [5, 6, 11]; cell = 8; [cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \") = \"101100, 111101 and 010011\"; picked | join(sep=\", \", last=\" and \") = \"5, 6 and 11\""
      - "shift = 6; cards = [58, 60, 45, 43, 25, 31, 14, 8, 49, 55, 38, 32, 18, 20, 5, 3]; picked = [0, 3, 10]; cell = 9; [cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \") = \"111010, 101011 and 100110\"; picked | join(sep=\", \", last=\" and \") = \"0, 3 and 10\""
      - "shift = 7; cards = [59, 61, 44, 42, 24, 30, 15, 9, 48, 54, 39, 33, 19, 21, 4, 2]; picked = [4, 7, 11]; cell = 8; [cards[n] | binary(width=card_bits) for n in picked] | join(sep=\", \", last=\" and \") = \"011000, 001001 and 100001\"; picked | join(sep=\", \", last=\" and \") = \"4, 7 and 11\""
  settled.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "find_trick"
      - "cell_quad"
      - "intruder"
      - "why_even"
      - "settled"
      - "five_cells"
      - "mend"
      - "rectangle"
    marks: 7
    marks_at: {core: 7, support: 4, stretch: 8}
  show-11a65f69-1:
    directive: "show"
    options: {of: "plane"}
  show-22840684-1:
    directive: "show"
    options: {of: "punctured"}
  show-521eb782-1:
    directive: "show"
    options: {of: "again"}
  show-701fe647-1:
    directive: "show"
    options: {of: "numbered"}
  show-e54bb267-1:
    directive: "show"
    options: {of: "strong"}
  strong:
    directive: "quad-square"
    options: {kind: "strongly-magic", seed: "1", labels: "none", show: "cards"}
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
  swapped:
    directive: "let"
    value: [28, 48, 25, 53, 17, 20, 19, 54, 35, 33, 6, 4, 46, 5, 44, 7]
  table-04679f42-1:
    directive: "table"
    options: {rows: "[[\"The trick\",\"Even layouts\",layouts.dimension],[\"Semimagic\",\"Sums of lines\",semi.dimension]]", head: "Code, Its words, Dimension"}
    rows:
      - ["The trick", "Even layouts", 9]
      - ["Semimagic", "Sums of lines", 7]
    head:
      - "Code"
      - "Its words"
      - "Dimension"
  table-32ea4163-1:
    directive: "table"
    options: {rows: "[[\"Row\"~(r+1)]+[card|binary(width=card_bits)for card in swapped][4*r:4*r+4]for r in range(end=4)]", head: "Square, Column 1, Column 2, Column 3, Column 4"}
    rows:
      - ["Row 1", "011100", "110000", "011001", "110101"]
      - ["Row 2", "010001", "010100", "010011", "110110"]
      - ["Row 3", "100011", "100001", "000110", "000100"]
      - ["Row 4", "101110", "000101", "101100", "000111"]
    head:
      - "Square"
      - "Column 1"
      - "Column 2"
      - "Column 3"
      - "Column 4"
  table-6d8d7346-1:
    directive: "table"
    options: {rows: "[[(card%4)|binary(width=2)for card in semi.cards[4*r:4*r+4]]for r in range(end=4)]"}
    rows:
      - ["00", "00", "01", "01"]
      - ["01", "00", "11", "10"]
      - ["11", "01", "10", "00"]
      - ["10", "01", "00", "11"]
    head: []
  why_even:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Why do the last bits of any semimagic square make a layout for the trick?"
      - "solution: Each line is a quad, so its last bits have XOR 0 (1 mark). So each row and column has an even number of 1s (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
