# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "[places | reverse | join(sep=\", \") for places in dealt_sets] | join(sep=\"; or \")": "1, 6, 7; or 1, 4, 8; or 5, 7, 8; or 3, 7, 9"
  "big_cap.row_counts | sum": 20
  "choose(9, 2) / 3": 12
  "choose(deck | length, 2)": 351
  "choose(deck | length, 2) / 3": 117
  "choose(full, 2) / 3": 1080
  "deck | length": 27
  "deck | length - 1": 26
  "described[third | join | int(base=kinds)]": "two black squares"
  "described[third | join | int(base=kinds)] | capitalize": "Two black squares"
  "described[two[0] | join | int(base=kinds)]": "two empty triangles"
  "described[two[1] | join | int(base=kinds)]": "two grey circles"
  "fills[bad[0][1]]": "empty"
  "fills[bad[1][1]]": "grey"
  full: 81
  "search.largest[1]": 4
  "search.largest[2]": 9
  search.sets: 117
  "small_cap.row_counts | sum": 4
  "third | join": "121"
  "two[0] | join": "102"
  "two[1] | join": "110"
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: remainders after dividing by 3."
  - "solution: Number, filling and shape, with three kinds of each."
  - "teacher: “Cut the sheet into strips, and share them"
  - "solution: Numbers: different. Fillings: same. Shapes: different."
  - "teacher: “Take one feature at a time. What do"
  - "solution: No. Two are {eval}`fills[bad[1][1]]`, and one is {eval}`fills[bad[0][1]]`."
  - "teacher: “Thumbs up or down. If you can say"
  - "solution: Counting along the rows: {eval}`[places | reverse | join(sep=\", \") for places in dealt_sets] | join(sep=\"; or \")`."
  - "teacher: “We will find one together. Then deal nine"
  - "solution: {eval}`described[third | join | int(base=kinds)] | capitalize`. Any two cards belong to exactly one set."
  - "teacher: “If the two agree, the third agrees. If"
  - "solution: {eval}`deck | length` × {eval}`deck | length - 1` ÷ 2 = {eval}`choose(deck | length, 2)` pairs, so {eval}`search.sets` sets."
  - "teacher: “Choose one card, and then another. Why do"
  - "solution: show: :of: stacked"
  - "solution: Every total is a multiple of 3."
  - "teacher: “Write the number, then the filling, then the"
  - "solution: {eval}`search.largest[1]`, such as the four corners. Any other card then makes a set."
  - "teacher: “Lay out these nine cards. Rows, columns and"
  - "teacher: “Add one card at a time, and put"
  - "teacher: Show this when the hunt is over. “Choose"
  - "solution: No. An example shows “at least”. A proof must rule out every other choice."
  - "teacher: “Each of these sizes needed an example and"
  - "solution: There are {eval}`choose(9, 2) / 3` sets: three rows, three columns, and three diagonals each way, with wrapping. The four corners are one cap. The middle of each side finishes that side, and the centre finishes a diagonal."
  - "teacher: “Copy this square now. At home, find all"
