# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "(shown[0] % 9) * (shown[1] % 9)": 28
  "(x % 9) * (y % 9)": 35
  "(x + y) % 9": 3
  "100 // 9": 11
  "[n % 9 for n in starters] | join(sep=\", \", last=\" and \")": "7, 4, 0 and 1"
  difference: 3447
  example.left: 1
  example.right: 0
  "heard | join(sep=\", \", last=\" and \")": "3, 4 and 7"
  "heard | sum": 14
  hidden: 4
  jumbled: 99224
  "misread[0] | join(sep=\" and \")": "0 and 9"
  muddled: 2385
  "packed.column[\"Loose\"] | sum": 14
  "shown[0]": 58
  "shown[0] % 9": 4
  "shown[1]": 43
  "shown[1] % 9": 7
  "shown[2]": 2394
  sneaky.left: 8
  sneaky.result: 99242
  thought: 5832
  wrong.left: 8
  wrong.right: 7
  x: 347
  "x % 9": 5
  "x % 9 + y % 9": 12
  "x * y": 99242
  "x | digits | sum": 14
  "y % 9": 7
private:
  - "plan: Pupils need first: times tables, division with remainders,"
  - "solution: {eval}`[n % 9 for n in starters] | join(sep=\", \", last=\" and \")`"
  - "teacher: “Do as many as you can. I only"
  - "teacher: “Add up the digits of each number. If"
  - "solution: One again. So does a thousand."
  - "teacher: “Each bag holds nine. Ten is a bag"
  - "teacher: “Three hundreds leave three sweets. What do four"
  - "solution: Yes. $\\eval{x % 9} + \\eval{y % 9} = \\eval{x % 9 + y % 9}$, which leaves {eval}`(x + y) % 9`."
  - "teacher: “Cast out nines from each number: check my"
  - "solution: No. $\\eval{x % 9} \\times \\eval{y % 9} = \\eval{(x % 9) * (y % 9)}$ leaves {eval}`wrong.left`, but the answer leaves {eval}`wrong.right`."
  - "teacher: “Do not do the long multiplication. With your"
  - "solution: Both sides leave {eval}`sneaky.left`. But the true answer is {eval}`sneaky.result`!"
  - "teacher: “Only the answer has changed. Does it pass?"
  - "teacher: “A failed check proves that there is a"
  - "solution: Only when {eval}`misread[0] | join(sep=\" and \")` are mistaken for each other."
  - "solution: They make {eval}`heard | sum`. The next multiple of 9 is {eval}`hidden` more."
  - "teacher: “Muddling does not change the remainder, so taking"
  - "teacher: Marking"
  - "teacher: “This is the example on your sheet. Do"
  - "solution: Expect three subtractions, like $\\eval{thought} - \\eval{muddled} = \\eval{difference}$. The digits of each answer add up to a multiple of 9. If they do not, the subtraction has a slip in it."
  - "teacher: “Copy these three steps. Your helper hides a"
