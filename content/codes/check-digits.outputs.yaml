# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "[(modulus - n % modulus) % modulus for n in totals] | join(sep=\", \")": "3, 8, 5, 0, 7"
  "[(modulus - n % modulus) % modulus for n in totals] | join(sep=\", \", last=\" and \")": "3, 8, 5, 0 and 7"
  barcode.digit: "1"
  "barcode.number | length": 13
  barcode.total: 89
  "bottom | sum": 23
  example.digit: "4"
  "example.number | length": 8
  example.total: 86
  modulus: 10
  slip.total: 99
  "suspects.stdout | split(pat=\" fits\") | length - 1": 13
  "top | sum": 20
  "upc.number | length": 12
  weight: 3
private:
  - "plan: Pupils need first: the three times table, and"
  - "solution: {eval}`[(modulus - n % modulus) % modulus for n in totals] | join(sep=\", \", last=\" and \")`"
  - "teacher: “Write down five answers. One of these needs"
  - "teacher: “Who has a barcode with {eval}`barcode.number | length`"
  - "solution: $\\eval{top | sum} + \\eval{weight} \\times \\eval{bottom | sum} = \\eval{barcode.total}$"
  - "teacher: “I wrote the digits in a zigzag: top,"
  - "solution: Add {eval}`barcode.digit`. That is the check digit."
  - "teacher: “Count on to the next ten. That is"
  - "teacher: Try any short barcodes beforehand. North America’s UPC-E"
  - "solution: The total is {eval}`example.total`, so it is {eval}`example.digit`."
  - "teacher: “Some barcodes are shorter. The digit just before"
  - "teacher: “Count the digits first, with any that stand"
  - "solution: {eval}`slip.total` is not a multiple of {eval}`modulus`. Beep!"
  - "teacher: “You are the till. This time add the"
  - "solution: The till cannot tell. It knows that, but not where."
  - "teacher: “Vote for the top, the middle or the"
  - "teacher: Marking"
  - "teacher: “This is the example at the top of"
  - "solution: Expect two numbers, each with a total that its last digit brings to a multiple of {eval}`modulus`. If one does not fit, count its digits: a digit outside the bars may be missing, or a short barcode may have been started with × 1."
  - "teacher: “Write down the recipe before you pack up."
