### French. Written by a language model: corrections are welcome.

## Home and modes

game-name = Shisen-Sho
tagline = Chaque grille a une solution
journey = Voyage
classic = Classique
daily = Quotidien
free-play = Jeu libre
puzzles = Énigmes
versus = Versus
custom = Votre grille
statistics = Statistiques
settings = Réglages
credits = Crédits
continue = Continuer
continue-with = Continuer · { $game }
home = Accueil
play-again = Rejouer
new-game = Nouvelle partie
level = Niveau { $level }
stage = Manche { $stage } sur { $stages }
board-number = N° { $number }
date = { $day ->
    [1] 1er { $month }
   *[other] { $day } { $month }
}
months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
month-names = Janvier, Février, Mars, Avril, Mai, Juin, Juillet, Août, Septembre, Octobre, Novembre, Décembre
month-of-year = { $month } { $year }
weekdays = lun. mar. mer. jeu. ven. sam. dim.

## Chapters of the Journey

tea-garden = Jardin de thé
bamboo-grove = Bambouseraie
stone-forest = Forêt de pierre
waterfall = Cascade
long-river = Long fleuve
lotus-pond = Étang aux lotus
singing-dunes = Dunes chantantes
rice-terraces = Rizières
lantern-town = Cité des lanternes
moon-peak = Pic de la Lune
snow-valley = Vallée des neiges
palace-gate = Porte du palais
chapter-number = Chapitre { $chapter }
chapter-done = Chapitre terminé !
next-chapter = À suivre : { $name }
album = Album
album-rule = Chaque étoile dévoile un morceau de la carte postale du chapitre

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = Tout commence dans les collines de thé
about-bamboo-grove = De l’ombre, et des grilles plus grandes
about-stone-forest = De vieux rochers barrent la route
about-waterfall = Ici, les tuiles tombent comme l’eau
about-long-river = Le courant pousse les tuiles de côté
about-lotus-pond = Les tuiles se rejoignent en pétales
about-singing-dunes = Le vent écarte les tuiles comme du sable
about-rice-terraces = Chaque champ glisse à sa façon
about-lantern-town = Les tuiles dansent comme des étincelles
about-moon-peak = Le col exige tout votre savoir-faire
about-snow-valley = Le gel retient certaines tuiles
about-palace-gate = Trouvez les clés, les portes s’ouvrent
about-endless = La route continue, toujours nouvelle

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Bienvenue, Cour, Plateau à thé, Tasse, Puits, Camélia, Feuille de thé, Cœur, Haies, Maison de thé, Caisse à thé, Théière
shapes-bamboo-grove = Bambou, Parapluie, Champignon, Papillon, Tortue, Lapin, Renard, Clé, Panda, Natte, Pin, Grand cœur
shapes-stone-forest = Premiers rochers, Hibou, Chat, Pierres de gué, Porte de pierre, Coccinelle, Épée dans le roc, Vieille pièce, Gardien de pierre, Dé, Piliers, Pagode
shapes-waterfall = Premières gouttes, Cascade, Montagne, Brûle-parfum, Château, Brume, Raisin, Stalactites, Cactus, Méduse, Grandes chutes, Rideau d’eau
shapes-long-river = Au fil de l’eau, Fanion, Peigne, Voile, Berge, Vers l’amont, Barrage, Canard, Croissant, Marches du quai, Trois Gorges, Grande vague
shapes-lotus-pond = Bouton de lotus, Carpe koï, Vase, Lotus en fleur, Sablier, Reflet, Nénuphar, Roseaux, Libellule, Poisson rouge, Machaon, Grenouille
shapes-singing-dunes = Sables fendus, Canyon, Serrure, Scarabée, Grotte, Mirage, Dunes, Tapis volant, Oasis, Porte des caravanes, Crocodile, Œil du désert
shapes-rice-terraces = Première terrasse, Deux champs, Sentier sinueux, Écluses, Éclair, Mont et vallée, Jeunes pousses, Escalier, Hirondelle, Roue à eau, Yin et yang, Moisson
shapes-lantern-town = Lampion, Cerf-volant, Carrefour, Tambour, Toupie, Feu d’artifice, Porte de lune, Treillis, Quatre cours, Lanterne du palais, Lanterne de fête, Pluie d’étoiles
shapes-moon-peak = Contreforts, Fleuve d’argent, Drapeaux de prière, Lapin de jade, Papillon lune, Cloche du temple, Nouvelle lune, Nuages bas, Col, Éclipse, Palais de la Lune, Pleine lune
shapes-snow-valley = Premier givre, Bonhomme de neige, Flocon, Moufle, Pin enneigé, Congère, Igloo, Cascade gelée, Manchot, Glacier, Lac gelé, Cristal de glace
shapes-palace-gate = Portillon, Cadenas, Trésor, Corps de garde, Trappe, Paravent, Cage à oiseaux, Double porte, Jardin d’hiver, Porte tambour, Salle du trône, Palais d’hiver

