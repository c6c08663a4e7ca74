# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "(1 + prime - 4) % prime": 8
  "(9 + 3) % prime": 1
  "(count - pair | length) // 2": 2
  "[(liar.received[x + 1] + prime - liar.received[x]) % prime for x in range(end=count - 1)] | join(sep=\", \")": "7, 10, 3, 3, 3"
  "blotted.received[3]": 0
  "blotted.received[4]": 3
  "blotted.repaired[:3] | reverse | join(sep=\", then \")": "8, then 5, then 2"
  count: 6
  "count - pair | length": 4
  "example.codeword | join(sep=\", \")": "3, 7, 0, 4, 8, 1"
  "example.codeword[:2] | join(sep=\", \")": "3, 7"
  "example.coefficients[1]": 4
  greeting: "STILL HERE"
  "home.codeword[3]": 10
  "home.coefficients[1]": 4
  "home.received | join(sep=\", \")": "9, 2, 6, 5, 3, 7"
  "home.received[3]": 5
  "liar.received[wrong_place]": 9
  "liar.repaired[wrong_place]": 5
  "line.codeword | join(sep=\", \")": "2, 5, 8, 0, 3, 6"
  "line.codeword[2]": 8
  "line.codeword[3]": 0
  "pair | join(sep=\" and \")": "2 and 5"
  "pair | join(sep=\", \")": "2, 5"
  prime: 11
  "prime - 1": 10
  spare: 4
  "spare // 2": 2
  step: 3
  "warm | join(sep=\", \")": "4, 9, 14, 19, 24, 29"
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: remainders, and sequences that go"
  - "solution: {eval}`warm | join(sep=\", \")`"
  - "teacher: “I hid four of the six numbers, and"
  - "solution: It still says {eval}`greeting`."
  - "teacher: “Hands up if you think that it will"
  - "solution: {eval}`(9 + 3) % prime` and {eval}`(1 + prime - 4) % prime`."
  - "teacher: “We want our numbers to stay small, so"
  - "teacher: “What is the step? Write the next four"
  - "teacher: “Pretend that you never saw it. What is"
  - "teacher: “Choose two different numbers from the clock, and"
  - "teacher: “A phone cannot tell ink from print, so"
  - "teacher: “Why does a wrong number cost more? You"
  - "solution: The step is {eval}`home.coefficients[1]`, so the {eval}`home.received[3]` should be {eval}`home.codeword[3]`. In a pupil’s own row, at least three of the five steps still agree, and the changed number is next to those that do not."
  - "teacher: “Copy these six numbers carefully. At home, your"
