# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 1
results:
  word:
    directive: "damaged-word"
    sent: "SOL"
    arrived: "S□L"
    repaired: "SOL"
    bits:
      - "0101000"
      - "1100001"
      - "0011000"
      - "0010001"
    at: [[2, 1]]
    odd_rows: [2]
    odd_columns: [1]
    found: [2, 1]
    verdict: "located"
    outcome: "repaired"
    rows: 4
    columns: 7
    width: 6
evals:
  "32 ** 3": 32768
  word.arrived: "S□L"
