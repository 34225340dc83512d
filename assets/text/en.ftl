### English, which the other files follow. docs/dev/translating.md says how.

## Home and modes

# What players of this language call the game. No trademark.
game-name = Lianliankan
tagline = Every board can be cleared
journey = Journey
classic = Classic
daily = Daily
free-play = Free play
puzzles = Puzzles
versus = Versus
# A board that was opened from a file.
custom = Your board
statistics = Statistics
settings = Settings
credits = Credits
continue = Continue
continue-with = Continue · { $game }
home = Home
play-again = Play again
new-game = New game
level = Level { $level }
stage = Stage { $stage } of { $stages }
board-number = No. { $number }
# $month is one of `months`. $order is the habit of the player's region, for a language that has both.
date = { $order ->
    [day-first] { $day } { $month }
   *[month-first] { $month } { $day }
}
# Twelve, parted by spaces.
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
# Twelve, parted by commas, as they stand in `month-of-year`.
month-names = January, February, March, April, May, June, July, August, September, October, November, December
month-of-year = { $month } { $year }
# Seven, from Monday, parted by spaces.
weekdays = Mon Tue Wed Thu Fri Sat Sun

## Chapters of the Journey

tea-garden = Tea Garden
bamboo-grove = Bamboo Grove
stone-forest = Stone Forest
waterfall = Waterfall
long-river = Long River
lotus-pond = Lotus Pond
singing-dunes = Singing Dunes
rice-terraces = Rice Terraces
lantern-town = Lantern Town
moon-peak = Moon Peak
snow-valley = Snow Valley
palace-gate = Palace Gate
chapter-number = Chapter { $chapter }
chapter-done = Chapter complete!
next-chapter = Next: { $name }
album = Album
album-rule = Each star reveals a piece of its chapter’s postcard

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = The road begins among the tea hills
about-bamboo-grove = Tall green shade, and larger boards
about-stone-forest = Old stones stand in the way
about-waterfall = Here the tiles fall like water
about-long-river = The current carries tiles sideways
about-lotus-pond = Tiles drift together like petals
about-singing-dunes = The wind parts the tiles like sand
about-rice-terraces = Each field slides its own way
about-lantern-town = Tiles gather and scatter like sparks
about-moon-peak = The high pass asks for all you know
about-snow-valley = Frost holds some tiles fast
about-palace-gate = Find the keys, and the gates open
about-endless = The road goes on, and each board is new

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Welcome, Courtyard, Tea Tray, Teacup, The Well, Camellia, Tea Leaf, Heart, Hedgerows, Tea House, Tea Chest, Teapot
shapes-bamboo-grove = Bamboo, Umbrella, Mushroom, Butterfly, Turtle, Rabbit, Fox, Key, Panda, Bamboo Mat, Pine, Great Heart
shapes-stone-forest = First Stones, Owl, Cat, Stepping Stones, Stone Gate, Ladybird, Sword in the Stone, Old Coin, Stone Guardian, Die, Pillars, Pagoda
shapes-waterfall = First Drops, Cascade, Mountain, Incense Bowl, Castle, Rising Mist, Grapes, Icicles, Cactus, Jellyfish, Great Falls, Curtain of Water
shapes-long-river = Downstream, Pennant, Comb, Sail, Riverbank, Upstream, Weir, Duck, Crescent, Steps to the Water, Three Gorges, Great Wave
shapes-lotus-pond = Lotus Bud, Koi, Vase, Lotus in Bloom, Hourglass, Reflection, Lily Pad, Reeds, Dragonfly, Goldfish, Swallowtail, Frog
shapes-singing-dunes = Parting Sands, Canyon, Keyhole, Scarab, Grotto, Mirage, Dunes, Flying Carpet, Oasis, Caravan Gate, Crocodile, Desert Eye
shapes-rice-terraces = First Terrace, Two Fields, Winding Path, Sluice Gates, Lightning, Hill and Valley, Seedlings, Staircase, Swallow, Waterwheel, Yin and Yang, Harvest
shapes-lantern-town = Paper Lantern, Kite, Crossroads, Drum, Spinning Top, Fireworks, Moon Gate, Lattice Window, Four Courtyards, Palace Lantern, Festival Lantern, Starburst
shapes-moon-peak = Foothills, Silver River, Prayer Flags, Jade Rabbit, Moon Moth, Temple Bell, New Moon, Hanging Clouds, Mountain Pass, Eclipse, Moon Palace, Full Moon
shapes-snow-valley = First Frost, Snowman, Snowflake, Mitten, Snowy Pine, Snowdrift, Igloo, Frozen Falls, Penguin, Glacier, Frozen Lake, Ice Crystal
shapes-palace-gate = Garden Door, Padlock, Treasury, Gatehouse, Trapdoor, Sliding Screen, Birdcage, Double Doors, Winter Garden, Revolving Door, Throne Room, Winter Palace

