# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "2 ** card_bits - 1": 63
  M:
    - [1, 0, 0, 0, 1, 0]
    - [0, 1, 0, 0, 0, 1]
    - [0, 0, 1, 0, 0, 0]
    - [0, 0, 0, 1, 0, 0]
    - [0, 0, 0, 0, 1, 0]
    - [0, 0, 0, 0, 0, 1]
  "[[bit] for bit in t]": [[0], [0], [1], [1], [0], [0]]
  "[card | binary(width=4) for card in f4.cards] | join(sep=\", \")": "0000, 0001, 0010, 0100, 1000, 1111"
  "[row | join for row in small] | join(sep=\", \")": "110, 010, 011"
  allowed: 11
  "allowed + 1": 12
  "choose(5, 2)": 10
  "choose(f4.size + 1, 2)": 21
  "choose(f4.size, 2)": 15
  f6.size: 9
  f8.bound: 23
  f8.size: 18
  "image | join": "011"
  shortened.distance: 5
  "shortened.distance + 1": 6
  "smallest.deck[8][0]": 64
  "smallest.deck[8][14]": 8
  "smallest.possible[8] | last": 14
  "smallest.possible[8] | max": 14
  "smallest.possible[8][:-1] | join(sep=\", \")": "0, 1, 2, 3, 5, 6, 7"
  "t | join": "001100"
  "x | join": "110"
  "xor(image, [0, 0, 1]) | join": "010"
settings:
  count_from: "1"
