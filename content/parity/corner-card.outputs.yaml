# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "2 * in_set": 98
  "[\"light\", \"dark\"][practice.corner]": "light"
  "[row | last for row in practice.bits[:-1]] | sum": 2
  "[row | sum for row in practice.data] | sum": 8
  "beside.odd_columns | join(sep=\" and \")": "1 and 3"
  big.columns: 7
  "big.columns - 1": 6
  big.rows: 7
  "big.rows - 1": 6
  "biggest ** 2": 81
  "biggest - 1": 8
  goal: 3
  in_set: 49
  "one.found[0]": 2
  "one.found[1]": 4
  "orders | length": 8
  "practice.bits[-1][:-1] | sum": 2
  practice.cards: 25
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: [the trick](teachers-plan.md). Every row and"
  - "solution: Row {eval}`one.found[0]`, column {eval}`one.found[1]`."
  - "teacher: “Every line was even. Find the odd row"
  - "solution: Two rows and two columns are odd. More than one card was turned."
  - "teacher: “Which rows are odd? Which columns? They cross"
  - "solution: No: columns {eval}`beside.odd_columns | join(sep=\" and \")` are odd."
  - "teacher: “Hands up if you think that nothing was"
  - "teacher: “Build one even square together. Rascal, remember what"
  - "teacher: Allow six minutes to build, and two at"
  - "teacher: “Two of you check the rows, and two"
  - "solution: Nobody can. But why not?"
  - "teacher: “The corner has two jobs. Go back to"
  - "teacher: Why it works"
  - "solution: They are all even, or all odd."
  - "teacher: “Leave the corner out, and count. Are your"
  - "teacher: “This is a square of darks and lights"
  - "solution: A careful magician is never fooled. No odd lines means none; one odd row and one odd column means one; anything else means two. Anyone who lost probably checked only the rows, or met a rascal who turned three."
  - "teacher: “Heads are dark. Your rascal may turn none,"
