# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 1
results:
  alone:
    directive: "puzzle"
    answer: [[2, 1]]
  animal:
    directive: "puzzle"
    answer:
      - "FISH"
      - "OWL"
  cards:
    directive: "deck"
    sheets: 1
    cards: 2
  fill:
    directive: "puzzle"
    answer:
      - - - "1010"
          - "1010"
          - "0000"
        - - "1100"
          - "1100"
          - "0000"
      - - - "0110"
          - "0011"
          - "0101"
        - - "0110"
          - "1111"
          - "1001"
  puzzle-33e7315b-1:
    directive: "puzzle"
    answer:
      - "7"
      - "2"
  puzzle-3d89c7fe-1:
    directive: "puzzle"
    answer: [[1, 3], [3, 4]]
  puzzle-6580114a-1:
    directive: "puzzle"
    answer: [[4, 4], [4, 1]]
  puzzle-6c56c547-1:
    directive: "puzzle"
    answer: [[0, 4, 58, 62], [34, 45, 55, 56]]
  puzzle-d8379399-1:
    directive: "puzzle"
    answer:
      - position: 3
        message: "1110"
      - position: 5
        message: "0101"
evals:
  "animal.answer[1]": "OWL"
