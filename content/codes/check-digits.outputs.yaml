# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
python: "3.11"
evals:
  "[pair | join(sep=\" and \") for pair in unseen] | join(sep=\", \")": "0 and 5, 1 and 6, 2 and 7, 3 and 8, 4 and 9"
  barcode.digit: "1"
  "barcode.number | length": 13
  "caught | join": "A"
  ean.caught.swap: 80
  ean.tried.swap: 90
  "ean.tried.swap - ean.caught.swap": 10
  "fooled | join": "C"
  gap: 5
  isbn.digit: "X"
  "luhn_unseen[0] | join(sep=\" and \")": "0 and 9"
  modulus: 10
  "packet[4]": "3"
  "packet[5]": "8"
  prime: 11
  "right | join": "B"
  sneaky.result: 699678
  sum_a.left: 4
  "sum_a.result | plain": "9022"
  sum_a.right: 5
  "sum_c.result | plain": "9585"
  "suspects.stdout | split(pat=\" fits\") | length - 1": 13
  "upc.number | length": 12
  weight: 3
  wrong.left: 0
  wrong.right: 1
results:
  barcode:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  caught:
    directive: "let"
    value:
      - "A"
  damm:
    directive: "check-digit"
    options: {scheme: "damm", digits: "572", show: "tables, working"}
    digit: "4"
    number: "5724"
    accepted: true
    tried: {single: 90, swap: 90, twin: 900, jump: 9000}
    caught: {single: 90, swap: 90, twin: 824, jump: 8042}
  damm_slips:
    directive: "check-digit"
    options: {scheme: "damm", digits: "572", census: "true", hidden: "true"}
    digit: "4"
    number: "5724"
    accepted: true
    tried: {single: 90, swap: 90, twin: 900, jump: 9000}
    caught: {single: 90, swap: 90, twin: 824, jump: 8042}
  digit_pairs:
    directive: "let"
    value:
      - [0, 1]
      - [0, 2]
      - [0, 3]
      - [0, 4]
      - [0, 5]
      - [0, 6]
      - [0, 7]
      - [0, 8]
      - [0, 9]
      - [1, 2]
      - [1, 3]
      - [1, 4]
      - [1, 5]
      - [1, 6]
      - [1, 7]
      - [1, 8]
      - [1, 9]
      - [2, 3]
      - [2, 4]
      - [2, 5]
      - [2, 6]
      - [2, 7]
      - [2, 8]
      - [2, 9]
      - [3, 4]
      - [3, 5]
      - [3, 6]
      - [3, 7]
      - [3, 8]
      - [3, 9]
      - [4, 5]
      - [4, 6]
      - [4, 7]
      - [4, 8]
      - [4, 9]
      - [5, 6]
      - [5, 7]
      - [5, 8]
      - [5, 9]
      - [6, 7]
      - [6, 8]
      - [6, 9]
      - [7, 8]
      - [7, 9]
      - [8, 9]
  doubled:
    directive: "let"
    value: [0, 2, 4, 6, 8, 1, 3, 5, 7, 9]
  ean:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", census: "true", show: "census"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  fooled:
    directive: "let"
    value:
      - "C"
  gap:
    directive: "let"
    value: 5
  isbn:
    directive: "check-digit"
    options: {scheme: "isbn10", digits: "080442957"}
    digit: "X"
    number: "080442957X"
    accepted: true
    tried: {single: 90, swap: 90, twin: 810, jump: 900}
    caught: {single: 90, swap: 90, twin: 720, jump: 900}
  isbn_slips:
    directive: "check-digit"
    options: {scheme: "isbn10", digits: "080442957", census: "true", hidden: "true"}
    digit: "X"
    number: "080442957X"
    accepted: true
    tried: {single: 90, swap: 90, twin: 810, jump: 900}
    caught: {single: 90, swap: 90, twin: 720, jump: 900}
  jumbled:
    directive: "let"
    value: "699687"
  lettered:
    directive: "let"
    value:
      - ["A", {passes: false, correct: false, left: 4, right: 5, result: 9022}]
      - ["B", {passes: true, correct: true, left: 6, right: 6, result: 825}]
      - ["C", {passes: true, correct: false, left: 0, right: 0, result: 9585}]
  luhn:
    directive: "check-digit"
    options: {scheme: "luhn", digits: "7992739871"}
    digit: "3"
    number: "79927398713"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
  luhn_slips:
    directive: "check-digit"
    options: {scheme: "luhn", digits: "7992739871", census: "true", hidden: "true"}
    digit: "3"
    number: "79927398713"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
  luhn_unseen:
    directive: "let"
    value: [[0, 9]]
  mistyped:
    directive: "let"
    value: "4006381633931"
  modulus:
    directive: "let"
    value: 10
  nine_zero:
    directive: "check-digit"
    options: {scheme: "luhn", typed: "1909", hidden: "true"}
    digit: "9"
    number: "1909"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
  packet:
    directive: "let"
    value: "400638133393"
  prime:
    directive: "let"
    value: 11
  product:
    directive: "let"
    value: "699678"
  puzzle-5984891e-1:
    directive: "puzzle"
    options: {kind: "check-digit", repeat: "4"}
    drawn: "1515cdf7bb46043b"
    answer:
      - ["2", "9", "4", "6"]
      - ["8", "4", "6", "2"]
      - ["8", "2", "1", "0"]
      - ["3", "5", "3", "5"]
      - ["8", "2", "4", "7"]
      - ["5", "4", "9", "7"]
      - ["3", "3", "7", "8"]
      - ["7", "4", "8", "4"]
      - ["0", "8", "5", "3"]
      - ["2", "0", "0", "0"]
      - ["1", "5", "5", "3"]
      - ["9", "7", "0", "7"]
      - ["8", "8", "4", "7"]
      - ["1", "4", "4", "1"]
      - ["0", "1", "3", "6"]
      - ["7", "4", "0", "6"]
      - ["4", "4", "3", "8"]
      - ["2", "2", "9", "2"]
      - ["9", "6", "5", "1"]
      - ["8", "3", "8", "5"]
      - ["9", "7", "1", "0"]
      - ["2", "1", "8", "2"]
      - ["4", "1", "2", "7"]
      - ["4", "9", "7", "1"]
      - ["5", "5", "2", "1"]
      - ["6", "1", "6", "0"]
      - ["5", "5", "9", "7"]
      - ["4", "8", "8", "1"]
      - ["7", "2", "8", "6"]
      - ["4", "5", "2", "3"]
  recipes:
    directive: "let"
    value:
      - "EAN-13"
      - "UPC"
      - "Luhn"
      - "ISBN-10"
      - "Verhoeff"
      - "Damm"
  right:
    directive: "let"
    value:
      - "B"
  scores:
    directive: "table"
    options: {for: "place in range(end=recipes|length)"}
    rows:
      - ["EAN-13", 80]
      - ["UPC", 80]
      - ["Luhn", 88]
      - ["ISBN-10", 90]
      - ["Verhoeff", 90]
      - ["Damm", 90]
    head:
      - "Recipe"
      - "Swaps caught, out of 90"
  sheet:
    directive: "worksheet"
    options: {copies: "30"}
  slip:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", typed: "4006381633931"}
    digit: "1"
    number: "4006381333931"
    accepted: false
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  slips:
    directive: "let"
    value:
      - {digit: "1", number: "4006381333931", accepted: true, tried: {single: 90, swap: 90, twin: 90, jump: 900}, caught: {single: 90, swap: 80, twin: 80, jump: 0}}
      - {digit: "2", number: "036000291452", accepted: true, tried: {single: 90, swap: 90, twin: 90, jump: 900}, caught: {single: 90, swap: 80, twin: 80, jump: 0}}
      - {digit: "3", number: "79927398713", accepted: true, tried: {single: 90, swap: 90, twin: 90, jump: 900}, caught: {single: 90, swap: 88, twin: 84, jump: 0}}
      - {digit: "X", number: "080442957X", accepted: true, tried: {single: 90, swap: 90, twin: 810, jump: 900}, caught: {single: 90, swap: 90, twin: 720, jump: 900}}
      - {digit: "3", number: "2363", accepted: true, tried: {single: 90, swap: 90, twin: 90, jump: 900}, caught: {single: 90, swap: 90, twin: 86, jump: 848}}
      - {digit: "4", number: "5724", accepted: true, tried: {single: 90, swap: 90, twin: 900, jump: 9000}, caught: {single: 90, swap: 90, twin: 824, jump: 8042}}
  sneaky:
    directive: "nines"
    options: {sum: "1234*567=699687"}
    passes: true
    correct: false
    left: 0
    right: 0
    result: 699678
  space-9971026d-1:
    directive: "space"
    options: {lines: "4"}
  space-9971026d-2:
    directive: "space"
    options: {lines: "4"}
  space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  sum_a:
    directive: "nines"
    options: {sum: "347x26=9122", hidden: "true"}
    passes: false
    correct: false
    left: 4
    right: 5
    result: 9022
  sum_b:
    directive: "nines"
    options: {sum: "358+467=825", hidden: "true"}
    passes: true
    correct: true
    left: 6
    right: 6
    result: 825
  sum_c:
    directive: "nines"
    options: {sum: "213x45=9558", hidden: "true"}
    passes: true
    correct: false
    left: 0
    right: 0
    result: 9585
  sums:
    directive: "let"
    value:
      - "347 × 26 = 9122"
      - "358 + 467 = 825"
      - "213 × 45 = 9558"
  suspects:
    directive: "python"
    options: {body: "2c6afce3", input: "4006381633931", editable: "true"}
    stdout: "\
      Number? 5006381633931 fits\n\
      4706381633931 fits\n\
      4016381633931 fits\n\
      4003381633931 fits\n\
      4006481633931 fits\n\
      4006351633931 fits\n\
      4006382633931 fits\n\
      4006381333931 fits\n\
      4006381643931 fits\n\
      4006381630931 fits\n\
      4006381633031 fits\n\
      4006381633901 fits\n\
      4006381633932 fits"
  swap:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", typed: "4006831333931"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  swapped:
    directive: "let"
    value: "4006831333931"
  taking:
    directive: "nines"
    options: {sum: "5021-1786=3235"}
    passes: true
    correct: true
    left: 4
    right: 4
    result: 3235
  three_sums:
    directive: "table"
    options: {rows: "[sums]", head: "A, B, C"}
    rows:
      - ["347 × 26 = 9122", "358 + 467 = 825", "213 × 45 = 9558"]
    head:
      - "A"
      - "B"
      - "C"
  unseen:
    directive: "let"
    value: [[0, 5], [1, 6], [2, 7], [3, 8], [4, 9]]
  upc:
    directive: "check-digit"
    options: {scheme: "upc", digits: "03600029145"}
    digit: "2"
    number: "036000291452"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  upc_slips:
    directive: "check-digit"
    options: {scheme: "upc", digits: "03600029145", census: "true", hidden: "true"}
    digit: "2"
    number: "036000291452"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
  verhoeff:
    directive: "check-digit"
    options: {scheme: "verhoeff", digits: "236"}
    digit: "3"
    number: "2363"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 90, twin: 86, jump: 848}
  verhoeff_slips:
    directive: "check-digit"
    options: {scheme: "verhoeff", digits: "236", census: "true", hidden: "true"}
    digit: "3"
    number: "2363"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 90, twin: 86, jump: 848}
  weight:
    directive: "let"
    value: 3
  wrong:
    directive: "nines"
    options: {sum: "1234*567=699679"}
    passes: false
    correct: false
    left: 0
    right: 1
    result: 699678
  x:
    directive: "let"
    value: 1234
  y:
    directive: "let"
    value: 567
  zero_nine:
    directive: "check-digit"
    options: {scheme: "luhn", typed: "1099", hidden: "true"}
    digit: "9"
    number: "1099"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
cells:
  suspects:
    hash: "8a01da95f8939d1cc3963ca46cda5e119c48b319581cc9ec0eb08eb7647f7cf5"
    output:
      - kind: "prompt"
        text: "Number? "
      - kind: "typed"
        text: "4006381633931\n"
      - kind: "text"
        text: "\
          5006381633931 fits\n\
          4706381633931 fits\n\
          4016381633931 fits\n\
          4003381633931 fits\n\
          4006481633931 fits\n\
          4006351633931 fits\n\
          4006382633931 fits\n\
          4006381333931 fits\n\
          4006381643931 fits\n\
          4006381630931 fits\n\
          4006381633031 fits\n\
          4006381633901 fits\n\
          4006381633932 fits\n"
