# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "[[r // 4, c // 2] for r, c in dots] | unique | length": 5
  "[[r // 4, c // 2] for r, c in patch] | unique | length": 2
  "clean.check_bytes | length": 17
  "clean.correctable[0]": 8
  "clean.correctable[0] + 1": 9
  "clean.data_bytes | length": 9
  "dots | length": 5
  explained.changed: 27
  "explained.damaged[0]": 6
  specks.changed: 14
  "specks.damaged[0]": 11
settings:
  count_from: "1"
private:
  - "plan: Words: module, byte (eight bits), check byte, fixed"
  - "solution: Three big squares, joined by dotted lines. They show a phone where the code is, and which way up."
  - "teacher: “Look at the corners. Why three, and not"
  - "solution: {eval}`clean.data_bytes | length` data bytes, and {eval}`clean.check_bytes | length` check bytes."
  - "teacher: “Each little square is a module: one bit."
  - "solution: The blot spoils {eval}`[[r // 4, c // 2] for r, c in patch] | unique | length`. The {eval}`dots | length` specks spoil {eval}`[[r // 4, c // 2] for r, c in dots] | unique | length`."
  - "teacher: “First, vote: which is worse, the big blot"
  - "solution: Yes. Only {eval}`explained.damaged[0]` bytes are spoilt."
  - "teacher: “This is last lesson’s blot. The spoilt bytes"
  - "solution: No. {eval}`specks.damaged[0]` bytes are spoilt, and it can mend {eval}`clean.correctable[0]`."
  - "teacher: “It looks perfect, does it not? Now count"
  - "teacher: One module of a fixed pattern breaks the"
  - "solution: H mends the most. L holds the most."
  - "teacher: “All four are the same size. What do"
  - "teacher: “Scan your code clean first. Start with byte"
  - "solution: A logo is a blot, within the limit. It must keep off the fixed patterns."
  - "teacher: “Pens down. Tell your partner why this works,"
  - "teacher: Breaking the code"
  - "solution: The sketch has three big corner squares, and perhaps smaller ones. A small sticker away from them spoils only a few bytes, which the check bytes mend. One on a big square can stop the phone from finding the code at all."
  - "teacher: “Try a cereal box or a poster, or"
