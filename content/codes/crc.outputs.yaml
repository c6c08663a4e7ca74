# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "2 ** checks": 8
  "2 ** real": 4294967296
  "all.tried[7] / all.missed[7]": 8
  "arrivals[0] % 7": 3
  "arrivals[0] | plain": "4294"
  checks: 3
  "checks + 1": 4
  divisor: "1011"
  "frame.check | join": "001"
  "frame.codeword | join": "1101001"
  "home.check | join": "010"
  "home.codeword | join": "1100101010"
  "home.codeword[:-checks] | join": "1100101"
  payload: "1101"
  real: 32
  "sent | plain": "4284"
  "struck.received | join": "1010001"
  "struck.remainder | join": "010"
  "turn.check | join": "110"
  "turn.codeword[:-checks] | join": "1001"
  "warm.column[\"XOR\"] | join(sep=\", \")": "0110, 0101, 0000"
settings:
  count_from: "1"
private:
  - "plan: Words: XOR (equal bits give 0, and different"
  - "teacher: “Write one under the other, and take each"
  - "teacher: “Each third of the room takes one number,"
  - "teacher: “Copy this with me, one bit to a"
  - "teacher: “CRC stands for cyclic redundancy check. Keep all"
  - "solution: crc: :show: division :legend: false"
  - "teacher: “Three zeros first. Keep your columns straight. If"
  - "solution: show: :of: struck"
  - "teacher: “This arrived. Add no zeros this time: just"
  - "teacher: “Everyone is the sender first, and then the"
  - "solution: At least {eval}`checks + 1` bits. With {eval}`checks` check bits, every burst of up to {eval}`checks` is caught."
  - "teacher: “A burst is measured from its first wrong"
  - "teacher: “Pens down. Thumbs up for asking again, and"
  - "teacher: Marking"
  - "solution: The CRC is {eval}`home.check | join`, so the word is {eval}`home.codeword | join`. The last remainder depends on which bits were flipped, but it is never zero."
  - "teacher: “Copy the table. The second division marks the"
