# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  paper.marks: 17
  "paper.marks_at[\"stretch\"]": 16
  "paper.marks_at[\"support\"]": 16
private:
  - "audience: teacher"
  - "plan: Minutes | Step | Do |"
  - "teacher: Marking"
results:
  blocked:
    directive: "question"
    options: {where: "spoilt[0]!=cap[2]", marks: "3", level: "core", answer: "[card|join for card in spoilt]", form: "any-order", line: "false"}
    drawn: "22c06ac79509d8d1"
    it reads:
      - "let: cap = [[n//9,n//3%3,n%3]for n in sample(range(end=27),3)]"
      - "let: spoilt = [[(6-cap[x][i]-cap[y][i])%3 for i in range(end=3)]for x,y in[[0,1],[0,2],[1,2]]]"
      - "The SET cards {eval}`[card | join for card in cap] | join(sep=\", \", last=\" and \")` are a cap. Which three other cards cannot be added to it?"
      - "space: :lines: 2"
    "it stands in": "paper"
    in the maker: "120 copies, 24292943"
    answer:
      - ["012", "010", "212"]
      - ["022", "201", "222"]
      - ["211", "002", "102"]
      - ["011", "122", "221"]
      - ["021", "210", "022"]
      - ["211", "012", "011"]
    values:
      - "cap = [[1, 1, 0], [2, 1, 1], [2, 1, 0]]; spoilt = [[0, 1, 2], [0, 1, 0], [2, 1, 2]]; [card | join for card in cap] | join(sep=\", \", last=\" and \") = \"110, 211 and 210\""
      - "cap = [[0, 0, 1], [0, 1, 0], [1, 0, 1]]; spoilt = [[0, 2, 2], [2, 0, 1], [2, 2, 2]]; [card | join for card in cap] | join(sep=\", \", last=\" and \") = \"001, 010 and 101\""
      - "cap = [[1, 1, 1], [0, 1, 1], [2, 2, 0]]; spoilt = [[2, 1, 1], [0, 0, 2], [1, 0, 2]]; [card | join for card in cap] | join(sep=\", \", last=\" and \") = \"111, 011 and 220\""
      - "cap = [[2, 1, 2], [1, 1, 0], [0, 0, 2]]; spoilt = [[0, 1, 1], [1, 2, 2], [2, 2, 1]]; [card | join for card in cap] | join(sep=\", \", last=\" and \") = \"212, 110 and 002\""
      - "cap = [[2, 1, 2], [1, 0, 0], [2, 1, 1]]; spoilt = [[0, 2, 1], [2, 1, 0], [0, 2, 2]]; [card | join for card in cap] | join(sep=\", \", last=\" and \") = \"212, 100 and 211\""
      - "cap = [[2, 1, 2], [2, 1, 0], [1, 1, 2]]; spoilt = [[2, 1, 1], [0, 1, 2], [0, 1, 1]]; [card | join for card in cap] | join(sep=\", \", last=\" and \") = \"212, 210 and 112\""
  blocked.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  chance:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "(1/(size-2))|fraction"}
    drawn: "9e42c90a8a7440b9"
    it reads:
      - "let: size = 6*randint(2,17)+choice([1,3])"
      - "In a game of {eval}`size` cards, a set is three cards, and any two belong to exactly one set. Three are dealt at random. What is the chance that they are a set? Explain."
      - "space: :lines: 2"
      - "solution: Two cards settle the third (1 mark), out of {eval}`size - 2` (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 2f118920"
    answer:
      - "1/85"
      - "1/73"
      - "1/91"
      - "1/53"
      - "1/47"
      - "1/43"
    values:
      - "size = 87; size - 2 = 85"
      - "size = 75; size - 2 = 73"
      - "size = 93; size - 2 = 91"
      - "size = 55; size - 2 = 53"
      - "size = 49; size - 2 = 47"
      - "size = 45; size - 2 = 43"
  chance.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  count_sets:
    directive: "question"
    options: {marks: "3", level: "core", answer: "{\"Pairs\":choose(size,2),\"Sets\":choose(size,2)/3}"}
    drawn: "ae9c157aa064dcbe"
    it reads:
      - "let: size = choice([7,13,15,19,21,25,31])"
      - "A new game has {eval}`size` cards. A set is three cards, and any two cards belong to exactly one set. How many pairs of cards are there, and how many sets?"
      - "space: :lines: 2"
      - "solution: $\\eval{size} \\times \\eval{size - 1} \\div 2 = \\eval{answer.Pairs}$. A set holds three pairs (1 mark): $\\eval{answer.Pairs} \\div 3 = \\eval{answer.Sets}$."
    "it stands in": "paper"
    in the maker: "120 copies, 29d86339"
    answer:
      - {Pairs: 105, Sets: 35}
      - {Pairs: 465, Sets: 155}
      - {Pairs: 78, Sets: 26}
      - {Pairs: 210, Sets: 70}
      - {Pairs: 300, Sets: 100}
      - {Pairs: 171, Sets: 57}
    values:
      - "size = 15; answer.Pairs = 105; answer.Sets = 35; size - 1 = 14"
      - "size = 31; answer.Pairs = 465; answer.Sets = 155; size - 1 = 30"
      - "size = 13; answer.Pairs = 78; answer.Sets = 26; size - 1 = 12"
      - "size = 21; answer.Pairs = 210; answer.Sets = 70; size - 1 = 20"
      - "size = 25; answer.Pairs = 300; answer.Sets = 100; size - 1 = 24"
      - "size = 19; answer.Pairs = 171; answer.Sets = 57; size - 1 = 18"
  count_sets.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  deck_size:
    directive: "question"
    options: {marks: "2", level: "support", answer: "sizes*flavours*kinds"}
    drawn: "4af8ad091d38ad52"
    it reads:
      - "let: sizes = randint(2,5)"
      - "let: flavours = randint(3,6)"
      - "let: kinds = randint(2,4)"
      - "Another deck of ices has {eval}`sizes` sizes, {eval}`flavours` flavours and {eval}`kinds` kinds, with one card for each way of choosing. How many cards has it?"
      - "space: :lines: 1"
      - "solution: $\\eval{sizes} \\times \\eval{flavours} \\times \\eval{kinds} = \\eval{answer}$ (1 mark for multiplying)."
    "it stands in": "paper"
    in the maker: "120 copies, f6c93fb1"
    answer: [80, 36, 30, 96, 36, 30]
    values:
      - "sizes = 4; flavours = 5; kinds = 4"
      - "sizes = 3; flavours = 3; kinds = 4"
      - "sizes = 2; flavours = 5; kinds = 3"
      - "sizes = 4; flavours = 6; kinds = 4"
      - "sizes = 3; flavours = 6; kinds = 2"
      - "sizes = 3; flavours = 5; kinds = 2"
  deck_size.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  doubled:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "e957f326a66d7905"
    it reads:
      - "let: size = randint(10,20)"
      - "You have a cap of {eval}`size` SET cards. Give the deck one more feature, and copy each card twice: with 0 for that feature, and with 1. Prove that the {eval}`2 * size` cards are a cap."
      - "space: :lines: 4"
      - "solution: With no 2s, a set has the new feature all the same (1 mark). So it is copies of three different cards of the cap (1 mark), which would be a set themselves (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 11d39418"
    values:
      - "size = 16; 2 * size = 32"
      - "size = 15; 2 * size = 30"
      - "size = 10; 2 * size = 20"
      - "size = 17; 2 * size = 34"
      - "size = 13; 2 * size = 26"
      - "size = 20; 2 * size = 40"
  doubled.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  evidence:
    directive: "question"
    options: {marks: "2", level: "support, core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A player finds some cards with no set, and no other card can be added without making one. Does that prove that no cap is larger? Explain."
      - "solution: No (1 mark). A different choice of cards might go further, and a proof must rule out every choice (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  fourth:
    directive: "question"
    options: {marks: "2", level: "core", answer: "xor(xor(start[0],start[1]),start[2])|binary(width=8)"}
    drawn: "015931cca1819091"
    it reads:
      - "let: start = sample(range(end=256),3)"
      - "In a deck with four features, which card makes a quad with {eval}`[card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \")`?"
      - "space: :grid: 4x8"
    "it stands in": "paper"
    in the maker: "120 copies, 92ffcaae"
    answer:
      - "11100011"
      - "01001111"
      - "11000000"
      - "10010000"
      - "00111110"
      - "11100101"
    values:
      - "start = [78, 219, 118]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"01001110, 11011011 and 01110110\""
      - "start = [48, 149, 234]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"00110000, 10010101 and 11101010\""
      - "start = [32, 212, 52]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"00100000, 11010100 and 00110100\""
      - "start = [9, 121, 224]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"00001001, 01111001 and 11100000\""
      - "start = [103, 85, 12]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"01100111, 01010101 and 00001100\""
      - "start = [200, 250, 215]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"11001000, 11111010 and 11010111\""
  fourth.space-db13ca09-1:
    directive: "space"
    options: {grid: "4x8"}
  ice:
    directive: "question"
    options: {marks: "3", level: "support", answer: "[ices[f][(6-pair[0][f]-pair[1][f])%3]for f in range(end=3)]|join(sep=\"\")"}
    drawn: "ef7b2c14288185fc"
    it reads:
      - "let: pair = [[n//9,n//3%3,n%3]for n in sample(range(end=27),2)]"
      - "Ices follow the rule for sets. Each is {eval}`[kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \")`; and a {eval}`ices[2] | join(sep=\", \", last=\" or \")`. Which ice finishes this set?"
      - "table: :rows: [[ices[f][card[f]]for f in range(end=3)]for card in pair] :head: Size, Flavour, Kind"
    "it stands in": "paper"
    in the maker: "120 copies, 7de04759"
    answer:
      - "medium lemon cone"
      - "medium toffee cone"
      - "medium lemon tub"
      - "small lemon cone"
      - "large lemon lolly"
      - "large mint tub"
    values:
      - "pair = [[2, 1, 1], [0, 1, 2]]; table #cda90583; [kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \") = \"small, medium or large; mint, lemon or toffee\"; ices[2] | join(sep=\", \", last=\" or \") = \"cone, tub or lolly\""
      - "pair = [[2, 1, 2], [0, 0, 1]]; table #c869889f; [kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \") = \"small, medium or large; mint, lemon or toffee\"; ices[2] | join(sep=\", \", last=\" or \") = \"cone, tub or lolly\""
      - "pair = [[1, 1, 2], [1, 1, 0]]; table #aa4e896d; [kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \") = \"small, medium or large; mint, lemon or toffee\"; ices[2] | join(sep=\", \", last=\" or \") = \"cone, tub or lolly\""
      - "pair = [[1, 1, 0], [2, 1, 0]]; table #057bba80; [kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \") = \"small, medium or large; mint, lemon or toffee\"; ices[2] | join(sep=\", \", last=\" or \") = \"cone, tub or lolly\""
      - "pair = [[1, 2, 0], [0, 0, 1]]; table #eba31a45; [kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \") = \"small, medium or large; mint, lemon or toffee\"; ices[2] | join(sep=\", \", last=\" or \") = \"cone, tub or lolly\""
      - "pair = [[1, 1, 1], [0, 2, 1]]; table #3a23dee2; [kinds | join(sep=\", \", last=\" or \") for kinds in ices[:2]] | join(sep=\"; \") = \"small, medium or large; mint, lemon or toffee\"; ices[2] | join(sep=\", \", last=\" or \") = \"cone, tub or lolly\""
  ice.table-b6de841a-1:
    directive: "table"
    options: {rows: "[[ices[f][card[f]]for f in range(end=3)]for card in pair]", head: "Size, Flavour, Kind"}
  ices:
    directive: "let"
    value:
      - ["small", "medium", "large"]
      - ["mint", "lemon", "toffee"]
      - ["cone", "tub", "lolly"]
  monster:
    directive: "question"
    options: {marks: "3", level: "support, core", answer: "[monsters[f][last[f]]for f in range(end=3)]|join(sep=\"\")"}
    drawn: "325b9c458a6b6927"
    it reads:
      - "let: start = [[card//16,card//4%4,card%4]for card in sample(range(end=64),3)]"
      - "let: last = [xor(xor(start[0][f],start[1][f]),start[2][f])for f in range(end=3)]"
      - "Monsters follow the rule for quads. Each is {eval}`[kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \")`; and a {eval}`monsters[2] | join(sep=\", \", last=\" or \")`. Which monster finishes this quad?"
      - "table: :rows: [[monsters[f][card[f]]for f in range(end=3)]for card in start] :head: Size, Skin, Kind"
    "it stands in": "paper"
    in the maker: "120 copies, 304e56bd"
    answer:
      - "big scaly troll"
      - "big scaly troll"
      - "tiny spiky goblin"
      - "big slimy dragon"
      - "huge spiky dragon"
      - "small slimy troll"
    values:
      - "start = [[1, 3, 3], [3, 1, 2], [0, 3, 1]]; last = [2, 1, 0]; table #a16e36f2; [kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \") = \"tiny, small, big or huge; furry, scaly, slimy or spiky\"; monsters[2] | join(sep=\", \", last=\" or \") = \"troll, dragon, ghost or goblin\""
      - "start = [[1, 2, 0], [3, 2, 2], [0, 1, 2]]; last = [2, 1, 0]; table #bca8e99b; [kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \") = \"tiny, small, big or huge; furry, scaly, slimy or spiky\"; monsters[2] | join(sep=\", \", last=\" or \") = \"troll, dragon, ghost or goblin\""
      - "start = [[0, 0, 2], [0, 1, 3], [0, 2, 2]]; last = [0, 3, 3]; table #780b268f; [kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \") = \"tiny, small, big or huge; furry, scaly, slimy or spiky\"; monsters[2] | join(sep=\", \", last=\" or \") = \"troll, dragon, ghost or goblin\""
      - "start = [[3, 3, 2], [2, 0, 2], [3, 1, 1]]; last = [2, 2, 1]; table #72ab1313; [kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \") = \"tiny, small, big or huge; furry, scaly, slimy or spiky\"; monsters[2] | join(sep=\", \", last=\" or \") = \"troll, dragon, ghost or goblin\""
      - "start = [[0, 3, 3], [1, 0, 1], [2, 0, 3]]; last = [3, 3, 1]; table #85d21fc4; [kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \") = \"tiny, small, big or huge; furry, scaly, slimy or spiky\"; monsters[2] | join(sep=\", \", last=\" or \") = \"troll, dragon, ghost or goblin\""
      - "start = [[1, 3, 0], [0, 3, 2], [0, 2, 2]]; last = [1, 2, 0]; table #001bc331; [kinds | join(sep=\", \", last=\" or \") for kinds in monsters[:2]] | join(sep=\"; \") = \"tiny, small, big or huge; furry, scaly, slimy or spiky\"; monsters[2] | join(sep=\", \", last=\" or \") = \"troll, dragon, ghost or goblin\""
  monster.table-988d2cb9-1:
    directive: "table"
    options: {rows: "[[monsters[f][card[f]]for f in range(end=3)]for card in start]", head: "Size, Skin, Kind"}
  monsters:
    directive: "let"
    value:
      - ["tiny", "small", "big", "huge"]
      - ["furry", "scaly", "slimy", "spiky"]
      - ["troll", "dragon", "ghost", "goblin"]
  paper:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", duplex: "true"}
    order:
      - "spot"
      - "spot_hard"
      - "spoilt_by"
      - "monster"
      - "short_fourth"
      - "fourth"
      - "smudged"
      - "two_quads"
      - "ice"
      - "short_third"
      - "third"
      - "deck_size"
      - "count_sets"
      - "blocked"
      - "chance"
      - "doubled"
      - "why_three"
      - "evidence"
    marks: 17
    marks_at: {core: 17, support: 16, stretch: 16}
  short_fourth:
    directive: "question"
    options: {where: "start|sum%3==2", marks: "2", level: "support", answer: "xor(xor(start[0],start[1]),start[2])|binary(width=4)", line: "false"}
    drawn: "bc63bd864b4262ba"
    it reads:
      - "let: start = sample(range(end=16),3)"
      - "In a deck with two features, which card makes a quad with {eval}`[card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \")`? Fill the grid, and make every column even."
      - "space: :grid: 4x4"
    "it stands in": "paper"
    in the maker: "120 copies, bd454468"
    answer:
      - "0110"
      - "1010"
      - "0100"
      - "0100"
      - "0010"
      - "0101"
    values:
      - "start = [4, 13, 15]; [card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \") = \"0100, 1101 and 1111\""
      - "start = [15, 5, 0]; [card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \") = \"1111, 0101 and 0000\""
      - "start = [12, 3, 11]; [card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \") = \"1100, 0011 and 1011\""
      - "start = [6, 0, 2]; [card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \") = \"0110, 0000 and 0010\""
      - "start = [8, 4, 14]; [card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \") = \"1000, 0100 and 1110\""
      - "start = [1, 9, 13]; [card | binary(width=4) for card in start] | join(sep=\", \", last=\" and \") = \"0001, 1001 and 1101\""
  short_fourth.space-0c222727-1:
    directive: "space"
    options: {grid: "4x4"}
  short_third:
    directive: "question"
    options: {where: "a!=b", marks: "2", level: "support", answer: "[(6-a[i]-b[i])%3 for i in range(end=3)]|join", line: "false"}
    drawn: "83ee39f9023b5b29"
    it reads:
      - "let: a = [randint(0,2)for i in range(end=3)]"
      - "let: b = [randint(0,2)for i in range(end=3)]"
      - "A SET deck has three features. Which card makes a set with {eval}`a | join` and {eval}`b | join`? Fill the grid so that each column adds up to 0, 3 or 6."
      - "space: :grid: 3x3"
    "it stands in": "paper"
    in the maker: "120 copies, cdacb1bc"
    answer:
      - "000"
      - "020"
      - "220"
      - "021"
      - "202"
      - "001"
    values:
      - "a = [1, 0, 1]; b = [2, 0, 2]; a | join = \"101\"; b | join = \"202\""
      - "a = [1, 1, 2]; b = [2, 0, 1]; a | join = \"112\"; b | join = \"201\""
      - "a = [2, 2, 2]; b = [2, 2, 1]; a | join = \"222\"; b | join = \"221\""
      - "a = [1, 1, 2]; b = [2, 0, 0]; a | join = \"112\"; b | join = \"200\""
      - "a = [2, 0, 0]; b = [2, 0, 1]; a | join = \"200\"; b | join = \"201\""
      - "a = [2, 2, 1]; b = [1, 1, 1]; a | join = \"221\"; b | join = \"111\""
  short_third.space-cecc2b48-1:
    directive: "space"
    options: {grid: "3x3"}
  smudged:
    directive: "question"
    options: {where: "seen|unique|length==4", marks: "3", level: "stretch", answer: "{\"Column\":place}"}
    drawn: "8aafe7d9f2edfcfd"
    it reads:
      - "let: start = sample(range(end=256),3)"
      - "let: last = xor(xor(start[0],start[1]),start[2])"
      - "let: place = randint(1,8)"
      - "let: seen = start+[xor(last,2**(8-place))]"
      - "{eval}`[card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \")` were a quad, until one bit changed. In which column is it, counting from 1 on the left? Can you tell which card changed? Explain."
      - "solution: It is odd (1 mark). No: that bit of any card would mend it (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 65c0eed8"
    answer:
      - {Column: 8}
      - {Column: 7}
      - {Column: 6}
      - {Column: 1}
      - {Column: 6}
      - {Column: 2}
    values:
      - "start = [22, 119, 153]; last = 248; place = 8; seen = [22, 119, 153, 249]; [card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \") = \"00010110, 01110111, 10011001 and 11111001\""
      - "start = [167, 69, 206]; last = 44; place = 7; seen = [167, 69, 206, 46]; [card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \") = \"10100111, 01000101, 11001110 and 00101110\""
      - "start = [74, 231, 203]; last = 102; place = 6; seen = [74, 231, 203, 98]; [card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \") = \"01001010, 11100111, 11001011 and 01100010\""
      - "start = [239, 68, 193]; last = 106; place = 1; seen = [239, 68, 193, 234]; [card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \") = \"11101111, 01000100, 11000001 and 11101010\""
      - "start = [13, 72, 7]; last = 66; place = 6; seen = [13, 72, 7, 70]; [card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \") = \"00001101, 01001000, 00000111 and 01000110\""
      - "start = [131, 81, 159]; last = 77; place = 2; seen = [131, 81, 159, 13]; [card | binary(width=8) for card in seen] | join(sep=\", \", last=\" and \") = \"10000011, 01010001, 10011111 and 00001101\""
  spoilt_by:
    directive: "question"
    options: {where: "cards|unique|length==4", marks: "1", level: "support", repeat: "2", answer: "[\"number\",\"colour\",\"shape\"][feature]"}
    drawn: "921d9e2ac5418a54"
    it reads:
      - "let: start = sample(range(end=64),3)"
      - "let: feature = randint(0,2)"
      - "let: cards = start+[xor(xor(xor(start[0],start[1]),start[2]),randint(1,3)*4**(2-feature))]"
      - "These are not a quad. Which feature spoils them: number, colour or shape?"
      - "quads: :labels: none :reveal: false :legend: false"
    "it stands in": "paper"
    in the maker: "120 copies, d4eb72f3"
    answer:
      - ["colour", "colour"]
      - ["shape", "shape"]
      - ["colour", "colour"]
      - ["number", "colour"]
      - ["number", "number"]
      - ["shape", "colour"]
    values:
      - ["start = [44, 19, 6]; feature = 1; cards = [44, 19, 6, 61]; quads #f93db3db", "start = [4, 32, 56]; feature = 1; cards = [4, 32, 56, 16]; quads #d35ab13c"]
      - ["start = [5, 39, 0]; feature = 2; cards = [5, 39, 0, 35]; quads #d9ab94d5", "start = [36, 9, 35]; feature = 2; cards = [36, 9, 35, 12]; quads #75e32aa2"]
      - ["start = [44, 32, 58]; feature = 1; cards = [44, 32, 58, 62]; quads #ef167ff8", "start = [7, 34, 46]; feature = 1; cards = [7, 34, 46, 15]; quads #53ceedf2"]
      - ["start = [9, 36, 12]; feature = 0; cards = [9, 36, 12, 49]; quads #76f33d79", "start = [13, 56, 20]; feature = 1; cards = [13, 56, 20, 37]; quads #a64c80e7"]
      - ["start = [41, 34, 14]; feature = 0; cards = [41, 34, 14, 37]; quads #13dfce65", "start = [58, 22, 10]; feature = 0; cards = [58, 22, 10, 54]; quads #45ddd86d"]
      - ["start = [11, 32, 4]; feature = 2; cards = [11, 32, 4, 44]; quads #d95b9b0b", "start = [0, 56, 32]; feature = 1; cards = [0, 56, 32, 20]; quads #86633c4b"]
  spoilt_by.quads-247a29ab-1:
    directive: "quads"
    options: {labels: "none", reveal: "false", legend: "false"}
  spot:
    directive: "puzzle"
    options: {kind: "find-quad", marks: "2", level: "core", deal: "7", labels: "binary"}
    drawn: "f949056abaf3fb2c"
    "it stands in": "paper"
    in the maker: "120 copies, 05911960"
    answer:
      - [1, 2, 53, 54]
      - [4, 29, 43, 50]
      - [15, 16, 32, 63]
      - [7, 15, 48, 56]
      - [3, 16, 33, 50]
      - [1, 7, 16, 22]
  spot_hard:
    directive: "puzzle"
    options: {kind: "find-quad", marks: "2", level: "stretch", deal: "9", labels: "none"}
    drawn: "0df691eb30ba7778"
    "it stands in": "paper"
    in the maker: "120 copies, 9a2d97c8"
    answer:
      - [0, 28, 35, 63]
      - [8, 19, 42, 49]
      - [12, 13, 44, 45]
      - [1, 6, 41, 46]
      - [11, 23, 32, 60]
      - [5, 12, 36, 45]
  third:
    directive: "question"
    options: {where: "a!=b", marks: "2", level: "core", answer: "[(6-a[i]-b[i])%3 for i in range(end=5)]|join"}
    drawn: "0b3b1c8eed6c0f7b"
    it reads:
      - "let: a = [randint(0,2)for i in range(end=5)]"
      - "let: b = [randint(0,2)for i in range(end=5)]"
      - "A SET deck has five features. Which card makes a set with {eval}`a | join` and {eval}`b | join`?"
      - "space: :grid: 3x5"
    "it stands in": "paper"
    in the maker: "120 copies, 7668a4e6"
    answer:
      - "12010"
      - "21010"
      - "10201"
      - "12011"
      - "00020"
      - "21220"
    values:
      - "a = [0, 0, 1, 1, 2]; b = [2, 1, 2, 1, 1]; a | join = \"00112\"; b | join = \"21211\""
      - "a = [0, 1, 2, 0, 2]; b = [1, 1, 1, 2, 1]; a | join = \"01202\"; b | join = \"11121\""
      - "a = [2, 0, 1, 0, 0]; b = [0, 0, 0, 0, 2]; a | join = \"20100\"; b | join = \"00002\""
      - "a = [0, 0, 0, 0, 1]; b = [2, 1, 0, 2, 1]; a | join = \"00001\"; b | join = \"21021\""
      - "a = [1, 2, 0, 2, 0]; b = [2, 1, 0, 2, 0]; a | join = \"12020\"; b | join = \"21020\""
      - "a = [2, 2, 0, 1, 1]; b = [2, 0, 1, 0, 2]; a | join = \"22011\"; b | join = \"20102\""
  third.space-a2dc796e-1:
    directive: "space"
    options: {grid: "3x5"}
  two_quads:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"F\":xor(xor(start[0],start[1]),start[2])|binary(width=8)}"}
    drawn: "d6c62014a34c786a"
    it reads:
      - "let: start = sample(range(end=256),3)"
      - "Of six cards, A, B, C and D are a quad, and so are A, B, E and F. Use odd and even to explain why C, D, E and F must be a quad too. Then find F, if C, D and E are {eval}`[card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \")`."
      - "space: :lines: 4"
      - "solution: In each column, C + D and E + F have the same parity as A + B (1 mark), so their total is even (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, cd000497"
    answer:
      - {F: "11110000"}
      - {F: "00110100"}
      - {F: "01100011"}
      - {F: "11100100"}
      - {F: "01001111"}
      - {F: "10000100"}
    values:
      - "start = [96, 128, 16]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"01100000, 10000000 and 00010000\""
      - "start = [73, 98, 31]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"01001001, 01100010 and 00011111\""
      - "start = [113, 53, 39]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"01110001, 00110101 and 00100111\""
      - "start = [243, 235, 252]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"11110011, 11101011 and 11111100\""
      - "start = [132, 181, 126]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"10000100, 10110101 and 01111110\""
      - "start = [193, 238, 171]; [card | binary(width=8) for card in start] | join(sep=\", \", last=\" and \") = \"11000001, 11101110 and 10101011\""
  two_quads.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  why_three:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Three digits are each 0, 1 or 2. Two are equal, and the other is different. Prove that their total is not a multiple of 3."
      - "solution: Three equal digits make a multiple of 3 (1 mark), and changing one moves the total by 1 or 2 (1 mark). A list of all six cases also earns both."
    "it stands in": "paper"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
