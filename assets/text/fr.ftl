### French. Written by a language model: corrections are welcome.

## Home and modes

game-name = Shisen-Sho
tagline = Chaque grille a une solution
journey = Voyage
classic = Classique
daily = Quotidien
free-play = Jeu libre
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
chapter = Chapitre { $chapter } sur { $chapters }
chapter-number = Chapitre { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Touchez deux tuiles identiques
teach-turns = Le trait tourne deux fois au plus
teach-outside = Le trait peut passer par l’extérieur
teach-hint = Bloqué ? L’ampoule retire une paire
teach-shuffle = Plus de paire ? Le mélange est gratuit
teach-stones = Les rochers, immobiles, bloquent le trait
teach-shift = Après chaque paire, tout glisse ainsi
teach-ice = La glace fond quand une tuile voisine part
teach-gates = Retirez les deux clés pour ouvrir les portes
teach-skip = Gagnez sans aide pour passer le chapitre
shuffled = Plus de paire : les tuiles sont mélangées
different-faces = Ces deux tuiles sont différentes
blocked = Bloqué : aucun chemin en deux virages
frozen = Gelée : retirez d’abord une tuile voisine
melted = Sans issue : glace et portes disparaissent
board-lost = Il faudra mélanger cette grille
hint-cost = –{ $seconds } s
rewind = Revenir
pairs = Paires
combo = Combo ×{ $multiplier }
cannot-save = Sauvegarde impossible pour le moment
save-damaged = Sauvegarde abîmée mise de côté
save-part-lost = Un bout abîmé de la sauvegarde est ignoré
save-unreadable = Sauvegarde encore illisible, mais conservée
save-newer = Sauvegarde plus récente laissée intacte

## Pausing and asking

paused = Pause
best = Record
tiles-left = { $count ->
    [one] Tuile
   *[other] Tuiles
}
restart = Recommencer
shuffle-tiles = Mélanger
ask-discard = Nouvelle partie ?
ask-restart = Recommencer ?
will-be-lost = Vos coups seront perdus : { $games }
list = { $first }, { $second }
keep-playing = Annuler
ask-clear = Effacer les stats ?
will-be-cleared = Les totaux, meilleurs temps et meilleurs scores seront effacés. Les étoiles du Voyage et du Quotidien restent.
clear = Effacer

## Results

cleared = Bravo !
stage-cleared = Manche gagnée !
run-won = Partie gagnée !
journey-done = Voyage terminé !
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
no-record = Seul un premier essai sans aide vaut un record
unranked = Hors record
aid-hint = Hors record : indice utilisé
aid-undo = Hors record : coup annulé
aid-seen = Hors record : grille déjà vue
aid-pair-count = Hors record avec « { count-pairs } »
aid-alert = Hors record avec « { warn-when-lost } »
aid-shown = Hors record : paire montrée
aid-shuffle = Hors record : mélange demandé
aid-equal = Hors record avec « { light-equal } »
retry-board = Même grille
retry-stage = Même manche
show-result = Résultat
star-rule = Sans indice : 3 étoiles. Jusqu’à trois : 2
flawless = Sans faute !
flawless-rule = Ni aide ni impasse : une couronne
next-level = Niveau suivant
next-stage = Manche suivante

## Setting up a game

classic-blurb = Contre la montre
classic-rules = Cinq manches contre la montre. Les paires donnent du temps, la vitesse des combos ; les indices coûtent du temps.
best-runs = Meilleurs scores
best-score = Record : { $score }
new-run = Nouvelle partie
pace-relaxed = Calme
pace-steady = Normal
pace-fast = Rapide
daily-blurb = La grille du jour
daily-done = Fini pour aujourd’hui
daily-rules = Une grille par jour, la même pour tous. Les sept derniers jours restent ouverts.
today = Aujourd’hui
play-today = Jouer la grille du jour
free-blurb = À votre façon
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
paste = Coller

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
streak = Série
best-times = Meilleurs temps
stars = { $count ->
    [one] Étoile
   *[other] Étoiles
}
best-day-streak = Meilleure série

## Settings

effects = Effets
music = Musique
haptics = Vibrations
theme = Thème
dark = Sombre
light = Clair
system-theme = Auto
tiles = Tuiles
pictures = Images
characters = Caractères
mahjong = Mah-jong
corner-index = Repère
language = Langue
language-name = Français
device-language = Langue de l’appareil
reduce-motion = Moins d’animations
left-handed = Mode gaucher
count-pairs = Compter les paires
warn-when-lost = Alerte d’impasse
light-equal = Voir les jumelles
on = Oui
off = Non

## The line under each setting

about-effects = Sons au toucher et à chaque paire
about-music = Un air discret en fond
about-haptics = Légère vibration en jouant
about-theme = Couleurs de nuit ou de jour
about-tiles = Ce que montrent les tuiles
about-corner-index = Chiffre ou lettre sur le mah-jong
about-language = Pour les menus, conseils et dates
about-reduce-motion = Sans étincelles ni rebonds
about-left-handed = Place l’ampoule à gauche
about-count-pairs = Affiche les paires jouables. Hors record
about-warn-when-lost = Prévient d’un mélange. Hors record
about-light-equal = Éclaire les mêmes tuiles. Hors record

## How to play

how-to-play = Comment jouer
help-join = Touchez deux tuiles identiques. Elles disparaissent si un trait les relie en deux virages au plus, sans croiser de tuile.
help-outside = Le trait peut passer par l’extérieur. Retirez toutes les tuiles pour gagner.
help-hint = L’ampoule retire une paire. Maintenez-la pour continuer.
help-shuffle = Chaque grille a une solution. S’il n’y a plus de paire, le mélange est gratuit.
help-shift = Sur certaines grilles, les tuiles glissent après chaque paire. Une flèche indique le sens.
help-undo = Sans chrono, vous pouvez annuler et rétablir. Maintenez pour répéter.
help-stones = Les rochers bloquent le trait et ne bougent jamais.
help-ice = Une tuile gelée ne se choisit pas et ne glisse pas. Elle dégèle quand une voisine part.
help-gates = Les portes bloquent le trait jusqu’au retrait des deux tuiles à clé.
help-show = L’œil montre une paire sans la retirer. Pour mélanger, mettez en pause.
help-race = Gagnez sans aide en Quotidien ou en Jeu libre : Partager envoie une course contre votre fantôme.
help-skip = Gagnez sans aide le dernier niveau d’un chapitre pour passer au suivant.
help-stars = Sans indice, trois étoiles ; jusqu’à trois indices, deux.
help-classic = Classique : cinq manches contre la montre. Les paires donnent du temps, les indices en coûtent.
help-daily = La grille du jour est la même pour tous. Les sept derniers jours restent ouverts.
help-records = Un record exige un premier essai sans indice, annulation, retour, mélange demandé ni réglage « hors record ».

## After a crash

report = Désolé
report-intro = Le jeu s’est fermé sur une erreur la dernière fois. Ce texte aidera à signaler le problème.
fatal-no-gpu = { game-name } exige Vulkan ou OpenGL ES 3. Aucun ne démarre sur cet appareil.
fatal-fault = { game-name } doit fermer à cause d’une erreur. Veuillez le rouvrir.

## Sharing a board

share = Partager
copied = Copié
not-copied = Non copié
bad-link = Grille introuvable
link-unknown = Ce lien ne mène à aucune grille. Il est peut-être tronqué ou mal saisi.
day-closed = Jour indisponible
link-closed-day = Ce lien mène à une grille quotidienne passée ou à venir. Seuls aujourd’hui et les sept derniers jours sont ouverts.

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
race-tied = Égalité !
race-margin = De { $seconds },{ $tenths } s
race-aided = Course faite avec aide
race-message = J’ai fini en { $time }. Qui fait mieux ? Ouvrez le lien, ou copiez ce message et touchez { paste } dans { free-play }.
bad-race = Aucune course
race-not-found = Copiez d’abord une course, un lien ou un numéro de grille, puis réessayez.
race-damaged = La course est tronquée ou abîmée. Copiez-la en entier et réessayez.
race-illegal = Cette course enfreint les règles et ne peut pas être jouée.
race-too-large = Le texte dépasse { $size } Ko. Ne copiez que la course.

## Export and Import

progress = Progression
export = Exporter
import = Importer
about-export = Votre progression en un texte
about-import = Lit le texte que vous avez copié
export-message = Ma progression dans { game-name }. Copiez tout ce message, puis choisissez { import } dans { settings }.
import-title = Importer ?
import-here = Ici
import-found = Copie
import-keeps = Le meilleur de chaque record est gardé.
import-nothing-new = Rien n’y dépasse ce que vous avez.
cancel = Annuler
okay = OK
imported = Progression importée
import-prompt = Collez ici le texte exporté
not-imported = Rien n’a été importé
import-no-clipboard = Le presse-papiers est illisible. Autorisez le collage et réessayez.
import-not-found = Copiez d’abord le texte exporté, puis réessayez.
import-damaged = Le texte est tronqué ou abîmé. Copiez-le en entier et réessayez.
import-newer = Ce texte vient d’une version plus récente. Mettez le jeu à jour.
import-too-large = Le texte dépasse { $size } Ko. Ne copiez que le message exporté.

## The web page, while the game loads or when it cannot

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
