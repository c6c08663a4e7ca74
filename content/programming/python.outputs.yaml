# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "10 - sam.right % 10": 8
  "10 - totals[1] % 10": 10
  counter.stdout: "3"
  "running | join(sep=\", \")": "4, 10, 17, 32"
  sam.right: 32
  shown: [4, 2, 7, 5]
  "shown[1]": 2
  "shown[2] % 2": 1
  "totals | join(sep=\", \", last=\" and \")": "47, 60 and 81"
  "totals[1]": 60
  "weights | join(sep=\", \")": "1, 3, 1, 3"
private:
  - "plan: Pupils need first: [the blocks](blocks.md), or variables, `if`"
  - "solution: B, E, A, D, C"
  - "teacher: “Python says the same things as blocks, in"
  - "teacher: “Def gives a program a name. We hand"
  - "solution: Just 1, since it returns after the first bit."
  - "teacher: “Only one thing has moved. What? The indent"
  - "solution: {eval}`shown[1]`, and {eval}`shown[2] % 2`."
  - "teacher: “The number in square brackets is a place,"
  - "solution: The weights are {eval}`weights | join(sep=\", \")`, so the totals are {eval}`running | join(sep=\", \")`."
  - "teacher: “Len is the length of the list, so"
  - "teacher: “Each function is started for you. Return your"
  - "solution: python: :body: f24a118b"
  - "wrong: This returns from inside the loop."
  - "solution: python: :body: b0fc4026"
  - "wrong: This reads from the wrong end."
  - "solution: `number = 2 * number + bit`"
  - "teacher: Show this when most pairs reach the second"
  - "solution: python: :body: 65a04a52"
  - "wrong: This trebles the wrong places."
  - "solution: The total is {eval}`sam.right`, so the check digit is {eval}`10 - sam.right % 10`."
  - "teacher: “A real barcode is longer, but the recipe"
  - "solution: python: :body: f4c55060"
  - "wrong: This counts from the left, so it works"
  - "solution: Only {eval}`totals[1]`. It returns {eval}`10 - totals[1] % 10`, which is not a digit."
  - "teacher: “This is right nine times in ten. Which"
  - "solution: Expect a count that starts at 0, `for digit in digits:`, then `count += digit % 2` or an `if`, and `return count` after the loop. Good tests include an empty list, a list with no odd digit, and one whose only odd digit comes last, which catches an early `return`."
  - "teacher: “You need no computer. A test is a"
