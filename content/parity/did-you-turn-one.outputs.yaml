# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
evals:
  "faces[finished[1] | last] | capitalize": "Light"
  "faces[ready | last] | capitalize": "Dark"
  hand: 6
  "hand - 1": 5
  "names[shown[4] | sum % 2] | capitalize": "Odd"
  secrets: 6
private:
  - "plan: Pupils need first: to tell odd from even"
  - "teacher: Before the lesson"
  - "solution: drawing: :size: [656,104]"
  - "solution: {eval}`names[shown[4] | sum % 2] | capitalize`!"
  - "teacher: “Light cards are asleep. Pair up the dark"
  - "teacher: “Lay {eval}`hand - 1` cards for me. I"
  - "teacher: The trick"
  - "solution: show: :of: added"
  - "solution: {eval}`faces[ready | last] | capitalize`!"
  - "teacher: “Here is my secret. My card makes the"
  - "solution: drawing: :size: [656,104]"
  - "solution: {eval}`faces[finished[1] | last] | capitalize`!"
  - "teacher: “Is a dark card lonely this time? No."
  - "solution: show: :of: caught"
  - "solution: Yes!"
  - "teacher: “I made this row even, and shut my"
  - "teacher: “Stand tall to be dark, or curl up"
  - "teacher: How to play"
  - "teacher: Play one turn with a child first. “Steps"
  - "teacher: How to play"
  - "teacher: “Computers send pictures and songs as long rows"
  - "teacher: “If you see a question mark, ring the"
  - "teacher: Support has short rows. Core has longer ones."
  - "solution: They pair the spoons that face up: one left over means that a spoon was turned. If it went wrong, the spoons began odd, or the imp turned two."
  - "teacher: “Do the trick at home with {eval}`hand` spoons."
