# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "(weight - 1) * gap": 10
  "[pair | join(sep=\" and \") for pair in unseen] | join(sep=\", \")": "0 and 5, 1 and 6, 2 and 7, 3 and 8, 4 and 9"
  ean.caught.swap: 80
  ean.tried.swap: 90
  "ean.tried.swap - ean.caught.swap": 10
  gap: 5
  modulus: 10
  "packet[4]": "3"
  "packet[5]": "8"
  rest: 72
  "seen[0] | join": "63"
  "seen[1] | join": "36"
  short: 8
  smudge.smudged: "6"
  "smudge.smudged | int": 6
  smudge.total: 90
  weight: 3
  "weight * smudge.smudged | int": 18
private:
  - "plan: Pupils need first: [the barcode’s recipe](check-digits.md). Words: check"
  - "teacher: “Treble each digit, and write down only the"
  - "solution: The rest make {eval}`rest`, which is {eval}`short` short."
  - "teacher: “Who remembers the recipe? Multiply each digit by"
  - "solution: It is {eval}`smudge.smudged`, since $\\eval{rest} + \\eval{weight} \\times \\eval{smudge.smudged | int} = \\eval{smudge.total}$."
  - "teacher: “Find {eval}`short` in the bottom row, and look"
  - "teacher: “Keep the packet hidden until your partner has"
  - "teacher: “Fingers often get two digits the wrong way"
  - "teacher: “I will give each pair a digit. Try"
  - "solution: They differ by {eval}`gap`, so a swap moves the total by {eval}`(weight - 1) * gap`."
  - "teacher: “One digit gains two lots of itself, and"
  - "teacher: The {eval}`ean.tried.swap - ean.caught.swap` swaps that get through"
  - "solution: It is never caught. They have the same multiplier."
  - "teacher: “Thumbs up if the till beeps, and down"
  - "teacher: Marking"
  - "teacher: “The example at the top of your sheet"
  - "solution: The new total is a multiple of {eval}`modulus` only if the neighbours differ by {eval}`gap`. Many barcodes have no such neighbours, but swapping a digit with the next but one always gets through."
  - "teacher: “Write down the real number, your swapped number"
