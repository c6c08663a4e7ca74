# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "(2 ** byte) ** 3": 16777216
  "2 * called": 200
  "2 * largest + 1": 63
  "2 * largest + 2": 64
  "2 * worth[0]": 32
  "2 ** (width + 1) - 1": 63
  "2 ** (width - 2)": 8
  "2 ** byte": 256
  "2 ** byte - 1": 255
  "2 ** questions - 1": 1048575
  "[2 ** p for p in range(end=byte) if called // 2 ** p is odd] | reverse | join(sep=\" + \")": "64 + 32 + 4"
  "[card[0] for card in cards if starter in card] | join(sep=\" + \")": "16 + 8 + 2 + 1"
  "[n for n in suspects if n != day] | join(sep=\", \", last=\" or \")": "2, 4, 6, 7 or 14"
  byte: 8
  called: 100
  day: 22
  "day - worth[0] + worth[1]": 14
  largest: 31
  "largest + 1": 32
  "letters | last": "F"
  "letters[0]": "A"
  "letters[1]": "B"
  "letters[width - 1]": "E"
  questions: 20
  starter: 27
  "suspects | join(sep=\", \", last=\" or \")": "2, 4, 6, 7, 14 or 22"
  "width + 1": 6
  "width - 2": 3
  "worth | join(sep=\", \")": "16, 8, 4, 2, 1"
settings:
  count_from: "1"
private:
  - "plan: Pupils need first: to read and write binary"
  - "solution: {eval}`[card[0] for card in cards if starter in card] | join(sep=\" + \")` = {eval}`starter`. The largest is {eval}`largest`."
  - "teacher: “Get out your cards, with card {eval}`letters |"
  - "teacher: “With {eval}`width - 2` bits there are {eval}`2"
  - "solution: {eval}`[2 ** p for p in range(end=byte) if called // 2 ** p is odd] | reverse | join(sep=\" + \")` = {eval}`called`"
  - "teacher: “Eight bits make a byte. Tell our byte"
  - "teacher: “Choose a number, and write it down. Tell"
  - "solution: Always an even number. One fib makes it odd."
  - "teacher: “Pick any number, and count its cards. Hold"
  - "teacher: “Put the yes cards in one hand, so"
  - "solution: Nobody can tell. The number could be {eval}`suspects | join(sep=\", \", last=\" or \")`."
  - "teacher: “Suppose that the fib was about card {eval}`letters[0]`."
  - "solution: All {eval}`byte` bits are 1. That makes {eval}`2 ** byte - 1`."
  - "teacher: “Each dot in a photo usually has a"
  - "teacher: The program is an extra, for a class"
  - "solution: A careful counter wins every round. Two fibs leave the count even, so they pass for the truth, and the cards give the wrong number."
  - "teacher: “Take all your cards home. Count the yeses,"
