# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  paper.marks: 20
  "paper.marks_at[\"stretch\"]": 18
  "paper.marks_at[\"support\"]": 21
settings:
  alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!-"
  count_from: "1"
private:
  - "audience: teacher"
  - "plan: Minutes | Step | Do |"
  - "teacher: Marking the cards"
results:
  alarm:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"First gate\":xor(a,b),\"Second gate\":xor(xor(a,b),c)}", constant: "true"}
    drawn: "827d21788077165a"
    it reads:
      - "let: a = 1"
      - "let: b = 1"
      - "let: c = 1"
      - "An XOR gate is given {eval}`a` and {eval}`b`. A second XOR gate is given that answer and {eval}`c`. What comes out of each?"
      - "teacher: 1 mark for each gate. Carry a slip forward."
    "it stands in": "paper"
    in the maker: "120 copies, 1a4c14e4"
    answer:
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
      - {"First gate": 0, "Second gate": 1}
    values:
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
      - "a = 1; b = 1; c = 1"
  colour_word:
    directive: "puzzle"
    options: {kind: "damaged-word", marks: "2", level: "core", words: "[BLUE, CYAN, GOLD, GREY, JADE, LIME, NAVY, PINK, PLUM, ROSE, RUBY, TEAL]"}
    drawn: "65d1c0af4f1a4215"
    it reads:
      - "task: Every line was even. Ring the one wrong bit, and read the mended word."
    "it stands in": "paper"
    in the maker: "120 copies, 514c47e4"
    answer:
      - "CYAN"
      - "PLUM"
      - "LIME"
      - "ROSE"
      - "GOLD"
      - "JADE"
      - "GOLD"
      - "ROSE"
      - "CYAN"
      - "NAVY"
      - "GREY"
      - "BLUE"
      - "LIME"
      - "PLUM"
      - "CYAN"
      - "NAVY"
      - "LIME"
      - "GREY"
      - "GOLD"
      - "RUBY"
      - "BLUE"
      - "NAVY"
      - "PLUM"
      - "TEAL"
      - "GREY"
      - "LIME"
      - "CYAN"
      - "LIME"
      - "PINK"
      - "GOLD"
  colours:
    directive: "puzzle"
    options: {kind: "find-flip", marks: "3", level: "core", data: "3x4", colours: "3"}
    drawn: "022069e92c95e799"
    it reads:
      - "task: Every line added up to a multiple of 3, until one card changed. Where is it, and what was it?"
    "it stands in": "paper"
    in the maker: "120 copies, ce6f9604"
    answer:
      - [4, 1]
      - [3, 2]
      - [3, 1]
      - [1, 3]
      - [2, 2]
      - [1, 2]
      - [1, 2]
      - [4, 4]
      - [4, 2]
      - [3, 3]
      - [3, 2]
      - [4, 4]
      - [4, 4]
      - [4, 3]
      - [4, 3]
      - [2, 1]
      - [3, 5]
      - [3, 1]
      - [3, 4]
      - [1, 2]
      - [4, 3]
      - [2, 3]
      - [2, 4]
      - [1, 3]
      - [4, 2]
      - [2, 2]
      - [4, 4]
      - [3, 2]
      - [2, 1]
      - [4, 3]
  colours_four:
    directive: "puzzle"
    options: {kind: "find-flip", marks: "3", level: "stretch", data: "4x5", colours: "4"}
    drawn: "f59563023d56af6b"
    it reads:
      - "task: These cards go from 0 to 3. Every line added up to a multiple of 4, until one card changed. Where is it, and what was it?"
    "it stands in": "paper"
    in the maker: "120 copies, 5baf0e7b"
    answer:
      - [3, 2]
      - [4, 6]
      - [2, 4]
      - [3, 2]
      - [2, 3]
      - [4, 2]
      - [2, 3]
      - [1, 5]
      - [2, 1]
      - [3, 6]
      - [1, 1]
      - [5, 1]
      - [3, 4]
      - [5, 6]
      - [1, 3]
      - [4, 3]
      - [2, 1]
      - [1, 5]
      - [3, 5]
      - [5, 4]
      - [4, 1]
      - [1, 6]
      - [5, 6]
      - [2, 5]
      - [4, 5]
      - [5, 4]
      - [1, 1]
      - [1, 6]
      - [3, 3]
      - [1, 3]
  disks:
    directive: "question"
    options: {marks: "3", level: "core", answer: "disks[2]", line: "false"}
    drawn: "15a6db0956a9069c"
    it reads:
      - "let: disks = [n|binary(width=6)|digits for n in sample(range(start=1,end=63),3)]"
      - "Disk 3 has died. Every column was even. Rebuild it."
      - "table: :for: c in range(end=6) :across: true :blank: Disk 3 :working: false"
    "it stands in": "paper"
    in the maker: "120 copies, 14eb39ec"
    answer:
      - [1, 0, 1, 0, 1, 1]
      - [0, 1, 0, 0, 1, 1]
      - [0, 1, 1, 1, 0, 0]
      - [1, 1, 1, 1, 0, 1]
      - [1, 1, 0, 1, 0, 0]
      - [0, 0, 1, 1, 0, 0]
      - [1, 0, 0, 0, 1, 1]
      - [1, 1, 0, 0, 1, 0]
      - [1, 0, 0, 1, 1, 0]
      - [1, 0, 1, 1, 0, 1]
      - [0, 0, 0, 1, 1, 0]
      - [1, 1, 1, 0, 0, 1]
      - [0, 1, 1, 0, 0, 1]
      - [1, 0, 0, 0, 1, 0]
      - [1, 1, 1, 1, 1, 0]
      - [0, 1, 1, 1, 1, 0]
      - [1, 0, 0, 0, 1, 1]
      - [1, 1, 0, 1, 1, 1]
      - [1, 1, 1, 1, 0, 0]
      - [0, 0, 0, 1, 1, 0]
      - [1, 1, 1, 0, 0, 1]
      - [1, 0, 1, 1, 0, 1]
      - [0, 0, 1, 0, 0, 1]
      - [1, 1, 0, 1, 1, 1]
      - [1, 0, 0, 0, 1, 0]
      - [1, 0, 1, 1, 0, 0]
      - [1, 0, 1, 1, 0, 1]
      - [1, 0, 1, 0, 0, 0]
      - [1, 1, 1, 0, 0, 0]
      - [0, 1, 1, 1, 0, 1]
    values:
      - "disks = [[0, 1, 1, 1, 0, 0], [0, 0, 1, 0, 1, 1], [1, 0, 1, 0, 1, 1]]; mended #4e783bcb"
      - "disks = [[1, 1, 0, 0, 1, 1], [0, 1, 1, 1, 1, 0], [0, 1, 0, 0, 1, 1]]; mended #5b8e831c"
      - "disks = [[0, 0, 1, 1, 0, 0], [1, 1, 1, 1, 0, 0], [0, 1, 1, 1, 0, 0]]; mended #4ba315e6"
      - "disks = [[0, 1, 0, 1, 0, 1], [1, 1, 1, 0, 0, 1], [1, 1, 1, 1, 0, 1]]; mended #c654a66d"
      - "disks = [[0, 1, 0, 1, 1, 1], [0, 1, 1, 1, 0, 1], [1, 1, 0, 1, 0, 0]]; mended #56e358e5"
      - "disks = [[1, 0, 1, 0, 0, 1], [0, 1, 1, 0, 1, 0], [0, 0, 1, 1, 0, 0]]; mended #697ab329"
      - "disks = [[0, 0, 0, 0, 1, 1], [1, 0, 1, 0, 0, 1], [1, 0, 0, 0, 1, 1]]; mended #9581f5dd"
      - "disks = [[0, 0, 0, 0, 1, 1], [1, 1, 1, 0, 1, 0], [1, 1, 0, 0, 1, 0]]; mended #606571b4"
      - "disks = [[0, 0, 0, 0, 1, 1], [1, 1, 0, 0, 0, 1], [1, 0, 0, 1, 1, 0]]; mended #f024640e"
      - "disks = [[1, 0, 0, 0, 0, 1], [0, 0, 1, 0, 0, 0], [1, 0, 1, 1, 0, 1]]; mended #c9e358fb"
      - "disks = [[1, 1, 1, 1, 1, 0], [1, 1, 0, 1, 0, 1], [0, 0, 0, 1, 1, 0]]; mended #5164d541"
      - "disks = [[1, 1, 0, 1, 1, 1], [0, 0, 1, 0, 0, 1], [1, 1, 1, 0, 0, 1]]; mended #6adf6fd6"
      - "disks = [[0, 0, 1, 1, 1, 1], [1, 1, 1, 0, 0, 0], [0, 1, 1, 0, 0, 1]]; mended #9af252ed"
      - "disks = [[1, 0, 1, 0, 0, 1], [1, 1, 0, 0, 1, 1], [1, 0, 0, 0, 1, 0]]; mended #3bda2746"
      - "disks = [[0, 1, 1, 0, 1, 1], [0, 1, 0, 1, 0, 0], [1, 1, 1, 1, 1, 0]]; mended #b4511f88"
      - "disks = [[1, 1, 1, 0, 0, 0], [1, 1, 0, 1, 0, 1], [0, 1, 1, 1, 1, 0]]; mended #afe119af"
      - "disks = [[1, 1, 1, 1, 0, 1], [0, 1, 1, 1, 1, 0], [1, 0, 0, 0, 1, 1]]; mended #291bbf64"
      - "disks = [[1, 1, 1, 1, 0, 0], [1, 0, 1, 0, 0, 1], [1, 1, 0, 1, 1, 1]]; mended #be200b48"
      - "disks = [[1, 1, 1, 0, 0, 0], [0, 1, 0, 0, 1, 1], [1, 1, 1, 1, 0, 0]]; mended #4806caa4"
      - "disks = [[0, 0, 0, 0, 1, 1], [0, 1, 1, 0, 0, 1], [0, 0, 0, 1, 1, 0]]; mended #d5c4744b"
      - "disks = [[0, 1, 0, 1, 0, 0], [0, 1, 0, 0, 1, 1], [1, 1, 1, 0, 0, 1]]; mended #6888e953"
      - "disks = [[1, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 1], [1, 0, 1, 1, 0, 1]]; mended #9d8cb659"
      - "disks = [[1, 0, 1, 1, 1, 0], [1, 1, 0, 0, 1, 0], [0, 0, 1, 0, 0, 1]]; mended #7f60f55e"
      - "disks = [[0, 1, 1, 0, 1, 1], [0, 0, 1, 1, 0, 1], [1, 1, 0, 1, 1, 1]]; mended #7b092c15"
      - "disks = [[0, 1, 0, 1, 1, 1], [1, 0, 0, 1, 1, 1], [1, 0, 0, 0, 1, 0]]; mended #caeda941"
      - "disks = [[1, 1, 0, 0, 0, 0], [0, 0, 0, 1, 0, 1], [1, 0, 1, 1, 0, 0]]; mended #afae8a33"
      - "disks = [[1, 0, 1, 1, 1, 1], [1, 0, 1, 0, 1, 0], [1, 0, 1, 1, 0, 1]]; mended #505e3f8e"
      - "disks = [[0, 1, 0, 1, 0, 1], [1, 0, 0, 0, 1, 0], [1, 0, 1, 0, 0, 0]]; mended #86d88307"
      - "disks = [[0, 0, 1, 0, 1, 0], [0, 0, 0, 1, 0, 1], [1, 1, 1, 0, 0, 0]]; mended #627ce99e"
      - "disks = [[1, 1, 1, 0, 0, 1], [0, 0, 0, 1, 0, 1], [0, 1, 1, 1, 0, 1]]; mended #0518cee8"
  disks.mended:
    directive: "table"
    options: {for: "c in range(end=6)", across: "true", blank: "Disk 3", working: "false"}
  disks_small:
    directive: "question"
    options: {where: "[1,0,1,1]not in disks", marks: "2", level: "support", answer: "disks[0]", line: "false"}
    drawn: "92c6abb33e235dac"
    it reads:
      - "let: disks = [n|binary(width=4)|digits for n in sample(range(start=1,end=15),2)]"
      - "A camera’s first disk has died. Every column was even. Rebuild it."
      - "table: :for: c in range(end=4) :across: true :blank: Disk 1 :working: false"
    "it stands in": "paper"
    in the maker: "120 copies, 3d6c2b3e"
    answer:
      - [0, 1, 1, 0]
      - [0, 1, 0, 1]
      - [0, 1, 1, 0]
      - [1, 0, 0, 1]
      - [1, 0, 0, 1]
      - [0, 0, 1, 1]
      - [1, 0, 1, 0]
      - [0, 1, 0, 0]
      - [0, 0, 1, 0]
      - [0, 0, 0, 1]
      - [1, 0, 0, 0]
      - [1, 0, 1, 0]
      - [1, 0, 0, 1]
      - [0, 0, 1, 0]
      - [1, 1, 0, 1]
      - [0, 1, 0, 0]
      - [1, 0, 0, 0]
      - [0, 1, 1, 1]
      - [1, 0, 0, 0]
      - [1, 1, 1, 0]
      - [1, 1, 1, 0]
      - [0, 0, 1, 0]
      - [0, 1, 1, 1]
      - [0, 1, 0, 0]
      - [0, 1, 0, 0]
      - [0, 1, 0, 1]
      - [0, 0, 1, 1]
      - [0, 0, 0, 1]
      - [1, 1, 0, 0]
      - [0, 0, 1, 1]
    values:
      - "disks = [[0, 1, 1, 0], [1, 1, 0, 1]]; mended #2d68aef2"
      - "disks = [[0, 1, 0, 1], [0, 0, 0, 1]]; mended #3f8086bc"
      - "disks = [[0, 1, 1, 0], [1, 0, 0, 0]]; mended #0d3d116e"
      - "disks = [[1, 0, 0, 1], [1, 1, 1, 0]]; mended #87c4719c"
      - "disks = [[1, 0, 0, 1], [0, 1, 1, 0]]; mended #638a82b8"
      - "disks = [[0, 0, 1, 1], [1, 0, 0, 1]]; mended #8c10abbb"
      - "disks = [[1, 0, 1, 0], [0, 1, 1, 1]]; mended #fd6b4282"
      - "disks = [[0, 1, 0, 0], [0, 0, 1, 1]]; mended #bfae858a"
      - "disks = [[0, 0, 1, 0], [1, 0, 1, 0]]; mended #4eaedb1c"
      - "disks = [[0, 0, 0, 1], [0, 1, 0, 1]]; mended #654a533e"
      - "disks = [[1, 0, 0, 0], [1, 1, 0, 0]]; mended #a884d07c"
      - "disks = [[1, 0, 1, 0], [0, 1, 0, 0]]; mended #6afcab34"
      - "disks = [[1, 0, 0, 1], [1, 0, 1, 0]]; mended #dc42c9ae"
      - "disks = [[0, 0, 1, 0], [0, 1, 1, 1]]; mended #1634ec63"
      - "disks = [[1, 1, 0, 1], [0, 1, 0, 0]]; mended #080e7527"
      - "disks = [[0, 1, 0, 0], [1, 1, 0, 0]]; mended #38a52f0c"
      - "disks = [[1, 0, 0, 0], [0, 1, 0, 0]]; mended #79428345"
      - "disks = [[0, 1, 1, 1], [0, 0, 0, 1]]; mended #ed705257"
      - "disks = [[1, 0, 0, 0], [0, 1, 1, 1]]; mended #7267ad31"
      - "disks = [[1, 1, 1, 0], [0, 0, 1, 1]]; mended #5eda7ae7"
      - "disks = [[1, 1, 1, 0], [1, 0, 0, 0]]; mended #6eadaa7f"
      - "disks = [[0, 0, 1, 0], [0, 0, 0, 1]]; mended #1e073423"
      - "disks = [[0, 1, 1, 1], [0, 1, 1, 0]]; mended #e940cbda"
      - "disks = [[0, 1, 0, 0], [0, 1, 1, 0]]; mended #b0482dbb"
      - "disks = [[0, 1, 0, 0], [1, 0, 0, 0]]; mended #77f1bf78"
      - "disks = [[0, 1, 0, 1], [0, 0, 1, 0]]; mended #8baef534"
      - "disks = [[0, 0, 1, 1], [0, 0, 0, 1]]; mended #309388c9"
      - "disks = [[0, 0, 0, 1], [1, 1, 0, 1]]; mended #7b486701"
      - "disks = [[1, 1, 0, 0], [0, 0, 0, 1]]; mended #0890e006"
      - "disks = [[0, 0, 1, 1], [1, 0, 1, 0]]; mended #0a65ed7e"
  disks_small.mended:
    directive: "table"
    options: {for: "c in range(end=4)", across: "true", blank: "Disk 1", working: "false"}
  find:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "2", marks: "2", level: "core", data: "4x5"}
    drawn: "9e82d132c4bbe2f0"
    it reads:
      - "task: Every line was even. Which one card has been turned?"
    "it stands in": "paper"
    in the maker: "120 copies, 7b8dac60"
    answer:
      - [[1, 3], [5, 2]]
      - [[1, 1], [1, 4]]
      - [[5, 1], [5, 6]]
      - [[5, 3], [1, 1]]
      - [[2, 3], [3, 2]]
      - [[1, 6], [1, 2]]
      - [[2, 2], [2, 1]]
      - [[1, 3], [5, 6]]
      - [[3, 6], [2, 5]]
      - [[2, 4], [1, 6]]
      - [[4, 6], [1, 2]]
      - [[5, 5], [4, 2]]
      - [[3, 4], [4, 6]]
      - [[4, 1], [3, 4]]
      - [[1, 3], [1, 6]]
      - [[3, 4], [4, 1]]
      - [[1, 3], [3, 6]]
      - [[2, 2], [2, 5]]
      - [[3, 3], [1, 4]]
      - [[3, 6], [5, 2]]
      - [[3, 6], [2, 3]]
      - [[1, 6], [1, 2]]
      - [[3, 3], [3, 5]]
      - [[3, 3], [3, 1]]
      - [[2, 1], [1, 1]]
      - [[2, 1], [2, 1]]
      - [[4, 5], [4, 1]]
      - [[1, 6], [1, 2]]
      - [[3, 5], [3, 1]]
      - [[1, 6], [2, 3]]
  find_small:
    directive: "puzzle"
    options: {kind: "find-flip", repeat: "2", marks: "2", level: "support", data: "3x4", counts: "true"}
    drawn: "1e370fb9c9c32f8f"
    "it stands in": "paper"
    in the maker: "120 copies, 6fb058ed"
    answer:
      - [[4, 3], [4, 1]]
      - [[3, 2], [2, 4]]
      - [[3, 4], [3, 3]]
      - [[3, 5], [4, 4]]
      - [[3, 4], [3, 3]]
      - [[1, 2], [2, 1]]
      - [[3, 2], [4, 5]]
      - [[4, 3], [4, 5]]
      - [[1, 1], [4, 1]]
      - [[1, 3], [1, 2]]
      - [[3, 1], [1, 4]]
      - [[1, 3], [4, 4]]
      - [[2, 3], [1, 2]]
      - [[2, 5], [1, 1]]
      - [[3, 3], [3, 2]]
      - [[4, 1], [3, 5]]
      - [[4, 1], [1, 1]]
      - [[3, 2], [1, 4]]
      - [[1, 3], [1, 3]]
      - [[3, 2], [2, 3]]
      - [[2, 3], [3, 4]]
      - [[3, 4], [2, 5]]
      - [[3, 1], [1, 1]]
      - [[1, 1], [4, 1]]
      - [[3, 4], [1, 1]]
      - [[3, 4], [2, 4]]
      - [[1, 4], [3, 1]]
      - [[2, 1], [3, 2]]
      - [[1, 3], [1, 2]]
      - [[1, 1], [1, 3]]
  finish:
    directive: "puzzle"
    options: {kind: "add-parity", marks: "3", level: "core", data: "3x5"}
    drawn: "cd77ac071245f743"
    it reads:
      - "task: Shade empty cards to make each line’s dark cards even."
    "it stands in": "paper"
    in the maker: "120 copies, 6e28ebad"
    answer:
      - ["011101", "011110", "101110", "101101"]
      - ["101101", "000011", "010111", "111001"]
      - ["011000", "101110", "100111", "010001"]
      - ["011101", "011000", "010010", "010111"]
      - ["001010", "010010", "100001", "111001"]
      - ["100010", "101101", "101110", "100001"]
      - ["000110", "011110", "000110", "011110"]
      - ["000101", "100111", "101000", "001010"]
      - ["110011", "101101", "010001", "001111"]
      - ["110110", "101101", "011000", "000011"]
      - ["110110", "001001", "100001", "011110"]
      - ["111111", "110110", "111001", "110000"]
      - ["110101", "101011", "111010", "100100"]
      - ["110110", "011110", "001001", "100001"]
      - ["111010", "001111", "001010", "111111"]
      - ["110101", "110101", "001100", "001100"]
      - ["010010", "001111", "101011", "110110"]
      - ["110011", "000011", "011110", "101110"]
      - ["100001", "011110", "100100", "011011"]
      - ["111100", "101000", "100010", "110110"]
      - ["011011", "000101", "101011", "110101"]
      - ["010111", "100001", "011011", "101101"]
      - ["010111", "011000", "011110", "010001"]
      - ["011101", "110101", "100111", "001111"]
      - ["010111", "011000", "001100", "000011"]
      - ["111010", "011101", "011110", "111001"]
      - ["100001", "111001", "000000", "011000"]
      - ["111010", "000110", "010100", "101000"]
      - ["010001", "100001", "011000", "101000"]
      - ["100010", "001100", "010010", "111100"]
  finish_small:
    directive: "puzzle"
    options: {kind: "add-parity", marks: "3", level: "support", data: "2x5"}
    drawn: "b8d1f37cbbd739eb"
    "it stands in": "paper"
    in the maker: "120 copies, e4261f57"
    answer:
      - ["011101", "010001", "001100"]
      - ["110101", "010010", "100111"]
      - ["001001", "011000", "010001"]
      - ["101011", "011101", "110110"]
      - ["111111", "011011", "100100"]
      - ["101101", "111100", "010001"]
      - ["010100", "111111", "101011"]
      - ["110110", "101110", "011000"]
      - ["110101", "001001", "111100"]
      - ["100001", "010001", "110000"]
      - ["100001", "101011", "001010"]
      - ["001010", "000000", "001010"]
      - ["101110", "010010", "111100"]
      - ["010111", "001100", "011011"]
      - ["110011", "100010", "010001"]
      - ["010001", "111010", "101011"]
      - ["101000", "000101", "101101"]
      - ["110110", "101011", "011101"]
      - ["011101", "101110", "110011"]
      - ["010100", "111001", "101101"]
      - ["001100", "101101", "100001"]
      - ["011011", "001001", "010010"]
      - ["000101", "111001", "111100"]
      - ["011011", "010111", "001100"]
      - ["010001", "101011", "111010"]
      - ["010001", "100100", "110101"]
      - ["101110", "010111", "111001"]
      - ["000011", "100111", "100100"]
      - ["111010", "101000", "010010"]
      - ["001111", "000000", "001111"]
  guard:
    directive: "question"
    options: {marks: "2", level: "core", answer: "{\"In binary\":n|binary,\"Parity bit\":n|binary|digits|sum%2}"}
    drawn: "2379f661a9ad4bde"
    it reads:
      - "let: n = randint(32,61)"
      - "A lift sends floor {eval}`n` in binary, with an even parity bit. Give both."
      - "teacher: 1 mark for the binary, and 1 for the parity bit that suits the pupil’s bits."
    "it stands in": "paper"
    in the maker: "120 copies, 1d73f9af"
    answer:
      - {"In binary": "100000", "Parity bit": 1}
      - {"In binary": "111011", "Parity bit": 1}
      - {"In binary": "101010", "Parity bit": 1}
      - {"In binary": "110111", "Parity bit": 1}
      - {"In binary": "101111", "Parity bit": 1}
      - {"In binary": "101001", "Parity bit": 1}
      - {"In binary": "110101", "Parity bit": 0}
      - {"In binary": "110000", "Parity bit": 0}
      - {"In binary": "101000", "Parity bit": 0}
      - {"In binary": "100110", "Parity bit": 1}
      - {"In binary": "101101", "Parity bit": 0}
      - {"In binary": "101011", "Parity bit": 0}
      - {"In binary": "100001", "Parity bit": 0}
      - {"In binary": "101100", "Parity bit": 1}
      - {"In binary": "100011", "Parity bit": 1}
      - {"In binary": "100101", "Parity bit": 1}
      - {"In binary": "110011", "Parity bit": 0}
      - {"In binary": "110110", "Parity bit": 0}
      - {"In binary": "110100", "Parity bit": 1}
      - {"In binary": "111000", "Parity bit": 1}
      - {"In binary": "111001", "Parity bit": 0}
      - {"In binary": "100100", "Parity bit": 0}
      - {"In binary": "101110", "Parity bit": 0}
      - {"In binary": "100010", "Parity bit": 0}
      - {"In binary": "100111", "Parity bit": 0}
      - {"In binary": "110001", "Parity bit": 1}
      - {"In binary": "111100", "Parity bit": 0}
      - {"In binary": "111101", "Parity bit": 1}
      - {"In binary": "110010", "Parity bit": 1}
      - {"In binary": "111010", "Parity bit": 0}
    values:
      - "n = 32"
      - "n = 59"
      - "n = 42"
      - "n = 55"
      - "n = 47"
      - "n = 41"
      - "n = 53"
      - "n = 48"
      - "n = 40"
      - "n = 38"
      - "n = 45"
      - "n = 43"
      - "n = 33"
      - "n = 44"
      - "n = 35"
      - "n = 37"
      - "n = 51"
      - "n = 54"
      - "n = 52"
      - "n = 56"
      - "n = 57"
      - "n = 36"
      - "n = 46"
      - "n = 34"
      - "n = 39"
      - "n = 49"
      - "n = 60"
      - "n = 61"
      - "n = 50"
      - "n = 58"
  how_many_bits:
    directive: "question"
    options: {marks: "2", level: "stretch", answer: "things|binary|length"}
    drawn: "8964cc7f6a007dbd"
    it reads:
      - "let: things = 10*randint(4,90)+5"
      - "Lockers are numbered from 1 to {eval}`things`, in binary. How many bits does the last one need? Show that one fewer will not do."
      - "space: :lines: 1"
      - "solution: {eval}`answer - 1` bits reach only {eval}`2 ** (answer - 1) - 1`, and {eval}`answer` reach {eval}`2 ** answer - 1`."
      - "teacher: 1 mark for the answer, and 1 for showing how far one bit fewer would reach."
    "it stands in": "paper"
    in the maker: "120 copies, 08599d63"
    answer: [6, 10, 9, 10, 8, 8, 10, 8, 10, 7, 10, 7, 10, 9, 10, 9, 10, 9, 10, 10, 7, 10, 10, 8, 9, 10, 7, 9, 10, 9]
    values:
      - "things = 55; 2 ** (answer - 1) - 1 = 31; 2 ** answer - 1 = 63; answer - 1 = 5"
      - "things = 525; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 465; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
      - "things = 795; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 155; 2 ** (answer - 1) - 1 = 127; 2 ** answer - 1 = 255; answer - 1 = 7"
      - "things = 135; 2 ** (answer - 1) - 1 = 127; 2 ** answer - 1 = 255; answer - 1 = 7"
      - "things = 535; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 225; 2 ** (answer - 1) - 1 = 127; 2 ** answer - 1 = 255; answer - 1 = 7"
      - "things = 865; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 85; 2 ** (answer - 1) - 1 = 63; 2 ** answer - 1 = 127; answer - 1 = 6"
      - "things = 645; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 125; 2 ** (answer - 1) - 1 = 63; 2 ** answer - 1 = 127; answer - 1 = 6"
      - "things = 635; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 295; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
      - "things = 685; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 345; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
      - "things = 905; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 415; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
      - "things = 695; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 855; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 75; 2 ** (answer - 1) - 1 = 63; 2 ** answer - 1 = 127; answer - 1 = 6"
      - "things = 775; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 605; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 215; 2 ** (answer - 1) - 1 = 127; 2 ** answer - 1 = 255; answer - 1 = 7"
      - "things = 285; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
      - "things = 825; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 105; 2 ** (answer - 1) - 1 = 63; 2 ** answer - 1 = 127; answer - 1 = 6"
      - "things = 265; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
      - "things = 725; 2 ** (answer - 1) - 1 = 511; 2 ** answer - 1 = 1023; answer - 1 = 9"
      - "things = 405; 2 ** (answer - 1) - 1 = 255; 2 ** answer - 1 = 511; answer - 1 = 8"
  how_many_bits.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  judge:
    directive: "puzzle"
    options: {kind: "diagnose", repeat: "2", marks: "1", level: "stretch", data: "4x5"}
    drawn: "9a37049891ba2ae4"
    "it stands in": "paper"
    in the maker: "120 copies, f33239a4"
    answer:
      - [[4, 5], [2, 4]]
      - [[2, 4], "too-many"]
      - [[1, 6], "fine"]
      - [[3, 2], "too-many"]
      - [[5, 1], [2, 5]]
      - ["fine", [1, 4]]
      - ["fine", "fine"]
      - ["too-many", "fine"]
      - ["too-many", "too-many"]
      - ["too-many", "too-many"]
      - [[4, 2], "too-many"]
      - [[4, 3], [3, 5]]
      - ["fine", "too-many"]
      - [[1, 4], "too-many"]
      - ["too-many", "fine"]
      - ["too-many", "fine"]
      - [[2, 1], [1, 6]]
      - ["too-many", [1, 1]]
      - ["too-many", "too-many"]
      - ["too-many", [3, 2]]
      - ["fine", [4, 1]]
      - ["too-many", "too-many"]
      - [[4, 3], "too-many"]
      - ["fine", "fine"]
      - [[3, 5], "fine"]
      - ["too-many", "fine"]
      - ["too-many", [2, 1]]
      - ["fine", "too-many"]
      - ["too-many", "too-many"]
      - [[5, 3], "fine"]
  lamps:
    directive: "question"
    options: {marks: "2", level: "support", answer: "n"}
    drawn: "6864287eafd5c5ba"
    it reads:
      - "let: n = randint(33,62)"
      - "let: bits = n|binary|digits"
      - "Six lamps show a binary number, with 1 for on. What is the number? Show what you add."
      - "table: :for: p in range(end=6) :across: true"
      - "space: :lines: 1"
      - "solution: {eval}`[2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \")` = {eval}`answer`"
      - "teacher: 1 mark for the places, and 1 for their total."
    "it stands in": "paper"
    in the maker: "120 copies, f6790de7"
    answer: [61, 51, 50, 62, 53, 34, 58, 39, 52, 55, 38, 56, 37, 45, 36, 40, 57, 60, 44, 41, 59, 47, 48, 54, 46, 49, 42, 35, 43, 33]
    values:
      - "n = 61; bits = [1, 1, 1, 1, 0, 1]; table #a4ae489d; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8 + 4 + 1\""
      - "n = 51; bits = [1, 1, 0, 0, 1, 1]; table #110a41f6; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 2 + 1\""
      - "n = 50; bits = [1, 1, 0, 0, 1, 0]; table #42f24115; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 2\""
      - "n = 62; bits = [1, 1, 1, 1, 1, 0]; table #c157da1a; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8 + 4 + 2\""
      - "n = 53; bits = [1, 1, 0, 1, 0, 1]; table #9ae84005; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 4 + 1\""
      - "n = 34; bits = [1, 0, 0, 0, 1, 0]; table #fb1f6d2f; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 2\""
      - "n = 58; bits = [1, 1, 1, 0, 1, 0]; table #44bf4f0b; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8 + 2\""
      - "n = 39; bits = [1, 0, 0, 1, 1, 1]; table #91aa54b0; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 4 + 2 + 1\""
      - "n = 52; bits = [1, 1, 0, 1, 0, 0]; table #96aa173d; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 4\""
      - "n = 55; bits = [1, 1, 0, 1, 1, 1]; table #fd97d254; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 4 + 2 + 1\""
      - "n = 38; bits = [1, 0, 0, 1, 1, 0]; table #23f1814e; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 4 + 2\""
      - "n = 56; bits = [1, 1, 1, 0, 0, 0]; table #b558c729; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8\""
      - "n = 37; bits = [1, 0, 0, 1, 0, 1]; table #2f9bcfb2; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 4 + 1\""
      - "n = 45; bits = [1, 0, 1, 1, 0, 1]; table #5323bdf5; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 4 + 1\""
      - "n = 36; bits = [1, 0, 0, 1, 0, 0]; table #24691343; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 4\""
      - "n = 40; bits = [1, 0, 1, 0, 0, 0]; table #303a5fca; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8\""
      - "n = 57; bits = [1, 1, 1, 0, 0, 1]; table #c9cded7b; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8 + 1\""
      - "n = 60; bits = [1, 1, 1, 1, 0, 0]; table #39484568; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8 + 4\""
      - "n = 44; bits = [1, 0, 1, 1, 0, 0]; table #dd8947bd; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 4\""
      - "n = 41; bits = [1, 0, 1, 0, 0, 1]; table #1a44e42f; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 1\""
      - "n = 59; bits = [1, 1, 1, 0, 1, 1]; table #18fc1c40; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 8 + 2 + 1\""
      - "n = 47; bits = [1, 0, 1, 1, 1, 1]; table #78121230; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 4 + 2 + 1\""
      - "n = 48; bits = [1, 1, 0, 0, 0, 0]; table #bc6e4cee; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16\""
      - "n = 54; bits = [1, 1, 0, 1, 1, 0]; table #0a874a97; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 4 + 2\""
      - "n = 46; bits = [1, 0, 1, 1, 1, 0]; table #b7120349; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 4 + 2\""
      - "n = 49; bits = [1, 1, 0, 0, 0, 1]; table #2bffa899; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 16 + 1\""
      - "n = 42; bits = [1, 0, 1, 0, 1, 0]; table #f75a77f9; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 2\""
      - "n = 35; bits = [1, 0, 0, 0, 1, 1]; table #252b7d24; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 2 + 1\""
      - "n = 43; bits = [1, 0, 1, 0, 1, 1]; table #67faf9d9; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 8 + 2 + 1\""
      - "n = 33; bits = [1, 0, 0, 0, 0, 1]; table #3cb076ba; [2 ** (5 - p) for p in range(end=6) if bits[p] == 1] | join(sep=\" + \") = \"32 + 1\""
  lamps.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  lamps.table-867b930e-1:
    directive: "table"
    options: {for: "p in range(end=6)", across: "true"}
  name_it:
    directive: "question"
    options: {marks: "2", level: "support", bank: "[\"correct\",\"detect\",\"erase\",\"send\"]"}
    drawn: "827d21788077165a"
    it reads:
      - "To notice a mistake is to {gap}`\"detect\"` it. To mend it is to {gap}`\"correct\"` it."
      - "teacher: 1 mark for each word."
    "it stands in": "paper"
    in the maker: "120 copies, 898a945c"
    answer:
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
      - ["detect", "correct"]
    values:
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
      - "\"correct\" = \"correct\"; \"detect\" = \"detect\""
  paper:
    directive: "worksheet"
    options: {copies: "30", levels: "core, support, stretch", distinct: "true", duplex: "true"}
    order:
      - "finish_small"
      - "find_small"
      - "finish"
      - "find"
      - "judge"
      - "colours"
      - "colours_four"
      - "top_up"
      - "lamps"
      - "sensor"
      - "alarm"
      - "disks_small"
      - "name_it"
      - "short_word"
      - "colour_word"
      - "read"
      - "guard"
      - "disks"
      - "words"
      - "two_cards"
      - "how_many_bits"
      - "smudge"
      - "tiles"
      - "silent"
    marks: 20
    marks_at: {core: 20, support: 21, stretch: 18}
  read:
    directive: "question"
    options: {marks: "1", level: "core", answer: "n"}
    drawn: "24ef29d07e5693b5"
    it reads:
      - "let: n = 128+sample([1,2,4,8,16,32,64],3)|sum"
      - "A scoreboard shows {eval}`n | binary` in binary. The left place is worth {eval}`2 ** 7`. What is the score?"
      - "solution: {eval}`[2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \")` = {eval}`answer`"
    "it stands in": "paper"
    in the maker: "120 copies, 53c4aea8"
    answer: [141, 149, 197, 150, 198, 178, 153, 226, 135, 212, 202, 142, 232, 154, 139, 228, 204, 177, 165, 184, 225, 201, 166, 163, 216, 240, 210, 156, 170, 172]
    values:
      - "n = 141; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 8 + 4 + 1\"; n | binary = \"10001101\""
      - "n = 149; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 16 + 4 + 1\"; n | binary = \"10010101\""
      - "n = 197; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 4 + 1\"; n | binary = \"11000101\""
      - "n = 150; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 16 + 4 + 2\"; n | binary = \"10010110\""
      - "n = 198; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 4 + 2\"; n | binary = \"11000110\""
      - "n = 178; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 16 + 2\"; n | binary = \"10110010\""
      - "n = 153; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 16 + 8 + 1\"; n | binary = \"10011001\""
      - "n = 226; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 32 + 2\"; n | binary = \"11100010\""
      - "n = 135; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 4 + 2 + 1\"; n | binary = \"10000111\""
      - "n = 212; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 16 + 4\"; n | binary = \"11010100\""
      - "n = 202; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 8 + 2\"; n | binary = \"11001010\""
      - "n = 142; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 8 + 4 + 2\"; n | binary = \"10001110\""
      - "n = 232; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 32 + 8\"; n | binary = \"11101000\""
      - "n = 154; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 16 + 8 + 2\"; n | binary = \"10011010\""
      - "n = 139; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 8 + 2 + 1\"; n | binary = \"10001011\""
      - "n = 228; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 32 + 4\"; n | binary = \"11100100\""
      - "n = 204; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 8 + 4\"; n | binary = \"11001100\""
      - "n = 177; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 16 + 1\"; n | binary = \"10110001\""
      - "n = 165; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 4 + 1\"; n | binary = \"10100101\""
      - "n = 184; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 16 + 8\"; n | binary = \"10111000\""
      - "n = 225; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 32 + 1\"; n | binary = \"11100001\""
      - "n = 201; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 8 + 1\"; n | binary = \"11001001\""
      - "n = 166; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 4 + 2\"; n | binary = \"10100110\""
      - "n = 163; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 2 + 1\"; n | binary = \"10100011\""
      - "n = 216; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 16 + 8\"; n | binary = \"11011000\""
      - "n = 240; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 32 + 16\"; n | binary = \"11110000\""
      - "n = 210; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 64 + 16 + 2\"; n | binary = \"11010010\""
      - "n = 156; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 16 + 8 + 4\"; n | binary = \"10011100\""
      - "n = 170; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 8 + 2\"; n | binary = \"10101010\""
      - "n = 172; 2 ** 7 = 128; [2 ** p for p in range(end=8) if n // 2 ** p is odd] | reverse | join(sep=\" + \") = \"128 + 32 + 8 + 4\"; n | binary = \"10101100\""
  sensor:
    directive: "question"
    options: {marks: "2", level: "support", answer: "[bits|sum%2 for bits in readings]", line: "false"}
    drawn: "5df5ea937af8191d"
    it reads:
      - "let: readings = [n|binary(width=5)|digits for n in sample(range(start=1,end=32),4)]"
      - "A weather station sends these readings. Give each the parity bit that makes its number of 1s even."
      - "table: :for: bits in readings :across: true :blank: Parity bit :working: false"
    "it stands in": "paper"
    in the maker: "120 copies, 5559d54a"
    answer:
      - [1, 1, 1, 0]
      - [1, 0, 1, 1]
      - [0, 1, 0, 1]
      - [0, 1, 1, 1]
      - [1, 1, 0, 1]
      - [1, 0, 1, 1]
      - [1, 1, 0, 1]
      - [1, 0, 0, 1]
      - [1, 0, 1, 0]
      - [1, 1, 1, 0]
      - [0, 0, 0, 1]
      - [1, 1, 1, 1]
      - [1, 1, 1, 1]
      - [0, 1, 1, 0]
      - [1, 0, 0, 0]
      - [1, 1, 1, 1]
      - [0, 1, 1, 1]
      - [0, 0, 0, 1]
      - [0, 0, 1, 1]
      - [1, 1, 0, 1]
      - [0, 0, 0, 1]
      - [1, 1, 1, 0]
      - [1, 1, 1, 0]
      - [1, 1, 0, 0]
      - [0, 0, 1, 1]
      - [0, 1, 1, 1]
      - [1, 1, 1, 0]
      - [1, 1, 0, 1]
      - [0, 1, 1, 0]
      - [0, 1, 1, 1]
    values:
      - "readings = [[0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [1, 1, 1, 0, 0], [1, 1, 1, 1, 0]]; guarded #0701f8c1"
      - "readings = [[1, 1, 1, 0, 0], [0, 1, 0, 1, 0], [1, 1, 0, 1, 0], [1, 0, 1, 1, 0]]; guarded #9925fdbc"
      - "readings = [[0, 1, 0, 0, 1], [0, 0, 0, 0, 1], [0, 0, 1, 1, 0], [0, 1, 1, 0, 1]]; guarded #ea30fdc3"
      - "readings = [[1, 1, 0, 0, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 1], [0, 0, 0, 1, 0]]; guarded #1ad6cad7"
      - "readings = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 1], [1, 1, 1, 0, 0]]; guarded #debd49be"
      - "readings = [[1, 1, 0, 0, 1], [1, 1, 0, 0, 0], [1, 0, 1, 1, 0], [0, 1, 0, 0, 0]]; guarded #8aa82882"
      - "readings = [[1, 1, 1, 1, 1], [0, 0, 0, 1, 0], [1, 0, 0, 0, 1], [1, 1, 0, 1, 0]]; guarded #e6f87aab"
      - "readings = [[1, 1, 0, 1, 0], [1, 1, 1, 1, 0], [0, 0, 0, 1, 1], [0, 0, 0, 1, 0]]; guarded #0ef590d8"
      - "readings = [[1, 1, 1, 1, 1], [0, 0, 0, 1, 1], [1, 1, 0, 1, 0], [1, 0, 0, 1, 0]]; guarded #f8e68d81"
      - "readings = [[0, 0, 0, 0, 1], [1, 0, 0, 0, 0], [1, 1, 1, 0, 0], [0, 0, 1, 1, 0]]; guarded #b2051c3c"
      - "readings = [[0, 1, 0, 0, 1], [1, 1, 1, 0, 1], [0, 1, 1, 0, 0], [0, 0, 1, 1, 1]]; guarded #2b5c0a26"
      - "readings = [[1, 1, 0, 0, 1], [1, 0, 0, 1, 1], [1, 1, 1, 0, 0], [1, 0, 0, 0, 0]]; guarded #ae9a80cd"
      - "readings = [[1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 1, 1, 0, 0], [1, 1, 0, 1, 0]]; guarded #d44d9eb8"
      - "readings = [[0, 0, 0, 1, 1], [1, 0, 1, 1, 0], [1, 0, 0, 0, 0], [0, 0, 1, 0, 1]]; guarded #467ec603"
      - "readings = [[0, 0, 1, 0, 0], [1, 1, 1, 1, 0], [0, 1, 0, 0, 1], [0, 1, 1, 1, 1]]; guarded #ffdc6ac0"
      - "readings = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [1, 1, 1, 0, 0], [0, 0, 1, 1, 1]]; guarded #ef4709d0"
      - "readings = [[1, 1, 0, 0, 0], [0, 1, 1, 0, 1], [1, 0, 0, 0, 0], [1, 1, 1, 1, 1]]; guarded #c038a3f2"
      - "readings = [[1, 1, 1, 0, 1], [1, 1, 0, 1, 1], [0, 1, 1, 0, 0], [0, 1, 0, 1, 1]]; guarded #7e408987"
      - "readings = [[1, 0, 1, 0, 0], [0, 1, 0, 1, 0], [1, 1, 1, 0, 0], [0, 0, 1, 0, 0]]; guarded #aa388942"
      - "readings = [[0, 0, 0, 0, 1], [0, 0, 1, 0, 0], [1, 1, 1, 0, 1], [0, 1, 0, 0, 0]]; guarded #0c39c869"
      - "readings = [[1, 0, 1, 1, 1], [0, 1, 0, 1, 0], [1, 1, 0, 1, 1], [1, 1, 0, 0, 1]]; guarded #2747dbd7"
      - "readings = [[0, 0, 0, 1, 0], [0, 0, 0, 0, 1], [1, 0, 1, 1, 0], [0, 1, 0, 0, 1]]; guarded #9cf0be77"
      - "readings = [[0, 1, 0, 1, 1], [0, 1, 0, 0, 0], [0, 0, 0, 0, 1], [1, 0, 1, 0, 0]]; guarded #e59567a8"
      - "readings = [[0, 1, 1, 0, 1], [0, 0, 1, 0, 0], [0, 1, 1, 1, 1], [1, 1, 1, 0, 1]]; guarded #cb1ea139"
      - "readings = [[1, 0, 1, 0, 0], [0, 1, 1, 0, 0], [0, 1, 1, 0, 1], [1, 0, 1, 0, 1]]; guarded #82ba43c6"
      - "readings = [[0, 0, 1, 1, 0], [1, 0, 0, 0, 0], [1, 1, 0, 1, 0], [0, 1, 0, 1, 1]]; guarded #06540bdb"
      - "readings = [[0, 1, 1, 0, 1], [0, 1, 1, 1, 0], [1, 1, 0, 1, 0], [1, 1, 1, 1, 0]]; guarded #5b49af6e"
      - "readings = [[1, 1, 0, 0, 1], [0, 0, 1, 0, 0], [1, 0, 1, 1, 1], [0, 0, 0, 1, 0]]; guarded #94734c37"
      - "readings = [[1, 0, 1, 0, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 1, 1, 0, 0]]; guarded #4479ee6e"
      - "readings = [[1, 1, 1, 1, 0], [0, 0, 0, 0, 1], [0, 1, 0, 1, 1], [0, 0, 1, 1, 1]]; guarded #7809b4a2"
  sensor.guarded:
    directive: "table"
    options: {for: "bits in readings", across: "true", blank: "Parity bit", working: "false"}
  short_word:
    directive: "puzzle"
    options: {kind: "damaged-word", marks: "2", level: "support", words: "[BAG, BED, BOX, BUS, HAT, JAM, JUG, KEY, MAP, PEN, SUN, VAN]", counts: "true"}
    drawn: "4c990200eb20993b"
    it reads:
      - "task: Ring the one wrong bit, and read the mended word. Leave out the parity cards."
    "it stands in": "paper"
    in the maker: "120 copies, 4f1198da"
    answer:
      - "BOX"
      - "BUS"
      - "BED"
      - "BUS"
      - "JUG"
      - "HAT"
      - "BAG"
      - "JUG"
      - "BAG"
      - "VAN"
      - "JAM"
      - "MAP"
      - "PEN"
      - "MAP"
      - "BUS"
      - "JAM"
      - "KEY"
      - "BUS"
      - "PEN"
      - "BUS"
      - "JUG"
      - "MAP"
      - "BED"
      - "HAT"
      - "PEN"
      - "BAG"
      - "BAG"
      - "MAP"
      - "MAP"
      - "VAN"
  silent:
    directive: "question"
    options: {marks: "2", level: "stretch"}
    drawn: "827d21788077165a"
    it reads:
      - "One disk in a RAID has a wrong bit, but nobody knows which disk. What can the one parity disk tell you, and why can it not mend the bit?"
      - "space: :lines: 2"
      - "solution: The odd column shows that there is a mistake, and its column (1 mark). A flip on any of the disks would look the same (1 mark)."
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
  silent.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  smudge:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"Lost bit\":bits[gap],\"Height\":n}"}
    drawn: "167ff198b4b0d051"
    it reads:
      - "let: n = randint(257,511)"
      - "let: bits = n|binary|digits"
      - "let: gap = randint(1,8)"
      - "A balloon sends its height in binary, and then an even parity bit. One bit is lost: {eval}`[\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \")` {eval}`bits | sum % 2`. Find that bit, and the height. Show what you add."
      - "space: :lines: 1"
      - "teacher: 1 mark for the lost bit, 1 for the places without the parity bit, and 1 for their total."
    "it stands in": "paper"
    in the maker: "120 copies, 12d307e4"
    answer:
      - {"Lost bit": 1, Height: 366}
      - {"Lost bit": 0, Height: 450}
      - {"Lost bit": 1, Height: 434}
      - {"Lost bit": 0, Height: 476}
      - {"Lost bit": 1, Height: 496}
      - {"Lost bit": 1, Height: 429}
      - {"Lost bit": 0, Height: 390}
      - {"Lost bit": 1, Height: 458}
      - {"Lost bit": 0, Height: 296}
      - {"Lost bit": 1, Height: 367}
      - {"Lost bit": 1, Height: 483}
      - {"Lost bit": 0, Height: 388}
      - {"Lost bit": 1, Height: 509}
      - {"Lost bit": 0, Height: 402}
      - {"Lost bit": 1, Height: 430}
      - {"Lost bit": 0, Height: 264}
      - {"Lost bit": 0, Height: 414}
      - {"Lost bit": 0, Height: 314}
      - {"Lost bit": 0, Height: 304}
      - {"Lost bit": 1, Height: 377}
      - {"Lost bit": 1, Height: 351}
      - {"Lost bit": 0, Height: 310}
      - {"Lost bit": 0, Height: 322}
      - {"Lost bit": 0, Height: 347}
      - {"Lost bit": 1, Height: 415}
      - {"Lost bit": 0, Height: 344}
      - {"Lost bit": 1, Height: 349}
      - {"Lost bit": 0, Height: 322}
      - {"Lost bit": 0, Height: 261}
      - {"Lost bit": 0, Height: 329}
    values:
      - "n = 366; bits = [1, 0, 1, 1, 0, 1, 1, 1, 0]; gap = 3; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 ? 0 1 1 1 0\"; bits | sum % 2 = 0"
      - "n = 450; bits = [1, 1, 1, 0, 0, 0, 0, 1, 0]; gap = 5; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 1 0 0 ? 0 1 0\"; bits | sum % 2 = 0"
      - "n = 434; bits = [1, 1, 0, 1, 1, 0, 0, 1, 0]; gap = 3; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 0 ? 1 0 0 1 0\"; bits | sum % 2 = 1"
      - "n = 476; bits = [1, 1, 1, 0, 1, 1, 1, 0, 0]; gap = 7; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 1 0 1 1 1 ? 0\"; bits | sum % 2 = 0"
      - "n = 496; bits = [1, 1, 1, 1, 1, 0, 0, 0, 0]; gap = 3; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 1 ? 1 0 0 0 0\"; bits | sum % 2 = 1"
      - "n = 429; bits = [1, 1, 0, 1, 0, 1, 1, 0, 1]; gap = 5; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 0 1 0 ? 1 0 1\"; bits | sum % 2 = 0"
      - "n = 390; bits = [1, 1, 0, 0, 0, 0, 1, 1, 0]; gap = 3; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 0 ? 0 0 1 1 0\"; bits | sum % 2 = 0"
      - "n = 458; bits = [1, 1, 1, 0, 0, 1, 0, 1, 0]; gap = 5; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 1 0 0 ? 0 1 0\"; bits | sum % 2 = 1"
      - "n = 296; bits = [1, 0, 0, 1, 0, 1, 0, 0, 0]; gap = 8; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 0 1 0 1 0 0 ?\"; bits | sum % 2 = 1"
      - "n = 367; bits = [1, 0, 1, 1, 0, 1, 1, 1, 1]; gap = 8; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 1 0 1 1 1 ?\"; bits | sum % 2 = 1"
      - "n = 483; bits = [1, 1, 1, 1, 0, 0, 0, 1, 1]; gap = 1; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 ? 1 1 0 0 0 1 1\"; bits | sum % 2 = 0"
      - "n = 388; bits = [1, 1, 0, 0, 0, 0, 1, 0, 0]; gap = 4; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 0 0 ? 0 1 0 0\"; bits | sum % 2 = 1"
      - "n = 509; bits = [1, 1, 1, 1, 1, 1, 1, 0, 1]; gap = 1; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 ? 1 1 1 1 1 0 1\"; bits | sum % 2 = 0"
      - "n = 402; bits = [1, 1, 0, 0, 1, 0, 0, 1, 0]; gap = 5; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 0 0 1 ? 0 1 0\"; bits | sum % 2 = 0"
      - "n = 430; bits = [1, 1, 0, 1, 0, 1, 1, 1, 0]; gap = 7; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 0 1 0 1 1 ? 0\"; bits | sum % 2 = 0"
      - "n = 264; bits = [1, 0, 0, 0, 0, 1, 0, 0, 0]; gap = 6; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 0 0 0 1 ? 0 0\"; bits | sum % 2 = 0"
      - "n = 414; bits = [1, 1, 0, 0, 1, 1, 1, 1, 0]; gap = 2; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 1 ? 0 1 1 1 1 0\"; bits | sum % 2 = 0"
      - "n = 314; bits = [1, 0, 0, 1, 1, 1, 0, 1, 0]; gap = 6; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 0 1 1 1 ? 1 0\"; bits | sum % 2 = 1"
      - "n = 304; bits = [1, 0, 0, 1, 1, 0, 0, 0, 0]; gap = 2; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 ? 1 1 0 0 0 0\"; bits | sum % 2 = 1"
      - "n = 377; bits = [1, 0, 1, 1, 1, 1, 0, 0, 1]; gap = 8; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 1 1 1 0 0 ?\"; bits | sum % 2 = 0"
      - "n = 351; bits = [1, 0, 1, 0, 1, 1, 1, 1, 1]; gap = 6; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 0 1 1 ? 1 1\"; bits | sum % 2 = 1"
      - "n = 310; bits = [1, 0, 0, 1, 1, 0, 1, 1, 0]; gap = 5; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 0 1 1 ? 1 1 0\"; bits | sum % 2 = 1"
      - "n = 322; bits = [1, 0, 1, 0, 0, 0, 0, 1, 0]; gap = 5; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 0 0 ? 0 1 0\"; bits | sum % 2 = 1"
      - "n = 347; bits = [1, 0, 1, 0, 1, 1, 0, 1, 1]; gap = 6; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 0 1 1 ? 1 1\"; bits | sum % 2 = 0"
      - "n = 415; bits = [1, 1, 0, 0, 1, 1, 1, 1, 1]; gap = 1; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 ? 0 0 1 1 1 1 1\"; bits | sum % 2 = 1"
      - "n = 344; bits = [1, 0, 1, 0, 1, 1, 0, 0, 0]; gap = 3; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 ? 1 1 0 0 0\"; bits | sum % 2 = 0"
      - "n = 349; bits = [1, 0, 1, 0, 1, 1, 1, 0, 1]; gap = 2; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 ? 0 1 1 1 0 1\"; bits | sum % 2 = 0"
      - "n = 322; bits = [1, 0, 1, 0, 0, 0, 0, 1, 0]; gap = 8; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 0 0 0 0 1 ?\"; bits | sum % 2 = 1"
      - "n = 261; bits = [1, 0, 0, 0, 0, 0, 1, 0, 1]; gap = 4; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 0 0 ? 0 1 0 1\"; bits | sum % 2 = 1"
      - "n = 329; bits = [1, 0, 1, 0, 0, 1, 0, 0, 1]; gap = 6; [\"?\" if i == gap else bits[i] for i in range(end=9)] | join(sep=\" \") = \"1 0 1 0 0 1 ? 0 1\"; bits | sum % 2 = 0"
  smudge.space-b6dd00fe-1:
    directive: "space"
    options: {lines: "1"}
  tiles:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "4*small.added-large.added"}
    drawn: "8fe4722398188af0"
    it reads:
      - "let: tall = randint(4,10)"
      - "let: wide = randint(11,16)"
      - "grid: :hidden: true"
      - "grid: :hidden: true"
      - "A picture of {eval}`2 * tall` by {eval}`2 * wide` bits can be sent as one block, or as four of {eval}`tall` by {eval}`wide`. Each block gets its own parity cards. How many more do the four need? Show your working, and say what they gain."
      - "space: :lines: 2"
      - "solution: 4 × {eval}`tall + wide + 1` − {eval}`2 * tall + 2 * wide + 1` = {eval}`answer`"
      - "teacher: 1 mark for either way’s parity cards, 1 for the difference, and 1 for the gain: a mistake can be mended in each of the four."
    "it stands in": "paper"
    in the maker: "120 copies, 66669df4"
    answer: [45, 43, 39, 37, 45, 45, 35, 51, 43, 41, 41, 49, 49, 37, 49, 41, 47, 45, 53, 47, 39, 43, 45, 43, 47, 41, 45, 43, 47, 35]
    values:
      - "tall = 5; wide = 16; small #cca27c85; large #28b93c90; 2 * tall = 10; 2 * tall + 2 * wide + 1 = 43; 2 * wide = 32; tall + wide + 1 = 22"
      - "tall = 4; wide = 16; small #cc0eeb20; large #0f4eb050; 2 * tall = 8; 2 * tall + 2 * wide + 1 = 41; 2 * wide = 32; tall + wide + 1 = 21"
      - "tall = 5; wide = 13; small #8c0a3ea8; large #64213ec4; 2 * tall = 10; 2 * tall + 2 * wide + 1 = 37; 2 * wide = 26; tall + wide + 1 = 19"
      - "tall = 4; wide = 13; small #ab0a82d9; large #b7885abb; 2 * tall = 8; 2 * tall + 2 * wide + 1 = 35; 2 * wide = 26; tall + wide + 1 = 18"
      - "tall = 9; wide = 12; small #afee592b; large #879bbc98; 2 * tall = 18; 2 * tall + 2 * wide + 1 = 43; 2 * wide = 24; tall + wide + 1 = 22"
      - "tall = 10; wide = 11; small #0788c3b9; large #b4536d67; 2 * tall = 20; 2 * tall + 2 * wide + 1 = 43; 2 * wide = 22; tall + wide + 1 = 22"
      - "tall = 5; wide = 11; small #a6ba825a; large #893ef89e; 2 * tall = 10; 2 * tall + 2 * wide + 1 = 33; 2 * wide = 22; tall + wide + 1 = 17"
      - "tall = 8; wide = 16; small #50c769bc; large #9f308464; 2 * tall = 16; 2 * tall + 2 * wide + 1 = 49; 2 * wide = 32; tall + wide + 1 = 25"
      - "tall = 6; wide = 14; small #c081971f; large #7024d33d; 2 * tall = 12; 2 * tall + 2 * wide + 1 = 41; 2 * wide = 28; tall + wide + 1 = 21"
      - "tall = 5; wide = 14; small #e11eed39; large #feaa41c4; 2 * tall = 10; 2 * tall + 2 * wide + 1 = 39; 2 * wide = 28; tall + wide + 1 = 20"
      - "tall = 8; wide = 11; small #5f2a72ba; large #78656120; 2 * tall = 16; 2 * tall + 2 * wide + 1 = 39; 2 * wide = 22; tall + wide + 1 = 20"
      - "tall = 8; wide = 15; small #f46fe1f6; large #a5723fed; 2 * tall = 16; 2 * tall + 2 * wide + 1 = 47; 2 * wide = 30; tall + wide + 1 = 24"
      - "tall = 9; wide = 14; small #544d1b7d; large #77103732; 2 * tall = 18; 2 * tall + 2 * wide + 1 = 47; 2 * wide = 28; tall + wide + 1 = 24"
      - "tall = 6; wide = 11; small #70f58571; large #beabd98b; 2 * tall = 12; 2 * tall + 2 * wide + 1 = 35; 2 * wide = 22; tall + wide + 1 = 18"
      - "tall = 7; wide = 16; small #0fa24cb7; large #57777e8a; 2 * tall = 14; 2 * tall + 2 * wide + 1 = 47; 2 * wide = 32; tall + wide + 1 = 24"
      - "tall = 6; wide = 13; small #9c628449; large #674f4c3b; 2 * tall = 12; 2 * tall + 2 * wide + 1 = 39; 2 * wide = 26; tall + wide + 1 = 20"
      - "tall = 9; wide = 13; small #050a6710; large #f949d236; 2 * tall = 18; 2 * tall + 2 * wide + 1 = 45; 2 * wide = 26; tall + wide + 1 = 23"
      - "tall = 6; wide = 15; small #8cd501de; large #84ba11a6; 2 * tall = 12; 2 * tall + 2 * wide + 1 = 43; 2 * wide = 30; tall + wide + 1 = 22"
      - "tall = 9; wide = 16; small #2199ba8c; large #8c9028ef; 2 * tall = 18; 2 * tall + 2 * wide + 1 = 51; 2 * wide = 32; tall + wide + 1 = 26"
      - "tall = 10; wide = 12; small #3fa115f8; large #736135e7; 2 * tall = 20; 2 * tall + 2 * wide + 1 = 45; 2 * wide = 24; tall + wide + 1 = 23"
      - "tall = 7; wide = 11; small #babc9b4d; large #d1750bf2; 2 * tall = 14; 2 * tall + 2 * wide + 1 = 37; 2 * wide = 22; tall + wide + 1 = 19"
      - "tall = 8; wide = 12; small #8e6e84bf; large #95db3705; 2 * tall = 16; 2 * tall + 2 * wide + 1 = 41; 2 * wide = 24; tall + wide + 1 = 21"
      - "tall = 8; wide = 13; small #2ee5512a; large #db8064bf; 2 * tall = 16; 2 * tall + 2 * wide + 1 = 43; 2 * wide = 26; tall + wide + 1 = 22"
      - "tall = 7; wide = 13; small #fdedb1a4; large #f9559464; 2 * tall = 14; 2 * tall + 2 * wide + 1 = 41; 2 * wide = 26; tall + wide + 1 = 21"
      - "tall = 7; wide = 15; small #10a0b378; large #30e43f4e; 2 * tall = 14; 2 * tall + 2 * wide + 1 = 45; 2 * wide = 30; tall + wide + 1 = 23"
      - "tall = 4; wide = 15; small #49bc21ed; large #b5acb159; 2 * tall = 8; 2 * tall + 2 * wide + 1 = 39; 2 * wide = 30; tall + wide + 1 = 20"
      - "tall = 7; wide = 14; small #92d12fba; large #9fe29863; 2 * tall = 14; 2 * tall + 2 * wide + 1 = 43; 2 * wide = 28; tall + wide + 1 = 22"
      - "tall = 9; wide = 11; small #c8ae9fbc; large #aa78fe2b; 2 * tall = 18; 2 * tall + 2 * wide + 1 = 41; 2 * wide = 22; tall + wide + 1 = 21"
      - "tall = 8; wide = 14; small #b78d4626; large #d441885d; 2 * tall = 16; 2 * tall + 2 * wide + 1 = 45; 2 * wide = 28; tall + wide + 1 = 23"
      - "tall = 4; wide = 12; small #f534e303; large #9e736b55; 2 * tall = 8; 2 * tall + 2 * wide + 1 = 33; 2 * wide = 24; tall + wide + 1 = 17"
  tiles.large:
    directive: "grid"
    options: {hidden: "true"}
  tiles.small:
    directive: "grid"
    options: {hidden: "true"}
  tiles.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  top_up:
    directive: "question"
    options: {marks: "2", level: "support", answer: "{\"Total\":line|sum,\"Check card\":(15-line|sum)%3}"}
    drawn: "d0e9434e55695c63"
    it reads:
      - "let: line = [randint(0,2)for c in range(end=6)]"
      - "Add up the cards {eval}`line | join(sep=\" \")`. Which check card (0, 1 or 2) brings their total to a multiple of 3?"
      - "solution: {eval}`line | join(sep=\" + \")` = {eval}`answer[\"Total\"]`"
      - "teacher: 1 mark for the total, and 1 for the card that suits the pupil’s total."
    "it stands in": "paper"
    in the maker: "120 copies, f0876619"
    answer:
      - {Total: 4, "Check card": 2}
      - {Total: 6, "Check card": 0}
      - {Total: 7, "Check card": 2}
      - {Total: 5, "Check card": 1}
      - {Total: 2, "Check card": 1}
      - {Total: 4, "Check card": 2}
      - {Total: 6, "Check card": 0}
      - {Total: 7, "Check card": 2}
      - {Total: 8, "Check card": 1}
      - {Total: 6, "Check card": 0}
      - {Total: 8, "Check card": 1}
      - {Total: 8, "Check card": 1}
      - {Total: 7, "Check card": 2}
      - {Total: 8, "Check card": 1}
      - {Total: 7, "Check card": 2}
      - {Total: 4, "Check card": 2}
      - {Total: 10, "Check card": 2}
      - {Total: 5, "Check card": 1}
      - {Total: 4, "Check card": 2}
      - {Total: 9, "Check card": 0}
      - {Total: 6, "Check card": 0}
      - {Total: 4, "Check card": 2}
      - {Total: 8, "Check card": 1}
      - {Total: 4, "Check card": 2}
      - {Total: 6, "Check card": 0}
      - {Total: 4, "Check card": 2}
      - {Total: 4, "Check card": 2}
      - {Total: 4, "Check card": 2}
      - {Total: 5, "Check card": 1}
      - {Total: 3, "Check card": 0}
    values:
      - "line = [2, 1, 0, 0, 0, 1]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"2 1 0 0 0 1\"; line | join(sep=\" + \") = \"2 + 1 + 0 + 0 + 0 + 1\""
      - "line = [0, 1, 2, 1, 1, 1]; answer[\"Total\"] = 6; line | join(sep=\" \") = \"0 1 2 1 1 1\"; line | join(sep=\" + \") = \"0 + 1 + 2 + 1 + 1 + 1\""
      - "line = [2, 2, 0, 0, 2, 1]; answer[\"Total\"] = 7; line | join(sep=\" \") = \"2 2 0 0 2 1\"; line | join(sep=\" + \") = \"2 + 2 + 0 + 0 + 2 + 1\""
      - "line = [2, 1, 0, 0, 0, 2]; answer[\"Total\"] = 5; line | join(sep=\" \") = \"2 1 0 0 0 2\"; line | join(sep=\" + \") = \"2 + 1 + 0 + 0 + 0 + 2\""
      - "line = [0, 1, 0, 1, 0, 0]; answer[\"Total\"] = 2; line | join(sep=\" \") = \"0 1 0 1 0 0\"; line | join(sep=\" + \") = \"0 + 1 + 0 + 1 + 0 + 0\""
      - "line = [0, 2, 1, 0, 1, 0]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"0 2 1 0 1 0\"; line | join(sep=\" + \") = \"0 + 2 + 1 + 0 + 1 + 0\""
      - "line = [0, 1, 0, 2, 2, 1]; answer[\"Total\"] = 6; line | join(sep=\" \") = \"0 1 0 2 2 1\"; line | join(sep=\" + \") = \"0 + 1 + 0 + 2 + 2 + 1\""
      - "line = [0, 1, 2, 1, 1, 2]; answer[\"Total\"] = 7; line | join(sep=\" \") = \"0 1 2 1 1 2\"; line | join(sep=\" + \") = \"0 + 1 + 2 + 1 + 1 + 2\""
      - "line = [0, 2, 1, 2, 1, 2]; answer[\"Total\"] = 8; line | join(sep=\" \") = \"0 2 1 2 1 2\"; line | join(sep=\" + \") = \"0 + 2 + 1 + 2 + 1 + 2\""
      - "line = [2, 0, 1, 0, 2, 1]; answer[\"Total\"] = 6; line | join(sep=\" \") = \"2 0 1 0 2 1\"; line | join(sep=\" + \") = \"2 + 0 + 1 + 0 + 2 + 1\""
      - "line = [1, 2, 1, 2, 0, 2]; answer[\"Total\"] = 8; line | join(sep=\" \") = \"1 2 1 2 0 2\"; line | join(sep=\" + \") = \"1 + 2 + 1 + 2 + 0 + 2\""
      - "line = [2, 1, 1, 2, 2, 0]; answer[\"Total\"] = 8; line | join(sep=\" \") = \"2 1 1 2 2 0\"; line | join(sep=\" + \") = \"2 + 1 + 1 + 2 + 2 + 0\""
      - "line = [0, 2, 1, 2, 2, 0]; answer[\"Total\"] = 7; line | join(sep=\" \") = \"0 2 1 2 2 0\"; line | join(sep=\" + \") = \"0 + 2 + 1 + 2 + 2 + 0\""
      - "line = [2, 1, 0, 2, 2, 1]; answer[\"Total\"] = 8; line | join(sep=\" \") = \"2 1 0 2 2 1\"; line | join(sep=\" + \") = \"2 + 1 + 0 + 2 + 2 + 1\""
      - "line = [1, 2, 0, 1, 1, 2]; answer[\"Total\"] = 7; line | join(sep=\" \") = \"1 2 0 1 1 2\"; line | join(sep=\" + \") = \"1 + 2 + 0 + 1 + 1 + 2\""
      - "line = [0, 2, 0, 0, 0, 2]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"0 2 0 0 0 2\"; line | join(sep=\" + \") = \"0 + 2 + 0 + 0 + 0 + 2\""
      - "line = [1, 2, 2, 2, 2, 1]; answer[\"Total\"] = 10; line | join(sep=\" \") = \"1 2 2 2 2 1\"; line | join(sep=\" + \") = \"1 + 2 + 2 + 2 + 2 + 1\""
      - "line = [2, 0, 1, 1, 1, 0]; answer[\"Total\"] = 5; line | join(sep=\" \") = \"2 0 1 1 1 0\"; line | join(sep=\" + \") = \"2 + 0 + 1 + 1 + 1 + 0\""
      - "line = [2, 0, 1, 1, 0, 0]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"2 0 1 1 0 0\"; line | join(sep=\" + \") = \"2 + 0 + 1 + 1 + 0 + 0\""
      - "line = [2, 1, 0, 2, 2, 2]; answer[\"Total\"] = 9; line | join(sep=\" \") = \"2 1 0 2 2 2\"; line | join(sep=\" + \") = \"2 + 1 + 0 + 2 + 2 + 2\""
      - "line = [1, 2, 1, 0, 1, 1]; answer[\"Total\"] = 6; line | join(sep=\" \") = \"1 2 1 0 1 1\"; line | join(sep=\" + \") = \"1 + 2 + 1 + 0 + 1 + 1\""
      - "line = [0, 2, 0, 2, 0, 0]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"0 2 0 2 0 0\"; line | join(sep=\" + \") = \"0 + 2 + 0 + 2 + 0 + 0\""
      - "line = [2, 0, 1, 2, 1, 2]; answer[\"Total\"] = 8; line | join(sep=\" \") = \"2 0 1 2 1 2\"; line | join(sep=\" + \") = \"2 + 0 + 1 + 2 + 1 + 2\""
      - "line = [2, 0, 0, 0, 0, 2]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"2 0 0 0 0 2\"; line | join(sep=\" + \") = \"2 + 0 + 0 + 0 + 0 + 2\""
      - "line = [1, 2, 2, 1, 0, 0]; answer[\"Total\"] = 6; line | join(sep=\" \") = \"1 2 2 1 0 0\"; line | join(sep=\" + \") = \"1 + 2 + 2 + 1 + 0 + 0\""
      - "line = [1, 0, 0, 0, 1, 2]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"1 0 0 0 1 2\"; line | join(sep=\" + \") = \"1 + 0 + 0 + 0 + 1 + 2\""
      - "line = [0, 0, 2, 0, 0, 2]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"0 0 2 0 0 2\"; line | join(sep=\" + \") = \"0 + 0 + 2 + 0 + 0 + 2\""
      - "line = [0, 0, 2, 0, 1, 1]; answer[\"Total\"] = 4; line | join(sep=\" \") = \"0 0 2 0 1 1\"; line | join(sep=\" + \") = \"0 + 0 + 2 + 0 + 1 + 1\""
      - "line = [0, 0, 2, 1, 1, 1]; answer[\"Total\"] = 5; line | join(sep=\" \") = \"0 0 2 1 1 1\"; line | join(sep=\" + \") = \"0 + 0 + 2 + 1 + 1 + 1\""
      - "line = [0, 0, 2, 0, 0, 1]; answer[\"Total\"] = 3; line | join(sep=\" \") = \"0 0 2 0 0 1\"; line | join(sep=\" + \") = \"0 + 0 + 2 + 0 + 0 + 1\""
  two_cards:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "9c9d7cdec43251ab"
    it reads:
      - "let: rows = sample(range(start=1,end=9),2)|sort"
      - "let: columns = sample(range(start=1,end=9),2)|sort"
      - "Two cards were turned. Now rows {eval}`rows | join(sep=\" and \")` are odd, and so are columns {eval}`columns | join(sep=\" and \")`. Give both pairs of cards that could have been turned. What does this mean for the magician?"
      - "space: :lines: 2"
      - "solution: {eval}`[rows[0], columns[0]]` with {eval}`[rows[1], columns[1]]`, or {eval}`[rows[0], columns[1]]` with {eval}`[rows[1], columns[0]]`."
      - "teacher: 1 mark for each pair, given as row and column. 1 mark for saying that two cards can be detected, but not corrected."
      - "grid: :data: 7x7 :hidden: true"
      - "flip: :of: board :hidden: true"
      - "flip: :of: board :hidden: true"
    "it stands in": "paper"
    in the maker: "120 copies, 05ec9cc9"
    values:
      - "rows = [1, 6]; columns = [7, 8]; board #9a3c439d; one_pair #3aaa114f; other_pair #6275175a; [rows[0], columns[0]] = [1, 7]; [rows[0], columns[1]] = [1, 8]; [rows[1], columns[0]] = [6, 7]; [rows[1], columns[1]] = [6, 8]; columns | join(sep=\" and \") = \"7 and 8\"; rows | join(sep=\" and \") = \"1 and 6\""
      - "rows = [1, 6]; columns = [1, 6]; board #ae1f05e2; one_pair #dd8a4c61; other_pair #8cb44e5a; [rows[0], columns[0]] = [1, 1]; [rows[0], columns[1]] = [1, 6]; [rows[1], columns[0]] = [6, 1]; [rows[1], columns[1]] = [6, 6]; columns | join(sep=\" and \") = \"1 and 6\"; rows | join(sep=\" and \") = \"1 and 6\""
      - "rows = [4, 8]; columns = [2, 8]; board #6fa5da29; one_pair #a9434adf; other_pair #25708150; [rows[0], columns[0]] = [4, 2]; [rows[0], columns[1]] = [4, 8]; [rows[1], columns[0]] = [8, 2]; [rows[1], columns[1]] = [8, 8]; columns | join(sep=\" and \") = \"2 and 8\"; rows | join(sep=\" and \") = \"4 and 8\""
      - "rows = [5, 8]; columns = [1, 8]; board #8b6381e3; one_pair #ae1ec68e; other_pair #6018bca7; [rows[0], columns[0]] = [5, 1]; [rows[0], columns[1]] = [5, 8]; [rows[1], columns[0]] = [8, 1]; [rows[1], columns[1]] = [8, 8]; columns | join(sep=\" and \") = \"1 and 8\"; rows | join(sep=\" and \") = \"5 and 8\""
      - "rows = [1, 2]; columns = [6, 7]; board #eb139533; one_pair #4b309d99; other_pair #41cefb16; [rows[0], columns[0]] = [1, 6]; [rows[0], columns[1]] = [1, 7]; [rows[1], columns[0]] = [2, 6]; [rows[1], columns[1]] = [2, 7]; columns | join(sep=\" and \") = \"6 and 7\"; rows | join(sep=\" and \") = \"1 and 2\""
      - "rows = [2, 6]; columns = [5, 6]; board #2a724772; one_pair #18d1048f; other_pair #82cde568; [rows[0], columns[0]] = [2, 5]; [rows[0], columns[1]] = [2, 6]; [rows[1], columns[0]] = [6, 5]; [rows[1], columns[1]] = [6, 6]; columns | join(sep=\" and \") = \"5 and 6\"; rows | join(sep=\" and \") = \"2 and 6\""
      - "rows = [2, 3]; columns = [1, 6]; board #eaba11e7; one_pair #9f0fd274; other_pair #f1cfa078; [rows[0], columns[0]] = [2, 1]; [rows[0], columns[1]] = [2, 6]; [rows[1], columns[0]] = [3, 1]; [rows[1], columns[1]] = [3, 6]; columns | join(sep=\" and \") = \"1 and 6\"; rows | join(sep=\" and \") = \"2 and 3\""
      - "rows = [4, 5]; columns = [1, 8]; board #92d31dee; one_pair #1507a343; other_pair #128e7e48; [rows[0], columns[0]] = [4, 1]; [rows[0], columns[1]] = [4, 8]; [rows[1], columns[0]] = [5, 1]; [rows[1], columns[1]] = [5, 8]; columns | join(sep=\" and \") = \"1 and 8\"; rows | join(sep=\" and \") = \"4 and 5\""
      - "rows = [2, 7]; columns = [1, 7]; board #081923d4; one_pair #1d0b22ed; other_pair #78fcfb46; [rows[0], columns[0]] = [2, 1]; [rows[0], columns[1]] = [2, 7]; [rows[1], columns[0]] = [7, 1]; [rows[1], columns[1]] = [7, 7]; columns | join(sep=\" and \") = \"1 and 7\"; rows | join(sep=\" and \") = \"2 and 7\""
      - "rows = [6, 7]; columns = [2, 7]; board #f94a2bd8; one_pair #7705536c; other_pair #740372d0; [rows[0], columns[0]] = [6, 2]; [rows[0], columns[1]] = [6, 7]; [rows[1], columns[0]] = [7, 2]; [rows[1], columns[1]] = [7, 7]; columns | join(sep=\" and \") = \"2 and 7\"; rows | join(sep=\" and \") = \"6 and 7\""
      - "rows = [4, 6]; columns = [4, 8]; board #caf3470a; one_pair #f4003f28; other_pair #ee976592; [rows[0], columns[0]] = [4, 4]; [rows[0], columns[1]] = [4, 8]; [rows[1], columns[0]] = [6, 4]; [rows[1], columns[1]] = [6, 8]; columns | join(sep=\" and \") = \"4 and 8\"; rows | join(sep=\" and \") = \"4 and 6\""
      - "rows = [1, 2]; columns = [4, 7]; board #14df9b8b; one_pair #822fb16a; other_pair #86992db4; [rows[0], columns[0]] = [1, 4]; [rows[0], columns[1]] = [1, 7]; [rows[1], columns[0]] = [2, 4]; [rows[1], columns[1]] = [2, 7]; columns | join(sep=\" and \") = \"4 and 7\"; rows | join(sep=\" and \") = \"1 and 2\""
      - "rows = [2, 3]; columns = [3, 4]; board #e4aa569f; one_pair #aa9bed8b; other_pair #452c4fd1; [rows[0], columns[0]] = [2, 3]; [rows[0], columns[1]] = [2, 4]; [rows[1], columns[0]] = [3, 3]; [rows[1], columns[1]] = [3, 4]; columns | join(sep=\" and \") = \"3 and 4\"; rows | join(sep=\" and \") = \"2 and 3\""
      - "rows = [6, 8]; columns = [4, 6]; board #cec256e4; one_pair #af2a9715; other_pair #31040362; [rows[0], columns[0]] = [6, 4]; [rows[0], columns[1]] = [6, 6]; [rows[1], columns[0]] = [8, 4]; [rows[1], columns[1]] = [8, 6]; columns | join(sep=\" and \") = \"4 and 6\"; rows | join(sep=\" and \") = \"6 and 8\""
      - "rows = [6, 7]; columns = [2, 4]; board #249ded81; one_pair #52a4f277; other_pair #9b5c53a7; [rows[0], columns[0]] = [6, 2]; [rows[0], columns[1]] = [6, 4]; [rows[1], columns[0]] = [7, 2]; [rows[1], columns[1]] = [7, 4]; columns | join(sep=\" and \") = \"2 and 4\"; rows | join(sep=\" and \") = \"6 and 7\""
      - "rows = [6, 7]; columns = [3, 7]; board #a36fc4b4; one_pair #abf2f757; other_pair #54c1e0ea; [rows[0], columns[0]] = [6, 3]; [rows[0], columns[1]] = [6, 7]; [rows[1], columns[0]] = [7, 3]; [rows[1], columns[1]] = [7, 7]; columns | join(sep=\" and \") = \"3 and 7\"; rows | join(sep=\" and \") = \"6 and 7\""
      - "rows = [1, 7]; columns = [4, 8]; board #e7cae2f0; one_pair #177bcc22; other_pair #ca803771; [rows[0], columns[0]] = [1, 4]; [rows[0], columns[1]] = [1, 8]; [rows[1], columns[0]] = [7, 4]; [rows[1], columns[1]] = [7, 8]; columns | join(sep=\" and \") = \"4 and 8\"; rows | join(sep=\" and \") = \"1 and 7\""
      - "rows = [1, 3]; columns = [2, 7]; board #2379df88; one_pair #970850cf; other_pair #cc1305a8; [rows[0], columns[0]] = [1, 2]; [rows[0], columns[1]] = [1, 7]; [rows[1], columns[0]] = [3, 2]; [rows[1], columns[1]] = [3, 7]; columns | join(sep=\" and \") = \"2 and 7\"; rows | join(sep=\" and \") = \"1 and 3\""
      - "rows = [1, 7]; columns = [7, 8]; board #9349da84; one_pair #a3473581; other_pair #14fa79bd; [rows[0], columns[0]] = [1, 7]; [rows[0], columns[1]] = [1, 8]; [rows[1], columns[0]] = [7, 7]; [rows[1], columns[1]] = [7, 8]; columns | join(sep=\" and \") = \"7 and 8\"; rows | join(sep=\" and \") = \"1 and 7\""
      - "rows = [2, 3]; columns = [4, 8]; board #bb8dac3c; one_pair #467f992b; other_pair #fdff856d; [rows[0], columns[0]] = [2, 4]; [rows[0], columns[1]] = [2, 8]; [rows[1], columns[0]] = [3, 4]; [rows[1], columns[1]] = [3, 8]; columns | join(sep=\" and \") = \"4 and 8\"; rows | join(sep=\" and \") = \"2 and 3\""
      - "rows = [1, 4]; columns = [1, 4]; board #8194ebe6; one_pair #103cffe4; other_pair #c09919bd; [rows[0], columns[0]] = [1, 1]; [rows[0], columns[1]] = [1, 4]; [rows[1], columns[0]] = [4, 1]; [rows[1], columns[1]] = [4, 4]; columns | join(sep=\" and \") = \"1 and 4\"; rows | join(sep=\" and \") = \"1 and 4\""
      - "rows = [5, 8]; columns = [6, 7]; board #87cec389; one_pair #58ae5acf; other_pair #342a80e2; [rows[0], columns[0]] = [5, 6]; [rows[0], columns[1]] = [5, 7]; [rows[1], columns[0]] = [8, 6]; [rows[1], columns[1]] = [8, 7]; columns | join(sep=\" and \") = \"6 and 7\"; rows | join(sep=\" and \") = \"5 and 8\""
      - "rows = [3, 4]; columns = [3, 4]; board #4fe36999; one_pair #d0eb9e1a; other_pair #5f2a38ef; [rows[0], columns[0]] = [3, 3]; [rows[0], columns[1]] = [3, 4]; [rows[1], columns[0]] = [4, 3]; [rows[1], columns[1]] = [4, 4]; columns | join(sep=\" and \") = \"3 and 4\"; rows | join(sep=\" and \") = \"3 and 4\""
      - "rows = [3, 5]; columns = [1, 3]; board #30089a10; one_pair #e50ee110; other_pair #80d8fc5e; [rows[0], columns[0]] = [3, 1]; [rows[0], columns[1]] = [3, 3]; [rows[1], columns[0]] = [5, 1]; [rows[1], columns[1]] = [5, 3]; columns | join(sep=\" and \") = \"1 and 3\"; rows | join(sep=\" and \") = \"3 and 5\""
      - "rows = [4, 6]; columns = [2, 7]; board #399bee95; one_pair #9ec40651; other_pair #8e85a9a9; [rows[0], columns[0]] = [4, 2]; [rows[0], columns[1]] = [4, 7]; [rows[1], columns[0]] = [6, 2]; [rows[1], columns[1]] = [6, 7]; columns | join(sep=\" and \") = \"2 and 7\"; rows | join(sep=\" and \") = \"4 and 6\""
      - "rows = [3, 7]; columns = [1, 7]; board #406b745d; one_pair #c1322554; other_pair #a6bd9d2b; [rows[0], columns[0]] = [3, 1]; [rows[0], columns[1]] = [3, 7]; [rows[1], columns[0]] = [7, 1]; [rows[1], columns[1]] = [7, 7]; columns | join(sep=\" and \") = \"1 and 7\"; rows | join(sep=\" and \") = \"3 and 7\""
      - "rows = [1, 3]; columns = [5, 8]; board #4476946a; one_pair #588b5d93; other_pair #2ec9bd76; [rows[0], columns[0]] = [1, 5]; [rows[0], columns[1]] = [1, 8]; [rows[1], columns[0]] = [3, 5]; [rows[1], columns[1]] = [3, 8]; columns | join(sep=\" and \") = \"5 and 8\"; rows | join(sep=\" and \") = \"1 and 3\""
      - "rows = [5, 7]; columns = [4, 8]; board #f7ee867f; one_pair #e447c153; other_pair #e7387988; [rows[0], columns[0]] = [5, 4]; [rows[0], columns[1]] = [5, 8]; [rows[1], columns[0]] = [7, 4]; [rows[1], columns[1]] = [7, 8]; columns | join(sep=\" and \") = \"4 and 8\"; rows | join(sep=\" and \") = \"5 and 7\""
      - "rows = [3, 7]; columns = [3, 6]; board #556d81fa; one_pair #33391447; other_pair #08c15655; [rows[0], columns[0]] = [3, 3]; [rows[0], columns[1]] = [3, 6]; [rows[1], columns[0]] = [7, 3]; [rows[1], columns[1]] = [7, 6]; columns | join(sep=\" and \") = \"3 and 6\"; rows | join(sep=\" and \") = \"3 and 7\""
      - "rows = [3, 8]; columns = [4, 7]; board #241cf3d9; one_pair #5b8a1dab; other_pair #8810621b; [rows[0], columns[0]] = [3, 4]; [rows[0], columns[1]] = [3, 7]; [rows[1], columns[0]] = [8, 4]; [rows[1], columns[1]] = [8, 7]; columns | join(sep=\" and \") = \"4 and 7\"; rows | join(sep=\" and \") = \"3 and 8\""
  two_cards.board:
    directive: "grid"
    options: {data: "7x7", hidden: "true"}
  two_cards.one_pair:
    directive: "flip"
    options: {of: "board", hidden: "true"}
  two_cards.other_pair:
    directive: "flip"
    options: {of: "board", hidden: "true"}
  two_cards.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  words:
    directive: "question"
    options: {marks: "2", level: "core"}
    drawn: "827d21788077165a"
    it reads:
      - "How does correcting differ from detecting? Which can one parity bit do?"
      - "space: :lines: 2"
      - "solution: Detecting is noticing a mistake; correcting is also mending it (1 mark). One parity bit only detects (1 mark)."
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
  words.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
