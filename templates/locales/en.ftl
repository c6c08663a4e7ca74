### Every word that oddrow itself writes. A language is one copy of this file; what it leaves out stays in English.

## The language

language-name = English
# What this language calls others, by their codes.
language-called-en = English
language-called-es = Spanish
# Numbers are written as is usual in the language and its region. To differ from that, set `number-group-mark`,
# `number-decimal-mark`, or `number-shortest-grouped`: the fewest digits that are grouped.
# From two upwards, to find a number that is typed in words.
number-words = two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
list = { $first } and { $last }
# A letter's code is its place, from 0.
alphabet = { " " }ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!-
# For puzzles and tests that list no words of their own. Every letter must be in the alphabet.
sample-words = CARD MAGIC TIGER OCEAN ROBOT LEMON PIANO CLOUD ZEBRA RIVER MANGO COMET

## Pages and panels

site-title = Lessons
heading-link = Link to this section
footnotes = Footnotes
footnote-back = Back to the text
task-done = Done
task-open = Not done
panel-note = Note
panel-tip = Tip
panel-warning = Take care
panel-important = Important
panel-caution = Caution
panel-attention = Attention
panel-danger = Danger
panel-error = Error
panel-seealso = See also
panel-admonition = Note
panel-dropdown = More
panel-teacher = For the teacher
panel-hint = Hint
panel-solution = Solution
panel-wrong = Wrong programs that the tests catch
panel-plan = Lesson plan
panel-level = Only at level: { $levels }
panel-answer = Answer
panel-exercise = Exercise
panel-worksheet = Look inside the worksheet
exercise-stars = Difficulty: { $stars } of 3
python-line = Line { $line }: { $code }

## References, the glossary and translations

label-figure = Figure { $number }
label-table = Table { $number }
label-question = Question { $number }
label-equation = Equation { $number }
label-exercise = Exercise { $number }
# The number of something that only teachers see.
label-teachers = T{ $number }
label-caption = { $label }.
label-title = { $label }: { $title }
page-glossary = Glossary
page-untranslated = This page has not been translated, and is shown in { $language }.
page-only-in = Only in { $language }
# In place of something that cannot be printed, before its address.
print-video = Video
print-audio = Sound
print-embedded = On the web
# In a handout, where the lesson has a worksheet or a deck.
print-apart-worksheet = The worksheet is printed separately.
print-apart-deck = The cards are printed separately.
print-terms = Words to know
print-term = { $term }:
print-far-reference = { $text } (in “{ $lesson }”)

## Printables

print-worksheet = { $lesson }: worksheet
print-key = { $title } (answer key)
print-key-level = { $title } (answer key, { $level })
print-plan = { $title } (lesson plan)
print-slips = { $title } · Your answers
print-teachers-handout = { $title } (teacher’s copy, with answers)
print-used-up = Number { $number } has only { $count } different forms, so some sheets share one.
deck-parity = Parity cards
deck-three-colour = Three-colour cards
deck-binary = Binary dot cards
deck-custom = Cards
deck-evenquads = EvenQuads cards

## Schemes of work

scheme-lesson = Lesson
scheme-minutes = Minutes
scheme-copy-each = a copy each
scheme-total =
    { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    }, { $minutes } minutes in all.
scheme-taught-earlier = To be taught before these:

## Cards

colour-light = light
colour-dark = dark
colour-orange = orange
colour-blue = blue
colour-green = green
colour-purple = purple
colour-red = red
colour-yellow = yellow
colour-pink = pink
colour-brown = brown
colour-grey = grey
colour-white = white
colour-black = black
colour-cream = cream
cards-place = row { $row }, column { $column }
cards-worth = { $colour } is { $value }
cards-rule =
    { $parity ->
        [even] Count the { $colour } cards: each row and column should have an even number.
        [odd] Count the { $colour } cards: each row and column should have an odd number.
       *[none] Each { $colour } card counts as 1.
    }
cards-rule-pip = { cards-rule } The { $colour } cards have a dot.
cards-rule-colours =
    { $parity ->
        [even] Each row and column should add up to a multiple of { $colours }, where { $worths }.
        [odd] Each row and column should add up to one more than a multiple of { $colours }, where { $worths }.
       *[none] On these cards, { $worths }.
    }
cards-legend-parity = The parity cards stand apart, on the band.
cards-legend-marks = A ring marks a changed card, and an outline a line that breaks the rule.
cards-alt =
    { $rows } by { $columns } cards{ $parity ->
        [shown] , the last row and column being parity cards
        [blank] , with an empty parity row and column to fill in
       *[none] { "" }
    }; { $worths }. Rows: { $cards }.
cards-alt-odd-rows =
    { $count ->
        [one] Row { $lines } breaks the rule.
       *[other] Rows { $lines } break the rule.
    }
cards-alt-odd-columns =
    { $count ->
        [one] Column { $lines } breaks the rule.
       *[other] Columns { $lines } break the rule.
    }
cards-alt-turned = Changed: { $places }.
cards-alt-counts = The rows count { $rows }; the columns count { $columns }.
cards-alt-letters = The rows spell { $letters }.
flip-before = Before
flip-after = After
flip-outcome =
    { $outcome ->
        [repaired] One row and one column are wrong. They cross at { $place }, and that is the changed card.
        [misled] One row and one column are wrong. They cross at { $place }, but putting that card right does not mend the damage.
        [noticed] Something has changed, but the wrong lines do not point to one card.
        [missed] Cards were changed, yet every line keeps the rule: the damage is invisible.
       *[intact] Every line keeps the rule, and nothing has changed.
    }
word-sent = Sent: { $word }
word-arrived = Arrived: { $word }
word-repaired = Repaired: { $word }

## Tables of counts

census-flips = Cards changed
census-tried = Ways
census-caught = Caught
census-pointed = Points to a card
census-missed = Missed
census-note = Every way on { $rows } × { $columns } cards, parity included. Caught: some line is wrong. Points to a card: exactly one row and one column are wrong, which misleads when more than one card was changed.
census-example-repaired = One card: found
census-example-noticed = Two: noticed
census-example-misled = The L that misleads
census-example-missed = The rectangle that hides
overhead-size = Square
overhead-data = Data cards
overhead-square = Parity cards
overhead-hamming = Hamming’s check bits

## Hamming’s code

hamming-sent = Sent
hamming-received = Arrived
hamming-to-send = The message is { $bits }.
hamming-note = Positions count from 1. The check bits are underlined.
hamming-note-dashed = { hamming-note } A dashed circle is a check that fails.
hamming-circle = Check { $check }
hamming-alt = From position 1, the bits are { $bits }. The check bits are at { $checks }.
hamming-alt-ringed = Ringed: { $positions }.
hamming-alt-circle = Circle { $check } holds positions { $positions }, with { hamming-ones }.
hamming-ones =
    { $ones ->
        [0] no ones
        [one] a single one
       *[other] { $ones } ones
    }
