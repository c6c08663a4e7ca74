# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  paper.marks: 16
  "paper.marks_at[\"stretch\"]": 16
  "paper.marks_at[\"support\"]": 15
private:
  - "audience: teacher"
  - "teacher: Marking"
results:
  catch:
    directive: "question"
    options: {marks: "3", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "`mystery` is meant to return a check digit, from 0 to 9. Give a list for which it does not, say what it returns, and mend the last line."
      - "solution: Any list whose total is a multiple of 10 (1 mark). It returns {eval}`tried.by_total[0]` (1 mark). Use `return (10 - total % 10) % 10`, or an `if` (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, c9b25b98"
    values:
      - "tried.by_total[0] = 10"
      - "tried.by_total[0] = 10"
      - "tried.by_total[0] = 10"
      - "tried.by_total[0] = 10"
      - "tried.by_total[0] = 10"
      - "tried.by_total[0] = 10"
  columns:
    directive: "question"
    options: {where: "[n for n in counts[:3]if n is odd]!=[]", marks: "3", level: "stretch", answer: "{\"It prints\":[counts[:c+1]|sum%2 for c in range(end=4)]}"}
    drawn: "2cf1f8fd872f5e6e"
    it reads:
      - "let: grid = [n|binary(width=4)|digits for n in sample(range(start=1,end=16),3)]"
      - "let: counts = [[row[c]for row in grid]|sum for c in range(end=4)]"
      - "This should print the parity bit of each column. What does it really print? Which line must move, and where?"
      - "space: :lines: 2"
      - "solution: The count carries on from column to column. Move `ones = 0` to just inside the outer loop."
      - "teacher: Give 1 mark for every two right bits, and 1 for the move."
    "it stands in": "paper"
    in the maker: "120 copies, 7a31de18"
    answer:
      - {"It prints": [1, 0, 0, 0]}
      - {"It prints": [1, 0, 0, 0]}
      - {"It prints": [1, 0, 1, 0]}
      - {"It prints": [0, 1, 0, 1]}
      - {"It prints": [0, 1, 1, 0]}
      - {"It prints": [1, 0, 1, 0]}
    values:
      - "grid = [[1, 1, 1, 1], [0, 0, 0, 1], [0, 0, 1, 0]]; counts = [1, 1, 2, 2]; listing #b32c94d0"
      - "grid = [[0, 0, 0, 1], [1, 0, 0, 1], [0, 1, 0, 0]]; counts = [1, 1, 0, 2]; listing #c9f2c43d"
      - "grid = [[1, 0, 1, 0], [0, 0, 1, 0], [0, 1, 1, 1]]; counts = [1, 1, 3, 1]; listing #51c4eefd"
      - "grid = [[1, 1, 1, 1], [0, 0, 1, 0], [1, 0, 1, 0]]; counts = [2, 1, 3, 1]; listing #724a63bd"
      - "grid = [[0, 1, 1, 0], [0, 0, 0, 1], [0, 0, 1, 0]]; counts = [0, 1, 2, 1]; listing #c62447bb"
      - "grid = [[1, 1, 0, 1], [0, 1, 0, 1], [0, 1, 1, 1]]; counts = [1, 3, 1, 3]; listing #5dbba7d0"
  columns.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  failing:
    directive: "question"
    options: {marks: "1", level: "support", answer: "[a,10-a]|str", wrong: "[pair|str for pair in others]"}
    drawn: "fd9b9f857d932808"
    it reads:
      - "let: a = randint(1,9)"
      - "let: others = sample([[x,y]for x in range(start=1,end=10)for y in range(start=1,end=10)if x+y!=10],3)"
      - "`mystery` should always return a single digit. Which of these tests shows that it does not?"
      - "space: :lines: 1"
      - "solution: The list that adds up to 10, since `mystery` then returns 10."
    "it stands in": "paper"
    in the maker: "120 copies, a154e669"
    answer:
      - "[7, 3]"
      - "[9, 1]"
      - "[4, 6]"
      - "[2, 8]"
      - "[5, 5]"
      - "[5, 5]"
    letter:
      - "D"
      - "D"
      - "B"
      - "A"
      - "A"
      - "A"
    values:
      - "a = 7; others = [[3, 1], [4, 8], [1, 7]]; choices = [\"[1, 7]\", \"[4, 8]\", \"[3, 1]\", \"[7, 3]\"]"
      - "a = 9; others = [[3, 8], [5, 2], [9, 8]]; choices = [\"[3, 8]\", \"[9, 8]\", \"[5, 2]\", \"[9, 1]\"]"
      - "a = 4; others = [[3, 2], [7, 7], [9, 8]]; choices = [\"[3, 2]\", \"[4, 6]\", \"[9, 8]\", \"[7, 7]\"]"
      - "a = 2; others = [[6, 6], [2, 4], [1, 5]]; choices = [\"[2, 8]\", \"[2, 4]\", \"[6, 6]\", \"[1, 5]\"]"
      - "a = 5; others = [[3, 2], [6, 2], [2, 6]]; choices = [\"[5, 5]\", \"[6, 2]\", \"[3, 2]\", \"[2, 6]\"]"
      - "a = 5; others = [[7, 9], [6, 1], [1, 7]]; choices = [\"[5, 5]\", \"[1, 7]\", \"[6, 1]\", \"[7, 9]\"]"
  failing.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  finish:
    directive: "question"
    options: {marks: "3", level: "support"}
    drawn: "7c8b767974940ebd"
    it reads:
      - "let: sign = randint(2,9)"
      - "This should return how many {eval}`sign`s are in a list. Fill in its three gaps."
      - "solution: 0, then the digit that is counted, and then `count` (1 mark each)."
    "it stands in": "paper"
    in the maker: "120 copies, f5ecc28a"
    values:
      - "sign = 2; listing #889591ff"
      - "sign = 7; listing #889591ff"
      - "sign = 8; listing #889591ff"
      - "sign = 9; listing #889591ff"
      - "sign = 5; listing #889591ff"
      - "sign = 3; listing #889591ff"
  first_odd:
    directive: "question"
    options: {marks: "5", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Write a function `first_odd(grid)`. It returns the place of the first row that has an odd number of 1s, or −1 if there is none. Do not use `sum`."
      - "space: :lines: 9"
      - "solution: An outer loop that knows each row’s place (1 mark). A count that is set to 0 for each row (1 mark). An inner loop that adds the bits (1 mark). Returning the place as soon as a count is odd (1 mark). Returning −1 only after the outer loop (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  first_odd.space-78e86baf-1:
    directive: "space"
    options: {lines: "9"}
  last_step:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Remainder\":total%10,\"It returns\":10-total%10}"}
    drawn: "eb38dc08ffa9506a"
    it reads:
      - "let: total = 10*randint(1,4)+randint(1,9)"
      - "For another list, `total` ends at {eval}`total`. What is the remainder, `total % 10`? What does `mystery` return?"
    "it stands in": "paper"
    in the maker: "120 copies, a96020ff"
    answer:
      - {Remainder: 9, "It returns": 1}
      - {Remainder: 4, "It returns": 6}
      - {Remainder: 7, "It returns": 3}
      - {Remainder: 6, "It returns": 4}
      - {Remainder: 8, "It returns": 2}
      - {Remainder: 8, "It returns": 2}
    values:
      - "total = 39"
      - "total = 34"
      - "total = 17"
      - "total = 46"
      - "total = 18"
      - "total = 28"
  look_up:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"First\":numbers[i],\"Second\":numbers[5+r]}"}
    drawn: "75df0c26fd884d19"
    it reads:
      - "let: numbers = sample(range(start=10,end=50),8)"
      - "let: i = randint(1,3)"
      - "let: r = randint(0,1)"
      - "Which two numbers does this print? Remember that Python counts from 0."
    "it stands in": "paper"
    in the maker: "120 copies, 75da35e0"
    answer:
      - {First: 35, Second: 30}
      - {First: 17, Second: 40}
      - {First: 42, Second: 44}
      - {First: 36, Second: 34}
      - {First: 31, Second: 46}
      - {First: 27, Second: 46}
    values:
      - "numbers = [26, 18, 35, 46, 22, 30, 37, 36]; i = 2; r = 0; listing #39c0028b"
      - "numbers = [35, 26, 17, 38, 22, 40, 19, 42]; i = 2; r = 0; listing #81a65a7d"
      - "numbers = [35, 30, 18, 42, 36, 11, 44, 38]; i = 3; r = 1; listing #eace4283"
      - "numbers = [28, 20, 36, 13, 44, 41, 34, 45]; i = 2; r = 1; listing #2b7c1b35"
      - "numbers = [41, 44, 25, 31, 13, 15, 46, 34]; i = 3; r = 1; listing #c5a41dc5"
      - "numbers = [13, 16, 15, 27, 43, 40, 46, 12]; i = 3; r = 1; listing #f37d78a3"
  missing:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "digits[2]"}
    drawn: "08364a0545a6a3fd"
    it reads:
      - "let: digits = [randint(1,9)for i in range(end=6)]"
      - "let: rest = digits|sum-digits[2]"
      - "let: result = 10-digits|sum%10"
      - "For [{eval}`digits[:2] | join(sep=\", \")`, ?, {eval}`digits[3:] | join(sep=\", \")`], `mystery` returns {eval}`result`. Which digit is missing?"
      - "space: :lines: 1"
      - "solution: {eval}`rest` + {eval}`answer` = {eval}`digits | sum`"
      - "teacher: Give 1 mark for what the total must end in, and 1 for the digit."
    "it stands in": "paper"
    in the maker: "120 copies, b6584de7"
    answer: [9, 8, 4, 2, 6, 1]
    values:
      - "digits = [1, 3, 9, 4, 3, 5]; rest = 16; result = 5; digits | sum = 25; digits[3:] | join(sep=\", \") = \"4, 3, 5\"; digits[:2] | join(sep=\", \") = \"1, 3\""
      - "digits = [6, 4, 8, 4, 5, 2]; rest = 21; result = 1; digits | sum = 29; digits[3:] | join(sep=\", \") = \"4, 5, 2\"; digits[:2] | join(sep=\", \") = \"6, 4\""
      - "digits = [2, 5, 4, 6, 1, 8]; rest = 22; result = 4; digits | sum = 26; digits[3:] | join(sep=\", \") = \"6, 1, 8\"; digits[:2] | join(sep=\", \") = \"2, 5\""
      - "digits = [4, 7, 2, 5, 9, 4]; rest = 29; result = 9; digits | sum = 31; digits[3:] | join(sep=\", \") = \"5, 9, 4\"; digits[:2] | join(sep=\", \") = \"4, 7\""
      - "digits = [1, 4, 6, 3, 2, 8]; rest = 18; result = 6; digits | sum = 24; digits[3:] | join(sep=\", \") = \"3, 2, 8\"; digits[:2] | join(sep=\", \") = \"1, 4\""
      - "digits = [3, 4, 1, 7, 3, 2]; rest = 19; result = 10; digits | sum = 20; digits[3:] | join(sep=\", \") = \"7, 3, 2\"; digits[:2] | join(sep=\", \") = \"3, 4\""
  missing.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  mystery:
    directive: "python"
    options: {body: "2e049d69"}
    stdout: ""
  nested:
    directive: "question"
    options: {marks: "3", level: "core", answer: "[row|sum%d for row in grid]"}
    drawn: "9367bd06b4775f07"
    it reads:
      - "let: grid = [[randint(2,9),randint(2,9)]for r in range(end=3)]"
      - "let: d = randint(3,5)"
      - "Which three numbers does this print?"
      - "space: :lines: 2"
      - "solution: The rows add up to {eval}`[row | sum for row in grid] | join(sep=\", \")`."
      - "teacher: Give 1 mark for each number."
    "it stands in": "paper"
    in the maker: "120 copies, 510c88bb"
    answer:
      - [1, 1, 2]
      - [1, 2, 0]
      - [1, 1, 2]
      - [3, 2, 3]
      - [2, 2, 2]
      - [0, 2, 2]
    values:
      - "grid = [[5, 8], [3, 4], [9, 5]]; d = 3; listing #8debcb8d; [row | sum for row in grid] | join(sep=\", \") = \"13, 7, 14\""
      - "grid = [[4, 6], [4, 7], [8, 7]]; d = 3; listing #2652c220; [row | sum for row in grid] | join(sep=\", \") = \"10, 11, 15\""
      - "grid = [[7, 9], [7, 9], [7, 4]]; d = 3; listing #954e1a79; [row | sum for row in grid] | join(sep=\", \") = \"16, 16, 11\""
      - "grid = [[8, 7], [3, 3], [6, 5]]; d = 4; listing #658fbd34; [row | sum for row in grid] | join(sep=\", \") = \"15, 6, 11\""
      - "grid = [[3, 2], [4, 4], [5, 3]]; d = 3; listing #4a5fe0ce; [row | sum for row in grid] | join(sep=\", \") = \"5, 8, 8\""
      - "grid = [[2, 7], [3, 8], [2, 6]]; d = 3; listing #8c623426; [row | sum for row in grid] | join(sep=\", \") = \"9, 11, 8\""
  nested.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  paper:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", duplex: "true"}
    order:
      - "short_trace"
      - "last_step"
      - "failing"
      - "look_up"
      - "stars"
      - "finish"
      - "too_soon"
      - "trace"
      - "catch"
      - "swaps"
      - "nested"
      - "write"
      - "missing"
      - "weights"
      - "prove_it"
      - "columns"
      - "first_odd"
    marks: 16
    marks_at: {core: 16, support: 15, stretch: 16}
  prove_it:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Jo’s function should add up a list, trebling the digits at places 1, 3, 5 and so on. It trebles only place 1, yet her tests pass. Give the shortest list that you can to catch her out. Why will no shorter list do?"
      - "space: :lines: 2"
      - "solution: Any four digits whose last is not 0 (1 mark). A shorter list has no place 3, so her total is right (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  prove_it.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  short_trace:
    directive: "question"
    options: {marks: "3", level: "support", answer: "[digits[:i+1]|sum for i in range(end=3)]"}
    drawn: "4bc42058f6842ad4"
    it reads:
      - "let: digits = [randint(1,6)for i in range(end=3)]"
      - "Trace `mystery` for {eval}`digits`. Write `total` after each digit."
      - "table: :for: i in range(end=3) :across: true :blank: total :working: false"
      - "teacher: Give 1 mark for each total."
    "it stands in": "paper"
    in the maker: "120 copies, 10cf5385"
    answer:
      - [1, 6, 8]
      - [1, 4, 7]
      - [3, 7, 10]
      - [4, 10, 13]
      - [2, 7, 9]
      - [2, 7, 11]
    values:
      - "digits = [1, 5, 2]; table #c30f2106"
      - "digits = [1, 3, 3]; table #7e933ccf"
      - "digits = [3, 4, 3]; table #ac98926f"
      - "digits = [4, 6, 3]; table #fae8cd92"
      - "digits = [2, 5, 2]; table #6ee085cf"
      - "digits = [2, 5, 4]; table #055bb355"
  short_trace.table-88ec6bc7-1:
    directive: "table"
    options: {for: "i in range(end=3)", across: "true", blank: "total", working: "false"}
  stars:
    directive: "question"
    options: {marks: "2", level: "support", answer: "rows*seats"}
    drawn: "ec24cf5f5f6a2486"
    it reads:
      - "let: rows = randint(2,7)"
      - "let: seats = randint(3,9)"
      - "How many stars does this print? Show how you know."
      - "space: :lines: 1"
      - "solution: {eval}`rows` × {eval}`seats` = {eval}`answer`"
      - "teacher: Give 1 mark for multiplying, and 1 for the answer."
    "it stands in": "paper"
    in the maker: "120 copies, ccdaae60"
    answer: [42, 12, 20, 8, 36, 12]
    values:
      - "rows = 6; seats = 7; listing #23a583c8"
      - "rows = 4; seats = 3; listing #f9062b7e"
      - "rows = 4; seats = 5; listing #3d57d853"
      - "rows = 2; seats = 4; listing #639e5eea"
      - "rows = 6; seats = 6; listing #5175352a"
      - "rows = 3; seats = 4; listing #70b70fe5"
  stars.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  swaps:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Two digits of a list change places. Can that change what `mystery` returns? Explain."
      - "space: :lines: 2"
      - "solution: No (1 mark), since the total does not depend on their order (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  swaps.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  too_soon:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Sam indents the last line of `how_many`, so that it is inside the loop. What goes wrong? Why?"
      - "solution: It looks at only the first digit (1 mark), because `return` ends the function (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  trace:
    directive: "question"
    options: {where: "digits|sum%10!=0", marks: "4", level: "core", answer: "{\"It returns\":10-digits|sum%10}"}
    drawn: "418ee671eeb559dc"
    it reads:
      - "let: digits = [randint(1,9)for i in range(end=5)]"
      - "Trace `mystery` for {eval}`digits`. What does it return?"
      - "table: :for: i in range(end=5) :across: true :blank: total"
      - "teacher: Give 3 marks for the totals, less one for each slip, and 1 for what is returned."
    "it stands in": "paper"
    in the maker: "120 copies, d6841b71"
    answer:
      - {"It returns": 3}
      - {"It returns": 6}
      - {"It returns": 5}
      - {"It returns": 1}
      - {"It returns": 3}
      - {"It returns": 2}
    values:
      - "digits = [9, 4, 7, 5, 2]; table #b5127586"
      - "digits = [7, 6, 6, 9, 6]; table #0d24d59a"
      - "digits = [1, 5, 1, 7, 1]; table #a4a9fae8"
      - "digits = [6, 3, 7, 9, 4]; table #82d4ff95"
      - "digits = [3, 3, 1, 7, 3]; table #19fabb13"
      - "digits = [3, 4, 9, 5, 7]; table #a147fb35"
  trace.table-9bf815cc-1:
    directive: "table"
    options: {for: "i in range(end=5)", across: "true", blank: "total"}
  tried:
    directive: "python"
    options: {body: "ac8f10e4", continues: "mystery", export: "by_total", echo: "false"}
    stdout: ""
  weights:
    directive: "question"
    options: {marks: "4", level: "stretch"}
    drawn: "bd5ffb2439d11b40"
    it reads:
      - "let: weight = randint(4,9)"
      - "let: gap = randint(3,7)"
      - "Rewrite the loop of `mystery` so that the digits at places 0, {eval}`gap`, {eval}`2 * gap` and so on are multiplied by {eval}`weight`. The others are just added. It must work for a list of any length."
      - "space: :lines: 6"
      - "solution: A loop over `range(len(digits))` (1 mark). A test that the place leaves no remainder, when divided by the gap between those places (1 mark). Adding the multiplied digit if so (1 mark), and the digit alone if not (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, dd764df1"
    values:
      - "weight = 9; gap = 3; 2 * gap = 6"
      - "weight = 4; gap = 3; 2 * gap = 6"
      - "weight = 8; gap = 6; 2 * gap = 12"
      - "weight = 5; gap = 7; 2 * gap = 14"
      - "weight = 6; gap = 6; 2 * gap = 12"
      - "weight = 5; gap = 6; 2 * gap = 12"
  weights.space-beb39ffb-1:
    directive: "space"
    options: {lines: "6"}
  write:
    directive: "question"
    options: {marks: "4", level: "core"}
    drawn: "4afd2a309b4e301c"
    it reads:
      - "let: sign = randint(0,9)"
      - "let: wanted = choice([\"even\",\"odd\"])"
      - "Write a function `check(digits)` that returns `True` if the number of {eval}`sign`s in a list is {eval}`wanted`, and `False` if not."
      - "space: :lines: 10"
      - "solution: A count that starts at 0 (1 mark), a loop over the list (1 mark), and adding 1 for each digit that matches (1 mark). After the loop, it returns whether `count % 2` is 0 for even, or 1 for odd (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 460c8ed9"
    values:
      - "sign = 0; wanted = \"odd\""
      - "sign = 9; wanted = \"odd\""
      - "sign = 0; wanted = \"even\""
      - "sign = 1; wanted = \"even\""
      - "sign = 7; wanted = \"even\""
      - "sign = 2; wanted = \"odd\""
  write.space-9e0cd72d-1:
    directive: "space"
    options: {lines: "10"}
cells:
  mystery:
    hash: "ad2294902328fe1b703fe7a195b40e82c5c3e5f902dca9d20920f3af411a2d73"
  tried:
    hash: "da9b68cb99e0f1d49399dc33e0cf89dbbed4c67e4aa235a25b27f6f5b2c90c90"
    exported:
      by_total: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