results:
  both_ways:
    directive: "table"
    options: {for: "a,b in seen"}
    rows:
      - ["6 3", "6 + 3 = 9", "6 + 9 = 15"]
      - ["3 6", "3 + 6 = 9", "3 + 18 = 21"]
    head:
      - "Digits"
      - "Just add"
      - "Treble the second"
  check-digit-a9f30d42-1:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", show: "barcode"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006381333931"
    products: [4, 0, 0, 18, 3, 24, 1, 9, 3, 9, 9, 9]
    total: 89
  drawing-005b118a-1:
    directive: "drawing"
    options: {size: "[380,120]"}
    shapes: 8
    checksum: "85d22b30"
  drawing-0cdc40cc-1:
    directive: "drawing"
    options: {size: "[572,76]"}
    shapes: 29
    checksum: "d27b50c9"
  drawing-32acdbaa-1:
    directive: "drawing"
    options: {size: "[572,58]"}
    shapes: 26
    checksum: "0a0950d1"
  drawing-61fd4b44-1:
    directive: "drawing"
    options: {size: "[580,58]"}
    shapes: 10
    checksum: "c6068d4f"
  drawing-f70b98ee-1:
    directive: "drawing"
    options: {size: "[300,84]"}
    shapes: 15
    checksum: "8b3a4cb8"
  ean:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", census: "true", show: "census"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006381333931"
    products: [4, 0, 0, 18, 3, 24, 1, 9, 3, 9, 9, 9]
    total: 89
  fool:
    directive: "question"
    options: {where: "hits|length==1", marks: "2", level: "core", answer: "{\"Digits to swap\":hits[0]|digits}"}
    drawn: "f8fe9c31e72e34bb"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=11)]"
      - "let: hits = [code.number[i:i+2]for i in range(end=12)if code.number[i:i+2]|digits|sort in unseen]"
      - "check-digit: :scheme: ean13 :hidden: true"
      - "The barcode {eval}`code.number | digits | join(sep=\" \")` is right. Which two different neighbours can be swapped so that it still passes? Why?"
      - "space: :lines: 2"
      - "solution: {eval}`hits[0] | digits | join(sep=\" and \")` (1 mark) differ by {eval}`gap`, so the total moves by {eval}`(weight - 1) * gap` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, b25034a3"
    answer:
      - {"Digits to swap": [0, 5]}
      - {"Digits to swap": [3, 8]}
      - {"Digits to swap": [8, 3]}
      - {"Digits to swap": [2, 7]}
      - {"Digits to swap": [0, 5]}
      - {"Digits to swap": [5, 0]}
    values:
      - "known = [3, 7, 5, 3, 5, 8, 0, 9, 0, 2, 0, 5]; code #cc107668; hits = [\"05\"]; (weight - 1) * gap = 10; code.number | digits | join(sep=\" \") = \"3 7 5 3 5 8 0 9 0 2 0 5 5\"; gap = 5; hits[0] | digits | join(sep=\" and \") = \"0 and 5\""
      - "known = [3, 9, 9, 5, 2, 1, 0, 3, 8, 4, 1, 3]; code #c33c679a; hits = [\"38\"]; (weight - 1) * gap = 10; code.number | digits | join(sep=\" \") = \"3 9 9 5 2 1 0 3 8 4 1 3 2\"; gap = 5; hits[0] | digits | join(sep=\" and \") = \"3 and 8\""
      - "known = [7, 8, 1, 2, 6, 8, 3, 6, 5, 8, 7, 4]; code #716e69a7; hits = [\"83\"]; (weight - 1) * gap = 10; code.number | digits | join(sep=\" \") = \"7 8 1 2 6 8 3 6 5 8 7 4 3\"; gap = 5; hits[0] | digits | join(sep=\" and \") = \"8 and 3\""
      - "known = [4, 4, 0, 3, 0, 1, 2, 8, 2, 7, 3, 1]; code #248b2ba8; hits = [\"27\"]; (weight - 1) * gap = 10; code.number | digits | join(sep=\" \") = \"4 4 0 3 0 1 2 8 2 7 3 1 7\"; gap = 5; hits[0] | digits | join(sep=\" and \") = \"2 and 7\""
      - "known = [4, 7, 3, 3, 7, 0, 5, 5, 4, 6, 4, 4]; code #e1d02c10; hits = [\"05\"]; (weight - 1) * gap = 10; code.number | digits | join(sep=\" \") = \"4 7 3 3 7 0 5 5 4 6 4 4 8\"; gap = 5; hits[0] | digits | join(sep=\" and \") = \"0 and 5\""
      - "known = [3, 0, 2, 5, 0, 0, 9, 6, 0, 2, 1, 2]; code #39982f6f; hits = [\"50\"]; (weight - 1) * gap = 10; code.number | digits | join(sep=\" \") = \"3 0 2 5 0 0 9 6 0 2 1 2 0\"; gap = 5; hits[0] | digits | join(sep=\" and \") = \"5 and 0\""
  fool.code:
    directive: "check-digit"
    options: {scheme: "ean13", hidden: "true"}
  fool.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  gap:
    directive: "let"
    value: 5
  guided:
    directive: "question"
    options: {marks: "2", level: "support", repeat: "2", seed: "2"}
    drawn: "167c5beede050f3a"
    it reads:
      - "let: known = [randint(2,5)]+[randint(0,5)for i in range(end=6)]"
      - "let: place = choice([1,3,5])"
      - "let: rest = code.total+code.digit|int-known[place]"
      - "check-digit: :scheme: ean8 :hidden: true"
      - "Multiply the digits that you can read, and add up the boxes."
      - "drawing: :size: [336,74]"
      - "They make {gap}`rest`, so the smudged digit is {gap}`known[place]`."
      - "solution: $\\eval{answer[0]} + \\eval{answer[1]} = \\eval{code.total + code.digit | int}$"
    "it stands in": "sheet"
    in the maker: "120 copies, 7054de35"
    answer:
      - [[35, 5], [40, 0]]
      - [[50, 0], [56, 4]]
      - [[45, 5], [40, 0]]
      - [[47, 3], [45, 5]]
      - [[30, 0], [56, 4]]
      - [[36, 4], [57, 3]]
    values:
      - ["known = [3, 5, 5, 4, 0, 1, 1]; place = 1; code #50a399ef; rest = 35; drawing #35cb9301; answer[0] = 35; answer[1] = 5; code.total + code.digit | int = 40; known[place] = 5", "known = [2, 4, 3, 2, 0, 0, 4]; place = 5; code #bf0ed7a8; rest = 40; drawing #7debf29f; answer[0] = 40; answer[1] = 0; code.total + code.digit | int = 40; known[place] = 0"]
      - ["known = [3, 0, 3, 1, 5, 0, 5]; place = 1; code #ae01f284; rest = 50; drawing #85fba12e; answer[0] = 50; answer[1] = 0; code.total + code.digit | int = 50; known[place] = 0", "known = [4, 0, 5, 4, 1, 4, 5]; place = 3; code #87d9d0d5; rest = 56; drawing #16d39658; answer[0] = 56; answer[1] = 4; code.total + code.digit | int = 60; known[place] = 4"]
      - ["known = [5, 5, 3, 0, 2, 2, 4]; place = 1; code #622c298e; rest = 45; drawing #f7e70d77; answer[0] = 45; answer[1] = 5; code.total + code.digit | int = 50; known[place] = 5", "known = [2, 0, 4, 2, 1, 5, 2]; place = 1; code #ba08e19b; rest = 40; drawing #ceebbc97; answer[0] = 40; answer[1] = 0; code.total + code.digit | int = 40; known[place] = 0"]
      - ["known = [4, 3, 2, 0, 3, 0, 4]; place = 1; code #d6bf57cb; rest = 47; drawing #bfa017f9; answer[0] = 47; answer[1] = 3; code.total + code.digit | int = 50; known[place] = 3", "known = [4, 5, 1, 5, 3, 3, 2]; place = 1; code #31617b24; rest = 45; drawing #73f6992f; answer[0] = 45; answer[1] = 5; code.total + code.digit | int = 50; known[place] = 5"]
      - ["known = [2, 3, 0, 0, 1, 0, 4]; place = 3; code #ee732331; rest = 30; drawing #3f9b7a6e; answer[0] = 30; answer[1] = 0; code.total + code.digit | int = 30; known[place] = 0", "known = [5, 4, 1, 5, 5, 2, 3]; place = 1; code #ea119cde; rest = 56; drawing #e2423cc8; answer[0] = 56; answer[1] = 4; code.total + code.digit | int = 60; known[place] = 4"]
      - ["known = [4, 4, 3, 3, 0, 3, 0]; place = 1; code #6c44df34; rest = 36; drawing #3a64f9b6; answer[0] = 36; answer[1] = 4; code.total + code.digit | int = 40; known[place] = 4", "known = [5, 3, 1, 3, 3, 3, 5]; place = 3; code #a7251863; rest = 57; drawing #be75f2f9; answer[0] = 57; answer[1] = 3; code.total + code.digit | int = 60; known[place] = 3"]
  guided.code:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  guided.drawing-d49fe937-1:
    directive: "drawing"
    options: {size: "[336,74]"}
  kinder:
    directive: "question"
    options: {marks: "1", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Why can you mend a smudged digit, but not a mistyped one?"
      - "space: :lines: 2"
      - "solution: You can see where a smudge is. A mistyped digit could be at any place."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  kinder.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  lost_digit:
    directive: "question"
    options: {practice: "true", answer: "code.smudged"}
    drawn: "7030298b755be419"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=6)]"
      - "let: place = randint(1,6)"
      - "let: times = weight if place is even else 1"
      - "This barcode is short, so start with × {eval}`weight`. Which digit is under the smudge?"
      - "check-digit: :scheme: ean8 :show: working :reveal: false"
    answer:
      - "9"
    values:
      - "known = [5, 9, 7, 3, 5, 9, 7]; place = 5; times = 1; code #0245f01b; weight = 3"
  lost_digit.code:
    directive: "check-digit"
    options: {scheme: "ean8", show: "working", reveal: "false"}
  modulus:
    directive: "let"
    value: 10
  other_weight:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "c447f9279f246b1c"
    it reads:
      - "let: times = choice([7,9,13,17,19,23,27,29])"
      - "A shop multiplies by {eval}`times` in place of {eval}`weight`, hoping to catch every swap of neighbours. Find a swap that still gets through, and show that it does. Why would no odd multiplier catch it?"
      - "space: :lines: 4"
      - "solution: Digits {eval}`gap` apart (1 mark): the total moves by $\\eval{times - 1} \\times \\eval{gap} = \\eval{(times - 1) * gap}$ (1 mark)."
      - "teacher: One less than an odd multiplier is even, and an even number of fives is a multiple of ten (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 85e9176c"
    values:
      - "times = 23; (times - 1) * gap = 110; gap = 5; times - 1 = 22; weight = 3"
      - "times = 13; (times - 1) * gap = 60; gap = 5; times - 1 = 12; weight = 3"
      - "times = 9; (times - 1) * gap = 40; gap = 5; times - 1 = 8; weight = 3"
      - "times = 27; (times - 1) * gap = 130; gap = 5; times - 1 = 26; weight = 3"
      - "times = 17; (times - 1) * gap = 80; gap = 5; times - 1 = 16; weight = 3"
      - "times = 7; (times - 1) * gap = 30; gap = 5; times - 1 = 6; weight = 3"
  other_weight.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  packet:
    directive: "let"
    value: "400638133393"
  rest:
    directive: "let"
    value: 72
  seen:
    directive: "let"
    value: [[6, 3], [3, 6]]
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "guided"
      - "turn_round"
      - "torn"
      - "fool"
      - "kinder"
      - "torn_long"
      - "two_smudges"
      - "other_weight"
    marks: 7
    marks_at: {core: 7, support: 10, stretch: 7}
  short:
    directive: "let"
    value: 8
  show-862b32bf-1:
    directive: "show"
    options: {of: "trebles"}
  show-862b32bf-2:
    directive: "show"
    options: {of: "trebles"}
  smudge:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", smudge: "3"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006381333931"
    products: [4, 0, 0, 18, 3, 24, 1, 9, 3, 9, 9, 9, 1]
    total: 90
    smudged: "6"
    candidates:
      - "6"
  swap:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", typed: "4006831333931"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006831333931"
    products: [4, 0, 0, 18, 8, 9, 1, 9, 3, 9, 9, 9, 1]
    total: 80
  swapped:
    directive: "let"
    value: "4006831333931"
  table-608da80c-1:
    directive: "table"
    options: {rows: "both_ways.rows", head: "Digits, Just add, Treble the second", reveal: "false"}
    rows:
      - ["6 3", "6 + 3 = 9", "6 + 9 = 15"]
      - ["3 6", "3 + 6 = 9", "3 + 18 = 21"]
    head:
      - "Digits"
      - "Just add"
      - "Treble the second"
  table-a918d824-1:
    directive: "table"
    options: {rows: "trebles.rows", head: "Digit, Its treble ends in", across: "true", reveal: "false"}
    rows:
      - [0, 0]
      - [1, 3]
      - [2, 6]
      - [3, 9]
      - [4, 2]
      - [5, 5]
      - [6, 8]
      - [7, 1]
      - [8, 4]
      - [9, 7]
    head:
      - "Digit"
      - "Its treble ends in"
  torn:
    directive: "question"
    options: {marks: "2", level: "core", repeat: "2"}
    drawn: "178dafc59c663bd1"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=6)]"
      - "let: place = choice([2,3,4,6])"
      - "let: times = weight if place is even else 1"
      - "let: rest = code.total+code.digit|int-code.products[place]"
      - "check-digit: :scheme: ean8 :hidden: true"
      - "Write what each digit counts as in its box, starting with × {eval}`weight`."
      - "drawing: :size: [336,58]"
      - "The others make {gap}`rest`, so the smudged digit is {gap}`known[place]`."
      - "solution: $\\eval{answer[0]} + \\eval{times} \\times \\eval{answer[1]} = \\eval{code.total + code.digit | int}$"
    "it stands in": "sheet"
    in the maker: "120 copies, 4959ef45"
    answer:
      - [[57, 1], [64, 6]]
      - [[59, 7], [67, 1]]
      - [[45, 5], [42, 6]]
      - [[61, 3], [56, 4]]
      - [[65, 5], [78, 4]]
      - [[76, 8], [76, 8]]
    values:
      - ["known = [2, 7, 7, 6, 4, 0, 1]; place = 6; times = 3; code #1582a19a; rest = 57; drawing #424b783a; answer[0] = 57; answer[1] = 1; code.total + code.digit | int = 60; known[place] = 1; weight = 3", "known = [3, 6, 7, 6, 4, 9, 0]; place = 3; times = 1; code #f5a60779; rest = 64; drawing #64068d05; answer[0] = 64; answer[1] = 6; code.total + code.digit | int = 70; known[place] = 6; weight = 3"]
      - ["known = [5, 8, 7, 6, 6, 0, 2]; place = 2; times = 3; code #602f5118; rest = 59; drawing #396ba868; answer[0] = 59; answer[1] = 7; code.total + code.digit | int = 80; known[place] = 7; weight = 3", "known = [4, 3, 8, 7, 1, 4, 5]; place = 4; times = 3; code #d0e47690; rest = 67; drawing #4a31f89f; answer[0] = 67; answer[1] = 1; code.total + code.digit | int = 70; known[place] = 1; weight = 3"]
      - ["known = [4, 6, 0, 8, 5, 1, 6]; place = 4; times = 3; code #52a786e3; rest = 45; drawing #228a12f6; answer[0] = 45; answer[1] = 5; code.total + code.digit | int = 60; known[place] = 5; weight = 3", "known = [5, 9, 3, 1, 6, 2, 0]; place = 4; times = 3; code #4eb3771e; rest = 42; drawing #68ab0b04; answer[0] = 42; answer[1] = 6; code.total + code.digit | int = 60; known[place] = 6; weight = 3"]
      - ["known = [4, 2, 3, 4, 3, 4, 7]; place = 2; times = 3; code #fddb2b67; rest = 61; drawing #2e3318df; answer[0] = 61; answer[1] = 3; code.total + code.digit | int = 70; known[place] = 3; weight = 3", "known = [8, 5, 0, 4, 0, 3, 5]; place = 3; times = 1; code #ce1041e5; rest = 56; drawing #c8babfd0; answer[0] = 56; answer[1] = 4; code.total + code.digit | int = 60; known[place] = 4; weight = 3"]
      - ["known = [3, 6, 5, 3, 6, 2, 8]; place = 2; times = 3; code #56a4e6df; rest = 65; drawing #d4493692; answer[0] = 65; answer[1] = 5; code.total + code.digit | int = 80; known[place] = 5; weight = 3", "known = [9, 7, 4, 0, 6, 9, 5]; place = 2; times = 3; code #fab164da; rest = 78; drawing #0aad63f0; answer[0] = 78; answer[1] = 4; code.total + code.digit | int = 90; known[place] = 4; weight = 3"]
      - ["known = [8, 3, 8, 1, 8, 0, 8]; place = 4; times = 3; code #438b69e7; rest = 76; drawing #7115f832; answer[0] = 76; answer[1] = 8; code.total + code.digit | int = 100; known[place] = 8; weight = 3", "known = [9, 0, 5, 5, 9, 0, 8]; place = 6; times = 3; code #23435a5e; rest = 76; drawing #08714d0d; answer[0] = 76; answer[1] = 8; code.total + code.digit | int = 100; known[place] = 8; weight = 3"]
  torn.code:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  torn.drawing-f3e8b0ea-1:
    directive: "drawing"
    options: {size: "[336,58]"}
  torn_long:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "fc708f64bda18867"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=11)]"
      - "let: place = choice([1,3,5,7,9,11])"
      - "let: rest = code.total+code.digit|int-code.products[place]"
      - "check-digit: :scheme: ean13 :hidden: true"
      - "This is a whole barcode. Work out which digits are trebled."
      - "drawing: :size: [546,58]"
      - "The others make {gap}`rest`, so the smudged digit is {gap}`known[place]`."
      - "solution: $\\eval{answer[0]} + \\eval{weight} \\times \\eval{answer[1]} = \\eval{code.total + code.digit | int}$"
    "it stands in": "sheet"
    in the maker: "120 copies, dee8deaf"
    answer:
      - [108, 4]
      - [89, 7]
      - [114, 2]
      - [133, 9]
      - [60, 0]
      - [98, 4]
    values:
      - "known = [4, 7, 1, 0, 3, 5, 1, 4, 5, 8, 5, 7]; place = 7; code #b0b96b25; rest = 108; drawing #5f6d60ee; answer[0] = 108; answer[1] = 4; code.total + code.digit | int = 120; known[place] = 4; weight = 3"
      - "known = [4, 2, 8, 5, 1, 9, 2, 1, 2, 6, 0, 7]; place = 11; code #66dad919; rest = 89; drawing #29b321ce; answer[0] = 89; answer[1] = 7; code.total + code.digit | int = 110; known[place] = 7; weight = 3"
      - "known = [2, 0, 6, 5, 7, 4, 9, 8, 5, 9, 0, 2]; place = 11; code #c82b08b8; rest = 114; drawing #a8e0557d; answer[0] = 114; answer[1] = 2; code.total + code.digit | int = 120; known[place] = 2; weight = 3"
      - "known = [8, 9, 2, 5, 9, 7, 2, 4, 1, 8, 5, 9]; place = 1; code #a4801ae7; rest = 133; drawing #4a921bd3; answer[0] = 133; answer[1] = 9; code.total + code.digit | int = 160; known[place] = 9; weight = 3"
      - "known = [8, 2, 8, 0, 1, 0, 3, 0, 9, 3, 6, 3]; place = 7; code #b8e34350; rest = 60; drawing #d0755df8; answer[0] = 60; answer[1] = 0; code.total + code.digit | int = 60; known[place] = 0; weight = 3"
      - "known = [7, 4, 6, 2, 0, 8, 4, 4, 4, 8, 3, 1]; place = 1; code #9b559cf9; rest = 98; drawing #ff692ae2; answer[0] = 98; answer[1] = 4; code.total + code.digit | int = 110; known[place] = 4; weight = 3"
  torn_long.code:
    directive: "check-digit"
    options: {scheme: "ean13", hidden: "true"}
  torn_long.drawing-e7ece92f-1:
    directive: "drawing"
    options: {size: "[546,58]"}
  trebles:
    directive: "table"
    options: {for: "d in range(end=10)", across: "true"}
    rows:
      - [0, 0]
      - [1, 3]
      - [2, 6]
      - [3, 9]
      - [4, 2]
      - [5, 5]
      - [6, 8]
      - [7, 1]
      - [8, 4]
      - [9, 7]
    head:
      - "Digit"
      - "Its treble ends in"
  turn_round:
    directive: "question"
    options: {marks: "3", level: "support", repeat: "2"}
    drawn: "9a516f6026e267c4"
    it reads:
      - "let: a = randint(1,4)"
      - "let: b = a+choice([gap,gap,randint(1,4)])"
      - "let: meant = a+weight*b"
      - "let: typed = b+weight*a"
      - "let: beeps = \"no\"if b-a==gap else\"yes\""
      - "The digits {eval}`a` {eval}`b` count as {eval}`a` + {eval}`weight` × {eval}`b`, which is {gap}`meant`."
      - "Swapped, {eval}`b` {eval}`a` count as {eval}`b` + {eval}`weight` × {eval}`a`, which is {gap}`typed`."
      - "Do those end differently, so that the till beeps? {gap}`beeps`"
    "it stands in": "sheet"
    in the maker: "120 copies, 6afbf08e"
    answer:
      - [[25, 19, "yes"], [23, 13, "no"]]
      - [[31, 21, "no"], [22, 18, "yes"]]
      - [[19, 9, "no"], [27, 17, "no"]]
      - [[11, 9, "yes"], [28, 20, "yes"]]
      - [[15, 13, "yes"], [17, 11, "yes"]]
      - [[24, 16, "yes"], [13, 7, "yes"]]
    values:
      - ["a = 4; b = 7; meant = 25; typed = 19; beeps = \"yes\"; weight = 3", "a = 2; b = 7; meant = 23; typed = 13; beeps = \"no\"; weight = 3"]
      - ["a = 4; b = 9; meant = 31; typed = 21; beeps = \"no\"; weight = 3", "a = 4; b = 6; meant = 22; typed = 18; beeps = \"yes\"; weight = 3"]
      - ["a = 1; b = 6; meant = 19; typed = 9; beeps = \"no\"; weight = 3", "a = 3; b = 8; meant = 27; typed = 17; beeps = \"no\"; weight = 3"]
      - ["a = 2; b = 3; meant = 11; typed = 9; beeps = \"yes\"; weight = 3", "a = 4; b = 8; meant = 28; typed = 20; beeps = \"yes\"; weight = 3"]
      - ["a = 3; b = 4; meant = 15; typed = 13; beeps = \"yes\"; weight = 3", "a = 2; b = 5; meant = 17; typed = 11; beeps = \"yes\"; weight = 3"]
      - ["a = 3; b = 7; meant = 24; typed = 16; beeps = \"yes\"; weight = 3", "a = 1; b = 4; meant = 13; typed = 7; beeps = \"yes\"; weight = 3"]
  two_smudges:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "8adb0eb316420f28"
    it reads:
      - "let: rest = randint(51,119)"
      - "let: fitting = [[a,b]for a in range(end=10)for b in range(end=10)if(rest+a+weight*b)%modulus==0]"
      - "Two neighbours are smudged, at a × 1 place and then a × {eval}`weight` place. The other digits make {eval}`rest`. Give two pairs that would fit. How many pairs fit in all, and why?"
      - "solution: Any two of {eval}`[pair | join for pair in fitting] | join(sep=\", \")` (1 mark)."
      - "teacher: For two smudges, ten pairs fit: whichever digit goes in one place, just one fits the other (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, fcd8aa07"
    values:
      - "rest = 75; fitting = [[0, 5], [1, 8], [2, 1], [3, 4], [4, 7], [5, 0], [6, 3], [7, 6], [8, 9], [9, 2]]; [pair | join for pair in fitting] | join(sep=\", \") = \"05, 18, 21, 34, 47, 50, 63, 76, 89, 92\"; weight = 3"
      - "rest = 93; fitting = [[0, 9], [1, 2], [2, 5], [3, 8], [4, 1], [5, 4], [6, 7], [7, 0], [8, 3], [9, 6]]; [pair | join for pair in fitting] | join(sep=\", \") = \"09, 12, 25, 38, 41, 54, 67, 70, 83, 96\"; weight = 3"
      - "rest = 55; fitting = [[0, 5], [1, 8], [2, 1], [3, 4], [4, 7], [5, 0], [6, 3], [7, 6], [8, 9], [9, 2]]; [pair | join for pair in fitting] | join(sep=\", \") = \"05, 18, 21, 34, 47, 50, 63, 76, 89, 92\"; weight = 3"
      - "rest = 111; fitting = [[0, 3], [1, 6], [2, 9], [3, 2], [4, 5], [5, 8], [6, 1], [7, 4], [8, 7], [9, 0]]; [pair | join for pair in fitting] | join(sep=\", \") = \"03, 16, 29, 32, 45, 58, 61, 74, 87, 90\"; weight = 3"
      - "rest = 88; fitting = [[0, 4], [1, 7], [2, 0], [3, 3], [4, 6], [5, 9], [6, 2], [7, 5], [8, 8], [9, 1]]; [pair | join for pair in fitting] | join(sep=\", \") = \"04, 17, 20, 33, 46, 59, 62, 75, 88, 91\"; weight = 3"
      - "rest = 56; fitting = [[0, 8], [1, 1], [2, 4], [3, 7], [4, 0], [5, 3], [6, 6], [7, 9], [8, 2], [9, 5]]; [pair | join for pair in fitting] | join(sep=\", \") = \"08, 11, 24, 37, 40, 53, 66, 79, 82, 95\"; weight = 3"
  unseen:
    directive: "let"
    value: [[0, 5], [1, 6], [2, 7], [3, 8], [4, 9]]
  weight:
    directive: "let"
    value: 3