## On the board. Each notice must fit one line of a small phone

teach-join = Touchez deux tuiles identiques
teach-turns = Le trait peut tourner, deux fois au plus
teach-outside = Le trait peut passer par l’extérieur
teach-hint = L’indice ôte une paire. Maintenez pour plus
teach-shuffle = Plus de paire ? Les tuiles se mélangent
teach-stones = Les rochers, immobiles, bloquent le trait
teach-shift = À chaque paire, les tuiles suivent les flèches
teach-ice = La glace fond quand une tuile voisine part
teach-gates = Retirez les deux clés pour ouvrir les portes
teach-skip = Trois étoiles ici ouvrent le chapitre suivant
shuffled = Plus de paire : les tuiles sont mélangées
different-faces = Ces deux tuiles sont différentes
blocked = Bloqué : aucun chemin en deux virages
frozen = Gelée : retirez d’abord une tuile voisine
melted = Sans issue : glace et portes disparaissent
board-lost = Il faudra mélanger cette grille
hint-cost = –{ $seconds } s
hint-paid = Un indice coûte du temps et votre combo
rewind = Revenir
pairs = Paires
combo = Combo ×{ $multiplier }
cannot-save = Sauvegarde impossible pour le moment
import-not-kept = Importé, mais impossible de sauvegarder
save-damaged = Sauvegarde abîmée mise de côté
save-part-lost = Un bout abîmé de la sauvegarde est ignoré
save-unreadable = Sauvegarde encore illisible, mais conservée
save-newer = Sauvegarde plus récente laissée intacte

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Essai pur : ni indice, ni annulation, ni aide
why-clean-second-try = Un second essai pur
why-hint = Pas un essai pur : indice utilisé
why-paid-hint = Indice utilisé. Un record reste possible
why-undo = Pas un essai pur : coup annulé
why-assist = Pas un essai pur : une aide était active
why-shuffle = Pas un essai pur : mélange demandé
why-coach = Pas un essai pur : coach consulté
second-try = Second essai
assist-is-on = Une aide est active : aucun essai n’est pur

## Pausing and asking

paused = Pause
best = Record
tiles-left = { $count ->
    [one] Tuile
   *[other] Tuiles
}
restart = Recommencer
shuffle-tiles = Mélanger
challenge = Défier
ask-discard = Nouvelle partie ?
ask-restart = Recommencer ?
will-be-lost = Vos coups seront perdus : { $games }
list = { $first }, { $second }
keep-playing = Annuler
ask-clear = Effacer les stats ?
will-be-cleared = Les totaux, meilleurs temps, meilleurs scores et votre courbe de vitesse seront effacés. Vos étoiles restent.
clear = Effacer

## Results

cleared = Bravo !
stage-cleared = Manche gagnée !
run-won = Partie gagnée !
time-up = Temps écoulé
time = Temps
hints = { $count ->
    [one] Indice
   *[other] Indices
}
score = Score
day-streak = { $count ->
    [one] Jour de suite
   *[other] Jours de suite
}
new-record = Nouveau record !
retry-board = Même grille
retry-stage = Même manche
show-result = Résultat
lost-hint-star = Sans indice, gagnez la deuxième étoile
lost-shuffle-star = Sans mélange, gagnez la troisième étoile
lost-both-stars = Une étoile de plus sans indice, une sans mélange
crown = Couronne
crown-won = Essai pur à trois étoiles : la couronne !
your-pace = Votre rythme au fil de la grille
try-again = Réessayer
next-level = Niveau suivant