results:
  all:
    directive: "crc"
    options: {bits: "11010011", bursts: "1 2 3 4 5 6 7", show: ""}
    check: [0, 1, 1]
    codeword: [1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1]
    received: [1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1]
    remainder: [0, 0, 0]
    accepted: true
    tried: {1: 11, 2: 10, 3: 18, 4: 32, 5: 56, 6: 96, 7: 160}
    missed: {1: 0, 2: 0, 3: 0, 4: 8, 5: 7, 6: 12, 7: 20}
  arrivals:
    directive: "let"
    value: [4294, 4284, 4084]
  checks:
    directive: "let"
    value: 3
  crc-e1729cbc-1:
    directive: "crc"
    options: {bits: "1001", show: "division", legend: "false"}
    check: [1, 1, 0]
    codeword: [1, 0, 0, 1, 1, 1, 0]
    received: [1, 0, 0, 1, 1, 1, 0]
    remainder: [0, 0, 0]
    accepted: true
    tried: {}
    missed: {}
  divisor:
    directive: "let"
    value: "1011"
  drawing-432d6fa5-1:
    directive: "drawing"
    options: {size: "[340,84]"}
    shapes: 16
    checksum: "d11e2935"
  drawing-cfe8c63d-1:
    directive: "drawing"
    options: {size: "[340,54]"}
    shapes: 14
    checksum: "a48fd1e8"
  drawing-e7d5a363-1:
    directive: "drawing"
    options: {size: "[340,54]"}
    shapes: 11
    checksum: "d573d5a4"
  find_crc:
    directive: "question"
    options: {practice: "true", answer: "word.check|join"}
    drawn: "a7775d681c58dc98"
    it reads:
      - "let: bits = randint(16,31)|binary"
      - "Find the check bits of {eval}`bits`, with the polynomial {eval}`divisor`."
      - "crc: :hidden: true"
      - "solution: crc: :show: division"
    answer:
      - "111"
    values:
      - "bits = \"11001\"; word #9e254849; crc #9e254849; divisor = \"1011\""
  find_crc.crc-38b5dd74-1:
    directive: "crc"
    options: {show: "division"}
  find_crc.word:
    directive: "crc"
    options: {hidden: "true"}
  forge:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "12f8341cada6e759"
    it reads:
      - "let: bits = randint(33,63)|binary"
      - "crc: :hidden: true"
      - "The word {eval}`forged.codeword | join` passes the check with the polynomial {eval}`divisor`. Flip some bits in a run of {eval}`checks + 1`, so that it still passes, and explain how you knew. Could a CRC stop a forger?"
      - "solution: XOR {eval}`divisor` on anywhere: {eval}`forged.received | join`. It still divides exactly. So no."
    "it stands in": "sheet"
    in the maker: "120 copies, e47e6e04"
    values:
      - "bits = \"110011\"; forged #3d2cca81; checks + 1 = 4; divisor = \"1011\"; forged.codeword | join = \"110011110\"; forged.received | join = \"011111110\""
      - "bits = \"110110\"; forged #5c78123e; checks + 1 = 4; divisor = \"1011\"; forged.codeword | join = \"110110010\"; forged.received | join = \"011010010\""
      - "bits = \"101101\"; forged #2914923b; checks + 1 = 4; divisor = \"1011\"; forged.codeword | join = \"101101011\"; forged.received | join = \"000001011\""
      - "bits = \"101000\"; forged #840434b8; checks + 1 = 4; divisor = \"1011\"; forged.codeword | join = \"101000111\"; forged.received | join = \"000100111\""
      - "bits = \"110111\"; forged #28858bae; checks + 1 = 4; divisor = \"1011\"; forged.codeword | join = \"110111001\"; forged.received | join = \"011011001\""
      - "bits = \"110100\"; forged #609a75ed; checks + 1 = 4; divisor = \"1011\"; forged.codeword | join = \"110100100\"; forged.received | join = \"011000100\""
  forge.forged:
    directive: "crc"
    options: {hidden: "true"}
  frame:
    directive: "crc"
    options: {bits: "1101", show: "division", legend: "false"}
    check: [0, 0, 1]
    codeword: [1, 1, 0, 1, 0, 0, 1]
    received: [1, 1, 0, 1, 0, 0, 1]
    remainder: [0, 0, 0]
    accepted: true
    tried: {}
    missed: {}
  home:
    directive: "crc"
    options: {bits: "1100101", hidden: "true"}
    check: [0, 1, 0]
    codeword: [1, 1, 0, 0, 1, 0, 1, 0, 1, 0]
    received: [1, 1, 0, 0, 1, 0, 1, 0, 1, 0]
    remainder: [0, 0, 0]
    accepted: true
    tried: {}
    missed: {}
  long_crc:
    directive: "question"
    options: {where: "steps|length in[3,4,5]", marks: "3", level: "core", answer: "{\"Check bits\":word.check|join}"}
    drawn: "151ad12b00a64658"
    it reads:
      - "let: quotient = randint(32,63)"
      - "let: steps = [i+1 for i in range(end=6)if(quotient|binary)[i]==\"1\"]"
      - "let: bits = (multiples[quotient]|binary)[:-checks]"
      - "crc: :hidden: true"
      - "Find the check bits of {eval}`bits`, with the polynomial {eval}`divisor`."
      - "solution: Add zeros (1 mark). XOR at places {eval}`steps | join(sep=\", \")` (1 mark), to leave {eval}`word.check | join` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 69b1303e"
    answer:
      - {"Check bits": "110"}
      - {"Check bits": "100"}
      - {"Check bits": "100"}
      - {"Check bits": "111"}
      - {"Check bits": "101"}
      - {"Check bits": "111"}
    values:
      - "quotient = 42; steps = [1, 3, 5]; bits = \"100101\"; word #a607b19a; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 3, 5\"; word.check | join = \"110\""
      - "quotient = 44; steps = [1, 3, 4]; bits = \"100010\"; word #d30aab40; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 3, 4\"; word.check | join = \"100\""
      - "quotient = 52; steps = [1, 2, 4]; bits = \"111111\"; word #1b107427; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 4\"; word.check | join = \"100\""
      - "quotient = 61; steps = [1, 2, 3, 4, 6]; bits = \"110101\"; word #7000060a; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3, 4, 6\"; word.check | join = \"111\""
      - "quotient = 35; steps = [1, 5, 6]; bits = \"101111\"; word #dd4b7188; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 5, 6\"; word.check | join = \"101\""
      - "quotient = 45; steps = [1, 3, 4, 6]; bits = \"100011\"; word #32cf2e86; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 3, 4, 6\"; word.check | join = \"111\""
  long_crc.word:
    directive: "crc"
    options: {hidden: "true"}
  multiples:
    directive: "let"
    value: [0, 11, 22, 29, 44, 39, 58, 49, 88, 83, 78, 69, 116, 127, 98, 105, 176, 187, 166, 173, 156, 151, 138, 129, 232, 227, 254, 245, 196, 207, 210, 217, 352, 363, 374, 381, 332, 327, 346, 337, 312, 307, 302, 293, 276, 287, 258, 265, 464, 475, 454, 461, 508, 503, 490, 481, 392, 387, 414, 405, 420, 431, 434, 441]
  payload:
    directive: "let"
    value: "1101"
  read_remainder:
    directive: "question"
    options: {marks: "1", level: "support", answer: "{\"Clean word\":\"ABC\"[clean]}"}
    drawn: "d6d9eb73eaae6cca"
    it reads:
      - "let: clean = randint(0,2)"
      - "let: others = sample(range(start=1,end=8),3)"
      - "let: left = [(0 if k==clean else others[k])|binary(width=checks)for k in range(end=3)]"
      - "A receiver divides three words. A leaves {eval}`left[0]`, B leaves {eval}`left[1]` and C leaves {eval}`left[2]`. Which one passes as clean?"
      - "solution: Only {eval}`answer[\"Clean word\"]` leaves nothing over."
    "it stands in": "sheet"
    in the maker: "120 copies, 512a56b8"
    answer:
      - {"Clean word": "C"}
      - {"Clean word": "C"}
      - {"Clean word": "A"}
      - {"Clean word": "C"}
      - {"Clean word": "B"}
      - {"Clean word": "A"}
    values:
      - "clean = 2; others = [1, 4, 3]; left = [\"001\", \"100\", \"000\"]; answer[\"Clean word\"] = \"C\"; left[0] = \"001\"; left[1] = \"100\"; left[2] = \"000\""
      - "clean = 2; others = [3, 6, 1]; left = [\"011\", \"110\", \"000\"]; answer[\"Clean word\"] = \"C\"; left[0] = \"011\"; left[1] = \"110\"; left[2] = \"000\""
      - "clean = 0; others = [4, 3, 1]; left = [\"000\", \"011\", \"001\"]; answer[\"Clean word\"] = \"A\"; left[0] = \"000\"; left[1] = \"011\"; left[2] = \"001\""
      - "clean = 2; others = [3, 4, 7]; left = [\"011\", \"100\", \"000\"]; answer[\"Clean word\"] = \"C\"; left[0] = \"011\"; left[1] = \"100\"; left[2] = \"000\""
      - "clean = 1; others = [6, 5, 7]; left = [\"110\", \"000\", \"111\"]; answer[\"Clean word\"] = \"B\"; left[0] = \"110\"; left[1] = \"000\"; left[2] = \"111\""
      - "clean = 0; others = [1, 3, 7]; left = [\"000\", \"011\", \"111\"]; answer[\"Clean word\"] = \"A\"; left[0] = \"000\"; left[1] = \"011\"; left[2] = \"111\""
  real:
    directive: "let"
    value: 32
  sent:
    directive: "let"
    value: 4284
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "xor_rows"
      - "short_crc"
      - "read_remainder"
      - "long_crc"
      - "test_crc"
      - "sure"
      - "wider_crc"
      - "forge"
    marks: 6
    marks_at: {core: 6, support: 5, stretch: 6}
  short_crc:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"Check bits\":word.check|join,\"Word to send\":word.codeword|join}"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "let: quotient = 14"
      - "let: steps = [i+1 for i in range(end=4)if(quotient|binary)[i]==\"1\"]"
      - "let: bits = (multiples[quotient]|binary)[:-checks]"
      - "crc: :hidden: true"
      - "The message is {eval}`bits`. Copy {eval}`bits ~ \"000\"` into the squares, and write {eval}`divisor` under its first 1. Keep going until only the last {eval}`checks` places are left."
      - "solution: XOR at places {eval}`steps | join(sep=\", \")` (1 mark), then 1 mark for each answer."
    "it stands in": "sheet"
    in the maker: "120 copies, 89e06387"
    answer:
      - {"Check bits": "010", "Word to send": "1100010"}
      - {"Check bits": "010", "Word to send": "1100010"}
      - {"Check bits": "010", "Word to send": "1100010"}
      - {"Check bits": "010", "Word to send": "1100010"}
      - {"Check bits": "010", "Word to send": "1100010"}
      - {"Check bits": "010", "Word to send": "1100010"}
    values:
      - "quotient = 14; steps = [1, 2, 3]; bits = \"1100\"; word #6ab62a79; bits ~ \"000\" = \"1100000\"; checks = 3; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3\""
      - "quotient = 14; steps = [1, 2, 3]; bits = \"1100\"; word #6ab62a79; bits ~ \"000\" = \"1100000\"; checks = 3; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3\""
      - "quotient = 14; steps = [1, 2, 3]; bits = \"1100\"; word #6ab62a79; bits ~ \"000\" = \"1100000\"; checks = 3; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3\""
      - "quotient = 14; steps = [1, 2, 3]; bits = \"1100\"; word #6ab62a79; bits ~ \"000\" = \"1100000\"; checks = 3; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3\""
      - "quotient = 14; steps = [1, 2, 3]; bits = \"1100\"; word #6ab62a79; bits ~ \"000\" = \"1100000\"; checks = 3; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3\""
      - "quotient = 14; steps = [1, 2, 3]; bits = \"1100\"; word #6ab62a79; bits ~ \"000\" = \"1100000\"; checks = 3; divisor = \"1011\"; steps | join(sep=\", \") = \"1, 2, 3\""
  short_crc.word:
    directive: "crc"
    options: {hidden: "true"}
  show-090fbcf7-1:
    directive: "show"
    options: {of: "struck"}
  show-7c9d1e39-1:
    directive: "show"
    options: {of: "frame"}
  space-fbe0b85c-1:
    directive: "space"
    options: {grid: "13x19"}
  struck:
    directive: "crc"
    options: {bits: "1101", at: "2 3 4", show: "division", legend: "false"}
    check: [0, 0, 1]
    codeword: [1, 1, 0, 1, 0, 0, 1]
    received: [1, 0, 1, 0, 0, 0, 1]
    remainder: [0, 1, 0]
    accepted: false
    tried: {}
    missed: {}
  sure:
    directive: "question"
    options: {marks: "1", level: "core", answer: "{\"Longest burst\":n-1}"}
    drawn: "7887ca16d5b1f0d0"
    it reads:
      - "let: n = choice([5,6,9,13,17,25])"
      - "A polynomial has {eval}`n` bits, and ends in 1. What is the longest burst that it is sure to catch?"
      - "solution: It gives $\\eval{n} - 1 = \\eval{answer[\"Longest burst\"]}$ check bits."
    "it stands in": "sheet"
    in the maker: "120 copies, 72da34c0"
    answer:
      - {"Longest burst": 12}
      - {"Longest burst": 8}
      - {"Longest burst": 24}
      - {"Longest burst": 5}
      - {"Longest burst": 4}
      - {"Longest burst": 16}
    values:
      - "n = 13; answer[\"Longest burst\"] = 12"
      - "n = 9; answer[\"Longest burst\"] = 8"
      - "n = 25; answer[\"Longest burst\"] = 24"
      - "n = 6; answer[\"Longest burst\"] = 5"
      - "n = 5; answer[\"Longest burst\"] = 4"
      - "n = 17; answer[\"Longest burst\"] = 16"
  table-3974866e-1:
    directive: "table"
    options: {for: "b in range(start=1,end=8)", across: "true"}
    rows:
      - [1, 11, 0]
      - [2, 10, 0]
      - [3, 18, 0]
      - [4, 32, 8]
      - [5, 56, 7]
      - [6, 96, 12]
      - [7, 160, 20]
    head:
      - "Length of burst"
      - "Tried"
      - "Missed"
  table-58b881c8-1:
    directive: "table"
    options: {for: "n in arrivals", across: "true", blank: "Left over"}
    rows: [["4294", 3], ["4284", 0], ["4084", 3]]
    head:
      - "Arrived"
      - "Left over"
  table-ab82e793-1:
    directive: "table"
    options: {for: "what,choice_made in[[\"A web page over Wi-Fi\",\"Ask again:it is quick.\"],[\"A scratched CD\",\"Mend:no other copy.\"],[\"A picture from Neptune\",\"Mend:asking takes hours.\"]]", blank: "What to do"}
    rows:
      - ["A web page over Wi-Fi", "Ask again: it is quick."]
      - ["A scratched CD", "Mend: no other copy."]
      - ["A picture from Neptune", "Mend: asking takes hours."]
    head:
      - "Damaged"
      - "What to do"
  test_crc:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Remainder\":word.remainder|join,\"Does it pass?\":\"yes\"if word.accepted else\"no\"}"}
    drawn: "69cea3e0c4d767f8"
    it reads:
      - "let: bits = randint(17,31)|binary"
      - "let: start = randint(2,4)"
      - "let: flips = choice([[start,start+1],[start+i for i in range(end=4)if divisor[i]==\"1\"]])"
      - "crc: :hidden: true"
      - "The word {eval}`word.received | join` arrives. Divide it by {eval}`divisor`, with no zeros added."
      - "solution: It leaves {eval}`word.remainder | join` (1 mark), so it {eval}`\"passes\" if word.accepted else \"fails\"` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, c4be03e7"
    answer:
      - {Remainder: "101", "Does it pass?": "no"}
      - {Remainder: "010", "Does it pass?": "no"}
      - {Remainder: "010", "Does it pass?": "no"}
      - {Remainder: "000", "Does it pass?": "yes"}
      - {Remainder: "010", "Does it pass?": "no"}
      - {Remainder: "000", "Does it pass?": "yes"}
    values:
      - "bits = \"10011\"; start = 4; flips = [4, 5]; word #9ab81582; \"passes\" if word.accepted else \"fails\" = \"fails\"; divisor = \"1011\"; word.received | join = \"10000100\"; word.remainder | join = \"101\""
      - "bits = \"10011\"; start = 2; flips = [2, 3]; word #d3f49fd1; \"passes\" if word.accepted else \"fails\" = \"fails\"; divisor = \"1011\"; word.received | join = \"11111100\"; word.remainder | join = \"010\""
      - "bits = \"11101\"; start = 2; flips = [2, 3]; word #e1f68614; \"passes\" if word.accepted else \"fails\" = \"fails\"; divisor = \"1011\"; word.received | join = \"10001000\"; word.remainder | join = \"010\""
      - "bits = \"10011\"; start = 2; flips = [2, 4, 5]; word #9a1e64ab; \"passes\" if word.accepted else \"fails\" = \"passes\"; divisor = \"1011\"; word.received | join = \"11000100\"; word.remainder | join = \"000\""
      - "bits = \"11011\"; start = 2; flips = [2, 3]; word #52fc0782; \"passes\" if word.accepted else \"fails\" = \"fails\"; divisor = \"1011\"; word.received | join = \"10111001\"; word.remainder | join = \"010\""
      - "bits = \"10111\"; start = 2; flips = [2, 4, 5]; word #f3c31c9a; \"passes\" if word.accepted else \"fails\" = \"passes\"; divisor = \"1011\"; word.received | join = \"11100011\"; word.remainder | join = \"000\""
  test_crc.word:
    directive: "crc"
    options: {hidden: "true"}
  turn:
    directive: "crc"
    options: {bits: "1001", hidden: "true"}
    check: [1, 1, 0]
    codeword: [1, 0, 0, 1, 1, 1, 0]
    received: [1, 0, 0, 1, 1, 1, 0]
    remainder: [0, 0, 0]
    accepted: true
    tried: {}
    missed: {}
  warm:
    directive: "table"
    options: {for: "top in[\"1101\",\"1110\",\"1011\"]", across: "true", blank: "XOR"}
    rows:
      - ["1101", "1011", "0110"]
      - ["1110", "1011", "0101"]
      - ["1011", "1011", "0000"]
    head:
      - "This"
      - "With this"
      - "XOR"
  wider_crc:
    directive: "question"
    options: {where: "steps|length in[3,4,5]", marks: "3", level: "stretch", answer: "{\"Check bits\":word.check|join}"}
    drawn: "f616151cb8d35b68"
    it reads:
      - "let: quotient = randint(64,127)"
      - "let: steps = [i+1 for i in range(end=7)if(quotient|binary)[i]==\"1\"]"
      - "let: whole = xor(xor(16*quotient,2*quotient),quotient)|binary"
      - "crc: :polynomial: 10011 :hidden: true"
      - "Find the check bits of {eval}`whole[:7]`, with the longer polynomial 10011."
      - "solution: Four zeros (1 mark). XOR at places {eval}`steps | join(sep=\", \")` (1 mark), to leave {eval}`word.check | join` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 68ff57b8"
    answer:
      - {"Check bits": "0101"}
      - {"Check bits": "1011"}
      - {"Check bits": "1001"}
      - {"Check bits": "1110"}
      - {"Check bits": "0011"}
      - {"Check bits": "1001"}
    values:
      - "quotient = 83; steps = [1, 3, 6, 7]; whole = \"10111000101\"; word #3aa35af1; steps | join(sep=\", \") = \"1, 3, 6, 7\"; whole[:7] = \"1011100\"; word.check | join = \"0101\""
      - "quotient = 89; steps = [1, 3, 4, 7]; whole = \"10101111011\"; word #55f75597; steps | join(sep=\", \") = \"1, 3, 4, 7\"; whole[:7] = \"1010111\"; word.check | join = \"1011\""
      - "quotient = 87; steps = [1, 3, 5, 6, 7]; whole = \"10110001001\"; word #609439dc; steps | join(sep=\", \") = \"1, 3, 5, 6, 7\"; whole[:7] = \"1011000\"; word.check | join = \"1001\""
      - "quotient = 122; steps = [1, 2, 3, 4, 6]; whole = \"11100101110\"; word #afb204a9; steps | join(sep=\", \") = \"1, 2, 3, 4, 6\"; whole[:7] = \"1110010\"; word.check | join = \"1110\""
      - "quotient = 113; steps = [1, 2, 3, 7]; whole = \"11110000011\"; word #a7b61ae3; steps | join(sep=\", \") = \"1, 2, 3, 7\"; whole[:7] = \"1111000\"; word.check | join = \"0011\""
      - "quotient = 103; steps = [1, 2, 5, 6, 7]; whole = \"11011011001\"; word #9004ba27; steps | join(sep=\", \") = \"1, 2, 5, 6, 7\"; whole[:7] = \"1101101\"; word.check | join = \"1001\""
  wider_crc.word:
    directive: "crc"
    options: {polynomial: "10011", hidden: "true"}
  xor_rows:
    directive: "question"
    options: {where: "top|join!=divisor", marks: "1", level: "support", answer: "{\"XOR\":xor(top,divisor|digits)|join}"}
    drawn: "cca9fef039de07b5"
    it reads:
      - "let: top = randint(8,15)|binary|digits"
      - "XOR {eval}`top | join(sep=\" \")` with {eval}`divisor | digits | join(sep=\" \")`. Equal bits give 0, and different bits give 1."
      - "solution: They differ at places {eval}`[i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \")`."
    "it stands in": "sheet"
    in the maker: "120 copies, 61a76740"
    answer:
      - {XOR: "0010"}
      - {XOR: "0011"}
      - {XOR: "0111"}
      - {XOR: "0101"}
      - {XOR: "0110"}
      - {XOR: "0100"}
    values:
      - "top = [1, 0, 0, 1]; [i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \") = \"3\"; divisor | digits | join(sep=\" \") = \"1 0 1 1\"; top | join(sep=\" \") = \"1 0 0 1\""
      - "top = [1, 0, 0, 0]; [i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \") = \"3, 4\"; divisor | digits | join(sep=\" \") = \"1 0 1 1\"; top | join(sep=\" \") = \"1 0 0 0\""
      - "top = [1, 1, 0, 0]; [i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \") = \"2, 3, 4\"; divisor | digits | join(sep=\" \") = \"1 0 1 1\"; top | join(sep=\" \") = \"1 1 0 0\""
      - "top = [1, 1, 1, 0]; [i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \") = \"2, 4\"; divisor | digits | join(sep=\" \") = \"1 0 1 1\"; top | join(sep=\" \") = \"1 1 1 0\""
      - "top = [1, 1, 0, 1]; [i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \") = \"2, 3\"; divisor | digits | join(sep=\" \") = \"1 0 1 1\"; top | join(sep=\" \") = \"1 1 0 1\""
      - "top = [1, 1, 1, 1]; [i + 1 for i in range(end=4) if top[i] != (divisor | digits)[i]] | join(sep=\", \") = \"2\"; divisor | digits | join(sep=\" \") = \"1 0 1 1\"; top | join(sep=\" \") = \"1 1 1 1\""
