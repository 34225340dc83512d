### German. Written by a language model: corrections are welcome.

## Home and modes

game-name = Shisen-Sho
tagline = Jedes Brett ist lösbar
journey = Reise
classic = Klassisch
daily = Täglich
free-play = Frei
puzzles = Rätsel
versus = Versus
custom = Dein Brett
statistics = Statistik
settings = Optionen
credits = Über das Spiel
continue = Weiter
continue-with = Weiter · { $game }
home = Menü
play-again = Noch einmal
new-game = Neues Spiel
level = Level { $level }
stage = Runde { $stage } von { $stages }
board-number = Nr. { $number }
date = { $day }. { $month }
months = Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
month-names = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
month-of-year = { $month } { $year }
weekdays = Mo Di Mi Do Fr Sa So

## Chapters of the Journey

tea-garden = Teegarten
bamboo-grove = Bambushain
stone-forest = Steinwald
waterfall = Wasserfall
long-river = Langer Fluss
lotus-pond = Lotusteich
singing-dunes = Singende Dünen
rice-terraces = Reisterrassen
lantern-town = Laternenstadt
moon-peak = Mondgipfel
snow-valley = Schneetal
palace-gate = Palasttor
chapter-number = Kapitel { $chapter }
chapter-done = Kapitel geschafft!
next-chapter = Weiter: { $name }
album = Album
album-rule = Jeder Stern deckt ein Stück der Postkarte seines Kapitels auf

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = Der Weg beginnt in den Teehügeln
about-bamboo-grove = Grüner Schatten und größere Bretter
about-stone-forest = Alte Felsen stehen im Weg
about-waterfall = Hier fallen die Steine wie Wasser
about-long-river = Die Strömung trägt Steine zur Seite
about-lotus-pond = Steine treiben zusammen wie Blüten
about-singing-dunes = Der Wind teilt die Steine wie Sand
about-rice-terraces = Jedes Feld rutscht auf seine Art
about-lantern-town = Steine tanzen hin und her wie Funken
about-moon-peak = Der Pass verlangt dein ganzes Können
about-snow-valley = Der Frost hält manche Steine fest
about-palace-gate = Finde die Schlüssel zu den Toren
about-endless = Der Weg geht weiter, immer wieder neu

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Willkommen, Innenhof, Teetablett, Teetasse, Brunnen, Kamelie, Teeblatt, Herz, Hecken, Teehaus, Teekiste, Teekanne
shapes-bamboo-grove = Bambus, Schirm, Pilz, Schmetterling, Schildkröte, Hase, Fuchs, Schlüssel, Panda, Bambusmatte, Kiefer, Großes Herz
shapes-stone-forest = Erste Felsen, Eule, Katze, Trittsteine, Felsentor, Marienkäfer, Schwert im Fels, Alte Münze, Felswächter, Würfel, Säulen, Pagode
shapes-waterfall = Erste Tropfen, Kaskade, Berg, Räucherschale, Burg, Sprühnebel, Trauben, Eiszapfen, Kaktus, Qualle, Große Fälle, Wasservorhang
shapes-long-river = Flussabwärts, Wimpel, Kamm, Segel, Ufer, Flussaufwärts, Wehr, Ente, Mondsichel, Ufertreppe, Drei Schluchten, Große Welle
shapes-lotus-pond = Lotusknospe, Koi, Vase, Lotusblüte, Sanduhr, Spiegelbild, Seerosenblatt, Schilf, Libelle, Goldfisch, Falter, Frosch
shapes-singing-dunes = Geteilter Sand, Schlucht, Schlüsselloch, Skarabäus, Grotte, Fata Morgana, Dünen, Zauberteppich, Oase, Karawanentor, Krokodil, Auge der Wüste
shapes-rice-terraces = Erste Terrasse, Zwei Felder, Serpentine, Schleuse, Blitz, Berg und Tal, Setzlinge, Treppe, Schwalbe, Wasserrad, Yin und Yang, Ernte
shapes-lantern-town = Lampion, Drachen, Kreuzung, Trommel, Kreisel, Feuerwerk, Mondtor, Gitterfenster, Vier Höfe, Palastlaterne, Festlaterne, Sternenregen
shapes-moon-peak = Vorgebirge, Silberfluss, Gebetsfahnen, Jadehase, Mondfalter, Tempelglocke, Neumond, Tiefe Wolken, Bergpass, Finsternis, Mondpalast, Vollmond
shapes-snow-valley = Erster Frost, Schneemann, Schneeflocke, Fäustling, Kiefer im Schnee, Schneewehe, Iglu, Eisfall, Pinguin, Gletscher, Gefrorener See, Eiskristall
shapes-palace-gate = Gartentür, Türschloss, Schatzkammer, Torhaus, Falltür, Schiebetür, Vogelkäfig, Flügeltür, Wintergarten, Drehtür, Thronsaal, Winterpalast

