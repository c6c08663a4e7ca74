# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "[letter for letter, bits in ascii if bits == rebuilt] | first": "W"
  "arrived | sum": 7
  "arrived | sum % 2": 1
  dead: 2
  "inputs | sum": 3
  "lost[5]": 0
  "rebuilt | join": "1010111"
  "rebuilt | join(sep=\" \")": "1 0 1 0 1 1 1"
  "running | last": 1
  "sent | last": 1
  "sent | length": 8
  "shown[0] | join": "1011"
  "shown[0] | sum % 2": 1
  spike: 3
  "stored | length": 3
  "stored[0] | sum": 5
  width: 7
  word: "OWL"
  "word[0]": "O"
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: [the card trick](card-trick.md), and that"
  - "solution: It is on when they are different."
  - "teacher: “Each switch is 0 or 1. Write down"
  - "teacher: “A gate takes bits in and gives a"
  - "solution: It is 1 when the number of 1s is odd."
  - "teacher: “I need four inputs and three gates. A"
  - "solution: The number of 1s is {eval}`stored[0] | sum`, so add a {eval}`sent | last`."
  - "teacher: “ASCII gives every letter a pattern of bits."
  - "solution: It is odd, so it is wrong, but we cannot tell where. Two flips would hide."
  - "teacher: “You are the receiver, and you never saw"
  - "solution: {eval}`rebuilt | join(sep=\" \")`"
  - "teacher: “A group of disks like this is called"
  - "teacher: “Space your bits evenly, so that the columns"
  - "solution: The lost bit is {eval}`lost[5]`. We know where, so parity can say what."
  - "teacher: “Why can one parity disk mend, when one"
  - "teacher: “This example is at the top of your"
  - "solution: Check that every column is even. With two rows covered, each column can be made even in two ways (00 or 11, or else 01 or 10), and nothing says which is right."
  - "teacher: “Let someone at home choose the row, if"
