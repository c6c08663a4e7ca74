# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "2 ** (questions - 1)": 16
  "checks | join(sep=\", \", last=\" and \")": "1, 2 and 4"
  "hit.at[0]": 6
  "hit.received | join": "0110001"
  hit.syndrome: 6
  "home_mend.data | join": "1100"
  "home_mend.received | join": "0111101"
  home_mend.syndrome: 7
  "home_send.codeword | join": "0100101"
  "home_send.data | join": "0101"
  "left | join(sep=\" → \")": "32 → 16 → 8 → 4 → 2 → 1"
  "left | join(sep=\", \")": "32, 16, 8, 4, 2, 1"
  message: "1011"
  "places | join(sep=\", \")": "3, 5, 6, 7"
  "places | join(sep=\", \", last=\" and \")": "3, 5, 6 and 7"
  questions: 5
  "small.codeword | join": "0110011"
  "small.data | join": "1011"
  small.length: 7
  top: 31
  "warm.column[\"Add\"] | join(sep=\", \")": "0, 1, 1"
  "watchers[-1] | join(sep=\", \", last=\" and \")": "1, 2 and 4"
  "watchers[5] | join(sep=\" + \")": "1 + 4"
  "watchers[5] | sum": 5
  "watchers[hit.at[0]] | join(sep=\" and \")": "2 and 4"
  "watchers[home_mend.syndrome] | join(sep=\", \", last=\" and \")": "1, 2 and 4"
private:
  - "plan: Words: check bit, codeword, syndrome. A group of"
  - "teacher: “That extra bit is a check. If one"
  - "solution: {eval}`questions`, if each one halves what is left: {eval}`left | join(sep=\" → \")`."
  - "teacher: “I have written down one of these. Ask"
  - "solution: Add the checks that say yes: {eval}`watchers[5] | join(sep=\" + \")` = {eval}`watchers[5] | sum`."
  - "teacher: “This time my questions are fixed before I"
  - "teacher: “Circle 1 holds the first list: 1, 3,"
  - "teacher: “Check your cards against mine. Now read them"
  - "teacher: “One bit was turned on the way. Count"
  - "teacher: “First, these four. Which card would you turn"
  - "teacher: “Work on your own, in pencil. Everyone has"
  - "teacher: Marking"
  - "solution: The codeword is {eval}`home_send.codeword | join`. In the second word, checks {eval}`watchers[home_mend.syndrome] | join(sep=\", \", last=\" and \")` fail, so position {eval}`home_mend.syndrome` is wrong, and the message is {eval}`home_mend.data | join`. If the trick failed, the circles were probably not even at the start."
  - "teacher: “Copy both words, and the circles with their"