hamming-verdict =
    { $verdict ->
        [fails] odd, so it fails
       *[passes] even, so it passes
    }
hamming-place = Keep positions { $checks } for the checks, and write { $bits } in the others.
hamming-choose = Check { $check } looks after { $positions }. It sees { hamming-ones } there, so its own bit is { $bit }.
hamming-choose-overall = The extra check, at { $position }, sees { hamming-ones } in the whole word, so its own bit is { $bit }.
hamming-check = Check { $check } looks at { $positions }, and sees { hamming-ones } among them: { hamming-verdict }.
hamming-check-overall = The extra check sees { hamming-ones } in the whole word: { hamming-verdict }.
hamming-syndrome =
    { $count ->
        [0] No numbered check fails, so the syndrome is 0.
        [one] Only one numbered check fails, so the syndrome is { $syndrome }.
       *[other] The failing checks add up to the syndrome: { $sum } = { $syndrome }.
    }
hamming-outcome =
    { $outcome ->
        [repaired] Turn bit { $position } back to get { $word }, just as it was sent.
        [misled] Turning bit { $position } gives { $word }, which is not what was sent: the checks were misled.
        [noticed] The checks do not fit any single error: the damage is noticed, but cannot be repaired.
        [missed] Every check passes, although the word is not the one sent.
       *[intact] The word arrived as it was sent.
    }

## Linear codes

code-summary =
    Length { $length }, dimension { $dimension }{ $distance ->
        [0] : the zero word alone.
       *[other] , { $count } words, minimum distance { $distance }.
    }
code-weight-axis = weight
code-chart-alt = Bar chart of words by weight. { $bars }.
code-chart-bar = Weight { $weight }: { $count }
code-syndrome = The word { $received } has the syndrome { $syndrome }.
code-arrived = The word { $word } has arrived.
code-decoded =
    { $errors ->
        [0] It is a codeword already.
        [one] The lightest error with that syndrome is one bit. Removing it leaves { $decoded }.
       *[other] The lightest error with that syndrome is { $errors } bits. Removing it leaves { $decoded }.
    }
code-decoded-tie = Another codeword is just as near, so this is only a guess.
code-possible = Every coefficient of the dual is a whole number and none is negative, so MacWilliams’ identity does not rule this code out.
code-impossible = The dual would have { $count } words of weight { $weight }, so no linear code has this enumerator.

## Check digits and nines

barcode-alt = Barcode of { $number }
digit-boxes-alt = The digits { $digits }, then an empty box
smudge-alt = The digits { $digits }, where ? is hidden by a smudge
check-row-digit = Digit
check-row-weight = Weight
check-row-term = Counts as
check-row-permuted = Permuted
check-row-state = So far
check-to-test = Does { $number } pass the check?
check-rule-ean13 = From the left, multiply the digits by 1, 3, 1, 3 and so on. With the check digit, the total must be a multiple of 10.
check-rule-upc = From the left, multiply the digits by 3, 1, 3, 1 and so on. With the check digit, the total must be a multiple of 10.
check-rule-ean8 = { check-rule-upc }
check-rule-isbn13 = { check-rule-ean13 }
check-rule-weights = From the left, multiply the digits by { $weights }; the last is for the check digit. The total must be a multiple of { $modulus }.
check-rule-isbn10 = From the left, multiply the digits by 10, 9, 8 and so on. With the check digit, the total must be a multiple of 11; X stands for ten.
check-rule-luhn = Going left from the check digit, double every second digit, and add the two digits of any result past 9. With the check digit, the total must be a multiple of 10.
check-rule-verhoeff = Permute each digit by its place from the right, the check digit’s place being 0. Start at 0 and combine the results in turn, as symmetries of a pentagon. With the check digit, you must end at 0.
check-rule-damm = Start at 0. For each digit in turn, look up what you have so far and that digit in Damm’s table. With the check digit, you must end at 0.
check-table-damm = So far ↓ digit →
check-table-permuted = Place ↓ digit →
check-table-product = Permuted ↓ so far →
check-total = The total is { $total }, which leaves { $left } when divided by { $modulus }.
check-total-legible = The digits that can be read give { $total }, which leaves { $left } when divided by { $modulus }.
check-recovered =
    { $count ->
        [one] Try each digit under the smudge. Only { $digits } passes, so the number is { $number }.
       *[other] Try each digit under the smudge. { $digits } all pass, so the check cannot say which it was.
    }
check-state = These digits end at { $state }.
check-found = So the check digit is { $digit }, and the whole number is { $number }.
check-accepted = So { $number } is accepted.
check-refused = So { $number } is refused: there is a mistake somewhere in it.
check-mistake = Mistake
check-mistake-single = One wrong digit (3 → 8)
check-mistake-swap = Neighbours swapped (25 → 52)
check-mistake-twin = Twins changed (44 → 77)
check-mistake-jump = A swap over one (123 → 321)
check-census-note = Each mistake is tried with all digits. Where the place in the number, or the digits before it, make a difference, each such situation is counted.
crc-alt = The bits { $bits }. Check bits at the end: { $count }.
crc-alt-division = Long division of { $bits } by { $polynomial }, which leaves { $remainder }.
crc-pad =
    { $count ->
        [one] Write a zero after the message, for the check bit: { $bits }.
       *[other] Write { $count } zeros after the message, one for each check bit: { $bits }.
    }
crc-take = Take the word as it arrived, check bits and all: { $bits }.
crc-divide = Put { $polynomial } under the first 1, and XOR: two equal bits give 0, and two different bits give 1. Do it again until { $polynomial } no longer fits.
crc-send = The remainder, { $remainder }, takes the place of the zeros. Send { $word }.
crc-noticed = The remainder is { $remainder }, not zero. So the word is damaged, and must be sent again.
crc-missed = The remainder is zero, so the word is accepted. This damage has been missed.
crc-note = The check bits are underlined.
crc-to-send = Find the check bits of { $bits }, with the polynomial { $polynomial }.
crc-to-test = Does { $bits } pass the check, with the polynomial { $polynomial }?
crc-burst = Length of burst
crc-burst-note = A burst starts and ends with a wrong bit. Every burst is counted, at every place in { $length } bits.
rs-alt = The numbers { $numbers }, from position 0.
rs-alt-lost = a gap
rs-alt-graph = A graph of each number against its position.
rs-axis = position x
rs-position = Position
rs-row =
    { $order ->
        [0] Number
        [1] Step
        [2] Step of the steps
       *[other] Difference { $order }
    }