results:
  all_sets:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "size*(size-1)/6"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "let: features = 5"
      - "let: size = kinds**features"
      - "A deck has {eval}`features` features, each of three kinds. How many sets does it hold? Show how you count them."
      - "space: :lines: 2"
      - "solution: {eval}`size` cards (1 mark) make {eval}`choose(size, 2)` pairs (1 mark): $\\eval{choose(size, 2)} \\div 3 = \\eval{answer}$."
    "it stands in": "sheet"
    in the maker: "120 copies, 8701a49a"
    answer: [9801, 9801, 9801, 9801, 9801, 9801]
    values:
      - "features = 5; size = 243; choose(size, 2) = 29403"
      - "features = 5; size = 243; choose(size, 2) = 29403"
      - "features = 5; size = 243; choose(size, 2) = 29403"
      - "features = 5; size = 243; choose(size, 2) = 29403"
      - "features = 5; size = 243; choose(size, 2) = 29403"
      - "features = 5; size = 243; choose(size, 2) = 29403"
  all_sets.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  bad:
    directive: "let"
    value: [[0, 0, 1], [1, 1, 1], [2, 1, 1]]
  best_cap:
    directive: "let"
    value:
      - [0, 0, 0]
      - [0, 0, 1]
      - [0, 1, 0]
      - [0, 1, 1]
      - [1, 0, 0]
      - [1, 0, 1]
      - [1, 1, 2]
      - [1, 2, 2]
      - [2, 1, 2]
  big_cap:
    directive: "grid"
    options: {body: "000011011 011000000 011000000 011000000 000100100 000100100 011000000 000100100 000100100", parity: "none", legend: "false"}
    data:
      - "000011011"
      - "011000000"
      - "011000000"
      - "011000000"
      - "000100100"
      - "000100100"
      - "011000000"
      - "000100100"
      - "000100100"
    bits:
      - "000011011"
      - "011000000"
      - "011000000"
      - "011000000"
      - "000100100"
      - "000100100"
      - "011000000"
      - "000100100"
      - "000100100"
    rows: 9
    columns: 9
    cards: 81
    added: 0
    corner: null
    row_counts: [4, 2, 2, 2, 2, 2, 2, 2, 2]
    column_counts: [0, 4, 4, 4, 1, 1, 4, 1, 1]
  cards:
    directive: "deck"
    options: {kind: "custom", size: "43mm", height: "30mm", for: "n,f,s in deck"}
    it reads:
      - "drawing: :size: [130,40]"
    faces:
      - ["", "", {shapes: 1, checksum: "9db8be2e"}]
      - ["", "", {shapes: 1, checksum: "b19910f0"}]
      - ["", "", {shapes: 1, checksum: "4a69453e"}]
      - ["", "", {shapes: 1, checksum: "e9d7cda4"}]
      - ["", "", {shapes: 1, checksum: "9c704c9a"}]
      - ["", "", {shapes: 1, checksum: "8e22fd61"}]
      - ["", "", {shapes: 1, checksum: "e448632a"}]
      - ["", "", {shapes: 1, checksum: "137c346c"}]
      - ["", "", {shapes: 1, checksum: "8a71c4e5"}]
      - ["", "", {shapes: 2, checksum: "702001df"}]
      - ["", "", {shapes: 2, checksum: "14e83a29"}]
      - ["", "", {shapes: 2, checksum: "9dad7779"}]
      - ["", "", {shapes: 2, checksum: "ae56eaef"}]
      - ["", "", {shapes: 2, checksum: "e4e90525"}]
      - ["", "", {shapes: 2, checksum: "a9e0cc7f"}]
      - ["", "", {shapes: 2, checksum: "8642975f"}]
      - ["", "", {shapes: 2, checksum: "2f938274"}]
      - ["", "", {shapes: 2, checksum: "5dbcd6a8"}]
      - ["", "", {shapes: 3, checksum: "3bf0e135"}]
      - ["", "", {shapes: 3, checksum: "d550dfb5"}]
      - ["", "", {shapes: 3, checksum: "11f3ff8e"}]
      - ["", "", {shapes: 3, checksum: "40791ca4"}]
      - ["", "", {shapes: 3, checksum: "c30f6da8"}]
      - ["", "", {shapes: 3, checksum: "18ce8d77"}]
      - ["", "", {shapes: 3, checksum: "88569453"}]
      - ["", "", {shapes: 3, checksum: "51494a98"}]
      - ["", "", {shapes: 3, checksum: "bf5bf59a"}]
    sheets: 1
    cards: 27
  complete:
    directive: "question"
    options: {practice: "true", answer: "described[missing]", wrong: "[described[n]for n in others]"}
    drawn: "a44f9411260a120b"
    it reads:
      - "let: picked = sample(range(end=deck|length),2)"
      - "let: missing = [(2*kinds-deck[picked[0]][i]-deck[picked[1]][i])%kinds for i in range(end=3)]|join|int(base=kinds)"
      - "let: others = sample([n for n in range(end=deck|length)if n!=missing and n not in picked],3)"
      - "What makes a set with {eval}`described[picked[0]]` and {eval}`described[picked[1]]`?"
      - "solution: Keep what is the same, and complete what is different: {eval}`answer`."
    answer:
      - "one grey square"
    letter:
      - "C"
    values:
      - "picked = [9, 26]; missing = 4; others = [3, 25, 11]; described[picked[0]] = \"two empty circles\"; described[picked[1]] = \"three black triangles\"; choices = [\"three black squares\", \"two empty triangles\", \"one grey square\", \"one grey circle\"]"
  dealt:
    directive: "let"
    value:
      - [0, 1, 2]
      - [1, 0, 0]
      - [2, 1, 1]
      - [1, 2, 1]
      - [0, 0, 2]
      - [2, 2, 0]
      - [1, 0, 1]
      - [2, 0, 0]
      - [0, 2, 1]
  dealt_sets:
    directive: "let"
    value:
      - [7, 6, 1]
      - [8, 4, 1]
      - [8, 7, 5]
      - [9, 7, 3]
  deck:
    directive: "let"
    value:
      - [0, 0, 0]
      - [0, 0, 1]
      - [0, 0, 2]
      - [0, 1, 0]
      - [0, 1, 1]
      - [0, 1, 2]
      - [0, 2, 0]
      - [0, 2, 1]
      - [0, 2, 2]
      - [1, 0, 0]
      - [1, 0, 1]
      - [1, 0, 2]
      - [1, 1, 0]
      - [1, 1, 1]
      - [1, 1, 2]
      - [1, 2, 0]
      - [1, 2, 1]
      - [1, 2, 2]
      - [2, 0, 0]
      - [2, 0, 1]
      - [2, 0, 2]
      - [2, 1, 0]
      - [2, 1, 1]
      - [2, 1, 2]
      - [2, 2, 0]
      - [2, 2, 1]
      - [2, 2, 2]
  described:
    directive: "let"
    value:
      - "one empty circle"
      - "one empty square"
      - "one empty triangle"
      - "one grey circle"
      - "one grey square"
      - "one grey triangle"
      - "one black circle"
      - "one black square"
      - "one black triangle"
      - "two empty circles"
      - "two empty squares"
      - "two empty triangles"
      - "two grey circles"
      - "two grey squares"
      - "two grey triangles"
      - "two black circles"
      - "two black squares"
      - "two black triangles"
      - "three empty circles"
      - "three empty squares"
      - "three empty triangles"
      - "three grey circles"
      - "three grey squares"
      - "three grey triangles"
      - "three black circles"
      - "three black squares"
      - "three black triangles"
  drawing:
    directive: "python"
    options: {body: "a37f5b60", echo: "false"}
    stdout: ""
  faces:
    directive: "python"
    options: {body: "1a200efe", continues: "drawing", given: "[good,described]", echo: "false"}
    stdout: ""
  fills:
    directive: "let"
    value:
      - "empty"
      - "grey"
      - "black"
  forbidden:
    directive: "question"
    options: {where: "[n for n in spoilt if n in taken]==[]", marks: "3", level: "core", answer: "[[1 if 3*r+c in spoilt else 0 for c in range(end=3)]for r in range(end=3)]"}
    drawn: "567561f46ca6b463"
    it reads:
      - "let: taken = sample(range(end=9),3)"
      - "let: spoilt = [3*((6-a//3-b//3)%3)+(6-a%3-b%3)%3 for a in taken for b in taken if a<b]"
      - "The dark places are a cap. In the empty square, shade each place that would make a line with two of them. Lines wrap round."
      - "grid: :parity: none :legend: false"
      - "solution: Each pair of dark places rules out one more. Give 1 mark for each, less 1 for any other place that is shaded."
    "it stands in": "sheet"
    in the maker: "120 copies, 4122b239"
    answer:
      - [[0, 0, 0], [0, 0, 1], [0, 1, 1]]
      - [[1, 0, 1], [0, 0, 0], [0, 0, 1]]
      - [[0, 0, 0], [0, 0, 1], [1, 1, 0]]
      - [[0, 0, 1], [0, 0, 1], [1, 0, 0]]
      - [[0, 0, 1], [0, 0, 0], [1, 0, 1]]
      - [[0, 0, 0], [1, 0, 1], [0, 0, 1]]
    values:
      - "taken = [3, 4, 1]; spoilt = [5, 8, 7]; grid #19cbb254"
      - "taken = [3, 6, 7]; spoilt = [0, 2, 8]; grid #07ff5bc6"
      - "taken = [2, 3, 4]; spoilt = [7, 6, 5]; grid #f9412401"
      - "taken = [3, 0, 7]; spoilt = [2, 6, 5]; grid #e63e5a49"
      - "taken = [0, 3, 1]; spoilt = [6, 2, 8]; grid #1441bd99"
      - "taken = [7, 0, 6]; spoilt = [5, 3, 8]; grid #4e7e1319"
  forbidden.grid-ee01a638-1:
    directive: "grid"
    options: {parity: "none", legend: "false"}
  full:
    directive: "let"
    value: 81
  good:
    directive: "let"
    value: [[0, 2, 0], [1, 2, 1], [2, 2, 2]]
  growth:
    directive: "table"
    options: {for: "features,size in[[n+1,search.largest[n]]for n in range(end=3)]+[[4,big_cap.row_counts|sum]]", across: "true"}
    rows:
      - [1, 3, 2, 67]
      - [2, 9, 4, 44]
      - [3, 27, 9, 33]
      - [4, 81, 20, 25]
    head:
      - "Features"
      - "Cards"
      - "Largest cap"
      - "Share of the deck (%)"
  hidden_set:
    directive: "question"
    options: {where: "cards|unique|length==6 and found|length==1", marks: "2", level: "stretch", answer: "[card|join for card in cards if card in[a,b,c]]", form: "any-order"}
    drawn: "46a9314dcc804517"
    it reads:
      - "let: a = [randint(0,2)for i in range(end=4)]"
      - "let: b = [randint(0,2)for i in range(end=4)]"
      - "let: c = [(2*kinds-a[i]-b[i])%kinds for i in range(end=4)]"
      - "let: cards = shuffle([a,b,c]+[[randint(0,2)for i in range(end=4)]for n in range(end=3)])"
      - "let: found = [[cards[x]|join,cards[y]|join,cards[z]|join]for z in range(end=6)for y in range(end=z)for x in range(end=y)if 2 not in[[cards[x][i],cards[y][i],cards[z][i]]|unique|length for i in range(end=4)]]"
      - "These cards have four features, and hold one set. Find it: {eval}`[card | join for card in cards] | join(sep=\", \")`."
      - "space: :lines: 2"
    "it stands in": "sheet"
    in the maker: "120 copies, 0ef98e03"
    answer:
      - ["0020", "0002", "0011"]
      - ["1021", "2101", "0211"]
      - ["1212", "2202", "0222"]
      - ["0122", "2020", "1221"]
      - ["2011", "1122", "0200"]
      - ["2101", "1012", "0220"]
    values:
      - "a = [0, 0, 0, 2]; b = [0, 0, 1, 1]; c = [0, 0, 2, 0]; cards = [[2, 2, 1, 0], [0, 0, 2, 0], [0, 0, 0, 2], [0, 1, 0, 2], [0, 0, 1, 1], [2, 1, 1, 1]]; found = [[\"0020\", \"0002\", \"0011\"]]; [card | join for card in cards] | join(sep=\", \") = \"2210, 0020, 0002, 0102, 0011, 2111\""
      - "a = [2, 1, 0, 1]; b = [1, 0, 2, 1]; c = [0, 2, 1, 1]; cards = [[1, 0, 2, 1], [2, 1, 1, 1], [2, 1, 0, 1], [1, 1, 1, 2], [2, 2, 0, 1], [0, 2, 1, 1]]; found = [[\"1021\", \"2101\", \"0211\"]]; [card | join for card in cards] | join(sep=\", \") = \"1021, 2111, 2101, 1112, 2201, 0211\""
      - "a = [1, 2, 1, 2]; b = [0, 2, 2, 2]; c = [2, 2, 0, 2]; cards = [[2, 1, 1, 1], [1, 2, 1, 2], [2, 1, 2, 1], [0, 0, 2, 0], [2, 2, 0, 2], [0, 2, 2, 2]]; found = [[\"1212\", \"2202\", \"0222\"]]; [card | join for card in cards] | join(sep=\", \") = \"2111, 1212, 2121, 0020, 2202, 0222\""
      - "a = [0, 1, 2, 2]; b = [2, 0, 2, 0]; c = [1, 2, 2, 1]; cards = [[0, 1, 2, 2], [1, 2, 1, 0], [1, 0, 0, 1], [2, 0, 2, 0], [0, 2, 1, 2], [1, 2, 2, 1]]; found = [[\"0122\", \"2020\", \"1221\"]]; [card | join for card in cards] | join(sep=\", \") = \"0122, 1210, 1001, 2020, 0212, 1221\""
      - "a = [1, 1, 2, 2]; b = [0, 2, 0, 0]; c = [2, 0, 1, 1]; cards = [[0, 1, 1, 2], [0, 2, 1, 0], [2, 0, 1, 1], [0, 1, 0, 2], [1, 1, 2, 2], [0, 2, 0, 0]]; found = [[\"2011\", \"1122\", \"0200\"]]; [card | join for card in cards] | join(sep=\", \") = \"0112, 0210, 2011, 0102, 1122, 0200\""
      - "a = [2, 1, 0, 1]; b = [0, 2, 2, 0]; c = [1, 0, 1, 2]; cards = [[2, 1, 0, 1], [1, 1, 0, 2], [1, 0, 1, 2], [2, 1, 1, 0], [0, 2, 2, 0], [1, 2, 0, 2]]; found = [[\"2101\", \"1012\", \"0220\"]]; [card | join for card in cards] | join(sep=\", \") = \"2101, 1102, 1012, 2110, 0220, 1202\""
  hidden_set.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  in_digits:
    directive: "question"
    options: {where: "a!=b", marks: "1", level: "core", repeat: "2", answer: "[(2*kinds-a[i]-b[i])%kinds for i in range(end=4)]|join"}
    drawn: "977a2c1b80852d3f"
    it reads:
      - "let: a = [randint(0,2)for i in range(end=4)]"
      - "let: b = [randint(0,2)for i in range(end=4)]"
      - "With four features, which card makes a set with {eval}`a | join` and {eval}`b | join`?"
    "it stands in": "sheet"
    in the maker: "120 copies, e8cb4c3c"
    answer:
      - ["2101", "2002"]
      - ["0010", "1121"]
      - ["2001", "0222"]
      - ["0112", "0211"]
      - ["1121", "2221"]
      - ["2221", "2102"]
    values:
      - ["a = [0, 1, 0, 0]; b = [1, 1, 0, 2]; a | join = \"0100\"; b | join = \"1102\"", "a = [2, 2, 0, 1]; b = [2, 1, 0, 0]; a | join = \"2201\"; b | join = \"2100\""]
      - ["a = [2, 1, 0, 2]; b = [1, 2, 2, 1]; a | join = \"2102\"; b | join = \"1221\"", "a = [1, 0, 0, 1]; b = [1, 2, 1, 1]; a | join = \"1001\"; b | join = \"1211\""]
      - ["a = [1, 0, 1, 1]; b = [0, 0, 2, 1]; a | join = \"1011\"; b | join = \"0021\"", "a = [0, 1, 0, 1]; b = [0, 0, 1, 0]; a | join = \"0101\"; b | join = \"0010\""]
      - ["a = [2, 2, 0, 2]; b = [1, 0, 2, 2]; a | join = \"2202\"; b | join = \"1022\"", "a = [0, 2, 2, 2]; b = [0, 2, 0, 0]; a | join = \"0222\"; b | join = \"0200\""]
      - ["a = [2, 2, 2, 0]; b = [0, 0, 2, 2]; a | join = \"2220\"; b | join = \"0022\"", "a = [0, 2, 1, 0]; b = [1, 2, 0, 2]; a | join = \"0210\"; b | join = \"1202\""]
      - ["a = [1, 0, 1, 1]; b = [0, 1, 0, 1]; a | join = \"1011\"; b | join = \"0101\"", "a = [0, 2, 0, 2]; b = [1, 0, 0, 2]; a | join = \"0202\"; b | join = \"1002\""]
  in_words:
    directive: "question"
    options: {marks: "1", level: "support, core", repeat: "2", answer: "described[missing]"}
    drawn: "504a17882409d71c"
    it reads:
      - "let: pair = sample(deck,2)"
      - "let: missing = [(2*kinds-pair[0][i]-pair[1][i])%kinds for i in range(end=3)]|join|int(base=kinds)"
      - "What makes a set with {eval}`[described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \")`?"
    "it stands in": "sheet"
    in the maker: "120 copies, a548b1b1"
    answer:
      - ["three black squares", "three black triangles"]
      - ["three empty circles", "two grey circles"]
      - ["three empty squares", "three grey triangles"]
      - ["one grey square", "one grey circle"]
      - ["one empty triangle", "one grey square"]
      - ["three empty squares", "one grey circle"]
    values:
      - ["pair = [[1, 0, 0], [0, 1, 2]]; missing = 25; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"two empty circles and one grey triangle\"", "pair = [[1, 2, 0], [0, 2, 1]]; missing = 26; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"two black circles and one black square\""]
      - ["pair = [[0, 2, 2], [1, 1, 1]]; missing = 18; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"one black triangle and two grey squares\"", "pair = [[0, 1, 0], [2, 1, 0]]; missing = 12; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"one grey circle and three grey circles\""]
      - ["pair = [[1, 1, 0], [0, 2, 2]]; missing = 19; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"two grey circles and one black triangle\"", "pair = [[2, 2, 2], [2, 0, 2]]; missing = 23; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"three black triangles and three empty triangles\""]
      - ["pair = [[1, 0, 1], [2, 2, 1]]; missing = 4; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"two empty squares and three black squares\"", "pair = [[2, 2, 2], [1, 0, 1]]; missing = 3; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"three black triangles and two empty squares\""]
      - ["pair = [[2, 1, 1], [1, 2, 0]]; missing = 2; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"three grey squares and two black circles\"", "pair = [[0, 0, 0], [0, 2, 2]]; missing = 4; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"one empty circle and one black triangle\""]
      - ["pair = [[1, 0, 1], [0, 0, 1]]; missing = 19; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"two empty squares and one empty square\"", "pair = [[2, 0, 0], [1, 2, 0]]; missing = 3; [described[card | join | int(base=kinds)] for card in pair] | join(sep=\" and \") = \"three empty circles and two black circles\""]
  inks:
    directive: "let"
    value:
      - "white"
      - "#aaaaaa"
      - "black"
  is_set:
    directive: "question"
    options: {where: "cards|unique|length==3", marks: "1", level: "support", repeat: "2", answer: "spoil==0"}
    drawn: "fceb597347f3ddd2"
    it reads:
      - "let: pair = sample(deck,2)"
      - "let: spoil = choice([0,0,1,2])"
      - "let: at = randint(0,2)"
      - "let: cards = pair+[[(2*kinds-pair[0][i]-pair[1][i]+(spoil if i==at else 0))%kinds for i in range(end=3)]]"
      - "Is this a set? Check the number, the filling and the shape."
      - "drawing: :size: [370,54]"
      - "solution: {eval}`\"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at]`."
    "it stands in": "sheet"
    in the maker: "120 copies, fc105d13"
    answer:
      - [true, false]
      - [false, true]
      - [false, false]
      - [true, false]
      - [false, true]
      - [true, false]
    values:
      - ["pair = [[2, 1, 1], [0, 0, 2]]; spoil = 0; at = 0; cards = [[2, 1, 1], [0, 0, 2], [1, 2, 0]]; drawing #44778dff; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"Every feature passes\"", "pair = [[1, 2, 1], [1, 0, 1]]; spoil = 1; at = 0; cards = [[1, 2, 1], [1, 0, 1], [2, 1, 1]]; drawing #84903e29; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on number\""]
      - ["pair = [[2, 1, 1], [1, 0, 1]]; spoil = 2; at = 2; cards = [[2, 1, 1], [1, 0, 1], [0, 2, 0]]; drawing #c7fb33d2; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on shape\"", "pair = [[0, 2, 0], [2, 1, 2]]; spoil = 0; at = 2; cards = [[0, 2, 0], [2, 1, 2], [1, 0, 1]]; drawing #98db5fec; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"Every feature passes\""]
      - ["pair = [[0, 2, 1], [2, 2, 2]]; spoil = 2; at = 2; cards = [[0, 2, 1], [2, 2, 2], [1, 2, 2]]; drawing #a368f2d4; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on shape\"", "pair = [[2, 1, 2], [1, 1, 0]]; spoil = 2; at = 0; cards = [[2, 1, 2], [1, 1, 0], [2, 1, 1]]; drawing #10e12c04; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on number\""]
      - ["pair = [[0, 2, 2], [0, 0, 1]]; spoil = 0; at = 1; cards = [[0, 2, 2], [0, 0, 1], [0, 1, 0]]; drawing #d1579b9b; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"Every feature passes\"", "pair = [[0, 1, 1], [1, 0, 1]]; spoil = 1; at = 1; cards = [[0, 1, 1], [1, 0, 1], [2, 0, 1]]; drawing #8559ab80; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on filling\""]
      - ["pair = [[2, 0, 2], [2, 2, 1]]; spoil = 2; at = 2; cards = [[2, 0, 2], [2, 2, 1], [2, 1, 2]]; drawing #3f42f149; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on shape\"", "pair = [[0, 1, 2], [2, 2, 2]]; spoil = 0; at = 1; cards = [[0, 1, 2], [2, 2, 2], [1, 0, 2]]; drawing #6b98acf9; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"Every feature passes\""]
      - ["pair = [[1, 2, 2], [0, 1, 1]]; spoil = 0; at = 1; cards = [[1, 2, 2], [0, 1, 1], [2, 0, 0]]; drawing #18ec78a2; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"Every feature passes\"", "pair = [[2, 2, 0], [1, 2, 2]]; spoil = 2; at = 2; cards = [[2, 2, 0], [1, 2, 2], [0, 2, 0]]; drawing #aae83cd4; \"Every feature passes\" if answer else \"It fails on \" ~ [\"number\", \"filling\", \"shape\"][at] = \"It fails on shape\""]
  is_set.drawing-e7c8b40c-1:
    directive: "drawing"
    options: {size: "[370,54]"}
  kinds:
    directive: "let"
    value: 3
  names:
    directive: "table"
    options: {for: "kind in range(end=kinds)"}
    rows:
      - [0, "one", "empty", "circle"]
      - [1, "two", "grey", "square"]
      - [2, "three", "black", "triangle"]
    head:
      - "Digit"
      - "Number"
      - "Filling"
      - "Shape"
  nine_cards:
    directive: "python"
    options: {body: "36b6fdbb", continues: "faces", given: "[best_cap]", echo: "false"}
    stdout: ""
  not_a_set:
    directive: "python"
    options: {body: "83d330f0", continues: "faces", given: "[bad]", echo: "false"}
    stdout: ""
  numbers:
    directive: "let"
    value:
      - "one"
      - "two"
      - "three"
  search:
    directive: "python"
    options: {body: "5b426df3", export: "largest, square, cube, sets, twenty", echo: "false"}
    stdout: ""
  shapes:
    directive: "let"
    value:
      - "circle"
      - "square"
      - "triangle"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "is_set"
      - "in_words"
      - "totals"
      - "in_digits"
      - "forbidden"
      - "through_one"
      - "hidden_set"
      - "all_sets"
      - "two_digits"
    marks: 9
    marks_at: {core: 9, support: 6, stretch: 8}
  show-4c9cefa8-1:
    directive: "show"
    options: {of: "warm_up"}
  show-4c9cefa8-2:
    directive: "show"
    options: {of: "warm_up"}
  show-502a9f99-1:
    directive: "show"
    options: {of: "names"}
  show-8b70a3be-1:
    directive: "show"
    options: {of: "faces"}
  show-8b70a3be-2:
    directive: "show"
    options: {of: "faces"}
  show-d4d822d0-1:
    directive: "show"
    options: {of: "nine_cards"}
  show-e5d44bdd-1:
    directive: "show"
    options: {of: "stacked"}
  show-ea3c3a8b-1:
    directive: "show"
    options: {of: "two_cards"}
  show-ea3c3a8b-2:
    directive: "show"
    options: {of: "two_cards"}
  show-eb098386-1:
    directive: "show"
    options: {of: "growth"}
  show-f211075d-1:
    directive: "show"
    options: {of: "square"}
  show-f216eb9d-1:
    directive: "show"
    options: {of: "not_a_set"}
  small_cap:
    directive: "grid"
    options: {body: "110 110 000", parity: "none", legend: "false"}
    data:
      - "110"
      - "110"
      - "000"
    bits:
      - "110"
      - "110"
      - "000"
    rows: 3
    columns: 3
    cards: 9
    added: 0
    corner: null
    row_counts: [2, 2, 0]
    column_counts: [2, 2, 0]
  square:
    directive: "drawing"
    options: {size: "[230,230]"}
    shapes: 18
    checksum: "69835ad5"
  stacked:
    directive: "table"
    options: {rows: "[[described[card|join|int(base=kinds)]]+card for card in good]+[[\"Total\"]+[[card[i]for card in good]|sum for i in range(end=3)]]", head: "Card, Number, Filling, Shape"}
    rows:
      - ["one black circle", 0, 2, 0]
      - ["two black squares", 1, 2, 1]
      - ["three black triangles", 2, 2, 2]
      - ["Total", 3, 6, 3]
    head:
      - "Card"
      - "Number"
      - "Filling"
      - "Shape"
  third:
    directive: "let"
    value: [1, 2, 1]
  through_one:
    directive: "question"
    options: {marks: "2", level: "core", answer: "(kinds**features-1)/2"}
    drawn: "475f8729f14c806b"
    it reads:
      - "let: features = randint(2,7)"
      - "A deck has {eval}`features` features, and so {eval}`kinds ** features` cards. How many sets is each card in? Say why."
      - "space: :lines: 2"
      - "solution: The other cards pair up (1 mark): $\\eval{kinds ** features - 1} \\div 2 = \\eval{answer}$."
    "it stands in": "sheet"
    in the maker: "120 copies, f258e81c"
    answer: [1093, 121, 13, 4, 40, 364]
    values:
      - "features = 7; kinds ** features = 2187; kinds ** features - 1 = 2186"
      - "features = 5; kinds ** features = 243; kinds ** features - 1 = 242"
      - "features = 3; kinds ** features = 27; kinds ** features - 1 = 26"
      - "features = 2; kinds ** features = 9; kinds ** features - 1 = 8"
      - "features = 4; kinds ** features = 81; kinds ** features - 1 = 80"
      - "features = 6; kinds ** features = 729; kinds ** features - 1 = 728"
  through_one.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  totals:
    directive: "question"
    options: {where: "cards|unique|length==3", marks: "2", level: "support", answer: "{\"Totals\":totals,\"Is it a set?\":\"yes\"if spoil==0 else\"no\"}"}
    drawn: "2dbd23fa78211c65"
    it reads:
      - "let: pair = sample(deck,2)"
      - "let: spoil = choice([0,0,1,2])"
      - "let: cards = pair+[[(2*kinds-pair[0][i]-pair[1][i]+(spoil if i==1 else 0))%kinds for i in range(end=3)]]"
      - "let: totals = [cards[0][i]+cards[1][i]+cards[2][i]for i in range(end=3)]"
      - "Write {eval}`[card | join for card in cards] | join(sep=\", \", last=\" and \")` one under another. Add each column."
      - "space: :grid: 3x3"
    "it stands in": "sheet"
    in the maker: "120 copies, 1a04e60d"
    answer:
      - {Totals: [0, 3, 0], "Is it a set?": "yes"}
      - {Totals: [6, 3, 3], "Is it a set?": "yes"}
      - {Totals: [3, 4, 0], "Is it a set?": "no"}
      - {Totals: [3, 3, 3], "Is it a set?": "yes"}
      - {Totals: [3, 3, 3], "Is it a set?": "yes"}
      - {Totals: [3, 5, 6], "Is it a set?": "no"}
    values:
      - "pair = [[0, 1, 0], [0, 0, 0]]; spoil = 0; cards = [[0, 1, 0], [0, 0, 0], [0, 2, 0]]; totals = [0, 3, 0]; [card | join for card in cards] | join(sep=\", \", last=\" and \") = \"010, 000 and 020\""
      - "pair = [[2, 2, 1], [2, 1, 2]]; spoil = 0; cards = [[2, 2, 1], [2, 1, 2], [2, 0, 0]]; totals = [6, 3, 3]; [card | join for card in cards] | join(sep=\", \", last=\" and \") = \"221, 212 and 200\""
      - "pair = [[0, 1, 0], [1, 1, 0]]; spoil = 1; cards = [[0, 1, 0], [1, 1, 0], [2, 2, 0]]; totals = [3, 4, 0]; [card | join for card in cards] | join(sep=\", \", last=\" and \") = \"010, 110 and 220\""
      - "pair = [[1, 2, 2], [0, 0, 0]]; spoil = 0; cards = [[1, 2, 2], [0, 0, 0], [2, 1, 1]]; totals = [3, 3, 3]; [card | join for card in cards] | join(sep=\", \", last=\" and \") = \"122, 000 and 211\""
      - "pair = [[1, 0, 1], [2, 2, 1]]; spoil = 0; cards = [[1, 0, 1], [2, 2, 1], [0, 1, 1]]; totals = [3, 3, 3]; [card | join for card in cards] | join(sep=\", \", last=\" and \") = \"101, 221 and 011\""
      - "pair = [[0, 1, 2], [2, 2, 2]]; spoil = 2; cards = [[0, 1, 2], [2, 2, 2], [1, 2, 2]]; totals = [3, 5, 6]; [card | join for card in cards] | join(sep=\", \", last=\" and \") = \"012, 222 and 122\""
  totals.space-cecc2b48-1:
    directive: "space"
    options: {grid: "3x3"}
  two:
    directive: "let"
    value: [[1, 0, 2], [1, 1, 0]]
  two_cards:
    directive: "python"
    options: {body: "f6b9b0ab", continues: "faces", given: "[two]", echo: "false"}
    stdout: ""
  two_digits:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "2**features"}
    drawn: "2be33b38bf23dfb2"
    it reads:
      - "let: features = randint(4,9)"
      - "A deck has {eval}`features` features. Prove that the cards whose digits are all 0 or 1 are a cap. How many cards is that?"
      - "solution: With no 2s, each feature of a set is all the same (1 mark), so its cards are one card (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 688b1ae2"
    answer: [128, 32, 16, 512, 256, 64]
    values:
      - "features = 7"
      - "features = 5"
      - "features = 4"
      - "features = 9"
      - "features = 8"
      - "features = 6"
  warm_up:
    directive: "python"
    options: {body: "6fd3b6c2", continues: "faces", given: "[dealt]", echo: "false"}
    stdout: ""
