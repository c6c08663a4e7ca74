# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  mending.marks: 15
  "mending.marks_at[\"stretch\"]": 15
  "mending.marks_at[\"support\"]": 15
  paper.marks: 16
  "paper.marks_at[\"stretch\"]": 17
  "paper.marks_at[\"support\"]": 16
settings:
  count_from: "1"
private:
  - "audience: teacher"
  - "teacher: Marking"
  - "teacher: Marking"
  - "teacher: Hamming’s code, on the core paper"
results:
  accomplice:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "pair[1]"}
    drawn: "0779a99aa1cbf99f"
    it reads:
      - "let: pair = sample([p for p in range(start=1,end=16)if p not in checks],2)"
      - "let: blamed = xor(pair[0],pair[1])"
      - "Two bits of a Hamming codeword of 15 bits go wrong, and the checks blame position {eval}`blamed`. One of the two is at position {eval}`pair[0]`. Where is the other?"
      - "space: :lines: 1"
      - "solution: {eval}`blamed | binary(width=4)` XOR {eval}`pair[0] | binary(width=4)` is {eval}`answer | binary(width=4)`."
      - "teacher: Give 1 mark for comparing the checks that watch the two positions, and 1 for the answer."
    "it stands in": "mending"
    in the maker: "120 copies, 22f8e223"
    answer: [3, 7, 3, 11, 9, 3]
    values:
      - "pair = [9, 3]; blamed = 10; answer | binary(width=4) = \"0011\"; blamed | binary(width=4) = \"1010\"; pair[0] = 9; pair[0] | binary(width=4) = \"1001\""
      - "pair = [9, 7]; blamed = 14; answer | binary(width=4) = \"0111\"; blamed | binary(width=4) = \"1110\"; pair[0] = 9; pair[0] | binary(width=4) = \"1001\""
      - "pair = [12, 3]; blamed = 15; answer | binary(width=4) = \"0011\"; blamed | binary(width=4) = \"1111\"; pair[0] = 12; pair[0] | binary(width=4) = \"1100\""
      - "pair = [14, 11]; blamed = 5; answer | binary(width=4) = \"1011\"; blamed | binary(width=4) = \"0101\"; pair[0] = 14; pair[0] | binary(width=4) = \"1110\""
      - "pair = [11, 9]; blamed = 2; answer | binary(width=4) = \"1001\"; blamed | binary(width=4) = \"0010\"; pair[0] = 11; pair[0] | binary(width=4) = \"1011\""
      - "pair = [11, 3]; blamed = 8; answer | binary(width=4) = \"0011\"; blamed | binary(width=4) = \"1000\"; pair[0] = 11; pair[0] | binary(width=4) = \"1011\""
  accomplice.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  address:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Position\":at,\"It should be\":word.codeword[at-1]}"}
    drawn: "7edd551acd64ea52"
    it reads:
      - "let: bits = randint(1,62)|binary(width=6)"
      - "let: at = choice([3,5,6,7,9,10])"
      - "let: failed = [check for check in checks if at//check is odd]"
      - "hamming: :hidden: true"
      - "One bit of this Hamming codeword is wrong. Checks {eval}`failed | join(sep=\", \", last=\" and \")` fail. Add them up, to find its position. What should that bit be?"
      - "table: :for: p in range(end=10) :across: true"
    "it stands in": "mending"
    in the maker: "120 copies, e0da6373"
    answer:
      - {Position: 9, "It should be": 0}
      - {Position: 5, "It should be": 0}
      - {Position: 6, "It should be": 1}
      - {Position: 5, "It should be": 1}
      - {Position: 9, "It should be": 0}
      - {Position: 3, "It should be": 0}
    values:
      - "bits = \"101001\"; at = 9; failed = [1, 8]; word #4deb21db; table #97e092eb; failed | join(sep=\", \", last=\" and \") = \"1 and 8\""
      - "bits = \"001111\"; at = 5; failed = [1, 4]; word #060b22cf; table #6cd68028; failed | join(sep=\", \", last=\" and \") = \"1 and 4\""
      - "bits = \"011010\"; at = 6; failed = [2, 4]; word #28a1c44c; table #d279e380; failed | join(sep=\", \", last=\" and \") = \"2 and 4\""
      - "bits = \"010010\"; at = 5; failed = [1, 4]; word #bbcdaf93; table #b2c5d07a; failed | join(sep=\", \", last=\" and \") = \"1 and 4\""
      - "bits = \"101101\"; at = 9; failed = [1, 8]; word #6658839a; table #347b446b; failed | join(sep=\", \", last=\" and \") = \"1 and 8\""
      - "bits = \"001111\"; at = 3; failed = [1, 2]; word #c0866e41; table #d17e0180; failed | join(sep=\", \", last=\" and \") = \"1 and 2\""
  address.table-73f001fa-1:
    directive: "table"
    options: {for: "p in range(end=10)", across: "true"}
  address.word:
    directive: "hamming"
    options: {hidden: "true"}
  barcode:
    directive: "question"
    options: {marks: "3", level: "core", answer: "code.digit|int"}
    drawn: "ee62ec49f0425753"
    it reads:
      - "let: digits = [9,7,8]+[randint(0,9)for i in range(end=9)]"
      - "let: once = digits[0::2]|sum"
      - "let: trebled = digits[1::2]|sum"
      - "let: total = once+weight*trebled"
      - "check-digit: :scheme: ean13 :hidden: true"
      - "The check digit has been torn off a book’s barcode. What was it? Remember that the second digit, the fourth and so on are multiplied by {eval}`weight`."
      - "{eval}`digits | join(sep=\" \")`"
      - "solution: {eval}`once` + {eval}`weight` × {eval}`trebled` = {eval}`total`"
      - "teacher: Give 1 mark for trebling the right digits, 1 for the total, and 1 for the check digit."
    "it stands in": "paper"
    in the maker: "120 copies, 3df45595"
    answer: [1, 7, 5, 3, 3, 7, 0, 1, 3, 5, 6, 2, 6, 6, 0, 2, 3, 2, 8, 6, 0, 0, 2, 1, 3, 0, 5, 2, 4, 0]
    values:
      - "digits = [9, 7, 8, 8, 6, 8, 3, 5, 2, 4, 0, 5]; once = 28; trebled = 37; total = 139; code #b09783f9; digits | join(sep=\" \") = \"9 7 8 8 6 8 3 5 2 4 0 5\"; weight = 3"
      - "digits = [9, 7, 8, 7, 4, 7, 4, 7, 2, 4, 6, 8]; once = 33; trebled = 40; total = 153; code #b455c595; digits | join(sep=\" \") = \"9 7 8 7 4 7 4 7 2 4 6 8\"; weight = 3"
      - "digits = [9, 7, 8, 0, 6, 5, 3, 4, 2, 9, 0, 4]; once = 28; trebled = 29; total = 115; code #48594290; digits | join(sep=\" \") = \"9 7 8 0 6 5 3 4 2 9 0 4\"; weight = 3"
      - "digits = [9, 7, 8, 9, 4, 4, 6, 3, 9, 5, 8, 3]; once = 44; trebled = 31; total = 137; code #e3d94619; digits | join(sep=\" \") = \"9 7 8 9 4 4 6 3 9 5 8 3\"; weight = 3"
      - "digits = [9, 7, 8, 6, 1, 6, 2, 6, 6, 6, 0, 6]; once = 26; trebled = 37; total = 137; code #bcbf72ca; digits | join(sep=\" \") = \"9 7 8 6 1 6 2 6 6 6 0 6\"; weight = 3"
      - "digits = [9, 7, 8, 6, 1, 5, 2, 8, 4, 1, 5, 1]; once = 29; trebled = 28; total = 113; code #f00c926b; digits | join(sep=\" \") = \"9 7 8 6 1 5 2 8 4 1 5 1\"; weight = 3"
      - "digits = [9, 7, 8, 9, 5, 1, 0, 4, 5, 4, 6, 4]; once = 33; trebled = 29; total = 120; code #35cfdc19; digits | join(sep=\" \") = \"9 7 8 9 5 1 0 4 5 4 6 4\"; weight = 3"
      - "digits = [9, 7, 8, 2, 3, 3, 7, 6, 9, 6, 0, 7]; once = 36; trebled = 31; total = 129; code #8236c53a; digits | join(sep=\" \") = \"9 7 8 2 3 3 7 6 9 6 0 7\"; weight = 3"
      - "digits = [9, 7, 8, 6, 3, 2, 0, 8, 4, 1, 4, 9]; once = 28; trebled = 33; total = 127; code #7fb63a25; digits | join(sep=\" \") = \"9 7 8 6 3 2 0 8 4 1 4 9\"; weight = 3"
      - "digits = [9, 7, 8, 8, 0, 5, 1, 9, 9, 3, 6, 2]; once = 33; trebled = 34; total = 135; code #42e63d7e; digits | join(sep=\" \") = \"9 7 8 8 0 5 1 9 9 3 6 2\"; weight = 3"
      - "digits = [9, 7, 8, 4, 0, 6, 2, 8, 0, 0, 2, 6]; once = 21; trebled = 31; total = 114; code #8e58341d; digits | join(sep=\" \") = \"9 7 8 4 0 6 2 8 0 0 2 6\"; weight = 3"
      - "digits = [9, 7, 8, 6, 5, 0, 1, 1, 5, 9, 6, 5]; once = 34; trebled = 28; total = 118; code #a92c867d; digits | join(sep=\" \") = \"9 7 8 6 5 0 1 1 5 9 6 5\"; weight = 3"
      - "digits = [9, 7, 8, 6, 5, 7, 3, 5, 0, 6, 7, 3]; once = 32; trebled = 34; total = 134; code #1443fb2a; digits | join(sep=\" \") = \"9 7 8 6 5 7 3 5 0 6 7 3\"; weight = 3"
      - "digits = [9, 7, 8, 8, 5, 3, 9, 5, 8, 0, 5, 7]; once = 44; trebled = 30; total = 134; code #6151ad5e; digits | join(sep=\" \") = \"9 7 8 8 5 3 9 5 8 0 5 7\"; weight = 3"
      - "digits = [9, 7, 8, 5, 0, 7, 1, 0, 2, 1, 6, 8]; once = 26; trebled = 28; total = 110; code #c4f80853; digits | join(sep=\" \") = \"9 7 8 5 0 7 1 0 2 1 6 8\"; weight = 3"
      - "digits = [9, 7, 8, 9, 5, 5, 1, 8, 9, 9, 0, 4]; once = 32; trebled = 42; total = 158; code #41ed6595; digits | join(sep=\" \") = \"9 7 8 9 5 5 1 8 9 9 0 4\"; weight = 3"
      - "digits = [9, 7, 8, 6, 3, 1, 3, 0, 9, 8, 0, 3]; once = 32; trebled = 25; total = 107; code #f79fc60b; digits | join(sep=\" \") = \"9 7 8 6 3 1 3 0 9 8 0 3\"; weight = 3"
      - "digits = [9, 7, 8, 0, 3, 9, 8, 8, 0, 9, 2, 3]; once = 30; trebled = 36; total = 138; code #11f034df; digits | join(sep=\" \") = \"9 7 8 0 3 9 8 8 0 9 2 3\"; weight = 3"
      - "digits = [9, 7, 8, 4, 7, 7, 4, 3, 0, 2, 4, 7]; once = 32; trebled = 30; total = 122; code #169aa128; digits | join(sep=\" \") = \"9 7 8 4 7 7 4 3 0 2 4 7\"; weight = 3"
      - "digits = [9, 7, 8, 6, 0, 3, 5, 9, 0, 2, 7, 8]; once = 29; trebled = 35; total = 134; code #af428f63; digits | join(sep=\" \") = \"9 7 8 6 0 3 5 9 0 2 7 8\"; weight = 3"
      - "digits = [9, 7, 8, 9, 8, 4, 9, 0, 2, 3, 6, 3]; once = 42; trebled = 26; total = 120; code #2adf6f5a; digits | join(sep=\" \") = \"9 7 8 9 8 4 9 0 2 3 6 3\"; weight = 3"
      - "digits = [9, 7, 8, 1, 8, 7, 0, 7, 9, 1, 9, 6]; once = 43; trebled = 29; total = 130; code #e106286d; digits | join(sep=\" \") = \"9 7 8 1 8 7 0 7 9 1 9 6\"; weight = 3"
      - "digits = [9, 7, 8, 9, 8, 1, 0, 2, 0, 7, 2, 1]; once = 27; trebled = 27; total = 108; code #65e0ef53; digits | join(sep=\" \") = \"9 7 8 9 8 1 0 2 0 7 2 1\"; weight = 3"
      - "digits = [9, 7, 8, 4, 8, 3, 7, 9, 4, 8, 2, 6]; once = 38; trebled = 37; total = 149; code #5b53a857; digits | join(sep=\" \") = \"9 7 8 4 8 3 7 9 4 8 2 6\"; weight = 3"
      - "digits = [9, 7, 8, 9, 9, 1, 9, 6, 3, 7, 4, 5]; once = 42; trebled = 35; total = 147; code #d5227c65; digits | join(sep=\" \") = \"9 7 8 9 9 1 9 6 3 7 4 5\"; weight = 3"
      - "digits = [9, 7, 8, 6, 6, 6, 6, 8, 9, 4, 2, 9]; once = 40; trebled = 40; total = 160; code #10b3cf3b; digits | join(sep=\" \") = \"9 7 8 6 6 6 6 8 9 4 2 9\"; weight = 3"
      - "digits = [9, 7, 8, 8, 4, 5, 2, 3, 4, 4, 6, 7]; once = 33; trebled = 34; total = 135; code #fc42ce60; digits | join(sep=\" \") = \"9 7 8 8 4 5 2 3 4 4 6 7\"; weight = 3"
      - "digits = [9, 7, 8, 1, 3, 0, 1, 0, 6, 2, 1, 0]; once = 28; trebled = 10; total = 58; code #e082a01c; digits | join(sep=\" \") = \"9 7 8 1 3 0 1 0 6 2 1 0\"; weight = 3"
      - "digits = [9, 7, 8, 3, 2, 5, 5, 2, 1, 3, 1, 0]; once = 26; trebled = 20; total = 86; code #758f0967; digits | join(sep=\" \") = \"9 7 8 3 2 5 5 2 1 3 1 0\"; weight = 3"
      - "digits = [9, 7, 8, 1, 0, 4, 2, 9, 5, 3, 4, 0]; once = 28; trebled = 24; total = 100; code #1a7bb2bb; digits | join(sep=\" \") = \"9 7 8 1 0 4 2 9 5 3 4 0\"; weight = 3"
  barcode.code:
    directive: "check-digit"
    options: {scheme: "ean13", hidden: "true"}
  beep:
    directive: "question"
    options: {marks: "1", level: "support", answer: "bad", wrong: "[10*n for n in tens[1:]]", constant: "true"}
    drawn: "68e39c5a3f14b01a"
    it reads:
      - "let: tens = sample(range(start=5,end=14),4)"
      - "let: bad = 10*tens[0]+randint(1,9)"
      - "A till finds the totals of four barcodes, with their check digits. Which total shows a mistake?"
      - "solution: A right barcode’s total is a multiple of {eval}`modulus`."
    "it stands in": "paper"
    in the maker: "120 copies, 320ac203"
    answer: [134, 127, 125, 124, 94, 127, 133, 52, 73, 95, 83, 116, 125, 103, 55, 64, 104, 89, 115, 74, 51, 73, 138, 68, 86, 99, 86, 83, 74, 78]
    letter:
      - "B"
      - "C"
      - "C"
      - "A"
      - "A"
      - "C"
      - "C"
      - "D"
      - "B"
      - "C"
      - "D"
      - "B"
      - "B"
      - "D"
      - "B"
      - "B"
      - "A"
      - "D"
      - "B"
      - "C"
      - "A"
      - "B"
      - "A"
      - "A"
      - "B"
      - "A"
      - "C"
      - "C"
      - "C"
      - "B"
    values:
      - "tens = [13, 8, 12, 11]; bad = 134; modulus = 10; choices = [80, 134, 110, 120]"
      - "tens = [12, 9, 8, 6]; bad = 127; modulus = 10; choices = [80, 60, 127, 90]"
      - "tens = [12, 9, 8, 13]; bad = 125; modulus = 10; choices = [130, 90, 125, 80]"
      - "tens = [12, 5, 10, 11]; bad = 124; modulus = 10; choices = [124, 100, 110, 50]"
      - "tens = [9, 12, 8, 7]; bad = 94; modulus = 10; choices = [94, 80, 120, 70]"
      - "tens = [12, 6, 11, 7]; bad = 127; modulus = 10; choices = [60, 110, 127, 70]"
      - "tens = [13, 6, 11, 9]; bad = 133; modulus = 10; choices = [90, 110, 133, 60]"
      - "tens = [5, 7, 13, 10]; bad = 52; modulus = 10; choices = [130, 70, 100, 52]"
      - "tens = [7, 5, 12, 9]; bad = 73; modulus = 10; choices = [120, 73, 50, 90]"
      - "tens = [9, 11, 5, 12]; bad = 95; modulus = 10; choices = [110, 120, 95, 50]"
      - "tens = [8, 5, 12, 11]; bad = 83; modulus = 10; choices = [50, 120, 110, 83]"
      - "tens = [11, 6, 9, 5]; bad = 116; modulus = 10; choices = [90, 116, 60, 50]"
      - "tens = [12, 6, 13, 11]; bad = 125; modulus = 10; choices = [130, 125, 110, 60]"
      - "tens = [10, 12, 5, 9]; bad = 103; modulus = 10; choices = [120, 90, 50, 103]"
      - "tens = [5, 9, 13, 6]; bad = 55; modulus = 10; choices = [60, 55, 130, 90]"
      - "tens = [6, 7, 11, 9]; bad = 64; modulus = 10; choices = [90, 64, 110, 70]"
      - "tens = [10, 7, 8, 6]; bad = 104; modulus = 10; choices = [104, 80, 60, 70]"
      - "tens = [8, 9, 7, 12]; bad = 89; modulus = 10; choices = [90, 70, 120, 89]"
      - "tens = [11, 10, 8, 9]; bad = 115; modulus = 10; choices = [80, 115, 100, 90]"
      - "tens = [7, 13, 8, 5]; bad = 74; modulus = 10; choices = [130, 80, 74, 50]"
      - "tens = [5, 7, 12, 13]; bad = 51; modulus = 10; choices = [51, 130, 120, 70]"
      - "tens = [7, 12, 13, 6]; bad = 73; modulus = 10; choices = [60, 73, 130, 120]"
      - "tens = [13, 7, 12, 11]; bad = 138; modulus = 10; choices = [138, 110, 120, 70]"
      - "tens = [6, 10, 13, 9]; bad = 68; modulus = 10; choices = [68, 100, 130, 90]"
      - "tens = [8, 5, 13, 7]; bad = 86; modulus = 10; choices = [130, 86, 50, 70]"
      - "tens = [9, 8, 6, 11]; bad = 99; modulus = 10; choices = [99, 110, 80, 60]"
      - "tens = [8, 11, 10, 13]; bad = 86; modulus = 10; choices = [130, 100, 86, 110]"
      - "tens = [8, 12, 9, 6]; bad = 83; modulus = 10; choices = [90, 120, 83, 60]"
      - "tens = [7, 8, 13, 6]; bad = 74; modulus = 10; choices = [130, 80, 74, 60]"
      - "tens = [7, 11, 6, 5]; bad = 78; modulus = 10; choices = [50, 78, 60, 110]"
  blocks:
    directive: "question"
    options: {marks: "2", level: "support", answer: "bits|join"}
    drawn: "a0d118573f47ae54"
    it reads:
      - "let: bits = randint(1,254)|binary(width=8)|digits"
      - "let: slips = [randint(0,3)for bit in bits]"
      - "let: got = [[xor(bits[k],1 if slips[k]==copy else 0)for copy in range(end=3)]|join for k in range(end=8)]"
      - "A door code was sent with each bit three times. Take a vote in each block. What is the code?"
      - "{eval}`got | join(sep=\" \")`"
      - "teacher: Give 1 mark if just one bit is wrong."
    "it stands in": "mending"
    in the maker: "120 copies, 370fe283"
    answer:
      - "11001110"
      - "01110010"
      - "10010101"
      - "00110000"
      - "00001100"
      - "11100000"
    values:
      - "bits = [1, 1, 0, 0, 1, 1, 1, 0]; slips = [2, 1, 3, 2, 2, 1, 1, 0]; got = [\"110\", \"101\", \"000\", \"001\", \"110\", \"101\", \"101\", \"100\"]; got | join(sep=\" \") = \"110 101 000 001 110 101 101 100\""
      - "bits = [0, 1, 1, 1, 0, 0, 1, 0]; slips = [2, 2, 0, 1, 3, 3, 2, 1]; got = [\"001\", \"110\", \"011\", \"101\", \"000\", \"000\", \"110\", \"010\"]; got | join(sep=\" \") = \"001 110 011 101 000 000 110 010\""
      - "bits = [1, 0, 0, 1, 0, 1, 0, 1]; slips = [2, 2, 1, 3, 1, 3, 2, 2]; got = [\"110\", \"001\", \"010\", \"111\", \"010\", \"111\", \"001\", \"110\"]; got | join(sep=\" \") = \"110 001 010 111 010 111 001 110\""
      - "bits = [0, 0, 1, 1, 0, 0, 0, 0]; slips = [2, 2, 2, 3, 2, 2, 0, 1]; got = [\"001\", \"001\", \"110\", \"111\", \"001\", \"001\", \"100\", \"010\"]; got | join(sep=\" \") = \"001 001 110 111 001 001 100 010\""
      - "bits = [0, 0, 0, 0, 1, 1, 0, 0]; slips = [2, 0, 1, 3, 3, 2, 2, 3]; got = [\"001\", \"100\", \"010\", \"000\", \"111\", \"110\", \"001\", \"000\"]; got | join(sep=\" \") = \"001 100 010 000 111 110 001 000\""
      - "bits = [1, 1, 1, 0, 0, 0, 0, 0]; slips = [1, 0, 3, 2, 3, 3, 1, 2]; got = [\"101\", \"011\", \"111\", \"001\", \"000\", \"000\", \"010\", \"001\"]; got | join(sep=\" \") = \"101 011 111 001 000 000 010 001\""
  blots:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A QR code survives a blot better than the same amount of ink in scattered specks. Why?"
      - "space: :lines: 2"
      - "solution: It mends a fixed number of whole bytes (1 mark). A blot’s modules share a few bytes, while each speck spoils another (1 mark)."
    "it stands in": "mending"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  blots.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  both:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Step\":(numbers[1]-numbers[0]+prime)%prime,\"Position\":at,\"Message\":numbers}"}
    drawn: "196a83058899bd14"
    it reads:
      - "let: numbers = sample(range(end=prime),2)"
      - "let: at = choice([1,2,4,5,6])"
      - "let: by = randint(1,prime-1)"
      - "let: got = [(word.codeword[x]+(by if x==at else 0))%prime for x in range(end=7)]"
      - "reed-solomon: :length: 7 :hidden: true"
      - "These went up in equal steps, keeping only remainders after dividing by {eval}`prime`. Two are lost, and one is wrong. Find the step, the position of the wrong one, and the message, which was the first two numbers."
      - "table: :for: x in range(end=7) :across: true"
      - "space: :lines: 2"
      - "solution: The line is {eval}`word.codeword | join(sep=\", \")`."
      - "teacher: Give 1 mark for the step, 1 for the position, and 1 for the message."
    "it stands in": "mending"
    in the maker: "120 copies, 221498d0"
    answer:
      - {Step: 7, Position: 2, Message: [0, 7]}
      - {Step: 4, Position: 4, Message: [10, 1]}
      - {Step: 4, Position: 6, Message: [10, 1]}
      - {Step: 12, Position: 5, Message: [7, 6]}
      - {Step: 3, Position: 5, Message: [3, 6]}
      - {Step: 5, Position: 2, Message: [3, 8]}
    values:
      - "numbers = [0, 7]; at = 2; by = 3; word #78692c36; got = [0, 7, 4, 8, 2, 9, 3]; table #1936e873; prime = 13; word.codeword | join(sep=\", \") = \"0, 7, 1, 8, 2, 9, 3\""
      - "numbers = [10, 1]; at = 4; by = 1; word #8851d1af; got = [10, 1, 5, 9, 1, 4, 8]; table #177d5873; prime = 13; word.codeword | join(sep=\", \") = \"10, 1, 5, 9, 0, 4, 8\""
      - "numbers = [10, 1]; at = 6; by = 8; word #8851d1af; got = [10, 1, 5, 9, 0, 4, 3]; table #3e067239; prime = 13; word.codeword | join(sep=\", \") = \"10, 1, 5, 9, 0, 4, 8\""
      - "numbers = [7, 6]; at = 5; by = 1; word #d8bb5c6a; got = [7, 6, 5, 4, 3, 3, 1]; table #0fe33ab0; prime = 13; word.codeword | join(sep=\", \") = \"7, 6, 5, 4, 3, 2, 1\""
      - "numbers = [3, 6]; at = 5; by = 11; word #dcbe3672; got = [3, 6, 9, 12, 2, 3, 8]; table #db8bdd04; prime = 13; word.codeword | join(sep=\", \") = \"3, 6, 9, 12, 2, 5, 8\""
      - "numbers = [3, 8]; at = 2; by = 10; word #ab0b3cf1; got = [3, 8, 10, 5, 10, 2, 7]; table #edef7a30; prime = 13; word.codeword | join(sep=\", \") = \"3, 8, 0, 5, 10, 2, 7\""
  both.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  both.table-7bed69b7-1:
    directive: "table"
    options: {for: "x in range(end=7)", across: "true"}
  both.word:
    directive: "reed-solomon"
    options: {length: "7", hidden: "true"}
  budget:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "size+2*wrong+gone"}
    drawn: "993cfcd8a1f73a3a"
    it reads:
      - "let: wrong = randint(2,6)"
      - "let: gone = randint(6,9)"
      - "let: size = randint(11,30)"
      - "A Reed-Solomon code must survive {eval}`wrong` wrong numbers and {eval}`gone` lost ones at once. Its message has {eval}`size` numbers. How many must be sent in all?"
      - "space: :lines: 1"
      - "solution: {eval}`size` + 2 × {eval}`wrong` + {eval}`gone` = {eval}`answer`"
      - "teacher: Give 1 mark for two check numbers for each wrong one, and 1 for the total."
    "it stands in": "mending"
    in the maker: "120 copies, bd6a4c04"
    answer: [44, 40, 31, 46, 35, 35]
    values:
      - "wrong = 4; gone = 9; size = 27"
      - "wrong = 3; gone = 9; size = 25"
      - "wrong = 3; gone = 7; size = 18"
      - "wrong = 4; gone = 9; size = 29"
      - "wrong = 6; gone = 8; size = 15"
      - "wrong = 3; gone = 7; size = 22"
  budget.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  by_hamming:
    directive: "puzzle"
    options: {kind: "hamming", marks: "3", level: "core", length: "5"}
    drawn: "35269dc0950c0a6e"
    "it stands in": "mending"
    in the maker: "120 copies, 01e984a6"
    answer:
      - {position: 5, message: "10101"}
      - {position: 4, message: "11100"}
      - {position: 9, message: "10011"}
      - {position: 3, message: "10101"}
      - {position: 5, message: "00110"}
      - {position: 7, message: "10101"}
  cancel:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "(b+weight*(typo-a+modulus))%modulus"}
    drawn: "909cd731ad7a6316"
    it reads:
      - "let: pair = sample(range(start=1,end=10),2)"
      - "let: a = pair[0]"
      - "let: typo = pair[1]"
      - "let: b = randint(0,9)"
      - "A barcode’s first digit, {eval}`a`, is typed as {eval}`typo`. Its second digit, {eval}`b`, which is trebled, is mistyped too. The barcode still passes. What was typed for the second digit?"
      - "space: :lines: 2"
      - "solution: {eval}`typo` + {eval}`weight` × {eval}`answer` ends like {eval}`a + weight * b`."
      - "teacher: Give 1 mark for what the two digits must add to the total, and 1 for the digit."
    "it stands in": "paper"
    in the maker: "120 copies, 4c05e7a4"
    answer: [6, 0, 2, 1, 0, 3, 2, 7, 3, 1, 4, 6, 6, 4, 0, 3, 9, 8, 8, 6, 2, 1, 8, 3, 1, 4, 8, 5, 1, 1]
    values:
      - "pair = [8, 2]; a = 8; typo = 2; b = 4; a + weight * b = 20; weight = 3"
      - "pair = [5, 3]; a = 5; typo = 3; b = 6; a + weight * b = 23; weight = 3"
      - "pair = [5, 7]; a = 5; typo = 7; b = 6; a + weight * b = 23; weight = 3"
      - "pair = [2, 3]; a = 2; typo = 3; b = 8; a + weight * b = 26; weight = 3"
      - "pair = [2, 7]; a = 2; typo = 7; b = 5; a + weight * b = 17; weight = 3"
      - "pair = [8, 7]; a = 8; typo = 7; b = 6; a + weight * b = 26; weight = 3"
      - "pair = [3, 5]; a = 3; typo = 5; b = 6; a + weight * b = 21; weight = 3"
      - "pair = [5, 1]; a = 5; typo = 1; b = 9; a + weight * b = 32; weight = 3"
      - "pair = [5, 2]; a = 5; typo = 2; b = 2; a + weight * b = 11; weight = 3"
      - "pair = [3, 1]; a = 3; typo = 1; b = 7; a + weight * b = 24; weight = 3"
      - "pair = [2, 5]; a = 2; typo = 5; b = 5; a + weight * b = 17; weight = 3"
      - "pair = [8, 6]; a = 8; typo = 6; b = 2; a + weight * b = 14; weight = 3"
      - "pair = [4, 7]; a = 4; typo = 7; b = 7; a + weight * b = 25; weight = 3"
      - "pair = [6, 1]; a = 6; typo = 1; b = 9; a + weight * b = 33; weight = 3"
      - "pair = [7, 3]; a = 7; typo = 3; b = 2; a + weight * b = 13; weight = 3"
      - "pair = [4, 9]; a = 4; typo = 9; b = 8; a + weight * b = 28; weight = 3"
      - "pair = [2, 6]; a = 2; typo = 6; b = 7; a + weight * b = 23; weight = 3"
      - "pair = [4, 1]; a = 4; typo = 1; b = 7; a + weight * b = 25; weight = 3"
      - "pair = [7, 6]; a = 7; typo = 6; b = 1; a + weight * b = 10; weight = 3"
      - "pair = [9, 2]; a = 9; typo = 2; b = 7; a + weight * b = 30; weight = 3"
      - "pair = [5, 4]; a = 5; typo = 4; b = 5; a + weight * b = 20; weight = 3"
      - "pair = [3, 8]; a = 3; typo = 8; b = 6; a + weight * b = 21; weight = 3"
      - "pair = [1, 4]; a = 1; typo = 4; b = 9; a + weight * b = 28; weight = 3"
      - "pair = [6, 5]; a = 6; typo = 5; b = 6; a + weight * b = 24; weight = 3"
      - "pair = [6, 4]; a = 6; typo = 4; b = 7; a + weight * b = 27; weight = 3"
      - "pair = [8, 5]; a = 8; typo = 5; b = 3; a + weight * b = 17; weight = 3"
      - "pair = [7, 2]; a = 7; typo = 2; b = 3; a + weight * b = 16; weight = 3"
      - "pair = [2, 8]; a = 2; typo = 8; b = 7; a + weight * b = 23; weight = 3"
      - "pair = [2, 8]; a = 2; typo = 8; b = 3; a + weight * b = 11; weight = 3"
      - "pair = [3, 4]; a = 3; typo = 4; b = 8; a + weight * b = 27; weight = 3"
  cancel.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  checks:
    directive: "let"
    value: [1, 2, 4, 8]
  compare:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "827d21788077165a"
    it reads:
      - "A friend wants a check digit that is the number’s remainder after dividing by 9. Give two kinds of mistake that it would miss, but that a barcode’s check usually catches. Why does it miss them?"
      - "space: :lines: 4"
      - "solution: Two digits swapped (1 mark), and a 0 typed for a 9 or a 9 for a 0 (1 mark). The digit sum stays the same or changes by 9, so the remainder stays the same (1 mark)."
    "it stands in": "paper"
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
  compare.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  crate:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "digits[place]"}
    drawn: "1349aa29025de9b9"
    it reads:
      - "let: known = [randint(1,9)for i in range(end=13)]"
      - "let: digits = code.number|digits"
      - "let: place = 2*randint(1,6)"
      - "let: rest = weight*(digits[0::2]|sum-digits[place])+digits[1::2]|sum"
      - "check-digit: :weights: 3 1 :hidden: true"
      - "A crate’s label has fourteen digits. The first, the third and so on are trebled, and the total is a multiple of {eval}`modulus`. Which digit has been rubbed off?"
      - "{eval}`digits[:place] | join(sep=\" \")` ■ {eval}`digits[place + 1:] | join(sep=\" \")`"
      - "space: :lines: 2"
      - "solution: {eval}`rest` + {eval}`weight` × {eval}`answer` = {eval}`rest + weight * digits[place]`"
      - "teacher: Give 1 mark for the total of the other digits, 1 for what the missing one must add, and 1 for the digit."
    "it stands in": "paper"
    in the maker: "120 copies, 80bb221e"
    answer: [5, 8, 1, 4, 7, 9, 8, 8, 2, 2, 3, 1, 6, 6, 6, 2, 5, 4, 4, 1, 1, 8, 4, 8, 6, 4, 4, 3, 9, 4]
    values:
      - "known = [8, 4, 2, 5, 2, 3, 5, 2, 8, 1, 3, 3, 7]; code #4d52d2de; digits = [8, 4, 2, 5, 2, 3, 5, 2, 8, 1, 3, 3, 7, 7]; place = 6; rest = 115; digits[:place] | join(sep=\" \") = \"8 4 2 5 2 3\"; digits[place + 1:] | join(sep=\" \") = \"2 8 1 3 3 7 7\"; modulus = 10; rest + weight * digits[place] = 130; weight = 3"
      - "known = [4, 6, 1, 2, 6, 7, 4, 9, 8, 9, 8, 4, 8]; code #d2898e44; digits = [4, 6, 1, 2, 6, 7, 4, 9, 8, 9, 8, 4, 8, 6]; place = 12; rest = 136; digits[:place] | join(sep=\" \") = \"4 6 1 2 6 7 4 9 8 9 8 4\"; digits[place + 1:] | join(sep=\" \") = \"6\"; modulus = 10; rest + weight * digits[place] = 160; weight = 3"
      - "known = [8, 1, 2, 3, 9, 3, 7, 8, 1, 3, 8, 6, 8]; code #2723ac20; digits = [8, 1, 2, 3, 9, 3, 7, 8, 1, 3, 8, 6, 8, 7]; place = 8; rest = 157; digits[:place] | join(sep=\" \") = \"8 1 2 3 9 3 7 8\"; digits[place + 1:] | join(sep=\" \") = \"3 8 6 8 7\"; modulus = 10; rest + weight * digits[place] = 160; weight = 3"
      - "known = [5, 9, 6, 1, 4, 4, 5, 8, 6, 5, 4, 5, 4]; code #29dbbea4; digits = [5, 9, 6, 1, 4, 4, 5, 8, 6, 5, 4, 5, 4, 6]; place = 12; rest = 128; digits[:place] | join(sep=\" \") = \"5 9 6 1 4 4 5 8 6 5 4 5\"; digits[place + 1:] | join(sep=\" \") = \"6\"; modulus = 10; rest + weight * digits[place] = 140; weight = 3"
      - "known = [7, 8, 7, 1, 3, 9, 3, 6, 2, 8, 1, 9, 2]; code #50023e24; digits = [7, 8, 7, 1, 3, 9, 3, 6, 2, 8, 1, 9, 2, 4]; place = 2; rest = 99; digits[:place] | join(sep=\" \") = \"7 8\"; digits[place + 1:] | join(sep=\" \") = \"1 3 9 3 6 2 8 1 9 2 4\"; modulus = 10; rest + weight * digits[place] = 120; weight = 3"
      - "known = [5, 8, 9, 6, 5, 8, 9, 4, 2, 1, 8, 1, 2]; code #45570be9; digits = [5, 8, 9, 6, 5, 8, 9, 4, 2, 1, 8, 1, 2, 2]; place = 6; rest = 123; digits[:place] | join(sep=\" \") = \"5 8 9 6 5 8\"; digits[place + 1:] | join(sep=\" \") = \"4 2 1 8 1 2 2\"; modulus = 10; rest + weight * digits[place] = 150; weight = 3"
      - "known = [9, 6, 8, 9, 2, 5, 1, 3, 7, 8, 2, 2, 4]; code #3b519acc; digits = [9, 6, 8, 9, 2, 5, 1, 3, 7, 8, 2, 2, 4, 8]; place = 2; rest = 116; digits[:place] | join(sep=\" \") = \"9 6\"; digits[place + 1:] | join(sep=\" \") = \"9 2 5 1 3 7 8 2 2 4 8\"; modulus = 10; rest + weight * digits[place] = 140; weight = 3"
      - "known = [3, 4, 1, 2, 2, 9, 8, 4, 9, 3, 6, 1, 6]; code #3ba78a7e; digits = [3, 4, 1, 2, 2, 9, 8, 4, 9, 3, 6, 1, 6, 2]; place = 6; rest = 106; digits[:place] | join(sep=\" \") = \"3 4 1 2 2 9\"; digits[place + 1:] | join(sep=\" \") = \"4 9 3 6 1 6 2\"; modulus = 10; rest + weight * digits[place] = 130; weight = 3"
      - "known = [6, 9, 1, 9, 1, 7, 6, 4, 6, 2, 2, 8, 8]; code #219ac4d6; digits = [6, 9, 1, 9, 1, 7, 6, 4, 6, 2, 2, 8, 8, 1]; place = 10; rest = 124; digits[:place] | join(sep=\" \") = \"6 9 1 9 1 7 6 4 6 2\"; digits[place + 1:] | join(sep=\" \") = \"8 8 1\"; modulus = 10; rest + weight * digits[place] = 130; weight = 3"
      - "known = [6, 5, 1, 9, 8, 5, 6, 2, 2, 9, 5, 1, 2]; code #c20564f0; digits = [6, 5, 1, 9, 8, 5, 6, 2, 2, 9, 5, 1, 2, 9]; place = 8; rest = 124; digits[:place] | join(sep=\" \") = \"6 5 1 9 8 5 6 2\"; digits[place + 1:] | join(sep=\" \") = \"9 5 1 2 9\"; modulus = 10; rest + weight * digits[place] = 130; weight = 3"
      - "known = [2, 8, 5, 5, 3, 1, 3, 9, 5, 8, 2, 2, 8]; code #4cfed03c; digits = [2, 8, 5, 5, 3, 1, 3, 9, 5, 8, 2, 2, 8, 3]; place = 4; rest = 111; digits[:place] | join(sep=\" \") = \"2 8 5 5\"; digits[place + 1:] | join(sep=\" \") = \"1 3 9 5 8 2 2 8 3\"; modulus = 10; rest + weight * digits[place] = 120; weight = 3"
      - "known = [2, 9, 1, 9, 3, 8, 6, 6, 9, 4, 5, 3, 8]; code #c78ec51d; digits = [2, 9, 1, 9, 3, 8, 6, 6, 9, 4, 5, 3, 8, 9]; place = 2; rest = 147; digits[:place] | join(sep=\" \") = \"2 9\"; digits[place + 1:] | join(sep=\" \") = \"9 3 8 6 6 9 4 5 3 8 9\"; modulus = 10; rest + weight * digits[place] = 150; weight = 3"
      - "known = [2, 3, 1, 8, 2, 7, 7, 4, 2, 4, 8, 7, 6]; code #f21ad6df; digits = [2, 3, 1, 8, 2, 7, 7, 4, 2, 4, 8, 7, 6, 3]; place = 12; rest = 102; digits[:place] | join(sep=\" \") = \"2 3 1 8 2 7 7 4 2 4 8 7\"; digits[place + 1:] | join(sep=\" \") = \"3\"; modulus = 10; rest + weight * digits[place] = 120; weight = 3"
      - "known = [4, 3, 3, 3, 5, 1, 6, 6, 7, 2, 9, 7, 6]; code #2992a77f; digits = [4, 3, 3, 3, 5, 1, 6, 6, 7, 2, 9, 7, 6, 8]; place = 6; rest = 132; digits[:place] | join(sep=\" \") = \"4 3 3 3 5 1\"; digits[place + 1:] | join(sep=\" \") = \"6 7 2 9 7 6 8\"; modulus = 10; rest + weight * digits[place] = 150; weight = 3"
      - "known = [1, 8, 2, 1, 2, 1, 2, 1, 6, 5, 4, 9, 4]; code #f62ed3da; digits = [1, 8, 2, 1, 2, 1, 2, 1, 6, 5, 4, 9, 4, 2]; place = 8; rest = 72; digits[:place] | join(sep=\" \") = \"1 8 2 1 2 1 2 1\"; digits[place + 1:] | join(sep=\" \") = \"5 4 9 4 2\"; modulus = 10; rest + weight * digits[place] = 90; weight = 3"
      - "known = [6, 6, 3, 4, 2, 9, 6, 1, 9, 6, 9, 1, 2]; code #a1083c69; digits = [6, 6, 3, 4, 2, 9, 6, 1, 9, 6, 9, 1, 2, 2]; place = 4; rest = 134; digits[:place] | join(sep=\" \") = \"6 6 3 4\"; digits[place + 1:] | join(sep=\" \") = \"9 6 1 9 6 9 1 2 2\"; modulus = 10; rest + weight * digits[place] = 140; weight = 3"
      - "known = [6, 9, 5, 4, 9, 6, 9, 2, 5, 7, 9, 7, 4]; code #c21fec28; digits = [6, 9, 5, 4, 9, 6, 9, 2, 5, 7, 9, 7, 4, 4]; place = 2; rest = 165; digits[:place] | join(sep=\" \") = \"6 9\"; digits[place + 1:] | join(sep=\" \") = \"4 9 6 9 2 5 7 9 7 4 4\"; modulus = 10; rest + weight * digits[place] = 180; weight = 3"
      - "known = [6, 4, 6, 7, 5, 1, 6, 1, 8, 4, 8, 2, 4]; code #20f98abc; digits = [6, 4, 6, 7, 5, 1, 6, 1, 8, 4, 8, 2, 4, 2]; place = 12; rest = 138; digits[:place] | join(sep=\" \") = \"6 4 6 7 5 1 6 1 8 4 8 2\"; digits[place + 1:] | join(sep=\" \") = \"2\"; modulus = 10; rest + weight * digits[place] = 150; weight = 3"
      - "known = [9, 8, 6, 2, 4, 9, 4, 7, 5, 4, 8, 6, 8]; code #b2fb85a4; digits = [9, 8, 6, 2, 4, 9, 4, 7, 5, 4, 8, 6, 8, 2]; place = 6; rest = 158; digits[:place] | join(sep=\" \") = \"9 8 6 2 4 9\"; digits[place + 1:] | join(sep=\" \") = \"7 5 4 8 6 8 2\"; modulus = 10; rest + weight * digits[place] = 170; weight = 3"
      - "known = [1, 3, 6, 1, 1, 8, 1, 1, 7, 7, 9, 3, 2]; code #276447d3; digits = [1, 3, 6, 1, 1, 8, 1, 1, 7, 7, 9, 3, 2, 6]; place = 4; rest = 107; digits[:place] | join(sep=\" \") = \"1 3 6 1\"; digits[place + 1:] | join(sep=\" \") = \"8 1 1 7 7 9 3 2 6\"; modulus = 10; rest + weight * digits[place] = 110; weight = 3"
      - "known = [1, 1, 5, 3, 1, 3, 6, 4, 3, 7, 9, 6, 2]; code #90ce3e70; digits = [1, 1, 5, 3, 1, 3, 6, 4, 3, 7, 9, 6, 2, 5]; place = 4; rest = 107; digits[:place] | join(sep=\" \") = \"1 1 5 3\"; digits[place + 1:] | join(sep=\" \") = \"3 6 4 3 7 9 6 2 5\"; modulus = 10; rest + weight * digits[place] = 110; weight = 3"
      - "known = [2, 2, 8, 6, 8, 9, 1, 3, 5, 3, 4, 7, 8]; code #e75f6f11; digits = [2, 2, 8, 6, 8, 9, 1, 3, 5, 3, 4, 7, 8, 2]; place = 12; rest = 116; digits[:place] | join(sep=\" \") = \"2 2 8 6 8 9 1 3 5 3 4 7\"; digits[place + 1:] | join(sep=\" \") = \"2\"; modulus = 10; rest + weight * digits[place] = 140; weight = 3"
      - "known = [4, 1, 2, 9, 9, 3, 5, 4, 3, 2, 7, 2, 4]; code #861419b8; digits = [4, 1, 2, 9, 9, 3, 5, 4, 3, 2, 7, 2, 4, 7]; place = 12; rest = 118; digits[:place] | join(sep=\" \") = \"4 1 2 9 9 3 5 4 3 2 7 2\"; digits[place + 1:] | join(sep=\" \") = \"7\"; modulus = 10; rest + weight * digits[place] = 130; weight = 3"
      - "known = [8, 2, 8, 3, 6, 4, 3, 1, 8, 8, 7, 2, 4]; code #5a251302; digits = [8, 2, 8, 3, 6, 4, 3, 1, 8, 8, 7, 2, 4, 8]; place = 8; rest = 136; digits[:place] | join(sep=\" \") = \"8 2 8 3 6 4 3 1\"; digits[place + 1:] | join(sep=\" \") = \"8 7 2 4 8\"; modulus = 10; rest + weight * digits[place] = 160; weight = 3"
      - "known = [9, 8, 2, 7, 4, 1, 1, 1, 4, 6, 7, 1, 6]; code #8f127f9d; digits = [9, 8, 2, 7, 4, 1, 1, 1, 4, 6, 7, 1, 6, 7]; place = 12; rest = 112; digits[:place] | join(sep=\" \") = \"9 8 2 7 4 1 1 1 4 6 7 1\"; digits[place + 1:] | join(sep=\" \") = \"7\"; modulus = 10; rest + weight * digits[place] = 130; weight = 3"
      - "known = [4, 5, 5, 4, 9, 9, 7, 6, 9, 2, 7, 6, 4]; code #531b152f; digits = [4, 5, 5, 4, 9, 9, 7, 6, 9, 2, 7, 6, 4, 3]; place = 12; rest = 158; digits[:place] | join(sep=\" \") = \"4 5 5 4 9 9 7 6 9 2 7 6\"; digits[place + 1:] | join(sep=\" \") = \"3\"; modulus = 10; rest + weight * digits[place] = 170; weight = 3"
      - "known = [5, 9, 4, 9, 8, 9, 8, 8, 1, 3, 6, 8, 8]; code #0348776a; digits = [5, 9, 4, 9, 8, 9, 8, 8, 1, 3, 6, 8, 8, 4]; place = 2; rest = 158; digits[:place] | join(sep=\" \") = \"5 9\"; digits[place + 1:] | join(sep=\" \") = \"9 8 9 8 8 1 3 6 8 8 4\"; modulus = 10; rest + weight * digits[place] = 170; weight = 3"
      - "known = [6, 5, 3, 4, 3, 8, 5, 1, 6, 6, 7, 6, 4]; code #b2fbf211; digits = [6, 5, 3, 4, 3, 8, 5, 1, 6, 6, 7, 6, 4, 8]; place = 2; rest = 131; digits[:place] | join(sep=\" \") = \"6 5\"; digits[place + 1:] | join(sep=\" \") = \"4 3 8 5 1 6 6 7 6 4 8\"; modulus = 10; rest + weight * digits[place] = 140; weight = 3"
      - "known = [6, 6, 2, 4, 1, 5, 4, 7, 2, 1, 9, 7, 4]; code #9d8a9777; digits = [6, 6, 2, 4, 1, 5, 4, 7, 2, 1, 9, 7, 4, 6]; place = 10; rest = 93; digits[:place] | join(sep=\" \") = \"6 6 2 4 1 5 4 7 2 1\"; digits[place + 1:] | join(sep=\" \") = \"7 4 6\"; modulus = 10; rest + weight * digits[place] = 120; weight = 3"
      - "known = [6, 9, 7, 5, 1, 1, 1, 3, 4, 8, 9, 6, 9]; code #e6275912; digits = [6, 9, 7, 5, 1, 1, 1, 3, 4, 8, 9, 6, 9, 7]; place = 8; rest = 138; digits[:place] | join(sep=\" \") = \"6 9 7 5 1 1 1 3\"; digits[place + 1:] | join(sep=\" \") = \"8 9 6 9 7\"; modulus = 10; rest + weight * digits[place] = 150; weight = 3"
  crate.code:
    directive: "check-digit"
    options: {weights: "3 1", hidden: "true"}
  crate.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  encode:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "word.codeword|join"}
    drawn: "80bbd4d5c5410d87"
    it reads:
      - "let: bits = randint(1,126)|binary(width=7)"
      - "hamming: :hidden: true"
      - "Send {eval}`bits` with Hamming’s code. Put the check bits at positions {eval}`checks | join(sep=\", \", last=\" and \")`. What is the codeword?"
      - "teacher: Give 1 mark for the message in its places, and 1 for every two right check bits."
    "it stands in": "mending"
    in the maker: "120 copies, 9ed3feb6"
    answer:
      - "00111111001"
      - "01100110000"
      - "01110101001"
      - "10101010000"
      - "11101101001"
      - "11001100000"
    values:
      - "bits = \"1111001\"; word #0142c47d; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
      - "bits = \"1011000\"; word #166456b6; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
      - "bits = \"1010001\"; word #ac8b7fe6; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
      - "bits = \"1101000\"; word #08bff504; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
      - "bits = \"1110001\"; word #2573eba4; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
      - "bits = \"0110000\"; word #424a91e9; checks | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
  encode.word:
    directive: "hamming"
    options: {hidden: "true"}
  equal_steps:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"Step\":step,\"At 0\":start,\"At 4\":start+4*step}"}
    drawn: "86c44c7dc4dd4dfc"
    it reads:
      - "let: start = randint(11,30)"
      - "let: step = randint(3,9)"
      - "These numbers went up in equal steps, but two are lost. Find the step, and the lost numbers."
      - "table: :for: x in range(end=6) :across: true"
      - "space: :lines: 1"
    "it stands in": "mending"
    in the maker: "120 copies, 9f55e2f6"
    answer:
      - {Step: 8, "At 0": 18, "At 4": 50}
      - {Step: 9, "At 0": 22, "At 4": 58}
      - {Step: 9, "At 0": 25, "At 4": 61}
      - {Step: 7, "At 0": 24, "At 4": 52}
      - {Step: 7, "At 0": 23, "At 4": 51}
      - {Step: 9, "At 0": 19, "At 4": 55}
    values:
      - "start = 18; step = 8; table #c5dc359b"
      - "start = 22; step = 9; table #321434cc"
      - "start = 25; step = 9; table #ce19efb0"
      - "start = 24; step = 7; table #78b79624"
      - "start = 23; step = 7; table #75c8dd4d"
      - "start = 19; step = 9; table #a76cb44d"
  equal_steps.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  equal_steps.table-489d33bb-1:
    directive: "table"
    options: {for: "x in range(end=6)", across: "true"}
  every_slip:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "827d21788077165a"
    it reads:
      - "A factory multiplies every second digit by 5, in place of {eval}`weight`. Give a slip in one digit that its check would miss. Explain why a barcode’s check would catch it."
      - "space: :lines: 2"
      - "solution: A multiplied digit that is out by 2, 4, 6 or 8, such as 3 typed for 1 (1 mark). Trebled, it moves the total by {eval}`[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \")`, which is not a multiple of {eval}`modulus` (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 41e8b896"
    values:
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
      - "[weight * gap for gap in gaps if gap is even] | join(sep=\", \", last=\" or \") = \"6, 12, 18 or 24\"; modulus = 10; weight = 3"
  every_slip.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  factor:
    directive: "question"
    options: {where: "figures[place]%9!=0", marks: "3", level: "stretch", answer: "figures[place]"}
    drawn: "c3ac61ea64523935"
    it reads:
      - "let: x = randint(10234,98765)"
      - "let: y = 9*randint(12,99)+choice([2,4,5,7,8])"
      - "let: figures = x|digits"
      - "let: place = randint(1,3)"
      - "let: rest = figures|sum-figures[place]"
      - "This product is right, but a blot hides a digit. Find it by casting out nines."
      - "{eval}`figures[:place] | join`■{eval}`figures[place + 1:] | join` × {eval}`y` = {eval}`x * y`"
      - "solution: Only {eval}`x % 9` × {eval}`y % 9` leaves {eval}`x * y % 9`."
      - "teacher: Give 1 mark for the two known remainders, 1 for what the first number must leave, and 1 for the digit."
    "it stands in": "paper"
    in the maker: "120 copies, 6b0e0799"
    answer: [7, 6, 5, 3, 3, 2, 8, 2, 7, 8, 6, 7, 1, 4, 6, 6, 7, 4, 5, 1, 6, 8, 8, 4, 2, 2, 5, 1, 8, 1]
    values:
      - "x = 38074; y = 688; figures = [3, 8, 0, 7, 4]; place = 3; rest = 15; figures[:place] | join = \"380\"; figures[place + 1:] | join = \"4\"; x % 9 = 4; x * y = 26194912; x * y % 9 = 7; y % 9 = 4"
      - "x = 36059; y = 122; figures = [3, 6, 0, 5, 9]; place = 1; rest = 17; figures[:place] | join = \"3\"; figures[place + 1:] | join = \"059\"; x % 9 = 5; x * y = 4399198; x * y % 9 = 7; y % 9 = 5"
      - "x = 15919; y = 430; figures = [1, 5, 9, 1, 9]; place = 1; rest = 20; figures[:place] | join = \"1\"; figures[place + 1:] | join = \"919\"; x % 9 = 7; x * y = 6845170; x * y % 9 = 4; y % 9 = 7"
      - "x = 13360; y = 872; figures = [1, 3, 3, 6, 0]; place = 1; rest = 10; figures[:place] | join = \"1\"; figures[place + 1:] | join = \"360\"; x % 9 = 4; x * y = 11649920; x * y % 9 = 5; y % 9 = 8"
      - "x = 36301; y = 853; figures = [3, 6, 3, 0, 1]; place = 2; rest = 10; figures[:place] | join = \"36\"; figures[place + 1:] | join = \"01\"; x % 9 = 4; x * y = 30964753; x * y % 9 = 1; y % 9 = 7"
      - "x = 32836; y = 530; figures = [3, 2, 8, 3, 6]; place = 1; rest = 20; figures[:place] | join = \"3\"; figures[place + 1:] | join = \"836\"; x % 9 = 4; x * y = 17403080; x * y % 9 = 5; y % 9 = 8"
      - "x = 28535; y = 799; figures = [2, 8, 5, 3, 5]; place = 1; rest = 15; figures[:place] | join = \"2\"; figures[place + 1:] | join = \"535\"; x % 9 = 5; x * y = 22799465; x * y % 9 = 8; y % 9 = 7"
      - "x = 47428; y = 128; figures = [4, 7, 4, 2, 8]; place = 3; rest = 23; figures[:place] | join = \"474\"; figures[place + 1:] | join = \"8\"; x % 9 = 7; x * y = 6070784; x * y % 9 = 5; y % 9 = 2"
      - "x = 67635; y = 418; figures = [6, 7, 6, 3, 5]; place = 1; rest = 20; figures[:place] | join = \"6\"; figures[place + 1:] | join = \"635\"; x % 9 = 0; x * y = 28271430; x * y % 9 = 0; y % 9 = 4"
      - "x = 52820; y = 155; figures = [5, 2, 8, 2, 0]; place = 2; rest = 9; figures[:place] | join = \"52\"; figures[place + 1:] | join = \"20\"; x % 9 = 8; x * y = 8187100; x * y % 9 = 7; y % 9 = 2"
      - "x = 78666; y = 673; figures = [7, 8, 6, 6, 6]; place = 2; rest = 27; figures[:place] | join = \"78\"; figures[place + 1:] | join = \"66\"; x % 9 = 6; x * y = 52942218; x * y % 9 = 6; y % 9 = 7"
      - "x = 81746; y = 116; figures = [8, 1, 7, 4, 6]; place = 2; rest = 19; figures[:place] | join = \"81\"; figures[place + 1:] | join = \"46\"; x % 9 = 8; x * y = 9482536; x * y % 9 = 1; y % 9 = 8"
      - "x = 20168; y = 263; figures = [2, 0, 1, 6, 8]; place = 2; rest = 16; figures[:place] | join = \"20\"; figures[place + 1:] | join = \"68\"; x % 9 = 8; x * y = 5304184; x * y % 9 = 7; y % 9 = 2"
      - "x = 16543; y = 355; figures = [1, 6, 5, 4, 3]; place = 3; rest = 15; figures[:place] | join = \"165\"; figures[place + 1:] | join = \"3\"; x % 9 = 1; x * y = 5872765; x * y % 9 = 4; y % 9 = 4"
      - "x = 26863; y = 719; figures = [2, 6, 8, 6, 3]; place = 3; rest = 19; figures[:place] | join = \"268\"; figures[place + 1:] | join = \"3\"; x % 9 = 7; x * y = 19314497; x * y % 9 = 2; y % 9 = 8"
      - "x = 13965; y = 434; figures = [1, 3, 9, 6, 5]; place = 3; rest = 18; figures[:place] | join = \"139\"; figures[place + 1:] | join = \"5\"; x % 9 = 6; x * y = 6060810; x * y % 9 = 3; y % 9 = 2"
      - "x = 22170; y = 851; figures = [2, 2, 1, 7, 0]; place = 3; rest = 5; figures[:place] | join = \"221\"; figures[place + 1:] | join = \"0\"; x % 9 = 3; x * y = 18866670; x * y % 9 = 6; y % 9 = 5"
      - "x = 19643; y = 614; figures = [1, 9, 6, 4, 3]; place = 3; rest = 19; figures[:place] | join = \"196\"; figures[place + 1:] | join = \"3\"; x % 9 = 5; x * y = 12060802; x * y % 9 = 1; y % 9 = 2"
      - "x = 75886; y = 196; figures = [7, 5, 8, 8, 6]; place = 1; rest = 29; figures[:place] | join = \"7\"; figures[place + 1:] | join = \"886\"; x % 9 = 7; x * y = 14873656; x * y % 9 = 4; y % 9 = 7"
      - "x = 41947; y = 310; figures = [4, 1, 9, 4, 7]; place = 1; rest = 24; figures[:place] | join = \"4\"; figures[place + 1:] | join = \"947\"; x % 9 = 7; x * y = 13003570; x * y % 9 = 1; y % 9 = 4"
      - "x = 52623; y = 493; figures = [5, 2, 6, 2, 3]; place = 2; rest = 12; figures[:place] | join = \"52\"; figures[place + 1:] | join = \"23\"; x % 9 = 0; x * y = 25943139; x * y % 9 = 0; y % 9 = 7"
      - "x = 25891; y = 212; figures = [2, 5, 8, 9, 1]; place = 2; rest = 17; figures[:place] | join = \"25\"; figures[place + 1:] | join = \"91\"; x % 9 = 7; x * y = 5488892; x * y % 9 = 8; y % 9 = 5"
      - "x = 84801; y = 635; figures = [8, 4, 8, 0, 1]; place = 2; rest = 13; figures[:place] | join = \"84\"; figures[place + 1:] | join = \"01\"; x % 9 = 3; x * y = 53848635; x * y % 9 = 6; y % 9 = 5"
      - "x = 80143; y = 179; figures = [8, 0, 1, 4, 3]; place = 3; rest = 12; figures[:place] | join = \"801\"; figures[place + 1:] | join = \"3\"; x % 9 = 7; x * y = 14345597; x * y % 9 = 2; y % 9 = 8"
      - "x = 17238; y = 281; figures = [1, 7, 2, 3, 8]; place = 2; rest = 19; figures[:place] | join = \"17\"; figures[place + 1:] | join = \"38\"; x % 9 = 3; x * y = 4843878; x * y % 9 = 6; y % 9 = 2"
      - "x = 35290; y = 605; figures = [3, 5, 2, 9, 0]; place = 2; rest = 17; figures[:place] | join = \"35\"; figures[place + 1:] | join = \"90\"; x % 9 = 1; x * y = 21350450; x * y % 9 = 2; y % 9 = 2"
      - "x = 81577; y = 337; figures = [8, 1, 5, 7, 7]; place = 2; rest = 23; figures[:place] | join = \"81\"; figures[place + 1:] | join = \"77\"; x % 9 = 1; x * y = 27491449; x * y % 9 = 4; y % 9 = 4"
      - "x = 41975; y = 562; figures = [4, 1, 9, 7, 5]; place = 1; rest = 25; figures[:place] | join = \"4\"; figures[place + 1:] | join = \"975\"; x % 9 = 8; x * y = 23589950; x * y % 9 = 5; y % 9 = 4"
      - "x = 84887; y = 196; figures = [8, 4, 8, 8, 7]; place = 3; rest = 27; figures[:place] | join = \"848\"; figures[place + 1:] | join = \"7\"; x % 9 = 8; x * y = 16637852; x * y % 9 = 2; y % 9 = 7"
      - "x = 65155; y = 602; figures = [6, 5, 1, 5, 5]; place = 2; rest = 21; figures[:place] | join = \"65\"; figures[place + 1:] | join = \"55\"; x % 9 = 4; x * y = 39223310; x * y % 9 = 5; y % 9 = 8"
  first_step:
    directive: "question"
    options: {where: "top!=under", marks: "2", level: "support", answer: "xor(top,under)"}
    drawn: "ac67e3f1ce61bcad"
    it reads:
      - "let: top = randint(32,63)|binary|digits"
      - "let: under = randint(32,63)|binary|digits"
      - "A CRC is worked out with XOR. Equal bits give 0, and different bits give 1. Fill in the bottom row."
      - "table: :for: i in range(end=6) :across: true :blank: XOR :working: false"
      - "teacher: Give 1 mark if just one bit is wrong."
    "it stands in": "mending"
    in the maker: "120 copies, 3117de90"
    answer:
      - [0, 0, 1, 1, 1, 1]
      - [0, 1, 0, 1, 0, 0]
      - [0, 1, 1, 1, 1, 0]
      - [0, 1, 1, 0, 0, 0]
      - [0, 1, 0, 0, 0, 0]
      - [0, 0, 0, 1, 0, 0]
    values:
      - "top = [1, 0, 0, 0, 1, 0]; under = [1, 0, 1, 1, 0, 1]; table #3d6222a1"
      - "top = [1, 1, 0, 1, 0, 1]; under = [1, 0, 0, 0, 0, 1]; table #59f771ce"
      - "top = [1, 1, 0, 1, 0, 1]; under = [1, 0, 1, 0, 1, 1]; table #65bad25e"
      - "top = [1, 1, 1, 0, 0, 1]; under = [1, 0, 0, 0, 0, 1]; table #b4e20669"
      - "top = [1, 0, 0, 1, 1, 0]; under = [1, 1, 0, 1, 1, 0]; table #3aa125cd"
      - "top = [1, 0, 1, 0, 0, 1]; under = [1, 0, 1, 1, 0, 1]; table #8866aa28"
  first_step.table-7b25cbef-1:
    directive: "table"
    options: {for: "i in range(end=6)", across: "true", blank: "XOR", working: "false"}
  fool:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "7c8ce463c394959e"
    it reads:
      - "let: x = randint(5123,9876)"
      - "let: y = randint(1023,3987)"
      - "It is true that $\\eval{x} - \\eval{y} = \\eval{x - y}$. Write a wrong answer that casting out nines would not catch, and say why it gets through."
      - "space: :lines: 2"
      - "solution: Any answer that is out by a multiple of 9 (1 mark). It leaves the same remainder, and the check sees only remainders (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, d6c05d46"
    values:
      - "x = 5852; y = 1780; x - y = 4072"
      - "x = 6883; y = 1574; x - y = 5309"
      - "x = 6110; y = 3915; x - y = 2195"
      - "x = 9844; y = 3403; x - y = 6441"
      - "x = 8570; y = 3118; x - y = 5452"
      - "x = 7746; y = 2088; x - y = 5658"
      - "x = 8948; y = 1814; x - y = 7134"
      - "x = 7299; y = 3814; x - y = 3485"
      - "x = 6106; y = 2159; x - y = 3947"
      - "x = 8732; y = 3340; x - y = 5392"
      - "x = 7819; y = 3155; x - y = 4664"
      - "x = 8884; y = 1184; x - y = 7700"
      - "x = 7553; y = 3768; x - y = 3785"
      - "x = 6461; y = 1260; x - y = 5201"
      - "x = 9093; y = 3866; x - y = 5227"
      - "x = 5510; y = 1390; x - y = 4120"
      - "x = 7170; y = 2407; x - y = 4763"
      - "x = 7476; y = 2837; x - y = 4639"
      - "x = 5346; y = 3644; x - y = 1702"
      - "x = 8890; y = 2604; x - y = 6286"
      - "x = 7560; y = 3579; x - y = 3981"
      - "x = 6375; y = 1801; x - y = 4574"
      - "x = 7001; y = 1584; x - y = 5417"
      - "x = 9509; y = 3240; x - y = 6269"
      - "x = 5982; y = 2354; x - y = 3628"
      - "x = 8648; y = 1190; x - y = 7458"
      - "x = 8334; y = 3559; x - y = 4775"
      - "x = 7546; y = 1807; x - y = 5739"
      - "x = 8836; y = 2769; x - y = 6067"
      - "x = 8024; y = 1390; x - y = 6634"
  fool.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  gaps:
    directive: "let"
    value: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  left_over:
    directive: "question"
    options: {marks: "1", level: "support", answer: "0000", wrong: "[n|binary(width=4)for n in others]", constant: "true"}
    drawn: "6df38260f4625b61"
    it reads:
      - "let: others = sample(range(start=1,end=16),3)"
      - "A receiver divides four words by the CRC’s polynomial. Here are the remainders. Which word passes the check?"
      - "solution: A good word divides exactly."
    "it stands in": "mending"
    in the maker: "120 copies, 7689673e"
    answer:
      - "0000"
      - "0000"
      - "0000"
      - "0000"
      - "0000"
      - "0000"
    letter:
      - "A"
      - "D"
      - "A"
      - "B"
      - "A"
      - "A"
    values:
      - "others = [11, 15, 7]; choices = [\"0000\", \"1011\", \"1111\", \"0111\"]"
      - "others = [6, 12, 7]; choices = [\"0110\", \"0111\", \"1100\", \"0000\"]"
      - "others = [15, 3, 11]; choices = [\"0000\", \"0011\", \"1011\", \"1111\"]"
      - "others = [6, 5, 10]; choices = [\"0110\", \"0000\", \"0101\", \"1010\"]"
      - "others = [1, 7, 12]; choices = [\"0000\", \"0001\", \"1100\", \"0111\"]"
      - "others = [3, 14, 5]; choices = [\"0000\", \"0101\", \"1110\", \"0011\"]"
  locker:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"Total\":products|sum,\"Check digit\":code.digit|int}"}
    drawn: "8efaed6e9f60a66f"
    it reads:
      - "let: digits = [randint(1,6)for i in range(end=5)]"
      - "let: products = [digits[i]*(weight if i is even else 1)for i in range(end=5)]"
      - "check-digit: :weights: 3 1 :hidden: true"
      - "A locker’s number works like a barcode. Multiply, and add up your answers. Then find its check digit."
      - "table: :for: i in range(end=5) :across: true"
      - "space: :lines: 2"
      - "solution: {eval}`products | join(sep=\" + \")` = {eval}`answer.Total`"
      - "teacher: Give 1 mark for the products, 1 for the total, and 1 for the digit."
    "it stands in": "paper"
    in the maker: "120 copies, 59d1e880"
    answer:
      - {Total: 60, "Check digit": 0}
      - {Total: 37, "Check digit": 3}
      - {Total: 32, "Check digit": 8}
      - {Total: 53, "Check digit": 7}
      - {Total: 23, "Check digit": 7}
      - {Total: 55, "Check digit": 5}
      - {Total: 33, "Check digit": 7}
      - {Total: 39, "Check digit": 1}
      - {Total: 42, "Check digit": 8}
      - {Total: 32, "Check digit": 8}
      - {Total: 29, "Check digit": 1}
      - {Total: 38, "Check digit": 2}
      - {Total: 26, "Check digit": 4}
      - {Total: 45, "Check digit": 5}
      - {Total: 46, "Check digit": 4}
      - {Total: 40, "Check digit": 0}
      - {Total: 44, "Check digit": 6}
      - {Total: 43, "Check digit": 7}
      - {Total: 45, "Check digit": 5}
      - {Total: 41, "Check digit": 9}
      - {Total: 49, "Check digit": 1}
      - {Total: 44, "Check digit": 6}
      - {Total: 58, "Check digit": 2}
      - {Total: 41, "Check digit": 9}
      - {Total: 36, "Check digit": 4}
      - {Total: 48, "Check digit": 2}
      - {Total: 32, "Check digit": 8}
      - {Total: 51, "Check digit": 9}
      - {Total: 33, "Check digit": 7}
      - {Total: 38, "Check digit": 2}
    values:
      - "digits = [6, 6, 6, 6, 4]; products = [18, 6, 18, 6, 12]; code #506a766c; table #9defb8bd; answer.Total = 60; products | join(sep=\" + \") = \"18 + 6 + 18 + 6 + 12\""
      - "digits = [2, 2, 5, 2, 4]; products = [6, 2, 15, 2, 12]; code #b6c1e607; table #c31b201c; answer.Total = 37; products | join(sep=\" + \") = \"6 + 2 + 15 + 2 + 12\""
      - "digits = [1, 2, 3, 6, 4]; products = [3, 2, 9, 6, 12]; code #6585d7ac; table #bfea58ec; answer.Total = 32; products | join(sep=\" + \") = \"3 + 2 + 9 + 6 + 12\""
      - "digits = [4, 6, 4, 5, 6]; products = [12, 6, 12, 5, 18]; code #1255e298; table #bf0b5764; answer.Total = 53; products | join(sep=\" + \") = \"12 + 6 + 12 + 5 + 18\""
      - "digits = [1, 1, 3, 1, 3]; products = [3, 1, 9, 1, 9]; code #856bd6c1; table #e24d8e4f; answer.Total = 23; products | join(sep=\" + \") = \"3 + 1 + 9 + 1 + 9\""
      - "digits = [4, 6, 6, 1, 6]; products = [12, 6, 18, 1, 18]; code #debb3baf; table #4b8161c5; answer.Total = 55; products | join(sep=\" + \") = \"12 + 6 + 18 + 1 + 18\""
      - "digits = [4, 3, 3, 6, 1]; products = [12, 3, 9, 6, 3]; code #2d3c0b85; table #2237d058; answer.Total = 33; products | join(sep=\" + \") = \"12 + 3 + 9 + 6 + 3\""
      - "digits = [3, 6, 5, 6, 1]; products = [9, 6, 15, 6, 3]; code #03f1d433; table #67d6b8e3; answer.Total = 39; products | join(sep=\" + \") = \"9 + 6 + 15 + 6 + 3\""
      - "digits = [4, 2, 4, 1, 5]; products = [12, 2, 12, 1, 15]; code #37dde827; table #2157f762; answer.Total = 42; products | join(sep=\" + \") = \"12 + 2 + 12 + 1 + 15\""
      - "digits = [4, 5, 1, 3, 3]; products = [12, 5, 3, 3, 9]; code #7dd9e786; table #48daec97; answer.Total = 32; products | join(sep=\" + \") = \"12 + 5 + 3 + 3 + 9\""
      - "digits = [2, 4, 4, 1, 2]; products = [6, 4, 12, 1, 6]; code #3e77792e; table #2f2526ec; answer.Total = 29; products | join(sep=\" + \") = \"6 + 4 + 12 + 1 + 6\""
      - "digits = [6, 5, 1, 3, 3]; products = [18, 5, 3, 3, 9]; code #b8a4215b; table #e9d54dbe; answer.Total = 38; products | join(sep=\" + \") = \"18 + 5 + 3 + 3 + 9\""
      - "digits = [3, 2, 2, 3, 2]; products = [9, 2, 6, 3, 6]; code #79b7d183; table #31b1ceab; answer.Total = 26; products | join(sep=\" + \") = \"9 + 2 + 6 + 3 + 6\""
      - "digits = [5, 6, 4, 3, 3]; products = [15, 6, 12, 3, 9]; code #630add53; table #b1a7e462; answer.Total = 45; products | join(sep=\" + \") = \"15 + 6 + 12 + 3 + 9\""
      - "digits = [2, 4, 6, 6, 4]; products = [6, 4, 18, 6, 12]; code #6bc9587c; table #8828dc15; answer.Total = 46; products | join(sep=\" + \") = \"6 + 4 + 18 + 6 + 12\""
      - "digits = [1, 5, 6, 2, 4]; products = [3, 5, 18, 2, 12]; code #a71db7ce; table #eca521fb; answer.Total = 40; products | join(sep=\" + \") = \"3 + 5 + 18 + 2 + 12\""
      - "digits = [6, 1, 1, 4, 6]; products = [18, 1, 3, 4, 18]; code #48a33d2c; table #cd98c3a8; answer.Total = 44; products | join(sep=\" + \") = \"18 + 1 + 3 + 4 + 18\""
      - "digits = [2, 2, 6, 5, 4]; products = [6, 2, 18, 5, 12]; code #ae033147; table #ad62563c; answer.Total = 43; products | join(sep=\" + \") = \"6 + 2 + 18 + 5 + 12\""
      - "digits = [3, 4, 5, 5, 4]; products = [9, 4, 15, 5, 12]; code #668058a5; table #69e371f1; answer.Total = 45; products | join(sep=\" + \") = \"9 + 4 + 15 + 5 + 12\""
      - "digits = [5, 5, 3, 6, 2]; products = [15, 5, 9, 6, 6]; code #f3834326; table #5b63c233; answer.Total = 41; products | join(sep=\" + \") = \"15 + 5 + 9 + 6 + 6\""
      - "digits = [2, 4, 6, 6, 5]; products = [6, 4, 18, 6, 15]; code #7b7bf816; table #d652b749; answer.Total = 49; products | join(sep=\" + \") = \"6 + 4 + 18 + 6 + 15\""
      - "digits = [1, 1, 6, 4, 6]; products = [3, 1, 18, 4, 18]; code #3c5418db; table #b8c83aa1; answer.Total = 44; products | join(sep=\" + \") = \"3 + 1 + 18 + 4 + 18\""
      - "digits = [6, 3, 5, 4, 6]; products = [18, 3, 15, 4, 18]; code #7fa449fd; table #61c6deee; answer.Total = 58; products | join(sep=\" + \") = \"18 + 3 + 15 + 4 + 18\""
      - "digits = [1, 5, 4, 6, 5]; products = [3, 5, 12, 6, 15]; code #36d76d91; table #396e6d60; answer.Total = 41; products | join(sep=\" + \") = \"3 + 5 + 12 + 6 + 15\""
      - "digits = [5, 5, 3, 4, 1]; products = [15, 5, 9, 4, 3]; code #0d57b2ad; table #c3424ecc; answer.Total = 36; products | join(sep=\" + \") = \"15 + 5 + 9 + 4 + 3\""
      - "digits = [5, 6, 2, 3, 6]; products = [15, 6, 6, 3, 18]; code #e0da1f61; table #88edce7e; answer.Total = 48; products | join(sep=\" + \") = \"15 + 6 + 6 + 3 + 18\""
      - "digits = [5, 1, 3, 4, 1]; products = [15, 1, 9, 4, 3]; code #54b93920; table #32697ece; answer.Total = 32; products | join(sep=\" + \") = \"15 + 1 + 9 + 4 + 3\""
      - "digits = [5, 5, 6, 1, 4]; products = [15, 5, 18, 1, 12]; code #f6615989; table #9af32c66; answer.Total = 51; products | join(sep=\" + \") = \"15 + 5 + 18 + 1 + 12\""
      - "digits = [1, 5, 5, 4, 2]; products = [3, 5, 15, 4, 6]; code #bd9dee5b; table #9184f667; answer.Total = 33; products | join(sep=\" + \") = \"3 + 5 + 15 + 4 + 6\""
      - "digits = [2, 5, 2, 3, 6]; products = [6, 5, 6, 3, 18]; code #16e02953; table #ee614cf1; answer.Total = 38; products | join(sep=\" + \") = \"6 + 5 + 6 + 3 + 18\""
  locker.code:
    directive: "check-digit"
    options: {weights: "3 1", hidden: "true"}
  locker.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  locker.table-9bf815cc-1:
    directive: "table"
    options: {for: "i in range(end=5)", across: "true"}
  longer_crc:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Check bits\":word.check|join}"}
    drawn: "d64319417741fa2a"
    it reads:
      - "let: bits = randint(32,63)|binary"
      - "crc: :polynomial: 11001 :hidden: true"
      - "Find the CRC of the message {eval}`bits`, with the polynomial 11001. Show your division."
      - "space: :grid: 13x12"
      - "teacher: Give 1 mark for adding four zeros, 1 for a right first XOR, and 1 for the remainder."
    "it stands in": "mending"
    in the maker: "120 copies, f168b2e0"
    answer:
      - {"Check bits": "1001"}
      - {"Check bits": "1100"}
      - {"Check bits": "0010"}
      - {"Check bits": "0000"}
      - {"Check bits": "0011"}
      - {"Check bits": "1111"}
    values:
      - "bits = \"101010\"; word #4f70c47f"
      - "bits = \"111000\"; word #bc51775d"
      - "bits = \"110001\"; word #2d12878f"
      - "bits = \"110010\"; word #abe472fc"
      - "bits = \"100101\"; word #b4f204f9"
      - "bits = \"101111\"; word #0779a2e0"
  longer_crc.space-19b1e33b-1:
    directive: "space"
    options: {grid: "13x12"}
  longer_crc.word:
    directive: "crc"
    options: {polynomial: "11001", hidden: "true"}
  longest:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "length*(n-1)//2", unit: "bits"}
    drawn: "cdbbd3d70ad70eda"
    it reads:
      - "let: length = randint(13,30)"
      - "let: n = choice([5,7,9])"
      - "A whole message of {eval}`length` bits is sent {eval}`n` times over. What is the longest burst that the votes are sure to mend? Why?"
      - "space: :lines: 2"
      - "solution: Each vote survives {eval}`n // 2` flips: {eval}`n // 2` × {eval}`length` = {eval}`answer`."
      - "teacher: Give 1 mark for how many flips each vote survives, and 1 for the length."
    "it stands in": "mending"
    in the maker: "120 copies, a77ee256"
    answer: [52, 87, 69, 52, 40, 26]
    values:
      - "length = 26; n = 5; n // 2 = 2"
      - "length = 29; n = 7; n // 2 = 3"
      - "length = 23; n = 7; n // 2 = 3"
      - "length = 13; n = 9; n // 2 = 4"
      - "length = 20; n = 5; n // 2 = 2"
      - "length = 13; n = 5; n // 2 = 2"
  longest.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  lost:
    directive: "question"
    options: {marks: "3", level: "core", answer: "{\"Step\":step,\"Message\":word.codeword[:2]}"}
    drawn: "27b937b46e61536d"
    it reads:
      - "let: a = randint(0,12)"
      - "let: step = randint(3,6)"
      - "reed-solomon: :length: 7 :hidden: true"
      - "These went up in equal steps, keeping only remainders after dividing by {eval}`prime`. Find the step, and the message, which was the first two numbers."
      - "table: :for: x in range(end=7) :across: true"
      - "space: :lines: 1"
      - "teacher: Give 1 mark for the step, and 1 for each number."
    "it stands in": "mending"
    in the maker: "120 copies, de50a453"
    answer:
      - {Step: 4, Message: [11, 2]}
      - {Step: 6, Message: [4, 10]}
      - {Step: 4, Message: [9, 0]}
      - {Step: 6, Message: [7, 0]}
      - {Step: 4, Message: [8, 12]}
      - {Step: 4, Message: [10, 1]}
    values:
      - "a = 11; step = 4; word #875852cd; table #a0258d58; prime = 13"
      - "a = 4; step = 6; word #95536935; table #1c4cc639; prime = 13"
      - "a = 9; step = 4; word #c7001ae4; table #bb45fccc; prime = 13"
      - "a = 7; step = 6; word #07108943; table #32a03df7; prime = 13"
      - "a = 8; step = 4; word #c59b1ea9; table #b34dbbe8; prime = 13"
      - "a = 10; step = 4; word #8851d1af; table #fb0c2bda; prime = 13"
  lost.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  lost.table-7bed69b7-1:
    directive: "table"
    options: {for: "x in range(end=7)", across: "true"}
  lost.word:
    directive: "reed-solomon"
    options: {length: "7", hidden: "true"}
  mending:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", duplex: "true"}
    order:
      - "blocks"
      - "price"
      - "twice"
      - "address"
      - "first_step"
      - "left_over"
      - "equal_steps"
      - "spoilt"
      - "votes"
      - "by_hamming"
      - "blots"
      - "remainder"
      - "lost"
      - "why_both"
      - "longest"
      - "encode"
      - "accomplice"
      - "budget"
      - "longer_crc"
      - "both"
    marks: 15
    marks_at: {core: 15, support: 15, stretch: 15}
  modulus:
    directive: "let"
    value: 10
  nines:
    directive: "question"
    options: {where: "y%10!=0", marks: "3", level: "core", answer: "not check.passes"}
    drawn: "ebfc1091b583ce24"
    it reads:
      - "let: x = randint(123,987)"
      - "let: y = randint(123,987)"
      - "let: written = x*y+choice([90,-90,100,-100])"
      - "nines: :hidden: true"
      - "A friend writes $\\eval{x} \\times \\eval{y} = \\eval{written}$. Cast out nines on each side. Does the check catch a mistake?"
      - "space: :lines: 2"
      - "solution: The sides leave {eval}`check.left` and {eval}`check.right`."
      - "teacher: Give 1 mark for each side, and 1 for the verdict."
    "it stands in": "paper"
    in the maker: "120 copies, e878fd8b"
    answer: [false, true, false, true, false, false, true, true, false, false, true, false, true, false, false, false, true, true, false, false, false, true, false, true, true, true, true, true, false, false]
    values:
      - "x = 556; y = 419; written = 233054; check #9aca459b; check.left = 8; check.right = 8"
      - "x = 864; y = 464; written = 400996; check #7c82746e; check.left = 0; check.right = 1"
      - "x = 762; y = 743; written = 566076; check #091b62cb; check.left = 3; check.right = 3"
      - "x = 564; y = 166; written = 93524; check #85508820; check.left = 6; check.right = 5"
      - "x = 516; y = 637; written = 328602; check #61a7150d; check.left = 3; check.right = 3"
      - "x = 841; y = 321; written = 269871; check #e036f80c; check.left = 6; check.right = 6"
      - "x = 397; y = 285; written = 113045; check #f1e0c6f6; check.left = 6; check.right = 5"
      - "x = 360; y = 232; written = 83420; check #6addbcaa; check.left = 0; check.right = 8"
      - "x = 235; y = 415; written = 97435; check #6da8dbc6; check.left = 1; check.right = 1"
      - "x = 424; y = 391; written = 165874; check #ce6fe004; check.left = 4; check.right = 4"
      - "x = 598; y = 259; written = 154982; check #2232a451; check.left = 1; check.right = 2"
      - "x = 648; y = 414; written = 268362; check #e88d9c52; check.left = 0; check.right = 0"
      - "x = 747; y = 765; written = 571355; check #542515d4; check.left = 0; check.right = 8"
      - "x = 252; y = 183; written = 46206; check #c4c3b78d; check.left = 0; check.right = 0"
      - "x = 251; y = 157; written = 39497; check #1b4a181e; check.left = 5; check.right = 5"
      - "x = 814; y = 497; written = 404648; check #4c8aa7d1; check.left = 8; check.right = 8"
      - "x = 343; y = 853; written = 292479; check #b1e38992; check.left = 7; check.right = 6"
      - "x = 934; y = 551; written = 514534; check #968a84f3; check.left = 5; check.right = 4"
      - "x = 842; y = 589; written = 495848; check #a539b13c; check.left = 2; check.right = 2"
      - "x = 959; y = 219; written = 209931; check #9e9989e3; check.left = 6; check.right = 6"
      - "x = 768; y = 934; written = 717222; check #cfd12fb1; check.left = 3; check.right = 3"
      - "x = 905; y = 476; written = 430880; check #12b8b5dd; check.left = 4; check.right = 5"
      - "x = 770; y = 608; written = 468070; check #299b1c6b; check.left = 7; check.right = 7"
      - "x = 748; y = 808; written = 604284; check #0899b069; check.left = 7; check.right = 6"
      - "x = 910; y = 835; written = 759750; check #c6646cc1; check.left = 7; check.right = 6"
      - "x = 142; y = 173; written = 24666; check #a8aae79c; check.left = 5; check.right = 6"
      - "x = 684; y = 476; written = 325484; check #ca3cb597; check.left = 0; check.right = 8"
      - "x = 738; y = 699; written = 515962; check #3ded99cd; check.left = 0; check.right = 1"
      - "x = 808; y = 704; written = 568742; check #9eda33c4; check.left = 5; check.right = 5"
      - "x = 572; y = 569; written = 325558; check #4a9205cd; check.left = 1; check.right = 1"
  nines.check:
    directive: "nines"
    options: {hidden: "true"}
  nines.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  paper:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", duplex: "true"}
    order:
      - "top_up"
      - "locker"
      - "beep"
      - "what_next"
      - "small_remainders"
      - "shop"
      - "slips_past"
      - "barcode"
      - "parcel"
      - "why_treble"
      - "remainders"
      - "which"
      - "nines"
      - "fool"
      - "crate"
      - "swap"
      - "cancel"
      - "every_slip"
      - "three_terms"
      - "factor"
      - "compare"
    marks: 16
    marks_at: {core: 16, support: 16, stretch: 17}
  parcel:
    directive: "question"
    options: {marks: "2", level: "core", answer: "digits[place]"}
    drawn: "04e0b22a12bb0cad"
    it reads:
      - "let: known = [randint(1,9)for i in range(end=5)]"
      - "let: digits = code.number|digits"
      - "let: place = choice([1,3])"
      - "let: rest = weight*digits[0::2]|sum+digits[1::2]|sum-digits[place]"
      - "check-digit: :weights: 3 1 :hidden: true"
      - "A parcel’s label has six digits. The first, third and fifth are trebled, and the total is a multiple of {eval}`modulus`. Which digit has been rubbed off?"
      - "{eval}`digits[:place] | join(sep=\" \")` ■ {eval}`digits[place + 1:] | join(sep=\" \")`"
      - "solution: {eval}`rest` + {eval}`answer` = {eval}`rest + digits[place]`"
      - "teacher: Give 1 mark for the total of the other digits, and 1 for the missing one."
    "it stands in": "paper"
    in the maker: "120 copies, c97b3cfc"
    answer: [7, 4, 8, 6, 5, 8, 1, 9, 3, 5, 2, 4, 2, 9, 3, 7, 7, 7, 1, 4, 3, 7, 4, 5, 3, 2, 6, 7, 4, 2]
    values:
      - "known = [9, 7, 7, 1, 2]; code #e9e2c392; digits = [9, 7, 7, 1, 2, 8]; place = 1; rest = 63; digits[:place] | join(sep=\" \") = \"9\"; digits[place + 1:] | join(sep=\" \") = \"7 1 2 8\"; modulus = 10; rest + digits[place] = 70"
      - "known = [3, 6, 8, 4, 7]; code #dbf15edd; digits = [3, 6, 8, 4, 7, 6]; place = 3; rest = 66; digits[:place] | join(sep=\" \") = \"3 6 8\"; digits[place + 1:] | join(sep=\" \") = \"7 6\"; modulus = 10; rest + digits[place] = 70"
      - "known = [1, 8, 6, 3, 6]; code #0ccbc943; digits = [1, 8, 6, 3, 6, 0]; place = 1; rest = 42; digits[:place] | join(sep=\" \") = \"1\"; digits[place + 1:] | join(sep=\" \") = \"6 3 6 0\"; modulus = 10; rest + digits[place] = 50"
      - "known = [2, 6, 7, 2, 7]; code #f98bf560; digits = [2, 6, 7, 2, 7, 4]; place = 1; rest = 54; digits[:place] | join(sep=\" \") = \"2\"; digits[place + 1:] | join(sep=\" \") = \"7 2 7 4\"; modulus = 10; rest + digits[place] = 60"
      - "known = [8, 1, 2, 5, 5]; code #277378d5; digits = [8, 1, 2, 5, 5, 9]; place = 3; rest = 55; digits[:place] | join(sep=\" \") = \"8 1 2\"; digits[place + 1:] | join(sep=\" \") = \"5 9\"; modulus = 10; rest + digits[place] = 60"
      - "known = [6, 1, 5, 8, 3]; code #c908ac91; digits = [6, 1, 5, 8, 3, 9]; place = 3; rest = 52; digits[:place] | join(sep=\" \") = \"6 1 5\"; digits[place + 1:] | join(sep=\" \") = \"3 9\"; modulus = 10; rest + digits[place] = 60"
      - "known = [8, 1, 3, 1, 4]; code #7caf15b0; digits = [8, 1, 3, 1, 4, 3]; place = 1; rest = 49; digits[:place] | join(sep=\" \") = \"8\"; digits[place + 1:] | join(sep=\" \") = \"3 1 4 3\"; modulus = 10; rest + digits[place] = 50"
      - "known = [4, 2, 5, 9, 7]; code #45fe49f0; digits = [4, 2, 5, 9, 7, 1]; place = 3; rest = 51; digits[:place] | join(sep=\" \") = \"4 2 5\"; digits[place + 1:] | join(sep=\" \") = \"7 1\"; modulus = 10; rest + digits[place] = 60"
      - "known = [1, 4, 7, 3, 8]; code #a957f2fc; digits = [1, 4, 7, 3, 8, 5]; place = 3; rest = 57; digits[:place] | join(sep=\" \") = \"1 4 7\"; digits[place + 1:] | join(sep=\" \") = \"8 5\"; modulus = 10; rest + digits[place] = 60"
      - "known = [2, 5, 8, 8, 3]; code #25629fdf; digits = [2, 5, 8, 8, 3, 8]; place = 1; rest = 55; digits[:place] | join(sep=\" \") = \"2\"; digits[place + 1:] | join(sep=\" \") = \"8 8 3 8\"; modulus = 10; rest + digits[place] = 60"
      - "known = [3, 6, 2, 2, 5]; code #d877a7f1; digits = [3, 6, 2, 2, 5, 2]; place = 3; rest = 38; digits[:place] | join(sep=\" \") = \"3 6 2\"; digits[place + 1:] | join(sep=\" \") = \"5 2\"; modulus = 10; rest + digits[place] = 40"
      - "known = [7, 4, 7, 4, 8]; code #eeb54e4c; digits = [7, 4, 7, 4, 8, 6]; place = 1; rest = 76; digits[:place] | join(sep=\" \") = \"7\"; digits[place + 1:] | join(sep=\" \") = \"7 4 8 6\"; modulus = 10; rest + digits[place] = 80"
      - "known = [8, 7, 3, 2, 9]; code #75fc8f3f; digits = [8, 7, 3, 2, 9, 1]; place = 3; rest = 68; digits[:place] | join(sep=\" \") = \"8 7 3\"; digits[place + 1:] | join(sep=\" \") = \"9 1\"; modulus = 10; rest + digits[place] = 70"
      - "known = [1, 2, 2, 9, 1]; code #ac2dce20; digits = [1, 2, 2, 9, 1, 7]; place = 3; rest = 21; digits[:place] | join(sep=\" \") = \"1 2 2\"; digits[place + 1:] | join(sep=\" \") = \"1 7\"; modulus = 10; rest + digits[place] = 30"
      - "known = [7, 1, 4, 3, 4]; code #e012f5ca; digits = [7, 1, 4, 3, 4, 1]; place = 3; rest = 47; digits[:place] | join(sep=\" \") = \"7 1 4\"; digits[place + 1:] | join(sep=\" \") = \"4 1\"; modulus = 10; rest + digits[place] = 50"
      - "known = [6, 7, 1, 4, 8]; code #bb68b6d6; digits = [6, 7, 1, 4, 8, 4]; place = 1; rest = 53; digits[:place] | join(sep=\" \") = \"6\"; digits[place + 1:] | join(sep=\" \") = \"1 4 8 4\"; modulus = 10; rest + digits[place] = 60"
      - "known = [5, 7, 4, 2, 2]; code #e2148de1; digits = [5, 7, 4, 2, 2, 8]; place = 1; rest = 43; digits[:place] | join(sep=\" \") = \"5\"; digits[place + 1:] | join(sep=\" \") = \"4 2 2 8\"; modulus = 10; rest + digits[place] = 50"
      - "known = [9, 7, 6, 6, 3]; code #9bfb18c0; digits = [9, 7, 6, 6, 3, 3]; place = 1; rest = 63; digits[:place] | join(sep=\" \") = \"9\"; digits[place + 1:] | join(sep=\" \") = \"6 6 3 3\"; modulus = 10; rest + digits[place] = 70"
      - "known = [8, 1, 7, 1, 8]; code #76e5df2f; digits = [8, 1, 7, 1, 8, 9]; place = 1; rest = 79; digits[:place] | join(sep=\" \") = \"8\"; digits[place + 1:] | join(sep=\" \") = \"7 1 8 9\"; modulus = 10; rest + digits[place] = 80"
      - "known = [3, 4, 3, 4, 2]; code #cb5813b9; digits = [3, 4, 3, 4, 2, 8]; place = 3; rest = 36; digits[:place] | join(sep=\" \") = \"3 4 3\"; digits[place + 1:] | join(sep=\" \") = \"2 8\"; modulus = 10; rest + digits[place] = 40"
      - "known = [2, 4, 6, 3, 9]; code #48a299ac; digits = [2, 4, 6, 3, 9, 2]; place = 3; rest = 57; digits[:place] | join(sep=\" \") = \"2 4 6\"; digits[place + 1:] | join(sep=\" \") = \"9 2\"; modulus = 10; rest + digits[place] = 60"
      - "known = [8, 7, 6, 7, 4]; code #a4ed280c; digits = [8, 7, 6, 7, 4, 2]; place = 3; rest = 63; digits[:place] | join(sep=\" \") = \"8 7 6\"; digits[place + 1:] | join(sep=\" \") = \"4 2\"; modulus = 10; rest + digits[place] = 70"
      - "known = [7, 4, 1, 7, 3]; code #b30b4a4a; digits = [7, 4, 1, 7, 3, 6]; place = 1; rest = 46; digits[:place] | join(sep=\" \") = \"7\"; digits[place + 1:] | join(sep=\" \") = \"1 7 3 6\"; modulus = 10; rest + digits[place] = 50"
      - "known = [2, 3, 3, 5, 2]; code #1377194b; digits = [2, 3, 3, 5, 2, 1]; place = 3; rest = 25; digits[:place] | join(sep=\" \") = \"2 3 3\"; digits[place + 1:] | join(sep=\" \") = \"2 1\"; modulus = 10; rest + digits[place] = 30"
      - "known = [3, 3, 3, 6, 2]; code #c9ec2d59; digits = [3, 3, 3, 6, 2, 7]; place = 1; rest = 37; digits[:place] | join(sep=\" \") = \"3\"; digits[place + 1:] | join(sep=\" \") = \"3 6 2 7\"; modulus = 10; rest + digits[place] = 40"
      - "known = [9, 2, 5, 6, 1]; code #51ad9870; digits = [9, 2, 5, 6, 1, 7]; place = 1; rest = 58; digits[:place] | join(sep=\" \") = \"9\"; digits[place + 1:] | join(sep=\" \") = \"5 6 1 7\"; modulus = 10; rest + digits[place] = 60"
      - "known = [8, 9, 9, 6, 4]; code #2065a129; digits = [8, 9, 9, 6, 4, 2]; place = 3; rest = 74; digits[:place] | join(sep=\" \") = \"8 9 9\"; digits[place + 1:] | join(sep=\" \") = \"4 2\"; modulus = 10; rest + digits[place] = 80"
      - "known = [1, 5, 2, 7, 4]; code #b3ed97a5; digits = [1, 5, 2, 7, 4, 7]; place = 3; rest = 33; digits[:place] | join(sep=\" \") = \"1 5 2\"; digits[place + 1:] | join(sep=\" \") = \"4 7\"; modulus = 10; rest + digits[place] = 40"
      - "known = [4, 3, 3, 4, 3]; code #f9273005; digits = [4, 3, 3, 4, 3, 3]; place = 3; rest = 36; digits[:place] | join(sep=\" \") = \"4 3 3\"; digits[place + 1:] | join(sep=\" \") = \"3 3\"; modulus = 10; rest + digits[place] = 40"
      - "known = [7, 3, 7, 2, 8]; code #5711a4fd; digits = [7, 3, 7, 2, 8, 9]; place = 3; rest = 78; digits[:place] | join(sep=\" \") = \"7 3 7\"; digits[place + 1:] | join(sep=\" \") = \"8 9\"; modulus = 10; rest + digits[place] = 80"
  parcel.code:
    directive: "check-digit"
    options: {weights: "3 1", hidden: "true"}
  price:
    directive: "question"
    options: {marks: "1", level: "support", answer: "3*length"}
    drawn: "e5efee21cfafdb27"
    it reads:
      - "let: length = randint(41,99)"
      - "A message of {eval}`length` bits is sent with each bit three times. How many bits are sent?"
    "it stands in": "mending"
    in the maker: "120 copies, 2896a5ec"
    answer: [177, 207, 174, 141, 222, 144]
    values:
      - "length = 59"
      - "length = 69"
      - "length = 58"
      - "length = 47"
      - "length = 74"
      - "length = 48"
  prime:
    directive: "let"
    value: 13
  remainder:
    directive: "question"
    options: {marks: "3", level: "core", answer: "{\"Check bits\":word.check|join}"}
    drawn: "e26c8d5acc7a3a7c"
    it reads:
      - "let: bits = randint(16,31)|binary"
      - "let: divisor = choice([\"1101\",\"1111\"])"
      - "crc: :hidden: true"
      - "Find the CRC of the message {eval}`bits`, with the polynomial {eval}`divisor`. Show your division."
      - "space: :grid: 11x10"
      - "teacher: Give 1 mark for adding three zeros, 1 for a right first XOR, and 1 for the remainder."
    "it stands in": "mending"
    in the maker: "120 copies, 45205ff7"
    answer:
      - {"Check bits": "000"}
      - {"Check bits": "100"}
      - {"Check bits": "010"}
      - {"Check bits": "001"}
      - {"Check bits": "000"}
      - {"Check bits": "010"}
    values:
      - "bits = \"11110\"; divisor = \"1111\"; word #b1c6cb93"
      - "bits = \"10001\"; divisor = \"1101\"; word #f35c2697"
      - "bits = \"10101\"; divisor = \"1111\"; word #5f9e2f35"
      - "bits = \"10000\"; divisor = \"1101\"; word #b5f11c3a"
      - "bits = \"10001\"; divisor = \"1111\"; word #60560227"
      - "bits = \"10100\"; divisor = \"1101\"; word #b52d46c4"
  remainder.space-de841556-1:
    directive: "space"
    options: {grid: "11x10"}
  remainder.word:
    directive: "crc"
    options: {hidden: "true"}
  remainders:
    directive: "question"
    options: {marks: "2", level: "core", answer: "[n%9 for n in numbers]"}
    drawn: "ccdda1759fec43de"
    it reads:
      - "let: numbers = [randint(10000,99999),randint(100000,999999)]"
      - "Cast out nines, to find each number’s remainder after dividing by 9."
      - "table: :for: n in numbers :across: true :blank: Remainder :working: false"
      - "space: :lines: 2"
    "it stands in": "paper"
    in the maker: "120 copies, 19d80d72"
    answer:
      - [6, 6]
      - [8, 7]
      - [8, 4]
      - [4, 6]
      - [4, 2]
      - [8, 4]
      - [1, 1]
      - [8, 4]
      - [0, 6]
      - [6, 4]
      - [3, 6]
      - [8, 2]
      - [0, 5]
      - [0, 0]
      - [6, 4]
      - [0, 6]
      - [6, 5]
      - [3, 6]
      - [7, 8]
      - [5, 3]
      - [0, 2]
      - [0, 6]
      - [5, 2]
      - [7, 6]
      - [8, 1]
      - [2, 0]
      - [7, 3]
      - [0, 5]
      - [2, 8]
      - [1, 3]
    values:
      - "numbers = [80601, 307905]; table #8066a878"
      - "numbers = [54179, 829438]; table #f3156aa6"
      - "numbers = [88631, 636925]; table #c4c2011e"
      - "numbers = [71581, 379986]; table #efb3505b"
      - "numbers = [39622, 972677]; table #37280ef7"
      - "numbers = [22643, 972895]; table #40344520"
      - "numbers = [51634, 671446]; table #fdfeeca7"
      - "numbers = [59912, 809203]; table #f2b4d078"
      - "numbers = [84096, 476322]; table #730987e2"
      - "numbers = [76821, 730561]; table #4c88a5b6"
      - "numbers = [35508, 107223]; table #4ad97839"
      - "numbers = [72044, 470360]; table #9ec778c0"
      - "numbers = [98253, 442544]; table #fe2677f0"
      - "numbers = [73026, 927198]; table #259e051b"
      - "numbers = [65139, 618952]; table #421aa526"
      - "numbers = [14877, 220074]; table #383ea237"
      - "numbers = [15891, 888044]; table #6054e709"
      - "numbers = [84315, 593799]; table #808ebe9a"
      - "numbers = [72376, 763307]; table #5f497766"
      - "numbers = [40127, 495399]; table #640f5156"
      - "numbers = [90351, 308675]; table #33a05629"
      - "numbers = [56358, 436047]; table #ae055db1"
      - "numbers = [97439, 397802]; table #b2dcb530"
      - "numbers = [82285, 133449]; table #5e867817"
      - "numbers = [27908, 369532]; table #0fae74b3"
      - "numbers = [41870, 518994]; table #d9aa2750"
      - "numbers = [48409, 892938]; table #1d3b02cc"
      - "numbers = [12276, 676094]; table #f11a252d"
      - "numbers = [34724, 339272]; table #f37512e3"
      - "numbers = [21196, 471117]; table #e536c0b6"
  remainders.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  remainders.table-acd3c25a-1:
    directive: "table"
    options: {for: "n in numbers", across: "true", blank: "Remainder", working: "false"}
  shop:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"Left side\":(a+b)%9,\"Right side\":written%9}"}
    drawn: "3ec1627c16d4bfbe"
    it reads:
      - "let: a = randint(51,98)"
      - "let: b = randint(501,898)"
      - "let: written = a+b+choice([0,10,-10,100])"
      - "A bill says {eval}`a` + {eval}`b` = {eval}`written`. Cast out nines. What is left on each side? Then say what that tells you about the bill."
      - "solution: They {eval}`\"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\"`."
      - "teacher: Give 1 mark for each side, and 1 for what that tells us."
    "it stands in": "paper"
    in the maker: "120 copies, 091a3f6d"
    answer:
      - {"Left side": 3, "Right side": 3}
      - {"Left side": 8, "Right side": 0}
      - {"Left side": 2, "Right side": 3}
      - {"Left side": 8, "Right side": 8}
      - {"Left side": 2, "Right side": 1}
      - {"Left side": 5, "Right side": 6}
      - {"Left side": 7, "Right side": 7}
      - {"Left side": 3, "Right side": 3}
      - {"Left side": 1, "Right side": 2}
      - {"Left side": 5, "Right side": 5}
      - {"Left side": 2, "Right side": 2}
      - {"Left side": 5, "Right side": 4}
      - {"Left side": 2, "Right side": 2}
      - {"Left side": 3, "Right side": 4}
      - {"Left side": 3, "Right side": 4}
      - {"Left side": 2, "Right side": 3}
      - {"Left side": 7, "Right side": 7}
      - {"Left side": 5, "Right side": 6}
      - {"Left side": 7, "Right side": 6}
      - {"Left side": 1, "Right side": 2}
      - {"Left side": 7, "Right side": 8}
      - {"Left side": 6, "Right side": 7}
      - {"Left side": 7, "Right side": 8}
      - {"Left side": 3, "Right side": 4}
      - {"Left side": 7, "Right side": 8}
      - {"Left side": 3, "Right side": 3}
      - {"Left side": 5, "Right side": 4}
      - {"Left side": 3, "Right side": 4}
      - {"Left side": 4, "Right side": 3}
      - {"Left side": 1, "Right side": 1}
    values:
      - "a = 83; b = 604; written = 687; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 93; b = 815; written = 1008; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 91; b = 541; written = 732; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 69; b = 830; written = 899; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 62; b = 705; written = 757; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 61; b = 772; written = 843; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 70; b = 693; written = 763; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 64; b = 542; written = 606; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 78; b = 760; written = 848; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 73; b = 742; written = 815; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 73; b = 703; written = 776; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 86; b = 558; written = 634; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 94; b = 619; written = 713; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 88; b = 554; written = 742; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 87; b = 771; written = 868; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 97; b = 652; written = 849; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 87; b = 874; written = 961; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 73; b = 742; written = 825; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 62; b = 665; written = 717; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 85; b = 591; written = 686; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 90; b = 871; written = 1061; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 71; b = 718; written = 799; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 82; b = 852; written = 944; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 97; b = 788; written = 985; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 61; b = 603; written = 764; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 59; b = 871; written = 930; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
      - "a = 91; b = 877; written = 958; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 76; b = 602; written = 778; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 69; b = 790; written = 849; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"differ, so it is wrong\""
      - "a = 78; b = 796; written = 874; \"agree, so it may be right\" if written == a + b else \"differ, so it is wrong\" = \"agree, so it may be right\""
  slips_past:
    directive: "question"
    options: {marks: "1", level: "support", answer: "n+choice([-9,9])", wrong: "[n+step for step in steps]"}
    drawn: "001801a423cac3dd"
    it reads:
      - "let: n = randint(520,960)"
      - "let: steps = sample([-11,-10,-2,-1,1,2,10,11,20,-20],3)"
      - "The right answer to a sum is {eval}`n`. Which wrong answer would casting out nines not catch?"
      - "space: :lines: 2"
      - "solution: The one that is out by 9 leaves the same remainder."
    "it stands in": "paper"
    in the maker: "120 copies, 00121092"
    answer: [791, 790, 581, 597, 714, 873, 906, 709, 814, 936, 884, 875, 551, 797, 554, 911, 777, 518, 823, 906, 628, 696, 712, 628, 789, 769, 598, 814, 854, 717]
    letter:
      - "B"
      - "B"
      - "B"
      - "B"
      - "C"
      - "D"
      - "D"
      - "C"
      - "D"
      - "D"
      - "B"
      - "A"
      - "C"
      - "D"
      - "C"
      - "B"
      - "B"
      - "A"
      - "A"
      - "D"
      - "A"
      - "A"
      - "B"
      - "B"
      - "B"
      - "A"
      - "B"
      - "A"
      - "B"
      - "D"
    values:
      - "n = 782; steps = [-1, -11, -2]; choices = [780, 791, 771, 781]"
      - "n = 799; steps = [2, 1, 10]; choices = [800, 790, 809, 801]"
      - "n = 572; steps = [1, 20, 2]; choices = [573, 581, 574, 592]"
      - "n = 606; steps = [-11, 1, 11]; choices = [607, 597, 595, 617]"
      - "n = 723; steps = [20, 11, -2]; choices = [721, 743, 714, 734]"
      - "n = 882; steps = [1, 2, -10]; choices = [883, 872, 884, 873]"
      - "n = 897; steps = [1, 11, -11]; choices = [886, 898, 908, 906]"
      - "n = 700; steps = [-10, 2, 20]; choices = [720, 702, 709, 690]"
      - "n = 823; steps = [-10, -1, -20]; choices = [813, 803, 822, 814]"
      - "n = 945; steps = [1, 2, 20]; choices = [965, 946, 947, 936]"
      - "n = 875; steps = [1, 20, 11]; choices = [886, 884, 895, 876]"
      - "n = 866; steps = [10, -11, 1]; choices = [875, 855, 876, 867]"
      - "n = 560; steps = [11, 20, -1]; choices = [571, 559, 551, 580]"
      - "n = 806; steps = [1, -10, -11]; choices = [795, 796, 807, 797]"
      - "n = 545; steps = [-1, 20, -11]; choices = [544, 565, 554, 534]"
      - "n = 902; steps = [2, -11, -10]; choices = [892, 911, 904, 891]"
      - "n = 768; steps = [-11, 10, -1]; choices = [778, 777, 767, 757]"
      - "n = 527; steps = [20, -2, -10]; choices = [518, 547, 525, 517]"
      - "n = 814; steps = [-10, -1, 1]; choices = [823, 813, 815, 804]"
      - "n = 897; steps = [-10, 10, -2]; choices = [895, 887, 907, 906]"
      - "n = 637; steps = [2, 11, -2]; choices = [628, 639, 648, 635]"
      - "n = 705; steps = [-2, -11, 11]; choices = [696, 703, 716, 694]"
      - "n = 721; steps = [-20, 10, 11]; choices = [731, 712, 732, 701]"
      - "n = 619; steps = [-11, 2, 20]; choices = [639, 628, 621, 608]"
      - "n = 780; steps = [-11, 10, 11]; choices = [769, 789, 790, 791]"
      - "n = 760; steps = [-10, 20, -11]; choices = [769, 749, 750, 780]"
      - "n = 589; steps = [2, -2, -11]; choices = [591, 598, 587, 578]"
      - "n = 823; steps = [-1, 20, 10]; choices = [814, 843, 833, 822]"
      - "n = 863; steps = [-10, -20, 1]; choices = [843, 854, 853, 864]"
      - "n = 708; steps = [20, 10, -11]; choices = [728, 697, 718, 717]"
  slips_past.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  small_remainders:
    directive: "question"
    options: {marks: "3", level: "support", answer: "[n%9 for n in numbers]"}
    drawn: "18c359bf81d1637a"
    it reads:
      - "let: numbers = [randint(500,699),randint(700,999),randint(5000,9999)]"
      - "Add the digits of each number. Then take away nines until less than 9 is left. Write what is left."
      - "table: :for: n in numbers :across: true :blank: What is left :working: false"
      - "space: :lines: 2"
    "it stands in": "paper"
    in the maker: "120 copies, 49f6d8d3"
    answer:
      - [3, 2, 7]
      - [1, 5, 6]
      - [2, 5, 7]
      - [4, 7, 8]
      - [7, 8, 0]
      - [7, 0, 2]
      - [4, 8, 4]
      - [3, 2, 4]
      - [0, 0, 3]
      - [2, 2, 8]
      - [0, 0, 0]
      - [1, 6, 6]
      - [2, 6, 1]
      - [5, 2, 4]
      - [5, 7, 6]
      - [4, 0, 1]
      - [3, 4, 0]
      - [6, 1, 3]
      - [8, 7, 1]
      - [6, 8, 2]
      - [1, 7, 7]
      - [3, 2, 7]
      - [7, 2, 7]
      - [6, 3, 8]
      - [5, 1, 4]
      - [1, 3, 8]
      - [5, 4, 0]
      - [8, 3, 8]
      - [6, 4, 0]
      - [2, 4, 7]
    values:
      - "numbers = [696, 956, 9502]; table #10baef33"
      - "numbers = [568, 734, 9987]; table #02d8d9fc"
      - "numbers = [515, 716, 7189]; table #236dc54d"
      - "numbers = [670, 772, 9359]; table #5b6c3537"
      - "numbers = [655, 890, 9621]; table #13b03b82"
      - "numbers = [529, 819, 6338]; table #569656b7"
      - "numbers = [508, 791, 5341]; table #d8316785"
      - "numbers = [624, 830, 7807]; table #2d75b20a"
      - "numbers = [531, 963, 5403]; table #3a8c4bf6"
      - "numbers = [641, 902, 8873]; table #bc7f44e7"
      - "numbers = [630, 747, 5967]; table #e6a5d9f0"
      - "numbers = [532, 870, 6927]; table #f4f694f0"
      - "numbers = [623, 843, 7624]; table #4556e2c1"
      - "numbers = [698, 920, 8446]; table #98f783fa"
      - "numbers = [554, 898, 8025]; table #4b70266d"
      - "numbers = [517, 990, 5752]; table #fe4ebb94"
      - "numbers = [516, 994, 9117]; table #a6cff175"
      - "numbers = [681, 946, 9597]; table #77be2c77"
      - "numbers = [620, 970, 5923]; table #6fece020"
      - "numbers = [528, 755, 7346]; table #86d1f575"
      - "numbers = [595, 907, 5326]; table #b8ea11cb"
      - "numbers = [516, 776, 5191]; table #fa65ae9e"
      - "numbers = [529, 740, 5191]; table #b8ce8a78"
      - "numbers = [627, 804, 8774]; table #8c6fb246"
      - "numbers = [509, 964, 7510]; table #bc00256f"
      - "numbers = [667, 768, 6488]; table #b6105fd8"
      - "numbers = [644, 769, 5877]; table #ccfb14f8"
      - "numbers = [692, 957, 5858]; table #09077a1d"
      - "numbers = [510, 805, 9990]; table #1f54fb35"
      - "numbers = [569, 859, 6424]; table #497566f3"
  small_remainders.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  small_remainders.table-acd3c25a-1:
    directive: "table"
    options: {for: "n in numbers", across: "true", blank: "What is left", working: "false"}
  spoilt:
    directive: "question"
    options: {where: "two>1", marks: "2", level: "support", answer: "one+two<=limit"}
    drawn: "5ead427f932d66c3"
    it reads:
      - "let: limit = randint(11,20)"
      - "let: one = randint(4,9)"
      - "let: two = limit-one+choice([-2,-1,1,2])"
      - "A QR code is sure to mend {eval}`limit` spoilt bytes. One blot spoils {eval}`one` bytes, and another spoils {eval}`two` more. Is it sure to scan? Say why."
      - "space: :lines: 2"
      - "solution: {eval}`one` + {eval}`two` = {eval}`one + two`"
      - "teacher: Give 1 mark for comparing the total with the limit, and 1 for the verdict."
    "it stands in": "mending"
    in the maker: "120 copies, 818743c3"
    answer: [false, true, false, false, true, false]
    values:
      - "limit = 17; one = 6; two = 13; one + two = 19"
      - "limit = 19; one = 6; two = 12; one + two = 18"
      - "limit = 17; one = 4; two = 14; one + two = 18"
      - "limit = 16; one = 9; two = 8; one + two = 17"
      - "limit = 19; one = 4; two = 14; one + two = 18"
      - "limit = 11; one = 4; two = 8; one + two = 12"
  spoilt.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  swap:
    directive: "question"
    options: {marks: "1", level: "stretch", answer: "[a,a+unseen[0]]|join(sep=\"and\")", wrong: "[[b,b+gap]|join(sep=\"and\")for b,gap in others]"}
    drawn: "ab3ae735191968fb"
    it reads:
      - "let: a = randint(0,9-unseen[0])"
      - "let: others = [[randint(0,9-gap),gap]for gap in sample([g for g in gaps if g not in unseen],3)]"
      - "Two neighbouring digits of a barcode are swapped, and the till does not notice. Which two could they be?"
      - "solution: A swap moves the total by twice the gap between the digits, so a gap of {eval}`unseen[0]` moves it by {eval}`2 * unseen[0]`."
    "it stands in": "paper"
    in the maker: "120 copies, aba8c6e3"
    answer:
      - "2 and 7"
      - "1 and 6"
      - "2 and 7"
      - "3 and 8"
      - "2 and 7"
      - "2 and 7"
      - "0 and 5"
      - "2 and 7"
      - "2 and 7"
      - "2 and 7"
      - "3 and 8"
      - "1 and 6"
      - "2 and 7"
      - "3 and 8"
      - "4 and 9"
      - "1 and 6"
      - "4 and 9"
      - "0 and 5"
      - "4 and 9"
      - "2 and 7"
      - "1 and 6"
      - "0 and 5"
      - "1 and 6"
      - "0 and 5"
      - "1 and 6"
      - "3 and 8"
      - "3 and 8"
      - "1 and 6"
      - "2 and 7"
      - "3 and 8"
    letter:
      - "D"
      - "C"
      - "A"
      - "D"
      - "A"
      - "D"
      - "C"
      - "B"
      - "B"
      - "C"
      - "A"
      - "A"
      - "D"
      - "A"
      - "A"
      - "D"
      - "C"
      - "A"
      - "D"
      - "A"
      - "B"
      - "C"
      - "C"
      - "C"
      - "B"
      - "D"
      - "C"
      - "B"
      - "A"
      - "D"
    values:
      - "a = 2; others = [[1, 1], [0, 6], [0, 9]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 2\", \"0 and 6\", \"0 and 9\", \"2 and 7\"]"
      - "a = 1; others = [[1, 8], [0, 7], [0, 3]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 9\", \"0 and 7\", \"1 and 6\", \"0 and 3\"]"
      - "a = 2; others = [[1, 3], [6, 1], [2, 7]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 7\", \"1 and 4\", \"2 and 9\", \"6 and 7\"]"
      - "a = 3; others = [[4, 1], [1, 2], [1, 4]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"4 and 5\", \"1 and 3\", \"1 and 5\", \"3 and 8\"]"
      - "a = 2; others = [[3, 2], [1, 6], [2, 4]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 7\", \"2 and 6\", \"3 and 5\", \"1 and 7\"]"
      - "a = 2; others = [[2, 1], [3, 2], [2, 7]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 9\", \"3 and 5\", \"2 and 3\", \"2 and 7\"]"
      - "a = 0; others = [[0, 8], [1, 2], [0, 9]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 9\", \"1 and 3\", \"0 and 5\", \"0 and 8\"]"
      - "a = 2; others = [[1, 1], [0, 9], [2, 6]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 9\", \"2 and 7\", \"1 and 2\", \"2 and 8\"]"
      - "a = 2; others = [[3, 6], [7, 1], [1, 8]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 9\", \"2 and 7\", \"7 and 8\", \"3 and 9\"]"
      - "a = 2; others = [[1, 6], [0, 2], [0, 8]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 7\", \"0 and 2\", \"2 and 7\", \"0 and 8\"]"
      - "a = 3; others = [[1, 7], [0, 8], [0, 9]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"3 and 8\", \"1 and 8\", \"0 and 8\", \"0 and 9\"]"
      - "a = 1; others = [[1, 4], [0, 9], [1, 6]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 6\", \"1 and 7\", \"0 and 9\", \"1 and 5\"]"
      - "a = 2; others = [[0, 8], [0, 9], [1, 3]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 9\", \"0 and 8\", \"1 and 4\", \"2 and 7\"]"
      - "a = 3; others = [[2, 1], [0, 8], [0, 9]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"3 and 8\", \"0 and 9\", \"0 and 8\", \"2 and 3\"]"
      - "a = 4; others = [[3, 6], [2, 4], [1, 7]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"4 and 9\", \"1 and 8\", \"3 and 9\", \"2 and 6\"]"
      - "a = 1; others = [[5, 2], [0, 9], [3, 6]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"3 and 9\", \"5 and 7\", \"0 and 9\", \"1 and 6\"]"
      - "a = 4; others = [[6, 3], [0, 9], [2, 1]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 9\", \"2 and 3\", \"4 and 9\", \"6 and 9\"]"
      - "a = 0; others = [[1, 3], [0, 9], [6, 1]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 5\", \"1 and 4\", \"0 and 9\", \"6 and 7\"]"
      - "a = 4; others = [[1, 7], [1, 4], [1, 2]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 8\", \"1 and 3\", \"1 and 5\", \"4 and 9\"]"
      - "a = 2; others = [[6, 3], [1, 6], [2, 7]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 7\", \"6 and 9\", \"2 and 9\", \"1 and 7\"]"
      - "a = 1; others = [[4, 2], [0, 8], [0, 6]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 8\", \"1 and 6\", \"0 and 6\", \"4 and 6\"]"
      - "a = 0; others = [[0, 8], [3, 3], [4, 1]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"4 and 5\", \"3 and 6\", \"0 and 5\", \"0 and 8\"]"
      - "a = 1; others = [[1, 8], [6, 2], [1, 6]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"6 and 8\", \"1 and 7\", \"1 and 6\", \"1 and 9\"]"
      - "a = 0; others = [[0, 8], [0, 6], [1, 2]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 3\", \"0 and 6\", \"0 and 5\", \"0 and 8\"]"
      - "a = 1; others = [[2, 7], [4, 2], [5, 3]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 9\", \"1 and 6\", \"5 and 8\", \"4 and 6\"]"
      - "a = 3; others = [[4, 4], [3, 1], [1, 8]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 9\", \"3 and 4\", \"4 and 8\", \"3 and 8\"]"
      - "a = 3; others = [[2, 4], [0, 3], [0, 8]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"0 and 3\", \"2 and 6\", \"3 and 8\", \"0 and 8\"]"
      - "a = 1; others = [[1, 7], [6, 1], [1, 8]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"1 and 9\", \"1 and 6\", \"1 and 8\", \"6 and 7\"]"
      - "a = 2; others = [[5, 1], [1, 6], [1, 8]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 7\", \"1 and 7\", \"5 and 6\", \"1 and 9\"]"
      - "a = 3; others = [[1, 8], [2, 7], [2, 6]]; 2 * unseen[0] = 10; unseen[0] = 5; choices = [\"2 and 9\", \"1 and 9\", \"2 and 8\", \"3 and 8\"]"
  three_terms:
    directive: "question"
    options: {where: "x%9>1 and y%9>1 and z%9!=0", marks: "3", level: "stretch", answer: "x*y+z", wrong: "[x*y+z+100*slip for slip in slips]"}
    drawn: "4e6477b09085e743"
    it reads:
      - "let: x = randint(1023,4987)"
      - "let: y = randint(123,498)"
      - "let: z = randint(10234,49876)"
      - "let: below = randint(0,3)"
      - "let: slips = [k-below for k in range(end=4)if k!=below]"
      - "One of these is $\\eval{x} \\times \\eval{y} + \\eval{z}$. Cast out nines to find which."
      - "solution: {eval}`x % 9` × {eval}`y % 9` + {eval}`z % 9` leaves {eval}`answer % 9`."
      - "teacher: Give 1 mark for the three remainders, 1 for what the answer must leave, and 1 for the choice."
    "it stands in": "paper"
    in the maker: "120 copies, 1e1e4327"
    answer: [339789, 782925, 207151, 298405, 1525293, 706734, 998032, 657165, 465279, 1757010, 331134, 671147, 1199640, 568708, 789843, 2027761, 941397, 820220, 1448971, 1687523, 778199, 840215, 438060, 402697, 173427, 345635, 551898, 781978, 1217507, 1193947]
    letter:
      - "B"
      - "A"
      - "D"
      - "C"
      - "D"
      - "A"
      - "A"
      - "D"
      - "B"
      - "B"
      - "D"
      - "B"
      - "A"
      - "C"
      - "C"
      - "D"
      - "D"
      - "B"
      - "C"
      - "D"
      - "C"
      - "C"
      - "B"
      - "D"
      - "D"
      - "A"
      - "A"
      - "D"
      - "A"
      - "A"
    values:
      - "x = 1070; y = 293; z = 26279; below = 1; slips = [-1, 1, 2]; answer % 9 = 3; x % 9 = 8; y % 9 = 5; z % 9 = 8; choices = [339689, 339789, 339989, 339889]"
      - "x = 3104; y = 241; z = 34861; below = 0; slips = [1, 2, 3]; answer % 9 = 6; x % 9 = 8; y % 9 = 7; z % 9 = 4; choices = [782925, 783125, 783025, 783225]"
      - "x = 1235; y = 158; z = 12021; below = 2; slips = [-2, -1, 1]; answer % 9 = 7; x % 9 = 2; y % 9 = 5; z % 9 = 6; choices = [206951, 207251, 207051, 207151]"
      - "x = 1364; y = 183; z = 48793; below = 1; slips = [-1, 1, 2]; answer % 9 = 1; x % 9 = 5; y % 9 = 3; z % 9 = 4; choices = [298605, 298505, 298405, 298305]"
      - "x = 4946; y = 303; z = 26655; below = 3; slips = [-3, -2, -1]; answer % 9 = 0; x % 9 = 5; y % 9 = 6; z % 9 = 6; choices = [1524993, 1525193, 1525093, 1525293]"
      - "x = 1354; y = 491; z = 41920; below = 2; slips = [-2, -1, 1]; answer % 9 = 0; x % 9 = 4; y % 9 = 5; z % 9 = 7; choices = [706734, 706834, 706534, 706634]"
      - "x = 4535; y = 213; z = 32077; below = 1; slips = [-1, 1, 2]; answer % 9 = 4; x % 9 = 8; y % 9 = 6; z % 9 = 1; choices = [998032, 997932, 998132, 998232]"
      - "x = 2594; y = 239; z = 37199; below = 3; slips = [-3, -2, -1]; answer % 9 = 3; x % 9 = 2; y % 9 = 5; z % 9 = 2; choices = [656965, 656865, 657065, 657165]"
      - "x = 1151; y = 373; z = 35956; below = 0; slips = [1, 2, 3]; answer % 9 = 6; x % 9 = 8; y % 9 = 4; z % 9 = 1; choices = [465379, 465279, 465579, 465479]"
      - "x = 4529; y = 385; z = 13345; below = 1; slips = [-1, 1, 2]; answer % 9 = 3; x % 9 = 2; y % 9 = 7; z % 9 = 7; choices = [1757210, 1757010, 1756910, 1757110]"
      - "x = 2506; y = 125; z = 17884; below = 1; slips = [-1, 1, 2]; answer % 9 = 6; x % 9 = 4; y % 9 = 8; z % 9 = 1; choices = [331334, 331034, 331234, 331134]"
      - "x = 1704; y = 374; z = 33851; below = 3; slips = [-3, -2, -1]; answer % 9 = 8; x % 9 = 3; y % 9 = 5; z % 9 = 2; choices = [670847, 671147, 670947, 671047]"
      - "x = 4298; y = 269; z = 43478; below = 1; slips = [-1, 1, 2]; answer % 9 = 3; x % 9 = 5; y % 9 = 8; z % 9 = 8; choices = [1199640, 1199840, 1199740, 1199540]"
      - "x = 1257; y = 443; z = 11857; below = 3; slips = [-3, -2, -1]; answer % 9 = 7; x % 9 = 6; y % 9 = 2; z % 9 = 4; choices = [568408, 568608, 568708, 568508]"
      - "x = 2618; y = 291; z = 28005; below = 0; slips = [1, 2, 3]; answer % 9 = 3; x % 9 = 8; y % 9 = 3; z % 9 = 6; choices = [790043, 790143, 789843, 789943]"
      - "x = 4121; y = 483; z = 37318; below = 3; slips = [-3, -2, -1]; answer % 9 = 7; x % 9 = 8; y % 9 = 6; z % 9 = 4; choices = [2027561, 2027461, 2027661, 2027761]"
      - "x = 4326; y = 215; z = 11307; below = 0; slips = [1, 2, 3]; answer % 9 = 6; x % 9 = 6; y % 9 = 8; z % 9 = 3; choices = [941497, 941597, 941697, 941397]"
      - "x = 3849; y = 206; z = 27326; below = 0; slips = [1, 2, 3]; answer % 9 = 5; x % 9 = 6; y % 9 = 8; z % 9 = 2; choices = [820520, 820220, 820420, 820320]"
      - "x = 3090; y = 457; z = 36841; below = 1; slips = [-1, 1, 2]; answer % 9 = 7; x % 9 = 3; y % 9 = 7; z % 9 = 4; choices = [1448871, 1449071, 1448971, 1449171]"
      - "x = 4845; y = 346; z = 11153; below = 2; slips = [-2, -1, 1]; answer % 9 = 5; x % 9 = 3; y % 9 = 4; z % 9 = 2; choices = [1687623, 1687423, 1687323, 1687523]"
      - "x = 1694; y = 449; z = 17593; below = 3; slips = [-3, -2, -1]; answer % 9 = 5; x % 9 = 2; y % 9 = 8; z % 9 = 7; choices = [777999, 777899, 778199, 778099]"
      - "x = 3192; y = 259; z = 13487; below = 0; slips = [1, 2, 3]; answer % 9 = 2; x % 9 = 6; y % 9 = 7; z % 9 = 5; choices = [840315, 840515, 840215, 840415]"
      - "x = 2396; y = 169; z = 33136; below = 1; slips = [-1, 1, 2]; answer % 9 = 3; x % 9 = 2; y % 9 = 7; z % 9 = 7; choices = [437960, 438060, 438260, 438160]"
      - "x = 1247; y = 283; z = 49796; below = 0; slips = [1, 2, 3]; answer % 9 = 1; x % 9 = 5; y % 9 = 4; z % 9 = 8; choices = [402897, 402797, 402997, 402697]"
      - "x = 1102; y = 148; z = 10331; below = 3; slips = [-3, -2, -1]; answer % 9 = 6; x % 9 = 4; y % 9 = 4; z % 9 = 8; choices = [173127, 173327, 173227, 173427]"
      - "x = 1885; y = 168; z = 28955; below = 2; slips = [-2, -1, 1]; answer % 9 = 8; x % 9 = 4; y % 9 = 6; z % 9 = 2; choices = [345635, 345435, 345735, 345535]"
      - "x = 3424; y = 156; z = 17754; below = 2; slips = [-2, -1, 1]; answer % 9 = 0; x % 9 = 4; y % 9 = 3; z % 9 = 6; choices = [551898, 551798, 551998, 551698]"
      - "x = 2479; y = 304; z = 28362; below = 2; slips = [-2, -1, 1]; answer % 9 = 4; x % 9 = 4; y % 9 = 7; z % 9 = 3; choices = [782078, 781878, 781778, 781978]"
      - "x = 3530; y = 335; z = 34957; below = 3; slips = [-3, -2, -1]; answer % 9 = 5; x % 9 = 2; y % 9 = 2; z % 9 = 1; choices = [1217507, 1217207, 1217407, 1217307]"
      - "x = 2576; y = 446; z = 45051; below = 0; slips = [1, 2, 3]; answer % 9 = 7; x % 9 = 2; y % 9 = 5; z % 9 = 6; choices = [1193947, 1194247, 1194147, 1194047]"
  top_up:
    directive: "question"
    options: {marks: "3", level: "support", answer: "[(modulus-total%modulus)%modulus for total in totals]"}
    drawn: "04e7be4877aadb27"
    it reads:
      - "let: totals = shuffle([10*randint(2,5)+randint(1,4),10*randint(6,9)+randint(5,9),10*randint(3,9)])"
      - "A check digit brings a total up to a multiple of {eval}`modulus`. Write the check digit for each total."
      - "table: :for: total in totals :across: true :blank: Check digit :working: false"
    "it stands in": "paper"
    in the maker: "120 copies, 607ae7dc"
    answer:
      - [8, 0, 4]
      - [0, 6, 2]
      - [3, 0, 8]
      - [5, 0, 9]
      - [3, 0, 6]
      - [3, 0, 7]
      - [0, 7, 1]
      - [7, 0, 2]
      - [6, 0, 1]
      - [6, 3, 0]
      - [0, 7, 3]
      - [1, 6, 0]
      - [1, 0, 7]
      - [9, 0, 5]
      - [0, 8, 3]
      - [9, 4, 0]
      - [6, 0, 5]
      - [3, 0, 7]
      - [5, 0, 7]
      - [8, 0, 2]
      - [2, 7, 0]
      - [8, 4, 0]
      - [5, 0, 6]
      - [0, 9, 4]
      - [7, 0, 5]
      - [5, 8, 0]
      - [4, 0, 9]
      - [2, 9, 0]
      - [8, 2, 0]
      - [0, 8, 4]
    values:
      - "totals = [52, 90, 66]; table #e027d1c6; modulus = 10"
      - "totals = [90, 34, 98]; table #679f83ff; modulus = 10"
      - "totals = [87, 80, 32]; table #7b89be41; modulus = 10"
      - "totals = [65, 70, 51]; table #3209f633; modulus = 10"
      - "totals = [77, 30, 34]; table #fc053429; modulus = 10"
      - "totals = [77, 30, 33]; table #5827295b; modulus = 10"
      - "totals = [80, 23, 69]; table #320c3fc4; modulus = 10"
      - "totals = [23, 70, 98]; table #00187253; modulus = 10"
      - "totals = [34, 80, 89]; table #b40d91e0; modulus = 10"
      - "totals = [24, 67, 70]; table #c6a201e5; modulus = 10"
      - "totals = [40, 43, 77]; table #77e1a572; modulus = 10"
      - "totals = [69, 44, 70]; table #da82207a; modulus = 10"
      - "totals = [69, 90, 23]; table #62079f4f; modulus = 10"
      - "totals = [41, 90, 95]; table #76dbdf13; modulus = 10"
      - "totals = [70, 52, 87]; table #5172abd0; modulus = 10"
      - "totals = [31, 76, 80]; table #2c52c8f2; modulus = 10"
      - "totals = [44, 50, 75]; table #86322d62; modulus = 10"
      - "totals = [87, 90, 33]; table #6bd28844; modulus = 10"
      - "totals = [95, 30, 23]; table #222d0a63; modulus = 10"
      - "totals = [42, 50, 68]; table #d2adf3ee; modulus = 10"
      - "totals = [78, 53, 50]; table #e2c9ca83; modulus = 10"
      - "totals = [22, 66, 70]; table #7e959527; modulus = 10"
      - "totals = [95, 70, 24]; table #57333ba4; modulus = 10"
      - "totals = [80, 21, 66]; table #1266c782; modulus = 10"
      - "totals = [53, 80, 75]; table #4af3db7e; modulus = 10"
      - "totals = [75, 52, 60]; table #aeeb4b1c; modulus = 10"
      - "totals = [66, 80, 21]; table #79e700d7; modulus = 10"
      - "totals = [68, 31, 60]; table #d1f8d8ff; modulus = 10"
      - "totals = [32, 88, 50]; table #1e06f4fc; modulus = 10"
      - "totals = [60, 22, 76]; table #ec37e1ee; modulus = 10"
  top_up.table-a9f39191-1:
    directive: "table"
    options: {for: "total in totals", across: "true", blank: "Check digit", working: "false"}
  twice:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A 0 is sent three times, but the vote says 1. Write a block that could have arrived, and say what went wrong."
      - "space: :lines: 2"
      - "solution: 011, 101, 110 or 111 (1 mark). At least two copies were flipped, so they won the vote (1 mark)."
    "it stands in": "mending"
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
  unseen:
    directive: "let"
    value: [5]
  votes:
    directive: "question"
    options: {marks: "2", level: "core", answer: "bits|join"}
    drawn: "9107455725245397"
    it reads:
      - "let: bits = randint(1,126)|binary(width=7)|digits"
      - "let: start = randint(2,12)"
      - "let: got = [1-bits[p%7]if p>=start and p<start+6 else bits[p%7]for p in range(end=21)]"
      - "A whole message was sent three times over, and a burst hit it. What was the message?"
      - "{eval}`[got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \")`"
      - "space: :lines: 2"
      - "solution: Vote on the bits at the same place in each copy (1 mark), to get the message (1 mark)."
    "it stands in": "mending"
    in the maker: "120 copies, 809a0dea"
    answer:
      - "0011100"
      - "1000101"
      - "1011101"
      - "1011111"
      - "1101011"
      - "0011000"
    values:
      - "bits = [0, 0, 1, 1, 1, 0, 0]; start = 5; got = [0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0]; [got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \") = \"0011111 1100100 0011100\""
      - "bits = [1, 0, 0, 0, 1, 0, 1]; start = 11; got = [1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 1]; [got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \") = \"1000101 1000010 0110101\""
      - "bits = [1, 0, 1, 1, 1, 0, 1]; start = 8; got = [1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1]; [got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \") = \"1011101 1100010 1011101\""
      - "bits = [1, 0, 1, 1, 1, 1, 1]; start = 2; got = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1]; [got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \") = \"1000000 0011111 1011111\""
      - "bits = [1, 1, 0, 1, 0, 1, 1]; start = 9; got = [1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1]; [got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \") = \"1101011 1110100 0101011\""
      - "bits = [0, 0, 1, 1, 0, 0, 0]; start = 2; got = [0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0]; [got[7 * c:7 * c + 7] | join for c in range(end=3)] | join(sep=\" \") = \"0000111 1011000 0011000\""
  votes.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  weight:
    directive: "let"
    value: 3
  what_next:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "827d21788077165a"
    it reads:
      - "The till has found a mistake. Can it tell which digit is wrong? What should the cashier do?"
      - "space: :lines: 2"
      - "solution: No (1 mark). Scan it or type it again (1 mark)."
    "it stands in": "paper"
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
  what_next.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  which:
    directive: "question"
    options: {where: "y%10!=0", marks: "2", level: "core", answer: "x*y", wrong: "[x*y+10*slip for slip in slips]"}
    drawn: "c3d63c9b7a9bac7c"
    it reads:
      - "let: x = randint(1023,4987)"
      - "let: y = randint(23,98)"
      - "let: below = randint(0,3)"
      - "let: slips = [k-below for k in range(end=4)if k!=below]"
      - "One of these is $\\eval{x} \\times \\eval{y}$. Cast out nines to find which."
      - "space: :lines: 2"
      - "solution: {eval}`x % 9` × {eval}`y % 9` leaves {eval}`answer % 9`."
      - "teacher: Give 1 mark for the remainder that the product must leave, and 1 for the choice."
    "it stands in": "paper"
    in the maker: "120 copies, af67fe30"
    answer: [369433, 161704, 149744, 184620, 303702, 222820, 151923, 165292, 226372, 223284, 78141, 99190, 80301, 167904, 165305, 263466, 106191, 111044, 145656, 120256, 99320, 404640, 150864, 242452, 126906, 200445, 77562, 133812, 81825, 240354]
    letter:
      - "D"
      - "B"
      - "D"
      - "D"
      - "C"
      - "A"
      - "A"
      - "A"
      - "A"
      - "A"
      - "A"
      - "D"
      - "C"
      - "A"
      - "C"
      - "C"
      - "C"
      - "C"
      - "C"
      - "B"
      - "D"
      - "A"
      - "D"
      - "D"
      - "D"
      - "C"
      - "D"
      - "D"
      - "B"
      - "A"
    values:
      - "x = 4451; y = 83; below = 3; slips = [-3, -2, -1]; answer % 9 = 1; x % 9 = 5; y % 9 = 2; choices = [369403, 369423, 369413, 369433]"
      - "x = 1972; y = 82; below = 1; slips = [-1, 1, 2]; answer % 9 = 1; x % 9 = 1; y % 9 = 1; choices = [161714, 161704, 161694, 161724]"
      - "x = 3056; y = 49; below = 0; slips = [1, 2, 3]; answer % 9 = 2; x % 9 = 5; y % 9 = 4; choices = [149764, 149774, 149754, 149744]"
      - "x = 3620; y = 51; below = 3; slips = [-3, -2, -1]; answer % 9 = 3; x % 9 = 2; y % 9 = 6; choices = [184600, 184590, 184610, 184620]"
      - "x = 3099; y = 98; below = 3; slips = [-3, -2, -1]; answer % 9 = 6; x % 9 = 3; y % 9 = 8; choices = [303692, 303672, 303702, 303682]"
      - "x = 3428; y = 65; below = 0; slips = [1, 2, 3]; answer % 9 = 7; x % 9 = 8; y % 9 = 2; choices = [222820, 222850, 222830, 222840]"
      - "x = 1707; y = 89; below = 2; slips = [-2, -1, 1]; answer % 9 = 3; x % 9 = 6; y % 9 = 8; choices = [151923, 151913, 151933, 151903]"
      - "x = 3844; y = 43; below = 3; slips = [-3, -2, -1]; answer % 9 = 7; x % 9 = 1; y % 9 = 7; choices = [165292, 165262, 165272, 165282]"
      - "x = 3329; y = 68; below = 3; slips = [-3, -2, -1]; answer % 9 = 4; x % 9 = 8; y % 9 = 5; choices = [226372, 226342, 226362, 226352]"
      - "x = 2427; y = 92; below = 3; slips = [-3, -2, -1]; answer % 9 = 3; x % 9 = 6; y % 9 = 2; choices = [223284, 223274, 223254, 223264]"
      - "x = 1281; y = 61; below = 1; slips = [-1, 1, 2]; answer % 9 = 3; x % 9 = 3; y % 9 = 7; choices = [78141, 78161, 78131, 78151]"
      - "x = 2834; y = 35; below = 3; slips = [-3, -2, -1]; answer % 9 = 1; x % 9 = 8; y % 9 = 8; choices = [99180, 99170, 99160, 99190]"
      - "x = 2059; y = 39; below = 0; slips = [1, 2, 3]; answer % 9 = 3; x % 9 = 7; y % 9 = 3; choices = [80331, 80321, 80301, 80311]"
      - "x = 4664; y = 36; below = 1; slips = [-1, 1, 2]; answer % 9 = 0; x % 9 = 2; y % 9 = 0; choices = [167904, 167914, 167924, 167894]"
      - "x = 4723; y = 35; below = 2; slips = [-2, -1, 1]; answer % 9 = 2; x % 9 = 7; y % 9 = 8; choices = [165315, 165285, 165305, 165295]"
      - "x = 4879; y = 54; below = 0; slips = [1, 2, 3]; answer % 9 = 0; x % 9 = 1; y % 9 = 0; choices = [263476, 263486, 263466, 263496]"
      - "x = 3933; y = 27; below = 0; slips = [1, 2, 3]; answer % 9 = 0; x % 9 = 0; y % 9 = 0; choices = [106201, 106221, 106191, 106211]"
      - "x = 1633; y = 68; below = 2; slips = [-2, -1, 1]; answer % 9 = 2; x % 9 = 4; y % 9 = 5; choices = [111024, 111054, 111044, 111034]"
      - "x = 2312; y = 63; below = 0; slips = [1, 2, 3]; answer % 9 = 0; x % 9 = 8; y % 9 = 0; choices = [145676, 145686, 145656, 145666]"
      - "x = 1879; y = 64; below = 3; slips = [-3, -2, -1]; answer % 9 = 7; x % 9 = 7; y % 9 = 1; choices = [120226, 120256, 120236, 120246]"
      - "x = 1910; y = 52; below = 1; slips = [-1, 1, 2]; answer % 9 = 5; x % 9 = 2; y % 9 = 7; choices = [99330, 99340, 99310, 99320]"
      - "x = 4215; y = 96; below = 2; slips = [-2, -1, 1]; answer % 9 = 0; x % 9 = 3; y % 9 = 6; choices = [404640, 404630, 404620, 404650]"
      - "x = 3143; y = 48; below = 3; slips = [-3, -2, -1]; answer % 9 = 6; x % 9 = 2; y % 9 = 3; choices = [150854, 150844, 150834, 150864]"
      - "x = 4948; y = 49; below = 3; slips = [-3, -2, -1]; answer % 9 = 1; x % 9 = 7; y % 9 = 4; choices = [242422, 242442, 242432, 242452]"
      - "x = 4881; y = 26; below = 3; slips = [-3, -2, -1]; answer % 9 = 6; x % 9 = 3; y % 9 = 8; choices = [126896, 126886, 126876, 126906]"
      - "x = 2905; y = 69; below = 1; slips = [-1, 1, 2]; answer % 9 = 6; x % 9 = 7; y % 9 = 6; choices = [200465, 200455, 200445, 200435]"
      - "x = 2502; y = 31; below = 1; slips = [-1, 1, 2]; answer % 9 = 0; x % 9 = 0; y % 9 = 4; choices = [77582, 77552, 77572, 77562]"
      - "x = 2124; y = 63; below = 2; slips = [-2, -1, 1]; answer % 9 = 0; x % 9 = 0; y % 9 = 0; choices = [133802, 133822, 133792, 133812]"
      - "x = 3273; y = 25; below = 0; slips = [1, 2, 3]; answer % 9 = 6; x % 9 = 6; y % 9 = 7; choices = [81845, 81825, 81835, 81855]"
      - "x = 4451; y = 54; below = 3; slips = [-3, -2, -1]; answer % 9 = 0; x % 9 = 5; y % 9 = 0; choices = [240354, 240344, 240334, 240324]"
  which.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  why_both:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A message is mended by votes, and then checked with a CRC. Why is the CRC needed too?"
      - "space: :lines: 2"
      - "solution: A vote can be wrong, with no warning (1 mark). The CRC will very likely notice that (1 mark)."
    "it stands in": "mending"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  why_both.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  why_treble:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "827d21788077165a"
    it reads:
      - "Which mistake would always get through if a barcode’s digits were just added up, with none trebled? Why?"
      - "solution: Two digits swapped (1 mark), since the order does not change a plain total (1 mark)."
    "it stands in": "paper"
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
