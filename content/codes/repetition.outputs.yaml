# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "(100 * expected_votes / rounds) | round": 7
  "(100 * slip) | round": 17
  "(5 + 1) // 2": 3
  "(copies + 1) // 2": 2
  "100 * fails": 2.8
  "100 * p": 10
  "4 * (5 // 2)": 8
  "4 * (copies // 2)": 4
  "cases.rows[2][1]": 3
  "cases.rows[2][2]": 0.027
  "cases.rows[3][2]": 0.001
  copies: 3
  "copies * message | length": 12
  "expected_copies | round": 6
  "expected_votes | round": 1
  faces: 6
  fails: 0.028
  "left | last": "0.09"
  "message | join": "1011"
  "message | length": 4
  "more.column[\"Copies\"] | last": 9
  "more.rows[-1][0]": 9
  one_in: 10
  p: 0.1
  "p * p * q": 0.009
  "p ** 2": 0.01
  q: 0.9
  rival.length: 7
  "rounds // 2": 6
  "shown | join": "011"
  size: 100
  "voted | join": "1010"
  word: "PLANET"
private:
  - "plan: Pupils need first: what a bit is, and"
  - "solution: {eval}`word`. In each column, two letters agree."
  - "teacher: “Not one of these copies is right, and"
  - "solution: Nobody can tell. Two copies show that there is a mistake, but not where."
  - "teacher: “Hands up for zero. Hands up for one."
  - "solution: The votes give {eval}`voted | join`."
  - "teacher: “Each block of three stands for one bit."
  - "teacher: “The coloured copies were flipped on the way."
  - "teacher: “Take turns with the die, and keep your"
  - "teacher: Over the whole class, about {eval}`(100 * slip)"
  - "solution: The {eval}`cases.rows[2][1]` with two flips, and the one with three."
  - "teacher: “That is half of them. But did half"
  - "solution: $\\eval{p} \\times \\eval{p} \\times \\eval{q} = \\eval{p * p * q}$"
  - "teacher: “Imagine a thousand blocks, on a line that"
  - "solution: $\\eval{cases.rows[2][2]} + \\eval{cases.rows[3][2]} = \\eval{fails}$, which is {eval}`100 * fails`%."
  - "teacher: “There are three ways to have two wrong"
  - "solution: No number does. {eval}`more.rows[-1][0]` copies still leave {eval}`left | last`% of the bits wrong."
  - "teacher: “Why only odd numbers?” So that there are"
  - "solution: Bluetooth, for a short header. The Saturn V Moon rocket, for safety."
  - "teacher: “The computer that steered the Moon rocket did"
  - "teacher: “This is the example on your sheet. Read"
  - "solution: With {eval}`copies` copies, {eval}`(copies + 1) // 2` flips in one block spoil it, yet it survives {eval}`4 * (copies // 2)` if each is in a different block. With five copies, {eval}`(5 + 1) // 2` can spoil it, and it can survive {eval}`4 * (5 // 2)`. Where the flips fall matters more than how many there are."
  - "teacher: “Copy this message, or make up your own."
