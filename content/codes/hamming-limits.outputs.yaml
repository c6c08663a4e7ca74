# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "(seven.distance - 1) // 2": 1
  "1 + seven.length": 8
  "2 * checks[-1]": 16
  "2 ** seven.length": 128
  "[p for p in positions if apart[p - 1] == 1] | join(sep=\", \", last=\" and \")": "1, 3, 5 and 7"
  "apart | sum": 4
  big.checks: 5
  "big.data | length": 25
  big.length: 30
  "checks[-1]": 8
  "codewords[0]": "0000000"
  "codewords[8]": "1110000"
  "cost.data[5]": 25
  "cost.hamming[5]": 5
  "cost.hamming[5] + 1": 6
  "cost.hamming[5] - 1": 4
  "cost.square[5]": 11
  "double.at | join(sep=\" and \")": "3 and 5"
  double.syndrome: 6
  golay.dimension: 12
  golay.distance: 7
  "golay.distance - mends": 4
  golay.length: 23
  golay.words: 4096
  "golay.words * nearby": 8388608
  longer.syndrome: 13
  "memory.data[8]": 64
  "memory.hamming[8] + 1": 8
  mends: 3
  nearby: 2048
  "own | join(sep=\", \", last=\" and \")": "00000, 11100, 00111 and 11011"
  "room.rows[3][1]": 32
  "room.rows[3][2]": 26
  "room.rows[4][2]": 57
  seven.distance: 3
  seven.length: 7
  seven.words: 16
  "seven.words * (1 + seven.length)": 128
  "small.codeword | join": "0110011"
  small.length: 7
  "small.length + 1": 8
  warm.syndrome: 5
  "watchers[longer.syndrome] | join(sep=\" + \")": "1 + 4 + 8"
  "watchers[longer.syndrome] | join(sep=\", \", last=\" and \")": "1, 4 and 8"
  "watchers[warm.syndrome] | join(sep=\" + \")": "1 + 4"
private:
  - "plan: Words: syndrome, extended code, distance, perfect code."
  - "solution: Position {eval}`watchers[warm.syndrome] | join(sep=\" + \")` = {eval}`warm.syndrome`."
  - "teacher: “Add the numbers of the odd circles. That"
  - "solution: The odd checks give {eval}`watchers[longer.syndrome] | join(sep=\" + \")` = {eval}`longer.syndrome`."
  - "teacher: “Each row of dots is a circle, pulled"
  - "solution: {eval}`cost.hamming[5]` checks have {eval}`room.rows[3][1]` patterns, and guard {eval}`room.rows[3][2]` bits. One more guards {eval}`room.rows[4][2]`."
  - "teacher: “Three checks can answer in eight ways. One"
  - "solution: Always an innocent one. Turn {eval}`double.at | join(sep=\" and \")`, and they blame {eval}`double.syndrome`."
  - "teacher: “Dark is 1. Do the trick just as"
  - "teacher: “Put an eighth card outside the circles, to"
  - "solution: {eval}`apart | sum`: they differ at {eval}`[p for p in positions if apart[p - 1] == 1] | join(sep=\", \", last=\" and \")`."
  - "teacher: “How many mistakes would it take to turn"
  - "solution: Many are {eval}`seven.distance` apart, such as {eval}`codewords[0]` and {eval}`codewords[8]`. None is closer."
  - "teacher: “Copy two, one under the other, and count"
  - "solution: After one, back to what was sent. After two, on to the wrong codeword."
  - "teacher: “Mending means going to the nearest codeword. That"
  - "solution: {eval}`seven.words` × {eval}`1 + seven.length` = {eval}`2 ** seven.length`: every string of {eval}`seven.length` bits."
  - "teacher: “Dark dots are codewords. Count all the dots."
  - "solution: There is nobody to ask. The memory may hold the only copy."
  - "teacher: “Pens down. Now and then a bit in"
  - "teacher: Marking"
  - "solution: One answer is {eval}`own | join(sep=\", \", last=\" and \")`. In any answer, four of the distances are 3 and two are 4. The changed word is 1 from its own word, and at least 2 from the others."
  - "teacher: “You are inventing a code that mends one"
