# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "(three.tried[4] / three.missed[4]) | round | int": 2094
  "(two.tried[4] / two.missed[4]) | round | int": 262
  "again.found[0]": 2
  "again.found[1]": 5
  again_card: 0
  again_steps: 2
  "example.bits[0] | last": 2
  "example.data[0] | sum": 4
  "home | join(sep=\" \")": "7 4 6"
  home_check: 3
  steps: 1
  "swapped.bits[r] | sum": 10
  "swapped.bits[r][c]": 2
  "swapped.found[0]": 4
  "swapped.found[1]": 3
  "three.missed[4] / two.missed[4]": 2
  "three.pointed[3]": 1800
  "three.tried[1]": 72
  "three.tried[4] * two.missed[4] / (three.missed[4] * two.tried[4])": 8
  "three.tried[4] / two.tried[4]": 16
  "trick.bits[0] | last": 2
  "trick.bits[0] | sum": 6
  "trick.bits[again.found[0] - 1][again.found[1] - 1]": 1
  "trick.bits[r][c]": 1
  trick.cards: 36
  "trick.data[0] | sum": 4
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: [the card trick](card-trick.md), and dividing"
  - "teacher: “Copy the table and fill it in. The"
  - "teacher: Perform it first, and name the hidden colour"
  - "solution: No. All three counts are odd."
  - "teacher: Perform it with real cards first. Then: “How"
  - "teacher: “Each colour has a number. Add up the"
  - "solution: Row {eval}`swapped.found[0]`, column {eval}`swapped.found[1]`. Each is {eval}`steps` over a multiple of 3."
  - "teacher: “Left half of the room, add the rows."
  - "solution: It was {eval}`trick.bits[r][c]`."
  - "teacher: “The remainder says how many steps forward the"
  - "solution: Row {eval}`again.found[0]`, column {eval}`again.found[1]`. Go back {eval}`again_steps` from {eval}`again_card`, to {eval}`trick.bits[again.found[0] - 1][again.found[1] - 1]`."
  - "teacher: “Work with a partner. Find the wrong row"
  - "teacher: “Start with four by four. Everyone checks every"
  - "solution: Its two neighbours go back. The far corner goes forward."
  - "teacher: “Try it with your cards. Move all four"
  - "teacher: A good challenge: why exactly that many times?"
  - "teacher: “This example is at the top of your"
  - "solution: Expect four rows of four digits. One row and one column miss a multiple of 10 by the same amount. Partners step back by that remainder, going round from 0 to 9 if they must. For example, the row {eval}`home | join(sep=\" \")` needs a {eval}`home_check`."
  - "teacher: “With ten colours, the cards are just digits."