## On the board. Each notice must fit one line of a small phone

teach-join = Tap two equal tiles
teach-turns = The line may turn, at most twice
teach-outside = The line may go round the outside
teach-hint = Stuck? The hint clears a pair. Hold it for more
teach-shuffle = If no pair is left, the tiles shuffle
teach-stones = Stones block the line and never move
teach-shift = After each pair, tiles slide along the arrows
teach-ice = Ice melts when a tile beside it goes
teach-gates = Clear the two keys to open the gates
teach-skip = Three stars here open the next chapter
shuffled = No pairs left, so the tiles shuffle
different-faces = These two are different
blocked = Blocked: no way with two turns
frozen = Frozen: clear a tile beside it first
melted = No way through, so the ice and gates go
board-lost = This board will need a shuffle
hint-cost = –{ $seconds } s
hint-paid = A hint costs time and your combo
rewind = Rewind
# Labels the number of pairs that can be joined now.
pairs = Pairs
combo = Combo ×{ $multiplier }
cannot-save = Progress cannot be saved right now
import-not-kept = Imported, but it could not be saved
save-damaged = A damaged save was set aside
save-part-lost = A broken part of the save was left out
save-unreadable = The save cannot be read yet. It is kept
save-newer = A newer version’s save was left as it is

## Whether a try is clean. Each must fit one line of a small phone

why-clean = A clean try: no hint, undo or assist
why-clean-second-try = A clean second try
why-hint = Not a clean try: you used a hint
why-paid-hint = You used a hint. This run can still set a record
why-undo = Not a clean try: you took a move back
why-assist = Not a clean try: an assist was on
why-shuffle = Not a clean try: you asked for a shuffle
why-coach = Not a clean try: you asked the coach
second-try = Second try
assist-is-on = An assist is on, so no try is clean

## Pausing and asking

paused = Paused
best = Best
# $count is the number above it.
tiles-left = Tiles left
restart = Restart
shuffle-tiles = Shuffle
# Shares the board as it stands, for a friend to finish.
challenge = Challenge
ask-discard = Start a new game?
ask-restart = Restart this board?
will-be-lost = Your moves in { $games } will be lost.
# Joins the names of games.
list = { $first }, { $second }
# Answers no to each of the questions here.
keep-playing = Keep it
ask-clear = Clear statistics?
will-be-cleared = Counts, best times, best runs and your speed plot will go. Your stars stay.
clear = Clear

## Results

cleared = Cleared!
stage-cleared = Stage cleared!
run-won = Run complete!
time-up = Time is up
time = Time
# $count is the number above it.
hints = { $count ->
    [one] Hint
   *[other] Hints
}
score = Score
# $count is the number beside it.
day-streak = Day streak
new-record = New record!
retry-board = Same board
retry-stage = Same stage
show-result = Result
lost-hint-star = Use no hint to win the second star
lost-shuffle-star = Avoid a shuffle to win the third star
lost-both-stars = One more star for no hint, and one for no shuffle
crown = Crown
crown-won = A clean three stars: the crown!
# Heads eight coloured squares, from the first pairs to the last.
your-pace = Your pace through the board
try-again = Try again
next-level = Next level