results:
  address:
    directive: "question"
    options: {where: "at!=next", marks: "2", level: "support", answer: "{\"Wrong position\":at,\"Checks that fail\":watchers[next]}"}
    drawn: "9c64bb184c94ab02"
    it reads:
      - "let: at = choice([p for p in range(start=9,end=longer.length+1)])"
      - "let: next = choice([p for p in range(start=3,end=longer.length)if watchers[p]|length==2])"
      - "A long word has checks {eval}`checks | join(sep=\", \", last=\" and \")`. Checks {eval}`watchers[at] | join(sep=\", \", last=\" and \")` fail. Add them up to find the wrong position. In another word, position {eval}`next` is wrong. Which two checks fail?"
      - "solution: {eval}`watchers[at] | join(sep=\" + \")` = {eval}`at` (1 mark), and {eval}`watchers[next] | join(sep=\" + \")` = {eval}`next` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 65a38e12"
    answer:
      - {"Wrong position": 9, "Checks that fail": [4, 8]}
      - {"Wrong position": 15, "Checks that fail": [1, 4]}
      - {"Wrong position": 12, "Checks that fail": [2, 4]}
      - {"Wrong position": 12, "Checks that fail": [1, 2]}
      - {"Wrong position": 11, "Checks that fail": [4, 8]}
      - {"Wrong position": 13, "Checks that fail": [4, 8]}
    values:
      - "at = 9; next = 12; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[at] | join(sep=\" + \") = \"1 + 8\"; watchers[at] | join(sep=\", \", last=\" and \") = \"1 and 8\"; watchers[next] | join(sep=\" + \") = \"4 + 8\""
      - "at = 15; next = 5; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[at] | join(sep=\" + \") = \"1 + 2 + 4 + 8\"; watchers[at] | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[next] | join(sep=\" + \") = \"1 + 4\""
      - "at = 12; next = 6; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[at] | join(sep=\" + \") = \"4 + 8\"; watchers[at] | join(sep=\", \", last=\" and \") = \"4 and 8\"; watchers[next] | join(sep=\" + \") = \"2 + 4\""
      - "at = 12; next = 3; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[at] | join(sep=\" + \") = \"4 + 8\"; watchers[at] | join(sep=\", \", last=\" and \") = \"4 and 8\"; watchers[next] | join(sep=\" + \") = \"1 + 2\""
      - "at = 11; next = 12; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[at] | join(sep=\" + \") = \"1 + 2 + 8\"; watchers[at] | join(sep=\", \", last=\" and \") = \"1, 2 and 8\"; watchers[next] | join(sep=\" + \") = \"4 + 8\""
      - "at = 13; next = 12; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\"; watchers[at] | join(sep=\" + \") = \"1 + 4 + 8\"; watchers[at] | join(sep=\", \", last=\" and \") = \"1, 4 and 8\"; watchers[next] | join(sep=\" + \") = \"4 + 8\""
  alarm:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Mistakes\":wrong}"}
    drawn: "34aa6968daf6f285"
    it reads:
      - "let: wrong = randint(1,2)"
      - "let: bits = randint(1,14)|binary(width=4)"
      - "let: at = sample(positions,wrong)|sort"
      - "hamming: :extended: true :hidden: true"
      - "The word {eval}`word.received | join(sep=\" \")` was sent with an even number of 1s. Some checks fail. Count its 1s now. Has it one mistake, or two? Say how you know."
      - "space: :lines: 1"
      - "solution: It has {eval}`word.received | sum`, which is {eval}`\"odd\" if wrong == 1 else \"even\"` (1 mark), so {eval}`wrong` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 40901eb1"
    answer:
      - {Mistakes: 1}
      - {Mistakes: 1}
      - {Mistakes: 1}
      - {Mistakes: 2}
      - {Mistakes: 2}
      - {Mistakes: 2}
    values:
      - "wrong = 1; bits = \"0001\"; at = [4]; word #1363d790; \"odd\" if wrong == 1 else \"even\" = \"odd\"; word.received | join(sep=\" \") = \"1 1 0 0 0 0 1 0\"; word.received | sum = 3"
      - "wrong = 1; bits = \"0101\"; at = [5]; word #6ea8c409; \"odd\" if wrong == 1 else \"even\" = \"odd\"; word.received | join(sep=\" \") = \"0 1 0 0 0 0 1 1\"; word.received | sum = 3"
      - "wrong = 1; bits = \"1000\"; at = [1]; word #79e36d9d; \"odd\" if wrong == 1 else \"even\" = \"odd\"; word.received | join(sep=\" \") = \"0 1 1 0 0 0 0 1\"; word.received | sum = 3"
      - "wrong = 2; bits = \"0100\"; at = [2, 4]; word #c48e496d; \"odd\" if wrong == 1 else \"even\" = \"even\"; word.received | join(sep=\" \") = \"1 1 0 0 1 0 0 1\"; word.received | sum = 4"
      - "wrong = 2; bits = \"1000\"; at = [2, 3]; word #10d0ea01; \"odd\" if wrong == 1 else \"even\" = \"even\"; word.received | join(sep=\" \") = \"1 0 0 0 0 0 0 1\"; word.received | sum = 2"
      - "wrong = 2; bits = \"1011\"; at = [1, 7]; word #1f4a0111; \"odd\" if wrong == 1 else \"even\" = \"even\"; word.received | join(sep=\" \") = \"1 1 1 0 0 1 0 0\"; word.received | sum = 4"
  alarm.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  alarm.word:
    directive: "hamming"
    options: {extended: "true", hidden: "true"}
  all_words:
    directive: "drawing"
    options: {size: "[480,130]"}
    shapes: 16
    checksum: "11294e9a"
  apart:
    directive: "let"
    value: [1, 0, 1, 0, 1, 0, 1]
  around:
    directive: "table"
    options: {for: "k in range(end=mends+1)", across: "true"}
    rows: [[0, 1], [1, 23], [2, 253], [3, 1771]]
    head:
      - "Mistakes"
      - "Strings"
  big:
    directive: "hamming"
    options: {bits: "1001101101110000010110110", at: "19", hidden: "true"}
    data: [1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    codeword: [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    length: 30
    checks: 5
    at: [19]
    received: [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    syndrome: 19
    repaired: [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0]
    outcome: "repaired"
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
    value: [1, 2, 4, 8]
  codewords:
    directive: "let"
    value:
      - "0000000"
      - "1101001"
      - "0101010"
      - "1000011"
      - "1001100"
      - "0100101"
      - "1100110"
      - "0001111"
      - "1110000"
      - "0011001"
      - "1011010"
      - "0110011"
      - "0111100"
      - "1010101"
      - "0010110"
      - "1111111"
  compared:
    directive: "table"
    options: {for: "p in positions", across: "true"}
    rows:
      - [1, 0, 1, 1]
      - [2, 1, 1, 0]
      - [3, 1, 0, 1]
      - [4, 0, 0, 0]
      - [5, 0, 1, 1]
      - [6, 1, 1, 0]
      - [7, 1, 0, 1]
    head:
      - "Position"
      - "One codeword"
      - "Another"
      - "Different?"
  cost:
    directive: "overhead"
    options: {sizes: "5", hidden: "true"}
    data: {5: 25}
    square: {5: 11}
    hamming: {5: 5}
  double:
    directive: "hamming"
    options: {bits: "1011", at: "3 5", legend: "false"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1]
    length: 7
    checks: 3
    at: [3, 5]
    received: [0, 1, 0, 0, 1, 1, 1]
    syndrome: 6
    repaired: [0, 1, 0, 0, 1, 0, 1]
    outcome: "misled"
  drawing-089d41eb-1:
    directive: "drawing"
    options: {size: "[200,214]"}
    shapes: 27
    checksum: "2b315b28"
  drawing-6652768d-1:
    directive: "drawing"
    options: {size: "[200,214]"}
    shapes: 27
    checksum: "5f8284de"
  drawing-78d729e1-1:
    directive: "drawing"
    options: {size: "[440,124]"}
    shapes: 74
    checksum: "4109cd82"
  drawing-c8012aeb-1:
    directive: "drawing"
    options: {size: "[560,140]"}
    shapes: 128
    checksum: "14c731ad"
  drawing-e65e7858-1:
    directive: "drawing"
    options: {size: "[180,144]"}
    shapes: 20
    checksum: "8fe994ab"
  every:
    directive: "python"
    options: {body: "40a4d6d3", given: "[big]", editable: "true"}
    stdout: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 "
  extended:
    directive: "code"
    options: {family: "extended-hamming", length: "31", hidden: "true"}
    length: 31
    dimension: 25
    words: 33554432
    distance: 4
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 1085
      5: 0
      6: 22568
      7: 0
      8: 247845
      9: 0
      10: 1383096
      11: 0
      12: 4414865
      13: 0
      14: 8280720
      15: 0
      16: 9398115
      17: 0
      18: 6440560
      19: 0
      20: 2648919
      21: 0
      22: 628680
      23: 0
      24: 82615
      25: 0
      26: 5208
      27: 0
      28: 155
      29: 0
      30: 0
      31: 0
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 0
      8: 0
      9: 0
      10: 0
      11: 0
      12: 0
      13: 0
      14: 0
      15: 31
      16: 31
      17: 0
      18: 0
      19: 0
      20: 0
      21: 0
      22: 0
      23: 0
      24: 0
      25: 0
      26: 0
      27: 0
      28: 0
      29: 0
      30: 0
      31: 1
    perfect: false
    generator:
      - "1000000000000000000000000001101"
      - "0100000000000000000000000001011"
      - "0010000000000000000000000000111"
      - "0001000000000000000000000011111"
      - "0000100000000000000000000010011"
      - "0000010000000000000000000010101"
      - "0000001000000000000000000011001"
      - "0000000100000000000000100001111"
      - "0000000010000000000000100000011"
      - "0000000001000000000000100000101"
      - "0000000000100000000000100001001"
      - "0000000000010000000000100010001"
      - "0000000000001000000000100011101"
      - "0000000000000100000000100011011"
      - "0000000000000010000000100010111"
      - "0000000000000001000000100011000"
      - "0000000000000000100000100010100"
      - "0000000000000000010000100010010"
      - "0000000000000000001000100011110"
      - "0000000000000000000100100000110"
      - "0000000000000000000010100001010"
      - "0000000000000000000001100001100"
      - "0000000000000000000000010010110"
      - "0000000000000000000000001011010"
      - "0000000000000000000000000111100"
  golay:
    directive: "code"
    options: {family: "golay", length: "23", show: "chart"}
    length: 23
    dimension: 12
    words: 4096
    distance: 7
    weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 253
      8: 506
      9: 0
      10: 0
      11: 1288
      12: 1288
      13: 0
      14: 0
      15: 506
      16: 253
      17: 0
      18: 0
      19: 0
      20: 0
      21: 0
      22: 0
      23: 1
    dual_weights:
      0: 1
      1: 0
      2: 0
      3: 0
      4: 0
      5: 0
      6: 0
      7: 0
      8: 506
      9: 0
      10: 0
      11: 0
      12: 1288
      13: 0
      14: 0
      15: 0
      16: 253
      17: 0
      18: 0
      19: 0
      20: 0
      21: 0
      22: 0
      23: 0
    perfect: true
    generator:
      - "10000000000010101110001"
      - "01000000000011111001001"
      - "00100000000011010010101"
      - "00010000000011000111011"
      - "00001000000011001101100"
      - "00000100000001100110110"
      - "00000010000000110011011"
      - "00000001000010110111100"
      - "00000000100001011011110"
      - "00000000010000101101111"
      - "00000000001010111000110"
      - "00000000000101011100011"
  guard:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Patterns\":2**k,\"Message bits\":2**k-k-1}"}
    drawn: "08ba08463d479216"
    it reads:
      - "let: k = randint(7,12)"
      - "How many patterns of answers can {eval}`k` checks give? How many bits of message can they guard?"
      - "space: :lines: 1"
      - "solution: $2^{\\eval{k}} = \\eval{answer.Patterns}$ (1 mark), and $\\eval{answer.Patterns} - \\eval{k} - 1 = \\eval{answer[\"Message bits\"]}$ (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 61080d0e"
    answer:
      - {Patterns: 128, "Message bits": 120}
      - {Patterns: 1024, "Message bits": 1013}
      - {Patterns: 2048, "Message bits": 2036}
      - {Patterns: 4096, "Message bits": 4083}
      - {Patterns: 512, "Message bits": 502}
      - {Patterns: 256, "Message bits": 247}
    values:
      - "k = 7; answer.Patterns = 128; answer[\"Message bits\"] = 120"
      - "k = 10; answer.Patterns = 1024; answer[\"Message bits\"] = 1013"
      - "k = 11; answer.Patterns = 2048; answer[\"Message bits\"] = 2036"
      - "k = 12; answer.Patterns = 4096; answer[\"Message bits\"] = 4083"
      - "k = 9; answer.Patterns = 512; answer[\"Message bits\"] = 502"
      - "k = 8; answer.Patterns = 256; answer[\"Message bits\"] = 247"
  guard.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  guarded:
    directive: "hamming"
    options: {bits: "1011", at: "3 5", extended: "true", hidden: "true"}
    data: [1, 0, 1, 1]
    codeword: [0, 1, 1, 0, 0, 1, 1, 0]
    length: 8
    checks: 4
    at: [3, 5]
    received: [0, 1, 0, 0, 1, 1, 1, 0]
    syndrome: 6
    repaired: [0, 1, 0, 0, 1, 1, 1, 0]
    outcome: "noticed"
  halfway:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "{\"Mistakes\":(d-1)//2}"}
    drawn: "2a2269f7b4b46c78"
    it reads:
      - "let: d = 2*randint(3,9)"
      - "The closest codewords of a code are {eval}`d` apart. How many mistakes is it sure to mend? What can go wrong with one more?"
      - "solution: {eval}`answer.Mistakes` (1 mark). After {eval}`d // 2`, another codeword may be just as near (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 4aed4e6c"
    answer:
      - {Mistakes: 3}
      - {Mistakes: 7}
      - {Mistakes: 6}
      - {Mistakes: 8}
      - {Mistakes: 5}
      - {Mistakes: 4}
    values:
      - "d = 8; answer.Mistakes = 3; d // 2 = 4"
      - "d = 16; answer.Mistakes = 7; d // 2 = 8"
      - "d = 14; answer.Mistakes = 6; d // 2 = 7"
      - "d = 18; answer.Mistakes = 8; d // 2 = 9"
      - "d = 12; answer.Mistakes = 5; d // 2 = 6"
      - "d = 10; answer.Mistakes = 4; d // 2 = 5"
  how_many:
    directive: "question"
    options: {practice: "true", answer: "k"}
    drawn: "da4057955d3900b3"
    it reads:
      - "let: k = randint(4,9)"
      - "let: m = randint(2**(k-1)-k+1,2**k-k-1)"
      - "A message has {eval}`m` bits. How many check bits does Hamming’s code add?"
      - "solution: With {eval}`k` checks there are {eval}`2 ** k` patterns, and we need $\\eval{m} + \\eval{k} + 1 = \\eval{m + k + 1}$. With {eval}`k - 1` there are only {eval}`2 ** (k - 1)`, and we would need {eval}`m + k`. So it adds {eval}`answer`."
    answer: [8]
    values:
      - "k = 8; m = 244; 2 ** (k - 1) = 128; 2 ** k = 256; k - 1 = 7; m + k = 252; m + k + 1 = 253"
  labels:
    directive: "let"
    value: [[30, 12], [170, 12], [100, 209]]
  long:
    directive: "puzzle"
    options: {kind: "hamming", marks: "3", level: "core", length: "11"}
    drawn: "370cb59bb14264d9"
    "it stands in": "sheet"
    in the maker: "120 copies, cea019fb"
    answer:
      - {position: 8, message: "11010100001"}
      - {position: 14, message: "01100100011"}
      - {position: 2, message: "01101001011"}
      - {position: 3, message: "01000110010"}
      - {position: 12, message: "10011110010"}
      - {position: 9, message: "01000001001"}
  longer:
    directive: "hamming"
    options: {bits: "10110011010", at: "13", hidden: "true"}
    data: [1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0]
    codeword: [1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 0, 1, 0]
    length: 15
    checks: 4
    at: [13]
    received: [1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0]
    syndrome: 13
    repaired: [1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 0, 1, 0]
    outcome: "repaired"
  look_up:
    directive: "question"
    options: {marks: "1", level: "support", answer: "{\"Checks\":k}"}
    drawn: "c32bac954a41c521"
    it reads:
      - "let: k = randint(4,6)"
      - "let: m = randint(2**(k-1)-k+1,2**k-k-1)"
      - "A message has {eval}`m` bits. What is the smallest number of checks that can guard it?"
      - "table: :rows: [[row[0],row[2]]for row in room.rows] :head: Checks, Most bits that they can guard :across: true"
      - "solution: {eval}`k - 1` checks guard only {eval}`2 ** (k - 1) - k` bits, and {eval}`k` guard {eval}`2 ** k - k - 1`."
    "it stands in": "sheet"
    in the maker: "120 copies, c740db5c"
    answer:
      - {Checks: 4}
      - {Checks: 6}
      - {Checks: 5}
      - {Checks: 6}
      - {Checks: 5}
      - {Checks: 4}
    values:
      - "k = 4; m = 11; table #b8c1ef6d; 2 ** (k - 1) - k = 4; 2 ** k - k - 1 = 11; k - 1 = 3"
      - "k = 6; m = 37; table #b8c1ef6d; 2 ** (k - 1) - k = 26; 2 ** k - k - 1 = 57; k - 1 = 5"
      - "k = 5; m = 19; table #b8c1ef6d; 2 ** (k - 1) - k = 11; 2 ** k - k - 1 = 26; k - 1 = 4"
      - "k = 6; m = 49; table #b8c1ef6d; 2 ** (k - 1) - k = 26; 2 ** k - k - 1 = 57; k - 1 = 5"
      - "k = 5; m = 16; table #b8c1ef6d; 2 ** (k - 1) - k = 11; 2 ** k - k - 1 = 26; k - 1 = 4"
      - "k = 4; m = 5; table #b8c1ef6d; 2 ** (k - 1) - k = 4; 2 ** k - k - 1 = 11; k - 1 = 3"
  look_up.table-7b155c4b-1:
    directive: "table"
    options: {rows: "[[row[0],row[2]]for row in room.rows]", head: "Checks, Most bits that they can guard", across: "true"}
  measure:
    directive: "question"
    options: {marks: "1", level: "core", answer: "{\"Distance\":xor(pair[0]|digits,pair[1]|digits)|sum}"}
    drawn: "d44a7c0249bc9b62"
    it reads:
      - "let: pair = sample(codewords,2)"
      - "How far apart are the codewords {eval}`pair[0]` and {eval}`pair[1]`?"
      - "solution: They differ at {eval}`[p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \")`."
    "it stands in": "sheet"
    in the maker: "120 copies, 089992bf"
    answer:
      - {Distance: 3}
      - {Distance: 3}
      - {Distance: 4}
      - {Distance: 4}
      - {Distance: 3}
      - {Distance: 3}
    values:
      - "pair = [\"1101001\", \"0101010\"]; [p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \") = \"1, 6, 7\"; pair[0] = \"1101001\"; pair[1] = \"0101010\""
      - "pair = [\"1010101\", \"1111111\"]; [p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \") = \"2, 4, 6\"; pair[0] = \"1010101\"; pair[1] = \"1111111\""
      - "pair = [\"0111100\", \"1010101\"]; [p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \") = \"1, 2, 4, 7\"; pair[0] = \"0111100\"; pair[1] = \"1010101\""
      - "pair = [\"1001100\", \"1110000\"]; [p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \") = \"2, 3, 4, 5\"; pair[0] = \"1001100\"; pair[1] = \"1110000\""
      - "pair = [\"0101010\", \"1100110\"]; [p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \") = \"1, 4, 5\"; pair[0] = \"0101010\"; pair[1] = \"1100110\""
      - "pair = [\"1110000\", \"1011010\"]; [p for p in positions if pair[0][p - 1] != pair[1][p - 1]] | join(sep=\", \") = \"2, 4, 6\"; pair[0] = \"1110000\"; pair[1] = \"1011010\""
  memory:
    directive: "overhead"
    options: {sizes: "8", hidden: "true"}
    data: {8: 64}
    square: {8: 17}
    hamming: {8: 7}
  mend_longer:
    directive: "puzzle"
    options: {kind: "hamming", practice: "true", length: "11"}
    drawn: "3b0b54849e13597f"
    answer: [{position: 13, message: "10100011011"}]
  mends:
    directive: "let"
    value: 3
  message:
    directive: "let"
    value: "1011"
  nearby:
    directive: "let"
    value: 2048
  nearer:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"A\":gaps[0],\"B\":gaps[1],\"Nearer\":\"A\"if sent==0 else\"B\"}"}
    drawn: "6b3bbb72314ee324"
    it reads:
      - "let: pair = [word|digits for word in sample(codewords,2)]"
      - "let: sent = randint(0,1)"
      - "let: at = randint(1,small.length)"
      - "let: got = [1-pair[sent][p-1]if p==at else pair[sent][p-1]for p in positions]"
      - "let: gaps = [xor(word,got)|sum for word in pair]"
      - "Ring each bit of A and B that differs from what arrived. Count the rings in each row. Which codeword is nearer?"
      - "table: :for: p in positions :across: true"
      - "solution: A differs in {eval}`gaps[0]`, and B in {eval}`gaps[1]`, so {eval}`answer.Nearer` is nearer (1 mark each)."
    "it stands in": "sheet"
    in the maker: "120 copies, c7aaa1e4"
    answer:
      - {A: 1, B: 4, Nearer: "A"}
      - {A: 5, B: 1, Nearer: "B"}
      - {A: 4, B: 1, Nearer: "B"}
      - {A: 4, B: 1, Nearer: "B"}
      - {A: 1, B: 4, Nearer: "A"}
      - {A: 1, B: 4, Nearer: "A"}
    values:
      - "pair = [[1, 1, 0, 0, 1, 1, 0], [0, 0, 1, 0, 1, 1, 0]]; sent = 0; at = 5; got = [1, 1, 0, 0, 0, 1, 0]; gaps = [1, 4]; table #fc6e71f2; answer.Nearer = \"A\"; gaps[0] = 1; gaps[1] = 4"
      - "pair = [[1, 1, 1, 0, 0, 0, 0], [0, 0, 1, 1, 0, 0, 1]]; sent = 1; at = 5; got = [0, 0, 1, 1, 1, 0, 1]; gaps = [5, 1]; table #07d65305; answer.Nearer = \"B\"; gaps[0] = 5; gaps[1] = 1"
      - "pair = [[0, 1, 1, 0, 0, 1, 1], [1, 1, 1, 1, 1, 1, 1]]; sent = 1; at = 2; got = [1, 0, 1, 1, 1, 1, 1]; gaps = [4, 1]; table #ba3c6f0a; answer.Nearer = \"B\"; gaps[0] = 4; gaps[1] = 1"
      - "pair = [[0, 1, 1, 0, 0, 1, 1], [1, 0, 0, 0, 0, 1, 1]]; sent = 1; at = 4; got = [1, 0, 0, 1, 0, 1, 1]; gaps = [4, 1]; table #bc479307; answer.Nearer = \"B\"; gaps[0] = 4; gaps[1] = 1"
      - "pair = [[0, 1, 1, 1, 1, 0, 0], [0, 1, 0, 1, 0, 1, 0]]; sent = 0; at = 7; got = [0, 1, 1, 1, 1, 0, 1]; gaps = [1, 4]; table #a8ff5806; answer.Nearer = \"A\"; gaps[0] = 1; gaps[1] = 4"
      - "pair = [[1, 1, 0, 0, 1, 1, 0], [0, 1, 0, 1, 0, 1, 0]]; sent = 0; at = 3; got = [1, 1, 1, 0, 1, 1, 0]; gaps = [1, 4]; table #b74dada7; answer.Nearer = \"A\"; gaps[0] = 1; gaps[1] = 4"
  nearer.table-3bedd486-1:
    directive: "table"
    options: {for: "p in positions", across: "true"}
  nearest:
    directive: "drawing"
    options: {size: "[560,84]"}
    shapes: 15
    checksum: "8c8379d2"
  no_fit:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "830f5f9d544f77e8"
    it reads:
      - "let: n = choice([n for n in range(start=8,end=21)if 2**n%(n+1)!=0])"
      - "Show that no perfect code of length {eval}`n` mends exactly one mistake. Start by counting one codeword and its neighbours."
      - "space: :lines: 4"
      - "solution: Groups of {eval}`n + 1` (1 mark) must use all $2^{\\eval{n}}$ strings (1 mark), but {eval}`n + 1` is no power of 2 (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 86e987c1"
    values:
      - "n = 17; n + 1 = 18"
      - "n = 10; n + 1 = 11"
      - "n = 16; n + 1 = 17"
      - "n = 18; n + 1 = 19"
      - "n = 12; n + 1 = 13"
      - "n = 11; n + 1 = 12"
  no_fit.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  other:
    directive: "let"
    value: [1, 1, 0, 0, 1, 1, 0]
  own:
    directive: "let"
    value:
      - "00000"
      - "11100"
      - "00111"
      - "11011"
  positions:
    directive: "let"
    value: [1, 2, 3, 4, 5, 6, 7]
  room:
    directive: "table"
    options: {for: "k in range(start=2,end=7)", across: "true"}
    rows:
      - [2, 4, 1]
      - [3, 8, 4]
      - [4, 16, 11]
      - [5, 32, 26]
      - [6, 64, 57]
    head:
      - "Checks"
      - "Patterns"
      - "Message bits"
  seven:
    directive: "code"
    options: {family: "hamming", length: "7", hidden: "true"}
    length: 7
    dimension: 4
    words: 16
    distance: 3
    weights: {0: 1, 1: 0, 2: 0, 3: 7, 4: 7, 5: 0, 6: 0, 7: 1}
    dual_weights: {0: 1, 1: 0, 2: 0, 3: 0, 4: 7, 5: 0, 6: 0, 7: 0}
    perfect: true
    generator:
      - "1000011"
      - "0100101"
      - "0010110"
      - "0001111"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "address"
      - "look_up"
      - "nearer"
      - "alarm"
      - "long"
      - "two_wrong"
      - "guard"
      - "measure"
      - "think_big"
      - "halfway"
      - "no_fit"
    marks: 8
    marks_at: {core: 8, support: 8, stretch: 8}
  show-17c60aea-1:
    directive: "show"
    options: {of: "all_words"}
  show-56bd637b-1:
    directive: "show"
    options: {of: "watching"}
  show-a4e0e057-1:
    directive: "show"
    options: {of: "nearest"}
  small:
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
  square:
    directive: "census"
    options: {data: "5x5", flips: "2", hidden: "true"}
    tried: {2: 630}
    caught: {2: 630}
    pointed: {2: 0}
    missed: {2: 0}
    cards: 36
  table-21751bbb-1:
    directive: "table"
    options: {for: "k,patterns,bits in room.rows", across: "true"}
    rows:
      - [2, 4, 1]
      - [3, 8, 4]
      - [4, 16, 11]
      - [5, "?", "?"]
      - [6, "?", "?"]
    head:
      - "Checks"
      - "Patterns"
      - "Message bits"
  table-bd1483f0-1:
    directive: "table"
    options: {rows: "[row[:3]for row in compared.rows]", head: "Position, One codeword, Another", across: "true"}
    rows:
      - [1, 0, 1]
      - [2, 1, 1]
      - [3, 1, 0]
      - [4, 0, 0]
      - [5, 0, 1]
      - [6, 1, 1]
      - [7, 1, 0]
    head:
      - "Position"
      - "One codeword"
      - "Another"
  table-e2d83b83-1:
    directive: "table"
    options: {for: "whole,circles,mistakes in[[\"even\",\"all even\",\"none\"],[\"odd\",\"some odd\",\"one:mend it\"],[\"even\",\"some odd\",\"two:raise the alarm\"]]", blank: "Mistakes"}
    rows:
      - ["even", "all even", "none"]
      - ["odd", "some odd", "one: mend it"]
      - ["even", "some odd", "two: raise the alarm"]
    head:
      - "Whole word"
      - "Circles"
      - "Mistakes"
  think_big:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Check bits\":k}"}
    drawn: "a9ef5963ca8c53c5"
    it reads:
      - "let: k = randint(6,10)"
      - "let: m = randint(2**(k-1)-k+1,2**k-k-1)"
      - "How many check bits do you need to mend one mistake in a message of {eval}`m` bits? Show that they are enough, and that one fewer is not."
      - "solution: {eval}`k` (1 mark), since {eval}`2 ** k` ≥ {eval}`m + k + 1` (1 mark), but {eval}`2 ** (k - 1)` < {eval}`m + k` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 455f7869"
    answer:
      - {"Check bits": 6}
      - {"Check bits": 7}
      - {"Check bits": 7}
      - {"Check bits": 10}
      - {"Check bits": 8}
      - {"Check bits": 10}
    values:
      - "k = 6; m = 37; 2 ** (k - 1) = 32; 2 ** k = 64; m + k = 43; m + k + 1 = 44"
      - "k = 7; m = 100; 2 ** (k - 1) = 64; 2 ** k = 128; m + k = 107; m + k + 1 = 108"
      - "k = 7; m = 92; 2 ** (k - 1) = 64; 2 ** k = 128; m + k = 99; m + k + 1 = 100"
      - "k = 10; m = 1010; 2 ** (k - 1) = 512; 2 ** k = 1024; m + k = 1020; m + k + 1 = 1021"
      - "k = 8; m = 243; 2 ** (k - 1) = 128; 2 ** k = 256; m + k = 251; m + k + 1 = 252"
      - "k = 10; m = 839; 2 ** (k - 1) = 512; 2 ** k = 1024; m + k = 849; m + k + 1 = 850"
  two_wrong:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Checks that fail\":failing,\"Position blamed\":word.syndrome}"}
    drawn: "39520425d0df0864"
    it reads:
      - "let: pair = sample(positions,2)|sort"
      - "let: failing = [check for check in checks if(check in watchers[pair[0]])!=(check in watchers[pair[1]])]"
      - "hamming: :hidden: true"
      - "Positions {eval}`pair | join(sep=\" and \")` of a codeword both go wrong. Which checks fail, and which position do they blame?"
      - "solution: These watch just one of the two: {eval}`failing | join(sep=\", \")` (1 mark). They blame {eval}`word.syndrome` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, d8ca6e6e"
    answer:
      - {"Checks that fail": [1, 2], "Position blamed": 3}
      - {"Checks that fail": [2], "Position blamed": 2}
      - {"Checks that fail": [1, 2, 4], "Position blamed": 7}
      - {"Checks that fail": [1, 4], "Position blamed": 5}
      - {"Checks that fail": [4], "Position blamed": 4}
      - {"Checks that fail": [1, 4], "Position blamed": 5}
    values:
      - "pair = [5, 6]; failing = [1, 2]; word #bfb158d2; failing | join(sep=\", \") = \"1, 2\"; pair | join(sep=\" and \") = \"5 and 6\"; word.syndrome = 3"
      - "pair = [1, 3]; failing = [2]; word #02ec303c; failing | join(sep=\", \") = \"2\"; pair | join(sep=\" and \") = \"1 and 3\"; word.syndrome = 2"
      - "pair = [2, 5]; failing = [1, 2, 4]; word #b7089116; failing | join(sep=\", \") = \"1, 2, 4\"; pair | join(sep=\" and \") = \"2 and 5\"; word.syndrome = 7"
      - "pair = [1, 4]; failing = [1, 4]; word #b7d87022; failing | join(sep=\", \") = \"1, 4\"; pair | join(sep=\" and \") = \"1 and 4\"; word.syndrome = 5"
      - "pair = [3, 7]; failing = [4]; word #97d955ae; failing | join(sep=\", \") = \"4\"; pair | join(sep=\" and \") = \"3 and 7\"; word.syndrome = 4"
      - "pair = [2, 7]; failing = [1, 4]; word #b9e5798d; failing | join(sep=\", \") = \"1, 4\"; pair | join(sep=\" and \") = \"2 and 7\"; word.syndrome = 5"
  two_wrong.word:
    directive: "hamming"
    options: {hidden: "true"}
  walk:
    directive: "let"
    value:
      - "0000000"
      - "1000000"
      - "1100000"
      - "1110000"
  warm:
    directive: "hamming"
    options: {bits: "0110", at: "5", hidden: "true"}
    data: [0, 1, 1, 0]
    codeword: [1, 1, 0, 0, 1, 1, 0]
    length: 7
    checks: 3
    at: [5]
    received: [1, 1, 0, 0, 0, 1, 0]
    syndrome: 5
    repaired: [1, 1, 0, 0, 1, 1, 0]
    outcome: "repaired"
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
      - [8]
      - [1, 8]
      - [2, 8]
      - [1, 2, 8]
      - [4, 8]
      - [1, 4, 8]
      - [2, 4, 8]
      - [1, 2, 4, 8]
  watching:
    directive: "drawing"
    options: {size: "[560,190]"}
    shapes: 87
    checksum: "3e93691a"
cells:
  every:
    hash: "fed7703567cd184ebb1b1e9b97731fb133ccd8a0f3a5eeae01004111ab6172b0"
    output:
      - kind: "text"
        text: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 "
