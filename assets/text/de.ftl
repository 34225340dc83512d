### German. Written by a language model: corrections are welcome.

## Home and modes

game-name = Shisen-Sho
tagline = Jedes Brett ist lösbar
journey = Reise
classic = Klassisch
daily = Täglich
free-play = Frei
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
chapter = Kapitel { $chapter } von { $chapters }
chapter-number = Kapitel { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Tippe auf zwei gleiche Steine
teach-turns = Die Linie hat höchstens zwei Knicke
teach-outside = Die Linie darf außen herum laufen
teach-hint = Die Lampe löst ein Paar. Halten löst mehr
teach-shuffle = Ist kein Paar frei, wird gratis gemischt
teach-stones = Felsen sperren den Weg und bleiben liegen
teach-shift = Nach jedem Paar rutschen die Steine so
teach-ice = Eis taut, wenn ein Stein daneben geht
teach-gates = Die zwei Schlüssel öffnen die Tore
teach-skip = Ohne Hilfe gelöst, öffnet es ein Kapitel
shuffled = Kein Paar mehr frei: Es wird gemischt
different-faces = Diese beiden sind verschieden
blocked = Versperrt: kein Weg mit zwei Knicken
frozen = Vereist: Löse erst einen Stein daneben
melted = Kein Weg: Eis und Tore verschwinden
board-lost = Ohne Mischen geht das nicht mehr auf
hint-cost = –{ $seconds } s
rewind = Zurückspulen
pairs = Paare
combo = Kombo ×{ $multiplier }
cannot-save = Speichern ist gerade nicht möglich
save-damaged = Defekter Spielstand wurde beiseitegelegt
save-part-lost = Defekter Teil des Spielstands ausgelassen
save-unreadable = Spielstand noch unlesbar, bleibt erhalten
save-newer = Spielstand neuerer Version bleibt erhalten

## Pausing and asking

paused = Pause
best = Rekord
tiles-left = { $count ->
    [one] Stein übrig
   *[other] Steine übrig
}
restart = Neu starten
shuffle-tiles = Mischen
ask-discard = Neues Spiel beginnen?
ask-restart = Brett neu starten?
will-be-lost = Deine Züge gehen verloren: { $games }
list = { $first }, { $second }
keep-playing = Abbrechen
ask-clear = Statistik löschen?
will-be-cleared = Zähler, Bestzeiten und Bestenliste werden gelöscht. Die Sterne aus Reise und Tagesbrettern bleiben.
clear = Löschen

## Results

cleared = Geschafft!
stage-cleared = Runde geschafft!
run-won = Durchgespielt!
journey-done = Reise vollendet!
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
no-record = Rekorde nur im ersten Versuch ohne Hilfe
unranked = Kein Rekord
aid-hint = Kein Rekord: Tipp benutzt
aid-undo = Kein Rekord: Zug zurückgenommen
aid-seen = Kein Rekord: Du kennst dieses Brett
aid-pair-count = Kein Rekord mit „{ count-pairs }“
aid-alert = Kein Rekord mit „{ warn-when-lost }“
aid-shown = Kein Rekord: Paar gezeigt
aid-shuffle = Kein Rekord: selbst gemischt
aid-equal = Kein Rekord mit „{ light-equal }“
retry-board = Gleiches Brett
retry-stage = Gleiche Runde
show-result = Ergebnis
star-rule = Ohne Tipp drei Sterne, bis drei Tipps zwei
flawless = Makellos!
flawless-rule = Ohne Hilfe und Sackgasse gibt es die Krone
next-level = Nächstes Level
next-stage = Nächste Runde

## Setting up a game

classic-blurb = Gegen die Uhr
classic-rules = Fünf Runden gegen die Uhr. Paare bringen Zeit, schnelle Paare eine Kombo, Tipps kosten Zeit.
best-runs = Bestenliste
best-score = Rekord: { $score }
new-run = Neues Spiel
pace-relaxed = Ruhig
pace-steady = Normal
pace-fast = Schnell
daily-blurb = Heute ein neues Brett
daily-done = Für heute geschafft
daily-rules = Ein Brett pro Tag, für alle gleich. Die letzten sieben Tage bleiben offen.
today = Heute
play-today = Tagesbrett spielen
free-blurb = Deine Regeln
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
paste = Einfügen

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
streak = Serie
best-times = Bestzeiten
stars = { $count ->
    [one] Stern
   *[other] Sterne
}
best-day-streak = Längste Serie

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
corner-index = Eckzeichen
language = Sprache
language-name = Deutsch
device-language = Gerätesprache
reduce-motion = Weniger Bewegung
left-handed = Linkshändig
count-pairs = Paare zählen
warn-when-lost = Sackgassen-Alarm
light-equal = Gleiche zeigen
on = An
off = Aus

## The line under each setting

about-effects = Töne beim Tippen und bei Paaren
about-music = Eine leise Melodie im Hintergrund
about-haptics = Leichtes Vibrieren beim Spielen
about-theme = Nacht- oder Tagfarben
about-tiles = Was die Steine zeigen
about-corner-index = Ziffer oder Buchstabe bei Mahjong
about-language = Für Menüs, Hinweise und Datum
about-reduce-motion = Kein Funkeln, Wirbeln oder Hüpfen
about-left-handed = Setzt die Lampe nach links
about-count-pairs = Zeigt, wie viele frei sind. Kein Rekord
about-warn-when-lost = Warnt vor dem Mischen. Kein Rekord
about-light-equal = Markiert gleiche Steine. Kein Rekord

## How to play

how-to-play = Anleitung
help-join = Tippe auf zwei gleiche Steine. Sie verschwinden, wenn eine freie Linie mit höchstens zwei Knicken sie verbindet.
help-outside = Die Linie darf außen herum laufen. Räume alle Steine ab, um zu gewinnen.
help-hint = Die Lampe löst ein Paar. Halte sie gedrückt für mehr.
help-shuffle = Jedes Brett ist lösbar. Ist kein Paar mehr frei, wird gratis gemischt.
help-shift = Auf manchen Brettern rutschen die Steine nach jedem Paar. Ein Pfeil zeigt, wohin.
help-undo = Ohne Uhr kannst du Züge zurücknehmen und wiederholen. Halten für mehrere.
help-stones = Felsen sperren den Weg und bewegen sich nie.
help-ice = Ein vereister Stein ist nicht wählbar und rutscht nicht. Er taut, wenn ein Stein daneben geht.
help-gates = Tore sperren den Weg, bis die zwei Steine mit Schlüssel weg sind.
help-show = Das Auge zeigt ein Paar, ohne es zu lösen. Mischen kannst du in der Pause.
help-race = Gewinne „{ daily }“ oder „{ free-play }“ ohne Hilfe, dann sendet „{ share }“ ein Rennen gegen deinen Geist.
help-skip = Löse das letzte Level eines Kapitels ohne Hilfe, um vorzuspringen.
help-stars = Ohne Tipp gibt es drei Sterne, mit bis zu drei Tipps zwei.
help-classic = Klassisch heißt fünf Runden gegen die Uhr. Paare bringen Zeit, Tipps kosten Zeit.
help-daily = Das Tagesbrett ist für alle gleich. Die letzten sieben Tage bleiben offen.
help-records = Rekorde gibt es nur im ersten Versuch, ohne Tipps, Zurücknehmen, eigenes Mischen und die so markierten Optionen.

## After a crash

report = Entschuldigung
report-intro = Das Spiel wurde zuletzt durch einen Fehler beendet. Dieser Text hilft bei einer Fehlermeldung.
fatal-no-gpu = { game-name } braucht Vulkan oder OpenGL ES 3. Beides startet hier nicht.
fatal-fault = { game-name } wird wegen eines Fehlers beendet. Bitte öffne es erneut.

## Sharing a board

share = Teilen
copied = Kopiert
not-copied = Nicht kopiert
bad-link = Brett nicht gefunden
link-unknown = Dieser Link führt zu keinem Brett. Vielleicht ist er abgeschnitten oder vertippt.
day-closed = Tag nicht verfügbar
link-closed-day = Der Link führt zu einem Tagesbrett, das vorbei ist oder erst kommt. Offen sind heute und die letzten sieben Tage.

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
race-tied = Gleichstand!
race-margin = Um { $seconds },{ $tenths } s
race-aided = Du hattest Hilfe
race-message = Ich habe es in { $time } geschafft. Bist du schneller? Öffne den Link, oder kopiere diese Nachricht und tippe unter „{ free-play }“ auf „{ paste }“.
bad-race = Kein Rennen
race-not-found = Kopiere zuerst ein Rennen, einen Link oder eine Brettnummer und versuche es erneut.
race-damaged = Das Rennen ist unvollständig oder defekt. Kopiere es ganz und versuche es erneut.
race-illegal = Dieses Rennen verstößt gegen die Regeln und ist nicht spielbar.
race-too-large = Der Text ist größer als { $size } KB. Kopiere nur das Rennen.

## Export and Import

progress = Fortschritt
export = Exportieren
import = Importieren
about-export = Dein Fortschritt als Text
about-import = Liest den kopierten Text ein
export-message = Mein Fortschritt in { game-name }. Kopiere die ganze Nachricht und wähle „{ import }“ unter „{ settings }“.
import-title = Importieren?
import-here = Hier
import-found = Kopie
import-keeps = Von jedem Rekord bleibt der bessere.
import-nothing-new = Nichts darin ist besser als dein Stand.
cancel = Abbrechen
okay = OK
imported = Fortschritt importiert
import-prompt = Exportierten Text hier einfügen
not-imported = Nichts importiert
import-no-clipboard = Die Zwischenablage ist nicht lesbar. Erlaube das Einfügen und versuche es erneut.
import-not-found = Kopiere zuerst den exportierten Text und versuche es erneut.
import-damaged = Der Text ist unvollständig oder defekt. Kopiere ihn ganz und versuche es erneut.
import-newer = Das stammt aus einer neueren Version. Aktualisiere zuerst das Spiel.
import-too-large = Der Text ist größer als { $size } KB. Kopiere nur die exportierte Nachricht.

## The web page, while the game loads or when it cannot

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
