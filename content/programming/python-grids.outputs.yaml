# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "[[row | sum for row in letter.bits[:k + 1]] | sum for k in range(end=5)] | join(sep=\", \")": "4, 5, 8, 9, 10"
  "lost | join(sep=\" \")": "0 0 1 0"
  sam.carried: [3, 5, 9]
  shown:
    - [1, 0, 1, 1]
    - [0, 1, 1, 0]
    - [1, 1, 1, 1]
  "shown[1]": [0, 1, 1, 0]
  "shown[1][3]": 0
  sums: [3, 2, 4]
private:
  - "plan: Pupils need first: [functions and lists](python.md), and how"
  - "solution: {eval}`lost | join(sep=\" \")`"
  - "teacher: “Write down the lost bits. Notice what your"
  - "solution: {eval}`shown[1]`, and {eval}`shown[1][3]`."
  - "teacher: “A grid is a list of rows. One"
  - "teacher: “I need an outer loop to point at"
  - "solution: {eval}`sam.carried`. The total is never set back to 0."
  - "teacher: “Which line has moved? How many times does"
  - "solution: The place stays the same, while the loop changes the row."
  - "teacher: “Python has no list for a column. So"
  - "teacher: “Each function is started for you, and the"
  - "solution: python: :body: 87355938"
  - "wrong: This never sets `ones` back to 0."
  - "solution: python: :body: 26ea570f"
  - "wrong: This adds up a row."
  - "solution: python: :body: fb602fbe"
  - "wrong: This takes there to be as many disks"
  - "solution: `disk[place]`, and `ones % 2`."
  - "teacher: Show this when most pairs have tried the"
  - "solution: B. In a square the two numbers are equal, so the mistake hides."
  - "teacher: “Sam’s function passes on one of these grids,"
  - "solution: python: :body: 5708f386"
  - "wrong: This turns the last bit of a word"
  - "solution: python: :body: b4d531cd"
  - "wrong: This looks at the message, and not at"
  - "solution: Expect two loops, with `count = 0` above both and `return count` after both. This time the count must not go back to 0 at each row. For the F on the slide, the trace is {eval}`[[row | sum for row in letter.bits[:k + 1]] | sum for k in range(end=5)] | join(sep=\", \")`."
  - "teacher: “You need only paper. Use five rows of"