results:
  again:
    directive: "flip"
    options: {of: "trick", at: "[2, 5]", by: "2", reveal: "true", legend: "false"}
    bits:
      - "201102"
      - "122000"
      - "010221"
      - "221112"
      - "102021"
      - "010200"
    at: [[2, 5]]
    odd_rows: [2]
    odd_columns: [5]
    found: [2, 5]
    verdict: "located"
    outcome: "repaired"
  again_card:
    directive: "let"
    value: 0
  again_steps:
    directive: "let"
    value: 2
  c:
    directive: "let"
    value: 2
  cards:
    directive: "deck"
    options: {kind: "three-colour", sets: "9"}
    sheets: 9
    cards: 486
  checks:
    directive: "python"
    options: {body: "1f9a263d", given: "[trick]", editable: "true"}
    stdout: "\
      [2, 0, 1, 1, 0, 2]\n\
      [1, 2, 2, 0, 1, 0]\n\
      [0, 1, 0, 2, 2, 1]\n\
      [2, 2, 1, 1, 1, 2]\n\
      [1, 0, 2, 0, 2, 1]\n\
      [0, 1, 0, 2, 0, 0]"
  clock:
    directive: "drawing"
    options: {size: "[220,190]"}
    shapes: 10
    checksum: "ab66a137"
  drawing-42ecb872-1:
    directive: "drawing"
    options: {size: "[260,170]"}
    shapes: 9
    checksum: "4c050ba0"
  drawing-f1eceff6-1:
    directive: "drawing"
    options: {size: "[400,70]"}
    shapes: 9
    checksum: "a1f420ee"
  example:
    directive: "grid"
    options: {body: "211 020", colours: "3", counts: "true", legend: "false"}
    data:
      - "211"
      - "020"
    bits:
      - "2112"
      - "0201"
      - "1020"
    rows: 3
    columns: 4
    cards: 12
    added: 6
    corner: 0
    row_counts: [6, 3, 3]
    column_counts: [3, 3, 3, 3]
  find:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "3", level: "core", data: "3x3", colours: "3"}
    drawn: "e36655b8bd247af3"
    it reads:
      - "task: One card has changed. Where is it, and what was it?"
    "it stands in": "sheet"
    in the maker: "120 copies, fa58711a"
    answer:
      - [[4, 3], [2, 2], [3, 1]]
      - [[2, 2], [1, 3], [2, 1]]
      - [[2, 2], [1, 1], [2, 2]]
      - [[3, 2], [4, 4], [1, 3]]
      - [[1, 3], [3, 3], [3, 2]]
      - [[1, 2], [3, 4], [3, 2]]
      - [[1, 2], [4, 2], [4, 4]]
      - [[3, 4], [1, 4], [2, 1]]
      - [[4, 4], [1, 3], [3, 4]]
      - [[3, 4], [3, 3], [3, 1]]
      - [[4, 1], [4, 2], [2, 3]]
      - [[4, 4], [4, 2], [4, 3]]
      - [[1, 2], [3, 4], [2, 4]]
      - [[3, 2], [3, 3], [1, 2]]
      - [[2, 3], [4, 2], [3, 4]]
      - [[2, 2], [4, 2], [1, 1]]
      - [[3, 1], [4, 4], [2, 2]]
      - [[2, 1], [4, 2], [2, 4]]
      - [[3, 2], [3, 3], [1, 1]]
      - [[3, 1], [4, 2], [1, 4]]
      - [[4, 2], [2, 1], [2, 4]]
      - [[2, 3], [2, 2], [1, 3]]
      - [[2, 1], [2, 1], [4, 4]]
      - [[2, 4], [1, 2], [4, 2]]
      - [[3, 3], [3, 3], [2, 2]]
      - [[2, 3], [4, 3], [2, 1]]
      - [[2, 2], [1, 2], [4, 2]]
      - [[4, 2], [2, 3], [1, 3]]
      - [[4, 4], [3, 4], [4, 3]]
      - [[1, 4], [4, 4], [3, 3]]
  find_five:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "3", level: "stretch", data: "4x4", colours: "5"}
    drawn: "62ee7a93b10e68f1"
    it reads:
      - "task: These cards go from 0 to 4, and every line added up to a multiple of 5. Find the changed card. What was it?"
    "it stands in": "sheet"
    in the maker: "120 copies, ae09cddd"
    answer:
      - [[3, 2], [1, 2], [1, 5]]
      - [[5, 3], [2, 2], [2, 1]]
      - [[4, 5], [1, 3], [3, 5]]
      - [[4, 3], [4, 4], [4, 5]]
      - [[1, 3], [2, 1], [3, 2]]
      - [[2, 2], [4, 3], [2, 2]]
      - [[4, 1], [1, 3], [3, 3]]
      - [[3, 5], [4, 1], [3, 5]]
      - [[4, 3], [1, 3], [2, 3]]
      - [[2, 4], [1, 1], [1, 3]]
      - [[1, 4], [2, 5], [2, 4]]
      - [[5, 3], [5, 5], [3, 4]]
      - [[4, 3], [3, 3], [1, 5]]
      - [[4, 4], [2, 2], [3, 5]]
      - [[3, 3], [3, 1], [2, 2]]
      - [[1, 5], [5, 1], [3, 3]]
      - [[4, 2], [2, 4], [5, 4]]
      - [[1, 4], [2, 5], [5, 2]]
      - [[5, 2], [2, 1], [5, 3]]
      - [[3, 2], [5, 5], [1, 1]]
      - [[2, 5], [5, 5], [5, 3]]
      - [[4, 3], [4, 3], [1, 5]]
      - [[1, 4], [5, 3], [5, 5]]
      - [[5, 4], [3, 5], [1, 5]]
      - [[1, 2], [2, 4], [1, 1]]
      - [[2, 5], [4, 1], [3, 5]]
      - [[5, 5], [1, 5], [2, 2]]
      - [[1, 4], [2, 5], [1, 2]]
      - [[4, 5], [3, 2], [4, 5]]
      - [[3, 4], [1, 4], [3, 2]]
  find_small:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "2", level: "support", data: "2x3", colours: "3", counts: "true"}
    drawn: "707713c948032a6e"
    it reads:
      - "task: One card has changed. Where is it, and what was it?"
    "it stands in": "sheet"
    in the maker: "120 copies, 1c0af7f7"
    answer:
      - [[2, 2], [1, 1]]
      - [[1, 3], [2, 3]]
      - [[2, 1], [1, 3]]
      - [[2, 1], [2, 3]]
      - [[3, 3], [1, 3]]
      - [[2, 3], [1, 1]]
      - [[2, 4], [3, 1]]
      - [[2, 1], [1, 4]]
      - [[2, 4], [2, 2]]
      - [[1, 2], [3, 3]]
      - [[1, 1], [1, 1]]
      - [[2, 1], [3, 3]]
      - [[2, 1], [1, 3]]
      - [[2, 4], [2, 3]]
      - [[2, 3], [1, 4]]
      - [[3, 4], [3, 1]]
      - [[1, 1], [1, 1]]
      - [[3, 3], [2, 1]]
      - [[2, 4], [3, 1]]
      - [[1, 1], [1, 2]]
      - [[3, 3], [2, 1]]
      - [[3, 4], [1, 3]]
      - [[3, 2], [1, 2]]
      - [[3, 3], [1, 4]]
      - [[1, 4], [2, 3]]
      - [[2, 2], [2, 1]]
      - [[1, 3], [1, 1]]
      - [[3, 2], [3, 2]]
      - [[2, 3], [2, 1]]
      - [[1, 2], [2, 2]]
  finish:
    directive: "puzzle"
    options: {kind: "add-parity", repeat: "3", level: "core", data: "3x3", colours: "3"}
    drawn: "4648747e9230a3d9"
    it reads:
      - "task: Fill the empty cards, so that every line adds up to a multiple of 3."
    "it stands in": "sheet"
    in the maker: "120 copies, f70e55aa"
    answer:
      - [["1002", "1011", "0222", "1101"], ["2010", "2001", "2022", "0000"], ["1212", "1020", "0120", "1011"]]
      - [["1011", "2100", "0102", "0120"], ["0120", "1212", "1212", "1122"], ["2220", "1122", "2202", "1122"]]
      - [["1002", "0012", "1002", "1020"], ["2022", "1221", "0000", "0120"], ["2211", "2202", "1020", "1200"]]
      - [["2220", "1101", "1200", "2112"], ["2220", "2010", "1221", "1212"], ["1101", "2220", "2211", "1101"]]
      - [["0210", "0102", "2202", "1122"], ["2220", "1002", "2202", "1212"], ["2121", "0021", "0000", "1221"]]
      - [["0021", "1101", "1212", "1002"], ["0120", "0012", "2202", "1002"], ["1122", "1221", "0012", "1011"]]
      - [["1221", "2100", "0012", "0000"], ["2121", "0111", "0201", "1200"], ["1122", "2112", "1221", "2211"]]
      - [["0021", "2112", "0210", "1020"], ["1101", "0111", "1011", "1110"], ["0120", "2001", "0000", "1212"]]
      - [["0210", "2220", "2202", "2001"], ["2121", "2211", "2211", "0120"], ["0102", "2211", "1011", "0012"]]
      - [["1110", "0111", "2022", "0120"], ["0120", "2211", "2121", "2211"], ["0120", "0021", "1101", "2121"]]
      - [["0120", "1110", "2100", "0000"], ["0201", "0210", "1200", "2022"], ["0201", "1002", "1212", "1221"]]
      - [["1110", "2112", "0120", "0021"], ["0012", "0000", "2010", "1011"], ["0102", "1110", "0102", "2022"]]
      - [["2100", "0021", "2010", "2202"], ["0120", "0201", "1011", "2001"], ["1110", "2010", "2202", "1011"]]
      - [["1212", "2220", "2211", "1020"], ["0012", "2211", "2112", "2001"], ["0102", "2220", "0201", "1110"]]
      - [["0120", "1101", "0120", "2022"], ["0102", "1200", "2022", "0012"], ["1221", "2220", "2220", "1002"]]
      - [["1020", "0222", "0201", "2220"], ["0111", "0210", "1110", "2202"], ["0021", "1122", "2211", "0012"]]
      - [["0111", "2121", "1020", "0111"], ["0000", "1011", "1011", "1011"], ["0021", "2202", "1221", "0222"]]
      - [["2100", "2022", "0222", "2022"], ["1002", "1212", "2202", "2220"], ["0012", "2001", "2220", "2100"]]
      - [["2010", "1200", "2001", "1122"], ["1011", "0201", "0012", "2112"], ["0012", "0201", "0012", "0111"]]
      - [["2121", "2211", "2022", "0012"], ["2100", "0102", "1011", "0120"], ["1122", "1110", "0120", "1011"]]
      - [["2022", "2121", "0102", "2121"], ["2010", "1101", "0201", "0021"], ["0021", "2001", "2100", "2211"]]
      - [["1200", "0102", "1101", "1200"], ["0000", "0102", "1002", "2202"], ["1212", "2010", "2001", "1110"]]
      - [["1110", "1221", "0222", "1110"], ["1200", "2121", "0000", "0012"], ["0012", "2220", "2211", "2220"]]
      - [["0000", "1122", "0111", "2100"], ["2121", "1011", "1002", "2202"], ["1122", "2010", "2220", "1011"]]
      - [["1101", "2121", "2220", "1221"], ["2121", "1221", "0201", "0120"], ["0021", "1011", "2022", "0012"]]
      - [["2220", "1020", "0111", "0012"], ["2112", "1020", "0012", "0222"], ["1110", "1122", "1110", "0021"]]
      - [["2220", "1020", "0120", "0000"], ["1020", "1002", "2211", "2100"], ["1101", "2211", "1200", "2121"]]
      - [["1122", "0021", "0102", "2121"], ["0222", "2010", "2220", "2211"], ["0111", "0102", "1002", "2121"]]
      - [["1221", "2010", "2100", "1002"], ["2100", "0102", "2211", "2220"], ["2211", "1221", "2022", "1212"]]
      - [["1101", "1110", "2121", "2001"], ["0012", "0120", "2220", "1011"], ["0210", "1002", "2121", "0000"]]
  finish_small:
    directive: "puzzle"
    options: {kind: "add-parity", repeat: "3", level: "support", data: "2x3", colours: "3"}
    drawn: "e2fb1c269d2113db"
    it reads:
      - "task: Fill the empty cards, so that every line adds up to a multiple of 3."
    "it stands in": "sheet"
    in the maker: "120 copies, 04c5148f"
    answer:
      - [["2001", "0021", "1011"], ["1110", "2202", "0021"], ["1212", "0021", "2100"]]
      - [["2211", "0210", "1212"], ["2121", "1221", "0021"], ["0201", "0120", "0012"]]
      - [["2022", "1110", "0201"], ["1122", "2121", "0120"], ["0021", "1122", "2220"]]
      - [["0012", "1020", "2001"], ["2220", "0120", "1020"], ["2001", "0102", "1200"]]
      - [["1221", "0120", "2022"], ["1212", "0222", "2202"], ["0210", "1020", "2100"]]
      - [["2112", "1122", "0102"], ["0111", "0111", "0111"], ["2211", "0102", "1020"]]
      - [["1221", "1221", "1221"], ["1122", "0000", "2211"], ["2220", "0012", "1101"]]
      - [["1101", "2010", "0222"], ["1212", "1011", "1110"], ["1200", "1101", "1002"]]
      - [["0000", "0000", "0000"], ["1011", "1212", "1110"], ["0210", "2211", "1212"]]
      - [["1011", "2220", "0102"], ["1122", "2112", "0102"], ["0102", "2121", "1110"]]
      - [["1200", "1110", "1020"], ["1110", "0222", "2001"], ["1110", "2211", "0012"]]
      - [["2121", "2112", "2100"], ["2220", "1200", "0210"], ["2010", "0102", "1221"]]
      - [["2100", "0021", "1212"], ["0000", "1020", "2010"], ["2220", "1110", "0000"]]
      - [["0201", "0021", "0111"], ["1101", "0210", "2022"], ["2220", "0000", "1110"]]
      - [["0201", "0000", "0102"], ["2121", "0120", "1122"], ["2220", "1002", "0111"]]
      - [["2100", "2211", "2022"], ["0222", "0000", "0111"], ["1221", "1002", "1110"]]
      - [["2112", "2211", "2010"], ["1122", "0120", "2121"], ["2001", "0111", "1221"]]
      - [["0210", "2010", "1110"], ["0222", "0021", "0120"], ["0111", "2121", "1101"]]
      - [["1200", "1221", "1212"], ["1212", "1200", "1221"], ["1011", "0111", "2211"]]
      - [["2022", "1020", "0021"], ["2010", "1002", "0021"], ["1212", "0120", "2001"]]
      - [["1020", "0102", "2211"], ["0210", "2022", "1101"], ["1002", "2100", "0201"]]
      - [["1200", "2112", "0021"], ["2112", "2121", "2100"], ["0210", "2112", "1011"]]
      - [["1212", "1110", "1011"], ["2001", "1002", "0000"], ["0222", "0210", "0201"]]
      - [["0120", "2100", "1110"], ["1212", "1020", "1101"], ["1122", "1221", "1020"]]
      - [["2100", "0000", "1200"], ["1020", "1221", "1122"], ["2112", "1011", "0210"]]
      - [["0210", "2100", "1020"], ["1002", "1200", "1101"], ["2211", "0012", "1110"]]
      - [["1212", "2211", "0210"], ["2121", "2211", "2001"], ["0222", "1020", "2121"]]
      - [["0012", "1200", "2121"], ["2022", "0210", "1101"], ["2001", "1221", "0111"]]
      - [["0222", "1110", "2001"], ["2010", "2010", "2010"], ["1200", "2001", "0102"]]
      - [["2010", "2202", "2121"], ["2100", "2022", "2211"], ["2022", "1212", "0102"]]
  grid-131c71a5-1:
    directive: "grid"
    options: {body: "201102 122000 010221 221112 102021 010200", colours: "3", complete: "true", legend: "false"}
    data:
      - "20110"
      - "12200"
      - "01022"
      - "22111"
      - "10202"
    bits:
      - "201102"
      - "122000"
      - "010221"
      - "221112"
      - "102021"
      - "010200"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 0
    row_counts: [6, 5, 6, 9, 6, 3]
    column_counts: [6, 6, 6, 6, 5, 6]
  grid-34a9557e-1:
    directive: "grid"
    options: {body: "012 221 100", parity: "none", colours: "3", legend: "false"}
    data:
      - "012"
      - "221"
      - "100"
    bits:
      - "012"
      - "221"
      - "100"
    rows: 3
    columns: 3
    cards: 9
    added: 0
    corner: null
    row_counts: [3, 5, 1]
    column_counts: [3, 3, 3]
  grid-5c189e20-1:
    directive: "grid"
    options: {data: "4x4", seed: "2", colours: "3", legend: "false"}
    drawn: "1338251715a6c6c0"
    data:
      - "0001"
      - "0221"
      - "1202"
      - "0220"
    bits:
      - "00012"
      - "02211"
      - "12021"
      - "02202"
      - "20220"
    rows: 5
    columns: 5
    cards: 25
    added: 9
    corner: 0
    row_counts: [3, 6, 6, 6, 6]
    column_counts: [3, 6, 6, 6, 6]
  grid-885ed378-1:
    directive: "grid"
    options: {of: "trick", colours: "3", reveal: "false", legend: "false"}
    data:
      - "20110"
      - "12201"
      - "01022"
      - "22111"
      - "10202"
    bits:
      - "201102"
      - "122010"
      - "010221"
      - "221112"
      - "102021"
      - "010200"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 0
    row_counts: [6, 6, 6, 9, 6, 3]
    column_counts: [6, 6, 6, 6, 6, 6]
  grid-a9e70f64-1:
    directive: "grid"
    options: {body: "201102 122010 010221 222112 102021 010200", colours: "3", complete: "true", legend: "false"}
    data:
      - "20110"
      - "12201"
      - "01022"
      - "22211"
      - "10202"
    bits:
      - "201102"
      - "122010"
      - "010221"
      - "222112"
      - "102021"
      - "010200"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 0
    row_counts: [6, 6, 6, 10, 6, 3]
    column_counts: [6, 6, 7, 6, 6, 6]
  grid-cfcd0171-1:
    directive: "grid"
    options: {of: "trick", parity: "none", colours: "3"}
    data:
      - "20110"
      - "12201"
      - "01022"
      - "22111"
      - "10202"
    bits:
      - "20110"
      - "12201"
      - "01022"
      - "22111"
      - "10202"
    rows: 5
    columns: 5
    cards: 25
    added: 0
    corner: null
    row_counts: [4, 6, 5, 7, 5]
    column_counts: [6, 5, 6, 4, 6]
  hidden_four:
    directive: "flip"
    options: {of: "one_way", at: "[2, 4] [4, 2]", by: "2", hidden: "true"}
    bits:
      - "201102"
      - "102210"
      - "010221"
      - "211212"
      - "102021"
      - "010200"
    at: [[2, 4], [4, 2]]
    odd_rows: []
    odd_columns: []
    found: null
    verdict: "fine"
    outcome: "missed"
  hide:
    directive: "question"
    options: {level: "stretch", answer: "{\"Top right\":colours-moved,\"Bottom left\":colours-moved,\"Bottom right\":moved}"}
    drawn: "ec899489cde7c59a"
    it reads:
      - "let: colours = randint(4,10)"
      - "let: moved = randint(1,colours-1)"
      - "With {eval}`colours` colours, a cheat moves the top left corner of a rectangle forward by {eval}`moved`. How far forward must each other corner go, so that nothing shows?"
      - "solution: Each line moves a whole turn: {eval}`moved` + {eval}`answer[\"Top right\"]` = {eval}`colours`."
    "it stands in": "sheet"
    in the maker: "120 copies, db46d5bb"
    answer:
      - {"Top right": 4, "Bottom left": 4, "Bottom right": 6}
      - {"Top right": 6, "Bottom left": 6, "Bottom right": 2}
      - {"Top right": 3, "Bottom left": 3, "Bottom right": 1}
      - {"Top right": 9, "Bottom left": 9, "Bottom right": 1}
      - {"Top right": 6, "Bottom left": 6, "Bottom right": 3}
      - {"Top right": 8, "Bottom left": 8, "Bottom right": 1}
      - {"Top right": 1, "Bottom left": 1, "Bottom right": 9}
      - {"Top right": 3, "Bottom left": 3, "Bottom right": 7}
      - {"Top right": 5, "Bottom left": 5, "Bottom right": 5}
      - {"Top right": 2, "Bottom left": 2, "Bottom right": 3}
      - {"Top right": 4, "Bottom left": 4, "Bottom right": 1}
      - {"Top right": 2, "Bottom left": 2, "Bottom right": 7}
      - {"Top right": 3, "Bottom left": 3, "Bottom right": 3}
      - {"Top right": 1, "Bottom left": 1, "Bottom right": 3}
      - {"Top right": 6, "Bottom left": 6, "Bottom right": 1}
      - {"Top right": 1, "Bottom left": 1, "Bottom right": 7}
      - {"Top right": 5, "Bottom left": 5, "Bottom right": 4}
      - {"Top right": 7, "Bottom left": 7, "Bottom right": 2}
      - {"Top right": 6, "Bottom left": 6, "Bottom right": 4}
      - {"Top right": 1, "Bottom left": 1, "Bottom right": 5}
      - {"Top right": 2, "Bottom left": 2, "Bottom right": 2}
      - {"Top right": 4, "Bottom left": 4, "Bottom right": 4}
      - {"Top right": 1, "Bottom left": 1, "Bottom right": 4}
      - {"Top right": 5, "Bottom left": 5, "Bottom right": 1}
      - {"Top right": 2, "Bottom left": 2, "Bottom right": 8}
      - {"Top right": 5, "Bottom left": 5, "Bottom right": 3}
      - {"Top right": 3, "Bottom left": 3, "Bottom right": 4}
      - {"Top right": 4, "Bottom left": 4, "Bottom right": 5}
      - {"Top right": 7, "Bottom left": 7, "Bottom right": 3}
      - {"Top right": 2, "Bottom left": 2, "Bottom right": 4}
    values:
      - "colours = 10; moved = 6; answer[\"Top right\"] = 4"
      - "colours = 8; moved = 2; answer[\"Top right\"] = 6"
      - "colours = 4; moved = 1; answer[\"Top right\"] = 3"
      - "colours = 10; moved = 1; answer[\"Top right\"] = 9"
      - "colours = 9; moved = 3; answer[\"Top right\"] = 6"
      - "colours = 9; moved = 1; answer[\"Top right\"] = 8"
      - "colours = 10; moved = 9; answer[\"Top right\"] = 1"
      - "colours = 10; moved = 7; answer[\"Top right\"] = 3"
      - "colours = 10; moved = 5; answer[\"Top right\"] = 5"
      - "colours = 5; moved = 3; answer[\"Top right\"] = 2"
      - "colours = 5; moved = 1; answer[\"Top right\"] = 4"
      - "colours = 9; moved = 7; answer[\"Top right\"] = 2"
      - "colours = 6; moved = 3; answer[\"Top right\"] = 3"
      - "colours = 4; moved = 3; answer[\"Top right\"] = 1"
      - "colours = 7; moved = 1; answer[\"Top right\"] = 6"
      - "colours = 8; moved = 7; answer[\"Top right\"] = 1"
      - "colours = 9; moved = 4; answer[\"Top right\"] = 5"
      - "colours = 9; moved = 2; answer[\"Top right\"] = 7"
      - "colours = 10; moved = 4; answer[\"Top right\"] = 6"
      - "colours = 6; moved = 5; answer[\"Top right\"] = 1"
      - "colours = 4; moved = 2; answer[\"Top right\"] = 2"
      - "colours = 8; moved = 4; answer[\"Top right\"] = 4"
      - "colours = 5; moved = 4; answer[\"Top right\"] = 1"
      - "colours = 6; moved = 1; answer[\"Top right\"] = 5"
      - "colours = 10; moved = 8; answer[\"Top right\"] = 2"
      - "colours = 8; moved = 3; answer[\"Top right\"] = 5"
      - "colours = 7; moved = 4; answer[\"Top right\"] = 3"
      - "colours = 9; moved = 5; answer[\"Top right\"] = 4"
      - "colours = 10; moved = 3; answer[\"Top right\"] = 7"
      - "colours = 6; moved = 4; answer[\"Top right\"] = 2"
  home:
    directive: "let"
    value: [7, 4, 6]
  home_check:
    directive: "let"
    value: 3
  one_row:
    directive: "question"
    options: {level: "support"}
    drawn: "62032885f1ac5e13"
    it reads:
      - "let: lines = [[randint(0,2)for c in range(end=4)]for r in range(end=4)]"
      - "Add up each row of cards. Which card brings it to a multiple of 3?"
      - "table: :for: line in lines :across: true :blank: Total, Check card"
    "it stands in": "sheet"
    in the maker: "120 copies, fc94ce6e"
    values:
      - "lines = [[1, 0, 1, 1], [0, 1, 2, 0], [2, 2, 2, 2], [1, 2, 1, 0]]; totals #527d8a6a"
      - "lines = [[2, 1, 0, 2], [2, 2, 0, 2], [2, 0, 2, 1], [0, 2, 2, 0]]; totals #416aed49"
      - "lines = [[1, 2, 1, 1], [0, 2, 0, 2], [0, 1, 2, 0], [0, 0, 1, 0]]; totals #b562d640"
      - "lines = [[2, 2, 1, 1], [2, 0, 0, 2], [2, 1, 2, 2], [2, 0, 0, 1]]; totals #0a4ee9db"
      - "lines = [[0, 0, 1, 0], [0, 1, 0, 1], [1, 0, 0, 1], [2, 0, 2, 2]]; totals #a3896abb"
      - "lines = [[0, 1, 0, 1], [1, 2, 1, 2], [1, 2, 2, 0], [1, 1, 1, 0]]; totals #71694de5"
      - "lines = [[1, 1, 2, 2], [1, 1, 1, 2], [1, 2, 2, 1], [0, 2, 2, 0]]; totals #0fd9ad5e"
      - "lines = [[0, 0, 0, 0], [0, 0, 1, 0], [0, 1, 1, 2], [1, 1, 1, 2]]; totals #49e89706"
      - "lines = [[0, 2, 2, 0], [0, 0, 1, 2], [1, 0, 0, 0], [1, 2, 1, 1]]; totals #ec7ac4f4"
      - "lines = [[0, 1, 1, 2], [0, 0, 1, 2], [0, 2, 2, 1], [1, 1, 0, 1]]; totals #b72cbb9f"
      - "lines = [[0, 2, 0, 2], [2, 0, 0, 0], [0, 1, 0, 1], [0, 2, 0, 0]]; totals #0b3f3ce6"
      - "lines = [[1, 2, 0, 0], [0, 2, 2, 0], [0, 0, 1, 2], [0, 1, 1, 1]]; totals #7bedf1e7"
      - "lines = [[2, 0, 1, 2], [2, 1, 2, 2], [1, 0, 2, 2], [0, 0, 2, 2]]; totals #2609807f"
      - "lines = [[2, 0, 2, 2], [1, 0, 1, 2], [1, 2, 1, 1], [2, 2, 0, 2]]; totals #d34363a4"
      - "lines = [[2, 1, 2, 2], [1, 0, 0, 1], [1, 2, 1, 2], [1, 1, 0, 1]]; totals #9ade00a7"
      - "lines = [[1, 1, 2, 0], [0, 2, 1, 1], [2, 0, 1, 0], [2, 1, 1, 2]]; totals #7ea82bf0"
      - "lines = [[2, 1, 2, 1], [0, 1, 0, 0], [0, 2, 2, 2], [2, 0, 2, 0]]; totals #75c997d1"
      - "lines = [[1, 1, 1, 1], [2, 0, 0, 2], [2, 0, 0, 2], [1, 1, 1, 2]]; totals #96c2bfda"
      - "lines = [[2, 0, 0, 0], [2, 0, 2, 0], [2, 1, 2, 2], [1, 2, 0, 1]]; totals #079556c6"
      - "lines = [[2, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0], [2, 0, 2, 0]]; totals #ec2502da"
      - "lines = [[0, 0, 1, 1], [0, 2, 2, 2], [2, 2, 2, 1], [0, 2, 0, 1]]; totals #91125409"
      - "lines = [[2, 1, 2, 1], [2, 1, 0, 1], [1, 2, 2, 2], [1, 0, 2, 2]]; totals #c3293cc3"
      - "lines = [[0, 0, 0, 2], [0, 1, 2, 2], [0, 0, 0, 1], [1, 2, 2, 0]]; totals #ff1b0b9a"
      - "lines = [[0, 0, 2, 1], [1, 2, 1, 1], [1, 0, 0, 0], [2, 0, 0, 2]]; totals #0d671fdb"
      - "lines = [[2, 0, 2, 2], [2, 1, 1, 2], [0, 1, 1, 0], [0, 2, 0, 0]]; totals #3b1538b3"
      - "lines = [[1, 2, 1, 0], [2, 0, 0, 0], [2, 0, 2, 1], [0, 0, 0, 1]]; totals #6485e841"
      - "lines = [[0, 1, 2, 0], [0, 1, 0, 1], [1, 0, 2, 0], [1, 1, 1, 0]]; totals #c1fe4b1d"
      - "lines = [[1, 0, 1, 0], [1, 2, 1, 1], [1, 2, 2, 2], [1, 2, 2, 2]]; totals #984e4958"
      - "lines = [[2, 1, 2, 1], [1, 0, 0, 1], [2, 0, 0, 2], [2, 1, 2, 2]]; totals #480f737e"
      - "lines = [[1, 0, 1, 0], [1, 0, 2, 2], [2, 2, 2, 1], [2, 0, 2, 2]]; totals #816c5775"
  one_row.totals:
    directive: "table"
    options: {for: "line in lines", across: "true", blank: "Total, Check card"}
  one_way:
    directive: "flip"
    options: {of: "trick", at: "[2, 2] [4, 4]", hidden: "true"}
    bits:
      - "201102"
      - "102010"
      - "010221"
      - "221212"
      - "102021"
      - "010200"
    at: [[2, 2], [4, 4]]
    odd_rows: [2, 4]
    odd_columns: [2, 4]
    found: null
    verdict: "too-many"
    outcome: "noticed"
  r:
    directive: "let"
    value: 3
  riddle:
    directive: "question"
    options: {level: "core", answer: "was"}
    drawn: "b4f9c72825bba33c"
    it reads:
      - "let: was = randint(0,2)"
      - "let: moved = randint(1,2)"
      - "let: shows = (was+moved)%3"
      - "let: total = 3*randint(2,6)-was+shows"
      - "A changed card shows {eval}`shows`, and its row adds up to {eval}`total`. What was it before?"
      - "solution: The remainder is {eval}`total % 3`. Going back that far from {eval}`shows` gives {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, eadc1a55"
    answer: [1, 0, 0, 1, 0, 0, 2, 1, 2, 2, 1, 2, 1, 2, 2, 2, 1, 1, 0, 0, 0, 2, 2, 0, 0, 1, 1, 2, 0, 1]
    values:
      - "was = 1; moved = 1; shows = 2; total = 13; total % 3 = 1"
      - "was = 0; moved = 2; shows = 2; total = 8; total % 3 = 2"
      - "was = 0; moved = 1; shows = 1; total = 13; total % 3 = 1"
      - "was = 1; moved = 1; shows = 2; total = 16; total % 3 = 1"
      - "was = 0; moved = 1; shows = 1; total = 16; total % 3 = 1"
      - "was = 0; moved = 2; shows = 2; total = 20; total % 3 = 2"
      - "was = 2; moved = 2; shows = 1; total = 14; total % 3 = 2"
      - "was = 1; moved = 2; shows = 0; total = 14; total % 3 = 2"
      - "was = 2; moved = 1; shows = 0; total = 10; total % 3 = 1"
      - "was = 2; moved = 1; shows = 0; total = 16; total % 3 = 1"
      - "was = 1; moved = 1; shows = 2; total = 19; total % 3 = 1"
      - "was = 2; moved = 2; shows = 1; total = 8; total % 3 = 2"
      - "was = 1; moved = 1; shows = 2; total = 10; total % 3 = 1"
      - "was = 2; moved = 2; shows = 1; total = 5; total % 3 = 2"
      - "was = 2; moved = 1; shows = 0; total = 13; total % 3 = 1"
      - "was = 2; moved = 1; shows = 0; total = 4; total % 3 = 1"
      - "was = 1; moved = 1; shows = 2; total = 7; total % 3 = 1"
      - "was = 1; moved = 2; shows = 0; total = 11; total % 3 = 2"
      - "was = 0; moved = 1; shows = 1; total = 7; total % 3 = 1"
      - "was = 0; moved = 1; shows = 1; total = 19; total % 3 = 1"
      - "was = 0; moved = 1; shows = 1; total = 10; total % 3 = 1"
      - "was = 2; moved = 2; shows = 1; total = 17; total % 3 = 2"
      - "was = 2; moved = 2; shows = 1; total = 11; total % 3 = 2"
      - "was = 0; moved = 2; shows = 2; total = 14; total % 3 = 2"
      - "was = 0; moved = 2; shows = 2; total = 11; total % 3 = 2"
      - "was = 1; moved = 2; shows = 0; total = 17; total % 3 = 2"
      - "was = 1; moved = 2; shows = 0; total = 8; total % 3 = 2"
      - "was = 2; moved = 1; shows = 0; total = 7; total % 3 = 1"
      - "was = 0; moved = 2; shows = 2; total = 17; total % 3 = 2"
      - "was = 1; moved = 2; shows = 0; total = 5; total % 3 = 2"
  rule:
    directive: "table"
    options: {for: "left in range(end=3)"}
    rows:
      - ["nothing left over", 0]
      - ["1 left over", 2]
      - ["2 left over", 1]
    head:
      - "Divide the total by 3"
      - "Add this card"
  sheet:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true"}
    order:
      - "one_row"
      - "finish_small"
      - "finish"
      - "find_small"
      - "find"
      - "find_five"
      - "riddle"
      - "hide"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-3988ba72-1:
    directive: "show"
    options: {of: "example"}
  show-ae457a14-1:
    directive: "show"
    options: {of: "clock"}
  spot:
    directive: "puzzle"
    options: {kind: "find-flip", practice: "true", data: "3x3", colours: "3"}
    drawn: "5de3d34230bbca69"
    answer: [[2, 1]]
  steps:
    directive: "let"
    value: 1
  swapped:
    directive: "flip"
    options: {of: "trick", at: "[4, 3]", legend: "false"}
    bits:
      - "201102"
      - "122010"
      - "010221"
      - "222112"
      - "102021"
      - "010200"
    at: [[4, 3]]
    odd_rows: [4]
    odd_columns: [3]
    found: [4, 3]
    verdict: "located"
    outcome: "repaired"
  table-dd582c1b-1:
    directive: "table"
    options: {for: "total in[4,5,6,7,11,0]", across: "true", blank: "Add"}
    rows:
      - [4, 2]
      - [5, 1]
      - [6, 0]
      - [7, 2]
      - [11, 1]
      - [0, 0]
    head:
      - "Total"
      - "Add"
  three:
    directive: "census"
    options: {of: "trick", examples: "true"}
    tried: {1: 72, 2: 2520, 3: 57120, 4: 942480}
    caught: {1: 72, 2: 2520, 3: 57120, 4: 942030}
    pointed: {1: 72, 2: 0, 3: 1800, 4: 1800}
    missed: {1: 0, 2: 0, 3: 0, 4: 450}
    cards: 36
  trick:
    directive: "grid"
    options: {body: "20110 12201 01022 22111 10202", colours: "3", counts: "true"}
    data:
      - "20110"
      - "12201"
      - "01022"
      - "22111"
      - "10202"
    bits:
      - "201102"
      - "122010"
      - "010221"
      - "221112"
      - "102021"
      - "010200"
    rows: 6
    columns: 6
    cards: 36
    added: 11
    corner: 0
    row_counts: [6, 6, 6, 9, 6, 3]
    column_counts: [6, 6, 6, 6, 6, 6]
  trick-193ace8a-1:
    directive: "trick"
    options: {data: "4x4", colours: "3", mode: "detective"}
    drawn: "3f441ad3cfbfe8d9"
  trick-60a6716f-1:
    directive: "trick"
    options: {data: "4x4", colours: "3", mode: "magician"}
    drawn: "d0f6deff678120dd"
  two:
    directive: "census"
    options: {data: "5x5", flips: "4", hidden: "true"}
    tried: {4: 58905}
    caught: {4: 58680}
    pointed: {4: 0}
    missed: {4: 225}
    cards: 36
cells:
  checks:
    hash: "bc946510d227953f7b1afd9bccc7c1570a6d6d500f95de0152c4306af73b7ee6"
    output:
      - kind: "text"
        text: "\
          [2, 0, 1, 1, 0, 2]\n\
          [1, 2, 2, 0, 1, 0]\n\
          [0, 1, 0, 2, 2, 1]\n\
          [2, 2, 1, 1, 1, 2]\n\
          [1, 0, 2, 0, 2, 1]\n\
          [0, 1, 0, 2, 0, 0]\n"