## Setting up a game

classic-blurb = Beat the clock
classic-rules = Five stages against the clock. Matches add time, quick ones build a combo, hints cost time.
best-runs = Best runs
new-run = New run
# Three buttons abreast.
pace-relaxed = Relaxed
pace-steady = Steady
pace-fast = Fast
daily-blurb = A new board today
daily-done = Done for today
today = Today
play-today = Play today’s board
free-blurb = Your own rules
easy = Easy
medium = Medium
hard = Hard
options = More options
size = Size
shape = Shape
# No drawn shape.
rectangle = Plain
# How many tiles have each picture.
copies = Copies
stones = Stones
ice = Ice
gates = Gates
# Amounts of stones, ice and gates alike.
no-stones = None
few-stones = Some
many-stones = Lots
shift = Slide
timed = Timed
enter-number = Board number
keypad-rules = Enter a friend’s number to play their board
no-such-board = No board has that number. Check the digits
number-unfinished = Check the digits, or type the last three
number-may-go-on = If the number has three more digits, type those too
paste = Paste

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Show me why
coach-thinking = Looking ahead…
coach-lost-from-start = No move could have saved this board
coach-undecided = The coach cannot prove which move lost
coach-mistake = This pair lost the board
coach-watch = See what follows
coach-buried = The slide buried these tiles
coach-trapped = These tiles are left trapped
coach-search = Find a pair that wins
coach-wins = That wins!
coach-loses-too = That loses too
coach-unjudged = The coach cannot tell whether that wins
# Three buttons.
coach-why = Why?
coach-find = Find a better move
coach-show = Show me

## Puzzles

puzzles-blurb = Think ahead
puzzles-rules = Small boards where the obvious move loses. No clock and no shuffle.
rating-rule = Each clean first try moves your rating, and the next puzzle is picked to match.
rating-loss = Undoing a move or giving up counts as a miss.
mistakes-rule = Small positions that you lost in other modes come back here after a few days.
puzzle = Puzzle { $number }
friends-board = A friend’s board
your-mistake = From your game
rating = Rating
rating-is = Rating { $rating }
puzzle-rating = Puzzle rating
# Labels the number of puzzles that were solved.
puzzles-solved = Solved
solved = Solved!
dead-end = Dead end
next-puzzle = Next puzzle
can-you-save = Can you save this board?
# These seven must each fit one line of a small phone.
puzzle-rule = Clear it with no shuffle. The order matters
mistake-returns = You lost this one. Can you save it now?
idea-four = Four alike: which two belong together?
idea-corridor = Keep a way open for the other tiles
idea-slide = What will the slide bury?
idea-ice = Leave a neighbour to melt the ice
idea-gates = When should the gates open?

## Versus. A match is the best of three duels

versus-blurb = Head to head
versus-rules = Same board, same moment. The first to clear it wins. Best of three.
duel-hint-rule = After a hint, the next comes once you are stuck for { $seconds } seconds. Hints in a row wait longer.
who-has-keys = Player 1 has the mouse. Player 2 has the arrows, Enter and H.
computer-rival = Computer rival
two-players = Two players
computer = Computer
you = You
player = Player { $number }
attacks = Ice attacks
about-attacks = Quick pairs send ice, and melt yours
handicap = Handicap
about-handicap = Gives one player fewer tiles
handicap-for = Fewer tiles for { $name }
# $name is `player`, or a rival such as Panda.
side-wins = { $name } wins!
best-of-three = The first to win two takes the match
match-over = That decides the match
next-duel = Next duel
next-rival = Next rival
# Starts a rematch with a handicap.
even-it-up = Even it up

