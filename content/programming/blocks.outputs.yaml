# What this lesson computes. `oddrow check --update` writes it; read its diff, but do not edit it.
format: 3
python: "3.11"
evals:
  "\"odd\" if family | sum is odd else \"even\"": "even"
  "[n % 2 for n in heaps] | join(sep=\", \")": "1, 0, 1"
  "[n % 2 for n in heaps] | join(sep=\", \", last=\" and \")": "1, 0 and 1"
  "ages.column[\"Total\"] | join(sep=\", \")": "9, 15, 53, 94"
  "family | join(sep=\", \")": "9, 6, 38, 41"
  held: 3
  "held + 1": 4
  "shown | join(sep=\", \")": "1, 0, 1, 1, 0, 0"
  "shown | sum": 3
  "shown | sum % 2": 1
  tried: 17
  "tried % 2": 1
private:
  - "plan: Pupils need first: [card magic](../parity/teachers-plan.md) or [the card"
  - "solution: {eval}`[n % 2 for n in heaps] | join(sep=\", \", last=\" and \")`. Only an odd number leaves one over."
  - "teacher: “Put the counters in pairs, in your head."
  - "teacher: “A computer cannot pair things up, so it"
  - "solution: Set makes it 1. Change makes it {eval}`held + 1`."
  - "teacher: “A variable is a box that holds one"
  - "teacher: “I need a reader, someone to show the"
  - "solution: At each light card, since it adds 0."
  - "teacher: “This table is a trace. It has the"
  - "solution: blocks: :body: 84e7bcce"
  - "wrong: This divides, where it should take the remainder."
  - "solution: It says “even” for every number. It needs an if block."
  - "teacher: “This is your first program. Test tries it"
  - "teacher: “Start at the bottom. Go up only when"
  - "solution: blocks: :body: 1256bce7"
  - "wrong: This starts the count at 1."
  - "solution: blocks: :body: 859ffab5"
  - "wrong: This forgets that five is odd."
  - "solution: blocks: :body: a5bf09f2"
  - "wrong: This forgets that all three may be 1."
  - "solution: blocks: :body: 7a8abcef"
  - "wrong: This says 10 when the total is a"
  - "solution: No. It says only the last card. Try five dark cards."
  - "teacher: “This program has just given a right answer."
  - "solution: Expect set total to 0, a repeat 4 times round change total by, and then an if on the remainder of total ÷ 2. For the ages {eval}`family | join(sep=\", \")`, the trace is {eval}`ages.column[\"Total\"] | join(sep=\", \")`, so it says “{eval}`\"odd\" if family | sum is odd else \"even\"`”. Adding 1 to any age gives the other answer."
  - "teacher: “You need only paper. Draw the blocks, or"
