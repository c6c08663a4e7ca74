# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "[card[0] for card in cards if target in card] | join(sep=\" + \")": "8 + 4 + 1"
  "[letters[i] for i in range(end=width) if target in cards[i]] | join(sep=\", \", last=\" and \")": "B, C and E"
  day: 22
  "day_bits | join": "10110"
  "day_letters | join(sep=\", \", last=\" and \")": "A, C and D"
  "day_parts | join(sep=\" + \")": "16 + 4 + 2"
  goal: 5
  largest: 31
  "letters | last": "F"
  "letters[0]": "A"
  "letters[width - 1]": "E"
  parting: 11
  "parting | binary(width=width)": "01011"
  "taking.column[\"Bit\"] | join": "01101"
  target: 13
  "target_bits | join": "01101"
  "team_parts | join(sep=\" + \")": "16 + 8 + 1"
  "team_parts | sum": 25
  width: 5
  "worth | join(sep=\", \")": "16, 8, 4, 2, 1"
  "worth | reverse | join(sep=\", \")": "1, 2, 4, 8, 16"
  "worth | reverse | join(sep=\", \", last=\" and \")": "1, 2, 4, 8 and 16"
  "worth[-1]": 1
  "worth[-2:] | sum": 3
  "worth[-2]": 2
  "worth[-3:] | sum": 7
  "worth[-3]": 4
  "worth[-4]": 8
  "worth[0]": 16
  "worth[1]": 8
private:
  - "plan: Pupils need first: adding to {eval}`largest` in their"
  - "teacher: “Cut out your cards, and put card {eval}`letters"
  - "teacher: Perform it before anyone reads on. Ask about"
  - "solution: Add their first numbers: {eval}`day_parts | join(sep=\" + \")` = {eval}`day`."
  - "teacher: “I did not search the cards. Look at"
  - "teacher: “With just 1 and 2, what can you"
  - "teacher: “Look carefully: if you hand over the wrong"
  - "teacher: “Each answer is a bit. In ordinary numbers,"
  - "solution: {eval}`[card[0] for card in cards if target in card] | join(sep=\" + \")` = {eval}`target`, so it is {eval}`target_bits | join`."
  - "teacher: “Does {eval}`worth[0]` fit? No, so write 0. Does"
  - "solution: They are odd. An odd number’s last bit is 1."
  - "teacher: “What sort of numbers are these? So what"
  - "teacher: Show it first with {eval}`width` pupils and the"
  - "solution: {eval}`team_parts | join(sep=\" + \")` = {eval}`team_parts | sum`"
  - "teacher: “Captains, give everyone a place, with {eval}`worth[0]` on"
  - "solution: Each birthday has a 1 for every card that got a yes, with card {eval}`letters[0]` on the left. For example, {eval}`day` is {eval}`day_bits | join`. To check one, add the places that have a 1."
  - "teacher: “Take your cards home, and bring them back"
