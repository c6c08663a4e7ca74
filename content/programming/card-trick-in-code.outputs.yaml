# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "[n - 1 for n in home_one.found]": [0, 0]
  "[r - 1 for r in turned.odd_rows]": [2]
  "[row | sum for row in turned.bits] | join(sep=\", \")": "4, 4, 3, 2, 4, 4"
  "[row[1] for row in [[1, 0], [0, 0], [1, 1]]]": [0, 0, 1]
  home.bits: [[1, 0, 1], [1, 1, 0], [0, 1, 1]]
  "trick.data | length": 5
  "trick.data | length - 1": 4
  "trick.data[0] | sum": 3
  "trick.data[0] | sum % 2": 1
  "trick.data[2]": [1, 1, 0, 0, 0]
  "trick.data[2][3]": 0
  trick.rows: 6
  "turned.found[0]": 3
  "turned.found[1]": 4
  "word.rows * word.columns": 36
  "word.rows + word.columns - 1": 11
settings:
  alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!-"
  count_from: "1"
  sample-words: "CARD MAGIC TIGER OCEAN ROBOT LEMON PIANO CLOUD ZEBRA RIVER MANGO COMET"
private:
  - "plan: Pupils need first: the card trick, and [lists,"
  - "teacher: “While you log on, find the card. What"
  - "solution: {eval}`trick.data[0] | sum`, then {eval}`trick.data[0] | sum % 2`. The remainder is the card to add."
  - "teacher: “The per cent sign gives the remainder. What"
  - "solution: {eval}`trick.data[2]`, then {eval}`trick.data[2][3]`. Python counts from 0."
  - "teacher: “The first number picks a row, and the"
  - "teacher: Three: the one for its row, the one"
  - "solution: {eval}`[row[1] for row in [[1, 0], [0, 0], [1, 1]]]`: the card at place 1 of every row."
  - "teacher: “A row is ready-made, but a column must"
  - "solution: Three: its row’s, its column’s and the corner."
  - "teacher: “Run the program that adds the parity cards."
  - "solution: {eval}`[r - 1 for r in turned.odd_rows]`, which is row {eval}`turned.found[0]` of the picture."
  - "teacher: “Count with me from zero, and stop me"
  - "teacher: Only the {eval}`trick.rows` cards on the diagonal, whose"
  - "solution: Only the diagonal. One passed test proves little."
  - "teacher: “Make this change, and turn one card at"
  - "teacher: “Screens off. This is the example on your"
  - "solution: blocks: :body: 58014e67"
  - "solution: python: :body: 207899a1 :continues: finder"
  - "wrong: This lists only the counts that two or"
  - "teacher: “Our magician bluffs when several cards are turned."
  - "teacher: The word is unharmed when the damage lands"
  - "solution: python: :body: 8bba5d24 :continues: letters"
  - "wrong: This takes the grid to be square, so"
  - "solution: For example, {eval}`home.bits` gives `\"fine\"`. Turning its first card gives {eval}`[n - 1 for n in home_one.found]`. Turning its second card as well gives `\"too many\"`, though every row is even. Check that places are counted from 0."
  - "solution: flip: :of: home :at: [1, 1] :hidden: true"
  - "solution: flip: :of: home_one :at: [1, 2] :hidden: true"
  - "teacher: “Do it on paper. Three by three is"