results:
  ages:
    directive: "table"
    options: {for: "i in range(end=4)", across: "true"}
    rows: [[9, 9], [6, 15], [38, 53], [41, 94]]
    head:
      - "Age"
      - "Total"
  always_even:
    directive: "blocks"
    options: {body: "de70a34d"}
  backwards:
    directive: "question"
    options: {where: "cards!=shown and cards|sum>1", marks: "2", level: "stretch", answer: "cards"}
    drawn: "5901a150c3d37589"
    it reads:
      - "let: cards = [randint(0,1)for i in turns]"
      - "let: totals = [cards[:i+1]|sum for i in turns]"
      - "Here is a trace of the same program. Which cards were typed?"
      - "table: :for: i in turns :across: true :blank: Card typed :working: false"
      - "solution: Each card is how much the total went up. Every three right cards earn 1 mark."
    "it stands in": "sheet"
    in the maker: "120 copies, 5301f4ef"
    answer:
      - [0, 1, 1, 1, 1, 0]
      - [1, 1, 0, 1, 0, 1]
      - [1, 0, 0, 1, 0, 0]
      - [0, 1, 0, 1, 1, 0]
      - [0, 1, 0, 0, 0, 1]
      - [1, 1, 1, 0, 1, 1]
    values:
      - "cards = [0, 1, 1, 1, 1, 0]; totals = [0, 1, 2, 3, 4, 4]; table #51173b59"
      - "cards = [1, 1, 0, 1, 0, 1]; totals = [1, 2, 2, 3, 3, 4]; table #41b53a3c"
      - "cards = [1, 0, 0, 1, 0, 0]; totals = [1, 1, 1, 2, 2, 2]; table #af4108ed"
      - "cards = [0, 1, 0, 1, 1, 0]; totals = [0, 1, 1, 2, 3, 3]; table #e0790477"
      - "cards = [0, 1, 0, 0, 0, 1]; totals = [0, 1, 1, 1, 1, 2]; table #508900ad"
      - "cards = [1, 1, 1, 0, 1, 1]; totals = [1, 2, 3, 3, 4, 5]; table #c1fb4851"
  backwards.table-2178b13e-1:
    directive: "table"
    options: {for: "i in turns", across: "true", blank: "Card typed", working: "false"}
  blocks-139a2166-1:
    directive: "blocks"
    options: {body: "32a66274"}
  blocks-35ed312a-1:
    directive: "blocks"
    options: {body: "1d1c9655"}
  blocks-46f7695c-1:
    directive: "blocks"
    options: {body: "a5bf09f2"}
  blocks-54836d35-1:
    directive: "blocks"
    options: {body: "1a87c32d"}
  blocks-73b65fdf-1:
    directive: "blocks"
    options: {body: "84e7bcce"}
  blocks-99234f35-1:
    directive: "blocks"
    options: {body: "859ffab5"}
  blocks-9dfdec85-1:
    directive: "blocks"
    options: {body: "af5e6cf2"}
  blocks-a2ae92d6-1:
    directive: "blocks"
    options: {body: "7a8abcef"}
  blocks-adec7fc6-1:
    directive: "blocks"
    options: {body: "b6108646"}
  blocks-c01e1354-1:
    directive: "blocks"
    options: {body: "1256bce7"}
  blocks-c01e1354-2:
    directive: "blocks"
    options: {body: "1256bce7"}
  blocks-f730de93-1:
    directive: "blocks"
    options: {body: "8f250e72"}
  blocks-fe2aa727-1:
    directive: "blocks"
    options: {body: "669feae8"}
  bug:
    directive: "question"
    options: {where: "cards|last!=cards|sum%2", marks: "2", level: "core", answer: "{\"It says\":cards|last}"}
    drawn: "4f1ebd9d2e45b632"
    it reads:
      - "let: cards = [randint(0,1)for i in turns]"
      - "Sam uses set total to in the loop, in place of change total by. What does Sam’s program say for {eval}`cards | join(sep=\", \")`? Why?"
      - "space: :lines: 2"
      - "solution: It says the last card (1 mark), because set forgets all the others (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 7b612e0a"
    answer:
      - {"It says": 0}
      - {"It says": 1}
      - {"It says": 1}
      - {"It says": 0}
      - {"It says": 1}
      - {"It says": 0}
    values:
      - "cards = [1, 1, 1, 0, 0, 0]; cards | join(sep=\", \") = \"1, 1, 1, 0, 0, 0\""
      - "cards = [0, 0, 1, 0, 0, 1]; cards | join(sep=\", \") = \"0, 0, 1, 0, 0, 1\""
      - "cards = [0, 1, 0, 1, 1, 1]; cards | join(sep=\", \") = \"0, 1, 0, 1, 1, 1\""
      - "cards = [1, 0, 1, 0, 1, 0]; cards | join(sep=\", \") = \"1, 0, 1, 0, 1, 0\""
      - "cards = [1, 1, 0, 1, 0, 1]; cards | join(sep=\", \") = \"1, 1, 0, 1, 0, 1\""
      - "cards = [0, 1, 1, 1, 0, 0]; cards | join(sep=\", \") = \"0, 1, 1, 1, 0, 0\""
  bug.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  drawing-5d390386-1:
    directive: "drawing"
    options: {size: "[660,126]"}
    shapes: 36
    checksum: "3c2290bc"
  drawing-89b8e218-1:
    directive: "drawing"
    options: {size: "[420,130]"}
    shapes: 8
    checksum: "b1daaef9"
  drawing-c14a47df-1:
    directive: "drawing"
    options: {size: "[420,130]"}
    shapes: 30
    checksum: "07846731"
  drawing-c7a1c28d-1:
    directive: "drawing"
    options: {size: "[360,190]"}
    shapes: 12
    checksum: "da6e4527"
  exercise-582f56c8-1:
    directive: "exercise"
    options: {stars: "3"}
  exercise-5c70c0e2-1:
    directive: "exercise"
    options: {stars: "2"}
  exercise-5c70c0e2-2:
    directive: "exercise"
    options: {stars: "2"}
  exercise-c9af7acc-1:
    directive: "exercise"
    options: {stars: "1"}
  exercise-c9af7acc-2:
    directive: "exercise"
    options: {stars: "1"}
  family:
    directive: "let"
    value: [9, 6, 38, 41]
  forgetful:
    directive: "blocks"
    options: {body: "f2eb0547"}
  heaps:
    directive: "let"
    value: [7, 10, 13]
  held:
    directive: "let"
    value: 3
  leftover:
    directive: "blocks"
    options: {body: "d1eb9304", input: "17"}
    stdout: "Number? 1"
  lucky:
    directive: "question"
    options: {marks: "3", level: "stretch"}
    drawn: "673c1710c1f2fb32"
    it reads:
      - "Sam uses set total to in the loop, in place of change total by. Give six cards for which Sam’s program is right by luck, and six for which it is wrong. What does that tell you about testing?"
      - "solution: It is right when the first five cards hold an even number of 1s (1 mark), and wrong when they hold an odd number (1 mark). One passed test does not show that a program is right (1 mark)."
    "it stands in": "sheet"
    in the maker: "120 copies, 3244095a"
    values:
      - ""
      - ""
      - ""
      - ""
      - ""
      - ""
  other_rule:
    directive: "question"
    options: {marks: "3", level: "stretch", answer: "{\"It says\":(12-cards|sum)%3}"}
    drawn: "6659e95dc609ffdd"
    it reads:
      - "let: cards = [randint(0,2)for i in turns]"
      - "Now a card may be 0, 1 or 2. The cards are {eval}`cards | join(sep=\", \")`. Write a new last block, which says the card that brings any total to a multiple of 3. What does it say for these?"
      - "space: :lines: 2"
      - "solution: Take the remainder of total ÷ 3 away from 3 (1 mark). Take the remainder again, or use if, so that 3 becomes 0 (1 mark). The last mark is for what it says."
    "it stands in": "sheet"
    in the maker: "120 copies, b6514da8"
    answer:
      - {"It says": 1}
      - {"It says": 1}
      - {"It says": 1}
      - {"It says": 1}
      - {"It says": 0}
      - {"It says": 2}
    values:
      - "cards = [0, 1, 1, 1, 1, 1]; cards | join(sep=\", \") = \"0, 1, 1, 1, 1, 1\""
      - "cards = [0, 2, 2, 0, 1, 0]; cards | join(sep=\", \") = \"0, 2, 2, 0, 1, 0\""
      - "cards = [2, 0, 1, 0, 1, 1]; cards | join(sep=\", \") = \"2, 0, 1, 0, 1, 1\""
      - "cards = [0, 1, 2, 1, 1, 0]; cards | join(sep=\", \") = \"0, 1, 2, 1, 1, 0\""
      - "cards = [0, 1, 2, 1, 2, 0]; cards | join(sep=\", \") = \"0, 1, 2, 1, 2, 0\""
      - "cards = [0, 2, 2, 2, 0, 1]; cards | join(sep=\", \") = \"0, 2, 2, 2, 0, 1\""
  other_rule.space-c6979991-1:
    directive: "space"
    options: {lines: "2"}
  predict:
    directive: "question"
    options: {practice: "true", answer: "n%d"}
    drawn: "6fcd24eda743d598"
    it reads:
      - "let: d = choice([2,3,10])"
      - "let: n = randint(11,60)"
      - "What does the block remainder of {eval}`n` ÷ {eval}`d` give?"
      - "solution: {eval}`n // d` × {eval}`d` = {eval}`n - answer`, which leaves {eval}`answer`."
    answer: [2]
    values:
      - "d = 3; n = 41; n - answer = 39; n // d = 13"
  remainders:
    directive: "question"
    options: {where: "[n for n in numbers if n is odd]|length in[2,3,4]", marks: "3", level: "support", answer: "[n%2 for n in numbers]"}
    drawn: "32591ee9528c4716"
    it reads:
      - "let: numbers = sample(range(end=20),6)"
      - "Divide each number by 2. What is left over?"
      - "table: :for: n in numbers :across: true :blank: Remainder :working: false"
      - "teacher: Give 1 mark for every two that are right."
    "it stands in": "sheet"
    in the maker: "120 copies, 70499fab"
    answer:
      - [1, 0, 0, 1, 1, 1]
      - [0, 0, 1, 1, 0, 0]
      - [1, 1, 0, 0, 0, 0]
      - [1, 1, 0, 1, 0, 1]
      - [0, 0, 1, 0, 1, 0]
      - [1, 1, 1, 0, 0, 1]
    values:
      - "numbers = [17, 12, 2, 13, 7, 11]; table #2ab89942"
      - "numbers = [14, 10, 9, 3, 6, 16]; table #32130883"
      - "numbers = [15, 13, 14, 16, 0, 4]; table #113a0ae2"
      - "numbers = [7, 9, 14, 15, 10, 13]; table #5d019583"
      - "numbers = [12, 8, 13, 6, 5, 14]; table #4020ae61"
      - "numbers = [3, 9, 1, 4, 6, 15]; table #32ee2836"
  remainders.table-acd3c25a-1:
    directive: "table"
    options: {for: "n in numbers", across: "true", blank: "Remainder", working: "false"}
  rungs:
    directive: "let"
    value:
      - "Odd or even"
      - "Count the dark cards"
      - "The magician’s card"
      - "Take a vote"
      - "A check digit"
  sam:
    directive: "python"
    options: {body: "ea342d15", export: "says", echo: "false"}
    stdout: ""
  sheet:
    directive: "worksheet"
    options: {copies: "6", levels: "core, support, stretch", distinct: "true"}
    order:
      - "remainders"
      - "trace"
      - "bug"
      - "backwards"
      - "lucky"
      - "other_rule"
    marks: 6
    marks_at: {core: 6, support: 7, stretch: 8}
  show-1412ce28-1:
    directive: "show"
    options: {of: "forgetful"}
  show-1f022cee-1:
    directive: "show"
    options: {reveal: "false", of: "traced"}
  show-2a941c60-1:
    directive: "show"
    options: {of: "always_even"}
  show-7c6aa742-1:
    directive: "show"
    options: {reveal: "false", of: "leftover"}
  show-dc54faad-1:
    directive: "show"
    options: {of: "steps"}
  shown:
    directive: "let"
    value: [1, 0, 1, 1, 0, 0]
  steps:
    directive: "table"
    options: {for: "i in turns", across: "true"}
    rows:
      - [1, 1]
      - [0, 1]
      - [1, 2]
      - [1, 3]
      - [0, 3]
      - [0, 3]
    head:
      - "Card typed"
      - "Total"
  tests-3ba95596-1:
    directive: "tests"
    options: {body: "945c6204"}
  tests-60b29e04-1:
    directive: "tests"
    options: {body: "93572b8e"}
  tests-92387a4b-1:
    directive: "tests"
    options: {body: "c725b9ef"}
  tests-af703189-1:
    directive: "tests"
    options: {body: "cad7bc48"}
  tests-f64f4baa-1:
    directive: "tests"
    options: {body: "71ba2260"}
  trace:
    directive: "question"
    options: {where: "cards!=shown and cards|sum>0", marks: "2", level: "support, core", repeat: "2", answer: "{\"It says\":cards|sum%2}"}
    drawn: "6052535431f35bca"
    it reads:
      - "let: cards = [randint(0,1)for i in turns]"
      - "Trace the same program for these cards. What does it say?"
      - "table: :for: i in turns :across: true :blank: Total"
      - "teacher: Give 1 mark for the totals, and 1 for what it says."
    "it stands in": "sheet"
    in the maker: "120 copies, 1827bf0e"
    answer:
      - [{"It says": 1}, {"It says": 1}]
      - [{"It says": 1}, {"It says": 1}]
      - [{"It says": 1}, {"It says": 0}]
      - [{"It says": 1}, {"It says": 1}]
      - [{"It says": 1}, {"It says": 0}]
      - [{"It says": 0}, {"It says": 1}]
    values:
      - ["cards = [0, 1, 1, 0, 0, 1]; table #33b8bd3a", "cards = [1, 0, 0, 0, 0, 0]; table #92d54031"]
      - ["cards = [0, 0, 1, 1, 1, 0]; table #b5dae60a", "cards = [0, 0, 1, 0, 0, 0]; table #d0c9827a"]
      - ["cards = [1, 0, 0, 1, 0, 1]; table #951c7e8f", "cards = [1, 0, 0, 0, 1, 0]; table #01d08287"]
      - ["cards = [1, 1, 1, 1, 1, 0]; table #c23dd0c1", "cards = [1, 0, 1, 0, 0, 1]; table #ab760883"]
      - ["cards = [1, 0, 0, 0, 1, 1]; table #d77753e4", "cards = [1, 0, 1, 1, 0, 1]; table #a2d4f3e4"]
      - ["cards = [1, 0, 1, 0, 0, 0]; table #e81f4c66", "cards = [0, 0, 0, 0, 0, 1]; table #fc8ef04d"]
  trace.table-2178b13e-1:
    directive: "table"
    options: {for: "i in turns", across: "true", blank: "Total"}
  traced:
    directive: "blocks"
    options: {body: "3cea163d", input: "1 | 0 | 1 | 1 | 0 | 0"}
    stdout: "Card? Card? Card? Card? Card? Card? 1"
  tried:
    directive: "let"
    value: 17
  turns:
    directive: "let"
    value: [0, 1, 2, 3, 4, 5]
