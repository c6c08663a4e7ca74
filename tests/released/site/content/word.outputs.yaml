# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 1
results:
  word:
    directive: "damaged-word"
    sent: "SOL"
    arrived: "S-L"
    repaired: "SOL"
    bits:
      - "100111"
      - "111110"
      - "011000"
      - "100001"
    at: [[2, 1]]
    odd_rows: [2]
    odd_columns: [1]
    found: [2, 1]
    verdict: "located"
    outcome: "repaired"
    rows: 4
    columns: 6
    width: 5
evals:
  "32 ** 3": 32768
  word.arrived: "S-L"