cells:
  drawing:
    hash: "fdbf17c8c33423fcb4994f50a4c14c36b37a0712c28b6a3661ff339f34790150"
  faces:
    hash: "aaed4d85854a93cd9393c91fc2ce08a6972039a2bfda86cd689b6e622b67ce05"
    output:
      - kind: "svg"
        text: "\
          <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"448\" height=\"84\" viewBox=\"0 0 448 84\" fill=\"#222\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Noto Sans, DejaVu Sans, Arial, sans-serif\">\n\
          <rect x=\"2\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"72\" cy=\"42\" r=\"15\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"190\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"230\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M336 27l17 29h-34z\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M376 27l17 29h-34z\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M416 27l17 29h-34z\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          </svg>"
        alt: "one black circle; two black squares; three black triangles"
        width: 448
        height: 84
  nine_cards:
    hash: "67b5fe927c7a3a870d1d6824e75a2d2173a31640bc88a543b176a174a9967fcd"
    output:
      - kind: "svg"
        text: "\
          <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"448\" height=\"268\" viewBox=\"0 0 448 268\" fill=\"#222\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Noto Sans, DejaVu Sans, Arial, sans-serif\">\n\
          <rect x=\"2\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"72\" cy=\"42\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"210\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"376\" cy=\"42\" r=\"15\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"2\" y=\"94\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"58\" y=\"120\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"94\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"204\" cy=\"134\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"244\" cy=\"134\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"94\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"342\" y=\"120\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"382\" y=\"120\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"2\" y=\"186\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M52 211l17 29h-34z\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M92 211l17 29h-34z\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"186\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M204 211l17 29h-34z\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M244 211l17 29h-34z\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"186\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M336 211l17 29h-34z\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M376 211l17 29h-34z\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M416 211l17 29h-34z\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          </svg>"
        alt: "one empty circle; one empty square; one grey circle; one grey square; two empty circles; two empty squares; two grey triangles; two black triangles; three grey triangles"
        width: 448
        height: 268
  not_a_set:
    hash: "10b429f08fd4dd68481db403a368cc1ba0944bdb1cceb3cc6d05ff435c8ad302"
    output:
      - kind: "svg"
        text: "\
          <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"448\" height=\"84\" viewBox=\"0 0 448 84\" fill=\"#222\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Noto Sans, DejaVu Sans, Arial, sans-serif\">\n\
          <rect x=\"2\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"58\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"190\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"230\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"322\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"362\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"402\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          </svg>"
        alt: "one empty square; two grey squares; three grey squares"
        width: 448
        height: 84
  search:
    hash: "0412d5c3dde367f4a9fb7845c68f14d4228d62d7db758e5ad0e28fb83a384836"
    exported:
      largest: [2, 4, 9]
      square: [[1, 1, 0], [1, 1, 0], [0, 0, 0]]
      cube:
        - [0, 0, 0]
        - [0, 0, 1]
        - [0, 1, 0]
        - [0, 1, 1]
        - [1, 0, 0]
        - [1, 0, 1]
        - [1, 1, 2]
        - [1, 2, 2]
        - [2, 1, 2]
      sets: 117
      twenty:
        - [0, 0, 0, 0, 1, 1, 0, 1, 1]
        - [0, 1, 1, 0, 0, 0, 0, 0, 0]
        - [0, 1, 1, 0, 0, 0, 0, 0, 0]
        - [0, 1, 1, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 1, 0, 0, 1, 0, 0]
        - [0, 0, 0, 1, 0, 0, 1, 0, 0]
        - [0, 1, 1, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 1, 0, 0, 1, 0, 0]
        - [0, 0, 0, 1, 0, 0, 1, 0, 0]
  two_cards:
    hash: "23d72cc1fa7bfeb37c7d68e9b8fe7abe3a918e470a529b7045f3bd7a1d28580e"
    output:
      - kind: "svg"
        text: "\
          <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"296\" height=\"84\" viewBox=\"0 0 296 84\" fill=\"#222\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Noto Sans, DejaVu Sans, Arial, sans-serif\">\n\
          <rect x=\"2\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M52 27l17 29h-34z\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <path d=\"M92 27l17 29h-34z\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"204\" cy=\"42\" r=\"15\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"244\" cy=\"42\" r=\"15\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          </svg>"
        alt: "two empty triangles; two grey circles"
        width: 296
        height: 84
  warm_up:
    hash: "93223abb00d2223779fa84149ff7aff7dcf1ac0db12bb62a03cad8f658b73a48"
    output:
      - kind: "svg"
        text: "\
          <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"448\" height=\"268\" viewBox=\"0 0 448 268\" fill=\"#222\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Noto Sans, DejaVu Sans, Arial, sans-serif\">\n\
          <rect x=\"2\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M72 27l17 29h-34z\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"204\" cy=\"42\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"244\" cy=\"42\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"2\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"322\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"362\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"402\" y=\"28\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#aaa\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"2\" y=\"94\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"38\" y=\"120\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"78\" y=\"120\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"94\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <path d=\"M224 119l17 29h-34z\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"94\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"336\" cy=\"134\" r=\"15\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"376\" cy=\"134\" r=\"15\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"416\" cy=\"134\" r=\"15\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"2\" y=\"186\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"38\" y=\"212\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"78\" y=\"212\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"154\" y=\"186\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <circle cx=\"184\" cy=\"226\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"224\" cy=\"226\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <circle cx=\"264\" cy=\"226\" r=\"15\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          <rect x=\"306\" y=\"186\" width=\"140\" height=\"80\" rx=\"8\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"2\"/>\n\
          <rect x=\"362\" y=\"212\" width=\"28\" height=\"28\" rx=\"0\" fill=\"#222\" stroke=\"#222\" stroke-width=\"2.5\"/>\n\
          </svg>"
        alt: "one grey triangle; two empty circles; three grey squares; two black squares; one empty triangle; three black circles; two empty squares; three empty circles; one black square"
        width: 448
        height: 268