results:
  break_it:
    directive: "question"
    drawn: "f8a03cb64132e1f2"
    it reads:
      - "let: level = choice([\"L\",\"M\",\"Q\",\"H\"])"
      - "let: says = choice([greeting,\"NICE TRY\",\"KEEP GOING\",\"NOT YET\",\"TRY HARDER\",\"MISSED ME\",\"ALL WELL\",\"STILL FINE\"])"
      - "Your code has level {eval}`level`. Black out byte 0 on the code: it is 2 modules wide and 4 tall. Scan it. Go on to bytes 1, 2, 3 and so on, keeping off the grey parts. How many did it survive?"
      - "qr: :show: code, bytes :legend: false"
      - "space: :lines: 1"
      - "solution: It says {eval}`says`. Level {eval}`level` promises {eval}`code.correctable[0]`, and may manage more."
    "it stands in": "sheet"
    in the maker: "120 copies, 5d830d0b"
    values:
      - "level = \"L\"; says = \"KEEP GOING\"; code #e33b5ce2; code.correctable[0] = 2"
      - "level = \"Q\"; says = \"MISSED ME\"; code #fa76e324; code.correctable[0] = 6"
      - "level = \"L\"; says = \"NICE TRY\"; code #df714c12; code.correctable[0] = 2"
      - "level = \"H\"; says = \"MISSED ME\"; code #926b2afa; code.correctable[0] = 8"
      - "level = \"Q\"; says = \"ALL WELL\"; code #b5b5ffd2; code.correctable[0] = 6"
      - "level = \"L\"; says = \"ALL WELL\"; code #b915fc2a; code.correctable[0] = 2"
  break_it.code:
    directive: "qr"
    options: {show: "code, bytes", legend: "false"}
  break_it.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  clean:
    directive: "qr"
    options: {text: "STILL HERE", level: "h"}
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
      - "001001000101001101110"
      - "000110111010111100001"
      - "100101000010110001100"
      - "100110100101100011000"
      - "000000001010000101010"
      - "111111100010110010010"
      - "100000100011000101010"
      - "101110101001010011010"
      - "101110101010011001100"
      - "101110101110111001100"
      - "100000100101011101101"
      - "111111100011111111100"
    data_bytes: [32, 85, 9, 103, 239, 85, 133, 204, 208]
    check_bytes: [180, 17, 255, 114, 242, 67, 223, 131, 176, 169, 60, 253, 227, 12, 153, 3, 80]
    destroyed: []
    damaged: [0]
    correctable: [8]
    outcome: "intact"
  columns:
    directive: "let"
    value: 12
  count_specks:
    directive: "question"
    options: {marks: "1", level: "support", answer: "{\"Spoilt bytes\":bytes|length}"}
    drawn: "8ca427a816cd8080"
    it reads:
      - "let: hits = sample(modules,randint(4,7))"
      - "let: bytes = [6*(r//4)+c//2+1 for r,c in hits]|unique|sort"
      - "Each thick box is a byte. A dot spoils its byte. Shade the spoilt bytes, and count them."
      - "drawing: :size: [176,120]"
      - "solution: Reading across, bytes {eval}`bytes | join(sep=\", \")`."
    "it stands in": "sheet"
    in the maker: "120 copies, 5fd9b00d"
    answer:
      - {"Spoilt bytes": 4}
      - {"Spoilt bytes": 4}
      - {"Spoilt bytes": 3}
      - {"Spoilt bytes": 6}
      - {"Spoilt bytes": 4}
      - {"Spoilt bytes": 5}
    values:
      - "hits = [[7, 2], [0, 4], [6, 10], [5, 8]]; bytes = [3, 8, 11, 12]; drawing #042c9499; bytes | join(sep=\", \") = \"3, 8, 11, 12\""
      - "hits = [[2, 7], [6, 3], [1, 2], [4, 5]]; bytes = [2, 4, 8, 9]; drawing #3e5dfd9b; bytes | join(sep=\", \") = \"2, 4, 8, 9\""
      - "hits = [[5, 3], [2, 1], [3, 9], [3, 8]]; bytes = [1, 5, 8]; drawing #bf63b51d; bytes | join(sep=\", \") = \"1, 5, 8\""
      - "hits = [[6, 4], [5, 11], [3, 2], [3, 11], [0, 0], [1, 2], [1, 6]]; bytes = [1, 2, 4, 6, 9, 12]; drawing #a5cb4f44; bytes | join(sep=\", \") = \"1, 2, 4, 6, 9, 12\""
      - "hits = [[2, 2], [0, 7], [1, 0], [1, 5], [3, 4], [3, 6], [3, 5]]; bytes = [1, 2, 3, 4]; drawing #1c9a8d3a; bytes | join(sep=\", \") = \"1, 2, 3, 4\""
      - "hits = [[5, 0], [5, 3], [7, 10], [5, 6], [3, 5], [7, 0]]; bytes = [3, 7, 8, 10, 12]; drawing #96638453; bytes | join(sep=\", \") = \"3, 7, 8, 10, 12\""
  count_specks.drawing-60be2070-1:
    directive: "drawing"
    options: {size: "[176,120]"}
  dots:
    directive: "let"
    value:
      - [1, 8]
      - [3, 11]
      - [5, 0]
      - [6, 5]
      - [4, 9]
  drawing-3977ac3f-1:
    directive: "drawing"
    options: {size: "[400,180]"}
    shapes: 452
    checksum: "005fdbc4"
  drawing-7b1b5815-1:
    directive: "drawing"
    options: {size: "[230,156]"}
    shapes: 129
    checksum: "db13df41"
  drawing-ffa3de82-1:
    directive: "drawing"
    options: {size: "[180,180]"}
    shapes: 7
    checksum: "f795f80d"
  explained:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", blot: "[10,10,8,6]"}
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
  extremes:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Fewest\":(changed+7)//8,\"Most\":changed}"}
    drawn: "7b0ca2db84b0e2e7"
    it reads:
      - "let: changed = randint(9,25)"
      - "Ink changes {eval}`changed` modules. What are the fewest and the most bytes that it could spoil?"
      - "solution: Packed 8 to a byte, {eval}`answer.Fewest` (1 mark). One in each, {eval}`answer.Most` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 7b9f4a4e"
    answer:
      - {Fewest: 2, Most: 11}
      - {Fewest: 3, Most: 21}
      - {Fewest: 3, Most: 17}
      - {Fewest: 2, Most: 14}
      - {Fewest: 3, Most: 20}
      - {Fewest: 2, Most: 10}
    values:
      - "changed = 11; answer.Fewest = 2; answer.Most = 11"
      - "changed = 21; answer.Fewest = 3; answer.Most = 21"
      - "changed = 17; answer.Fewest = 3; answer.Most = 17"
      - "changed = 14; answer.Fewest = 2; answer.Most = 14"
      - "changed = 20; answer.Fewest = 3; answer.Most = 20"
      - "changed = 10; answer.Fewest = 2; answer.Most = 10"
  greeting:
    directive: "let"
    value: "STILL HERE"
  levels:
    directive: "table"
    options: {for: "name,code in[[\"L\",low],[\"M\",medium],[\"Q\",quartile],[\"H\",clean]]", across: "true"}
    rows:
      - ["L", 19, 7, 2]
      - ["M", 16, 10, 4]
      - ["Q", 13, 13, 6]
      - ["H", 9, 17, 8]
    head:
      - "Level"
      - "Data bytes"
      - "Check bytes"
      - "Wrong bytes mended"
  logo:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", blot: "[10,10,5,5]", show: "code", legend: "false"}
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
      - "100101000111110001100"
      - "100110100111110011000"
      - "000000001111110101010"
      - "111111100010110010010"
      - "100000100011000101010"
      - "101110101001010011010"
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
  low:
    directive: "qr"
    options: {text: "HI", level: "l", hidden: "true"}
    version: 1
    size: 21
    bits:
      - "111111100010101111111"
      - "100000100000101000001"
      - "101110101010001011101"
      - "101110100000101011101"
      - "101110100101101011101"
      - "100000100111001000001"
      - "111111101010101111111"
      - "000000001010000000000"
      - "111011111010111000100"
      - "000111000001010101001"
      - "000001110111011100110"
      - "101111001001110111010"
      - "010000111001011100101"
      - "000000001010001000101"
      - "111111101110100010001"
      - "100000101010001000100"
      - "101110101110101010101"
      - "101110100001010101010"
      - "101110101001011101101"
      - "100000101001110111011"
      - "111111101111011101101"
    data_bytes: [32, 19, 15, 0, 236, 17, 236, 17, 236, 17, 236, 17, 236, 17, 236, 17, 236, 17, 236]
    check_bytes: [86, 221, 101, 125, 117, 84, 159]
    destroyed: []
    damaged: [0]
    correctable: [2]
    outcome: "intact"
  medium:
    directive: "qr"
    options: {text: "HI", hidden: "true"}
    version: 1
    size: 21
    bits:
      - "111111100010101111111"
      - "100000100101101000001"
      - "101110101101001011101"
      - "101110101100001011101"
      - "101110101001101011101"
      - "100000101100101000001"
      - "111111101010101111111"
      - "000000001011100000000"
      - "101111100100101111100"
      - "000000000100100100111"
      - "111001111001010010111"
      - "110010001100000110100"
      - "100110110011010010100"
      - "000000001101111001011"
      - "111111100100101100000"
      - "100000101101111001010"
      - "101110101000100100100"
      - "101110101100100100100"
      - "101110101001010011100"
      - "100000100110000110101"
      - "111111101001010011100"
    data_bytes: [32, 19, 15, 0, 236, 17, 236, 17, 236, 17, 236, 17, 236, 17, 236, 17]
    check_bytes: [180, 192, 76, 19, 1, 25, 108, 37, 46, 104]
    destroyed: []
    damaged: [0]
    correctable: [4]
    outcome: "intact"
  modules:
    directive: "let"
    value:
      - [0, 0]
      - [0, 1]
      - [0, 2]
      - [0, 3]
      - [0, 4]
      - [0, 5]
      - [0, 6]
      - [0, 7]
      - [0, 8]
      - [0, 9]
      - [0, 10]
      - [0, 11]
      - [1, 0]
      - [1, 1]
      - [1, 2]
      - [1, 3]
      - [1, 4]
      - [1, 5]
      - [1, 6]
      - [1, 7]
      - [1, 8]
      - [1, 9]
      - [1, 10]
      - [1, 11]
      - [2, 0]
      - [2, 1]
      - [2, 2]
      - [2, 3]
      - [2, 4]
      - [2, 5]
      - [2, 6]
      - [2, 7]
      - [2, 8]
      - [2, 9]
      - [2, 10]
      - [2, 11]
      - [3, 0]
      - [3, 1]
      - [3, 2]
      - [3, 3]
      - [3, 4]
      - [3, 5]
      - [3, 6]
      - [3, 7]
      - [3, 8]
      - [3, 9]
      - [3, 10]
      - [3, 11]
      - [4, 0]
      - [4, 1]
      - [4, 2]
      - [4, 3]
      - [4, 4]
      - [4, 5]
      - [4, 6]
      - [4, 7]
      - [4, 8]
      - [4, 9]
      - [4, 10]
      - [4, 11]
      - [5, 0]
      - [5, 1]
      - [5, 2]
      - [5, 3]
      - [5, 4]
      - [5, 5]
      - [5, 6]
      - [5, 7]
      - [5, 8]
      - [5, 9]
      - [5, 10]
      - [5, 11]
      - [6, 0]
      - [6, 1]
      - [6, 2]
      - [6, 3]
      - [6, 4]
      - [6, 5]
      - [6, 6]
      - [6, 7]
      - [6, 8]
      - [6, 9]
      - [6, 10]
      - [6, 11]
      - [7, 0]
      - [7, 1]
      - [7, 2]
      - [7, 3]
      - [7, 4]
      - [7, 5]
      - [7, 6]
      - [7, 7]
      - [7, 8]
      - [7, 9]
      - [7, 10]
      - [7, 11]
  patch:
    directive: "let"
    value:
      - [0, 2]
      - [0, 3]
      - [0, 4]
      - [0, 5]
      - [1, 2]
      - [1, 3]
      - [1, 4]
      - [1, 5]
      - [2, 2]
      - [2, 3]
      - [2, 4]
      - [2, 5]
      - [3, 2]
      - [3, 3]
      - [3, 4]
      - [3, 5]
  predict:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"Spoilt bytes\":bytes|length,\"Sure to scan?\":\"yes\"if bytes|length<=limit else\"no\"}"}
    drawn: "7882be9cf63e7d4f"
    it reads:
      - "let: top = randint(0,5)"
      - "let: left = randint(0,8)"
      - "let: limit = choice([4,6])"
      - "let: hits = ([[r,c]for r,c in modules if r>=top and r<top+3 and c>=left and c<left+4]+sample(modules,3))|unique"
      - "let: bytes = [6*(r//4)+c//2+1 for r,c in hits]|unique|sort"
      - "Each thick box is a byte, and each dot is a changed module. This code can mend {eval}`limit` bytes. How many are spoilt? Is it sure to scan?"
      - "drawing: :size: [176,120]"
      - "solution: Reading across, bytes {eval}`bytes | join(sep=\", \")` (1 mark), against a limit of {eval}`limit` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, c12419f9"
    answer:
      - {"Spoilt bytes": 7, "Sure to scan?": "no"}
      - {"Spoilt bytes": 6, "Sure to scan?": "no"}
      - {"Spoilt bytes": 5, "Sure to scan?": "no"}
      - {"Spoilt bytes": 6, "Sure to scan?": "no"}
      - {"Spoilt bytes": 3, "Sure to scan?": "yes"}
      - {"Spoilt bytes": 6, "Sure to scan?": "no"}
    values:
      - "top = 2; left = 0; limit = 6; hits = [[2, 0], [2, 1], [2, 2], [2, 3], [3, 0], [3, 1], [3, 2], [3, 3], [4, 0], [4, 1], [4, 2], [4, 3], [2, 4], [5, 5], [4, 11]]; bytes = [1, 2, 3, 7, 8, 9, 12]; drawing #a44637c2; bytes | join(sep=\", \") = \"1, 2, 3, 7, 8, 9, 12\""
      - "top = 3; left = 0; limit = 4; hits = [[3, 0], [3, 1], [3, 2], [3, 3], [4, 0], [4, 1], [4, 2], [4, 3], [5, 0], [5, 1], [5, 2], [5, 3], [4, 10], [6, 7], [7, 1]]; bytes = [1, 2, 7, 8, 10, 12]; drawing #fa498040; bytes | join(sep=\", \") = \"1, 2, 7, 8, 10, 12\""
      - "top = 4; left = 6; limit = 4; hits = [[4, 6], [4, 7], [4, 8], [4, 9], [5, 6], [5, 7], [5, 8], [5, 9], [6, 6], [6, 7], [6, 8], [6, 9], [4, 4], [4, 3], [2, 8]]; bytes = [5, 8, 9, 10, 11]; drawing #4c717e74; bytes | join(sep=\", \") = \"5, 8, 9, 10, 11\""
      - "top = 5; left = 1; limit = 4; hits = [[5, 1], [5, 2], [5, 3], [5, 4], [6, 1], [6, 2], [6, 3], [6, 4], [7, 1], [7, 2], [7, 3], [7, 4], [2, 2], [1, 7], [4, 7]]; bytes = [2, 4, 7, 8, 9, 10]; drawing #a5c438fe; bytes | join(sep=\", \") = \"2, 4, 7, 8, 9, 10\""
      - "top = 0; left = 6; limit = 4; hits = [[0, 6], [0, 7], [0, 8], [0, 9], [1, 6], [1, 7], [1, 8], [1, 9], [2, 6], [2, 7], [2, 8], [2, 9], [3, 8], [6, 11]]; bytes = [4, 5, 12]; drawing #6a80b9eb; bytes | join(sep=\", \") = \"4, 5, 12\""
      - "top = 0; left = 3; limit = 4; hits = [[0, 3], [0, 4], [0, 5], [0, 6], [1, 3], [1, 4], [1, 5], [1, 6], [2, 3], [2, 4], [2, 5], [2, 6], [5, 1], [3, 1], [6, 2]]; bytes = [1, 2, 3, 4, 7, 8]; drawing #228365d6; bytes | join(sep=\", \") = \"1, 2, 3, 4, 7, 8\""
  predict.drawing-60be2070-1:
    directive: "drawing"
    options: {size: "[176,120]"}
  promise:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "{\"Fewest\":limit+1,\"Most\":8*limit}"}
    drawn: "251c208562586b43"
    it reads:
      - "let: limit = randint(9,15)"
      - "A code promises to mend {eval}`limit` bytes. What are the fewest changed modules that can break the promise, and the most that it can mend? Count only modules in bytes."
      - "solution: $\\eval{limit} + 1 = \\eval{answer[\"Fewest\"]}$ (1 mark), and $8 \\times \\eval{limit} = \\eval{answer[\"Most\"]}$ (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 65ed4b43"
    answer:
      - {Fewest: 16, Most: 120}
      - {Fewest: 11, Most: 80}
      - {Fewest: 13, Most: 96}
      - {Fewest: 14, Most: 104}
      - {Fewest: 12, Most: 88}
      - {Fewest: 10, Most: 72}
    values:
      - "limit = 15; answer[\"Fewest\"] = 16; answer[\"Most\"] = 120"
      - "limit = 10; answer[\"Fewest\"] = 11; answer[\"Most\"] = 80"
      - "limit = 12; answer[\"Fewest\"] = 13; answer[\"Most\"] = 96"
      - "limit = 13; answer[\"Fewest\"] = 14; answer[\"Most\"] = 104"
      - "limit = 11; answer[\"Fewest\"] = 12; answer[\"Most\"] = 88"
      - "limit = 9; answer[\"Fewest\"] = 10; answer[\"Most\"] = 72"
  qr-2ba6f441-1:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", show: "code", play: "true"}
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
      - "001001000101001101110"
      - "000110111010111100001"
      - "100101000010110001100"
      - "100110100101100011000"
      - "000000001010000101010"
      - "111111100010110010010"
      - "100000100011000101010"
      - "101110101001010011010"
      - "101110101010011001100"
      - "101110101110111001100"
      - "100000100101011101101"
      - "111111100011111111100"
    data_bytes: [32, 85, 9, 103, 239, 85, 133, 204, 208]
    check_bytes: [180, 17, 255, 114, 242, 67, 223, 131, 176, 169, 60, 253, 227, 12, 153, 3, 80]
    destroyed: []
    damaged: [0]
    correctable: [8]
    outcome: "intact"
  qr-4717c2e9-1:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", blot: "[10,10,8,6]", show: "code, bytes", legend: "false"}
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
  qr-4a9665ab-1:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", count: "14", seed: "1", show: "code, bytes", legend: "false"}
    drawn: "4d8d5115373f6bce"
    version: 1
    size: 21
    bits:
      - "111111101111001111111"
      - "100000101010101000001"
      - "101110101100101011101"
      - "101110100100001011101"
      - "101110100011001011101"
      - "100000101111001000001"
      - "111111101010101111111"
      - "000000001111100000000"
      - "001110101000011100111"
      - "000001000101001101110"
      - "000110111010110100001"
      - "100101000010110001100"
      - "100111100101100011000"
      - "000000001010100100010"
      - "111111100011110010010"
      - "100000100011000101110"
      - "101110101001010011010"
      - "101110101010011101100"
      - "101110101110111001100"
      - "100000100101011101110"
      - "111111100011110111000"
    data_bytes: [32, 85, 9, 103, 239, 85, 133, 204, 208]
    check_bytes: [180, 17, 255, 114, 242, 67, 223, 131, 176, 169, 60, 253, 227, 12, 153, 3, 80]
    destroyed: [0, 4, 5, 6, 9, 11, 13, 15, 18, 23, 24]
    damaged: [11]
    correctable: [8]
    outcome: "uncertain"
  qr-fdb6d4db-1:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", show: "code, bytes", legend: "false"}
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
      - "001001000101001101110"
      - "000110111010111100001"
      - "100101000010110001100"
      - "100110100101100011000"
      - "000000001010000101010"
      - "111111100010110010010"
      - "100000100011000101010"
      - "101110101001010011010"
      - "101110101010011001100"
      - "101110101110111001100"
      - "100000100101011101101"
      - "111111100011111111100"
    data_bytes: [32, 85, 9, 103, 239, 85, 133, 204, 208]
    check_bytes: [180, 17, 255, 114, 242, 67, 223, 131, 176, 169, 60, 253, 227, 12, 153, 3, 80]
    destroyed: []
    damaged: [0]
    correctable: [8]
    outcome: "intact"
  quartile:
    directive: "qr"
    options: {text: "HI", level: "q", hidden: "true"}
    version: 1
    size: 21
    bits:
      - "111111101100001111111"
      - "100000100111101000001"
      - "101110101000101011101"
      - "101110101010001011101"
      - "101110100001001011101"
      - "100000101010101000001"
      - "111111101010101111111"
      - "000000001101100000000"
      - "010101111001111101101"
      - "001011010010010101001"
      - "111101111011001110100"
      - "110010010000011110011"
      - "101101110010111100101"
      - "000000001001111010111"
      - "111111101111001011000"
      - "100000101001101000100"
      - "101110100011111000111"
      - "101110101110011100011"
      - "101110100101011101101"
      - "100000101001100101001"
      - "111111100110010100100"
    data_bytes: [32, 19, 15, 0, 236, 17, 236, 17, 236, 17, 236, 17, 236]
    check_bytes: [106, 13, 43, 90, 203, 58, 228, 214, 189, 224, 103, 187, 132]
    destroyed: []
    damaged: [0]
    correctable: [6]
    outcome: "intact"
  rows:
    directive: "let"
    value: 8
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "count_specks"
      - "within"
      - "predict"
      - "extremes"
      - "worst_place"
      - "promise"
      - "break_it"
    marks: 4
    marks_at: {core: 4, support: 2, stretch: 5}
  show-2fbf383e-1:
    directive: "show"
    options: {of: "levels"}
  specks:
    directive: "qr"
    options: {text: "STILL HERE", level: "h", count: "14", seed: "1"}
    drawn: "4d8d5115373f6bce"
    version: 1
    size: 21
    bits:
      - "111111101111001111111"
      - "100000101010101000001"
      - "101110101100101011101"
      - "101110100100001011101"
      - "101110100011001011101"
      - "100000101111001000001"
      - "111111101010101111111"
      - "000000001111100000000"
      - "001110101000011100111"
      - "000001000101001101110"
      - "000110111010110100001"
      - "100101000010110001100"
      - "100111100101100011000"
      - "000000001010100100010"
      - "111111100011110010010"
      - "100000100011000101110"
      - "101110101001010011010"
      - "101110101010011101100"
      - "101110101110111001100"
      - "100000100101011101110"
      - "111111100011110111000"
    data_bytes: [32, 85, 9, 103, 239, 85, 133, 204, 208]
    check_bytes: [180, 17, 255, 114, 242, 67, 223, 131, 176, 169, 60, 253, 227, 12, 153, 3, 80]
    destroyed: [0, 4, 5, 6, 9, 11, 13, 15, 18, 23, 24]
    damaged: [11]
    correctable: [8]
    outcome: "uncertain"
  survive:
    directive: "question"
    options: {practice: "true", answer: "spoilt<=code.correctable[0]"}
    drawn: "bb849db50d07339f"
    it reads:
      - "let: level = choice([\"L\",\"M\",\"Q\",\"H\"])"
      - "let: spoilt = randint(2,9)"
      - "let: changed = randint(spoilt+1,5*spoilt)"
      - "qr: :text: HI :hidden: true"
      - "A smudge changes {eval}`changed` modules, in {eval}`spoilt` bytes of the smallest code at level {eval}`level`. Is it sure to scan?"
      - "solution: Only the bytes count. Level {eval}`level` mends {eval}`code.correctable[0]`, and {eval}`spoilt` are spoilt."
    answer: [true]
    values:
      - "level = \"L\"; spoilt = 2; changed = 3; code #b890613f; code.correctable[0] = 2"
  survive.code:
    directive: "qr"
    options: {text: "HI", hidden: "true"}
  table-b24e835a-1:
    directive: "table"
    options: {for: "row in levels.rows", across: "true"}
    rows:
      - ["L", 2, "?"]
      - ["M", 4, "?"]
      - ["Q", 6, "?"]
      - ["H", 8, "?"]
    head:
      - "Level"
      - "Promised"
      - "Our codes survived"
  within:
    directive: "question"
    options: {marks: "1", level: "support", answer: "{\"Sure to scan\":\"A\"if spoilt[0]<=limit else\"B\"}"}
    drawn: "1bcc05c8c1664d39"
    it reads:
      - "let: limit = choice(levels.column[\"Wrong bytes mended\"][1:])"
      - "let: spoilt = shuffle([limit-randint(0,2),limit+randint(1,3)])"
      - "Two codes can each mend {eval}`limit` bytes. A has {eval}`spoilt[0]` spoilt, and B has {eval}`spoilt[1]`. Which is sure to scan?"
      - "solution: {eval}`spoilt | min` is within the limit of {eval}`limit`."
    "it stands in": "sheet"
    in the maker: "120 copies, 0946acc1"
    answer:
      - {"Sure to scan": "A"}
      - {"Sure to scan": "B"}
      - {"Sure to scan": "A"}
      - {"Sure to scan": "B"}
      - {"Sure to scan": "B"}
      - {"Sure to scan": "B"}
    values:
      - "limit = 6; spoilt = [5, 9]; spoilt | min = 5; spoilt[0] = 5; spoilt[1] = 9"
      - "limit = 4; spoilt = [5, 4]; spoilt | min = 4; spoilt[0] = 5; spoilt[1] = 4"
      - "limit = 6; spoilt = [4, 7]; spoilt | min = 4; spoilt[0] = 4; spoilt[1] = 7"
      - "limit = 8; spoilt = [10, 6]; spoilt | min = 6; spoilt[0] = 10; spoilt[1] = 6"
      - "limit = 8; spoilt = [10, 8]; spoilt | min = 8; spoilt[0] = 10; spoilt[1] = 8"
      - "limit = 8; spoilt = [9, 6]; spoilt | min = 6; spoilt[0] = 9; spoilt[1] = 6"
  worst_place:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Most bytes\":across*down}"}
    drawn: "d209336298e20aa2"
    it reads:
      - "let: wide = randint(3,7)"
      - "let: tall = randint(3,7)"
      - "let: across = wide//2+1"
      - "let: down = (tall+2)//4+1"
      - "Bytes lie in a grid, each 2 modules wide and 4 tall. A sticker covers a patch {eval}`wide` wide and {eval}`tall` tall. In the worst place, how many bytes can it touch? Show why."
      - "space: :lines: 2"
      - "solution: Across (1 mark) times down (1 mark): $\\eval{across} \\times \\eval{down} = \\eval{answer[\"Most bytes\"]}$ (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, e1f28ffc"
    answer:
      - {"Most bytes": 6}
      - {"Most bytes": 4}
      - {"Most bytes": 8}
      - {"Most bytes": 8}
      - {"Most bytes": 8}
      - {"Most bytes": 12}
    values:
      - "wide = 4; tall = 4; across = 3; down = 2; answer[\"Most bytes\"] = 6"
      - "wide = 3; tall = 5; across = 2; down = 2; answer[\"Most bytes\"] = 4"
      - "wide = 7; tall = 5; across = 4; down = 2; answer[\"Most bytes\"] = 8"
      - "wide = 6; tall = 3; across = 4; down = 2; answer[\"Most bytes\"] = 8"
      - "wide = 7; tall = 3; across = 4; down = 2; answer[\"Most bytes\"] = 8"
      - "wide = 7; tall = 6; across = 4; down = 3; answer[\"Most bytes\"] = 12"
  worst_place.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