cells:
  always_even:
    hash: "f08550ffc6c3e33677153972ec0f6f5085da919ca86c4414f4b1335648e0a2ca"
    failed: {case: 1, got: null, error: null}
  blocks-139a2166-1:
    hash: "d936d12d01926d3ffd5a9560abd43a5a753eac7ce04709d18a605b51468f6e1f"
    failed: {case: 2, got: null, error: null}
  blocks-35ed312a-1:
    hash: "76b355734cc2bab1b50525a91bebc228651f5bacd2773912804c71cfaa4368f9"
    failed: {case: 0, got: null, error: null}
  blocks-46f7695c-1:
    hash: "645f8d6e4fdd010e4f3e142c6e1c0c08e8ff471e1b90dadc408708414ced0691"
  blocks-54836d35-1:
    hash: "f2870777c7d019197a0335d49b9069dc024ba177384a962a909b12c8328cdf58"
    failed: {case: 7, got: null, error: null}
  blocks-73b65fdf-1:
    hash: "e28256953d6ca23a34d86c453d19915d250c9d6320a51cf2182e6f55fd8c7089"
  blocks-99234f35-1:
    hash: "2cb07f8bee7d08a22c6442f6bacd1a7266703e06acfe476ad0575f91a3f6e1f5"
  blocks-9dfdec85-1:
    hash: "6cfc3cc20869e91907d6b3a7cf805afdb01266dca76d4d62a239ecef75744e3e"
    failed: {case: 0, got: null, error: null}
  blocks-a2ae92d6-1:
    hash: "061f41f77a33dcc8f818dc6adc9ece0d2e262dd79289dc1ea5a20fdd5a3bcb57"
  blocks-adec7fc6-1:
    hash: "0cd8405be4485d9fbc4f084b68271836576c5965420723b8642f7ac7a500b5cf"
    failed: {case: 1, got: null, error: null}
  blocks-c01e1354-1:
    hash: "1d4a96712c3b9b042dd3f55006ae7940a090e7b3af145eb068df6c7429db963d"
  blocks-c01e1354-2:
    hash: "34e718c19e2564e0e89bc44f2d03b2f4184b77f78f5aba9dd6d8559b57368e56"
    failed: {case: 0, got: null, error: null}
  blocks-f730de93-1:
    hash: "9ade3c63a00ae7194b239ca05e34e62b46ca95513932917fd0e71ab42fd3b80a"
    failed: {case: 2, got: null, error: null}
  blocks-fe2aa727-1:
    hash: "119693ee3e1023cb4fb8345f94300f2cdb887c512ebc975ee82d430dd77ceb79"
    failed: {case: 0, got: null, error: null}
  forgetful:
    hash: "74b693d1405fbed8319097c620e64b2cdfee1ac01acbeb1d0605e1c45de971f3"
    failed: {case: 0, got: null, error: null}
  leftover:
    hash: "4caf6183b5472239e48b116e08647a8861d4d762041760f218d28ef092da83ab"
    output:
      - kind: "prompt"
        text: "Number? "
      - kind: "typed"
        text: "17\n"
      - kind: "text"
        text: "1\n"
  sam:
    hash: "579f7e282a91214b3d1cc633f23e15215878a987100264aceb563ccf4775a368"
    exported:
      says: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]
  traced:
    hash: "dc20022057c24da69c7e8bf9daa877ec5de55cb9df9f5c0c77113a4d1bb6ea27"
    output:
      - kind: "prompt"
        text: "Card? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card? "
      - kind: "typed"
        text: "0\n"
      - kind: "prompt"
        text: "Card? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card? "
      - kind: "typed"
        text: "1\n"
      - kind: "prompt"
        text: "Card? "
      - kind: "typed"
        text: "0\n"
      - kind: "prompt"
        text: "Card? "
      - kind: "typed"
        text: "0\n"
      - kind: "text"
        text: "1\n"
