# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 2
evals:
  "(100 * (3 * (1 / 6) ** 2 * (5 / 6) + (1 / 6) ** 3)) | round": 7
  "(100 / 6) | round": 17
  "100 * fails": 2.8
  "100 * p": 10
  "cases.rows[2][2]": 0.027
  "cases.rows[3][2]": 0.001
  "copies * message | length": 12
  fails: 0.028
  "message | join": "1011"
  "message | length": 4
  "more.column[\"Copies\"] | last": 9
  one_in: 10
  p: 0.1
  q: 0.9
  rival.length: 7
  size: 100
results:
  arrived:
    directive: "let"
    value:
      - [1, 1, 1]
      - [0, 1, 0]
      - [0, 1, 1]
      - [1, 0, 0]
  cases:
    directive: "table"
    options: {for: "k in range(end=copies+1)"}
    rows:
      - [0, 1, 0.729, "right"]
      - [1, 3, 0.243, "right"]
      - [2, 3, 0.027, "wrong"]
      - [3, 1, 0.001, "wrong"]
    head:
      - "Wrong copies"
      - "Ways"
      - "Probability"
      - "The vote is"
  chance:
    directive: "question"
    options: {answer: "two+three", practice: "true"}
    drawn: "ac90d6888e9455bd"
    answer: [0.004672]
    values:
      - "flip = 0.04; two = 0.004608; three = 0.000064; 1 - flip = 0.96"
  chart-823137d6-1:
    directive: "chart"
    options: {of: "more", x: "Copies", y: "Still wrong (%)", values: "true"}
  copies:
    directive: "let"
    value: 3
  fails:
    directive: "let"
    value: 0.028
  gains:
    directive: "let"
    value: [7.2, 1.94, 0.59, 0.18]
  journey:
    directive: "table"
    options: {for: "i in places", across: "true"}
    rows:
      - [1, "111", "111", 1, "yes"]
      - [0, "000", "010", 0, "yes"]
      - [1, "111", "011", 1, "yes"]
      - [1, "111", "100", 0, "no"]
    head:
      - "Message"
      - "Sent"
      - "Arrived"
      - "Vote"
      - "Right?"
  left:
    directive: "let"
    value:
      - "10.00"
      - "2.80"
      - "0.86"
      - "0.27"
      - "0.09"
  message:
    directive: "let"
    value: [1, 0, 1, 1]
  more:
    directive: "table"
    options: {for: "n in range(start=1,end=10,step_by=2)"}
    rows:
      - [1, 100, 0, "10.00"]
      - [3, 300, 1, "2.80"]
      - [5, 500, 2, "0.86"]
      - [7, 700, 3, "0.27"]
      - [9, 900, 4, "0.09"]
    head:
      - "Copies"
      - "Bits sent"
      - "Flips a block survives"
      - "Still wrong (%)"
  noise:
    directive: "let"
    value:
      - [0, 0, 0]
      - [0, 1, 0]
      - [1, 0, 0]
      - [0, 1, 1]
  one_in:
    directive: "let"
    value: 10
  p:
    directive: "let"
    value: 0.1
  places:
    directive: "let"
    value: [0, 1, 2, 3]
  price:
    directive: "question"
    options: {answer: "{\"Copies of each bit\":n,\"Bits sent\":n*length}", practice: "true"}
    drawn: "65e2e711b3abbef6"
    answer:
      - {"Copies of each bit": 13, "Bits sent": 494}
    values:
      - "survive = 6; length = 38; n = 13; n * length = 494; survive + 1 = 7"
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
  sent:
    directive: "let"
    value:
      - [1, 1, 1]
      - [0, 0, 0]
      - [1, 1, 1]
      - [1, 1, 1]
  size:
    directive: "let"
    value: 100
  vote:
    directive: "question"
    options: {answer: "bits|join", practice: "true"}
    drawn: "c24741aff6bdc16f"
    answer:
      - "0010"
    values:
      - "bits = [0, 0, 1, 0]; slips = [3, 3, 0, 2]; blocks = [[0, 0, 0], [0, 0, 0], [0, 1, 1], [0, 0, 1]]; [block | join for block in blocks] | join(sep=\" \") = \"000 000 011 001\"; [block | sum for block in blocks] | join(sep=\", \") = \"0, 0, 2, 1\""
  voted:
    directive: "let"
    value: [1, 0, 1, 0]