## The ways that tiles slide

shift-none = None
shift-down = Down
shift-up = Up
shift-left = Left
shift-right = Right
# X moves tiles sideways, and Y up and down. In is towards the middle, and Out away from it. Shear
# moves the two halves opposite ways.
shift-in-x = Close
shift-out-x = Part
shift-in-y = Press
shift-out-y = Split
shift-shear-x = Shear
shift-shear-y = Seesaw
shift-in = Inward
shift-out = Outward

## Statistics

games = Games
wins = Wins
# The most first tries that were won in a row.
best-streak = Best streak
best-times = Best times
# $count is the number above it.
stars = { $count ->
    [one] Star
   *[other] Stars
}
best-day-streak = Longest Daily streak
all-stars = Stars
counts = All the numbers
friends = Friends
tables-rule = Only clean first tries count here
your-speed = Your speed
speed-rule = Your clean wins from first to latest, allowing for how hard each board was
speed-none-yet = Win some boards with no hint, and watch yourself get faster here.
speed-gain = { $percent }% faster than when you began

## Settings

effects = Effects
music = Music
haptics = Haptics
theme = Theme
dark = Dark
light = Light
# The theme that follows the device.
system-theme = Auto
tiles = Tiles
pictures = Pictures
characters = Characters
mahjong = Mahjong
# Mahjong tiles with a digit or a letter in the corner.
corner-index = With numbers
language = Language
# This language, in itself.
language-name = English
device-language = Device language
reduce-motion = Reduce motion
left-handed = Left-handed
count-pairs = Count pairs
dead-end-alert = Dead-end alert
# Lights the tiles that equal the selected one.
light-equals = Light equals
assist = Assist
assist-rule = Assists help on every board. You still win stars, but the try is not clean.
nickname = Nickname
# Heads a field to type in.
nickname-prompt = Your name in race links
on = On
off = Off

## The line under each setting

about-theme = Night or day colours
about-language = For menus, tips and dates
about-reduce-motion = No sparks, swirls or bounces
about-left-handed = Puts the hint on the left
about-count-pairs = Shows how many pairs are open
about-dead-end-alert = Warns when a shuffle lies ahead
about-light-equals = Marks the tiles like the one you pick
about-assist = Extra help on every board
about-nickname = Friends see it in your races

## How to play

how-to-play = How to play
help-join = Tap two equal tiles. They go if a clear line with at most two turns joins them.
help-hint = The hint clears a pair. If no pair is left, the tiles shuffle.
help-skip = Three stars on a chapter’s last level open the next chapter.
help-stars = One star for clearing the board, one for no hint, and one for no shuffle. Undo is free, and going back to before a dead end wins that star back.
help-clean = A clean try has no hint, undo or assist. Only that sets a best time or makes a race. A clean three stars is the crown. Restart begins a new try.

## When the game is open twice

elsewhere = Open elsewhere
elsewhere-why = The game is open in another tab or window. Your progress comes with you.
play-here = Play here

## After a crash

report = Sorry
report-intro = The game closed on a fault last time. This text would help in a bug report.
# The system shows these two, in two lines at most.
fatal-no-gpu = { game-name } needs Vulkan or OpenGL ES 3. Neither starts on this device.
fatal-fault = { game-name } hit a fault and must close. Please open it again.

## Sharing a board

share = Share
copied = Copied
not-copied = Not copied
bad-link = No board to play
link-unknown = This link leads to no board. It may have been cut short or mistyped.
link-not-found = First copy a friend’s link or board number, then try again.
link-too-large = The text is over { $size } KB. Copy only the link.
link-future-day = That Daily board is still to come. Try again on its day.
link-unproved = No way was found to clear this board, so it is not played.
ready = Ready?
clock-waits = The clock starts when you do.
# To someone who has never played, over a pair to try.
your-turn = Your turn: tap the two that match
well-done = That’s it! Get ready…

