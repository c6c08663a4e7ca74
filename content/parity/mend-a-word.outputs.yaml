# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "(100 * cost.square[20] / cost.data[20]) | round | int": 10
  "100 * cost.square[5] / cost.data[5]": 44
  "2 * worth[0]": 32
  "[number[home.sent[i]] | binary(width=5) for i in range(end=4)] | join(sep=\", \")": "00001, 01100, 00101, 11000"
  "[worth[p] for p in range(end=5) if mystery_bits[p] == 1] | join(sep=\" + \")": "16 + 2 + 1"
  "alphabet[mystery]": "S"
  "cost.data[20]": 400
  "cost.data[5]": 25
  "cost.hamming[20]": 9
  "cost.hamming[5]": 5
  "cost.square[20]": 41
  "cost.square[5]": 11
  home.sent: "ALEX"
  initial: "N"
  "initial_bits | join": "01110"
  "initial_dots | join(sep=\" + \")": "8 + 4 + 2"
  "initial_dots | sum": 14
  mystery: 19
  "mystery_bits | join": "10011"
  "number[initial]": 14
  parcel.arrived: "CEP"
  "parcel.found[0]": 2
  "parcel.found[1]": 1
  parcel.repaired: "CUP"
  "parcel.rows * parcel.columns": 24
  parcel.sent: "CUP"
  word.arrived: "NEXAL"
  "word.found[0]": 3
  "word.found[1]": 2
  word.repaired: "NEPAL"
  word.sent: "NEPAL"
  "worth | join(sep=\", \", last=\" and \")": "16, 8, 4, 2 and 1"
settings:
  alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!-"
  count_from: "1"
private:
  - "plan: Pupils need first: [the card trick](card-trick.md), and adding"
  - "solution: They double, so {eval}`2 * worth[0]`. And {eval}`initial_dots | join(sep=\" + \")` = {eval}`number[initial]`."
  - "teacher: “Write down both answers. You may use each"
  - "teacher: “A is 1, B is 2, and so"
  - "solution: {eval}`[worth[p] for p in range(end=5) if mystery_bits[p] == 1] | join(sep=\" + \")` = {eval}`mystery`, so it is {eval}`alphabet[mystery]`."
  - "teacher: “Lay your dot cards in order, with the"
  - "solution: Row {eval}`word.found[0]`, column {eval}`word.found[1]`. The word was {eval}`word.repaired`."
  - "teacher: “A computer knows no geography, so no guessing."
  - "teacher: “Dark is 1. Every letter has five cards,"
  - "teacher: “Keep your word secret. Use your dot cards"
  - "teacher: “One for each row, one for each column,"
  - "solution: It still mends only one mistake, and has more cards to go wrong."
  - "teacher: “These are the parity cards for every hundred"
  - "solution: Row {eval}`parcel.found[0]`, column {eval}`parcel.found[1]`. {eval}`parcel.arrived` was sent as {eval}`parcel.repaired`."
  - "teacher: “Which row is odd? Which column? Change that"
  - "solution: Expect five rows of six bits, with exactly one odd row and one odd column. Partners mark it by mending it. A name that starts {eval}`home.sent` has the rows {eval}`[number[home.sent[i]] | binary(width=5) for i in range(end=4)] | join(sep=\", \")`, before the parity bits."
  - "solution: damaged-word: :word: ALEX :hidden: true"
  - "teacher: “Copy down these five numbers. A is 1,"