results:
  add_up:
    directive: "question"
    options: {where: "on|length in[2,3]and n%5!=0", marks: "1", level: "support", answer: "n"}
    drawn: "aadf220588dde050"
    it reads:
      - "let: n = choice(numbers)"
      - "let: on = [i for i in range(end=width)if n in cards[i]]"
      - "My cards start with {eval}`[worth[i] for i in on] | join(sep=\", \", last=\" and \")`. What is my number?"
      - "solution: {eval}`[worth[i] for i in on] | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 5ef3b07e"
    answer: [28, 14, 12, 3, 7, 22]
    values:
      - "n = 28; on = [0, 1, 2]; [worth[i] for i in on] | join(sep=\" + \") = \"16 + 8 + 4\"; [worth[i] for i in on] | join(sep=\", \", last=\" and \") = \"16, 8 and 4\""
      - "n = 14; on = [1, 2, 3]; [worth[i] for i in on] | join(sep=\" + \") = \"8 + 4 + 2\"; [worth[i] for i in on] | join(sep=\", \", last=\" and \") = \"8, 4 and 2\""
      - "n = 12; on = [1, 2]; [worth[i] for i in on] | join(sep=\" + \") = \"8 + 4\"; [worth[i] for i in on] | join(sep=\", \", last=\" and \") = \"8 and 4\""
      - "n = 3; on = [3, 4]; [worth[i] for i in on] | join(sep=\" + \") = \"2 + 1\"; [worth[i] for i in on] | join(sep=\", \", last=\" and \") = \"2 and 1\""
      - "n = 7; on = [2, 3, 4]; [worth[i] for i in on] | join(sep=\" + \") = \"4 + 2 + 1\"; [worth[i] for i in on] | join(sep=\", \", last=\" and \") = \"4, 2 and 1\""
      - "n = 22; on = [0, 2, 3]; [worth[i] for i in on] | join(sep=\" + \") = \"16 + 4 + 2\"; [worth[i] for i in on] | join(sep=\", \", last=\" and \") = \"16, 4 and 2\""
  bad_cards:
    directive: "question"
    options: {marks: "2", level: "core, stretch"}
    drawn: "d3f6edd16600c1d6"
    it reads:
      - "let: step = randint(2,3)"
      - "let: starts = [1,step,step+1]+[randint(2*step+3,2*step+6)]"
      - "Sam’s cards start with {eval}`starts | join(sep=\", \", last=\" and \")`. Find a number that Sam can make in two ways. What should the cards start with, so that none is wasted?"
      - "space: :lines: 2"
      - "solution: For example, {eval}`starts[2]` is also {eval}`starts[0]` + {eval}`starts[1]` (1 mark). They should double: {eval}`worth[-4:] | reverse | join(sep=\", \")` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, a225dca8"
    values:
      - "step = 2; starts = [1, 2, 3, 7]; starts | join(sep=\", \", last=\" and \") = \"1, 2, 3 and 7\"; starts[0] = 1; starts[1] = 2; starts[2] = 3; worth[-4:] | reverse | join(sep=\", \") = \"1, 2, 4, 8\""
      - "step = 3; starts = [1, 3, 4, 12]; starts | join(sep=\", \", last=\" and \") = \"1, 3, 4 and 12\"; starts[0] = 1; starts[1] = 3; starts[2] = 4; worth[-4:] | reverse | join(sep=\", \") = \"1, 2, 4, 8\""
      - "step = 3; starts = [1, 3, 4, 11]; starts | join(sep=\", \", last=\" and \") = \"1, 3, 4 and 11\"; starts[0] = 1; starts[1] = 3; starts[2] = 4; worth[-4:] | reverse | join(sep=\", \") = \"1, 2, 4, 8\""
      - "step = 3; starts = [1, 3, 4, 10]; starts | join(sep=\", \", last=\" and \") = \"1, 3, 4 and 10\"; starts[0] = 1; starts[1] = 3; starts[2] = 4; worth[-4:] | reverse | join(sep=\", \") = \"1, 2, 4, 8\""
      - "step = 2; starts = [1, 2, 3, 9]; starts | join(sep=\", \", last=\" and \") = \"1, 2, 3 and 9\"; starts[0] = 1; starts[1] = 2; starts[2] = 3; worth[-4:] | reverse | join(sep=\", \") = \"1, 2, 4, 8\""
      - "step = 2; starts = [1, 2, 3, 10]; starts | join(sep=\", \", last=\" and \") = \"1, 2, 3 and 10\"; starts[0] = 1; starts[1] = 2; starts[2] = 3; worth[-4:] | reverse | join(sep=\", \") = \"1, 2, 4, 8\""
  bad_cards.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  cards:
    directive: "let"
    value:
      - [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
      - [8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31]
      - [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31]
      - [2, 3, 6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31]
      - [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31]
  count_on:
    directive: "question"
    options: {marks: "1", level: "stretch", answer: "(n+1)|binary"}
    drawn: "ae38fda5417f1b22"
    it reads:
      - "let: n = 4*randint(8,30)+3"
      - "You are counting up in binary. What comes straight after {eval}`n | binary`?"
    "it stands in": "sheet"
    in the maker: "120 copies, 010e37c2"
    answer:
      - "1011000"
      - "110000"
      - "1101100"
      - "1110100"
      - "1111000"
      - "1100000"
    values:
      - "n = 87; n | binary = \"1010111\""
      - "n = 47; n | binary = \"101111\""
      - "n = 107; n | binary = \"1101011\""
      - "n = 115; n | binary = \"1110011\""
      - "n = 119; n | binary = \"1110111\""
      - "n = 95; n | binary = \"1011111\""
  counter:
    directive: "drawing"
    options: {size: "[520,190]"}
    shapes: 15
    checksum: "cd2da55e"
  day:
    directive: "let"
    value: 22
  day_bits:
    directive: "let"
    value: [1, 0, 1, 1, 0]
  day_letters:
    directive: "let"
    value:
      - "A"
      - "C"
      - "D"
  day_parts:
    directive: "let"
    value: [16, 4, 2]
  dots:
    directive: "deck"
    options: {kind: "binary", cards: "5", size: "80mm"}
    sheets: 2
    cards: 5
  drawing-dfde42c3-1:
    directive: "drawing"
    options: {size: "[476,150]"}
    shapes: 10
    checksum: "f6ceb9d0"
  drawing-e1965e04-1:
    directive: "drawing"
    options: {size: "[188,192]"}
    shapes: 19
    checksum: "f38a4320"
  faces:
    directive: "drawing"
    options: {size: "[580,392]"}
    shapes: 95
    checksum: "1a12a516"
  fib_card:
    directive: "let"
    value: [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31]
  goal:
    directive: "let"
    value: 5
  largest:
    directive: "let"
    value: 31
  letters:
    directive: "let"
    value:
      - "A"
      - "B"
      - "C"
      - "D"
      - "E"
      - "F"
  listed:
    directive: "let"
    value:
      - "Card A: 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31."
      - "Card B: 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31."
      - "Card C: 4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31."
      - "Card D: 2, 3, 6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31."
      - "Card E: 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31."
      - "Card F: 1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31."
  numbers:
    directive: "let"
    value: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
  own:
    directive: "deck"
    options: {kind: "custom", sets: "34", size: "58mm", for: "k in range(end=width+1)"}
    it reads:
      - "drawing: :size: [184,184]"
    faces:
      - ["", "", {shapes: 18, checksum: "cdca0ab4"}]
      - ["", "", {shapes: 18, checksum: "e3d828bd"}]
      - ["", "", {shapes: 18, checksum: "4a816bb1"}]
      - ["", "", {shapes: 18, checksum: "441a6a9f"}]
      - ["", "", {shapes: 18, checksum: "aac267ff"}]
      - ["", "", {shapes: 18, checksum: "6cd1528f"}]
    sheets: 17
    cards: 204
  parting:
    directive: "let"
    value: 11
  places:
    directive: "drawing"
    options: {size: "[476,202]"}
    shapes: 42
    checksum: "01b8137a"
  read:
    directive: "question"
    options: {where: "n not in worth and n!=day and n%5!=0", marks: "1", level: "core", repeat: "2", answer: "n"}
    drawn: "6bda033260fd8128"
    it reads:
      - "let: n = choice(numbers)"
      - "Change the binary number {eval}`n | binary(width=width)` to an ordinary number."
      - "solution: {eval}`[card[0] for card in cards if n in card] | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 565a387f"
    answer:
      - [19, 11]
      - [13, 31]
      - [7, 29]
      - [9, 14]
      - [28, 21]
      - [12, 17]
    values:
      - ["n = 19; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 2 + 1\"; n | binary(width=width) = \"10011\"", "n = 11; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 2 + 1\"; n | binary(width=width) = \"01011\""]
      - ["n = 13; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 4 + 1\"; n | binary(width=width) = \"01101\"", "n = 31; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 8 + 4 + 2 + 1\"; n | binary(width=width) = \"11111\""]
      - ["n = 7; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"4 + 2 + 1\"; n | binary(width=width) = \"00111\"", "n = 29; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 8 + 4 + 1\"; n | binary(width=width) = \"11101\""]
      - ["n = 9; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 1\"; n | binary(width=width) = \"01001\"", "n = 14; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 4 + 2\"; n | binary(width=width) = \"01110\""]
      - ["n = 28; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 8 + 4\"; n | binary(width=width) = \"11100\"", "n = 21; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 4 + 1\"; n | binary(width=width) = \"10101\""]
      - ["n = 12; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 4\"; n | binary(width=width) = \"01100\"", "n = 17; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 1\"; n | binary(width=width) = \"10001\""]
  read_long:
    directive: "question"
    options: {marks: "1", level: "stretch", answer: "n"}
    drawn: "75074ccdfb9ba222"
    it reads:
      - "let: n = randint(2*largest+3,4*largest)"
      - "The places go on doubling. Change {eval}`n | binary` to an ordinary number."
      - "space: :lines: 1"
      - "solution: {eval}`[2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 6b574c07"
    answer: [81, 66, 111, 110, 104, 82]
    values:
      - "n = 81; [2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"64 + 16 + 1\"; n | binary = \"1010001\""
      - "n = 66; [2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"64 + 2\"; n | binary = \"1000010\""
      - "n = 111; [2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"64 + 32 + 8 + 4 + 2 + 1\"; n | binary = \"1101111\""
      - "n = 110; [2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"64 + 32 + 8 + 4 + 2\"; n | binary = \"1101110\""
      - "n = 104; [2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"64 + 32 + 8\"; n | binary = \"1101000\""
      - "n = 82; [2 ** p for p in range(end=width + 2) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"64 + 16 + 2\"; n | binary = \"1010010\""
  read_long.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  read_mind:
    directive: "question"
    options: {where: "on|length>1 and n%5==0", practice: "true", answer: "n"}
    drawn: "a7784867a3049857"
    it reads:
      - "let: n = choice(numbers)"
      - "let: on = [i for i in range(end=width)if n in cards[i]]"
      - "My number is on cards {eval}`[letters[i] for i in on] | join(sep=\", \", last=\" and \")`, and no others. What is it?"
      - "solution: Add their first numbers: {eval}`[cards[i][0] for i in on] | join(sep=\" + \")` = {eval}`answer`."
    answer: [5]
    values:
      - "n = 5; on = [2, 4]; [cards[i][0] for i in on] | join(sep=\" + \") = \"4 + 1\"; [letters[i] for i in on] | join(sep=\", \", last=\" and \") = \"C and E\""
  read_small:
    directive: "question"
    options: {marks: "1", level: "support", repeat: "2", answer: "n"}
    drawn: "ce567be28ebe134c"
    it reads:
      - "let: n = randint(3,worth[0]-1)"
      - "Count the dots. What is binary {eval}`n | binary(width=width - 1)` as an ordinary number?"
      - "drawing: :size: [300,88]"
      - "solution: {eval}`[card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 7cdb2da7"
    answer:
      - [4, 3]
      - [8, 14]
      - [11, 9]
      - [6, 7]
      - [5, 12]
      - [10, 13]
    values:
      - ["n = 4; drawing #79ccdf80; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"0 + 4 + 0 + 0\"; n | binary(width=width - 1) = \"0100\"", "n = 3; drawing #62b89b40; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"0 + 0 + 2 + 1\"; n | binary(width=width - 1) = \"0011\""]
      - ["n = 8; drawing #8e41ff10; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 0 + 0 + 0\"; n | binary(width=width - 1) = \"1000\"", "n = 14; drawing #c7619d5b; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 4 + 2 + 0\"; n | binary(width=width - 1) = \"1110\""]
      - ["n = 11; drawing #f7fd2055; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 0 + 2 + 1\"; n | binary(width=width - 1) = \"1011\"", "n = 9; drawing #2c90487f; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 0 + 0 + 1\"; n | binary(width=width - 1) = \"1001\""]
      - ["n = 6; drawing #aa6bfc6b; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"0 + 4 + 2 + 0\"; n | binary(width=width - 1) = \"0110\"", "n = 7; drawing #de9d9f18; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"0 + 4 + 2 + 1\"; n | binary(width=width - 1) = \"0111\""]
      - ["n = 5; drawing #818edfe2; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"0 + 4 + 0 + 1\"; n | binary(width=width - 1) = \"0101\"", "n = 12; drawing #937edfc2; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 4 + 0 + 0\"; n | binary(width=width - 1) = \"1100\""]
      - ["n = 10; drawing #5abfe06a; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 0 + 2 + 0\"; n | binary(width=width - 1) = \"1010\"", "n = 13; drawing #ca84e19e; [card[0] if n in card else 0 for card in cards[1:]] | join(sep=\" + \") = \"8 + 4 + 0 + 1\"; n | binary(width=width - 1) = \"1101\""]
  read_small.drawing-e4bb2fa4-1:
    directive: "drawing"
    options: {size: "[300,88]"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "add_up"
      - "read_small"
      - "write_small"
      - "read"
      - "write"
      - "which_cards"
      - "read_long"
      - "write_long"
      - "count_on"
      - "shift"
      - "bad_cards"
    marks: 7
    marks_at: {core: 7, support: 5, stretch: 7}
  shift:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "45bda42e2911407b"
    it reads:
      - "let: n = randint(5,largest)"
      - "In binary, {eval}`n` is {eval}`n | binary`. Change the binary number {eval}`n | binary`0 to an ordinary number. Explain what a 0 on the end does to any binary number."
      - "space: :lines: 2"
      - "solution: {eval}`n` × 2 = {eval}`(n | binary ~ \"0\") | int(base=2)` (1 mark). Every place doubles, so the number does (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 07accfe0"
    values:
      - "n = 27; (n | binary ~ \"0\") | int(base=2) = 54; n | binary = \"11011\""
      - "n = 6; (n | binary ~ \"0\") | int(base=2) = 12; n | binary = \"110\""
      - "n = 9; (n | binary ~ \"0\") | int(base=2) = 18; n | binary = \"1001\""
      - "n = 30; (n | binary ~ \"0\") | int(base=2) = 60; n | binary = \"11110\""
      - "n = 24; (n | binary ~ \"0\") | int(base=2) = 48; n | binary = \"11000\""
      - "n = 17; (n | binary ~ \"0\") | int(base=2) = 34; n | binary = \"10001\""
  shift.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  show-1df4e664-1:
    directive: "show"
    options: {of: "places"}
  show-1df4e664-2:
    directive: "show"
    options: {of: "places"}
  show-8b70a3be-1:
    directive: "show"
    options: {of: "faces"}
  show-8b70a3be-2:
    directive: "show"
    options: {of: "faces"}
  show-8b70a3be-3:
    directive: "show"
    options: {of: "faces"}
  show-e3b8fb0a-1:
    directive: "show"
    options: {of: "counter"}
  table-dd04a4ab-1:
    directive: "table"
    options: {for: "k in range(start=1,end=width)", blank: "You can reach, Next card"}
    rows:
      - ["1", 1, 2]
      - ["1, 2", 3, 4]
      - ["1, 2, 4", 7, 8]
      - ["1, 2, 4, 8", 15, 16]
    head:
      - "With these"
      - "You can reach"
      - "Next card"
  taking:
    directive: "table"
    options: {for: "value in worth"}
    rows:
      - [16, 13, "no", 0]
      - [8, 13, "yes", 1]
      - [4, 5, "yes", 1]
      - [2, 1, "no", 0]
      - [1, 1, "yes", 1]
    head:
      - "Place"
      - "Still to make"
      - "Does it fit?"
      - "Bit"
  target:
    directive: "let"
    value: 13
  target_bits:
    directive: "let"
    value: [0, 1, 1, 0, 1]
  team:
    directive: "let"
    value: [1, 1, 0, 0, 1]
  team_parts:
    directive: "let"
    value: [16, 8, 1]
  to_binary:
    directive: "question"
    options: {where: "n>worth[0]and n-worth[0]not in worth and n%5==0", practice: "true", answer: "n|binary(width=width)"}
    drawn: "1219f74068375f20"
    it reads:
      - "let: n = choice(numbers)"
      - "Write {eval}`n` in binary. The places are {eval}`worth | join(sep=\", \")`."
      - "solution: {eval}`n` = {eval}`[card[0] for card in cards if n in card] | join(sep=\" + \")`. Put a 1 in those places and a 0 in the others: {eval}`answer`."
    answer:
      - "11001"
    values:
      - "n = 25; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 8 + 1\"; worth | join(sep=\", \") = \"16, 8, 4, 2, 1\""
  which_cards:
    directive: "question"
    options: {where: "n not in worth and n!=day and n%5!=0", marks: "1", level: "core", answer: "[letters[i]for i in range(end=width)if n//worth[i]is odd]|join(sep=\",\")"}
    drawn: "daf78d2ca720dd09"
    it reads:
      - "let: n = choice(numbers)"
      - "Cards {eval}`letters[0]` to {eval}`letters[width - 1]` start with {eval}`worth | join(sep=\", \", last=\" and \")`. Without looking, say which cards {eval}`n` is on."
    "it stands in": "sheet"
    in the maker: "120 copies, cd71f075"
    answer:
      - "D, E"
      - "B, C"
      - "A, B, C, E"
      - "A, C, E"
      - "A, D, E"
      - "C, D"
    values:
      - "n = 3; letters[0] = \"A\"; letters[width - 1] = \"E\"; worth | join(sep=\", \", last=\" and \") = \"16, 8, 4, 2 and 1\""
      - "n = 12; letters[0] = \"A\"; letters[width - 1] = \"E\"; worth | join(sep=\", \", last=\" and \") = \"16, 8, 4, 2 and 1\""
      - "n = 29; letters[0] = \"A\"; letters[width - 1] = \"E\"; worth | join(sep=\", \", last=\" and \") = \"16, 8, 4, 2 and 1\""
      - "n = 21; letters[0] = \"A\"; letters[width - 1] = \"E\"; worth | join(sep=\", \", last=\" and \") = \"16, 8, 4, 2 and 1\""
      - "n = 19; letters[0] = \"A\"; letters[width - 1] = \"E\"; worth | join(sep=\", \", last=\" and \") = \"16, 8, 4, 2 and 1\""
      - "n = 6; letters[0] = \"A\"; letters[width - 1] = \"E\"; worth | join(sep=\", \", last=\" and \") = \"16, 8, 4, 2 and 1\""
  whole_set:
    directive: "let"
    value:
      - [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
      - [8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31]
      - [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31]
      - [2, 3, 6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31]
      - [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31]
      - [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31]
  width:
    directive: "let"
    value: 5
  worth:
    directive: "let"
    value: [16, 8, 4, 2, 1]
  write:
    directive: "question"
    options: {where: "n not in worth and n!=day and n%5!=0", marks: "1", level: "core", repeat: "2", answer: "n|binary(width=width)|digits"}
    drawn: "c34603b0563f93e9"
    it reads:
      - "let: n = choice(numbers)"
      - "Write {eval}`n` in binary."
      - "table: :for: value in worth :across: true :blank: Bit :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, ce714144"
    answer:
      - [[0, 0, 1, 1, 1], [1, 0, 0, 1, 1]]
      - [[0, 1, 1, 0, 0], [0, 0, 0, 1, 1]]
      - [[1, 1, 0, 1, 0], [1, 1, 1, 0, 0]]
      - [[1, 1, 1, 0, 1], [1, 0, 0, 1, 0]]
      - [[1, 1, 0, 1, 1], [1, 0, 1, 1, 1]]
      - [[0, 1, 1, 1, 0], [1, 0, 0, 0, 1]]
    values:
      - ["n = 7; table #16c5e3fe", "n = 19; table #13adb2f5"]
      - ["n = 12; table #6e4b2e63", "n = 3; table #8b4d2148"]
      - ["n = 26; table #4e65950e", "n = 28; table #e84c7a9c"]
      - ["n = 29; table #be8282d1", "n = 18; table #e27b2a93"]
      - ["n = 27; table #8fb984bc", "n = 23; table #aa4d43c7"]
      - ["n = 14; table #e153f225", "n = 17; table #affb6d2e"]
  write.table-cdee34a6-1:
    directive: "table"
    options: {for: "value in worth", across: "true", blank: "Bit", working: "false"}
  write_long:
    directive: "question"
    options: {marks: "1", level: "stretch", answer: "n|binary"}
    drawn: "ab49010bc267eae1"
    it reads:
      - "let: n = randint(4*largest+5,6*largest)"
      - "Write {eval}`n` in binary. You will need some new places."
      - "space: :lines: 1"
    "it stands in": "sheet"
    in the maker: "120 copies, 78450827"
    answer:
      - "10001111"
      - "10000100"
      - "10111010"
      - "10100100"
      - "10011101"
      - "10101101"
    values:
      - "n = 143"
      - "n = 132"
      - "n = 186"
      - "n = 164"
      - "n = 157"
      - "n = 173"
  write_long.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  write_small:
    directive: "question"
    options: {marks: "1", level: "support", repeat: "2", answer: "n|binary(width=width-1)|digits"}
    drawn: "a90770e2194349b5"
    it reads:
      - "let: n = randint(3,worth[0]-1)"
      - "Make {eval}`n`. Write 1 under each place that you use, and 0 under the rest."
      - "table: :for: value in worth[1:] :across: true :blank: Bit :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 0e571b05"
    answer:
      - [[1, 1, 0, 1], [0, 0, 1, 1]]
      - [[1, 1, 1, 1], [0, 1, 1, 0]]
      - [[1, 0, 1, 1], [0, 1, 1, 1]]
      - [[0, 1, 0, 0], [1, 1, 1, 0]]
      - [[1, 0, 1, 0], [1, 0, 0, 0]]
      - [[1, 0, 0, 1], [1, 1, 0, 0]]
    values:
      - ["n = 13; table #7fd079ba", "n = 3; table #ade38ac5"]
      - ["n = 15; table #5f7c3aa0", "n = 6; table #1a187d2c"]
      - ["n = 11; table #06ffffbb", "n = 7; table #d81d1924"]
      - ["n = 4; table #c1dfced2", "n = 14; table #605c8275"]
      - ["n = 10; table #e3704b61", "n = 8; table #74c47e6b"]
      - ["n = 9; table #df4b3ebe", "n = 12; table #252309f4"]
  write_small.table-b401d379-1:
    directive: "table"
    options: {for: "value in worth[1:]", across: "true", blank: "Bit", working: "false"}