## Setting up a game

classic-blurb = Contre la montre
classic-rules = Cinq manches contre la montre. Les paires donnent du temps, la vitesse des combos ; les indices coûtent du temps.
best-runs = Meilleurs scores
new-run = Nouvelle partie
pace-relaxed = Calme
pace-steady = Normal
pace-fast = Rapide
daily-blurb = La grille du jour
daily-done = Fini pour aujourd’hui
today = Aujourd’hui
play-today = Jouer la grille du jour
free-blurb = À votre façon
easy = Facile
medium = Moyen
hard = Difficile
options = Plus d’options
size = Taille
shape = Forme
rectangle = Simple
copies = Par motif
stones = Rochers
ice = Glace
gates = Portes
no-stones = Sans
few-stones = Peu
many-stones = Beaucoup
shift = Glissement
timed = Chrono
enter-number = Numéro de grille
keypad-rules = Saisissez le numéro de grille d’un ami
no-such-board = Cette grille n’existe pas. Vérifiez le numéro
number-unfinished = Vérifiez, ou tapez les trois derniers chiffres
number-may-go-on = S’il reste trois chiffres, tapez-les aussi
paste = Coller

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Voir pourquoi
coach-thinking = Le coach réfléchit…
coach-lost-from-start = Aucun coup n’aurait sauvé cette grille
coach-undecided = Le coach ne peut pas prouver quel coup a perdu
coach-mistake = Cette paire vous a fait perdre
coach-watch = Regardez la suite
coach-buried = Le glissement a enseveli ces tuiles
coach-trapped = Ces tuiles restent coincées
coach-search = Trouvez une paire gagnante
coach-wins = Ça gagne !
coach-loses-too = Ça perd aussi
coach-unjudged = Le coach ne sait pas si ce coup gagne
coach-why = Pourquoi ?
coach-find = Trouver mieux
coach-show = Montrez-moi

## Puzzles

puzzles-blurb = Un coup d’avance
puzzles-rules = De petites grilles où le coup évident perd. Ni chrono ni mélange.
rating-rule = Chaque premier essai pur modifie votre cote, et l’énigme suivante s’y adapte.
rating-loss = Annuler un coup ou abandonner compte comme un échec.
mistakes-rule = Les petites positions perdues dans d’autres modes reviennent ici après quelques jours.
puzzle = Énigme { $number }
friends-board = Grille d’un ami
your-mistake = Tirée de votre partie
rating = Cote
rating-is = Cote { $rating }
puzzle-rating = Cote aux énigmes
puzzles-solved = Résolues
solved = Résolue !
dead-end = Impasse
next-puzzle = Énigme suivante
can-you-save = Sauverez-vous cette grille ?
puzzle-rule = Videz-la sans mélange. L’ordre compte
mistake-returns = Vous l’aviez perdue. Et cette fois ?
idea-four = Quatre pareilles : lesquelles associer ?
idea-corridor = Laissez un passage aux autres tuiles
idea-slide = Que va ensevelir le glissement ?
idea-ice = Gardez une voisine pour fondre la glace
idea-gates = Quand faut-il ouvrir les portes ?

## Versus. A match is the best of three duels

versus-blurb = Face à face
versus-rules = Même grille, même départ. Le premier à la vider gagne. En deux duels gagnants.
duel-hint-rule = Après un indice, le suivant vient si vous bloquez { $seconds } secondes. Les indices à la suite tardent plus.
who-has-keys = Le joueur 1 a la souris. Le joueur 2 a les flèches, Entrée et H.
computer-rival = Contre l’ordi
two-players = Deux joueurs
computer = Ordi
you = Vous
player = Joueur { $number }
attacks = Attaques de glace
about-attacks = Jouer vite gèle l’autre et vous dégèle
handicap = Handicap
about-handicap = Donne moins de tuiles à un joueur
handicap-for = Moins de tuiles pour { $name }
side-wins = { $name } gagne !
best-of-three = Deux duels gagnés remportent le match
match-over = Le match est joué
next-duel = Duel suivant
next-rival = Rival suivant
even-it-up = Équilibrer

## The ways that tiles slide