results:
  blotted:
    directive: "reed-solomon"
    options: {message: "2 5", length: "6", modulus: "11", erase: "0 1 2 5", show: "boxes", reveal: "false", legend: "false"}
    coefficients: [2, 3]
    codeword: [2, 5, 8, 0, 3, 6]
    received: [null, null, null, 0, 3, null]
    repaired: [2, 5, 8, 0, 3, 6]
    outcome: "repaired"
  budget:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "{\"Wrong numbers\":(checks-lost)//2}"}
    drawn: "5992ae9fcbc2e0b3"
    it reads:
      - "let: checks = randint(8,20)"
      - "let: lost = randint(2,5)"
      - "A longer word has {eval}`checks` check numbers, and loses {eval}`lost` of its numbers. How many wrong numbers can it mend as well?"
      - "solution: $\\eval{checks} - \\eval{lost} = \\eval{checks - lost}$ are spare (1 mark). Each wrong number uses two (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 54b8f7d9"
    answer:
      - {"Wrong numbers": 3}
      - {"Wrong numbers": 7}
      - {"Wrong numbers": 8}
      - {"Wrong numbers": 3}
      - {"Wrong numbers": 2}
      - {"Wrong numbers": 6}
    values:
      - "checks = 8; lost = 2; checks - lost = 6"
      - "checks = 17; lost = 2; checks - lost = 15"
      - "checks = 20; lost = 4; checks - lost = 16"
      - "checks = 9; lost = 3; checks - lost = 6"
      - "checks = 10; lost = 5; checks - lost = 5"
      - "checks = 17; lost = 4; checks - lost = 13"
  caught:
    directive: "reed-solomon"
    options: {message: "2 5", length: "6", modulus: "11", at: "1", by: "4"}
    coefficients: [2, 3]
    codeword: [2, 5, 8, 0, 3, 6]
    received: [2, 9, 8, 0, 3, 6]
    repaired: [2, 5, 8, 0, 3, 6]
    outcome: "repaired"
  clock:
    directive: "drawing"
    options: {size: "[220,220]"}
    shapes: 14
    checksum: "e0cae9ef"
  count:
    directive: "let"
    value: 6
  curve:
    directive: "reed-solomon"
    options: {message: "3 1 4", length: "7", show: "boxes, differences, steps"}
    coefficients: [3, 6, 6]
    codeword: [3, 1, 4, 5, 4, 1, 3]
    received: [3, 1, 4, 5, 4, 1, 3]
    repaired: [3, 1, 4, 5, 4, 1, 3]
    outcome: "intact"
  drawing-3379de31-1:
    directive: "drawing"
    options: {size: "[400,64]"}
    shapes: 8
    checksum: "de8f1e22"
  drawing-580b80a7-1:
    directive: "drawing"
    options: {size: "[400,64]"}
    shapes: 12
    checksum: "197ead14"
  drawing-ef547c60-1:
    directive: "drawing"
    options: {size: "[600,34]"}
    shapes: 45
    checksum: "4bf4b1a9"
  example:
    directive: "reed-solomon"
    options: {message: "3 7", length: "6", modulus: "11", hidden: "true"}
    coefficients: [3, 4]
    codeword: [3, 7, 0, 4, 8, 1]
    received: [3, 7, 0, 4, 8, 1]
    repaired: [3, 7, 0, 4, 8, 1]
    outcome: "intact"
  extend:
    directive: "question"
    options: {where: "a!=b", practice: "true", answer: "word.codeword[2:]"}
    drawn: "b0f047b578900ba6"
    it reads:
      - "let: a = randint(0,prime-1)"
      - "let: b = randint(0,prime-1)"
      - "The message is {eval}`a`, {eval}`b`. Go on in equal steps, with remainders after dividing by {eval}`prime`. What are the next three numbers?"
      - "reed-solomon: :length: 5 :hidden: true"
      - "solution: Each step adds {eval}`(b + prime - a) % prime`, and takes away {eval}`prime` if it can: {eval}`word.codeword | join(sep=\", \")`."
    answer: [[10, 3, 7]]
    values:
      - "a = 2; b = 6; word #60f4e3fd; (b + prime - a) % prime = 4; prime = 11; word.codeword | join(sep=\", \") = \"2, 6, 10, 3, 7\""
  extend.word:
    directive: "reed-solomon"
    options: {length: "5", hidden: "true"}
  far_apart:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Step\":word.coefficients[1],\"Message\":numbers}"}
    drawn: "667ff691a153687f"
    it reads:
      - "let: numbers = sample(range(end=prime),2)"
      - "Only two numbers are left, and they are three steps apart. Which step fits? Find the message."
      - "reed-solomon: :erase: 0 1 3 4 :hidden: true"
      - "table: :for: x in range(end=count) :across: true"
      - "space: :lines: 1"
      - "solution: Three steps of {eval}`answer.Step` fit (1 mark). Back to {eval}`numbers[1]` (1 mark), and then {eval}`numbers[0]` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 6ef87cb9"
    answer:
      - {Step: 8, Message: [10, 7]}
      - {Step: 10, Message: [1, 0]}
      - {Step: 3, Message: [10, 2]}
      - {Step: 10, Message: [10, 9]}
      - {Step: 8, Message: [1, 9]}
      - {Step: 7, Message: [8, 4]}
    values:
      - "numbers = [10, 7]; word #e44ee55a; table #987f7ec0; answer.Step = 8; numbers[0] = 10; numbers[1] = 7"
      - "numbers = [1, 0]; word #bddc1691; table #75133c39; answer.Step = 10; numbers[0] = 1; numbers[1] = 0"
      - "numbers = [10, 2]; word #fd1fe30f; table #c847b850; answer.Step = 3; numbers[0] = 10; numbers[1] = 2"
      - "numbers = [10, 9]; word #b879e808; table #73a02c78; answer.Step = 10; numbers[0] = 10; numbers[1] = 9"
      - "numbers = [1, 9]; word #56ef4755; table #d914c366; answer.Step = 8; numbers[0] = 1; numbers[1] = 9"
      - "numbers = [8, 4]; word #9892b6b7; table #32a1a033; answer.Step = 7; numbers[0] = 8; numbers[1] = 4"
  far_apart.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  far_apart.table-556a0e87-1:
    directive: "table"
    options: {for: "x in range(end=count)", across: "true"}
  far_apart.word:
    directive: "reed-solomon"
    options: {erase: "0 1 3 4", hidden: "true"}
  find_liar:
    directive: "question"
    options: {where: "by is even", practice: "true", answer: "{\"Position\":at,\"It should be\":word.codeword[at]}"}
    drawn: "ee252bebd77595fa"
    it reads:
      - "let: numbers = sample(range(end=prime),2)"
      - "let: at = randint(0,count-1)"
      - "let: by = randint(1,prime-1)"
      - "These went up in equal steps, with remainders after dividing by {eval}`prime`. Then one was changed. Which, and what should it be?"
      - "reed-solomon: :show: steps :reveal: false"
    answer: [{Position: 0, "It should be": 7}]
    values:
      - "numbers = [7, 8]; at = 0; by = 4; word #4cd538c7; prime = 11"
  find_liar.word:
    directive: "reed-solomon"
    options: {show: "steps", reveal: "false"}
  greeting:
    directive: "let"
    value: "STILL HERE"
  home:
    directive: "reed-solomon"
    options: {message: "9 2", length: "6", modulus: "11", at: "3", by: "6", hidden: "true"}
    coefficients: [9, 4]
    codeword: [9, 2, 6, 10, 3, 7]
    received: [9, 2, 6, 5, 3, 7]
    repaired: [9, 2, 6, 10, 3, 7]
    outcome: "repaired"
  inky:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", blot: "[10,10,8,6]", show: "code"}
    version: 1
    size: 21
    bits:
      - "111111101111001111111"
      - "100000101010101000001"
      - "101110101100101011101"
      - "101110100100001011101"
      - "101110100111001011101"
      - "100000101111001000001"
      - "111111101010101111111"
      - "000000001111100000000"
      - "001110101001011100111"
      - "001001000111111101110"
      - "000110111111111100001"
      - "100101000111111001100"
      - "100110100111111011000"
      - "000000001111111101010"
      - "111111100111111010010"
      - "100000100111111101010"
      - "101110101111111011010"
      - "101110101010011001100"
      - "101110101110111001100"
      - "100000100101011101101"
      - "111111100011111111100"
    data_bytes: [32, 85, 9, 103, 239, 85, 133, 204, 208]
    check_bytes: [180, 17, 255, 114, 242, 67, 223, 131, 176, 169, 60, 253, 227, 12, 153, 3, 80]
    destroyed: [9, 10, 13, 14, 19, 20]
    damaged: [6]
    correctable: [8]
    outcome: "repaired"
  liar:
    directive: "reed-solomon"
    options: {message: "2 5", length: "6", modulus: "11", at: "1", by: "4", show: "boxes, graph", reveal: "false", legend: "false"}
    coefficients: [2, 3]
    codeword: [2, 5, 8, 0, 3, 6]
    received: [2, 9, 8, 0, 3, 6]
    repaired: [2, 5, 8, 0, 3, 6]
    outcome: "repaired"
  line:
    directive: "reed-solomon"
    options: {message: "2 5", length: "6", modulus: "11", show: "boxes, graph", legend: "false"}
    coefficients: [2, 3]
    codeword: [2, 5, 8, 0, 3, 6]
    received: [2, 5, 8, 0, 3, 6]
    repaired: [2, 5, 8, 0, 3, 6]
    outcome: "intact"
  one_lost:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Step\":rise,\"Lost number\":sent[gap]}"}
    drawn: "8157cca182f9ae50"
    it reads:
      - "let: rise = randint(2,3)"
      - "let: first = randint(0,5)"
      - "let: gap = randint(3,4)"
      - "let: sent = [(first+rise*x)%prime for x in range(end=count)]"
      - "One number has been lost. Find the step, and then the lost number."
      - "table: :for: x in range(end=count) :across: true"
      - "solution: A step of {eval}`rise` (1 mark) leads from {eval}`sent[gap - 1]` to {eval}`sent[gap]` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, d4283d7b"
    answer:
      - {Step: 3, "Lost number": 10}
      - {Step: 3, "Lost number": 1}
      - {Step: 2, "Lost number": 6}
      - {Step: 2, "Lost number": 10}
      - {Step: 2, "Lost number": 1}
      - {Step: 2, "Lost number": 2}
    values:
      - "rise = 3; first = 1; gap = 3; sent = [1, 4, 7, 10, 2, 5]; table #afcfc497; sent[gap - 1] = 7; sent[gap] = 10"
      - "rise = 3; first = 0; gap = 4; sent = [0, 3, 6, 9, 1, 4]; table #b773b5e2; sent[gap - 1] = 9; sent[gap] = 1"
      - "rise = 2; first = 0; gap = 3; sent = [0, 2, 4, 6, 8, 10]; table #a60cd0ac; sent[gap - 1] = 4; sent[gap] = 6"
      - "rise = 2; first = 2; gap = 4; sent = [2, 4, 6, 8, 10, 1]; table #c8688f19; sent[gap - 1] = 8; sent[gap] = 10"
      - "rise = 2; first = 4; gap = 4; sent = [4, 6, 8, 10, 1, 3]; table #1a194f5e; sent[gap - 1] = 10; sent[gap] = 1"
      - "rise = 2; first = 5; gap = 4; sent = [5, 7, 9, 0, 2, 4]; table #faf3d568; sent[gap - 1] = 0; sent[gap] = 2"
  one_lost.table-556a0e87-1:
    directive: "table"
    options: {for: "x in range(end=count)", across: "true"}
  one_wrong:
    directive: "question"
    options: {where: "by is odd", marks: "2", level: "core", answer: "{\"Position\":at,\"It should be\":word.codeword[at]}"}
    drawn: "07090c509f089b9c"
    it reads:
      - "let: numbers = sample(range(end=prime),2)"
      - "let: at = randint(0,count-1)"
      - "let: by = randint(1,prime-1)"
      - "One number is wrong. Use the steps to find it. What should it be?"
      - "reed-solomon: :hidden: true"
      - "table: :for: x in range(end=count) :across: true"
      - "space: :lines: 1"
      - "solution: The step is {eval}`word.coefficients[1]`. Position {eval}`at` does not fit (1 mark), and should be {eval}`word.codeword[at]` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 366f4ef8"
    answer:
      - {Position: 2, "It should be": 6}
      - {Position: 0, "It should be": 7}
      - {Position: 0, "It should be": 1}
      - {Position: 1, "It should be": 6}
      - {Position: 2, "It should be": 9}
      - {Position: 4, "It should be": 8}
    values:
      - "numbers = [0, 3]; at = 2; by = 9; word #d562c135; table #a624017b; word.codeword[at] = 6; word.coefficients[1] = 3"
      - "numbers = [7, 10]; at = 0; by = 7; word #a10f2848; table #f84fd0e7; word.codeword[at] = 7; word.coefficients[1] = 3"
      - "numbers = [1, 9]; at = 0; by = 5; word #23dee9f2; table #4f91f70a; word.codeword[at] = 1; word.coefficients[1] = 8"
      - "numbers = [7, 6]; at = 1; by = 3; word #a3fbfefe; table #99979270; word.codeword[at] = 6; word.coefficients[1] = 10"
      - "numbers = [4, 1]; at = 2; by = 9; word #2a07029f; table #3feae4b3; word.codeword[at] = 9; word.coefficients[1] = 8"
      - "numbers = [5, 3]; at = 4; by = 9; word #a9ac8e21; table #8a833b0e; word.codeword[at] = 8; word.coefficients[1] = 9"
  one_wrong.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  one_wrong.table-556a0e87-1:
    directive: "table"
    options: {for: "x in range(end=count)", across: "true"}
  one_wrong.word:
    directive: "reed-solomon"
    options: {hidden: "true"}
  pair:
    directive: "let"
    value: [2, 5]
  price:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Lost\":n-size,\"Wrong\":(n-size)//2}"}
    drawn: "3ea6bde316ca6889"
    it reads:
      - "let: size = randint(3,8)"
      - "let: n = size+randint(5,10)"
      - "On a bigger clock, a message of {eval}`size` numbers is given check numbers, to make {eval}`n` in all. How many lost numbers can it survive? Or how many wrong ones?"
      - "solution: $\\eval{n} - \\eval{size} = \\eval{answer[\"Lost\"]}$ checks (1 mark). A wrong number uses two (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 1b9c4bea"
    answer:
      - {Lost: 10, Wrong: 5}
      - {Lost: 8, Wrong: 4}
      - {Lost: 7, Wrong: 3}
      - {Lost: 8, Wrong: 4}
      - {Lost: 8, Wrong: 4}
      - {Lost: 5, Wrong: 2}
    values:
      - "size = 3; n = 13; answer[\"Lost\"] = 10"
      - "size = 8; n = 16; answer[\"Lost\"] = 8"
      - "size = 8; n = 15; answer[\"Lost\"] = 7"
      - "size = 7; n = 15; answer[\"Lost\"] = 8"
      - "size = 4; n = 12; answer[\"Lost\"] = 8"
      - "size = 3; n = 8; answer[\"Lost\"] = 5"
  prime:
    directive: "let"
    value: 11
  send:
    directive: "question"
    options: {where: "[a,b]not in[example.codeword[:2],pair]", marks: "2", level: "support", answer: "{\"Check numbers\":word.codeword[2:]}"}
    drawn: "ba923ad866173c2d"
    it reads:
      - "let: a = randint(0,6)"
      - "let: b = a+randint(2,4)"
      - "The message is {eval}`a`, {eval}`b`. Go on in equal steps. What are its {eval}`spare` check numbers?"
      - "reed-solomon: :hidden: true"
      - "solution: Each step adds {eval}`b - a` (1 mark for every two numbers)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3187b8ce"
    answer:
      - {"Check numbers": [8, 10, 1, 3]}
      - {"Check numbers": [0, 3, 6, 9]}
      - {"Check numbers": [10, 2, 5, 8]}
      - {"Check numbers": [10, 1, 3, 5]}
      - {"Check numbers": [8, 1, 5, 9]}
      - {"Check numbers": [4, 6, 8, 10]}
    values:
      - "a = 4; b = 6; word #9d34f511; b - a = 2; spare = 4"
      - "a = 5; b = 8; word #12247138; b - a = 3; spare = 4"
      - "a = 4; b = 7; word #feecadd0; b - a = 3; spare = 4"
      - "a = 6; b = 8; word #b0a52faf; b - a = 2; spare = 4"
      - "a = 0; b = 4; word #4908c912; b - a = 4; spare = 4"
      - "a = 0; b = 2; word #607b469d; b - a = 2; spare = 4"
  send.word:
    directive: "reed-solomon"
    options: {hidden: "true"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "send"
      - "one_lost"
      - "step_back"
      - "two_left"
      - "one_wrong"
      - "price"
      - "far_apart"
      - "two_liars"
      - "budget"
    marks: 7
    marks_at: {core: 7, support: 8, stretch: 8}
  show-1a440853-1:
    directive: "show"
    options: {of: "inky"}
  show-7f87f675-1:
    directive: "show"
    options: {of: "liar"}
  show-92b75795-1:
    directive: "show"
    options: {of: "blotted"}
  show-9af2057e-1:
    directive: "show"
    options: {reveal: "false", of: "line"}
  show-ae457a14-1:
    directive: "show"
    options: {of: "clock"}
  spare:
    directive: "let"
    value: 4
  step:
    directive: "let"
    value: 3
  step_back:
    directive: "question"
    options: {where: "[a,b]not in[example.codeword[:2],pair]and sent[lost+1]>sent[lost]", marks: "2", level: "support", repeat: "2", answer: "{\"Message\":[a,b]}"}
    drawn: "5ec1852655eddc1e"
    it reads:
      - "let: a = randint(0,prime-1)"
      - "let: rise = randint(1,5)"
      - "let: lost = randint(2,3)"
      - "let: b = (a+rise)%prime"
      - "let: sent = [(a+rise*x)%prime for x in range(end=count)]"
      - "The message has been lost. Walk backwards in equal steps to find it."
      - "table: :for: x in range(end=count) :across: true"
      - "solution: Steps of {eval}`rise` lead back to {eval}`b` (1 mark), and then {eval}`a` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, f5b4be42"
    answer:
      - [{Message: [10, 0]}, {Message: [6, 9]}]
      - [{Message: [7, 1]}, {Message: [9, 2]}]
      - [{Message: [0, 3]}, {Message: [0, 4]}]
      - [{Message: [4, 8]}, {Message: [1, 6]}]
      - [{Message: [10, 1]}, {Message: [4, 8]}]
      - [{Message: [7, 10]}, {Message: [5, 9]}]
    values:
      - ["a = 10; rise = 1; lost = 3; b = 0; sent = [10, 0, 1, 2, 3, 4]; table #230054e8", "a = 6; rise = 3; lost = 2; b = 9; sent = [6, 9, 1, 4, 7, 10]; table #e321736f"]
      - ["a = 7; rise = 5; lost = 3; b = 1; sent = [7, 1, 6, 0, 5, 10]; table #1b32475e", "a = 9; rise = 4; lost = 2; b = 2; sent = [9, 2, 6, 10, 3, 7]; table #3f1c3468"]
      - ["a = 0; rise = 3; lost = 2; b = 3; sent = [0, 3, 6, 9, 1, 4]; table #9559a157", "a = 0; rise = 4; lost = 3; b = 4; sent = [0, 4, 8, 1, 5, 9]; table #a3db6be4"]
      - ["a = 4; rise = 4; lost = 3; b = 8; sent = [4, 8, 1, 5, 9, 2]; table #a044bdb1", "a = 1; rise = 5; lost = 3; b = 6; sent = [1, 6, 0, 5, 10, 4]; table #148366ec"]
      - ["a = 10; rise = 2; lost = 3; b = 1; sent = [10, 1, 3, 5, 7, 9]; table #6f0dea79", "a = 4; rise = 4; lost = 2; b = 8; sent = [4, 8, 1, 5, 9, 2]; table #5239fac0"]
      - ["a = 7; rise = 3; lost = 3; b = 10; sent = [7, 10, 2, 5, 8, 0]; table #612a1e0a", "a = 5; rise = 4; lost = 2; b = 9; sent = [5, 9, 2, 6, 10, 3]; table #06f12bcf"]
  step_back.table-556a0e87-1:
    directive: "table"
    options: {for: "x in range(end=count)", across: "true"}
  table-ed797a6a-1:
    directive: "table"
    options: {for: "checks in[2,spare,10]", blank: "Lost, Or wrong"}
    rows: [[2, 2, 1], [4, 4, 2], [10, 10, 5]]
    head:
      - "Check numbers"
      - "Lost"
      - "Or wrong"
  two_left:
    directive: "question"
    options: {where: "sent[4]<sent[3]", marks: "3", level: "core", answer: "{\"Step\":rise,\"Message\":sent[:2]}"}
    drawn: "3a0a809e0f46ae9c"
    it reads:
      - "let: rise = randint(3,8)"
      - "let: first = randint(0,prime-1)"
      - "let: sent = [(first+rise*x)%prime for x in range(end=count)]"
      - "Only two numbers are left. Find the step, and the message."
      - "table: :for: x in range(end=count) :across: true"
      - "space: :lines: 1"
      - "solution: $\\eval{sent[4]} + \\eval{prime} - \\eval{sent[3]} = \\eval{answer.Step}$ (1 mark). Back to {eval}`sent[2]`, then {eval}`sent[1]` (1 mark) and {eval}`sent[0]` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, e54dffff"
    answer:
      - {Step: 4, Message: [7, 0]}
      - {Step: 8, Message: [3, 0]}
      - {Step: 3, Message: [0, 3]}
      - {Step: 6, Message: [9, 4]}
      - {Step: 7, Message: [5, 1]}
      - {Step: 4, Message: [9, 2]}
    values:
      - "rise = 4; first = 7; sent = [7, 0, 4, 8, 1, 5]; table #b6ebaeb2; answer.Step = 4; prime = 11; sent[0] = 7; sent[1] = 0; sent[2] = 4; sent[3] = 8; sent[4] = 1"
      - "rise = 8; first = 3; sent = [3, 0, 8, 5, 2, 10]; table #6ea52814; answer.Step = 8; prime = 11; sent[0] = 3; sent[1] = 0; sent[2] = 8; sent[3] = 5; sent[4] = 2"
      - "rise = 3; first = 0; sent = [0, 3, 6, 9, 1, 4]; table #609398cc; answer.Step = 3; prime = 11; sent[0] = 0; sent[1] = 3; sent[2] = 6; sent[3] = 9; sent[4] = 1"
      - "rise = 6; first = 9; sent = [9, 4, 10, 5, 0, 6]; table #d3fb8d8e; answer.Step = 6; prime = 11; sent[0] = 9; sent[1] = 4; sent[2] = 10; sent[3] = 5; sent[4] = 0"
      - "rise = 7; first = 5; sent = [5, 1, 8, 4, 0, 7]; table #6f7b3b83; answer.Step = 7; prime = 11; sent[0] = 5; sent[1] = 1; sent[2] = 8; sent[3] = 4; sent[4] = 0"
      - "rise = 4; first = 9; sent = [9, 2, 6, 10, 3, 7]; table #58ca66c7; answer.Step = 4; prime = 11; sent[0] = 9; sent[1] = 2; sent[2] = 6; sent[3] = 10; sent[4] = 3"
  two_left.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  two_left.table-556a0e87-1:
    directive: "table"
    options: {for: "x in range(end=count)", across: "true"}
  two_liars:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Wrong positions\":at,\"Message\":numbers}"}
    drawn: "6bfc7890dd0ea7cd"
    it reads:
      - "let: numbers = sample(range(end=prime),2)"
      - "let: at = [randint(0,1),randint(2,count-1)]"
      - "let: by = sample(range(start=1,end=prime),2)"
      - "Two numbers are wrong. Find the step that fits the other four. Which are wrong, and what is the message?"
      - "reed-solomon: :hidden: true"
      - "table: :for: x in range(end=count) :across: true"
      - "space: :lines: 1"
      - "solution: The line is {eval}`word.codeword | join(sep=\", \")` (1 mark for each position, and 1 for the message)."
    "it stands in": "sheet"
    in the maker: "120 copies, 05b4e2a3"
    answer:
      - {"Wrong positions": [0, 2], Message: [3, 10]}
      - {"Wrong positions": [0, 3], Message: [7, 8]}
      - {"Wrong positions": [0, 4], Message: [4, 2]}
      - {"Wrong positions": [1, 5], Message: [5, 2]}
      - {"Wrong positions": [1, 3], Message: [1, 3]}
      - {"Wrong positions": [1, 4], Message: [0, 8]}
    values:
      - "numbers = [3, 10]; at = [0, 2]; by = [6, 5]; word #f5c4cb92; table #398ea3ac; word.codeword | join(sep=\", \") = \"3, 10, 6, 2, 9, 5\""
      - "numbers = [7, 8]; at = [0, 3]; by = [9, 2]; word #1239ec57; table #a8768178; word.codeword | join(sep=\", \") = \"7, 8, 9, 10, 0, 1\""
      - "numbers = [4, 2]; at = [0, 4]; by = [9, 6]; word #609715d8; table #9254a093; word.codeword | join(sep=\", \") = \"4, 2, 0, 9, 7, 5\""
      - "numbers = [5, 2]; at = [1, 5]; by = [5, 4]; word #fd371d22; table #15a325bc; word.codeword | join(sep=\", \") = \"5, 2, 10, 7, 4, 1\""
      - "numbers = [1, 3]; at = [1, 3]; by = [7, 5]; word #b760e1f8; table #cdb104c5; word.codeword | join(sep=\", \") = \"1, 3, 5, 7, 9, 0\""
      - "numbers = [0, 8]; at = [1, 4]; by = [2, 3]; word #4aec4ec3; table #87e4f36f; word.codeword | join(sep=\", \") = \"0, 8, 5, 2, 10, 7\""
  two_liars.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  two_liars.table-556a0e87-1:
    directive: "table"
    options: {for: "x in range(end=count)", across: "true"}
  two_liars.word:
    directive: "reed-solomon"
    options: {hidden: "true"}
  warm:
    directive: "let"
    value: [4, 9, 14, 19, 24, 29]
  wrong_place:
    directive: "let"
    value: 1