results:
  add_up:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Box in A\":at[0],\"Box in B\":at[1]}"}
    drawn: "19e6c9563225e4d5"
    it reads:
      - "let: at = sample(positions,2)"
      - "let: odd = [(\"circles\"if watchers[p]|length>1 else\"circle\")~watchers[p]|join(sep=\",\",last=\"and\")for p in at]"
      - "Word A is odd in {eval}`odd[0]`. Word B is odd in {eval}`odd[1]`. Each has one wrong bit, in the box that is in just its odd circles. Find both boxes."
      - "teacher: Give 1 mark for each box. Its number is the total of the odd circles."
    "it stands in": "sheet"
    in the maker: "120 copies, e52279cf"
    answer:
      - {"Box in A": 5, "Box in B": 2}
      - {"Box in A": 2, "Box in B": 4}
      - {"Box in A": 1, "Box in B": 3}
      - {"Box in A": 7, "Box in B": 1}
      - {"Box in A": 1, "Box in B": 2}
      - {"Box in A": 7, "Box in B": 6}
    values:
      - "at = [5, 2]; odd = [\"circles 1 and 4\", \"circle 2\"]; odd[0] = \"circles 1 and 4\"; odd[1] = \"circle 2\""
      - "at = [2, 4]; odd = [\"circle 2\", \"circle 4\"]; odd[0] = \"circle 2\"; odd[1] = \"circle 4\""
      - "at = [1, 3]; odd = [\"circle 1\", \"circles 1 and 2\"]; odd[0] = \"circle 1\"; odd[1] = \"circles 1 and 2\""
      - "at = [7, 1]; odd = [\"circles 1, 2 and 4\", \"circle 1\"]; odd[0] = \"circles 1, 2 and 4\"; odd[1] = \"circle 1\""
      - "at = [1, 2]; odd = [\"circle 1\", \"circle 2\"]; odd[0] = \"circle 1\"; odd[1] = \"circle 2\""
      - "at = [7, 6]; odd = [\"circles 1, 2 and 4\", \"circles 2 and 4\"]; odd[0] = \"circles 1, 2 and 4\"; odd[1] = \"circles 2 and 4\""
  boxes:
    directive: "let"
    value:
      - [42, 70]
      - [158, 70]
      - [100, 55]
      - [100, 170]
      - [62, 124]
      - [138, 124]
      - [100, 101]
  centres:
    directive: "let"
    value: [[70, 80], [130, 80], [100, 132]]
  checks:
    directive: "let"
    value: [1, 2, 4]
  circles:
    directive: "drawing"
    options: {size: "[630,214]"}
    shapes: 60
    checksum: "ce94db38"
  count_ones:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Position of the wrong bit\":word.syndrome}"}
    drawn: "07fd9cd2fb2b1c87"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)"
      - "let: at = randint(1,small.length)"
      - "let: seen = [[word.received[p-1]for p in positions if check in watchers[p]]for check in checks]"
      - "hamming: :hidden: true"
      - "The word {eval}`word.received | join(sep=\" \")` has one wrong bit. Fill in the table. Then add up the numbers of the checks that are odd."
      - "table: :for: k in range(end=small.checks)"
      - "solution: {eval}`[\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize` (1 mark), so position {eval}`at` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, a5e15a05"
    answer:
      - {"Position of the wrong bit": 4}
      - {"Position of the wrong bit": 6}
      - {"Position of the wrong bit": 7}
      - {"Position of the wrong bit": 1}
      - {"Position of the wrong bit": 4}
      - {"Position of the wrong bit": 2}
    values:
      - "bits = \"0011\"; at = 4; word #74bbda6a; seen = [[1, 0, 0, 1], [0, 0, 1, 1], [1, 0, 1, 1]]; table #89aa6058; [\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize = \"Even, even, odd\"; word.received | join(sep=\" \") = \"1 0 0 1 0 1 1\""
      - "bits = \"1100\"; at = 6; word #8baa9789; seen = [[0, 1, 1, 0], [1, 1, 1, 0], [1, 1, 1, 0]]; table #a33a7204; [\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize = \"Even, odd, odd\"; word.received | join(sep=\" \") = \"0 1 1 1 1 1 0\""
      - "bits = \"0111\"; at = 7; word #b3c65984; seen = [[0, 0, 1, 0], [0, 0, 1, 0], [1, 1, 1, 0]]; table #6151a104; [\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize = \"Odd, odd, odd\"; word.received | join(sep=\" \") = \"0 0 0 1 1 1 0\""
      - "bits = \"1010\"; at = 1; word #c4a8ad3b; seen = [[0, 1, 0, 0], [0, 1, 1, 0], [1, 0, 1, 0]]; table #b7bbb7f7; [\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize = \"Odd, even, even\"; word.received | join(sep=\" \") = \"0 0 1 1 0 1 0\""
      - "bits = \"1101\"; at = 4; word #b81adfdb; seen = [[1, 1, 1, 1], [0, 1, 0, 1], [1, 1, 0, 1]]; table #09336903; [\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize = \"Even, even, odd\"; word.received | join(sep=\" \") = \"1 0 1 1 1 0 1\""
      - "bits = \"1100\"; at = 2; word #599032e6; seen = [[0, 1, 1, 0], [0, 1, 0, 0], [1, 1, 0, 0]]; table #7c15bc84; [\"odd\" if group | sum is odd else \"even\" for group in seen] | join(sep=\", \") | capitalize = \"Even, odd, even\"; word.received | join(sep=\" \") = \"0 0 1 1 1 0 0\""
  count_ones.table-281a5b14-1:
    directive: "table"
    options: {for: "k in range(end=small.checks)"}
  count_ones.word:
    directive: "hamming"
    options: {hidden: "true"}
  drawing-1ab63033-1:
    directive: "drawing"
    options: {size: "[200,214]"}
    shapes: 20
    checksum: "7661d44e"
  drawing-1e50da8c-1:
    directive: "drawing"
    options: {size: "[200,214]"}
    shapes: 24
    checksum: "cb101602"
  drawing-86eb8145-1:
    directive: "drawing"
    options: {size: "[400,170]"}
    shapes: 64
    checksum: "c0779f6d"
  drawing-d44fba58-1:
    directive: "drawing"
    options: {size: "[340,140]"}
    shapes: 9
    checksum: "b361bee5"
  encode:
    directive: "question"
    options: {where: "bits in[\"0011\",\"0101\",\"1010\",\"1110\"]", practice: "true", answer: "word.codeword|join"}
    drawn: "796638e02239666f"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)"
      - "Draw the circles, and send the message {eval}`bits`. What is the codeword, from position 1 to position {eval}`small.length`?"
      - "hamming: :hidden: true"
    answer:
      - "0100101"
    values:
      - "bits = \"0101\"; word #82197886; hamming #82197886; small.length = 7"
  encode.word:
    directive: "hamming"
    options: {hidden: "true"}
  hit:
    directive: "hamming"
    options: {bits: "1011", at: "6", legend: "false"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: [6]
    received: [0, 1, 1, 0, 0, 0, 1]
    syndrome: 6
    repaired: [0, 1, 1, 0, 0, 1, 1]
    outcome: "repaired"
  home_mend:
    directive: "hamming"
    options: {bits: "1100", at: "7", hidden: "true"}
    data: [1, 1, 0, 0]
    codeword: [0, 1, 1, 1, 1, 0, 0]
    length: 7
    checks: 3
    at: [7]
    received: [0, 1, 1, 1, 1, 0, 1]
    syndrome: 7
    repaired: [0, 1, 1, 1, 1, 0, 0]
    outcome: "repaired"
  home_send:
    directive: "hamming"
    options: {bits: "0101", hidden: "true"}
    data: [0, 1, 0, 1]
    codeword: [0, 1, 0, 0, 1, 0, 1]
    length: 7
    checks: 3
    at: []
    received: [0, 1, 0, 0, 1, 0, 1]
    syndrome: 0
    repaired: [0, 1, 0, 0, 1, 0, 1]
    outcome: "intact"
  labels:
    directive: "let"
    value: [[30, 12], [170, 12], [100, 209]]
  left:
    directive: "let"
    value: [32, 16, 8, 4, 2, 1]
  lists:
    directive: "table"
    options: {for: "check in checks"}
    rows:
      - [1, "1, 3, 5, 7"]
      - [2, "2, 3, 6, 7"]
      - [4, "4, 5, 6, 7"]
    head:
      - "Check"
      - "Its list"
  mend:
    directive: "puzzle"
    options: {kind: "hamming"}
    drawn: "2bd9d5d5a1f9a89c"
    answer: [{position: 4, message: "0100"}]
  message:
    directive: "let"
    value: "1011"
  no_eighth:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Could the same three circles guard an eighth bit as well? Think about each place where it could go."
      - "solution: No. In a region with another bit, their mistakes would look the same (1 mark). Outside every circle, its mistake would look like no mistake (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  places:
    directive: "let"
    value: [3, 5, 6, 7]
  positions:
    directive: "let"
    value: [1, 2, 3, 4, 5, 6, 7]
  questions:
    directive: "let"
    value: 5
  radius:
    directive: "let"
    value: 62
  send:
    directive: "question"
    options: {where: "bits not in[\"0011\",\"0101\",\"1010\",\"1110\"]", marks: "3", level: "support, core", answer: "{\"Codeword\":word.codeword|join}"}
    drawn: "3f3e1c3e86591e35"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)"
      - "hamming: :hidden: true"
      - "Send the message {eval}`bits`. Put it in a set of circles, and make each circle even. Then read all the boxes in order."
      - "solution: The check bits are {eval}`[word.codeword[check - 1] for check in checks] | join(sep=\", \")` (1 mark each)."
    "it stands in": "sheet"
    in the maker: "120 copies, 0915e8c6"
    answer:
      - {Codeword: "1001100"}
      - {Codeword: "1110000"}
      - {Codeword: "0011001"}
      - {Codeword: "1010101"}
      - {Codeword: "0101010"}
      - {Codeword: "1101001"}
    values:
      - "bits = \"0100\"; word #679cbdc4; [word.codeword[check - 1] for check in checks] | join(sep=\", \") = \"1, 0, 1\""
      - "bits = \"1000\"; word #7ddac851; [word.codeword[check - 1] for check in checks] | join(sep=\", \") = \"1, 1, 0\""
      - "bits = \"1001\"; word #fbfe78fe; [word.codeword[check - 1] for check in checks] | join(sep=\", \") = \"0, 0, 1\""
      - "bits = \"1101\"; word #1fb904b2; [word.codeword[check - 1] for check in checks] | join(sep=\", \") = \"1, 0, 0\""
      - "bits = \"0010\"; word #c13e088d; [word.codeword[check - 1] for check in checks] | join(sep=\", \") = \"0, 1, 1\""
      - "bits = \"0001\"; word #0d04c930; [word.codeword[check - 1] for check in checks] | join(sep=\", \") = \"1, 1, 1\""
  send.word:
    directive: "hamming"
    options: {hidden: "true"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "send"
      - "add_up"
      - "count_ones"
      - "short"
      - "smudged"
      - "update"
      - "no_eighth"
    marks: 7
    marks_at: {core: 7, support: 7, stretch: 7}
  short:
    directive: "puzzle"
    options: {kind: "hamming", repeat: "2", marks: "2", level: "core"}
    drawn: "0c79fed87af445ad"
    "it stands in": "sheet"
    in the maker: "120 copies, 30f3d7bf"
    answer:
      - [{position: 5, message: "1001"}, {position: 5, message: "0100"}]
      - [{position: 5, message: "0110"}, {position: 7, message: "1101"}]
      - [{position: 6, message: "1001"}, {position: 4, message: "0010"}]
      - [{position: 3, message: "0011"}, {position: 1, message: "0111"}]
      - [{position: 3, message: "1010"}, {position: 1, message: "0100"}]
      - [{position: 1, message: "1101"}, {position: 3, message: "0100"}]
  show-40ca76a6-1:
    directive: "show"
    options: {of: "small"}
  show-ad9a52e7-1:
    directive: "show"
    options: {reveal: "false", of: "hit"}
  small:
    directive: "hamming"
    options: {bits: "1011"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: []
    received: [0, 1, 1, 0, 0, 1, 1]
    syndrome: 0
    repaired: [0, 1, 1, 0, 0, 1, 1]
    outcome: "intact"
  smudged:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "{\"Message\":bits}"}
    drawn: "cf9cc29822fbe168"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)"
      - "let: lost = sample(places,2)"
      - "hamming: :hidden: true"
      - "The codeword {eval}`[\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \")` has two smudged bits. The rest are right. What is the message?"
      - "solution: Only {eval}`word.codeword | join` makes every circle even (1 mark for each smudged bit)."
    "it stands in": "sheet"
    in the maker: "120 copies, 64305c9c"
    answer:
      - {Message: "0010"}
      - {Message: "1011"}
      - {Message: "1100"}
      - {Message: "1011"}
      - {Message: "0101"}
      - {Message: "1000"}
    values:
      - "bits = \"0010\"; lost = [7, 3]; word #c13e088d; [\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \") = \"0 1 ? 1 0 1 ?\"; word.codeword | join = \"0101010\""
      - "bits = \"1011\"; lost = [3, 7]; word #da319166; [\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \") = \"0 1 ? 0 0 1 ?\"; word.codeword | join = \"0110011\""
      - "bits = \"1100\"; lost = [3, 5]; word #82d7ed70; [\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \") = \"0 1 ? 1 ? 0 0\"; word.codeword | join = \"0111100\""
      - "bits = \"1011\"; lost = [3, 5]; word #da319166; [\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \") = \"0 1 ? 0 ? 1 1\"; word.codeword | join = \"0110011\""
      - "bits = \"0101\"; lost = [7, 6]; word #82197886; [\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \") = \"0 1 0 0 1 ? ?\"; word.codeword | join = \"0100101\""
      - "bits = \"1000\"; lost = [3, 5]; word #7ddac851; [\"?\" if p in lost else word.codeword[p - 1] for p in positions] | join(sep=\" \") = \"1 1 ? 0 ? 0 0\"; word.codeword | join = \"1110000\""
  smudged.word:
    directive: "hamming"
    options: {hidden: "true"}
  table-c3bc50c7-1:
    directive: "table"
    options: {for: "p in[3,4,7,0]", across: "true", blank: "Card"}
    rows:
      - ["1, 2", "3"]
      - ["4", "4"]
      - ["1, 2, 4", "7"]
      - ["none", "none"]
    head:
      - "Odd circles"
      - "Card"
  top:
    directive: "let"
    value: 31
  update:
    directive: "question"
    options: {where: "at!=change", marks: "3", level: "stretch", answer: "{\"Wrong position\":at,\"New codeword\":new.codeword|join}"}
    drawn: "12dba5114c1e4396"
    it reads:
      - "let: bits = randint(1,14)|binary(width=4)|digits"
      - "let: at = randint(1,small.length)"
      - "let: change = choice(places)"
      - "hamming: :hidden: true"
      - "hamming: :hidden: true"
      - "A memory holds {eval}`word.received | join(sep=\" \")`, which has one wrong bit. Mend it. Then change the message bit at position {eval}`change`, and put the check bits right."
      - "solution: Turn {eval}`at` (1 mark). Then turn {eval}`change` and its checks, {eval}`watchers[change] | join(sep=\", \")` (2 marks)."
    "it stands in": "sheet"
    in the maker: "120 copies, fdaf3266"
    answer:
      - {"Wrong position": 3, "New codeword": "1011010"}
      - {"Wrong position": 2, "New codeword": "1011010"}
      - {"Wrong position": 6, "New codeword": "1100110"}
      - {"Wrong position": 4, "New codeword": "0101010"}
      - {"Wrong position": 7, "New codeword": "0001111"}
      - {"Wrong position": 6, "New codeword": "1101001"}
    values:
      - "bits = [1, 0, 0, 0]; at = 3; change = 6; word #c1c617ea; new #b1303fff; watchers[change] | join(sep=\", \") = \"2, 4\"; word.received | join(sep=\" \") = \"1 1 0 0 0 0 0\""
      - "bits = [0, 0, 1, 0]; at = 2; change = 3; word #9ba7b1fa; new #b1303fff; watchers[change] | join(sep=\", \") = \"1, 2\"; word.received | join(sep=\" \") = \"0 0 0 1 0 1 0\""
      - "bits = [0, 0, 1, 0]; at = 6; change = 5; word #c2a6f9c2; new #d7e97ad0; watchers[change] | join(sep=\", \") = \"1, 4\"; word.received | join(sep=\" \") = \"0 1 0 1 0 0 0\""
      - "bits = [0, 1, 1, 0]; at = 4; change = 5; word #447e6c87; new #c13e088d; watchers[change] | join(sep=\", \") = \"1, 4\"; word.received | join(sep=\" \") = \"1 1 0 1 1 1 0\""
      - "bits = [0, 0, 1, 1]; at = 7; change = 5; word #cd19b57a; new #0917e92b; watchers[change] | join(sep=\", \") = \"1, 4\"; word.received | join(sep=\" \") = \"1 0 0 0 0 1 0\""
      - "bits = [0, 1, 0, 1]; at = 6; change = 5; word #396aba0b; new #0d04c930; watchers[change] | join(sep=\", \") = \"1, 4\"; word.received | join(sep=\" \") = \"0 1 0 0 1 1 1\""
  update.new:
    directive: "hamming"
    options: {hidden: "true"}
  update.word:
    directive: "hamming"
    options: {hidden: "true"}
  warm:
    directive: "table"
    options: {for: "bits in[\"101\",\"111\",\"010\"]", blank: "Add"}
    rows:
      - ["1 0 1", 0]
      - ["1 1 1", 1]
      - ["0 1 0", 1]
    head:
      - "Row"
      - "Add"
  watchers:
    directive: "let"
    value:
      - []
      - [1]
      - [2]
      - [1, 2]
      - [4]
      - [1, 4]
      - [2, 4]
      - [1, 2, 4]