shift-none = Aucun
shift-down = En bas
shift-up = En haut
shift-left = À gauche
shift-right = À droite
shift-in-x = Fermer
shift-out-x = Ouvrir
shift-in-y = Presser
shift-out-y = Fendre
shift-shear-x = Croiser
shift-shear-y = Bascule
shift-in = Au centre
shift-out = Aux coins

## Statistics

games = Parties
wins = Victoires
best-streak = Série record
best-times = Meilleurs temps
stars = { $count ->
    [one] Étoile
   *[other] Étoiles
}
best-day-streak = Record de jours de suite
all-stars = Étoiles
counts = Tous les chiffres
friends = Amis
tables-rule = Seuls les premiers essais purs comptent ici
your-speed = Votre vitesse
speed-rule = Vos essais purs gagnés, du premier au dernier, selon la difficulté de chaque grille
speed-none-yet = Gagnez quelques grilles sans indice, et suivez vos progrès ici.
speed-gain = { $percent } % plus rapide qu’à vos débuts

## Settings

effects = Effets
music = Musique
haptics = Vibration
theme = Thème
dark = Sombre
light = Clair
system-theme = Auto
tiles = Tuiles
pictures = Images
characters = Caractères
mahjong = Mah-jong
corner-index = Avec chiffres
language = Langue
language-name = Français
device-language = Langue de l’appareil
reduce-motion = Moins d’animations
left-handed = Mode gaucher
count-pairs = Compter les paires
dead-end-alert = Alerte d’impasse
light-equals = Voir les jumelles
assist = Aides
assist-rule = Les aides valent pour toutes les grilles. Vous gagnez toujours des étoiles, mais l’essai n’est pas pur.
nickname = Pseudo
nickname-prompt = Votre nom dans les liens de course
on = Oui
off = Non

## The line under each setting

about-theme = Couleurs de nuit ou de jour
about-language = Pour les menus, conseils et dates
about-reduce-motion = Sans étincelles ni rebonds
about-left-handed = Place l’indice à gauche
about-count-pairs = Affiche le nombre de paires jouables
about-dead-end-alert = Prévient quand un mélange s’annonce
about-light-equals = Éclaire les jumelles de la tuile choisie
about-assist = Un coup de pouce sur chaque grille
about-nickname = Vos amis le voient dans vos courses

## How to play

how-to-play = Comment jouer
help-join = Touchez deux tuiles identiques. Elles disparaissent si un trait libre les relie en deux virages au plus.
help-hint = L’indice retire une paire. S’il n’y a plus de paire, les tuiles se mélangent.
help-skip = Trois étoiles au dernier niveau d’un chapitre ouvrent le suivant.
help-stars = Une étoile pour la grille vidée, une sans indice, une sans mélange. Annuler ne coûte rien, et revenir avant une impasse rend cette étoile.
help-clean = Un essai pur se joue sans indice, annulation ni aide. Lui seul donne un meilleur temps ou une course. À trois étoiles, c’est la couronne. Recommencer lance un nouvel essai.

## When the game is open twice

elsewhere = Déjà ouvert ailleurs
elsewhere-why = Le jeu est ouvert dans un autre onglet ou une autre fenêtre. Votre progression vous suit.
play-here = Jouer ici

## After a crash

report = Désolé
report-intro = Le jeu s’est fermé sur une erreur la dernière fois. Ce texte aidera à signaler le problème.
fatal-no-gpu = { game-name } exige Vulkan ou OpenGL ES 3. Aucun ne démarre sur cet appareil.
fatal-fault = { game-name } doit fermer à cause d’une erreur. Veuillez le rouvrir.

## Sharing a board

share = Partager
copied = Copié
not-copied = Non copié
bad-link = Aucune grille à jouer
link-unknown = Ce lien ne mène à aucune grille. Il est peut-être tronqué ou mal saisi.
link-not-found = Copiez d’abord le lien ou le numéro de grille d’un ami, puis réessayez.
link-too-large = Le texte dépasse { $size } Ko. Ne copiez que le lien.
link-future-day = Cette grille quotidienne est encore à venir. Revenez le jour venu.
link-unproved = Aucune solution n’a été trouvée pour cette grille : elle ne sera pas jouée.
ready = On y va ?
clock-waits = Le chrono attend votre départ.
your-turn = À vous : touchez les deux tuiles identiques
well-done = C’est ça ! Préparez-vous…