## Races

race = Race
race-rules = Play the same board and beat the ghost’s time.
time-to-beat = Time to beat
start-race = Start
race-best = Race your best
rematch = Rematch
# Plays the ghost's moves back.
watch = Watch
# The recorded rival.
ghost = Ghost
race-won = You win!
race-lost = The ghost wins
friend-won = Your friend wins
friend-score = You won { $won }, lost { $lost }
# On opening a friend’s reply to one’s own race.
answer-won = Your time held. You won this one!
answer-lost = Your friend beat your time.
# In the reply that Share sends. $name is the friend’s.
reply-won = I beat { $name }!
reply-lost = { $name } beat me.
reply-tied = { $name } and I tied.
race-tied = A tie!
# With the language's decimal mark.
race-margin = By { $seconds }.{ $tenths } s
# Stands above the link in what Share sends.
race-message = Can you beat my { $time }?
race-illegal = This race breaks the rules, so it cannot be run.

## Export and Import

export = Export
import = Import
export-is-long = Your progress is too long for some chat apps. A file always fits.
as-file = As a file
as-text = As text
from-file = Open a file
# Stands above the code in what Export shares.
export-message = My { game-name } progress. Copy this whole message, then choose { import } in { settings }.
import-title = Import progress?
# Head two narrow columns: this device's figures, and the pasted ones.
import-here = Here
import-found = Found
import-keeps = The better of each record is kept. Settings and games under way come too.
import-nothing-new = You already have all of it.
cancel = Cancel
okay = OK
imported = Progress imported
import-prompt = Paste the exported text here
not-imported = Nothing imported
import-no-clipboard = The clipboard cannot be read. Allow pasting and try again.
import-not-found = First copy the text that { export } gave you, or open its file.
import-damaged = The text is cut short or damaged. Copy all of it and try again.
import-newer = This is from a newer version. Update the game first.
import-too-large = The text is over { $size } KB. Copy only the exported message.

## The web page. Each is one line of plain text

page-rule = Join equal tiles with a line of at most two turns.
page-loading = Loading
page-no-script = The game needs JavaScript.
page-no-download = The game could not be downloaded. Check your connection.
page-no-webgl = The game needs WebGL 2, which this browser lacks or has turned off. Try another browser.
page-too-old = This browser cannot run the game’s WebAssembly. Update it, or try another.
page-lost-webgl = The browser keeps taking the game’s graphics away. Closing other tabs may help.
page-fault = Sorry, the game hit a fault. This text would help in a bug report.
page-retry = Try again
page-stalled = The download has stalled. Check your connection.
page-open-app = Open in the app
page-copy-this = Copy this text, then paste it where you like.
page-copy-by-hand = Press and hold the text to copy it.
page-copy = Copy
page-keep-title = Keep your progress
page-keep-why = A browser may erase a site’s data. Your progress is safer with the game on your home screen.
# On an iPhone. Use Safari's own names for the two.
page-keep-how = With this message open, tap your browser’s Share, then Add to Home Screen. Your progress goes with it.
# The button that adds the game to the home screen.
page-keep-add = Add

## Privacy

privacy = Privacy
privacy-nothing = This game collects nothing. It has no ads, no account and no tracking.
privacy-stored = Your progress and settings are kept on your device, and in its own backup if you use one.
privacy-shared = Nothing goes to anyone else unless you share it. A race link holds your moves, their times and your nickname.

## Credits

credit-game = { game-name } { $version } is free software, under the MIT or Apache-2.0 licence. Its sound, scenery and levels are its own.
credit-faces = Tile pictures: Noto Emoji by Google, Apache-2.0, changed by adding an outline.
credit-icons = Icons: Phosphor Icons, MIT.
credit-fonts = Text: Nunito and Noto Sans CJK. Character tiles: LXGW WenKai. All OFL-1.1.
credit-translations = The translations were written by a language model. Corrections are welcome.
credit-crates = Made with Bevy. The next pages list every Rust crate and the licences.