rs-points = Take each number of the message as a point: its position is x, and the number is y.
rs-polynomial = Just one rule with no power of x above { $degree } fits them: y = { $formula }, keeping only the remainder after dividing by { $modulus }.
rs-next = At position { $x } the rule gives { $sum }, which leaves { $number }.
rs-send = Go on in the same way, and send { $word }. Any { $count } of these give the rule back.
rs-too-few = The rule needs { $count } of the numbers, and only { $arrived } arrived. The loss is noticed, but cannot be repaired.
rs-spare =
    Of the { $arrived } that arrived, any { $count } would fix the rule. { $repairable ->
        [0] There are too few to spare to outvote a wrong one.
        [one] The others can outvote one wrong number.
       *[other] The others can outvote { $repairable } wrong numbers.
    }
rs-noticed = No rule fits { $needed } of them. The damage is noticed, but cannot be repaired.
rs-fits = The rule y = { $formula }, with remainders after dividing by { $modulus }, fits { $agreeing } of them. No other rule fits as many.
rs-put = { $number } at position { $x }
rs-mend = So put { $changes }.
rs-repaired = The message is { $message }, just as it was sent.
rs-misled = That gives the message { $message }, which is not what was sent. There was too much damage.
rs-note = The message comes first. The check numbers are underlined.
rs-note-graph = On the graph, the dots are the numbers and the rings follow the rule.
rs-note-rule = { $count ->
        [one] The first number is the message.
       *[other] The first { $count } numbers are the message.
    } Keep only remainders after dividing by { $modulus }.
qr-alt = A QR code of { $size } by { $size } modules.
qr-alt-text = It says: { $text }
qr-alt-damaged = Before it was damaged, it said: { $text }
qr-alt-map = A map of the code’s { $data } data bytes and { $check } check bytes, which wind up and down from the bottom right corner.
qr-alt-destroyed = Damaged bytes: { $bytes }.
qr-data = The text, with a heading and some padding, fills { $count } data bytes of 8 bits each.
qr-check =
    { $blocks ->
        [one] A Reed-Solomon code adds { $count } check bytes.
       *[other] They are shared among { $blocks } blocks, and a Reed-Solomon code adds { $count } check bytes in all.
    }
qr-lay = The { $count } bytes are laid round the fixed patterns, in a square of { $size } by { $size } modules.
qr-promise =
    { $blocks ->
        [one] Any { $count } wrong bytes can be repaired.
       *[other] Any { $count } wrong bytes in each block can be repaired.
    }
qr-changed =
    { $modules ->
        [one] One module has changed
       *[other] { $modules } modules have changed
    }, which spoils { $count ->
        [0] no bytes
        [one] one byte
       *[other] { $count } bytes
    }.
qr-worst = The worst hit of the { $blocks } blocks has { $count } of them.
qr-repaired = So repair is guaranteed: the code still says the same.
qr-beyond = This is more, so nothing is guaranteed. A scanner may fail.
qr-fixed = But the damage reaches the fixed patterns, which no check byte guards. Nothing is guaranteed.
qr-note = On the map, data bytes are white, check bytes are tinted, and the fixed patterns are grey.
qr-note-destroyed = { qr-note } Damaged bytes are dark.
qr-column-block = Block
qr-column-data = Data bytes
qr-column-check = Check bytes
qr-column-correctable = Can repair
qr-column-damaged = Damaged
nines-number = Number
nines-digit-sum = Add its digits
nines-left-over = Left after nines
nines-claim = Is { $sum } = { $answer }?
nines-to-test = The sum to test: { $sum } = { $answer }
nines-small-sum = Do the same sum with what is left: { $sum } = { $value }, which leaves { $left }.
nines-answer = The answer to be checked leaves { $right }.
nines-caught = They differ, so the answer is certainly wrong.
nines-fooled = They agree, yet the answer is wrong: it should be { $result }. An error of a multiple of nine slips through.
nines-right = They agree, and the answer is right. But { $others } would have passed too.

## EvenQuads

quads-colour =
    { $colour ->
        [red] red
        [green] green
        [yellow] yellow
       *[blue] blue
    }
quads-card-square =
    { $count } { quads-colour } { $count ->
        [one] square
       *[other] squares
    }
quads-card-icosahedron =
    { $count } { quads-colour } { $count ->
        [one] icosahedron
       *[other] icosahedra
    }
quads-card-circle =
    { $count } { quads-colour } { $count ->
        [one] circle
       *[other] circles
    }
quads-card-spiral =
    { $count } { quads-colour } { $count ->
        [one] spiral
       *[other] spirals
    }
quads-why-bits = In binary they are { $cards }. Every column has an even number of ones.
quads-why-feature =
    { $feature ->
        [number] Their numbers of symbols
        [colour] Their colours
       *[shape] Their shapes
    } { $different ->
        [1] are all the same.
        [2] make two pairs.
       *[4] are all different.
    }
quads-numbered-card = card { $label }
quads-alt = Cards: { $cards }.
quads-alt-marked = Marked: { $cards }.
quads-number = Quad { $number }
quads-drawn =
    { $left_out ->
        [0] The first quad is marked in the hand.
       *[other] The first quad is marked in the hand; { $left_out } more are not drawn.
    }
quads-summary =
    { $count ->
        [0] No quad.
        [one] One quad.
       *[other] { $count } quads.
    } The quad code has dimension { $dimension }, and its smallest deck has { $deck } cards.
quads-before-map = Before the map
quads-after-map = After the map
quads-map-note =
    { $count ->
        [0] There is no quad before the map, and none after it.
        [one] The quad stays in the same places.
       *[other] The { $count } quads stay in the same places; the first is marked.
    }
quad-table-cards = Cards
quad-table-quads = Quads
quad-table-deck = Smallest deck
quad-table-example = Such a hand
quad-table-note = Every quad code of these lengths was searched, and every hand has one. So a number of quads that is not listed is impossible in any deck.
quad-table-hand = Cards: { $cards }. Quads: { $quads }
no-quads-proved = These { $size } cards hold no quad. A complete search proves that no larger hand from the deck of { $deck } avoids one.
no-quads-to-find = How many cards can you take from the deck of { $deck } with no quad among them?
no-quads-bounded = These { $size } cards from the deck of { $deck } hold no quad. Counting pairs shows that more than { $bound } is impossible; whether { $size } is the most is not proved here.
square-broken = A broken diagonal
square-summary =
    { $kind ->
        [semimagic] Every row and column is a quad.
        [magic] Every row, column and diagonal is a quad, and so, unasked, are two broken diagonals.
       *[strongly-magic] Any four cells whose coordinates form a quad hold a quad.
    } The smallest code of such a square has dimension { $dimension }, and this weight enumerator:
