# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "(mistakes.tried[4] / mistakes.missed[4]) | round | int": 262
  "example_turned.found[0]": 2
  "example_turned.found[1]": 2
  home.cards: 16
  "mistakes.missed[4]": 225
  "mistakes.pointed[3]": 900
  "mistakes.tried[2]": 630
  "mistakes.tried[3]": 7140
  "mistakes.tried[4]": 58905
  trick.added: 11
  trick.cards: 36
  "trick.columns - 1": 5
  "trick.row_counts | join(sep=\", \")": "4, 4, 2, 2, 4, 4"
  "trick.rows - 1": 5
  "turned.found[0]": 3
  "turned.found[1]": 4
  "warm_odd | join(sep=\" and \")": "1 and 4"
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: odd and even, and rows"
  - "solution: Rows {eval}`warm_odd | join(sep=\" and \")`. Zero is even."
  - "teacher: “Pair up the dark cards in each row."
  - "teacher: Perform it with real cards before anyone opens"
  - "teacher: Perform it twice with the large cards. “Lay"
  - "solution: Every line is even. The extra cards are parity cards."
  - "teacher: “Count the top row with me. Now the"
  - "teacher: “Thumbs up for dark, and down for light."
  - "teacher: “Every line was even, until one card was"
  - "teacher: “Start with four by four. Both of you"
  - "solution: A scratch, or a crackle of radio noise."
  - "teacher: “Every photo, song and message on a computer"
  - "teacher: Give this ten minutes before anyone scrolls on."
  - "teacher: “Here I turned two. The magician sees trouble,"
  - "solution: Each line that changes, changes twice."
  - "teacher: “What shape do they make? Count a row"
  - "teacher: “If one card is turned, will you always"
  - "teacher: “This example is at the top of your"
  - "solution: Look for these steps: add a card to each row and column to make it even; after the turn, find the odd row and the odd column; point to where they cross. The step most often left out is the columns."
  - "teacher: “Heads can be dark, and tails light. Start"