results:
  add_one:
    directive: "question"
    options: {where: "row[:2]==[1,0]", practice: "true", answer: "row|sum is odd"}
    drawn: "15be6f1d6a1f11c7"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=6)]"
      - "Make it even. Do you need a dark card?"
      - "drawing: :size: [512,104]"
      - "solution: {eval}`\"One is left over, so add a dark card\" if answer else \"None is left over, so add a light card\"`."
    answer: [true]
    values:
      - "row = [1, 0, 0, 0, 0, 0]; drawing #ab05eae8; \"One is left over, so add a dark card\" if answer else \"None is left over, so add a light card\" = \"One is left over, so add a dark card\""
  add_one.drawing-79dab3f3-1:
    directive: "drawing"
    options: {size: "[512,104]"}
  added:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 12
    checksum: "71bbe77e"
  adding:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 10
    checksum: "de027f3e"
  after:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 17
    checksum: "1d8dbe8e"
  bridges:
    directive: "let"
    value:
      - [{shape: "path", d: "M40 28c0 -30 144 -30 144 0", stroke: "blue", thickness: 5}]
      - [{shape: "path", d: "M112 28c0 -30 144 -30 144 0", stroke: "blue", thickness: 5}]
      - [{shape: "path", d: "M40 28c0 -30 144 -30 144 0", stroke: "blue", thickness: 5}, {shape: "path", d: "M256 28c0 -30 144 -30 144 0", stroke: "blue", thickness: 5}]
      - [{shape: "path", d: "M40 28c0 -30 216 -30 216 0", stroke: "blue", thickness: 5}]
      - [{shape: "path", d: "M40 28c0 -30 72 -30 72 0", stroke: "blue", thickness: 5}, {shape: "path", d: "M184 28c0 -30 144 -30 144 0", stroke: "blue", thickness: 5}]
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
  caught:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 19
    checksum: "8ff8e19f"
  chosen:
    directive: "let"
    value:
      - {shape: "circle", x: 516, y: 52, radius: 45, stroke: "blue", thickness: 4}
      - {shape: "circle", x: 608, y: 52, radius: 45, stroke: "blue", thickness: 4}
  drawing-0fd2dd8e-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 10
    checksum: "519f7122"
  drawing-20f356fa-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 11
    checksum: "07ba9dcf"
  drawing-370aca33-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 12
    checksum: "926ab306"
  drawing-67504c35-1:
    directive: "drawing"
    options: {size: "[672,104]"}
    shapes: 13
    checksum: "dfbefb77"
  drawing-7ca3d216-1:
    directive: "drawing"
    options: {size: "[656,150]"}
    shapes: 20
    checksum: "9f28a089"
  drawing-88c630fc-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 17
    checksum: "d41c3f2a"
  drawing-bb8fb365-1:
    directive: "drawing"
    options: {size: "[656,104]"}
    shapes: 20
    checksum: "bb6845a8"
  either:
    directive: "let"
    value:
      - {shape: "path", d: "M456 8v88", thickness: 3}
      - [{shape: "rect", x: 486, y: 22, width: 60, height: 60, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 578, y: 22, width: 60, height: 60, radius: 10, thickness: 2.5, fill: "dark"}]
  faces:
    directive: "let"
    value:
      - "light"
      - "dark"
  finished:
    directive: "let"
    value: [[1, 0, 1, 1, 0, 1], [0, 1, 0, 1, 0, 0]]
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
  gap:
    directive: "question"
    options: {where: "others|sum>4", level: "stretch", repeat: "3", answer: "faces[others|sum%2]", line: "false"}
    drawn: "6608d10b1219cd74"
    it reads:
      - "let: others = [choice([0,1,1])for i in range(end=9)]"
      - "let: at = randint(1,8)"
      - "drawing: :size: [656,98]"
    "it stands in": "sheet"
    in the maker: "120 copies, 9483cfa5"
    answer:
      - ["dark", "dark", "dark"]
      - ["light", "dark", "dark"]
      - ["dark", "dark", "light"]
      - ["dark", "dark", "light"]
      - ["dark", "light", "light"]
      - ["dark", "dark", "light"]
    values:
      - ["others = [1, 0, 1, 1, 0, 1, 1, 1, 1]; at = 4; drawing #9ba105c0", "others = [1, 1, 1, 1, 0, 1, 1, 0, 1]; at = 6; drawing #b9f7d2be", "others = [1, 1, 0, 1, 1, 0, 1, 1, 1]; at = 4; drawing #6d3d6bb4"]
      - ["others = [1, 1, 1, 1, 1, 0, 1, 1, 1]; at = 3; drawing #57d27db3", "others = [0, 0, 0, 1, 1, 1, 0, 1, 1]; at = 4; drawing #c2ec76ef", "others = [0, 0, 1, 0, 1, 1, 1, 1, 0]; at = 3; drawing #9fd09afe"]
      - ["others = [1, 0, 1, 1, 0, 1, 0, 1, 0]; at = 7; drawing #e816ccc7", "others = [1, 0, 1, 1, 1, 1, 0, 1, 1]; at = 5; drawing #816e982d", "others = [1, 1, 0, 0, 1, 0, 1, 1, 1]; at = 8; drawing #c8edae84"]
      - ["others = [1, 1, 0, 1, 1, 1, 1, 0, 1]; at = 4; drawing #b543a93e", "others = [0, 1, 0, 1, 1, 1, 1, 1, 1]; at = 3; drawing #b1fda915", "others = [1, 0, 0, 1, 1, 0, 1, 1, 1]; at = 1; drawing #a0b2f920"]
      - ["others = [1, 1, 1, 1, 0, 1, 0, 1, 1]; at = 4; drawing #ad82687b", "others = [0, 0, 1, 0, 1, 1, 1, 1, 1]; at = 6; drawing #46fa9a13", "others = [0, 1, 1, 1, 1, 0, 0, 1, 1]; at = 3; drawing #6f69d2b3"]
      - ["others = [1, 0, 1, 0, 1, 1, 0, 0, 1]; at = 7; drawing #60366a04", "others = [1, 1, 1, 1, 0, 1, 1, 0, 1]; at = 5; drawing #9e4b9e83", "others = [0, 0, 1, 1, 1, 0, 1, 1, 1]; at = 6; drawing #49807c90"]
  gap.drawing-c53eb70d-1:
    directive: "drawing"
    options: {size: "[656,98]"}
  hand:
    directive: "let"
    value: 6
  imp:
    directive: "deck"
    options: {kind: "custom", sets: "17", size: "40mm", for: "n in range(end=secrets)"}
    it reads:
      - "drawing: :size: [120,120]"
    faces:
      - ["", "", {shapes: 3, checksum: "dbdf57aa"}]
      - ["", "", {shapes: 2, checksum: "2327e312"}]
      - ["", "", {shapes: 3, checksum: "dbdf57aa"}]
      - ["", "", {shapes: 2, checksum: "2327e312"}]
      - ["", "", {shapes: 3, checksum: "dbdf57aa"}]
      - ["", "", {shapes: 2, checksum: "2327e312"}]
    sheets: 5
    cards: 102
  laid:
    directive: "let"
    value:
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}]
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}, {shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "dark"}, {shape: "rect", x: 440, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, fill: "white"}]
  magician:
    directive: "drawing"
    options: {size: "[620,230]"}
    shapes: 16
    checksum: "1fff393e"
  middles:
    directive: "let"
    value: [548, 620]
  names:
    directive: "let"
    value:
      - "even"
      - "odd"
  place:
    directive: "let"
    value:
      - [{shape: "rect", x: 8, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 40, y: 74, size: 40, bold: true}]
      - [{shape: "rect", x: 80, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 112, y: 74, size: 40, bold: true}]
      - [{shape: "rect", x: 152, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 184, y: 74, size: 40, bold: true}]
      - [{shape: "rect", x: 224, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 256, y: 74, size: 40, bold: true}]
      - [{shape: "rect", x: 296, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 328, y: 74, size: 40, bold: true}]
      - [{shape: "rect", x: 368, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 400, y: 74, size: 40, bold: true}]
      - [{shape: "rect", x: 440, y: 28, width: 64, height: 64, radius: 10, thickness: 2.5, dashed: true}, {shape: "text", value: "?", x: 472, y: 74, size: 40, bold: true}]
  ready:
    directive: "let"
    value: [1, 0, 1, 1, 0, 1]
  ring:
    directive: "let"
    value:
      - {shape: "circle", x: 548, y: 44, radius: 33, stroke: "blue", thickness: 4}
      - {shape: "circle", x: 620, y: 44, radius: 33, stroke: "blue", thickness: 4}
  secrets:
    directive: "let"
    value: 6
  shade:
    directive: "question"
    options: {where: "row|sum>1 and row!=unfinished[0]", level: "core", repeat: "3", answer: "faces[row|sum%2]", line: "false"}
    drawn: "6f8f7e1d456d3fe9"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=5)]"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, 68450fc6"
    answer:
      - ["dark", "dark", "dark"]
      - ["light", "dark", "light"]
      - ["light", "light", "light"]
      - ["light", "light", "dark"]
      - ["dark", "light", "dark"]
      - ["light", "dark", "light"]
    values:
      - ["row = [1, 1, 1, 0, 0]; drawing #aa9d76c7", "row = [1, 1, 1, 1, 1]; drawing #6247bd74", "row = [1, 0, 1, 0, 1]; drawing #ddcfd39f"]
      - ["row = [0, 1, 1, 1, 1]; drawing #f2c1cb0d", "row = [0, 0, 1, 1, 1]; drawing #ecbd3de7", "row = [1, 1, 0, 0, 0]; drawing #08cf7048"]
      - ["row = [0, 0, 1, 1, 0]; drawing #97fce84f", "row = [0, 1, 0, 1, 0]; drawing #12462716", "row = [1, 1, 1, 1, 0]; drawing #74dda25c"]
      - ["row = [1, 0, 0, 0, 1]; drawing #7188664f", "row = [0, 1, 0, 0, 1]; drawing #3a678eec", "row = [0, 1, 0, 1, 1]; drawing #2ad30145"]
      - ["row = [1, 0, 0, 1, 1]; drawing #9cb135f5", "row = [1, 1, 0, 1, 1]; drawing #6eddca29", "row = [1, 1, 0, 1, 0]; drawing #80191e74"]
      - ["row = [0, 0, 0, 1, 1]; drawing #d4cb6c8a", "row = [1, 1, 0, 0, 1]; drawing #19c141cf", "row = [0, 1, 1, 0, 0]; drawing #6c5306a5"]
  shade.drawing-b5428750-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  shade_one:
    directive: "question"
    options: {where: "row|sum>0", level: "support", repeat: "3", answer: "faces[row|sum%2]", line: "false"}
    drawn: "fe1b6c0640b33696"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=randint(2,4))]"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, 1300d223"
    answer:
      - ["light", "light", "dark"]
      - ["dark", "dark", "light"]
      - ["light", "light", "dark"]
      - ["light", "dark", "dark"]
      - ["dark", "dark", "dark"]
      - ["light", "light", "dark"]
    values:
      - ["row = [0, 1, 1]; drawing #c452baf4", "row = [1, 1, 0]; drawing #f24ac4ea", "row = [0, 0, 1]; drawing #6e686352"]
      - ["row = [0, 1]; drawing #f48012c9", "row = [1, 0]; drawing #79fa8301", "row = [1, 0, 0, 1]; drawing #2eedf1b2"]
      - ["row = [0, 1, 1, 0]; drawing #ae84e218", "row = [1, 1, 0, 0]; drawing #fbf35b32", "row = [1, 1, 1, 0]; drawing #9451fbfc"]
      - ["row = [1, 1]; drawing #c47ca82a", "row = [1, 1, 0, 1]; drawing #f58717af", "row = [0, 1, 0]; drawing #596f8b1a"]
      - ["row = [1, 1, 1]; drawing #c7aff835", "row = [0, 1, 0, 0]; drawing #ce0924b8", "row = [0, 0, 1, 0]; drawing #bd94ef25"]
      - ["row = [0, 0, 1, 1]; drawing #dfe11612", "row = [1, 0, 1]; drawing #4f15558a", "row = [1, 0, 0]; drawing #5404e914"]
  shade_one.drawing-538fa319-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true", preview: "false"}
    order:
      - "shade_one"
      - "shade"
      - "turned_short"
      - "turned_long"
      - "gap"
      - "which_row"
    marks_at: {core: 0, support: 0, stretch: 0}
  show-054d98e1-1:
    directive: "show"
    options: {of: "tablets"}
  show-10ddddfb-1:
    directive: "show"
    options: {of: "added"}
  show-206d7e81-1:
    directive: "show"
    options: {of: "after"}
  show-2610cece-1:
    directive: "show"
    options: {of: "caught"}
  show-2610cece-2:
    directive: "show"
    options: {of: "caught"}
  show-588f1042-1:
    directive: "show"
    options: {of: "magician"}
  show-63c713f8-1:
    directive: "show"
    options: {of: "adding"}
  show-cf9da884-1:
    directive: "show"
    options: {of: "sleepers"}
  show-dc54faad-1:
    directive: "show"
    options: {of: "steps"}
  shown:
    directive: "let"
    value:
      - [1, 0, 1, 1, 0]
      - [0, 1, 0, 1, 0]
      - [1, 0, 1, 1, 0, 1]
      - [1, 0, 0, 1, 0, 1]
      - [1, 1, 1, 0, 1, 1, 0]
  signs:
    directive: "let"
    value:
      - {shape: "path", d: "M459 36l-3 -22l18 12M495 36l3 -22l-18 12", thickness: 2.5, fill: "green"}
      - {shape: "circle", x: 477, y: 48, radius: 24, thickness: 2.5, fill: "green"}
      - {shape: "path", d: "M464 54q13 17 26 0z", thickness: 2, fill: "white"}
      - [{shape: "circle", x: 468, y: 43, radius: 2, fill: "dark"}, {shape: "circle", x: 486, y: 43, radius: 2, fill: "dark"}]
      - [{shape: "path", d: "M566 50a19 19 0 1 1 -4 -19m2 -13l-1 14l-14 -1", thickness: 4}, {shape: "path", d: "M638 50a19 19 0 1 1 -4 -19m2 -13l-1 14l-14 -1", thickness: 4}]
      - {shape: "path", d: "M526 66l44 -44", stroke: "red", thickness: 5}
      - [{shape: "text", value: "turn?", x: 477, y: 97, size: 19, bold: true}, {shape: "text", value: "no", x: 548, y: 97, size: 19, bold: true}, {shape: "text", value: "yes", x: 620, y: 97, size: 19, bold: true}]
  sleepers:
    directive: "drawing"
    options: {size: "[520,210]"}
    shapes: 21
    checksum: "3d4efebc"
  small:
    directive: "deck"
    options: {cards: "6", sets: "17", size: "40mm"}
    sheets: 5
    cards: 102
  smiley:
    directive: "let"
    value:
      - [{shape: "circle", x: 548, y: 44, radius: 26, thickness: 2.5, fill: "yellow"}, [{shape: "circle", x: 539, y: 37, radius: 2.5, fill: "dark"}, {shape: "circle", x: 557, y: 37, radius: 2.5, fill: "dark"}], {shape: "path", d: "M535 50q13 16 26 0", thickness: 2.5}, {shape: "text", value: "even", x: 548, y: 97, size: 19, bold: true}]
      - [{shape: "circle", x: 620, y: 44, radius: 26, thickness: 2.5, fill: "white"}, [{shape: "circle", x: 611, y: 37, radius: 2.5, fill: "dark"}, {shape: "circle", x: 629, y: 37, radius: 2.5, fill: "dark"}], {shape: "path", d: "M614 55a6 6 0 1 0 12 0a6 6 0 1 0 -12 0", thickness: 2.5}, {shape: "text", value: "odd", x: 620, y: 97, size: 19, bold: true}]
  spoken:
    directive: "let"
    value:
      - "dark, light, dark, dark, light"
      - "light, dark, light, dark, light"
      - "dark, light, dark, dark, light, dark"
      - "dark, light, light, dark, light, dark"
      - "dark, dark, dark, light, dark, dark, light"
  steps:
    directive: "drawing"
    options: {size: "[660,190]"}
    shapes: 27
    checksum: "e26baa38"
  tablets:
    directive: "drawing"
    options: {size: "[600,170]"}
    shapes: 28
    checksum: "2b0a4e56"
  team:
    directive: "let"
    value: [1, 0, 1, 1, 1]
  turned:
    directive: "let"
    value: [1, 0, 0, 1, 0, 1]
  turned_long:
    directive: "question"
    options: {where: "row|sum>1 and row[:2]!=[1,0]", level: "core", repeat: "2", answer: "[\"no\",\"yes\"][row|sum%2]", line: "false"}
    drawn: "8769afacc4f3c0de"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=6)]"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, 91f0a958"
    answer:
      - ["no", "yes"]
      - ["no", "no"]
      - ["yes", "yes"]
      - ["no", "yes"]
      - ["yes", "no"]
      - ["no", "no"]
    values:
      - ["row = [0, 1, 1, 1, 0, 1]; drawing #bd513773", "row = [0, 1, 1, 0, 1, 0]; drawing #d0e6e309"]
      - ["row = [1, 1, 0, 0, 0, 0]; drawing #db5175f4", "row = [1, 1, 1, 1, 0, 0]; drawing #6c0d23e4"]
      - ["row = [0, 0, 1, 1, 1, 0]; drawing #2f3d6977", "row = [0, 1, 0, 1, 1, 0]; drawing #a08f6933"]
      - ["row = [0, 0, 0, 0, 1, 1]; drawing #ea185fca", "row = [0, 0, 0, 1, 1, 1]; drawing #1355f819"]
      - ["row = [1, 1, 0, 0, 1, 0]; drawing #a513cbbd", "row = [0, 1, 1, 0, 1, 1]; drawing #914aef54"]
      - ["row = [0, 0, 1, 0, 0, 1]; drawing #a200b02d", "row = [0, 1, 0, 1, 1, 1]; drawing #4085e8c4"]
  turned_long.drawing-35fe6f19-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  turned_place:
    directive: "let"
    value: 3
  turned_short:
    directive: "question"
    options: {where: "row|sum>0", level: "support", repeat: "2", answer: "[\"no\",\"yes\"][row|sum%2]", line: "false"}
    drawn: "5eb3510e043d3288"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=4)]"
      - "drawing: :size: [656,104]"
    "it stands in": "sheet"
    in the maker: "120 copies, ce094560"
    answer:
      - ["no", "no"]
      - ["yes", "yes"]
      - ["no", "no"]
      - ["yes", "yes"]
      - ["no", "yes"]
      - ["yes", "yes"]
    values:
      - ["row = [0, 1, 1, 0]; drawing #d5bb4c7d", "row = [1, 1, 1, 1]; drawing #5a3756f3"]
      - ["row = [1, 1, 1, 0]; drawing #7d8a75b9", "row = [1, 0, 1, 1]; drawing #22482bd0"]
      - ["row = [1, 1, 0, 0]; drawing #14b69425", "row = [1, 0, 1, 0]; drawing #911636cb"]
      - ["row = [0, 1, 1, 1]; drawing #0541d9e6", "row = [1, 1, 0, 1]; drawing #066e3bc2"]
      - ["row = [0, 0, 1, 1]; drawing #0272d5aa", "row = [1, 0, 0, 0]; drawing #00db636e"]
      - ["row = [0, 0, 0, 1]; drawing #bc26aa03", "row = [0, 0, 1, 0]; drawing #ca6892d1"]
  turned_short.drawing-d5600bc1-1:
    directive: "drawing"
    options: {size: "[656,104]"}
  unfinished:
    directive: "let"
    value: [[1, 0, 1, 1, 0], [0, 1, 0, 1, 0]]
  was_turned:
    directive: "question"
    options: {where: "row[:2]==[1,0]", practice: "true", answer: "row|sum is odd"}
    drawn: "aa243a089aae2727"
    it reads:
      - "let: row = [randint(0,1)for i in range(end=6)]"
      - "The dark cards were even. Did the imp turn one?"
      - "drawing: :size: [440,104]"
      - "solution: {eval}`row | sum` dark. It is {eval}`names[row | sum % 2]`."
    answer: [true]
    values:
      - "row = [1, 0, 1, 0, 1, 0]; drawing #c172c3db; names[row | sum % 2] = \"odd\"; row | sum = 3"
  was_turned.drawing-fa190409-1:
    directive: "drawing"
    options: {size: "[440,104]"}
  which_row:
    directive: "question"
    options: {level: "stretch", answer: "heights[changed]", line: "false"}
    drawn: "265a4fe37ea027a3"
    it reads:
      - "let: heights = [\"top\",\"middle\",\"bottom\"]"
      - "let: changed = randint(0,2)"
      - "let: starts = [[choice([0,1,1])for c in range(end=6)]for r in range(end=3)]"
      - "let: rows = [starts[r]+[(starts[r]|sum+(1 if r==changed else 0))%2]for r in range(end=3)]"
      - "drawing: :size: [656,300]"
    "it stands in": "sheet"
    in the maker: "120 copies, ca1a108b"
    answer:
      - "bottom"
      - "middle"
      - "top"
      - "middle"
      - "middle"
      - "middle"
    values:
      - "heights = [\"top\", \"middle\", \"bottom\"]; changed = 2; starts = [[1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 1, 1], [1, 0, 1, 0, 1, 1]]; rows = [[1, 1, 1, 1, 1, 1, 0], [1, 1, 0, 1, 1, 1, 1], [1, 0, 1, 0, 1, 1, 1]]; drawing #24e3a327"
      - "heights = [\"top\", \"middle\", \"bottom\"]; changed = 1; starts = [[0, 1, 0, 1, 1, 1], [0, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]]; rows = [[0, 1, 0, 1, 1, 1, 0], [0, 0, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 0]]; drawing #6d1d02c2"
      - "heights = [\"top\", \"middle\", \"bottom\"]; changed = 0; starts = [[1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [0, 1, 0, 0, 0, 1]]; rows = [[1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 0], [0, 1, 0, 0, 0, 1, 0]]; drawing #9d070740"
      - "heights = [\"top\", \"middle\", \"bottom\"]; changed = 1; starts = [[1, 1, 1, 1, 1, 0], [0, 1, 1, 0, 1, 1], [0, 1, 1, 1, 1, 1]]; rows = [[1, 1, 1, 1, 1, 0, 1], [0, 1, 1, 0, 1, 1, 1], [0, 1, 1, 1, 1, 1, 1]]; drawing #4e6bdf3c"
      - "heights = [\"top\", \"middle\", \"bottom\"]; changed = 1; starts = [[1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 0, 0, 1]]; rows = [[1, 1, 1, 1, 1, 1, 0], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 0, 0, 1, 0]]; drawing #74a71257"
      - "heights = [\"top\", \"middle\", \"bottom\"]; changed = 1; starts = [[0, 1, 1, 1, 0, 1], [0, 1, 0, 1, 1, 0], [1, 1, 1, 1, 1, 1]]; rows = [[0, 1, 1, 1, 0, 1, 0], [0, 1, 0, 1, 1, 0, 0], [1, 1, 1, 1, 1, 1, 0]]; drawing #d056e9dc"
  which_row.drawing-4d123d0b-1:
    directive: "drawing"
    options: {size: "[656,300]"}