square-dimension = Dimension
square-codes = Possible codes
square-hamming = Without any one cell, the code is perfect, with length { $length } and dimension { $dimension }. That is Hamming’s code:

## Puzzles

puzzle-add-parity =
    { $colours ->
        [2] Shade the empty cards that need it, to make that true.
       *[other] Write a number on each empty card, to make that true.
    }
puzzle-add-parity-answer = side { $side }, bottom { $bottom }
puzzle-find-flip =
    { $colours ->
        [2] One card has been changed. Ring it, and write where it is.
       *[other] One card has been changed. Ring it. Write where it is, and which number it was before.
    }
puzzle-diagnose = How many cards have been changed? Nobody is trying to fool you, so choose the fewest that would explain what you see. Tick one box. If it was one card, write where it is.
puzzle-damaged-word = One card has been changed. Find it and put it right. Then read the first { $width } cards of each row as a letter; the last row is not a letter.
puzzle-check-digit = Write the check digit in the box.
puzzle-hamming = One bit has been changed. Each check should see an even number of ones; add up the checks that fail to find its position. Put it right, and read the message from the bits that are not underlined.
puzzle-extended-hamming = { puzzle-hamming } If no check fails, it is the last bit.
puzzle-hamming-answer = position { $position }, message { $message }
puzzle-find-quad = Exactly four of these cards make a quad. Ring them.
puzzle-row = Row
puzzle-column = Column
puzzle-was = It was
puzzle-was-answer = { $place }; it was { $value }
puzzle-word = Word
puzzle-position = Position
puzzle-message = Message
puzzle-check = Check
puzzle-check-covers = Positions that it sees
puzzle-fine = No change
puzzle-located = One card
puzzle-too-many = More than one
puzzle-add-parity-in-page = Press the parity cards that need to change, to make that true.
puzzle-find-flip-in-page =
    { $colours ->
        [2] One card has been changed. Where is it?
       *[other] One card has been changed. Where is it, and which number was it before?
    }
puzzle-diagnose-in-page = How many cards have been changed? Choose the fewest that would explain what you see.
puzzle-quad-places = the cards in places { $places }
puzzle-find-quad-in-page = Exactly four of these cards make a quad. Which are they?

## Questions, tables and charts

question-answer = Answer
question-yes = Yes
question-no = No
question-open = Open question
marks =
    { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
marks-each =
    { $items ->
        [one] { marks }
       *[other] { marks } each
    }
question-blank = blank
question-gap = Gap { $number }
question-bank = Choose from these.
question-tick-all = Tick all that apply.
question-match = Write the letter that goes with each.
question-sequence = Write their letters in the right order.
part-follow-title = Follow-through
part-follow = Give full marks for right working from a wrong answer to ({ $part }).
answer-range = accept { $least } to { $most }
answer-lowest-terms = in lowest terms only
answer-exact-case = capitals as shown
answer-any-order = in any order
marks-question = Total for this question: { marks }
marks-total = Total: { marks }
empty-cards-alt = An empty grid of { $rows } by { $columns } squares.
chart-alt =
    { $style ->
        [bar] A bar chart
       *[line] A line chart
    } of { $y } against { $x }.
chart-alt-empty = Empty axes, for a chart of { $y } against { $x }.

## Blocks

blocks-set = set { $name } to { $value }
blocks-change = change { $name } by { $value }
blocks-say = say { $value }
blocks-repeat = repeat { $times } times
blocks-count = count { $name } from { $from } to just before { $to }
blocks-while = repeat while { $test }
blocks-if = if { $test }
blocks-else = otherwise
blocks-end = end
blocks-true = true
blocks-false = false
blocks-ask = ask “{ $prompt }”
blocks-ask-number = ask for a number “{ $prompt }”
blocks-not = not { $value }
blocks-and = { $left } and { $right }
blocks-or = { $left } or { $right }
blocks-remainder = remainder of { $left } ÷ { $right }
blocks-quotient = whole part of { $left } ÷ { $right }

## Every page

page-skip = Skip to the content
page-tools = Site
page-search = Search
page-print = Print
page-dark-mode = Dark mode
page-language = Language
page-breadcrumbs = You are here
page-home = Home
page-teachers-edition = Teachers’ edition.
page-teachers-edition-holds = Includes notes, solutions and answer keys.
page-teachers-view = For teachers
page-pupils-view = See what pupils see

## Lessons and their indexes

page-draft = Draft
page-teachers-only = For teachers
page-ages = Ages { $ages }
page-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
page-projector = Present
page-outcomes = Learning goals
page-needs = Comes after
page-materials = You will need
page-printables = To print
page-contents = In this lesson
page-standards = Standards
page-credits = Credits
page-previous = Previous
page-next = Next
page-lessons = Lessons
page-more-lessons = More lessons
page-units = Units
page-lesson-count =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }

## Printables

page-print-title = Everything to print
page-print-advice = Print at 100% (“actual size”), not “fit to page”, so that cards come out at their true size.
page-maker = Worksheet maker
page-maker-sheets = Make a set for your class
page-maker-cards = Change the size, colours or sets
page-has-answers = Has answers
page-kind-worksheet = Worksheet
page-kind-key = Answer key
page-kind-deck = Cards
page-kind-handout = Handout
page-kind-plan = Lesson plan
page-kind-teachers-handout = Handout with answers
page-kind-slides = Slides
page-print-contents = Lessons
page-copies =
    { $count ->
        [one] { $count } copy
       *[other] { $count } copies
    }
page-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
page-sheets =
    { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }
page-paper =
    { $paper ->
        [Letter] US Letter
       *[other] { $paper }
    }
page-other-paper = Also on { page-paper }
page-sides-single = One-sided
page-sides-duplex-long = Two-sided, flip on the long edge
page-sides-duplex-short = Two-sided, flip on the short edge
page-sides-fold = One-sided, fold and glue

## The 404 page

page-missing-title = This page is missing
page-missing-text = Parity can bring back a lost card, but not a lost page. The address may be mistyped, or the lesson may have moved.
page-missing-home = Go to the lessons

## Search

js-search-label = Search the lessons
js-search-close = Close
js-search-hint = Type a word or two. Capitals and accents don’t matter.
js-search-loading = Loading…
js-search-failed = The search could not be loaded. Close it and try again.
js-search-none = Nothing found for “{ $query }”.
js-search-count = Results: { $count }
js-search-best = Results: the best { $shown } of { $count }

## Projector mode

