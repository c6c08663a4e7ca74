# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "2 ** home.dimension": 8
  "[[1 if card in quad else 0 for card in home.cards] | join for quad in home.quads] | join(sep=\", \")": "1101001, 1100110, 1011010, 1010101, 0111100, 0110011, 0001111"
  "built.cards | join(sep=\", \")": "0, 1, 2, 3, 4, 5"
  "built.cards | length": 6
  built.count: 3
  built.dimension: 2
  built.smallest_deck: 8
  card_bits: 6
  "hand.cards | join(sep=\", \")": "3, 21, 40, 62, 9, 28, 43"
  "hand.cards | length": 7
  "hand.cards[3] | binary(width=6)": "111110"
  hand.count: 2
  hand.dimension: 2
  hand.smallest_deck: 16
  hand_code.distance: 4
  hand_code.words: 4
  home.count: 7
  home.dimension: 3
  home.smallest_deck: 8
  u: "1111000"
  "u_plus_v | join": "1110111"
  v: "0001111"
  "wanted[0]": "111100"
  "wanted[1]": "001111"
settings:
  count_from: "1"
private:
  - "plan: Students need first: [EvenQuads](evenquads.md) and XOR. The linear"
  - "solution: {eval}`hand.cards[3] | binary(width=6)`"
  - "teacher: “Write these three cards one under another, and"
  - "solution: Three can be done. Is two impossible, or were we unlucky?"
  - "teacher: “The first four cards are the quad. Build"
  - "solution: $\\mathbf{u} = \\eval{u}$ and $\\mathbf{v} = \\eval{v}$"
  - "teacher: “This hand holds two quads. One is the"
  - "solution: {eval}`u_plus_v | join`: six cards that also add up to zero."
  - "teacher: “Add down each column. The shared card is"
  - "solution: $2^k$, if they are independent. Here the dimension $k$ is {eval}`hand.dimension`."
  - "teacher: “The weight is the number of ones, so"
  - "solution: No: two cards would be equal. So codewords differ in at least {eval}`hand_code.distance` places, and one error can be corrected."
  - "teacher: “What would this word say about cards two"
  - "solution: quads: :deck: 8 :labels: binary :reveal: false :legend: false"
  - "solution: The two words add up to a third quad."
  - "teacher: “The free cards are zero, and then a"
  - "teacher: “Half of all words are even. Each chooses"
  - "solution: $2^{\\eval{hand.cards | length} - \\eval{hand.dimension} - 1} = \\eval{hand.smallest_deck}$ cards."
  - "solution: quads: :deck: 16 :labels: binary :reveal: false :legend: false"
  - "teacher: “What is the length? What is the dimension?"
  - "solution: There are {eval}`home.count` quads: {eval}`[[1 if card in quad else 0 for card in home.cards] | join for quad in home.quads] | join(sep=\", \")`. With the zero word that makes {eval}`2 ** home.dimension` words, so $k = \\eval{home.dimension}$, and $2^{7 - \\eval{home.dimension} - 1} = \\eval{home.smallest_deck}$."
  - "teacher: “These are the numbers from one to seven,"