## Races

race = Course
race-rules = Jouez la même grille et battez le temps du fantôme.
time-to-beat = Temps à battre
start-race = Commencer
race-best = Défier son record
rematch = Revanche
watch = Regarder
ghost = Fantôme
race-won = Vous gagnez !
race-lost = Le fantôme gagne
friend-won = Votre ami gagne
friend-score = Vous : { $won } gagné, { $lost } perdu
answer-won = Votre temps a tenu. Vous gagnez !
answer-lost = Votre ami a battu votre temps.
reply-won = J’ai battu { $name } !
reply-lost = J’ai perdu contre { $name }.
reply-tied = Égalité entre { $name } et moi.
race-tied = Égalité !
race-margin = De { $seconds },{ $tenths } s
race-message = Qui fait mieux que { $time } ?
race-illegal = Cette course enfreint les règles et ne peut pas être jouée.

## Export and Import

export = Exporter
import = Importer
export-is-long = Votre progression est trop longue pour certaines messageries. Un fichier passe toujours.
as-file = En fichier
as-text = En texte
from-file = Ouvrir un fichier
export-message = Ma progression dans { game-name }. Copiez tout ce message, puis choisissez { import } dans { settings }.
import-title = Importer ?
import-here = Ici
import-found = Copie
import-keeps = Le meilleur de chaque record est gardé. Les réglages et les parties en cours suivent.
import-nothing-new = Vous avez déjà tout cela.
cancel = Annuler
okay = OK
imported = Progression importée
import-prompt = Collez ici le texte exporté
not-imported = Rien n’a été importé
import-no-clipboard = Le presse-papiers est illisible. Autorisez le collage et réessayez.
import-not-found = Copiez d’abord le texte exporté, ou ouvrez son fichier.
import-damaged = Le texte est tronqué ou abîmé. Copiez-le en entier et réessayez.
import-newer = Ce texte vient d’une version plus récente. Mettez le jeu à jour.
import-too-large = Le texte dépasse { $size } Ko. Ne copiez que le message exporté.

## The web page. Each is one line of plain text

page-rule = Reliez les tuiles identiques d’un trait à deux virages au plus.
page-loading = Chargement
page-no-script = Le jeu a besoin de JavaScript.
page-no-download = Impossible de télécharger le jeu. Vérifiez votre connexion.
page-no-webgl = Le jeu a besoin de WebGL 2, absent ou désactivé dans ce navigateur. Essayez-en un autre.
page-too-old = Ce navigateur ne peut pas exécuter le WebAssembly du jeu. Mettez-le à jour ou essayez-en un autre.
page-lost-webgl = Le navigateur interrompt sans cesse l’affichage du jeu. Essayez de fermer d’autres onglets.
page-fault = Désolé, le jeu a rencontré une erreur. Ce texte aidera à signaler le problème.
page-retry = Réessayer
page-stalled = Le téléchargement est bloqué. Vérifiez votre connexion.
page-open-app = Ouvrir dans l’appli
page-copy-this = Copiez ce texte, puis collez-le où vous voulez.
page-copy-by-hand = Appuyez longuement sur le texte pour le copier.
page-copy = Copier
page-keep-title = Gardez votre progression
page-keep-why = Un navigateur peut effacer les données d’un site. Votre progression est mieux protégée avec le jeu sur l’écran d’accueil.
page-keep-how = Sans fermer ce message, touchez Partager dans le navigateur, puis Sur l’écran d’accueil. Votre progression suivra.
page-keep-add = Ajouter

## Privacy

privacy = Vie privée
privacy-nothing = Ce jeu ne collecte rien. Ni publicité, ni compte, ni pistage.
privacy-stored = Votre progression et vos réglages restent sur votre appareil, et dans sa sauvegarde si vous en avez une.
privacy-shared = Rien n’est transmis, sauf ce que vous partagez. Un lien de course contient vos coups, leurs temps et votre pseudo.

## Credits