private:
  - "plan: Students need first: [quad codes](quad-codes.md). Multiplying a vector"
  - "teacher: Some non-zero vector would be sent to zero."
  - "solution: quads: :labels: binary :reveal: false :legend: false"
  - "solution: Yes. Four copies of the shift cancel."
  - "teacher: “Use XOR on each card, then test the"
  - "solution: {eval}`image | join` + 001 gives {eval}`xor(image, [0, 0, 1]) | join`."
  - "teacher: “This grid is the matrix, M. Its top"
  - "solution: Sums of zero stay zero, and the shift cancels. The code is the same."
  - "teacher: “This map adds each card’s shape to its"
  - "solution: Powers of 2. Rows never rise, but have gaps."
  - "teacher: “Each row is a number of cards, and"
  - "solution: The most is {eval}`f6.size`."
  - "solution: quads: :labels: none :reveal: false :legend: false"
  - "teacher: “Here is a start. Build the largest hand"
  - "solution: From {eval}`allowed + 1` cards on. So at most {eval}`allowed` have no quad."
  - "teacher: “If a plus b equals c plus d,"
  - "solution: At least {eval}`f6.size`. At most {eval}`allowed`. Exactly {eval}`f6.size`."
  - "teacher: “Which says ‘at least’, which says ‘at most’,"
  - "solution: At least {eval}`shortened.distance + 1` places, so two errors can be corrected."
  - "teacher: “There is no word of weight two, and"
  - "solution: One hand is {eval}`[card | binary(width=4) for card in f4.cards] | join(sep=\", \")`. Its {eval}`choose(f4.size, 2)` pairs give every non-zero sum once. Seven cards make {eval}`choose(f4.size + 1, 2)` pairs, so two would share a sum."
  - "teacher: “These are all the cards of four bits."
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
  allowed:
    directive: "let"
    value: 11
  apply:
    directive: "question"
    options: {marks: "2", level: "core", answer: "xor(product,by)|join"}
    drawn: "4296cb44f451ee83"
    it reads:
      - "let: rows = shuffle([[1 if c==r else randint(0,1)if c>r else 0 for c in range(end=4)]for r in range(end=4)])"
      - "let: card = randint(3,15)|binary(width=4)|digits"
      - "let: by = randint(1,15)|binary(width=4)|digits"
      - "let: product = [[row[i]*card[i]for i in range(end=4)]|sum%2 for row in rows]"
      - "$M$ has the rows {eval}`[row | join for row in rows] | join(sep=\", \")`, and $\\vec{t}$ is {eval}`by | join`. Where does $M\\vec{x} + \\vec{t}$ send the card {eval}`card | join`?"
      - "space: :lines: 2"
      - "solution: $M\\vec{x}$ is {eval}`product | join` (1 mark). Then add $\\vec{t}$."
    "it stands in": "sheet"
    in the maker: "120 copies, ea2a6637"
    answer:
      - "1001"
      - "1001"
      - "1101"
      - "1111"
      - "1000"
      - "1011"
    values:
      - "rows = [[0, 0, 0, 1], [0, 1, 0, 1], [1, 0, 1, 1], [0, 0, 1, 0]]; card = [1, 1, 0, 1]; by = [0, 0, 0, 1]; product = [1, 0, 0, 0]; [row | join for row in rows] | join(sep=\", \") = \"0001, 0101, 1011, 0010\"; by | join = \"0001\"; card | join = \"1101\"; product | join = \"1000\""
      - "rows = [[0, 0, 0, 1], [1, 1, 1, 0], [0, 0, 1, 1], [0, 1, 1, 0]]; card = [0, 0, 1, 1]; by = [0, 1, 0, 0]; product = [1, 1, 0, 1]; [row | join for row in rows] | join(sep=\", \") = \"0001, 1110, 0011, 0110\"; by | join = \"0100\"; card | join = \"0011\"; product | join = \"1101\""
      - "rows = [[0, 1, 0, 1], [0, 0, 0, 1], [0, 0, 1, 0], [1, 1, 0, 0]]; card = [0, 1, 0, 1]; by = [1, 0, 0, 0]; product = [0, 1, 0, 1]; [row | join for row in rows] | join(sep=\", \") = \"0101, 0001, 0010, 1100\"; by | join = \"1000\"; card | join = \"0101\"; product | join = \"0101\""
      - "rows = [[0, 0, 1, 1], [0, 0, 0, 1], [0, 1, 0, 0], [1, 0, 0, 1]]; card = [1, 0, 0, 0]; by = [1, 1, 1, 0]; product = [0, 0, 0, 1]; [row | join for row in rows] | join(sep=\", \") = \"0011, 0001, 0100, 1001\"; by | join = \"1110\"; card | join = \"1000\"; product | join = \"0001\""
      - "rows = [[0, 0, 0, 1], [0, 0, 1, 0], [1, 1, 1, 0], [0, 1, 1, 0]]; card = [1, 0, 1, 1]; by = [0, 1, 0, 1]; product = [1, 1, 0, 1]; [row | join for row in rows] | join(sep=\", \") = \"0001, 0010, 1110, 0110\"; by | join = \"0101\"; card | join = \"1011\"; product | join = \"1101\""
      - "rows = [[0, 1, 1, 1], [0, 0, 0, 1], [0, 0, 1, 0], [1, 1, 0, 0]]; card = [1, 1, 1, 1]; by = [0, 1, 0, 1]; product = [1, 1, 1, 0]; [row | join for row in rows] | join(sep=\", \") = \"0111, 0001, 0010, 1100\"; by | join = \"0101\"; card | join = \"1111\"; product | join = \"1110\""
  apply.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  between:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"At least\":found,\"At most\":bound}"}
    drawn: "e5c96cbf69fd65cf"
    it reads:
      - "let: n = randint(7,10)"
      - "let: found = randint(n+1,n+5)"
      - "let: bound = [l for l in range(end=60)if choose(l,2)<2**n]|max"
      - "You find {eval}`found` cards with no quad in a deck of {eval}`2 ** n`. How large might the largest such hand be? Use your find, and a count of pairs."
      - "space: :lines: 2"
      - "solution: {eval}`bound` cards make {eval}`choose(bound, 2)` pairs, but {eval}`bound + 1` make {eval}`choose(bound + 1, 2)`."
    "it stands in": "sheet"
    in the maker: "120 copies, 42e67dbd"
    answer:
      - {"At least": 10, "At most": 23}
      - {"At least": 12, "At most": 45}
      - {"At least": 12, "At most": 32}
      - {"At least": 11, "At most": 16}
      - {"At least": 14, "At most": 45}
      - {"At least": 10, "At most": 16}
    values:
      - "n = 8; found = 10; bound = 23; 2 ** n = 256; bound + 1 = 24; choose(bound + 1, 2) = 276; choose(bound, 2) = 253"
      - "n = 10; found = 12; bound = 45; 2 ** n = 1024; bound + 1 = 46; choose(bound + 1, 2) = 1035; choose(bound, 2) = 990"
      - "n = 9; found = 12; bound = 32; 2 ** n = 512; bound + 1 = 33; choose(bound + 1, 2) = 528; choose(bound, 2) = 496"
      - "n = 7; found = 11; bound = 16; 2 ** n = 128; bound + 1 = 17; choose(bound + 1, 2) = 136; choose(bound, 2) = 120"
      - "n = 10; found = 14; bound = 45; 2 ** n = 1024; bound + 1 = 46; choose(bound + 1, 2) = 1035; choose(bound, 2) = 990"
      - "n = 7; found = 10; bound = 16; 2 ** n = 128; bound + 1 = 17; choose(bound + 1, 2) = 136; choose(bound, 2) = 120"
  between.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  card_bits:
    directive: "let"
    value: 6
  count_pairs:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Pairs\":choose(l,2),\"More pairs than sums?\":\"yes\"if choose(l,2)>=size else\"no\"}"}
    drawn: "3c5718a6b4d92a31"
    it reads:
      - "let: l = randint(6,16)"
      - "let: size = 2**randint(5,7)"
      - "A deck of {eval}`size` has {eval}`size - 1` non-zero sums. How many pairs do {eval}`l` cards make?"
      - "space: :lines: 1"
      - "solution: $\\eval{l} \\times \\eval{l - 1} \\div 2 = \\eval{answer.Pairs}$"
    "it stands in": "sheet"
    in the maker: "120 copies, b7323af2"
    answer:
      - {Pairs: 120, "More pairs than sums?": "no"}
      - {Pairs: 78, "More pairs than sums?": "yes"}
      - {Pairs: 36, "More pairs than sums?": "no"}
      - {Pairs: 28, "More pairs than sums?": "no"}
      - {Pairs: 78, "More pairs than sums?": "no"}
      - {Pairs: 66, "More pairs than sums?": "yes"}
    values:
      - "l = 16; size = 128; answer.Pairs = 120; l - 1 = 15; size - 1 = 127"
      - "l = 13; size = 32; answer.Pairs = 78; l - 1 = 12; size - 1 = 31"
      - "l = 9; size = 64; answer.Pairs = 36; l - 1 = 8; size - 1 = 63"
      - "l = 8; size = 128; answer.Pairs = 28; l - 1 = 7; size - 1 = 127"
      - "l = 13; size = 128; answer.Pairs = 78; l - 1 = 12; size - 1 = 127"
      - "l = 12; size = 64; answer.Pairs = 66; l - 1 = 11; size - 1 = 63"
  count_pairs.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  counts:
    directive: "let"
    value: [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 14]
  deck_grid:
    directive: "table"
    options: {rows: "[[l]+[smallest.deck[l][q]|str if q in smallest.possible[l]else\"–\"for q in counts]for l in sizes]", head: "Cards, 0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 14"}
    rows:
      - [4, "8", "4", "–", "–", "–", "–", "–", "–", "–", "–", "–"]
      - [5, "16", "8", "–", "–", "–", "–", "–", "–", "–", "–", "–"]
      - [6, "16", "16", "–", "8", "–", "–", "–", "–", "–", "–", "–"]
      - [7, "32", "32", "16", "16", "–", "–", "–", "8", "–", "–", "–"]
      - [8, "64", "32", "32", "32", "–", "16", "16", "16", "–", "–", "8"]
      - [9, "64", "64", "64", "32", "32", "32", "32", "32", "16", "16", "16"]
    head:
      - "Cards"
      - "0"
      - "1"
      - "2"
      - "3"
      - "4"
      - "5"
      - "6"
      - "7"
      - "9"
      - "10"
      - "14"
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
  grid-c5cc3ee8-1:
    directive: "grid"
    options: {body: "110 010 011", parity: "none", digits: "true", legend: "false"}
    data:
      - "110"
      - "010"
      - "011"
    bits:
      - "110"
      - "010"
      - "011"
    rows: 3
    columns: 3
    cards: 9
    added: 0
    corner: null
    row_counts: [2, 1, 2]
    column_counts: [1, 3, 1]
  hand:
    directive: "quads"
    options: {cards: "3 21 40 62 9 28 43", hidden: "true"}
    cards: [3, 21, 40, 62, 9, 28, 43]
    count: 2
    quads: [[3, 21, 40, 62], [9, 28, 43, 62]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  image:
    directive: "let"
    value: [0, 1, 1]
  matrix:
    directive: "let"
    value:
      - "100010"
      - "010001"
      - "001000"
      - "000100"
      - "000010"
      - "000001"
  most:
    directive: "table"
    options: {for: "l in sizes", across: "true"}
    rows:
      - [4, 1, 1]
      - [5, 1, 2]
      - [6, 3, 4]
      - [7, 7, 8]
      - [8, 14, 15]
      - [9, 14, 27]
    head:
      - "Cards"
      - "Most quads, by search"
      - "Most that the bound allows"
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
  pair_up:
    directive: "question"
    options: {practice: "true", answer: "xor(xor(a,b),c)|binary(width=card_bits)"}
    drawn: "f6ac74492cde86bb"
    it reads:
      - "let: picked = sample(range(end=2**card_bits),3)"
      - "let: a = picked[0]"
      - "let: b = picked[1]"
      - "let: c = picked[2]"
      - "A hand holds {eval}`[card | binary(width=card_bits) for card in picked] | join(sep=\", \", last=\" and \")`. Which card would pair with the third to give the same sum as the first two?"
      - "solution: The first two add up to {eval}`xor(a, b) | binary(width=card_bits)`. Add that to the third, to get {eval}`answer`. The four would be a quad."
    answer:
      - "101111"
    values:
      - "picked = [16, 20, 43]; a = 16; b = 20; c = 43; [card | binary(width=card_bits) for card in picked] | join(sep=\", \", last=\" and \") = \"010000, 010100 and 101011\"; xor(a, b) | binary(width=card_bits) = \"000100\""
  pairs:
    directive: "question"
    options: {marks: "3", level: "core"}
    drawn: "2154b6e354ed8b32"
    it reads:
      - "let: size = 2**randint(5,9)"
      - "let: l = ([n for n in range(end=40)if choose(n,2)>=size]|first)+randint(0,3)"
      - "Prove that any {eval}`l` cards from a deck of {eval}`size` hold a quad."
      - "space: :lines: 4"
      - "solution: $\\eval{l} \\times \\eval{l - 1} \\div 2 = \\eval{choose(l, 2)}$ pairs have {eval}`size - 1` possible sums (1 mark)."
      - "teacher: Two pairs have the same sum (1 mark). They cannot share a card, so they are a quad (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, f90389ab"
    values:
      - "size = 128; l = 17; choose(l, 2) = 136; l - 1 = 16; size - 1 = 127"
      - "size = 512; l = 33; choose(l, 2) = 528; l - 1 = 32; size - 1 = 511"
      - "size = 512; l = 35; choose(l, 2) = 595; l - 1 = 34; size - 1 = 511"
      - "size = 128; l = 18; choose(l, 2) = 153; l - 1 = 17; size - 1 = 127"
      - "size = 64; l = 13; choose(l, 2) = 78; l - 1 = 12; size - 1 = 63"
      - "size = 256; l = 24; choose(l, 2) = 276; l - 1 = 23; size - 1 = 255"
  pairs.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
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
  quads-207f6b46-1:
    directive: "quads"
    options: {cards: "0 1 2 4 8 15 16 32 51", labels: "none", reveal: "false", legend: "false"}
    cards: [0, 1, 2, 4, 8, 15, 16, 32, 51]
    count: 0
    quads: []
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 3, 7: 0, 8: 0, 9: 0}
    smallest_deck: 64
    generator:
      - "111000111"
      - "000111111"
  quads-4589fa8a-1:
    directive: "quads"
    options: {deck: "16", cards: "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", labels: "binary", reveal: "false", legend: "false"}
    cards: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    count: 140
    quads:
      - [0, 1, 2, 3]
      - [0, 1, 4, 5]
      - [0, 1, 6, 7]
      - [0, 1, 8, 9]
      - [0, 1, 10, 11]
      - [0, 1, 12, 13]
      - [0, 1, 14, 15]
      - [0, 2, 4, 6]
      - [0, 2, 5, 7]
      - [0, 2, 8, 10]
      - [0, 2, 9, 11]
      - [0, 2, 12, 14]
      - [0, 2, 13, 15]
      - [0, 3, 4, 7]
      - [0, 3, 5, 6]
      - [0, 3, 8, 11]
      - [0, 3, 9, 10]
      - [0, 3, 12, 15]
      - [0, 3, 13, 14]
      - [0, 4, 8, 12]
      - [0, 4, 9, 13]
      - [0, 4, 10, 14]
      - [0, 4, 11, 15]
      - [0, 5, 8, 13]
      - [0, 5, 9, 12]
      - [0, 5, 10, 15]
      - [0, 5, 11, 14]
      - [0, 6, 8, 14]
      - [0, 6, 9, 15]
      - [0, 6, 10, 12]
      - [0, 6, 11, 13]
      - [0, 7, 8, 15]
      - [0, 7, 9, 14]
      - [0, 7, 10, 13]
      - [0, 7, 11, 12]
      - [1, 2, 4, 7]
      - [1, 2, 5, 6]
      - [1, 2, 8, 11]
      - [1, 2, 9, 10]
      - [1, 2, 12, 15]
      - [1, 2, 13, 14]
      - [1, 3, 4, 6]
      - [1, 3, 5, 7]
      - [1, 3, 8, 10]
      - [1, 3, 9, 11]
      - [1, 3, 12, 14]
      - [1, 3, 13, 15]
      - [1, 4, 8, 13]
      - [1, 4, 9, 12]
      - [1, 4, 10, 15]
      - [1, 4, 11, 14]
      - [1, 5, 8, 12]
      - [1, 5, 9, 13]
      - [1, 5, 10, 14]
      - [1, 5, 11, 15]
      - [1, 6, 8, 15]
      - [1, 6, 9, 14]
      - [1, 6, 10, 13]
      - [1, 6, 11, 12]
      - [1, 7, 8, 14]
      - [1, 7, 9, 15]
      - [1, 7, 10, 12]
      - [1, 7, 11, 13]
      - [2, 3, 4, 5]
      - [2, 3, 6, 7]
      - [2, 3, 8, 9]
      - [2, 3, 10, 11]
      - [2, 3, 12, 13]
      - [2, 3, 14, 15]
      - [2, 4, 8, 14]
      - [2, 4, 9, 15]
      - [2, 4, 10, 12]
      - [2, 4, 11, 13]
      - [2, 5, 8, 15]
      - [2, 5, 9, 14]
      - [2, 5, 10, 13]
      - [2, 5, 11, 12]
      - [2, 6, 8, 12]
      - [2, 6, 9, 13]
      - [2, 6, 10, 14]
      - [2, 6, 11, 15]
      - [2, 7, 8, 13]
      - [2, 7, 9, 12]
      - [2, 7, 10, 15]
      - [2, 7, 11, 14]
      - [3, 4, 8, 15]
      - [3, 4, 9, 14]
      - [3, 4, 10, 13]
      - [3, 4, 11, 12]
      - [3, 5, 8, 14]
      - [3, 5, 9, 15]
      - [3, 5, 10, 12]
      - [3, 5, 11, 13]
      - [3, 6, 8, 13]
      - [3, 6, 9, 12]
      - [3, 6, 10, 15]
      - [3, 6, 11, 14]
      - [3, 7, 8, 12]
      - [3, 7, 9, 13]
      - [3, 7, 10, 14]
      - [3, 7, 11, 15]
      - [4, 5, 6, 7]
      - [4, 5, 8, 9]
      - [4, 5, 10, 11]
      - [4, 5, 12, 13]
      - [4, 5, 14, 15]
      - [4, 6, 8, 10]
      - [4, 6, 9, 11]
      - [4, 6, 12, 14]
      - [4, 6, 13, 15]
      - [4, 7, 8, 11]
      - [4, 7, 9, 10]
      - [4, 7, 12, 15]
      - [4, 7, 13, 14]
      - [5, 6, 8, 11]
      - [5, 6, 9, 10]
      - [5, 6, 12, 15]
      - [5, 6, 13, 14]
      - [5, 7, 8, 10]
      - [5, 7, 9, 11]
      - [5, 7, 12, 14]
      - [5, 7, 13, 15]
      - [6, 7, 8, 9]
      - [6, 7, 10, 11]
      - [6, 7, 12, 13]
      - [6, 7, 14, 15]
      - [8, 9, 10, 11]
      - [8, 9, 12, 13]
      - [8, 9, 14, 15]
      - [8, 10, 12, 14]
      - [8, 10, 13, 15]
      - [8, 11, 12, 15]
      - [8, 11, 13, 14]
      - [9, 10, 12, 15]
      - [9, 10, 13, 14]
      - [9, 11, 12, 14]
      - [9, 11, 13, 15]
      - [10, 11, 12, 13]
      - [10, 11, 14, 15]
      - [12, 13, 14, 15]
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
    smallest_deck: 16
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
  quads-812d23e8-1:
    directive: "quads"
    options: {cards: "15 25 36 50", labels: "binary", reveal: "false", legend: "false"}
    cards: [15, 25, 36, 50]
    count: 1
    quads: [[15, 25, 36, 50]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  quads-99b67431-1:
    directive: "quads"
    options: {cards: "0 1 2 4", labels: "none", reveal: "false", legend: "false"}
    cards: [0, 1, 2, 4]
    count: 0
    quads: []
    dimension: 0
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0}
    smallest_deck: 8
    generator: []
  quads-a5533b09-1:
    directive: "quads"
    options: {cards: "3 21 40 62", labels: "binary", reveal: "false", legend: "false"}
    cards: [3, 21, 40, 62]
    count: 1
    quads: [[3, 21, 40, 62]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1}
    smallest_deck: 4
    generator:
      - "1111"
  room:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "{\"Smallest deck\":size}"}
    drawn: "9b4abdb5f6178e6b"
    it reads:
      - "let: l = randint(13,60)"
      - "let: size = [2**n for n in range(end=13)if 2**n>choose(l,2)]|first"
      - "You want {eval}`l` cards with no quad. What is the smallest deck that counting pairs allows? Does the count prove that this deck holds such a hand? Say why."
      - "space: :lines: 2"
      - "solution: There are {eval}`choose(l, 2)` pairs. No: a bound only rules out (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 2459feec"
    answer:
      - {"Smallest deck": 256}
      - {"Smallest deck": 1024}
      - {"Smallest deck": 1024}
      - {"Smallest deck": 1024}
      - {"Smallest deck": 2048}
      - {"Smallest deck": 1024}
    values:
      - "l = 23; size = 256; choose(l, 2) = 253"
      - "l = 45; size = 1024; choose(l, 2) = 990"
      - "l = 36; size = 1024; choose(l, 2) = 630"
      - "l = 39; size = 1024; choose(l, 2) = 741"
      - "l = 52; size = 2048; choose(l, 2) = 1326"
      - "l = 40; size = 1024; choose(l, 2) = 780"
  room.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  same_sum:
    directive: "question"
    options: {where: "[a,b,c,d]|unique|length==4", marks: "3", level: "support", answer: "{\"First sum\":xor(a,b)|join,\"Second sum\":xor(c,d)|join,\"A quad?\":\"yes\"if slip==0 else\"no\"}"}
    drawn: "58c66074782fd481"
    it reads:
      - "let: start = [card|binary(width=5)|digits for card in sample(range(end=32),3)]"
      - "let: slip = choice([0,0,0,1,4,8])"
      - "let: a = start[0]"
      - "let: b = start[1]"
      - "let: c = start[2]"
      - "let: d = xor(xor(a,b),xor(c,slip|binary(width=5)|digits))"
      - "Add {eval}`a | join` to {eval}`b | join`, and {eval}`c | join` to {eval}`d | join`. Are the four cards a quad?"
    "it stands in": "sheet"
    in the maker: "120 copies, 6f0bbd5b"
    answer:
      - {"First sum": "00011", "Second sum": "01011", "A quad?": "no"}
      - {"First sum": "11100", "Second sum": "11100", "A quad?": "yes"}
      - {"First sum": "11001", "Second sum": "11001", "A quad?": "yes"}
      - {"First sum": "01001", "Second sum": "01000", "A quad?": "no"}
      - {"First sum": "11011", "Second sum": "11111", "A quad?": "no"}
      - {"First sum": "01110", "Second sum": "01010", "A quad?": "no"}
    values:
      - "start = [[1, 1, 1, 0, 0], [1, 1, 1, 1, 1], [0, 0, 0, 1, 0]]; slip = 8; a = [1, 1, 1, 0, 0]; b = [1, 1, 1, 1, 1]; c = [0, 0, 0, 1, 0]; d = [0, 1, 0, 0, 1]; a | join = \"11100\"; b | join = \"11111\"; c | join = \"00010\"; d | join = \"01001\""
      - "start = [[1, 0, 0, 0, 0], [0, 1, 1, 0, 0], [1, 0, 1, 0, 0]]; slip = 0; a = [1, 0, 0, 0, 0]; b = [0, 1, 1, 0, 0]; c = [1, 0, 1, 0, 0]; d = [0, 1, 0, 0, 0]; a | join = \"10000\"; b | join = \"01100\"; c | join = \"10100\"; d | join = \"01000\""
      - "start = [[1, 0, 0, 0, 0], [0, 1, 0, 0, 1], [1, 0, 1, 1, 1]]; slip = 0; a = [1, 0, 0, 0, 0]; b = [0, 1, 0, 0, 1]; c = [1, 0, 1, 1, 1]; d = [0, 1, 1, 1, 0]; a | join = \"10000\"; b | join = \"01001\"; c | join = \"10111\"; d | join = \"01110\""
      - "start = [[0, 0, 1, 1, 1], [0, 1, 1, 1, 0], [1, 1, 0, 0, 0]]; slip = 1; a = [0, 0, 1, 1, 1]; b = [0, 1, 1, 1, 0]; c = [1, 1, 0, 0, 0]; d = [1, 0, 0, 0, 0]; a | join = \"00111\"; b | join = \"01110\"; c | join = \"11000\"; d | join = \"10000\""
      - "start = [[1, 0, 1, 0, 1], [0, 1, 1, 1, 0], [1, 0, 1, 0, 0]]; slip = 4; a = [1, 0, 1, 0, 1]; b = [0, 1, 1, 1, 0]; c = [1, 0, 1, 0, 0]; d = [0, 1, 0, 1, 1]; a | join = \"10101\"; b | join = \"01110\"; c | join = \"10100\"; d | join = \"01011\""
      - "start = [[0, 0, 0, 1, 0], [0, 1, 1, 0, 0], [0, 1, 1, 0, 1]]; slip = 4; a = [0, 0, 0, 1, 0]; b = [0, 1, 1, 0, 0]; c = [0, 1, 1, 0, 1]; d = [0, 0, 1, 1, 1]; a | join = \"00010\"; b | join = \"01100\"; c | join = \"01101\"; d | join = \"00111\""
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "shifted"
      - "same_sum"
      - "count_pairs"
      - "apply"
      - "pairs"
      - "between"
      - "unmask"
      - "singular"
      - "room"
    marks: 7
    marks_at: {core: 7, support: 7, stretch: 7}
  shift:
    directive: "let"
    value: 12
  shifted:
    directive: "question"
    options: {marks: "2", level: "support", answer: "[xor(card,by)|binary(width=4)for card in quad]", line: "false"}
    drawn: "7f092b79fefab0e7"
    it reads:
      - "let: start = sample(range(end=16),3)"
      - "let: quad = start+[xor(xor(start[0],start[1]),start[2])]"
      - "let: by = randint(1,15)"
      - "Add {eval}`by | binary(width=4)` to each card of the quad {eval}`[card | binary(width=4) for card in quad] | join(sep=\", \")`. Write the new cards in the grid, and check that every column is even."
      - "space: :grid: 4x4"
    "it stands in": "sheet"
    in the maker: "120 copies, c7bb62a4"
    answer:
      - ["1100", "0111", "1101", "0110"]
      - ["0001", "0110", "0100", "0011"]
      - ["0011", "0101", "0010", "0100"]
      - ["1101", "0101", "0111", "1111"]
      - ["0010", "0110", "0011", "0111"]
      - ["0111", "1101", "1010", "0000"]
    values:
      - "start = [3, 8, 2]; quad = [3, 8, 2, 9]; by = 15; [card | binary(width=4) for card in quad] | join(sep=\", \") = \"0011, 1000, 0010, 1001\"; by | binary(width=4) = \"1111\""
      - "start = [0, 7, 5]; quad = [0, 7, 5, 2]; by = 1; [card | binary(width=4) for card in quad] | join(sep=\", \") = \"0000, 0111, 0101, 0010\"; by | binary(width=4) = \"0001\""
      - "start = [5, 3, 4]; quad = [5, 3, 4, 2]; by = 6; [card | binary(width=4) for card in quad] | join(sep=\", \") = \"0101, 0011, 0100, 0010\"; by | binary(width=4) = \"0110\""
      - "start = [11, 3, 1]; quad = [11, 3, 1, 9]; by = 6; [card | binary(width=4) for card in quad] | join(sep=\", \") = \"1011, 0011, 0001, 1001\"; by | binary(width=4) = \"0110\""
      - "start = [11, 15, 10]; quad = [11, 15, 10, 14]; by = 9; [card | binary(width=4) for card in quad] | join(sep=\", \") = \"1011, 1111, 1010, 1110\"; by | binary(width=4) = \"1001\""
      - "start = [1, 11, 12]; quad = [1, 11, 12, 6]; by = 6; [card | binary(width=4) for card in quad] | join(sep=\", \") = \"0001, 1011, 1100, 0110\"; by | binary(width=4) = \"0110\""
  shifted.space-0c222727-1:
    directive: "space"
    options: {grid: "4x4"}
  shortened:
    directive: "code"
    options: {of: "spread", puncture: "1", hidden: "true"}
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
  show-08733eaf-1:
    directive: "show"
    options: {of: "quad_free"}
  show-2277a9bc-1:
    directive: "show"
    options: {of: "deck_grid"}
  show-fe6bf042-1:
    directive: "show"
    options: {of: "moved"}
  singular:
    directive: "question"
    options: {where: "lost|length==1 and lost[0]not in[1,2,4,8]", marks: "3", level: "stretch", answer: "lost[0]|binary(width=4)"}
    drawn: "2227a530ee4bd8bb"
    it reads:
      - "let: rows = [row|binary(width=4)|digits for row in sample(range(start=1,end=16),4)]"
      - "let: lost = [n for n in range(start=1,end=16)if[[row[i]*(n//2**(3-i))for i in range(end=4)]|sum%2 for row in rows]|sum==0]"
      - "$M$ has the rows {eval}`[row | join for row in rows] | join(sep=\", \")`. Which non-zero card does it send to 0000? Give two ways in which $M$ could spoil a hand."
      - "solution: Cards that differ by it become equal (1 mark). Four that add up to it become a quad (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 4c4086d2"
    answer:
      - "1100"
      - "1100"
      - "0011"
      - "0110"
      - "0101"
      - "1111"
    values:
      - "rows = [[0, 0, 0, 1], [0, 0, 1, 0], [1, 1, 1, 1], [1, 1, 1, 0]]; lost = [12]; [row | join for row in rows] | join(sep=\", \") = \"0001, 0010, 1111, 1110\""
      - "rows = [[0, 0, 0, 1], [1, 1, 1, 0], [1, 1, 0, 0], [1, 1, 1, 1]]; lost = [12]; [row | join for row in rows] | join(sep=\", \") = \"0001, 1110, 1100, 1111\""
      - "rows = [[1, 1, 0, 0], [1, 1, 1, 1], [0, 0, 1, 1], [0, 1, 0, 0]]; lost = [3]; [row | join for row in rows] | join(sep=\", \") = \"1100, 1111, 0011, 0100\""
      - "rows = [[0, 0, 0, 1], [1, 1, 1, 0], [1, 0, 0, 1], [1, 1, 1, 1]]; lost = [6]; [row | join for row in rows] | join(sep=\", \") = \"0001, 1110, 1001, 1111\""
      - "rows = [[1, 1, 1, 1], [1, 0, 0, 0], [1, 0, 1, 0], [0, 1, 1, 1]]; lost = [5]; [row | join for row in rows] | join(sep=\", \") = \"1111, 1000, 1010, 0111\""
      - "rows = [[0, 0, 1, 1], [1, 0, 1, 0], [0, 1, 1, 0], [1, 0, 0, 1]]; lost = [15]; [row | join for row in rows] | join(sep=\", \") = \"0011, 1010, 0110, 1001\""
  sizes:
    directive: "let"
    value: [4, 5, 6, 7, 8, 9]
  small:
    directive: "let"
    value: [[1, 1, 0], [0, 1, 0], [0, 1, 1]]
  smallest:
    directive: "quad-table"
    options: {cards: "4 5 6 7 8 9", hidden: "true"}
    deck:
      4: {0: 8, 1: 4}
      5: {0: 16, 1: 8}
      6: {0: 16, 1: 16, 3: 8}
      7: {0: 32, 1: 32, 2: 16, 3: 16, 7: 8}
      8: {0: 64, 1: 32, 2: 32, 3: 32, 5: 16, 6: 16, 7: 16, 14: 8}
      9: {0: 64, 1: 64, 2: 64, 3: 32, 4: 32, 5: 32, 6: 32, 7: 32, 9: 16, 10: 16, 14: 16}
    possible:
      4: [0, 1]
      5: [0, 1]
      6: [0, 1, 3]
      7: [0, 1, 2, 3, 7]
      8: [0, 1, 2, 3, 5, 6, 7, 14]
      9: [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 14]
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
      9:
        0: [0, 1, 2, 4, 8, 15, 16, 32, 51]
        1: [0, 1, 2, 3, 4, 8, 16, 29, 32]
        2: [0, 1, 2, 3, 4, 8, 12, 16, 32]
        3: [0, 1, 2, 3, 4, 5, 8, 16, 30]
        4: [0, 1, 2, 3, 4, 5, 8, 16, 24]
        5: [0, 1, 2, 3, 4, 5, 8, 10, 16]
        6: [0, 1, 2, 3, 4, 5, 8, 9, 16]
        7: [0, 1, 2, 3, 4, 5, 6, 8, 16]
        9: [0, 1, 2, 3, 4, 5, 8, 10, 12]
        10: [0, 1, 2, 3, 4, 5, 6, 8, 9]
        14: [0, 1, 2, 3, 4, 5, 6, 7, 8]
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
  table-22f84bb8-1:
    directive: "table"
    options: {rows: "[[\"A hand on the table\",f6.size],[\"Counting the pairs\",allowed],[\"A complete search\",f6.size]]", head: "Evidence, Cards"}
    rows:
      - ["A hand on the table", 9]
      - ["Counting the pairs", 11]
      - ["A complete search", 9]
    head:
      - "Evidence"
      - "Cards"
  table-dde133cb-1:
    directive: "table"
    options: {for: "l in range(start=allowed-3,end=allowed+3)", across: "true"}
    rows:
      - [8, 28]
      - [9, 36]
      - [10, 45]
      - [11, 55]
      - [12, 66]
      - [13, 78]
    head:
      - "Cards"
      - "Pairs"
  unmask:
    directive: "question"
    options: {where: "images|unique|length==8", marks: "2", level: "stretch", answer: "images[card]|binary(width=4)"}
    drawn: "fd7cc066637156e4"
    it reads:
      - "let: by = randint(1,15)"
      - "let: steps = sample(range(start=1,end=16),3)"
      - "let: images = [xor(xor(by,n%2*steps[0]),xor(n//2%2*steps[1],n//4*steps[2]))for n in range(end=8)]"
      - "let: card = choice([3,5,6,7])"
      - "An affine map sends 0000, 0001, 0010 and 0100 to {eval}`[images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \")`. Where does it send {eval}`card | binary(width=4)`? Show how you know."
      - "space: :lines: 2"
      - "solution: It finishes a quad with {eval}`[n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \")` (1 mark), so add their images."
    "it stands in": "sheet"
    in the maker: "120 copies, b2cf0c4b"
    answer:
      - "0010"
      - "1110"
      - "0001"
      - "1101"
      - "0010"
      - "0110"
    values:
      - "by = 7; steps = [6, 14, 11]; images = [7, 1, 9, 15, 12, 10, 2, 4]; card = 6; [images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \") = \"0111, 0001, 1001 and 1100\"; [n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \") = \"0000, 0010, 0100\"; card | binary(width=4) = \"0110\""
      - "by = 13; steps = [9, 15, 10]; images = [13, 4, 2, 11, 7, 14, 8, 1]; card = 5; [images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \") = \"1101, 0100, 0010 and 0111\"; [n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \") = \"0000, 0001, 0100\"; card | binary(width=4) = \"0101\""
      - "by = 8; steps = [8, 3, 2]; images = [8, 0, 11, 3, 10, 2, 9, 1]; card = 7; [images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \") = \"1000, 0000, 1011 and 1010\"; [n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \") = \"0001, 0010, 0100\"; card | binary(width=4) = \"0111\""
      - "by = 6; steps = [13, 15, 6]; images = [6, 11, 9, 4, 0, 13, 15, 2]; card = 5; [images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \") = \"0110, 1011, 1001 and 0000\"; [n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \") = \"0000, 0001, 0100\"; card | binary(width=4) = \"0101\""
      - "by = 7; steps = [2, 3, 4]; images = [7, 5, 4, 6, 3, 1, 0, 2]; card = 7; [images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \") = \"0111, 0101, 0100 and 0011\"; [n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \") = \"0001, 0010, 0100\"; card | binary(width=4) = \"0111\""
      - "by = 9; steps = [11, 14, 10]; images = [9, 2, 7, 12, 3, 8, 13, 6]; card = 7; [images[n] | binary(width=4) for n in [0, 1, 2, 4]] | join(sep=\", \", last=\" and \") = \"1001, 0010, 0111 and 0011\"; [n | binary(width=4) for n in {3: [0, 1, 2], 5: [0, 1, 4], 6: [0, 2, 4], 7: [1, 2, 4]}[card]] | join(sep=\", \") = \"0001, 0010, 0100\"; card | binary(width=4) = \"0111\""
  unmask.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  x:
    directive: "let"
    value: [1, 1, 0]