results:
  crime:
    directive: "question"
    options: {level: "core"}
    drawn: "827d21788077165a"
    it reads:
      - "The perfect crime. How can four turned cards leave no trace, and why?"
      - "space: :lines: 2"
      - "solution: Turn the four corners of any rectangle. Each of its rows and columns changes twice, so it stays even."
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
  crime.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  crimes:
    directive: "question"
    options: {level: "stretch", answer: "counted.missed[4]"}
    drawn: "b368cc3daa79eccd"
    it reads:
      - "let: tall = randint(3,8)"
      - "let: wide = randint(3,8)"
      - "census: :flips: 4 :hidden: true"
      - "A finished layout has {eval}`tall` rows and {eval}`wide` columns. In how many ways can a cheat turn four cards so that nothing shows? Start by counting the ways to choose two rows."
      - "space: :lines: 1"
      - "solution: Choose two rows and two columns: {eval}`choose(tall, 2)` × {eval}`choose(wide, 2)` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 09a70502"
    answer: [100, 60, 45, 63, 30, 588, 60, 315, 9, 420, 90, 225, 18, 90, 420, 45, 588, 150, 784, 84, 36, 18, 126, 168, 210, 441, 280, 210, 63, 30]
    values:
      - "tall = 5; wide = 5; counted #f766ca70; choose(tall, 2) = 10; choose(wide, 2) = 10"
      - "tall = 4; wide = 5; counted #333265fb; choose(tall, 2) = 6; choose(wide, 2) = 10"
      - "tall = 6; wide = 3; counted #e3e97465; choose(tall, 2) = 15; choose(wide, 2) = 3"
      - "tall = 7; wide = 3; counted #694340da; choose(tall, 2) = 21; choose(wide, 2) = 3"
      - "tall = 5; wide = 3; counted #a123c7fd; choose(tall, 2) = 10; choose(wide, 2) = 3"
      - "tall = 8; wide = 7; counted #59c2a69a; choose(tall, 2) = 28; choose(wide, 2) = 21"
      - "tall = 5; wide = 4; counted #333265fb; choose(tall, 2) = 10; choose(wide, 2) = 6"
      - "tall = 7; wide = 6; counted #e8d2226e; choose(tall, 2) = 21; choose(wide, 2) = 15"
      - "tall = 3; wide = 3; counted #bd812b6c; choose(tall, 2) = 3; choose(wide, 2) = 3"
      - "tall = 6; wide = 8; counted #7303df6b; choose(tall, 2) = 15; choose(wide, 2) = 28"
      - "tall = 6; wide = 4; counted #c803f4a0; choose(tall, 2) = 15; choose(wide, 2) = 6"
      - "tall = 6; wide = 6; counted #54b1a787; choose(tall, 2) = 15; choose(wide, 2) = 15"
      - "tall = 3; wide = 4; counted #108f449c; choose(tall, 2) = 3; choose(wide, 2) = 6"
      - "tall = 4; wide = 6; counted #c803f4a0; choose(tall, 2) = 6; choose(wide, 2) = 15"
      - "tall = 8; wide = 6; counted #7303df6b; choose(tall, 2) = 28; choose(wide, 2) = 15"
      - "tall = 3; wide = 6; counted #e3e97465; choose(tall, 2) = 3; choose(wide, 2) = 15"
      - "tall = 7; wide = 8; counted #59c2a69a; choose(tall, 2) = 21; choose(wide, 2) = 28"
      - "tall = 5; wide = 6; counted #06ab95eb; choose(tall, 2) = 10; choose(wide, 2) = 15"
      - "tall = 8; wide = 8; counted #38f21fa7; choose(tall, 2) = 28; choose(wide, 2) = 28"
      - "tall = 8; wide = 3; counted #12f717a7; choose(tall, 2) = 28; choose(wide, 2) = 3"
      - "tall = 4; wide = 4; counted #6eb3be66; choose(tall, 2) = 6; choose(wide, 2) = 6"
      - "tall = 4; wide = 3; counted #108f449c; choose(tall, 2) = 6; choose(wide, 2) = 3"
      - "tall = 4; wide = 7; counted #e966b9b8; choose(tall, 2) = 6; choose(wide, 2) = 21"
      - "tall = 8; wide = 4; counted #9e439ce5; choose(tall, 2) = 28; choose(wide, 2) = 6"
      - "tall = 5; wide = 7; counted #364b05fc; choose(tall, 2) = 10; choose(wide, 2) = 21"
      - "tall = 7; wide = 7; counted #b2f5114c; choose(tall, 2) = 21; choose(wide, 2) = 21"
      - "tall = 5; wide = 8; counted #50b313a5; choose(tall, 2) = 10; choose(wide, 2) = 28"
      - "tall = 7; wide = 5; counted #364b05fc; choose(tall, 2) = 21; choose(wide, 2) = 10"
      - "tall = 3; wide = 7; counted #694340da; choose(tall, 2) = 3; choose(wide, 2) = 21"
      - "tall = 3; wide = 5; counted #a123c7fd; choose(tall, 2) = 3; choose(wide, 2) = 10"
  crimes.counted:
    directive: "census"
    options: {flips: "4", hidden: "true"}
  crimes.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  example:
    directive: "grid"
    options: {body: "101 011", hidden: "true"}
    data:
      - "101"
      - "011"
    bits:
      - "1010"
      - "0110"
      - "1100"
    rows: 3
    columns: 4
    cards: 12
    added: 6
    corner: 0
    row_counts: [2, 2, 2]
    column_counts: [2, 2, 2, 0]
  example_turned:
    directive: "flip"
    options: {of: "example", at: "[2, 2]", reveal: "true", counts: "true", legend: "false"}
    bits:
      - "1010"
      - "0010"
      - "1100"
    at: [[2, 2]]
    odd_rows: [2]
    odd_columns: [2]
    found: [2, 2]
    verdict: "located"
    outcome: "repaired"
  explain:
    directive: "question"
    options: {level: "support"}
    drawn: "827d21788077165a"
    it reads:
      - "How do you know which card was turned? Use the words odd, row and column."
      - "space: :lines: 2"
      - "solution: Every line was even. The turned card is where the odd row meets the odd column."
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
  explain.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  find:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "2", level: "core"}
    drawn: "da8e26d22e6a932c"
    it reads:
      - "task: One card has been turned. Ring it, and write where it is."
    "it stands in": "sheet"
    in the maker: "120 copies, ed80ec55"
    answer:
      - [[3, 1], [5, 4]]
      - [[2, 6], [4, 3]]
      - [[2, 3], [1, 2]]
      - [[1, 5], [1, 4]]
      - [[5, 5], [6, 6]]
      - [[1, 5], [1, 5]]
      - [[3, 1], [1, 6]]
      - [[1, 2], [4, 1]]
      - [[1, 3], [6, 1]]
      - [[5, 6], [2, 3]]
      - [[6, 2], [3, 3]]
      - [[4, 2], [4, 2]]
      - [[5, 2], [4, 1]]
      - [[1, 1], [3, 2]]
      - [[2, 4], [1, 3]]
      - [[1, 1], [6, 1]]
      - [[4, 6], [5, 1]]
      - [[6, 2], [1, 1]]
      - [[6, 6], [2, 2]]
      - [[5, 2], [2, 6]]
      - [[2, 4], [2, 6]]
      - [[5, 1], [2, 2]]
      - [[1, 3], [3, 5]]
      - [[6, 5], [1, 2]]
      - [[6, 2], [1, 2]]
      - [[3, 1], [4, 3]]
      - [[2, 2], [6, 3]]
      - [[3, 2], [6, 3]]
      - [[6, 2], [6, 6]]
      - [[6, 1], [5, 4]]
  find_small:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "3", seed: "2", level: "support", data: "3x3"}
    drawn: "f925ecb980bc1795"
    it reads:
      - "task: One card has been turned. Ring it, and write where it is."
    "it stands in": "sheet"
    in the maker: "120 copies, 63ed89cc"
    answer:
      - [[3, 3], [2, 2], [3, 1]]
      - [[1, 2], [3, 2], [4, 1]]
      - [[2, 3], [3, 1], [4, 4]]
      - [[2, 1], [1, 1], [3, 2]]
      - [[4, 1], [4, 4], [1, 2]]
      - [[2, 3], [3, 2], [2, 4]]
      - [[1, 3], [4, 4], [4, 2]]
      - [[2, 2], [2, 4], [2, 2]]
      - [[1, 1], [3, 3], [2, 3]]
      - [[1, 2], [4, 3], [1, 4]]
      - [[4, 1], [2, 2], [4, 4]]
      - [[2, 1], [2, 4], [4, 2]]
      - [[2, 2], [2, 3], [2, 3]]
      - [[1, 2], [4, 1], [1, 2]]
      - [[1, 2], [1, 3], [1, 1]]
      - [[4, 4], [1, 4], [3, 3]]
      - [[3, 1], [1, 3], [2, 2]]
      - [[3, 4], [1, 4], [3, 4]]
      - [[3, 1], [1, 2], [2, 2]]
      - [[1, 4], [1, 3], [4, 2]]
      - [[2, 4], [2, 4], [1, 3]]
      - [[3, 2], [1, 3], [3, 1]]
      - [[1, 3], [1, 2], [3, 2]]
      - [[3, 2], [3, 4], [4, 3]]
      - [[2, 1], [1, 1], [3, 2]]
      - [[1, 1], [3, 4], [1, 1]]
      - [[4, 1], [1, 2], [4, 2]]
      - [[1, 2], [4, 2], [1, 2]]
      - [[2, 3], [3, 4], [3, 2]]
      - [[4, 3], [4, 4], [1, 3]]
  finish:
    directive: "puzzle"
    options: {kind: "add-parity", repeat: "3", level: "core", data: "4x4"}
    drawn: "417295efbbfdb90e"
    it reads:
      - "task: Shade empty cards to make every row and column even."
    "it stands in": "sheet"
    in the maker: "120 copies, fc54cc68"
    answer:
      - [["10010", "01001", "10001", "11101", "10111"], ["01010", "00110", "00110", "10111", "11101"], ["00011", "11101", "11011", "01010", "01111"]]
      - [["10111", "00101", "01111", "11110", "00011"], ["00011", "00011", "00011", "10100", "10111"], ["00011", "10001", "01001", "00011", "11000"]]
      - [["10001", "01100", "00101", "00101", "11101"], ["10111", "11011", "01010", "10100", "10010"], ["11101", "11101", "01111", "10010", "11101"]]
      - [["11011", "00110", "11011", "10001", "10111"], ["11011", "10100", "00011", "00000", "01100"], ["01100", "10001", "10001", "00000", "01100"]]
      - [["01010", "00101", "00101", "00000", "01010"], ["10100", "01100", "00000", "00110", "11110"], ["11000", "00011", "01100", "11000", "01111"]]
      - [["00110", "01100", "10010", "01111", "10111"], ["00101", "01111", "10100", "10111", "01001"], ["10111", "01010", "10010", "00011", "01100"]]
      - [["11000", "01100", "11000", "11110", "10010"], ["11110", "10001", "01100", "10111", "10100"], ["01001", "11110", "11000", "01111", "00000"]]
      - [["00110", "01111", "00110", "10100", "11011"], ["10001", "00101", "11110", "10100", "11110"], ["10010", "00110", "00101", "11110", "01111"]]
      - [["01010", "11011", "01100", "11110", "00011"], ["10010", "01001", "01001", "11101", "01111"], ["00101", "11000", "01111", "01010", "11000"]]
      - [["11101", "11000", "11101", "10010", "01010"], ["10001", "01001", "01001", "10010", "00011"], ["11110", "11101", "00000", "10111", "10100"]]
      - [["01111", "11000", "00110", "00011", "10010"], ["00110", "00110", "11000", "11011", "00011"], ["00011", "11110", "11000", "01111", "01010"]]
      - [["11110", "10100", "01001", "00101", "00110"], ["10111", "10100", "01111", "10001", "11101"], ["01100", "11101", "11110", "10111", "11000"]]
      - [["10001", "01010", "00101", "11110", "00000"], ["01010", "00110", "10001", "11101", "00000"], ["11011", "00000", "00011", "11011", "00011"]]
      - [["11101", "01111", "10100", "00011", "00101"], ["10100", "11101", "10100", "11011", "00110"], ["10111", "11110", "00011", "00000", "01010"]]
      - [["01111", "00101", "10100", "01100", "10010"], ["10010", "10100", "10010", "01010", "11110"], ["11000", "10111", "10010", "11011", "00110"]]
      - [["10001", "00110", "01111", "10010", "01010"], ["11011", "01010", "10100", "11101", "11000"], ["10010", "10111", "01010", "10010", "11101"]]
      - [["01111", "10001", "01010", "10100", "00000"], ["00101", "00011", "01100", "00000", "01010"], ["00011", "00110", "11011", "11011", "00101"]]
      - [["10001", "10010", "10001", "10010", "00000"], ["10001", "11000", "00011", "01010", "00000"], ["11110", "10100", "01100", "11101", "11011"]]
      - [["01100", "00101", "10001", "01001", "10001"], ["10001", "01100", "11000", "01111", "01010"], ["10100", "11011", "01100", "01100", "01111"]]
      - [["11011", "00101", "10111", "11110", "10111"], ["01100", "00000", "01111", "01001", "01010"], ["10111", "01111", "11101", "00000", "00101"]]
      - [["01010", "00110", "10001", "00000", "11101"], ["10100", "11000", "11011", "11110", "01001"], ["01100", "00110", "10100", "11110", "00000"]]
      - [["10010", "01100", "00000", "10100", "01010"], ["01100", "10010", "11101", "00101", "00110"], ["01111", "11000", "01010", "11101", "00000"]]
      - [["11110", "01010", "00000", "01111", "11011"], ["11011", "10001", "10001", "11101", "00110"], ["00000", "01001", "01001", "10010", "10010"]]
      - [["00011", "10111", "11011", "10010", "11101"], ["10100", "11110", "00011", "00110", "01111"], ["11110", "11000", "01010", "01001", "00101"]]
      - [["11011", "11000", "00101", "10111", "10001"], ["10111", "11101", "01100", "00011", "00101"], ["00110", "11110", "11011", "10100", "10111"]]
      - [["10010", "11110", "00011", "11110", "10001"], ["11110", "01010", "10100", "11011", "11011"], ["00011", "00101", "00011", "10010", "10111"]]
      - [["10010", "10100", "01111", "01100", "00101"], ["01001", "11110", "11110", "11011", "10010"], ["11101", "11000", "11011", "11110", "00000"]]
      - [["11000", "01001", "01010", "10100", "01111"], ["10001", "00101", "01010", "01100", "10010"], ["01100", "11110", "10111", "11011", "11110"]]
      - [["10111", "01001", "10111", "10111", "11110"], ["01001", "10010", "00011", "00101", "11101"], ["10010", "00101", "00011", "01111", "11011"]]
      - [["11011", "11101", "01010", "01100", "00000"], ["01010", "11110", "10100", "00011", "00011"], ["10111", "00000", "11011", "00110", "01010"]]
  finish_small:
    directive: "puzzle"
    options: {kind: "add-parity", repeat: "3", level: "support", data: "3x3"}
    drawn: "b01f47aceceea58f"
    it reads:
      - "task: Shade empty cards to make every row and column even."
    "it stands in": "sheet"
    in the maker: "120 copies, 5a49aa34"
    answer:
      - [["0000", "0110", "1010", "1100"], ["1001", "0011", "0011", "1001"], ["0110", "1111", "1010", "0011"]]
      - [["1010", "1100", "0011", "0101"], ["0000", "0101", "0000", "0101"], ["1001", "1001", "1001", "1001"]]
      - [["0110", "1111", "1001", "0000"], ["1111", "0011", "1100", "0000"], ["1111", "1010", "1100", "1001"]]
      - [["0011", "1001", "1001", "0011"], ["0101", "0110", "1111", "1100"], ["0011", "1111", "1010", "0110"]]
      - [["1010", "1100", "0110", "0000"], ["0110", "0000", "0101", "0011"], ["1111", "1010", "0101", "0000"]]
      - [["1111", "1010", "1010", "1111"], ["1100", "1001", "1001", "1100"], ["1010", "0000", "0110", "1100"]]
      - [["1111", "1001", "0000", "0110"], ["1100", "0101", "0000", "1001"], ["0011", "1010", "0000", "1001"]]
      - [["1100", "0110", "1100", "0110"], ["1100", "1100", "1001", "1001"], ["1001", "0000", "0101", "1100"]]
      - [["0000", "0000", "1010", "1010"], ["0101", "0000", "1001", "1100"], ["1010", "1010", "0101", "0101"]]
      - [["1010", "0011", "1010", "0011"], ["1111", "0101", "1001", "0011"], ["0101", "1111", "0101", "1111"]]
      - [["1010", "1111", "1100", "1001"], ["1111", "1111", "0011", "0011"], ["1111", "0101", "0110", "1100"]]
      - [["1111", "1001", "1010", "1100"], ["0101", "0110", "1001", "1010"], ["1100", "0101", "1001", "0000"]]
      - [["1111", "1010", "0011", "0110"], ["0011", "1001", "1100", "0110"], ["1100", "1010", "1001", "1111"]]
      - [["0000", "0110", "0011", "0101"], ["1111", "0000", "0101", "1010"], ["1100", "0000", "1001", "0101"]]
      - [["0000", "0011", "0110", "0101"], ["0000", "0000", "0000", "0000"], ["0000", "1111", "1100", "0011"]]
      - [["0000", "0101", "1010", "1111"], ["1111", "1100", "1100", "1111"], ["1001", "0000", "1111", "0110"]]
      - [["1111", "1100", "1001", "1010"], ["0110", "1010", "0110", "1010"], ["1100", "0011", "1111", "0000"]]
      - [["0101", "1001", "0011", "1111"], ["0011", "0011", "0000", "0000"], ["0000", "1111", "1111", "0000"]]
      - [["1010", "1111", "0101", "0000"], ["1010", "1111", "0011", "0110"], ["1111", "1111", "0000", "0000"]]
      - [["0101", "0110", "0011", "0000"], ["1010", "1100", "1100", "1010"], ["0101", "1100", "0110", "1111"]]
      - [["1001", "1001", "1010", "1010"], ["0011", "0110", "0110", "0011"], ["0011", "1010", "0110", "1111"]]
      - [["1010", "1111", "1010", "1111"], ["1111", "1100", "0000", "0011"], ["1111", "1111", "0110", "0110"]]
      - [["1111", "1100", "0101", "0110"], ["0000", "1111", "0101", "1010"], ["1010", "1001", "0110", "0101"]]
      - [["0110", "0110", "1010", "1010"], ["1111", "1100", "0110", "0101"], ["1010", "0011", "1111", "0110"]]
      - [["1001", "0011", "0110", "1100"], ["1100", "1001", "1010", "1111"], ["0000", "1010", "0000", "1010"]]
      - [["0110", "0101", "0101", "0110"], ["1010", "1001", "1010", "1001"], ["1010", "1001", "1111", "1100"]]
      - [["1010", "0000", "0011", "1001"], ["0110", "0000", "1010", "1100"], ["0110", "0110", "0101", "0101"]]
      - [["0011", "1001", "0101", "1111"], ["0101", "1010", "0110", "1001"], ["1010", "1001", "0011", "0000"]]
      - [["0000", "1111", "1001", "0110"], ["1001", "1111", "1111", "1001"], ["0110", "0011", "0011", "0110"]]
      - [["0101", "1001", "0110", "1010"], ["0101", "0101", "0011", "0011"], ["0000", "0101", "0101", "0000"]]
  flip-a616197b-1:
    directive: "flip"
    options: {of: "trick", at: "[3, 4]", reveal: "true"}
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
  flip-b893cb0e-1:
    directive: "flip"
    options: {of: "trick", at: "[2, 2] [4, 5]", reveal: "true", legend: "false"}
    bits:
      - "100111"
      - "001011"
      - "110000"
      - "001000"
      - "101101"
      - "101011"
    at: [[2, 2], [4, 5]]
    odd_rows: [2, 4]
    odd_columns: [2, 5]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  flip-ccb22147-1:
    directive: "flip"
    options: {of: "trick", at: "[2, 2] [2, 5] [4, 2] [4, 5]", reveal: "true", legend: "false"}
    bits:
      - "100111"
      - "001001"
      - "110000"
      - "011000"
      - "101101"
      - "101011"
    at: [[2, 2], [2, 5], [4, 2], [4, 5]]
    odd_rows: []
    odd_columns: []
    found: null
    verdict: "fine"
    outcome: "missed"
  framed:
    directive: "question"
    options: {level: "stretch", answer: "{\"Row\":lied.found[0],\"Column\":lied.found[1]}"}
    drawn: "cfaab898f4f0b874"
    it reads:
      - "let: rs = sample(range(start=1,end=7),2)"
      - "let: cs = sample(range(start=1,end=7),2)"
      - "flip: :of: trick :hidden: true"
      - "A cheat turns the cards in columns {eval}`cs | sort | join(sep=\" and \")` of row {eval}`rs[0]`, and the card in column {eval}`cs[0]` of row {eval}`rs[1]`. Which innocent card does the magician blame?"
    "it stands in": "sheet"
    in the maker: "120 copies, e7aac9ad"
    answer:
      - {Row: 5, Column: 1}
      - {Row: 5, Column: 5}
      - {Row: 5, Column: 4}
      - {Row: 3, Column: 5}
      - {Row: 5, Column: 4}
      - {Row: 6, Column: 3}
      - {Row: 2, Column: 4}
      - {Row: 3, Column: 2}
      - {Row: 4, Column: 5}
      - {Row: 5, Column: 3}
      - {Row: 5, Column: 6}
      - {Row: 2, Column: 4}
      - {Row: 3, Column: 3}
      - {Row: 2, Column: 6}
      - {Row: 4, Column: 5}
      - {Row: 1, Column: 4}
      - {Row: 4, Column: 4}
      - {Row: 4, Column: 1}
      - {Row: 3, Column: 2}
      - {Row: 1, Column: 5}
      - {Row: 4, Column: 2}
      - {Row: 4, Column: 6}
      - {Row: 1, Column: 4}
      - {Row: 4, Column: 5}
      - {Row: 2, Column: 1}
      - {Row: 1, Column: 5}
      - {Row: 5, Column: 1}
      - {Row: 2, Column: 1}
      - {Row: 3, Column: 1}
      - {Row: 6, Column: 2}
    values:
      - "rs = [3, 5]; cs = [5, 1]; lied #8f570ff9; cs | sort | join(sep=\" and \") = \"1 and 5\"; cs[0] = 5; rs[0] = 3; rs[1] = 5"
      - "rs = [4, 5]; cs = [3, 5]; lied #d7a7b097; cs | sort | join(sep=\" and \") = \"3 and 5\"; cs[0] = 3; rs[0] = 4; rs[1] = 5"
      - "rs = [4, 5]; cs = [2, 4]; lied #01364af1; cs | sort | join(sep=\" and \") = \"2 and 4\"; cs[0] = 2; rs[0] = 4; rs[1] = 5"
      - "rs = [6, 3]; cs = [4, 5]; lied #ea9b6107; cs | sort | join(sep=\" and \") = \"4 and 5\"; cs[0] = 4; rs[0] = 6; rs[1] = 3"
      - "rs = [4, 5]; cs = [6, 4]; lied #52588acc; cs | sort | join(sep=\" and \") = \"4 and 6\"; cs[0] = 6; rs[0] = 4; rs[1] = 5"
      - "rs = [2, 6]; cs = [6, 3]; lied #56481649; cs | sort | join(sep=\" and \") = \"3 and 6\"; cs[0] = 6; rs[0] = 2; rs[1] = 6"
      - "rs = [6, 2]; cs = [2, 4]; lied #cd96da5e; cs | sort | join(sep=\" and \") = \"2 and 4\"; cs[0] = 2; rs[0] = 6; rs[1] = 2"
      - "rs = [4, 3]; cs = [5, 2]; lied #fa40fbc2; cs | sort | join(sep=\" and \") = \"2 and 5\"; cs[0] = 5; rs[0] = 4; rs[1] = 3"
      - "rs = [2, 4]; cs = [3, 5]; lied #85d35331; cs | sort | join(sep=\" and \") = \"3 and 5\"; cs[0] = 3; rs[0] = 2; rs[1] = 4"
      - "rs = [3, 5]; cs = [5, 3]; lied #cadada08; cs | sort | join(sep=\" and \") = \"3 and 5\"; cs[0] = 5; rs[0] = 3; rs[1] = 5"
      - "rs = [3, 5]; cs = [4, 6]; lied #10e70ebd; cs | sort | join(sep=\" and \") = \"4 and 6\"; cs[0] = 4; rs[0] = 3; rs[1] = 5"
      - "rs = [1, 2]; cs = [2, 4]; lied #5a7aa72d; cs | sort | join(sep=\" and \") = \"2 and 4\"; cs[0] = 2; rs[0] = 1; rs[1] = 2"
      - "rs = [1, 3]; cs = [6, 3]; lied #84a153e8; cs | sort | join(sep=\" and \") = \"3 and 6\"; cs[0] = 6; rs[0] = 1; rs[1] = 3"
      - "rs = [1, 2]; cs = [3, 6]; lied #9b046c91; cs | sort | join(sep=\" and \") = \"3 and 6\"; cs[0] = 3; rs[0] = 1; rs[1] = 2"
      - "rs = [6, 4]; cs = [6, 5]; lied #0e6b3768; cs | sort | join(sep=\" and \") = \"5 and 6\"; cs[0] = 6; rs[0] = 6; rs[1] = 4"
      - "rs = [2, 1]; cs = [2, 4]; lied #d6748c0f; cs | sort | join(sep=\" and \") = \"2 and 4\"; cs[0] = 2; rs[0] = 2; rs[1] = 1"
      - "rs = [1, 4]; cs = [3, 4]; lied #275590e3; cs | sort | join(sep=\" and \") = \"3 and 4\"; cs[0] = 3; rs[0] = 1; rs[1] = 4"
      - "rs = [5, 4]; cs = [4, 1]; lied #913d06ab; cs | sort | join(sep=\" and \") = \"1 and 4\"; cs[0] = 4; rs[0] = 5; rs[1] = 4"
      - "rs = [2, 3]; cs = [6, 2]; lied #b0c1c947; cs | sort | join(sep=\" and \") = \"2 and 6\"; cs[0] = 6; rs[0] = 2; rs[1] = 3"
      - "rs = [3, 1]; cs = [3, 5]; lied #d2324b7a; cs | sort | join(sep=\" and \") = \"3 and 5\"; cs[0] = 3; rs[0] = 3; rs[1] = 1"
      - "rs = [5, 4]; cs = [3, 2]; lied #37b0d6dc; cs | sort | join(sep=\" and \") = \"2 and 3\"; cs[0] = 3; rs[0] = 5; rs[1] = 4"
      - "rs = [1, 4]; cs = [5, 6]; lied #8021f920; cs | sort | join(sep=\" and \") = \"5 and 6\"; cs[0] = 5; rs[0] = 1; rs[1] = 4"
      - "rs = [6, 1]; cs = [5, 4]; lied #c7fdf456; cs | sort | join(sep=\" and \") = \"4 and 5\"; cs[0] = 5; rs[0] = 6; rs[1] = 1"
      - "rs = [1, 4]; cs = [3, 5]; lied #afd0b3ac; cs | sort | join(sep=\" and \") = \"3 and 5\"; cs[0] = 3; rs[0] = 1; rs[1] = 4"
      - "rs = [1, 2]; cs = [3, 1]; lied #8354a4fd; cs | sort | join(sep=\" and \") = \"1 and 3\"; cs[0] = 3; rs[0] = 1; rs[1] = 2"
      - "rs = [6, 1]; cs = [4, 5]; lied #2a358afd; cs | sort | join(sep=\" and \") = \"4 and 5\"; cs[0] = 4; rs[0] = 6; rs[1] = 1"
      - "rs = [2, 5]; cs = [2, 1]; lied #79e076ee; cs | sort | join(sep=\" and \") = \"1 and 2\"; cs[0] = 2; rs[0] = 2; rs[1] = 5"
      - "rs = [3, 2]; cs = [5, 1]; lied #d726c49b; cs | sort | join(sep=\" and \") = \"1 and 5\"; cs[0] = 5; rs[0] = 3; rs[1] = 2"
      - "rs = [6, 3]; cs = [4, 1]; lied #5aea8a71; cs | sort | join(sep=\" and \") = \"1 and 4\"; cs[0] = 4; rs[0] = 6; rs[1] = 3"
      - "rs = [2, 6]; cs = [4, 2]; lied #d9976977; cs | sort | join(sep=\" and \") = \"2 and 4\"; cs[0] = 4; rs[0] = 2; rs[1] = 6"
  framed.lied:
    directive: "flip"
    options: {of: "trick", hidden: "true"}
  grid-483d9e3c-1:
    directive: "grid"
    options: {body: "100 110 111", reveal: "false", legend: "false"}
    data:
      - "100"
      - "110"
      - "111"
    bits:
      - "1001"
      - "1100"
      - "1111"
      - "1010"
    rows: 4
    columns: 4
    cards: 16
    added: 7
    corner: 0
    row_counts: [2, 2, 4, 2]
    column_counts: [4, 2, 2, 2]
  grid-6b8f9c33-1:
    directive: "grid"
    options: {data: "4x4", seed: "3", legend: "false"}
    drawn: "aab64591f19bf0ae"
    data:
      - "0011"
      - "0011"
      - "0011"
      - "1000"
    bits:
      - "00110"
      - "00110"
      - "00110"
      - "10001"
      - "10111"
    rows: 5
    columns: 5
    cards: 25
    added: 9
    corner: 1
    row_counts: [2, 2, 2, 2, 4]
    column_counts: [2, 0, 4, 4, 2]
  grid-be3de42d-1:
    directive: "grid"
    options: {of: "trick", parity: "none", legend: "false"}
    data:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    bits:
      - "10011"
      - "01101"
      - "11000"
      - "00101"
      - "10110"
    rows: 5
    columns: 5
    cards: 25
    added: 0
    corner: null
    row_counts: [3, 3, 2, 2, 3]
    column_counts: [3, 2, 3, 2, 3]
  grid-f88239b4-1:
    directive: "grid"
    options: {of: "trick", counts: "true"}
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
  grid-f88239b4-2:
    directive: "grid"
    options: {of: "trick", legend: "false"}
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
  grid-f88239b4-3:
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
  grid-f88239b4-4:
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
    options: {body: "110 010 001", legend: "false"}
    data:
      - "110"
      - "010"
      - "001"
    bits:
      - "1100"
      - "0101"
      - "0011"
      - "1010"
    rows: 4
    columns: 4
    cards: 16
    added: 7
    corner: 0
    row_counts: [2, 2, 2, 2]
    column_counts: [2, 2, 2, 2]
  judge:
    directive: "puzzle"
    options: {kind: "diagnose", repeat: "3", seed: "2", level: "stretch", data: "4x4"}
    drawn: "2b17d15959c07057"
    it reads:
      - "task: Every line was even. What is the fewest cards that could have been turned? If it is one, say where."
    "it stands in": "sheet"
    in the maker: "120 copies, 12431b06"
    answer:
      - [[3, 2], "too-many", "too-many"]
      - ["too-many", "too-many", [5, 3]]
      - [[4, 1], [5, 3], "too-many"]
      - ["too-many", [4, 2], [3, 1]]
      - ["fine", [1, 2], "too-many"]
      - ["fine", "too-many", "fine"]
      - [[2, 4], "too-many", "too-many"]
      - ["too-many", [2, 1], "fine"]
      - ["too-many", [3, 2], "fine"]
      - ["too-many", [5, 4], "too-many"]
      - [[2, 2], "fine", "too-many"]
      - [[4, 3], [3, 3], "too-many"]
      - ["too-many", "fine", [2, 2]]
      - ["fine", "fine", [5, 1]]
      - [[1, 1], [3, 2], [4, 5]]
      - ["fine", [3, 5], "fine"]
      - ["too-many", [2, 3], "fine"]
      - ["fine", "too-many", [2, 5]]
      - ["too-many", [3, 3], "too-many"]
      - ["fine", "too-many", [5, 4]]
      - [[3, 2], "too-many", "fine"]
      - [[4, 4], "fine", [2, 4]]
      - [[5, 1], "fine", [5, 2]]
      - ["fine", "fine", "fine"]
      - [[2, 3], "fine", "too-many"]
      - ["fine", [1, 5], [4, 5]]
      - ["too-many", "too-many", [3, 4]]
      - [[4, 5], [3, 4], [2, 5]]
      - ["too-many", "fine", "fine"]
      - ["fine", "fine", [2, 3]]
  layouts:
    directive: "code"
    options: {of: "trick", hidden: "true"}
    length: 36
    dimension: 25
    words: 33554432
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 225
      5: 0
      6: 2400
      7: 0
      8: 31500
      9: 0
      10: 239040
      11: 0
      12: 1219980
      13: 0
      14: 3722400
      15: 0
      16: 7169670
      17: 0
      18: 8784000
      19: 0
      20: 7169670
      21: 0
      22: 3722400
      23: 0
      24: 1219980
      25: 0
      26: 239040
      27: 0
      28: 31500
      29: 0
      30: 2400
      31: 0
      32: 225
      33: 0
      34: 0
      35: 0
      36: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 12
      7: 0
      8: 0
      9: 0
      10: 36
      11: 0
      12: 30
      13: 0
      14: 180
      15: 0
      16: 225
      17: 0
      18: 1080
      19: 0
      20: 225
      21: 0
      22: 180
      23: 0
      24: 30
      25: 0
      26: 36
      27: 0
      28: 0
      29: 0
      30: 12
      31: 0
      32: 0
      33: 0
      34: 0
      35: 0
      36: 1
    perfect: false
    generator:
      - "100001000000000000000000000000100001"
      - "010001000000000000000000000000010001"
      - "001001000000000000000000000000001001"
      - "000101000000000000000000000000000101"
      - "000011000000000000000000000000000011"
      - "000000100001000000000000000000100001"
      - "000000010001000000000000000000010001"
      - "000000001001000000000000000000001001"
      - "000000000101000000000000000000000101"
      - "000000000011000000000000000000000011"
      - "000000000000100001000000000000100001"
      - "000000000000010001000000000000010001"
      - "000000000000001001000000000000001001"
      - "000000000000000101000000000000000101"
      - "000000000000000011000000000000000011"
      - "000000000000000000100001000000100001"
      - "000000000000000000010001000000010001"
      - "000000000000000000001001000000001001"
      - "000000000000000000000101000000000101"
      - "000000000000000000000011000000000011"
      - "000000000000000000000000100001100001"
      - "000000000000000000000000010001010001"
      - "000000000000000000000000001001001001"
      - "000000000000000000000000000101000101"
      - "000000000000000000000000000011000011"
  mistakes:
    directive: "census"
    options: {of: "trick", examples: "true"}
    tried: {1: 36, 2: 630, 3: 7140, 4: 58905}
    caught: {1: 36, 2: 630, 3: 7140, 4: 58680}
    pointed: {1: 36, 2: 0, 3: 900, 4: 0}
    missed: {1: 0, 2: 0, 3: 0, 4: 225}
    cards: 36
  one_pair:
    directive: "flip"
    options: {of: "trick", at: "[2, 2] [4, 5]", hidden: "true"}
    bits:
      - "100111"
      - "001011"
      - "110000"
      - "001000"
      - "101101"
      - "101011"
    at: [[2, 2], [4, 5]]
    odd_rows: [2, 4]
    odd_columns: [2, 5]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  other_pair:
    directive: "flip"
    options: {of: "trick", at: "[2, 5] [4, 2]", hidden: "true"}
    bits:
      - "100111"
      - "011001"
      - "110000"
      - "011010"
      - "101101"
      - "101011"
    at: [[2, 5], [4, 2]]
    odd_rows: [2, 4]
    odd_columns: [2, 5]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  rectangle:
    directive: "flip"
    options: {of: "trick", at: "[2, 2] [2, 5] [4, 2] [4, 5]", hidden: "true"}
    bits:
      - "100111"
      - "001001"
      - "110000"
      - "011000"
      - "101101"
      - "101011"
    at: [[2, 2], [2, 5], [4, 2], [4, 5]]
    odd_rows: []
    odd_columns: []
    found: null
    verdict: "fine"
    outcome: "missed"
  sheet:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "finish_small"
      - "finish"
      - "find_small"
      - "find"
      - "judge"
      - "explain"
      - "crime"
      - "framed"
      - "crimes"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-5f73669d-1:
    directive: "show"
    options: {of: "trick"}
  show-5ffa7bea-1:
    directive: "show"
    options: {of: "example_turned"}
  show-8c7fcb5d-1:
    directive: "show"
    options: {reveal: "false", of: "turned"}
  spot:
    directive: "puzzle"
    options: {kind: "find-flip", practice: "true", data: "3x3"}
    drawn: "29eec00e455d8757"
    answer: [[3, 3]]
  table-6f4b0a64-1:
    directive: "table"
    options: {for: "k in[1,2,3,4]", across: "true", blank: "Always detected?, Always corrected?"}
    rows:
      - [1, "yes", "yes"]
      - [2, "yes", "no"]
      - [3, "yes", "no"]
      - [4, "no", "no"]
    head:
      - "Cards turned"
      - "Always detected?"
      - "Always corrected?"
  trick:
    directive: "grid"
    options: {body: "10011 01101 11000 00101 10110", legend: "false"}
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
  trick-02c3c0ba-1:
    directive: "trick"
    options: {mode: "detective"}
    drawn: "b1a451ff70035caa"
  trick-50f11df8-1:
    directive: "trick"
    options: {mode: "magician"}
    drawn: "e5d3efb712c1c99d"
  turned:
    directive: "flip"
    options: {of: "trick", at: "[3, 4]", legend: "false"}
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
  warm_odd:
    directive: "let"
    value: [1, 4]
  warm_up:
    directive: "grid"
    options: {body: "10110 01001 00000 11111", parity: "none", legend: "false"}
    data:
      - "10110"
      - "01001"
      - "00000"
      - "11111"
    bits:
      - "10110"
      - "01001"
      - "00000"
      - "11111"
    rows: 4
    columns: 5
    cards: 20
    added: 0
    corner: null
    row_counts: [3, 2, 0, 5]
    column_counts: [2, 2, 2, 2, 2]
