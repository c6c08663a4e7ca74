# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  birthday.digit: "7"
  "birthday.number[:-1]": "250712"
  birthday.total: 13
  "doubling.missed.single[0] | join(sep=\" and \")": "0 and 5"
  example.digit: "1"
  example.total: 19
  luhn.digit: "3"
  "luhn.products | join(sep=\", \")": "7, 9, 9, 4, 7, 6, 9, 7, 7, 2"
  luhn.total: 67
  "luhn_unseen[0] | join(sep=\" and \")": "0 and 9"
  "safe | join(sep=\", \", last=\" and \")": "3, 7 and 9"
  trebling.tried.swap: 90
private:
  - "plan: Pupils need first: [barcodes and check digits](check-digits.md), and"
  - "solution: One wrong digit, or two neighbours swapped."
  - "teacher: “A wrong digit is the commonest slip of"
  - "solution: Any swap. The order makes no difference to the total."
  - "teacher: “Here is the simplest recipe. The marked digit"
  - "solution: Change a doubled digit by 5. The total moves by $2 \\times 5 = 10$."
  - "teacher: “Swaps show now. But is every wrong digit"
  - "solution: Only {eval}`safe | join(sep=\", \", last=\" and \")` have no match."
  - "teacher: “Here is the four times table. Two digits"
  - "solution: Trebling, since wrong digits are commonest. None catches everything."
  - "teacher: “These are out of {eval}`trebling.tried.swap`. An even multiplier"
  - "teacher: “Seven doubles to fourteen, and one and four"
  - "solution: The total is {eval}`luhn.total`, so it is {eval}`luhn.digit`."
  - "teacher: “Start next to the question mark, and go"
  - "teacher: “Keep your true number hidden, and trade copies."
  - "solution: {eval}`luhn_unseen[0] | join(sep=\" and \")`. Doubling does not change what they count as."
  - "teacher: “Did anyone get a slip past the shop?"
  - "teacher: Marking"
  - "teacher: “This example is on your sheet. The numbers"
  - "solution: For {eval}`birthday.number[:-1]` the total is {eval}`birthday.total`, and the check digit is {eval}`birthday.digit`. Both copies should fail, unless the swap was of {eval}`luhn_unseen[0] | join(sep=\" and \")`."
  - "teacher: “Choose any date: day, month and year, with"