js-projector-controls = Presentation
js-projector-previous = Back
js-projector-next = Next
js-projector-reveal = Reveal (A)
js-projector-conceal = Hide (A)
js-projector-exit = Exit (Esc)
js-projector-step = { $step } of { $steps }
js-projector-keys = Move with the arrow keys or a clicker. A reveals an answer.
js-projector-keys-hold = H stops or starts holding back results and output.
js-projector-hold = Hold back (H)
js-projector-restart = Start again
js-projector-keys-taken = The arrow keys are in use here. Esc frees them.
js-projector-next-lesson = Next lesson
js-cover-title = This page is not for the projector
js-cover-show = Show it anyway
js-pupils-view-missing = The pupils’ edition is not beside this folder.

## The playable trick. A key ending in -sum is its neighbour's wording for three colours or more.

js-magician = You are the magician
js-detective = The page is the magician
js-sandbox = Your table
js-board = Cards. Arrow keys move; Space or Enter chooses.
js-card = Row { $row }, column { $column }: { $face }
js-card-empty = not laid yet
js-card-covered = covered
js-card-pointed = pointed at
js-card-turned = turned
js-card-sums = row total { $row }, column total { $column }
js-new-cards = New cards
js-again = Play again
js-size = Change the size
js-rows = Rows
js-columns = Columns
js-resize = Deal this size
js-row = row { $number }
js-column = column { $number }
js-lines-fine = Every row and column is even.
js-lines-fine-sum = Every line adds up to a multiple of { $colours }.
js-lines-odd = Odd lines: { $lines }.
js-lines-odd-sum = Not a multiple of { $colours }: { $lines }.
js-lay = Lay the cards marked ? so that every row and column has an even number of { $face } cards. Press a card again to turn it.
js-lay-sum = Lay the cards marked ? so that every row and column adds up to a multiple of { $colours }. Press a card again to change it.
js-laid = I’m ready
js-lay-for-me = Lay them for me
js-lay-missing = Not yet: some cards marked ? are still to be laid.
js-lay-wrong = Not yet.
js-lay-only-extra = That card stays as it is. Lay only the last row and the last column.
js-look-away = No peeking! One card is being turned…
js-find = One card has been turned. Which one?
js-show-counts = Show the counts
js-guess-right = Yes! It was row { $row }, column { $column }.
js-guess-face = What was it before?
js-face-right = Yes, it was { $face }: then row { $row } adds up to { $sum }, a multiple of { $colours }.
js-face-wrong = Not { $face }: then row { $row } would add up to { $sum }, which is not a multiple of { $colours }.
js-guess-wrong = Not that one. Count the { $face } cards: row { $row } has { $across } and column { $column } has { $down }. Look for two odd lines.
js-guess-wrong-sum = Not that one. Row { $row } adds up to { $across } and column { $column } to { $down }. Look for two lines that miss a multiple of { $colours }.
js-score = Found at the first try: { $found } of { $tried }
js-turn-some = Turn over any card while I’m not looking, and I’ll find it. Can you fool me by turning more?
js-turn-for-solver = Turn over any card, and see whether your function can find it.
js-turned-count = Cards turned: { $count }. I’m not looking.
js-find-mine = Find my card
js-outcome-intact = I say that you turned nothing, and I’m right.
js-outcome-repaired = Your card is where they cross. Found it!
js-outcome-face = Before, it was { $face }.
js-outcome-noticed = I can tell that you turned more than one card, but I can’t be sure which.
js-outcome-misled = So I point at where they cross… but you turned { $count } cards. You fooled me!
js-outcome-missed = So I say that nothing changed… but you turned { $count } cards. You fooled me!
js-sandbox-fine = Turn a card and watch the counts.
js-sandbox-found = If one card was turned, it is where they cross.
js-sandbox-many = One turned card could not do that.
js-mend = Fix the extra cards
js-clear = Clear
js-layout = Change the size, or enter your own cards
js-layout-label = Your cards, one row to a line, with the extra row and column ({ $key })
js-layout-use = Lay these cards
js-layout-bad = Type 2 to 129 rows of the same length, with at least two cards in each, using only the digits 0 to { $last }.
js-solver = Your function { $name } can be the magician. Turn a card, or let the page turn one.
js-solver-ask = Ask { $name }
js-solver-rounds = Play { $count } rounds
js-solver-right = { $name } returned { $got }: that’s the card!
js-solver-all = { $name } found the card in every round.
js-solver-wrong = { $name } returned { $got }, but the turned card is { $expected }.
js-solver-many = { $name } returned { $got }. More than one card was turned, so this round doesn’t count.
js-solver-page-turned = The page turned a card at random.
js-solver-outdated = The cards or the code changed while { $name } was running. Ask again.
js-solver-score = Score for { $name }: { $found } of { $tried }

## Running programs

js-run = Run
js-test = Test
js-stop = Stop
js-reset = Reset
js-reset-undo = Bring back my version
js-reset-done = This is the lesson’s own program.
js-edit-restored = This is your edited version.
js-edit-stale = The lesson has changed since you edited it. Your version is kept.
js-edit-earlier = This builds on an earlier program, which you have changed.
js-edit-earlier-show = Go to that program
js-edit-changed = The program has changed. Try it again.
js-output-earlier = Before your last change
js-editor = Python program
js-editor-keys = Ctrl+Enter runs. Tab indents; Esc, then Tab, leaves the editor.
js-python-loading = Getting Python ready…
js-python-failed = Python stopped, or ran out of room. Close some other tabs and try again.
js-python-offline = Python could not be downloaded. Check your connection and try again.
js-python-unsupported = This browser cannot run Python. It needs Safari 16.4, Chrome 112 or Firefox 121, or later, with WebAssembly allowed.
js-running = Running…
js-waiting = Waiting for your answer.
js-stopped = Stopped.
js-run-done = Finished.
js-run-silent = Finished, with nothing to show.
js-run-failed = The program ended with an error.
js-output = Output
js-output-limit = The program printed too much, so it was stopped.
js-picture = A grid of { $rows } by { $columns }.
js-answer = Your answer
js-answer-send = Enter
js-error-line = Line { $line }: { $error }
js-error-earlier = Line { $line } of an earlier program: { $error }
js-tests-passed = Every test passes: { $passed } of { $count }. Well done!
js-tests-failed = Not yet. Tests passed: { $passed } of { $count }.
js-test-failure = First failure: test { $number }
js-test-call = Call
js-test-typed = Typed
js-test-expected = Expected
js-test-returned = Came back
js-test-said = It said
js-test-printed = Printed
js-test-error = Error
js-test-nothing = (nothing)

## Blocks. In a block's words each variable is a slot, and a language may reorder them.