results:
  always:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Just one digit is wrong, and it is one that is trebled. By how much could the total change? Explain why the till always notices."
      - "space: :lines: 2"
      - "solution: By {eval}`[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \")` (1 mark). None is a multiple of {eval}`modulus` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 12685ca9"
    values:
      - "[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \") = \"3, 6, 9, 12, 15, 18, 21, 24 or 27\"; modulus = 10"
      - "[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \") = \"3, 6, 9, 12, 15, 18, 21, 24 or 27\"; modulus = 10"
      - "[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \") = \"3, 6, 9, 12, 15, 18, 21, 24 or 27\"; modulus = 10"
      - "[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \") = \"3, 6, 9, 12, 15, 18, 21, 24 or 27\"; modulus = 10"
      - "[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \") = \"3, 6, 9, 12, 15, 18, 21, 24 or 27\"; modulus = 10"
      - "[weight * d for d in range(start=1, end=10)] | join(sep=\", \", last=\" or \") = \"3, 6, 9, 12, 15, 18, 21, 24 or 27\"; modulus = 10"
  always.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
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
  beep:
    directive: "question"
    options: {marks: "1", level: "support", answer: "total%modulus!=0"}
    drawn: "28e835b7bc93ad7a"
    it reads:
      - "let: tens = randint(3,19)"
      - "let: total = 10*tens+choice([0,tens%9+1])"
      - "A till adds up a whole barcode, with its check digit, and gets {eval}`total`. Does it beep, to say that there is a mistake?"
    "it stands in": "sheet"
    in the maker: "120 copies, d08a8018"
    answer: [true, false, true, false, true, true]
    values:
      - "tens = 15; total = 157"
      - "tens = 10; total = 100"
      - "tens = 9; total = 91"
      - "tens = 16; total = 160"
      - "tens = 4; total = 45"
      - "tens = 6; total = 67"
  bottom:
    directive: "let"
    value: [0, 6, 8, 3, 3, 3]
  drawing-17d8527d-1:
    directive: "drawing"
    options: {size: "[448,84]"}
    shapes: 24
    checksum: "6a6605d4"
  drawing-52397c3b-1:
    directive: "drawing"
    options: {size: "[572,84]"}
    shapes: 39
    checksum: "e138b118"
  drawing-993f6e33-1:
    directive: "drawing"
    options: {size: "[352,84]"}
    shapes: 24
    checksum: "c7a84958"
  drawing-b0f857dd-1:
    directive: "drawing"
    options: {size: "[560,110]"}
    shapes: 27
    checksum: "5094145d"
  drawing-b6ca461e-1:
    directive: "drawing"
    options: {size: "[480,84]"}
    shapes: 9
    checksum: "85c8a303"
  drawing-d780651a-1:
    directive: "drawing"
    options: {size: "[470,130]"}
    shapes: 42
    checksum: "0e0dec6e"
  drawing-ebc83722-1:
    directive: "drawing"
    options: {size: "[480,80]"}
    shapes: 24
    checksum: "c72b2045"
  drawing-f883229c-1:
    directive: "drawing"
    options: {size: "[450,58]"}
    shapes: 10
    checksum: "836585f9"
  example:
    directive: "check-digit"
    options: {scheme: "ean8", digits: "9638507", hidden: "true"}
    digit: "4"
    number: "96385074"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "96385074"
    products: [27, 6, 9, 8, 15, 0, 21]
    total: 86
  full_length:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "fd4616a17f6f2285"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=11)]"
      - "check-digit: :scheme: ean13 :hidden: true"
      - "This long barcode has lost its check digit. Write what each digit counts as in its box, starting with × 1."
      - "drawing: :size: [504,58]"
      - "The total is {gap}`code.total`, so the check digit is {gap}`code.digit | int`."
      - "solution: $\\eval{known[0::2] | sum} + \\eval{weight} \\times \\eval{known[1::2] | sum} = \\eval{answer[0]}$"
    "it stands in": "sheet"
    in the maker: "120 copies, 50e7bff6"
    answer:
      - [122, 8]
      - [109, 1]
      - [76, 4]
      - [110, 0]
      - [92, 8]
      - [76, 4]
    values:
      - "known = [3, 5, 8, 2, 8, 6, 8, 3, 8, 8, 9, 2]; code #8cf6774d; drawing #6d9a2666; answer[0] = 122; code.digit | int = 8; code.total = 122; known[0::2] | sum = 44; known[1::2] | sum = 26; weight = 3"
      - "known = [8, 2, 1, 8, 4, 2, 0, 5, 2, 9, 4, 4]; code #9a0492dc; drawing #0e1370ce; answer[0] = 109; code.digit | int = 1; code.total = 109; known[0::2] | sum = 19; known[1::2] | sum = 30; weight = 3"
      - "known = [2, 2, 7, 1, 1, 3, 8, 5, 1, 2, 0, 6]; code #cc08d779; drawing #3457af4d; answer[0] = 76; code.digit | int = 4; code.total = 76; known[0::2] | sum = 19; known[1::2] | sum = 19; weight = 3"
      - "known = [6, 5, 4, 1, 9, 9, 3, 3, 1, 8, 3, 2]; code #2f9c56db; drawing #0f9aff45; answer[0] = 110; code.digit | int = 0; code.total = 110; known[0::2] | sum = 26; known[1::2] | sum = 28; weight = 3"
      - "known = [3, 4, 4, 0, 6, 5, 1, 7, 3, 1, 9, 5]; code #aea28c36; drawing #e763d419; answer[0] = 92; code.digit | int = 8; code.total = 92; known[0::2] | sum = 26; known[1::2] | sum = 22; weight = 3"
      - "known = [2, 1, 2, 1, 8, 5, 9, 6, 8, 0, 2, 2]; code #5b7911ce; drawing #666295a0; answer[0] = 76; code.digit | int = 4; code.total = 76; known[0::2] | sum = 31; known[1::2] | sum = 15; weight = 3"
  full_length.code:
    directive: "check-digit"
    options: {scheme: "ean13", hidden: "true"}
  full_length.drawing-a0dcc9b0-1:
    directive: "drawing"
    options: {size: "[504,58]"}
  guided:
    directive: "question"
    options: {marks: "2", level: "support", repeat: "2"}
    drawn: "3d888a6f078ece26"
    it reads:
      - "let: known = [randint(2,5)]+[randint(0,5)for i in range(end=6)]"
      - "check-digit: :scheme: ean8 :hidden: true"
      - "Multiply, and write each answer in its box. Then add up the boxes."
      - "drawing: :size: [294,74]"
      - "The total is {gap}`code.total`, so the check digit is {gap}`code.digit | int`."
      - "solution: {eval}`code.products | join(sep=\" + \")` = {eval}`code.total`"
    "it stands in": "sheet"
    in the maker: "120 copies, ace3a96f"
    answer:
      - [[49, 1], [30, 0]]
      - [[56, 4], [31, 9]]
      - [[47, 3], [45, 5]]
      - [[30, 0], [37, 3]]
      - [[31, 9], [26, 4]]
      - [[22, 8], [50, 0]]
    values:
      - ["known = [5, 3, 4, 2, 5, 2, 0]; code #5e0d7b67; drawing #dafdfb56; code.digit | int = 1; code.products | join(sep=\" + \") = \"15 + 3 + 12 + 2 + 15 + 2 + 0\"; code.total = 49", "known = [2, 3, 3, 0, 1, 0, 3]; code #164e37ba; drawing #6acf8537; code.digit | int = 0; code.products | join(sep=\" + \") = \"6 + 3 + 9 + 0 + 3 + 0 + 9\"; code.total = 30"]
      - ["known = [4, 0, 4, 4, 3, 4, 5]; code #e1686ade; drawing #12f6a4e3; code.digit | int = 4; code.products | join(sep=\" + \") = \"12 + 0 + 12 + 4 + 9 + 4 + 15\"; code.total = 56", "known = [3, 3, 4, 5, 0, 2, 0]; code #612afc5a; drawing #12df4ba9; code.digit | int = 9; code.products | join(sep=\" + \") = \"9 + 3 + 12 + 5 + 0 + 2 + 0\"; code.total = 31"]
      - ["known = [4, 5, 4, 3, 2, 3, 2]; code #dd642a9b; drawing #539c9786; code.digit | int = 3; code.products | join(sep=\" + \") = \"12 + 5 + 12 + 3 + 6 + 3 + 6\"; code.total = 47", "known = [2, 2, 0, 3, 5, 4, 5]; code #7b8ba393; drawing #80c56d31; code.digit | int = 5; code.products | join(sep=\" + \") = \"6 + 2 + 0 + 3 + 15 + 4 + 15\"; code.total = 45"]
      - ["known = [2, 5, 5, 1, 0, 0, 1]; code #69f60410; drawing #2748ade0; code.digit | int = 0; code.products | join(sep=\" + \") = \"6 + 5 + 15 + 1 + 0 + 0 + 3\"; code.total = 30", "known = [3, 5, 1, 0, 3, 5, 2]; code #0b71167a; drawing #28f1fb81; code.digit | int = 3; code.products | join(sep=\" + \") = \"9 + 5 + 3 + 0 + 9 + 5 + 6\"; code.total = 37"]
      - ["known = [2, 3, 3, 4, 3, 0, 0]; code #9a202af1; drawing #58983674; code.digit | int = 9; code.products | join(sep=\" + \") = \"6 + 3 + 9 + 4 + 9 + 0 + 0\"; code.total = 31", "known = [2, 2, 1, 0, 4, 0, 1]; code #16156d95; drawing #5f681eb1; code.digit | int = 4; code.products | join(sep=\" + \") = \"6 + 2 + 3 + 0 + 12 + 0 + 3\"; code.total = 26"]
      - ["known = [2, 2, 0, 4, 0, 4, 2]; code #62ec9224; drawing #debe1b7c; code.digit | int = 8; code.products | join(sep=\" + \") = \"6 + 2 + 0 + 4 + 0 + 4 + 6\"; code.total = 22", "known = [5, 1, 4, 3, 5, 4, 0]; code #e9a615da; drawing #213fc0c7; code.digit | int = 0; code.products | join(sep=\" + \") = \"15 + 1 + 12 + 3 + 15 + 4 + 0\"; code.total = 50"]
  guided.code:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  guided.drawing-6200b228-1:
    directive: "drawing"
    options: {size: "[294,74]"}
  last_digit:
    directive: "question"
    options: {practice: "true", answer: "code.digit"}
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
  next_ten:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "b1a952e5520f6a91"
    it reads:
      - "let: more = sample(range(start=1,end=10),2)"
      - "let: sums = [10*randint(4,9)-n for n in more]"
      - "To reach the next ten, {eval}`sums[0]` needs {gap}`more[0]` more."
      - "To reach the next ten, {eval}`sums[1]` needs {gap}`more[1]` more."
    "it stands in": "sheet"
    in the maker: "120 copies, 4791aa68"
    answer:
      - [3, 2]
      - [2, 9]
      - [5, 6]
      - [9, 8]
      - [4, 2]
      - [6, 9]
    values:
      - "more = [3, 2]; sums = [57, 68]; more[0] = 3; more[1] = 2; sums[0] = 57; sums[1] = 68"
      - "more = [2, 9]; sums = [68, 41]; more[0] = 2; more[1] = 9; sums[0] = 68; sums[1] = 41"
      - "more = [5, 6]; sums = [85, 84]; more[0] = 5; more[1] = 6; sums[0] = 85; sums[1] = 84"
      - "more = [9, 8]; sums = [61, 62]; more[0] = 9; more[1] = 8; sums[0] = 61; sums[1] = 62"
      - "more = [4, 2]; sums = [36, 88]; more[0] = 4; more[1] = 2; sums[0] = 36; sums[1] = 88"
      - "more = [6, 9]; sums = [84, 41]; more[0] = 6; more[1] = 9; sums[0] = 84; sums[1] = 41"
  packet:
    directive: "let"
    value: "400638133393"
  repairs:
    directive: "let"
    value: [[2, 1], [7, 3], [10, 0]]
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "next_ten"
      - "guided"
      - "beep"
      - "full_length"
      - "till"
      - "why_not_mend"
      - "two_repairs"
      - "two_wrongs"
      - "always"
    marks: 7
    marks_at: {core: 7, support: 7, stretch: 7}
  show-08940a68-1:
    directive: "show"
    options: {of: "yours"}
  show-749cc6e5-1:
    directive: "show"
    options: {of: "worked"}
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
  till:
    directive: "question"
    options: {marks: "2", level: "core", repeat: "2"}
    drawn: "882ec00c5419054e"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=6)]"
      - "let: slip = choice([0,randint(1,9)])"
      - "let: typed = known+[(right.digit|int+slip)%10]"
      - "let: passes = \"yes\"if code.accepted else\"no\""
      - "check-digit: :scheme: ean8 :hidden: true"
      - "check-digit: :scheme: ean8 :hidden: true"
      - "Someone types this short barcode, with its check digit. Start with × {eval}`weight`."
      - "drawing: :size: [336,58]"
      - "The total is {gap}`code.total`. Does it pass, yes or no? {gap}`passes`"
      - "solution: $\\eval{weight} \\times \\eval{typed[0::2] | sum} + \\eval{typed[1::2] | sum} = \\eval{answer[0]}$"
    "it stands in": "sheet"
    in the maker: "120 copies, 016f858c"
    answer:
      - [[72, "no"], [60, "yes"]]
      - [[106, "no"], [87, "no"]]
      - [[45, "no"], [100, "yes"]]
      - [[114, "no"], [109, "no"]]
      - [[78, "no"], [70, "yes"]]
      - [[84, "no"], [53, "no"]]
    values:
      - ["known = [8, 5, 5, 3, 0, 1, 6]; slip = 2; right #83953e7c; typed = [8, 5, 5, 3, 0, 1, 6, 6]; code #75bf2e73; passes = \"no\"; drawing #6bf20203; answer[0] = 72; code.total = 72; typed[0::2] | sum = 19; typed[1::2] | sum = 15; weight = 3", "known = [3, 6, 9, 8, 0, 5, 0]; slip = 0; right #dfc0e5e6; typed = [3, 6, 9, 8, 0, 5, 0, 5]; code #f66467f6; passes = \"yes\"; drawing #60891deb; answer[0] = 60; code.total = 60; typed[0::2] | sum = 12; typed[1::2] | sum = 24; weight = 3"]
      - ["known = [9, 2, 8, 9, 6, 2, 7]; slip = 6; right #8236f4b1; typed = [9, 2, 8, 9, 6, 2, 7, 3]; code #7a8fc168; passes = \"no\"; drawing #515909ff; answer[0] = 106; code.total = 106; typed[0::2] | sum = 30; typed[1::2] | sum = 16; weight = 3", "known = [8, 5, 1, 7, 2, 6, 9]; slip = 7; right #b43f2221; typed = [8, 5, 1, 7, 2, 6, 9, 9]; code #15399673; passes = \"no\"; drawing #653af25f; answer[0] = 87; code.total = 87; typed[0::2] | sum = 20; typed[1::2] | sum = 27; weight = 3"]
      - ["known = [3, 2, 8, 0, 0, 7, 0]; slip = 5; right #38027ca4; typed = [3, 2, 8, 0, 0, 7, 0, 3]; code #0a754bd3; passes = \"no\"; drawing #4cdb9ac4; answer[0] = 45; code.total = 45; typed[0::2] | sum = 11; typed[1::2] | sum = 12; weight = 3", "known = [8, 9, 6, 7, 6, 2, 7]; slip = 0; right #347558a8; typed = [8, 9, 6, 7, 6, 2, 7, 1]; code #7121f7ff; passes = \"yes\"; drawing #38a70ed8; answer[0] = 100; code.total = 100; typed[0::2] | sum = 27; typed[1::2] | sum = 19; weight = 3"]
      - ["known = [4, 4, 9, 7, 8, 7, 9]; slip = 4; right #96650af8; typed = [4, 4, 9, 7, 8, 7, 9, 6]; code #e72f4cf0; passes = \"no\"; drawing #709d529c; answer[0] = 114; code.total = 114; typed[0::2] | sum = 30; typed[1::2] | sum = 24; weight = 3", "known = [8, 8, 7, 0, 7, 5, 7]; slip = 9; right #b35329ff; typed = [8, 8, 7, 0, 7, 5, 7, 9]; code #efded23a; passes = \"no\"; drawing #8d25e5b7; answer[0] = 109; code.total = 109; typed[0::2] | sum = 29; typed[1::2] | sum = 22; weight = 3"]
      - ["known = [5, 1, 6, 8, 2, 0, 9]; slip = 8; right #14ed1c8a; typed = [5, 1, 6, 8, 2, 0, 9, 3]; code #c47dba3d; passes = \"no\"; drawing #adc78f3e; answer[0] = 78; code.total = 78; typed[0::2] | sum = 22; typed[1::2] | sum = 12; weight = 3", "known = [4, 3, 0, 5, 9, 0, 7]; slip = 0; right #17a0f608; typed = [4, 3, 0, 5, 9, 0, 7, 2]; code #6fcb83ba; passes = \"yes\"; drawing #962925d4; answer[0] = 70; code.total = 70; typed[0::2] | sum = 20; typed[1::2] | sum = 10; weight = 3"]
      - ["known = [8, 6, 5, 6, 0, 8, 8]; slip = 4; right #65ca6d00; typed = [8, 6, 5, 6, 0, 8, 8, 1]; code #feb919fe; passes = \"no\"; drawing #12a524bc; answer[0] = 84; code.total = 84; typed[0::2] | sum = 21; typed[1::2] | sum = 21; weight = 3", "known = [2, 2, 0, 9, 2, 3, 8]; slip = 3; right #013f5bda; typed = [2, 2, 0, 9, 2, 3, 8, 3]; code #3c632e9c; passes = \"no\"; drawing #51e4281a; answer[0] = 53; code.total = 53; typed[0::2] | sum = 12; typed[1::2] | sum = 17; weight = 3"]
  till.code:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  till.drawing-1ea3f160-1:
    directive: "drawing"
    options: {size: "[336,58]"}
  till.right:
    directive: "check-digit"
    options: {scheme: "ean8", hidden: "true"}
  top:
    directive: "let"
    value: [4, 0, 3, 1, 3, 9]
  totals:
    directive: "let"
    value: [47, 62, 75, 50, 113]
  two_repairs:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "8c619f8106b1f336"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=11)]"
      - "let: typed = [choice([d for d in range(start=1,end=10)if d!=known[0]])]+(code.number|digits)[1:]"
      - "let: total = typed[0::2]|sum+weight*typed[1::2]|sum"
      - "let: second = [d for d in range(end=10)if(typed[0]+weight*d)%modulus==(known[0]+weight*known[1])%modulus]|first"
      - "check-digit: :scheme: ean13 :hidden: true"
      - "This whole barcode fails the check. Find two ways to mend it."
      - "drawing: :size: [546,58]"
      - "The total is {gap}`total`. Change only the first digit, to {gap}`known[0]`, or only the second, to {gap}`second`."
      - "solution: The new totals are {eval}`total - typed[0] + known[0]` and {eval}`total + weight * (second - typed[1])`."
    "it stands in": "sheet"
    in the maker: "120 copies, a436f423"
    answer:
      - [108, 3, 7]
      - [101, 3, 1]
      - [98, 6, 5]
      - [164, 4, 8]
      - [126, 7, 6]
      - [118, 5, 0]
    values:
      - "known = [3, 3, 7, 3, 1, 8, 0, 3, 9, 9, 8, 1]; code #2aed0b07; typed = [1, 3, 7, 3, 1, 8, 0, 3, 9, 9, 8, 1, 1]; total = 108; second = 7; drawing #a7f47743; known[0] = 3; total + weight * (second - typed[1]) = 120; total - typed[0] + known[0] = 110"
      - "known = [3, 8, 7, 1, 5, 3, 3, 3, 8, 4, 4, 3]; code #f02e239e; typed = [4, 8, 7, 1, 5, 3, 3, 3, 8, 4, 4, 3, 4]; total = 101; second = 1; drawing #c6f7aa11; known[0] = 3; total + weight * (second - typed[1]) = 80; total - typed[0] + known[0] = 100"
      - "known = [6, 1, 3, 2, 3, 9, 3, 3, 2, 5, 6, 3]; code #6ac827b2; typed = [4, 1, 3, 2, 3, 9, 3, 3, 2, 5, 6, 3, 8]; total = 98; second = 5; drawing #d960baaf; known[0] = 6; total + weight * (second - typed[1]) = 110; total - typed[0] + known[0] = 100"
      - "known = [4, 6, 9, 9, 6, 6, 4, 7, 9, 2, 9, 7]; code #765c8afd; typed = [8, 6, 9, 9, 6, 6, 4, 7, 9, 2, 9, 7, 8]; total = 164; second = 8; drawing #61da6272; known[0] = 4; total + weight * (second - typed[1]) = 170; total - typed[0] + known[0] = 160"
      - "known = [7, 8, 6, 2, 9, 4, 0, 6, 4, 6, 3, 6]; code #74dced12; typed = [3, 8, 6, 2, 9, 4, 0, 6, 4, 6, 3, 6, 5]; total = 126; second = 6; drawing #0b8d8509; known[0] = 7; total + weight * (second - typed[1]) = 120; total - typed[0] + known[0] = 130"
      - "known = [5, 6, 3, 7, 3, 2, 6, 6, 7, 6, 0, 2]; code #095ea1b9; typed = [3, 6, 3, 7, 3, 2, 6, 6, 7, 6, 0, 2, 9]; total = 118; second = 0; drawing #0d5521e6; known[0] = 5; total + weight * (second - typed[1]) = 100; total - typed[0] + known[0] = 120"
  two_repairs.code:
    directive: "check-digit"
    options: {scheme: "ean13", hidden: "true"}
  two_repairs.drawing-74612eff-1:
    directive: "drawing"
    options: {size: "[546,58]"}
  two_wrongs:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "{\"New last digit\":after.digit|int}"}
    drawn: "d46ba514c217c833"
    it reads:
      - "let: known = [randint(2,9)]+[randint(0,9)for i in range(end=10)]"
      - "let: new = choice([d for d in range(start=1,end=10)if d!=known[0]])"
      - "check-digit: :scheme: upc :hidden: true"
      - "check-digit: :scheme: upc :hidden: true"
      - "The {eval}`before.number | length`-digit barcode {eval}`before.number` is right. Its first digit is mistyped as {eval}`new`. Which wrong last digit would hide that slip? Show how you know, without finding the total."
      - "space: :lines: 2"
      - "solution: The total {eval}`\"rises\" if new > known[0] else \"falls\"` by $\\eval{weight} \\times \\eval{(new - known[0]) | abs} = \\eval{(after.total - before.total) | abs}$ (1 mark). Ending in {eval}`after.digit` makes up for it (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 79eb35df"
    answer:
      - {"New last digit": 2}
      - {"New last digit": 9}
      - {"New last digit": 3}
      - {"New last digit": 7}
      - {"New last digit": 0}
      - {"New last digit": 6}
    values:
      - "known = [8, 9, 6, 8, 2, 1, 2, 1, 7, 4, 7]; new = 1; before #28b3c8ec; after #234926ea; \"rises\" if new > known[0] else \"falls\" = \"falls\"; (after.total - before.total) | abs = 21; (new - known[0]) | abs = 7; after.digit = \"2\"; before.number = \"896821217471\"; before.number | length = 12; weight = 3"
      - "known = [8, 3, 5, 1, 4, 0, 8, 6, 2, 5, 2]; new = 1; before #2365c7c7; after #4a84b6a1; \"rises\" if new > known[0] else \"falls\" = \"falls\"; (after.total - before.total) | abs = 21; (new - known[0]) | abs = 7; after.digit = \"9\"; before.number = \"835140862528\"; before.number | length = 12; weight = 3"
      - "known = [9, 3, 6, 8, 5, 7, 1, 3, 0, 8, 1]; new = 3; before #fc5f7a7b; after #535a97b5; \"rises\" if new > known[0] else \"falls\" = \"falls\"; (after.total - before.total) | abs = 18; (new - known[0]) | abs = 6; after.digit = \"3\"; before.number = \"936857130815\"; before.number | length = 12; weight = 3"
      - "known = [2, 0, 9, 7, 8, 7, 0, 7, 3, 9, 8]; new = 3; before #c08f79cb; after #6d2b2ca9; \"rises\" if new > known[0] else \"falls\" = \"rises\"; (after.total - before.total) | abs = 3; (new - known[0]) | abs = 1; after.digit = \"7\"; before.number = \"209787073980\"; before.number | length = 12; weight = 3"
      - "known = [6, 1, 6, 0, 4, 7, 4, 6, 2, 2, 8]; new = 4; before #c0c24c22; after #9e1c0325; \"rises\" if new > known[0] else \"falls\" = \"falls\"; (after.total - before.total) | abs = 6; (new - known[0]) | abs = 2; after.digit = \"0\"; before.number = \"616047462284\"; before.number | length = 12; weight = 3"
      - "known = [8, 0, 7, 3, 0, 8, 8, 9, 9, 5, 4]; new = 5; before #e8170919; after #483db000; \"rises\" if new > known[0] else \"falls\" = \"falls\"; (after.total - before.total) | abs = 9; (new - known[0]) | abs = 3; after.digit = \"6\"; before.number = \"807308899547\"; before.number | length = 12; weight = 3"
  two_wrongs.after:
    directive: "check-digit"
    options: {scheme: "upc", hidden: "true"}
  two_wrongs.before:
    directive: "check-digit"
    options: {scheme: "upc", hidden: "true"}
  two_wrongs.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  typed_digits:
    directive: "let"
    value: [4, 0, 0, 6, 3, 8, 1, 6, 3, 3, 9, 3, 1]
  upc:
    directive: "check-digit"
    options: {scheme: "upc", digits: "03600029145"}
    digit: "2"
    number: "036000291452"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "036000291452"
    products: [0, 3, 18, 0, 0, 0, 6, 9, 3, 4, 15]
    total: 58
  weight:
    directive: "let"
    value: 3
  why_not_mend:
    directive: "question"
    options: {marks: "1", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A till finds that a number is wrong. Why can it not mend it?"
      - "space: :lines: 2"
      - "solution: It cannot tell which digit is wrong: a change at any place could mend the total."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  why_not_mend.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  worked:
    directive: "table"
    options: {for: "i in range(end=7)", across: "true"}
    rows:
      - ["9", 3, 27]
      - ["6", 1, 6]
      - ["3", 3, 9]
      - ["8", 1, 8]
      - ["5", 3, 15]
      - ["0", 1, 0]
      - ["7", 3, 21]
    head:
      - "Digit"
      - "Multiply by"
      - "Counts as"
  yours:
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
