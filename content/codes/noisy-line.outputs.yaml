# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "1 / p": 10
  "blotted | join(sep=\" \")": "BR?NG TH?EE G?EEN P?PER C?IPS"
  "burst | join(sep=\", \", last=\" and \")": "4, 5 and 6"
  "burst | length": 3
  copies: 3
  "copies * size": 12
  game: 5
  "game + 1": 6
  "hit_spread | join": "101001111011"
  "message | join": "1011"
  "message[0]": 1
  "message[1]": 0
  size: 4
  "votes_spread | join": "1011"
  "votes_together | join": "1111"
  "warm.column[\"Vote\"] | join": "0110"
  "words | join(sep=\" \") | lower": "bring three green paper clips"
private:
  - "plan: Words: block, burst, interleaving. A block is the"
  - "teacher: “Each group of three is a block. How"
  - "solution: It depends on what bits cost. But both codes mend only one mistake in a block."
  - "teacher: “The last column says how many messages in"
  - "solution: {eval}`votes_together | join`, but we sent {eval}`message | join`. Every copy of B was hit."
  - "teacher: “I need {eval}`copies * size` bits to stand"
  - "solution: Keep the copies apart: ABCD ABCD ABCD. This is interleaving."
  - "teacher: “Turn your sheets back. I shall strike three"
  - "solution: One at most. The burst has been shared out."
  - "teacher: “I have flipped just as many bits as"
  - "solution: {eval}`votes_spread | join`, just as it was sent."
  - "teacher: “Thank you, bits: sit down. This is how"
  - "solution: {eval}`game` flips are safe. {eval}`game + 1` hit two copies of one bit."
  - "teacher: “Put your burst anywhere, and do not mark"
  - "solution: They survive a burst of a thousand. But you wait longer for a whole block."
  - "teacher: “This works for any blocks that can each"
  - "solution: The scratch would still be there. So each moment of music is spread along the track."
  - "teacher: “Pens down. A CD keeps its bits along"
  - "solution: Each word loses exactly one letter, as in {eval}`blotted | join(sep=\" \")`, so most can be guessed. Row by row, the same blot takes a whole word, or large parts of two."
  - "teacher: “Here is mine, after the blot. Can you"