js-blocks-talk = Ask and say
js-blocks-variables = Variables
js-blocks-loops = Loops
js-blocks-choices = If
js-blocks-maths = Maths
js-blocks-keys = Arrows move, Enter edits, T opens the drawers (↓ next, → in), M moves a block, Delete removes it, Tab leaves.
js-block-start = when Run is pressed
js-block-set = set { $name } to { $value }
js-block-change = change { $name } by { $value }
js-block-say = say
js-block-ask = ask { $prompt }
js-block-ask-number = ask for a number { $prompt }
js-block-repeat = repeat { $times } times
js-block-count = count { $name } from { $from } to just before { $to }
js-block-while = repeat while { $test }
js-block-if = if { $test }
js-block-else = otherwise
js-block-and = and
js-block-or = or
js-block-not = not { $value }
js-block-true = true
js-block-false = false
js-block-quotient = whole part of { $left } ÷ { $right }
js-block-remainder = remainder of { $left } ÷ { $right }
js-block-make-variable = Make a variable
js-block-new-name = item
js-block-hello = hello
js-block-question = How many?
js-blocks-empty = A block has an empty slot.
js-blocks-unset = “{ $name }” has no value yet. Set it before you use it.
js-blocks-not-number = “{ $text }” is text, but a number is needed here.
js-blocks-not-whole = “{ $text }” is not a whole number.
js-blocks-zero = A number cannot be divided by zero.
js-blocks-too-big = A number or a piece of text grew too big.
js-blocks-too-long = The program ran for too long. Does a loop never end?
js-blocks-no-answer = The program asked more questions than the test has answers.

## Find the quad

js-quad-hand = The hand
js-quad-start = Choose four cards that make a quad.
js-quad-none = This hand holds no quad. Deal new cards.
js-quad-chosen = Cards chosen: { $count } of 4.
js-quad-right = A quad! Still to find: { $count }.
js-quad-all = That’s every quad in this hand. Well done!
js-quad-again = That is a quad, but you have found it already.
js-quad-wrong = Not a quad. Look at: { $attributes }. Each must be all the same, all different, or two and two.
js-quad-wrong-xor = Not a quad: these cards XOR to { $xor }, not 0.
js-quad-number = number
js-quad-colour = colour
js-quad-shape = shape
js-quad-hint = Hint
js-quad-hinted = There is a quad with: { $cards }.
js-quad-score = Quads found: { $found } of { $total }
js-quad-found-list = Quads found
js-barcode-label = Type the number under a barcode
js-barcode-not-digits = Type only the digits.
js-barcode-length = A barcode has 8, 12 or 13 digits. So far: { $count }.
js-barcode-accepted = { $sum }. That is a multiple of 10, so the number is accepted.
js-barcode-refused = { $sum }. That is not a multiple of 10, so a digit is wrong. For the rest to be right, the last digit would have to be { $digit }.
js-barcode-unfinished = Digits so far: { $count }. Press Check when you have typed them all.
js-barcode-kind = Where are its first and last digits printed?
js-barcode-upc-e = Beside the bars (UPC-E)
js-barcode-ean-8 = Under the bars (EAN-8)
js-barcode-expanded = This UPC-E is short for { $number }.
js-qr-title = Scratch the code
js-qr-code = A QR code to draw on. Arrow keys move; Space turns a module.
js-qr-ink = Black pen
js-qr-scratch = White pen
js-qr-bytes = Show the bytes
js-qr-wipe = Clean it
js-qr-clean = It says “{ $text }”. Draw on it, and try it with a phone.
js-qr-safe = It is sure to scan: it still says “{ $text }”.
js-qr-beyond = Too many bytes are spoilt. Nothing is guaranteed now.
js-qr-fixed = You have hit a fixed pattern, which no check byte guards. Nothing is guaranteed now.
js-qr-count = Spoilt bytes: { $count }. It can repair { $most }.
js-qr-count-block = Spoilt bytes in the worst block: { $count }. Each block can repair { $most }.
js-qr-dark = Row { $row }, column { $column }: dark.
js-qr-light = Row { $row }, column { $column }: light.
js-qr-byte = Byte { $byte }.

## Paper. The Typst layouts fill in these messages, so they take no plural selectors.

paper-name = Name
paper-date = Date
paper-sheet = Sheet { $id }
paper-page = Page { $page } of { $pages }
paper-page-number = Page { $page }
paper-blank = This page is blank on purpose.
paper-credits = Credits
paper-key-footer = Teacher’s copy
paper-has-answers = Teacher’s copy: contains answers
paper-key-sheet = Sheet
paper-key-marks = Marks
paper-key-score = Score
paper-key-level = Level: { $level }
paper-key-every-sheet = Every sheet
paper-key-notes = Notes
paper-key-drawings = Drawings and longer answers
paper-key-scheme = Mark scheme
paper-key-follows = FT ({ $part })
paper-key-follow-through = FT allows follow-through: give full marks for right working from a wrong answer to the part that it names.
paper-key-working = Worked solutions
paper-key-further-on = ↓ The answer is further on in this key.
paper-common-working = Number { $number }, on every sheet:
paper-common-working-level = Number { $number }, on every sheet at level { $level }:
paper-open-question = Answers vary.
paper-decimal-point = .
paper-deck-sheet = Sheet { $sheet } of { $sheets }
paper-deck-front = front
paper-deck-back = back
paper-deck-size = { $width } × { $height } mm
paper-deck-duplex-long = Print on both sides, flipping on the long edge. Cut along the lines on this side.
paper-deck-duplex-short = Print on both sides, flipping on the short edge. Cut along the lines on this side.
paper-deck-single = Print on one side. Cut along the lines.
paper-deck-fold = Print on one side. Fold along the dashed line, printed side out, and glue. When it is dry, cut along the solid lines.
paper-deck-cut-from-front = Cut from the other side.
paper-deck-ruler = This ruler should measure 100 mm. If not, print at 100% (“Actual size”), not “Fit to page”.
paper-deck-dots = dots: { $dots }
paper-deck-cards = Card faces to cut out, { $count } in all: { $faces }

## Practice