results:
  counter:
    directive: "python"
    options: {body: "b491c388", editable: "true"}
    stdout: "3"
  design_tests:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Jo’s function multiplies by 3, 1, 3, 1 by mistake. Give a list of four digits that would not show the mistake, and one that would."
      - "space: :lines: 2"
      - "solution: Any list whose odd and even places have the same total hides it, such as four equal digits (1 mark). Any other shows it, such as {eval}`shown` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 1bfee790"
    values:
      - "shown = [4, 2, 7, 5]"
      - "shown = [4, 2, 7, 5]"
      - "shown = [4, 2, 7, 5]"
      - "shown = [4, 2, 7, 5]"
      - "shown = [4, 2, 7, 5]"
      - "shown = [4, 2, 7, 5]"
  design_tests.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  dragged:
    directive: "let"
    value:
      - "change ones by bit"
      - "set ones to 0"
      - "if ones = 0"
      - "remainder of ones ÷ 2"
      - "repeat for each bit"
  drawing-84e12e49-1:
    directive: "drawing"
    options: {size: "[480,224]"}
    shapes: 20
    checksum: "b7efdd7b"
  drawing-df4fe0a7-1:
    directive: "drawing"
    options: {size: "[360,170]"}
    shapes: 10
    checksum: "68e6b565"
  exercise-3557f034-1:
    directive: "exercise"
    options: {stars: "3", function: "passes"}
  exercise-6449755b-1:
    directive: "exercise"
    options: {stars: "2", function: "check_digit"}
  exercise-a493293f-1:
    directive: "exercise"
    options: {stars: "1", function: "from_binary"}
  exercise-f5578fcc-1:
    directive: "exercise"
    options: {stars: "1", function: "parity_bit"}
  guided:
    directive: "question"
    options: {marks: "4", level: "support", answer: "[[digits[i]*weights[i]for i in range(end=place+1)]|sum for place in range(end=4)]"}
    drawn: "6435343a6d2b0a6e"
    it reads:
      - "let: digits = [randint(1,5)for i in range(end=4)]"
      - "Trace `weighted` for {eval}`digits`. Multiply each digit by its weight, and add that to the total so far."
      - "table: :for: place in range(end=4) :across: true :blank: total :working: false"
      - "teacher: Give 1 mark for each total. Carry a slip forward."
    "it stands in": "sheet"
    in the maker: "120 copies, c8e65783"
    answer:
      - [4, 16, 21, 30]
      - [3, 6, 11, 26]
      - [3, 18, 22, 31]
      - [1, 7, 8, 11]
      - [5, 8, 12, 24]
      - [1, 10, 11, 26]
    values:
      - "digits = [4, 4, 5, 3]; table #6d5dbe08"
      - "digits = [3, 1, 5, 5]; table #eceea64d"
      - "digits = [3, 5, 4, 3]; table #5d8c13d6"
      - "digits = [1, 2, 1, 1]; table #38b60cd3"
      - "digits = [5, 1, 4, 4]; table #37397f68"
      - "digits = [1, 3, 1, 5]; table #4f367bbb"
  guided.table-ff76eb13-1:
    directive: "table"
    options: {for: "place in range(end=4)", across: "true", blank: "total", working: "false"}
  indent:
    directive: "question"
    options: {marks: "2", level: "core", answer: "digits[0]"}
    drawn: "6af21d05dedc4c4c"
    it reads:
      - "let: digits = [randint(1,9)for i in range(end=4)]"
      - "Sam indents `return total` so that it is inside the loop. What comes back for {eval}`digits`? Why?"
      - "space: :lines: 2"
      - "solution: The first digit (1 mark). The function ends the first time that it reaches `return` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 6f21592a"
    answer: [3, 6, 5, 3, 7, 7]
    values:
      - "digits = [3, 5, 4, 7]"
      - "digits = [6, 5, 2, 1]"
      - "digits = [5, 7, 6, 9]"
      - "digits = [3, 6, 3, 9]"
      - "digits = [7, 2, 6, 6]"
      - "digits = [7, 2, 7, 2]"
  indent.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  item:
    directive: "question"
    options: {marks: "1", level: "support", answer: "items[i]"}
    drawn: "1644a1ab12bfbf43"
    it reads:
      - "let: items = sample(range(start=1,end=10),4)"
      - "let: i = randint(0,3)"
      - "Places count from 0. What is at place {eval}`i` of {eval}`items`?"
    "it stands in": "sheet"
    in the maker: "120 copies, 0ee0a1fb"
    answer: [2, 8, 1, 7, 4, 4]
    values:
      - "items = [2, 6, 1, 4]; i = 0"
      - "items = [5, 8, 2, 7]; i = 1"
      - "items = [6, 9, 5, 1]; i = 3"
      - "items = [3, 7, 1, 8]; i = 1"
      - "items = [2, 9, 3, 4]; i = 3"
      - "items = [4, 6, 5, 1]; i = 0"
  last_line:
    directive: "question"
    options: {marks: "1", level: "support", answer: "\"return total%\"~d", wrong: "[\"return total/\"~d,\"print(total%\"~d~\")\",\"return\"~d~\"%total\"]", constant: "true"}
    drawn: "d34fdd21fb6ef1ec"
    it reads:
      - "let: d = randint(2,40)"
      - "Which last line would return the total’s remainder after dividing by {eval}`d`?"
    "it stands in": "sheet"
    in the maker: "120 copies, 55e4cd58"
    answer:
      - "return total % 18"
      - "return total % 11"
      - "return total % 32"
      - "return total % 17"
      - "return total % 23"
      - "return total % 2"
    letter:
      - "D"
      - "D"
      - "D"
      - "C"
      - "C"
      - "A"
    values:
      - "d = 18; choices = [\"return total / 18\", \"print(total % 18)\", \"return 18 % total\", \"return total % 18\"]"
      - "d = 11; choices = [\"print(total % 11)\", \"return 11 % total\", \"return total / 11\", \"return total % 11\"]"
      - "d = 32; choices = [\"print(total % 32)\", \"return total / 32\", \"return 32 % total\", \"return total % 32\"]"
      - "d = 17; choices = [\"return total / 17\", \"print(total % 17)\", \"return total % 17\", \"return 17 % total\"]"
      - "d = 23; choices = [\"return 23 % total\", \"return total / 23\", \"return total % 23\", \"print(total % 23)\"]"
      - "d = 2; choices = [\"return total % 2\", \"print(total % 2)\", \"return total / 2\", \"return 2 % total\"]"
  operators:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"First\":a%2,\"Second\":b%10}"}
    drawn: "63fa52c2e792a8b9"
    it reads:
      - "let: a = randint(5,19)"
      - "let: b = randint(21,98)"
      - "The sign `%` gives a remainder. What is {eval}`a` % 2? What is {eval}`b` % 10?"
    "it stands in": "sheet"
    in the maker: "120 copies, af065849"
    answer:
      - {First: 0, Second: 8}
      - {First: 0, Second: 5}
      - {First: 1, Second: 4}
      - {First: 0, Second: 8}
      - {First: 0, Second: 5}
      - {First: 0, Second: 8}
    values:
      - "a = 8; b = 48"
      - "a = 18; b = 45"
      - "a = 9; b = 64"
      - "a = 12; b = 78"
      - "a = 14; b = 55"
      - "a = 16; b = 98"
  places:
    directive: "drawing"
    options: {size: "[330,84]"}
    shapes: 14
    checksum: "10f3ca1a"
  predict:
    directive: "question"
    options: {practice: "true", answer: "digits[place]%2"}
    drawn: "36b5e52e88d5572c"
    it reads:
      - "let: digits = sample(range(start=1,end=10),4)"
      - "let: place = randint(0,3)"
      - "The list `digits` is {eval}`digits`, and `place` is {eval}`place`. What is `digits[place] % 2`?"
      - "solution: Counting from 0, that digit is {eval}`digits[place]`. Take away its pairs: {eval}`digits[place]` − {eval}`2 * (digits[place] // 2)` = {eval}`answer`."
    answer: [1]
    values:
      - "digits = [7, 8, 3, 5]; place = 0; 2 * (digits[place] // 2) = 6; digits[place] = 7"
  python-006b688e-1:
    directive: "python"
    options: {body: "65a04a52"}
  python-2623f1a2-1:
    directive: "python"
    options: {body: "b0fc4026"}
  python-4a35483c-1:
    directive: "python"
    options: {body: "679e1602"}
  python-647eb228-1:
    directive: "python"
    options: {body: "b3eae305"}
  python-65929520-1:
    directive: "python"
    options: {body: "14c8f6ce"}
  python-74415868-1:
    directive: "python"
    options: {body: "8b5cbfb2"}
  python-74eebf7c-1:
    directive: "python"
    options: {body: "f24a118b"}
  python-a562245c-1:
    directive: "python"
    options: {body: "3471089b"}
  python-bb6a6c57-1:
    directive: "python"
    options: {body: "05de5243"}
  python-c5b11ff2-1:
    directive: "python"
    options: {body: "047aff13"}
  python-d7406548-1:
    directive: "python"
    options: {body: "66f764aa"}
  python-de303d5e-1:
    directive: "python"
    options: {body: "4a568356"}
  python-e990424e-1:
    directive: "python"
    options: {body: "a18e4f30"}
  python-f95f9773-1:
    directive: "python"
    options: {body: "56e82b17"}
  python-fedcd0f3-1:
    directive: "python"
    options: {body: "f4c55060"}
  running:
    directive: "let"
    value: [4, 10, 17, 32]
  sam:
    directive: "python"
    options: {body: "e96d5619", continues: "traced", export: "right, returns", echo: "false"}
    stdout: ""
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "operators"
      - "item"
      - "guided"
      - "last_line"
      - "trace"
      - "indent"
      - "write"
      - "smudged"
      - "write_check"
      - "design_tests"
    marks: 9
    marks_at: {core: 9, support: 8, stretch: 8}
  show-1df4e664-1:
    directive: "show"
    options: {of: "places"}
  show-1f022cee-1:
    directive: "show"
    options: {of: "traced"}
  show-e3b8fb0a-1:
    directive: "show"
    options: {reveal: "false", of: "counter"}
  shown:
    directive: "let"
    value: [4, 2, 7, 5]
  smudged:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "digits[1]"}
    drawn: "6285c415784d7929"
    it reads:
      - "let: digits = [randint(1,9)for i in range(end=4)]"
      - "let: rest = digits[0]+digits[2]+3*digits[3]"
      - "let: ending = (rest+3*digits[1])%10"
      - "The list `digits` is [{eval}`digits[0]`, ?, {eval}`digits[2]`, {eval}`digits[3]`], and `weighted(digits) % 10` is {eval}`ending`. Which digit is missing? Show your working."
      - "space: :lines: 2"
      - "solution: {eval}`rest` + 3 × {eval}`answer` = {eval}`rest + 3 * digits[1]`"
      - "teacher: Give 1 mark for what the other three add, 1 for trebling the missing digit, and 1 for the digit."
    "it stands in": "sheet"
    in the maker: "120 copies, f72237c8"
    answer: [8, 4, 5, 6, 9, 1]
    values:
      - "digits = [2, 8, 2, 1]; rest = 7; ending = 1; digits[0] = 2; digits[2] = 2; digits[3] = 1; rest + 3 * digits[1] = 31"
      - "digits = [1, 4, 5, 4]; rest = 18; ending = 0; digits[0] = 1; digits[2] = 5; digits[3] = 4; rest + 3 * digits[1] = 30"
      - "digits = [2, 5, 7, 6]; rest = 27; ending = 2; digits[0] = 2; digits[2] = 7; digits[3] = 6; rest + 3 * digits[1] = 42"
      - "digits = [1, 6, 8, 6]; rest = 27; ending = 5; digits[0] = 1; digits[2] = 8; digits[3] = 6; rest + 3 * digits[1] = 45"
      - "digits = [5, 9, 8, 5]; rest = 28; ending = 5; digits[0] = 5; digits[2] = 8; digits[3] = 5; rest + 3 * digits[1] = 55"
      - "digits = [8, 1, 7, 8]; rest = 39; ending = 2; digits[0] = 8; digits[2] = 7; digits[3] = 8; rest + 3 * digits[1] = 42"
  smudged.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  table-46efd836-1:
    directive: "table"
    options: {for: "k in range(end=4)", across: "true"}
    rows:
      - ["1", 1]
      - ["1", 3]
      - ["0", 6]
      - ["1", 13]
    head:
      - "Next bit"
      - "Number so far"
  table-ff76eb13-1:
    directive: "table"
    options: {for: "place in range(end=4)", across: "true"}
    rows:
      - [4, 1, 4]
      - [2, 3, 6]
      - [7, 1, 7]
      - [5, 3, 15]
    head:
      - "Digit"
      - "Multiply by"
      - "Counts as"
  tests-13226f95-1:
    directive: "tests"
    options: {body: "648e0b99"}
  tests-75e325e1-1:
    directive: "tests"
    options: {body: "97c8ec64"}
  tests-da0a1877-1:
    directive: "tests"
    options: {body: "946fd9ee"}
  tests-f985dee4-1:
    directive: "tests"
    options: {body: "3418a37e"}
  totals:
    directive: "let"
    value: [47, 60, 81]
  trace:
    directive: "question"
    options: {where: "digits!=shown", marks: "4", level: "core", answer: "[[digits[i]*weights[i]for i in range(end=place+1)]|sum for place in range(end=4)]"}
    drawn: "d17a4315c20db757"
    it reads:
      - "let: digits = [randint(1,9)for i in range(end=4)]"
      - "Trace the function for {eval}`digits`."
      - "table: :for: place in range(end=4) :across: true :blank: total :working: false"
      - "teacher: Give 1 mark for each total. Carry a slip forward."
    "it stands in": "sheet"
    in the maker: "120 copies, 49ee016b"
    answer:
      - [1, 16, 25, 49]
      - [3, 12, 18, 36]
      - [8, 20, 21, 39]
      - [8, 32, 39, 57]
      - [8, 14, 18, 21]
      - [7, 16, 23, 35]
    values:
      - "digits = [1, 5, 9, 8]; table #4feb85ca"
      - "digits = [3, 3, 6, 6]; table #07635b69"
      - "digits = [8, 4, 1, 6]; table #a540e146"
      - "digits = [8, 8, 7, 6]; table #60676214"
      - "digits = [8, 2, 4, 1]; table #33edd452"
      - "digits = [7, 3, 7, 4]; table #49a0e8aa"
  trace.table-ff76eb13-1:
    directive: "table"
    options: {for: "place in range(end=4)", across: "true", blank: "total", working: "false"}
  traced:
    directive: "python"
    options: {body: "2b988635"}
    stdout: ""
  typed:
    directive: "let"
    value:
      - "ones = 0"
      - "for bit in bits:"
      - "ones += bit"
      - "ones % 2"
      - "if ones == 0:"
  weights:
    directive: "let"
    value: [1, 3, 1, 3]
  write:
    directive: "question"
    options: {marks: "3", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Write a function `is_valid(digits)` that uses `weighted`, and returns `True` when the total is a multiple of 10."
      - "solution: `def is_valid(digits):` (1 mark), and then `return weighted(digits) % 10 == 0`: 1 mark for the call, and 1 for returning the comparison."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  write_check:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Write a function `extra(digits)` that uses `weighted`. It returns the digit, from 0 to 9, that brings the total up to a multiple of 10."
      - "solution: For example, `def extra(digits):` and then `return (10 - weighted(digits) % 10) % 10`. That calls `weighted` (1 mark), returns what is missing from the next ten (1 mark), and gives 0 when the total is a multiple already (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
cells:
  counter:
    hash: "d0b9c5cdd94a7c1f52beb09bd5c31f9f754fed75b8d5be6cd34a1f50b5b8b1e4"
    output: [{kind: "text", text: "3\n"}]
  python-006b688e-1:
    hash: "79d570383394c4fad5531b11a9dc220b69afdcc4e9217f2a16ee5f7d3104d09c"
  python-2623f1a2-1:
    hash: "b2d1026ef5d633d5a720159117d6a2cdd170e6b352f6555a2a302fc5ddc35bb8"
  python-4a35483c-1:
    hash: "cbfc62e895f4c0234c5fd55c35057bfde778141df7100e91fc4b5187cb9cd730"
    failed: {case: 1, got: null, error: null}
  python-647eb228-1:
    hash: "bfd47e82699eb574943df02663a362d7edd7cd6c6fa33e6125377b7efb97bd5d"
    failed: {case: 0, got: null, error: null}
  python-65929520-1:
    hash: "00f370ac71c9484bb9c75197fa323d58465ae90bb46e25a5f3be28f1b3a097f7"
    failed: {case: 0, got: null, error: null}
  python-74415868-1:
    hash: "93697046b3e41d0d50319cb162d326775f24a831af540f33fa4157ec8ccaa110"
    failed: {case: 2, got: null, error: null}
  python-74eebf7c-1:
    hash: "5c968e4d21daa133f872fc6c27ca9bcd1d3a033874706dac44c97d244af5e151"
  python-a562245c-1:
    hash: "cbd0ab9c6cbdce2947981090fa83bd6958c6721bd4223fe67b61758391f2d6cd"
    failed: {case: 0, got: null, error: null}
  python-bb6a6c57-1:
    hash: "7d67b8890ed0a2e8e035e154c3ff20fb84b4b95bb6d34515cc921027d8a3dc88"
    failed: {case: 0, got: null, error: null}
  python-c5b11ff2-1:
    hash: "629b561cad55f7998723e4de644eb9ff815a0787b8d69f3a0a2916671ef3efb4"
    failed: {case: 0, got: null, error: null}
  python-d7406548-1:
    hash: "60b25f32b503c72fe0aacbcf342dd98c303b93eb70433b0f26fdac7a9ff28eda"
    failed: {case: 3, got: null, error: null}
  python-de303d5e-1:
    hash: "7be735a60eb9ca36681cd1e4ee108177c91965980e191177d180f7825440ebcb"
    failed: {case: 4, got: null, error: null}
  python-e990424e-1:
    hash: "4711cb6f783f3c47051aa4b32f571d4de18642b603e4f5b6ba67fca362aa0e20"
    failed: {case: 0, got: null, error: null}
  python-f95f9773-1:
    hash: "acb3cee6184e71f2749426c9993e320a87ddfb7a107195f8bcc7f1478dc6fa14"
    failed: {case: 7, got: null, error: null}
  python-fedcd0f3-1:
    hash: "b0db1cdc7338e3f02583152cf5b3f03b0018d338043fdf3bcf77795a25e813a3"
  sam:
    hash: "35cda67e21c92899fe7a7b81b8d0fd2ad1a8ae8466d079c2693ff07e7c4cdec3"
    exported:
      right: 32
      returns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  traced:
    hash: "cd86a90942258c69d64e417d74b92ecfcbadfe5d569ebfb382785e368a1089e3"