results:
  added:
    directive: "python"
    options: {body: "d74ff0ee", continues: "adding", export: "grid", echo: "false"}
    stdout: ""
  adding:
    directive: "python"
    options: {body: "c95af2fd", continues: "square", editable: "true"}
    stdout: ""
  blocks-28a293cb-1:
    directive: "blocks"
    options: {body: "92bb4e9a"}
  blocks-3d88694f-1:
    directive: "blocks"
    options: {body: "58014e67"}
  bluff:
    directive: "question"
    options: {level: "stretch", answer: "{\"Row\":rs|min,\"Column\":cs|min}"}
    drawn: "b5fba21814ee7a63"
    it reads:
      - "let: rs = sample(range(end=6),2)|sort"
      - "let: cs = sample(range(end=6),2)|sort|reverse"
      - "flip: :of: trick :hidden: true"
      - "Two cards are turned, at {eval}`[rs[0], cs[0]]` and {eval}`[rs[1], cs[1]]`. `odd_lines` lists the odd rows and the odd columns, smallest first. Where does this point?"
    "it stands in": "sheet"
    in the maker: "120 copies, f911665f"
    answer:
      - {Row: 2, Column: 1}
      - {Row: 1, Column: 3}
      - {Row: 1, Column: 3}
      - {Row: 2, Column: 3}
      - {Row: 0, Column: 0}
      - {Row: 1, Column: 1}
      - {Row: 0, Column: 1}
      - {Row: 0, Column: 0}
      - {Row: 1, Column: 0}
      - {Row: 0, Column: 2}
      - {Row: 3, Column: 2}
      - {Row: 0, Column: 0}
      - {Row: 3, Column: 3}
      - {Row: 3, Column: 1}
      - {Row: 2, Column: 0}
      - {Row: 1, Column: 1}
      - {Row: 1, Column: 1}
      - {Row: 0, Column: 0}
      - {Row: 4, Column: 4}
      - {Row: 2, Column: 1}
      - {Row: 2, Column: 0}
      - {Row: 0, Column: 4}
      - {Row: 1, Column: 3}
      - {Row: 3, Column: 0}
      - {Row: 1, Column: 2}
      - {Row: 0, Column: 4}
      - {Row: 1, Column: 3}
      - {Row: 1, Column: 2}
      - {Row: 2, Column: 2}
      - {Row: 0, Column: 1}
    values:
      - "rs = [2, 4]; cs = [3, 1]; both #4266d5b8; listing #051d11cf; [rs[0], cs[0]] = [2, 3]; [rs[1], cs[1]] = [4, 1]"
      - "rs = [1, 3]; cs = [5, 3]; both #d404aefe; listing #051d11cf; [rs[0], cs[0]] = [1, 5]; [rs[1], cs[1]] = [3, 3]"
      - "rs = [1, 4]; cs = [4, 3]; both #328a7869; listing #051d11cf; [rs[0], cs[0]] = [1, 4]; [rs[1], cs[1]] = [4, 3]"
      - "rs = [2, 5]; cs = [5, 3]; both #8e0c03fb; listing #051d11cf; [rs[0], cs[0]] = [2, 5]; [rs[1], cs[1]] = [5, 3]"
      - "rs = [0, 5]; cs = [4, 0]; both #0ad6aae4; listing #051d11cf; [rs[0], cs[0]] = [0, 4]; [rs[1], cs[1]] = [5, 0]"
      - "rs = [1, 4]; cs = [2, 1]; both #d8c8feac; listing #051d11cf; [rs[0], cs[0]] = [1, 2]; [rs[1], cs[1]] = [4, 1]"
      - "rs = [0, 3]; cs = [4, 1]; both #64fff26e; listing #051d11cf; [rs[0], cs[0]] = [0, 4]; [rs[1], cs[1]] = [3, 1]"
      - "rs = [0, 2]; cs = [3, 0]; both #ea8794bc; listing #051d11cf; [rs[0], cs[0]] = [0, 3]; [rs[1], cs[1]] = [2, 0]"
      - "rs = [1, 2]; cs = [4, 0]; both #a6a788cb; listing #051d11cf; [rs[0], cs[0]] = [1, 4]; [rs[1], cs[1]] = [2, 0]"
      - "rs = [0, 5]; cs = [3, 2]; both #909198ea; listing #051d11cf; [rs[0], cs[0]] = [0, 3]; [rs[1], cs[1]] = [5, 2]"
      - "rs = [3, 5]; cs = [4, 2]; both #decbbdf0; listing #051d11cf; [rs[0], cs[0]] = [3, 4]; [rs[1], cs[1]] = [5, 2]"
      - "rs = [0, 2]; cs = [5, 0]; both #7ff5461c; listing #051d11cf; [rs[0], cs[0]] = [0, 5]; [rs[1], cs[1]] = [2, 0]"
      - "rs = [3, 4]; cs = [4, 3]; both #69015f6d; listing #051d11cf; [rs[0], cs[0]] = [3, 4]; [rs[1], cs[1]] = [4, 3]"
      - "rs = [3, 5]; cs = [4, 1]; both #cfcebdfb; listing #051d11cf; [rs[0], cs[0]] = [3, 4]; [rs[1], cs[1]] = [5, 1]"
      - "rs = [2, 3]; cs = [5, 0]; both #f99c19d1; listing #051d11cf; [rs[0], cs[0]] = [2, 5]; [rs[1], cs[1]] = [3, 0]"
      - "rs = [1, 2]; cs = [5, 1]; both #e0974ac0; listing #051d11cf; [rs[0], cs[0]] = [1, 5]; [rs[1], cs[1]] = [2, 1]"
      - "rs = [1, 3]; cs = [2, 1]; both #b4db39fe; listing #051d11cf; [rs[0], cs[0]] = [1, 2]; [rs[1], cs[1]] = [3, 1]"
      - "rs = [0, 5]; cs = [1, 0]; both #c36285da; listing #051d11cf; [rs[0], cs[0]] = [0, 1]; [rs[1], cs[1]] = [5, 0]"
      - "rs = [4, 5]; cs = [5, 4]; both #bcd9ee63; listing #051d11cf; [rs[0], cs[0]] = [4, 5]; [rs[1], cs[1]] = [5, 4]"
      - "rs = [2, 3]; cs = [2, 1]; both #ff707888; listing #051d11cf; [rs[0], cs[0]] = [2, 2]; [rs[1], cs[1]] = [3, 1]"
      - "rs = [2, 4]; cs = [5, 0]; both #c2bd8ef2; listing #051d11cf; [rs[0], cs[0]] = [2, 5]; [rs[1], cs[1]] = [4, 0]"
      - "rs = [0, 4]; cs = [5, 4]; both #9be5b940; listing #051d11cf; [rs[0], cs[0]] = [0, 5]; [rs[1], cs[1]] = [4, 4]"
      - "rs = [1, 2]; cs = [5, 3]; both #09c1c274; listing #051d11cf; [rs[0], cs[0]] = [1, 5]; [rs[1], cs[1]] = [2, 3]"
      - "rs = [3, 5]; cs = [2, 0]; both #d7741440; listing #051d11cf; [rs[0], cs[0]] = [3, 2]; [rs[1], cs[1]] = [5, 0]"
      - "rs = [1, 3]; cs = [3, 2]; both #48f509d7; listing #051d11cf; [rs[0], cs[0]] = [1, 3]; [rs[1], cs[1]] = [3, 2]"
      - "rs = [0, 3]; cs = [5, 4]; both #79b5589b; listing #051d11cf; [rs[0], cs[0]] = [0, 5]; [rs[1], cs[1]] = [3, 4]"
      - "rs = [1, 3]; cs = [4, 3]; both #fd1a47cb; listing #051d11cf; [rs[0], cs[0]] = [1, 4]; [rs[1], cs[1]] = [3, 3]"
      - "rs = [1, 2]; cs = [3, 2]; both #b0458818; listing #051d11cf; [rs[0], cs[0]] = [1, 3]; [rs[1], cs[1]] = [2, 2]"
      - "rs = [2, 5]; cs = [5, 2]; both #bc0ba55d; listing #051d11cf; [rs[0], cs[0]] = [2, 5]; [rs[1], cs[1]] = [5, 2]"
      - "rs = [0, 3]; cs = [2, 1]; both #ac70fd8a; listing #051d11cf; [rs[0], cs[0]] = [0, 2]; [rs[1], cs[1]] = [3, 1]"
  bluff.both:
    directive: "flip"
    options: {of: "trick", hidden: "true"}
  bottom_row:
    directive: "question"
    options: {level: "stretch", answer: "[[row[c]for row in grid]|sum%2 for c in range(end=4)]"}
    drawn: "cabf9b920a7fc772"
    it reads:
      - "let: grid = [n|binary(width=4)|digits for n in sample(range(start=1,end=16),3)]"
      - "Which list does this print? Say what it is for, in the trick."
      - "space: :lines: 1"
      - "solution: It is the bottom row of parity cards, which makes each column even."
    "it stands in": "sheet"
    in the maker: "120 copies, ce853bcd"
    answer:
      - [0, 0, 0, 1]
      - [1, 1, 1, 0]
      - [1, 0, 1, 1]
      - [1, 1, 0, 1]
      - [1, 0, 1, 1]
      - [0, 0, 1, 0]
      - [0, 0, 1, 1]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [1, 0, 0, 0]
      - [1, 1, 0, 0]
      - [1, 1, 1, 1]
      - [1, 0, 0, 1]
      - [1, 1, 1, 1]
      - [0, 0, 0, 1]
      - [1, 1, 1, 0]
      - [0, 0, 1, 0]
      - [1, 0, 1, 1]
      - [1, 0, 1, 0]
      - [0, 1, 0, 1]
      - [0, 0, 1, 1]
      - [0, 1, 0, 1]
      - [0, 0, 1, 1]
      - [1, 0, 1, 0]
      - [0, 1, 0, 0]
      - [0, 0, 1, 0]
      - [1, 1, 1, 0]
      - [0, 1, 0, 0]
      - [1, 1, 0, 1]
      - [1, 1, 1, 0]
    values:
      - "grid = [[1, 1, 1, 0], [0, 1, 0, 1], [1, 0, 1, 0]]; listing #1155dea9"
      - "grid = [[0, 0, 1, 0], [1, 1, 0, 1], [0, 0, 0, 1]]; listing #d2b01ade"
      - "grid = [[1, 1, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]]; listing #1591a691"
      - "grid = [[1, 0, 0, 1], [0, 0, 0, 1], [0, 1, 0, 1]]; listing #8753ceff"
      - "grid = [[0, 1, 1, 1], [1, 1, 0, 1], [0, 0, 0, 1]]; listing #d8c4f6a7"
      - "grid = [[0, 1, 1, 0], [0, 0, 0, 1], [0, 1, 0, 1]]; listing #3e629a6c"
      - "grid = [[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 1, 0]]; listing #1d8df4fe"
      - "grid = [[0, 1, 1, 0], [1, 0, 1, 1], [1, 1, 0, 1]]; listing #28cf3ec0"
      - "grid = [[1, 0, 0, 0], [0, 0, 1, 0], [1, 0, 1, 0]]; listing #af386405"
      - "grid = [[1, 0, 1, 0], [1, 1, 1, 1], [1, 1, 0, 1]]; listing #3b115f7d"
      - "grid = [[0, 0, 0, 1], [1, 0, 0, 0], [0, 1, 0, 1]]; listing #193400af"
      - "grid = [[1, 1, 1, 0], [0, 0, 1, 0], [0, 0, 1, 1]]; listing #2b60d3fc"
      - "grid = [[1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 1, 0]]; listing #c719610d"
      - "grid = [[1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 0, 1]]; listing #4159d6c1"
      - "grid = [[0, 0, 1, 1], [0, 1, 1, 1], [0, 1, 0, 1]]; listing #c3ea072f"
      - "grid = [[1, 1, 0, 1], [0, 1, 0, 0], [0, 1, 1, 1]]; listing #780046c6"
      - "grid = [[1, 1, 0, 0], [0, 1, 0, 1], [1, 0, 1, 1]]; listing #72e1a1ad"
      - "grid = [[0, 0, 1, 0], [1, 1, 0, 0], [0, 1, 0, 1]]; listing #057a8af5"
      - "grid = [[1, 0, 0, 1], [1, 0, 0, 0], [1, 0, 1, 1]]; listing #20e0cf75"
      - "grid = [[0, 1, 1, 0], [1, 1, 1, 1], [1, 1, 0, 0]]; listing #b5dfa7f3"
      - "grid = [[1, 1, 1, 1], [0, 0, 1, 0], [1, 1, 1, 0]]; listing #6b341e82"
      - "grid = [[1, 0, 0, 0], [0, 0, 1, 0], [1, 1, 1, 1]]; listing #c1a5f2e7"
      - "grid = [[1, 1, 0, 0], [1, 0, 1, 1], [0, 1, 0, 0]]; listing #6d83675a"
      - "grid = [[1, 0, 1, 1], [1, 0, 0, 0], [1, 0, 0, 1]]; listing #51461bd5"
      - "grid = [[1, 1, 0, 1], [0, 0, 1, 1], [1, 0, 1, 0]]; listing #2d54e14c"
      - "grid = [[1, 1, 1, 1], [1, 1, 0, 0], [0, 0, 0, 1]]; listing #86d98ec9"
      - "grid = [[0, 1, 1, 1], [0, 1, 1, 0], [1, 1, 1, 1]]; listing #93ae9d11"
      - "grid = [[0, 1, 1, 1], [1, 0, 1, 1], [1, 0, 0, 0]]; listing #dd492710"
      - "grid = [[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 1]]; listing #b359f091"
      - "grid = [[0, 1, 0, 1], [0, 1, 1, 1], [1, 1, 0, 0]]; listing #f83d1aa9"
  bottom_row.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  cost:
    directive: "overhead"
    options: {hidden: "true"}
    data: {3: 9, 5: 25, 8: 64, 10: 100, 20: 400}
    square: {3: 7, 5: 11, 8: 17, 10: 21, 20: 41}
    hamming: {3: 4, 5: 5, 8: 7, 10: 7, 20: 9}
  count_dark:
    directive: "question"
    options: {level: "support"}
    drawn: "db8975688fed2c6f"
    it reads:
      - "let: row = randint(5,62)|binary(width=6)|digits"
      - "Write down `dark` each time the loop goes round."
      - "table: :for: i in range(end=6) :across: true :blank: dark"
    "it stands in": "sheet"
    in the maker: "120 copies, 919eac00"
    values:
      - "row = [1, 0, 1, 1, 1, 0]; listing #5f6acf9c; steps #8d68380a"
      - "row = [1, 1, 0, 1, 1, 1]; listing #01098656; steps #6c0b8793"
      - "row = [0, 1, 0, 1, 1, 1]; listing #7fd78063; steps #d0634eb3"
      - "row = [0, 0, 0, 1, 0, 1]; listing #be9582ed; steps #e15ccc4c"
      - "row = [0, 0, 1, 1, 0, 1]; listing #dae3b7d5; steps #bb134763"
      - "row = [0, 1, 0, 1, 0, 1]; listing #49b11b30; steps #e31439a2"
      - "row = [0, 0, 1, 0, 0, 0]; listing #23065677; steps #a87572b5"
      - "row = [1, 0, 0, 1, 1, 0]; listing #2a0d27d7; steps #ab249a79"
      - "row = [1, 0, 1, 0, 0, 0]; listing #88ef637e; steps #1a199366"
      - "row = [1, 1, 1, 0, 0, 0]; listing #fb97bbf8; steps #28ae2260"
      - "row = [1, 1, 0, 1, 0, 1]; listing #1d8a2b66; steps #41ea865d"
      - "row = [1, 0, 0, 1, 1, 1]; listing #6b2c8759; steps #57be8b59"
      - "row = [0, 1, 0, 0, 1, 0]; listing #d55f7691; steps #5f3b9363"
      - "row = [0, 0, 1, 0, 1, 1]; listing #08a35ed0; steps #ee7d3a12"
      - "row = [1, 1, 0, 0, 0, 1]; listing #242c5a86; steps #161b51ff"
      - "row = [1, 1, 1, 0, 1, 0]; listing #7da37e91; steps #7ed615f9"
      - "row = [1, 1, 0, 0, 1, 1]; listing #a7d11214; steps #6c4d892f"
      - "row = [0, 1, 1, 0, 1, 1]; listing #70cf15fb; steps #d243bc5f"
      - "row = [1, 0, 0, 0, 0, 0]; listing #163a047e; steps #ade1cf80"
      - "row = [1, 0, 1, 1, 1, 1]; listing #3ae6e655; steps #01dd4793"
      - "row = [1, 1, 1, 1, 0, 1]; listing #d8f445eb; steps #735f8e69"
      - "row = [0, 1, 0, 1, 0, 0]; listing #56a283e1; steps #fdd66d53"
      - "row = [1, 0, 1, 1, 0, 0]; listing #e9af81b0; steps #d402a3d2"
      - "row = [0, 1, 1, 1, 1, 1]; listing #6910388e; steps #6565d26b"
      - "row = [1, 0, 1, 0, 1, 0]; listing #67fde41f; steps #54ba8894"
      - "row = [0, 1, 1, 1, 0, 0]; listing #2d6f7b59; steps #45a0ed15"
      - "row = [1, 1, 0, 0, 0, 0]; listing #b2e9eb02; steps #a3913d54"
      - "row = [0, 1, 0, 0, 0, 1]; listing #4fd5c8ab; steps #280f6c62"
      - "row = [0, 1, 0, 0, 0, 0]; listing #0259d812; steps #a4fac305"
      - "row = [0, 0, 1, 1, 1, 0]; listing #9081951d; steps #4b394e78"
  count_dark.steps:
    directive: "table"
    options: {for: "i in range(end=6)", across: "true", blank: "dark"}
  every:
    directive: "python"
    options: {body: "0978427b", continues: "finder", editable: "true"}
    stdout: "\
      1 turned: missed 0 of 36\n\
      \  pointed at one card: 36\n\
      2 turned: missed 0 of 630\n\
      \  pointed at one card: 0\n\
      3 turned: missed 0 of 7140\n\
      \  pointed at one card: 900\n\
      4 turned: missed 225 of 58905\n\
      \  pointed at one card: 0"
  exercise-2015d203-1:
    directive: "exercise"
    options: {stars: "2", tests: "diagnose"}
  exercise-92d51ebd-1:
    directive: "exercise"
    options: {stars: "3", tests: "damaged-word"}
  exercise-cc0cded4-1:
    directive: "exercise"
    options: {stars: "1", tests: "odd-row"}
  extra:
    directive: "blocks"
    options: {body: "51a52d14", input: "1 | 0 | 0 | 1 | 1"}
    stdout: "Card (0 or 1)? Card (0 or 1)? Card (0 or 1)? Card (0 or 1)? Card (0 or 1)? The extra card is 1"
  extra_card:
    directive: "question"
    options: {level: "support", answer: "row+[row|sum%2]"}
    drawn: "bd7541d82d68cea9"
    it reads:
      - "let: row = randint(1,31)|binary(width=5)|digits"
      - "This adds a parity card to a row. Which list does it print?"
    "it stands in": "sheet"
    in the maker: "120 copies, 9849750d"
    answer:
      - [1, 1, 1, 0, 1, 0]
      - [1, 1, 1, 0, 0, 1]
      - [1, 1, 0, 0, 1, 1]
      - [1, 1, 0, 0, 0, 0]
      - [1, 0, 1, 0, 1, 1]
      - [0, 1, 1, 1, 1, 0]
      - [1, 0, 0, 1, 0, 0]
      - [0, 1, 0, 1, 0, 0]
      - [1, 0, 1, 1, 1, 0]
      - [1, 0, 0, 0, 1, 0]
      - [0, 0, 0, 1, 1, 0]
      - [0, 0, 1, 0, 0, 1]
      - [1, 1, 0, 1, 0, 1]
      - [1, 0, 1, 0, 0, 0]
      - [0, 0, 1, 0, 1, 0]
      - [0, 1, 0, 0, 0, 1]
      - [0, 1, 1, 0, 1, 1]
      - [0, 0, 1, 1, 0, 0]
      - [1, 0, 0, 0, 0, 1]
      - [0, 1, 1, 1, 0, 1]
      - [0, 1, 0, 0, 1, 0]
      - [1, 1, 1, 1, 1, 1]
      - [1, 0, 0, 1, 1, 1]
      - [0, 0, 1, 1, 1, 1]
      - [0, 1, 0, 1, 1, 1]
      - [1, 0, 1, 1, 0, 1]
      - [0, 0, 0, 1, 0, 1]
      - [1, 1, 0, 1, 1, 0]
      - [0, 0, 0, 0, 1, 1]
      - [1, 1, 1, 1, 0, 0]
    values:
      - "row = [1, 1, 1, 0, 1]; listing #a83de8fc"
      - "row = [1, 1, 1, 0, 0]; listing #389e5d12"
      - "row = [1, 1, 0, 0, 1]; listing #8392ca02"
      - "row = [1, 1, 0, 0, 0]; listing #f6feeb3c"
      - "row = [1, 0, 1, 0, 1]; listing #cf507ac1"
      - "row = [0, 1, 1, 1, 1]; listing #ef75a493"
      - "row = [1, 0, 0, 1, 0]; listing #cbb46d8a"
      - "row = [0, 1, 0, 1, 0]; listing #151a87a8"
      - "row = [1, 0, 1, 1, 1]; listing #140cd567"
      - "row = [1, 0, 0, 0, 1]; listing #b445ce72"
      - "row = [0, 0, 0, 1, 1]; listing #68f226d6"
      - "row = [0, 0, 1, 0, 0]; listing #7631dfe7"
      - "row = [1, 1, 0, 1, 0]; listing #4cdb563d"
      - "row = [1, 0, 1, 0, 0]; listing #278ffefd"
      - "row = [0, 0, 1, 0, 1]; listing #72f07887"
      - "row = [0, 1, 0, 0, 0]; listing #e338f70b"
      - "row = [0, 1, 1, 0, 1]; listing #3e36b71a"
      - "row = [0, 0, 1, 1, 0]; listing #1a6b3152"
      - "row = [1, 0, 0, 0, 0]; listing #3bc557c0"
      - "row = [0, 1, 1, 1, 0]; listing #2114c82c"
      - "row = [0, 1, 0, 0, 1]; listing #157cee1a"
      - "row = [1, 1, 1, 1, 1]; listing #fad7735f"
      - "row = [1, 0, 0, 1, 1]; listing #60823e04"
      - "row = [0, 0, 1, 1, 1]; listing #1ac3b3b9"
      - "row = [0, 1, 0, 1, 1]; listing #b0283719"
      - "row = [1, 0, 1, 1, 0]; listing #63726dad"
      - "row = [0, 0, 0, 1, 0]; listing #033f9691"
      - "row = [1, 1, 0, 1, 1]; listing #2d90cd3a"
      - "row = [0, 0, 0, 0, 1]; listing #cccf865e"
      - "row = [1, 1, 1, 1, 0]; listing #2a61a08c"
  finder:
    directive: "python"
    options: {body: "b62d555b", continues: "adding", given: "[turned]", editable: "true"}
    stdout: "[2, 3]"
  get_column:
    directive: "question"
    options: {level: "core", answer: "[row[c]for row in grid]"}
    drawn: "504ef889a2abc89d"
    it reads:
      - "let: grid = [n|binary(width=3)|digits for n in sample(range(end=8),4)]"
      - "let: c = randint(0,2)"
      - "Which list does this print?"
    "it stands in": "sheet"
    in the maker: "120 copies, 19b4bd97"
    answer:
      - [0, 1, 0, 1]
      - [1, 0, 0, 0]
      - [0, 0, 1, 0]
      - [1, 1, 1, 0]
      - [0, 1, 0, 0]
      - [1, 0, 1, 1]
      - [0, 1, 1, 0]
      - [1, 0, 1, 0]
      - [0, 1, 0, 0]
      - [0, 1, 0, 0]
      - [0, 0, 1, 0]
      - [0, 0, 1, 0]
      - [0, 1, 1, 0]
      - [0, 1, 0, 0]
      - [0, 1, 1, 0]
      - [1, 0, 0, 1]
      - [0, 1, 1, 0]
      - [0, 0, 1, 0]
      - [1, 1, 0, 0]
      - [0, 1, 0, 0]
      - [0, 1, 0, 0]
      - [1, 1, 0, 0]
      - [1, 0, 1, 0]
      - [1, 0, 0, 1]
      - [0, 0, 1, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [0, 0, 1, 1]
      - [0, 0, 1, 1]
      - [0, 1, 0, 1]
    values:
      - "grid = [[0, 1, 1], [1, 1, 0], [0, 0, 1], [1, 0, 0]]; c = 0; listing #07e509fd"
      - "grid = [[1, 0, 1], [0, 1, 0], [1, 1, 0], [0, 0, 0]]; c = 2; listing #f2e25927"
      - "grid = [[1, 0, 0], [0, 0, 0], [1, 1, 1], [1, 1, 0]]; c = 2; listing #bdef9557"
      - "grid = [[0, 1, 0], [1, 1, 1], [1, 1, 0], [0, 0, 0]]; c = 1; listing #06ec28aa"
      - "grid = [[1, 0, 0], [0, 1, 1], [0, 1, 0], [0, 0, 0]]; c = 2; listing #a96c4273"
      - "grid = [[0, 1, 1], [0, 0, 0], [1, 1, 1], [0, 1, 0]]; c = 1; listing #ccf9dfbb"
      - "grid = [[0, 0, 1], [1, 1, 0], [0, 1, 1], [1, 0, 1]]; c = 1; listing #cffa5bb3"
      - "grid = [[1, 1, 1], [0, 1, 0], [1, 1, 0], [0, 0, 0]]; c = 0; listing #d3c6d2b3"
      - "grid = [[1, 1, 0], [0, 0, 1], [1, 0, 0], [0, 1, 0]]; c = 2; listing #72287705"
      - "grid = [[1, 0, 0], [1, 0, 1], [0, 1, 0], [0, 0, 0]]; c = 2; listing #4307f035"
      - "grid = [[1, 0, 0], [1, 0, 1], [0, 1, 0], [0, 0, 0]]; c = 1; listing #5a3ed734"
      - "grid = [[1, 1, 0], [0, 1, 0], [1, 0, 1], [0, 0, 0]]; c = 2; listing #100f8ede"
      - "grid = [[0, 0, 1], [0, 1, 0], [1, 1, 0], [1, 0, 0]]; c = 1; listing #2acd3c0c"
      - "grid = [[0, 0, 0], [1, 1, 1], [1, 0, 1], [0, 0, 1]]; c = 1; listing #7b232e60"
      - "grid = [[0, 0, 1], [1, 1, 0], [1, 1, 1], [0, 0, 0]]; c = 1; listing #c771ce8a"
      - "grid = [[1, 0, 0], [0, 0, 1], [0, 1, 1], [1, 0, 1]]; c = 0; listing #e77ae982"
      - "grid = [[0, 1, 0], [1, 0, 1], [0, 0, 1], [1, 1, 0]]; c = 2; listing #93a44ee8"
      - "grid = [[0, 1, 0], [0, 0, 0], [0, 0, 1], [1, 0, 0]]; c = 2; listing #92e1491b"
      - "grid = [[1, 1, 1], [1, 0, 1], [1, 1, 0], [0, 1, 0]]; c = 2; listing #3cd6f5c0"
      - "grid = [[0, 1, 0], [0, 0, 1], [1, 1, 0], [0, 0, 0]]; c = 2; listing #f1c338d8"
      - "grid = [[0, 1, 1], [1, 0, 1], [0, 0, 0], [0, 0, 1]]; c = 0; listing #ddcafbdb"
      - "grid = [[1, 1, 0], [0, 1, 0], [0, 0, 0], [1, 0, 0]]; c = 1; listing #71823cf7"
      - "grid = [[0, 1, 1], [1, 0, 0], [0, 1, 0], [0, 0, 1]]; c = 1; listing #c84af480"
      - "grid = [[1, 0, 1], [1, 0, 0], [1, 1, 0], [0, 0, 1]]; c = 2; listing #1cb989d8"
      - "grid = [[1, 0, 0], [0, 0, 1], [0, 1, 0], [1, 1, 1]]; c = 1; listing #f05af292"
      - "grid = [[1, 0, 1], [0, 0, 1], [0, 1, 1], [1, 0, 0]]; c = 0; listing #29f2a927"
      - "grid = [[0, 0, 1], [0, 1, 0], [0, 0, 0], [0, 1, 1]]; c = 2; listing #e012408b"
      - "grid = [[0, 0, 0], [0, 1, 0], [1, 1, 1], [1, 0, 1]]; c = 0; listing #a6d23215"
      - "grid = [[1, 0, 0], [1, 0, 1], [1, 1, 1], [1, 1, 0]]; c = 1; listing #5c8dac09"
      - "grid = [[1, 0, 0], [0, 1, 1], [1, 1, 0], [0, 0, 1]]; c = 2; listing #11ada985"
  grid-f88239b4-1:
    directive: "grid"
    options: {of: "trick", digits: "true", legend: "false"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "100111"
      - "011011"
      - "110000"
      - "001010"
      - "101101"
      - "101011"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 1
    row_counts: [4, 4, 2, 2, 4, 4]
    column_counts: [4, 2, 4, 2, 4, 4]
  home:
    directive: "grid"
    options: {body: "10 11", hidden: "true"}
    data:
      - "10"
      - "11"
    bits:
      - "101"
      - "110"
      - "011"
    rows: 3
    columns: 3
    cards: 9
    added: 5
    corner: 1
    row_counts: [2, 2, 2]
    column_counts: [2, 2, 2]
  home_one:
    directive: "flip"
    options: {of: "home", at: "[1, 1]", hidden: "true"}
    bits:
      - "001"
      - "110"
      - "011"
    at: [[1, 1]]
    odd_rows: [1]
    odd_columns: [1]
    found: [1, 1]
    verdict: "located"
    outcome: "repaired"
  home_two:
    directive: "flip"
    options: {of: "home_one", at: "[1, 2]", hidden: "true"}
    bits:
      - "011"
      - "110"
      - "011"
    at: [[1, 2]]
    odd_rows: []
    odd_columns: [1, 2]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  letters:
    directive: "python"
    options: {body: "f16b0589", continues: "finder"}
    stdout: ""
  look_up:
    directive: "question"
    options: {level: "support", answer: "{\"First\":grid[r]|sum,\"Second\":grid[s][c]}"}
    drawn: "2a96efb67444d1eb"
    it reads:
      - "let: grid = [n|binary(width=4)|digits for n in sample([1,3,5,6,8,11,13,14],3)]"
      - "let: r = randint(0,2)"
      - "let: s = randint(0,2)"
      - "let: c = randint(0,3)"
      - "Which two numbers does this print?"
    "it stands in": "sheet"
    in the maker: "120 copies, 80d99951"
    answer:
      - {First: 2, Second: 1}
      - {First: 3, Second: 0}
      - {First: 3, Second: 1}
      - {First: 3, Second: 1}
      - {First: 1, Second: 1}
      - {First: 2, Second: 0}
      - {First: 2, Second: 0}
      - {First: 1, Second: 1}
      - {First: 3, Second: 0}
      - {First: 3, Second: 1}
      - {First: 2, Second: 1}
      - {First: 2, Second: 0}
      - {First: 3, Second: 0}
      - {First: 2, Second: 0}
      - {First: 1, Second: 0}
      - {First: 2, Second: 1}
      - {First: 2, Second: 1}
      - {First: 1, Second: 0}
      - {First: 3, Second: 1}
      - {First: 3, Second: 0}
      - {First: 3, Second: 1}
      - {First: 3, Second: 1}
      - {First: 1, Second: 1}
      - {First: 1, Second: 0}
      - {First: 1, Second: 0}
      - {First: 2, Second: 0}
      - {First: 2, Second: 1}
      - {First: 2, Second: 1}
      - {First: 1, Second: 0}
      - {First: 1, Second: 1}
    values:
      - "grid = [[0, 0, 1, 1], [1, 1, 0, 1], [0, 1, 0, 1]]; r = 0; s = 1; c = 0; listing #bac8d73e"
      - "grid = [[1, 0, 1, 1], [1, 1, 0, 1], [0, 1, 0, 1]]; r = 1; s = 2; c = 2; listing #4f35661b"
      - "grid = [[1, 0, 1, 1], [0, 1, 1, 0], [1, 1, 1, 0]]; r = 2; s = 2; c = 0; listing #312ca7b0"
      - "grid = [[1, 1, 1, 0], [0, 1, 0, 1], [0, 0, 0, 1]]; r = 0; s = 0; c = 0; listing #c31c2d8f"
      - "grid = [[1, 0, 0, 0], [0, 1, 0, 1], [0, 0, 1, 1]]; r = 0; s = 1; c = 3; listing #d637eaf7"
      - "grid = [[0, 0, 1, 1], [0, 0, 0, 1], [0, 1, 1, 0]]; r = 2; s = 2; c = 0; listing #513074f9"
      - "grid = [[0, 1, 0, 1], [0, 1, 1, 0], [1, 1, 1, 0]]; r = 1; s = 1; c = 0; listing #5f8586d4"
      - "grid = [[1, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0, 0]]; r = 2; s = 0; c = 0; listing #4b8ff2a9"
      - "grid = [[0, 0, 1, 1], [0, 1, 1, 0], [1, 0, 1, 1]]; r = 2; s = 2; c = 1; listing #c9ab20b9"
      - "grid = [[1, 1, 0, 1], [1, 0, 1, 1], [1, 0, 0, 0]]; r = 0; s = 2; c = 0; listing #d76544d2"
      - "grid = [[0, 0, 0, 1], [0, 1, 1, 0], [1, 1, 1, 0]]; r = 1; s = 2; c = 1; listing #c1f67892"
      - "grid = [[1, 0, 0, 0], [0, 1, 1, 0], [1, 0, 1, 1]]; r = 1; s = 0; c = 1; listing #610312cc"
      - "grid = [[1, 0, 0, 0], [0, 1, 1, 0], [1, 1, 0, 1]]; r = 2; s = 0; c = 2; listing #ddbf9bba"
      - "grid = [[0, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0, 0]]; r = 0; s = 2; c = 3; listing #96d503ad"
      - "grid = [[0, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1]]; r = 0; s = 2; c = 1; listing #5906edcf"
      - "grid = [[1, 1, 0, 1], [1, 0, 0, 0], [0, 1, 1, 0]]; r = 2; s = 2; c = 2; listing #7e318307"
      - "grid = [[0, 1, 1, 0], [1, 1, 0, 1], [1, 0, 0, 0]]; r = 0; s = 0; c = 2; listing #f740d527"
      - "grid = [[1, 1, 0, 1], [1, 0, 0, 0], [0, 0, 0, 1]]; r = 1; s = 2; c = 2; listing #333a202b"
      - "grid = [[0, 1, 1, 0], [1, 0, 1, 1], [0, 1, 0, 1]]; r = 1; s = 1; c = 2; listing #9aa1ff5c"
      - "grid = [[1, 0, 1, 1], [0, 1, 0, 1], [0, 0, 1, 1]]; r = 0; s = 1; c = 2; listing #d56b107c"
      - "grid = [[1, 1, 0, 1], [0, 0, 1, 1], [1, 0, 1, 1]]; r = 2; s = 1; c = 2; listing #8b65cf77"
      - "grid = [[1, 0, 1, 1], [0, 1, 0, 1], [1, 0, 0, 0]]; r = 0; s = 1; c = 1; listing #b4f27f5f"
      - "grid = [[0, 0, 0, 1], [1, 1, 0, 1], [1, 0, 1, 1]]; r = 0; s = 2; c = 3; listing #aacaa680"
      - "grid = [[1, 1, 1, 0], [1, 0, 0, 0], [1, 1, 0, 1]]; r = 1; s = 1; c = 3; listing #56a88692"
      - "grid = [[0, 1, 0, 1], [0, 0, 1, 1], [0, 0, 0, 1]]; r = 2; s = 0; c = 2; listing #f58eab2c"
      - "grid = [[0, 1, 1, 0], [0, 1, 0, 1], [0, 0, 0, 1]]; r = 1; s = 2; c = 2; listing #4e73fb50"
      - "grid = [[1, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 1]]; r = 1; s = 1; c = 2; listing #e79741d0"
      - "grid = [[1, 0, 0, 0], [1, 0, 1, 1], [0, 1, 1, 0]]; r = 2; s = 1; c = 0; listing #f4b681b9"
      - "grid = [[1, 0, 0, 0], [0, 1, 0, 1], [0, 1, 1, 0]]; r = 0; s = 2; c = 0; listing #340901e3"
      - "grid = [[0, 0, 0, 1], [1, 1, 1, 0], [0, 1, 0, 1]]; r = 0; s = 1; c = 0; listing #c3ecf98b"
  mistakes:
    directive: "census"
    options: {of: "trick", hidden: "true"}
    tried: {1: 36, 2: 630, 3: 7140, 4: 58905}
    caught: {1: 36, 2: 630, 3: 7140, 4: 58680}
    pointed: {1: 36, 2: 0, 3: 900, 4: 0}
    missed: {1: 0, 2: 0, 3: 0, 4: 225}
    cards: 36
  noise:
    directive: "python"
    options: {body: "6ab4e093", continues: "letters", editable: "true"}
    stdout: "\
      Arrived: NEXAL\n\
      Damage at: [2, 1]"
  pick_card:
    directive: "question"
    options: {practice: "true", answer: "cards[r]|sum+cards[r][c]"}
    drawn: "4097a958b41bb3bb"
    it reads:
      - "let: cards = [[randint(0,1)for c in range(end=4)]for r in range(end=3)]"
      - "let: r = randint(0,2)"
      - "let: c = randint(0,3)"
      - "What does this print?"
      - "solution: Counting from 0, the row is {eval}`cards[r]`, so {eval}`cards[r] | sum` + {eval}`cards[r][c]` = {eval}`answer`."
    answer: [3]
    values:
      - "cards = [[1, 1, 1, 0], [0, 1, 0, 1], [0, 0, 0, 1]]; r = 1; c = 3; listing #43394d16; cards[r] = [0, 1, 0, 1]; cards[r] | sum = 2; cards[r][c] = 1"
  prices:
    directive: "python"
    options: {body: "f6da517e", editable: "true"}
    stdout: "\
      9 cards: square 7 Hamming 4\n\
      25 cards: square 11 Hamming 5\n\
      64 cards: square 17 Hamming 7\n\
      100 cards: square 21 Hamming 7\n\
      400 cards: square 41 Hamming 9"
  python-1db16c0d-1:
    directive: "python"
    options: {body: "cd6e80cc", continues: "square", raises: "IndexError"}
    stdout: ""
  python-6f8f32fe-1:
    directive: "python"
    options: {body: "8cf62aa9", continues: "finder"}
  python-748a6cda-1:
    directive: "python"
    options: {body: "e41086d1", continues: "finder"}
  python-74e371d1-1:
    directive: "python"
    options: {body: "207899a1", continues: "finder"}
  python-83aaad6a-1:
    directive: "python"
    options: {body: "8bba5d24", continues: "letters"}
  python-97c23d06-1:
    directive: "python"
    options: {body: "39f2355c", continues: "letters"}
  python-b0cc98e2-1:
    directive: "python"
    options: {body: "9dc578f7", continues: "letters"}
  rectangle:
    directive: "flip"
    options: {of: "trick", at: "[3, 4] [3, 6] [6, 4] [6, 6]", hidden: "true"}
    bits:
      - "100111"
      - "011011"
      - "110101"
      - "001010"
      - "101101"
      - "101110"
    at: [[3, 4], [3, 6], [6, 4], [6, 6]]
    odd_rows: []
    odd_columns: []
    found: null
    verdict: "fine"
    outcome: "missed"
  sheet:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "look_up"
      - "count_dark"
      - "extra_card"
      - "trace_rows"
      - "get_column"
      - "weak_test"
      - "bluff"
      - "bottom_row"
      - "write_mend"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-8c7fcb5d-1:
    directive: "show"
    options: {reveal: "false", of: "turned"}
  shown:
    directive: "let"
    value: [[1, 1, 0], [0, 1, 0]]
  sides:
    directive: "let"
    value: [3, 5, 8, 10, 20]
  square:
    directive: "python"
    options: {body: "204db4e8", editable: "true"}
    stdout: "\
      [1, 1, 0, 0, 0]\n\
      0\n\
      2"
  table-4dfd7b8d-1:
    directive: "table"
    options: {for: "r in range(end=2)"}
    rows:
      - ["grid[0]", 1, 1, 0]
      - ["grid[1]", 0, 1, 0]
    head:
      - "Row"
      - "Place 0"
      - "Place 1"
      - "Place 2"
  table-9bd778e8-1:
    directive: "table"
    options: {for: "rows,columns in[[0,0],[1,1],[2,2],[0,2]]", blank: "It returns"}
    rows:
      - [0, 0, "fine"]
      - [1, 1, "[row, column]"]
      - [2, 2, "too many"]
      - [0, 2, "too many"]
    head:
      - "Odd rows"
      - "Odd columns"
      - "It returns"
  trace_rows:
    directive: "question"
    options: {level: "core"}
    drawn: "955135e90d8ea3f5"
    it reads:
      - "let: grid = [n|binary(width=3)|digits for n in sample(range(end=8),4)]"
      - "Trace this. Fill in the table each time the loop goes round."
      - "table: :for: r in range(end=4) :across: true :blank: sum(grid[r]), odd"
    "it stands in": "sheet"
    in the maker: "120 copies, 18463049"
    values:
      - "grid = [[0, 0, 0], [1, 1, 1], [1, 0, 0], [0, 0, 1]]; listing #ceba7407; steps #d77d671b"
      - "grid = [[0, 1, 0], [1, 1, 1], [0, 0, 0], [1, 1, 0]]; listing #3c499844; steps #77d9de24"
      - "grid = [[1, 1, 1], [0, 0, 1], [0, 1, 0], [1, 0, 0]]; listing #cb955ab9; steps #2a6035a0"
      - "grid = [[1, 1, 0], [1, 0, 1], [0, 0, 1], [0, 1, 0]]; listing #5cecfe42; steps #691d243e"
      - "grid = [[1, 0, 1], [1, 0, 0], [0, 0, 1], [0, 1, 0]]; listing #00d30471; steps #e6cc0287"
      - "grid = [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]]; listing #2bb30cc8; steps #4768deef"
      - "grid = [[1, 0, 0], [1, 1, 1], [0, 1, 0], [0, 1, 1]]; listing #bdffb98b; steps #8f9a8219"
      - "grid = [[1, 0, 0], [1, 1, 0], [0, 0, 1], [1, 0, 1]]; listing #0feff2a2; steps #dfcf4d77"
      - "grid = [[0, 1, 1], [1, 0, 1], [1, 0, 0], [1, 1, 1]]; listing #a93b74a6; steps #b0e1221a"
      - "grid = [[1, 1, 1], [1, 1, 0], [0, 0, 0], [0, 1, 0]]; listing #a9c651a0; steps #df9b3858"
      - "grid = [[0, 1, 1], [1, 0, 0], [1, 1, 0], [0, 0, 1]]; listing #687d88a5; steps #39f2aa44"
      - "grid = [[0, 0, 1], [0, 1, 1], [1, 1, 0], [1, 0, 1]]; listing #02239f58; steps #15bcc092"
      - "grid = [[1, 0, 0], [1, 1, 0], [0, 0, 1], [0, 0, 0]]; listing #836457f5; steps #aa0d20c7"
      - "grid = [[1, 1, 0], [1, 1, 1], [0, 1, 1], [0, 0, 0]]; listing #f24b2890; steps #2522b042"
      - "grid = [[1, 1, 1], [1, 1, 0], [0, 1, 1], [1, 0, 0]]; listing #eccd014c; steps #a7f948ac"
      - "grid = [[0, 1, 0], [1, 0, 1], [0, 0, 0], [1, 1, 1]]; listing #3d48f417; steps #9789b4f8"
      - "grid = [[1, 0, 0], [0, 1, 1], [0, 0, 1], [0, 1, 0]]; listing #6da02288; steps #2445a638"
      - "grid = [[1, 0, 0], [1, 1, 1], [0, 0, 1], [0, 1, 1]]; listing #ce679926; steps #8f9a8219"
      - "grid = [[1, 1, 1], [0, 0, 0], [1, 0, 0], [0, 1, 1]]; listing #c6f2a8d1; steps #826e1527"
      - "grid = [[0, 1, 1], [1, 1, 1], [0, 0, 1], [0, 0, 0]]; listing #f7bcbce8; steps #2ce2ea47"
      - "grid = [[1, 1, 0], [1, 0, 0], [0, 1, 0], [0, 1, 1]]; listing #3a2b6918; steps #cd67b3e1"
      - "grid = [[1, 0, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]]; listing #2b455e9e; steps #15354e3a"
      - "grid = [[0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 1, 1]]; listing #6685b927; steps #dc9a319c"
      - "grid = [[0, 0, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1]]; listing #cff7c64c; steps #8d7fb35a"
      - "grid = [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 0, 1]]; listing #0e8e946c; steps #0295b909"
      - "grid = [[1, 1, 0], [0, 1, 0], [1, 0, 1], [0, 0, 1]]; listing #18e597e2; steps #39f2aa44"
      - "grid = [[1, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1]]; listing #6ee7c647; steps #126bdca9"
      - "grid = [[1, 0, 0], [1, 1, 0], [0, 0, 0], [0, 0, 1]]; listing #4adf5fc5; steps #72f168e3"
      - "grid = [[0, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 1]]; listing #a6e6a0fb; steps #bb706d6a"
      - "grid = [[1, 0, 1], [0, 1, 0], [1, 1, 0], [0, 1, 1]]; listing #31c5d6c2; steps #3d048972"
  trace_rows.steps:
    directive: "table"
    options: {for: "r in range(end=4)", across: "true", blank: "sum(grid[r]), odd"}
  trick:
    directive: "grid"
    options: {body: "10011 01101 11000 00101 10110", hidden: "true"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "100111"
      - "011011"
      - "110000"
      - "001010"
      - "101101"
      - "101011"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 1
    row_counts: [4, 4, 2, 2, 4, 4]
    column_counts: [4, 2, 4, 2, 4, 4]
  trick-bb5b6f5c-1:
    directive: "trick"
    options: {mode: "detective", solver: "finder.find_flip"}
    drawn: "707ebedf47746c5d"
  turned:
    directive: "flip"
    options: {of: "trick", at: "[3, 4]", digits: "true", legend: "false"}
    bits:
      - "100111"
      - "011011"
      - "110100"
      - "001010"
      - "101101"
      - "101011"
    at: [[3, 4]]
    odd_rows: [3]
    odd_columns: [4]
    found: [3, 4]
    verdict: "located"
    outcome: "repaired"
  weak_test:
    directive: "question"
    options: {level: "core"}
    drawn: "827d21788077165a"
    it reads:
      - "A magician returns `[column, row]` by mistake, yet it finds the card at [2, 2]. Why? Give a card that would show up the mistake."
      - "space: :lines: 2"
      - "solution: Swapping two equal numbers changes nothing. Any card whose row and column differ, such as [0, 1], shows it up."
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
  weak_test.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  word:
    directive: "damaged-word"
    options: {word: "NEPAL", seed: "7", hidden: "true"}
    drawn: "1a033e000ebdc406"
    sent: "NEPAL"
    arrived: "NEXAL"
    repaired: "NEPAL"
    bits:
      - "011101"
      - "001010"
      - "110001"
      - "000011"
      - "011000"
      - "101101"
    at: [[3, 2]]
    odd_rows: [3]
    odd_columns: [2]
    found: [3, 2]
    verdict: "located"
    outcome: "repaired"
    rows: 6
    columns: 6
    width: 5
  write_mend:
    directive: "question"
    options: {level: "stretch"}
    drawn: "827d21788077165a"
    it reads:
      - "Write `mend(grid)`. It uses `odd_lines`, and turns a card back only if exactly one row and one column are odd."
      - "space: :lines: 5"
      - "solution: Get `rows, columns = odd_lines(grid)`. If both have length 1, flip `grid[rows[0]][columns[0]]`: take it away from 1."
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
  write_mend.space-18764147-1:
    directive: "space"
    options: {lines: "5"}
cells:
  added:
    hash: "fc97d773b4579118a3a255a4618564c40cb4134422631ed6222506f55ada766b"
    exported:
      grid:
        - [1, 0, 0, 1, 1, 1]
        - [0, 1, 1, 0, 1, 1]
        - [1, 1, 0, 0, 0, 0]
        - [0, 0, 1, 0, 1, 0]
        - [1, 0, 1, 1, 0, 1]
        - [1, 0, 1, 0, 1, 1]
  adding:
    hash: "e32b46d6794acded20b8ec43e7c80f270786122b4b312e5e9640f7aeeba9a1a4"
    output:
      - kind: "grid"
        rows:
          - [1, 0, 0, 1, 1, 1]
          - [0, 1, 1, 0, 1, 1]
          - [1, 1, 0, 0, 0, 0]
          - [0, 0, 1, 0, 1, 0]
          - [1, 0, 1, 1, 0, 1]
          - [1, 0, 1, 0, 1, 1]
        colours:
          - "gold"
          - "navy"
  blocks-28a293cb-1:
    hash: "38820d3ed9ec5e65b7ac13be1e9beff2af50ca100f5f81594603dd6d7fd0cdff"
    failed: {case: 0, got: null, error: null}
  blocks-3d88694f-1:
    hash: "5ec19bc3a8cd78284deeb3d9025a7afd5b8b153a54a3929e4ca0c0df5cfc7542"
  every:
    hash: "ea228519d266728cb8af85799c8b5310eed30f1fb9428059f352ef77f6c33c43"
    output:
      - kind: "text"
        text: "\
          1 turned: missed 0 of 36\n\
          \  pointed at one card: 36\n\
          2 turned: missed 0 of 630\n\
          \  pointed at one card: 0\n\
          3 turned: missed 0 of 7140\n\
          \  pointed at one card: 900\n\
          4 turned: missed 225 of 58905\n\
          \  pointed at one card: 0\n"
  extra:
    hash: "44c50f951d375622e96ed99cd0b06a20217514e510c14558f439e3147034f3c9"
    output:
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "0\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "0\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card (0 or 1)? "
      - kind: "typed"
        text: "1\n"
      - kind: "text"
        text: "The extra card is 1\n"
  finder:
    hash: "881b09e6e59d341233b326680cd7651bbb45dba788513122faa2e61c0ac96b60"
    output: [{kind: "text", text: "[2, 3]\n"}]
  letters:
    hash: "91d550f23b981f1d9ff58cf4d05845c77d5a6ed89f67a36525933757a355f93c"
  noise:
    hash: "7d91b1cada573fb7cddbc49029404d11ac71f16abf240bd89f556d3d2202cc0b"
    output:
      - kind: "text"
        text: "\
          Arrived: NEXAL\n\
          Damage at: [2, 1]\n"
  prices:
    hash: "35b32a202d3e935aa65e19ee548e86e82a4bb034b37fc8f6459a2e50d6dd84ff"
    output:
      - kind: "text"
        text: "\
          9 cards: square 7 Hamming 4\n\
          25 cards: square 11 Hamming 5\n\
          64 cards: square 17 Hamming 7\n\
          100 cards: square 21 Hamming 7\n\
          400 cards: square 41 Hamming 9\n"
  python-1db16c0d-1:
    hash: "3c5e2b4050029a40cc3733355e8df231348c6f2bd8aeeb5691f607e97b43c6d7"
    error:
      kind: "IndexError"
      message: "list index out of range"
      cell: 1
      line: 1
      frames:
        - cell: 1
          line: 1
          function: "<module>"
  python-6f8f32fe-1:
    hash: "e9b4ec83c67534a9f94f09edcac8852b9c5630141c9c98c67f2e552767ba5861"
    failed: {case: 50, got: null, error: null}
  python-748a6cda-1:
    hash: "8f48574afec2cb3169920ee833427be7af1fd8e9415df70d859503075f69c3d3"
    failed: {case: 1, got: null, error: null}
  python-74e371d1-1:
    hash: "7f1c3767c7754e4afebd98b75fb6a56a2afe2f7c852009eee8ff5a42bd071512"
  python-83aaad6a-1:
    hash: "60cb4981cefa36ab197d3aff06025a22d271b7d6ea139076cfa5645300fb4320"
  python-97c23d06-1:
    hash: "69a058b3a354db1f5e69411dcfae7a0a1f62d62f6af6c172a4afe5372b274c37"
    failed: {case: 1, got: null, error: null}
  python-b0cc98e2-1:
    hash: "1a55623e3fff28c413567aa5a3af49a698b00e68c8089afffd90b3236baeb8bc"
    failed: {case: 38, got: null, error: null}
  square:
    hash: "d62f5e60ccd4fc58c3468c38fb54e6fc1a580882780ee811d07ff8875f76c0e6"
    output:
      - kind: "text"
        text: "\
          [1, 1, 0, 0, 0]\n\
          0\n\
          2\n"