results:
  add_bit:
    directive: "question"
    options: {level: "support"}
    drawn: "0c25540bf81d1e04"
    it reads:
      - "let: picked = sample(ascii,3)"
      - "Count the 1s in each letter, and choose the parity bit that makes the count even."
      - "table: :for: letter,bits in picked :blank: Number of 1s, Parity bit"
    "it stands in": "sheet"
    in the maker: "120 copies, d99a78b6"
    values:
      - "picked = [[\"C\", [1, 0, 0, 0, 0, 1, 1]], [\"O\", [1, 0, 0, 1, 1, 1, 1]], [\"A\", [1, 0, 0, 0, 0, 0, 1]]]; counted #a4e32dae"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"Z\", [1, 0, 1, 1, 0, 1, 0]]]; counted #a70c3cd1"
      - "picked = [[\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"A\", [1, 0, 0, 0, 0, 0, 1]], [\"N\", [1, 0, 0, 1, 1, 1, 0]]]; counted #b6baacec"
      - "picked = [[\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"Y\", [1, 0, 1, 1, 0, 0, 1]], [\"Z\", [1, 0, 1, 1, 0, 1, 0]]]; counted #4bab2f9e"
      - "picked = [[\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"A\", [1, 0, 0, 0, 0, 0, 1]]]; counted #0f84c76b"
      - "picked = [[\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"R\", [1, 0, 1, 0, 0, 1, 0]]]; counted #565f771f"
      - "picked = [[\"X\", [1, 0, 1, 1, 0, 0, 0]], [\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"E\", [1, 0, 0, 0, 1, 0, 1]]]; counted #f03656c3"
      - "picked = [[\"Z\", [1, 0, 1, 1, 0, 1, 0]], [\"F\", [1, 0, 0, 0, 1, 1, 0]], [\"D\", [1, 0, 0, 0, 1, 0, 0]]]; counted #7dc0964e"
      - "picked = [[\"O\", [1, 0, 0, 1, 1, 1, 1]], [\"F\", [1, 0, 0, 0, 1, 1, 0]], [\"M\", [1, 0, 0, 1, 1, 0, 1]]]; counted #98b7135c"
      - "picked = [[\"L\", [1, 0, 0, 1, 1, 0, 0]], [\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"H\", [1, 0, 0, 1, 0, 0, 0]]]; counted #aaf0e91e"
      - "picked = [[\"H\", [1, 0, 0, 1, 0, 0, 0]], [\"Y\", [1, 0, 1, 1, 0, 0, 1]], [\"O\", [1, 0, 0, 1, 1, 1, 1]]]; counted #f6e09620"
      - "picked = [[\"B\", [1, 0, 0, 0, 0, 1, 0]], [\"X\", [1, 0, 1, 1, 0, 0, 0]], [\"P\", [1, 0, 1, 0, 0, 0, 0]]]; counted #ad5bb42d"
      - "picked = [[\"W\", [1, 0, 1, 0, 1, 1, 1]], [\"D\", [1, 0, 0, 0, 1, 0, 0]], [\"Q\", [1, 0, 1, 0, 0, 0, 1]]]; counted #60841ecc"
      - "picked = [[\"F\", [1, 0, 0, 0, 1, 1, 0]], [\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"B\", [1, 0, 0, 0, 0, 1, 0]]]; counted #a8290c0f"
      - "picked = [[\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"T\", [1, 0, 1, 0, 1, 0, 0]], [\"G\", [1, 0, 0, 0, 1, 1, 1]]]; counted #6c075b54"
      - "picked = [[\"B\", [1, 0, 0, 0, 0, 1, 0]], [\"Z\", [1, 0, 1, 1, 0, 1, 0]], [\"Y\", [1, 0, 1, 1, 0, 0, 1]]]; counted #e50e8190"
      - "picked = [[\"M\", [1, 0, 0, 1, 1, 0, 1]], [\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"L\", [1, 0, 0, 1, 1, 0, 0]]]; counted #4cc7bb1a"
      - "picked = [[\"P\", [1, 0, 1, 0, 0, 0, 0]], [\"R\", [1, 0, 1, 0, 0, 1, 0]], [\"U\", [1, 0, 1, 0, 1, 0, 1]]]; counted #41889b5f"
      - "picked = [[\"E\", [1, 0, 0, 0, 1, 0, 1]], [\"R\", [1, 0, 1, 0, 0, 1, 0]], [\"U\", [1, 0, 1, 0, 1, 0, 1]]]; counted #7755887a"
      - "picked = [[\"N\", [1, 0, 0, 1, 1, 1, 0]], [\"L\", [1, 0, 0, 1, 1, 0, 0]], [\"Y\", [1, 0, 1, 1, 0, 0, 1]]]; counted #da87b9f1"
      - "picked = [[\"B\", [1, 0, 0, 0, 0, 1, 0]], [\"S\", [1, 0, 1, 0, 0, 1, 1]], [\"X\", [1, 0, 1, 1, 0, 0, 0]]]; counted #f2616fd4"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"M\", [1, 0, 0, 1, 1, 0, 1]], [\"L\", [1, 0, 0, 1, 1, 0, 0]]]; counted #762a44bc"
      - "picked = [[\"M\", [1, 0, 0, 1, 1, 0, 1]], [\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"S\", [1, 0, 1, 0, 0, 1, 1]]]; counted #31252a79"
      - "picked = [[\"R\", [1, 0, 1, 0, 0, 1, 0]], [\"D\", [1, 0, 0, 0, 1, 0, 0]], [\"L\", [1, 0, 0, 1, 1, 0, 0]]]; counted #8e986b79"
      - "picked = [[\"H\", [1, 0, 0, 1, 0, 0, 0]], [\"T\", [1, 0, 1, 0, 1, 0, 0]], [\"B\", [1, 0, 0, 0, 0, 1, 0]]]; counted #e6746af2"
      - "picked = [[\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"S\", [1, 0, 1, 0, 0, 1, 1]]]; counted #b892aa53"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"A\", [1, 0, 0, 0, 0, 0, 1]], [\"M\", [1, 0, 0, 1, 1, 0, 1]]]; counted #b6bf596f"
      - "picked = [[\"A\", [1, 0, 0, 0, 0, 0, 1]], [\"U\", [1, 0, 1, 0, 1, 0, 1]], [\"R\", [1, 0, 1, 0, 0, 1, 0]]]; counted #b5acdee3"
      - "picked = [[\"W\", [1, 0, 1, 0, 1, 1, 1]], [\"T\", [1, 0, 1, 0, 1, 0, 0]], [\"B\", [1, 0, 0, 0, 0, 1, 0]]]; counted #5ecfdd34"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"O\", [1, 0, 0, 1, 1, 1, 1]], [\"B\", [1, 0, 0, 0, 0, 1, 0]]]; counted #6983db3e"
  add_bit.counted:
    directive: "table"
    options: {for: "letter,bits in picked", blank: "Number of 1s, Parity bit"}
  alphabet:
    directive: "let"
    value: "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
  arrived:
    directive: "let"
    value: [1, 0, 1, 1, 1, 1, 1, 1]
  ascii:
    directive: "let"
    value:
      - ["A", [1, 0, 0, 0, 0, 0, 1]]
      - ["B", [1, 0, 0, 0, 0, 1, 0]]
      - ["C", [1, 0, 0, 0, 0, 1, 1]]
      - ["D", [1, 0, 0, 0, 1, 0, 0]]
      - ["E", [1, 0, 0, 0, 1, 0, 1]]
      - ["F", [1, 0, 0, 0, 1, 1, 0]]
      - ["G", [1, 0, 0, 0, 1, 1, 1]]
      - ["H", [1, 0, 0, 1, 0, 0, 0]]
      - ["I", [1, 0, 0, 1, 0, 0, 1]]
      - ["J", [1, 0, 0, 1, 0, 1, 0]]
      - ["K", [1, 0, 0, 1, 0, 1, 1]]
      - ["L", [1, 0, 0, 1, 1, 0, 0]]
      - ["M", [1, 0, 0, 1, 1, 0, 1]]
      - ["N", [1, 0, 0, 1, 1, 1, 0]]
      - ["O", [1, 0, 0, 1, 1, 1, 1]]
      - ["P", [1, 0, 1, 0, 0, 0, 0]]
      - ["Q", [1, 0, 1, 0, 0, 0, 1]]
      - ["R", [1, 0, 1, 0, 0, 1, 0]]
      - ["S", [1, 0, 1, 0, 0, 1, 1]]
      - ["T", [1, 0, 1, 0, 1, 0, 0]]
      - ["U", [1, 0, 1, 0, 1, 0, 1]]
      - ["V", [1, 0, 1, 0, 1, 1, 0]]
      - ["W", [1, 0, 1, 0, 1, 1, 1]]
      - ["X", [1, 0, 1, 1, 0, 0, 0]]
      - ["Y", [1, 0, 1, 1, 0, 0, 1]]
      - ["Z", [1, 0, 1, 1, 0, 1, 0]]
  chain:
    directive: "question"
    options: {practice: "true", answer: "bits|sum%2"}
    drawn: "6753f34de470e61e"
    it reads:
      - "let: bits = [randint(0,1)for i in range(end=6)]"
      - "The bits {eval}`bits | join(sep=\" \")` go into a chain of XOR gates. What comes out?"
      - "solution: From the first bit on, the wires carry {eval}`[bits[:n] | sum % 2 for n in range(start=1, end=7)] | join(sep=\", \")`. The last is {eval}`answer`."
    answer: [0]
    values:
      - "bits = [1, 0, 1, 1, 1, 0]; [bits[:n] | sum % 2 for n in range(start=1, end=7)] | join(sep=\", \") = \"1, 1, 0, 1, 0, 0\"; bits | join(sep=\" \") = \"1 0 1 1 1 0\""
  code_of_a:
    directive: "let"
    value: 65
  dead:
    directive: "let"
    value: 2
  drawing-d3af069c-1:
    directive: "drawing"
    options: {size: "[400,100]"}
    shapes: 34
    checksum: "1ca7f10b"
  example:
    directive: "table"
    options: {rows: "[[\"Disk 1\"]+shown[0],[\"Disk 2\"]+shown[1],[\"Parity\"]+xor(shown[0],shown[1])]"}
    rows:
      - ["Disk 1", 1, 0, 1, 1]
      - ["Disk 2", 0, 1, 1, 0]
      - ["Parity", 1, 1, 0, 1]
    head: []
  gate_chain:
    directive: "drawing"
    options: {size: "[570,176]"}
    shapes: 23
    checksum: "90c793c3"
  gates:
    directive: "question"
    options: {level: "support", answer: "[xor(a,b)for a,b in cases]", line: "false", constant: "true"}
    drawn: "827d21788077165a"
    it reads:
      - "let: cases = [[1,0],[0,0],[1,1],[0,1]]"
      - "What does an XOR gate give?"
      - "table: :for: a,b in cases :across: true :blank: Output :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 7668db3e"
    answer:
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
    values:
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
      - "cases = [[1, 0], [0, 0], [1, 1], [0, 1]]; outputs #b9f35f57"
  gates.outputs:
    directive: "table"
    options: {for: "a,b in cases", across: "true", blank: "Output", working: "false"}
  gates_at:
    directive: "let"
    value:
      - [1, 100, 44]
      - [2, 250, 90]
      - [3, 400, 136]
  grid-717310ec-1:
    directive: "grid"
    options: {body: "1001111", parity: "none", digits: "true", legend: "false"}
    data:
      - "1001111"
    bits:
      - "1001111"
    rows: 1
    columns: 7
    cards: 7
    added: 0
    corner: null
    row_counts: [5]
    column_counts: [1, 0, 0, 1, 1, 1, 1]
  grid-8635a422-1:
    directive: "grid"
    options: {body: "10111111", parity: "none", digits: "true", legend: "false"}
    data:
      - "10111111"
    bits:
      - "10111111"
    rows: 1
    columns: 8
    cards: 8
    added: 0
    corner: null
    row_counts: [7]
    column_counts: [1, 0, 1, 1, 1, 1, 1, 1]
  grid-eca09971-1:
    directive: "grid"
    options: {body: "1001111 1010111 1001100 1010100", parity: "none", digits: "true", legend: "false"}
    data:
      - "1001111"
      - "1010111"
      - "1001100"
      - "1010100"
    bits:
      - "1001111"
      - "1010111"
      - "1001100"
      - "1010100"
    rows: 4
    columns: 7
    cards: 28
    added: 0
    corner: null
    row_counts: [5, 5, 3, 3]
    column_counts: [4, 0, 2, 2, 4, 2, 2]
  inputs:
    directive: "let"
    value: [1, 0, 1, 1]
  journey:
    directive: "grid"
    options: {body: "10011111 10111111", parity: "none", digits: "true", legend: "false"}
    data:
      - "10011111"
      - "10111111"
    bits:
      - "10011111"
      - "10111111"
    rows: 2
    columns: 8
    cards: 16
    added: 0
    corner: null
    row_counts: [6, 7]
    column_counts: [2, 0, 1, 2, 2, 2, 2, 2]
  lost:
    directive: "let"
    value: [1, 0, 0, 1, 1, 0, 0, 1]
  lost_letter:
    directive: "question"
    options: {level: "core", answer: "{\"Letter\":picked[1][0]}"}
    drawn: "76a98313dd49e0fa"
    it reads:
      - "let: picked = sample(ascii,3)"
      - "let: parity = xor(xor(picked[0][1],picked[1][1]),picked[2][1])"
      - "Rebuild disk 2. Its last five bits are worth 16, 8, 4, 2 and 1. Add up those that are 1, to get a letter’s place in the alphabet. Which letter is it?"
      - "table: :for: c in range(end=width) :across: true :blank: Disk 2"
    "it stands in": "sheet"
    in the maker: "120 copies, 47dfd23c"
    answer:
      - {Letter: "J"}
      - {Letter: "I"}
      - {Letter: "J"}
      - {Letter: "K"}
      - {Letter: "R"}
      - {Letter: "I"}
      - {Letter: "N"}
      - {Letter: "D"}
      - {Letter: "O"}
      - {Letter: "G"}
      - {Letter: "V"}
      - {Letter: "C"}
      - {Letter: "G"}
      - {Letter: "N"}
      - {Letter: "I"}
      - {Letter: "C"}
      - {Letter: "S"}
      - {Letter: "C"}
      - {Letter: "F"}
      - {Letter: "U"}
      - {Letter: "G"}
      - {Letter: "V"}
      - {Letter: "G"}
      - {Letter: "L"}
      - {Letter: "T"}
      - {Letter: "E"}
      - {Letter: "U"}
      - {Letter: "A"}
      - {Letter: "D"}
      - {Letter: "F"}
    values:
      - "picked = [[\"X\", [1, 0, 1, 1, 0, 0, 0]], [\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"V\", [1, 0, 1, 0, 1, 1, 0]]]; parity = [1, 0, 0, 0, 1, 0, 0]; table #7abec3a9"
      - "picked = [[\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"F\", [1, 0, 0, 0, 1, 1, 0]]]; parity = [1, 0, 0, 0, 1, 0, 1]; table #e2235467"
      - "picked = [[\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"N\", [1, 0, 0, 1, 1, 1, 0]]]; parity = [1, 0, 1, 0, 0, 1, 0]; table #65453081"
      - "picked = [[\"P\", [1, 0, 1, 0, 0, 0, 0]], [\"K\", [1, 0, 0, 1, 0, 1, 1]], [\"R\", [1, 0, 1, 0, 0, 1, 0]]]; parity = [1, 0, 0, 1, 0, 0, 1]; table #e3cd8096"
      - "picked = [[\"N\", [1, 0, 0, 1, 1, 1, 0]], [\"R\", [1, 0, 1, 0, 0, 1, 0]], [\"S\", [1, 0, 1, 0, 0, 1, 1]]]; parity = [1, 0, 0, 1, 1, 1, 1]; table #6e9c285c"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"P\", [1, 0, 1, 0, 0, 0, 0]]]; parity = [1, 0, 0, 1, 0, 0, 0]; table #9d28f2f3"
      - "picked = [[\"B\", [1, 0, 0, 0, 0, 1, 0]], [\"N\", [1, 0, 0, 1, 1, 1, 0]], [\"V\", [1, 0, 1, 0, 1, 1, 0]]]; parity = [1, 0, 1, 1, 0, 1, 0]; table #d1a4c086"
      - "picked = [[\"X\", [1, 0, 1, 1, 0, 0, 0]], [\"D\", [1, 0, 0, 0, 1, 0, 0]], [\"Z\", [1, 0, 1, 1, 0, 1, 0]]]; parity = [1, 0, 0, 0, 1, 1, 0]; table #4f37a846"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"O\", [1, 0, 0, 1, 1, 1, 1]], [\"I\", [1, 0, 0, 1, 0, 0, 1]]]; parity = [1, 0, 1, 0, 1, 1, 1]; table #7570858b"
      - "picked = [[\"P\", [1, 0, 1, 0, 0, 0, 0]], [\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"L\", [1, 0, 0, 1, 1, 0, 0]]]; parity = [1, 0, 1, 1, 0, 1, 1]; table #c598f951"
      - "picked = [[\"O\", [1, 0, 0, 1, 1, 1, 1]], [\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"S\", [1, 0, 1, 0, 0, 1, 1]]]; parity = [1, 0, 0, 1, 0, 1, 0]; table #8d058d3c"
      - "picked = [[\"K\", [1, 0, 0, 1, 0, 1, 1]], [\"C\", [1, 0, 0, 0, 0, 1, 1]], [\"D\", [1, 0, 0, 0, 1, 0, 0]]]; parity = [1, 0, 0, 1, 1, 0, 0]; table #56855067"
      - "picked = [[\"R\", [1, 0, 1, 0, 0, 1, 0]], [\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"Q\", [1, 0, 1, 0, 0, 0, 1]]]; parity = [1, 0, 0, 0, 1, 0, 0]; table #bbeb47d7"
      - "picked = [[\"F\", [1, 0, 0, 0, 1, 1, 0]], [\"N\", [1, 0, 0, 1, 1, 1, 0]], [\"Z\", [1, 0, 1, 1, 0, 1, 0]]]; parity = [1, 0, 1, 0, 0, 1, 0]; table #f8be27f7"
      - "picked = [[\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"S\", [1, 0, 1, 0, 0, 1, 1]]]; parity = [1, 0, 0, 1, 1, 0, 0]; table #0f0645c8"
      - "picked = [[\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"C\", [1, 0, 0, 0, 0, 1, 1]], [\"F\", [1, 0, 0, 0, 1, 1, 0]]]; parity = [1, 0, 0, 1, 1, 0, 0]; table #38f9efb3"
      - "picked = [[\"I\", [1, 0, 0, 1, 0, 0, 1]], [\"S\", [1, 0, 1, 0, 0, 1, 1]], [\"R\", [1, 0, 1, 0, 0, 1, 0]]]; parity = [1, 0, 0, 1, 0, 0, 0]; table #4c984395"
      - "picked = [[\"S\", [1, 0, 1, 0, 0, 1, 1]], [\"C\", [1, 0, 0, 0, 0, 1, 1]], [\"D\", [1, 0, 0, 0, 1, 0, 0]]]; parity = [1, 0, 1, 0, 1, 0, 0]; table #41d13362"
      - "picked = [[\"Y\", [1, 0, 1, 1, 0, 0, 1]], [\"F\", [1, 0, 0, 0, 1, 1, 0]], [\"J\", [1, 0, 0, 1, 0, 1, 0]]]; parity = [1, 0, 1, 0, 1, 0, 1]; table #0cacf4f4"
      - "picked = [[\"O\", [1, 0, 0, 1, 1, 1, 1]], [\"U\", [1, 0, 1, 0, 1, 0, 1]], [\"T\", [1, 0, 1, 0, 1, 0, 0]]]; parity = [1, 0, 0, 1, 1, 1, 0]; table #607ca1dd"
      - "picked = [[\"N\", [1, 0, 0, 1, 1, 1, 0]], [\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"Q\", [1, 0, 1, 0, 0, 0, 1]]]; parity = [1, 0, 1, 1, 0, 0, 0]; table #c0159b42"
      - "picked = [[\"A\", [1, 0, 0, 0, 0, 0, 1]], [\"V\", [1, 0, 1, 0, 1, 1, 0]], [\"M\", [1, 0, 0, 1, 1, 0, 1]]]; parity = [1, 0, 1, 1, 0, 1, 0]; table #ad2c7647"
      - "picked = [[\"P\", [1, 0, 1, 0, 0, 0, 0]], [\"G\", [1, 0, 0, 0, 1, 1, 1]], [\"B\", [1, 0, 0, 0, 0, 1, 0]]]; parity = [1, 0, 1, 0, 1, 0, 1]; table #976b6359"
      - "picked = [[\"R\", [1, 0, 1, 0, 0, 1, 0]], [\"L\", [1, 0, 0, 1, 1, 0, 0]], [\"F\", [1, 0, 0, 0, 1, 1, 0]]]; parity = [1, 0, 1, 1, 0, 0, 0]; table #1c540754"
      - "picked = [[\"Y\", [1, 0, 1, 1, 0, 0, 1]], [\"T\", [1, 0, 1, 0, 1, 0, 0]], [\"G\", [1, 0, 0, 0, 1, 1, 1]]]; parity = [1, 0, 0, 1, 0, 1, 0]; table #627ac89d"
      - "picked = [[\"J\", [1, 0, 0, 1, 0, 1, 0]], [\"E\", [1, 0, 0, 0, 1, 0, 1]], [\"U\", [1, 0, 1, 0, 1, 0, 1]]]; parity = [1, 0, 1, 1, 0, 1, 0]; table #1c1f1fdd"
      - "picked = [[\"B\", [1, 0, 0, 0, 0, 1, 0]], [\"U\", [1, 0, 1, 0, 1, 0, 1]], [\"G\", [1, 0, 0, 0, 1, 1, 1]]]; parity = [1, 0, 1, 0, 0, 0, 0]; table #a3c9bfea"
      - "picked = [[\"L\", [1, 0, 0, 1, 1, 0, 0]], [\"A\", [1, 0, 0, 0, 0, 0, 1]], [\"P\", [1, 0, 1, 0, 0, 0, 0]]]; parity = [1, 0, 1, 1, 1, 0, 1]; table #323bb86d"
      - "picked = [[\"E\", [1, 0, 0, 0, 1, 0, 1]], [\"D\", [1, 0, 0, 0, 1, 0, 0]], [\"X\", [1, 0, 1, 1, 0, 0, 0]]]; parity = [1, 0, 1, 1, 0, 0, 1]; table #e4c9f342"
      - "picked = [[\"Q\", [1, 0, 1, 0, 0, 0, 1]], [\"F\", [1, 0, 0, 0, 1, 1, 0]], [\"S\", [1, 0, 1, 0, 0, 1, 1]]]; parity = [1, 0, 0, 0, 1, 0, 0]; table #bfa12208"
  lost_letter.table-c8a9f577-1:
    directive: "table"
    options: {for: "c in range(end=width)", across: "true", blank: "Disk 2"}
  price:
    directive: "table"
    options: {for: "n in[1,2,4,10]", across: "true"}
    rows:
      - [1, 2, 100]
      - [2, 3, 50]
      - [4, 5, 25]
      - [10, 11, 10]
    head:
      - "Disks of data"
      - "Disks in all"
      - "Extra cost (%)"
  raid:
    directive: "grid"
    options: {body: "1001111 1010111 1001100 1010100", parity: "none", digits: "true", legend: "false"}
    data:
      - "1001111"
      - "1010111"
      - "1001100"
      - "1010100"
    bits:
      - "1001111"
      - "1010111"
      - "1001100"
      - "1010100"
    rows: 4
    columns: 7
    cards: 28
    added: 0
    corner: null
    row_counts: [5, 5, 3, 3]
    column_counts: [4, 0, 2, 2, 4, 2, 2]
  rebuild:
    directive: "question"
    options: {practice: "true", answer: "xor(xor(disks[0],disks[1]),disks[2])|join"}
    drawn: "a50bab2cf7e83f8e"
    it reads:
      - "let: disks = [n|binary(width=5)|digits for n in sample(range(start=1,end=32),3)]"
      - "One of four disks has died. These are the other three. What was on it?"
      - "grid: :parity: none :digits: true :legend: false"
      - "solution: The numbers of 1s in the columns are {eval}`[[disk[c] for disk in disks] | sum for c in range(end=5)] | join(sep=\", \")`. Make each even: {eval}`answer`."
    answer:
      - "00011"
    values:
      - "disks = [[0, 1, 1, 0, 0], [0, 1, 0, 0, 0], [0, 0, 1, 1, 1]]; grid #a0e9be34; [[disk[c] for disk in disks] | sum for c in range(end=5)] | join(sep=\", \") = \"0, 2, 2, 1, 1\""
  rebuild.grid-63aa1e6c-1:
    directive: "grid"
    options: {parity: "none", digits: "true", legend: "false"}
  rebuilt:
    directive: "let"
    value: [1, 0, 1, 0, 1, 1, 1]
  running:
    directive: "let"
    value: [1, 1, 0, 1]
  scattered:
    directive: "question"
    options: {level: "stretch", answer: "{\"A\":disks[0][gaps[0]],\"B\":disks[1][gaps[1]],\"C\":disks[2][gaps[2]]}"}
    drawn: "d684a33b292e9524"
    it reads:
      - "let: drawn = [n|binary(width=6)|digits for n in sample(range(start=1,end=63),2)]"
      - "let: disks = drawn+[xor(drawn[0],drawn[1])]"
      - "let: gaps = sample(range(end=6),3)"
      - "Every disk has lost a bit. Find A, B and C. When could two lost bits not be found?"
      - "table: :rows: [[[\"Disk 1\",\"Disk 2\",\"Parity\"][d]]+[\"ABC\"[d]if c==gaps[d]else disks[d][c]for c in range(end=6)]for d in[0,1,2]]"
      - "space: :lines: 1"
      - "solution: Make each column even. Two lost bits in the same column cannot be found."
    "it stands in": "sheet"
    in the maker: "120 copies, c5b580de"
    answer:
      - {A: 0, B: 0, C: 0}
      - {A: 1, B: 1, C: 0}
      - {A: 0, B: 1, C: 0}
      - {A: 1, B: 0, C: 1}
      - {A: 0, B: 1, C: 1}
      - {A: 0, B: 1, C: 1}
      - {A: 1, B: 0, C: 0}
      - {A: 1, B: 1, C: 1}
      - {A: 0, B: 1, C: 0}
      - {A: 1, B: 1, C: 1}
      - {A: 1, B: 1, C: 1}
      - {A: 1, B: 1, C: 1}
      - {A: 1, B: 0, C: 1}
      - {A: 0, B: 0, C: 1}
      - {A: 0, B: 1, C: 0}
      - {A: 1, B: 0, C: 0}
      - {A: 0, B: 1, C: 0}
      - {A: 0, B: 1, C: 0}
      - {A: 0, B: 0, C: 1}
      - {A: 0, B: 0, C: 0}
      - {A: 1, B: 1, C: 0}
      - {A: 1, B: 1, C: 1}
      - {A: 1, B: 0, C: 1}
      - {A: 1, B: 1, C: 0}
      - {A: 0, B: 1, C: 1}
      - {A: 0, B: 1, C: 1}
      - {A: 1, B: 0, C: 1}
      - {A: 1, B: 1, C: 0}
      - {A: 1, B: 0, C: 0}
      - {A: 1, B: 0, C: 0}
    values:
      - "drawn = [[1, 0, 1, 1, 0, 0], [0, 0, 1, 1, 0, 0]]; disks = [[1, 0, 1, 1, 0, 0], [0, 0, 1, 1, 0, 0], [1, 0, 0, 0, 0, 0]]; gaps = [4, 5, 3]; table #0bcc925c"
      - "drawn = [[0, 0, 1, 1, 0, 1], [1, 1, 1, 1, 0, 0]]; disks = [[0, 0, 1, 1, 0, 1], [1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 0, 1]]; gaps = [5, 3, 2]; table #a05f55ff"
      - "drawn = [[0, 0, 0, 0, 0, 1], [0, 1, 1, 0, 0, 1]]; disks = [[0, 0, 0, 0, 0, 1], [0, 1, 1, 0, 0, 1], [0, 1, 1, 0, 0, 0]]; gaps = [4, 1, 5]; table #9a1d7ff3"
      - "drawn = [[1, 0, 1, 1, 0, 0], [0, 1, 1, 0, 1, 1]]; disks = [[1, 0, 1, 1, 0, 0], [0, 1, 1, 0, 1, 1], [1, 1, 0, 1, 1, 1]]; gaps = [2, 3, 5]; table #4365e3a9"
      - "drawn = [[1, 1, 0, 0, 1, 1], [0, 0, 1, 1, 1, 1]]; disks = [[1, 1, 0, 0, 1, 1], [0, 0, 1, 1, 1, 1], [1, 1, 1, 1, 0, 0]]; gaps = [2, 3, 0]; table #b67211bc"
      - "drawn = [[0, 0, 0, 1, 1, 1], [1, 1, 1, 1, 0, 0]]; disks = [[0, 0, 0, 1, 1, 1], [1, 1, 1, 1, 0, 0], [1, 1, 1, 0, 1, 1]]; gaps = [1, 3, 0]; table #411bdc91"
      - "drawn = [[0, 1, 1, 0, 1, 1], [0, 1, 0, 0, 1, 0]]; disks = [[0, 1, 1, 0, 1, 1], [0, 1, 0, 0, 1, 0], [0, 0, 1, 0, 0, 1]]; gaps = [2, 3, 4]; table #25c6477e"
      - "drawn = [[1, 1, 1, 0, 1, 0], [0, 1, 1, 1, 0, 0]]; disks = [[1, 1, 1, 0, 1, 0], [0, 1, 1, 1, 0, 0], [1, 0, 0, 1, 1, 0]]; gaps = [0, 1, 3]; table #7d49f2ff"
      - "drawn = [[1, 0, 1, 0, 1, 0], [0, 1, 1, 0, 1, 1]]; disks = [[1, 0, 1, 0, 1, 0], [0, 1, 1, 0, 1, 1], [1, 1, 0, 0, 0, 1]]; gaps = [5, 1, 2]; table #5239413a"
      - "drawn = [[1, 1, 0, 1, 0, 1], [0, 1, 0, 1, 1, 0]]; disks = [[1, 1, 0, 1, 0, 1], [0, 1, 0, 1, 1, 0], [1, 0, 0, 0, 1, 1]]; gaps = [1, 3, 4]; table #2cd12956"
      - "drawn = [[1, 1, 0, 1, 0, 1], [1, 1, 1, 0, 1, 0]]; disks = [[1, 1, 0, 1, 0, 1], [1, 1, 1, 0, 1, 0], [0, 0, 1, 1, 1, 1]]; gaps = [0, 4, 3]; table #788b338b"
      - "drawn = [[1, 0, 1, 1, 0, 0], [0, 0, 1, 1, 1, 0]]; disks = [[1, 0, 1, 1, 0, 0], [0, 0, 1, 1, 1, 0], [1, 0, 0, 0, 1, 0]]; gaps = [3, 4, 0]; table #2578cdac"
      - "drawn = [[1, 0, 0, 1, 0, 1], [0, 0, 0, 0, 1, 0]]; disks = [[1, 0, 0, 1, 0, 1], [0, 0, 0, 0, 1, 0], [1, 0, 0, 1, 1, 1]]; gaps = [3, 0, 5]; table #34aaf1af"
      - "drawn = [[0, 1, 1, 1, 0, 1], [0, 1, 0, 1, 1, 0]]; disks = [[0, 1, 1, 1, 0, 1], [0, 1, 0, 1, 1, 0], [0, 0, 1, 0, 1, 1]]; gaps = [4, 2, 5]; table #dad94384"
      - "drawn = [[1, 1, 1, 0, 1, 0], [1, 1, 0, 0, 0, 0]]; disks = [[1, 1, 1, 0, 1, 0], [1, 1, 0, 0, 0, 0], [0, 0, 1, 0, 1, 0]]; gaps = [3, 0, 1]; table #19512bd6"
      - "drawn = [[1, 0, 1, 1, 0, 0], [1, 1, 1, 0, 1, 0]]; disks = [[1, 0, 1, 1, 0, 0], [1, 1, 1, 0, 1, 0], [0, 1, 0, 1, 1, 0]]; gaps = [0, 5, 2]; table #d327e1b3"
      - "drawn = [[1, 1, 1, 1, 1, 0], [1, 0, 1, 1, 1, 0]]; disks = [[1, 1, 1, 1, 1, 0], [1, 0, 1, 1, 1, 0], [0, 1, 0, 0, 0, 0]]; gaps = [5, 0, 3]; table #022c39f9"
      - "drawn = [[1, 1, 1, 1, 0, 0], [1, 0, 0, 1, 0, 1]]; disks = [[1, 1, 1, 1, 0, 0], [1, 0, 0, 1, 0, 1], [0, 1, 1, 0, 0, 1]]; gaps = [4, 0, 3]; table #7f35153f"
      - "drawn = [[0, 1, 0, 0, 0, 1], [0, 0, 1, 0, 1, 0]]; disks = [[0, 1, 0, 0, 0, 1], [0, 0, 1, 0, 1, 0], [0, 1, 1, 0, 1, 1]]; gaps = [2, 3, 4]; table #361606cc"
      - "drawn = [[0, 1, 0, 1, 0, 0], [1, 1, 0, 1, 0, 0]]; disks = [[0, 1, 0, 1, 0, 0], [1, 1, 0, 1, 0, 0], [1, 0, 0, 0, 0, 0]]; gaps = [5, 2, 1]; table #1e74cffa"
      - "drawn = [[1, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0]]; disks = [[1, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0], [0, 1, 0, 0, 0, 1]]; gaps = [3, 0, 2]; table #0268acaa"
      - "drawn = [[1, 1, 0, 0, 1, 0], [1, 1, 0, 0, 1, 1]]; disks = [[1, 1, 0, 0, 1, 0], [1, 1, 0, 0, 1, 1], [0, 0, 0, 0, 0, 1]]; gaps = [0, 1, 5]; table #0666683d"
      - "drawn = [[0, 1, 0, 1, 1, 1], [1, 0, 1, 0, 0, 1]]; disks = [[0, 1, 0, 1, 1, 1], [1, 0, 1, 0, 0, 1], [1, 1, 1, 1, 1, 0]]; gaps = [5, 4, 3]; table #ea59d9d8"
      - "drawn = [[0, 1, 0, 0, 1, 1], [0, 0, 0, 0, 1, 0]]; disks = [[0, 1, 0, 0, 1, 1], [0, 0, 0, 0, 1, 0], [0, 1, 0, 0, 0, 1]]; gaps = [5, 4, 0]; table #5e6d6a3c"
      - "drawn = [[0, 0, 0, 1, 0, 1], [1, 0, 1, 1, 1, 0]]; disks = [[0, 0, 0, 1, 0, 1], [1, 0, 1, 1, 1, 0], [1, 0, 1, 0, 1, 1]]; gaps = [1, 2, 0]; table #0088f987"
      - "drawn = [[0, 0, 1, 0, 0, 1], [1, 1, 0, 0, 1, 0]]; disks = [[0, 0, 1, 0, 0, 1], [1, 1, 0, 0, 1, 0], [1, 1, 1, 0, 1, 1]]; gaps = [0, 4, 5]; table #4358589c"
      - "drawn = [[1, 1, 0, 0, 0, 1], [0, 1, 0, 1, 0, 0]]; disks = [[1, 1, 0, 0, 0, 1], [0, 1, 0, 1, 0, 0], [1, 0, 0, 1, 0, 1]]; gaps = [5, 2, 0]; table #f8b96e0d"
      - "drawn = [[1, 1, 1, 0, 0, 0], [1, 1, 1, 1, 1, 0]]; disks = [[1, 1, 1, 0, 0, 0], [1, 1, 1, 1, 1, 0], [0, 0, 0, 1, 1, 0]]; gaps = [1, 0, 5]; table #41e936bc"
      - "drawn = [[1, 0, 1, 1, 1, 1], [1, 1, 1, 0, 1, 0]]; disks = [[1, 0, 1, 1, 1, 1], [1, 1, 1, 0, 1, 0], [0, 1, 0, 1, 0, 1]]; gaps = [0, 3, 2]; table #26bf8717"
      - "drawn = [[1, 0, 0, 1, 0, 1], [0, 0, 1, 1, 0, 0]]; disks = [[1, 0, 0, 1, 0, 1], [0, 0, 1, 1, 0, 0], [1, 0, 1, 0, 0, 1]]; gaps = [5, 0, 1]; table #8ad255ed"
  scattered.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  scattered.table-d04c132b-1:
    directive: "table"
    options: {rows: "[[[\"Disk 1\",\"Disk 2\",\"Parity\"][d]]+[\"ABC\"[d]if c==gaps[d]else disks[d][c]for c in range(end=6)]for d in[0,1,2]]"}
  sent:
    directive: "let"
    value: [1, 0, 0, 1, 1, 1, 1, 1]
  sheet:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true"}
    order:
      - "gates"
      - "add_bit"
      - "wires"
      - "which_letter"
      - "two_disks"
      - "lost_letter"
      - "two_flips"
      - "scattered"
      - "update"
      - "two_dead"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-2abe021c-1:
    directive: "show"
    options: {of: "wreck"}
  show-2abe021c-2:
    directive: "show"
    options: {of: "wreck"}
  show-2bea429d-1:
    directive: "show"
    options: {of: "gate_chain"}
  show-3988ba72-1:
    directive: "show"
    options: {of: "example"}
  show-7e13bbc3-1:
    directive: "show"
    options: {of: "stairs"}
  shown:
    directive: "let"
    value: [[1, 0, 1, 1], [0, 1, 1, 0]]
  spare:
    directive: "let"
    value: [1, 0, 1, 0, 1, 0, 0]
  spike:
    directive: "let"
    value: 3
  stairs:
    directive: "drawing"
    options: {size: "[330,190]"}
    shapes: 8
    checksum: "2cfef976"
  stored:
    directive: "let"
    value:
      - [1, 0, 0, 1, 1, 1, 1]
      - [1, 0, 1, 0, 1, 1, 1]
      - [1, 0, 0, 1, 1, 0, 0]
  survivors:
    directive: "let"
    value:
      - [1, 0, 0, 1, 1, 1, 1]
      - [1, 0, 0, 1, 1, 0, 0]
      - [1, 0, 1, 0, 1, 0, 0]
  table-0332aa91-1:
    directive: "table"
    options: {rows: "truth.rows", head: "First input, Second input, Output", blank: "Output"}
    rows:
      - [0, 0, 0]
      - [0, 1, 1]
      - [1, 0, 1]
      - [1, 1, 0]
    head:
      - "First input"
      - "Second input"
      - "Output"
  thick:
    directive: "let"
    value: [1.5, 4.5]
  trust:
    directive: "question"
    options: {practice: "true", answer: "bits|sum is odd"}
    drawn: "fcf24e34975607eb"
    it reads:
      - "let: bits = [1]+[randint(0,1)for i in range(end=width)]"
      - "A letter was sent with its parity bit, and {eval}`bits | join(sep=\" \")` arrived. Does the receiver see a mistake?"
      - "solution: The number of 1s is {eval}`bits | sum`, which is {eval}`\"odd, so yes\" if answer else \"even, so no\"`."
    answer: [false]
    values:
      - "bits = [1, 0, 0, 1, 0, 1, 0, 1]; \"odd, so yes\" if answer else \"even, so no\" = \"even, so no\"; bits | join(sep=\" \") = \"1 0 0 1 0 1 0 1\"; bits | sum = 4"
  truth:
    directive: "table"
    options: {for: "a in[0,1]for b in[0,1]"}
    rows:
      - [0, 0, 0]
      - [0, 1, 1]
      - [1, 0, 1]
      - [1, 1, 0]
    head:
      - "First input"
      - "Second input"
      - "Output"
  two_dead:
    directive: "question"
    options: {level: "stretch", answer: "{\"Ways for both disks\":2**n}", constant: "true"}
    drawn: "827d21788077165a"
    it reads:
      - "let: n = 6"
      - "Two disks of {eval}`n` bits each die together. In how many ways can you fill them both in, so that every column is even? What does that tell you?"
      - "space: :lines: 1"
      - "solution: Each column has two ways, and $2^{\\eval{n}} = \\eval{answer[\"Ways for both disks\"]}$. Nothing says which way is right, so one parity disk cannot rebuild two."
    "it stands in": "sheet"
    in the maker: "120 copies, 551b7a10"
    answer:
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
      - {"Ways for both disks": 64}
    values:
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
      - "n = 6; answer[\"Ways for both disks\"] = 64"
  two_dead.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  two_disks:
    directive: "question"
    options: {level: "support", answer: "disks[1]", line: "false"}
    drawn: "dea61ca1f572521a"
    it reads:
      - "let: disks = [n|binary(width=6)|digits for n in sample(range(start=1,end=63),2)]"
      - "Disk 2 has died. Make each column even to get it back."
      - "table: :for: c in range(end=6) :across: true :blank: Disk 2 :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 7f5c8412"
    answer:
      - [0, 0, 0, 1, 1, 0]
      - [0, 0, 0, 1, 1, 1]
      - [0, 0, 0, 1, 1, 1]
      - [0, 1, 1, 0, 0, 1]
      - [1, 1, 1, 0, 0, 1]
      - [1, 1, 0, 1, 0, 1]
      - [0, 1, 1, 0, 1, 1]
      - [0, 0, 1, 0, 1, 0]
      - [0, 1, 0, 1, 1, 1]
      - [1, 1, 0, 1, 0, 0]
      - [1, 0, 1, 0, 1, 1]
      - [1, 1, 0, 1, 1, 1]
      - [1, 1, 0, 1, 0, 0]
      - [0, 1, 1, 1, 0, 0]
      - [1, 0, 0, 1, 0, 1]
      - [0, 1, 0, 0, 0, 0]
      - [1, 0, 1, 0, 1, 1]
      - [0, 1, 0, 1, 1, 1]
      - [0, 0, 0, 1, 1, 0]
      - [0, 1, 0, 1, 0, 0]
      - [0, 1, 1, 1, 1, 0]
      - [1, 0, 1, 1, 0, 1]
      - [0, 1, 1, 0, 1, 1]
      - [0, 0, 1, 0, 1, 0]
      - [1, 0, 1, 0, 1, 0]
      - [0, 1, 1, 0, 1, 0]
      - [1, 1, 0, 0, 1, 0]
      - [1, 0, 0, 1, 0, 1]
      - [1, 1, 1, 0, 1, 1]
      - [0, 0, 0, 0, 1, 0]
    values:
      - "disks = [[1, 1, 1, 1, 0, 0], [0, 0, 0, 1, 1, 0]]; pair #31b9cb1f"
      - "disks = [[0, 1, 0, 0, 0, 0], [0, 0, 0, 1, 1, 1]]; pair #15259693"
      - "disks = [[1, 1, 1, 1, 0, 0], [0, 0, 0, 1, 1, 1]]; pair #1f99571c"
      - "disks = [[1, 0, 1, 0, 1, 0], [0, 1, 1, 0, 0, 1]]; pair #8ecd9719"
      - "disks = [[1, 0, 1, 1, 1, 1], [1, 1, 1, 0, 0, 1]]; pair #8389312b"
      - "disks = [[1, 0, 1, 1, 1, 1], [1, 1, 0, 1, 0, 1]]; pair #d9495480"
      - "disks = [[1, 0, 1, 1, 1, 1], [0, 1, 1, 0, 1, 1]]; pair #ae4c4dff"
      - "disks = [[0, 0, 0, 1, 0, 0], [0, 0, 1, 0, 1, 0]]; pair #d1ee9416"
      - "disks = [[0, 0, 1, 0, 1, 1], [0, 1, 0, 1, 1, 1]]; pair #4a1c10e6"
      - "disks = [[0, 0, 0, 0, 0, 1], [1, 1, 0, 1, 0, 0]]; pair #4c252053"
      - "disks = [[0, 0, 0, 1, 1, 1], [1, 0, 1, 0, 1, 1]]; pair #7a3fa715"
      - "disks = [[1, 1, 1, 0, 0, 1], [1, 1, 0, 1, 1, 1]]; pair #c2c0f1d3"
      - "disks = [[1, 0, 1, 0, 1, 1], [1, 1, 0, 1, 0, 0]]; pair #46177d47"
      - "disks = [[1, 0, 0, 0, 0, 0], [0, 1, 1, 1, 0, 0]]; pair #9c7cd03a"
      - "disks = [[1, 1, 0, 1, 0, 1], [1, 0, 0, 1, 0, 1]]; pair #2e7d565f"
      - "disks = [[0, 0, 1, 0, 0, 1], [0, 1, 0, 0, 0, 0]]; pair #09f98cd2"
      - "disks = [[1, 0, 1, 1, 1, 1], [1, 0, 1, 0, 1, 1]]; pair #0dcf68f6"
      - "disks = [[1, 0, 0, 1, 0, 0], [0, 1, 0, 1, 1, 1]]; pair #58789666"
      - "disks = [[0, 0, 1, 0, 0, 1], [0, 0, 0, 1, 1, 0]]; pair #83b37b93"
      - "disks = [[0, 1, 1, 0, 0, 1], [0, 1, 0, 1, 0, 0]]; pair #7a50b2fb"
      - "disks = [[0, 1, 1, 0, 0, 1], [0, 1, 1, 1, 1, 0]]; pair #13841673"
      - "disks = [[1, 1, 0, 0, 0, 1], [1, 0, 1, 1, 0, 1]]; pair #af860742"
      - "disks = [[1, 0, 1, 0, 0, 0], [0, 1, 1, 0, 1, 1]]; pair #adc0091f"
      - "disks = [[0, 0, 1, 1, 1, 0], [0, 0, 1, 0, 1, 0]]; pair #1185b487"
      - "disks = [[0, 0, 1, 0, 0, 1], [1, 0, 1, 0, 1, 0]]; pair #04e83fa5"
      - "disks = [[1, 1, 1, 0, 1, 1], [0, 1, 1, 0, 1, 0]]; pair #1fb9de76"
      - "disks = [[0, 0, 1, 0, 1, 1], [1, 1, 0, 0, 1, 0]]; pair #fc39707c"
      - "disks = [[0, 0, 1, 1, 0, 0], [1, 0, 0, 1, 0, 1]]; pair #96377510"
      - "disks = [[1, 0, 0, 1, 1, 1], [1, 1, 1, 0, 1, 1]]; pair #d5928671"
      - "disks = [[1, 0, 0, 1, 0, 1], [0, 0, 0, 0, 1, 0]]; pair #e3bcad91"
  two_disks.pair:
    directive: "table"
    options: {for: "c in range(end=6)", across: "true", blank: "Disk 2", working: "false"}
  two_flips:
    directive: "question"
    options: {level: "support, core"}
    drawn: "827d21788077165a"
    it reads:
      - "A letter is sent with its parity bit, and two bits flip. Is it noticed? Why?"
      - "space: :lines: 2"
      - "solution: No. The first flip makes the count odd, and the second makes it even again."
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
  two_flips.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  update:
    directive: "question"
    options: {level: "stretch", answer: "{\"New parity\":xor(xor(old,new),parity)|join}"}
    drawn: "056f2c2a70b2e441"
    it reads:
      - "let: drawn = [n|binary(width=6)|digits for n in sample(range(start=1,end=64),3)]"
      - "let: old = drawn[0]"
      - "let: new = drawn[1]"
      - "let: parity = drawn[2]"
      - "One disk in a big group changes from {eval}`old | join` to {eval}`new | join`. The parity disk held {eval}`parity | join`. Find what it should hold now, without reading any other disk. Explain your method."
      - "space: :lines: 2"
      - "solution: Flip the parity bits in the columns that changed, which are the 1s of {eval}`xor(old, new) | join`."
    "it stands in": "sheet"
    in the maker: "120 copies, a51327ed"
    answer:
      - {"New parity": "011010"}
      - {"New parity": "111011"}
      - {"New parity": "011000"}
      - {"New parity": "001000"}
      - {"New parity": "011011"}
      - {"New parity": "011110"}
      - {"New parity": "010110"}
      - {"New parity": "000111"}
      - {"New parity": "111001"}
      - {"New parity": "000101"}
      - {"New parity": "011100"}
      - {"New parity": "101011"}
      - {"New parity": "110111"}
      - {"New parity": "111010"}
      - {"New parity": "001000"}
      - {"New parity": "101101"}
      - {"New parity": "010101"}
      - {"New parity": "110010"}
      - {"New parity": "001000"}
      - {"New parity": "011011"}
      - {"New parity": "011000"}
      - {"New parity": "110111"}
      - {"New parity": "011111"}
      - {"New parity": "000011"}
      - {"New parity": "011001"}
      - {"New parity": "000000"}
      - {"New parity": "110000"}
      - {"New parity": "001100"}
      - {"New parity": "110001"}
      - {"New parity": "010100"}
    values:
      - "drawn = [[0, 1, 1, 1, 1, 0], [0, 1, 0, 0, 0, 1], [0, 1, 0, 1, 0, 1]]; old = [0, 1, 1, 1, 1, 0]; new = [0, 1, 0, 0, 0, 1]; parity = [0, 1, 0, 1, 0, 1]; new | join = \"010001\"; old | join = \"011110\"; parity | join = \"010101\"; xor(old, new) | join = \"001111\""
      - "drawn = [[0, 0, 0, 1, 1, 0], [0, 0, 1, 1, 0, 1], [1, 1, 0, 0, 0, 0]]; old = [0, 0, 0, 1, 1, 0]; new = [0, 0, 1, 1, 0, 1]; parity = [1, 1, 0, 0, 0, 0]; new | join = \"001101\"; old | join = \"000110\"; parity | join = \"110000\"; xor(old, new) | join = \"001011\""
      - "drawn = [[0, 0, 0, 1, 1, 0], [1, 0, 1, 0, 1, 0], [1, 1, 0, 1, 0, 0]]; old = [0, 0, 0, 1, 1, 0]; new = [1, 0, 1, 0, 1, 0]; parity = [1, 1, 0, 1, 0, 0]; new | join = \"101010\"; old | join = \"000110\"; parity | join = \"110100\"; xor(old, new) | join = \"101100\""
      - "drawn = [[0, 1, 1, 0, 0, 0], [0, 1, 1, 1, 1, 1], [0, 0, 1, 1, 1, 1]]; old = [0, 1, 1, 0, 0, 0]; new = [0, 1, 1, 1, 1, 1]; parity = [0, 0, 1, 1, 1, 1]; new | join = \"011111\"; old | join = \"011000\"; parity | join = \"001111\"; xor(old, new) | join = \"000111\""
      - "drawn = [[0, 0, 1, 0, 1, 1], [1, 1, 0, 0, 0, 1], [1, 0, 0, 0, 0, 1]]; old = [0, 0, 1, 0, 1, 1]; new = [1, 1, 0, 0, 0, 1]; parity = [1, 0, 0, 0, 0, 1]; new | join = \"110001\"; old | join = \"001011\"; parity | join = \"100001\"; xor(old, new) | join = \"111010\""
      - "drawn = [[0, 1, 0, 0, 1, 0], [1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 0, 0]]; old = [0, 1, 0, 0, 1, 0]; new = [1, 1, 1, 1, 0, 0]; parity = [1, 1, 0, 0, 0, 0]; new | join = \"111100\"; old | join = \"010010\"; parity | join = \"110000\"; xor(old, new) | join = \"101110\""
      - "drawn = [[0, 1, 1, 1, 0, 1], [0, 1, 1, 0, 0, 1], [0, 1, 0, 0, 1, 0]]; old = [0, 1, 1, 1, 0, 1]; new = [0, 1, 1, 0, 0, 1]; parity = [0, 1, 0, 0, 1, 0]; new | join = \"011001\"; old | join = \"011101\"; parity | join = \"010010\"; xor(old, new) | join = \"000100\""
      - "drawn = [[0, 1, 1, 1, 1, 0], [1, 0, 0, 1, 0, 0], [1, 1, 1, 1, 0, 1]]; old = [0, 1, 1, 1, 1, 0]; new = [1, 0, 0, 1, 0, 0]; parity = [1, 1, 1, 1, 0, 1]; new | join = \"100100\"; old | join = \"011110\"; parity | join = \"111101\"; xor(old, new) | join = \"111010\""
      - "drawn = [[1, 0, 1, 0, 0, 0], [1, 1, 1, 1, 1, 1], [1, 0, 1, 1, 1, 0]]; old = [1, 0, 1, 0, 0, 0]; new = [1, 1, 1, 1, 1, 1]; parity = [1, 0, 1, 1, 1, 0]; new | join = \"111111\"; old | join = \"101000\"; parity | join = \"101110\"; xor(old, new) | join = \"010111\""
      - "drawn = [[0, 0, 0, 0, 1, 1], [0, 1, 1, 1, 1, 0], [0, 1, 1, 0, 0, 0]]; old = [0, 0, 0, 0, 1, 1]; new = [0, 1, 1, 1, 1, 0]; parity = [0, 1, 1, 0, 0, 0]; new | join = \"011110\"; old | join = \"000011\"; parity | join = \"011000\"; xor(old, new) | join = \"011101\""
      - "drawn = [[1, 1, 0, 0, 0, 1], [1, 0, 0, 0, 1, 0], [0, 0, 1, 1, 1, 1]]; old = [1, 1, 0, 0, 0, 1]; new = [1, 0, 0, 0, 1, 0]; parity = [0, 0, 1, 1, 1, 1]; new | join = \"100010\"; old | join = \"110001\"; parity | join = \"001111\"; xor(old, new) | join = \"010011\""
      - "drawn = [[1, 1, 0, 0, 0, 1], [1, 0, 0, 1, 1, 1], [1, 1, 1, 1, 0, 1]]; old = [1, 1, 0, 0, 0, 1]; new = [1, 0, 0, 1, 1, 1]; parity = [1, 1, 1, 1, 0, 1]; new | join = \"100111\"; old | join = \"110001\"; parity | join = \"111101\"; xor(old, new) | join = \"010110\""
      - "drawn = [[1, 0, 0, 0, 0, 0], [0, 1, 1, 0, 1, 0], [0, 0, 1, 1, 0, 1]]; old = [1, 0, 0, 0, 0, 0]; new = [0, 1, 1, 0, 1, 0]; parity = [0, 0, 1, 1, 0, 1]; new | join = \"011010\"; old | join = \"100000\"; parity | join = \"001101\"; xor(old, new) | join = \"111010\""
      - "drawn = [[0, 0, 0, 1, 1, 1], [1, 0, 0, 1, 0, 0], [0, 1, 1, 0, 0, 1]]; old = [0, 0, 0, 1, 1, 1]; new = [1, 0, 0, 1, 0, 0]; parity = [0, 1, 1, 0, 0, 1]; new | join = \"100100\"; old | join = \"000111\"; parity | join = \"011001\"; xor(old, new) | join = \"100011\""
      - "drawn = [[0, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 0, 0, 0]]; old = [0, 0, 1, 1, 1, 1]; new = [1, 1, 1, 1, 1, 1]; parity = [1, 1, 1, 0, 0, 0]; new | join = \"111111\"; old | join = \"001111\"; parity | join = \"111000\"; xor(old, new) | join = \"110000\""
      - "drawn = [[0, 0, 0, 0, 0, 1], [0, 1, 1, 0, 1, 1], [1, 1, 0, 1, 1, 1]]; old = [0, 0, 0, 0, 0, 1]; new = [0, 1, 1, 0, 1, 1]; parity = [1, 1, 0, 1, 1, 1]; new | join = \"011011\"; old | join = \"000001\"; parity | join = \"110111\"; xor(old, new) | join = \"011010\""
      - "drawn = [[0, 1, 0, 0, 1, 1], [0, 0, 1, 1, 0, 1], [0, 0, 1, 0, 1, 1]]; old = [0, 1, 0, 0, 1, 1]; new = [0, 0, 1, 1, 0, 1]; parity = [0, 0, 1, 0, 1, 1]; new | join = \"001101\"; old | join = \"010011\"; parity | join = \"001011\"; xor(old, new) | join = \"011110\""
      - "drawn = [[0, 0, 1, 0, 0, 1], [0, 0, 1, 0, 0, 0], [1, 1, 0, 0, 1, 1]]; old = [0, 0, 1, 0, 0, 1]; new = [0, 0, 1, 0, 0, 0]; parity = [1, 1, 0, 0, 1, 1]; new | join = \"001000\"; old | join = \"001001\"; parity | join = \"110011\"; xor(old, new) | join = \"000001\""
      - "drawn = [[1, 1, 0, 1, 0, 1], [0, 1, 0, 1, 1, 1], [1, 0, 1, 0, 1, 0]]; old = [1, 1, 0, 1, 0, 1]; new = [0, 1, 0, 1, 1, 1]; parity = [1, 0, 1, 0, 1, 0]; new | join = \"010111\"; old | join = \"110101\"; parity | join = \"101010\"; xor(old, new) | join = \"100010\""
      - "drawn = [[0, 1, 0, 0, 0, 1], [0, 0, 0, 0, 1, 0], [0, 0, 1, 0, 0, 0]]; old = [0, 1, 0, 0, 0, 1]; new = [0, 0, 0, 0, 1, 0]; parity = [0, 0, 1, 0, 0, 0]; new | join = \"000010\"; old | join = \"010001\"; parity | join = \"001000\"; xor(old, new) | join = \"010011\""
      - "drawn = [[1, 0, 0, 1, 1, 1], [0, 1, 1, 1, 0, 0], [1, 0, 0, 0, 1, 1]]; old = [1, 0, 0, 1, 1, 1]; new = [0, 1, 1, 1, 0, 0]; parity = [1, 0, 0, 0, 1, 1]; new | join = \"011100\"; old | join = \"100111\"; parity | join = \"100011\"; xor(old, new) | join = \"111011\""
      - "drawn = [[1, 0, 1, 1, 1, 0], [1, 1, 0, 0, 1, 1], [1, 0, 1, 0, 1, 0]]; old = [1, 0, 1, 1, 1, 0]; new = [1, 1, 0, 0, 1, 1]; parity = [1, 0, 1, 0, 1, 0]; new | join = \"110011\"; old | join = \"101110\"; parity | join = \"101010\"; xor(old, new) | join = \"011101\""
      - "drawn = [[1, 0, 0, 0, 0, 1], [0, 1, 0, 1, 0, 0], [1, 0, 1, 0, 1, 0]]; old = [1, 0, 0, 0, 0, 1]; new = [0, 1, 0, 1, 0, 0]; parity = [1, 0, 1, 0, 1, 0]; new | join = \"010100\"; old | join = \"100001\"; parity | join = \"101010\"; xor(old, new) | join = \"110101\""
      - "drawn = [[1, 0, 1, 0, 0, 1], [0, 0, 1, 0, 1, 1], [1, 0, 0, 0, 0, 1]]; old = [1, 0, 1, 0, 0, 1]; new = [0, 0, 1, 0, 1, 1]; parity = [1, 0, 0, 0, 0, 1]; new | join = \"001011\"; old | join = \"101001\"; parity | join = \"100001\"; xor(old, new) | join = \"100010\""
      - "drawn = [[0, 1, 0, 1, 1, 0], [1, 0, 0, 0, 0, 1], [1, 0, 1, 1, 1, 0]]; old = [0, 1, 0, 1, 1, 0]; new = [1, 0, 0, 0, 0, 1]; parity = [1, 0, 1, 1, 1, 0]; new | join = \"100001\"; old | join = \"010110\"; parity | join = \"101110\"; xor(old, new) | join = \"110111\""
      - "drawn = [[0, 0, 0, 1, 1, 0], [1, 0, 0, 0, 0, 1], [1, 0, 0, 1, 1, 1]]; old = [0, 0, 0, 1, 1, 0]; new = [1, 0, 0, 0, 0, 1]; parity = [1, 0, 0, 1, 1, 1]; new | join = \"100001\"; old | join = \"000110\"; parity | join = \"100111\"; xor(old, new) | join = \"100111\""
      - "drawn = [[0, 1, 0, 0, 1, 0], [1, 1, 0, 1, 0, 0], [0, 1, 0, 1, 1, 0]]; old = [0, 1, 0, 0, 1, 0]; new = [1, 1, 0, 1, 0, 0]; parity = [0, 1, 0, 1, 1, 0]; new | join = \"110100\"; old | join = \"010010\"; parity | join = \"010110\"; xor(old, new) | join = \"100110\""
      - "drawn = [[0, 1, 1, 1, 0, 0], [1, 1, 0, 1, 0, 0], [1, 0, 0, 1, 0, 0]]; old = [0, 1, 1, 1, 0, 0]; new = [1, 1, 0, 1, 0, 0]; parity = [1, 0, 0, 1, 0, 0]; new | join = \"110100\"; old | join = \"011100\"; parity | join = \"100100\"; xor(old, new) | join = \"101000\""
      - "drawn = [[1, 0, 1, 0, 0, 1], [1, 0, 1, 0, 1, 0], [1, 1, 0, 0, 1, 0]]; old = [1, 0, 1, 0, 0, 1]; new = [1, 0, 1, 0, 1, 0]; parity = [1, 1, 0, 0, 1, 0]; new | join = \"101010\"; old | join = \"101001\"; parity | join = \"110010\"; xor(old, new) | join = \"000011\""
      - "drawn = [[0, 1, 0, 0, 1, 0], [0, 1, 1, 0, 0, 1], [0, 1, 1, 1, 1, 1]]; old = [0, 1, 0, 0, 1, 0]; new = [0, 1, 1, 0, 0, 1]; parity = [0, 1, 1, 1, 1, 1]; new | join = \"011001\"; old | join = \"010010\"; parity | join = \"011111\"; xor(old, new) | join = \"001011\""
  update.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  which_letter:
    directive: "question"
    options: {level: "core", answer: "{\"Damaged letter\":bad+1}"}
    drawn: "d2d5a9445358b87f"
    it reads:
      - "let: bad = randint(0,2)"
      - "let: clean = [bits+[bits|sum%2]for letter,bits in sample(ascii,3)]"
      - "let: place = randint(1,width)"
      - "let: got = [[1-clean[n][i]if n==bad and i==place else clean[n][i]for i in range(end=width+1)]for n in range(end=3)]"
      - "Three letters arrive, with their parity bits: {eval}`[bits | join for bits in got] | join(sep=\", \")`. Which is damaged: 1, 2 or 3?"
    "it stands in": "sheet"
    in the maker: "120 copies, 8ad5b4e0"
    answer:
      - {"Damaged letter": 1}
      - {"Damaged letter": 2}
      - {"Damaged letter": 3}
      - {"Damaged letter": 1}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 3}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 3}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 2}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 3}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 2}
      - {"Damaged letter": 1}
      - {"Damaged letter": 3}
      - {"Damaged letter": 1}
      - {"Damaged letter": 1}
      - {"Damaged letter": 3}
      - {"Damaged letter": 1}
      - {"Damaged letter": 2}
      - {"Damaged letter": 2}
      - {"Damaged letter": 2}
    values:
      - "bad = 0; clean = [[1, 0, 0, 0, 0, 0, 1, 0], [1, 0, 0, 1, 1, 0, 1, 0], [1, 0, 1, 0, 0, 1, 0, 1]]; place = 2; got = [[1, 0, 1, 0, 0, 0, 1, 0], [1, 0, 0, 1, 1, 0, 1, 0], [1, 0, 1, 0, 0, 1, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10100010, 10011010, 10100101\""
      - "bad = 1; clean = [[1, 0, 0, 1, 0, 0, 1, 1], [1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 0, 1, 0, 1, 0, 1]]; place = 4; got = [[1, 0, 0, 1, 0, 0, 1, 1], [1, 0, 0, 0, 0, 0, 0, 0], [1, 0, 0, 1, 0, 1, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10010011, 10000000, 10010101\""
      - "bad = 2; clean = [[1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 0, 1, 0, 1, 1, 0], [1, 0, 1, 0, 1, 0, 1, 0]]; place = 5; got = [[1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 0, 1, 0, 1, 1, 0], [1, 0, 1, 0, 1, 1, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10011111, 10010110, 10101110\""
      - "bad = 0; clean = [[1, 0, 1, 0, 0, 0, 1, 1], [1, 0, 0, 1, 0, 0, 1, 1], [1, 0, 1, 0, 0, 1, 1, 0]]; place = 4; got = [[1, 0, 1, 0, 1, 0, 1, 1], [1, 0, 0, 1, 0, 0, 1, 1], [1, 0, 1, 0, 0, 1, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10101011, 10010011, 10100110\""
      - "bad = 1; clean = [[1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 0, 0, 0, 0, 1, 0], [1, 0, 1, 1, 0, 0, 0, 1]]; place = 7; got = [[1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 0, 0, 0, 0, 1, 1], [1, 0, 1, 1, 0, 0, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10011111, 10000011, 10110001\""
      - "bad = 0; clean = [[1, 0, 1, 1, 0, 1, 0, 0], [1, 0, 1, 1, 0, 0, 0, 1], [1, 0, 0, 0, 0, 1, 0, 0]]; place = 2; got = [[1, 0, 0, 1, 0, 1, 0, 0], [1, 0, 1, 1, 0, 0, 0, 1], [1, 0, 0, 0, 0, 1, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10010100, 10110001, 10000100\""
      - "bad = 2; clean = [[1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 0, 0, 1, 1, 1, 0]]; place = 5; got = [[1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 0, 0, 1, 0, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10101100, 10100110, 10001010\""
      - "bad = 1; clean = [[1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 1, 0, 1, 0, 0, 1]]; place = 4; got = [[1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 0, 1, 0, 1, 1, 1], [1, 0, 1, 0, 1, 0, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10011001, 10010111, 10101001\""
      - "bad = 0; clean = [[1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 0, 1, 1, 1, 1, 1]]; place = 6; got = [[1, 0, 1, 0, 1, 1, 1, 0], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 0, 1, 1, 1, 1, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10101110, 10101111, 10011111\""
      - "bad = 2; clean = [[1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 0, 1, 0, 0, 0, 0]]; place = 5; got = [[1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 0, 1, 0, 1, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10011001, 10101100, 10010100\""
      - "bad = 1; clean = [[1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 0, 1, 0, 1, 1, 0], [1, 0, 1, 1, 0, 0, 0, 1]]; place = 4; got = [[1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 0, 1, 1, 1, 1, 0], [1, 0, 1, 1, 0, 0, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10011001, 10011110, 10110001\""
      - "bad = 0; clean = [[1, 0, 1, 1, 0, 0, 1, 0], [1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 0, 0, 1, 1, 0, 1]]; place = 5; got = [[1, 0, 1, 1, 0, 1, 1, 0], [1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 0, 0, 1, 1, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10110110, 10001000, 10001101\""
      - "bad = 1; clean = [[1, 0, 0, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 0, 1, 1, 1, 1, 1]]; place = 6; got = [[1, 0, 0, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 0, 0, 0], [1, 0, 0, 1, 1, 1, 1, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10010101, 10101000, 10011111\""
      - "bad = 1; clean = [[1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 0, 0, 1, 0, 1, 1], [1, 0, 1, 0, 0, 1, 0, 1]]; place = 6; got = [[1, 0, 1, 0, 1, 1, 0, 0], [1, 0, 0, 0, 1, 0, 0, 1], [1, 0, 1, 0, 0, 1, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10101100, 10001001, 10100101\""
      - "bad = 0; clean = [[1, 0, 1, 0, 0, 1, 0, 1], [1, 0, 0, 0, 1, 0, 1, 1], [1, 0, 1, 0, 0, 0, 0, 0]]; place = 7; got = [[1, 0, 1, 0, 0, 1, 0, 0], [1, 0, 0, 0, 1, 0, 1, 1], [1, 0, 1, 0, 0, 0, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10100100, 10001011, 10100000\""
      - "bad = 2; clean = [[1, 0, 1, 0, 0, 0, 1, 1], [1, 0, 1, 0, 0, 1, 0, 1], [1, 0, 0, 1, 1, 1, 0, 0]]; place = 6; got = [[1, 0, 1, 0, 0, 0, 1, 1], [1, 0, 1, 0, 0, 1, 0, 1], [1, 0, 0, 1, 1, 1, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10100011, 10100101, 10011110\""
      - "bad = 1; clean = [[1, 0, 0, 0, 0, 0, 1, 0], [1, 0, 0, 1, 1, 0, 1, 0], [1, 0, 0, 1, 0, 0, 1, 1]]; place = 1; got = [[1, 0, 0, 0, 0, 0, 1, 0], [1, 1, 0, 1, 1, 0, 1, 0], [1, 0, 0, 1, 0, 0, 1, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10000010, 11011010, 10010011\""
      - "bad = 0; clean = [[1, 0, 0, 0, 0, 0, 1, 0], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 1, 0, 0, 1, 1, 0]]; place = 6; got = [[1, 0, 0, 0, 0, 0, 0, 0], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 1, 0, 0, 1, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10000000, 10101111, 10100110\""
      - "bad = 1; clean = [[1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 0, 1, 1, 0, 0, 1], [1, 0, 1, 0, 1, 0, 0, 1]]; place = 5; got = [[1, 0, 0, 1, 1, 1, 1, 1], [1, 0, 0, 1, 1, 1, 0, 1], [1, 0, 1, 0, 1, 0, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10011111, 10011101, 10101001\""
      - "bad = 0; clean = [[1, 0, 0, 1, 0, 0, 1, 1], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 1, 1, 0, 1, 0, 0]]; place = 7; got = [[1, 0, 0, 1, 0, 0, 1, 0], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 1, 1, 0, 1, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10010010, 10101111, 10110100\""
      - "bad = 1; clean = [[1, 0, 0, 0, 1, 1, 0, 1], [1, 0, 1, 0, 0, 0, 1, 1], [1, 0, 1, 1, 0, 0, 0, 1]]; place = 1; got = [[1, 0, 0, 0, 1, 1, 0, 1], [1, 1, 1, 0, 0, 0, 1, 1], [1, 0, 1, 1, 0, 0, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10001101, 11100011, 10110001\""
      - "bad = 0; clean = [[1, 0, 1, 1, 0, 1, 0, 0], [1, 0, 0, 1, 1, 0, 1, 0], [1, 0, 0, 0, 1, 0, 1, 1]]; place = 2; got = [[1, 0, 0, 1, 0, 1, 0, 0], [1, 0, 0, 1, 1, 0, 1, 0], [1, 0, 0, 0, 1, 0, 1, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10010100, 10011010, 10001011\""
      - "bad = 2; clean = [[1, 0, 0, 0, 0, 1, 0, 0], [1, 0, 0, 0, 0, 0, 1, 0], [1, 0, 1, 0, 1, 1, 0, 0]]; place = 2; got = [[1, 0, 0, 0, 0, 1, 0, 0], [1, 0, 0, 0, 0, 0, 1, 0], [1, 0, 0, 0, 1, 1, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10000100, 10000010, 10001100\""
      - "bad = 0; clean = [[1, 0, 0, 0, 1, 1, 1, 0], [1, 0, 0, 0, 1, 1, 0, 1], [1, 0, 1, 0, 0, 1, 1, 0]]; place = 5; got = [[1, 0, 0, 0, 1, 0, 1, 0], [1, 0, 0, 0, 1, 1, 0, 1], [1, 0, 1, 0, 0, 1, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10001010, 10001101, 10100110\""
      - "bad = 0; clean = [[1, 0, 0, 0, 1, 0, 1, 1], [1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 0, 1, 0, 0, 0, 0]]; place = 1; got = [[1, 1, 0, 0, 1, 0, 1, 1], [1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 0, 1, 0, 0, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"11001011, 10100110, 10010000\""
      - "bad = 2; clean = [[1, 0, 1, 0, 1, 0, 0, 1], [1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 1, 0, 0, 1, 0, 1]]; place = 4; got = [[1, 0, 1, 0, 1, 0, 0, 1], [1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 1, 0, 1, 1, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10101001, 10100110, 10101101\""
      - "bad = 0; clean = [[1, 0, 1, 0, 0, 1, 1, 0], [1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 1, 1, 0, 1, 0, 0]]; place = 6; got = [[1, 0, 1, 0, 0, 1, 0, 0], [1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 1, 1, 0, 1, 0, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10100100, 10001000, 10110100\""
      - "bad = 1; clean = [[1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 0, 1, 1, 1, 0, 0], [1, 0, 0, 1, 1, 0, 1, 0]]; place = 7; got = [[1, 0, 0, 0, 1, 0, 0, 0], [1, 0, 0, 1, 1, 1, 0, 1], [1, 0, 0, 1, 1, 0, 1, 0]]; [bits | join for bits in got] | join(sep=\", \") = \"10001000, 10011101, 10011010\""
      - "bad = 1; clean = [[1, 0, 1, 0, 0, 0, 0, 0], [1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 1, 0, 1, 0, 0, 1]]; place = 7; got = [[1, 0, 1, 0, 0, 0, 0, 0], [1, 0, 1, 0, 1, 1, 1, 0], [1, 0, 1, 0, 1, 0, 0, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10100000, 10101110, 10101001\""
      - "bad = 1; clean = [[1, 0, 1, 1, 0, 1, 0, 0], [1, 0, 0, 1, 0, 0, 0, 0], [1, 0, 0, 1, 1, 1, 1, 1]]; place = 2; got = [[1, 0, 1, 1, 0, 1, 0, 0], [1, 0, 1, 1, 0, 0, 0, 0], [1, 0, 0, 1, 1, 1, 1, 1]]; [bits | join for bits in got] | join(sep=\", \") = \"10110100, 10110000, 10011111\""
  width:
    directive: "let"
    value: 7
  wires:
    directive: "question"
    options: {level: "core", answer: "[bits[:n+1]|sum%2 for n in range(end=6)]", line: "false"}
    drawn: "becfb7e1de284249"
    it reads:
      - "let: bits = randint(9,62)|binary(width=6)|digits"
      - "These bits join a chain of XOR gates, from the left. The first is passed on as it is. What is passed on after each?"
      - "table: :for: n in range(end=6) :across: true :blank: Passed on :working: false"
    "it stands in": "sheet"
    in the maker: "120 copies, 07923378"
    answer:
      - [0, 1, 1, 0, 0, 1]
      - [1, 0, 1, 0, 0, 1]
      - [0, 1, 0, 1, 1, 1]
      - [0, 0, 1, 1, 0, 0]
      - [1, 1, 1, 0, 0, 1]
      - [0, 0, 1, 1, 0, 1]
      - [0, 0, 1, 0, 1, 1]
      - [1, 1, 1, 1, 0, 0]
      - [1, 0, 0, 1, 1, 1]
      - [0, 1, 1, 1, 0, 0]
      - [0, 1, 1, 1, 1, 1]
      - [1, 0, 0, 1, 1, 0]
      - [1, 1, 0, 0, 1, 1]
      - [0, 0, 1, 0, 0, 0]
      - [1, 1, 1, 0, 1, 1]
      - [1, 0, 1, 1, 1, 0]
      - [1, 1, 0, 1, 0, 0]
      - [1, 0, 1, 1, 0, 1]
      - [0, 1, 0, 0, 0, 1]
      - [0, 1, 1, 1, 0, 1]
      - [0, 0, 1, 0, 0, 1]
      - [1, 1, 1, 1, 1, 1]
      - [0, 0, 1, 1, 1, 0]
      - [0, 1, 0, 0, 1, 1]
      - [1, 0, 1, 1, 1, 1]
      - [0, 1, 0, 0, 1, 0]
      - [0, 1, 1, 0, 1, 1]
      - [0, 1, 0, 1, 1, 0]
      - [1, 1, 0, 1, 1, 0]
      - [1, 0, 0, 1, 0, 0]
    values:
      - "bits = [0, 1, 0, 1, 0, 1]; passed #6eeae91a"
      - "bits = [1, 1, 1, 1, 0, 1]; passed #32a38adc"
      - "bits = [0, 1, 1, 1, 0, 0]; passed #504f73b8"
      - "bits = [0, 0, 1, 0, 1, 0]; passed #38743cdf"
      - "bits = [1, 0, 0, 1, 0, 1]; passed #089a0102"
      - "bits = [0, 0, 1, 0, 1, 1]; passed #4e84329d"
      - "bits = [0, 0, 1, 1, 1, 0]; passed #c2ec902d"
      - "bits = [1, 0, 0, 0, 1, 0]; passed #cd8b0478"
      - "bits = [1, 1, 0, 1, 0, 0]; passed #231c109d"
      - "bits = [0, 1, 0, 0, 1, 0]; passed #59c43403"
      - "bits = [0, 1, 0, 0, 0, 0]; passed #781d6790"
      - "bits = [1, 1, 0, 1, 0, 1]; passed #e02711be"
      - "bits = [1, 0, 1, 0, 1, 0]; passed #11806676"
      - "bits = [0, 0, 1, 1, 0, 0]; passed #ed8ca52b"
      - "bits = [1, 0, 0, 1, 1, 0]; passed #1ed0dfc5"
      - "bits = [1, 1, 1, 0, 0, 1]; passed #ac7d1982"
      - "bits = [1, 0, 1, 1, 1, 0]; passed #52b53cce"
      - "bits = [1, 1, 1, 0, 1, 1]; passed #933f7f0f"
      - "bits = [0, 1, 1, 0, 0, 1]; passed #634b42e4"
      - "bits = [0, 1, 0, 0, 1, 1]; passed #b8aa047f"
      - "bits = [0, 0, 1, 1, 0, 1]; passed #42bdbb65"
      - "bits = [1, 0, 0, 0, 0, 0]; passed #b6c3a85a"
      - "bits = [0, 0, 1, 0, 0, 1]; passed #73236027"
      - "bits = [0, 1, 1, 0, 1, 0]; passed #7bbd9d84"
      - "bits = [1, 1, 1, 0, 0, 0]; passed #7d00325c"
      - "bits = [0, 1, 1, 0, 1, 1]; passed #ff3f54a5"
      - "bits = [0, 1, 0, 1, 1, 0]; passed #31862376"
      - "bits = [0, 1, 1, 1, 0, 1]; passed #7b4e97df"
      - "bits = [1, 0, 1, 1, 0, 1]; passed #ba370a6c"
      - "bits = [1, 1, 0, 1, 1, 0]; passed #19c00798"
  wires.passed:
    directive: "table"
    options: {for: "n in range(end=6)", across: "true", blank: "Passed on", working: "false"}
  word:
    directive: "let"
    value: "OWL"
  wreck:
    directive: "drawing"
    options: {size: "[400,190]"}
    shapes: 36
    checksum: "b070ecc9"