results:
  blotted:
    directive: "let"
    value:
      - "BR?NG"
      - "TH?EE"
      - "G?EEN"
      - "P?PER"
      - "C?IPS"
  burst:
    directive: "let"
    value: [4, 5, 6]
  choices:
    directive: "table"
    options: {rows: "[[\"As it is\",size,(100*(1-q**size))|round],[\"Hamming’s code\",rival.length,(100*(1-q**rival.length-rival.length*p*q**(rival.length-1)))|round],[\"Each bit\"~copies~\"times\",copies*size,(100*(1-(1-vote_fails)**size))|round]]", head: "Sent, Bits, Still wrong (%)"}
    rows:
      - ["As it is", 4, 34]
      - ["Hamming’s code", 7, 15]
      - ["Each bit 3 times", 12, 11]
    head:
      - "Sent"
      - "Bits"
      - "Still wrong (%)"
  compare:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "One sender uses the order AAABBBCCC, and another ABCABCABC. A burst flips the first two places. Whose votes go wrong, and why?"
      - "space: :lines: 2"
      - "solution: The first sender’s (1 mark). Two copies of A are flipped, and win the vote. The other loses one A and one B (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  compare.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  copies:
    directive: "let"
    value: 3
  depth:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Longest burst\":blocks}"}
    drawn: "e627636e36ac54b2"
    it reads:
      - "let: blocks = 10*randint(2,12)"
      - "{eval}`blocks` blocks are interleaved. Each can mend one mistake. What is the longest burst that is sure to be mended? Why?"
      - "solution: {eval}`blocks` (1 mark). A block’s bits are that far apart, so one more could hit it twice (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 065bd546"
    answer:
      - {"Longest burst": 30}
      - {"Longest burst": 110}
      - {"Longest burst": 20}
      - {"Longest burst": 100}
      - {"Longest burst": 70}
      - {"Longest burst": 120}
    values:
      - "blocks = 30"
      - "blocks = 110"
      - "blocks = 20"
      - "blocks = 100"
      - "blocks = 70"
      - "blocks = 120"
  design:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Blocks\":blocks,\"Bits to wait for\":blocks*(length-1)+1}"}
    drawn: "13d601b5252a1565"
    it reads:
      - "let: blocks = 10*randint(3,9)"
      - "let: mends = randint(2,3)"
      - "let: length = choice([15,21,31])"
      - "Each block of a code has {eval}`length` bits, and can mend {eval}`mends` mistakes. Bursts last for up to {eval}`blocks * mends` bits. How few blocks can you safely interleave? How many bits must then arrive before the first block is complete?"
      - "space: :lines: 2"
      - "solution: $\\eval{blocks * mends} \\div \\eval{mends} = \\eval{answer.Blocks}$ (1 mark). $\\eval{length - 1} \\times \\eval{blocks} + 1 = \\eval{answer[\"Bits to wait for\"]}$ (2 marks, or 1 for {eval}`length * blocks`)."
    "it stands in": "sheet"
    in the maker: "120 copies, 330c63b4"
    answer:
      - {Blocks: 50, "Bits to wait for": 1501}
      - {Blocks: 80, "Bits to wait for": 1121}
      - {Blocks: 40, "Bits to wait for": 801}
      - {Blocks: 70, "Bits to wait for": 981}
      - {Blocks: 40, "Bits to wait for": 561}
      - {Blocks: 90, "Bits to wait for": 1261}
    values:
      - "blocks = 50; mends = 2; length = 31; answer.Blocks = 50; answer[\"Bits to wait for\"] = 1501; blocks * mends = 100; length * blocks = 1550; length - 1 = 30"
      - "blocks = 80; mends = 2; length = 15; answer.Blocks = 80; answer[\"Bits to wait for\"] = 1121; blocks * mends = 160; length * blocks = 1200; length - 1 = 14"
      - "blocks = 40; mends = 2; length = 21; answer.Blocks = 40; answer[\"Bits to wait for\"] = 801; blocks * mends = 80; length * blocks = 840; length - 1 = 20"
      - "blocks = 70; mends = 3; length = 15; answer.Blocks = 70; answer[\"Bits to wait for\"] = 981; blocks * mends = 210; length * blocks = 1050; length - 1 = 14"
      - "blocks = 40; mends = 3; length = 15; answer.Blocks = 40; answer[\"Bits to wait for\"] = 561; blocks * mends = 120; length * blocks = 600; length - 1 = 14"
      - "blocks = 90; mends = 3; length = 15; answer.Blocks = 90; answer[\"Bits to wait for\"] = 1261; blocks * mends = 270; length * blocks = 1350; length - 1 = 14"
  design.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  drawing-00239ff9-1:
    directive: "drawing"
    options: {size: "[200,200]"}
    shapes: 9
    checksum: "d2b841b7"
  drawing-0b58d22c-1:
    directive: "drawing"
    options: {size: "[490,50]"}
    shapes: 24
    checksum: "0043b8b5"
  drawing-5878bae2-1:
    directive: "drawing"
    options: {size: "[560,96]"}
    shapes: 63
    checksum: "91390f18"
  drawing-e3f073fc-1:
    directive: "drawing"
    options: {size: "[180,180]"}
    shapes: 45
    checksum: "23d77cbb"
  game:
    directive: "let"
    value: 5
  hit_spread:
    directive: "let"
    value: [1, 0, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
  hit_together:
    directive: "let"
    value: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  interleave:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Send\":[block[i]for i in range(end=4)for block in blocks]|join}"}
    drawn: "ce92e5b42a41f1d5"
    it reads:
      - "let: blocks = [n|binary(width=4)for n in sample(range(start=1,end=15),3)]"
      - "Interleave the three blocks {eval}`blocks[0]`, {eval}`blocks[1]` and {eval}`blocks[2]`. Write them one under another first."
      - "space: :grid: 3x4"
      - "solution: The columns are {eval}`[answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \")` (1 mark for every two)."
    "it stands in": "sheet"
    in the maker: "120 copies, 9817ca9c"
    answer:
      - {Send: "001100101111"}
      - {Send: "010101101110"}
      - {Send: "001010111100"}
      - {Send: "110011001001"}
      - {Send: "101011110100"}
      - {Send: "010111111001"}
    values:
      - "blocks = [\"0111\", \"0001\", \"1011\"]; [answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \") = \"001, 100, 101, 111\"; blocks[0] = \"0111\"; blocks[1] = \"0001\"; blocks[2] = \"1011\""
      - "blocks = [\"0111\", \"1001\", \"0110\"]; [answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \") = \"010, 101, 101, 110\"; blocks[0] = \"0111\"; blocks[1] = \"1001\"; blocks[2] = \"0110\""
      - "blocks = [\"0011\", \"0110\", \"1010\"]; [answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \") = \"001, 010, 111, 100\"; blocks[0] = \"0011\"; blocks[1] = \"0110\"; blocks[2] = \"1010\""
      - "blocks = [\"1000\", \"1100\", \"0111\"]; [answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \") = \"110, 011, 001, 001\"; blocks[0] = \"1000\"; blocks[1] = \"1100\"; blocks[2] = \"0111\""
      - "blocks = [\"1011\", \"0110\", \"1100\"]; [answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \") = \"101, 011, 110, 100\"; blocks[0] = \"1011\"; blocks[1] = \"0110\"; blocks[2] = \"1100\""
      - "blocks = [\"0110\", \"1110\", \"0111\"]; [answer.Send[3 * i:3 * i + 3] for i in range(end=4)] | join(sep=\", \") = \"010, 111, 111, 001\"; blocks[0] = \"0110\"; blocks[1] = \"1110\"; blocks[2] = \"0111\""
  interleave.space-5e9df918-1:
    directive: "space"
    options: {grid: "3x4"}
  mend:
    directive: "question"
    options: {marks: "3", level: "core", answer: "{\"Message\":bits|join,\"Burst starts at\":start+1}"}
    drawn: "861fa62981898246"
    it reads:
      - "let: bits = randint(1,30)|binary(width=5)|digits"
      - "let: start = randint(2,9)"
      - "let: got = [1-bits[p%5]if p>=start and p<start+4 else bits[p%5]for p in range(end=15)]"
      - "Five bits were sent three times, interleaved. One burst hit them, and {eval}`got | join` arrived. Find the message, and the place where the burst starts, counting from 1."
      - "space: :grid: 3x5"
      - "solution: {eval}`[got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \")` vote for {eval}`bits | join` (2 marks). Place {eval}`start + 1` is the first to lose (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 57c423e4"
    answer:
      - {Message: "11000", "Burst starts at": 7}
      - {Message: "10100", "Burst starts at": 8}
      - {Message: "11011", "Burst starts at": 9}
      - {Message: "11110", "Burst starts at": 9}
      - {Message: "00100", "Burst starts at": 6}
      - {Message: "01100", "Burst starts at": 8}
    values:
      - "bits = [1, 1, 0, 0, 0]; start = 6; got = [1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 0]; [got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \") = \"11000, 10111, 11000\"; bits | join = \"11000\"; got | join = \"110001011111000\"; start + 1 = 7"
      - "bits = [1, 0, 1, 0, 0]; start = 7; got = [1, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0]; [got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \") = \"10100, 10011, 00100\"; bits | join = \"10100\"; got | join = \"101001001100100\"; start + 1 = 8"
      - "bits = [1, 1, 0, 1, 1]; start = 8; got = [1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1]; [got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \") = \"11011, 11000, 00011\"; bits | join = \"11011\"; got | join = \"110111100000011\"; start + 1 = 9"
      - "bits = [1, 1, 1, 1, 0]; start = 8; got = [1, 1, 1, 1, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1, 0]; [got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \") = \"11110, 11101, 00110\"; bits | join = \"11110\"; got | join = \"111101110100110\"; start + 1 = 9"
      - "bits = [0, 0, 1, 0, 0]; start = 5; got = [0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 0, 0]; [got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \") = \"00100, 11010, 00100\"; bits | join = \"00100\"; got | join = \"001001101000100\"; start + 1 = 6"
      - "bits = [0, 1, 1, 0, 0]; start = 7; got = [0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0, 0]; [got[5 * c:5 * c + 5] | join for c in range(end=3)] | join(sep=\", \") = \"01100, 01011, 11100\"; bits | join = \"01100\"; got | join = \"011000101111100\"; start + 1 = 8"
  mend.space-a2dc796e-1:
    directive: "space"
    options: {grid: "3x5"}
  message:
    directive: "let"
    value: [1, 0, 1, 1]
  no_help:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "On another line, each bit flips by chance, whatever happens to its neighbours. Would interleaving help there? Explain."
      - "solution: No (1 mark). Any two places are as likely to be hit as any other two, so the order makes no difference (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  p:
    directive: "let"
    value: 0.1
  places:
    directive: "let"
    value: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
  plain:
    directive: "drawing"
    options: {size: "[560,150]"}
    shapes: 65
    checksum: "ae1bf5b7"
  q:
    directive: "let"
    value: 0.9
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
  secret:
    directive: "let"
    value: [1, 1, 0, 1, 0]
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "take_turns"
      - "vote_columns"
      - "who_is_hit"
      - "interleave"
      - "mend"
      - "depth"
      - "compare"
      - "too_long"
      - "design"
      - "no_help"
    marks: 7
    marks_at: {core: 7, support: 7, stretch: 8}
  show-5ded085e-1:
    directive: "show"
    options: {of: "choices"}
  show-bb9cde69-1:
    directive: "show"
    options: {of: "plain"}
  show-c33c92a1-1:
    directive: "show"
    options: {of: "weave"}
  show-ca2f1312-1:
    directive: "show"
    options: {of: "shuffled"}
  shuffled:
    directive: "drawing"
    options: {size: "[560,150]"}
    shapes: 65
    checksum: "35167518"
  size:
    directive: "let"
    value: 4
  sorted:
    directive: "table"
    options: {for: "i in range(end=size)", across: "true"}
    rows:
      - ["A", 1, 0, 1, 1]
      - ["B", 0, 1, 0, 0]
      - ["C", 1, 1, 1, 1]
      - ["D", 0, 1, 1, 1]
    head:
      - "Bit"
      - "First part"
      - "Second part"
      - "Third part"
      - "Vote"
  spread:
    directive: "let"
    value: [1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1]
  table-1fedff8d-1:
    directive: "table"
    options: {rows: "[row[:-1]for row in sorted.rows]", head: "Bit, First part, Second part, Third part", across: "true"}
    rows:
      - ["A", 1, 0, 1]
      - ["B", 0, 1, 0]
      - ["C", 1, 1, 1]
      - ["D", 0, 1, 1]
    head:
      - "Bit"
      - "First part"
      - "Second part"
      - "Third part"
  take_turns:
    directive: "question"
    options: {where: "bits!=message", marks: "1", level: "support", answer: "{\"Send\":[bits|join for c in range(end=copies)]|join}"}
    drawn: "b040aaec34fb5876"
    it reads:
      - "let: bits = randint(1,14)|binary(width=size)|digits"
      - "Each row is a block. Interleave them: read down the first column, then the second, and then the third."
      - "table: :rows: [[\"Block\"~\"ABCD\"[i]]+[bits[i]for c in range(end=copies)]for i in range(end=size)]"
      - "solution: Each column reads {eval}`bits | join`."
    "it stands in": "sheet"
    in the maker: "120 copies, 65e79799"
    answer:
      - {Send: "001100110011"}
      - {Send: "100010001000"}
      - {Send: "011101110111"}
      - {Send: "010101010101"}
      - {Send: "101010101010"}
      - {Send: "011001100110"}
    values:
      - "bits = [0, 0, 1, 1]; table #01613ff2; bits | join = \"0011\""
      - "bits = [1, 0, 0, 0]; table #1fee469b; bits | join = \"1000\""
      - "bits = [0, 1, 1, 1]; table #b7039fb3; bits | join = \"0111\""
      - "bits = [0, 1, 0, 1]; table #0eecccbc; bits | join = \"0101\""
      - "bits = [1, 0, 1, 0]; table #c9580f02; bits | join = \"1010\""
      - "bits = [0, 1, 1, 0]; table #2e691c9c; bits | join = \"0110\""
  take_turns.table-ca491e42-1:
    directive: "table"
    options: {rows: "[[\"Block\"~\"ABCD\"[i]]+[bits[i]for c in range(end=copies)]for i in range(end=size)]"}
  together:
    directive: "let"
    value: [1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1]
  too_long:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Message\":bits|join}"}
    drawn: "ceefc2347a5a8ad2"
    it reads:
      - "let: bits = randint(1,62)|binary(width=6)|digits"
      - "let: start = randint(1,9)"
      - "let: got = [1-bits[p%6]if p>=start and p<start+8 else bits[p%6]for p in range(end=18)]"
      - "let: votes = [got[i::6]|sum//2 for i in range(end=6)]"
      - "Six bits were sent three times, interleaved, and {eval}`got | join` arrived. A burst flipped the eight bits from place {eval}`start + 1` to place {eval}`start + 8`. Write the votes in the bottom row, and ring the wrong ones. What was the message?"
      - "space: :grid: 4x6"
      - "solution: Votes {eval}`votes | join` (1 mark). Bits {eval}`[i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \")` were hit twice (1 mark), so {eval}`bits | join` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 70cce2c2"
    answer:
      - {Message: "100010"}
      - {Message: "010011"}
      - {Message: "011011"}
      - {Message: "101101"}
      - {Message: "110010"}
      - {Message: "100100"}
    values:
      - "bits = [1, 0, 0, 0, 1, 0]; start = 9; got = [1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0]; votes = [1, 0, 0, 1, 0, 0]; [i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \") = \"4 and 5\"; bits | join = \"100010\"; got | join = \"100010100101011100\"; start + 1 = 10; start + 8 = 17; votes | join = \"100100\""
      - "bits = [0, 1, 0, 0, 1, 1]; start = 6; got = [0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1]; votes = [1, 0, 0, 0, 1, 1]; [i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \") = \"1 and 2\"; bits | join = \"010011\"; got | join = \"010011101100100011\"; start + 1 = 7; start + 8 = 14; votes | join = \"100011\""
      - "bits = [0, 1, 1, 0, 1, 1]; start = 9; got = [0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1]; votes = [0, 1, 1, 1, 0, 1]; [i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \") = \"4 and 5\"; bits | join = \"011011\"; got | join = \"011011011100100101\"; start + 1 = 10; start + 8 = 17; votes | join = \"011101\""
      - "bits = [1, 0, 1, 1, 0, 1]; start = 4; got = [1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1]; votes = [1, 0, 1, 1, 1, 0]; [i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \") = \"5 and 6\"; bits | join = \"101101\"; got | join = \"101110010010101101\"; start + 1 = 5; start + 8 = 12; votes | join = \"101110\""
      - "bits = [1, 1, 0, 0, 1, 0]; start = 2; got = [1, 1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 0]; votes = [1, 1, 1, 1, 1, 0]; [i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \") = \"3 and 4\"; bits | join = \"110010\"; got | join = \"111101001110110010\"; start + 1 = 3; start + 8 = 10; votes | join = \"111110\""
      - "bits = [1, 0, 0, 1, 0, 0]; start = 9; got = [1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0]; votes = [1, 0, 0, 0, 1, 0]; [i + 1 for i in range(end=6) if votes[i] != bits[i]] | join(sep=\" and \") = \"4 and 5\"; bits | join = \"100100\"; got | join = \"100100100011011010\"; start + 1 = 10; start + 8 = 17; votes | join = \"100010\""
  too_long.space-3e6dc0e6-1:
    directive: "space"
    options: {grid: "4x6"}
  unshuffle:
    directive: "question"
    options: {practice: "true", answer: "bits|join"}
    drawn: "75b212f9baf3ede8"
    it reads:
      - "let: bits = randint(1,14)|binary(width=size)|digits"
      - "let: start = randint(0,(copies-1)*size)"
      - "let: got = [1-bits[p%size]if p>=start and p<start+3 else bits[p%size]for p in places]"
      - "A message of {eval}`size` bits was sent {eval}`copies` times over, and a burst hit it: {eval}`[got[size * c:size * (c + 1)] | join for c in range(end=copies)] | join(sep=\" \")`. What was it?"
      - "solution: Write the three parts one under another, and vote in each column. The columns are {eval}`[got[i::size] | join for i in range(end=size)] | join(sep=\", \")`, so the message is {eval}`answer`."
    answer:
      - "0001"
    values:
      - "bits = [0, 0, 0, 1]; start = 5; got = [0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0, 1]; [got[i::size] | join for i in range(end=size)] | join(sep=\", \") = \"000, 010, 010, 101\"; [got[size * c:size * (c + 1)] | join for c in range(end=copies)] | join(sep=\" \") = \"0001 0110 0001\"; copies = 3; size = 4"
  vote_columns:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"Message\":bits|join}"}
    drawn: "58db2ac477a3c526"
    it reads:
      - "let: bits = randint(1,62)|binary(width=6)|digits"
      - "let: start = randint(3,10)"
      - "let: got = [1-bits[p%6]if p>=start and p<start+5 else bits[p%6]for p in range(end=18)]"
      - "A message was sent three times, and a burst hit it. Take the vote in each column, and ring the bits that lost."
      - "table: :for: i in range(end=6) :across: true"
      - "solution: {eval}`bits | join` (2 marks, or 1 if one is wrong). Rings at places {eval}`start + 1` to {eval}`start + 5`, along the rows (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 7823da99"
    answer:
      - {Message: "011010"}
      - {Message: "010010"}
      - {Message: "100000"}
      - {Message: "010001"}
      - {Message: "000110"}
      - {Message: "100011"}
    values:
      - "bits = [0, 1, 1, 0, 1, 0]; start = 7; got = [0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0]; table #d74149d1; bits | join = \"011010\"; start + 1 = 8; start + 5 = 12"
      - "bits = [0, 1, 0, 0, 1, 0]; start = 7; got = [0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1, 0]; table #524b0f37; bits | join = \"010010\"; start + 1 = 8; start + 5 = 12"
      - "bits = [1, 0, 0, 0, 0, 0]; start = 5; got = [1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0]; table #01c7b5da; bits | join = \"100000\"; start + 1 = 6; start + 5 = 10"
      - "bits = [0, 1, 0, 0, 0, 1]; start = 8; got = [0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1]; table #0390cf1a; bits | join = \"010001\"; start + 1 = 9; start + 5 = 13"
      - "bits = [0, 0, 0, 1, 1, 0]; start = 9; got = [0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 0]; table #37bf7285; bits | join = \"000110\"; start + 1 = 10; start + 5 = 14"
      - "bits = [1, 0, 0, 0, 1, 1]; start = 6; got = [1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 1]; table #ab59e24f; bits | join = \"100011\"; start + 1 = 7; start + 5 = 11"
  vote_columns.table-7b25cbef-1:
    directive: "table"
    options: {for: "i in range(end=6)", across: "true"}
  vote_fails:
    directive: "let"
    value: 0.028
  votes_spread:
    directive: "let"
    value: [1, 0, 1, 1]
  votes_together:
    directive: "let"
    value: [1, 1, 1, 1]
  warm:
    directive: "table"
    options: {for: "block in[\"010\",\"111\",\"101\",\"100\"]", across: "true", blank: "Vote"}
    rows:
      - ["0 1 0", 0]
      - ["1 1 1", 1]
      - ["1 0 1", 1]
      - ["1 0 0", 0]
    head:
      - "Arrived"
      - "Vote"
  weave:
    directive: "drawing"
    options: {size: "[330,150]"}
    shapes: 52
    checksum: "2194159c"
  who_is_hit:
    directive: "question"
    options: {marks: "1", level: "support", answer: "{\"Letter hit twice\":\"ABCD\"[start%size]}"}
    drawn: "88023ca122705f10"
    it reads:
      - "let: start = randint(0,copies*size-size-1)"
      - "A longer burst hits places {eval}`start + 1` to {eval}`start + size + 1`. Which letter is hit twice?"
      - "table: :for: i in places :across: true"
      - "solution: Places {eval}`start + 1` and {eval}`start + size + 1` hold the same letter."
    "it stands in": "sheet"
    in the maker: "120 copies, ff3d7ef1"
    answer:
      - {"Letter hit twice": "A"}
      - {"Letter hit twice": "A"}
      - {"Letter hit twice": "D"}
      - {"Letter hit twice": "C"}
      - {"Letter hit twice": "D"}
      - {"Letter hit twice": "C"}
    values:
      - "start = 0; table #3092dd06; start + 1 = 1; start + size + 1 = 5"
      - "start = 4; table #3092dd06; start + 1 = 5; start + size + 1 = 9"
      - "start = 3; table #3092dd06; start + 1 = 4; start + size + 1 = 8"
      - "start = 2; table #3092dd06; start + 1 = 3; start + size + 1 = 7"
      - "start = 7; table #3092dd06; start + 1 = 8; start + size + 1 = 12"
      - "start = 6; table #3092dd06; start + 1 = 7; start + size + 1 = 11"
  who_is_hit.table-c74f43fc-1:
    directive: "table"
    options: {for: "i in places", across: "true"}
  words:
    directive: "let"
    value:
      - "BRING"
      - "THREE"
      - "GREEN"
      - "PAPER"
      - "CLIPS"
