# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
evals:
  barcode.digit: "1"
  "barcode.number | length": 13
  damm_slips.caught.swap: 90
  ean.caught.swap: 80
  ean.tried.swap: 90
  "ean.tried.swap - ean.caught.swap": 10
  isbn.digit: "X"
  isbn_slips.caught.swap: 90
  luhn_slips.caught.swap: 88
  sneaky.result: 699678
  sum_a.left: 4
  "sum_a.result | plain": "9022"
  sum_a.right: 5
  "sum_c.result | plain": "9585"
  "suspects.stdout | split(pat=\" fits\") | length - 1": 13
  "upc.number | length": 12
  upc_slips.caught.swap: 80
  verhoeff_slips.caught.swap: 90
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
  ean:
    directive: "check-digit"
    options: {scheme: "ean13", digits: "400638133393", census: "true", show: "census"}
    digit: "1"
    number: "4006381333931"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 80, twin: 80, jump: 0}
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
  nine_zero:
    directive: "check-digit"
    options: {scheme: "luhn", typed: "1909", hidden: "true"}
    digit: "9"
    number: "1909"
    accepted: true
    tried: {single: 90, swap: 90, twin: 90, jump: 900}
    caught: {single: 90, swap: 88, twin: 84, jump: 0}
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
    options: {sum: "347*26=9122", hidden: "true"}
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
    options: {sum: "213*45=9558", hidden: "true"}
    passes: true
    correct: false
    left: 0
    right: 0
    result: 9585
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
  taking:
    directive: "nines"
    options: {sum: "5021-1786=3235"}
    passes: true
    correct: true
    left: 4
    right: 4
    result: 3235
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
  wrong:
    directive: "nines"
    options: {sum: "1234*567=699679"}
    passes: false
    correct: false
    left: 0
    right: 1
    result: 699678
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