js-practice-start = Practise question { $number }
js-practice-start-unnumbered = Practise this question
js-practice-loading = Loading…
js-practice-failed = The practice could not be loaded. Check your connection and press again.
js-practice-title = Practice: question { $number }
js-practice-title-unnumbered = Practice
js-practice-check = Check
js-practice-solution = Show the solution
js-practice-next-part = Next part
js-practice-menu = Choose…
js-practice-unchosen-part = Choose one for “{ $label }” first.
js-practice-not-lowest-terms = That is the right number. Now give it as a fraction in its lowest terms.
js-practice-not-exact-case = Mind the capital letters.
js-practice-another = Another question
js-practice-choose-one = Choose one
js-practice-choose-all = Choose all that belong
js-practice-cards = Press a card to change it
js-practice-right = That’s right!
js-practice-wrong = Not quite. Try again, or look at the solution.
js-practice-wrong-part = Not quite. Look again at: { $labels }.
js-practice-empty = Type your answer first.
js-practice-empty-part = Fill in “{ $label }” first.
js-practice-unchosen = Choose an answer first.
js-practice-untouched = Press the cards to make your answer first.
js-practice-not-number = I can’t read what is in “{ $label }”. Type just a number, like 12, { $decimal } or 3/4.
js-practice-not-digits = I can’t read what is in “{ $label }”. Type only digits.
js-practice-not-text = I can’t read what is in “{ $label }”. Type just the answer, with no other words.
js-practice-not-list = I can’t read what is in “{ $label }”. Type { $count } values, with a space between them.
js-practice-working = Solution
js-practice-answer = Answer:
js-practice-used-up = You have seen every version of this question, so they now come round again.
# Words that are read in a typed answer, with spaces between them. The numbers count from 0.
js-practice-words-numbers = zero one { number-words }
js-practice-words-minus = minus negative
js-practice-words-and = and
js-practice-words-percent = percent percentage cent
# A question's own words may stand beside a number, as in "217 bits". These may not, since they change its meaning.
js-practice-words-not-units = not no than over under above below point half halves third quarter fifth tenth hundredth thousandth dozen hundred thousand lakh million crore billion double twice squared cubed root pi π

## Questions for Moodle. They take no plural selectors.

quiz-introduction = Introduction
quiz-question = Question { $number }
quiz-variant = { $title } · variant { $number }
quiz-by-hand = { $title } · mark by hand
quiz-unit = Give your answer in { $unit }.
quiz-fraction = Type a fraction in its lowest terms as top/bottom, with no spaces and no whole part.
quiz-decimal = Give your answer as a decimal.
quiz-thousands = Type no comma, space or other mark between the thousands.
quiz-draw = draw { $count }
quiz-cards = Type the colour of each card that you would add, row by row, or attach a photo of your answer.

## The worksheet maker. Its scripts fill in these messages, so they take no plural selectors.