## On the board. Each notice must fit one line of a small phone

teach-join = Tippe auf zwei gleiche Steine
teach-turns = Die Linie darf bis zu zweimal abknicken
teach-outside = Die Linie darf außen herum laufen
teach-hint = Der Tipp löst ein Paar. Halten löst mehr
teach-shuffle = Ist kein Paar mehr frei, wird gemischt
teach-stones = Felsen sperren den Weg und bleiben liegen
teach-shift = Nach jedem Paar rutscht alles in Pfeilrichtung
teach-ice = Eis taut, wenn ein Stein daneben geht
teach-gates = Die zwei Schlüssel öffnen die Tore
teach-skip = Drei Sterne hier öffnen das nächste Kapitel
shuffled = Kein Paar mehr frei: Es wird gemischt
different-faces = Diese beiden sind verschieden
blocked = Versperrt: kein Weg mit zwei Knicken
frozen = Vereist: Löse erst einen Stein daneben
melted = Kein Weg: Eis und Tore verschwinden
board-lost = Ohne Mischen geht das nicht mehr auf
hint-cost = –{ $seconds } s
hint-paid = Ein Tipp kostet Zeit und deine Kombo
rewind = Zurückspulen
pairs = Paare
combo = Kombo ×{ $multiplier }
cannot-save = Speichern ist gerade nicht möglich
import-not-kept = Importiert, aber nicht gespeichert
save-damaged = Defekter Spielstand wurde beiseitegelegt
save-part-lost = Defekter Teil des Spielstands ausgelassen
save-unreadable = Spielstand noch unlesbar, bleibt erhalten
save-newer = Spielstand neuerer Version bleibt erhalten

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Sauber: ohne Tipp, Zurücknehmen und Hilfen
why-clean-second-try = Ein sauberer zweiter Versuch
why-hint = Kein sauberer Versuch: Tipp benutzt
why-paid-hint = Tipp benutzt. Ein Rekord ist noch möglich
why-undo = Kein sauberer Versuch: Zug zurückgenommen
why-assist = Kein sauberer Versuch: Eine Hilfe war an
why-shuffle = Kein sauberer Versuch: selbst gemischt
why-coach = Kein sauberer Versuch: Coach gefragt
second-try = Zweiter Versuch
assist-is-on = Eine Hilfe ist an: Kein Versuch ist sauber

## Pausing and asking

paused = Pause
best = Rekord
tiles-left = { $count ->
    [one] Stein übrig
   *[other] Steine übrig
}
restart = Neu starten
shuffle-tiles = Mischen
challenge = Freunde fordern
ask-discard = Neues Spiel beginnen?
ask-restart = Brett neu starten?
will-be-lost = Deine Züge gehen verloren: { $games }
list = { $first }, { $second }
keep-playing = Abbrechen
ask-clear = Statistik löschen?
will-be-cleared = Zähler, Bestzeiten, Bestenliste und deine Tempokurve werden gelöscht. Deine Sterne bleiben.
clear = Löschen

## Results

