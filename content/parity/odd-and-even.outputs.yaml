# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "[a for a in washing if [b for b in washing if b == a] | length is odd] | join": "white"
  "[names[row | sum % 2] for row in shown[:3]] | join(sep=\", \")": "even, odd, even"
  goal: 5
  "groups[0]": 6
  "groups[1]": 7
  hand: 6
  "names[(tallest + 1) % 2]": "odd"
  "names[groups[0] % 2]": "even"
  "names[groups[1] % 2]": "odd"
  "names[shown[1] | sum % 2] | capitalize": "Odd"
  "names[shown[2] | sum % 2] | capitalize": "Even"
  tallest: 10
  "tallest + 1": 11
private:
  - "plan: Pupils need first: to count ten things, touching"
  - "teacher: Before the lesson"
  - "solution: The {eval}`[a for a in washing if [b for b in washing if b == a] | length is odd] | join` one is left over."
  - "teacher: “Look at my washing. Which socks go together?"
  - "teacher: Call up {eval}`groups[0]` children. “Hold hands in twos."
  - "teacher: “Dance until the music stops. Then hold hands"
  - "teacher: How to play"
  - "solution: {eval}`tallest + 1` is {eval}`names[(tallest + 1) % 2]`."
  - "teacher: “Count with me. Whisper the odd numbers, and"
  - "teacher: Lay the same row with your large cards."
  - "solution: drawing: :size: [656,104]"
  - "solution: {eval}`names[shown[1] | sum % 2] | capitalize`!"
  - "teacher: “Show me two fingers for even, or one"
  - "solution: drawing: :size: [656,104]"
  - "solution: {eval}`names[shown[2] | sum % 2] | capitalize`!"
  - "teacher: “Oh! There are no dark cards at all."
  - "teacher: Play three turns against a child first. “I"
  - "teacher: How to play"
  - "teacher: “This is the top of your sheet. Draw"
  - "teacher: Support has a few socks or dark cards,"
  - "solution: The guess is luck, and the pairing is the skill. Next time, ask how they knew who had won: “One was left over, so it was odd.”"
  - "teacher: “Teach someone at home to play Grab. They"