results:
  apart:
    directive: "flip"
    options: {of: "practice", at: "[1, 2] [3, 4]", legend: "false"}
    bits:
      - "11111"
      - "00000"
      - "01110"
      - "11101"
      - "00110"
    at: [[1, 2], [3, 4]]
    odd_rows: [1, 3]
    odd_columns: [2, 4]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  beside:
    directive: "flip"
    options: {of: "practice", at: "[4, 1] [4, 3]", legend: "false"}
    bits:
      - "10111"
      - "00000"
      - "01100"
      - "01001"
      - "00110"
    at: [[4, 1], [4, 3]]
    odd_rows: []
    odd_columns: [1, 3]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  big:
    directive: "grid"
    options: {data: "6x6", seed: "1", legend: "false"}
    drawn: "eacde17db75728ee"
    data:
      - "001011"
      - "110010"
      - "110110"
      - "010000"
      - "101001"
      - "101001"
    bits:
      - "0010111"
      - "1100101"
      - "1101100"
      - "0100001"
      - "1010011"
      - "1010011"
      - "0111111"
    rows: 7
    columns: 7
    cards: 49
    added: 13
    corner: 1
    row_counts: [4, 4, 4, 2, 4, 4, 6]
    column_counts: [4, 4, 4, 2, 4, 4, 6]
  biggest:
    directive: "let"
    value: 9
  commands:
    directive: "let"
    value:
      - "Turn none"
      - "Turn one"
      - "Turn two"
  corner_side:
    directive: "question"
    options: {level: "core, support", answer: "faces[side%2]"}
    drawn: "26f5a08d2f1f203e"
    it reads:
      - "let: side = randint(2,9)"
      - "let: bottom = 2*randint(1,4)+side%2"
      - "You add {eval}`side` dark cards at the side and {eval}`bottom` at the bottom. Is the corner dark or light?"
    "it stands in": "sheet"
    in the maker: "120 copies, 9013d569"
    answer:
      - "light"
      - "light"
      - "dark"
      - "light"
      - "light"
      - "light"
      - "dark"
      - "light"
      - "dark"
      - "light"
      - "dark"
      - "dark"
      - "dark"
      - "light"
      - "light"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "light"
      - "light"
      - "light"
      - "light"
      - "light"
      - "dark"
      - "light"
      - "dark"
    values:
      - "side = 4; bottom = 8"
      - "side = 8; bottom = 6"
      - "side = 5; bottom = 5"
      - "side = 6; bottom = 2"
      - "side = 8; bottom = 4"
      - "side = 4; bottom = 6"
      - "side = 9; bottom = 5"
      - "side = 4; bottom = 4"
      - "side = 3; bottom = 5"
      - "side = 6; bottom = 8"
      - "side = 9; bottom = 9"
      - "side = 3; bottom = 9"
      - "side = 9; bottom = 7"
      - "side = 2; bottom = 2"
      - "side = 6; bottom = 4"
      - "side = 5; bottom = 3"
      - "side = 3; bottom = 7"
      - "side = 5; bottom = 9"
      - "side = 5; bottom = 7"
      - "side = 9; bottom = 3"
      - "side = 7; bottom = 7"
      - "side = 7; bottom = 3"
      - "side = 8; bottom = 8"
      - "side = 4; bottom = 2"
      - "side = 6; bottom = 6"
      - "side = 2; bottom = 8"
      - "side = 2; bottom = 4"
      - "side = 3; bottom = 3"
      - "side = 2; bottom = 6"
      - "side = 7; bottom = 5"
  corner_total:
    directive: "question"
    options: {level: "stretch", answer: "faces[counts|sum%2]"}
    drawn: "b8c2d642228a4c43"
    it reads:
      - "let: counts = [randint(0,6)for r in range(end=6)]"
      - "A friend’s square has {eval}`counts | sum` dark cards. Without seeing it, say whether your corner card will be dark or light."
    "it stands in": "sheet"
    in the maker: "120 copies, 9f4f992f"
    answer:
      - "light"
      - "light"
      - "light"
      - "dark"
      - "light"
      - "light"
      - "dark"
      - "light"
      - "dark"
      - "dark"
      - "light"
      - "light"
      - "dark"
      - "light"
      - "light"
      - "light"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "light"
      - "dark"
      - "dark"
      - "dark"
      - "dark"
      - "light"
      - "light"
      - "light"
      - "dark"
    values:
      - "counts = [5, 2, 0, 2, 4, 1]; counts | sum = 14"
      - "counts = [1, 5, 1, 5, 6, 0]; counts | sum = 18"
      - "counts = [3, 5, 2, 1, 5, 6]; counts | sum = 22"
      - "counts = [5, 2, 1, 1, 3, 5]; counts | sum = 17"
      - "counts = [6, 1, 3, 4, 6, 4]; counts | sum = 24"
      - "counts = [6, 6, 5, 3, 2, 6]; counts | sum = 28"
      - "counts = [0, 3, 6, 0, 6, 0]; counts | sum = 15"
      - "counts = [0, 2, 3, 0, 1, 2]; counts | sum = 8"
      - "counts = [6, 0, 1, 1, 6, 5]; counts | sum = 19"
      - "counts = [2, 4, 3, 4, 0, 0]; counts | sum = 13"
      - "counts = [0, 1, 5, 1, 2, 3]; counts | sum = 12"
      - "counts = [3, 0, 2, 5, 5, 1]; counts | sum = 16"
      - "counts = [0, 0, 5, 0, 5, 1]; counts | sum = 11"
      - "counts = [3, 2, 4, 6, 2, 3]; counts | sum = 20"
      - "counts = [1, 3, 6, 6, 5, 5]; counts | sum = 26"
      - "counts = [3, 1, 2, 1, 1, 2]; counts | sum = 10"
      - "counts = [6, 4, 6, 2, 2, 1]; counts | sum = 21"
      - "counts = [1, 0, 5, 0, 3, 0]; counts | sum = 9"
      - "counts = [5, 0, 6, 4, 2, 6]; counts | sum = 23"
      - "counts = [5, 6, 0, 6, 2, 6]; counts | sum = 25"
      - "counts = [0, 0, 0, 5, 0, 2]; counts | sum = 7"
      - "counts = [5, 5, 5, 4, 6, 5]; counts | sum = 30"
      - "counts = [6, 6, 6, 2, 4, 3]; counts | sum = 27"
      - "counts = [0, 0, 0, 1, 3, 1]; counts | sum = 5"
      - "counts = [0, 1, 1, 0, 0, 1]; counts | sum = 3"
      - "counts = [6, 5, 2, 5, 6, 5]; counts | sum = 29"
      - "counts = [0, 0, 0, 1, 3, 0]; counts | sum = 4"
      - "counts = [2, 4, 0, 0, 0, 0]; counts | sum = 6"
      - "counts = [6, 5, 6, 5, 6, 4]; counts | sum = 32"
      - "counts = [0, 0, 1, 0, 0, 0]; counts | sum = 1"
  extras:
    directive: "question"
    options: {level: "core", answer: "rows+columns+1"}
    drawn: "33c45c7684550505"
    it reads:
      - "let: rows = randint(2,4)"
      - "let: columns = randint(2,11)"
      - "A friend lays {eval}`rows` rows of {eval}`columns` cards. How many cards do you add? Remember the corner. Draw it if that helps."
      - "space: :grid: 5x12"
      - "solution: {eval}`rows` + {eval}`columns` + 1 = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 8c3cb938"
    answer: [11, 10, 16, 14, 14, 10, 12, 6, 12, 6, 12, 9, 8, 8, 10, 9, 7, 15, 14, 7, 13, 8, 5, 13, 11, 15, 13, 9, 7, 11]
    values:
      - "rows = 4; columns = 6"
      - "rows = 3; columns = 6"
      - "rows = 4; columns = 11"
      - "rows = 4; columns = 9"
      - "rows = 2; columns = 11"
      - "rows = 4; columns = 5"
      - "rows = 4; columns = 7"
      - "rows = 2; columns = 3"
      - "rows = 2; columns = 9"
      - "rows = 3; columns = 2"
      - "rows = 3; columns = 8"
      - "rows = 2; columns = 6"
      - "rows = 3; columns = 4"
      - "rows = 2; columns = 5"
      - "rows = 2; columns = 7"
      - "rows = 3; columns = 5"
      - "rows = 3; columns = 3"
      - "rows = 3; columns = 11"
      - "rows = 3; columns = 10"
      - "rows = 4; columns = 2"
      - "rows = 3; columns = 9"
      - "rows = 4; columns = 3"
      - "rows = 2; columns = 2"
      - "rows = 4; columns = 8"
      - "rows = 2; columns = 8"
      - "rows = 4; columns = 10"
      - "rows = 2; columns = 10"
      - "rows = 4; columns = 4"
      - "rows = 2; columns = 4"
      - "rows = 3; columns = 7"
  extras.space-a92cdcb4-1:
    directive: "space"
    options: {grid: "5x12"}
  faces:
    directive: "let"
    value:
      - "light"
      - "dark"
  finish_corner:
    directive: "puzzle"
    options: {kind: "add-parity", repeat: "3", level: "support", data: "3x3"}
    drawn: "5f28ccd79b757123"
    it reads:
      - "task: Shade cards to make every line even. Check the corner both ways."
    "it stands in": "sheet"
    in the maker: "120 copies, 83823ee8"
    answer:
      - [["0000", "1001", "0011", "1010"], ["0101", "1100", "1100", "0101"], ["1111", "1100", "1100", "1111"]]
      - [["0110", "1111", "1001", "0000"], ["1100", "1001", "0101", "0000"], ["0011", "1100", "1001", "0110"]]
      - [["1100", "0000", "1001", "0101"], ["1100", "1001", "1111", "1010"], ["0011", "0110", "0101", "0000"]]
      - [["1010", "0101", "0000", "1111"], ["1111", "0000", "0011", "1100"], ["0011", "0000", "0011", "0000"]]
      - [["0101", "1100", "1001", "0000"], ["0101", "0000", "1100", "1001"], ["0110", "1001", "1010", "0101"]]
      - [["1111", "0110", "1100", "0101"], ["1111", "1111", "0110", "0110"], ["0011", "1100", "1010", "0101"]]
      - [["1001", "0011", "0011", "1001"], ["1010", "1111", "1010", "1111"], ["1100", "1111", "1111", "1100"]]
      - [["1100", "1111", "1001", "1010"], ["1111", "1001", "1010", "1100"], ["0000", "0000", "1001", "1001"]]
      - [["1111", "0011", "1100", "0000"], ["0101", "1010", "0000", "1111"], ["0110", "0101", "1010", "1001"]]
      - [["0011", "1100", "0011", "1100"], ["1001", "1111", "1001", "1111"], ["0000", "1001", "1001", "0000"]]
      - [["1100", "1100", "0000", "0000"], ["1001", "0101", "1001", "0101"], ["0000", "0011", "1010", "1001"]]
      - [["0000", "0101", "0101", "0000"], ["0110", "1111", "1111", "0110"], ["0011", "0000", "1111", "1100"]]
      - [["1010", "0110", "1100", "0000"], ["0000", "1001", "0110", "1111"], ["0000", "0110", "1010", "1100"]]
      - [["1010", "0110", "0000", "1100"], ["1111", "0101", "1111", "0101"], ["1111", "0101", "0011", "1001"]]
      - [["0110", "0011", "0101", "0000"], ["0011", "0110", "0011", "0110"], ["0110", "1001", "1001", "0110"]]
      - [["1001", "1001", "0110", "0110"], ["1111", "1010", "0011", "0110"], ["0110", "1100", "0000", "1010"]]
      - [["0011", "0000", "1100", "1111"], ["0011", "1010", "1010", "0011"], ["1001", "0000", "1100", "0101"]]
      - [["1001", "0101", "0101", "1001"], ["1111", "0000", "1010", "0101"], ["1111", "0101", "1010", "0000"]]
      - [["1001", "0011", "1100", "0110"], ["0000", "1010", "0011", "1001"], ["1001", "0000", "0011", "1010"]]
      - [["1100", "1111", "1010", "1001"], ["0101", "0011", "1111", "1001"], ["1001", "1111", "0110", "0000"]]
      - [["1100", "0101", "1100", "0101"], ["0000", "0110", "0011", "0101"], ["1100", "1010", "1010", "1100"]]
      - [["0011", "0000", "0000", "0011"], ["0110", "1111", "0000", "1001"], ["0011", "1001", "0000", "1010"]]
      - [["0000", "1100", "0000", "1100"], ["1010", "0000", "1001", "0011"], ["1111", "1100", "0101", "0110"]]
      - [["1100", "1010", "0110", "0000"], ["0000", "1001", "1111", "0110"], ["1001", "1100", "1100", "1001"]]
      - [["0000", "1001", "1100", "0101"], ["1010", "0101", "0110", "1001"], ["1001", "0101", "0110", "1010"]]
      - [["0110", "0110", "0000", "0000"], ["1100", "1100", "1100", "1100"], ["0101", "1010", "1001", "0110"]]
      - [["1001", "0011", "1010", "0000"], ["0000", "0101", "1111", "1010"], ["0101", "0011", "1100", "1010"]]
      - [["0110", "0000", "0110", "0000"], ["0101", "0011", "1001", "1111"], ["0110", "0110", "1010", "1010"]]
      - [["1111", "1100", "1111", "1100"], ["0110", "0101", "1100", "1111"], ["0110", "0000", "0101", "0011"]]
      - [["1010", "0110", "0011", "1111"], ["0000", "0110", "0101", "0011"], ["1001", "1111", "1010", "1100"]]
  goal:
    directive: "let"
    value: 3
  hidden_pair:
    directive: "question"
    options: {level: "core, support"}
    drawn: "827d21788077165a"
    it reads:
      - "Sam says, “Every row is even, so nothing was turned.” Why might Sam be wrong?"
      - "space: :lines: 2"
      - "solution: Two turned cards in the same row leave it even. Sam must check the columns too."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  hidden_pair.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  impossible:
    directive: "question"
    options: {level: "stretch"}
    drawn: "827d21788077165a"
    it reads:
      - "Sam adds an odd number of dark cards at the side, and an even number along the bottom. How do you know that Sam has slipped?"
      - "solution: The side says that the first square has an odd number of dark cards, and the bottom says that it has an even number. It cannot have both."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  in_set:
    directive: "let"
    value: 49
  judge:
    directive: "puzzle"
    options: {kind: "diagnose", repeat: "3", level: "core", data: "4x4"}
    drawn: "50a2335bcf01cd45"
    it reads:
      - "task: Every line was even. Did the rascal turn any? If it was just one, write where it is."
    "it stands in": "sheet"
    in the maker: "120 copies, a4cc1ec0"
    answer:
      - ["too-many", "too-many", [4, 4]]
      - [[3, 2], [1, 1], "fine"]
      - ["fine", [2, 3], [3, 4]]
      - [[3, 3], "too-many", "too-many"]
      - [[3, 2], [5, 1], "too-many"]
      - [[2, 4], "fine", "too-many"]
      - ["fine", [2, 5], "fine"]
      - ["too-many", "too-many", [4, 1]]
      - ["too-many", "too-many", "too-many"]
      - [[1, 2], [5, 3], "fine"]
      - [[1, 1], "too-many", "too-many"]
      - ["too-many", "too-many", [4, 1]]
      - ["too-many", "fine", "too-many"]
      - ["too-many", [4, 3], "fine"]
      - ["fine", "too-many", "fine"]
      - ["too-many", [4, 3], [2, 2]]
      - [[2, 3], "fine", [4, 3]]
      - ["too-many", "fine", "fine"]
      - [[2, 1], "fine", "fine"]
      - ["too-many", [1, 5], "too-many"]
      - [[5, 3], [3, 4], [3, 5]]
      - [[2, 5], [4, 3], "too-many"]
      - ["fine", "too-many", "fine"]
      - ["fine", "too-many", "too-many"]
      - [[1, 5], "fine", "too-many"]
      - [[1, 3], "fine", "fine"]
      - ["too-many", [3, 3], [2, 3]]
      - ["fine", [5, 3], "fine"]
      - ["too-many", [3, 3], "fine"]
      - [[4, 3], [5, 4], [2, 2]]
  judge_large:
    directive: "puzzle"
    options: {kind: "diagnose", repeat: "2", level: "stretch", data: "5x6"}
    drawn: "2f690101267ce690"
    it reads:
      - "task: Every line was even. Did the rascal turn any? If it was just one, write where it is."
    "it stands in": "sheet"
    in the maker: "120 copies, b9a437a5"
    answer:
      - [[1, 3], [2, 7]]
      - [[2, 3], [4, 6]]
      - ["fine", "too-many"]
      - [[6, 7], "fine"]
      - ["too-many", "too-many"]
      - [[3, 2], "fine"]
      - ["fine", [4, 6]]
      - ["too-many", [3, 1]]
      - ["too-many", [1, 3]]
      - ["too-many", "fine"]
      - [[6, 1], [2, 1]]
      - [[1, 3], "fine"]
      - [[4, 1], [4, 4]]
      - ["too-many", [2, 4]]
      - [[2, 7], [6, 2]]
      - [[2, 1], [5, 6]]
      - ["too-many", "fine"]
      - ["fine", "too-many"]
      - [[5, 4], [4, 7]]
      - ["too-many", "fine"]
      - [[3, 2], "fine"]
      - ["too-many", "too-many"]
      - ["fine", "too-many"]
      - [[6, 6], "fine"]
      - [[4, 2], "fine"]
      - ["too-many", [2, 2]]
      - [[6, 2], "too-many"]
      - ["fine", [4, 4]]
      - ["too-many", "too-many"]
      - ["too-many", "too-many"]
  judge_small:
    directive: "puzzle"
    options: {kind: "diagnose", repeat: "3", level: "support", data: "3x3", counts: "true"}
    drawn: "8c7d7a2429b0507a"
    it reads:
      - "task: Every line was even. Did the rascal turn any? If it was just one, write where it is."
    "it stands in": "sheet"
    in the maker: "120 copies, 5c2bac77"
    answer:
      - ["too-many", [2, 3], "too-many"]
      - [[2, 1], "too-many", "too-many"]
      - ["too-many", "too-many", "fine"]
      - [[2, 1], "fine", [4, 1]]
      - [[1, 4], "too-many", [4, 2]]
      - ["fine", "fine", "too-many"]
      - ["too-many", "fine", "too-many"]
      - ["too-many", "too-many", [2, 2]]
      - [[1, 3], [4, 1], "too-many"]
      - ["fine", "fine", [4, 4]]
      - ["fine", [1, 2], [1, 4]]
      - [[3, 2], [4, 4], "fine"]
      - [[2, 2], "too-many", "fine"]
      - ["too-many", "fine", "too-many"]
      - ["too-many", [4, 2], [2, 2]]
      - ["fine", [4, 1], "fine"]
      - ["fine", "fine", "too-many"]
      - ["too-many", "too-many", "fine"]
      - ["fine", "too-many", [3, 1]]
      - ["fine", [2, 4], "too-many"]
      - [[4, 1], "fine", "too-many"]
      - ["fine", "too-many", [2, 2]]
      - ["fine", "fine", "fine"]
      - ["too-many", [1, 4], "too-many"]
      - [[2, 4], "fine", [3, 2]]
      - [[1, 1], [4, 2], "too-many"]
      - [[1, 1], [4, 4], "too-many"]
      - ["too-many", [3, 3], [1, 3]]
      - [[3, 4], "fine", [1, 2]]
      - ["too-many", [1, 1], "fine"]
  largest_start:
    directive: "question"
    options: {level: "stretch", answer: "side-1"}
    drawn: "69860529a40436b7"
    it reads:
      - "let: side = randint(6,12)"
      - "let: cards = side*side+randint(1,2*side)"
      - "You have {eval}`cards` cards in all. How many rows has the biggest square that a friend can lay, if you are to have enough left to finish it?"
      - "solution: {eval}`answer` rows become {eval}`side`, and {eval}`side` × {eval}`side` = {eval}`side * side` cards."
    "it stands in": "sheet"
    in the maker: "120 copies, a4ed1759"
    answer: [6, 11, 8, 6, 9, 7, 7, 6, 10, 6, 5, 9, 11, 10, 6, 9, 10, 7, 8, 11, 5, 10, 9, 9, 8, 8, 11, 11, 11, 10]
    values:
      - "side = 7; cards = 58; side * side = 49"
      - "side = 12; cards = 148; side * side = 144"
      - "side = 9; cards = 86; side * side = 81"
      - "side = 7; cards = 62; side * side = 49"
      - "side = 10; cards = 112; side * side = 100"
      - "side = 8; cards = 69; side * side = 64"
      - "side = 8; cards = 66; side * side = 64"
      - "side = 7; cards = 53; side * side = 49"
      - "side = 11; cards = 126; side * side = 121"
      - "side = 7; cards = 61; side * side = 49"
      - "side = 6; cards = 46; side * side = 36"
      - "side = 10; cards = 110; side * side = 100"
      - "side = 12; cards = 154; side * side = 144"
      - "side = 11; cards = 134; side * side = 121"
      - "side = 7; cards = 60; side * side = 49"
      - "side = 10; cards = 107; side * side = 100"
      - "side = 11; cards = 143; side * side = 121"
      - "side = 8; cards = 73; side * side = 64"
      - "side = 9; cards = 85; side * side = 81"
      - "side = 12; cards = 147; side * side = 144"
      - "side = 6; cards = 40; side * side = 36"
      - "side = 11; cards = 132; side * side = 121"
      - "side = 10; cards = 106; side * side = 100"
      - "side = 10; cards = 116; side * side = 100"
      - "side = 9; cards = 90; side * side = 81"
      - "side = 9; cards = 91; side * side = 81"
      - "side = 12; cards = 150; side * side = 144"
      - "side = 12; cards = 166; side * side = 144"
      - "side = 12; cards = 161; side * side = 144"
      - "side = 11; cards = 141; side * side = 121"
  layouts:
    directive: "code"
    options: {of: "practice", hidden: "true"}
    length: 25
    dimension: 16
    words: 65536
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 100
      5: 0
      6: 600
      7: 0
      8: 4150
      9: 0
      10: 12840
      11: 0
      12: 20700
      13: 0
      14: 17000
      15: 0
      16: 7825
      17: 0
      18: 2200
      19: 0
      20: 120
      21: 0
      22: 0
      23: 0
      24: 0
      25: 0
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 10
      6: 0
      7: 0
      8: 25
      9: 0
      10: 20
      11: 100
      12: 100
      13: 100
      14: 100
      15: 20
      16: 0
      17: 25
      18: 0
      19: 0
      20: 10
      21: 0
      22: 0
      23: 0
      24: 0
      25: 1
    perfect: false
    generator:
      - "1000100000000000000010001"
      - "0100100000000000000001001"
      - "0010100000000000000000101"
      - "0001100000000000000000011"
      - "0000010001000000000010001"
      - "0000001001000000000001001"
      - "0000000101000000000000101"
      - "0000000011000000000000011"
      - "0000000000100010000010001"
      - "0000000000010010000001001"
      - "0000000000001010000000101"
      - "0000000000000110000000011"
      - "0000000000000001000110001"
      - "0000000000000000100101001"
      - "0000000000000000010100101"
      - "0000000000000000001100011"
  mischief:
    directive: "deck"
    options: {kind: "custom", sets: "17", size: "40mm", for: "n in orders"}
    it reads:
      - "drawing: :size: [120,120]"
    faces:
      - ["", "", {shapes: 4, checksum: "8f131441"}]
      - ["", "", {shapes: 4, checksum: "8f131441"}]
      - ["", "", {shapes: 4, checksum: "e8c5ada8"}]
      - ["", "", {shapes: 4, checksum: "e8c5ada8"}]
      - ["", "", {shapes: 4, checksum: "e8c5ada8"}]
      - ["", "", {shapes: 4, checksum: "f7c3a185"}]
      - ["", "", {shapes: 4, checksum: "f7c3a185"}]
      - ["", "", {shapes: 4, checksum: "f7c3a185"}]
    sheets: 6
    cards: 136
  mistakes:
    directive: "census"
    options: {of: "practice", flips: "1 2", hidden: "true"}
    tried: {1: 25, 2: 300}
    caught: {1: 25, 2: 300}
    pointed: {1: 25, 2: 0}
    missed: {1: 0, 2: 0}
    cards: 25
  one:
    directive: "flip"
    options: {of: "practice", at: "[2, 4]", legend: "false"}
    bits:
      - "10111"
      - "00010"
      - "01100"
      - "11101"
      - "00110"
    at: [[2, 4]]
    odd_rows: [2]
    odd_columns: [4]
    found: [2, 4]
    verdict: "located"
    outcome: "repaired"
  orders:
    directive: "let"
    value: [0, 0, 1, 1, 1, 2, 2, 2]
  practice:
    directive: "grid"
    options: {body: "1011 0000 0110 1110", legend: "false"}
    data:
      - "1011"
      - "0000"
      - "0110"
      - "1110"
    bits:
      - "10111"
      - "00000"
      - "01100"
      - "11101"
      - "00110"
    rows: 5
    columns: 5
    cards: 25
    added: 9
    corner: 0
    row_counts: [4, 0, 2, 4, 2]
    column_counts: [2, 2, 4, 2, 2]
  sheet:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "judge_small"
      - "judge"
      - "judge_large"
      - "finish_corner"
      - "corner_side"
      - "extras"
      - "hidden_pair"
      - "largest_start"
      - "corner_total"
      - "impossible"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-48e579d2-1:
    directive: "show"
    options: {of: "big"}
  show-765ba2f1-1:
    directive: "show"
    options: {of: "apart"}
  show-80b5c0ab-1:
    directive: "show"
    options: {of: "beside"}
  show-8a8e5ef4-1:
    directive: "show"
    options: {of: "smudged"}
  show-a9c03c5f-1:
    directive: "show"
    options: {of: "practice"}
  show-a9c03c5f-2:
    directive: "show"
    options: {of: "practice"}
  show-ea4e5c6f-1:
    directive: "show"
    options: {of: "one"}
  show-fc245966-1:
    directive: "show"
    options: {of: "signs"}
  signs:
    directive: "table"
    options: {rows: "[[\"No odd lines\",\"None!\"],[\"One odd row and one odd column\",\"This one!\"],[\"Any other odd lines\",\"Two!\"]]", head: "You see, You say"}
    rows:
      - ["No odd lines", "None!"]
      - ["One odd row and one odd column", "This one!"]
      - ["Any other odd lines", "Two!"]
    head:
      - "You see"
      - "You say"
  smudged:
    directive: "qr"
    options: {text: "MAGIC", level: "h", blot: "[11,12,4,4]", show: "code", legend: "false"}
    version: 1
    size: 21
    bits:
      - "111111101000101111111"
      - "100000101100001000001"
      - "101110101010101011101"
      - "101110100100001011101"
      - "101110100101101011101"
      - "100000101111001000001"
      - "111111101010101111111"
      - "000000001000000000000"
      - "001110101001111100111"
      - "111010010010111101100"
      - "001100101011111011101"
      - "010111000111111111001"
      - "011100111011111010111"
      - "000000001001111001111"
      - "111111100011101100101"
      - "100000100100011001101"
      - "101110101000111100000"
      - "101110101111100100100"
      - "101110101101010010100"
      - "100000100000110110101"
      - "111111100000011010100"
    data_bytes: [32, 43, 232, 92, 70, 0, 236, 17, 236]
    check_bytes: [215, 175, 23, 141, 36, 240, 109, 136, 76, 37, 251, 113, 133, 201, 76, 71, 159]
    destroyed: [9, 10, 13, 14]
    damaged: [4]
    correctable: [8]
    outcome: "repaired"
  table-d0a82b41-1:
    directive: "table"
    options: {rows: "[[where,count,\"odd\"if count is odd else\"even\"]for where,count in[[\"In the first square\",[row|sum for row in practice.data]|sum],[\"Added at the side\",[row|last for row in practice.bits[:-1]]|sum],[\"Added along the bottom\",practice.bits[-1][:-1]|sum]]]", head: "Dark cards, How many?, Odd or even?"}
    rows:
      - ["In the first square", 8, "even"]
      - ["Added at the side", 2, "even"]
      - ["Added along the bottom", 2, "even"]
    head:
      - "Dark cards"
      - "How many?"
      - "Odd or even?"
  verdict:
    directive: "puzzle"
    options: {kind: "diagnose", practice: "true", data: "4x4"}
    drawn: "09b392e87588eb33"
    answer: [[2, 2]]