results:
  across:
    directive: "let"
    value: [4, 2, 2, 1, 1]
  add_dots:
    directive: "question"
    options: {level: "support", answer: "[n~\"\"~alphabet[n]for n in picked]|join(sep=\",\")", line: "false"}
    drawn: "67f95fa803e640ad"
    it reads:
      - "let: picked = sample([3,6,10,12,14,17,18,20,24,26],4)"
      - "Add up the places that have a 1. Which letter has that number?"
      - "table: :for: n in picked :across: true :blank: Total, Letter :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 1f15ace4"
    answer:
      - "3 C, 12 L, 24 X, 18 R"
      - "26 Z, 17 Q, 12 L, 24 X"
      - "14 N, 20 T, 24 X, 12 L"
      - "3 C, 20 T, 10 J, 14 N"
      - "17 Q, 10 J, 20 T, 6 F"
      - "3 C, 6 F, 12 L, 14 N"
      - "18 R, 17 Q, 6 F, 26 Z"
      - "17 Q, 10 J, 14 N, 6 F"
      - "3 C, 18 R, 14 N, 26 Z"
      - "20 T, 18 R, 26 Z, 14 N"
      - "17 Q, 20 T, 3 C, 18 R"
      - "3 C, 24 X, 6 F, 18 R"
      - "26 Z, 17 Q, 24 X, 20 T"
      - "3 C, 12 L, 20 T, 17 Q"
      - "10 J, 14 N, 24 X, 20 T"
      - "14 N, 10 J, 17 Q, 6 F"
      - "20 T, 24 X, 18 R, 17 Q"
      - "6 F, 14 N, 24 X, 10 J"
      - "18 R, 17 Q, 20 T, 24 X"
      - "3 C, 6 F, 20 T, 17 Q"
      - "3 C, 17 Q, 18 R, 14 N"
      - "24 X, 14 N, 3 C, 26 Z"
      - "24 X, 26 Z, 20 T, 18 R"
      - "24 X, 17 Q, 14 N, 3 C"
      - "17 Q, 12 L, 14 N, 20 T"
      - "26 Z, 17 Q, 20 T, 24 X"
      - "24 X, 10 J, 17 Q, 6 F"
      - "18 R, 3 C, 12 L, 14 N"
      - "12 L, 24 X, 20 T, 26 Z"
      - "12 L, 10 J, 26 Z, 14 N"
    values:
      - "picked = [3, 12, 24, 18]; added #2609c940"
      - "picked = [26, 17, 12, 24]; added #84591dc1"
      - "picked = [14, 20, 24, 12]; added #70c97e30"
      - "picked = [3, 20, 10, 14]; added #9f048837"
      - "picked = [17, 10, 20, 6]; added #e7fd24e0"
      - "picked = [3, 6, 12, 14]; added #34bae0ff"
      - "picked = [18, 17, 6, 26]; added #1ddaf233"
      - "picked = [17, 10, 14, 6]; added #4acb5ff4"
      - "picked = [3, 18, 14, 26]; added #5e606de2"
      - "picked = [20, 18, 26, 14]; added #9fd66f44"
      - "picked = [17, 20, 3, 18]; added #13d96254"
      - "picked = [3, 24, 6, 18]; added #dad39f4b"
      - "picked = [26, 17, 24, 20]; added #ca14516c"
      - "picked = [3, 12, 20, 17]; added #7d437fdd"
      - "picked = [10, 14, 24, 20]; added #28f44b39"
      - "picked = [14, 10, 17, 6]; added #c16f413b"
      - "picked = [20, 24, 18, 17]; added #d3de0484"
      - "picked = [6, 14, 24, 10]; added #c9d481be"
      - "picked = [18, 17, 20, 24]; added #0baa7686"
      - "picked = [3, 6, 20, 17]; added #b266718e"
      - "picked = [3, 17, 18, 14]; added #3eb39aed"
      - "picked = [24, 14, 3, 26]; added #66be85d7"
      - "picked = [24, 26, 20, 18]; added #e6095b21"
      - "picked = [24, 17, 14, 3]; added #b7074914"
      - "picked = [17, 12, 14, 20]; added #21c99c03"
      - "picked = [26, 17, 20, 24]; added #72f0cef8"
      - "picked = [24, 10, 17, 6]; added #ea4322fd"
      - "picked = [18, 3, 12, 14]; added #5ac27dda"
      - "picked = [12, 24, 20, 26]; added #d0e97351"
      - "picked = [12, 10, 26, 14]; added #258a7342"
  add_dots.added:
    directive: "table"
    options: {for: "n in picked", across: "true", blank: "Total, Letter", working: "false"}
  alphabet:
    directive: "let"
    value: " ABCDEFGHIJKLMNOPQRSTUVWXYZ"
  animals:
    directive: "puzzle"
    options: {kind: "damaged-word", repeat: "2", level: "support", words: "[ANT, BAT, BEE, CAT, COW, DOG, EEL, ELK, HEN, OWL, PIG, YAK]", counts: "true"}
    drawn: "d7427bf70daad65a"
    it reads:
      - "task: Change the bit where the odd row meets the odd column. Look up the first five bits of every row but the last."
    "it stands in": "sheet"
    in the maker: "120 copies, 4a9efbc5"
    answer:
      - ["PIG", "COW"]
      - ["CAT", "OWL"]
      - ["COW", "CAT"]
      - ["OWL", "BAT"]
      - ["HEN", "BAT"]
      - ["YAK", "CAT"]
      - ["HEN", "ANT"]
      - ["OWL", "HEN"]
      - ["ANT", "COW"]
      - ["PIG", "DOG"]
      - ["CAT", "YAK"]
      - ["DOG", "YAK"]
      - ["COW", "BEE"]
      - ["DOG", "ANT"]
      - ["ANT", "ELK"]
      - ["BAT", "OWL"]
      - ["ELK", "DOG"]
      - ["BEE", "EEL"]
      - ["PIG", "OWL"]
      - ["ANT", "YAK"]
      - ["EEL", "DOG"]
      - ["HEN", "ANT"]
      - ["YAK", "HEN"]
      - ["DOG", "COW"]
      - ["EEL", "BEE"]
      - ["CAT", "COW"]
      - ["BAT", "YAK"]
      - ["BAT", "EEL"]
      - ["YAK", "ELK"]
      - ["PIG", "ANT"]
  chart-7f3e825c-1:
    directive: "chart"
    options: {of: "shares", values: "true"}
  cheapest:
    directive: "question"
    options: {where: "short>5", level: "stretch", answer: "[a+bits//a+1 for a in range(start=1,end=bits+1)if bits%a==0]|min"}
    drawn: "cdcb71bb09d09ef0"
    it reads:
      - "let: n = randint(12,60)"
      - "let: bits = 5*n"
      - "let: short = [a for a in range(start=1,end=bits)if bits%a==0 and a*a<=bits]|max"
      - "The bits of {eval}`n` letters may be laid in any full rectangle. What is the smallest number of parity cards that will do?"
      - "space: :lines: 1"
      - "solution: Nearest to a square is {eval}`short` by {eval}`bits // short`: {eval}`short` + {eval}`bits // short` + 1 = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, d4e9928e"
    answer: [33, 36, 28, 32, 27, 34, 27, 19, 35, 31, 23, 35, 31, 30, 18, 28, 21, 20, 43, 17, 29, 34, 34, 37, 24, 25, 26, 22, 23, 30]
    values:
      - "n = 51; bits = 255; short = 15; bits // short = 17"
      - "n = 60; bits = 300; short = 15; bits // short = 20"
      - "n = 34; bits = 170; short = 10; bits // short = 17"
      - "n = 48; bits = 240; short = 15; bits // short = 16"
      - "n = 32; bits = 160; short = 10; bits // short = 16"
      - "n = 54; bits = 270; short = 15; bits // short = 18"
      - "n = 33; bits = 165; short = 11; bits // short = 15"
      - "n = 16; bits = 80; short = 8; bits // short = 10"
      - "n = 56; bits = 280; short = 14; bits // short = 20"
      - "n = 40; bits = 200; short = 10; bits // short = 20"
      - "n = 21; bits = 105; short = 7; bits // short = 15"
      - "n = 57; bits = 285; short = 15; bits // short = 19"
      - "n = 45; bits = 225; short = 15; bits // short = 15"
      - "n = 38; bits = 190; short = 10; bits // short = 19"
      - "n = 14; bits = 70; short = 7; bits // short = 10"
      - "n = 36; bits = 180; short = 12; bits // short = 15"
      - "n = 20; bits = 100; short = 10; bits // short = 10"
      - "n = 18; bits = 90; short = 9; bits // short = 10"
      - "n = 49; bits = 245; short = 7; bits // short = 35"
      - "n = 12; bits = 60; short = 6; bits // short = 10"
      - "n = 39; bits = 195; short = 13; bits // short = 15"
      - "n = 46; bits = 230; short = 10; bits // short = 23"
      - "n = 52; bits = 260; short = 13; bits // short = 20"
      - "n = 55; bits = 275; short = 11; bits // short = 25"
      - "n = 26; bits = 130; short = 10; bits // short = 13"
      - "n = 28; bits = 140; short = 10; bits // short = 14"
      - "n = 30; bits = 150; short = 10; bits // short = 15"
      - "n = 22; bits = 110; short = 10; bits // short = 11"
      - "n = 24; bits = 120; short = 10; bits // short = 12"
      - "n = 42; bits = 210; short = 14; bits // short = 15"
  cheapest.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  cost:
    directive: "overhead"
    data: {3: 9, 5: 25, 8: 64, 10: 100, 20: 400}
    square: {3: 7, 5: 11, 8: 17, 10: 21, 20: 41}
    hamming: {3: 4, 5: 5, 8: 7, 10: 7, 20: 9}
  count_extra:
    directive: "question"
    options: {level: "support", answer: "layout.added"}
    drawn: "d89df7c0bdec2bbb"
    it reads:
      - "let: n = randint(3,9)"
      - "let: wide = randint(4,8)"
      - "grid: :hidden: true"
      - "A message has {eval}`n` rows and {eval}`wide` columns. It needs a parity card for each row, one for each column, and one for the corner. How many is that?"
      - "solution: {eval}`n` + {eval}`wide` + 1 = {eval}`answer`"
    "it stands in": "sheet"
    in the maker: "120 copies, 3182a54f"
    answer: [15, 11, 13, 10, 11, 15, 13, 8, 11, 13, 13, 10, 15, 14, 12, 16, 15, 14, 12, 12, 16, 18, 14, 17, 17, 9, 11, 13, 12, 14]
    values:
      - "n = 8; wide = 6; layout #f1e7a5fc"
      - "n = 5; wide = 5; layout #f508ef03"
      - "n = 5; wide = 7; layout #83bd7684"
      - "n = 3; wide = 6; layout #ca55aad0"
      - "n = 4; wide = 6; layout #92738acf"
      - "n = 6; wide = 8; layout #57c8fc22"
      - "n = 8; wide = 4; layout #a98517d0"
      - "n = 3; wide = 4; layout #2f5ae618"
      - "n = 3; wide = 7; layout #30b99622"
      - "n = 6; wide = 6; layout #2094867d"
      - "n = 4; wide = 8; layout #a52ce292"
      - "n = 5; wide = 4; layout #39e084c1"
      - "n = 7; wide = 7; layout #d4bcdfc0"
      - "n = 5; wide = 8; layout #9d4993e2"
      - "n = 6; wide = 5; layout #2b52e30f"
      - "n = 9; wide = 6; layout #863283e5"
      - "n = 9; wide = 5; layout #2f0db5bc"
      - "n = 7; wide = 6; layout #eb2c8d98"
      - "n = 3; wide = 8; layout #38b36767"
      - "n = 4; wide = 7; layout #90f05da6"
      - "n = 8; wide = 7; layout #e37bde4a"
      - "n = 9; wide = 8; layout #fe6a4866"
      - "n = 8; wide = 5; layout #52c77685"
      - "n = 8; wide = 8; layout #a0e7c5f1"
      - "n = 9; wide = 7; layout #23a38b54"
      - "n = 3; wide = 5; layout #b76b0dbc"
      - "n = 6; wide = 4; layout #a7ce6e22"
      - "n = 7; wide = 5; layout #92b740d1"
      - "n = 7; wide = 4; layout #2d2a898d"
      - "n = 6; wide = 7; layout #96502c3c"
  count_extra.layout:
    directive: "grid"
    options: {hidden: "true"}
  countries:
    directive: "puzzle"
    options: {kind: "damaged-word", repeat: "2", level: "core", words: "[CHILE, CHINA, EGYPT, GHANA, INDIA, ITALY, JAPAN, KENYA, MALTA, SAMOA, SPAIN, TONGA]"}
    drawn: "ca1777da04478463"
    it reads:
      - "task: Mend the one wrong bit, and read the word. Leave out the parity cards."
    "it stands in": "sheet"
    in the maker: "120 copies, 21680c22"
    answer:
      - ["EGYPT", "ITALY"]
      - ["EGYPT", "INDIA"]
      - ["INDIA", "CHINA"]
      - ["ITALY", "GHANA"]
      - ["INDIA", "TONGA"]
      - ["ITALY", "KENYA"]
      - ["INDIA", "ITALY"]
      - ["SAMOA", "EGYPT"]
      - ["CHILE", "TONGA"]
      - ["SPAIN", "JAPAN"]
      - ["SPAIN", "SAMOA"]
      - ["SAMOA", "EGYPT"]
      - ["CHINA", "KENYA"]
      - ["TONGA", "JAPAN"]
      - ["MALTA", "CHINA"]
      - ["JAPAN", "TONGA"]
      - ["JAPAN", "SPAIN"]
      - ["EGYPT", "JAPAN"]
      - ["SPAIN", "CHINA"]
      - ["EGYPT", "SAMOA"]
      - ["SAMOA", "CHILE"]
      - ["SPAIN", "ITALY"]
      - ["CHINA", "GHANA"]
      - ["CHINA", "CHILE"]
      - ["ITALY", "SPAIN"]
      - ["ITALY", "CHILE"]
      - ["GHANA", "KENYA"]
      - ["CHINA", "SAMOA"]
      - ["MALTA", "ITALY"]
      - ["SPAIN", "INDIA"]
  dots:
    directive: "deck"
    options: {kind: "binary", sets: "17"}
    sheets: 5
    cards: 85
  grid-7a9151f8-1:
    directive: "grid"
    options: {body: "00011 10101 10000", digits: "true", reveal: "false", legend: "false"}
    data:
      - "00011"
      - "10101"
      - "10000"
    bits:
      - "000110"
      - "101011"
      - "100001"
      - "001100"
    rows: 4
    columns: 6
    cards: 24
    added: 9
    corner: 0
    row_counts: [2, 4, 2, 2]
    column_counts: [2, 0, 2, 2, 2, 2]
  grid-83f937aa-1:
    directive: "grid"
    options: {body: "011101 001010 110001 000011 011000 101101", complete: "true", digits: "true", legend: "false"}
    data:
      - "01110"
      - "00101"
      - "11000"
      - "00001"
      - "01100"
    bits:
      - "011101"
      - "001010"
      - "110001"
      - "000011"
      - "011000"
      - "101101"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 1
    row_counts: [4, 2, 3, 2, 2, 4]
    column_counts: [2, 3, 4, 2, 2, 4]
  grid-9082f499-1:
    directive: "grid"
    options: {body: "000110 001011 100001 001100", complete: "true", digits: "true", legend: "false"}
    data:
      - "00011"
      - "00101"
      - "10000"
    bits:
      - "000110"
      - "001011"
      - "100001"
      - "001100"
    rows: 4
    columns: 6
    cards: 24
    added: 9
    corner: 0
    row_counts: [2, 3, 2, 2]
    column_counts: [1, 0, 2, 2, 2, 2]
  home:
    directive: "damaged-word"
    options: {word: "ALEX", hidden: "true"}
    drawn: "08a2b00004e23a0c"
    sent: "ALEX"
    arrived: "ILEX"
    repaired: "ALEX"
    bits:
      - "010011"
      - "011000"
      - "001010"
      - "110000"
      - "100001"
    at: [[1, 2]]
    odd_rows: [1]
    odd_columns: [2]
    found: [1, 2]
    verdict: "located"
    outcome: "repaired"
    rows: 5
    columns: 6
    width: 5
  initial:
    directive: "let"
    value: "N"
  initial_bits:
    directive: "let"
    value: [0, 1, 1, 1, 0]
  initial_dots:
    directive: "let"
    value: [8, 4, 2]
  letters:
    directive: "drawing"
    options: {size: "[530,126]"}
    shapes: 78
    checksum: "56db886f"
  mend:
    directive: "puzzle"
    options: {kind: "damaged-word", practice: "true", words: "[BOAT, CAKE, DRUM, FROG, KITE, LAMP, MOON, NEST, RAIN, SHIP, TENT, WOLF]"}
    drawn: "8c5dc974e7c13afc"
    answer:
      - "CAKE"
  mystery:
    directive: "let"
    value: 19
  mystery_bits:
    directive: "let"
    value: [1, 0, 0, 1, 1]
  needed:
    directive: "table"
    options: {for: "n in[3,5,10,20]", across: "true", blank: "Parity cards"}
    rows:
      - [3, 9, 7]
      - [5, 25, 11]
      - [10, 100, 21]
      - [20, 400, 41]
    head:
      - "Side"
      - "Message cards"
      - "Parity cards"
  nonsense:
    directive: "puzzle"
    options: {kind: "damaged-word", repeat: "2", level: "stretch", words: "[BLIVOK, DRUNEP, FLOMYX, GRAZUP, JUSKEL, KWOBIT, MYVRAD, PLONTH, QUZMEK, SNIRGO, THUVAX, ZEPLOW]"}
    drawn: "072122a1c9706b42"
    it reads:
      - "task: These words are nonsense, so guessing will not help. Mend the one wrong bit, and read each. Leave out the parity cards."
    "it stands in": "sheet"
    in the maker: "120 copies, 30b5e4a6"
    answer:
      - ["KWOBIT", "QUZMEK"]
      - ["MYVRAD", "JUSKEL"]
      - ["SNIRGO", "THUVAX"]
      - ["FLOMYX", "QUZMEK"]
      - ["KWOBIT", "DRUNEP"]
      - ["JUSKEL", "SNIRGO"]
      - ["ZEPLOW", "PLONTH"]
      - ["MYVRAD", "FLOMYX"]
      - ["MYVRAD", "GRAZUP"]
      - ["MYVRAD", "FLOMYX"]
      - ["PLONTH", "QUZMEK"]
      - ["FLOMYX", "DRUNEP"]
      - ["JUSKEL", "MYVRAD"]
      - ["PLONTH", "MYVRAD"]
      - ["DRUNEP", "GRAZUP"]
      - ["SNIRGO", "BLIVOK"]
      - ["BLIVOK", "PLONTH"]
      - ["SNIRGO", "ZEPLOW"]
      - ["ZEPLOW", "MYVRAD"]
      - ["MYVRAD", "BLIVOK"]
      - ["THUVAX", "MYVRAD"]
      - ["JUSKEL", "DRUNEP"]
      - ["PLONTH", "THUVAX"]
      - ["KWOBIT", "GRAZUP"]
      - ["GRAZUP", "FLOMYX"]
      - ["GRAZUP", "JUSKEL"]
      - ["KWOBIT", "MYVRAD"]
      - ["FLOMYX", "PLONTH"]
      - ["FLOMYX", "GRAZUP"]
      - ["DRUNEP", "SNIRGO"]
  number:
    directive: "let"
    value:
      A: 1
      B: 2
      C: 3
      D: 4
      E: 5
      F: 6
      G: 7
      H: 8
      I: 9
      J: 10
      K: 11
      L: 12
      M: 13
      N: 14
      O: 15
      P: 16
      Q: 17
      R: 18
      S: 19
      T: 20
      U: 21
      V: 22
      W: 23
      X: 24
      Y: 25
      Z: 26
  parcel:
    directive: "damaged-word"
    options: {word: "CUP", at: "[2, 1]", hidden: "true"}
    sent: "CUP"
    arrived: "CEP"
    repaired: "CUP"
    bits:
      - "000110"
      - "001011"
      - "100001"
      - "001100"
    at: [[2, 1]]
    odd_rows: [2]
    odd_columns: [1]
    found: [2, 1]
    verdict: "located"
    outcome: "repaired"
    rows: 4
    columns: 6
    width: 5
  places:
    directive: "drawing"
    options: {size: "[460,150]"}
    shapes: 41
    checksum: "c8d02b99"
  price:
    directive: "question"
    options: {level: "core", answer: "{\"Message cards\":5*n,\"Parity cards\":layout.added}"}
    drawn: "9796ac449ad94e7c"
    it reads:
      - "let: n = randint(7,40)"
      - "grid: :hidden: true"
      - "A message of {eval}`n` letters is sent, a letter to a row. How many cards does it take?"
      - "solution: {eval}`n` × 5 = {eval}`answer[\"Message cards\"]`, and {eval}`n` + 5 + 1 = {eval}`answer[\"Parity cards\"]`."
    "it stands in": "sheet"
    in the maker: "120 copies, 99ca57d8"
    answer:
      - {"Message cards": 40, "Parity cards": 14}
      - {"Message cards": 190, "Parity cards": 44}
      - {"Message cards": 130, "Parity cards": 32}
      - {"Message cards": 200, "Parity cards": 46}
      - {"Message cards": 95, "Parity cards": 25}
      - {"Message cards": 115, "Parity cards": 29}
      - {"Message cards": 125, "Parity cards": 31}
      - {"Message cards": 90, "Parity cards": 24}
      - {"Message cards": 35, "Parity cards": 13}
      - {"Message cards": 185, "Parity cards": 43}
      - {"Message cards": 110, "Parity cards": 28}
      - {"Message cards": 165, "Parity cards": 39}
      - {"Message cards": 150, "Parity cards": 36}
      - {"Message cards": 50, "Parity cards": 16}
      - {"Message cards": 140, "Parity cards": 34}
      - {"Message cards": 195, "Parity cards": 45}
      - {"Message cards": 175, "Parity cards": 41}
      - {"Message cards": 155, "Parity cards": 37}
      - {"Message cards": 135, "Parity cards": 33}
      - {"Message cards": 60, "Parity cards": 18}
      - {"Message cards": 85, "Parity cards": 23}
      - {"Message cards": 45, "Parity cards": 15}
      - {"Message cards": 55, "Parity cards": 17}
      - {"Message cards": 105, "Parity cards": 27}
      - {"Message cards": 65, "Parity cards": 19}
      - {"Message cards": 160, "Parity cards": 38}
      - {"Message cards": 80, "Parity cards": 22}
      - {"Message cards": 145, "Parity cards": 35}
      - {"Message cards": 100, "Parity cards": 26}
      - {"Message cards": 180, "Parity cards": 42}
    values:
      - "n = 8; layout #cdd51f8b; answer[\"Message cards\"] = 40; answer[\"Parity cards\"] = 14"
      - "n = 38; layout #cfe8045c; answer[\"Message cards\"] = 190; answer[\"Parity cards\"] = 44"
      - "n = 26; layout #800777e2; answer[\"Message cards\"] = 130; answer[\"Parity cards\"] = 32"
      - "n = 40; layout #0440674a; answer[\"Message cards\"] = 200; answer[\"Parity cards\"] = 46"
      - "n = 19; layout #5cb9733b; answer[\"Message cards\"] = 95; answer[\"Parity cards\"] = 25"
      - "n = 23; layout #15c12176; answer[\"Message cards\"] = 115; answer[\"Parity cards\"] = 29"
      - "n = 25; layout #3fa232e7; answer[\"Message cards\"] = 125; answer[\"Parity cards\"] = 31"
      - "n = 18; layout #5a05f013; answer[\"Message cards\"] = 90; answer[\"Parity cards\"] = 24"
      - "n = 7; layout #36747a30; answer[\"Message cards\"] = 35; answer[\"Parity cards\"] = 13"
      - "n = 37; layout #751e94ee; answer[\"Message cards\"] = 185; answer[\"Parity cards\"] = 43"
      - "n = 22; layout #ae4ee5ea; answer[\"Message cards\"] = 110; answer[\"Parity cards\"] = 28"
      - "n = 33; layout #472f3496; answer[\"Message cards\"] = 165; answer[\"Parity cards\"] = 39"
      - "n = 30; layout #20ae6410; answer[\"Message cards\"] = 150; answer[\"Parity cards\"] = 36"
      - "n = 10; layout #673de22f; answer[\"Message cards\"] = 50; answer[\"Parity cards\"] = 16"
      - "n = 28; layout #526ce27b; answer[\"Message cards\"] = 140; answer[\"Parity cards\"] = 34"
      - "n = 39; layout #83eec126; answer[\"Message cards\"] = 195; answer[\"Parity cards\"] = 45"
      - "n = 35; layout #5464a3ba; answer[\"Message cards\"] = 175; answer[\"Parity cards\"] = 41"
      - "n = 31; layout #d8b4bf55; answer[\"Message cards\"] = 155; answer[\"Parity cards\"] = 37"
      - "n = 27; layout #7fd447ee; answer[\"Message cards\"] = 135; answer[\"Parity cards\"] = 33"
      - "n = 12; layout #d8de85ac; answer[\"Message cards\"] = 60; answer[\"Parity cards\"] = 18"
      - "n = 17; layout #1a7b8894; answer[\"Message cards\"] = 85; answer[\"Parity cards\"] = 23"
      - "n = 9; layout #fe41784d; answer[\"Message cards\"] = 45; answer[\"Parity cards\"] = 15"
      - "n = 11; layout #42845e20; answer[\"Message cards\"] = 55; answer[\"Parity cards\"] = 17"
      - "n = 21; layout #b32df34c; answer[\"Message cards\"] = 105; answer[\"Parity cards\"] = 27"
      - "n = 13; layout #87296d2c; answer[\"Message cards\"] = 65; answer[\"Parity cards\"] = 19"
      - "n = 32; layout #1c2af793; answer[\"Message cards\"] = 160; answer[\"Parity cards\"] = 38"
      - "n = 16; layout #63ff173d; answer[\"Message cards\"] = 80; answer[\"Parity cards\"] = 22"
      - "n = 29; layout #36b03a16; answer[\"Message cards\"] = 145; answer[\"Parity cards\"] = 35"
      - "n = 20; layout #7c092e8b; answer[\"Message cards\"] = 100; answer[\"Parity cards\"] = 26"
      - "n = 36; layout #f9c14c65; answer[\"Message cards\"] = 180; answer[\"Parity cards\"] = 42"
  price.layout:
    directive: "grid"
    options: {hidden: "true"}
  shares:
    directive: "table"
    options: {for: "n in sides", hidden: "true"}
    rows:
      - [3, 78]
      - [5, 44]
      - [8, 27]
      - [10, 21]
      - [20, 10]
    head:
      - "Side of the square"
      - "Parity cards for every hundred"
  sheet:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "add_dots"
      - "write_letter"
      - "spell"
      - "animals"
      - "countries"
      - "nonsense"
      - "count_extra"
      - "price"
      - "cheapest"
      - "unharmed"
      - "too_big"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-1df4e664-1:
    directive: "show"
    options: {of: "places"}
  show-1df4e664-2:
    directive: "show"
    options: {of: "places"}
  show-759914cc-1:
    directive: "show"
    options: {of: "spelt"}
  show-d8080d75-1:
    directive: "show"
    options: {of: "letters"}
  show-d8080d75-2:
    directive: "show"
    options: {of: "letters"}
  sides:
    directive: "let"
    value: [3, 5, 8, 10, 20]
  spell:
    directive: "question"
    options: {level: "core", answer: "packed.bits"}
    drawn: "e6c3d5833cb978a2"
    it reads:
      - "let: short = choice([\"AM\",\"AN\",\"AS\",\"AT\",\"BE\",\"BY\",\"DO\",\"GO\",\"HE\",\"HI\",\"IF\",\"IN\",\"IS\",\"IT\",\"ME\",\"MY\",\"NO\",\"OF\",\"OH\",\"ON\",\"OR\",\"OX\",\"SO\",\"TO\",\"UP\",\"US\",\"WE\",\"AH\",\"HA\",\"MA\"])"
      - "grid: :hidden: true"
      - "Send {eval}`short`, a letter to a row. Shade the 1s, and then the parity cards."
    "it stands in": "sheet"
    in the maker: "120 copies, f6627a8b"
    answer:
      - [[0, 1, 1, 1, 1, 0], [1, 1, 0, 0, 0, 0], [1, 0, 1, 1, 1, 0]]
      - [[1, 0, 1, 0, 0, 0], [0, 1, 1, 1, 1, 0], [1, 1, 0, 1, 1, 0]]
      - [[0, 0, 0, 0, 1, 1], [1, 0, 0, 1, 1, 1], [1, 0, 0, 1, 0, 0]]
      - [[0, 1, 0, 0, 0, 1], [0, 0, 1, 0, 1, 0], [0, 1, 1, 0, 1, 1]]
      - [[0, 0, 0, 0, 1, 1], [0, 1, 0, 0, 0, 1], [0, 1, 0, 0, 1, 0]]
      - [[0, 1, 0, 0, 1, 0], [0, 1, 1, 1, 0, 1], [0, 0, 1, 1, 1, 1]]
      - [[0, 0, 0, 0, 1, 1], [0, 1, 1, 1, 0, 1], [0, 1, 1, 1, 1, 0]]
      - [[0, 1, 1, 1, 1, 0], [1, 0, 0, 1, 0, 0], [1, 1, 1, 0, 1, 0]]
      - [[0, 1, 0, 0, 0, 1], [0, 1, 0, 0, 1, 0], [0, 0, 0, 0, 1, 1]]
      - [[1, 0, 1, 0, 1, 1], [1, 0, 0, 1, 1, 1], [0, 0, 1, 1, 0, 0]]
      - [[0, 1, 1, 1, 0, 1], [0, 1, 1, 1, 1, 0], [0, 0, 0, 0, 1, 1]]
      - [[0, 1, 0, 0, 1, 0], [1, 0, 0, 1, 1, 1], [1, 1, 0, 1, 0, 1]]
      - [[0, 1, 0, 0, 0, 1], [0, 0, 0, 0, 1, 1], [0, 1, 0, 0, 1, 0]]
      - [[1, 0, 1, 1, 1, 0], [0, 0, 1, 0, 1, 0], [1, 0, 0, 1, 0, 0]]
      - [[0, 0, 0, 0, 1, 1], [0, 1, 1, 0, 1, 1], [0, 1, 1, 0, 0, 0]]
      - [[1, 0, 1, 0, 1, 1], [1, 0, 0, 0, 0, 1], [0, 0, 1, 0, 1, 0]]
      - [[0, 1, 1, 1, 1, 0], [0, 1, 0, 0, 0, 1], [0, 0, 1, 1, 1, 1]]
      - [[0, 0, 1, 0, 0, 1], [0, 1, 1, 1, 1, 0], [0, 1, 0, 1, 1, 1]]
      - [[0, 0, 0, 1, 0, 1], [1, 1, 0, 0, 1, 1], [1, 1, 0, 1, 1, 0]]
      - [[0, 1, 0, 0, 1, 0], [1, 0, 1, 0, 0, 0], [1, 1, 1, 0, 1, 0]]
      - [[1, 0, 0, 1, 1, 1], [0, 1, 1, 1, 1, 0], [1, 1, 1, 0, 0, 1]]
      - [[0, 0, 1, 1, 1, 1], [0, 1, 1, 1, 1, 0], [0, 1, 0, 0, 0, 1]]
      - [[0, 1, 0, 0, 1, 0], [0, 0, 1, 1, 0, 0], [0, 1, 1, 1, 1, 0]]
      - [[0, 1, 1, 0, 1, 1], [0, 0, 0, 0, 1, 1], [0, 1, 1, 0, 0, 0]]
      - [[0, 0, 0, 1, 0, 1], [0, 0, 1, 0, 1, 0], [0, 0, 1, 1, 1, 1]]
      - [[0, 1, 1, 1, 1, 0], [0, 0, 1, 1, 0, 0], [0, 1, 0, 0, 1, 0]]
      - [[0, 1, 1, 0, 1, 1], [0, 0, 1, 0, 1, 0], [0, 1, 0, 0, 0, 1]]
      - [[0, 1, 1, 0, 1, 1], [1, 1, 0, 0, 1, 1], [1, 0, 1, 0, 0, 0]]
      - [[0, 1, 1, 1, 1, 0], [0, 1, 1, 1, 0, 1], [0, 0, 0, 0, 1, 1]]
      - [[0, 0, 0, 0, 1, 1], [1, 0, 1, 0, 0, 0], [1, 0, 1, 0, 1, 1]]
    values:
      - "short = \"OX\"; packed #49a58ffd"
      - "short = \"TO\"; packed #47021af3"
      - "short = \"AS\"; packed #71158fb9"
      - "short = \"HE\"; packed #6c26ee5f"
      - "short = \"AH\"; packed #7c2edc91"
      - "short = \"IN\"; packed #11c0f4b6"
      - "short = \"AN\"; packed #f9dad1a2"
      - "short = \"OR\"; packed #34d4c022"
      - "short = \"HI\"; packed #29cbdaaf"
      - "short = \"US\"; packed #fcd9bc84"
      - "short = \"NO\"; packed #1a620f17"
      - "short = \"IS\"; packed #e3de7b9e"
      - "short = \"HA\"; packed #fd0895e9"
      - "short = \"WE\"; packed #f2b9539b"
      - "short = \"AM\"; packed #a5131fad"
      - "short = \"UP\"; packed #0fd22a70"
      - "short = \"OH\"; packed #a9cc608c"
      - "short = \"DO\"; packed #8d726230"
      - "short = \"BY\"; packed #6b0bb314"
      - "short = \"IT\"; packed #df3cc141"
      - "short = \"SO\"; packed #e71c0cf7"
      - "short = \"GO\"; packed #1a3735b4"
      - "short = \"IF\"; packed #3ef20650"
      - "short = \"MA\"; packed #19e5fdb6"
      - "short = \"BE\"; packed #b83b219d"
      - "short = \"OF\"; packed #80215f35"
      - "short = \"ME\"; packed #4f6bb6fa"
      - "short = \"MY\"; packed #66ebc299"
      - "short = \"ON\"; packed #4fb681af"
      - "short = \"AT\"; packed #31fb8950"
  spell.packed:
    directive: "grid"
    options: {hidden: "true"}
  spelt:
    directive: "drawing"
    options: {size: "[460,150]"}
    shapes: 24
    checksum: "2aa21f78"
  spots:
    directive: "let"
    value:
      - [0, 20.5, 29]
      - [0, 37.5, 29]
      - [0, 54.5, 29]
      - [0, 71.5, 29]
      - [0, 20.5, 49]
      - [0, 37.5, 49]
      - [0, 54.5, 49]
      - [0, 71.5, 49]
      - [0, 20.5, 69]
      - [0, 37.5, 69]
      - [0, 54.5, 69]
      - [0, 71.5, 69]
      - [0, 20.5, 89]
      - [0, 37.5, 89]
      - [0, 54.5, 89]
      - [0, 71.5, 89]
      - [1, 129.5, 29]
      - [1, 146.5, 29]
      - [1, 129.5, 49]
      - [1, 146.5, 49]
      - [1, 129.5, 69]
      - [1, 146.5, 69]
      - [1, 129.5, 89]
      - [1, 146.5, 89]
      - [2, 221.5, 49]
      - [2, 238.5, 49]
      - [2, 221.5, 69]
      - [2, 238.5, 69]
      - [3, 322, 49]
      - [3, 322, 69]
      - [4, 414, 59]
  too_big:
    directive: "question"
    options: {level: "core"}
    drawn: "827d21788077165a"
    it reads:
      - "Why not send a whole book with just one parity row and column?"
      - "space: :lines: 2"
      - "solution: They can mend only one wrong bit, and so many bits are likely to have more than one mistake."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  too_big.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  unharmed:
    directive: "question"
    options: {level: "stretch", answer: "(layout.added/layout.cards)|fraction", form: "lowest-terms"}
    drawn: "9b6f96f16cfe44b7"
    it reads:
      - "let: n = randint(7,40)"
      - "grid: :hidden: true"
      - "A message of {eval}`n` letters is sent, a letter to a row, with its parity cards. What fraction of all the cards could be turned without changing any letter? Give it in its lowest terms."
      - "solution: The parity cards: {eval}`n + 6` ÷ {eval}`6 * (n + 1)` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, d2eaa132"
    answer:
      - "13/68"
      - "43/228"
      - "6/31"
      - "8/33"
      - "17/87"
      - "2/9"
      - "4/19"
      - "19/84"
      - "9/44"
      - "23/123"
      - "14/69"
      - "29/144"
      - "7/27"
      - "13/63"
      - "3/13"
      - "1/5"
      - "22/117"
      - "11/51"
      - "23/108"
      - "17/72"
      - "16/81"
      - "13/48"
      - "11/56"
      - "31/156"
      - "3/16"
      - "4/21"
      - "7/36"
      - "1/4"
      - "19/99"
      - "5/24"
    values:
      - "n = 33; layout #6ed6a56b; 6 * (n + 1) = 204; n + 6 = 39"
      - "n = 37; layout #60d65b37; 6 * (n + 1) = 228; n + 6 = 43"
      - "n = 30; layout #cc6aa123; 6 * (n + 1) = 186; n + 6 = 36"
      - "n = 10; layout #6c0b29bf; 6 * (n + 1) = 66; n + 6 = 16"
      - "n = 28; layout #239777fd; 6 * (n + 1) = 174; n + 6 = 34"
      - "n = 14; layout #e5d0c0ad; 6 * (n + 1) = 90; n + 6 = 20"
      - "n = 18; layout #ccbf9e29; 6 * (n + 1) = 114; n + 6 = 24"
      - "n = 13; layout #f732eb8e; 6 * (n + 1) = 84; n + 6 = 19"
      - "n = 21; layout #4b34f7db; 6 * (n + 1) = 132; n + 6 = 27"
      - "n = 40; layout #56ddacb1; 6 * (n + 1) = 246; n + 6 = 46"
      - "n = 22; layout #f128d511; 6 * (n + 1) = 138; n + 6 = 28"
      - "n = 23; layout #4960e8e2; 6 * (n + 1) = 144; n + 6 = 29"
      - "n = 8; layout #8180cc36; 6 * (n + 1) = 54; n + 6 = 14"
      - "n = 20; layout #099b0854; 6 * (n + 1) = 126; n + 6 = 26"
      - "n = 12; layout #c809b66e; 6 * (n + 1) = 78; n + 6 = 18"
      - "n = 24; layout #68905656; 6 * (n + 1) = 150; n + 6 = 30"
      - "n = 38; layout #2fa7b2f4; 6 * (n + 1) = 234; n + 6 = 44"
      - "n = 16; layout #5413a6b5; 6 * (n + 1) = 102; n + 6 = 22"
      - "n = 17; layout #f5e6f58b; 6 * (n + 1) = 108; n + 6 = 23"
      - "n = 11; layout #646226fd; 6 * (n + 1) = 72; n + 6 = 17"
      - "n = 26; layout #3c588f7b; 6 * (n + 1) = 162; n + 6 = 32"
      - "n = 7; layout #f95c5fae; 6 * (n + 1) = 48; n + 6 = 13"
      - "n = 27; layout #bf43d382; 6 * (n + 1) = 168; n + 6 = 33"
      - "n = 25; layout #3ead693f; 6 * (n + 1) = 156; n + 6 = 31"
      - "n = 39; layout #c4e72bdb; 6 * (n + 1) = 240; n + 6 = 45"
      - "n = 34; layout #978c4477; 6 * (n + 1) = 210; n + 6 = 40"
      - "n = 29; layout #3cbf4c47; 6 * (n + 1) = 180; n + 6 = 35"
      - "n = 9; layout #2cd8e670; 6 * (n + 1) = 60; n + 6 = 15"
      - "n = 32; layout #e6738127; 6 * (n + 1) = 198; n + 6 = 38"
      - "n = 19; layout #4ddb3ace; 6 * (n + 1) = 120; n + 6 = 25"
  unharmed.layout:
    directive: "grid"
    options: {hidden: "true"}
  which_letter:
    directive: "question"
    options: {practice: "true", answer: "alphabet[n]"}
    drawn: "105a95e4a13cd9e1"
    it reads:
      - "let: n = randint(1,26)"
      - "let: bits = n|binary(width=5)|digits"
      - "Which letter is {eval}`bits | join`?"
      - "solution: The dots come to {eval}`n`, and that letter is {eval}`answer`."
    answer:
      - "V"
    values:
      - "n = 22; bits = [1, 0, 1, 1, 0]; bits | join = \"10110\""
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
    at: [[3, 2]]
    odd_rows: [3]
    odd_columns: [2]
    found: [3, 2]
    verdict: "located"
    outcome: "repaired"
    rows: 6
    columns: 6
    width: 5
  worth:
    directive: "let"
    value: [16, 8, 4, 2, 1]
  write_letter:
    directive: "question"
    options: {level: "support", answer: "{alphabet[n]:n|binary(width=5)for n in pair}"}
    drawn: "ec8d4be1a96ec7f5"
    it reads:
      - "let: pair = sample([7,11,13,15,19,21,22,23,25,26],2)|sort"
      - "{eval}`[alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \")`. Write each in five bits."
      - "solution: {eval}`[value for value in worth if pair[0] // value is odd] | join(sep=\" + \")` = {eval}`pair[0]`, and {eval}`[value for value in worth if pair[1] // value is odd] | join(sep=\" + \")` = {eval}`pair[1]`."
    "it stands in": "sheet"
    in the maker: "120 copies, 4a8a1008"
    answer:
      - {K: "01011", Z: "11010"}
      - {V: "10110", Z: "11010"}
      - {O: "01111", S: "10011"}
      - {K: "01011", M: "01101"}
      - {G: "00111", V: "10110"}
      - {U: "10101", Y: "11001"}
      - {M: "01101", W: "10111"}
      - {O: "01111", V: "10110"}
      - {M: "01101", U: "10101"}
      - {K: "01011", V: "10110"}
      - {G: "00111", U: "10101"}
      - {G: "00111", S: "10011"}
      - {V: "10110", Y: "11001"}
      - {Y: "11001", Z: "11010"}
      - {G: "00111", O: "01111"}
      - {S: "10011", W: "10111"}
      - {G: "00111", K: "01011"}
      - {V: "10110", W: "10111"}
      - {O: "01111", W: "10111"}
      - {S: "10011", Y: "11001"}
      - {K: "01011", W: "10111"}
      - {K: "01011", O: "01111"}
      - {G: "00111", Z: "11010"}
      - {U: "10101", Z: "11010"}
      - {W: "10111", Y: "11001"}
      - {G: "00111", W: "10111"}
      - {S: "10011", V: "10110"}
      - {G: "00111", M: "01101"}
      - {G: "00111", Y: "11001"}
      - {W: "10111", Z: "11010"}
    values:
      - "pair = [11, 26]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"K is letter 11, and Z is letter 26\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 2\"; pair[0] = 11; pair[1] = 26"
      - "pair = [22, 26]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"V is letter 22, and Z is letter 26\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 2\"; pair[0] = 22; pair[1] = 26"
      - "pair = [15, 19]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"O is letter 15, and S is letter 19\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 2 + 1\"; pair[0] = 15; pair[1] = 19"
      - "pair = [11, 13]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"K is letter 11, and M is letter 13\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"8 + 4 + 1\"; pair[0] = 11; pair[1] = 13"
      - "pair = [7, 22]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and V is letter 22\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; pair[0] = 7; pair[1] = 22"
      - "pair = [21, 25]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"U is letter 21, and Y is letter 25\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 1\"; pair[0] = 21; pair[1] = 25"
      - "pair = [13, 23]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"M is letter 13, and W is letter 23\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 4 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; pair[0] = 13; pair[1] = 23"
      - "pair = [15, 22]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"O is letter 15, and V is letter 22\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; pair[0] = 15; pair[1] = 22"
      - "pair = [13, 21]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"M is letter 13, and U is letter 21\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 4 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 1\"; pair[0] = 13; pair[1] = 21"
      - "pair = [11, 22]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"K is letter 11, and V is letter 22\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; pair[0] = 11; pair[1] = 22"
      - "pair = [7, 21]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and U is letter 21\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 1\"; pair[0] = 7; pair[1] = 21"
      - "pair = [7, 19]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and S is letter 19\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 2 + 1\"; pair[0] = 7; pair[1] = 19"
      - "pair = [22, 25]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"V is letter 22, and Y is letter 25\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 1\"; pair[0] = 22; pair[1] = 25"
      - "pair = [25, 26]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"Y is letter 25, and Z is letter 26\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 8 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 2\"; pair[0] = 25; pair[1] = 26"
      - "pair = [7, 15]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and O is letter 15\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"8 + 4 + 2 + 1\"; pair[0] = 7; pair[1] = 15"
      - "pair = [19, 23]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"S is letter 19, and W is letter 23\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; pair[0] = 19; pair[1] = 23"
      - "pair = [7, 11]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and K is letter 11\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"8 + 2 + 1\"; pair[0] = 7; pair[1] = 11"
      - "pair = [22, 23]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"V is letter 22, and W is letter 23\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; pair[0] = 22; pair[1] = 23"
      - "pair = [15, 23]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"O is letter 15, and W is letter 23\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; pair[0] = 15; pair[1] = 23"
      - "pair = [19, 25]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"S is letter 19, and Y is letter 25\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 1\"; pair[0] = 19; pair[1] = 25"
      - "pair = [11, 23]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"K is letter 11, and W is letter 23\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; pair[0] = 11; pair[1] = 23"
      - "pair = [11, 15]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"K is letter 11, and O is letter 15\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"8 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"8 + 4 + 2 + 1\"; pair[0] = 11; pair[1] = 15"
      - "pair = [7, 26]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and Z is letter 26\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 2\"; pair[0] = 7; pair[1] = 26"
      - "pair = [21, 26]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"U is letter 21, and Z is letter 26\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 2\"; pair[0] = 21; pair[1] = 26"
      - "pair = [23, 25]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"W is letter 23, and Y is letter 25\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 1\"; pair[0] = 23; pair[1] = 25"
      - "pair = [7, 23]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and W is letter 23\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; pair[0] = 7; pair[1] = 23"
      - "pair = [19, 22]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"S is letter 19, and V is letter 22\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2\"; pair[0] = 19; pair[1] = 22"
      - "pair = [7, 13]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and M is letter 13\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"8 + 4 + 1\"; pair[0] = 7; pair[1] = 13"
      - "pair = [7, 25]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"G is letter 7, and Y is letter 25\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 1\"; pair[0] = 7; pair[1] = 25"
      - "pair = [23, 26]; [alphabet[n] ~ \" is letter \" ~ n for n in pair] | join(sep=\", and \") = \"W is letter 23, and Z is letter 26\"; [value for value in worth if pair[0] // value is odd] | join(sep=\" + \") = \"16 + 4 + 2 + 1\"; [value for value in worth if pair[1] // value is odd] | join(sep=\" + \") = \"16 + 8 + 2\"; pair[0] = 23; pair[1] = 26"