results:
  arrived:
    directive: "let"
    value:
      - [1, 1, 1]
      - [0, 1, 0]
      - [0, 1, 1]
      - [1, 0, 0]
  cases:
    directive: "table"
    options: {for: "k in range(end=copies+1)"}
    rows:
      - [0, 1, 0.729, "right"]
      - [1, 3, 0.243, "right"]
      - [2, 3, 0.027, "wrong"]
      - [3, 1, 0.001, "wrong"]
    head:
      - "Wrong copies"
      - "Ways"
      - "Probability"
      - "The vote is"
  chance:
    directive: "question"
    options: {practice: "true", answer: "two+three"}
    drawn: "ac90d6888e9455bd"
    it reads:
      - "let: flip = choice([1,2,3,4,5,15,20,25,30,40])/100"
      - "let: two = copies*flip**2*(1-flip)"
      - "let: three = flip**3"
      - "On another line, each copy is flipped with probability {eval}`flip`. A bit is sent three times. What is the probability that the vote is wrong? Give it as a decimal, without rounding."
      - "solution: Exactly two wrong: $3 \\times \\eval{flip}^2 \\times \\eval{1 - flip} = \\eval{two}$."
      - "solution: All three wrong: $\\eval{flip}^3 = \\eval{three}$."
      - "solution: Together they make {eval}`answer`."
    answer: [0.004672]
    values:
      - "flip = 0.04; two = 0.004608; three = 0.000064; 1 - flip = 0.96"
  copies:
    directive: "let"
    value: 3
  cost:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "56df7a0801d5551e"
    it reads:
      - "let: n = choice([5,7,9,11])"
      - "let: length = randint(6,15)"
      - "let: total = n*length"
      - "let: survives = (n-1)//2"
      - "A message has {eval}`length` bits, and each is sent {eval}`n` times."
      - "That makes {gap}`total` bits in all."
      - "A block can survive up to {gap}`survives` flips."
      - "solution: $\\eval{length} \\times \\eval{n} = \\eval{total}$, and {eval}`n - survives` right copies beat {eval}`survives`."
    "it stands in": "sheet"
    in the maker: "120 copies, 1d6c660c"
    answer:
      - [84, 3]
      - [98, 3]
      - [56, 3]
      - [63, 4]
      - [77, 3]
      - [42, 3]
    values:
      - "n = 7; length = 12; total = 84; survives = 3; n - survives = 4"
      - "n = 7; length = 14; total = 98; survives = 3; n - survives = 4"
      - "n = 7; length = 8; total = 56; survives = 3; n - survives = 4"
      - "n = 9; length = 7; total = 63; survives = 4; n - survives = 5"
      - "n = 7; length = 11; total = 77; survives = 3; n - survives = 4"
      - "n = 7; length = 6; total = 42; survives = 3; n - survives = 4"
  count_ones:
    directive: "question"
    options: {marks: "6", level: "support"}
    drawn: "223db71084da6f95"
    it reads:
      - "let: blocks = [n|binary(width=copies)for n in sample(range(start=1,end=2**copies-1),3)]"
      - "let: ones = [block|digits|sum for block in blocks]"
      - "let: winners = [1 if 2*n>copies else 0 for n in ones]"
      - "In {eval}`blocks[0]`, the number of 1s is {gap}`ones[0]`, so the vote is {gap}`winners[0]`."
      - "In {eval}`blocks[1]`, the number of 1s is {gap}`ones[1]`, so the vote is {gap}`winners[1]`."
      - "In {eval}`blocks[2]`, the number of 1s is {gap}`ones[2]`, so the vote is {gap}`winners[2]`."
      - "teacher: Give 1 mark for each gap."
    "it stands in": "sheet"
    in the maker: "120 copies, 36a28df8"
    answer:
      - [1, 0, 1, 0, 2, 1]
      - [2, 1, 1, 0, 2, 1]
      - [1, 0, 2, 1, 2, 1]
      - [2, 1, 1, 0, 1, 0]
      - [1, 0, 2, 1, 2, 1]
      - [2, 1, 1, 0, 2, 1]
    values:
      - "blocks = [\"010\", \"100\", \"110\"]; ones = [1, 1, 2]; winners = [0, 0, 1]; blocks[0] = \"010\"; blocks[1] = \"100\"; blocks[2] = \"110\"; ones[0] = 1; ones[1] = 1; ones[2] = 2; winners[0] = 0; winners[1] = 0; winners[2] = 1"
      - "blocks = [\"110\", \"100\", \"011\"]; ones = [2, 1, 2]; winners = [1, 0, 1]; blocks[0] = \"110\"; blocks[1] = \"100\"; blocks[2] = \"011\"; ones[0] = 2; ones[1] = 1; ones[2] = 2; winners[0] = 1; winners[1] = 0; winners[2] = 1"
      - "blocks = [\"100\", \"101\", \"110\"]; ones = [1, 2, 2]; winners = [0, 1, 1]; blocks[0] = \"100\"; blocks[1] = \"101\"; blocks[2] = \"110\"; ones[0] = 1; ones[1] = 2; ones[2] = 2; winners[0] = 0; winners[1] = 1; winners[2] = 1"
      - "blocks = [\"101\", \"001\", \"100\"]; ones = [2, 1, 1]; winners = [1, 0, 0]; blocks[0] = \"101\"; blocks[1] = \"001\"; blocks[2] = \"100\"; ones[0] = 2; ones[1] = 1; ones[2] = 1; winners[0] = 1; winners[1] = 0; winners[2] = 0"
      - "blocks = [\"100\", \"110\", \"101\"]; ones = [1, 2, 2]; winners = [0, 1, 1]; blocks[0] = \"100\"; blocks[1] = \"110\"; blocks[2] = \"101\"; ones[0] = 1; ones[1] = 2; ones[2] = 2; winners[0] = 0; winners[1] = 1; winners[2] = 1"
      - "blocks = [\"110\", \"010\", \"011\"]; ones = [2, 1, 2]; winners = [1, 0, 1]; blocks[0] = \"110\"; blocks[1] = \"010\"; blocks[2] = \"011\"; ones[0] = 2; ones[1] = 1; ones[2] = 2; winners[0] = 1; winners[1] = 0; winners[2] = 1"
  drawing-1d5eb349-1:
    directive: "drawing"
    options: {size: "[240,84]"}
    shapes: 6
    checksum: "89ade6f9"
  drawing-2d0cd39b-1:
    directive: "drawing"
    options: {size: "[380,70]"}
    shapes: 8
    checksum: "108acbd6"
  drawing-34c4564c-1:
    directive: "drawing"
    options: {size: "[440,150]"}
    shapes: 48
    checksum: "a5bd9f08"
  drawing-4f3ffc01-1:
    directive: "drawing"
    options: {size: "[330,84]"}
    shapes: 9
    checksum: "2c9a4987"
  drawing-5cf2ddf9-1:
    directive: "drawing"
    options: {size: "[440,124]"}
    shapes: 13
    checksum: "88a80829"
  drawing-b024bc39-1:
    directive: "drawing"
    options: {size: "[520,54]"}
    shapes: 24
    checksum: "c5023d13"
  drawing-c10a6f37-1:
    directive: "drawing"
    options: {size: "[520,54]"}
    shapes: 24
    checksum: "3d9c8f69"
  drawing-c187ef22-1:
    directive: "drawing"
    options: {size: "[300,120]"}
    shapes: 24
    checksum: "531e3eb3"
  drawing-ea3f45b5-1:
    directive: "drawing"
    options: {size: "[520,84]"}
    shapes: 28
    checksum: "6f093f85"
  even:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "132b763d76a873ff"
    it reads:
      - "let: half = randint(2,7)"
      - "A friend says that {eval}`2 * half` copies must mend more flips than {eval}`2 * half - 1`. Explain why they do not, and say what the extra copy does buy."
      - "solution: Both mend {eval}`half - 1`, since {eval}`half` flips make a tie (1 mark). But a tie is noticed (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 1f62c9b5"
    values:
      - "half = 4; 2 * half = 8; 2 * half - 1 = 7; half - 1 = 3"
      - "half = 2; 2 * half = 4; 2 * half - 1 = 3; half - 1 = 1"
      - "half = 7; 2 * half = 14; 2 * half - 1 = 13; half - 1 = 6"
      - "half = 3; 2 * half = 6; 2 * half - 1 = 5; half - 1 = 2"
      - "half = 5; 2 * half = 10; 2 * half - 1 = 9; half - 1 = 4"
      - "half = 6; 2 * half = 12; 2 * half - 1 = 11; half - 1 = 5"
  example:
    directive: "table"
    options: {for: "i in range(end=shown|length)", across: "true"}
    rows:
      - ["000", "001", 1, 0]
      - ["111", "111", 3, 1]
      - ["111", "011", 2, 1]
    head:
      - "Sent"
      - "Arrived"
      - "Number of 1s"
      - "Vote"
  expected_copies:
    directive: "let"
    value: 6
  expected_votes:
    directive: "let"
    value: 0.8888888888888888
  faces:
    directive: "let"
    value: 6
  fails:
    directive: "let"
    value: 0.028
  fooled:
    directive: "question"
    options: {marks: "2", level: "core", answer: "bad+1", line: "false"}
    drawn: "0080b1585aa6663e"
    it reads:
      - "let: bits = [randint(0,1)for i in range(end=4)]"
      - "let: bad = randint(0,3)"
      - "let: flips = [sample(range(end=copies),2 if i==bad else randint(0,1))for i in range(end=4)]"
      - "let: blocks = [[xor(bits[i],1 if c in flips[i]else 0)for c in range(end=copies)]for i in range(end=4)]"
      - "The message was {eval}`bits | join`, and {eval}`[block | join for block in blocks] | join(sep=\" \")` arrived. Ring the block that gives the wrong vote, and say why it does."
      - "space: :lines: 1"
      - "solution: Block {eval}`answer` from the left (1 mark): {eval}`flips[bad] | length` flips win the vote (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 8ee41f90"
    answer: [2, 4, 2, 4, 4, 1]
    values:
      - "bits = [0, 0, 0, 1]; bad = 1; flips = [[], [1, 2], [], [2]]; blocks = [[0, 0, 0], [0, 1, 1], [0, 0, 0], [1, 1, 0]]; [block | join for block in blocks] | join(sep=\" \") = \"000 011 000 110\"; bits | join = \"0001\"; flips[bad] | length = 2"
      - "bits = [0, 1, 1, 1]; bad = 3; flips = [[2], [2], [2], [1, 0]]; blocks = [[0, 0, 1], [1, 1, 0], [1, 1, 0], [0, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"001 110 110 001\"; bits | join = \"0111\"; flips[bad] | length = 2"
      - "bits = [1, 1, 1, 0]; bad = 1; flips = [[], [0, 1], [2], [2]]; blocks = [[1, 1, 1], [0, 0, 1], [1, 1, 0], [0, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"111 001 110 001\"; bits | join = \"1110\"; flips[bad] | length = 2"
      - "bits = [0, 1, 1, 1]; bad = 3; flips = [[], [2], [], [1, 2]]; blocks = [[0, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 0]]; [block | join for block in blocks] | join(sep=\" \") = \"000 110 111 100\"; bits | join = \"0111\"; flips[bad] | length = 2"
      - "bits = [0, 0, 0, 0]; bad = 3; flips = [[1], [0], [], [1, 2]]; blocks = [[0, 1, 0], [1, 0, 0], [0, 0, 0], [0, 1, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"010 100 000 011\"; bits | join = \"0000\"; flips[bad] | length = 2"
      - "bits = [1, 1, 1, 1]; bad = 0; flips = [[1, 0], [], [1], []]; blocks = [[0, 0, 1], [1, 1, 1], [1, 0, 1], [1, 1, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"001 111 101 111\"; bits | join = \"1111\"; flips[bad] | length = 2"
  fooled.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  gains:
    directive: "let"
    value: [7.2, 1.94, 0.59, 0.18]
  garbled:
    directive: "let"
    value:
      - "PLUNEK"
      - "BLANIT"
      - "PRAMET"
  groups:
    directive: "let"
    value:
      - ["000"]
      - ["001", "010", "100"]
      - ["011", "101", "110"]
      - ["111"]
  how_many:
    directive: "question"
    options: {marks: "1", level: "support", answer: "copies*length", unit: "bits"}
    drawn: "d3c336b2d99ff05a"
    it reads:
      - "let: length = randint(5,40)"
      - "A message has {eval}`length` bits, and each is sent {eval}`copies` times. How many bits are sent?"
      - "solution: $\\eval{length} \\times \\eval{copies} = \\eval{answer}$"
    "it stands in": "sheet"
    in the maker: "120 copies, bea2dd6a"
    answer: [90, 51, 45, 117, 42, 33]
    values:
      - "length = 30; copies = 3"
      - "length = 17; copies = 3"
      - "length = 15; copies = 3"
      - "length = 39; copies = 3"
      - "length = 14; copies = 3"
      - "length = 11; copies = 3"
  journey:
    directive: "table"
    options: {for: "i in places", across: "true"}
    rows:
      - [1, "111", "111", 1, "yes"]
      - [0, "000", "010", 0, "yes"]
      - [1, "111", "011", 1, "yes"]
      - [1, "111", "100", 0, "no"]
    head:
      - "Message"
      - "Sent"
      - "Arrived"
      - "Vote"
      - "Right?"
  left:
    directive: "let"
    value:
      - "10.00"
      - "2.80"
      - "0.86"
      - "0.27"
      - "0.09"
  message:
    directive: "let"
    value: [1, 0, 1, 1]
  more:
    directive: "table"
    options: {for: "n in range(start=1,end=10,step_by=2)"}
    rows:
      - [1, 100, 0, "10.00"]
      - [3, 300, 1, "2.80"]
      - [5, 500, 2, "0.86"]
      - [7, 700, 3, "0.27"]
      - [9, 900, 4, "0.09"]
    head:
      - "Copies"
      - "Bits sent"
      - "Flips a block survives"
      - "Still wrong (%)"
  noise:
    directive: "let"
    value:
      - [0, 0, 0]
      - [0, 1, 0]
      - [1, 0, 0]
      - [0, 1, 1]
  one_in:
    directive: "let"
    value: 10
  p:
    directive: "let"
    value: 0.1
  places:
    directive: "let"
    value: [0, 1, 2, 3]
  price:
    directive: "question"
    options: {practice: "true", answer: "{\"Copies of each bit\":n,\"Bits sent\":n*length}"}
    drawn: "65e2e711b3abbef6"
    it reads:
      - "let: survive = randint(2,6)"
      - "let: length = randint(12,40)"
      - "let: n = 2*survive+1"
      - "A message has {eval}`length` bits. Each vote must come out right even if {eval}`survive` of its copies are flipped. What is the smallest number of copies that will do, and how many bits are then sent in all?"
      - "solution: The right copies must outnumber {eval}`survive` wrong ones, so you need $\\eval{survive} + \\eval{survive + 1} = \\eval{n}$ copies. That makes $\\eval{n} \\times \\eval{length} = \\eval{n * length}$ bits."
    answer:
      - {"Copies of each bit": 13, "Bits sent": 494}
    values:
      - "survive = 6; length = 38; n = 13; n * length = 494; survive + 1 = 7"
  q:
    directive: "let"
    value: 0.9
  read:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Message\":bits|join}"}
    drawn: "95e19fef69e58722"
    it reads:
      - "let: n = 5"
      - "let: bits = [randint(0,1)for i in range(end=5)]"
      - "let: flips = [sample(range(end=n),randint(1,2))for bit in bits]"
      - "let: blocks = [[xor(bits[i],1 if c in flips[i]else 0)for c in range(end=n)]for i in range(end=5)]"
      - "Each bit was sent {eval}`n` times. Take the votes."
      - "{eval}`[block | join for block in blocks] | join(sep=\" \")`"
      - "solution: The blocks hold {eval}`[block | sum for block in blocks] | join(sep=\", \")` ones."
      - "teacher: For the message in blocks of five, give 1 mark if just one vote is wrong."
    "it stands in": "sheet"
    in the maker: "120 copies, 84ce023e"
    answer:
      - {Message: "10110"}
      - {Message: "01100"}
      - {Message: "00001"}
      - {Message: "11011"}
      - {Message: "10100"}
      - {Message: "10101"}
    values:
      - "n = 5; bits = [1, 0, 1, 1, 0]; flips = [[3, 0], [1], [2], [3], [4]]; blocks = [[0, 1, 1, 0, 1], [0, 1, 0, 0, 0], [1, 1, 0, 1, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"01101 01000 11011 11101 00001\"; [block | sum for block in blocks] | join(sep=\", \") = \"3, 1, 4, 4, 1\""
      - "n = 5; bits = [0, 1, 1, 0, 0]; flips = [[3], [2, 3], [3], [3, 2], [0]]; blocks = [[0, 0, 0, 1, 0], [1, 1, 0, 0, 1], [1, 1, 1, 0, 1], [0, 0, 1, 1, 0], [1, 0, 0, 0, 0]]; [block | join for block in blocks] | join(sep=\" \") = \"00010 11001 11101 00110 10000\"; [block | sum for block in blocks] | join(sep=\", \") = \"1, 3, 4, 2, 1\""
      - "n = 5; bits = [0, 0, 0, 0, 1]; flips = [[0], [1], [1, 4], [4], [2, 0]]; blocks = [[1, 0, 0, 0, 0], [0, 1, 0, 0, 0], [0, 1, 0, 0, 1], [0, 0, 0, 0, 1], [0, 1, 0, 1, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"10000 01000 01001 00001 01011\"; [block | sum for block in blocks] | join(sep=\", \") = \"1, 1, 2, 1, 3\""
      - "n = 5; bits = [1, 1, 0, 1, 1]; flips = [[1, 4], [3], [0, 4], [2], [1]]; blocks = [[1, 0, 1, 1, 0], [1, 1, 1, 0, 1], [1, 0, 0, 0, 1], [1, 1, 0, 1, 1], [1, 0, 1, 1, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"10110 11101 10001 11011 10111\"; [block | sum for block in blocks] | join(sep=\", \") = \"3, 4, 2, 4, 4\""
      - "n = 5; bits = [1, 0, 1, 0, 0]; flips = [[4], [1, 2], [0, 2], [1], [2, 4]]; blocks = [[1, 1, 1, 1, 0], [0, 1, 1, 0, 0], [0, 1, 0, 1, 1], [0, 1, 0, 0, 0], [0, 0, 1, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"11110 01100 01011 01000 00101\"; [block | sum for block in blocks] | join(sep=\", \") = \"4, 2, 3, 1, 2\""
      - "n = 5; bits = [1, 0, 1, 0, 1]; flips = [[0, 4], [1, 3], [0, 3], [4, 0], [2, 0]]; blocks = [[0, 1, 1, 1, 0], [0, 1, 0, 1, 0], [0, 1, 1, 0, 1], [1, 0, 0, 0, 1], [0, 1, 0, 1, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"01110 01010 01101 10001 01011\"; [block | sum for block in blocks] | join(sep=\", \") = \"3, 2, 3, 2, 3\""
  read_three:
    directive: "question"
    options: {marks: "1", level: "support", answer: "{\"Message\":bits|join}"}
    drawn: "24be514da5c7fbf8"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)|digits"
      - "let: flips = [randint(0,copies)for bit in bits]"
      - "let: blocks = [[xor(bits[i],1 if c==flips[i]else 0)for c in range(end=copies)]for i in range(end=4)]"
      - "This arrived: {eval}`[block | join for block in blocks] | join(sep=\" \")`. Take the votes."
    "it stands in": "sheet"
    in the maker: "120 copies, 87e7b3ba"
    answer:
      - {Message: "1100"}
      - {Message: "1000"}
      - {Message: "1100"}
      - {Message: "1001"}
      - {Message: "0001"}
      - {Message: "0110"}
    values:
      - "bits = [1, 1, 0, 0]; flips = [0, 1, 3, 1]; blocks = [[0, 1, 1], [1, 0, 1], [0, 0, 0], [0, 1, 0]]; [block | join for block in blocks] | join(sep=\" \") = \"011 101 000 010\""
      - "bits = [1, 0, 0, 0]; flips = [3, 0, 2, 2]; blocks = [[1, 1, 1], [1, 0, 0], [0, 0, 1], [0, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"111 100 001 001\""
      - "bits = [1, 1, 0, 0]; flips = [2, 1, 3, 1]; blocks = [[1, 1, 0], [1, 0, 1], [0, 0, 0], [0, 1, 0]]; [block | join for block in blocks] | join(sep=\" \") = \"110 101 000 010\""
      - "bits = [1, 0, 0, 1]; flips = [1, 1, 0, 1]; blocks = [[1, 0, 1], [0, 1, 0], [1, 0, 0], [1, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"101 010 100 101\""
      - "bits = [0, 0, 0, 1]; flips = [0, 1, 2, 1]; blocks = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"100 010 001 101\""
      - "bits = [0, 1, 1, 0]; flips = [3, 3, 1, 1]; blocks = [[0, 0, 0], [1, 1, 1], [1, 0, 1], [0, 1, 0]]; [block | join for block in blocks] | join(sep=\" \") = \"000 111 101 010\""
  returns:
    directive: "chart"
    options: {of: "more", x: "Copies", y: "Still wrong (%)", values: "true"}
  risk:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "two+three", line: "false"}
    drawn: "de9fc1a29ce84edd"
    it reads:
      - "let: flip = choice([6,7,8,9,11,12,13,14])/100"
      - "let: two = copies*flip**2*(1-flip)"
      - "let: three = flip**3"
      - "Each of {eval}`copies` copies is flipped with probability {eval}`flip`. Find the chance that exactly two are wrong, that all three are, and that the vote is."
      - "solution: $\\eval{two} + \\eval{three} = \\eval{answer}$ (1 mark for each)."
    "it stands in": "sheet"
    in the maker: "120 copies, 43fa5a4a"
    answer: [0.046306, 0.010368, 0.014014, 0.053312, 0.039744, 0.033638]
    values:
      - "flip = 0.13; two = 0.044109; three = 0.002197; copies = 3"
      - "flip = 0.06; two = 0.010152; three = 0.000216; copies = 3"
      - "flip = 0.07; two = 0.013671; three = 0.000343; copies = 3"
      - "flip = 0.14; two = 0.050568; three = 0.002744; copies = 3"
      - "flip = 0.12; two = 0.038016; three = 0.001728; copies = 3"
      - "flip = 0.11; two = 0.032307; three = 0.001331; copies = 3"
  rival:
    directive: "hamming"
    options: {bits: "1011", hidden: "true"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: []
    received: [0, 1, 1, 0, 0, 1, 1]
    syndrome: 0
    repaired: [0, 1, 1, 0, 0, 1, 1]
    outcome: "intact"
  room:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "a6c07fe82f49e726"
    it reads:
      - "let: n = choice([3,5,7,9])"
      - "let: length = randint(6,12)"
      - "let: spare = randint(1,2*length-1)"
      - "let: space = n*length+spare"
      - "There is room to send {eval}`space` bits, and a message has {eval}`length`."
      - "The largest odd number of copies that fits is {gap}`n`."
      - "That leaves {gap}`spare` bits of room."
      - "solution: $\\eval{space} - \\eval{n} \\times \\eval{length} = \\eval{spare}$"
    "it stands in": "sheet"
    in the maker: "120 copies, 3869a051"
    answer:
      - [5, 6]
      - [7, 10]
      - [7, 15]
      - [9, 9]
      - [9, 16]
      - [9, 3]
    values:
      - "n = 5; length = 9; spare = 6; space = 51"
      - "n = 7; length = 7; spare = 10; space = 59"
      - "n = 7; length = 9; spare = 15; space = 78"
      - "n = 9; length = 8; spare = 9; space = 81"
      - "n = 9; length = 9; spare = 16; space = 97"
      - "n = 9; length = 9; spare = 3; space = 84"
  rounds:
    directive: "let"
    value: 12
  send:
    directive: "question"
    options: {marks: "1", level: "support", answer: "[[bit for copy in range(end=copies)]|join for bit in bits]|join(sep=\"\")"}
    drawn: "2a7b996a90c1b156"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)|digits"
      - "Send the message {eval}`bits | join`, by writing each bit {eval}`copies` times."
    "it stands in": "sheet"
    in the maker: "120 copies, 81d7b0de"
    answer:
      - "111 000 111 000"
      - "000 111 000 111"
      - "111 000 000 111"
      - "111 111 000 111"
      - "111 000 000 000"
      - "000 000 000 111"
    values:
      - "bits = [1, 0, 1, 0]; bits | join = \"1010\"; copies = 3"
      - "bits = [0, 1, 0, 1]; bits | join = \"0101\"; copies = 3"
      - "bits = [1, 0, 0, 1]; bits | join = \"1001\"; copies = 3"
      - "bits = [1, 1, 0, 1]; bits | join = \"1101\"; copies = 3"
      - "bits = [1, 0, 0, 0]; bits | join = \"1000\"; copies = 3"
      - "bits = [0, 0, 0, 1]; bits | join = \"0001\"; copies = 3"
  sent:
    directive: "let"
    value:
      - [1, 1, 1]
      - [0, 0, 0]
      - [1, 1, 1]
      - [1, 1, 1]
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "send"
      - "count_ones"
      - "read_three"
      - "how_many"
      - "twice"
      - "read"
      - "fooled"
      - "cost"
      - "room"
      - "weigh"
      - "risk"
      - "whole"
      - "even"
    marks: 10
    marks_at: {core: 10, support: 10, stretch: 7}
  show-3988ba72-1:
    directive: "show"
    options: {of: "example"}
  show-5d155a73-1:
    directive: "show"
    options: {of: "cases"}
  show-d2de5250-1:
    directive: "show"
    options: {of: "returns"}
  shown:
    directive: "let"
    value: [0, 1, 1]
  shown_blocks:
    directive: "let"
    value: [[0, 0, 1], [1, 1, 1], [0, 1, 1]]
  shown_noise:
    directive: "let"
    value: [[0, 0, 1], [0, 0, 0], [1, 0, 0]]
  size:
    directive: "let"
    value: 100
  slip:
    directive: "let"
    value: 0.16666666666666666
  twice:
    directive: "question"
    options: {marks: "1", level: "support"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "One bit is sent only twice, and 10 arrives. Why can you not mend it?"
      - "space: :lines: 2"
      - "solution: The vote is a tie, so either copy could be the wrong one."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  twice.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  vote:
    directive: "question"
    options: {practice: "true", answer: "bits|join"}
    drawn: "c24741aff6bdc16f"
    it reads:
      - "let: bits = [randint(0,1)for i in range(end=4)]"
      - "let: slips = [randint(0,copies)for bit in bits]"
      - "let: blocks = [[xor(bits[i],1 if slips[i]==c else 0)for c in range(end=copies)]for i in range(end=4)]"
      - "Each bit was sent three times, and this arrived: {eval}`[block | join for block in blocks] | join(sep=\" \")`. Take the votes. What is the message?"
      - "solution: The blocks hold {eval}`[block | sum for block in blocks] | join(sep=\", \")` ones. Two or three ones make a 1, and fewer make a 0, so the message is {eval}`answer`."
    answer:
      - "0010"
    values:
      - "bits = [0, 0, 1, 0]; slips = [3, 3, 0, 2]; blocks = [[0, 0, 0], [0, 0, 0], [0, 1, 1], [0, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"000 000 011 001\"; [block | sum for block in blocks] | join(sep=\", \") = \"0, 0, 2, 1\""
  voted:
    directive: "let"
    value: [1, 0, 1, 0]
  weigh:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Give one reason to send nine copies of each bit, and one reason not to."
      - "space: :lines: 2"
      - "solution: Each block survives more flips (1 mark). But the message takes nine times as long (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  weigh.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  whole:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "fcaa77efe2bc5a44"
    it reads:
      - "let: length = randint(8,40)"
      - "let: once = (100*q**length)|round"
      - "let: voting = (100*(1-fails)**length)|round"
      - "A bit that is sent once is wrong with probability {eval}`p`, and a vote with probability {eval}`fails`. To the nearest per cent, how likely are all {eval}`length` bits of a message to be right?"
      - "space: :lines: 1"
      - "Sent once, it is {gap}`once`%. With votes, it is {gap}`voting`%."
      - "solution: Work out $\\eval{q}^{\\eval{length}}$ and $\\eval{1 - fails}^{\\eval{length}}$."
    "it stands in": "sheet"
    in the maker: "120 copies, faacfa5d"
    answer:
      - [15, 60]
      - [8, 51]
      - [3, 38]
      - [35, 75]
      - [4, 43]
      - [5, 44]
    values:
      - "length = 18; once = 15; voting = 60; 1 - fails = 0.972; fails = 0.028; p = 0.1; q = 0.9"
      - "length = 24; once = 8; voting = 51; 1 - fails = 0.972; fails = 0.028; p = 0.1; q = 0.9"
      - "length = 34; once = 3; voting = 38; 1 - fails = 0.972; fails = 0.028; p = 0.1; q = 0.9"
      - "length = 10; once = 35; voting = 75; 1 - fails = 0.972; fails = 0.028; p = 0.1; q = 0.9"
      - "length = 30; once = 4; voting = 43; 1 - fails = 0.972; fails = 0.028; p = 0.1; q = 0.9"
      - "length = 29; once = 5; voting = 44; 1 - fails = 0.972; fails = 0.028; p = 0.1; q = 0.9"
  whole.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  word:
    directive: "let"
    value: "PLANET"
