# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "[pair | join(sep=\" and \") for pair in unseen] | join(sep=\", \")": "0 and 5, 1 and 6, 2 and 7, 3 and 8, 4 and 9"
  barcode.digit: "1"
  "barcode.number | length": 13
  barcode.total: 89
  ean.caught.swap: 80
  ean.tried.swap: 90
  "ean.tried.swap - ean.caught.swap": 10
  "example.number | length": 8
  gap: 5
  modulus: 10
  "packet[4]": "3"
  "packet[5]": "8"
  smudge.smudged: "6"
  "suspects.stdout | split(pat=\" fits\") | length - 1": 13
  weight: 3
private:
  - "plan: Pupils need first: the three times table, and"
  - "teacher: Open by doing it live: a pupil reads"
  - "teacher: The {eval}`ean.tried.swap - ean.caught.swap` swaps that get through"
results:
  barcode:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006381333931"
    products: [4, 0, 0, 18, 3, 24, 1, 9, 3, 9, 9, 9]
    total: 89
  check-digit-60e22d97-1:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", show: "barcode", play: "true"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006381333931"
    products: [4, 0, 0, 18, 3, 24, 1, 9, 3, 9, 9, 9]
    total: 89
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
  example:
    directive: "check-digit"
    options: {scheme: "ean8", digits: "9638507", show: "working"}
    digit: "4"
    number: "96385074"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "96385074"
    products: [27, 6, 9, 8, 15, 0, 21]
    total: 86
  fool:
    directive: "question"
    options: {answer: "{\"Digits to swap\":hits[0]|digits}", where: "hits|length==1", marks: "2", level: "stretch"}
    drawn: "f8fe9c31e72e34bb"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=11)]"
      - "let: hits = [code.number[i:i+2]for i in range(end=12)if code.number[i:i+2]|digits|sort in unseen]"
      - "check-digit: :scheme: ean13 :hidden: true"
      - "Fool the till. The barcode {eval}`code.number` is right. Which two different neighbours can be swapped so that it still passes? Why?"
      - "solution: They differ by {eval}`gap` (1 mark), so the swap moves the total by {eval}`(weight - 1) * gap` (1 mark)."
    in the maker: "120 copies, 98c30bcd"
    answer:
      - {"Digits to swap": [0, 5]}
      - {"Digits to swap": [3, 8]}
      - {"Digits to swap": [8, 3]}
      - {"Digits to swap": [2, 7]}
      - {"Digits to swap": [0, 5]}
      - {"Digits to swap": [5, 0]}
    values:
      - "known = [3, 7, 5, 3, 5, 8, 0, 9, 0, 2, 0, 5]; code #cc107668; hits = [\"05\"]; (weight - 1) * gap = 10; code.number = \"3753580902055\"; gap = 5"
      - "known = [3, 9, 9, 5, 2, 1, 0, 3, 8, 4, 1, 3]; code #c33c679a; hits = [\"38\"]; (weight - 1) * gap = 10; code.number = \"3995210384132\"; gap = 5"
      - "known = [7, 8, 1, 2, 6, 8, 3, 6, 5, 8, 7, 4]; code #716e69a7; hits = [\"83\"]; (weight - 1) * gap = 10; code.number = \"7812683658743\"; gap = 5"
      - "known = [4, 4, 0, 3, 0, 1, 2, 8, 2, 7, 3, 1]; code #248b2ba8; hits = [\"27\"]; (weight - 1) * gap = 10; code.number = \"4403012827317\"; gap = 5"
      - "known = [4, 7, 3, 3, 7, 0, 5, 5, 4, 6, 4, 4]; code #e1d02c10; hits = [\"05\"]; (weight - 1) * gap = 10; code.number = \"4733705546448\"; gap = 5"
      - "known = [3, 0, 2, 5, 0, 0, 9, 6, 0, 2, 1, 2]; code #39982f6f; hits = [\"50\"]; (weight - 1) * gap = 10; code.number = \"3025009602120\"; gap = 5"
  fool.code:
    directive: "check-digit"
    options: {scheme: "ean13", hidden: "true"}
  full_length:
    directive: "puzzle"
    options: {kind: "check-digit", repeat: "2", marks: "2", level: "core, stretch"}
    drawn: "4bced10198f322ab"
    in the maker: "120 copies, ea5b5c9c"
    answer:
      - ["2", "7"]
      - ["5", "6"]
      - ["8", "0"]
      - ["2", "8"]
      - ["0", "6"]
      - ["6", "3"]
  gap:
    directive: "let"
    value: 5
  guided:
    directive: "question"
    options: {answer: "{\"Total\":code.total,\"Check digit\":code.digit}", marks: "3", level: "support", repeat: "2"}
    drawn: "eee38e71e9c54483"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,6)for i in range(end=6)]"
      - "check-digit: :scheme: ean8 :hidden: true"
      - "Multiply, and add up your answers. What must you add to reach a multiple of {eval}`modulus`?"
      - "table: :for: place in range(end=7) :across: true :blank: Counts as"
    in the maker: "120 copies, 77eadfa7"
    answer:
      - [{Total: 75, "Check digit": "5"}, {Total: 45, "Check digit": "5"}]
      - [{Total: 65, "Check digit": "5"}, {Total: 37, "Check digit": "3"}]
      - [{Total: 53, "Check digit": "7"}, {Total: 45, "Check digit": "5"}]
      - [{Total: 33, "Check digit": "7"}, {Total: 50, "Check digit": "0"}]
      - [{Total: 34, "Check digit": "6"}, {Total: 29, "Check digit": "1"}]
      - [{Total: 36, "Check digit": "4"}, {Total: 59, "Check digit": "1"}]
    values:
      - ["known = [8, 3, 6, 6, 4, 6, 2]; code #70e1d68c; table #576763e0; modulus = 10", "known = [7, 0, 4, 0, 3, 3, 0]; code #223fa87d; table #832d5e6b; modulus = 10"]
      - ["known = [7, 0, 4, 4, 3, 4, 5]; code #83192134; table #fb1888eb; modulus = 10", "known = [5, 3, 4, 5, 0, 2, 0]; code #0426bad1; table #87b72315; modulus = 10"]
      - ["known = [6, 5, 4, 3, 2, 3, 2]; code #56664a45; table #d348d4b7; modulus = 10", "known = [2, 2, 0, 3, 5, 4, 5]; code #7b8ba393; table #2a0d0049; modulus = 10"]
      - ["known = [3, 5, 5, 1, 0, 0, 1]; code #153839bc; table #c31a9cc5; modulus = 10", "known = [4, 5, 1, 0, 3, 6, 5]; code #0958a473; table #b996c9d3; modulus = 10"]
      - ["known = [3, 3, 3, 4, 3, 0, 0]; code #b96488c9; table #803badb7; modulus = 10", "known = [3, 2, 1, 0, 4, 0, 1]; code #3a4f9f9e; table #a31a8fea; modulus = 10"]
      - ["known = [2, 6, 6, 2, 0, 4, 0]; code #fe899135; table #eb093b15; modulus = 10", "known = [7, 4, 5, 3, 1, 4, 3]; code #d053e7e5; table #54126dd3; modulus = 10"]
  guided.code:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  guided.table-f8d5fc1f-1:
    directive: "table"
    options: {for: "place in range(end=7)", across: "true", blank: "Counts as"}
  last_digit:
    directive: "question"
    options: {answer: "code.digit", practice: "true"}
    drawn: "e649349aa65c736e"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=11)]"
      - "What is the check digit?"
      - "check-digit: :scheme: ean13 :show: working :reveal: false"
    answer:
      - "0"
    values:
      - "known = [5, 6, 6, 5, 5, 5, 6, 6, 0, 6, 7, 9]; code #a49beb22"
  last_digit.code:
    directive: "check-digit"
    options: {scheme: "ean13", show: "working", reveal: "false"}
  mistyped:
    directive: "let"
    value: "4006381633931"
  modulus:
    directive: "let"
    value: 10
  packet:
    directive: "let"
    value: "400638133393"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", duplex: "true"}
    order:
      - "guided"
      - "full_length"
      - "till"
      - "torn"
      - "fool"
    marks: 8
    marks_at: {core: 8, support: 8, stretch: 10}
  slip:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", typed: "4006381633931"}
    digit: "1"
    number: "4006381333931"
    accepted: false
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "4006381633931"
    products: [4, 0, 0, 18, 3, 24, 1, 18, 3, 9, 9, 9, 1]
    total: 99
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
  suspects:
    directive: "python"
    options: {body: "a05a0cf7", input: "4006381633931", editable: "true"}
    stdout: "\
      Number? 5006381633931 fits\n\
      4706381633931 fits\n\
      4016381633931 fits\n\
      4003381633931 fits\n\
      4006481633931 fits\n\
      4006351633931 fits\n\
      4006382633931 fits\n\
      4006381333931 fits\n\
      4006381643931 fits\n\
      4006381630931 fits\n\
      4006381633031 fits\n\
      4006381633901 fits\n\
      4006381633932 fits"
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
  till:
    directive: "question"
    options: {answer: "code.accepted", marks: "2"}
    drawn: "248dffb7879ec1ee"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=6)]"
      - "let: slip = choice([0,randint(1,9)])"
      - "check-digit: :scheme: ean8 :hidden: true"
      - "check-digit: :scheme: ean8 :show: working :reveal: false"
      - "space: :lines: 2"
    in the maker: "120 copies, 29a93abb"
    answer: [false, false, false, false, false, false]
    values:
      - "known = [8, 5, 5, 3, 0, 1, 6]; slip = 2; right #83953e7c; code #75bf2e73"
      - "known = [9, 2, 8, 9, 6, 2, 7]; slip = 6; right #8236f4b1; code #7a8fc168"
      - "known = [3, 2, 8, 0, 0, 7, 0]; slip = 5; right #38027ca4; code #0a754bd3"
      - "known = [4, 4, 9, 7, 8, 7, 9]; slip = 4; right #96650af8; code #e72f4cf0"
      - "known = [5, 1, 6, 8, 2, 0, 9]; slip = 8; right #14ed1c8a; code #c47dba3d"
      - "known = [8, 6, 5, 6, 0, 8, 8]; slip = 4; right #65ca6d00; code #feb919fe"
  till.code:
    directive: "check-digit"
    options: {scheme: "ean8", show: "working", reveal: "false"}
  till.right:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  till.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  torn:
    directive: "question"
    options: {answer: "code.smudged", marks: "2", level: "core, stretch"}
    drawn: "25d1bf4be1b17dfd"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=6)]"
      - "let: place = randint(1,6)"
      - "Which digit is under the smudge?"
      - "check-digit: :scheme: ean8 :show: working :reveal: false"
      - "space: :lines: 2"
    in the maker: "120 copies, a97f4f72"
    answer:
      - "0"
      - "0"
      - "1"
      - "2"
      - "6"
      - "1"
    values:
      - "known = [2, 7, 7, 6, 4, 0, 1]; place = 5; code #a66ac2e8"
      - "known = [5, 8, 7, 6, 6, 0, 2]; place = 5; code #e18dcd44"
      - "known = [4, 6, 0, 8, 5, 1, 6]; place = 5; code #2624fd72"
      - "known = [4, 2, 3, 4, 3, 4, 7]; place = 1; code #c637e7d6"
      - "known = [3, 6, 5, 3, 6, 2, 8]; place = 1; code #b3b71065"
      - "known = [8, 3, 8, 1, 8, 0, 8]; place = 3; code #3e2928c7"
  torn.code:
    directive: "check-digit"
    options: {scheme: "ean8", show: "working", reveal: "false"}
  torn.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  unseen:
    directive: "let"
    value: [[0, 5], [1, 6], [2, 7], [3, 8], [4, 9]]
  weight:
    directive: "let"
    value: 3
cells:
  suspects:
    hash: "412202fbc4f73ccb4fc3125650c69419f18c5557333429e90b0c04fec3555431"
    output:
      - kind: "prompt"
        text: "Number? "
      - kind: "typed"
        text: "4006381633931\n"
      - kind: "text"
        text: "\
          5006381633931 fits\n\
          4706381633931 fits\n\
          4016381633931 fits\n\
          4003381633931 fits\n\
          4006481633931 fits\n\
          4006351633931 fits\n\
          4006382633931 fits\n\
          4006381333931 fits\n\
          4006381643931 fits\n\
          4006381630931 fits\n\
          4006381633031 fits\n\
          4006381633901 fits\n\
          4006381633932 fits\n"