maker-summary = Make a class set with your pupils’ names, print its key, and mark it. Names stay on this computer.
maker-no-script = The maker needs JavaScript, and could not start. These PDFs are ready to print.
maker-choice = Worksheet or cards
maker-any-cards = Cards of any kind
maker-views = What to do
maker-view-make = Make
maker-view-mark = Mark
maker-not-loaded = Part of this page could not be loaded. Check your connection, or use the ready-made PDFs below.
maker-retry = Try again
maker-failed = Something went wrong: { $error }
maker-class = Class
maker-class-number = Class { $number }
maker-class-with-names = Class { $number } ({ $count })
maker-all-differ = All { $copies } sheets of this worksheet are different. Give each of your classes its own number under Class, and they get different ones.
maker-some-differ = Only { $count } of this worksheet’s { $copies } sheets are different, so two pupils or classes may get the same questions.
maker-none-differ = This worksheet has one version: everyone at a level gets the same questions, in every class.
maker-pupils = Pupils
maker-paste = Paste or type the names
maker-paste-hint = One pupil a line, or columns copied from a spreadsheet. A class list can be CSV, text, .xlsx or .ods.
maker-use-names = Use these names
maker-open = Open a class list…
maker-move = Move the names of class { $number } here
maker-names-waiting = When you have typed the names, press “Use these names”.
maker-names-not-used = The sheets would have no names. Use those in the box, or empty it.
maker-reading-file = Reading the file…
maker-names-read = Names found: { $count }. Check them below.
maker-not-unicode = This file does not say which alphabet it uses. If any letters look wrong, choose another.
maker-encoding = The file’s alphabet
maker-encoding-windows-1252 = Western European
maker-encoding-windows-1250 = Central European
maker-encoding-windows-1257 = Baltic
maker-encoding-windows-1254 = Turkish
maker-encoding-windows-1251 = Cyrillic
maker-encoding-windows-1253 = Greek
maker-encoding-windows-1255 = Hebrew
maker-encoding-windows-1256 = Arabic
maker-encoding-windows-1258 = Vietnamese
maker-encoding-macintosh = Western European, from a Mac
maker-encoding-gbk = Simplified Chinese
maker-encoding-big5 = Traditional Chinese
maker-encoding-shift_jis = Japanese
maker-encoding-euc-kr = Korean
maker-unreadable-file = This file cannot be read as a class list. Save it as CSV, .xlsx or .ods, with no password, or copy its names and paste them here.
maker-reader-not-loaded = The part of this page that reads such files could not be loaded. Check your connection, save the list as “CSV UTF-8”, or copy its names and paste them here.
maker-picker = Choose the columns of the names
maker-picker-hint = Tick them in the order that they should be printed.
maker-sample = The first rows of the list
maker-column = Column { $letter }
maker-pupil-name = Name { $number }
maker-pupil-level = Level of pupil { $number }
maker-pupil-remove = Remove pupil { $number }
maker-pupil-removed = Removed from the list: { $name }
maker-add = Add a pupil
maker-clear = Start a new list
maker-undo = Undo
maker-undone = The last change to the class is undone.
maker-spare-hint = An empty name gives a spare sheet.
maker-count = Or just a number of sheets
maker-bad-count = A class set has from 1 to 500 sheets.
maker-level-for-all = Level for everyone
maker-own-levels = Each pupil’s own
maker-levels-mixed = Mixed
maker-unknown-levels = The list has levels that this worksheet does not: { $levels }. Those pupils get “{ $first }” unless you choose another.
maker-large-class = A class has { $block } sheets to itself, and this one runs on into those of class { $class }. That class skips them only while this list is open or remembered.
maker-sheets-taken = Class { $class } has some of this class’s sheet numbers, so new sheets skip them.
maker-too-few-copies = This worksheet’s sheets go up to number { $copies }, and this class would need them up to { $last }. Choose an earlier class, fewer pupils or one common version.
maker-same = One common version
maker-same-hint = Everyone at a level gets the same questions.
maker-remember = Remember this class on this computer
maker-remember-hint = Keeps the names, the levels and who has which sheet. Anyone who uses this browser could then see them.
maker-number-remembered = Another tab has remembered its own class { $number }. To remember this list too, choose another class and move the names there.
maker-forget = Forget every class
maker-forgotten = This site’s classes are no longer remembered. Names are still in any tab that shows them, and in the PDFs that you downloaded.
maker-storage-refused = This browser did not let the page remember the class as it is now.
maker-questions = Questions
maker-questions-hint = Untick any to leave it out. The rest are numbered afresh.
maker-numbering = Where levels number a question differently, its numbers are in this order: { $levels }
maker-follows = Allow follow-through from ({ $part }).
maker-marks-needed = Cannot be left out: the sheet works out a value from its marks.
maker-only-at = Only at level: { $levels }
maker-no-questions = Every question is left out. Tick at least one.
maker-no-questions-at = Every question at the level “{ $level }” is left out. Tick at least one.
maker-mentioned = The sheet refers to a question that is left out: “{ $item }”. Tick it again, or leave out the question that refers to it.
maker-wording = Wording
maker-title = Title
maker-header = Header, such as your school
maker-instructions = Instructions
maker-task = Task for { $numbers }
maker-restore = Put back the original wording
maker-paper = Paper
maker-paper-size = Paper size
maker-paper-a4 = A4
maker-paper-us-letter = US Letter
maker-duplex = Two-sided
maker-duplex-hint = Adds a blank page where needed, so that no two pupils share a piece of paper.
maker-large = Large print
maker-large-hint = For one pupil, tick this and choose their name under Download.
maker-large-on = Large print is on, for sheets and slips.
maker-cards = Cards
maker-kind = Kind
maker-size = Width of a card
maker-millimetres = { $size } mm
maker-cards-in-a-set = Cards in a set
maker-sets = Number of sets
maker-demonstration = Add a demonstration set
maker-demonstration-hint = One more set, { $size } mm wide, for the front of the class.
maker-colours = Colours
maker-colour = Colour { $number }
maker-colour-of-backs = Colour of the backs
maker-same-colours = Two of the colours are the same. Choose different ones.
maker-solid = Solid ink
maker-solid-hint = Uses much more toner. Without it, each colour has a pattern that shows in black and white.
maker-sides = Sides
maker-cards-do-not-fit = Cards { $size } mm wide do not fit on this paper in this way. Choose smaller cards, or print on both sides.
maker-download = Download
maker-plan-sheets = Sheets: { $count }, from { $first } to { $last }
maker-plan-one-version = Sheets: { $count }, with the id { $first }
maker-plan-deck = Cards: { $cards } · Pieces of paper: { $sheets }
maker-only = For
maker-whole-class = The whole class
maker-sheets-kept = Pupils keep the sheets that were made for them. Sheets that do not follow the levels, questions or version chosen now: { $count }.
maker-sheets-outdated = The lesson has changed since these pupils’ sheets were made, so the page cannot make them again. Use their printed key, or replace them with new sheets.
maker-renew = Replace them with new sheets
maker-not-a-reprint = No sheet is recorded for { $name }, so this is a new one. To reprint an earlier sheet, choose the pupil under Mark and give its id.
maker-answers-unprinted = Pupils with no sheet recorded: { $count }. If theirs were printed earlier, go by the id on each paper, and not by the name.
maker-answers-outdated = The key or slips that you downloaded earlier are for other sheets. Download them again.
maker-get-worksheet = Sheets
maker-get-key = Answer key
maker-get-slips = Answer slips
maker-get-deck = Cards
maker-loading = Loading the typesetter. It is a large file, and is loaded only once.
maker-megabytes = { $count } MB
maker-making = Making “{ $title }”…
maker-seconds = { $count } s
maker-cancel = Cancel
maker-cancelled = Cancelled.
maker-made = Your PDF is ready:
maker-pages = Pages: { $count }
maker-no-answers = This worksheet has no answers.
maker-missing-letters = No font here can print { $letters } in “{ $text }”. Spell it another way, or leave it out and write it by hand.
maker-layout-error = This site’s layout could not make the PDF. Pass this on to whoever looks after the site:
maker-no-compiler = This site was built without the typesetter, so this page cannot make new PDFs. You can still print the ready-made ones, and mark them here.
maker-compiler-not-loaded = The typesetter could not be loaded. Check your connection and try again, or print a ready-made PDF.
maker-compiler-not-started = The typesetter does not run in this browser. Try a newer one, or print a ready-made PDF. ({ $error })
maker-ready = Ready-made files
maker-show-preview = Show a preview
maker-preview = Preview of the first sheet
maker-open-preview = Open the preview as a PDF
maker-sheet-id = Sheet id
maker-whose = Or pupil
maker-mark-hint = The id on the sheet must match the one below. The ← and → keys go through the pile.
maker-sheet = Sheet { $id }
maker-working = Show worked solutions
maker-sheet-not-known = The page does not know which sheet { $name } has. Type the id that is on the paper.
maker-assign = Record this sheet for { $name }
maker-printed-as = This sheet was printed with the name “{ $name }”.
maker-sheet-outdated = The lesson has changed since sheet { $id } was made. Use its printed key.
maker-whole-id = Type the whole id that is on the paper.
maker-no-check-letters = If the id on the paper ends in three more letters, type them too. Without them, the page cannot tell whether the lesson has changed since it was printed.
maker-which-sheet = More than one sheet has this id. Choose the one that matches the paper.
maker-bad-id = A sheet id looks like { $example }. It stands beside the pupil’s name.
maker-unknown-series = No worksheet here has ids that start with { $series }. If it was printed before the lesson changed, use its printed key.
maker-unknown-copy = There is no sheet { $copy }: they go from 1 to { $copies }.
maker-unknown-sheet = No sheet here has this id. If it is typed as on the paper, the lesson has changed since it was printed: use its printed key.
maker-tab = Tab of the spreadsheet
maker-header-row = The headings are in
maker-row = Row { $row }
maker-no-header-row = No row
maker-pick-columns = Choose the columns of the names below.
maker-anyway = List the names anyway, for me to correct
maker-no-names = There are no names in this class list.
maker-about-row = Row { $row }, “{ $text }”: { $message }.
maker-open-quote = a quote in this row is never closed
maker-title-or-pupil = this row could be a title, or a pupil with one name
maker-unknown-header = this row looks like a header, but none of its headings is known to mean a name
maker-no-header = this row has { $count } cells, and no header says which hold the name
maker-no-first-name = no heading here is known to mean a first name
maker-too-many-cells = this row has more cells than the header
maker-no-name = this row has no name
maker-odd-row = this row is unlike the others, and may be no pupil
maker-later-table = this pupil is in a later table, and not in the first
maker-repeated-table = this table repeats the class, and is left out
maker-left-out = this row is not taken for a pupil, and is left out
maker-same-heading = two columns of names have the same heading
maker-error-value = this row has an error from a formula in place of a name
maker-cover-or-class = this tab could be a cover or the class, since only a later one has a header