results:
  all_dark:
    directive: "question"
    options: {level: "support", repeat: "3", answer: "names[count%2]", line: "false"}
    drawn: "17b627288ceccae6"
    it reads:
      - "let: count = randint(1,5)"
      - "let: before = randint(0,1)"
      - "let: after = randint(0,1)"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, 9bb6a493"
    answer:
      - ["odd", "odd", "even"]
      - ["odd", "odd", "odd"]
      - ["even", "odd", "even"]
      - ["odd", "odd", "odd"]
      - ["even", "even", "odd"]
      - ["odd", "odd", "even"]
    values:
      - ["count = 1; before = 0; after = 1; drawing #c6f94447", "count = 5; before = 1; after = 1; drawing #aaf0f7b3", "count = 4; before = 0; after = 1; drawing #54e097ad"]
      - ["count = 1; before = 1; after = 1; drawing #7137ebf9", "count = 3; before = 0; after = 1; drawing #425a989d", "count = 3; before = 1; after = 1; drawing #2e45b7c8"]
      - ["count = 4; before = 0; after = 0; drawing #5871c89f", "count = 5; before = 0; after = 1; drawing #da89a741", "count = 2; before = 1; after = 0; drawing #d92a15d7"]
      - ["count = 5; before = 0; after = 0; drawing #cc70c4ed", "count = 1; before = 1; after = 0; drawing #7f75c974", "count = 1; before = 0; after = 0; drawing #768bc50a"]
      - ["count = 2; before = 0; after = 0; drawing #a8219aa7", "count = 4; before = 1; after = 1; drawing #76876ff8", "count = 3; before = 0; after = 0; drawing #c9cc0add"]
      - ["count = 3; before = 1; after = 0; drawing #dafa1dd8", "count = 5; before = 1; after = 0; drawing #bacdc0cd", "count = 2; before = 0; after = 1; drawing #09b4cac9"]
  all_dark.drawing-792beb83-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  bridges:
    directive: "let"
    value:
      - [{shape: "path", d: "M40 28c0 -30 144 -30 144 0", stroke: "blue", thickness: 5}, {shape: "path", d: "M328 28c0 -30 72 -30 72 0", stroke: "blue", thickness: 5}]
      - [{shape: "path", d: "M40 28c0 -30 72 -30 72 0", stroke: "blue", thickness: 5}]
      - []
      - [{shape: "path", d: "M40 28c0 -30 72 -30 72 0", stroke: "blue", thickness: 5}]
  card:
    directive: "let"
    value:
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 440, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 440, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
  catch:
    directive: "drawing"
    options: {size: "[656,290]"}
    shapes: 29
    checksum: "3cc759f3"
  dance:
    directive: "drawing"
    options: {size: "[600,190]"}
    shapes: 29
    checksum: "eaeaca99"
  drawing-210b3a0b-1:
    directive: "drawing"
    options: {size: "[656,150]"}
    shapes: 19
    checksum: "6a114072"
  drawing-461980aa-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 16
    checksum: "c9933dda"
  drawing-d05d6ff8-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 16
    checksum: "0380d8fa"
  drawing-da7fc5d2-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 18
    checksum: "71d75b61"
  drawing-dbb79282-1:
    directive: "drawing"
    options: {size: "[672,104]"}
    shapes: 18
    checksum: "abfd35b0"
  drawing-ead342ff-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 17
    checksum: "182e5571"
  drawing-f82b3149-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 17
    checksum: "5cba8a5e"
  faces:
    directive: "let"
    value:
      - "light"
      - "dark"
  few_socks:
    directive: "question"
    options: {level: "support", answer: "names[count%2]", line: "false"}
    drawn: "4fc5023d0b588df2"
    it reads:
      - "let: count = randint(2,4)"
      - "let: colour = choice([\"yellow\",\"white\",\"green\"])"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, c5efe204"
    answer:
      - "even"
      - "even"
      - "even"
      - "odd"
      - "odd"
      - "even"
    values:
      - "count = 4; colour = \"yellow\"; drawing #319d99a1"
      - "count = 2; colour = \"white\"; drawing #b9881a8d"
      - "count = 2; colour = \"yellow\"; drawing #74139a0e"
      - "count = 3; colour = \"green\"; drawing #b158a8ec"
      - "count = 3; colour = \"yellow\"; drawing #cbc263f2"
      - "count = 4; colour = \"green\"; drawing #67c9a756"
  few_socks.drawing-9b3c5acb-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  frame:
    directive: "let"
    value:
      shape: "rect"
      x: 1
      y: 1
      width: 670
      height: 102
      radius: 12
      stroke: "grey"
  goal:
    directive: "let"
    value: 5
  groups:
    directive: "let"
    value: [6, 7]
  hand:
    directive: "let"
    value: 6
  is_even:
    directive: "question"
    options: {practice: "true", answer: "row|sum is even"}
    drawn: "39b65e46cc1cd738"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=6)]"
      - "Are the dark cards even?"
      - "drawing: :size: [440,104]"
      - "solution: {eval}`row | sum` dark. {eval}`\"None\" if answer else \"One\"` left over."
    answer: [true]
    values:
      - "row = [0, 1, 1, 1, 0, 1]; drawing #1ebe823f; \"None\" if answer else \"One\" = \"None\"; row | sum = 4"
  is_even.drawing-fa190409-1:
    directive: "drawing"
    options: {size: "[440,104]"}
  ladybirds:
    directive: "deck"
    options: {kind: "custom", sets: "17", size: "58mm", for: "n in range(start=1,end=tallest+3)"}
    it reads:
      - "drawing: :size: [200,200]"
    faces:
      - ["", "", {shapes: 5, checksum: "aab3b9c1"}]
      - ["", "", {shapes: 6, checksum: "ba885280"}]
      - ["", "", {shapes: 7, checksum: "6e2fb373"}]
      - ["", "", {shapes: 8, checksum: "e9895d88"}]
      - ["", "", {shapes: 9, checksum: "c8aed48d"}]
      - ["", "", {shapes: 10, checksum: "bdf5506a"}]
      - ["", "", {shapes: 11, checksum: "a2f16f49"}]
      - ["", "", {shapes: 12, checksum: "48f4732e"}]
      - ["", "", {shapes: 13, checksum: "16d823d2"}]
      - ["", "", {shapes: 14, checksum: "b1d57792"}]
      - ["", "", {shapes: 5, checksum: "3dcf6386"}]
      - ["", "", {shapes: 5, checksum: "173e5919"}]
    sheets: 17
    cards: 204
  laid:
    directive: "let"
    value:
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}]
  large:
    directive: "deck"
    options: {cards: "6", size: "80mm"}
    sheets: 1
    cards: 6
  many_socks:
    directive: "question"
    options: {level: "core", answer: "names[count%2]", line: "false"}
    drawn: "eed0e45706f88a71"
    it reads:
      - "let: count = randint(5,7)"
      - "let: colour = choice([\"yellow\",\"white\",\"green\"])"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, c66ccc7c"
    answer:
      - "odd"
      - "even"
      - "odd"
      - "odd"
      - "even"
      - "odd"
    values:
      - "count = 7; colour = \"white\"; drawing #81b6f50f"
      - "count = 6; colour = \"yellow\"; drawing #39cd4d7f"
      - "count = 5; colour = \"green\"; drawing #57f7cddc"
      - "count = 7; colour = \"green\"; drawing #1341d824"
      - "count = 6; colour = \"white\"; drawing #bf5064cc"
      - "count = 5; colour = \"yellow\"; drawing #928dd59d"
  many_socks.drawing-8764e80d-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  middles:
    directive: "let"
    value: [548, 620]
  mixed:
    directive: "question"
    options: {where: "row|sum>1", level: "core", repeat: "3", answer: "names[row|sum%2]", line: "false"}
    drawn: "7b6813e804b9117b"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=7)]"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, 8bb0a95a"
    answer:
      - ["odd", "even", "even"]
      - ["odd", "odd", "even"]
      - ["even", "odd", "odd"]
      - ["even", "odd", "even"]
      - ["odd", "odd", "odd"]
      - ["odd", "even", "even"]
    values:
      - ["row = [1, 0, 0, 0, 0, 1, 1]; drawing #6660c753", "row = [0, 1, 0, 1, 1, 1, 0]; drawing #6f959c47", "row = [0, 0, 1, 0, 0, 1, 0]; drawing #dcdcf45c"]
      - ["row = [0, 1, 1, 1, 1, 1, 0]; drawing #aaf0f7b3", "row = [1, 1, 0, 0, 0, 0, 1]; drawing #156843f0", "row = [1, 0, 1, 0, 1, 1, 0]; drawing #40657a85"]
      - ["row = [0, 1, 1, 1, 1, 0, 0]; drawing #5c1e7588", "row = [1, 0, 0, 1, 1, 0, 0]; drawing #1c6b79de", "row = [1, 0, 1, 1, 1, 0, 1]; drawing #df0fb94f"]
      - ["row = [1, 1, 1, 0, 0, 0, 1]; drawing #d87a2367", "row = [1, 1, 1, 1, 1, 1, 1]; drawing #140c23ae", "row = [0, 0, 0, 1, 0, 1, 0]; drawing #23ba6258"]
      - ["row = [1, 0, 0, 1, 0, 0, 1]; drawing #22a1e39a", "row = [0, 1, 1, 0, 1, 0, 0]; drawing #b27a5428", "row = [1, 0, 0, 1, 0, 1, 0]; drawing #4507ba92"]
      - ["row = [1, 1, 1, 0, 0, 1, 1]; drawing #fba90149", "row = [0, 1, 0, 0, 0, 1, 0]; drawing #c16b20dd", "row = [0, 1, 1, 0, 1, 0, 1]; drawing #f22ff325"]
  mixed.drawing-240b8b71-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  more_socks:
    directive: "question"
    options: {level: "support", answer: "names[count%2]", line: "false"}
    drawn: "3a1b04136e12a0c0"
    it reads:
      - "let: count = randint(5,6)"
      - "let: colour = choice([\"yellow\",\"white\",\"green\"])"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, d44087ff"
    answer:
      - "even"
      - "odd"
      - "odd"
      - "odd"
      - "even"
      - "even"
    values:
      - "count = 6; colour = \"white\"; drawing #6c317645"
      - "count = 5; colour = \"green\"; drawing #b63ae012"
      - "count = 5; colour = \"yellow\"; drawing #940e4c94"
      - "count = 5; colour = \"white\"; drawing #573c7ab4"
      - "count = 6; colour = \"yellow\"; drawing #9fa76555"
      - "count = 6; colour = \"green\"; drawing #0ac1fb58"
  more_socks.drawing-9b3c5acb-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  most_socks:
    directive: "question"
    options: {level: "core", answer: "names[count%2]", line: "false"}
    drawn: "380a12f87653e8d2"
    it reads:
      - "let: count = randint(8,9)"
      - "let: colour = choice([\"yellow\",\"white\",\"green\"])"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, 1a856eb4"
    answer:
      - "even"
      - "even"
      - "odd"
      - "even"
      - "odd"
      - "odd"
    values:
      - "count = 8; colour = \"green\"; drawing #0b66f756"
      - "count = 8; colour = \"white\"; drawing #2718b89f"
      - "count = 9; colour = \"yellow\"; drawing #718aa8dd"
      - "count = 8; colour = \"yellow\"; drawing #e9e466bf"
      - "count = 9; colour = \"white\"; drawing #1aef6e4c"
      - "count = 9; colour = \"green\"; drawing #f345986e"
  most_socks.drawing-8764e80d-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  names:
    directive: "let"
    value:
      - "even"
      - "odd"
  number:
    directive: "question"
    options: {level: "stretch", repeat: "2", answer: "names[n%2]", line: "false"}
    drawn: "0dd8c122fc25f260"
    it reads:
      - "let: n = randint(tallest+1,2*tallest+2)"
      - "drawing: :size: [656,116]"
    "it stands in": "sheet"
    in the maker: "120 copies, 13fe4f7f"
    answer:
      - ["odd", "even"]
      - ["even", "odd"]
      - ["even", "odd"]
      - ["even", "even"]
      - ["even", "odd"]
      - ["odd", "odd"]
    values:
      - ["n = 17; drawing #76ee5453", "n = 20; drawing #fd232ba0"]
      - ["n = 22; drawing #b534fd22", "n = 19; drawing #92c0520b"]
      - ["n = 16; drawing #2f3be3be", "n = 13; drawing #644072f5"]
      - ["n = 18; drawing #8ad21269", "n = 14; drawing #78759c56"]
      - ["n = 12; drawing #1b7bc96c", "n = 11; drawing #62c28235"]
      - ["n = 15; drawing #cb47a212", "n = 21; drawing #0d0d6945"]
  number.drawing-311f597e-1:
    directive: "drawing"
    options: {size: "[656,116]"}
  paired:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 19
    checksum: "8df41fee"
  partners:
    directive: "drawing"
    options: {size: "[640,250]"}
    shapes: 67
    checksum: "448e47af"
  ring:
    directive: "let"
    value:
      - {shape: "circle", x: 548, y: 44, radius: 33, stroke: "blue", thickness: 4}
      - {shape: "circle", x: 620, y: 44, radius: 33, stroke: "blue", thickness: 4}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "few_socks"
      - "more_socks"
      - "all_dark"
      - "many_socks"
      - "most_socks"
      - "mixed"
      - "two_rows"
      - "number"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-0e4ee276-1:
    directive: "show"
    options: {of: "socks"}
  show-1672912f-1:
    directive: "show"
    options: {of: "partners"}
  show-3db17868-1:
    directive: "show"
    options: {of: "paired"}
  show-91aa8cd5-1:
    directive: "show"
    options: {of: "towers"}
  show-dcfb0d57-1:
    directive: "show"
    options: {of: "catch"}
  show-f6ad42f5-1:
    directive: "show"
    options: {of: "dance"}
  shown:
    directive: "let"
    value:
      - [1, 0, 1, 0, 1, 1]
      - [1, 1, 0, 0, 1, 0]
      - [0, 0, 0, 0, 0, 0]
      - [1, 1, 0, 1, 0]
  smiley:
    directive: "let"
    value:
      - [{shape: "circle", x: 548, y: 44, radius: 26, thickness: 2.5, fill: "yellow"}, [{shape: "circle", x: 539, y: 37, radius: 2.5, fill: "dark"}, {shape: "circle", x: 557, y: 37, radius: 2.5, fill: "dark"}], {shape: "path", d: "M535 50q13 16 26 0", thickness: 2.5}, {shape: "text", value: "even", x: 548, y: 97, size: 19, bold: true}]
      - [{shape: "circle", x: 620, y: 44, radius: 26, thickness: 2.5, fill: "white"}, [{shape: "circle", x: 611, y: 37, radius: 2.5, fill: "dark"}, {shape: "circle", x: 629, y: 37, radius: 2.5, fill: "dark"}], {shape: "path", d: "M614 55a6 6 0 1 0 12 0a6 6 0 1 0 -12 0", thickness: 2.5}, {shape: "text", value: "odd", x: 620, y: 97, size: 19, bold: true}]
  sock:
    directive: "let"
    value: "h30v42l17 12a14 14 0 0 1 -16 23l-25 -17q-6 -4 -6 -12z"
  socks:
    directive: "drawing"
    options: {size: "[420,130]"}
    shapes: 11
    checksum: "4066ae55"
  spoken:
    directive: "let"
    value:
      - "dark, light, dark, light, dark, dark"
      - "dark, dark, light, light, dark, light"
      - "light, light, light, light, light, light"
      - "dark, dark, light, dark, light"
  tallest:
    directive: "let"
    value: 10
  towers:
    directive: "drawing"
    options: {size: "[660,220]"}
    shapes: 80
    checksum: "a125c2e0"
  two_rows:
    directive: "question"
    options: {where: "row|sum>8", level: "stretch", repeat: "2", answer: "names[row|sum%2]", line: "false"}
    drawn: "0e51d2f49029526c"
    it reads:
      - "let: row = [choice([0,1,1,1])for i in range(end=14)]"
      - "drawing: :size: [656,158]"
    "it stands in": "sheet"
    in the maker: "120 copies, 223eae87"
    answer:
      - ["odd", "odd"]
      - ["even", "odd"]
      - ["even", "even"]
      - ["odd", "even"]
      - ["odd", "even"]
      - ["even", "even"]
    values:
      - ["row = [0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1]; drawing #a58efff7", "row = [1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0]; drawing #5f5332ba"]
      - ["row = [1, 0, 0, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1]; drawing #831f1854", "row = [1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1]; drawing #f26f7277"]
      - ["row = [0, 1, 1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1]; drawing #2ca638aa", "row = [1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0]; drawing #c9580fe8"]
      - ["row = [1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1]; drawing #bb07e873", "row = [1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0]; drawing #c3e3abf8"]
      - ["row = [1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]; drawing #f589ee59", "row = [1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1]; drawing #de910dee"]
      - ["row = [0, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1]; drawing #ecf13dd8", "row = [1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 1]; drawing #a65f20ec"]
  two_rows.drawing-54611f45-1:
    directive: "drawing"
    options: {size: "[656,158]"}
  washing:
    directive: "let"
    value:
      - "red"
      - "yellow"
      - "white"
      - "yellow"
      - "red"
  wing:
    directive: "let"
    value:
      - [24, -40]
      - [54, -12]
      - [22, -2]
      - [48, 28]
      - [20, 44]