results:
  all_cards:
    directive: "drawing"
    options: {size: "[580,392]"}
    shapes: 114
    checksum: "c039c736"
  all_yes:
    directive: "question"
    options: {marks: "1", level: "support", answer: "2**count-1"}
    drawn: "f623b1913145c752"
    it reads:
      - "let: count = randint(2,width+2)"
      - "let: starts = [2**place for place in range(end=count)]"
      - "Some cards start with {eval}`starts | join(sep=\", \", last=\" and \")`. My number is on them all. What is it?"
      - "solution: {eval}`starts | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, a9227bf5"
    answer: [31, 3, 63, 7, 127, 15]
    values:
      - "count = 5; starts = [1, 2, 4, 8, 16]; starts | join(sep=\" + \") = \"1 + 2 + 4 + 8 + 16\"; starts | join(sep=\", \", last=\" and \") = \"1, 2, 4, 8 and 16\""
      - "count = 2; starts = [1, 2]; starts | join(sep=\" + \") = \"1 + 2\"; starts | join(sep=\", \", last=\" and \") = \"1 and 2\""
      - "count = 6; starts = [1, 2, 4, 8, 16, 32]; starts | join(sep=\" + \") = \"1 + 2 + 4 + 8 + 16 + 32\"; starts | join(sep=\", \", last=\" and \") = \"1, 2, 4, 8, 16 and 32\""
      - "count = 3; starts = [1, 2, 4]; starts | join(sep=\" + \") = \"1 + 2 + 4\"; starts | join(sep=\", \", last=\" and \") = \"1, 2 and 4\""
      - "count = 7; starts = [1, 2, 4, 8, 16, 32, 64]; starts | join(sep=\" + \") = \"1 + 2 + 4 + 8 + 16 + 32 + 64\"; starts | join(sep=\", \", last=\" and \") = \"1, 2, 4, 8, 16, 32 and 64\""
      - "count = 4; starts = [1, 2, 4, 8]; starts | join(sep=\" + \") = \"1 + 2 + 4 + 8\"; starts | join(sep=\", \", last=\" and \") = \"1, 2, 4 and 8\""
  byte:
    directive: "let"
    value: 8
  called:
    directive: "let"
    value: 100
  cards:
    directive: "let"
    value:
      - [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
      - [8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31]
      - [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31]
      - [2, 3, 6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31]
      - [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31]
  count_yeses:
    directive: "question"
    options: {where: "said|sum>0", marks: "1", level: "support", repeat: "3", answer: "said|sum is odd"}
    drawn: "9e2057c0dc0de90a"
    it reads:
      - "let: said = [randint(0,1)for letter in letters]"
      - "An odd number of yeses means a fib. Did I fib?"
      - "table: :rows: [[letters[k]~(\":yes\"if said[k]==1 else\":no\")for k in range(end=width+1)]]"
    "it stands in": "sheet"
    in the maker: "120 copies, bac5dad5"
    answer:
      - [false, true, false]
      - [false, false, false]
      - [false, false, false]
      - [false, false, false]
      - [false, true, false]
      - [true, false, true]
    values:
      - ["said = [0, 1, 0, 0, 1, 0]; table #28984b68", "said = [1, 0, 0, 1, 0, 1]; table #a1905a3d", "said = [1, 1, 1, 1, 0, 0]; table #4014f0f9"]
      - ["said = [0, 0, 1, 0, 0, 1]; table #0b0aac3b", "said = [1, 1, 0, 0, 0, 0]; table #157e7bf3", "said = [0, 1, 0, 1, 0, 0]; table #bace9800"]
      - ["said = [1, 1, 0, 1, 0, 1]; table #5c09fa3e", "said = [1, 0, 1, 1, 0, 1]; table #36c5273e", "said = [1, 0, 1, 0, 0, 0]; table #d1e74038"]
      - ["said = [0, 0, 1, 1, 0, 0]; table #e90585f6", "said = [1, 0, 0, 0, 1, 0]; table #6143aa3e", "said = [0, 0, 1, 0, 1, 0]; table #02f7bafd"]
      - ["said = [1, 1, 0, 1, 1, 0]; table #7b7fcbbb", "said = [1, 1, 1, 0, 1, 1]; table #0ee2b355", "said = [1, 1, 1, 0, 1, 0]; table #403fc7b1"]
      - ["said = [0, 1, 1, 1, 0, 0]; table #c3e39272", "said = [1, 0, 0, 0, 0, 1]; table #ef7cc6c1", "said = [0, 1, 1, 0, 0, 1]; table #9cd1683f"]
  count_yeses.table-2c7dc44a-1:
    directive: "table"
    options: {rows: "[[letters[k]~(\":yes\"if said[k]==1 else\":no\")for k in range(end=width+1)]]"}
  day:
    directive: "let"
    value: 22
  day_bits:
    directive: "let"
    value: [1, 0, 1, 1, 0]
  day_letters:
    directive: "let"
    value:
      - "A"
      - "C"
      - "D"
  day_parts:
    directive: "let"
    value: [16, 4, 2]
  drawing-7dcf0a1c-1:
    directive: "drawing"
    options: {size: "[572,130]"}
    shapes: 18
    checksum: "d39f9cbd"
  drawing-ac12a346-1:
    directive: "drawing"
    options: {size: "[620,92]"}
    shapes: 21
    checksum: "027653e0"
  drawing-dd9c3276-1:
    directive: "drawing"
    options: {size: "[476,150]"}
    shapes: 15
    checksum: "6f9ef964"
  fib:
    directive: "question"
    options: {where: "on[0]!=letters[1]", marks: "2", level: "core"}
    drawn: "9bd01f1e8bef1441"
    it reads:
      - "let: on = sample(letters,randint(2,width))|sort"
      - "You use all {eval}`letters | length` cards. Your friend, who may fib once, says yes to {eval}`on | join(sep=\", \", last=\" and \")`. Did they fib? How do you know?"
      - "space: :lines: 2"
      - "solution: {eval}`\"Yes\" if on | length is odd else \"No\"` (1 mark). There are {eval}`on | length` yeses, and an honest count is even (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, c2fc10c7"
    values:
      - "on = [\"C\", \"D\"]; \"Yes\" if on | length is odd else \"No\" = \"No\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"C and D\"; on | length = 2"
      - "on = [\"A\", \"B\", \"D\", \"F\"]; \"Yes\" if on | length is odd else \"No\" = \"No\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"A, B, D and F\"; on | length = 4"
      - "on = [\"C\", \"D\", \"E\", \"F\"]; \"Yes\" if on | length is odd else \"No\" = \"No\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"C, D, E and F\"; on | length = 4"
      - "on = [\"D\", \"F\"]; \"Yes\" if on | length is odd else \"No\" = \"No\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"D and F\"; on | length = 2"
      - "on = [\"A\", \"B\", \"C\", \"E\", \"F\"]; \"Yes\" if on | length is odd else \"No\" = \"Yes\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"A, B, C, E and F\"; on | length = 5"
      - "on = [\"A\", \"C\", \"D\", \"F\"]; \"Yes\" if on | length is odd else \"No\" = \"No\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"A, C, D and F\"; on | length = 4"
  fib.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  fib_card:
    directive: "let"
    value: [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31]
  fibbed:
    directive: "let"
    value: [0, 0, 1, 1, 0, 1]
  fibber:
    directive: "question"
    options: {where: "on|length>1 and on[0]==letters[1]", practice: "true", answer: "on|length is odd"}
    drawn: "16f6bad4e2775e55"
    it reads:
      - "let: on = sample(letters,randint(2,width))|sort"
      - "With all {eval}`letters | length` cards, I say yes to {eval}`on | join(sep=\", \", last=\" and \")`. I have told one fib at most. Did I fib?"
      - "solution: That is {eval}`on | length` yeses, which is {eval}`\"odd, so I did\" if answer else \"even, so I did not\"`."
    answer: [true]
    values:
      - "on = [\"B\", \"D\", \"E\"]; \"odd, so I did\" if answer else \"even, so I did not\" = \"odd, so I did\"; letters | length = 6; on | join(sep=\", \", last=\" and \") = \"B, D and E\"; on | length = 3"
  growth:
    directive: "table"
    options: {for: "n in range(start=1,end=byte+1)", across: "true"}
    rows:
      - [1, 2, 1]
      - [2, 4, 3]
      - [3, 8, 7]
      - [4, 16, 15]
      - [5, 32, 31]
      - [6, 64, 63]
      - [7, 128, 127]
      - [8, 256, 255]
    head:
      - "Bits"
      - "Patterns"
      - "Largest number"
  honest:
    directive: "let"
    value:
      - [0, 0, 0, 0, 1, 1]
      - [0, 0, 0, 1, 0, 1]
      - [0, 0, 0, 1, 1, 0]
      - [0, 0, 1, 0, 0, 1]
      - [0, 0, 1, 0, 1, 0]
      - [0, 0, 1, 1, 0, 0]
      - [0, 0, 1, 1, 1, 1]
      - [0, 1, 0, 0, 0, 1]
      - [0, 1, 0, 0, 1, 0]
      - [0, 1, 0, 1, 0, 0]
      - [0, 1, 0, 1, 1, 1]
      - [0, 1, 1, 0, 0, 0]
      - [0, 1, 1, 0, 1, 1]
      - [0, 1, 1, 1, 0, 1]
      - [0, 1, 1, 1, 1, 0]
      - [1, 0, 0, 0, 0, 1]
      - [1, 0, 0, 0, 1, 0]
      - [1, 0, 0, 1, 0, 0]
      - [1, 0, 0, 1, 1, 1]
      - [1, 0, 1, 0, 0, 0]
      - [1, 0, 1, 0, 1, 1]
      - [1, 0, 1, 1, 0, 1]
      - [1, 0, 1, 1, 1, 0]
      - [1, 1, 0, 0, 0, 0]
      - [1, 1, 0, 0, 1, 1]
      - [1, 1, 0, 1, 0, 1]
      - [1, 1, 0, 1, 1, 0]
      - [1, 1, 1, 0, 0, 1]
      - [1, 1, 1, 0, 1, 0]
      - [1, 1, 1, 1, 0, 0]
      - [1, 1, 1, 1, 1, 1]
  honest_number:
    directive: "question"
    options: {where: "n in fib_card and n not in worth", marks: "1", level: "core", answer: "n"}
    drawn: "6e289b80d7d79492"
    it reads:
      - "let: n = choice(numbers)"
      - "An honest friend says yes to {eval}`[letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \")`. What is their number?"
      - "solution: {eval}`[card[0] for card in cards if n in card] | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 29a31bf7"
    answer: [21, 7, 28, 19, 14, 11]
    values:
      - "n = 21; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 4 + 1\"; [letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \") = \"A, C, E and F\""
      - "n = 7; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"4 + 2 + 1\"; [letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \") = \"C, D, E and F\""
      - "n = 28; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 8 + 4\"; [letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \") = \"A, B, C and F\""
      - "n = 19; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"16 + 2 + 1\"; [letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \") = \"A, D, E and F\""
      - "n = 14; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 4 + 2\"; [letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \") = \"B, C, D and F\""
      - "n = 11; [card[0] for card in cards if n in card] | join(sep=\" + \") = \"8 + 2 + 1\"; [letters[k] for k in range(end=width + 1) if n in whole_set[k]] | join(sep=\", \", last=\" and \") = \"B, D, E and F\""
  how_high:
    directive: "question"
    options: {marks: "2", level: "core", answer: "2**count-1"}
    drawn: "64059ed7cef236c1"
    it reads:
      - "let: count = randint(width+1,width+6)"
      - "A bigger set has {eval}`count` cards, with no card for fibs. List the number that starts each card. What is the largest number that the set can find?"
      - "space: :lines: 1"
      - "solution: The cards start with {eval}`[2 ** p for p in range(end=count)] | join(sep=\", \")` (1 mark). All together they make {eval}`answer` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 93752c35"
    answer: [63, 511, 1023, 127, 255, 2047]
    values:
      - "count = 6; [2 ** p for p in range(end=count)] | join(sep=\", \") = \"1, 2, 4, 8, 16, 32\""
      - "count = 9; [2 ** p for p in range(end=count)] | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64, 128, 256\""
      - "count = 10; [2 ** p for p in range(end=count)] | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64, 128, 256, 512\""
      - "count = 7; [2 ** p for p in range(end=count)] | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64\""
      - "count = 8; [2 ** p for p in range(end=count)] | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64, 128\""
      - "count = 11; [2 ** p for p in range(end=count)] | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024\""
  how_high.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  how_many:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "top|binary|length"}
    drawn: "d3c336b2d99ff05a"
    it reads:
      - "let: top = 50*randint(2,40)"
      - "You want to find any number from 1 to {eval}`top`. What is the fewest cards that will do, with no card for fibs? Show that one fewer will not."
      - "space: :lines: 1"
      - "solution: {eval}`answer - 1` cards reach only {eval}`2 ** (answer - 1) - 1` (1 mark), so the answer is {eval}`answer`, which reach {eval}`2 ** answer - 1` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3f3c8020"
    answer: [11, 10, 10, 11, 10, 9]
    values:
      - "top = 1350; 2 ** (answer - 1) - 1 = 1023; 2 ** answer - 1 = 2047; answer - 1 = 10"
      - "top = 700; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "top = 600; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "top = 1800; 2 ** (answer - 1) - 1 = 1023; 2 ** answer - 1 = 2047; answer - 1 = 10"
      - "top = 550; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "top = 400; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
  how_many.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  human_byte:
    directive: "drawing"
    options: {size: "[640,180]"}
    shapes: 24
    checksum: "9ba80f03"
  largest:
    directive: "let"
    value: 31
  letters:
    directive: "let"
    value:
      - "A"
      - "B"
      - "C"
      - "D"
      - "E"
      - "F"
  listed:
    directive: "let"
    value:
      - "Card A: 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31."
      - "Card B: 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31."
      - "Card C: 4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31."
      - "Card D: 2, 3, 6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31."
      - "Card E: 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31."
      - "Card F: 1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31."
  mix:
    directive: "let"
    value: [255, 150, 20]
  next_place:
    directive: "question"
    options: {marks: "1", level: "support", answer: "2*start[-1]"}
    drawn: "c6fa74cfff195c2f"
    it reads:
      - "let: start = [2**place for place in range(end=randint(3,8))]"
      - "The places go {eval}`start | join(sep=\", \")`. Which comes next?"
      - "solution: Each place is double the one before: {eval}`start[-1]` + {eval}`start[-1]` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, d66ca219"
    answer: [64, 32, 128, 16, 8, 256]
    values:
      - "start = [1, 2, 4, 8, 16, 32]; start | join(sep=\", \") = \"1, 2, 4, 8, 16, 32\"; start[-1] = 32"
      - "start = [1, 2, 4, 8, 16]; start | join(sep=\", \") = \"1, 2, 4, 8, 16\"; start[-1] = 16"
      - "start = [1, 2, 4, 8, 16, 32, 64]; start | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64\"; start[-1] = 64"
      - "start = [1, 2, 4, 8]; start | join(sep=\", \") = \"1, 2, 4, 8\"; start[-1] = 8"
      - "start = [1, 2, 4]; start | join(sep=\", \") = \"1, 2, 4\"; start[-1] = 4"
      - "start = [1, 2, 4, 8, 16, 32, 64, 128]; start | join(sep=\", \") = \"1, 2, 4, 8, 16, 32, 64, 128\"; start[-1] = 128"
  numbers:
    directive: "let"
    value: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
  on_last:
    directive: "question"
    options: {where: "on|length>1", marks: "1", level: "core", answer: "on|length is odd"}
    drawn: "f766654f6c4c5223"
    it reads:
      - "let: n = choice(numbers)"
      - "let: on = [letters[k]for k in range(end=width)if n in cards[k]]"
      - "The number {eval}`n` is on cards {eval}`on | join(sep=\", \", last=\" and \")`. Must it be on card {eval}`letters | last` too?"
    "it stands in": "sheet"
    in the maker: "120 copies, f48bbc49"
    answer: [true, true, true, false, false, false]
    values:
      - "n = 31; on = [\"A\", \"B\", \"C\", \"D\", \"E\"]; letters | last = \"F\"; on | join(sep=\", \", last=\" and \") = \"A, B, C, D and E\""
      - "n = 7; on = [\"C\", \"D\", \"E\"]; letters | last = \"F\"; on | join(sep=\", \", last=\" and \") = \"C, D and E\""
      - "n = 19; on = [\"A\", \"D\", \"E\"]; letters | last = \"F\"; on | join(sep=\", \", last=\" and \") = \"A, D and E\""
      - "n = 30; on = [\"A\", \"B\", \"C\", \"D\"]; letters | last = \"F\"; on | join(sep=\", \", last=\" and \") = \"A, B, C and D\""
      - "n = 15; on = [\"B\", \"C\", \"D\", \"E\"]; letters | last = \"F\"; on | join(sep=\", \", last=\" and \") = \"B, C, D and E\""
      - "n = 23; on = [\"A\", \"C\", \"D\", \"E\"]; letters | last = \"F\"; on | join(sep=\", \", last=\" and \") = \"A, C, D and E\""
  printer:
    directive: "python"
    options: {body: "d2414d75", editable: "true"}
    stdout: "[4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31]"
  questions:
    directive: "let"
    value: 20
  read_short_byte:
    directive: "question"
    options: {where: "parts|length==3", marks: "1", level: "core", answer: "n"}
    drawn: "54784a77cae1de47"
    it reads:
      - "let: n = randint(2*largest+2,2**byte-1)"
      - "let: parts = [2**p for p in range(end=byte)if n//2**p is odd]|reverse"
      - "A byte’s first place is {eval}`2 ** (byte - 1)`. Change {eval}`n | binary(width=byte)` to an ordinary number."
      - "solution: {eval}`parts | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, 24a5ebf4"
    answer: [138, 131, 193, 200, 176, 168]
    values:
      - "n = 138; parts = [128, 8, 2]; 2 ** (byte - 1) = 128; n | binary(width=byte) = \"10001010\"; parts | join(sep=\" + \") = \"128 + 8 + 2\""
      - "n = 131; parts = [128, 2, 1]; 2 ** (byte - 1) = 128; n | binary(width=byte) = \"10000011\"; parts | join(sep=\" + \") = \"128 + 2 + 1\""
      - "n = 193; parts = [128, 64, 1]; 2 ** (byte - 1) = 128; n | binary(width=byte) = \"11000001\"; parts | join(sep=\" + \") = \"128 + 64 + 1\""
      - "n = 200; parts = [128, 64, 8]; 2 ** (byte - 1) = 128; n | binary(width=byte) = \"11001000\"; parts | join(sep=\" + \") = \"128 + 64 + 8\""
      - "n = 176; parts = [128, 32, 16]; 2 ** (byte - 1) = 128; n | binary(width=byte) = \"10110000\"; parts | join(sep=\" + \") = \"128 + 32 + 16\""
      - "n = 168; parts = [128, 32, 8]; 2 ** (byte - 1) = 128; n | binary(width=byte) = \"10101000\"; parts | join(sep=\" + \") = \"128 + 32 + 8\""
  secrets:
    directive: "deck"
    options: {kind: "custom", sets: "34", size: "40mm", for: "fibs in[true,false]"}
    it reads:
      - "drawing: :size: [120,120]"
    faces:
      - ["", "", {shapes: 5, checksum: "50a296f7"}]
      - ["", "", {shapes: 5, checksum: "3a602a87"}]
    sheets: 3
    cards: 68
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "next_place"
      - "all_yes"
      - "count_yeses"
      - "how_high"
      - "read_short_byte"
      - "on_last"
      - "honest_number"
      - "fib"
      - "write_byte"
      - "how_many"
      - "suspect"
      - "two_fibs"
    marks: 7
    marks_at: {core: 7, support: 5, stretch: 7}
  show-55149711-1:
    directive: "show"
    options: {of: "human_byte"}
  show-5fd2c4ae-1:
    directive: "show"
    options: {of: "all_cards"}
  show-5fd2c4ae-2:
    directive: "show"
    options: {of: "all_cards"}
  show-5fd2c4ae-3:
    directive: "show"
    options: {of: "all_cards"}
  show-d40bc520-1:
    directive: "show"
    options: {of: "sliders"}
  sliders:
    directive: "drawing"
    options: {size: "[560,170]"}
    shapes: 16
    checksum: "18ac1909"
  starter:
    directive: "let"
    value: 27
  suspect:
    directive: "question"
    options: {where: "said|sum==3", marks: "1", level: "stretch", answer: "[n for n in numbers if xor(honest[n-1],said)|sum==1]|max"}
    drawn: "26b98775220e4c36"
    it reads:
      - "let: said = [randint(0,1)for letter in letters]"
      - "let: parts = [worth[k]for k in range(end=width)if said[k]==1]+[[worth[k]for k in range(end=width)if said[k]==0]|max]"
      - "A friend fibs once, and says yes to {eval}`[letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \")`. What is the largest that their number could be?"
      - "solution: The fib hid the biggest missing place: {eval}`parts | join(sep=\" + \")` = {eval}`answer`."
    "it stands in": "sheet"
    in the maker: "120 copies, e026ba97"
    answer: [29, 28, 30, 21, 28, 25]
    values:
      - "said = [0, 1, 1, 0, 1, 0]; parts = [8, 4, 1, 16]; [letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \") = \"B, C and E\"; parts | join(sep=\" + \") = \"8 + 4 + 1 + 16\""
      - "said = [0, 1, 1, 0, 0, 1]; parts = [8, 4, 16]; [letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \") = \"B, C and F\"; parts | join(sep=\" + \") = \"8 + 4 + 16\""
      - "said = [1, 1, 1, 0, 0, 0]; parts = [16, 8, 4, 2]; [letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \") = \"A, B and C\"; parts | join(sep=\" + \") = \"16 + 8 + 4 + 2\""
      - "said = [0, 0, 1, 0, 1, 1]; parts = [4, 1, 16]; [letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \") = \"C, E and F\"; parts | join(sep=\" + \") = \"4 + 1 + 16\""
      - "said = [1, 0, 1, 0, 0, 1]; parts = [16, 4, 8]; [letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \") = \"A, C and F\"; parts | join(sep=\" + \") = \"16 + 4 + 8\""
      - "said = [1, 0, 0, 0, 1, 1]; parts = [16, 1, 8]; [letters[k] for k in range(end=width + 1) if said[k] == 1] | join(sep=\", \", last=\" and \") = \"A, E and F\"; parts | join(sep=\" + \") = \"16 + 1 + 8\""
  suspects:
    directive: "let"
    value: [2, 4, 6, 7, 14, 22]
  table-a660522b-1:
    directive: "table"
    options: {for: "n in range(start=width-2,end=byte+1)", across: "true", blank: "Patterns, Largest number"}
    rows:
      - [3, 8, 7]
      - [4, 16, 15]
      - [5, 32, 31]
      - [6, 64, 63]
      - [7, 128, 127]
      - [8, 256, 255]
    head:
      - "Bits"
      - "Patterns"
      - "Largest number"
  table-af7cfc46-1:
    directive: "table"
    options: {rows: "[[\"Odd\",\"Fib!\",\"1 point\"],[\"Even\",\"Truth!\",\"1 point,and 1 for the number\"]]", head: "Count the yeses, Say, Score"}
    rows:
      - ["Odd", "Fib!", "1 point"]
      - ["Even", "Truth!", "1 point, and 1 for the number"]
    head:
      - "Count the yeses"
      - "Say"
      - "Score"
  two_fibs:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "A friend fibs exactly twice. Will card {eval}`letters | last` catch them? Explain."
      - "space: :lines: 2"
      - "solution: No (1 mark). The first fib makes the count of yeses odd, and the second makes it even again (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 1159bac2"
    values:
      - "letters | last = \"F\""
      - "letters | last = \"F\""
      - "letters | last = \"F\""
      - "letters | last = \"F\""
      - "letters | last = \"F\""
      - "letters | last = \"F\""
  two_fibs.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  whole_set:
    directive: "let"
    value:
      - [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
      - [8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31]
      - [4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31]
      - [2, 3, 6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31]
      - [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31]
      - [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31]
  width:
    directive: "let"
    value: 5
  worth:
    directive: "let"
    value: [16, 8, 4, 2, 1]
  write_byte:
    directive: "question"
    options: {where: "parts|length>2", marks: "2", level: "stretch", answer: "n|binary(width=byte)"}
    drawn: "5ccdea4b7aa59a46"
    it reads:
      - "let: n = randint(2*largest,2**byte-1)"
      - "let: parts = [2**p for p in range(end=byte)if n//2**p is odd]|reverse"
      - "Write {eval}`n` as a sum of places, and then as a byte."
      - "space: :lines: 1"
      - "solution: {eval}`n` = {eval}`parts | join(sep=\" + \")` (1 mark), which is {eval}`answer` (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 724fedff"
    answer:
      - "11011101"
      - "01111110"
      - "01100100"
      - "11010110"
      - "10101010"
      - "10111111"
    values:
      - "n = 221; parts = [128, 64, 16, 8, 4, 1]; parts | join(sep=\" + \") = \"128 + 64 + 16 + 8 + 4 + 1\""
      - "n = 126; parts = [64, 32, 16, 8, 4, 2]; parts | join(sep=\" + \") = \"64 + 32 + 16 + 8 + 4 + 2\""
      - "n = 100; parts = [64, 32, 4]; parts | join(sep=\" + \") = \"64 + 32 + 4\""
      - "n = 214; parts = [128, 64, 16, 4, 2]; parts | join(sep=\" + \") = \"128 + 64 + 16 + 4 + 2\""
      - "n = 170; parts = [128, 32, 8, 2]; parts | join(sep=\" + \") = \"128 + 32 + 8 + 2\""
      - "n = 191; parts = [128, 32, 16, 8, 4, 2, 1]; parts | join(sep=\" + \") = \"128 + 32 + 16 + 8 + 4 + 2 + 1\""
  write_byte.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
cells:
  printer:
    hash: "cb655cdc998539c89c7abaf2e98655afb98695d1b46224e8880a528507b4f192"
    output:
      - kind: "text"
        text: "[4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31]\n"