results:
  adding:
    directive: "check-digit"
    options: {weights: "1 1", digits: "31415926", hidden: "true"}
    digit: "9"
    number: "314159269"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 0, twin: 80, jump: 0}
    typed: "314159269"
    products: [3, 1, 4, 1, 5, 9, 2, 6]
    total: 31
  bank_card:
    directive: "question"
    options: {practice: "true", answer: "code.digit"}
    drawn: "d93c3f53428ee8ca"
    it reads:
      - "let: known = randint(1000,9999)"
      - "Use Luhn’s recipe. What is the check digit?"
      - "check-digit: :scheme: luhn :reveal: false"
    answer:
      - "2"
    values:
      - "known = 8279; code #23b2a295"
  bank_card.code:
    directive: "check-digit"
    options: {scheme: "luhn", reveal: "false"}
  birthday:
    directive: "check-digit"
    options: {scheme: "luhn", digits: "250712", hidden: "true"}
    digit: "7"
    number: "2507127"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
    typed: "2507127"
    products: [2, 1, 0, 5, 1, 4]
    total: 13
  break_it:
    directive: "question"
    options: {marks: "3", level: "core"}
    drawn: "c86171a57c3b5134"
    it reads:
      - "let: times = choice([6,8,12,14,15,16,18])"
      - "check-digit: :hidden: true"
      - "A friend multiplies every second digit by {eval}`times`, and makes the total a multiple of 10. Find two digits that this cannot tell apart. Give their products, and say why the check misses the change."
      - "space: :lines: 4"
      - "solution: Such as {eval}`own.missed.single[0] | join(sep=\" and \")` (1 mark): {eval}`[times * d | int for d in own.missed.single[0]] | join(sep=\" and \")` (1 mark) end alike (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 75a3cd4c"
    values:
      - "times = 6; own #480c9764; [times * d | int for d in own.missed.single[0]] | join(sep=\" and \") = \"0 and 30\"; own.missed.single[0] | join(sep=\" and \") = \"0 and 5\""
      - "times = 18; own #7742a967; [times * d | int for d in own.missed.single[0]] | join(sep=\" and \") = \"0 and 90\"; own.missed.single[0] | join(sep=\" and \") = \"0 and 5\""
      - "times = 15; own #a64ffbad; [times * d | int for d in own.missed.single[0]] | join(sep=\" and \") = \"0 and 30\"; own.missed.single[0] | join(sep=\" and \") = \"0 and 2\""
      - "times = 14; own #05b702da; [times * d | int for d in own.missed.single[0]] | join(sep=\" and \") = \"0 and 70\"; own.missed.single[0] | join(sep=\" and \") = \"0 and 5\""
      - "times = 12; own #c0cec992; [times * d | int for d in own.missed.single[0]] | join(sep=\" and \") = \"0 and 60\"; own.missed.single[0] | join(sep=\" and \") = \"0 and 5\""
      - "times = 16; own #4912b232; [times * d | int for d in own.missed.single[0]] | join(sep=\" and \") = \"0 and 80\"; own.missed.single[0] | join(sep=\" and \") = \"0 and 5\""
  break_it.own:
    directive: "check-digit"
    options: {hidden: "true"}
  break_it.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  by_luhn:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "eac3e32ee3ef8a29"
    it reads:
      - "let: known = [randint(1,9)for i in range(end=7)]"
      - "check-digit: :scheme: luhn :hidden: true"
      - "Find the check digit. Write what each digit counts as in its box."
      - "drawing: :size: [294,58]"
      - "The total is {gap}`code.total`, so the check digit is {gap}`code.digit | int`."
      - "solution: {eval}`code.products | join(sep=\" + \")` = {eval}`code.total`"
    "it stands in": "sheet"
    in the maker: "120 copies, 6c6767d1"
    answer:
      - [30, 0]
      - [28, 2]
      - [39, 1]
      - [32, 8]
      - [34, 6]
      - [35, 5]
    values:
      - "known = [6, 9, 6, 2, 4, 1, 2]; code #ca8a8117; drawing #5329dad8; code.digit | int = 0; code.products | join(sep=\" + \") = \"3 + 9 + 3 + 2 + 8 + 1 + 4\"; code.total = 30"
      - "known = [3, 7, 7, 1, 1, 1, 3]; code #cc41bf4b; drawing #e87faae7; code.digit | int = 2; code.products | join(sep=\" + \") = \"6 + 7 + 5 + 1 + 2 + 1 + 6\"; code.total = 28"
      - "known = [4, 5, 7, 4, 6, 7, 8]; code #6e2b62cb; drawing #a3259abe; code.digit | int = 1; code.products | join(sep=\" + \") = \"8 + 5 + 5 + 4 + 3 + 7 + 7\"; code.total = 39"
      - "known = [6, 6, 5, 8, 8, 6, 5]; code #353bc3e5; drawing #5f2132fd; code.digit | int = 8; code.products | join(sep=\" + \") = \"3 + 6 + 1 + 8 + 7 + 6 + 1\"; code.total = 32"
      - "known = [7, 9, 8, 6, 6, 3, 5]; code #62e6972c; drawing #90c7696e; code.digit | int = 6; code.products | join(sep=\" + \") = \"5 + 9 + 7 + 6 + 3 + 3 + 1\"; code.total = 34"
      - "known = [9, 2, 2, 4, 9, 2, 7]; code #11eff06e; drawing #3f135c03; code.digit | int = 5; code.products | join(sep=\" + \") = \"9 + 2 + 4 + 4 + 9 + 2 + 5\"; code.total = 35"
  by_luhn.code:
    directive: "check-digit"
    options: {scheme: "luhn", hidden: "true"}
  by_luhn.drawing-e579fb19-1:
    directive: "drawing"
    options: {size: "[294,58]"}
  designs:
    directive: "table"
    options: {for: "name,recipe in[[\"Add\",adding],[\"Double\",doubling],[\"Treble\",trebling]]"}
    rows:
      - ["Add", 0, 90]
      - ["Double", 10, 0]
      - ["Treble", 0, 10]
    head:
      - "Recipe"
      - "Wrong digits missed"
      - "Swaps missed"
  doubles:
    directive: "table"
    options: {for: "d in range(end=10)", across: "true"}
    rows:
      - [0, 0, 0]
      - [1, 2, 2]
      - [2, 4, 4]
      - [3, 6, 6]
      - [4, 8, 8]
      - [5, 10, 1]
      - [6, 12, 3]
      - [7, 14, 5]
      - [8, 16, 7]
      - [9, 18, 9]
    head:
      - "Digit"
      - "Double"
      - "Counts as"
  doubling:
    directive: "check-digit"
    options: {weights: "1 2", digits: "31415926", hidden: "true"}
    digit: "2"
    number: "314159262"
    accepted: true
    tried: {single: 810, swap: 90, twin: 90, jump: 900}
    caught: {single: 770, swap: 90, twin: 90, jump: 0}
    typed: "314159262"
    products: [3, 2, 4, 2, 5, 18, 2, 12]
    total: 48
  drawing-2ecf3308-1:
    directive: "drawing"
    options: {size: "[300,84]"}
    shapes: 15
    checksum: "fe06471b"
  drawing-43ba577e-1:
    directive: "drawing"
    options: {size: "[400,170]"}
    shapes: 19
    checksum: "7711f78c"
  drawing-6883d88d-1:
    directive: "drawing"
    options: {size: "[420,84]"}
    shapes: 21
    checksum: "405aee47"
  drawing-769bfec0-1:
    directive: "drawing"
    options: {size: "[520,80]"}
    shapes: 11
    checksum: "d88e64bc"
  drawing-d392a4a5-1:
    directive: "drawing"
    options: {size: "[396,58]"}
    shapes: 18
    checksum: "7e42596c"
  drawing-d6fdcf6b-1:
    directive: "drawing"
    options: {size: "[540,84]"}
    shapes: 30
    checksum: "9f9446d2"
  drawing-f71ba64b-1:
    directive: "drawing"
    options: {size: "[396,84]"}
    shapes: 27
    checksum: "9e14d369"
  example:
    directive: "check-digit"
    options: {scheme: "luhn", digits: "4738", hidden: "true"}
    digit: "1"
    number: "47381"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
    typed: "47381"
    products: [4, 5, 3, 7]
    total: 19
  guided:
    directive: "question"
    options: {marks: "2", level: "support", repeat: "2"}
    drawn: "25c039d64f860319"
    it reads:
      - "let: known = randint(1111,9999)|digits"
      - "check-digit: :scheme: luhn :hidden: true"
      - "Write what each digit counts as in its box. Then add up the boxes."
      - "drawing: :size: [168,74]"
      - "The total is {gap}`code.total`, so the check digit is {gap}`code.digit | int`."
      - "solution: {eval}`code.products | join(sep=\" + \")` = {eval}`code.total`"
    "it stands in": "sheet"
    in the maker: "120 copies, 984b80a1"
    answer:
      - [[25, 5], [30, 0]]
      - [[18, 2], [24, 6]]
      - [[18, 2], [22, 8]]
      - [[21, 9], [20, 0]]
      - [[21, 9], [26, 4]]
      - [[10, 0], [23, 7]]
    values:
      - ["known = [7, 7, 7, 3]; code #b1a2bafb; drawing #09776162; code.digit | int = 5; code.products | join(sep=\" + \") = \"7 + 5 + 7 + 6\"; code.total = 25", "known = [8, 9, 8, 7]; code #97e26220; drawing #e854fe61; code.digit | int = 0; code.products | join(sep=\" + \") = \"8 + 9 + 8 + 5\"; code.total = 30"]
      - ["known = [6, 2, 5, 6]; code #8bf9e52c; drawing #91f65a8f; code.digit | int = 2; code.products | join(sep=\" + \") = \"6 + 4 + 5 + 3\"; code.total = 18", "known = [2, 8, 6, 9]; code #d2d71072; drawing #62a5b92a; code.digit | int = 6; code.products | join(sep=\" + \") = \"2 + 7 + 6 + 9\"; code.total = 24"]
      - ["known = [5, 7, 4, 2]; code #91889c62; drawing #5caf935f; code.digit | int = 2; code.products | join(sep=\" + \") = \"5 + 5 + 4 + 4\"; code.total = 18", "known = [8, 6, 4, 8]; code #ca5faff1; drawing #a28a56b7; code.digit | int = 8; code.products | join(sep=\" + \") = \"8 + 3 + 4 + 7\"; code.total = 22"]
      - ["known = [3, 0, 9, 9]; code #c39dc334; drawing #88b77815; code.digit | int = 9; code.products | join(sep=\" + \") = \"3 + 0 + 9 + 9\"; code.total = 21", "known = [4, 4, 0, 4]; code #988e491d; drawing #4c0b5acb; code.digit | int = 0; code.products | join(sep=\" + \") = \"4 + 8 + 0 + 8\"; code.total = 20"]
      - ["known = [9, 6, 4, 7]; code #bd011aab; drawing #cc45e0ae; code.digit | int = 9; code.products | join(sep=\" + \") = \"9 + 3 + 4 + 5\"; code.total = 21", "known = [2, 4, 8, 4]; code #a95a4f3b; drawing #6700896f; code.digit | int = 4; code.products | join(sep=\" + \") = \"2 + 8 + 8 + 8\"; code.total = 26"]
      - ["known = [1, 1, 5, 1]; code #970f831c; drawing #583bde62; code.digit | int = 0; code.products | join(sep=\" + \") = \"1 + 2 + 5 + 2\"; code.total = 10", "known = [5, 4, 8, 1]; code #1017144e; drawing #558c67b5; code.digit | int = 7; code.products | join(sep=\" + \") = \"5 + 8 + 8 + 2\"; code.total = 23"]
  guided.code:
    directive: "check-digit"
    options: {scheme: "luhn", hidden: "true"}
  guided.drawing-f1d54140-1:
    directive: "drawing"
    options: {size: "[168,74]"}
  just_add:
    directive: "question"
    options: {marks: "1", level: "support"}
    drawn: "32c31751fdca5a40"
    it reads:
      - "let: known = sample(range(start=1,end=10),4)"
      - "A shop only adds up the digits. Why does it not notice when {eval}`known | join` is typed as {eval}`[known[0], known[2], known[1], known[3]] | join`?"
      - "space: :lines: 1"
      - "solution: The digits are the same, so both add up to {eval}`known | sum`."
    "it stands in": "sheet"
    in the maker: "120 copies, 2a2ed334"
    values:
      - "known = [6, 4, 5, 7]; [known[0], known[2], known[1], known[3]] | join = \"6547\"; known | join = \"6457\"; known | sum = 22"
      - "known = [1, 6, 8, 4]; [known[0], known[2], known[1], known[3]] | join = \"1864\"; known | join = \"1684\"; known | sum = 19"
      - "known = [9, 8, 1, 3]; [known[0], known[2], known[1], known[3]] | join = \"9183\"; known | join = \"9813\"; known | sum = 21"
      - "known = [5, 7, 1, 2]; [known[0], known[2], known[1], known[3]] | join = \"5172\"; known | join = \"5712\"; known | sum = 15"
      - "known = [7, 2, 9, 4]; [known[0], known[2], known[1], known[3]] | join = \"7924\"; known | join = \"7294\"; known | sum = 22"
      - "known = [1, 3, 7, 6]; [known[0], known[2], known[1], known[3]] | join = \"1736\"; known | join = \"1376\"; known | sum = 17"
  just_add.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  luhn:
    directive: "check-digit"
    options: {scheme: "luhn", digits: "7992739871"}
    digit: "3"
    number: "79927398713"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
    typed: "79927398713"
    products: [7, 9, 9, 4, 7, 6, 9, 7, 7, 2]
    total: 67
  luhn_unseen:
    directive: "let"
    value: [[0, 9]]
  no_multiplier:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A recipe multiplies the digits by two odd numbers in turn, and makes the total a multiple of 10. Explain why it misses a swap of 2 and 7."
      - "solution: The total moves by 5 times the gap between the multipliers (1 mark). That gap is even, so this is a multiple of 10 (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  safe:
    directive: "let"
    value: [3, 7, 9]
  sample_digits:
    directive: "let"
    value: "31415926"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "twist"
      - "guided"
      - "just_add"
      - "by_luhn"
      - "shop"
      - "break_it"
      - "smudged_card"
      - "twins"
      - "no_multiplier"
    marks: 7
    marks_at: {core: 7, support: 7, stretch: 7}
  shop:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "ed59d2e330e8809e"
    it reads:
      - "let: known = [randint(1,9)for i in range(end=8)]"
      - "let: slip = choice([0,randint(1,9)])"
      - "let: typed = known+[(right.digit|int+slip)%10]"
      - "let: passes = \"yes\"if code.accepted else\"no\""
      - "check-digit: :scheme: luhn :hidden: true"
      - "check-digit: :scheme: luhn :hidden: true"
      - "A customer types this number. Its last digit is the check digit."
      - "drawing: :size: [378,58]"
      - "The total is {gap}`code.total`. Does it pass, yes or no? {gap}`passes`"
      - "solution: {eval}`code.products | join(sep=\" + \")` = {eval}`code.total`"
    "it stands in": "sheet"
    in the maker: "120 copies, a6e0c626"
    answer:
      - [40, "yes"]
      - [46, "no"]
      - [45, "no"]
      - [50, "yes"]
      - [50, "yes"]
      - [50, "yes"]
    values:
      - "known = [3, 6, 7, 5, 4, 9, 3, 3]; slip = 0; right #664e44f4; typed = [3, 6, 7, 5, 4, 9, 3, 3, 4]; code #b6da7fbd; passes = \"yes\"; drawing #8898b3b2; code.products | join(sep=\" + \") = \"3 + 3 + 7 + 1 + 4 + 9 + 3 + 6 + 4\"; code.total = 40"
      - "known = [6, 2, 2, 4, 5, 1, 4, 8]; slip = 6; right #168b22db; typed = [6, 2, 2, 4, 5, 1, 4, 8, 8]; code #f152ea40; passes = \"no\"; drawing #c0693ccd; code.products | join(sep=\" + \") = \"6 + 4 + 2 + 8 + 5 + 2 + 4 + 7 + 8\"; code.total = 46"
      - "known = [9, 8, 4, 1, 3, 2, 9, 3]; slip = 5; right #cc30d95d; typed = [9, 8, 4, 1, 3, 2, 9, 3, 1]; code #a4dc24d3; passes = \"no\"; drawing #0f95b32f; code.products | join(sep=\" + \") = \"9 + 7 + 4 + 2 + 3 + 4 + 9 + 6 + 1\"; code.total = 45"
      - "known = [3, 1, 9, 9, 9, 3, 2, 6]; slip = 0; right #9f707b0f; typed = [3, 1, 9, 9, 9, 3, 2, 6, 7]; code #0682e575; passes = \"yes\"; drawing #b4189887; code.products | join(sep=\" + \") = \"3 + 2 + 9 + 9 + 9 + 6 + 2 + 3 + 7\"; code.total = 50"
      - "known = [9, 4, 3, 5, 7, 4, 2, 4]; slip = 0; right #c3860d52; typed = [9, 4, 3, 5, 7, 4, 2, 4, 4]; code #328df8ad; passes = \"yes\"; drawing #b16be34c; code.products | join(sep=\" + \") = \"9 + 8 + 3 + 1 + 7 + 8 + 2 + 8 + 4\"; code.total = 50"
      - "known = [2, 8, 9, 7, 1, 3, 5, 8]; slip = 0; right #7a082e46; typed = [2, 8, 9, 7, 1, 3, 5, 8, 8]; code #3167fc31; passes = \"yes\"; drawing #fc4bd4df; code.products | join(sep=\" + \") = \"2 + 7 + 9 + 5 + 1 + 6 + 5 + 7 + 8\"; code.total = 50"
  shop.code:
    directive: "check-digit"
    options: {scheme: "luhn", hidden: "true"}
  shop.drawing-a6c03967-1:
    directive: "drawing"
    options: {size: "[378,58]"}
  shop.right:
    directive: "check-digit"
    options: {scheme: "luhn", hidden: "true"}
  show-749cc6e5-1:
    directive: "show"
    options: {of: "worked"}
  show-d0a2a19e-1:
    directive: "show"
    options: {of: "doubles"}
  slips:
    directive: "let"
    value:
      - ["40721", "40821"]
      - ["93658", "96358"]
      - ["27140", "27149"]
      - ["58316", "58361"]
  smudged_card:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "40dfed1fbea8eb8a"
    it reads:
      - "let: known = [randint(1,9)for i in range(end=11)]"
      - "let: place = choice([2,4,6,8])"
      - "let: counts = code.products[place]"
      - "check-digit: :scheme: luhn :hidden: true"
      - "This whole number passes Luhn’s check."
      - "drawing: :size: [504,58]"
      - "The smudged digit must count as {gap}`counts`, so it is {gap}`known[place]`."
      - "solution: The others make {eval}`code.total + code.digit | int - counts`, and this place is doubled."
    "it stands in": "sheet"
    in the maker: "120 copies, 2edef109"
    answer:
      - [5, 7]
      - [7, 8]
      - [2, 1]
      - [1, 5]
      - [6, 3]
      - [6, 3]
    values:
      - "known = [1, 4, 6, 5, 2, 3, 7, 8, 7, 8, 8]; place = 6; code #b7636fa3; counts = 5; drawing #1efdd8a4; code.total + code.digit | int - counts = 55; known[place] = 7"
      - "known = [1, 6, 5, 5, 5, 1, 9, 9, 8, 1, 9]; place = 8; code #5400676e; counts = 7; drawing #810f326d; code.total + code.digit | int - counts = 53; known[place] = 8"
      - "known = [9, 9, 8, 3, 1, 4, 8, 8, 7, 5, 6]; place = 4; code #d08c0a1f; counts = 2; drawing #b074a757; code.total + code.digit | int - counts = 68; known[place] = 1"
      - "known = [7, 4, 1, 6, 9, 9, 1, 2, 5, 2, 6]; place = 8; code #3d71bed3; counts = 1; drawing #4f8861b5; code.total + code.digit | int - counts = 49; known[place] = 5"
      - "known = [4, 5, 7, 1, 4, 6, 3, 9, 6, 7, 4]; place = 6; code #3ddcddba; counts = 6; drawing #e5cb41be; code.total + code.digit | int - counts = 64; known[place] = 3"
      - "known = [5, 4, 2, 6, 3, 5, 3, 6, 3, 3, 6]; place = 4; code #54cfd661; counts = 6; drawing #c797801a; code.total + code.digit | int - counts = 44; known[place] = 3"
  smudged_card.code:
    directive: "check-digit"
    options: {scheme: "luhn", hidden: "true"}
  smudged_card.drawing-b7d13182-1:
    directive: "drawing"
    options: {size: "[504,58]"}
  table-3a1d9cfe-1:
    directive: "table"
    options: {rows: "doubles.rows", head: "Digit, Double, Counts as", across: "true", blank: "Counts as"}
    rows:
      - [0, 0, 0]
      - [1, 2, 2]
      - [2, 4, 4]
      - [3, 6, 6]
      - [4, 8, 8]
      - [5, 10, 1]
      - [6, 12, 3]
      - [7, 14, 5]
      - [8, 16, 7]
      - [9, 18, 9]
    head:
      - "Digit"
      - "Double"
      - "Counts as"
  table-a6abb041-1:
    directive: "table"
    options: {rows: "designs.rows", head: "Recipe, Wrong digits missed, Swaps missed"}
    rows:
      - ["Add", 0, 90]
      - ["Double", 10, 0]
      - ["Treble", 0, 10]
    head:
      - "Recipe"
      - "Wrong digits missed"
      - "Swaps missed"
  trebling:
    directive: "check-digit"
    options: {weights: "1 3", digits: "31415926", hidden: "true"}
    digit: "5"
    number: "314159265"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
    typed: "314159265"
    products: [3, 3, 4, 3, 5, 27, 2, 18]
    total: 65
  twins:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "let: twins = [pair for pair in luhn.missed.twin if pair[0]|int<pair[1]|int]"
      - "Another slip turns twins into other twins, as when 11 is typed as 88. Work out what 00, 11, 22 and so on up to 99 count as. Which of these slips does Luhn’s recipe miss?"
      - "solution: They count as {eval}`[d + counts for d, double, counts in doubles.rows] | join(sep=\", \")` (1 mark). It confuses {eval}`[pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \")` (2 marks, or 1 for any of them)."
    "it stands in": "sheet"
    in the maker: "120 copies, cf679419"
    values:
      - "twins = [[\"22\", \"55\"], [\"33\", \"66\"], [\"44\", \"77\"]]; [d + counts for d, double, counts in doubles.rows] | join(sep=\", \") = \"0, 3, 6, 9, 12, 6, 9, 12, 15, 18\"; [pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \") = \"22 with 55, 33 with 66 and 44 with 77\""
      - "twins = [[\"22\", \"55\"], [\"33\", \"66\"], [\"44\", \"77\"]]; [d + counts for d, double, counts in doubles.rows] | join(sep=\", \") = \"0, 3, 6, 9, 12, 6, 9, 12, 15, 18\"; [pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \") = \"22 with 55, 33 with 66 and 44 with 77\""
      - "twins = [[\"22\", \"55\"], [\"33\", \"66\"], [\"44\", \"77\"]]; [d + counts for d, double, counts in doubles.rows] | join(sep=\", \") = \"0, 3, 6, 9, 12, 6, 9, 12, 15, 18\"; [pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \") = \"22 with 55, 33 with 66 and 44 with 77\""
      - "twins = [[\"22\", \"55\"], [\"33\", \"66\"], [\"44\", \"77\"]]; [d + counts for d, double, counts in doubles.rows] | join(sep=\", \") = \"0, 3, 6, 9, 12, 6, 9, 12, 15, 18\"; [pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \") = \"22 with 55, 33 with 66 and 44 with 77\""
      - "twins = [[\"22\", \"55\"], [\"33\", \"66\"], [\"44\", \"77\"]]; [d + counts for d, double, counts in doubles.rows] | join(sep=\", \") = \"0, 3, 6, 9, 12, 6, 9, 12, 15, 18\"; [pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \") = \"22 with 55, 33 with 66 and 44 with 77\""
      - "twins = [[\"22\", \"55\"], [\"33\", \"66\"], [\"44\", \"77\"]]; [d + counts for d, double, counts in doubles.rows] | join(sep=\", \") = \"0, 3, 6, 9, 12, 6, 9, 12, 15, 18\"; [pair | join(sep=\" with \") for pair in twins] | join(sep=\", \", last=\" and \") = \"22 with 55, 33 with 66 and 44 with 77\""
  twist:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "202656918de2918a"
    it reads:
      - "let: small = randint(1,4)"
      - "let: large = randint(5,9)"
      - "let: small_counts = doubles.rows[small][2]"
      - "let: large_counts = doubles.rows[large][2]"
      - "Doubled, {eval}`small` counts as {gap}`small_counts`, and {eval}`large` as {gap}`large_counts`."
    "it stands in": "sheet"
    in the maker: "120 copies, 8c9c95a7"
    answer:
      - [2, 1]
      - [8, 5]
      - [2, 3]
      - [6, 1]
      - [6, 9]
      - [8, 3]
    values:
      - "small = 1; large = 5; small_counts = 2; large_counts = 1"
      - "small = 4; large = 7; small_counts = 8; large_counts = 5"
      - "small = 1; large = 6; small_counts = 2; large_counts = 3"
      - "small = 3; large = 5; small_counts = 6; large_counts = 1"
      - "small = 3; large = 9; small_counts = 6; large_counts = 9"
      - "small = 4; large = 6; small_counts = 8; large_counts = 3"
  worked:
    directive: "table"
    options: {for: "i in range(end=4)", across: "true"}
    rows:
      - ["4", "no", 4]
      - ["7", "yes", 5]
      - ["3", "no", 3]
      - ["8", "yes", 7]
    head:
      - "Digit"
      - "Double it?"
      - "Counts as"