results:
  by_columns:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Rewrite the two loops, so that the function returns the total of each column."
      - "space: :lines: 7"
      - "solution: An outer loop `for place in range(len(grid[0])):` (1 mark). An inner loop over the rows, which adds `row[place]` (1 mark). The total is set to 0 before the inner loop, and appended after it (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  by_columns.space-e79faa51-1:
    directive: "space"
    options: {lines: "7"}
  drawing-31a0e6c2-1:
    directive: "drawing"
    options: {size: "[360,130]"}
    shapes: 8
    checksum: "647f8b6d"
  drawing-43865621-1:
    directive: "drawing"
    options: {size: "[400,130]"}
    shapes: 21
    checksum: "0d3f977b"
  drawing-9069f9e4-1:
    directive: "drawing"
    options: {size: "[300,168]"}
    shapes: 32
    checksum: "3a8383e7"
  drawing-b4c274d3-1:
    directive: "drawing"
    options: {size: "[400,128]"}
    shapes: 27
    checksum: "bd15af91"
  each_row:
    directive: "question"
    options: {marks: "3", level: "support", answer: "[row|sum for row in grid]"}
    drawn: "e7ca697a0b980c4e"
    it reads:
      - "let: grid = [n|binary(width=4)|digits for n in sample(range(start=1,end=16),3)]"
      - "The outer loop takes these rows in turn. What is `total` at the end of each?"
      - "table: :for: row in grid :across: true :blank: total :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 6c387057"
    answer:
      - [1, 4, 2]
      - [4, 3, 3]
      - [1, 2, 1]
      - [2, 2, 1]
      - [2, 2, 1]
      - [1, 1, 2]
    values:
      - "grid = [[1, 0, 0, 0], [1, 1, 1, 1], [0, 1, 0, 1]]; table #73b5edeb"
      - "grid = [[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1]]; table #d3dd0f75"
      - "grid = [[0, 1, 0, 0], [1, 0, 1, 0], [1, 0, 0, 0]]; table #4aef3407"
      - "grid = [[0, 1, 0, 1], [0, 1, 1, 0], [1, 0, 0, 0]]; table #98764fab"
      - "grid = [[1, 0, 0, 1], [1, 0, 1, 0], [0, 0, 0, 1]]; table #046ca82e"
      - "grid = [[1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 1]]; table #1963a8ca"
  each_row.table-20bbb8af-1:
    directive: "table"
    options: {for: "row in grid", across: "true", blank: "total", working: "false"}
  empty_row:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Make up a grid for which the function returns `[2, 0]`."
      - "space: :lines: 1"
      - "solution: Two rows: the first with two 1s (1 mark), and the second with none (1 mark), such as `[[1, 1], [0, 0]]`."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  empty_row.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  exercise-4eb42b5e-1:
    directive: "exercise"
    options: {stars: "2", function: "rebuild"}
  exercise-54ebb021-1:
    directive: "exercise"
    options: {stars: "1", function: "odd_rows"}
  exercise-8ee17ec1-1:
    directive: "exercise"
    options: {stars: "3", function: "crc"}
  exercise-d10f58cb-1:
    directive: "exercise"
    options: {stars: "3", function: "mend"}
  exercise-e8bcc1a1-1:
    directive: "exercise"
    options: {stars: "1", function: "column_total"}
  how_often:
    directive: "question"
    options: {marks: "2", level: "support, core", answer: "{\"First\":rows,\"Second\":rows*width}"}
    drawn: "d3e35918cb8e4501"
    it reads:
      - "let: rows = randint(3,9)"
      - "let: width = randint(4,10)"
      - "A grid has {eval}`rows` rows of {eval}`width` bits. How many times does `total = 0` run? And `total += bit`?"
    "it stands in": "sheet"
    in the maker: "120 copies, 66ad7f15"
    answer:
      - {First: 4, Second: 20}
      - {First: 5, Second: 50}
      - {First: 7, Second: 49}
      - {First: 6, Second: 60}
      - {First: 5, Second: 20}
      - {First: 3, Second: 27}
    values:
      - "rows = 4; width = 5"
      - "rows = 5; width = 10"
      - "rows = 7; width = 7"
      - "rows = 6; width = 10"
      - "rows = 5; width = 4"
      - "rows = 3; width = 9"
  indented:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "[row[:k]|sum for row in grid for k in[1,2,3]]"}
    drawn: "255c9c69facc67d2"
    it reads:
      - "let: grid = [n|binary(width=3)|digits for n in sample(range(start=1,end=8),2)]"
      - "Jo indents `totals.append(total)` into the inner loop. What comes back for {eval}`grid`?"
      - "solution: It appends after every bit (1 mark), and starts again from 0 at each row (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, e8a2af92"
    answer:
      - [1, 1, 2, 1, 1, 1]
      - [0, 1, 1, 1, 1, 2]
      - [1, 2, 2, 0, 1, 1]
      - [0, 1, 1, 0, 0, 1]
      - [1, 2, 2, 1, 2, 3]
      - [1, 1, 2, 0, 1, 2]
    values:
      - "grid = [[1, 0, 1], [1, 0, 0]]"
      - "grid = [[0, 1, 0], [1, 0, 1]]"
      - "grid = [[1, 1, 0], [0, 1, 0]]"
      - "grid = [[0, 1, 0], [0, 0, 1]]"
      - "grid = [[1, 1, 0], [1, 1, 1]]"
      - "grid = [[1, 0, 1], [0, 1, 1]]"
  letter:
    directive: "grid"
    options: {body: "1111 1000 1110 1000 1000", parity: "none", style: "pixels"}
    data:
      - "1111"
      - "1000"
      - "1110"
      - "1000"
      - "1000"
    bits:
      - "1111"
      - "1000"
      - "1110"
      - "1000"
      - "1000"
    rows: 5
    columns: 4
    cards: 20
    added: 0
    corner: null
    row_counts: [4, 1, 3, 1, 1]
    column_counts: [5, 2, 2, 1]
  lost:
    directive: "let"
    value: [0, 0, 1, 0]
  moved:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Right\":[row|sum for row in grid],\"Sam’s\":[[row|sum for row in grid[:k]]|sum for k in[1,2,3]]}"}
    drawn: "98899f57f23cd722"
    it reads:
      - "let: grid = [n|binary(width=5)|digits for n in sample(range(start=1,end=32),3)]"
      - "What does it return for {eval}`grid`? Sam moves `total = 0` above the outer loop. What does Sam’s function return?"
      - "space: :lines: 2"
      - "solution: Each row’s total is right (1 mark). Sam’s never goes back to 0, so it carries on from the row before (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 1375d67d"
    answer:
      - {Right: [2, 3, 1], "Sam’s": [2, 5, 6]}
      - {Right: [2, 3, 3], "Sam’s": [2, 5, 8]}
      - {Right: [3, 3, 3], "Sam’s": [3, 6, 9]}
      - {Right: [1, 1, 2], "Sam’s": [1, 2, 4]}
      - {Right: [3, 3, 1], "Sam’s": [3, 6, 7]}
      - {Right: [4, 2, 3], "Sam’s": [4, 6, 9]}
    values:
      - "grid = [[1, 0, 0, 1, 0], [1, 1, 0, 0, 1], [0, 0, 0, 1, 0]]"
      - "grid = [[0, 1, 1, 0, 0], [0, 1, 1, 0, 1], [0, 1, 0, 1, 1]]"
      - "grid = [[1, 1, 0, 1, 0], [0, 1, 1, 0, 1], [0, 0, 1, 1, 1]]"
      - "grid = [[0, 0, 0, 0, 1], [0, 1, 0, 0, 0], [0, 1, 0, 1, 0]]"
      - "grid = [[0, 1, 1, 0, 1], [0, 1, 0, 1, 1], [0, 1, 0, 0, 0]]"
      - "grid = [[1, 0, 1, 1, 1], [0, 1, 0, 1, 0], [1, 1, 0, 0, 1]]"
  moved.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  one_item:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Row\":grid[r],\"Item\":grid[r][c]}"}
    drawn: "c8ed17c809613e6f"
    it reads:
      - "let: numbers = sample(range(start=1,end=10),6)"
      - "let: grid = [numbers[:3],numbers[3:]]"
      - "let: r = randint(0,1)"
      - "let: c = randint(0,2)"
      - "A grid is {eval}`grid`. Counting from 0, what is row {eval}`r`? Which item is at place {eval}`c` of that row?"
    "it stands in": "sheet"
    in the maker: "120 copies, ee888091"
    answer:
      - {Row: [1, 9, 3], Item: 9}
      - {Row: [7, 5, 9], Item: 5}
      - {Row: [6, 4, 2], Item: 6}
      - {Row: [8, 9, 4], Item: 4}
      - {Row: [9, 2, 5], Item: 9}
      - {Row: [8, 5, 7], Item: 5}
    values:
      - "numbers = [6, 2, 7, 1, 9, 3]; grid = [[6, 2, 7], [1, 9, 3]]; r = 1; c = 1"
      - "numbers = [4, 2, 3, 7, 5, 9]; grid = [[4, 2, 3], [7, 5, 9]]; r = 1; c = 1"
      - "numbers = [8, 7, 1, 6, 4, 2]; grid = [[8, 7, 1], [6, 4, 2]]; r = 1; c = 0"
      - "numbers = [8, 9, 4, 2, 6, 5]; grid = [[8, 9, 4], [2, 6, 5]]; r = 0; c = 2"
      - "numbers = [9, 2, 5, 4, 8, 7]; grid = [[9, 2, 5], [4, 8, 7]]; r = 0; c = 0"
      - "numbers = [4, 6, 2, 8, 5, 7]; grid = [[4, 6, 2], [8, 5, 7]]; r = 1; c = 1"
  parity_bits:
    directive: "question"
    options: {marks: "3", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Change one line, so that it returns each row’s even parity bit. Write the new line. Then give a grid to test it, with what should come back."
      - "solution: `totals.append(total % 2)` (1 mark). Any grid (1 mark), with 1 for each odd row and 0 for each even one (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  pick_out:
    directive: "question"
    options: {practice: "true", answer: "grid[r][c]"}
    drawn: "1cf711318e8f8a2e"
    it reads:
      - "let: numbers = sample(range(start=1,end=10),9)"
      - "let: grid = [numbers[:3],numbers[3:6],numbers[6:]]"
      - "let: r = randint(0,2)"
      - "let: c = randint(0,2)"
      - "What does this print?"
      - "solution: Row {eval}`r` is {eval}`grid[r]`, and its place {eval}`c` holds {eval}`answer`."
    answer: [4]
    values:
      - "numbers = [5, 4, 3, 1, 7, 2, 6, 9, 8]; grid = [[5, 4, 3], [1, 7, 2], [6, 9, 8]]; r = 0; c = 1; listing #b4855015; grid[r] = [5, 4, 3]"
  picture:
    directive: "drawing"
    options: {size: "[300,150]"}
    shapes: 31
    checksum: "043d1331"
  python-0fe6b2e7-1:
    directive: "python"
    options: {body: "b577a84b"}
  python-197cf6e9-1:
    directive: "python"
    options: {body: "8469630e"}
  python-3d3e73e5-1:
    directive: "python"
    options: {body: "b4d531cd"}
  python-41e248c8-1:
    directive: "python"
    options: {body: "d5feb959"}
  python-43288e16-1:
    directive: "python"
    options: {body: "1dcab8d6"}
  python-564715bb-1:
    directive: "python"
    options: {body: "959b8bdf"}
  python-5c125d7e-1:
    directive: "python"
    options: {body: "76f45b24"}
  python-616c830d-1:
    directive: "python"
    options: {body: "87355938"}
  python-7d5e82f6-1:
    directive: "python"
    options: {body: "56a22fb3"}
  python-8582f5e0-1:
    directive: "python"
    options: {body: "777f61a1"}
  python-9070c6bb-1:
    directive: "python"
    options: {body: "454ad5ad"}
  python-928ee689-1:
    directive: "python"
    options: {body: "5708f386"}
  python-a8ed7f59-1:
    directive: "python"
    options: {body: "fb602fbe"}
  python-c4bc5d40-1:
    directive: "python"
    options: {body: "dc72c40b"}
  python-e0325081-1:
    directive: "python"
    options: {body: "26ea570f"}
  python-f42399ea-1:
    directive: "python"
    options: {body: "46c4e13a"}
  sam:
    directive: "python"
    options: {body: "7257b2ff", export: "carried, inside", echo: "false"}
    stdout: ""
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "one_item"
      - "each_row"
      - "how_often"
      - "empty_row"
      - "moved"
      - "parity_bits"
      - "undo"
      - "indented"
      - "by_columns"
    marks: 7
    marks_at: {core: 7, support: 9, stretch: 7}
  show-8a7a7327-1:
    directive: "show"
    options: {reveal: "false", of: "walker"}
  show-c1d96703-1:
    directive: "show"
    options: {of: "picture"}
  shown:
    directive: "let"
    value:
      - [1, 0, 1, 1]
      - [0, 1, 1, 0]
      - [1, 1, 1, 1]
  sums:
    directive: "let"
    value: [3, 2, 4]
  tests-204c5f5b-1:
    directive: "tests"
    options: {body: "0a086f0d"}
  tests-5dcbee7c-1:
    directive: "tests"
    options: {body: "9a2d948e"}
  tests-5f45707d-1:
    directive: "tests"
    options: {body: "36eb9427"}
  tests-73dc3e50-1:
    directive: "tests"
    options: {body: "76562dd2"}
  tests-8976a9d8-1:
    directive: "tests"
    options: {body: "d61de96b"}
  undo:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "[row|sum for row in grid]"}
    drawn: "d9f506fdeeefe7b2"
    it reads:
      - "let: grid = [n|binary(width=7)|digits for n in sample(range(start=1,end=128),4)]"
      - "let: carried = [[row|sum for row in grid[:k]]|sum for k in[1,2,3,4]]"
      - "Sam moves `total = 0` above the outer loop, and gets {eval}`carried`. What should have come back?"
      - "solution: Sam’s totals carry on from row to row, so take each from the next. Every two right totals earn 1 mark."
    "it stands in": "sheet"
    in the maker: "120 copies, 440d6316"
    answer:
      - [3, 2, 4, 5]
      - [2, 4, 5, 4]
      - [4, 3, 4, 1]
      - [4, 5, 3, 5]
      - [5, 5, 4, 4]
      - [4, 3, 5, 3]
    values:
      - "grid = [[1, 1, 0, 1, 0, 0, 0], [0, 0, 1, 0, 0, 0, 1], [1, 0, 0, 0, 1, 1, 1], [0, 1, 1, 0, 1, 1, 1]]; carried = [3, 5, 9, 14]"
      - "grid = [[0, 0, 0, 0, 1, 0, 1], [1, 0, 1, 1, 1, 0, 0], [1, 1, 1, 1, 0, 1, 0], [1, 0, 1, 0, 1, 1, 0]]; carried = [2, 6, 11, 15]"
      - "grid = [[1, 1, 0, 0, 0, 1, 1], [0, 1, 1, 0, 0, 0, 1], [0, 0, 1, 1, 1, 0, 1], [0, 0, 0, 0, 0, 1, 0]]; carried = [4, 7, 11, 12]"
      - "grid = [[1, 0, 0, 0, 1, 1, 1], [1, 0, 1, 0, 1, 1, 1], [1, 0, 1, 0, 0, 0, 1], [1, 1, 1, 0, 0, 1, 1]]; carried = [4, 9, 12, 17]"
      - "grid = [[1, 1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 1, 1, 1], [1, 1, 0, 1, 1, 0, 0], [0, 0, 1, 1, 1, 1, 0]]; carried = [5, 10, 14, 18]"
      - "grid = [[0, 1, 1, 1, 0, 1, 0], [0, 1, 0, 1, 1, 0, 0], [1, 1, 1, 0, 1, 1, 0], [0, 0, 0, 1, 0, 1, 1]]; carried = [4, 7, 12, 15]"
  walker:
    directive: "python"
    options: {body: "dcf36c45", editable: "true"}
    stdout: "[3, 2, 4]"