credit-game = { game-name } (Lianliankan) { $version } est un logiciel libre, sous licence MIT ou Apache-2.0. Ses sons, décors et niveaux sont originaux.
credit-faces = Images des tuiles : Noto Emoji de Google, Apache-2.0, avec un contour ajouté.
credit-icons = Icônes : Phosphor Icons, MIT.
credit-fonts = Texte : Nunito et Noto Sans CJK. Caractères : LXGW WenKai. Tous sous OFL-1.1.
credit-translations = Les traductions ont été écrites par un modèle de langage. Vos corrections sont bienvenues.
credit-crates = Créé avec Bevy. Les pages suivantes listent les crates Rust et les licences.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Retour
spoken-close = Fermer
spoken-next = Suivant
spoken-previous = Précédent
spoken-first = Premier
spoken-last = Dernier
spoken-pause = Pause
spoken-undo = Annuler le coup
spoken-redo = Rétablir le coup
spoken-hint = Indice : retirer une paire
spoken-erase = Effacer
spoken-locked = Verrouillé
spoken-start = Commencer
spoken-unfinished = En cours
spoken-stars = Étoiles : { $stars } sur 3
spoken-star-total = Étoiles : { $stars } sur { $total }
spoken-shift = Glissement : { $shift }
spoken-board = Lignes : { $rows }. Colonnes : { $columns }
spoken-cell = { $content }, ligne { $row }, colonne { $column }
spoken-stone = Rocher
spoken-empty = Vide
spoken-selected = Sélection : { $face }
spoken-released = Aucune sélection
spoken-cleared = Paire retirée : { $face }
spoken-slid = Les tuiles ont glissé
spoken-tiles-left = { $count ->
    [one] Il reste { $count } tuile
   *[other] Il reste { $count } tuiles
}
spoken-time-left = Temps restant : { $time }
spoken-same-face = Tuile identique suivante
spoken-show = Montrer une paire
spoken-frozen = { $face }, sous la glace
spoken-key = { $face }, ouvre les portes
spoken-gate = Porte fermée
spoken-thawed = { $count ->
    [one] { $count } tuile dégelée
   *[other] { $count } tuiles dégelées
}
spoken-opened = Les portes se sont ouvertes
spoken-shuffled = Les tuiles ont été mélangées
spoken-shape = Forme { $number }
spoken-race = Vous { $you }, fantôme { $ghost }, sur { $pairs } paires
spoken-skip = Passer à la suite
try-clean = Essai pur
try-not-clean = Pas un essai pur. Pourquoi ?
spoken-stretches = rapide, régulier, lent
spoken-standing = { $name }. Duels gagnés : { $wins }. Tuiles restantes : { $tiles }
spoken-ice-coming = La glace arrive
spoken-beaten = Battu
spoken-pictures =
    cerises, papillon, cactus, étoile, panda,
    carotte, raisin, lune, dauphin, champignon,
    tortue, parapluie, renard, pastèque, ancre,
    flocon, manchot, clé, trèfle, flamant,
    arc-en-ciel, ananas, crabe, diamant, escargot,
    voilier, dinosaure, lanterne, lapin, bretzel,
    sapin, sucette, chapeau, poisson, théière,
    fleur, guitare, cloche, coccinelle, cœur
spoken-characters =
    milieu, montagne, eau, lune, un,
    bonheur, cœur, or, champ, nuage,
    rivière, soleil, bambou, personne, oiseau,
    fleur, porte, pluie, vol, riz,
    joie, jade, pierre, vent, feu,
    thé, goût, mouton, dragon, petit,
    barque, poisson, musique, puits, enfant,
    retour, lumière, étoile, forêt, nord
spoken-mahjong =
    1 de caractère, 1 de cercle, 1 de bambou, dragon rouge, vent d’est,
    8 de bambou, 9 de cercle, dragon blanc, 3 de cercle, 5 de caractère,
    2 de bambou, 7 de cercle, 3 de bambou, prunier, 5 de cercle,
    2 de cercle, vent du nord, dragon vert, 4 de bambou, lotus,
    chrysanthème, 3 de caractère, 9 de caractère, 8 de cercle, 5 de bambou,
    narcisse, 6 de bambou, 7 de caractère, vent d’ouest, 7 de bambou,
    9 de bambou, orchidée, vent du sud, 6 de cercle, 4 de caractère,
    pivoine, 6 de caractère, 2 de caractère, 8 de caractère, 4 de cercle