results:
  add_words:
    directive: "question"
    options: {where: "xor(a,b)|sum>=4", marks: "2", level: "support", answer: "{\"Sum\":xor(a,b)|join,\"Is it a quad?\":\"yes\"if xor(a,b)|sum==4 else\"no\"}"}
    drawn: "70deda0ff462d13c"
    it reads:
      - "let: a = shuffle([1,1,1,1,0,0,0])"
      - "let: b = shuffle(a)"
      - "A hand has the quads {eval}`a | join` and {eval}`b | join`. Add them. Is the sum a quad too?"
      - "space: :grid: 3x7"
      - "solution: The sum has weight {eval}`xor(a, b) | sum`, and a quad has weight 4."
    "it stands in": "sheet"
    in the maker: "120 copies, a6a93c2e"
    answer:
      - {Sum: "1001011", "Is it a quad?": "yes"}
      - {Sum: "1111011", "Is it a quad?": "no"}
      - {Sum: "1011001", "Is it a quad?": "yes"}
      - {Sum: "0111010", "Is it a quad?": "yes"}
      - {Sum: "0100111", "Is it a quad?": "yes"}
      - {Sum: "0110011", "Is it a quad?": "yes"}
    values:
      - "a = [0, 1, 0, 1, 1, 1, 0]; b = [1, 1, 0, 0, 1, 0, 1]; a | join = \"0101110\"; b | join = \"1100101\"; xor(a, b) | sum = 4"
      - "a = [0, 1, 1, 0, 1, 0, 1]; b = [1, 0, 0, 1, 1, 1, 0]; a | join = \"0110101\"; b | join = \"1001110\"; xor(a, b) | sum = 6"
      - "a = [0, 1, 0, 1, 1, 0, 1]; b = [1, 1, 1, 0, 1, 0, 0]; a | join = \"0101101\"; b | join = \"1110100\"; xor(a, b) | sum = 4"
      - "a = [1, 0, 1, 0, 0, 1, 1]; b = [1, 1, 0, 1, 0, 0, 1]; a | join = \"1010011\"; b | join = \"1101001\"; xor(a, b) | sum = 4"
      - "a = [1, 1, 1, 0, 1, 0, 0]; b = [1, 0, 1, 0, 0, 1, 1]; a | join = \"1110100\"; b | join = \"1010011\"; xor(a, b) | sum = 4"
      - "a = [0, 1, 0, 1, 1, 0, 1]; b = [0, 0, 1, 1, 1, 1, 0]; a | join = \"0101101\"; b | join = \"0011110\"; xor(a, b) | sum = 4"
  add_words.space-7351e1c1-1:
    directive: "space"
    options: {grid: "3x7"}
  built:
    directive: "quads"
    options: {body: "111100 001111", deck: "8", labels: "binary", legend: "false"}
    cards: [0, 1, 2, 3, 4, 5]
    count: 3
    quads:
      - [0, 1, 2, 3]
      - [0, 1, 4, 5]
      - [2, 3, 4, 5]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 3, 5: 0, 6: 0}
    smallest_deck: 8
    generator:
      - "110011"
      - "001111"
  card_bits:
    directive: "let"
    value: 6
  dependent:
    directive: "question"
    options: {where: "a!=b and a!=c and b!=c and 2 not in[word|sum for word in sums]", marks: "2", level: "stretch", answer: "{\"Dimension\":made.dimension,\"Smallest deck\":2**(9-made.dimension-1)}"}
    drawn: "cb816e82e413b1dd"
    it reads:
      - "let: a = shuffle([1,1,1,1,0,0,0,0,0])"
      - "let: b = shuffle(a)"
      - "let: c = choice([xor(a,b),shuffle(a),shuffle([1,1,1,1,1,1,0,0,0])])"
      - "let: sums = [a,b,c,xor(a,b),xor(a,c),xor(b,c),xor(xor(a,b),c)]"
      - "code: :hidden: true"
      - "A hand’s code is generated by {eval}`[a | join, b | join, c | join] | join(sep=\", \", last=\" and \")`. Find its dimension, and its smallest deck."
      - "solution: They are {eval}`\"not \" if xor(a, b) == c else \"\"`independent: $2^{9 - \\eval{answer.Dimension} - 1} = \\eval{answer[\"Smallest deck\"]}$."
    "it stands in": "sheet"
    in the maker: "120 copies, 04648451"
    answer:
      - {Dimension: 3, "Smallest deck": 32}
      - {Dimension: 3, "Smallest deck": 32}
      - {Dimension: 2, "Smallest deck": 64}
      - {Dimension: 2, "Smallest deck": 64}
      - {Dimension: 2, "Smallest deck": 64}
      - {Dimension: 3, "Smallest deck": 32}
    values:
      - "a = [1, 0, 0, 1, 0, 0, 1, 1, 0]; b = [0, 0, 0, 1, 0, 1, 1, 0, 1]; c = [1, 1, 1, 0, 1, 0, 1, 0, 1]; sums = [[1, 0, 0, 1, 0, 0, 1, 1, 0], [0, 0, 0, 1, 0, 1, 1, 0, 1], [1, 1, 1, 0, 1, 0, 1, 0, 1], [1, 0, 0, 0, 0, 1, 0, 1, 1], [0, 1, 1, 1, 1, 0, 0, 1, 1], [1, 1, 1, 1, 1, 1, 0, 0, 0], [0, 1, 1, 0, 1, 1, 1, 1, 0]]; made #50f3106d; \"not \" if xor(a, b) == c else \"\" = \"\"; [a | join, b | join, c | join] | join(sep=\", \", last=\" and \") = \"100100110, 000101101 and 111010101\"; answer.Dimension = 3; answer[\"Smallest deck\"] = 32"
      - "a = [0, 1, 0, 0, 1, 0, 1, 0, 1]; b = [1, 0, 1, 0, 1, 1, 0, 0, 0]; c = [1, 0, 1, 1, 0, 1, 0, 1, 1]; sums = [[0, 1, 0, 0, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 1, 0, 0, 0], [1, 0, 1, 1, 0, 1, 0, 1, 1], [1, 1, 1, 0, 0, 1, 1, 0, 1], [1, 1, 1, 1, 1, 1, 1, 1, 0], [0, 0, 0, 1, 1, 0, 0, 1, 1], [0, 1, 0, 1, 0, 0, 1, 1, 0]]; made #394ccbf9; \"not \" if xor(a, b) == c else \"\" = \"\"; [a | join, b | join, c | join] | join(sep=\", \", last=\" and \") = \"010010101, 101011000 and 101101011\"; answer.Dimension = 3; answer[\"Smallest deck\"] = 32"
      - "a = [1, 1, 1, 0, 0, 0, 0, 1, 0]; b = [1, 0, 1, 0, 1, 0, 0, 0, 1]; c = [0, 1, 0, 0, 1, 0, 0, 1, 1]; sums = [[1, 1, 1, 0, 0, 0, 0, 1, 0], [1, 0, 1, 0, 1, 0, 0, 0, 1], [0, 1, 0, 0, 1, 0, 0, 1, 1], [0, 1, 0, 0, 1, 0, 0, 1, 1], [1, 0, 1, 0, 1, 0, 0, 0, 1], [1, 1, 1, 0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0]]; made #2c5dc80e; \"not \" if xor(a, b) == c else \"\" = \"not \"; [a | join, b | join, c | join] | join(sep=\", \", last=\" and \") = \"111000010, 101010001 and 010010011\"; answer.Dimension = 2; answer[\"Smallest deck\"] = 64"
      - "a = [1, 0, 0, 1, 0, 0, 1, 1, 0]; b = [0, 0, 1, 0, 1, 1, 1, 0, 0]; c = [1, 0, 1, 1, 1, 1, 0, 1, 0]; sums = [[1, 0, 0, 1, 0, 0, 1, 1, 0], [0, 0, 1, 0, 1, 1, 1, 0, 0], [1, 0, 1, 1, 1, 1, 0, 1, 0], [1, 0, 1, 1, 1, 1, 0, 1, 0], [0, 0, 1, 0, 1, 1, 1, 0, 0], [1, 0, 0, 1, 0, 0, 1, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0]]; made #3e765783; \"not \" if xor(a, b) == c else \"\" = \"not \"; [a | join, b | join, c | join] | join(sep=\", \", last=\" and \") = \"100100110, 001011100 and 101111010\"; answer.Dimension = 2; answer[\"Smallest deck\"] = 64"
      - "a = [0, 1, 0, 0, 1, 0, 1, 1, 0]; b = [1, 0, 0, 0, 1, 0, 1, 0, 1]; c = [1, 1, 0, 0, 0, 0, 0, 1, 1]; sums = [[0, 1, 0, 0, 1, 0, 1, 1, 0], [1, 0, 0, 0, 1, 0, 1, 0, 1], [1, 1, 0, 0, 0, 0, 0, 1, 1], [1, 1, 0, 0, 0, 0, 0, 1, 1], [1, 0, 0, 0, 1, 0, 1, 0, 1], [0, 1, 0, 0, 1, 0, 1, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0]]; made #c6e8da7f; \"not \" if xor(a, b) == c else \"\" = \"not \"; [a | join, b | join, c | join] | join(sep=\", \", last=\" and \") = \"010010110, 100010101 and 110000011\"; answer.Dimension = 2; answer[\"Smallest deck\"] = 64"
      - "a = [0, 1, 1, 0, 0, 0, 1, 1, 0]; b = [0, 1, 0, 1, 0, 1, 0, 0, 1]; c = [0, 0, 1, 0, 1, 1, 0, 0, 1]; sums = [[0, 1, 1, 0, 0, 0, 1, 1, 0], [0, 1, 0, 1, 0, 1, 0, 0, 1], [0, 0, 1, 0, 1, 1, 0, 0, 1], [0, 0, 1, 1, 0, 1, 1, 1, 1], [0, 1, 0, 0, 1, 1, 1, 1, 1], [0, 1, 1, 1, 1, 0, 0, 0, 0], [0, 0, 0, 1, 1, 0, 1, 1, 0]]; made #a2bb16de; \"not \" if xor(a, b) == c else \"\" = \"\"; [a | join, b | join, c | join] | join(sep=\", \", last=\" and \") = \"011000110, 010101001 and 001011001\"; answer.Dimension = 3; answer[\"Smallest deck\"] = 32"
  dependent.made:
    directive: "code"
    options: {hidden: "true"}
  fit:
    directive: "question"
    options: {practice: "true", answer: "2**(l-k-1)"}
    drawn: "9b6f9abb90dcc3bf"
    it reads:
      - "let: l = randint(7,12)"
      - "let: k = randint(1,l-5)"
      - "A hand of {eval}`l` cards has a code with {eval}`2 ** k` words. What is the smallest deck that realises it?"
      - "solution: The dimension is {eval}`k`, so $n = \\eval{l} - \\eval{k} - 1 = \\eval{l - k - 1}$, and the deck has {eval}`answer` cards."
    answer: [32]
    values:
      - "l = 12; k = 6; 2 ** k = 64; l - k - 1 = 5"
  grid-8226db89-1:
    directive: "grid"
    options: {body: "0100100", parity: "none", digits: "true", legend: "false"}
    data:
      - "0100100"
    bits:
      - "0100100"
    rows: 1
    columns: 7
    cards: 7
    added: 0
    corner: null
    row_counts: [2]
    column_counts: [0, 1, 0, 0, 1, 0, 0]
  grid-8f7daae3-1:
    directive: "grid"
    options: {body: "1111000 0001111", parity: "none", digits: "true", legend: "false"}
    data:
      - "1111000"
      - "0001111"
    bits:
      - "1111000"
      - "0001111"
    rows: 2
    columns: 7
    cards: 14
    added: 0
    corner: null
    row_counts: [4, 4]
    column_counts: [1, 1, 1, 2, 1, 1, 1]
  hand:
    directive: "quads"
    options: {cards: "3 21 40 62 9 28 43", labels: "binary", legend: "false"}
    cards: [3, 21, 40, 62, 9, 28, 43]
    count: 2
    quads: [[3, 21, 40, 62], [9, 28, 43, 62]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  hand_code:
    directive: "code"
    options: {of: "hand", show: "matrix"}
    length: 7
    dimension: 2
    words: 4
    distance: 4
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    dual_weights: {0: 1, 1: 0, 2: 6, 3: 9, 4: 9, 5: 6, 6: 0, 7: 1}
    perfect: false
    generator:
      - "1110111"
      - "0001111"
  home:
    directive: "quads"
    options: {deck: "8", cards: "1 2 3 4 5 6 7", hidden: "true"}
    cards: [1, 2, 3, 4, 5, 6, 7]
    count: 7
    quads:
      - [1, 2, 4, 7]
      - [1, 2, 5, 6]
      - [1, 3, 4, 6]
      - [1, 3, 5, 7]
      - [2, 3, 4, 5]
      - [2, 3, 6, 7]
      - [4, 5, 6, 7]
    dimension: 3
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 7, 5: 0, 6: 0, 7: 0}
    smallest_deck: 8
    generator:
      - "1010101"
      - "0110011"
      - "0001111"
  just_one:
    directive: "quads"
    options: {cards: "0 5 10 15 16 33", labels: "binary", reveal: "false", legend: "false"}
    cards: [0, 5, 10, 15, 16, 33]
    count: 1
    quads: [[0, 5, 10, 15]]
    dimension: 1
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 1, 5: 0, 6: 0}
    smallest_deck: 16
    generator:
      - "111100"
  listed:
    directive: "table"
    options: {for: "name,word in[[\"0\",[0 for bit in u_plus_v]],[\"u\",words[0]],[\"v\",words[1]],[\"u+v\",u_plus_v]]"}
    rows:
      - ["0", "0000000", 0]
      - ["u", "1111000", 4]
      - ["v", "0001111", 4]
      - ["u + v", "1110111", 6]
    head:
      - "Sum"
      - "Codeword"
      - "Weight"
  never_two:
    directive: "question"
    options: {marks: "3", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Prove that six cards cannot hold exactly two quads. (How many cards must the two quads share?)"
      - "space: :lines: 4"
      - "solution: Two quads among six cards share at least two (1 mark), and cannot share three (1 mark). So their sum is a third word of weight 4 (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  never_two.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  no_third:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Seven cards hold two quads that share just one card. Prove that there is no third quad."
      - "space: :lines: 4"
      - "solution: A third quad with the shared card would have two more from one of them, and quads cannot share three (1 mark). One without it lies inside their sum, of weight 6 (1 mark), and adding those gives weight 2 (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  no_third.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  quads-28d93703-1:
    directive: "quads"
    options: {deck: "16", cards: "0 1 2 3 4 8 15", labels: "binary", reveal: "false", legend: "false"}
    cards: [0, 1, 2, 3, 4, 8, 15]
    count: 2
    quads: [[0, 1, 2, 3], [3, 4, 8, 15]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  quads-7d906745-1:
    directive: "quads"
    options: {cards: "3 21 40", labels: "binary", reveal: "false", legend: "false"}
    cards: [3, 21, 40]
    count: 0
    quads: []
    dimension: 0
    weights: {0: 1, 1: 0, 2: 0, 3: 0}
    smallest_deck: 4
    generator: []
  quads-88364288-1:
    directive: "quads"
    options: {deck: "8", cards: "1 2 3 4 5 6 7", labels: "binary", reveal: "false", legend: "false"}
    cards: [1, 2, 3, 4, 5, 6, 7]
    count: 7
    quads:
      - [1, 2, 4, 7]
      - [1, 2, 5, 6]
      - [1, 3, 4, 6]
      - [1, 3, 5, 7]
      - [2, 3, 4, 5]
      - [2, 3, 6, 7]
      - [4, 5, 6, 7]
    dimension: 3
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 7, 5: 0, 6: 0, 7: 0}
    smallest_deck: 8
    generator:
      - "1010101"
      - "0110011"
      - "0001111"
  quads-96803166-1:
    directive: "quads"
    options: {cards: "3 21 40 62 9 28 43", labels: "binary", reveal: "false", legend: "false"}
    cards: [3, 21, 40, 62, 9, 28, 43]
    count: 2
    quads: [[3, 21, 40, 62], [9, 28, 43, 62]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  quads-96803166-2:
    directive: "quads"
    options: {cards: "3 21 40 62 9 28 43", labels: "binary", reveal: "false", legend: "false"}
    cards: [3, 21, 40, 62, 9, 28, 43]
    count: 2
    quads: [[3, 21, 40, 62], [9, 28, 43, 62]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  quads-af8c1464-1:
    directive: "quads"
    options: {deck: "8", cards: "0 1 2 3 4 5", labels: "binary", reveal: "false", legend: "false"}
    cards: [0, 1, 2, 3, 4, 5]
    count: 3
    quads:
      - [0, 1, 2, 3]
      - [0, 1, 4, 5]
      - [2, 3, 4, 5]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 3, 5: 0, 6: 0}
    smallest_deck: 8
    generator:
      - "110011"
      - "001111"
  realise:
    directive: "question"
    options: {where: "a!=b", marks: "2", level: "stretch", answer: "{\"Card 6\":sixth|binary(width=4),\"Card 7\":seventh|binary(width=4)}"}
    drawn: "5da7f68e66d686d6"
    it reads:
      - "let: free = shuffle([0,1,2,4,8])"
      - "let: a = shuffle([1,1,1,0,0])"
      - "let: b = shuffle(a)"
      - "let: generators = shuffle([a+[1,0],xor(a,b)+[1,1]])"
      - "let: sixth = [a[i]*free[i]for i in range(end=5)]|sum"
      - "let: seventh = [b[i]*free[i]for i in range(end=5)]|sum"
      - "A hand of seven starts {eval}`[card | binary(width=4) for card in free] | join(sep=\", \")`. Its code is generated by {eval}`generators[0] | join` and {eval}`generators[1] | join`. Find the other cards."
      - "space: :lines: 2"
    "it stands in": "sheet"
    in the maker: "120 copies, b801b23c"
    answer:
      - {"Card 6": "0101", "Card 7": "0011"}
      - {"Card 6": "1100", "Card 7": "0110"}
      - {"Card 6": "0101", "Card 7": "1100"}
      - {"Card 6": "0101", "Card 7": "0110"}
      - {"Card 6": "1011", "Card 7": "0110"}
      - {"Card 6": "1011", "Card 7": "1101"}
    values:
      - "free = [2, 1, 0, 4, 8]; a = [0, 1, 1, 1, 0]; b = [1, 1, 1, 0, 0]; generators = [[1, 0, 0, 1, 0, 1, 1], [0, 1, 1, 1, 0, 1, 0]]; sixth = 5; seventh = 3; [card | binary(width=4) for card in free] | join(sep=\", \") = \"0010, 0001, 0000, 0100, 1000\"; generators[0] | join = \"1001011\"; generators[1] | join = \"0111010\""
      - "free = [8, 2, 4, 1, 0]; a = [1, 0, 1, 0, 1]; b = [0, 1, 1, 0, 1]; generators = [[1, 1, 0, 0, 0, 1, 1], [1, 0, 1, 0, 1, 1, 0]]; sixth = 12; seventh = 6; [card | binary(width=4) for card in free] | join(sep=\", \") = \"1000, 0010, 0100, 0001, 0000\"; generators[0] | join = \"1100011\"; generators[1] | join = \"1010110\""
      - "free = [8, 2, 0, 1, 4]; a = [0, 0, 1, 1, 1]; b = [1, 0, 1, 0, 1]; generators = [[1, 0, 0, 1, 0, 1, 1], [0, 0, 1, 1, 1, 1, 0]]; sixth = 5; seventh = 12; [card | binary(width=4) for card in free] | join(sep=\", \") = \"1000, 0010, 0000, 0001, 0100\"; generators[0] | join = \"1001011\"; generators[1] | join = \"0011110\""
      - "free = [0, 8, 1, 4, 2]; a = [1, 0, 1, 1, 0]; b = [1, 0, 0, 1, 1]; generators = [[0, 0, 1, 0, 1, 1, 1], [1, 0, 1, 1, 0, 1, 0]]; sixth = 5; seventh = 6; [card | binary(width=4) for card in free] | join(sep=\", \") = \"0000, 1000, 0001, 0100, 0010\"; generators[0] | join = \"0010111\"; generators[1] | join = \"1011010\""
      - "free = [1, 8, 2, 4, 0]; a = [1, 1, 1, 0, 0]; b = [0, 0, 1, 1, 1]; generators = [[1, 1, 0, 1, 1, 1, 1], [1, 1, 1, 0, 0, 1, 0]]; sixth = 11; seventh = 6; [card | binary(width=4) for card in free] | join(sep=\", \") = \"0001, 1000, 0010, 0100, 0000\"; generators[0] | join = \"1101111\"; generators[1] | join = \"1110010\""
      - "free = [4, 8, 2, 0, 1]; a = [0, 1, 1, 0, 1]; b = [1, 1, 0, 0, 1]; generators = [[1, 0, 1, 0, 0, 1, 1], [0, 1, 1, 0, 1, 1, 0]]; sixth = 11; seventh = 13; [card | binary(width=4) for card in free] | join(sep=\", \") = \"0100, 1000, 0010, 0000, 0001\"; generators[0] | join = \"1010011\"; generators[1] | join = \"0110110\""
  realise.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "spot"
      - "to_word"
      - "add_words"
      - "sizes"
      - "to_code"
      - "never_two"
      - "dependent"
      - "realise"
      - "no_third"
    marks: 8
    marks_at: {core: 8, support: 5, stretch: 7}
  shrunk:
    directive: "quads"
    options: {deck: "16", of: "hand_code", labels: "binary", legend: "false"}
    cards: [0, 1, 2, 3, 4, 8, 15]
    count: 2
    quads: [[0, 1, 2, 3], [3, 4, 8, 15]]
    dimension: 2
    weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 2, 5: 0, 6: 1, 7: 0}
    smallest_deck: 16
    generator:
      - "1110111"
      - "0001111"
  sizes:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Words in the code\":2**k,\"Smallest deck\":2**(l-k-1)}"}
    drawn: "cc4ee5f1bbd74d35"
    it reads:
      - "let: l = randint(7,11)"
      - "let: k = randint(1,l-5)"
      - "A hand has $\\ell = \\eval{l}$ cards, and its code has dimension $k = \\eval{k}$. How many words has the code? How many cards has the smallest deck?"
      - "space: :lines: 2"
      - "solution: $2^{\\eval{k}} = \\eval{answer[\"Words in the code\"]}$, and $2^{\\eval{l} - \\eval{k} - 1} = \\eval{answer[\"Smallest deck\"]}$."
    "it stands in": "sheet"
    in the maker: "120 copies, 632fdb1a"
    answer:
      - {"Words in the code": 4, "Smallest deck": 64}
      - {"Words in the code": 4, "Smallest deck": 256}
      - {"Words in the code": 2, "Smallest deck": 128}
      - {"Words in the code": 4, "Smallest deck": 16}
      - {"Words in the code": 8, "Smallest deck": 64}
      - {"Words in the code": 32, "Smallest deck": 16}
    values:
      - "l = 9; k = 2; answer[\"Smallest deck\"] = 64; answer[\"Words in the code\"] = 4"
      - "l = 11; k = 2; answer[\"Smallest deck\"] = 256; answer[\"Words in the code\"] = 4"
      - "l = 9; k = 1; answer[\"Smallest deck\"] = 128; answer[\"Words in the code\"] = 2"
      - "l = 7; k = 2; answer[\"Smallest deck\"] = 16; answer[\"Words in the code\"] = 4"
      - "l = 10; k = 3; answer[\"Smallest deck\"] = 64; answer[\"Words in the code\"] = 8"
      - "l = 10; k = 5; answer[\"Smallest deck\"] = 16; answer[\"Words in the code\"] = 32"
  sizes.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  smallest:
    directive: "quad-table"
    options: {cards: "6 7", hidden: "true"}
    deck:
      6: {0: 16, 1: 16, 3: 8}
      7: {0: 32, 1: 32, 2: 16, 3: 16, 7: 8}
    possible:
      6: [0, 1, 3]
      7: [0, 1, 2, 3, 7]
    example:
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
  spot:
    directive: "puzzle"
    options: {kind: "find-quad", marks: "1", level: "core", deck: "32", deal: "7", labels: "binary"}
    drawn: "3f4079a58922007f"
    "it stands in": "sheet"
    in the maker: "120 copies, d251aa3a"
    answer:
      - [0, 5, 10, 15]
      - [6, 10, 21, 25]
      - [5, 11, 20, 26]
      - [2, 7, 10, 15]
      - [9, 14, 16, 23]
      - [14, 15, 22, 23]
  table-038a36e4-1:
    directive: "table"
    options: {rows: "[[\"Even words\",\"$2^{\\\\ell-1}$\",2**(built.cards|length-1)],[\"Words that share each sum\",\"$2^k$\",2**built.dimension],[\"Different sums\",\"$2^{\\\\ell-k-1}$\",built.smallest_deck]]", head: "Count, Any hand, Our six cards"}
    rows:
      - ["Even words", "$2^{\\ell - 1}$", 32]
      - ["Words that share each sum", "$2^k$", 4]
      - ["Different sums", "$2^{\\ell - k - 1}$", 8]
    head:
      - "Count"
      - "Any hand"
      - "Our six cards"
  table-5127c89e-1:
    directive: "table"
    options: {rows: "[[\"Bits\"]+[\"?\"if n in[3,5]else built.cards[n]|binary(width=3)for n in range(end=6)]]", head: "Card, 1, 2, 3, 4, 5, 6"}
    rows:
      - ["Bits", "000", "001", "010", "?", "100", "?"]
    head:
      - "Card"
      - "1"
      - "2"
      - "3"
      - "4"
      - "5"
      - "6"
  to_code:
    directive: "question"
    options: {where: "task.count>0", marks: "4", level: "core", answer: "{\"Dimension\":task.dimension,\"Smallest deck\":task.smallest_deck}"}
    drawn: "7f8ed42b3960820a"
    it reads:
      - "quads: :deck: 16 :deal: 6 :labels: binary :reveal: false :legend: false"
      - "List this hand’s codewords. Then give the dimension and the smallest deck."
      - "space: :lines: 2"
      - "solution: The zero word and {eval}`[[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \")` (2 marks)."
    "it stands in": "sheet"
    in the maker: "120 copies, cedad0fd"
    answer:
      - {Dimension: 1, "Smallest deck": 16}
      - {Dimension: 2, "Smallest deck": 8}
      - {Dimension: 1, "Smallest deck": 16}
      - {Dimension: 1, "Smallest deck": 16}
      - {Dimension: 1, "Smallest deck": 16}
      - {Dimension: 1, "Smallest deck": 16}
    values:
      - "task #b951dd48; [[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \") = \"100111\""
      - "task #2bbf9de8; [[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \") = \"110101, 101110, 011011\""
      - "task #fd24f78b; [[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \") = \"011101\""
      - "task #7583db30; [[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \") = \"101011\""
      - "task #b84c0471; [[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \") = \"110101\""
      - "task #47f65ad6; [[1 if card in quad else 0 for card in task.cards] | join for quad in task.quads] | join(sep=\", \") = \"101101\""
  to_code.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  to_code.task:
    directive: "quads"
    options: {deck: "16", deal: "6", labels: "binary", reveal: "false", legend: "false"}
  to_word:
    directive: "question"
    options: {marks: "1", level: "support", answer: "word|join"}
    drawn: "1201c4480e129185"
    it reads:
      - "let: word = shuffle([1,1,1,1,0,0,0,0])"
      - "let: places = [n+1 for n in range(end=8)if word[n]==1]"
      - "A hand has eight cards. Those in places {eval}`places | join(sep=\", \", last=\" and \")` are a quad. Write it as a word."
    "it stands in": "sheet"
    in the maker: "120 copies, efea1ac6"
    answer:
      - "10100011"
      - "01011001"
      - "10101010"
      - "10100110"
      - "10101001"
      - "10011100"
    values:
      - "word = [1, 0, 1, 0, 0, 0, 1, 1]; places = [1, 3, 7, 8]; places | join(sep=\", \", last=\" and \") = \"1, 3, 7 and 8\""
      - "word = [0, 1, 0, 1, 1, 0, 0, 1]; places = [2, 4, 5, 8]; places | join(sep=\", \", last=\" and \") = \"2, 4, 5 and 8\""
      - "word = [1, 0, 1, 0, 1, 0, 1, 0]; places = [1, 3, 5, 7]; places | join(sep=\", \", last=\" and \") = \"1, 3, 5 and 7\""
      - "word = [1, 0, 1, 0, 0, 1, 1, 0]; places = [1, 3, 6, 7]; places | join(sep=\", \", last=\" and \") = \"1, 3, 6 and 7\""
      - "word = [1, 0, 1, 0, 1, 0, 0, 1]; places = [1, 3, 5, 8]; places | join(sep=\", \", last=\" and \") = \"1, 3, 5 and 8\""
      - "word = [1, 0, 0, 1, 1, 1, 0, 0]; places = [1, 4, 5, 6]; places | join(sep=\", \", last=\" and \") = \"1, 4, 5 and 6\""
  u:
    directive: "let"
    value: "1111000"
  u_plus_v:
    directive: "let"
    value: [1, 1, 1, 0, 1, 1, 1]
  v:
    directive: "let"
    value: "0001111"
  wanted:
    directive: "let"
    value:
      - "111100"
      - "001111"
  words:
    directive: "let"
    value:
      - [1, 1, 1, 1, 0, 0, 0]
      - [0, 0, 0, 1, 1, 1, 1]