cells:
  python-0fe6b2e7-1:
    hash: "b64b1b6ee3d0a7a97cb8850f5de715dbe5f387cf8f7c0cb3b2d23fd4dda329c4"
    failed: {case: 0, got: null, error: null}
  python-197cf6e9-1:
    hash: "a62acef7133018a3268b009da9a4f70d6c80acf982e69ad390ebeefbf897a1da"
    failed: {case: 0, got: null, error: null}
  python-3d3e73e5-1:
    hash: "2f8377884e68d4980a01b37af65a74f3cec5f9dcfdc255de8269205f31cd2294"
  python-41e248c8-1:
    hash: "e56ff1788a489e14596d1b58091370b5ee0d5e9bed3030289bb16bf3a6cb5b83"
    failed: {case: 5, got: null, error: null}
  python-43288e16-1:
    hash: "6c1638dae5e6d30615af12967ba0e525caec7a1cda4f803b43e1d03d9ac65204"
    failed: {case: 1, got: null, error: null}
  python-564715bb-1:
    hash: "5b40f7a26f7ba20c9c834406630c8a4165512e745279f55e6d300146952daef9"
    failed: {case: 1, got: null, error: null}
  python-5c125d7e-1:
    hash: "2873514c92074abf609d88ba7acf78a255f8b37f1424b3a3f2f314c792e83a55"
    failed: {case: 0, got: null, error: null}
  python-616c830d-1:
    hash: "3b087294d5c8f68f1b2001f80bb11ff875597100123311de095a14e5b42bbc30"
  python-7d5e82f6-1:
    hash: "c5fc826ad16358c564b883770bd87ed680b44c56b9af16965f3d30f0a8026a50"
    failed: {case: 2, got: null, error: null}
  python-8582f5e0-1:
    hash: "9589ab2b983e0dc5eebd7cf30df9c6c4f1a18b4969a3ec10ead6a179093762ba"
    failed: {case: 0, got: null, error: null}
  python-9070c6bb-1:
    hash: "0b1bc61ab5ce44cd9e71bc9ee097a3e71848ee323a87b2c84fa711d21730fb27"
    failed: {case: 0, got: null, error: null}
  python-928ee689-1:
    hash: "a0df1e04dd92930999018a71f02f4fd887369fe7060c8154595072ae1bb5b8c9"
  python-a8ed7f59-1:
    hash: "d62c6673fbb34eccd68450ee591143e60999e9f83908b8566f587e2a5f256088"
  python-c4bc5d40-1:
    hash: "739d6d110aa9be4a9c81b46895c136c4a3bf775dc157234e182b7f4fd5b89c2e"
    failed: {case: 1, got: null, error: null}
  python-e0325081-1:
    hash: "b7ae729b937094f63cfc1c4db4c14c4f8193078681e3108c1d94eb410f0f9272"
  python-f42399ea-1:
    hash: "aea505630284f4f515680d43291204dd2b6c98d41ec470fcd9b906522eb21dfc"
    failed: {case: 0, got: null, error: null}
  sam:
    hash: "8947e1024f9f44517cdb1d285c75f75a90f7a3c666f9335134b65875dca09620"
    exported:
      carried: [3, 5, 9]
      inside:
        - [0, 0, 0]
        - [0, 0, 1]
        - [0, 1, 1]
        - [0, 1, 2]
        - [1, 1, 1]
        - [1, 1, 2]
        - [1, 2, 2]
        - [1, 2, 3]
  walker:
    hash: "89f5a4559dd9494ba2c90154e11a6279f0538ea5faa5820b707bdb4c16ca0761"
    output: [{kind: "text", text: "[3, 2, 4]\n"}]
