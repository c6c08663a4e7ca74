# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "[c + 1 for c in range(end=6) if spoilt.column_counts[c] is odd] | first": 4
  "[described[card] for card in mixed.cards[:3]] | join(sep=\", \", last=\" and \")": "two red squares, two red icosahedra and two blue circles"
  cards.sheets: 4
  "colours | last": "blue"
  "colours[1:3] | join(sep=\" and \")": "green and yellow"
  "colours[:-1] | join(sep=\", \")": "red, green, yellow"
  "described[fourth]": "four green circles"
  "described[fourth] | capitalize": "Four green circles"
  "described[mixed.cards[2]]": "two blue circles"
  "described[mixed.cards[3]]": "two blue spirals"
  "fourth | binary(width=6)": "110110"
  "game.cards | length": 10
  game.count: 3
  kinds: 4
  "mixed.cards[2] | binary(width=6)": "011110"
  "nearly_colours[0]": "green"
  "nearly_colours[3]": "blue"
  "numbers | last": "four"
  "numbers[:-1] | join(sep=\", \")": "one, two, three"
  "orders | join(sep=\" × \")": "4 × 3 × 2 × 1"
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
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: odd and even. [The card"
  - "solution: Number, colour and shape."
  - "teacher: “While everyone sits down, write three ways in"
  - "solution: {eval}`kinds` × {eval}`kinds` × {eval}`kinds` = {eval}`whole.cards | length` cards."
  - "teacher: “Choose a number, then a colour, then a"
  - "solution: Numbers: same. Colours: half and half. Shapes: different."
  - "teacher: “Look at one feature at a time. What"
  - "solution: No. Three are {eval}`nearly_colours[0]`, and one is {eval}`nearly_colours[3]`."
  - "teacher: “Thumbs up or down. Check the number, then"
  - "teacher: The warm-up hand holds {eval}`game.count` quads. The PDF"
  - "teacher: “We will find one together. Then deal ten"
  - "solution: show: :of: four"
  - "solution: Any three cards belong to exactly one quad."
  - "teacher: “Do not guess. What must its number be?"
  - "teacher: Let pupils stack a quad that they won,"
  - "solution: {eval}`mixed.cards[2] | binary(width=6)`"
  - "teacher: “A bit is a 0 or a 1."
  - "solution: Every column is even."
  - "teacher: “Count down each column here, and then in"
  - "solution: {eval}`fourth | binary(width=6)`, which is {eval}`described[fourth]`."
  - "teacher: “If a column is odd, write 1. If"
  - "teacher: Marking"
  - "teacher: “Every sheet is different. If you are stuck,"
  - "solution: It is in column {eval}`[c + 1 for c in range(end=6) if spoilt.column_counts[c] is odd] | first`, which is odd. We cannot tell which card."
  - "teacher: “Show me the column on your fingers. Can"
  - "solution: Expect a table of twelve kinds, four drawings, and four rows of six bits. Any three different cards will do. An odd column shows which feature of the fourth card is wrong."
  - "teacher: “Here is a deck of monsters. Make up"
results:
  among_eight:
    directive: "puzzle"
    options: {kind: "find-quad", marks: "1", level: "stretch", deal: "8", labels: "binary"}
    drawn: "c6f6eea4292a9339"
    "it stands in": "sheet"
    in the maker: "120 copies, 1ad81c1a"
    answer:
      - [33, 47, 52, 58]
      - [8, 18, 42, 48]
      - [9, 10, 56, 59]
      - [6, 11, 22, 27]
      - [32, 35, 57, 58]
      - [32, 38, 43, 45]
  among_five:
    directive: "puzzle"
    options: {kind: "find-quad", marks: "1", level: "support", deal: "5", labels: "none"}
    drawn: "a87fde2d4674fd05"
    "it stands in": "sheet"
    in the maker: "120 copies, 5e0df5d1"
    answer:
      - [3, 5, 59, 61]
      - [14, 19, 33, 60]
      - [9, 11, 61, 63]
      - [26, 27, 42, 43]
      - [8, 28, 33, 53]
      - [33, 36, 49, 52]
  among_six:
    directive: "puzzle"
    options: {kind: "find-quad", marks: "1", level: "core", labels: "none"}
    drawn: "01a3885585d5c213"
    "it stands in": "sheet"
    in the maker: "120 copies, d0189eb4"
    answer:
      - [7, 13, 17, 27]
      - [11, 13, 33, 39]
      - [15, 28, 32, 51]
      - [12, 26, 44, 58]
      - [6, 28, 38, 60]
      - [6, 24, 39, 57]
  by_number:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "xor(xor(start[0],start[1]),start[2])"}
    drawn: "2557fa6168a22e08"
    it reads:
      - "let: start = sample(whole.cards[16:],3)"
      - "A card’s bits are worth {eval}`worth | join(sep=\", \", last=\" and \")`. Write cards {eval}`start | join(sep=\", \", last=\" and \")` in bits, and finish their quad. What is the fourth card worth?"
      - "space: :grid: 4x6"
      - "solution: {eval}`[card | binary(width=6) for card in start] | join(sep=\", \")` (1 mark) need {eval}`answer | binary(width=6)` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 92dff6ae"
    answer: [22, 36, 31, 8, 31, 22]
    values:
      - "start = [41, 39, 24]; [card | binary(width=6) for card in start] | join(sep=\", \") = \"101001, 100111, 011000\"; answer | binary(width=6) = \"010110\"; start | join(sep=\", \", last=\" and \") = \"41, 39 and 24\"; worth | join(sep=\", \", last=\" and \") = \"32, 16, 8, 4, 2 and 1\""
      - "start = [50, 39, 49]; [card | binary(width=6) for card in start] | join(sep=\", \") = \"110010, 100111, 110001\"; answer | binary(width=6) = \"100100\"; start | join(sep=\", \", last=\" and \") = \"50, 39 and 49\"; worth | join(sep=\", \", last=\" and \") = \"32, 16, 8, 4, 2 and 1\""
      - "start = [47, 32, 16]; [card | binary(width=6) for card in start] | join(sep=\", \") = \"101111, 100000, 010000\"; answer | binary(width=6) = \"011111\"; start | join(sep=\", \", last=\" and \") = \"47, 32 and 16\"; worth | join(sep=\", \", last=\" and \") = \"32, 16, 8, 4, 2 and 1\""
      - "start = [35, 18, 57]; [card | binary(width=6) for card in start] | join(sep=\", \") = \"100011, 010010, 111001\"; answer | binary(width=6) = \"001000\"; start | join(sep=\", \", last=\" and \") = \"35, 18 and 57\"; worth | join(sep=\", \", last=\" and \") = \"32, 16, 8, 4, 2 and 1\""
      - "start = [30, 19, 18]; [card | binary(width=6) for card in start] | join(sep=\", \") = \"011110, 010011, 010010\"; answer | binary(width=6) = \"011111\"; start | join(sep=\", \", last=\" and \") = \"30, 19 and 18\"; worth | join(sep=\", \", last=\" and \") = \"32, 16, 8, 4, 2 and 1\""
      - "start = [57, 21, 58]; [card | binary(width=6) for card in start] | join(sep=\", \") = \"111001, 010101, 111010\"; answer | binary(width=6) = \"010110\"; start | join(sep=\", \", last=\" and \") = \"57, 21 and 58\"; worth | join(sep=\", \", last=\" and \") = \"32, 16, 8, 4, 2 and 1\""
  by_number.space-3e6dc0e6-1:
    directive: "space"
    options: {grid: "4x6"}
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
  damaged:
    directive: "let"
    value: [5, 30, 41, 54]
  described:
    directive: "let"
    value:
      - "one red square"
      - "one red icosahedron"
      - "one red circle"
      - "one red spiral"
      - "one green square"
      - "one green icosahedron"
      - "one green circle"
      - "one green spiral"
      - "one yellow square"
      - "one yellow icosahedron"
      - "one yellow circle"
      - "one yellow spiral"
      - "one blue square"
      - "one blue icosahedron"
      - "one blue circle"
      - "one blue spiral"
      - "two red squares"
      - "two red icosahedra"
      - "two red circles"
      - "two red spirals"
      - "two green squares"
      - "two green icosahedra"
      - "two green circles"
      - "two green spirals"
      - "two yellow squares"
      - "two yellow icosahedra"
      - "two yellow circles"
      - "two yellow spirals"
      - "two blue squares"
      - "two blue icosahedra"
      - "two blue circles"
      - "two blue spirals"
      - "three red squares"
      - "three red icosahedra"
      - "three red circles"
      - "three red spirals"
      - "three green squares"
      - "three green icosahedra"
      - "three green circles"
      - "three green spirals"
      - "three yellow squares"
      - "three yellow icosahedra"
      - "three yellow circles"
      - "three yellow spirals"
      - "three blue squares"
      - "three blue icosahedra"
      - "three blue circles"
      - "three blue spirals"
      - "four red squares"
      - "four red icosahedra"
      - "four red circles"
      - "four red spirals"
      - "four green squares"
      - "four green icosahedra"
      - "four green circles"
      - "four green spirals"
      - "four yellow squares"
      - "four yellow icosahedra"
      - "four yellow circles"
      - "four yellow spirals"
      - "four blue squares"
      - "four blue icosahedra"
      - "four blue circles"
      - "four blue spirals"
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
  finish:
    directive: "question"
    options: {marks: "3", level: "support, core", answer: "described[last]"}
    drawn: "c9cf3305c45d895c"
    it reads:
      - "let: start = sample(whole.cards,3)"
      - "let: last = xor(xor(start[0],start[1]),start[2])"
      - "Which card finishes this quad? Give its number, colour and shape."
      - "quads: :labels: none :reveal: false :legend: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 9585e4b1"
    answer:
      - "three blue circles"
      - "one yellow circle"
      - "three blue spirals"
      - "one blue spiral"
      - "three green icosahedra"
      - "four blue circles"
    values:
      - "start = [62, 31, 15]; last = 46; quads #f3e2a937"
      - "start = [42, 22, 54]; last = 10; quads #0b51cbc5"
      - "start = [39, 20, 28]; last = 47; quads #e02feace"
      - "start = [48, 39, 24]; last = 15; quads #5ca8d855"
      - "start = [29, 41, 17]; last = 37; quads #b5a44513"
      - "start = [20, 7, 45]; last = 62; quads #8556d9ad"
  finish.quads-caf6a1b6-1:
    directive: "quads"
    options: {labels: "none", reveal: "false", legend: "false"}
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
  five_cards:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Can five cards hold two different quads? Explain."
      - "space: :lines: 2"
      - "solution: No: two quads among five cards would share three (1 mark). Three cards settle the fourth, so they would be the same quad (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  five_cards.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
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
    options: {deal: "10", seed: "4", labels: "none", play: "true", legend: "false"}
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
  grid-c3e6d7ec-1:
    directive: "grid"
    options: {body: "000101 011010 101001", parity: "none", digits: "true", legend: "false"}
    data:
      - "000101"
      - "011010"
      - "101001"
    bits:
      - "000101"
      - "011010"
      - "101001"
    rows: 3
    columns: 6
    cards: 18
    added: 0
    corner: null
    row_counts: [2, 3, 3]
    column_counts: [1, 1, 2, 1, 1, 2]
  in_bits:
    directive: "question"
    options: {marks: "2", level: "core", answer: "xor(xor(start[0],start[1]),start[2])|binary(width=6)"}
    drawn: "ef59689df533a3c8"
    it reads:
      - "let: start = sample(whole.cards,3)"
      - "Write {eval}`[card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \")` one under another. Which fourth card makes every column even?"
      - "space: :grid: 4x6"
    "it stands in": "sheet"
    in the maker: "120 copies, 0d111b40"
    answer:
      - "100101"
      - "101100"
      - "011001"
      - "000111"
      - "001100"
      - "111011"
    values:
      - "start = [12, 0, 41]; [card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \") = \"001100, 000000 and 101001\""
      - "start = [56, 59, 47]; [card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \") = \"111000, 111011 and 101111\""
      - "start = [14, 47, 56]; [card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \") = \"001110, 101111 and 111000\""
      - "start = [15, 4, 12]; [card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \") = \"001111, 000100 and 001100\""
      - "start = [28, 37, 53]; [card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \") = \"011100, 100101 and 110101\""
      - "start = [56, 1, 2]; [card | binary(width=6) for card in start] | join(sep=\", \", last=\" and \") = \"111000, 000001 and 000010\""
  in_bits.space-3e6dc0e6-1:
    directive: "space"
    options: {grid: "4x6"}
  is_quad:
    directive: "question"
    options: {where: "cards|unique|length==4", marks: "1", level: "support", repeat: "2", answer: "hand.count==1"}
    drawn: "75cae78cd24c8a1f"
    it reads:
      - "let: start = sample(whole.cards,3)"
      - "let: slip = choice([0,0,0,1,4,16])"
      - "let: cards = start+[xor(xor(xor(start[0],start[1]),start[2]),slip)]"
      - "Is this a quad? Check the number, then the colour, then the shape."
      - "quads: :labels: none :reveal: false :legend: false"
      - "solution: {eval}`\"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip]`."
    "it stands in": "sheet"
    in the maker: "120 copies, ce399e92"
    answer:
      - [false, true]
      - [false, true]
      - [true, false]
      - [false, false]
      - [true, true]
      - [true, true]
    values:
      - ["start = [60, 20, 18]; slip = 4; cards = [60, 20, 18, 62]; hand #33260389; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"It fails on colour\"", "start = [32, 35, 40]; slip = 0; cards = [32, 35, 40, 43]; hand #23a6358f; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\""]
      - ["start = [27, 19, 53]; slip = 4; cards = [27, 19, 53, 57]; hand #a80b26c7; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"It fails on colour\"", "start = [38, 24, 29]; slip = 0; cards = [38, 24, 29, 35]; hand #5b31b8c2; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\""]
      - ["start = [28, 3, 19]; slip = 0; cards = [28, 3, 19, 12]; hand #2d25bcbc; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\"", "start = [26, 1, 35]; slip = 1; cards = [26, 1, 35, 57]; hand #18e3f74f; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"It fails on shape\""]
      - ["start = [18, 15, 8]; slip = 4; cards = [18, 15, 8, 17]; hand #24494c6e; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"It fails on colour\"", "start = [57, 23, 12]; slip = 1; cards = [57, 23, 12, 35]; hand #79f3db0a; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"It fails on shape\""]
      - ["start = [19, 43, 9]; slip = 0; cards = [19, 43, 9, 49]; hand #7be67957; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\"", "start = [60, 54, 61]; slip = 0; cards = [60, 54, 61, 55]; hand #4ac27b51; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\""]
      - ["start = [13, 55, 8]; slip = 0; cards = [13, 55, 8, 50]; hand #e7a0b51e; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\"", "start = [54, 13, 33]; slip = 0; cards = [54, 13, 33, 26]; hand #d09ffa92; \"Every feature passes\" if answer else \"It fails on \" ~ {1: \"shape\", 4: \"colour\", 16: \"number\"}[slip] = \"Every feature passes\""]
  is_quad.hand:
    directive: "quads"
    options: {labels: "none", reveal: "false", legend: "false"}
  kinds:
    directive: "let"
    value: 4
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
  share:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Can two different quads share three cards? Explain."
      - "space: :lines: 2"
      - "solution: No (1 mark). Three cards settle every feature of the fourth, so the two quads would be the same (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  share.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "is_quad"
      - "among_five"
      - "among_six"
      - "among_eight"
      - "finish"
      - "in_bits"
      - "share"
      - "by_number"
      - "five_cards"
      - "through_two"
    marks: 8
    marks_at: {core: 8, support: 6, stretch: 8}
  show-15b9351d-1:
    directive: "show"
    options: {of: "mixed"}
  show-267b6f05-1:
    directive: "show"
    options: {of: "nearly"}
  show-3e88370d-1:
    directive: "show"
    options: {of: "four"}
  show-502a9f99-1:
    directive: "show"
    options: {of: "names"}
  show-704d0575-1:
    directive: "show"
    options: {of: "different"}
  show-759914cc-1:
    directive: "show"
    options: {of: "spelt"}
  show-82539848-1:
    directive: "show"
    options: {of: "three"}
  show-afaf6921-1:
    directive: "show"
    options: {of: "game"}
  show-e5d44bdd-1:
    directive: "show"
    options: {of: "stacked"}
  spelt:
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
  spoilt:
    directive: "grid"
    options: {body: "000101 011110 101001 110110", parity: "none", digits: "true", legend: "false"}
    data:
      - "000101"
      - "011110"
      - "101001"
      - "110110"
    bits:
      - "000101"
      - "011110"
      - "101001"
      - "110110"
    rows: 4
    columns: 6
    cards: 24
    added: 0
    corner: null
    row_counts: [2, 4, 3, 4]
    column_counts: [2, 2, 2, 3, 2, 2]
  spot:
    directive: "puzzle"
    options: {kind: "find-quad", practice: "true", labels: "none"}
    drawn: "43839177458a7b14"
    answer: [[2, 5, 26, 29]]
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
  table-b3c40eab-1:
    directive: "table"
    options: {for: "kind in range(end=kinds)", across: "true"}
    rows:
      - ["one", "red", "square"]
      - ["two", "green", "icosahedron"]
      - ["three", "yellow", "circle"]
      - ["four", "blue", "spiral"]
    head:
      - "Number"
      - "Colour"
      - "Shape"
  table-db519d70-1:
    directive: "table"
    options: {rows: "[[\"00\",\"one\",\"horns\",\"smile\"],[\"01\",\"two\",\"hat\",\"fangs\"],[\"10\",\"three\",\"ears\",\"beak\"],[\"11\",\"four\",\"crown\",\"beard\"]]", head: "Bits, Eyes, Head, Mouth"}
    rows:
      - ["00", "one", "horns", "smile"]
      - ["01", "two", "hat", "fangs"]
      - ["10", "three", "ears", "beak"]
      - ["11", "four", "crown", "beard"]
    head:
      - "Bits"
      - "Eyes"
      - "Head"
      - "Mouth"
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
  through_two:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "(size-2)/2"}
    drawn: "685176aa6fac566f"
    it reads:
      - "let: size = 2**randint(5,10)"
      - "In a deck of {eval}`size` cards, any three belong to exactly one quad. You hold two cards. How many quads have both of them? Explain."
      - "space: :lines: 2"
      - "solution: The other cards pair up (1 mark): $\\eval{size - 2} \\div 2 = \\eval{answer}$."
    "it stands in": "sheet"
    in the maker: "120 copies, 2ecbf0ed"
    answer: [15, 511, 31, 63, 127, 255]
    values:
      - "size = 32; size - 2 = 30"
      - "size = 1024; size - 2 = 1022"
      - "size = 64; size - 2 = 62"
      - "size = 128; size - 2 = 126"
      - "size = 256; size - 2 = 254"
      - "size = 512; size - 2 = 510"
  through_two.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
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