results:
  adding:
    directive: "question"
    options: {marks: "3", level: "support", repeat: "2"}
    drawn: "faa4a7a57c1243ac"
    it reads:
      - "let: a = randint(123,498)"
      - "let: b = randint(123,498)"
      - "let: written = a+b+choice([0,0,10,-10])"
      - "let: caught = \"no\"if check.passes else\"yes\""
      - "nines: :hidden: true"
      - "A friend says that {eval}`a` + {eval}`b` is {eval}`written`. Cast out nines."
      - "{eval}`a` leaves {eval}`a % 9`, and {eval}`b` leaves {gap}`b % 9`."
      - "{eval}`written` leaves {gap}`check.right`."
      - "Does the check catch a mistake? {gap}`caught`"
      - "solution: $\\eval{a % 9} + \\eval{b % 9} = \\eval{a % 9 + b % 9}$ leaves {eval}`check.left`."
    "it stands in": "sheet"
    in the maker: "120 copies, 9a377b81"
    answer:
      - [[4, 6, "yes"], [2, 6, "no"]]
      - [[6, 7, "yes"], [0, 1, "no"]]
      - [[1, 3, "no"], [6, 8, "no"]]
      - [[3, 8, "no"], [4, 4, "no"]]
      - [[1, 4, "no"], [8, 1, "yes"]]
      - [[1, 0, "yes"], [2, 3, "yes"]]
    values:
      - ["a = 354; b = 184; written = 528; check #082eed80; caught = \"yes\"; a % 9 = 3; a % 9 + b % 9 = 7; b % 9 = 4; check.left = 7; check.right = 6", "a = 193; b = 281; written = 474; check #946f7f39; caught = \"no\"; a % 9 = 4; a % 9 + b % 9 = 6; b % 9 = 2; check.left = 6; check.right = 6"]
      - ["a = 344; b = 366; written = 700; check #64d057e3; caught = \"yes\"; a % 9 = 2; a % 9 + b % 9 = 8; b % 9 = 6; check.left = 8; check.right = 7", "a = 181; b = 279; written = 460; check #be25a6ea; caught = \"no\"; a % 9 = 1; a % 9 + b % 9 = 1; b % 9 = 0; check.left = 1; check.right = 1"]
      - ["a = 299; b = 469; written = 768; check #56cbbf7b; caught = \"no\"; a % 9 = 2; a % 9 + b % 9 = 3; b % 9 = 1; check.left = 3; check.right = 3", "a = 488; b = 276; written = 764; check #400fb4f5; caught = \"no\"; a % 9 = 2; a % 9 + b % 9 = 8; b % 9 = 6; check.left = 8; check.right = 8"]
      - ["a = 230; b = 138; written = 368; check #8f9909a1; caught = \"no\"; a % 9 = 5; a % 9 + b % 9 = 8; b % 9 = 3; check.left = 8; check.right = 8", "a = 279; b = 130; written = 409; check #db1b29a6; caught = \"no\"; a % 9 = 0; a % 9 + b % 9 = 4; b % 9 = 4; check.left = 4; check.right = 4"]
      - ["a = 327; b = 433; written = 760; check #6ac218be; caught = \"no\"; a % 9 = 3; a % 9 + b % 9 = 4; b % 9 = 1; check.left = 4; check.right = 4", "a = 433; b = 368; written = 811; check #7829863b; caught = \"yes\"; a % 9 = 1; a % 9 + b % 9 = 9; b % 9 = 8; check.left = 0; check.right = 1"]
      - ["a = 243; b = 496; written = 729; check #b65e4bc8; caught = \"yes\"; a % 9 = 0; a % 9 + b % 9 = 1; b % 9 = 1; check.left = 1; check.right = 0", "a = 486; b = 398; written = 894; check #4275d8a3; caught = \"yes\"; a % 9 = 0; a % 9 + b % 9 = 2; b % 9 = 2; check.left = 2; check.right = 3"]
  adding.check:
    directive: "nines"
    options: {hidden: "true"}
  bags:
    directive: "let"
    value:
      - [4, 32]
      - [146, 4]
      - [202, 4]
      - [258, 4]
      - [314, 4]
      - [370, 4]
      - [426, 4]
      - [146, 60]
      - [202, 60]
      - [258, 60]
      - [314, 60]
      - [370, 60]
  blind:
    directive: "question"
    options: {where: "b%9!=0", marks: "2", level: "stretch"}
    drawn: "9967ce2650b05a8e"
    it reads:
      - "let: a = 9*randint(13,99)"
      - "let: b = randint(23,87)"
      - "A friend should work out {eval}`a` × {eval}`b`, but works out {eval}`a` × {eval}`b + 1`. Why would casting out nines miss this, whatever {eval}`a` had been multiplied by?"
      - "space: :lines: 2"
      - "solution: {eval}`a` leaves {eval}`a % 9` (1 mark), and so does every multiple of it (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, c7e1ec7c"
    values:
      - "a = 414; b = 44; a % 9 = 0; b + 1 = 45"
      - "a = 558; b = 39; a % 9 = 0; b + 1 = 40"
      - "a = 261; b = 34; a % 9 = 0; b + 1 = 35"
      - "a = 585; b = 39; a % 9 = 0; b + 1 = 40"
      - "a = 387; b = 84; a % 9 = 0; b + 1 = 85"
      - "a = 891; b = 33; a % 9 = 0; b + 1 = 34"
  blind.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  blot:
    directive: "question"
    options: {where: "a%9>1 and b%9>1 and a*b%9!=0 and figures[place]%9!=0", marks: "2", level: "stretch"}
    drawn: "1e5d0c14f6cc0a81"
    it reads:
      - "let: a = randint(1234,8987)"
      - "let: b = randint(123,898)"
      - "let: figures = (a*b)|digits"
      - "let: place = randint(2,4)"
      - "let: rest = figures|sum-figures[place]"
      - "A blot hides one digit of this right answer. Do not multiply it out."
      - "{eval}`a` × {eval}`b` = {eval}`figures[:place] | join`■{eval}`figures[place + 1:] | join`"
      - "space: :lines: 1"
      - "The answer must leave {gap}`a * b % 9`, so the digit is {gap}`figures[place]`."
      - "solution: $\\eval{a % 9} \\times \\eval{b % 9} = \\eval{(a % 9) * (b % 9)}$, and the other digits make {eval}`rest`."
    "it stands in": "sheet"
    in the maker: "120 copies, e2c210c5"
    answer:
      - [8, 1]
      - [8, 7]
      - [7, 7]
      - [6, 2]
      - [4, 7]
      - [3, 5]
    values:
      - "a = 8773; b = 401; figures = [3, 5, 1, 7, 9, 7, 3]; place = 2; rest = 34; (a % 9) * (b % 9) = 35; a % 9 = 7; a * b % 9 = 8; b % 9 = 5; figures[:place] | join = \"35\"; figures[place + 1:] | join = \"7973\"; figures[place] = 1"
      - "a = 5474; b = 175; figures = [9, 5, 7, 9, 5, 0]; place = 2; rest = 28; (a % 9) * (b % 9) = 8; a % 9 = 2; a * b % 9 = 8; b % 9 = 4; figures[:place] | join = \"95\"; figures[place + 1:] | join = \"950\"; figures[place] = 7"
      - "a = 1417; b = 364; figures = [5, 1, 5, 7, 8, 8]; place = 3; rest = 27; (a % 9) * (b % 9) = 16; a % 9 = 4; a * b % 9 = 7; b % 9 = 4; figures[:place] | join = \"515\"; figures[place + 1:] | join = \"88\"; figures[place] = 7"
      - "a = 8266; b = 339; figures = [2, 8, 0, 2, 1, 7, 4]; place = 3; rest = 22; (a % 9) * (b % 9) = 24; a % 9 = 4; a * b % 9 = 6; b % 9 = 6; figures[:place] | join = \"280\"; figures[place + 1:] | join = \"174\"; figures[place] = 2"
      - "a = 8807; b = 224; figures = [1, 9, 7, 2, 7, 6, 8]; place = 2; rest = 33; (a % 9) * (b % 9) = 40; a % 9 = 5; a * b % 9 = 4; b % 9 = 8; figures[:place] | join = \"19\"; figures[place + 1:] | join = \"2768\"; figures[place] = 7"
      - "a = 5362; b = 192; figures = [1, 0, 2, 9, 5, 0, 4]; place = 4; rest = 16; (a % 9) * (b % 9) = 21; a % 9 = 7; a * b % 9 = 3; b % 9 = 3; figures[:place] | join = \"1029\"; figures[place + 1:] | join = \"04\"; figures[place] = 5"
  blot.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  catch:
    directive: "question"
    options: {where: "a%9>1 and b%9>1 and a*b%9!=0", practice: "true", answer: "not check.passes"}
    drawn: "e844016d6cb9e688"
    it reads:
      - "let: a = randint(112,898)"
      - "let: b = randint(13,89)"
      - "let: written = a*b+choice([0,0,10,-100])"
      - "A friend writes $\\eval{a} \\times \\eval{b} = \\eval{written}$. Does casting out nines catch a mistake?"
      - "nines: :hidden: true"
    answer: [true]
    values:
      - "a = 553; b = 39; written = 21577; check #a7324ebb; nines #a7324ebb"
  catch.check:
    directive: "nines"
    options: {hidden: "true"}
  difference:
    directive: "let"
    value: 3447
  drawing-0836d54f-1:
    directive: "drawing"
    options: {size: "[440,124]"}
    shapes: 16
    checksum: "7d98e7d7"
  drawing-123fd176-1:
    directive: "drawing"
    options: {size: "[460,120]"}
    shapes: 8
    checksum: "c0820d76"
  drawing-644f9e2f-1:
    directive: "drawing"
    options: {size: "[440,124]"}
    shapes: 16
    checksum: "f57cd7d2"
  drawing-84cbc94a-1:
    directive: "drawing"
    options: {size: "[440,124]"}
    shapes: 16
    checksum: "3dff6865"
  drawing-abaa3497-1:
    directive: "drawing"
    options: {size: "[440,58]"}
    shapes: 8
    checksum: "bc46a475"
  drawing-b438cd5a-1:
    directive: "drawing"
    options: {size: "[440,124]"}
    shapes: 16
    checksum: "4ab12622"
  drawing-eaff1177-1:
    directive: "drawing"
    options: {size: "[480,150]"}
    shapes: 124
    checksum: "15e0f679"
  example:
    directive: "nines"
    options: {sum: "58*43=2394", hidden: "true"}
    passes: false
    correct: false
    left: 1
    right: 0
    result: 2494
  fill:
    directive: "question"
    options: {marks: "2", level: "support", repeat: "3"}
    drawn: "ec59798c6beb0df3"
    it reads:
      - "let: n = choice([randint(121,499),randint(1001,4999)])"
      - "let: total = n|digits|sum"
      - "let: left = n%9"
      - "{eval}`n` has digit sum {gap}`total` and leaves {gap}`left`."
    "it stands in": "sheet"
    in the maker: "120 copies, 706aba12"
    answer:
      - [[16, 7], [16, 7], [23, 5]]
      - [[27, 0], [16, 7], [18, 0]]
      - [[15, 6], [17, 8], [10, 1]]
      - [[11, 2], [18, 0], [13, 4]]
      - [[11, 2], [10, 1], [12, 3]]
      - [[12, 3], [14, 5], [14, 5]]
    values:
      - ["n = 358; total = 16; left = 7", "n = 2662; total = 16; left = 7", "n = 1985; total = 23; left = 5"]
      - ["n = 2889; total = 27; left = 0", "n = 1843; total = 16; left = 7", "n = 459; total = 18; left = 0"]
      - ["n = 429; total = 15; left = 6", "n = 494; total = 17; left = 8", "n = 145; total = 10; left = 1"]
      - ["n = 362; total = 11; left = 2", "n = 4545; total = 18; left = 0", "n = 256; total = 13; left = 4"]
      - ["n = 236; total = 11; left = 2", "n = 127; total = 10; left = 1", "n = 480; total = 12; left = 3"]
      - ["n = 255; total = 12; left = 3", "n = 482; total = 14; left = 5", "n = 1742; total = 14; left = 5"]
  heard:
    directive: "let"
    value: [3, 4, 7]
  hidden:
    directive: "let"
    value: 4
  hidden_digit:
    directive: "question"
    options: {where: "figures|length>2 and figures[place]!=0", practice: "true", answer: "figures[place]"}
    drawn: "f9888f1f81f6c46a"
    it reads:
      - "let: chosen = sample(range(start=1,end=10),4)"
      - "let: figures = ((chosen|join|int)-(shuffle(chosen)|join|int))|abs|digits"
      - "let: place = randint(0,2)"
      - "let: others = figures[:place]+figures[place+1:]"
      - "Your friend reads out {eval}`others | join(sep=\", \", last=\" and \")`. Which digit is hidden?"
      - "solution: They add up to {eval}`others | sum`. The next multiple of 9 is {eval}`figures | sum`, so the hidden digit is {eval}`answer`."
    answer: [3]
    values:
      - "chosen = [5, 2, 6, 8]; figures = [1, 3, 1, 4]; place = 1; others = [1, 1, 4]; figures | sum = 9; others | join(sep=\", \", last=\" and \") = \"1, 1 and 4\"; others | sum = 6"
  invent:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "6dfb1ec58c6d395c"
    it reads:
      - "let: a = randint(123,498)"
      - "let: b = randint(123,498)"
      - "It is true that $\\eval{a} + \\eval{b} = \\eval{a + b}$. Write a wrong answer that the check would not catch, and say why it gets through."
      - "space: :lines: 2"
      - "solution: Such as {eval}`a + b + 9` (1 mark), which also leaves {eval}`(a + b) % 9` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, c9853fca"
    values:
      - "a = 422; b = 153; (a + b) % 9 = 8; a + b = 575; a + b + 9 = 584"
      - "a = 181; b = 430; (a + b) % 9 = 8; a + b = 611; a + b + 9 = 620"
      - "a = 381; b = 433; (a + b) % 9 = 4; a + b = 814; a + b + 9 = 823"
      - "a = 447; b = 254; (a + b) % 9 = 8; a + b = 701; a + b + 9 = 710"
      - "a = 468; b = 188; (a + b) % 9 = 8; a + b = 656; a + b + 9 = 665"
      - "a = 337; b = 148; (a + b) % 9 = 8; a + b = 485; a + b + 9 = 494"
  invent.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  jumbled:
    directive: "let"
    value: 99224
  larger:
    directive: "let"
    value: 5021
  left_over:
    directive: "question"
    options: {practice: "true", answer: "n%9"}
    drawn: "1657f581f75fdc3e"
    it reads:
      - "let: n = randint(1000,99999)"
      - "let: total = n|digits|sum"
      - "Cast out nines. What is the remainder when {eval}`n` is divided by 9?"
      - "solution: The digits add up to {eval}`total`. Take away {eval}`total // 9` nine{eval}`(total // 9) | pluralize`, and {eval}`answer` is left."
    answer: [7]
    values:
      - "n = 24667; total = 25; (total // 9) | pluralize = \"s\"; total // 9 = 2"
  miscarried:
    directive: "let"
    value: 99142
  misread:
    directive: "let"
    value: [[0, 9]]
  muddled:
    directive: "let"
    value: 2385
  multiplying:
    directive: "question"
    options: {where: "a%9>1 and b%9>1 and a*b%9!=0", marks: "3", level: "core", repeat: "2"}
    drawn: "6e86385817f2b89e"
    it reads:
      - "let: a = randint(112,898)"
      - "let: b = randint(13,89)"
      - "let: written = a*b+choice([0,0,10,-100])"
      - "let: caught = \"no\"if check.passes else\"yes\""
      - "nines: :hidden: true"
      - "A friend says that {eval}`a` × {eval}`b` is {eval}`written`. Cast out nines."
      - "{eval}`a` × {eval}`b` leaves {gap}`check.left` and {eval}`written` leaves {gap}`check.right`."
      - "Does the check catch a mistake? {gap}`caught`"
      - "solution: $\\eval{a % 9} \\times \\eval{b % 9} = \\eval{(a % 9) * (b % 9)}$ leaves {eval}`check.left`."
    "it stands in": "sheet"
    in the maker: "120 copies, 454f9040"
    answer:
      - [[8, 8, "no"], [1, 1, "no"]]
      - [[1, 0, "yes"], [8, 8, "no"]]
      - [[1, 0, "yes"], [1, 2, "yes"]]
      - [[6, 7, "yes"], [3, 4, "yes"]]
      - [[6, 6, "no"], [6, 7, "yes"]]
      - [[6, 7, "yes"], [1, 2, "yes"]]
    values:
      - ["a = 493; b = 68; written = 33524; check #a7f4d879; caught = \"no\"; (a % 9) * (b % 9) = 35; a % 9 = 7; b % 9 = 5; check.left = 8; check.right = 8", "a = 329; b = 56; written = 18424; check #a7c83a7c; caught = \"no\"; (a % 9) * (b % 9) = 10; a % 9 = 5; b % 9 = 2; check.left = 1; check.right = 1"]
      - ["a = 566; b = 17; written = 9522; check #d0a541ca; caught = \"yes\"; (a % 9) * (b % 9) = 64; a % 9 = 8; b % 9 = 8; check.left = 1; check.right = 0", "a = 826; b = 32; written = 26432; check #48652edc; caught = \"no\"; (a % 9) * (b % 9) = 35; a % 9 = 7; b % 9 = 5; check.left = 8; check.right = 8"]
      - ["a = 431; b = 53; written = 22743; check #2682a984; caught = \"yes\"; (a % 9) * (b % 9) = 64; a % 9 = 8; b % 9 = 8; check.left = 1; check.right = 0", "a = 470; b = 59; written = 27740; check #d993c689; caught = \"yes\"; (a % 9) * (b % 9) = 10; a % 9 = 2; b % 9 = 5; check.left = 1; check.right = 2"]
      - ["a = 511; b = 51; written = 26071; check #cb1fbe90; caught = \"yes\"; (a % 9) * (b % 9) = 42; a % 9 = 7; b % 9 = 6; check.left = 6; check.right = 7", "a = 545; b = 42; written = 22900; check #b2dcc240; caught = \"yes\"; (a % 9) * (b % 9) = 30; a % 9 = 5; b % 9 = 6; check.left = 3; check.right = 4"]
      - ["a = 359; b = 30; written = 10770; check #01755728; caught = \"no\"; (a % 9) * (b % 9) = 24; a % 9 = 8; b % 9 = 3; check.left = 6; check.right = 6", "a = 183; b = 17; written = 3121; check #04857177; caught = \"yes\"; (a % 9) * (b % 9) = 24; a % 9 = 3; b % 9 = 8; check.left = 6; check.right = 7"]
      - ["a = 524; b = 57; written = 29878; check #8ca7adb3; caught = \"yes\"; (a % 9) * (b % 9) = 6; a % 9 = 2; b % 9 = 3; check.left = 6; check.right = 7", "a = 677; b = 50; written = 33860; check #d29e16b1; caught = \"yes\"; (a % 9) * (b % 9) = 10; a % 9 = 2; b % 9 = 5; check.left = 1; check.right = 2"]
  multiplying.check:
    directive: "nines"
    options: {hidden: "true"}
  packed:
    directive: "table"
    options: {for: "digit,size in[[(x|digits)[i],10**(2-i)]for i in range(end=3)]"}
    rows: [[300, 297, 3], [40, 36, 4], [7, 0, 7]]
    head:
      - "Sweets"
      - "In full bags"
      - "Loose"
  product:
    directive: "let"
    value: "99242"
  remainders:
    directive: "table"
    options: {for: "n in starters"}
    rows:
      - [52, "5 + 2 = 7", 7, 5, 7]
      - [85, "8 + 5 = 13", 4, 9, 4]
      - [738, "7 + 3 + 8 = 18", 9, 82, 0]
      - [2026, "2 + 0 + 2 + 6 = 10", 1, 225, 1]
    head:
      - "Number"
      - "Add its digits"
      - "Down to one digit"
      - "Bags of nine"
      - "Remainder"
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "fill"
      - "adding"
      - "multiplying"
      - "three_answers"
      - "invent"
      - "blot"
      - "blind"
      - "square"
    marks: 10
    marks_at: {core: 10, support: 12, stretch: 7}
  show-5f73669d-1:
    directive: "show"
    options: {of: "trick"}
  shown:
    directive: "let"
    value: [58, 43, 2394]
  smaller:
    directive: "let"
    value: 1786
  sneaky:
    directive: "nines"
    options: {sum: "347*286=99224"}
    passes: true
    correct: false
    left: 8
    right: 8
    result: 99242
  square:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "dcfd524c95d8166b"
    it reads:
      - "let: possible = [r*r%9 for r in range(end=9)]|unique|sort"
      - "let: n = 9*randint(1200,9000)+choice([r for r in range(end=9)if r not in possible])"
      - "A friend multiplies a whole number by itself, and gets {eval}`n`. Find every remainder that such an answer can leave. How do you know that this one is wrong, without knowing the number?"
      - "space: :lines: 4"
      - "solution: A square leaves {eval}`possible | join(sep=\", \", last=\" or \")` (2 marks), but this leaves {eval}`n % 9` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 743f0d70"
    values:
      - "possible = [0, 1, 4, 7]; n = 32394; n % 9 = 3; possible | join(sep=\", \", last=\" or \") = \"0, 1, 4 or 7\""
      - "possible = [0, 1, 4, 7]; n = 47609; n % 9 = 8; possible | join(sep=\", \", last=\" or \") = \"0, 1, 4 or 7\""
      - "possible = [0, 1, 4, 7]; n = 43235; n % 9 = 8; possible | join(sep=\", \", last=\" or \") = \"0, 1, 4 or 7\""
      - "possible = [0, 1, 4, 7]; n = 80432; n % 9 = 8; possible | join(sep=\", \", last=\" or \") = \"0, 1, 4 or 7\""
      - "possible = [0, 1, 4, 7]; n = 35837; n % 9 = 8; possible | join(sep=\", \", last=\" or \") = \"0, 1, 4 or 7\""
      - "possible = [0, 1, 4, 7]; n = 57422; n % 9 = 2; possible | join(sep=\", \", last=\" or \") = \"0, 1, 4 or 7\""
  square.space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  starters:
    directive: "let"
    value: [52, 85, 738, 2026]
  table-89a446c9-1:
    directive: "table"
    options: {rows: "packed.rows", head: "Sweets, In full bags, Left over", blank: "Left over"}
    rows: [[300, 297, 3], [40, 36, 4], [7, 0, 7]]
    head:
      - "Sweets"
      - "In full bags"
      - "Left over"
  table-e4c360a9-1:
    directive: "table"
    options: {rows: "[row[:3]for row in remainders.rows]", head: "Number, Add its digits, Down to one digit", reveal: "false"}
    rows:
      - [52, "5 + 2 = 7", 7]
      - [85, "8 + 5 = 13", 4]
      - [738, "7 + 3 + 8 = 18", 9]
      - [2026, "2 + 0 + 2 + 6 = 10", 1]
    head:
      - "Number"
      - "Add its digits"
      - "Down to one digit"
  taking:
    directive: "nines"
    options: {sum: "5021-1786=3235"}
    passes: true
    correct: true
    left: 4
    right: 4
    result: 3235
  thought:
    directive: "let"
    value: 5832
  three_answers:
    directive: "question"
    options: {where: "a%9>1 and b%9>1 and a*b%9!=0", marks: "2", level: "core"}
    drawn: "ae97c5b7e3fd4703"
    it reads:
      - "let: a = randint(112,498)"
      - "let: b = randint(13,49)"
      - "let: offered = shuffle([a*b,a*b+choice([-100,-10,10,100]),a*b+choice([-180,-90,90,180])])"
      - "let: caught = [n for n in offered if n%9!=a*b%9]|first"
      - "let: fooling = [n for n in offered if n%9==a*b%9 and n!=a*b]|first"
      - "let: right = [n for n in offered if n==a*b]|first"
      - "Three pupils work out {eval}`a` × {eval}`b`. They get {eval}`offered | join(sep=\", \", last=\" and \")`. Cast out nines to catch one. Then do the long multiplication, on scrap paper."
      - "space: :lines: 2"
      - "The check catches {gap}`caught`, but {gap}`fooling` is wrong too."
      - "solution: The product is {eval}`right`, which leaves {eval}`right % 9`."
    "it stands in": "sheet"
    in the maker: "120 copies, 61ec4ce1"
    answer:
      - [13610, 13420]
      - [20190, 20000]
      - [5690, 5770]
      - [9090, 9260]
      - [9533, 9453]
      - [6645, 6455]
    values:
      - "a = 425; b = 32; offered = [13600, 13420, 13610]; caught = 13610; fooling = 13420; right = 13600; offered | join(sep=\", \", last=\" and \") = \"13600, 13420 and 13610\"; right % 9 = 1"
      - "a = 410; b = 49; offered = [20190, 20090, 20000]; caught = 20190; fooling = 20000; right = 20090; offered | join(sep=\", \", last=\" and \") = \"20190, 20090 and 20000\"; right % 9 = 2"
      - "a = 142; b = 40; offered = [5770, 5690, 5680]; caught = 5690; fooling = 5770; right = 5680; offered | join(sep=\", \", last=\" and \") = \"5770, 5690 and 5680\"; right % 9 = 1"
      - "a = 454; b = 20; offered = [9080, 9260, 9090]; caught = 9090; fooling = 9260; right = 9080; offered | join(sep=\", \", last=\" and \") = \"9080, 9260 and 9090\"; right % 9 = 8"
      - "a = 247; b = 39; offered = [9633, 9453, 9533]; caught = 9533; fooling = 9453; right = 9633; offered | join(sep=\", \", last=\" and \") = \"9633, 9453 and 9533\"; right % 9 = 3"
      - "a = 385; b = 17; offered = [6545, 6645, 6455]; caught = 6645; fooling = 6455; right = 6545; offered | join(sep=\", \", last=\" and \") = \"6545, 6645 and 6455\"; right % 9 = 2"
  three_answers.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  trick:
    directive: "drawing"
    options: {size: "[440,130]"}
    shapes: 17
    checksum: "a51a82b3"
  worked:
    directive: "table"
    options: {for: "n in shown", across: "true"}
    rows: [[58, 13, 4], [43, 7, 7], [2394, 18, 0]]
    head:
      - "Number"
      - "Digit sum"
      - "It leaves"
  wrong:
    directive: "nines"
    options: {sum: "347*286=99142"}
    passes: false
    correct: false
    left: 8
    right: 7
    result: 99242
  x:
    directive: "let"
    value: 347
  y:
    directive: "let"
    value: 286
