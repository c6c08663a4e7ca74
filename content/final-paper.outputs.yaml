# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  paper.marks: 40
  "paper.marks_at[\"support\"]": 30
settings:
  count_from: "1"
private:
  - "audience: teacher"
  - "teacher: Marking"
results:
  adder:
    directive: "question"
    options: {level: "support"}
    drawn: "b481fbbefb854e83"
    it reads:
      - "let: digits = [randint(3,9)for k in range(end=3)]"
      - "This program adds up some digits. The sign `%` gives a remainder."
      - "part: :marks: 1 :answer: 3 :constant: true"
      - "part: How many times does the loop go round?"
      - "part: :marks: 2 :answer: digits|sum"
      - "part: What is `total` when the loop ends?"
      - "part: space: :lines: 1"
      - "part: solution: {eval}`digits | join(sep=\" + \")` = {eval}`answer`"
      - "part: :marks: 1 :follow: added :answer: added.answer%10"
      - "part: What does the program print?"
    "it stands in": "paper"
    in the maker: "120 copies, 3ae1bf99"
    answer:
      - {a: 3, b: 17, c: 7}
      - {a: 3, b: 14, c: 4}
      - {a: 3, b: 22, c: 2}
      - {a: 3, b: 19, c: 9}
      - {a: 3, b: 18, c: 8}
      - {a: 3, b: 16, c: 6}
      - {a: 3, b: 14, c: 4}
      - {a: 3, b: 18, c: 8}
      - {a: 3, b: 19, c: 9}
      - {a: 3, b: 20, c: 0}
      - {a: 3, b: 21, c: 1}
      - {a: 3, b: 15, c: 5}
      - {a: 3, b: 18, c: 8}
      - {a: 3, b: 25, c: 5}
      - {a: 3, b: 23, c: 3}
      - {a: 3, b: 16, c: 6}
      - {a: 3, b: 20, c: 0}
      - {a: 3, b: 18, c: 8}
      - {a: 3, b: 17, c: 7}
      - {a: 3, b: 17, c: 7}
      - {a: 3, b: 17, c: 7}
      - {a: 3, b: 21, c: 1}
      - {a: 3, b: 18, c: 8}
      - {a: 3, b: 21, c: 1}
      - {a: 3, b: 16, c: 6}
      - {a: 3, b: 14, c: 4}
      - {a: 3, b: 17, c: 7}
      - {a: 3, b: 18, c: 8}
      - {a: 3, b: 20, c: 0}
      - {a: 3, b: 25, c: 5}
    values:
      - "digits = [6, 3, 8]; listing #664be0f7; part #f0922a74; added #4f97e7d2; part #15c326b7; digits | join(sep=\" + \") = \"6 + 3 + 8\""
      - "digits = [4, 5, 5]; listing #756162d0; part #f0922a74; added #300be159; part #fb48cb3f; digits | join(sep=\" + \") = \"4 + 5 + 5\""
      - "digits = [6, 7, 9]; listing #04ae4b2d; part #f0922a74; added #5f32c0e8; part #6f5cca4a; digits | join(sep=\" + \") = \"6 + 7 + 9\""
      - "digits = [9, 7, 3]; listing #7e530219; part #f0922a74; added #7e380066; part #1868470d; digits | join(sep=\" + \") = \"9 + 7 + 3\""
      - "digits = [5, 5, 8]; listing #842b9bec; part #f0922a74; added #14381fd5; part #9310c24e; digits | join(sep=\" + \") = \"5 + 5 + 8\""
      - "digits = [6, 5, 5]; listing #79d307db; part #f0922a74; added #898ea403; part #48e5da76; digits | join(sep=\" + \") = \"6 + 5 + 5\""
      - "digits = [7, 3, 4]; listing #206b5a5b; part #f0922a74; added #300be159; part #fb48cb3f; digits | join(sep=\" + \") = \"7 + 3 + 4\""
      - "digits = [9, 3, 6]; listing #8fd63605; part #f0922a74; added #14381fd5; part #9310c24e; digits | join(sep=\" + \") = \"9 + 3 + 6\""
      - "digits = [4, 7, 8]; listing #8efb47b0; part #f0922a74; added #7e380066; part #1868470d; digits | join(sep=\" + \") = \"4 + 7 + 8\""
      - "digits = [5, 6, 9]; listing #d2bbb6fb; part #f0922a74; added #503ee69d; part #cf427d8e; digits | join(sep=\" + \") = \"5 + 6 + 9\""
      - "digits = [5, 9, 7]; listing #93d3e8a9; part #f0922a74; added #cea8689c; part #5d1aa82f; digits | join(sep=\" + \") = \"5 + 9 + 7\""
      - "digits = [3, 9, 3]; listing #1faea98a; part #f0922a74; added #a8744c9c; part #89da4a57; digits | join(sep=\" + \") = \"3 + 9 + 3\""
      - "digits = [6, 3, 9]; listing #8fa015a0; part #f0922a74; added #14381fd5; part #9310c24e; digits | join(sep=\" + \") = \"6 + 3 + 9\""
      - "digits = [9, 8, 8]; listing #5e05d6b2; part #f0922a74; added #041fe47d; part #89da4a57; digits | join(sep=\" + \") = \"9 + 8 + 8\""
      - "digits = [8, 8, 7]; listing #6c62fb3c; part #f0922a74; added #351b232e; part #f0922a74; digits | join(sep=\" + \") = \"8 + 8 + 7\""
      - "digits = [7, 6, 3]; listing #ff7c2b69; part #f0922a74; added #898ea403; part #48e5da76; digits | join(sep=\" + \") = \"7 + 6 + 3\""
      - "digits = [7, 7, 6]; listing #293c24b1; part #f0922a74; added #503ee69d; part #cf427d8e; digits | join(sep=\" + \") = \"7 + 7 + 6\""
      - "digits = [3, 7, 8]; listing #23f3aec5; part #f0922a74; added #14381fd5; part #9310c24e; digits | join(sep=\" + \") = \"3 + 7 + 8\""
      - "digits = [6, 7, 4]; listing #d986c7a5; part #f0922a74; added #4f97e7d2; part #15c326b7; digits | join(sep=\" + \") = \"6 + 7 + 4\""
      - "digits = [8, 3, 6]; listing #2287473a; part #f0922a74; added #4f97e7d2; part #15c326b7; digits | join(sep=\" + \") = \"8 + 3 + 6\""
      - "digits = [7, 6, 4]; listing #84f535e7; part #f0922a74; added #4f97e7d2; part #15c326b7; digits | join(sep=\" + \") = \"7 + 6 + 4\""
      - "digits = [5, 7, 9]; listing #7a95c01d; part #f0922a74; added #cea8689c; part #5d1aa82f; digits | join(sep=\" + \") = \"5 + 7 + 9\""
      - "digits = [6, 4, 8]; listing #16bceba5; part #f0922a74; added #14381fd5; part #9310c24e; digits | join(sep=\" + \") = \"6 + 4 + 8\""
      - "digits = [4, 9, 8]; listing #7727a685; part #f0922a74; added #cea8689c; part #5d1aa82f; digits | join(sep=\" + \") = \"4 + 9 + 8\""
      - "digits = [7, 3, 6]; listing #0130f4e7; part #f0922a74; added #898ea403; part #48e5da76; digits | join(sep=\" + \") = \"7 + 3 + 6\""
      - "digits = [3, 4, 7]; listing #6979b773; part #f0922a74; added #300be159; part #fb48cb3f; digits | join(sep=\" + \") = \"3 + 4 + 7\""
      - "digits = [6, 8, 3]; listing #b4ac89bb; part #f0922a74; added #4f97e7d2; part #15c326b7; digits | join(sep=\" + \") = \"6 + 8 + 3\""
      - "digits = [6, 8, 4]; listing #aa61d20f; part #f0922a74; added #14381fd5; part #9310c24e; digits | join(sep=\" + \") = \"6 + 8 + 4\""
      - "digits = [8, 3, 9]; listing #d5a95841; part #f0922a74; added #503ee69d; part #cf427d8e; digits | join(sep=\" + \") = \"8 + 3 + 9\""
      - "digits = [8, 8, 9]; listing #506e5eab; part #f0922a74; added #041fe47d; part #89da4a57; digits | join(sep=\" + \") = \"8 + 8 + 9\""
  adder.added:
    directive: "part"
    options: {marks: "2", answer: "digits|sum"}
  adder.part-3f71489a-1:
    directive: "part"
    options: {marks: "1", follow: "added", answer: "added.answer%10"}
  adder.part-c5cbddfe-1:
    directive: "part"
    options: {marks: "1", answer: "3", constant: "true"}
  adder.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  barcode:
    directive: "question"
    options: {marks: "3", answer: "(10-total%10)%10"}
    drawn: "5a94999312ce5ca7"
    it reads:
      - "let: digits = [randint(1,9)for k in range(end=7)]"
      - "let: total = 3*(digits[0::2]|sum)+digits[1::2]|sum"
      - "A short barcode starts {eval}`digits | join(sep=\" \")`. Its first, third, fifth and seventh digits count three times each, and the others once. The check digit brings the total up to a multiple of 10. What is it?"
      - "space: :lines: 2"
      - "solution: 3 × {eval}`digits[0::2] | sum` + {eval}`digits[1::2] | sum` = {eval}`total`"
    "it stands in": "last"
    in the maker: "120 copies, 0c42a5fa"
    answer: [9, 0, 7, 6, 4, 8, 8, 6, 7, 4, 9, 5, 5, 3, 3, 1, 0, 9, 6, 0, 1, 3, 5, 3, 7, 3, 5, 6, 8, 8]
    values:
      - "digits = [9, 7, 9, 4, 6, 3, 5]; total = 101; digits | join(sep=\" \") = \"9 7 9 4 6 3 5\"; digits[0::2] | sum = 29; digits[1::2] | sum = 14"
      - "digits = [8, 5, 8, 5, 8, 3, 5]; total = 100; digits | join(sep=\" \") = \"8 5 8 5 8 3 5\"; digits[0::2] | sum = 29; digits[1::2] | sum = 13"
      - "digits = [1, 7, 6, 4, 5, 3, 1]; total = 53; digits | join(sep=\" \") = \"1 7 6 4 5 3 1\"; digits[0::2] | sum = 13; digits[1::2] | sum = 14"
      - "digits = [5, 5, 7, 4, 6, 9, 4]; total = 84; digits | join(sep=\" \") = \"5 5 7 4 6 9 4\"; digits[0::2] | sum = 22; digits[1::2] | sum = 18"
      - "digits = [7, 2, 7, 3, 7, 7, 7]; total = 96; digits | join(sep=\" \") = \"7 2 7 3 7 7 7\"; digits[0::2] | sum = 28; digits[1::2] | sum = 12"
      - "digits = [7, 2, 6, 3, 9, 5, 2]; total = 82; digits | join(sep=\" \") = \"7 2 6 3 9 5 2\"; digits[0::2] | sum = 24; digits[1::2] | sum = 10"
      - "digits = [6, 2, 1, 5, 6, 5, 7]; total = 72; digits | join(sep=\" \") = \"6 2 1 5 6 5 7\"; digits[0::2] | sum = 20; digits[1::2] | sum = 12"
      - "digits = [3, 4, 4, 8, 7, 7, 1]; total = 64; digits | join(sep=\" \") = \"3 4 4 8 7 7 1\"; digits[0::2] | sum = 15; digits[1::2] | sum = 19"
      - "digits = [7, 4, 3, 1, 9, 5, 2]; total = 73; digits | join(sep=\" \") = \"7 4 3 1 9 5 2\"; digits[0::2] | sum = 21; digits[1::2] | sum = 10"
      - "digits = [9, 1, 6, 2, 4, 7, 3]; total = 76; digits | join(sep=\" \") = \"9 1 6 2 4 7 3\"; digits[0::2] | sum = 22; digits[1::2] | sum = 10"
      - "digits = [5, 1, 7, 3, 9, 1, 1]; total = 71; digits | join(sep=\" \") = \"5 1 7 3 9 1 1\"; digits[0::2] | sum = 22; digits[1::2] | sum = 5"
      - "digits = [7, 6, 1, 2, 2, 6, 7]; total = 65; digits | join(sep=\" \") = \"7 6 1 2 2 6 7\"; digits[0::2] | sum = 17; digits[1::2] | sum = 14"
      - "digits = [7, 6, 8, 4, 6, 1, 7]; total = 95; digits | join(sep=\" \") = \"7 6 8 4 6 1 7\"; digits[0::2] | sum = 28; digits[1::2] | sum = 11"
      - "digits = [9, 6, 4, 6, 9, 1, 6]; total = 97; digits | join(sep=\" \") = \"9 6 4 6 9 1 6\"; digits[0::2] | sum = 28; digits[1::2] | sum = 13"
      - "digits = [6, 1, 8, 2, 1, 3, 2]; total = 57; digits | join(sep=\" \") = \"6 1 8 2 1 3 2\"; digits[0::2] | sum = 17; digits[1::2] | sum = 6"
      - "digits = [6, 6, 2, 9, 1, 5, 4]; total = 59; digits | join(sep=\" \") = \"6 6 2 9 1 5 4\"; digits[0::2] | sum = 13; digits[1::2] | sum = 20"
      - "digits = [7, 4, 2, 4, 1, 9, 1]; total = 50; digits | join(sep=\" \") = \"7 4 2 4 1 9 1\"; digits[0::2] | sum = 11; digits[1::2] | sum = 17"
      - "digits = [1, 4, 9, 9, 1, 3, 4]; total = 61; digits | join(sep=\" \") = \"1 4 9 9 1 3 4\"; digits[0::2] | sum = 15; digits[1::2] | sum = 16"
      - "digits = [5, 8, 8, 5, 4, 1, 3]; total = 74; digits | join(sep=\" \") = \"5 8 8 5 4 1 3\"; digits[0::2] | sum = 20; digits[1::2] | sum = 14"
      - "digits = [7, 1, 4, 6, 1, 3, 8]; total = 70; digits | join(sep=\" \") = \"7 1 4 6 1 3 8\"; digits[0::2] | sum = 20; digits[1::2] | sum = 10"
      - "digits = [9, 5, 1, 3, 4, 7, 4]; total = 69; digits | join(sep=\" \") = \"9 5 1 3 4 7 4\"; digits[0::2] | sum = 18; digits[1::2] | sum = 15"
      - "digits = [2, 9, 8, 1, 8, 2, 7]; total = 87; digits | join(sep=\" \") = \"2 9 8 1 8 2 7\"; digits[0::2] | sum = 25; digits[1::2] | sum = 12"
      - "digits = [9, 2, 1, 3, 1, 8, 3]; total = 55; digits | join(sep=\" \") = \"9 2 1 3 1 8 3\"; digits[0::2] | sum = 14; digits[1::2] | sum = 13"
      - "digits = [5, 9, 4, 8, 5, 9, 3]; total = 77; digits | join(sep=\" \") = \"5 9 4 8 5 9 3\"; digits[0::2] | sum = 17; digits[1::2] | sum = 26"
      - "digits = [2, 7, 4, 8, 5, 6, 3]; total = 63; digits | join(sep=\" \") = \"2 7 4 8 5 6 3\"; digits[0::2] | sum = 14; digits[1::2] | sum = 21"
      - "digits = [7, 7, 7, 7, 9, 5, 3]; total = 97; digits | join(sep=\" \") = \"7 7 7 7 9 5 3\"; digits[0::2] | sum = 26; digits[1::2] | sum = 19"
      - "digits = [9, 5, 6, 3, 4, 5, 5]; total = 85; digits | join(sep=\" \") = \"9 5 6 3 4 5 5\"; digits[0::2] | sum = 24; digits[1::2] | sum = 13"
      - "digits = [2, 4, 1, 2, 1, 7, 3]; total = 34; digits | join(sep=\" \") = \"2 4 1 2 1 7 3\"; digits[0::2] | sum = 7; digits[1::2] | sum = 13"
      - "digits = [4, 3, 6, 6, 3, 2, 4]; total = 62; digits | join(sep=\" \") = \"4 3 6 6 3 2 4\"; digits[0::2] | sum = 17; digits[1::2] | sum = 11"
      - "digits = [2, 1, 5, 3, 6, 4, 5]; total = 62; digits | join(sep=\" \") = \"2 1 5 3 6 4 5\"; digits[0::2] | sum = 18; digits[1::2] | sum = 8"
  barcode.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  bases:
    directive: "question"
    options: {level: "core"}
    drawn: "c36e6ac841f5580a"
    it reads:
      - "let: n = randint(129,254)"
      - "let: m = randint(65,126)"
      - "let: bits = n|binary|digits"
      - "A byte holds {eval}`n | binary`."
      - "part: :marks: 1 :answer: n"
      - "part: Write this number in denary."
      - "part: :marks: 1 :answer: n|hex"
      - "part: Write it in hexadecimal."
      - "part: :marks: 2 :answer: m|binary(width=8)"
      - "part: Write the denary number {eval}`m` as a byte."
    "it stands in": "paper"
    in the maker: "120 copies, 7908f1e6"
    answer:
      - {a: 201, b: "C9", c: "01100010"}
      - {a: 201, b: "C9", c: "01110111"}
      - {a: 166, b: "A6", c: "01010100"}
      - {a: 177, b: "B1", c: "01011000"}
      - {a: 187, b: "BB", c: "01111000"}
      - {a: 182, b: "B6", c: "01000001"}
      - {a: 220, b: "DC", c: "01010111"}
      - {a: 204, b: "CC", c: "01101111"}
      - {a: 154, b: "9A", c: "01000100"}
      - {a: 181, b: "B5", c: "01110000"}
      - {a: 173, b: "AD", c: "01011100"}
      - {a: 193, b: "C1", c: "01001100"}
      - {a: 231, b: "E7", c: "01010100"}
      - {a: 176, b: "B0", c: "01101110"}
      - {a: 246, b: "F6", c: "01100010"}
      - {a: 180, b: "B4", c: "01110001"}
      - {a: 141, b: "8D", c: "01001001"}
      - {a: 240, b: "F0", c: "01011101"}
      - {a: 222, b: "DE", c: "01000010"}
      - {a: 202, b: "CA", c: "01010101"}
      - {a: 171, b: "AB", c: "01100001"}
      - {a: 253, b: "FD", c: "01100110"}
      - {a: 143, b: "8F", c: "01110110"}
      - {a: 198, b: "C6", c: "01000101"}
      - {a: 142, b: "8E", c: "01111010"}
      - {a: 143, b: "8F", c: "01111000"}
      - {a: 180, b: "B4", c: "01101111"}
      - {a: 197, b: "C5", c: "01100000"}
      - {a: 171, b: "AB", c: "01011010"}
      - {a: 180, b: "B4", c: "01000110"}
    values:
      - "n = 201; m = 98; bits = [1, 1, 0, 0, 1, 0, 0, 1]; part #cdf8090a; part #3e07a477; part #eb05689e; n | binary = \"11001001\""
      - "n = 201; m = 119; bits = [1, 1, 0, 0, 1, 0, 0, 1]; part #cdf8090a; part #3e07a477; part #b7b155ef; n | binary = \"11001001\""
      - "n = 166; m = 84; bits = [1, 0, 1, 0, 0, 1, 1, 0]; part #f8695c2c; part #7075d1f7; part #8e27b17c; n | binary = \"10100110\""
      - "n = 177; m = 88; bits = [1, 0, 1, 1, 0, 0, 0, 1]; part #f260ba87; part #69d37b52; part #e54eec54; n | binary = \"10110001\""
      - "n = 187; m = 120; bits = [1, 0, 1, 1, 1, 0, 1, 1]; part #5902d5c3; part #7a8954d9; part #ac0bb6e3; n | binary = \"10111011\""
      - "n = 182; m = 65; bits = [1, 0, 1, 1, 0, 1, 1, 0]; part #4d48576b; part #d4b9d6dd; part #372e6396; n | binary = \"10110110\""
      - "n = 220; m = 87; bits = [1, 1, 0, 1, 1, 1, 0, 0]; part #9e69823f; part #2e457e98; part #d42dcb4e; n | binary = \"11011100\""
      - "n = 204; m = 111; bits = [1, 1, 0, 0, 1, 1, 0, 0]; part #9c25824c; part #a6111052; part #e2d56eeb; n | binary = \"11001100\""
      - "n = 154; m = 68; bits = [1, 0, 0, 1, 1, 0, 1, 0]; part #2cc29848; part #85e0da8a; part #571a7943; n | binary = \"10011010\""
      - "n = 181; m = 112; bits = [1, 0, 1, 1, 0, 1, 0, 1]; part #52900270; part #fb5e2e75; part #b2a8d543; n | binary = \"10110101\""
      - "n = 173; m = 92; bits = [1, 0, 1, 0, 1, 1, 0, 1]; part #fed97e87; part #c3e19886; part #c04daa33; n | binary = \"10101101\""
      - "n = 193; m = 76; bits = [1, 1, 0, 0, 0, 0, 0, 1]; part #5df950ac; part #fede90d4; part #885f24c7; n | binary = \"11000001\""
      - "n = 231; m = 84; bits = [1, 1, 1, 0, 0, 1, 1, 1]; part #21b56367; part #b0b601a1; part #8e27b17c; n | binary = \"11100111\""
      - "n = 176; m = 110; bits = [1, 0, 1, 1, 0, 0, 0, 0]; part #20c4c245; part #ef8b4a55; part #3bd41f10; n | binary = \"10110000\""
      - "n = 246; m = 98; bits = [1, 1, 1, 1, 0, 1, 1, 0]; part #b071ec3c; part #4ea529ae; part #eb05689e; n | binary = \"11110110\""
      - "n = 180; m = 113; bits = [1, 0, 1, 1, 0, 1, 0, 0]; part #6a79d725; part #898947ce; part #8e03d0c9; n | binary = \"10110100\""
      - "n = 141; m = 73; bits = [1, 0, 0, 0, 1, 1, 0, 1]; part #be92de87; part #3e94811a; part #04f47fdb; n | binary = \"10001101\""
      - "n = 240; m = 93; bits = [1, 1, 1, 1, 0, 0, 0, 0]; part #9ee66218; part #0735c467; part #0f8dcc83; n | binary = \"11110000\""
      - "n = 222; m = 66; bits = [1, 1, 0, 1, 1, 1, 1, 0]; part #b684e852; part #3ccf0983; part #dbef6675; n | binary = \"11011110\""
      - "n = 202; m = 85; bits = [1, 1, 0, 0, 1, 0, 1, 0]; part #f8d05d26; part #80fde448; part #954eb2ba; n | binary = \"11001010\""
      - "n = 171; m = 97; bits = [1, 0, 1, 0, 1, 0, 1, 1]; part #83a849fa; part #44fb2c1a; part #bb3e9187; n | binary = \"10101011\""
      - "n = 253; m = 102; bits = [1, 1, 1, 1, 1, 1, 0, 1]; part #64efffd6; part #4a5070cf; part #dc3bc074; n | binary = \"11111101\""
      - "n = 143; m = 118; bits = [1, 0, 0, 0, 1, 1, 1, 1]; part #cfe57274; part #c0bb0eb1; part #9a42a1d6; n | binary = \"10001111\""
      - "n = 198; m = 69; bits = [1, 1, 0, 0, 0, 1, 1, 0]; part #b63e4154; part #cac1467d; part #4e8451cb; n | binary = \"11000110\""
      - "n = 142; m = 122; bits = [1, 0, 0, 0, 1, 1, 1, 0]; part #321708bd; part #58cd0e7c; part #f1f3be2a; n | binary = \"10001110\""
      - "n = 143; m = 120; bits = [1, 0, 0, 0, 1, 1, 1, 1]; part #cfe57274; part #c0bb0eb1; part #ac0bb6e3; n | binary = \"10001111\""
      - "n = 180; m = 111; bits = [1, 0, 1, 1, 0, 1, 0, 0]; part #6a79d725; part #898947ce; part #e2d56eeb; n | binary = \"10110100\""
      - "n = 197; m = 96; bits = [1, 1, 0, 0, 0, 1, 0, 1]; part #fe46ceea; part #38a75954; part #bfe727c3; n | binary = \"11000101\""
      - "n = 171; m = 90; bits = [1, 0, 1, 0, 1, 0, 1, 1]; part #83a849fa; part #44fb2c1a; part #3cad2303; n | binary = \"10101011\""
      - "n = 180; m = 70; bits = [1, 0, 1, 1, 0, 1, 0, 0]; part #6a79d725; part #898947ce; part #135fa7ef; n | binary = \"10110100\""
  bases.part-1c848db4-1:
    directive: "part"
    options: {marks: "1", answer: "n"}
  bases.part-4fdff35b-1:
    directive: "part"
    options: {marks: "1", answer: "n|hex"}
  bases.part-94e37ccf-1:
    directive: "part"
    options: {marks: "2", answer: "m|binary(width=8)"}
  block:
    directive: "question"
    options: {level: "core"}
    drawn: "2cf03ab9af16cb86"
    it reads:
      - "let: rows = randint(3,5)"
      - "let: columns = randint(4,7)"
      - "grid: :hidden: true"
      - "The last row and the last column were added to give every line an even number of dark cards. Then one card was turned over."
      - "flip: :of: sent :hidden: true"
      - "grid: :complete: true :legend: false"
      - "part: :marks: 2 :answer: sent.added/sent.cards :form: lowest-terms"
      - "part: What fraction of all these cards are parity cards? Give it in its lowest terms."
      - "part: :marks: 2 :answer: {\"Row\":got.found[0],\"Column\":got.found[1]}"
      - "part: Which card was turned?"
    "it stands in": "paper"
    in the maker: "120 copies, 3e07f3e7"
    answer:
      - {a: 0.2708333333333333, b: {Row: 3, Column: 7}}
      - {a: 0.3, b: {Row: 3, Column: 8}}
      - {a: 0.4, b: {Row: 4, Column: 5}}
      - {a: 0.35714285714285715, b: {Row: 3, Column: 6}}
      - {a: 0.2857142857142857, b: {Row: 6, Column: 2}}
      - {a: 0.2857142857142857, b: {Row: 5, Column: 3}}
      - {a: 0.375, b: {Row: 4, Column: 4}}
      - {a: 0.3142857142857143, b: {Row: 2, Column: 6}}
      - {a: 0.36, b: {Row: 1, Column: 4}}
      - {a: 0.35714285714285715, b: {Row: 4, Column: 5}}
      - {a: 0.3, b: {Row: 3, Column: 2}}
      - {a: 0.375, b: {Row: 4, Column: 4}}
      - {a: 0.34375, b: {Row: 4, Column: 5}}
      - {a: 0.3333333333333333, b: {Row: 5, Column: 3}}
      - {a: 0.4, b: {Row: 4, Column: 5}}
      - {a: 0.3142857142857143, b: {Row: 4, Column: 2}}
      - {a: 0.35714285714285715, b: {Row: 1, Column: 4}}
      - {a: 0.375, b: {Row: 3, Column: 4}}
      - {a: 0.2857142857142857, b: {Row: 6, Column: 6}}
      - {a: 0.3, b: {Row: 5, Column: 2}}
      - {a: 0.3333333333333333, b: {Row: 2, Column: 2}}
      - {a: 0.2708333333333333, b: {Row: 2, Column: 5}}
      - {a: 0.36, b: {Row: 5, Column: 2}}
      - {a: 0.35714285714285715, b: {Row: 2, Column: 7}}
      - {a: 0.375, b: {Row: 4, Column: 4}}
      - {a: 0.35714285714285715, b: {Row: 2, Column: 4}}
      - {a: 0.2708333333333333, b: {Row: 5, Column: 4}}
      - {a: 0.4, b: {Row: 3, Column: 3}}
      - {a: 0.35714285714285715, b: {Row: 1, Column: 1}}
      - {a: 0.2857142857142857, b: {Row: 2, Column: 6}}
    values:
      - "rows = 5; columns = 7; sent #3e9d65b8; got #56c30463; grid #fd27b96d; part #96a54566; part #3b764e09"
      - "rows = 4; columns = 7; sent #28b33b8c; got #d420d882; grid #56573717; part #db23ed0e; part #c3eee00b"
      - "rows = 3; columns = 4; sent #5bdcebb3; got #8cd921f1; grid #f177c249; part #57bfdb60; part #53f86d9c"
      - "rows = 3; columns = 6; sent #1b2d937e; got #b44f7870; grid #efdc1a7c; part #1350754c; part #4870e9b3"
      - "rows = 5; columns = 6; sent #45bd21d8; got #19676311; grid #1f7fb1dc; part #de86e593; part #7a4962a9"
      - "rows = 5; columns = 6; sent #b024ed33; got #1d942595; grid #c7f47631; part #de86e593; part #0bfffcfd"
      - "rows = 3; columns = 5; sent #f81e5ac8; got #9524ba42; grid #0c8b9271; part #c816458e; part #7d9dd462"
      - "rows = 4; columns = 6; sent #0d8e0c55; got #5159b049; grid #fac7d9d3; part #a573eaf5; part #47ccc6fc"
      - "rows = 4; columns = 4; sent #26bc11f7; got #3bb38593; grid #654204a2; part #0b69d0ed; part #f2807cc3"
      - "rows = 3; columns = 6; sent #13d93141; got #d7f95a4b; grid #ed113e11; part #1350754c; part #53f86d9c"
      - "rows = 4; columns = 7; sent #f850cc80; got #4eb51118; grid #bb9ba14a; part #db23ed0e; part #1a6552f8"
      - "rows = 3; columns = 5; sent #9b44342f; got #ee6ba47f; grid #cca1bf4e; part #c816458e; part #7d9dd462"
      - "rows = 3; columns = 7; sent #01e00501; got #53002ee4; grid #c95644fc; part #47eeedd4; part #53f86d9c"
      - "rows = 4; columns = 5; sent #9af1d1eb; got #2189b0f6; grid #9c1bd16b; part #d99bc1b2; part #0bfffcfd"
      - "rows = 3; columns = 4; sent #eb4b1a23; got #dee48e5c; grid #cef17b9e; part #57bfdb60; part #53f86d9c"
      - "rows = 4; columns = 6; sent #b7e453b8; got #0587baa9; grid #8bea0352; part #a573eaf5; part #9b065e6d"
      - "rows = 3; columns = 6; sent #f702751d; got #afaef75f; grid #ef00500d; part #1350754c; part #f2807cc3"
      - "rows = 3; columns = 5; sent #38c0684b; got #b79b1650; grid #7e101831; part #c816458e; part #fb4cd045"
      - "rows = 5; columns = 6; sent #e6c8dc4d; got #e33f8e97; grid #f00f9ba5; part #de86e593; part #24f4b9da"
      - "rows = 4; columns = 7; sent #ca959d4a; got #a55e79e9; grid #0003f12f; part #db23ed0e; part #60e4165a"
      - "rows = 4; columns = 5; sent #49932703; got #81afc5f1; grid #432933ac; part #d99bc1b2; part #b5162116"
      - "rows = 5; columns = 7; sent #fbb4de8a; got #a589429b; grid #7dbbb44e; part #96a54566; part #7419b841"
      - "rows = 4; columns = 4; sent #0c6363fc; got #88ee3df3; grid #11da3e59; part #0b69d0ed; part #60e4165a"
      - "rows = 3; columns = 6; sent #8a956dfe; got #04899aa7; grid #ce5e3fab; part #1350754c; part #848eef6a"
      - "rows = 3; columns = 5; sent #da5a912b; got #e43ebfda; grid #d6ef8959; part #c816458e; part #7d9dd462"
      - "rows = 3; columns = 6; sent #a4aac8f8; got #28da1475; grid #e442a2f0; part #1350754c; part #cda0c65d"
      - "rows = 5; columns = 7; sent #5cb96adc; got #204efd1d; grid #8a440a25; part #96a54566; part #70a37c05"
      - "rows = 3; columns = 4; sent #04d8406b; got #d530493f; grid #3a8c7d89; part #57bfdb60; part #2fa7032a"
      - "rows = 3; columns = 6; sent #fd77464a; got #1f87dbff; grid #78ff1ce8; part #1350754c; part #4f12c006"
      - "rows = 5; columns = 6; sent #02575535; got #0ecf9625; grid #ef929ddc; part #de86e593; part #47ccc6fc"
  block.got:
    directive: "flip"
    options: {of: "sent", hidden: "true"}
  block.grid-ac56485c-1:
    directive: "grid"
    options: {complete: "true", legend: "false"}
  block.part-2f0720df-1:
    directive: "part"
    options: {marks: "2", answer: "{\"Row\":got.found[0],\"Column\":got.found[1]}"}
  block.part-ecad9f9b-1:
    directive: "part"
    options: {marks: "2", answer: "sent.added/sent.cards", form: "lowest-terms"}
  block.sent:
    directive: "grid"
    options: {hidden: "true"}
  circuit:
    directive: "question"
    options: {level: "core"}
    drawn: "a84a3b845aeaf87f"
    it reads:
      - "let: first = choice([\"AND\",\"OR\",\"XOR\"])"
      - "let: second = choice([\"AND\",\"OR\",\"XOR\"])"
      - "let: inputs = [randint(0,1)for k in range(end=3)]"
      - "let: gives = {\"AND\":[0,0,1],\"OR\":[0,1,1],\"XOR\":[0,1,0],}"
      - "This circuit has two gates."
      - "drawing: :size: [400,130]"
      - "part: :marks: 1 :answer: {\"P\":gives[first][inputs[0]+inputs[1]]}"
      - "part: What is P?"
      - "part: :marks: 1 :follow: middle :answer: {\"Q\":gives[second][middle.answer.P+inputs[2]]}"
      - "part: What is Q?"
      - "part: :marks: 2 :answer: [gives[second][gives[first][a+b]+c]for a in[0,1]for b in[0,1]for c in[0,1]]|sum"
      - "part: There are eight ways to set A, B and C. Work out Q for each. How many of them make Q = 1?"
      - "part: space: :lines: 2"
      - "part: solution: From 000: {eval}`[gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join`"
    "it stands in": "paper"
    in the maker: "120 copies, bf69d432"
    answer:
      - {a: {P: 1}, b: {Q: 1}, c: 2}
      - {a: {P: 1}, b: {Q: 0}, c: 4}
      - {a: {P: 1}, b: {Q: 1}, c: 4}
      - {a: {P: 0}, b: {Q: 1}, c: 4}
      - {a: {P: 0}, b: {Q: 0}, c: 1}
      - {a: {P: 0}, b: {Q: 0}, c: 3}
      - {a: {P: 1}, b: {Q: 1}, c: 3}
      - {a: {P: 0}, b: {Q: 0}, c: 1}
      - {a: {P: 1}, b: {Q: 1}, c: 7}
      - {a: {P: 0}, b: {Q: 1}, c: 4}
      - {a: {P: 0}, b: {Q: 0}, c: 4}
      - {a: {P: 0}, b: {Q: 1}, c: 4}
      - {a: {P: 1}, b: {Q: 0}, c: 4}
      - {a: {P: 0}, b: {Q: 0}, c: 2}
      - {a: {P: 0}, b: {Q: 0}, c: 7}
      - {a: {P: 1}, b: {Q: 1}, c: 4}
      - {a: {P: 1}, b: {Q: 1}, c: 6}
      - {a: {P: 0}, b: {Q: 1}, c: 6}
      - {a: {P: 0}, b: {Q: 0}, c: 2}
      - {a: {P: 0}, b: {Q: 0}, c: 4}
      - {a: {P: 0}, b: {Q: 1}, c: 5}
      - {a: {P: 1}, b: {Q: 1}, c: 7}
      - {a: {P: 1}, b: {Q: 0}, c: 3}
      - {a: {P: 0}, b: {Q: 0}, c: 5}
      - {a: {P: 1}, b: {Q: 1}, c: 7}
      - {a: {P: 1}, b: {Q: 0}, c: 3}
      - {a: {P: 1}, b: {Q: 1}, c: 7}
      - {a: {P: 0}, b: {Q: 0}, c: 1}
      - {a: {P: 0}, b: {Q: 0}, c: 2}
      - {a: {P: 0}, b: {Q: 0}, c: 2}
    values:
      - "first = \"XOR\"; second = \"AND\"; inputs = [1, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #daa3e6a5; middle #4e7e9f5e; part #4bd8155c; part #6f5cca4a; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010100\""
      - "first = \"AND\"; second = \"XOR\"; inputs = [1, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #843b2740; middle #4e7e9f5e; part #9dd577f0; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01010110\""
      - "first = \"OR\"; second = \"XOR\"; inputs = [0, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #a28aebcc; middle #4e7e9f5e; part #4bd8155c; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01101010\""
      - "first = \"AND\"; second = \"XOR\"; inputs = [0, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #d42c57b7; middle #2bff5cda; part #4bd8155c; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01010110\""
      - "first = \"AND\"; second = \"AND\"; inputs = [0, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #8b7a2460; middle #2bff5cda; part #9dd577f0; part #5d1aa82f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00000001\""
      - "first = \"OR\"; second = \"AND\"; inputs = [0, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #a5b1a989; middle #2bff5cda; part #9dd577f0; part #f0922a74; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010101\""
      - "first = \"OR\"; second = \"AND\"; inputs = [1, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #26be3005; middle #4e7e9f5e; part #4bd8155c; part #f0922a74; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010101\""
      - "first = \"AND\"; second = \"AND\"; inputs = [0, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #4f7f0a81; middle #2bff5cda; part #9dd577f0; part #5d1aa82f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00000001\""
      - "first = \"OR\"; second = \"OR\"; inputs = [1, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #31821770; middle #4e7e9f5e; part #4bd8155c; part #15c326b7; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111111\""
      - "first = \"AND\"; second = \"XOR\"; inputs = [0, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #b47e01fb; middle #2bff5cda; part #4bd8155c; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01010110\""
      - "first = \"OR\"; second = \"XOR\"; inputs = [0, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #e944f68d; middle #2bff5cda; part #9dd577f0; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01101010\""
      - "first = \"XOR\"; second = \"XOR\"; inputs = [0, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #43c2804c; middle #2bff5cda; part #4bd8155c; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01101001\""
      - "first = \"OR\"; second = \"XOR\"; inputs = [0, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #b66aa997; middle #4e7e9f5e; part #9dd577f0; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01101010\""
      - "first = \"XOR\"; second = \"AND\"; inputs = [1, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #70222f61; middle #2bff5cda; part #9dd577f0; part #6f5cca4a; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010100\""
      - "first = \"OR\"; second = \"OR\"; inputs = [0, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #4d2b1a44; middle #2bff5cda; part #9dd577f0; part #15c326b7; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111111\""
      - "first = \"XOR\"; second = \"XOR\"; inputs = [0, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #2a84b07d; middle #4e7e9f5e; part #4bd8155c; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01101001\""
      - "first = \"XOR\"; second = \"OR\"; inputs = [0, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #fee59f40; middle #4e7e9f5e; part #4bd8155c; part #48e5da76; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111101\""
      - "first = \"XOR\"; second = \"OR\"; inputs = [1, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #c06088d3; middle #2bff5cda; part #4bd8155c; part #48e5da76; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111101\""
      - "first = \"XOR\"; second = \"AND\"; inputs = [0, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #f21f9a77; middle #2bff5cda; part #9dd577f0; part #6f5cca4a; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010100\""
      - "first = \"XOR\"; second = \"XOR\"; inputs = [0, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #c2162001; middle #2bff5cda; part #9dd577f0; part #fb48cb3f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01101001\""
      - "first = \"AND\"; second = \"OR\"; inputs = [0, 1, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #9267c59e; middle #2bff5cda; part #4bd8155c; part #89da4a57; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01010111\""
      - "first = \"OR\"; second = \"OR\"; inputs = [0, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #253676d5; middle #4e7e9f5e; part #4bd8155c; part #15c326b7; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111111\""
      - "first = \"OR\"; second = \"AND\"; inputs = [1, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #ad71e57e; middle #4e7e9f5e; part #9dd577f0; part #f0922a74; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010101\""
      - "first = \"AND\"; second = \"OR\"; inputs = [0, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #275fb4ec; middle #2bff5cda; part #9dd577f0; part #89da4a57; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01010111\""
      - "first = \"OR\"; second = \"OR\"; inputs = [1, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #8535550e; middle #4e7e9f5e; part #4bd8155c; part #15c326b7; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111111\""
      - "first = \"OR\"; second = \"AND\"; inputs = [1, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #a1b7f2df; middle #4e7e9f5e; part #9dd577f0; part #f0922a74; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010101\""
      - "first = \"OR\"; second = \"OR\"; inputs = [1, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #f5f03f30; middle #4e7e9f5e; part #4bd8155c; part #15c326b7; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"01111111\""
      - "first = \"AND\"; second = \"AND\"; inputs = [1, 0, 1]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #4de93d82; middle #2bff5cda; part #9dd577f0; part #5d1aa82f; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00000001\""
      - "first = \"XOR\"; second = \"AND\"; inputs = [1, 1, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #3269572c; middle #2bff5cda; part #9dd577f0; part #6f5cca4a; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010100\""
      - "first = \"XOR\"; second = \"AND\"; inputs = [0, 0, 0]; gives = {\"AND\": [0, 0, 1], \"OR\": [0, 1, 1], \"XOR\": [0, 1, 0]}; drawing #fb1ba12a; middle #2bff5cda; part #9dd577f0; part #6f5cca4a; [gives[second][gives[first][a + b] + c] for a in [0, 1] for b in [0, 1] for c in [0, 1]] | join = \"00010100\""
  circuit.drawing-78df9eb8-1:
    directive: "drawing"
    options: {size: "[400,130]"}
  circuit.middle:
    directive: "part"
    options: {marks: "1", answer: "{\"P\":gives[first][inputs[0]+inputs[1]]}"}
  circuit.part-48eec073-1:
    directive: "part"
    options: {marks: "1", follow: "middle", answer: "{\"Q\":gives[second][middle.answer.P+inputs[2]]}"}
  circuit.part-60cb482b-1:
    directive: "part"
    options: {marks: "2", answer: "[gives[second][gives[first][a+b]+c]for a in[0,1]for b in[0,1]for c in[0,1]]|sum"}
  circuit.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  crossing:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Row\":got.found[0],\"Column\":got.found[1]}"}
    drawn: "754e8c7f7369ded4"
    it reads:
      - "grid: :data: 3x3 :hidden: true"
      - "flip: :of: sent :hidden: true"
      - "Every line had an even number of dark cards, until one card was turned over. Find the odd row and the odd column."
      - "grid: :complete: true :legend: false"
    "it stands in": "paper"
    in the maker: "120 copies, 06372794"
    answer:
      - {Row: 2, Column: 2}
      - {Row: 4, Column: 1}
      - {Row: 2, Column: 3}
      - {Row: 2, Column: 2}
      - {Row: 1, Column: 3}
      - {Row: 3, Column: 1}
      - {Row: 4, Column: 4}
      - {Row: 3, Column: 4}
      - {Row: 3, Column: 2}
      - {Row: 3, Column: 2}
      - {Row: 2, Column: 3}
      - {Row: 2, Column: 3}
      - {Row: 1, Column: 2}
      - {Row: 1, Column: 4}
      - {Row: 1, Column: 3}
      - {Row: 1, Column: 3}
      - {Row: 2, Column: 4}
      - {Row: 3, Column: 2}
      - {Row: 3, Column: 1}
      - {Row: 3, Column: 4}
      - {Row: 4, Column: 2}
      - {Row: 4, Column: 1}
      - {Row: 1, Column: 1}
      - {Row: 1, Column: 1}
      - {Row: 2, Column: 1}
      - {Row: 2, Column: 4}
      - {Row: 1, Column: 2}
      - {Row: 2, Column: 2}
      - {Row: 2, Column: 3}
      - {Row: 3, Column: 4}
    values:
      - "sent #585d51df; got #d1a9bf6f; grid #7e67c6fb"
      - "sent #6ed20c4e; got #74cb6af6; grid #78900a7e"
      - "sent #e5779c60; got #c81ef782; grid #a7c3575f"
      - "sent #90ae1ab3; got #2725bee0; grid #8da2f85c"
      - "sent #5d8aedf4; got #c0428a2b; grid #8edd76b8"
      - "sent #4e9f1d0f; got #816e38da; grid #3c2afee5"
      - "sent #efd5cbde; got #ff22bae9; grid #de9950dc"
      - "sent #cd745d04; got #14c15313; grid #b33f5135"
      - "sent #16ad1cea; got #d266e0d3; grid #0b1592fc"
      - "sent #04a0d99c; got #91c850fd; grid #375d405a"
      - "sent #9b11d8e4; got #613f116d; grid #318d7db1"
      - "sent #4fcf09f7; got #700ff332; grid #345b26eb"
      - "sent #69a354cb; got #4801e868; grid #b440447c"
      - "sent #6677fb6b; got #50b8eea6; grid #357b7b2f"
      - "sent #64f77617; got #94b2d099; grid #9b7426a1"
      - "sent #66675041; got #760145c8; grid #cb264fe1"
      - "sent #cea96c4e; got #28f06e82; grid #1d8c9f75"
      - "sent #9b11d8e4; got #f8089b00; grid #dca287ff"
      - "sent #b024b9b4; got #f6bbe701; grid #36b7694b"
      - "sent #29f68157; got #2dd7e597; grid #aaf9b96a"
      - "sent #259d0e36; got #90fa2241; grid #88d20311"
      - "sent #0a5681e8; got #bb8c5849; grid #0a5ed9cd"
      - "sent #20148460; got #42dbdcf2; grid #f1415b55"
      - "sent #761c5802; got #49b01890; grid #40000434"
      - "sent #ffcbe6ed; got #02effea8; grid #ae7f4a4d"
      - "sent #ba1680a4; got #e8ecf556; grid #28f51a2c"
      - "sent #855f9255; got #2403b5bd; grid #cc596002"
      - "sent #1fa8eeea; got #20847c8e; grid #cbb6ec11"
      - "sent #d4e69073; got #9ab05ea1; grid #2a6f2f4c"
      - "sent #d5f2a32f; got #dec5d25d; grid #0e9440b9"
  crossing.got:
    directive: "flip"
    options: {of: "sent", hidden: "true"}
  crossing.grid-ac56485c-1:
    directive: "grid"
    options: {complete: "true", legend: "false"}
  crossing.sent:
    directive: "grid"
    options: {data: "3x3", hidden: "true"}
  damaged:
    directive: "question"
    options: {where: "[byte for byte in received if byte|digits|sum is odd]|length in[1,2,3,4]", marks: "2", level: "core", answer: "[byte for byte in received if byte|digits|sum is odd]", wrong: "[byte for byte in received if byte not in answer]", multiple: "true"}
    drawn: "4e381334a943fb78"
    it reads:
      - "let: received = [n|binary(width=8)for n in sample(range(end=256),5)]"
      - "These bytes were sent with even parity. Which of them have certainly been damaged?"
    "it stands in": "paper"
    in the maker: "120 copies, fca0e618"
    answer:
      - ["01000011", "10010001"]
      - ["10110110", "01010111", "00100000"]
      - ["11111000", "11010011"]
      - ["00001011", "01110000", "11111000", "00010011"]
      - ["11100000", "10010010", "00100011", "00101001"]
      - ["01010111", "00101100", "10001001", "01111111"]
      - ["10001100", "10110110", "00100000"]
      - ["10000011", "01110110"]
      - ["01000011", "01101011"]
      - ["10101011", "11000111", "00010110"]
      - ["10001010", "00000010", "00110100"]
      - ["00011111", "11010110", "11010000", "01110101"]
      - ["00110001", "00101111", "10000110", "10100010"]
      - ["10111100"]
      - ["01111111", "10100001", "11101010"]
      - ["01101000", "10001100", "00100011", "01100111"]
      - ["10111111"]
      - ["11101111", "11110001"]
      - ["00100011"]
      - ["01000101", "01111100", "11101001"]
      - ["00110100"]
      - ["00001101", "10100001", "10000101"]
      - ["00101100", "00101001", "11110100", "10000110"]
      - ["00000100", "11101001", "01011000"]
      - ["11011111", "01001010", "01111001"]
      - ["10110000", "10100111"]
      - ["10011101", "01001010"]
      - ["01101101", "11011100", "11101010", "00110100"]
      - ["01101000", "11000010", "01111010"]
      - ["11011100"]
    letter:
      - "B, D"
      - "A, C, D"
      - "B, C"
      - "A, B, C, D"
      - "A, B, D, E"
      - "A, C, D, E"
      - "C, D, E"
      - "B, D"
      - "A, E"
      - "B, C, D"
      - "A, C, D"
      - "A, B, D, E"
      - "A, B, C, D"
      - "E"
      - "A, D, E"
      - "B, C, D, E"
      - "E"
      - "B, D"
      - "C"
      - "C, D, E"
      - "B"
      - "B, C, E"
      - "B, C, D, E"
      - "B, D, E"
      - "C, D, E"
      - "A, D"
      - "B, D"
      - "A, B, D, E"
      - "B, C, D"
      - "E"
    values:
      - "received = [\"10001011\", \"11110011\", \"01000011\", \"10010001\", \"10101010\"]; choices = [\"10101010\", \"10010001\", \"11110011\", \"01000011\", \"10001011\"]"
      - "received = [\"10110110\", \"01010111\", \"00100000\", \"00100001\", \"10111011\"]; choices = [\"00100000\", \"00100001\", \"01010111\", \"10110110\", \"10111011\"]"
      - "received = [\"10100110\", \"10011111\", \"11111000\", \"11010011\", \"10010101\"]; choices = [\"10100110\", \"11111000\", \"11010011\", \"10011111\", \"10010101\"]"
      - "received = [\"00001011\", \"01110000\", \"11111000\", \"11100010\", \"00010011\"]; choices = [\"11111000\", \"01110000\", \"00001011\", \"00010011\", \"11100010\"]"
      - "received = [\"10111110\", \"11100000\", \"10010010\", \"00100011\", \"00101001\"]; choices = [\"00100011\", \"10010010\", \"10111110\", \"11100000\", \"00101001\"]"
      - "received = [\"01010111\", \"00110101\", \"00101100\", \"10001001\", \"01111111\"]; choices = [\"10001001\", \"00110101\", \"00101100\", \"01111111\", \"01010111\"]"
      - "received = [\"10001100\", \"11101110\", \"01001101\", \"10110110\", \"00100000\"]; choices = [\"11101110\", \"01001101\", \"10110110\", \"10001100\", \"00100000\"]"
      - "received = [\"00100010\", \"00111010\", \"10000011\", \"01110110\", \"01010011\"]; choices = [\"00111010\", \"10000011\", \"01010011\", \"01110110\", \"00100010\"]"
      - "received = [\"10010110\", \"01000011\", \"11010001\", \"01011010\", \"01101011\"]; choices = [\"01101011\", \"10010110\", \"01011010\", \"11010001\", \"01000011\"]"
      - "received = [\"10101011\", \"00100001\", \"01000100\", \"11000111\", \"00010110\"]; choices = [\"00100001\", \"11000111\", \"10101011\", \"00010110\", \"01000100\"]"
      - "received = [\"00001111\", \"10001010\", \"00000010\", \"00110100\", \"01010011\"]; choices = [\"00110100\", \"01010011\", \"00000010\", \"10001010\", \"00001111\"]"
      - "received = [\"00011111\", \"11010110\", \"10001110\", \"11010000\", \"01110101\"]; choices = [\"01110101\", \"11010000\", \"10001110\", \"00011111\", \"11010110\"]"
      - "received = [\"00110001\", \"00101111\", \"10000110\", \"01001011\", \"10100010\"]; choices = [\"10000110\", \"00110001\", \"10100010\", \"00101111\", \"01001011\"]"
      - "received = [\"00010010\", \"11101000\", \"10111100\", \"01011010\", \"01010011\"]; choices = [\"01011010\", \"00010010\", \"11101000\", \"01010011\", \"10111100\"]"
      - "received = [\"01101111\", \"01111111\", \"10100110\", \"10100001\", \"11101010\"]; choices = [\"10100001\", \"10100110\", \"01101111\", \"01111111\", \"11101010\"]"
      - "received = [\"01101000\", \"10001100\", \"00100011\", \"01100111\", \"10000111\"]; choices = [\"10000111\", \"10001100\", \"01100111\", \"01101000\", \"00100011\"]"
      - "received = [\"11111001\", \"10111111\", \"01010000\", \"00101011\", \"11111010\"]; choices = [\"11111001\", \"01010000\", \"00101011\", \"11111010\", \"10111111\"]"
      - "received = [\"11101111\", \"00110011\", \"01011111\", \"11110001\", \"00010100\"]; choices = [\"00010100\", \"11110001\", \"00110011\", \"11101111\", \"01011111\"]"
      - "received = [\"01010101\", \"11110110\", \"10110001\", \"10001000\", \"00100011\"]; choices = [\"11110110\", \"01010101\", \"00100011\", \"10110001\", \"10001000\"]"
      - "received = [\"01000101\", \"10111101\", \"01111100\", \"11101001\", \"00110011\"]; choices = [\"10111101\", \"00110011\", \"11101001\", \"01111100\", \"01000101\"]"
      - "received = [\"00110100\", \"11000101\", \"11111111\", \"00010001\", \"00101110\"]; choices = [\"11000101\", \"00110100\", \"00010001\", \"11111111\", \"00101110\"]"
      - "received = [\"00001101\", \"10100001\", \"01110100\", \"10000101\", \"10000111\"]; choices = [\"01110100\", \"00001101\", \"10000101\", \"10000111\", \"10100001\"]"
      - "received = [\"00101100\", \"00101001\", \"01110010\", \"11110100\", \"10000110\"]; choices = [\"01110010\", \"11110100\", \"00101100\", \"10000110\", \"00101001\"]"
      - "received = [\"00000100\", \"00101110\", \"11101001\", \"11001111\", \"01011000\"]; choices = [\"00101110\", \"00000100\", \"11001111\", \"01011000\", \"11101001\"]"
      - "received = [\"11011111\", \"10000010\", \"01001010\", \"00101000\", \"01111001\"]; choices = [\"10000010\", \"00101000\", \"01001010\", \"01111001\", \"11011111\"]"
      - "received = [\"00100001\", \"10000100\", \"10110000\", \"01011100\", \"10100111\"]; choices = [\"10100111\", \"10000100\", \"01011100\", \"10110000\", \"00100001\"]"
      - "received = [\"00111001\", \"10000010\", \"10011101\", \"11010001\", \"01001010\"]; choices = [\"00111001\", \"01001010\", \"11010001\", \"10011101\", \"10000010\"]"
      - "received = [\"01101101\", \"01010000\", \"11011100\", \"11101010\", \"00110100\"]; choices = [\"11101010\", \"01101101\", \"01010000\", \"00110100\", \"11011100\"]"
      - "received = [\"00010010\", \"01101000\", \"10110100\", \"11000010\", \"01111010\"]; choices = [\"00010010\", \"11000010\", \"01101000\", \"01111010\", \"10110100\"]"
      - "received = [\"11101110\", \"00100001\", \"01100000\", \"11011100\", \"10110111\"]; choices = [\"10110111\", \"01100000\", \"11101110\", \"00100001\", \"11011100\"]"
  disks:
    directive: "question"
    options: {marks: "3", answer: "xor(one,xor(two,parity))|binary(width=6)"}
    drawn: "3625a4ebb1795aac"
    it reads:
      - "let: one = randint(1,63)"
      - "let: two = randint(1,63)"
      - "let: parity = randint(1,63)"
      - "Three disks hold data, and a fourth holds an even parity bit for each place. One disk has failed. The others hold {eval}`[n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \")`. What did it hold?"
      - "space: :lines: 1"
    "it stands in": "last"
    in the maker: "120 copies, 7c88d119"
    answer:
      - "111100"
      - "111110"
      - "101100"
      - "010001"
      - "111110"
      - "111111"
      - "001001"
      - "001011"
      - "010100"
      - "000100"
      - "001101"
      - "000001"
      - "101110"
      - "111000"
      - "110001"
      - "010011"
      - "000000"
      - "100010"
      - "010111"
      - "011100"
      - "111110"
      - "110011"
      - "010101"
      - "100001"
      - "010010"
      - "011001"
      - "101000"
      - "010101"
      - "110111"
      - "100001"
    values:
      - "one = 28; two = 11; parity = 43; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"011100, 001011 and 101011\""
      - "one = 51; two = 30; parity = 19; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"110011, 011110 and 010011\""
      - "one = 12; two = 60; parity = 28; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"001100, 111100 and 011100\""
      - "one = 21; two = 57; parity = 61; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"010101, 111001 and 111101\""
      - "one = 23; two = 29; parity = 52; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"010111, 011101 and 110100\""
      - "one = 41; two = 26; parity = 12; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"101001, 011010 and 001100\""
      - "one = 3; two = 41; parity = 35; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"000011, 101001 and 100011\""
      - "one = 3; two = 58; parity = 50; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"000011, 111010 and 110010\""
      - "one = 3; two = 49; parity = 38; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"000011, 110001 and 100110\""
      - "one = 33; two = 8; parity = 45; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"100001, 001000 and 101101\""
      - "one = 62; two = 53; parity = 6; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"111110, 110101 and 000110\""
      - "one = 55; two = 9; parity = 63; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"110111, 001001 and 111111\""
      - "one = 15; two = 56; parity = 25; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"001111, 111000 and 011001\""
      - "one = 41; two = 51; parity = 34; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"101001, 110011 and 100010\""
      - "one = 27; two = 20; parity = 62; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"011011, 010100 and 111110\""
      - "one = 56; two = 53; parity = 30; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"111000, 110101 and 011110\""
      - "one = 61; two = 30; parity = 35; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"111101, 011110 and 100011\""
      - "one = 60; two = 41; parity = 55; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"111100, 101001 and 110111\""
      - "one = 56; two = 19; parity = 60; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"111000, 010011 and 111100\""
      - "one = 3; two = 25; parity = 6; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"000011, 011001 and 000110\""
      - "one = 20; two = 19; parity = 57; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"010100, 010011 and 111001\""
      - "one = 53; two = 43; parity = 45; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"110101, 101011 and 101101\""
      - "one = 46; two = 50; parity = 9; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"101110, 110010 and 001001\""
      - "one = 27; two = 13; parity = 55; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"011011, 001101 and 110111\""
      - "one = 23; two = 39; parity = 34; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"010111, 100111 and 100010\""
      - "one = 48; two = 5; parity = 44; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"110000, 000101 and 101100\""
      - "one = 47; two = 42; parity = 45; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"101111, 101010 and 101101\""
      - "one = 21; two = 34; parity = 34; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"010101, 100010 and 100010\""
      - "one = 10; two = 5; parity = 56; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"001010, 000101 and 111000\""
      - "one = 57; two = 5; parity = 29; [n | binary(width=6) for n in [one, two, parity]] | join(sep=\", \", last=\" and \") = \"111001, 000101 and 011101\""
  disks.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  dominoes:
    directive: "deck"
    options: {kind: "custom", size: "44mm", height: "58mm", for: "n in range(end=16)"}
    it reads:
      - "I have"
      - "{eval}`n | binary(width=4)`"
      - "drawing: :size: [120,30]"
      - "Who has {eval}`((5 * n + 3) % 16) | hex`?"
      - "back: {eval}`n | hex`"
      - "back: denary {eval}`n`"
    faces:
      - ["I have 0000 Who has 3?", "0 denary 0", {shapes: 4, checksum: "719ae114"}]
      - ["I have 0001 Who has 8?", "1 denary 1", {shapes: 4, checksum: "0ed5f9cd"}]
      - ["I have 0010 Who has D?", "2 denary 2", {shapes: 4, checksum: "05d33cc5"}]
      - ["I have 0011 Who has 2?", "3 denary 3", {shapes: 4, checksum: "25ad1ddc"}]
      - ["I have 0100 Who has 7?", "4 denary 4", {shapes: 4, checksum: "29e05ded"}]
      - ["I have 0101 Who has C?", "5 denary 5", {shapes: 4, checksum: "bdbfb3cd"}]
      - ["I have 0110 Who has 1?", "6 denary 6", {shapes: 4, checksum: "1b150c5f"}]
      - ["I have 0111 Who has 6?", "7 denary 7", {shapes: 4, checksum: "008b076d"}]
      - ["I have 1000 Who has B?", "8 denary 8", {shapes: 4, checksum: "15507232"}]
      - ["I have 1001 Who has 0?", "9 denary 9", {shapes: 4, checksum: "525a6184"}]
      - ["I have 1010 Who has 5?", "A denary 10", {shapes: 4, checksum: "0996592e"}]
      - ["I have 1011 Who has A?", "B denary 11", {shapes: 4, checksum: "b0057bb5"}]
      - ["I have 1100 Who has F?", "C denary 12", {shapes: 4, checksum: "84c632a9"}]
      - ["I have 1101 Who has 4?", "D denary 13", {shapes: 4, checksum: "b7353af6"}]
      - ["I have 1110 Who has 9?", "E denary 14", {shapes: 4, checksum: "687069c2"}]
      - ["I have 1111 Who has E?", "F denary 15", {shapes: 4, checksum: "e1639ce6"}]
    sheets: 1
    cards: 16
  gates:
    directive: "question"
    options: {marks: "3", level: "support", answer: "{\"AND\":a[0]*a[1],\"OR\":b|max,\"XOR\":xor(c[0],c[1])}"}
    drawn: "cf128a0627e96994"
    it reads:
      - "let: a = [randint(0,1),randint(0,1)]"
      - "let: b = [randint(0,1),randint(0,1)]"
      - "let: c = [randint(0,1),randint(0,1)]"
      - "What comes out of each gate?"
      - "drawing: :size: [540,66]"
    "it stands in": "paper"
    in the maker: "120 copies, 42431073"
    answer:
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 0, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 0, XOR: 1}
      - {AND: 1, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 1, OR: 0, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 1, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 1, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
      - {AND: 0, OR: 1, XOR: 0}
      - {AND: 0, OR: 1, XOR: 1}
    values:
      - "a = [1, 0]; b = [1, 0]; c = [0, 1]; drawing #6f5095fb"
      - "a = [0, 1]; b = [1, 1]; c = [0, 1]; drawing #9b4d6cc4"
      - "a = [0, 1]; b = [1, 1]; c = [1, 1]; drawing #2badb9ba"
      - "a = [1, 0]; b = [1, 1]; c = [1, 1]; drawing #4d7d4760"
      - "a = [0, 1]; b = [0, 0]; c = [1, 1]; drawing #5e72a9f3"
      - "a = [1, 0]; b = [0, 1]; c = [0, 0]; drawing #03da0223"
      - "a = [0, 1]; b = [1, 1]; c = [1, 0]; drawing #b7736b0c"
      - "a = [0, 1]; b = [0, 1]; c = [0, 0]; drawing #439cddff"
      - "a = [1, 0]; b = [0, 1]; c = [1, 0]; drawing #e7a23eb1"
      - "a = [1, 0]; b = [0, 0]; c = [0, 1]; drawing #c099283f"
      - "a = [1, 1]; b = [1, 0]; c = [0, 1]; drawing #ddd72dca"
      - "a = [1, 0]; b = [1, 0]; c = [0, 0]; drawing #440a653b"
      - "a = [1, 0]; b = [1, 1]; c = [1, 0]; drawing #7c78c0f7"
      - "a = [0, 1]; b = [1, 0]; c = [1, 1]; drawing #bab60662"
      - "a = [0, 0]; b = [1, 1]; c = [0, 0]; drawing #4bc0a49c"
      - "a = [0, 1]; b = [1, 1]; c = [0, 0]; drawing #f6d0effe"
      - "a = [0, 0]; b = [1, 1]; c = [1, 1]; drawing #97312004"
      - "a = [0, 0]; b = [1, 0]; c = [1, 1]; drawing #3b69ffad"
      - "a = [0, 0]; b = [1, 0]; c = [0, 1]; drawing #2519aed8"
      - "a = [0, 0]; b = [0, 1]; c = [1, 1]; drawing #b4e1dad0"
      - "a = [1, 1]; b = [0, 0]; c = [0, 0]; drawing #901c0482"
      - "a = [1, 0]; b = [1, 1]; c = [0, 0]; drawing #6ca7f65d"
      - "a = [0, 0]; b = [1, 0]; c = [0, 0]; drawing #0ce726d3"
      - "a = [1, 1]; b = [1, 0]; c = [0, 0]; drawing #1377ea81"
      - "a = [0, 1]; b = [0, 1]; c = [1, 0]; drawing #fcd8b3c4"
      - "a = [1, 1]; b = [1, 0]; c = [1, 1]; drawing #ef589779"
      - "a = [0, 1]; b = [0, 1]; c = [1, 1]; drawing #60d53c14"
      - "a = [0, 0]; b = [1, 1]; c = [0, 1]; drawing #aa3e1912"
      - "a = [1, 0]; b = [0, 1]; c = [1, 1]; drawing #b34492ab"
      - "a = [1, 0]; b = [0, 1]; c = [0, 1]; drawing #f79adc7a"
  gates.drawing-33bfffcd-1:
    directive: "drawing"
    options: {size: "[540,66]"}
  icon:
    directive: "question"
    options: {level: "core"}
    drawn: "8fab04c4eb9d2f85"
    it reads:
      - "let: width = choice([8,12,16])"
      - "let: height = randint(4,7)"
      - "let: depth = randint(2,6)"
      - "let: size = randint(120,960)"
      - "let: speed = choice([48,56,72,96,144])"
      - "This icon is stored with {eval}`depth` bits for each pixel, so that it can be coloured in."
      - "grid: :parity: none :style: pixels"
      - "part: :marks: 1 :answer: width*height :unit: pixels"
      - "part: How many pixels has it?"
      - "part: :marks: 2 :follow: pixels :answer: pixels.answer*depth/8 :unit: bytes"
      - "part: Work out its size in bytes."
      - "part: space: :lines: 1"
      - "part: solution: {eval}`pixels.answer` × {eval}`depth` ÷ 8 = {eval}`answer`"
      - "part: :marks: 2 :answer: (size*8/speed)|round(precision=1) :unit: seconds :tolerance: 0.1"
      - "part: A photograph of {eval}`size` kilobytes is sent at {eval}`speed` kilobits a second. How long does that take? Give one decimal place."
      - "part: space: :lines: 1"
      - "part: solution: {eval}`size` × 8 ÷ {eval}`speed`"
    "it stands in": "paper"
    in the maker: "120 copies, 3ca962c4"
    answer:
      - {a: 48, b: 30, c: 40.7}
      - {a: 40, b: 10, c: 24.3}
      - {a: 96, b: 36, c: 34.2}
      - {a: 96, b: 48, c: 95.7}
      - {a: 48, b: 12, c: 23.6}
      - {a: 64, b: 16, c: 147.8}
      - {a: 84, b: 52.5, c: 110.2}
      - {a: 96, b: 72, c: 52.8}
      - {a: 32, b: 20, c: 41}
      - {a: 56, b: 14, c: 32.8}
      - {a: 32, b: 24, c: 42.3}
      - {a: 32, b: 8, c: 26.9}
      - {a: 60, b: 15, c: 92.8}
      - {a: 72, b: 27, c: 53.5}
      - {a: 112, b: 84, c: 142.2}
      - {a: 96, b: 24, c: 19.7}
      - {a: 96, b: 60, c: 88.7}
      - {a: 40, b: 15, c: 29.7}
      - {a: 40, b: 20, c: 70.8}
      - {a: 64, b: 24, c: 8.3}
      - {a: 56, b: 28, c: 55.1}
      - {a: 64, b: 48, c: 123.7}
      - {a: 64, b: 40, c: 31.3}
      - {a: 32, b: 8, c: 19.1}
      - {a: 72, b: 36, c: 69.9}
      - {a: 48, b: 36, c: 12.1}
      - {a: 48, b: 24, c: 49}
      - {a: 48, b: 36, c: 73.8}
      - {a: 32, b: 8, c: 54.8}
      - {a: 60, b: 30, c: 74.2}
    values:
      - "width = 8; height = 6; depth = 5; size = 285; speed = 56; grid #2c528900; pixels #ecafa4d8; part #e5ba1f6f; part #61a51cf7; pixels.answer = 48"
      - "width = 8; height = 5; depth = 2; size = 170; speed = 56; grid #7864ea22; pixels #3e7b02a3; part #594ed588; part #3d00b7f9; pixels.answer = 40"
      - "width = 16; height = 6; depth = 3; size = 205; speed = 48; grid #557389d1; pixels #82a7b755; part #79a005dd; part #2c6f8478; pixels.answer = 96"
      - "width = 16; height = 6; depth = 4; size = 861; speed = 72; grid #5bbd730d; pixels #82a7b755; part #ecafa4d8; part #1d1a5e9c; pixels.answer = 96"
      - "width = 8; height = 6; depth = 2; size = 165; speed = 56; grid #1c617c5d; pixels #ecafa4d8; part #40345004; part #29bd5d47; pixels.answer = 48"
      - "width = 16; height = 4; depth = 2; size = 887; speed = 48; grid #a79eb910; pixels #8b03be50; part #898ea403; part #a6ebdd60; pixels.answer = 64"
      - "width = 12; height = 7; depth = 5; size = 661; speed = 48; grid #365165e7; pixels #07dc97b3; part #fa69ceca; part #f4b1a466; pixels.answer = 84"
      - "width = 16; height = 6; depth = 6; size = 950; speed = 144; grid #0dade091; pixels #82a7b755; part #f3069e4e; part #7c631e95; pixels.answer = 96"
      - "width = 8; height = 4; depth = 5; size = 738; speed = 144; grid #e47ce1c9; pixels #3b43f315; part #503ee69d; part #3bfabeb0; pixels.answer = 32"
      - "width = 8; height = 7; depth = 2; size = 394; speed = 96; grid #23ee48f7; pixels #f2527a4c; part #300be159; part #ec02c744; pixels.answer = 56"
      - "width = 8; height = 4; depth = 6; size = 296; speed = 56; grid #0fb64731; pixels #3b43f315; part #8bbaa6c6; part #a8d14ca0; pixels.answer = 32"
      - "width = 8; height = 4; depth = 2; size = 242; speed = 72; grid #8689e02a; pixels #3b43f315; part #9310c24e; part #908c970e; pixels.answer = 32"
      - "width = 12; height = 5; depth = 2; size = 557; speed = 48; grid #d2c6de16; pixels #9dec693f; part #a8744c9c; part #99da59f3; pixels.answer = 60"
      - "width = 12; height = 6; depth = 3; size = 642; speed = 96; grid #94db1a4b; pixels #f3069e4e; part #5453e29c; part #b9ca2244; pixels.answer = 72"
      - "width = 16; height = 7; depth = 6; size = 853; speed = 48; grid #a9c49f62; pixels #12c4d701; part #07dc97b3; part #19d33d27; pixels.answer = 112"
      - "width = 16; height = 6; depth = 2; size = 236; speed = 96; grid #b9fbe5e9; pixels #82a7b755; part #8bbaa6c6; part #bf391df5; pixels.answer = 96"
      - "width = 16; height = 6; depth = 5; size = 798; speed = 72; grid #bf97bec6; pixels #82a7b755; part #9dec693f; part #06e32f7d; pixels.answer = 96"
      - "width = 8; height = 5; depth = 3; size = 208; speed = 56; grid #f0cc0ae7; pixels #3e7b02a3; part #a8744c9c; part #2695f2ab; pixels.answer = 40"
      - "width = 8; height = 5; depth = 4; size = 637; speed = 72; grid #e2b30406; pixels #3e7b02a3; part #503ee69d; part #4fb07e7e; pixels.answer = 40"
      - "width = 16; height = 4; depth = 3; size = 150; speed = 144; grid #6bc1979d; pixels #8b03be50; part #8bbaa6c6; part #ad75da5e; pixels.answer = 64"
      - "width = 8; height = 7; depth = 4; size = 386; speed = 56; grid #cea4a379; pixels #f2527a4c; part #6dbb8361; part #983da782; pixels.answer = 56"
      - "width = 16; height = 4; depth = 6; size = 866; speed = 56; grid #43414be2; pixels #8b03be50; part #ecafa4d8; part #c55971a9; pixels.answer = 64"
      - "width = 16; height = 4; depth = 5; size = 376; speed = 96; grid #2570bea1; pixels #8b03be50; part #3e7b02a3; part #3c6f1293; pixels.answer = 64"
      - "width = 8; height = 4; depth = 2; size = 134; speed = 56; grid #e9253a66; pixels #3b43f315; part #9310c24e; part #1aa47580; pixels.answer = 32"
      - "width = 12; height = 6; depth = 4; size = 839; speed = 96; grid #03f11798; pixels #f3069e4e; part #79a005dd; part #1d981b2c; pixels.answer = 72"
      - "width = 8; height = 6; depth = 6; size = 218; speed = 144; grid #e06d766d; pixels #ecafa4d8; part #79a005dd; part #2c5335d6; pixels.answer = 48"
      - "width = 12; height = 4; depth = 4; size = 294; speed = 48; grid #390b11bf; pixels #ecafa4d8; part #8bbaa6c6; part #aba4f0d7; pixels.answer = 48"
      - "width = 8; height = 6; depth = 6; size = 443; speed = 48; grid #66937b28; pixels #ecafa4d8; part #79a005dd; part #7b5b29ab; pixels.answer = 48"
      - "width = 8; height = 4; depth = 2; size = 657; speed = 96; grid #05b801e9; pixels #3b43f315; part #9310c24e; part #82f550ae; pixels.answer = 32"
      - "width = 12; height = 5; depth = 4; size = 445; speed = 48; grid #44510325; pixels #9dec693f; part #e5ba1f6f; part #142dd7d6; pixels.answer = 60"
  icon.grid-3f0dc266-1:
    directive: "grid"
    options: {parity: "none", style: "pixels"}
  icon.part-2ff430c6-1:
    directive: "part"
    options: {marks: "2", follow: "pixels", answer: "pixels.answer*depth/8", unit: "bytes"}
  icon.part-c534bce1-1:
    directive: "part"
    options: {marks: "2", answer: "(size*8/speed)|round(precision=1)", unit: "seconds", tolerance: "0.1"}
  icon.pixels:
    directive: "part"
    options: {marks: "1", answer: "width*height", unit: "pixels"}
  icon.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  icon.space-b6dd00fe-2:
    directive: "space"
    options: {lines: "1"}
  intact:
    directive: "question"
    options: {marks: "1", level: "core", answer: "whole.bits", wrong: "[one.bits,two.bits]"}
    drawn: "9e81bd9a6a557f1d"
    it reads:
      - "grid: :data: 3x3 :hidden: true"
      - "grid: :data: 3x3 :hidden: true"
      - "grid: :data: 3x3 :hidden: true"
      - "flip: :of: second :hidden: true"
      - "flip: :of: third :hidden: true"
      - "In which pattern has every row and every column an even number of dark cards?"
    "it stands in": "paper"
    in the maker: "120 copies, 6d7103f9"
    answer:
      - [[0, 0, 1, 1], [0, 1, 0, 1], [0, 1, 1, 0], [0, 0, 0, 0]]
      - [[1, 0, 1, 0], [1, 1, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0]]
      - [[1, 0, 1, 0], [1, 0, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1]]
      - [[0, 0, 0, 0], [1, 0, 1, 0], [1, 0, 0, 1], [0, 0, 1, 1]]
      - [[1, 1, 1, 1], [0, 1, 0, 1], [0, 1, 1, 0], [1, 1, 0, 0]]
      - [[1, 0, 0, 1], [0, 1, 1, 0], [1, 0, 1, 0], [0, 1, 0, 1]]
      - [[0, 1, 1, 0], [0, 1, 1, 0], [1, 0, 1, 0], [1, 0, 1, 0]]
      - [[1, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 1]]
      - [[1, 1, 0, 0], [0, 0, 0, 0], [0, 1, 1, 0], [1, 0, 1, 0]]
      - [[0, 0, 1, 1], [0, 0, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]
      - [[1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]]
      - [[0, 0, 0, 0], [1, 1, 0, 0], [0, 1, 0, 1], [1, 0, 0, 1]]
      - [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 1], [0, 0, 1, 1]]
      - [[1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 1, 1], [0, 0, 0, 0]]
      - [[1, 0, 0, 1], [0, 0, 0, 0], [0, 1, 1, 0], [1, 1, 1, 1]]
      - [[0, 0, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0], [1, 0, 0, 1]]
      - [[0, 0, 1, 1], [1, 0, 0, 1], [1, 0, 1, 0], [0, 0, 0, 0]]
      - [[0, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 0], [0, 0, 1, 1]]
      - [[0, 1, 0, 1], [1, 1, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0]]
      - [[1, 1, 0, 0], [1, 0, 1, 0], [0, 0, 0, 0], [0, 1, 1, 0]]
      - [[1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0]]
      - [[1, 1, 0, 0], [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 0]]
      - [[1, 1, 1, 1], [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1]]
      - [[0, 0, 1, 1], [1, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 1]]
      - [[0, 1, 1, 0], [1, 0, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]]
      - [[0, 1, 0, 1], [1, 1, 0, 0], [1, 0, 0, 1], [0, 0, 0, 0]]
      - [[1, 0, 0, 1], [1, 0, 0, 1], [0, 0, 1, 1], [0, 0, 1, 1]]
      - [[0, 1, 0, 1], [1, 1, 1, 1], [1, 0, 0, 1], [0, 0, 1, 1]]
      - [[0, 1, 1, 0], [1, 0, 1, 0], [1, 0, 0, 1], [0, 1, 0, 1]]
      - [[1, 0, 1, 0], [0, 0, 1, 1], [0, 1, 1, 0], [1, 1, 1, 1]]
    letter:
      - "C"
      - "C"
      - "C"
      - "C"
      - "A"
      - "C"
      - "B"
      - "B"
      - "B"
      - "A"
      - "B"
      - "A"
      - "A"
      - "B"
      - "C"
      - "A"
      - "A"
      - "C"
      - "C"
      - "C"
      - "B"
      - "B"
      - "B"
      - "A"
      - "A"
      - "C"
      - "A"
      - "B"
      - "C"
      - "B"
    values:
      - "whole #b6c13550; second #b61732e8; third #585d51df; one #d0d4106c; two #f5896fcf; choices = [[[0, 1, 1, 0], [1, 0, 0, 1], [0, 0, 0, 1], [1, 0, 1, 0]], [[0, 0, 0, 0], [1, 1, 0, 0], [1, 1, 0, 1], [0, 0, 1, 1]], [[0, 0, 1, 1], [0, 1, 0, 1], [0, 1, 1, 0], [0, 0, 0, 0]]]"
      - "whole #34c04373; second #de696e7b; third #1c3c0b88; one #0bd75eea; two #0c4213d4; choices = [[[0, 1, 0, 1], [1, 1, 1, 0], [0, 0, 1, 1], [1, 1, 0, 0]], [[0, 1, 0, 1], [0, 1, 1, 0], [1, 1, 1, 0], [0, 1, 0, 1]], [[1, 0, 1, 0], [1, 1, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0]]]"
      - "whole #a34cd328; second #70efe76b; third #c3252510; one #7e5f5638; two #6ca031b4; choices = [[[1, 0, 0, 1], [0, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 1]], [[0, 1, 1, 1], [0, 1, 1, 0], [0, 0, 0, 0], [0, 1, 0, 1]], [[1, 0, 1, 0], [1, 0, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1]]]"
      - "whole #def00d29; second #55c524b2; third #cea96c4e; one #ba3fdf02; two #26ea6ae8; choices = [[[1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 1]], [[0, 1, 0, 1], [0, 1, 1, 0], [1, 1, 1, 1], [1, 0, 0, 0]], [[0, 0, 0, 0], [1, 0, 1, 0], [1, 0, 0, 1], [0, 0, 1, 1]]]"
      - "whole #dc5ca8a4; second #84c35f14; third #2123f3b2; one #9d11d138; two #86119015; choices = [[[1, 1, 1, 1], [0, 1, 0, 1], [0, 1, 1, 0], [1, 1, 0, 0]], [[1, 0, 0, 1], [1, 0, 1, 1], [0, 0, 0, 0], [0, 0, 1, 1]], [[1, 0, 1, 0], [1, 1, 0, 1], [1, 1, 1, 1], [1, 0, 1, 0]]]"
      - "whole #c3252510; second #4a2aca10; third #c8175b01; one #e66cde57; two #b8426943; choices = [[[0, 0, 1, 0], [0, 1, 1, 0], [1, 1, 0, 0], [0, 0, 0, 0]], [[1, 0, 1, 0], [0, 1, 1, 1], [0, 0, 1, 1], [1, 1, 1, 1]], [[1, 0, 0, 1], [0, 1, 1, 0], [1, 0, 1, 0], [0, 1, 0, 1]]]"
      - "whole #518de32d; second #0251cf2c; third #a34cd328; one #7fbd24f8; two #36e968bb; choices = [[[0, 1, 1, 0], [0, 0, 1, 1], [0, 0, 1, 1], [0, 1, 0, 0]], [[0, 1, 1, 0], [0, 1, 1, 0], [1, 0, 1, 0], [1, 0, 1, 0]], [[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1]]]"
      - "whole #020591dc; second #0a8fdc0a; third #81e79cb4; one #df0b7ee9; two #fcade23c; choices = [[[0, 1, 1, 0], [1, 0, 1, 0], [1, 0, 1, 0], [1, 1, 1, 0]], [[1, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 1]], [[0, 0, 1, 0], [0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 1, 1]]]"
      - "whole #466026cf; second #29ceffd0; third #c16a57a6; one #feb3272c; two #c2906395; choices = [[[1, 1, 1, 1], [1, 1, 0, 0], [0, 1, 1, 1], [1, 1, 0, 0]], [[1, 1, 0, 0], [0, 0, 0, 0], [0, 1, 1, 0], [1, 0, 1, 0]], [[1, 1, 1, 1], [0, 1, 1, 0], [0, 1, 0, 0], [1, 1, 0, 0]]]"
      - "whole #12399dea; second #beb90b98; third #57d52ca8; one #c5e9562d; two #7822358d; choices = [[[0, 0, 1, 1], [0, 0, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]], [[0, 0, 0, 0], [1, 1, 1, 0], [1, 0, 1, 0], [0, 1, 1, 0]], [[1, 0, 1, 0], [0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 1, 0]]]"
      - "whole #44eee0c4; second #0bb8f82c; third #14e99fc7; one #a64d41e8; two #ea7ee5e7; choices = [[[1, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 1], [0, 1, 0, 1]], [[1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]], [[0, 1, 1, 1], [1, 0, 1, 0], [0, 1, 0, 1], [1, 0, 0, 1]]]"
      - "whole #66675041; second #ba5c7f51; third #c2a3b3ed; one #39271e53; two #324fe770; choices = [[[0, 0, 0, 0], [1, 1, 0, 0], [0, 1, 0, 1], [1, 0, 0, 1]], [[0, 1, 0, 1], [0, 1, 1, 1], [1, 0, 0, 1], [0, 0, 1, 1]], [[0, 0, 0, 0], [1, 1, 1, 1], [1, 0, 0, 1], [0, 1, 1, 1]]]"
      - "whole #d79c4e77; second #43947de6; third #9d89d3ff; one #e2ac34ef; two #df03b46f; choices = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 1], [0, 0, 1, 1]], [[1, 0, 0, 1], [0, 1, 0, 1], [1, 0, 0, 0], [1, 1, 0, 0]], [[0, 0, 0, 0], [0, 1, 0, 1], [1, 1, 1, 1], [0, 0, 1, 0]]]"
      - "whole #0f290556; second #1c3c0b88; third #c2ffae42; one #d30eea79; two #ee84cde3; choices = [[[1, 1, 0, 0], [0, 0, 0, 0], [1, 0, 1, 0], [0, 1, 1, 1]], [[1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 1, 1], [0, 0, 0, 0]], [[0, 1, 0, 1], [1, 0, 1, 0], [0, 0, 0, 1], [1, 1, 0, 0]]]"
      - "whole #761c5802; second #31a7f1c3; third #301a958a; one #f8556602; two #1660449c; choices = [[[0, 0, 0, 0], [0, 1, 1, 0], [1, 0, 1, 1], [0, 1, 0, 1]], [[1, 0, 1, 0], [1, 0, 1, 0], [1, 1, 0, 0], [1, 1, 1, 0]], [[1, 0, 0, 1], [0, 0, 0, 0], [0, 1, 1, 0], [1, 1, 1, 1]]]"
      - "whole #e2253497; second #e9c7c694; third #6db9af19; one #8844405d; two #7a482c3a; choices = [[[0, 0, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0], [1, 0, 0, 1]], [[1, 1, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1], [0, 0, 0, 0]], [[0, 1, 0, 1], [0, 1, 0, 0], [0, 0, 0, 0], [0, 1, 0, 1]]]"
      - "whole #6542e837; second #ee41f014; third #388b1e66; one #6c0c5a99; two #46c6f375; choices = [[[0, 0, 1, 1], [1, 0, 0, 1], [1, 0, 1, 0], [0, 0, 0, 0]], [[1, 0, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [1, 0, 0, 0]], [[1, 0, 0, 0], [1, 0, 0, 1], [1, 0, 0, 1], [1, 0, 0, 1]]]"
      - "whole #71d43180; second #5ba4ae91; third #388b1e66; one #f2703f60; two #d6bb1967; choices = [[[1, 1, 1, 0], [1, 0, 0, 1], [0, 1, 1, 0], [0, 0, 1, 1]], [[1, 0, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 0, 1, 0]], [[0, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 0], [0, 0, 1, 1]]]"
      - "whole #5ed0d64c; second #c2414fe1; third #1c05dd5e; one #e6dc6534; two #9d9dab7c; choices = [[[0, 1, 0, 1], [0, 1, 1, 0], [0, 0, 0, 1], [0, 0, 1, 1]], [[0, 0, 1, 1], [1, 0, 0, 0], [0, 1, 1, 0], [1, 0, 0, 1]], [[0, 1, 0, 1], [1, 1, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0]]]"
      - "whole #9483bcb0; second #90ae1ab3; third #12399dea; one #c419f24b; two #5d8f6581; choices = [[[0, 1, 0, 1], [0, 0, 0, 1], [0, 1, 1, 0], [1, 0, 1, 0]], [[0, 0, 1, 1], [0, 0, 1, 1], [1, 1, 1, 1], [1, 0, 1, 1]], [[1, 1, 0, 0], [1, 0, 1, 0], [0, 0, 0, 0], [0, 1, 1, 0]]]"
      - "whole #c8e87156; second #a39d4758; third #ff4ff153; one #5341a0a7; two #6da176cc; choices = [[[0, 1, 1, 1], [0, 0, 1, 1], [0, 1, 1, 0], [0, 0, 1, 1]], [[1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0]], [[1, 1, 1, 0], [0, 1, 1, 0], [1, 0, 0, 1], [0, 1, 0, 1]]]"
      - "whole #f4f58265; second #8f35a13f; third #8e960a36; one #9fb03270; two #2cfbe1b1; choices = [[[0, 1, 0, 1], [0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]], [[1, 1, 0, 0], [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 0]], [[0, 1, 0, 0], [0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 0, 0]]]"
      - "whole #c148d6d3; second #d5c3a00c; third #8ce4d605; one #7326cde9; two #6679e6c2; choices = [[[1, 1, 1, 1], [1, 0, 1, 0], [1, 0, 0, 1], [1, 0, 0, 0]], [[1, 1, 1, 1], [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1]], [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 1, 1], [1, 1, 1, 1]]]"
      - "whole #0cbcb855; second #0cbcb855; third #98e26772; one #84e10a78; two #fcaab51d; choices = [[[0, 0, 1, 1], [1, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 1]], [[0, 0, 1, 1], [1, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0]], [[1, 0, 1, 0], [1, 1, 1, 1], [0, 0, 1, 1], [0, 1, 1, 1]]]"
      - "whole #85679c83; second #b6c13550; third #35663b20; one #a5c18267; two #43a8541c; choices = [[[0, 1, 1, 0], [1, 0, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]], [[1, 0, 1, 0], [1, 1, 1, 0], [1, 1, 0, 0], [1, 0, 0, 1]], [[0, 0, 1, 1], [0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]]"
      - "whole #f17eec29; second #7da8358d; third #133c3a38; one #287104d5; two #487b33ea; choices = [[[0, 0, 0, 0], [0, 1, 1, 1], [0, 1, 0, 1], [0, 0, 0, 0]], [[1, 1, 0, 1], [0, 1, 1, 0], [0, 0, 1, 1], [0, 0, 0, 0]], [[0, 1, 0, 1], [1, 1, 0, 0], [1, 0, 0, 1], [0, 0, 0, 0]]]"
      - "whole #22be654b; second #e38612a6; third #20533791; one #c036a4fb; two #85ad9f36; choices = [[[1, 0, 0, 1], [1, 0, 0, 1], [0, 0, 1, 1], [0, 0, 1, 1]], [[0, 1, 1, 0], [1, 0, 0, 0], [1, 0, 1, 0], [1, 1, 0, 0]], [[1, 1, 1, 0], [1, 1, 1, 1], [0, 0, 0, 0], [0, 1, 0, 1]]]"
      - "whole #ba5c7f51; second #f883926f; third #d067d164; one #d1adf73d; two #7793fb67; choices = [[[1, 0, 1, 0], [0, 0, 0, 0], [1, 0, 1, 0], [0, 0, 1, 0]], [[0, 1, 0, 1], [1, 1, 1, 1], [1, 0, 0, 1], [0, 0, 1, 1]], [[1, 1, 1, 1], [1, 0, 0, 0], [1, 1, 0, 0], [1, 0, 0, 1]]]"
      - "whole #0723f313; second #a19f3301; third #ba5c7f51; one #7c58c2a5; two #85f4a3f1; choices = [[[0, 1, 0, 1], [1, 1, 1, 1], [1, 0, 0, 1], [0, 0, 0, 1]], [[1, 1, 0, 0], [1, 0, 0, 1], [1, 1, 0, 0], [1, 1, 0, 1]], [[0, 1, 1, 0], [1, 0, 1, 0], [1, 0, 0, 1], [0, 1, 0, 1]]]"
      - "whole #78db038b; second #2c8afc86; third #7255cee9; one #4bf3265f; two #5aac8c1e; choices = [[[1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 1, 1], [0, 0, 0, 1]], [[1, 0, 1, 0], [0, 0, 1, 1], [0, 1, 1, 0], [1, 1, 1, 1]], [[1, 1, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0], [0, 0, 1, 1]]]"
  intact.one:
    directive: "flip"
    options: {of: "second", hidden: "true"}
  intact.second:
    directive: "grid"
    options: {data: "3x3", hidden: "true"}
  intact.third:
    directive: "grid"
    options: {data: "3x3", hidden: "true"}
  intact.two:
    directive: "flip"
    options: {of: "third", hidden: "true"}
  intact.whole:
    directive: "grid"
    options: {data: "3x3", hidden: "true"}
  last:
    directive: "pick"
    options: {count: "2", level: "core"}
    order:
      - "vote"
      - "barcode"
      - "disks"
      - "overhead"
    drawn: "fef22a5bc23cc190"
    "it stands in": "paper"
    picked:
      - [1, 2]
      - [3, 4]
      - [2, 3]
      - [1, 4]
      - [3, 4]
      - [1, 2]
      - [1, 3]
      - [2, 4]
      - [2, 3]
      - [1, 4]
      - [3, 4]
      - [1, 2]
      - [3, 4]
      - [1, 2]
      - [2, 3]
      - [1, 4]
      - [3, 4]
      - [1, 2]
      - [2, 3]
      - [1, 4]
      - [1, 4]
      - [2, 3]
      - [1, 3]
      - [2, 4]
      - [2, 4]
      - [1, 3]
      - [2, 4]
      - [1, 3]
      - [2, 4]
      - [1, 3]
  make_even:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Ones\":data|digits|sum,\"Parity bit\":data|digits|sum%2}"}
    drawn: "e330932af64f1abe"
    it reads:
      - "let: data = randint(1,62)|binary(width=6)"
      - "Count the ones in {eval}`data`. Which parity bit makes the number of ones even?"
    "it stands in": "paper"
    in the maker: "120 copies, a68293ca"
    answer:
      - {Ones: 2, "Parity bit": 0}
      - {Ones: 4, "Parity bit": 0}
      - {Ones: 5, "Parity bit": 1}
      - {Ones: 5, "Parity bit": 1}
      - {Ones: 4, "Parity bit": 0}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 4, "Parity bit": 0}
      - {Ones: 5, "Parity bit": 1}
      - {Ones: 5, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 2, "Parity bit": 0}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 2, "Parity bit": 0}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 1, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 1, "Parity bit": 1}
      - {Ones: 1, "Parity bit": 1}
      - {Ones: 5, "Parity bit": 1}
      - {Ones: 2, "Parity bit": 0}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 3, "Parity bit": 1}
      - {Ones: 4, "Parity bit": 0}
      - {Ones: 3, "Parity bit": 1}
    values:
      - "data = \"100100\""
      - "data = \"010111\""
      - "data = \"101111\""
      - "data = \"111011\""
      - "data = \"011101\""
      - "data = \"100110\""
      - "data = \"000111\""
      - "data = \"011011\""
      - "data = \"011111\""
      - "data = \"111101\""
      - "data = \"001110\""
      - "data = \"010101\""
      - "data = \"000110\""
      - "data = \"001011\""
      - "data = \"111000\""
      - "data = \"010110\""
      - "data = \"000011\""
      - "data = \"011100\""
      - "data = \"010011\""
      - "data = \"011010\""
      - "data = \"000010\""
      - "data = \"011001\""
      - "data = \"000001\""
      - "data = \"001000\""
      - "data = \"111110\""
      - "data = \"110000\""
      - "data = \"101100\""
      - "data = \"001101\""
      - "data = \"101101\""
      - "data = \"110100\""
  nibble:
    directive: "question"
    options: {level: "support"}
    drawn: "8703b373ba15e65a"
    it reads:
      - "let: n = randint(5,15)"
      - "let: m = choice([k for k in range(start=3,end=15)if k!=n])"
      - "let: bits = n|binary(width=4)|digits"
      - "Here is a binary number, under what each place is worth."
      - "table: :for: k in range(end=4) :across: true"
      - "part: :marks: 1 :answer: n"
      - "part: Write this number in denary."
      - "part: :marks: 1 :answer: m|binary(width=4)"
      - "part: Write the denary number {eval}`m` in four bits."
      - "part: :marks: 1 :answer: (10+(n+m)%6)|hex"
      - "part: In hexadecimal, the digit after 9 is a letter. Write {eval}`10 + (n + m) % 6` in hexadecimal."
    "it stands in": "paper"
    in the maker: "120 copies, 171ad870"
    answer:
      - {a: 9, b: "1000", c: "F"}
      - {a: 9, b: "1010", c: "B"}
      - {a: 7, b: "1011", c: "A"}
      - {a: 15, b: "0100", c: "B"}
      - {a: 15, b: "1011", c: "C"}
      - {a: 9, b: "1100", c: "D"}
      - {a: 15, b: "1110", c: "F"}
      - {a: 13, b: "1010", c: "F"}
      - {a: 8, b: "1101", c: "D"}
      - {a: 12, b: "1101", c: "B"}
      - {a: 14, b: "0100", c: "A"}
      - {a: 7, b: "1110", c: "D"}
      - {a: 7, b: "1001", c: "E"}
      - {a: 6, b: "0101", c: "F"}
      - {a: 15, b: "1001", c: "A"}
      - {a: 6, b: "0100", c: "E"}
      - {a: 12, b: "1011", c: "F"}
      - {a: 14, b: "0101", c: "B"}
      - {a: 11, b: "1010", c: "D"}
      - {a: 12, b: "0110", c: "A"}
      - {a: 14, b: "0110", c: "C"}
      - {a: 7, b: "0101", c: "A"}
      - {a: 9, b: "0101", c: "C"}
      - {a: 8, b: "0110", c: "C"}
      - {a: 15, b: "0011", c: "A"}
      - {a: 7, b: "1100", c: "B"}
      - {a: 9, b: "0011", c: "A"}
      - {a: 11, b: "1101", c: "A"}
      - {a: 10, b: "0011", c: "B"}
      - {a: 6, b: "1011", c: "F"}
    values:
      - "n = 9; m = 8; bits = [1, 0, 0, 1]; table #33539b99; part #1868470d; part #f2426fab; part #4ad0c063; 10 + (n + m) % 6 = 15"
      - "n = 9; m = 10; bits = [1, 0, 0, 1]; table #33539b99; part #1868470d; part #a4eac576; part #0dc4a54d; 10 + (n + m) % 6 = 11"
      - "n = 7; m = 11; bits = [0, 1, 1, 1]; table #9e836168; part #15c326b7; part #cd389631; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 15; m = 4; bits = [1, 1, 1, 1]; table #29916b6d; part #a8744c9c; part #a804e83e; part #0dc4a54d; 10 + (n + m) % 6 = 11"
      - "n = 15; m = 11; bits = [1, 1, 1, 1]; table #29916b6d; part #a8744c9c; part #cd389631; part #b85369f9; 10 + (n + m) % 6 = 12"
      - "n = 9; m = 12; bits = [1, 0, 0, 1]; table #33539b99; part #1868470d; part #38754899; part #857f4097; 10 + (n + m) % 6 = 13"
      - "n = 15; m = 14; bits = [1, 1, 1, 1]; table #29916b6d; part #a8744c9c; part #7c0a46d2; part #4ad0c063; 10 + (n + m) % 6 = 15"
      - "n = 13; m = 10; bits = [1, 1, 0, 1]; table #c4a9e387; part #a599f92b; part #a4eac576; part #4ad0c063; 10 + (n + m) % 6 = 15"
      - "n = 8; m = 13; bits = [1, 0, 0, 0]; table #e3b67bfb; part #9310c24e; part #539ff315; part #857f4097; 10 + (n + m) % 6 = 13"
      - "n = 12; m = 13; bits = [1, 1, 0, 0]; table #c958a85a; part #40345004; part #539ff315; part #0dc4a54d; 10 + (n + m) % 6 = 11"
      - "n = 14; m = 4; bits = [1, 1, 1, 0]; table #1dd7c6f1; part #300be159; part #a804e83e; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 7; m = 14; bits = [0, 1, 1, 1]; table #9e836168; part #15c326b7; part #7c0a46d2; part #857f4097; 10 + (n + m) % 6 = 13"
      - "n = 7; m = 9; bits = [0, 1, 1, 1]; table #9e836168; part #15c326b7; part #577c1825; part #3cd2872a; 10 + (n + m) % 6 = 14"
      - "n = 6; m = 5; bits = [0, 1, 1, 0]; table #82199211; part #48e5da76; part #2cba3a7c; part #4ad0c063; 10 + (n + m) % 6 = 15"
      - "n = 15; m = 9; bits = [1, 1, 1, 1]; table #29916b6d; part #a8744c9c; part #577c1825; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 6; m = 4; bits = [0, 1, 1, 0]; table #82199211; part #48e5da76; part #a804e83e; part #3cd2872a; 10 + (n + m) % 6 = 14"
      - "n = 12; m = 11; bits = [1, 1, 0, 0]; table #c958a85a; part #40345004; part #cd389631; part #4ad0c063; 10 + (n + m) % 6 = 15"
      - "n = 14; m = 5; bits = [1, 1, 1, 0]; table #1dd7c6f1; part #300be159; part #2cba3a7c; part #0dc4a54d; 10 + (n + m) % 6 = 11"
      - "n = 11; m = 10; bits = [1, 0, 1, 1]; table #fbde4bb3; part #4a2096aa; part #a4eac576; part #857f4097; 10 + (n + m) % 6 = 13"
      - "n = 12; m = 6; bits = [1, 1, 0, 0]; table #c958a85a; part #40345004; part #1896d9ce; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 14; m = 6; bits = [1, 1, 1, 0]; table #1dd7c6f1; part #300be159; part #1896d9ce; part #b85369f9; 10 + (n + m) % 6 = 12"
      - "n = 7; m = 5; bits = [0, 1, 1, 1]; table #9e836168; part #15c326b7; part #2cba3a7c; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 9; m = 5; bits = [1, 0, 0, 1]; table #33539b99; part #1868470d; part #2cba3a7c; part #b85369f9; 10 + (n + m) % 6 = 12"
      - "n = 8; m = 6; bits = [1, 0, 0, 0]; table #e3b67bfb; part #9310c24e; part #1896d9ce; part #b85369f9; 10 + (n + m) % 6 = 12"
      - "n = 15; m = 3; bits = [1, 1, 1, 1]; table #29916b6d; part #a8744c9c; part #898229db; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 7; m = 12; bits = [0, 1, 1, 1]; table #9e836168; part #15c326b7; part #38754899; part #0dc4a54d; 10 + (n + m) % 6 = 11"
      - "n = 9; m = 3; bits = [1, 0, 0, 1]; table #33539b99; part #1868470d; part #898229db; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 11; m = 13; bits = [1, 0, 1, 1]; table #fbde4bb3; part #4a2096aa; part #539ff315; part #6ed067e5; 10 + (n + m) % 6 = 10"
      - "n = 10; m = 3; bits = [1, 0, 1, 0]; table #da59fbdb; part #594ed588; part #898229db; part #0dc4a54d; 10 + (n + m) % 6 = 11"
      - "n = 6; m = 11; bits = [0, 1, 1, 0]; table #82199211; part #48e5da76; part #cd389631; part #4ad0c063; 10 + (n + m) % 6 = 15"
  nibble.part-0fd0428a-1:
    directive: "part"
    options: {marks: "1", answer: "(10+(n+m)%6)|hex"}
  nibble.part-1c848db4-1:
    directive: "part"
    options: {marks: "1", answer: "n"}
  nibble.part-44b4adca-1:
    directive: "part"
    options: {marks: "1", answer: "m|binary(width=4)"}
  nibble.table-46efd836-1:
    directive: "table"
    options: {for: "k in range(end=4)", across: "true"}
  odd_one:
    directive: "question"
    options: {marks: "1", level: "support", answer: "bad", wrong: "good"}
    drawn: "644a846b7965da46"
    it reads:
      - "let: words = [n|binary(width=5)for n in range(start=1,end=32)]"
      - "let: bad = choice([word for word in words if word|digits|sum is odd])"
      - "let: good = sample([word for word in words if word|digits|sum is even],3)"
      - "Each of these was sent with an even number of ones. Which has been damaged?"
    "it stands in": "paper"
    in the maker: "120 copies, 426b1e14"
    answer:
      - "01101"
      - "11111"
      - "00111"
      - "11010"
      - "01000"
      - "10000"
      - "01110"
      - "11001"
      - "01011"
      - "11111"
      - "10110"
      - "00001"
      - "10011"
      - "01110"
      - "11010"
      - "10101"
      - "01000"
      - "11010"
      - "01000"
      - "10110"
      - "00111"
      - "11111"
      - "00010"
      - "00001"
      - "10110"
      - "10011"
      - "01000"
      - "11111"
      - "10101"
      - "11111"
    letter:
      - "C"
      - "D"
      - "A"
      - "B"
      - "D"
      - "A"
      - "D"
      - "C"
      - "C"
      - "D"
      - "C"
      - "D"
      - "A"
      - "C"
      - "B"
      - "D"
      - "A"
      - "D"
      - "B"
      - "D"
      - "B"
      - "C"
      - "B"
      - "B"
      - "A"
      - "D"
      - "B"
      - "A"
      - "A"
      - "D"
    values:
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01101\"; good = [\"10001\", \"00011\", \"10111\"]; choices = [\"10001\", \"00011\", \"01101\", \"10111\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11111\"; good = [\"00101\", \"10001\", \"01111\"]; choices = [\"10001\", \"00101\", \"01111\", \"11111\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"00111\"; good = [\"10100\", \"11101\", \"01100\"]; choices = [\"00111\", \"01100\", \"11101\", \"10100\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11010\"; good = [\"01010\", \"11011\", \"10010\"]; choices = [\"01010\", \"11010\", \"11011\", \"10010\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01000\"; good = [\"11101\", \"11110\", \"11000\"]; choices = [\"11110\", \"11101\", \"11000\", \"01000\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10000\"; good = [\"11011\", \"10001\", \"00011\"]; choices = [\"10000\", \"10001\", \"11011\", \"00011\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01110\"; good = [\"11011\", \"11000\", \"10111\"]; choices = [\"10111\", \"11011\", \"11000\", \"01110\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11001\"; good = [\"10010\", \"01111\", \"10111\"]; choices = [\"10111\", \"10010\", \"11001\", \"01111\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01011\"; good = [\"10010\", \"00011\", \"10001\"]; choices = [\"10010\", \"10001\", \"01011\", \"00011\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11111\"; good = [\"11000\", \"00011\", \"01001\"]; choices = [\"00011\", \"11000\", \"01001\", \"11111\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10110\"; good = [\"01010\", \"01111\", \"11011\"]; choices = [\"01010\", \"01111\", \"10110\", \"11011\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"00001\"; good = [\"11101\", \"10010\", \"01010\"]; choices = [\"10010\", \"11101\", \"01010\", \"00001\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10011\"; good = [\"01010\", \"10111\", \"00101\"]; choices = [\"10011\", \"00101\", \"01010\", \"10111\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01110\"; good = [\"10111\", \"00101\", \"10001\"]; choices = [\"10111\", \"00101\", \"01110\", \"10001\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11010\"; good = [\"11101\", \"10001\", \"01100\"]; choices = [\"11101\", \"11010\", \"01100\", \"10001\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10101\"; good = [\"01100\", \"00101\", \"01010\"]; choices = [\"01010\", \"00101\", \"01100\", \"10101\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01000\"; good = [\"11101\", \"00110\", \"01100\"]; choices = [\"01000\", \"01100\", \"11101\", \"00110\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11010\"; good = [\"00101\", \"10111\", \"10001\"]; choices = [\"10111\", \"00101\", \"10001\", \"11010\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01000\"; good = [\"11101\", \"10010\", \"00011\"]; choices = [\"11101\", \"01000\", \"10010\", \"00011\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10110\"; good = [\"01100\", \"01001\", \"00011\"]; choices = [\"00011\", \"01001\", \"01100\", \"10110\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"00111\"; good = [\"01100\", \"10010\", \"11110\"]; choices = [\"01100\", \"00111\", \"10010\", \"11110\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11111\"; good = [\"01111\", \"11011\", \"11110\"]; choices = [\"11110\", \"01111\", \"11111\", \"11011\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"00010\"; good = [\"11110\", \"01001\", \"11011\"]; choices = [\"11011\", \"00010\", \"11110\", \"01001\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"00001\"; good = [\"11110\", \"00101\", \"01100\"]; choices = [\"01100\", \"00001\", \"00101\", \"11110\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10110\"; good = [\"10010\", \"10111\", \"01010\"]; choices = [\"10110\", \"01010\", \"10010\", \"10111\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10011\"; good = [\"10001\", \"01111\", \"10100\"]; choices = [\"01111\", \"10100\", \"10001\", \"10011\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"01000\"; good = [\"01010\", \"10111\", \"11110\"]; choices = [\"10111\", \"01000\", \"01010\", \"11110\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11111\"; good = [\"00101\", \"01111\", \"01010\"]; choices = [\"11111\", \"01010\", \"01111\", \"00101\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"10101\"; good = [\"10100\", \"10010\", \"00101\"]; choices = [\"10101\", \"00101\", \"10100\", \"10010\"]"
      - "words = [\"00001\", \"00010\", \"00011\", \"00100\", \"00101\", \"00110\", \"00111\", \"01000\", \"01001\", \"01010\", \"01011\", \"01100\", \"01101\", \"01110\", \"01111\", \"10000\", \"10001\", \"10010\", \"10011\", \"10100\", \"10101\", \"10110\", \"10111\", \"11000\", \"11001\", \"11010\", \"11011\", \"11100\", \"11101\", \"11110\", \"11111\"]; bad = \"11111\"; good = [\"11000\", \"00011\", \"10100\"]; choices = [\"00011\", \"11000\", \"10100\", \"11111\"]"
  overhead:
    directive: "question"
    options: {marks: "3", answer: "(100*checks/(data+checks))|round(precision=1)", unit: "%", tolerance: "0.1"}
    drawn: "ad312e88926db0c1"
    it reads:
      - "let: data = 8*randint(4,40)"
      - "let: checks = choice([8,16,32])"
      - "A packet has {eval}`data // 8` bytes of data, followed by {eval}`checks` check bits. What percentage of the packet is check bits? Give one decimal place."
      - "space: :lines: 1"
      - "solution: {eval}`checks` of {eval}`data + checks` bits"
    "it stands in": "last"
    in the maker: "120 copies, 11deba5f"
    answer: [3.2, 6.1, 25, 8.3, 16.7, 44.4, 16, 6.7, 13.8, 10.3, 5.3, 2.7, 7.1, 4.2, 11.8, 8.3, 15.4, 14.3, 28.6, 4.8, 11.1, 9.1, 16.7, 5, 10.8, 28.6, 16.7, 5, 8.7, 12.5]
    values:
      - "data = 240; checks = 8; data + checks = 248; data // 8 = 30"
      - "data = 248; checks = 16; data + checks = 264; data // 8 = 31"
      - "data = 48; checks = 16; data + checks = 64; data // 8 = 6"
      - "data = 88; checks = 8; data + checks = 96; data // 8 = 11"
      - "data = 40; checks = 8; data + checks = 48; data // 8 = 5"
      - "data = 40; checks = 32; data + checks = 72; data // 8 = 5"
      - "data = 168; checks = 32; data + checks = 200; data // 8 = 21"
      - "data = 112; checks = 8; data + checks = 120; data // 8 = 14"
      - "data = 200; checks = 32; data + checks = 232; data // 8 = 25"
      - "data = 280; checks = 32; data + checks = 312; data // 8 = 35"
      - "data = 144; checks = 8; data + checks = 152; data // 8 = 18"
      - "data = 288; checks = 8; data + checks = 296; data // 8 = 36"
      - "data = 104; checks = 8; data + checks = 112; data // 8 = 13"
      - "data = 184; checks = 8; data + checks = 192; data // 8 = 23"
      - "data = 120; checks = 16; data + checks = 136; data // 8 = 15"
      - "data = 176; checks = 16; data + checks = 192; data // 8 = 22"
      - "data = 88; checks = 16; data + checks = 104; data // 8 = 11"
      - "data = 48; checks = 8; data + checks = 56; data // 8 = 6"
      - "data = 40; checks = 16; data + checks = 56; data // 8 = 5"
      - "data = 320; checks = 16; data + checks = 336; data // 8 = 40"
      - "data = 256; checks = 32; data + checks = 288; data // 8 = 32"
      - "data = 320; checks = 32; data + checks = 352; data // 8 = 40"
      - "data = 80; checks = 16; data + checks = 96; data // 8 = 10"
      - "data = 152; checks = 8; data + checks = 160; data // 8 = 19"
      - "data = 264; checks = 32; data + checks = 296; data // 8 = 33"
      - "data = 80; checks = 32; data + checks = 112; data // 8 = 10"
      - "data = 160; checks = 32; data + checks = 192; data // 8 = 20"
      - "data = 304; checks = 16; data + checks = 320; data // 8 = 38"
      - "data = 168; checks = 16; data + checks = 184; data // 8 = 21"
      - "data = 224; checks = 32; data + checks = 256; data // 8 = 28"
  overhead.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  paper:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support", duplex: "true"}
    order:
      - "bases"
      - "sentences"
      - "damaged"
      - "icon"
      - "intact"
      - "circuit"
      - "sizes"
      - "program"
      - "block"
      - "terms"
      - "last"
      - "nibble"
      - "make_even"
      - "odd_one"
      - "picture"
      - "crossing"
      - "gates"
      - "adder"
      - "thrice"
      - "two_disks"
      - "ticket"
      - "why_check"
    marks: 40
    marks_at: {core: 40, support: 30}
  picture:
    directive: "question"
    options: {level: "support"}
    drawn: "993e8f321540d376"
    it reads:
      - "let: height = randint(3,5)"
      - "let: width = choice([8,16])"
      - "This picture needs one bit for each pixel."
      - "grid: :parity: none :style: pixels"
      - "part: :marks: 2 :answer: width*height :unit: bits"
      - "part: Count its rows and columns. How many bits does it need?"
      - "part: space: :lines: 1"
      - "part: solution: {eval}`height` × {eval}`width` = {eval}`answer`"
      - "part: :marks: 1 :follow: needed :answer: needed.answer/8 :unit: bytes"
      - "part: A byte is 8 bits. How many bytes is that?"
    "it stands in": "paper"
    in the maker: "120 copies, b39c7612"
    answer:
      - {a: 80, b: 10}
      - {a: 32, b: 4}
      - {a: 64, b: 8}
      - {a: 32, b: 4}
      - {a: 80, b: 10}
      - {a: 80, b: 10}
      - {a: 80, b: 10}
      - {a: 80, b: 10}
      - {a: 24, b: 3}
      - {a: 80, b: 10}
      - {a: 32, b: 4}
      - {a: 40, b: 5}
      - {a: 24, b: 3}
      - {a: 80, b: 10}
      - {a: 48, b: 6}
      - {a: 48, b: 6}
      - {a: 24, b: 3}
      - {a: 64, b: 8}
      - {a: 48, b: 6}
      - {a: 48, b: 6}
      - {a: 24, b: 3}
      - {a: 48, b: 6}
      - {a: 64, b: 8}
      - {a: 64, b: 8}
      - {a: 64, b: 8}
      - {a: 64, b: 8}
      - {a: 48, b: 6}
      - {a: 24, b: 3}
      - {a: 64, b: 8}
      - {a: 24, b: 3}
    values:
      - "height = 5; width = 16; grid #b4a22ebd; needed #ccb25ebe; part #594ed588"
      - "height = 4; width = 8; grid #32a2cd87; needed #3b43f315; part #fb48cb3f"
      - "height = 4; width = 16; grid #2a2e1733; needed #8b03be50; part #9310c24e"
      - "height = 4; width = 8; grid #b9db27ea; needed #3b43f315; part #fb48cb3f"
      - "height = 5; width = 16; grid #c01e3d75; needed #ccb25ebe; part #594ed588"
      - "height = 5; width = 16; grid #a029b113; needed #ccb25ebe; part #594ed588"
      - "height = 5; width = 16; grid #6b454e6d; needed #ccb25ebe; part #594ed588"
      - "height = 5; width = 16; grid #23e3011e; needed #ccb25ebe; part #594ed588"
      - "height = 3; width = 8; grid #7052b0b0; needed #8bbaa6c6; part #f0922a74"
      - "height = 5; width = 16; grid #ff4d903b; needed #ccb25ebe; part #594ed588"
      - "height = 4; width = 8; grid #e1e2fb67; needed #3b43f315; part #fb48cb3f"
      - "height = 5; width = 8; grid #39c3831a; needed #3e7b02a3; part #89da4a57"
      - "height = 3; width = 8; grid #81c84799; needed #8bbaa6c6; part #f0922a74"
      - "height = 5; width = 16; grid #d0b0dcab; needed #ccb25ebe; part #594ed588"
      - "height = 3; width = 16; grid #fdba13c6; needed #ecafa4d8; part #48e5da76"
      - "height = 3; width = 16; grid #05a67532; needed #ecafa4d8; part #48e5da76"
      - "height = 3; width = 8; grid #2d82581b; needed #8bbaa6c6; part #f0922a74"
      - "height = 4; width = 16; grid #660ac1a4; needed #8b03be50; part #9310c24e"
      - "height = 3; width = 16; grid #777caafa; needed #ecafa4d8; part #48e5da76"
      - "height = 3; width = 16; grid #e7664686; needed #ecafa4d8; part #48e5da76"
      - "height = 3; width = 8; grid #ebb57ef4; needed #8bbaa6c6; part #f0922a74"
      - "height = 3; width = 16; grid #8f6de803; needed #ecafa4d8; part #48e5da76"
      - "height = 4; width = 16; grid #bb669759; needed #8b03be50; part #9310c24e"
      - "height = 4; width = 16; grid #05057af6; needed #8b03be50; part #9310c24e"
      - "height = 4; width = 16; grid #bee8be5a; needed #8b03be50; part #9310c24e"
      - "height = 4; width = 16; grid #3cc43348; needed #8b03be50; part #9310c24e"
      - "height = 3; width = 16; grid #c34152a1; needed #ecafa4d8; part #48e5da76"
      - "height = 3; width = 8; grid #9a692bde; needed #8bbaa6c6; part #f0922a74"
      - "height = 4; width = 16; grid #7ac9ca61; needed #8b03be50; part #9310c24e"
      - "height = 3; width = 8; grid #a5e1f1da; needed #8bbaa6c6; part #f0922a74"
  picture.grid-3f0dc266-1:
    directive: "grid"
    options: {parity: "none", style: "pixels"}
  picture.needed:
    directive: "part"
    options: {marks: "2", answer: "width*height", unit: "bits"}
  picture.part-275701b4-1:
    directive: "part"
    options: {marks: "1", follow: "needed", answer: "needed.answer/8", unit: "bytes"}
  picture.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  program:
    directive: "question"
    options: {level: "core"}
    drawn: "28922a314e933d0a"
    it reads:
      - "let: digits = [randint(1,9)for k in range(end=4)]"
      - "let: weights = sample([2,3,4,5,7],4)"
      - "let: modulus = choice([10,11])"
      - "This program works out a check number."
      - "part: :marks: 2 :answer: [digits[i]*weights[i]for i in range(end=4)]|sum"
      - "part: What is `total` when the loop ends?"
      - "part: space: :lines: 1"
      - "part: solution: {eval}`[digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \")` = {eval}`answer`"
      - "part: :marks: 1 :follow: total :answer: total.answer%modulus"
      - "part: What does the program print?"
    "it stands in": "paper"
    in the maker: "120 copies, b324915e"
    answer:
      - {a: 75, b: 9}
      - {a: 101, b: 1}
      - {a: 105, b: 6}
      - {a: 71, b: 5}
      - {a: 53, b: 9}
      - {a: 83, b: 6}
      - {a: 94, b: 4}
      - {a: 66, b: 6}
      - {a: 81, b: 1}
      - {a: 60, b: 0}
      - {a: 108, b: 9}
      - {a: 84, b: 4}
      - {a: 61, b: 6}
      - {a: 95, b: 5}
      - {a: 70, b: 0}
      - {a: 101, b: 2}
      - {a: 60, b: 0}
      - {a: 89, b: 9}
      - {a: 125, b: 4}
      - {a: 118, b: 8}
      - {a: 70, b: 0}
      - {a: 80, b: 0}
      - {a: 89, b: 9}
      - {a: 87, b: 10}
      - {a: 131, b: 1}
      - {a: 121, b: 0}
      - {a: 76, b: 6}
      - {a: 59, b: 4}
      - {a: 32, b: 10}
      - {a: 87, b: 7}
    values:
      - "digits = [7, 8, 1, 3]; weights = [3, 4, 7, 5]; modulus = 11; listing #239356a4; total #9e6da397; part #1868470d; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"21 + 32 + 7 + 15\""
      - "digits = [5, 8, 1, 6]; weights = [5, 7, 2, 3]; modulus = 10; listing #d662e7b2; total #31c0f0c0; part #5d1aa82f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"25 + 56 + 2 + 18\""
      - "digits = [9, 6, 8, 5]; weights = [4, 3, 2, 7]; modulus = 11; listing #173b305b; total #c9c2c096; part #48e5da76; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"36 + 18 + 16 + 35\""
      - "digits = [2, 9, 5, 1]; weights = [2, 5, 3, 7]; modulus = 11; listing #a6ce9dda; total #d3545fad; part #89da4a57; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"4 + 45 + 15 + 7\""
      - "digits = [4, 3, 1, 5]; weights = [7, 2, 4, 3]; modulus = 11; listing #48f45a5e; total #a9d7356d; part #1868470d; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"28 + 6 + 4 + 15\""
      - "digits = [5, 7, 6, 6]; weights = [4, 3, 2, 5]; modulus = 11; listing #41dc09c5; total #2903e1a1; part #48e5da76; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"20 + 21 + 12 + 30\""
      - "digits = [9, 4, 8, 5]; weights = [3, 4, 2, 7]; modulus = 10; listing #bf8efa84; total #be9caec6; part #fb48cb3f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"27 + 16 + 16 + 35\""
      - "digits = [1, 3, 7, 3]; weights = [4, 2, 5, 7]; modulus = 10; listing #35b0b7d1; total #31d2f58d; part #48e5da76; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"4 + 6 + 35 + 21\""
      - "digits = [7, 4, 5, 6]; weights = [2, 7, 3, 4]; modulus = 10; listing #813a75cc; total #f4e75d69; part #5d1aa82f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"14 + 28 + 15 + 24\""
      - "digits = [4, 5, 2, 4]; weights = [4, 2, 3, 7]; modulus = 10; listing #b75a7392; total #9dec693f; part #cf427d8e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"16 + 10 + 6 + 28\""
      - "digits = [6, 9, 8, 4]; weights = [5, 2, 4, 7]; modulus = 11; listing #32ba72a2; total #51e1c9e8; part #1868470d; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"30 + 18 + 32 + 28\""
      - "digits = [1, 5, 7, 8]; weights = [4, 3, 7, 2]; modulus = 10; listing #8931a97a; total #07dc97b3; part #fb48cb3f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"4 + 15 + 49 + 16\""
      - "digits = [4, 1, 8, 6]; weights = [5, 7, 2, 3]; modulus = 11; listing #1ddc8676; total #557e9de5; part #48e5da76; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"20 + 7 + 16 + 18\""
      - "digits = [4, 6, 5, 6]; weights = [4, 2, 5, 7]; modulus = 10; listing #69469214; total #aaa0cd79; part #89da4a57; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"16 + 12 + 25 + 42\""
      - "digits = [6, 4, 4, 6]; weights = [2, 3, 4, 5]; modulus = 10; listing #fe017732; total #f60388f0; part #cf427d8e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"12 + 12 + 16 + 30\""
      - "digits = [4, 8, 4, 5]; weights = [3, 7, 2, 5]; modulus = 11; listing #247affb0; total #31c0f0c0; part #6f5cca4a; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"12 + 56 + 8 + 25\""
      - "digits = [5, 4, 2, 5]; weights = [3, 4, 2, 5]; modulus = 10; listing #9b274c49; total #9dec693f; part #cf427d8e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"15 + 16 + 4 + 25\""
      - "digits = [4, 7, 1, 9]; weights = [4, 3, 7, 5]; modulus = 10; listing #522b3dc0; total #89406161; part #1868470d; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"16 + 21 + 7 + 45\""
      - "digits = [9, 8, 8, 5]; weights = [2, 5, 4, 7]; modulus = 11; listing #ce05c3a4; total #953af3aa; part #fb48cb3f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"18 + 40 + 32 + 35\""
      - "digits = [4, 9, 8, 7]; weights = [3, 4, 7, 2]; modulus = 11; listing #8b618f7c; total #9c975ef3; part #9310c24e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"12 + 36 + 56 + 14\""
      - "digits = [2, 9, 3, 3]; weights = [2, 5, 4, 3]; modulus = 10; listing #a441243d; total #f60388f0; part #cf427d8e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"4 + 45 + 12 + 9\""
      - "digits = [5, 1, 7, 7]; weights = [7, 3, 4, 2]; modulus = 10; listing #cee84dbd; total #ccb25ebe; part #cf427d8e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"35 + 3 + 28 + 14\""
      - "digits = [3, 6, 6, 5]; weights = [4, 5, 2, 7]; modulus = 10; listing #a5d60ff7; total #89406161; part #1868470d; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"12 + 30 + 12 + 35\""
      - "digits = [2, 3, 9, 1]; weights = [5, 4, 7, 2]; modulus = 11; listing #70d1303a; total #1c591ee5; part #594ed588; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"10 + 12 + 63 + 2\""
      - "digits = [9, 9, 8, 4]; weights = [2, 5, 7, 3]; modulus = 10; listing #69b8d05b; total #7b192a1c; part #5d1aa82f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"18 + 45 + 56 + 12\""
      - "digits = [8, 4, 7, 5]; weights = [5, 3, 7, 4]; modulus = 11; listing #da378fab; total #75d20a09; part #cf427d8e; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"40 + 12 + 49 + 20\""
      - "digits = [8, 6, 6, 2]; weights = [4, 3, 2, 7]; modulus = 10; listing #5dadd359; total #ca2bd96a; part #48e5da76; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"32 + 18 + 12 + 14\""
      - "digits = [3, 2, 4, 5]; weights = [2, 5, 7, 3]; modulus = 11; listing #860a76f3; total #5a9fd43c; part #fb48cb3f; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"6 + 10 + 28 + 15\""
      - "digits = [6, 2, 1, 2]; weights = [2, 3, 4, 5]; modulus = 11; listing #2caef90f; total #3b43f315; part #594ed588; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"12 + 6 + 4 + 10\""
      - "digits = [9, 2, 5, 6]; weights = [2, 5, 7, 4]; modulus = 10; listing #d929bb74; total #1c591ee5; part #15c326b7; [digits[i] * weights[i] for i in range(end=4)] | join(sep=\" + \") = \"18 + 10 + 35 + 24\""
  program.part-e969bc81-1:
    directive: "part"
    options: {marks: "1", follow: "total", answer: "total.answer%modulus"}
  program.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  program.total:
    directive: "part"
    options: {marks: "2", answer: "[digits[i]*weights[i]for i in range(end=4)]|sum"}
  sentences:
    directive: "question"
    options: {marks: "3", level: "core", answer: "{\"Ones\":ones,\"Bit\":(ones+(1 if rule==\"odd\"else 0))%2,\"Changes\":2}"}
    drawn: "2bdd218194415eee"
    it reads:
      - "let: data = randint(1,126)|binary(width=7)"
      - "let: rule = choice([\"even\",\"odd\"])"
      - "let: ones = data|digits|sum"
      - "The data {eval}`data` is sent with {eval}`rule` parity. How many ones has it, and what is its parity bit? What is the smallest number of bits that could change on the way, and not be noticed?"
    "it stands in": "paper"
    in the maker: "120 copies, 0d037f19"
    answer:
      - {Ones: 2, Bit: 0, Changes: 2}
      - {Ones: 5, Bit: 1, Changes: 2}
      - {Ones: 5, Bit: 0, Changes: 2}
      - {Ones: 4, Bit: 0, Changes: 2}
      - {Ones: 2, Bit: 0, Changes: 2}
      - {Ones: 2, Bit: 1, Changes: 2}
      - {Ones: 2, Bit: 0, Changes: 2}
      - {Ones: 3, Bit: 1, Changes: 2}
      - {Ones: 5, Bit: 0, Changes: 2}
      - {Ones: 4, Bit: 1, Changes: 2}
      - {Ones: 3, Bit: 0, Changes: 2}
      - {Ones: 1, Bit: 1, Changes: 2}
      - {Ones: 3, Bit: 0, Changes: 2}
      - {Ones: 5, Bit: 1, Changes: 2}
      - {Ones: 6, Bit: 1, Changes: 2}
      - {Ones: 5, Bit: 1, Changes: 2}
      - {Ones: 4, Bit: 1, Changes: 2}
      - {Ones: 5, Bit: 1, Changes: 2}
      - {Ones: 4, Bit: 1, Changes: 2}
      - {Ones: 3, Bit: 0, Changes: 2}
      - {Ones: 3, Bit: 1, Changes: 2}
      - {Ones: 4, Bit: 0, Changes: 2}
      - {Ones: 2, Bit: 0, Changes: 2}
      - {Ones: 4, Bit: 0, Changes: 2}
      - {Ones: 4, Bit: 1, Changes: 2}
      - {Ones: 3, Bit: 0, Changes: 2}
      - {Ones: 4, Bit: 0, Changes: 2}
      - {Ones: 4, Bit: 1, Changes: 2}
      - {Ones: 2, Bit: 1, Changes: 2}
      - {Ones: 4, Bit: 0, Changes: 2}
    values:
      - "data = \"0100001\"; rule = \"even\"; ones = 2"
      - "data = \"0011111\"; rule = \"even\"; ones = 5"
      - "data = \"1111001\"; rule = \"odd\"; ones = 5"
      - "data = \"1001011\"; rule = \"even\"; ones = 4"
      - "data = \"1000001\"; rule = \"even\"; ones = 2"
      - "data = \"1100000\"; rule = \"odd\"; ones = 2"
      - "data = \"1000100\"; rule = \"even\"; ones = 2"
      - "data = \"0011001\"; rule = \"even\"; ones = 3"
      - "data = \"1010111\"; rule = \"odd\"; ones = 5"
      - "data = \"0011011\"; rule = \"odd\"; ones = 4"
      - "data = \"0101100\"; rule = \"odd\"; ones = 3"
      - "data = \"0001000\"; rule = \"even\"; ones = 1"
      - "data = \"0010011\"; rule = \"odd\"; ones = 3"
      - "data = \"0111101\"; rule = \"even\"; ones = 5"
      - "data = \"1111011\"; rule = \"odd\"; ones = 6"
      - "data = \"1101011\"; rule = \"even\"; ones = 5"
      - "data = \"0111100\"; rule = \"odd\"; ones = 4"
      - "data = \"0111011\"; rule = \"even\"; ones = 5"
      - "data = \"1010011\"; rule = \"odd\"; ones = 4"
      - "data = \"0000111\"; rule = \"odd\"; ones = 3"
      - "data = \"1110000\"; rule = \"even\"; ones = 3"
      - "data = \"1000111\"; rule = \"even\"; ones = 4"
      - "data = \"0100100\"; rule = \"even\"; ones = 2"
      - "data = \"0100111\"; rule = \"even\"; ones = 4"
      - "data = \"0101011\"; rule = \"odd\"; ones = 4"
      - "data = \"1001100\"; rule = \"odd\"; ones = 3"
      - "data = \"0110110\"; rule = \"even\"; ones = 4"
      - "data = \"1100101\"; rule = \"odd\"; ones = 4"
      - "data = \"0100001\"; rule = \"odd\"; ones = 2"
      - "data = \"0110101\"; rule = \"even\"; ones = 4"
  sizes:
    directive: "question"
    options: {level: "core"}
    drawn: "35d94042c88d3e56"
    it reads:
      - "let: numbers = sample(range(start=16,end=64),4)|sort"
      - "let: bases = shuffle([2,2,10,16])"
      - "let: written = [{2:(n|binary)~\"in binary\",10:n~\"in denary\",16:(n|hex)~\"in hexadecimal\"}[bases[k]]for k in range(end=4)for n in[numbers[k]]]"
      - "let: large = randint(160,255)"
      - "Numbers can be written in several bases."
      - "part: :marks: 1 :answer: large"
      - "part: Write the hexadecimal number {eval}`large | hex` in denary."
      - "part: :marks: 2 :sequence: written"
      - "part: Put these numbers in order, from the smallest."
    "it stands in": "paper"
    in the maker: "120 copies, 126dd3e5"
    answer:
      - {a: 194, b: ["11001 in binary", "1D in hexadecimal", "37 in denary", "101011 in binary"]}
      - {a: 199, b: ["19 in denary", "2C in hexadecimal", "110010 in binary", "110110 in binary"]}
      - {a: 221, b: ["28 in denary", "11110 in binary", "21 in hexadecimal", "101000 in binary"]}
      - {a: 234, b: ["13 in hexadecimal", "11100 in binary", "29 in denary", "110011 in binary"]}
      - {a: 190, b: ["101000 in binary", "110110 in binary", "56 in denary", "3C in hexadecimal"]}
      - {a: 164, b: ["15 in hexadecimal", "11011 in binary", "31 in denary", "111000 in binary"]}
      - {a: 185, b: ["12 in hexadecimal", "38 in denary", "110100 in binary", "110111 in binary"]}
      - {a: 218, b: ["1A in hexadecimal", "11100 in binary", "35 in denary", "111101 in binary"]}
      - {a: 212, b: ["1B in hexadecimal", "101011 in binary", "47 in denary", "110110 in binary"]}
      - {a: 234, b: ["11 in hexadecimal", "10100 in binary", "26 in denary", "11011 in binary"]}
      - {a: 186, b: ["14 in hexadecimal", "11110 in binary", "35 in denary", "111010 in binary"]}
      - {a: 245, b: ["19 in denary", "19 in hexadecimal", "101001 in binary", "101101 in binary"]}
      - {a: 238, b: ["16 in denary", "11011 in binary", "28 in hexadecimal", "110001 in binary"]}
      - {a: 233, b: ["10001 in binary", "26 in denary", "1F in hexadecimal", "101010 in binary"]}
      - {a: 239, b: ["100010 in binary", "100011 in binary", "2C in hexadecimal", "45 in denary"]}
      - {a: 174, b: ["22 in denary", "25 in hexadecimal", "100111 in binary", "110110 in binary"]}
      - {a: 195, b: ["10001 in binary", "31 in denary", "24 in hexadecimal", "100101 in binary"]}
      - {a: 166, b: ["10111 in binary", "18 in hexadecimal", "11101 in binary", "50 in denary"]}
      - {a: 240, b: ["11111 in binary", "101110 in binary", "34 in hexadecimal", "57 in denary"]}
      - {a: 185, b: ["17 in hexadecimal", "11010 in binary", "56 in denary", "111010 in binary"]}
      - {a: 190, b: ["15 in hexadecimal", "22 in denary", "110000 in binary", "111001 in binary"]}
      - {a: 172, b: ["10011 in binary", "20 in denary", "11000 in binary", "1D in hexadecimal"]}
      - {a: 202, b: ["34 in hexadecimal", "54 in denary", "111001 in binary", "111010 in binary"]}
      - {a: 227, b: ["25 in hexadecimal", "110100 in binary", "111010 in binary", "61 in denary"]}
      - {a: 192, b: ["25 in denary", "101001 in binary", "101011 in binary", "2E in hexadecimal"]}
      - {a: 213, b: ["1D in hexadecimal", "11110 in binary", "40 in denary", "101101 in binary"]}
      - {a: 247, b: ["1F in hexadecimal", "39 in denary", "101001 in binary", "110110 in binary"]}
      - {a: 180, b: ["15 in hexadecimal", "34 in denary", "100110 in binary", "111010 in binary"]}
      - {a: 253, b: ["18 in hexadecimal", "37 in denary", "100110 in binary", "110000 in binary"]}
      - {a: 222, b: ["22 in hexadecimal", "47 in denary", "110000 in binary", "111000 in binary"]}
    values:
      - "numbers = [25, 29, 37, 43]; bases = [2, 16, 10, 2]; written = [\"11001 in binary\", \"1D in hexadecimal\", \"37 in denary\", \"101011 in binary\"]; large = 194; part #cfa2695e; part #de604d31; large | hex = \"C2\"; choices = [\"37 in denary\", \"1D in hexadecimal\", \"101011 in binary\", \"11001 in binary\"]"
      - "numbers = [19, 44, 50, 54]; bases = [10, 16, 2, 2]; written = [\"19 in denary\", \"2C in hexadecimal\", \"110010 in binary\", \"110110 in binary\"]; large = 199; part #f1611998; part #e8b211bc; large | hex = \"C7\"; choices = [\"110110 in binary\", \"19 in denary\", \"2C in hexadecimal\", \"110010 in binary\"]"
      - "numbers = [28, 30, 33, 40]; bases = [10, 2, 16, 2]; written = [\"28 in denary\", \"11110 in binary\", \"21 in hexadecimal\", \"101000 in binary\"]; large = 221; part #dc9d61fb; part #58a66ab2; large | hex = \"DD\"; choices = [\"11110 in binary\", \"28 in denary\", \"101000 in binary\", \"21 in hexadecimal\"]"
      - "numbers = [19, 28, 29, 51]; bases = [16, 2, 10, 2]; written = [\"13 in hexadecimal\", \"11100 in binary\", \"29 in denary\", \"110011 in binary\"]; large = 234; part #82809406; part #c016ac5c; large | hex = \"EA\"; choices = [\"11100 in binary\", \"29 in denary\", \"110011 in binary\", \"13 in hexadecimal\"]"
      - "numbers = [40, 54, 56, 60]; bases = [2, 2, 10, 16]; written = [\"101000 in binary\", \"110110 in binary\", \"56 in denary\", \"3C in hexadecimal\"]; large = 190; part #1a3b890a; part #2b0f05d9; large | hex = \"BE\"; choices = [\"3C in hexadecimal\", \"101000 in binary\", \"110110 in binary\", \"56 in denary\"]"
      - "numbers = [21, 27, 31, 56]; bases = [16, 2, 10, 2]; written = [\"15 in hexadecimal\", \"11011 in binary\", \"31 in denary\", \"111000 in binary\"]; large = 164; part #deb31a36; part #40540c57; large | hex = \"A4\"; choices = [\"11011 in binary\", \"31 in denary\", \"15 in hexadecimal\", \"111000 in binary\"]"
      - "numbers = [18, 38, 52, 55]; bases = [16, 10, 2, 2]; written = [\"12 in hexadecimal\", \"38 in denary\", \"110100 in binary\", \"110111 in binary\"]; large = 185; part #4722cded; part #63f82edf; large | hex = \"B9\"; choices = [\"110100 in binary\", \"110111 in binary\", \"12 in hexadecimal\", \"38 in denary\"]"
      - "numbers = [26, 28, 35, 61]; bases = [16, 2, 10, 2]; written = [\"1A in hexadecimal\", \"11100 in binary\", \"35 in denary\", \"111101 in binary\"]; large = 218; part #96ce38f8; part #ca1a34c0; large | hex = \"DA\"; choices = [\"111101 in binary\", \"35 in denary\", \"1A in hexadecimal\", \"11100 in binary\"]"
      - "numbers = [27, 43, 47, 54]; bases = [16, 2, 10, 2]; written = [\"1B in hexadecimal\", \"101011 in binary\", \"47 in denary\", \"110110 in binary\"]; large = 212; part #f071d678; part #1a2d8402; large | hex = \"D4\"; choices = [\"101011 in binary\", \"110110 in binary\", \"1B in hexadecimal\", \"47 in denary\"]"
      - "numbers = [17, 20, 26, 27]; bases = [16, 2, 10, 2]; written = [\"11 in hexadecimal\", \"10100 in binary\", \"26 in denary\", \"11011 in binary\"]; large = 234; part #82809406; part #1981586c; large | hex = \"EA\"; choices = [\"11011 in binary\", \"10100 in binary\", \"26 in denary\", \"11 in hexadecimal\"]"
      - "numbers = [20, 30, 35, 58]; bases = [16, 2, 10, 2]; written = [\"14 in hexadecimal\", \"11110 in binary\", \"35 in denary\", \"111010 in binary\"]; large = 186; part #a62c0278; part #14f7fbb3; large | hex = \"BA\"; choices = [\"14 in hexadecimal\", \"35 in denary\", \"11110 in binary\", \"111010 in binary\"]"
      - "numbers = [19, 25, 41, 45]; bases = [10, 16, 2, 2]; written = [\"19 in denary\", \"19 in hexadecimal\", \"101001 in binary\", \"101101 in binary\"]; large = 245; part #31fb1e96; part #9eb84a4f; large | hex = \"F5\"; choices = [\"101101 in binary\", \"101001 in binary\", \"19 in hexadecimal\", \"19 in denary\"]"
      - "numbers = [16, 27, 40, 49]; bases = [10, 2, 16, 2]; written = [\"16 in denary\", \"11011 in binary\", \"28 in hexadecimal\", \"110001 in binary\"]; large = 238; part #8f6026ca; part #30e2e140; large | hex = \"EE\"; choices = [\"11011 in binary\", \"28 in hexadecimal\", \"16 in denary\", \"110001 in binary\"]"
      - "numbers = [17, 26, 31, 42]; bases = [2, 10, 16, 2]; written = [\"10001 in binary\", \"26 in denary\", \"1F in hexadecimal\", \"101010 in binary\"]; large = 233; part #61063221; part #b09ed559; large | hex = \"E9\"; choices = [\"101010 in binary\", \"10001 in binary\", \"26 in denary\", \"1F in hexadecimal\"]"
      - "numbers = [34, 35, 44, 45]; bases = [2, 2, 16, 10]; written = [\"100010 in binary\", \"100011 in binary\", \"2C in hexadecimal\", \"45 in denary\"]; large = 239; part #2c7df882; part #23716583; large | hex = \"EF\"; choices = [\"100010 in binary\", \"2C in hexadecimal\", \"45 in denary\", \"100011 in binary\"]"
      - "numbers = [22, 37, 39, 54]; bases = [10, 16, 2, 2]; written = [\"22 in denary\", \"25 in hexadecimal\", \"100111 in binary\", \"110110 in binary\"]; large = 174; part #560e3997; part #dc232786; large | hex = \"AE\"; choices = [\"22 in denary\", \"110110 in binary\", \"100111 in binary\", \"25 in hexadecimal\"]"
      - "numbers = [17, 31, 36, 37]; bases = [2, 10, 16, 2]; written = [\"10001 in binary\", \"31 in denary\", \"24 in hexadecimal\", \"100101 in binary\"]; large = 195; part #d83f4b2a; part #e7b0eaaf; large | hex = \"C3\"; choices = [\"31 in denary\", \"100101 in binary\", \"24 in hexadecimal\", \"10001 in binary\"]"
      - "numbers = [23, 24, 29, 50]; bases = [2, 16, 2, 10]; written = [\"10111 in binary\", \"18 in hexadecimal\", \"11101 in binary\", \"50 in denary\"]; large = 166; part #f8695c2c; part #17e254ac; large | hex = \"A6\"; choices = [\"11101 in binary\", \"18 in hexadecimal\", \"10111 in binary\", \"50 in denary\"]"
      - "numbers = [31, 46, 52, 57]; bases = [2, 2, 16, 10]; written = [\"11111 in binary\", \"101110 in binary\", \"34 in hexadecimal\", \"57 in denary\"]; large = 240; part #9ee66218; part #8d9a7fbe; large | hex = \"F0\"; choices = [\"34 in hexadecimal\", \"57 in denary\", \"11111 in binary\", \"101110 in binary\"]"
      - "numbers = [23, 26, 56, 58]; bases = [16, 2, 10, 2]; written = [\"17 in hexadecimal\", \"11010 in binary\", \"56 in denary\", \"111010 in binary\"]; large = 185; part #4722cded; part #4da90cc4; large | hex = \"B9\"; choices = [\"11010 in binary\", \"111010 in binary\", \"56 in denary\", \"17 in hexadecimal\"]"
      - "numbers = [21, 22, 48, 57]; bases = [16, 10, 2, 2]; written = [\"15 in hexadecimal\", \"22 in denary\", \"110000 in binary\", \"111001 in binary\"]; large = 190; part #1a3b890a; part #e13afc08; large | hex = \"BE\"; choices = [\"22 in denary\", \"110000 in binary\", \"111001 in binary\", \"15 in hexadecimal\"]"
      - "numbers = [19, 20, 24, 29]; bases = [2, 10, 2, 16]; written = [\"10011 in binary\", \"20 in denary\", \"11000 in binary\", \"1D in hexadecimal\"]; large = 172; part #a7475fa6; part #b8daa618; large | hex = \"AC\"; choices = [\"11000 in binary\", \"10011 in binary\", \"1D in hexadecimal\", \"20 in denary\"]"
      - "numbers = [52, 54, 57, 58]; bases = [16, 10, 2, 2]; written = [\"34 in hexadecimal\", \"54 in denary\", \"111001 in binary\", \"111010 in binary\"]; large = 202; part #f8d05d26; part #f209e034; large | hex = \"CA\"; choices = [\"111001 in binary\", \"34 in hexadecimal\", \"54 in denary\", \"111010 in binary\"]"
      - "numbers = [37, 52, 58, 61]; bases = [16, 2, 2, 10]; written = [\"25 in hexadecimal\", \"110100 in binary\", \"111010 in binary\", \"61 in denary\"]; large = 227; part #703ca895; part #f89752ea; large | hex = \"E3\"; choices = [\"111010 in binary\", \"25 in hexadecimal\", \"110100 in binary\", \"61 in denary\"]"
      - "numbers = [25, 41, 43, 46]; bases = [10, 2, 2, 16]; written = [\"25 in denary\", \"101001 in binary\", \"101011 in binary\", \"2E in hexadecimal\"]; large = 192; part #c3288112; part #12408af5; large | hex = \"C0\"; choices = [\"2E in hexadecimal\", \"101001 in binary\", \"25 in denary\", \"101011 in binary\"]"
      - "numbers = [29, 30, 40, 45]; bases = [16, 2, 10, 2]; written = [\"1D in hexadecimal\", \"11110 in binary\", \"40 in denary\", \"101101 in binary\"]; large = 213; part #37510bc6; part #098d3df3; large | hex = \"D5\"; choices = [\"1D in hexadecimal\", \"11110 in binary\", \"101101 in binary\", \"40 in denary\"]"
      - "numbers = [31, 39, 41, 54]; bases = [16, 10, 2, 2]; written = [\"1F in hexadecimal\", \"39 in denary\", \"101001 in binary\", \"110110 in binary\"]; large = 247; part #eb6d38ff; part #a2056e17; large | hex = \"F7\"; choices = [\"1F in hexadecimal\", \"101001 in binary\", \"110110 in binary\", \"39 in denary\"]"
      - "numbers = [21, 34, 38, 58]; bases = [16, 10, 2, 2]; written = [\"15 in hexadecimal\", \"34 in denary\", \"100110 in binary\", \"111010 in binary\"]; large = 180; part #6a79d725; part #ca26096f; large | hex = \"B4\"; choices = [\"15 in hexadecimal\", \"100110 in binary\", \"34 in denary\", \"111010 in binary\"]"
      - "numbers = [24, 37, 38, 48]; bases = [16, 10, 2, 2]; written = [\"18 in hexadecimal\", \"37 in denary\", \"100110 in binary\", \"110000 in binary\"]; large = 253; part #64efffd6; part #13f02ffc; large | hex = \"FD\"; choices = [\"18 in hexadecimal\", \"110000 in binary\", \"37 in denary\", \"100110 in binary\"]"
      - "numbers = [34, 47, 48, 56]; bases = [16, 10, 2, 2]; written = [\"22 in hexadecimal\", \"47 in denary\", \"110000 in binary\", \"111000 in binary\"]; large = 222; part #b684e852; part #4b835e49; large | hex = \"DE\"; choices = [\"110000 in binary\", \"22 in hexadecimal\", \"47 in denary\", \"111000 in binary\"]"
  sizes.part-00a76dde-1:
    directive: "part"
    options: {marks: "2", sequence: "written"}
  sizes.part-6aeb631c-1:
    directive: "part"
    options: {marks: "1", answer: "large"}
  terms:
    directive: "question"
    options: {level: "core"}
    drawn: "d19b8b2ebee05b2d"
    it reads:
      - "let: meanings = [[\"Parity bit\",\"makes the number of ones odd or even\"],[\"Check digit\",\"ends a barcode,and is worked out from the rest\"],[\"Repetition code\",\"sends each bit several times,and takes a vote\"],[\"Parity disk\",\"lets a failed drive be rebuilt\"],[\"XOR gate\",\"gives 1 when its two inputs differ\"],[\"Byte\",\"holds one of 256 values\"],]"
      - "let: telling = {\"Parity disk\":\"rebuilt\",\"Byte\":(2**8)|str,\"Check digit\":\"barcode\",\"XOR gate\":\"differ\",\"Parity bit\":\"even\",\"Repetition code\":\"vote\",}"
      - "part: :marks: 3 :match: sample(meanings,4)"
      - "part: Match each term with what it does."
      - "part: :marks: 2"
      - "part: Why is it better for a check digit to multiply the digits by different weights than simply to add them up?"
      - "part: space: :lines: 2"
      - "part: solution: A swap leaves a plain sum the same (1 mark), but usually changes a weighted one (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, 0b5f307c"
    answer:
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Parity bit", "makes the number of ones odd or even"], ["Parity disk", "lets a failed drive be rebuilt"], ["Byte", "holds one of 256 values"]]}
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Parity bit", "makes the number of ones odd or even"], ["Parity disk", "lets a failed drive be rebuilt"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Check digit", "ends a barcode, and is worked out from the rest"], ["Parity bit", "makes the number of ones odd or even"], ["Parity disk", "lets a failed drive be rebuilt"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Parity disk", "lets a failed drive be rebuilt"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["Byte", "holds one of 256 values"], ["Repetition code", "sends each bit several times, and takes a vote"]]}
      - {a: [["Byte", "holds one of 256 values"], ["Parity bit", "makes the number of ones odd or even"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Byte", "holds one of 256 values"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Parity bit", "makes the number of ones odd or even"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
      - {a: [["XOR gate", "gives 1 when its two inputs differ"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["Parity disk", "lets a failed drive be rebuilt"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Parity bit", "makes the number of ones odd or even"], ["Byte", "holds one of 256 values"]]}
      - {a: [["Byte", "holds one of 256 values"], ["Repetition code", "sends each bit several times, and takes a vote"], ["XOR gate", "gives 1 when its two inputs differ"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["Check digit", "ends a barcode, and is worked out from the rest"], ["Byte", "holds one of 256 values"], ["Parity bit", "makes the number of ones odd or even"], ["Repetition code", "sends each bit several times, and takes a vote"]]}
      - {a: [["Byte", "holds one of 256 values"], ["XOR gate", "gives 1 when its two inputs differ"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["Parity bit", "makes the number of ones odd or even"]]}
      - {a: [["Check digit", "ends a barcode, and is worked out from the rest"], ["Parity bit", "makes the number of ones odd or even"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["Parity disk", "lets a failed drive be rebuilt"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["Byte", "holds one of 256 values"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Check digit", "ends a barcode, and is worked out from the rest"], ["Parity disk", "lets a failed drive be rebuilt"], ["Repetition code", "sends each bit several times, and takes a vote"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Parity bit", "makes the number of ones odd or even"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["Byte", "holds one of 256 values"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["Parity bit", "makes the number of ones odd or even"]]}
      - {a: [["Parity bit", "makes the number of ones odd or even"], ["Byte", "holds one of 256 values"], ["XOR gate", "gives 1 when its two inputs differ"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["Check digit", "ends a barcode, and is worked out from the rest"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["XOR gate", "gives 1 when its two inputs differ"], ["Parity bit", "makes the number of ones odd or even"], ["Byte", "holds one of 256 values"], ["Repetition code", "sends each bit several times, and takes a vote"]]}
      - {a: [["Byte", "holds one of 256 values"], ["Repetition code", "sends each bit several times, and takes a vote"], ["XOR gate", "gives 1 when its two inputs differ"], ["Parity bit", "makes the number of ones odd or even"]]}
      - {a: [["Parity disk", "lets a failed drive be rebuilt"], ["XOR gate", "gives 1 when its two inputs differ"], ["Byte", "holds one of 256 values"], ["Parity bit", "makes the number of ones odd or even"]]}
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["Parity disk", "lets a failed drive be rebuilt"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Parity disk", "lets a failed drive be rebuilt"], ["Byte", "holds one of 256 values"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
      - {a: [["Byte", "holds one of 256 values"], ["XOR gate", "gives 1 when its two inputs differ"], ["Parity disk", "lets a failed drive be rebuilt"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
      - {a: [["Check digit", "ends a barcode, and is worked out from the rest"], ["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["XOR gate", "gives 1 when its two inputs differ"]]}
      - {a: [["Check digit", "ends a barcode, and is worked out from the rest"], ["Byte", "holds one of 256 values"], ["Parity bit", "makes the number of ones odd or even"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["Parity bit", "makes the number of ones odd or even"], ["Byte", "holds one of 256 values"], ["XOR gate", "gives 1 when its two inputs differ"], ["Parity disk", "lets a failed drive be rebuilt"]]}
      - {a: [["XOR gate", "gives 1 when its two inputs differ"], ["Parity disk", "lets a failed drive be rebuilt"], ["Parity bit", "makes the number of ones odd or even"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
      - {a: [["Repetition code", "sends each bit several times, and takes a vote"], ["Byte", "holds one of 256 values"], ["Parity bit", "makes the number of ones odd or even"], ["Check digit", "ends a barcode, and is worked out from the rest"]]}
    values:
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #6ddf07d1; part #774ce025; choices = [\"gives 1 when its two inputs differ\", \"ends a barcode, and is worked out from the rest\", \"sends each bit several times, and takes a vote\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #7d79bd72; part #774ce025; choices = [\"makes the number of ones odd or even\", \"sends each bit several times, and takes a vote\", \"holds one of 256 values\", \"lets a failed drive be rebuilt\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #312fff92; part #774ce025; choices = [\"sends each bit several times, and takes a vote\", \"lets a failed drive be rebuilt\", \"gives 1 when its two inputs differ\", \"makes the number of ones odd or even\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #f9cb2c3c; part #774ce025; choices = [\"lets a failed drive be rebuilt\", \"makes the number of ones odd or even\", \"ends a barcode, and is worked out from the rest\", \"gives 1 when its two inputs differ\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #6a1d947a; part #774ce025; choices = [\"lets a failed drive be rebuilt\", \"ends a barcode, and is worked out from the rest\", \"sends each bit several times, and takes a vote\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #dedee3a8; part #774ce025; choices = [\"ends a barcode, and is worked out from the rest\", \"makes the number of ones odd or even\", \"holds one of 256 values\", \"gives 1 when its two inputs differ\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #ecf6530a; part #774ce025; choices = [\"makes the number of ones odd or even\", \"ends a barcode, and is worked out from the rest\", \"sends each bit several times, and takes a vote\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #ed7b0596; part #774ce025; choices = [\"holds one of 256 values\", \"gives 1 when its two inputs differ\", \"lets a failed drive be rebuilt\", \"sends each bit several times, and takes a vote\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #4bd07d96; part #774ce025; choices = [\"sends each bit several times, and takes a vote\", \"lets a failed drive be rebuilt\", \"makes the number of ones odd or even\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #34c62b3e; part #774ce025; choices = [\"lets a failed drive be rebuilt\", \"holds one of 256 values\", \"gives 1 when its two inputs differ\", \"sends each bit several times, and takes a vote\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #d08ee137; part #774ce025; choices = [\"sends each bit several times, and takes a vote\", \"holds one of 256 values\", \"ends a barcode, and is worked out from the rest\", \"makes the number of ones odd or even\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #873fe2cd; part #774ce025; choices = [\"holds one of 256 values\", \"ends a barcode, and is worked out from the rest\", \"makes the number of ones odd or even\", \"gives 1 when its two inputs differ\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #4829b276; part #774ce025; choices = [\"sends each bit several times, and takes a vote\", \"makes the number of ones odd or even\", \"ends a barcode, and is worked out from the rest\", \"lets a failed drive be rebuilt\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #672e1e0b; part #774ce025; choices = [\"holds one of 256 values\", \"lets a failed drive be rebuilt\", \"gives 1 when its two inputs differ\", \"ends a barcode, and is worked out from the rest\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #cb892f17; part #774ce025; choices = [\"gives 1 when its two inputs differ\", \"lets a failed drive be rebuilt\", \"sends each bit several times, and takes a vote\", \"ends a barcode, and is worked out from the rest\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #5303225b; part #774ce025; choices = [\"makes the number of ones odd or even\", \"holds one of 256 values\", \"sends each bit several times, and takes a vote\", \"lets a failed drive be rebuilt\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #88e722a5; part #774ce025; choices = [\"holds one of 256 values\", \"ends a barcode, and is worked out from the rest\", \"makes the number of ones odd or even\", \"sends each bit several times, and takes a vote\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #cbc5a39c; part #774ce025; choices = [\"gives 1 when its two inputs differ\", \"ends a barcode, and is worked out from the rest\", \"holds one of 256 values\", \"makes the number of ones odd or even\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #350b15ed; part #774ce025; choices = [\"ends a barcode, and is worked out from the rest\", \"holds one of 256 values\", \"lets a failed drive be rebuilt\", \"sends each bit several times, and takes a vote\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #fc980079; part #774ce025; choices = [\"sends each bit several times, and takes a vote\", \"gives 1 when its two inputs differ\", \"makes the number of ones odd or even\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #4b2c7dda; part #774ce025; choices = [\"sends each bit several times, and takes a vote\", \"makes the number of ones odd or even\", \"gives 1 when its two inputs differ\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #b29d6b4b; part #774ce025; choices = [\"lets a failed drive be rebuilt\", \"holds one of 256 values\", \"gives 1 when its two inputs differ\", \"makes the number of ones odd or even\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #19ee3eb5; part #774ce025; choices = [\"holds one of 256 values\", \"ends a barcode, and is worked out from the rest\", \"sends each bit several times, and takes a vote\", \"lets a failed drive be rebuilt\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #48269d9c; part #774ce025; choices = [\"holds one of 256 values\", \"lets a failed drive be rebuilt\", \"sends each bit several times, and takes a vote\", \"ends a barcode, and is worked out from the rest\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #42864593; part #774ce025; choices = [\"gives 1 when its two inputs differ\", \"lets a failed drive be rebuilt\", \"ends a barcode, and is worked out from the rest\", \"holds one of 256 values\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #dd6d80fc; part #774ce025; choices = [\"gives 1 when its two inputs differ\", \"holds one of 256 values\", \"ends a barcode, and is worked out from the rest\", \"sends each bit several times, and takes a vote\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #25988626; part #774ce025; choices = [\"holds one of 256 values\", \"ends a barcode, and is worked out from the rest\", \"lets a failed drive be rebuilt\", \"makes the number of ones odd or even\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #c94ed75a; part #774ce025; choices = [\"gives 1 when its two inputs differ\", \"lets a failed drive be rebuilt\", \"holds one of 256 values\", \"makes the number of ones odd or even\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #1a244ca5; part #774ce025; choices = [\"makes the number of ones odd or even\", \"ends a barcode, and is worked out from the rest\", \"lets a failed drive be rebuilt\", \"gives 1 when its two inputs differ\"]"
      - "meanings = [[\"Parity bit\", \"makes the number of ones odd or even\"], [\"Check digit\", \"ends a barcode, and is worked out from the rest\"], [\"Repetition code\", \"sends each bit several times, and takes a vote\"], [\"Parity disk\", \"lets a failed drive be rebuilt\"], [\"XOR gate\", \"gives 1 when its two inputs differ\"], [\"Byte\", \"holds one of 256 values\"]]; telling = {\"Parity disk\": \"rebuilt\", \"Byte\": \"256\", \"Check digit\": \"barcode\", \"XOR gate\": \"differ\", \"Parity bit\": \"even\", \"Repetition code\": \"vote\"}; part #13bb1b44; part #774ce025; choices = [\"ends a barcode, and is worked out from the rest\", \"makes the number of ones odd or even\", \"sends each bit several times, and takes a vote\", \"holds one of 256 values\"]"
  terms.part-796e5b55-1:
    directive: "part"
    options: {marks: "3", match: "sample(meanings,4)"}
  terms.part-ce9cb3e5-1:
    directive: "part"
    options: {marks: "2"}
  terms.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  thrice:
    directive: "question"
    options: {level: "support"}
    drawn: "be98663525858aab"
    it reads:
      - "let: message = randint(1,14)|binary(width=4)|digits"
      - "let: slips = [randint(0,3)for bit in message]"
      - "let: got = [[xor(message[k],1 if slips[k]==place else 0)for place in range(end=3)]|join for k in range(end=4)]"
      - "let: length = randint(11,30)"
      - "Each bit was sent three times, and this arrived: {eval}`got | join(sep=\" \")`"
      - "part: :marks: 2 :answer: message|join"
      - "part: Take a vote in each block. What was the message?"
      - "part: :marks: 1 :answer: 3*length :unit: bits"
      - "part: Another message has {eval}`length` bits. How many are sent?"
    "it stands in": "paper"
    in the maker: "120 copies, b05d2b4d"
    answer:
      - {a: "1101", b: 60}
      - {a: "1001", b: 54}
      - {a: "0001", b: 36}
      - {a: "1010", b: 72}
      - {a: "1101", b: 87}
      - {a: "1001", b: 39}
      - {a: "1100", b: 81}
      - {a: "1010", b: 45}
      - {a: "1010", b: 63}
      - {a: "1001", b: 60}
      - {a: "1011", b: 42}
      - {a: "0100", b: 57}
      - {a: "0101", b: 57}
      - {a: "1011", b: 90}
      - {a: "0010", b: 87}
      - {a: "0010", b: 51}
      - {a: "1101", b: 87}
      - {a: "0111", b: 87}
      - {a: "0101", b: 72}
      - {a: "1001", b: 90}
      - {a: "1101", b: 72}
      - {a: "1011", b: 87}
      - {a: "1101", b: 72}
      - {a: "1110", b: 54}
      - {a: "0110", b: 54}
      - {a: "1000", b: 39}
      - {a: "0101", b: 48}
      - {a: "0110", b: 90}
      - {a: "1000", b: 90}
      - {a: "1001", b: 69}
    values:
      - "message = [1, 1, 0, 1]; slips = [1, 3, 2, 0]; got = [\"101\", \"111\", \"001\", \"011\"]; length = 20; part #539ff315; part #9dec693f; got | join(sep=\" \") = \"101 111 001 011\""
      - "message = [1, 0, 0, 1]; slips = [0, 1, 2, 2]; got = [\"011\", \"010\", \"001\", \"110\"]; length = 18; part #577c1825; part #e2e1ec87; got | join(sep=\" \") = \"011 010 001 110\""
      - "message = [0, 0, 0, 1]; slips = [1, 0, 0, 2]; got = [\"010\", \"100\", \"100\", \"110\"]; length = 12; part #360437f3; part #79a005dd; got | join(sep=\" \") = \"010 100 100 110\""
      - "message = [1, 0, 1, 0]; slips = [3, 3, 1, 0]; got = [\"111\", \"000\", \"101\", \"100\"]; length = 24; part #a4eac576; part #f3069e4e; got | join(sep=\" \") = \"111 000 101 100\""
      - "message = [1, 1, 0, 1]; slips = [3, 3, 3, 1]; got = [\"111\", \"111\", \"000\", \"101\"]; length = 29; part #539ff315; part #1c591ee5; got | join(sep=\" \") = \"111 111 000 101\""
      - "message = [1, 0, 0, 1]; slips = [1, 1, 0, 0]; got = [\"101\", \"010\", \"100\", \"011\"]; length = 13; part #577c1825; part #26b4631c; got | join(sep=\" \") = \"101 010 100 011\""
      - "message = [1, 1, 0, 0]; slips = [3, 2, 3, 2]; got = [\"111\", \"110\", \"000\", \"001\"]; length = 27; part #38754899; part #f4e75d69; got | join(sep=\" \") = \"111 110 000 001\""
      - "message = [1, 0, 1, 0]; slips = [0, 1, 3, 1]; got = [\"011\", \"010\", \"111\", \"010\"]; length = 15; part #a4eac576; part #e5447ce2; got | join(sep=\" \") = \"011 010 111 010\""
      - "message = [1, 0, 1, 0]; slips = [2, 2, 1, 2]; got = [\"110\", \"001\", \"101\", \"001\"]; length = 21; part #a4eac576; part #28fb5c3d; got | join(sep=\" \") = \"110 001 101 001\""
      - "message = [1, 0, 0, 1]; slips = [0, 2, 3, 3]; got = [\"011\", \"001\", \"000\", \"111\"]; length = 20; part #577c1825; part #9dec693f; got | join(sep=\" \") = \"011 001 000 111\""
      - "message = [1, 0, 1, 1]; slips = [2, 2, 1, 1]; got = [\"110\", \"001\", \"101\", \"101\"]; length = 14; part #cd389631; part #f85ee285; got | join(sep=\" \") = \"110 001 101 101\""
      - "message = [0, 1, 0, 0]; slips = [1, 3, 2, 0]; got = [\"010\", \"111\", \"001\", \"100\"]; length = 19; part #a804e83e; part #5de39957; got | join(sep=\" \") = \"010 111 001 100\""
      - "message = [0, 1, 0, 1]; slips = [3, 3, 2, 0]; got = [\"000\", \"111\", \"001\", \"011\"]; length = 19; part #2cba3a7c; part #5de39957; got | join(sep=\" \") = \"000 111 001 011\""
      - "message = [1, 0, 1, 1]; slips = [0, 1, 3, 0]; got = [\"011\", \"010\", \"111\", \"011\"]; length = 30; part #cd389631; part #f29d1634; got | join(sep=\" \") = \"011 010 111 011\""
      - "message = [0, 0, 1, 0]; slips = [1, 3, 0, 2]; got = [\"010\", \"000\", \"011\", \"001\"]; length = 29; part #8bec1480; part #1c591ee5; got | join(sep=\" \") = \"010 000 011 001\""
      - "message = [0, 0, 1, 0]; slips = [2, 3, 1, 2]; got = [\"001\", \"000\", \"101\", \"001\"]; length = 17; part #8bec1480; part #881dc1cb; got | join(sep=\" \") = \"001 000 101 001\""
      - "message = [1, 1, 0, 1]; slips = [3, 3, 3, 0]; got = [\"111\", \"111\", \"000\", \"011\"]; length = 29; part #539ff315; part #1c591ee5; got | join(sep=\" \") = \"111 111 000 011\""
      - "message = [0, 1, 1, 1]; slips = [1, 3, 3, 1]; got = [\"010\", \"111\", \"111\", \"101\"]; length = 29; part #e34904be; part #1c591ee5; got | join(sep=\" \") = \"010 111 111 101\""
      - "message = [0, 1, 0, 1]; slips = [2, 3, 3, 1]; got = [\"001\", \"111\", \"000\", \"101\"]; length = 24; part #2cba3a7c; part #f3069e4e; got | join(sep=\" \") = \"001 111 000 101\""
      - "message = [1, 0, 0, 1]; slips = [0, 3, 0, 2]; got = [\"011\", \"000\", \"100\", \"110\"]; length = 30; part #577c1825; part #f29d1634; got | join(sep=\" \") = \"011 000 100 110\""
      - "message = [1, 1, 0, 1]; slips = [1, 0, 0, 3]; got = [\"101\", \"011\", \"100\", \"111\"]; length = 24; part #539ff315; part #f3069e4e; got | join(sep=\" \") = \"101 011 100 111\""
      - "message = [1, 0, 1, 1]; slips = [1, 1, 0, 3]; got = [\"101\", \"010\", \"011\", \"111\"]; length = 29; part #cd389631; part #1c591ee5; got | join(sep=\" \") = \"101 010 011 111\""
      - "message = [1, 1, 0, 1]; slips = [0, 1, 1, 3]; got = [\"011\", \"101\", \"010\", \"111\"]; length = 24; part #539ff315; part #f3069e4e; got | join(sep=\" \") = \"011 101 010 111\""
      - "message = [1, 1, 1, 0]; slips = [2, 2, 2, 2]; got = [\"110\", \"110\", \"110\", \"001\"]; length = 18; part #7c0a46d2; part #e2e1ec87; got | join(sep=\" \") = \"110 110 110 001\""
      - "message = [0, 1, 1, 0]; slips = [0, 2, 1, 1]; got = [\"100\", \"110\", \"101\", \"010\"]; length = 18; part #1896d9ce; part #e2e1ec87; got | join(sep=\" \") = \"100 110 101 010\""
      - "message = [1, 0, 0, 0]; slips = [3, 1, 1, 1]; got = [\"111\", \"010\", \"010\", \"010\"]; length = 13; part #f2426fab; part #26b4631c; got | join(sep=\" \") = \"111 010 010 010\""
      - "message = [0, 1, 0, 1]; slips = [2, 0, 2, 2]; got = [\"001\", \"011\", \"001\", \"110\"]; length = 16; part #2cba3a7c; part #ecafa4d8; got | join(sep=\" \") = \"001 011 001 110\""
      - "message = [0, 1, 1, 0]; slips = [2, 3, 0, 0]; got = [\"001\", \"111\", \"011\", \"100\"]; length = 30; part #1896d9ce; part #f29d1634; got | join(sep=\" \") = \"001 111 011 100\""
      - "message = [1, 0, 0, 0]; slips = [3, 2, 0, 1]; got = [\"111\", \"001\", \"100\", \"010\"]; length = 30; part #f2426fab; part #f29d1634; got | join(sep=\" \") = \"111 001 100 010\""
      - "message = [1, 0, 0, 1]; slips = [0, 3, 3, 0]; got = [\"011\", \"000\", \"000\", \"011\"]; length = 23; part #577c1825; part #aada79e7; got | join(sep=\" \") = \"011 000 000 011\""
  thrice.part-c9c2bf28-1:
    directive: "part"
    options: {marks: "1", answer: "3*length", unit: "bits"}
  thrice.part-e6a75617-1:
    directive: "part"
    options: {marks: "2", answer: "message|join"}
  ticket:
    directive: "question"
    options: {level: "support"}
    drawn: "be308446561aacc8"
    it reads:
      - "let: digits = [randint(1,6)for k in range(end=4)]"
      - "A ticket’s number starts with these digits. A check digit comes next."
      - "table: :for: k in range(end=4) :across: true"
      - "part: :marks: 2 :answer: digits[0::2]|sum+3*digits[1::2]|sum"
      - "part: Multiply, and add up your four answers."
      - "part: space: :lines: 1"
      - "part: solution: {eval}`digits[0]` + {eval}`3 * digits[1]` + {eval}`digits[2]` + {eval}`3 * digits[3]` = {eval}`answer`"
      - "part: :marks: 1 :follow: weighted :answer: (10-weighted.answer%10)%10"
      - "part: Which check digit brings that total up to a multiple of 10?"
      - "part: :marks: 2"
      - "part: The number is typed in with one digit wrong. How does the computer know?"
      - "part: space: :lines: 2"
      - "part: solution: It works out the total again (1 mark), which is no longer a multiple of 10 (1 mark)."
    "it stands in": "paper"
    in the maker: "120 copies, ec8980ce"
    answer:
      - {a: 17, b: 3}
      - {a: 32, b: 8}
      - {a: 21, b: 9}
      - {a: 42, b: 8}
      - {a: 30, b: 0}
      - {a: 29, b: 1}
      - {a: 27, b: 3}
      - {a: 22, b: 8}
      - {a: 26, b: 4}
      - {a: 17, b: 3}
      - {a: 21, b: 9}
      - {a: 25, b: 5}
      - {a: 22, b: 8}
      - {a: 20, b: 0}
      - {a: 32, b: 8}
      - {a: 44, b: 6}
      - {a: 29, b: 1}
      - {a: 26, b: 4}
      - {a: 24, b: 6}
      - {a: 45, b: 5}
      - {a: 39, b: 1}
      - {a: 20, b: 0}
      - {a: 16, b: 4}
      - {a: 25, b: 5}
      - {a: 35, b: 5}
      - {a: 38, b: 2}
      - {a: 32, b: 8}
      - {a: 25, b: 5}
      - {a: 43, b: 7}
      - {a: 28, b: 2}
    values:
      - "digits = [3, 2, 2, 2]; table #780d8dde; weighted #4f97e7d2; part #f0922a74; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 6; digits[0] = 3; digits[2] = 2"
      - "digits = [4, 6, 4, 2]; table #5414c9db; weighted #3b43f315; part #9310c24e; part #774ce025; 3 * digits[1] = 18; 3 * digits[3] = 6; digits[0] = 4; digits[2] = 4"
      - "digits = [3, 2, 6, 2]; table #cbc4c2d8; weighted #cea8689c; part #1868470d; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 6; digits[0] = 3; digits[2] = 6"
      - "digits = [3, 5, 6, 6]; table #4ef14138; weighted #f85ee285; part #9310c24e; part #774ce025; 3 * digits[1] = 15; 3 * digits[3] = 18; digits[0] = 3; digits[2] = 6"
      - "digits = [3, 4, 6, 3]; table #2b997afa; weighted #e5ba1f6f; part #cf427d8e; part #774ce025; 3 * digits[1] = 12; 3 * digits[3] = 9; digits[0] = 3; digits[2] = 6"
      - "digits = [6, 5, 5, 1]; table #148cf939; weighted #0da2aa87; part #5d1aa82f; part #774ce025; 3 * digits[1] = 15; 3 * digits[3] = 3; digits[0] = 6; digits[2] = 5"
      - "digits = [4, 5, 2, 2]; table #b3c1b709; weighted #5453e29c; part #f0922a74; part #774ce025; 3 * digits[1] = 15; 3 * digits[3] = 6; digits[0] = 4; digits[2] = 2"
      - "digits = [4, 1, 3, 4]; table #2e1ad9e3; weighted #5f32c0e8; part #9310c24e; part #774ce025; 3 * digits[1] = 3; 3 * digits[3] = 12; digits[0] = 4; digits[2] = 3"
      - "digits = [2, 4, 3, 3]; table #9e9d88fc; weighted #cc1973c4; part #fb48cb3f; part #774ce025; 3 * digits[1] = 12; 3 * digits[3] = 9; digits[0] = 2; digits[2] = 3"
      - "digits = [6, 1, 2, 2]; table #0f665242; weighted #4f97e7d2; part #f0922a74; part #774ce025; 3 * digits[1] = 3; 3 * digits[3] = 6; digits[0] = 6; digits[2] = 2"
      - "digits = [2, 2, 4, 3]; table #89e419ad; weighted #cea8689c; part #1868470d; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 9; digits[0] = 2; digits[2] = 4"
      - "digits = [6, 2, 4, 3]; table #ef8cc4ec; weighted #041fe47d; part #89da4a57; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 9; digits[0] = 6; digits[2] = 4"
      - "digits = [2, 2, 2, 4]; table #4536e287; weighted #5f32c0e8; part #9310c24e; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 12; digits[0] = 2; digits[2] = 2"
      - "digits = [5, 2, 3, 2]; table #f3d2da75; weighted #503ee69d; part #cf427d8e; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 6; digits[0] = 5; digits[2] = 3"
      - "digits = [5, 2, 6, 5]; table #aa593f5c; weighted #3b43f315; part #9310c24e; part #774ce025; 3 * digits[1] = 6; 3 * digits[3] = 15; digits[0] = 5; digits[2] = 6"
      - "digits = [6, 6, 2, 6]; table #587382a9; weighted #4c1e139c; part #48e5da76; part #774ce025; 3 * digits[1] = 18; 3 * digits[3] = 18; digits[0] = 6; digits[2] = 2"
      - "digits = [5, 4, 6, 2]; table #846f69d5; weighted #0da2aa87; part #5d1aa82f; part #774ce025; 3 * digits[1] = 12; 3 * digits[3] = 6; digits[0] = 5; digits[2] = 6"
      - "digits = [2, 4, 6, 2]; table #5630d865; weighted #cc1973c4; part #fb48cb3f; part #774ce025; 3 * digits[1] = 12; 3 * digits[3] = 6; digits[0] = 2; digits[2] = 6"
      - "digits = [1, 4, 2, 3]; table #f65ae298; weighted #8bbaa6c6; part #48e5da76; part #774ce025; 3 * digits[1] = 12; 3 * digits[3] = 9; digits[0] = 1; digits[2] = 2"
      - "digits = [6, 6, 3, 6]; table #7ca6685f; weighted #e5447ce2; part #89da4a57; part #774ce025; 3 * digits[1] = 18; 3 * digits[3] = 18; digits[0] = 6; digits[2] = 3"
      - "digits = [5, 6, 1, 5]; table #c6c8a11e; weighted #26b4631c; part #5d1aa82f; part #774ce025; 3 * digits[1] = 18; 3 * digits[3] = 15; digits[0] = 5; digits[2] = 1"
      - "digits = [1, 3, 4, 2]; table #1fed16d4; weighted #503ee69d; part #cf427d8e; part #774ce025; 3 * digits[1] = 9; 3 * digits[3] = 6; digits[0] = 1; digits[2] = 4"
      - "digits = [5, 1, 5, 1]; table #565094c3; weighted #898ea403; part #fb48cb3f; part #774ce025; 3 * digits[1] = 3; 3 * digits[3] = 3; digits[0] = 5; digits[2] = 5"
      - "digits = [5, 3, 5, 2]; table #ad399982; weighted #041fe47d; part #89da4a57; part #774ce025; 3 * digits[1] = 9; 3 * digits[3] = 6; digits[0] = 5; digits[2] = 5"
      - "digits = [2, 6, 3, 4]; table #4e87e1b3; weighted #5b5ca424; part #89da4a57; part #774ce025; 3 * digits[1] = 18; 3 * digits[3] = 12; digits[0] = 2; digits[2] = 3"
      - "digits = [6, 5, 2, 5]; table #9c8e9919; weighted #e5ef8fbf; part #6f5cca4a; part #774ce025; 3 * digits[1] = 15; 3 * digits[3] = 15; digits[0] = 6; digits[2] = 2"
      - "digits = [3, 5, 2, 4]; table #33aabc38; weighted #3b43f315; part #9310c24e; part #774ce025; 3 * digits[1] = 15; 3 * digits[3] = 12; digits[0] = 3; digits[2] = 2"
      - "digits = [2, 1, 2, 6]; table #93ffb4fb; weighted #041fe47d; part #89da4a57; part #774ce025; 3 * digits[1] = 3; 3 * digits[3] = 18; digits[0] = 2; digits[2] = 2"
      - "digits = [6, 5, 4, 6]; table #16493694; weighted #01044f6c; part #15c326b7; part #774ce025; 3 * digits[1] = 15; 3 * digits[3] = 18; digits[0] = 6; digits[2] = 4"
      - "digits = [6, 3, 1, 4]; table #0300e680; weighted #6dbb8361; part #6f5cca4a; part #774ce025; 3 * digits[1] = 9; 3 * digits[3] = 12; digits[0] = 6; digits[2] = 1"
  ticket.part-ce9cb3e5-1:
    directive: "part"
    options: {marks: "2"}
  ticket.part-f3d24e71-1:
    directive: "part"
    options: {marks: "1", follow: "weighted", answer: "(10-weighted.answer%10)%10"}
  ticket.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  ticket.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  ticket.table-46efd836-1:
    directive: "table"
    options: {for: "k in range(end=4)", across: "true"}
  ticket.weighted:
    directive: "part"
    options: {marks: "2", answer: "digits[0::2]|sum+3*digits[1::2]|sum"}
  two_disks:
    directive: "question"
    options: {where: "one!=parity", marks: "2", level: "support", answer: "xor(one,parity)|binary(width=4)"}
    drawn: "0f08ea6c895bd811"
    it reads:
      - "let: one = randint(1,15)"
      - "let: parity = randint(1,15)"
      - "Each column held an even number of ones, until disk B failed. What were its four bits?"
      - "table: :rows: [[\"Disk A\"]+one|binary(width=4)|digits,[\"Disk B\",\"?\",\"?\",\"?\",\"?\"],[\"Parity disk\"]+parity|binary(width=4)|digits]"
    "it stands in": "paper"
    in the maker: "120 copies, 70ad18c1"
    answer:
      - "1011"
      - "1101"
      - "0011"
      - "0111"
      - "1101"
      - "0101"
      - "1110"
      - "1101"
      - "1011"
      - "1110"
      - "0100"
      - "1000"
      - "0010"
      - "1110"
      - "0100"
      - "0110"
      - "1001"
      - "1011"
      - "0011"
      - "1110"
      - "1000"
      - "1110"
      - "0111"
      - "0011"
      - "0110"
      - "0010"
      - "1000"
      - "1001"
      - "1011"
      - "0110"
    values:
      - "one = 13; parity = 6; table #af52befb"
      - "one = 9; parity = 4; table #3df1e440"
      - "one = 15; parity = 12; table #c6c53259"
      - "one = 6; parity = 1; table #5990abe0"
      - "one = 8; parity = 5; table #b8baa69f"
      - "one = 4; parity = 1; table #1a0747b0"
      - "one = 2; parity = 12; table #33a5cb2d"
      - "one = 15; parity = 2; table #2dadec85"
      - "one = 3; parity = 8; table #b48a5168"
      - "one = 10; parity = 4; table #cb015faa"
      - "one = 10; parity = 14; table #b81ef738"
      - "one = 5; parity = 13; table #fd43275d"
      - "one = 10; parity = 8; table #f43a87b9"
      - "one = 13; parity = 3; table #8d9c9731"
      - "one = 2; parity = 6; table #ec67a8b9"
      - "one = 7; parity = 1; table #b963f5ae"
      - "one = 10; parity = 3; table #700c070b"
      - "one = 2; parity = 9; table #f4f816ea"
      - "one = 8; parity = 11; table #4c2f2427"
      - "one = 15; parity = 1; table #1495661d"
      - "one = 10; parity = 2; table #33d7d1ed"
      - "one = 1; parity = 15; table #0ce686b1"
      - "one = 13; parity = 10; table #2b99f498"
      - "one = 11; parity = 8; table #acb1818e"
      - "one = 9; parity = 15; table #e9331308"
      - "one = 11; parity = 9; table #8ad318f5"
      - "one = 4; parity = 12; table #2b8afd8a"
      - "one = 13; parity = 4; table #513fce22"
      - "one = 9; parity = 2; table #f9c16085"
      - "one = 14; parity = 8; table #333f5d95"
  two_disks.table-e00d11b1-1:
    directive: "table"
    options: {rows: "[[\"Disk A\"]+one|binary(width=4)|digits,[\"Disk B\",\"?\",\"?\",\"?\",\"?\"],[\"Parity disk\"]+parity|binary(width=4)|digits]"}
  vote:
    directive: "question"
    options: {marks: "3", answer: "message|join"}
    drawn: "a4f6990dc6e72534"
    it reads:
      - "let: message = randint(1,62)|binary(width=6)|digits"
      - "let: slips = [randint(0,4)for bit in message]"
      - "let: got = [[xor(message[k],1 if slips[k]==place else 0)for place in range(end=3)]|join for k in range(end=6)]"
      - "Each bit of a message was sent three times in a row, and {eval}`got | join(sep=\" \")` arrived. What was the message, most likely?"
      - "space: :lines: 1"
    "it stands in": "last"
    in the maker: "120 copies, 68b36581"
    answer:
      - "111101"
      - "000111"
      - "101001"
      - "110100"
      - "000101"
      - "111000"
      - "101000"
      - "010110"
      - "000010"
      - "110001"
      - "001011"
      - "101111"
      - "010011"
      - "011111"
      - "100000"
      - "001110"
      - "010100"
      - "111011"
      - "110000"
      - "000100"
      - "111101"
      - "110000"
      - "111010"
      - "110100"
      - "100001"
      - "100100"
      - "100001"
      - "100111"
      - "101100"
      - "101100"
    values:
      - "message = [1, 1, 1, 1, 0, 1]; slips = [4, 1, 2, 3, 1, 3]; got = [\"111\", \"101\", \"110\", \"111\", \"010\", \"111\"]; got | join(sep=\" \") = \"111 101 110 111 010 111\""
      - "message = [0, 0, 0, 1, 1, 1]; slips = [0, 3, 0, 1, 4, 2]; got = [\"100\", \"000\", \"100\", \"101\", \"111\", \"110\"]; got | join(sep=\" \") = \"100 000 100 101 111 110\""
      - "message = [1, 0, 1, 0, 0, 1]; slips = [2, 3, 0, 3, 3, 0]; got = [\"110\", \"000\", \"011\", \"000\", \"000\", \"011\"]; got | join(sep=\" \") = \"110 000 011 000 000 011\""
      - "message = [1, 1, 0, 1, 0, 0]; slips = [3, 0, 0, 1, 1, 2]; got = [\"111\", \"011\", \"100\", \"101\", \"010\", \"001\"]; got | join(sep=\" \") = \"111 011 100 101 010 001\""
      - "message = [0, 0, 0, 1, 0, 1]; slips = [2, 4, 2, 1, 4, 3]; got = [\"001\", \"000\", \"001\", \"101\", \"000\", \"111\"]; got | join(sep=\" \") = \"001 000 001 101 000 111\""
      - "message = [1, 1, 1, 0, 0, 0]; slips = [1, 3, 1, 4, 1, 2]; got = [\"101\", \"111\", \"101\", \"000\", \"010\", \"001\"]; got | join(sep=\" \") = \"101 111 101 000 010 001\""
      - "message = [1, 0, 1, 0, 0, 0]; slips = [4, 1, 1, 1, 3, 0]; got = [\"111\", \"010\", \"101\", \"010\", \"000\", \"100\"]; got | join(sep=\" \") = \"111 010 101 010 000 100\""
      - "message = [0, 1, 0, 1, 1, 0]; slips = [2, 2, 2, 0, 2, 0]; got = [\"001\", \"110\", \"001\", \"011\", \"110\", \"100\"]; got | join(sep=\" \") = \"001 110 001 011 110 100\""
      - "message = [0, 0, 0, 0, 1, 0]; slips = [0, 0, 1, 1, 3, 3]; got = [\"100\", \"100\", \"010\", \"010\", \"111\", \"000\"]; got | join(sep=\" \") = \"100 100 010 010 111 000\""
      - "message = [1, 1, 0, 0, 0, 1]; slips = [3, 3, 4, 1, 0, 1]; got = [\"111\", \"111\", \"000\", \"010\", \"100\", \"101\"]; got | join(sep=\" \") = \"111 111 000 010 100 101\""
      - "message = [0, 0, 1, 0, 1, 1]; slips = [2, 2, 4, 1, 2, 4]; got = [\"001\", \"001\", \"111\", \"010\", \"110\", \"111\"]; got | join(sep=\" \") = \"001 001 111 010 110 111\""
      - "message = [1, 0, 1, 1, 1, 1]; slips = [2, 4, 0, 2, 4, 3]; got = [\"110\", \"000\", \"011\", \"110\", \"111\", \"111\"]; got | join(sep=\" \") = \"110 000 011 110 111 111\""
      - "message = [0, 1, 0, 0, 1, 1]; slips = [1, 2, 2, 3, 1, 1]; got = [\"010\", \"110\", \"001\", \"000\", \"101\", \"101\"]; got | join(sep=\" \") = \"010 110 001 000 101 101\""
      - "message = [0, 1, 1, 1, 1, 1]; slips = [0, 1, 1, 2, 2, 1]; got = [\"100\", \"101\", \"101\", \"110\", \"110\", \"101\"]; got | join(sep=\" \") = \"100 101 101 110 110 101\""
      - "message = [1, 0, 0, 0, 0, 0]; slips = [0, 2, 2, 3, 4, 4]; got = [\"011\", \"001\", \"001\", \"000\", \"000\", \"000\"]; got | join(sep=\" \") = \"011 001 001 000 000 000\""
      - "message = [0, 0, 1, 1, 1, 0]; slips = [0, 3, 1, 0, 2, 2]; got = [\"100\", \"000\", \"101\", \"011\", \"110\", \"001\"]; got | join(sep=\" \") = \"100 000 101 011 110 001\""
      - "message = [0, 1, 0, 1, 0, 0]; slips = [1, 2, 3, 2, 4, 0]; got = [\"010\", \"110\", \"000\", \"110\", \"000\", \"100\"]; got | join(sep=\" \") = \"010 110 000 110 000 100\""
      - "message = [1, 1, 1, 0, 1, 1]; slips = [4, 4, 3, 4, 4, 4]; got = [\"111\", \"111\", \"111\", \"000\", \"111\", \"111\"]; got | join(sep=\" \") = \"111 111 111 000 111 111\""
      - "message = [1, 1, 0, 0, 0, 0]; slips = [1, 3, 3, 0, 0, 0]; got = [\"101\", \"111\", \"000\", \"100\", \"100\", \"100\"]; got | join(sep=\" \") = \"101 111 000 100 100 100\""
      - "message = [0, 0, 0, 1, 0, 0]; slips = [0, 4, 3, 3, 2, 1]; got = [\"100\", \"000\", \"000\", \"111\", \"001\", \"010\"]; got | join(sep=\" \") = \"100 000 000 111 001 010\""
      - "message = [1, 1, 1, 1, 0, 1]; slips = [1, 3, 1, 1, 2, 3]; got = [\"101\", \"111\", \"101\", \"101\", \"001\", \"111\"]; got | join(sep=\" \") = \"101 111 101 101 001 111\""
      - "message = [1, 1, 0, 0, 0, 0]; slips = [1, 3, 0, 0, 2, 4]; got = [\"101\", \"111\", \"100\", \"100\", \"001\", \"000\"]; got | join(sep=\" \") = \"101 111 100 100 001 000\""
      - "message = [1, 1, 1, 0, 1, 0]; slips = [4, 2, 0, 0, 0, 4]; got = [\"111\", \"110\", \"011\", \"100\", \"011\", \"000\"]; got | join(sep=\" \") = \"111 110 011 100 011 000\""
      - "message = [1, 1, 0, 1, 0, 0]; slips = [1, 3, 1, 0, 0, 4]; got = [\"101\", \"111\", \"010\", \"011\", \"100\", \"000\"]; got | join(sep=\" \") = \"101 111 010 011 100 000\""
      - "message = [1, 0, 0, 0, 0, 1]; slips = [3, 0, 0, 1, 3, 3]; got = [\"111\", \"100\", \"100\", \"010\", \"000\", \"111\"]; got | join(sep=\" \") = \"111 100 100 010 000 111\""
      - "message = [1, 0, 0, 1, 0, 0]; slips = [2, 3, 1, 4, 1, 1]; got = [\"110\", \"000\", \"010\", \"111\", \"010\", \"010\"]; got | join(sep=\" \") = \"110 000 010 111 010 010\""
      - "message = [1, 0, 0, 0, 0, 1]; slips = [0, 0, 2, 0, 4, 2]; got = [\"011\", \"100\", \"001\", \"100\", \"000\", \"110\"]; got | join(sep=\" \") = \"011 100 001 100 000 110\""
      - "message = [1, 0, 0, 1, 1, 1]; slips = [2, 3, 3, 3, 2, 2]; got = [\"110\", \"000\", \"000\", \"111\", \"110\", \"110\"]; got | join(sep=\" \") = \"110 000 000 111 110 110\""
      - "message = [1, 0, 1, 1, 0, 0]; slips = [4, 0, 0, 0, 4, 2]; got = [\"111\", \"100\", \"011\", \"011\", \"000\", \"001\"]; got | join(sep=\" \") = \"111 100 011 011 000 001\""
      - "message = [1, 0, 1, 1, 0, 0]; slips = [1, 2, 0, 3, 4, 4]; got = [\"101\", \"001\", \"011\", \"111\", \"000\", \"000\"]; got | join(sep=\" \") = \"101 001 011 111 000 000\""
  vote.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  why_check:
    directive: "question"
    options: {marks: "2", level: "support"}
    drawn: "827d21788077165a"
    it reads:
      - "A parity bit shows that a message has been damaged. Why can it not mend the message? What can the receiver do?"
      - "solution: It does not say which bit is wrong (1 mark). Ask for the message again (1 mark)."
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