cleared = Geschafft!
stage-cleared = Runde geschafft!
run-won = Durchgespielt!
time-up = Die Zeit ist um
time = Zeit
hints = { $count ->
    [one] Tipp
   *[other] Tipps
}
score = Punkte
day-streak = { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
new-record = Neuer Rekord!
retry-board = Gleiches Brett
retry-stage = Gleiche Runde
show-result = Ergebnis
lost-hint-star = Ohne Tipp gibt es den zweiten Stern
lost-shuffle-star = Ohne Mischen gibt es den dritten Stern
lost-both-stars = Ein Stern mehr ohne Tipp, einer ohne Mischen
crown = Krone
crown-won = Drei saubere Sterne: die Krone!
your-pace = Dein Tempo auf diesem Brett
try-again = Neuer Versuch
next-level = Nächstes Level

## Setting up a game

classic-blurb = Gegen die Uhr
classic-rules = Fünf Runden gegen die Uhr. Paare bringen Zeit, schnelle Paare eine Kombo, Tipps kosten Zeit.
best-runs = Bestenliste
new-run = Neues Spiel
pace-relaxed = Ruhig
pace-steady = Normal
pace-fast = Schnell
daily-blurb = Heute ein neues Brett
daily-done = Für heute geschafft
today = Heute
play-today = Tagesbrett spielen
free-blurb = Deine Regeln
easy = Leicht
medium = Mittel
hard = Schwer
options = Mehr Optionen
size = Größe
shape = Form
rectangle = Schlicht
copies = Je Motiv
stones = Felsen
ice = Eis
gates = Tore
no-stones = Ohne
few-stones = Wenig
many-stones = Viel
shift = Rutschen
timed = Auf Zeit
enter-number = Brettnummer
keypad-rules = Gib die Nummer eines geteilten Bretts ein
no-such-board = Dieses Brett gibt es nicht. Prüfe die Ziffern
number-unfinished = Prüfe die Ziffern oder gib die letzten drei ein
number-may-go-on = Hat die Nummer drei weitere Ziffern, gib sie ein
paste = Einfügen

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Zeig mir, warum
coach-thinking = Der Coach rechnet …
coach-lost-from-start = Kein Zug hätte dieses Brett gerettet
coach-undecided = Der Coach kann den Fehlzug nicht sicher bestimmen
coach-mistake = Dieses Paar war der Fehler
coach-watch = Sieh, was dann passiert
coach-buried = Das Rutschen hat diese Steine begraben
coach-trapped = Diese Steine sitzen fest
coach-search = Finde ein Paar, das gewinnt
coach-wins = Das gewinnt!
coach-loses-too = Das verliert auch
coach-unjudged = Der Coach weiß nicht, ob das gewinnt
coach-why = Warum?
coach-find = Besseren Zug finden
coach-show = Zeig es mir

## Puzzles

puzzles-blurb = Denk voraus
puzzles-rules = Kleine Bretter, auf denen der naheliegende Zug verliert. Ohne Uhr und ohne Mischen.
rating-rule = Jeder saubere erste Versuch ändert deine Wertung, und das nächste Rätsel passt dazu.
rating-loss = Zurücknehmen oder Aufgeben zählt als Fehlversuch.
mistakes-rule = Kleine Stellungen, die du in anderen Modi verloren hast, kommen nach ein paar Tagen hier wieder.
puzzle = Rätsel { $number }
friends-board = Geteiltes Brett
your-mistake = Aus deinem Spiel
rating = Wertung
rating-is = Wertung { $rating }
puzzle-rating = Wertung im Rätsel
puzzles-solved = Gelöst
solved = Gelöst!
dead-end = Sackgasse
next-puzzle = Nächstes Rätsel
can-you-save = Rettest du dieses Brett?
puzzle-rule = Löse es ohne Mischen. Die Reihenfolge zählt
mistake-returns = Hier hast du verloren. Schaffst du es jetzt?
idea-four = Vier gleiche: Welche gehören zusammen?
idea-corridor = Halte den anderen Steinen einen Weg frei
idea-slide = Was wird beim Rutschen begraben?
idea-ice = Lass einen Nachbarn übrig, der das Eis taut
idea-gates = Wann sollen die Tore aufgehen?

## Versus. A match is the best of three duels

versus-blurb = Eins gegen eins
versus-rules = Gleiches Brett, gleicher Start. Wer zuerst abräumt, gewinnt das Duell. Zwei Siege entscheiden.
duel-hint-rule = Nach einem Tipp kommt der nächste, wenn du { $seconds } Sekunden festhängst. Tipps in Folge brauchen länger.
who-has-keys = Spieler 1 hat die Maus. Spieler 2 hat die Pfeile, Enter und H.
computer-rival = Gegen Computer
two-players = Zu zweit
computer = Computer
you = Du
player = Spieler { $number }
attacks = Eisangriffe
about-attacks = Schnelle Paare senden Eis und tauen deins
handicap = Handicap
about-handicap = Gibt einer Seite weniger Steine
handicap-for = Weniger Steine für { $name }
side-wins = { $name } gewinnt!
best-of-three = Wer zwei Duelle gewinnt, holt das Match
match-over = Das Match ist entschieden
next-duel = Nächstes Duell
next-rival = Nächster Gegner
even-it-up = Mit Handicap

## The ways that tiles slide

shift-none = Nein
shift-down = Abwärts
shift-up = Aufwärts
shift-left = Nach links
shift-right = Nach rechts
shift-in-x = Schließen
shift-out-x = Öffnen
shift-in-y = Pressen
shift-out-y = Spalten
shift-shear-x = Versetzen
shift-shear-y = Wippe
shift-in = Nach innen
shift-out = Nach außen

## Statistics

games = Spiele
wins = Siege
best-streak = Beste Serie
best-times = Bestzeiten
stars = { $count ->
    [one] Stern
   *[other] Sterne
}
best-day-streak = Längste Tagesserie
all-stars = Sterne
counts = Alle Zahlen
friends = Freunde
tables-rule = Hier zählen nur saubere erste Versuche
your-speed = Dein Tempo
speed-rule = Deine sauberen Siege vom ersten bis zum neuesten, gewichtet nach Schwierigkeit
speed-none-yet = Gewinne ein paar Bretter ohne Tipp und sieh hier, wie du schneller wirst.
speed-gain = { $percent } % schneller als am Anfang

## Settings

effects = Effekte
music = Musik
haptics = Vibration
theme = Design
dark = Dunkel
light = Hell
system-theme = Auto
tiles = Steine
pictures = Bilder
characters = Zeichen
mahjong = Mahjong
corner-index = Mit Zahlen
language = Sprache
language-name = Deutsch
device-language = Gerätesprache
reduce-motion = Weniger Bewegung
left-handed = Linkshändig
count-pairs = Paare zählen
dead-end-alert = Sackgassen-Alarm
light-equals = Gleiche zeigen
assist = Hilfen
assist-rule = Hilfen gelten auf jedem Brett. Sterne gibt es weiter, aber der Versuch ist nicht sauber.
nickname = Spitzname
nickname-prompt = Dein Name in Renn-Links
on = An
off = Aus

## The line under each setting

about-theme = Nacht- oder Tagfarben
about-language = Für Menüs, Hinweise und Datum
about-reduce-motion = Kein Funkeln, Wirbeln oder Hüpfen
about-left-handed = Setzt den Tipp nach links
about-count-pairs = Zeigt, wie viele Paare frei sind
about-dead-end-alert = Warnt, wenn Mischen nötig wird
about-light-equals = Markiert Steine wie den gewählten
about-assist = Machen jedes Brett leichter
about-nickname = Freunde sehen ihn in deinen Rennen

## How to play

how-to-play = Anleitung
help-join = Tippe auf zwei gleiche Steine. Sie verschwinden, wenn eine freie Linie mit höchstens zwei Knicken sie verbindet.
help-hint = Der Tipp löst ein Paar. Ist kein Paar mehr frei, wird gemischt.
help-skip = Drei Sterne im letzten Level eines Kapitels öffnen das nächste.
help-stars = Ein Stern fürs Abräumen, einer ohne Tipp, einer ohne Mischen. Zurücknehmen kostet keinen, und wer vor die Sackgasse zurückgeht, holt ihren Stern zurück.
help-clean = Sauber ist ein Versuch ohne Tipp, Zurücknehmen und Hilfen. Nur er zählt als Bestzeit oder Rennen. Drei saubere Sterne sind die Krone. Ein Neustart ist ein neuer Versuch.

## When the game is open twice

elsewhere = Schon geöffnet
elsewhere-why = Das Spiel ist in einem anderen Tab oder Fenster offen. Dein Fortschritt kommt mit.
play-here = Hier spielen

## After a crash

report = Entschuldigung
report-intro = Das Spiel wurde zuletzt durch einen Fehler beendet. Dieser Text hilft bei einer Fehlermeldung.
fatal-no-gpu = { game-name } braucht Vulkan oder OpenGL ES 3. Beides startet hier nicht.
fatal-fault = { game-name } wird wegen eines Fehlers beendet. Bitte öffne es erneut.

## Sharing a board

share = Teilen
copied = Kopiert
not-copied = Nicht kopiert
bad-link = Kein spielbares Brett
link-unknown = Dieser Link führt zu keinem Brett. Vielleicht ist er abgeschnitten oder vertippt.
link-not-found = Kopiere zuerst einen Link oder eine Brettnummer und versuche es erneut.
link-too-large = Der Text ist größer als { $size } KB. Kopiere nur den Link.
link-future-day = Dieses Tagesbrett kommt erst noch. Versuche es an seinem Tag wieder.
link-unproved = Für dieses Brett wurde keine Lösung gefunden, daher startet es nicht.
ready = Bereit?
clock-waits = Die Uhr läuft erst, wenn du startest.
your-turn = Jetzt du: Tippe auf die zwei gleichen
well-done = Genau so! Gleich geht’s los …

## Races

race = Rennen
race-rules = Spiele dasselbe Brett und schlage die Zeit des Geists.
time-to-beat = Zielzeit
start-race = Start
race-best = Gegen Bestzeit
rematch = Revanche
watch = Ansehen
ghost = Geist
race-won = Du gewinnst!
race-lost = Der Geist gewinnt
friend-won = Dein Freund gewinnt
friend-score = Du: { $won } gewonnen, { $lost } verloren
answer-won = Deine Zeit hat gehalten. Du gewinnst!
answer-lost = Deine Zeit wurde geschlagen.
reply-won = Ich habe gegen { $name } gewonnen!
reply-lost = { $name } war schneller als ich.
reply-tied = { $name } und ich waren gleich schnell.
race-tied = Gleichstand!
race-margin = Um { $seconds },{ $tenths } s
race-message = Schlägst du meine { $time }?
race-illegal = Dieses Rennen verstößt gegen die Regeln und ist nicht spielbar.

## Export and Import

export = Exportieren
import = Importieren
export-is-long = Dein Fortschritt ist für manche Chat-Apps zu lang. Eine Datei passt immer.
as-file = Als Datei
as-text = Als Text
from-file = Datei öffnen
export-message = Mein Fortschritt in { game-name }. Kopiere die ganze Nachricht und wähle „{ import }“ unter „{ settings }“.
import-title = Importieren?
import-here = Hier
import-found = Kopie
import-keeps = Von jedem Rekord bleibt der bessere. Optionen und laufende Spiele kommen mit.
import-nothing-new = Das hast du alles schon.
cancel = Abbrechen
okay = OK
imported = Fortschritt importiert
import-prompt = Exportierten Text hier einfügen
not-imported = Nichts importiert
import-no-clipboard = Die Zwischenablage ist nicht lesbar. Erlaube das Einfügen und versuche es erneut.
import-not-found = Kopiere zuerst den exportierten Text oder öffne die Datei.
import-damaged = Der Text ist unvollständig oder defekt. Kopiere ihn ganz und versuche es erneut.
import-newer = Das stammt aus einer neueren Version. Aktualisiere zuerst das Spiel.
import-too-large = Der Text ist größer als { $size } KB. Kopiere nur die exportierte Nachricht.

## The web page. Each is one line of plain text

page-rule = Verbinde gleiche Steine mit einer Linie mit höchstens zwei Knicken.
page-loading = Wird geladen
page-no-script = Das Spiel braucht JavaScript.
page-no-download = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
page-no-webgl = Das Spiel braucht WebGL 2, das in diesem Browser fehlt oder abgeschaltet ist. Versuche es mit einem anderen.
page-too-old = Dieser Browser kann das WebAssembly des Spiels nicht ausführen. Aktualisiere ihn oder nimm einen anderen.
page-lost-webgl = Der Browser unterbricht immer wieder die Grafik des Spiels. Es kann helfen, andere Tabs zu schließen.
page-fault = Leider ist ein Fehler aufgetreten. Dieser Text hilft bei einer Fehlermeldung.
page-retry = Erneut versuchen
page-stalled = Der Download stockt. Prüfe deine Verbindung.
page-open-app = In der App öffnen
page-copy-this = Kopiere diesen Text und füge ihn ein, wo du willst.
page-copy-by-hand = Halte den Text gedrückt, um ihn zu kopieren.
page-copy = Kopieren
page-keep-title = Fortschritt behalten
page-keep-why = Ein Browser kann die Daten einer Website löschen. Mit dem Spiel auf dem Startbildschirm ist dein Fortschritt sicherer.
page-keep-how = Lass diese Meldung offen und tippe im Browser auf „Teilen“, dann auf „Zum Home-Bildschirm“. Dein Fortschritt kommt mit.
page-keep-add = Hinzufügen

## Privacy

privacy = Datenschutz
privacy-nothing = Dieses Spiel sammelt nichts. Es hat keine Werbung, kein Konto und kein Tracking.
privacy-stored = Fortschritt und Optionen bleiben auf deinem Gerät und in dessen Backup, falls du eins nutzt.
privacy-shared = Andere bekommen nur, was du selbst teilst. Ein Renn-Link enthält deine Züge, ihre Zeiten und deinen Spitznamen.

## Credits

credit-game = { game-name } (Lianliankan) { $version } ist freie Software unter der MIT- oder Apache-2.0-Lizenz. Klänge, Landschaften und Level sind eigene Werke.
credit-faces = Bilder: Noto Emoji von Google, Apache-2.0, um eine Kontur ergänzt.
credit-icons = Symbole: Phosphor Icons, MIT.
credit-fonts = Text: Nunito und Noto Sans CJK. Schriftzeichen: LXGW WenKai. Alle OFL-1.1.
credit-translations = Die Übersetzungen stammen von einem Sprachmodell. Korrekturen sind willkommen.
credit-crates = Erstellt mit Bevy. Es folgen alle Rust-Crates und die Lizenzen.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Zurück
spoken-close = Schließen
spoken-next = Weiter
spoken-previous = Vorherige
spoken-first = Zum Anfang
spoken-last = Zum Ende
spoken-pause = Pause
spoken-undo = Zug zurücknehmen
spoken-redo = Zug wiederholen
spoken-hint = Tipp: ein Paar lösen
spoken-erase = Löschen
spoken-locked = Gesperrt
spoken-start = Starten
spoken-unfinished = Angefangen
spoken-stars = Sterne: { $stars } von 3
spoken-star-total = Sterne: { $stars } von { $total }
spoken-shift = Steine rutschen: { $shift }
spoken-board = Zeilen: { $rows }. Spalten: { $columns }
spoken-cell = { $content }, Zeile { $row }, Spalte { $column }
spoken-stone = Fels
spoken-empty = Leer
spoken-selected = Ausgewählt: { $face }
spoken-released = Nichts ausgewählt
spoken-cleared = Paar entfernt: { $face }
spoken-slid = Die Steine sind gerutscht
spoken-tiles-left = { $count ->
    [one] { $count } Stein übrig
   *[other] { $count } Steine übrig
}
spoken-time-left = Restzeit: { $time }
spoken-same-face = Nächster gleicher Stein
spoken-show = Ein Paar zeigen
spoken-frozen = { $face }, vereist
spoken-key = { $face }, öffnet die Tore
spoken-gate = Tor
spoken-thawed = { $count ->
    [one] { $count } Stein aufgetaut
   *[other] { $count } Steine aufgetaut
}
spoken-opened = Die Tore sind offen
spoken-shuffled = Die Steine wurden gemischt
spoken-shape = Form { $number }
spoken-race = Du { $you }, Geist { $ghost }, von { $pairs } Paaren
spoken-skip = Vorspringen
try-clean = Sauberer Versuch
try-not-clean = Kein sauberer Versuch. Warum?
spoken-stretches = schnell, mittel, langsam
spoken-standing = { $name }. Gewonnene Duelle: { $wins }. Steine übrig: { $tiles }
spoken-ice-coming = Gleich kommt Eis
spoken-beaten = Besiegt
spoken-pictures =
    Kirschen, Schmetterling, Kaktus, Stern, Panda,
    Karotte, Trauben, Mond, Delfin, Pilz,
    Schildkröte, Schirm, Fuchs, Melone, Anker,
    Schneeflocke, Pinguin, Schlüssel, Kleeblatt, Flamingo,
    Regenbogen, Ananas, Krabbe, Edelstein, Schnecke,
    Segelboot, Dinosaurier, Laterne, Hase, Brezel,
    Tanne, Lutscher, Zylinder, Fisch, Teekanne,
    Blüte, Gitarre, Glocke, Marienkäfer, Herz
spoken-characters =
    Mitte, Berg, Wasser, Mond, Eins,
    Glück, Herz, Gold, Feld, Wolke,
    Fluss, Sonne, Bambus, Mensch, Vogel,
    Blume, Tür, Regen, Flug, Reis,
    Freude, Jade, Kiesel, Wind, Feuer,
    Tee, Geschmack, Schaf, Drache, Klein,
    Boot, Fisch, Musik, Brunnen, Kind,
    Rückkehr, Licht, Stern, Wald, Norden
spoken-mahjong =
    Zahl 1, Kreis 1, Bambus 1, Roter Drache, Ostwind,
    Bambus 8, Kreis 9, Weißer Drache, Kreis 3, Zahl 5,
    Bambus 2, Kreis 7, Bambus 3, Pflaume, Kreis 5,
    Kreis 2, Nordwind, Grüner Drache, Bambus 4, Lotus,
    Chrysantheme, Zahl 3, Zahl 9, Kreis 8, Bambus 5,
    Narzisse, Bambus 6, Zahl 7, Westwind, Bambus 7,
    Bambus 9, Orchidee, Südwind, Kreis 6, Zahl 4,
    Pfingstrose, Zahl 6, Zahl 2, Zahl 8, Kreis 4
