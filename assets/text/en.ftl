### English, which the other files follow. docs/translating.md says how.

## Home and modes

# What players of this language call the game. No trademark.
game-name = Lianliankan
tagline = Every board can be cleared
journey = Journey
classic = Classic
daily = Daily
free-play = Free play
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
chapter = Chapter { $chapter } of { $chapters }
chapter-number = Chapter { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Tap two equal tiles
teach-turns = A line has two turns at most
teach-outside = A line can go round outside
teach-hint = Stuck? The bulb clears a pair. Hold it for more
teach-shuffle = If no pair is left, the tiles shuffle for free
teach-stones = Stones block the line and never move
teach-shift = After each pair, tiles slide this way
teach-ice = Ice melts when a tile beside it goes
teach-gates = Clear the two keys to open the gates
teach-skip = Clear it unaided to open the next chapter
shuffled = No pairs left, so the tiles shuffle
different-faces = These two are different
blocked = Blocked: no way with two turns
frozen = Frozen: clear a tile beside it first
melted = No way through, so the ice and gates go
board-lost = This board will need a shuffle
hint-cost = –{ $seconds } s
rewind = Rewind
# Labels the number of pairs that can be joined now.
pairs = Pairs
combo = Combo ×{ $multiplier }
cannot-save = Progress cannot be saved right now
save-damaged = A damaged save was set aside
save-part-lost = A broken part of the save was left out
save-unreadable = The save cannot be read yet. It is kept
save-newer = A newer version’s save was left as it is

## Pausing and asking

paused = Paused
best = Best
# $count is the number above it.
tiles-left = Tiles left
restart = Restart
shuffle-tiles = Shuffle
ask-discard = Start a new game?
ask-restart = Restart this board?
will-be-lost = Your moves in { $games } will be lost.
# Joins the names of games.
list = { $first }, { $second }
# Answers no to each of the questions here.
keep-playing = Keep it
ask-clear = Clear statistics?
will-be-cleared = Counts, best times and best runs will go. Your Journey and Daily stars stay.
clear = Clear

## Results

cleared = Cleared!
stage-cleared = Stage cleared!
run-won = Run complete!
journey-done = Journey complete!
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
no-record = Records count only unaided first tries
unranked = No record
aid-hint = No record: a hint was used
aid-undo = No record: a move was taken back
aid-seen = No record: you have seen this board
aid-pair-count = No record with Count pairs on
aid-alert = No record with Dead-end alert on
aid-shown = No record: a pair was shown
aid-shuffle = No record: you asked for a shuffle
aid-equal = No record with { light-equal } on
retry-board = Same board
retry-stage = Same stage
show-result = Result
star-rule = No hints: three stars. Up to three: two
flawless = Flawless!
flawless-rule = No aid and no dead end earn a crown
next-level = Next level
next-stage = Next stage

## Setting up a game

classic-blurb = Beat the clock
classic-rules = Five stages against the clock. Matches add time, quick ones build a combo, hints cost time.
best-runs = Best runs
best-score = Best { $score }
new-run = New run
# Three buttons abreast.
pace-relaxed = Relaxed
pace-steady = Steady
pace-fast = Fast
daily-blurb = A new board today
daily-done = Done for today
daily-rules = One board a day, the same for everyone. The past week stays open.
today = Today
play-today = Play today’s board
free-blurb = Your own rules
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
paste = Paste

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
streak = Wins in a row
best-times = Best times
# $count is the number above it.
stars = { $count ->
    [one] Star
   *[other] Stars
}
best-day-streak = Longest streak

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
corner-index = Corner index
language = Language
# This language, in itself.
language-name = English
device-language = Device language
reduce-motion = Reduce motion
left-handed = Left-handed
count-pairs = Count pairs
warn-when-lost = Dead-end alert
# Lights the tiles that equal the selected one.
light-equal = Light equals
on = On
off = Off

## The line under each setting

about-effects = Sounds for taps and matches
about-music = A quiet tune in the background
about-haptics = A light buzz for taps and matches
about-theme = Night or day colours
about-tiles = What the tiles show
about-corner-index = A digit or letter on mahjong tiles
about-language = For menus, tips and dates
about-reduce-motion = No sparks, swirls or bounces
about-left-handed = Puts the bulb on the left
about-count-pairs = Shows the pairs on offer. No records
about-warn-when-lost = Warns of a shuffle ahead. No records
about-light-equal = Marks tiles like yours. No records

## How to play

how-to-play = How to play
help-join = Tap two equal tiles. They go if a line with at most two turns can join them without crossing a tile.
help-outside = The line may go round the outside. Clear every tile to win.
help-hint = The bulb clears a pair. Hold it for more.
help-shuffle = Every board can be cleared. If you run out of pairs, the tiles shuffle for free.
help-shift = On some boards the tiles slide after each pair. An arrow shows which way.
help-undo = With no clock, you can undo and redo. Hold to repeat.
help-stones = Stones block the line and never move.
help-ice = A frozen tile cannot be picked or slid. It thaws when a tile beside it goes.
help-gates = Gates block the line until the two tiles with a key are cleared.
help-show = The eye shows a pair without clearing it. To shuffle at will, pause.
help-race = Win a Daily or Free play board unaided, and Share sends a race against your ghost.
help-skip = Clear a chapter’s last level unaided to skip ahead.
help-stars = No hints earn three stars, and up to three hints earn two.
help-classic = Classic is five stages against the clock. Matches add time, and hints cost it.
help-daily = The Daily board is the same for everyone. The past week stays open.
help-records = Records count only unaided first tries. Hints, undo, rewind, asking for a shuffle and settings that say so are aid.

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
bad-link = No such board
link-unknown = This link leads to no board. It may have been cut short or mistyped.
day-closed = That day is not open
link-closed-day = This link is to a Daily board that is past or yet to come. Today’s and the past week’s are open.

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
race-tied = A tie!
# With the language's decimal mark.
race-margin = By { $seconds }.{ $tenths } s
race-aided = You raced with aid
# Stands above the link in what Share sends.
race-message = I cleared it in { $time }. Can you beat me? Open the link, or copy this message and tap { paste } in { free-play }.
bad-race = No race to run
race-not-found = First copy a friend’s race, link or board number, then try again.
race-damaged = The race is cut short or damaged. Copy all of it and try again.
race-illegal = This race breaks the rules, so it cannot be run.
race-too-large = The text is over { $size } KB. Copy only the race.

## Export and Import

progress = Progress
export = Export
import = Import
about-export = Your progress as a text to keep
about-import = Reads the text that you copied
# Stands above the code in what Export shares.
export-message = My { game-name } progress. Copy this whole message, then choose { import } in { settings }.
import-title = Import progress?
# Head two narrow columns: this device's figures, and the pasted ones.
import-here = Here
import-found = Found
import-keeps = The better of each record is kept.
import-nothing-new = Nothing in it beats what you have.
cancel = Cancel
okay = OK
imported = Progress imported
import-prompt = Paste the exported text here
not-imported = Nothing imported
import-no-clipboard = The clipboard cannot be read. Allow pasting and try again.
import-not-found = First copy the text that { export } gave you, then try again.
import-damaged = The text is cut short or damaged. Copy all of it and try again.
import-newer = This is from a newer version. Update the game first.
import-too-large = The text is over { $size } KB. Copy only the exported message.

## The web page, while the game loads or when it cannot

page-description = Join equal tiles with a line of at most two turns. Every board can be cleared.
page-loading = Loading
page-no-script = The game needs JavaScript.
page-no-download = The game could not be downloaded. Check your connection.
page-no-webgl = The game needs WebGL 2, which this browser lacks or has turned off. Try another browser.
page-too-old = This browser cannot run the game’s WebAssembly. Update it, or try another.
page-lost-webgl = The browser keeps taking the game’s graphics away. Closing other tabs may help.
page-fault = Sorry, the game hit a fault. This text would help in a bug report.
page-retry = Try again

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