## For screen readers. These are never drawn, so they may be of any length

# Buttons that show only an icon.
spoken-back = Back
spoken-close = Close
spoken-next = Next
spoken-previous = Previous
spoken-first = First
spoken-last = Last
spoken-pause = Pause
spoken-undo = Undo
spoken-redo = Redo
spoken-hint = Hint: clear a pair
spoken-erase = Erase
spoken-locked = Locked
spoken-start = Start
spoken-unfinished = Unfinished
spoken-stars = Stars: { $stars } of 3
spoken-star-total = Stars: { $stars } of { $total }
spoken-shift = Tiles slide: { $shift }
spoken-board = Rows: { $rows }. Columns: { $columns }
# $content is a tile's name, `spoken-stone` or `spoken-empty`.
spoken-cell = { $content }, row { $row }, column { $column }
spoken-stone = Stone
spoken-empty = Empty
spoken-selected = Selected: { $face }
spoken-released = Nothing selected
spoken-cleared = Pair cleared: { $face }
spoken-slid = The tiles slid
spoken-tiles-left = { $count ->
    [one] { $count } tile left
   *[other] { $count } tiles left
}
spoken-time-left = Time left: { $time }
spoken-same-face = Next tile with the same picture
spoken-show = Show a pair
spoken-frozen = frozen { $face }
# A tile with the key's badge. It must not sound like the picture of a key.
spoken-key = { $face }, opens the gates
spoken-gate = Gate
spoken-thawed = { $count ->
    [one] { $count } tile thawed
   *[other] { $count } tiles thawed
}
spoken-opened = The gates opened
spoken-shuffled = The tiles shuffled
spoken-shape = Shape { $number }
spoken-race = You { $you }, ghost { $ghost }, of { $pairs } pairs
spoken-skip = Skip ahead
try-clean = Clean try
try-not-clean = Not a clean try. Why?
# Quick, even and slow, parted by ASCII commas.
spoken-stretches = quick, even, slow
spoken-standing = { $name }. Duels won: { $wins }. Tiles left: { $tiles }
spoken-ice-coming = Ice is coming
spoken-beaten = Beaten
# The 40 tiles of each set, in the game's order, parted by ASCII commas. No two may sound alike.
spoken-pictures =
    cherries, butterfly, cactus, star, panda,
    carrot, grapes, moon, dolphin, mushroom,
    turtle, umbrella, fox, watermelon, anchor,
    snowflake, penguin, key, clover, flamingo,
    rainbow, pineapple, crab, gem, snail,
    sailboat, dinosaur, lantern, rabbit, pretzel,
    fir tree, lollipop, top hat, fish, teapot,
    blossom, guitar, bell, ladybird, heart
# By meaning, as in art/characters.txt.
spoken-characters =
    middle, mountain, water, moon, one,
    fortune, heart, gold, field, cloud,
    river, sun, bamboo, person, bird,
    flower, door, rain, flight, rice,
    joy, jade, rock, wind, fire,
    tea, taste, sheep, dragon, small,
    boat, fish, music, well, child,
    return, light, star, woods, north
spoken-mahjong =
    1 of characters, 1 of dots, 1 of bamboo, red dragon, east wind,
    8 of bamboo, 9 of dots, white dragon, 3 of dots, 5 of characters,
    2 of bamboo, 7 of dots, 3 of bamboo, plum, 5 of dots,
    2 of dots, north wind, green dragon, 4 of bamboo, lotus,
    chrysanthemum, 3 of characters, 9 of characters, 8 of dots, 5 of bamboo,
    narcissus, 6 of bamboo, 7 of characters, west wind, 7 of bamboo,
    9 of bamboo, orchid, south wind, 6 of dots, 4 of characters,
    peony, 6 of characters, 2 of characters, 8 of characters, 4 of dots
