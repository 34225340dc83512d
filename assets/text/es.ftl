### Spanish, for both Spain and the Americas. Written by a language model: corrections are welcome.

## Home and modes

game-name = Onet
tagline = Todo tablero tiene solución
journey = Viaje
classic = Clásico
daily = Diario
free-play = Libre
puzzles = Puzles
versus = Versus
custom = Tu tablero
statistics = Estadísticas
settings = Ajustes
credits = Créditos
continue = Continuar
continue-with = Seguir · { $game }
home = Inicio
play-again = Jugar de nuevo
new-game = Nueva partida
level = Nivel { $level }
stage = Fase { $stage } de { $stages }
board-number = N.º { $number }
date = { $day } { $month }
months = ene feb mar abr may jun jul ago sept oct nov dic
month-names = Enero, Febrero, Marzo, Abril, Mayo, Junio, Julio, Agosto, Septiembre, Octubre, Noviembre, Diciembre
month-of-year = { $month } de { $year }
weekdays = lun mar mié jue vie sáb dom

## Chapters of the Journey

tea-garden = Jardín de té
bamboo-grove = Bosque de bambú
stone-forest = Bosque de piedra
waterfall = Cascada
long-river = Río largo
lotus-pond = Estanque de lotos
singing-dunes = Dunas cantoras
rice-terraces = Arrozales
lantern-town = Villa Farolillo
moon-peak = Pico de la Luna
snow-valley = Valle nevado
palace-gate = Puerta del palacio
chapter-number = Capítulo { $chapter }
chapter-done = ¡Capítulo superado!
next-chapter = Siguiente: { $name }
album = Álbum
album-rule = Cada estrella descubre un trozo de la postal de su capítulo

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = El camino empieza entre colinas de té
about-bamboo-grove = Sombra verde y tableros más grandes
about-stone-forest = Viejas piedras cortan el paso
about-waterfall = Aquí las fichas caen como el agua
about-long-river = La corriente lleva las fichas de lado
about-lotus-pond = Las fichas se juntan como pétalos
about-singing-dunes = El viento separa las fichas como arena
about-rice-terraces = Cada campo se desliza a su manera
about-lantern-town = Las fichas van y vienen como chispas
about-moon-peak = La cumbre exige todo lo que sabes
about-snow-valley = El hielo atrapa algunas fichas
about-palace-gate = Encuentra las llaves y abre las puertas
about-endless = El camino sigue, con tableros nuevos

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Bienvenida, Patio, Bandeja, Taza, Pozo, Camelia, Hoja de té, Corazón, Setos, Casa de té, Caja de té, Tetera
shapes-bamboo-grove = Bambú, Paraguas, Hongo, Mariposa, Tortuga, Conejo, Zorro, Llave, Panda, Estera, Pino, Gran corazón
shapes-stone-forest = Primeras piedras, Búho, Gato, Paso de piedras, Puerta de piedra, Mariquita, Espada en la roca, Moneda antigua, Guardián de piedra, Dado, Pilares, Pagoda
shapes-waterfall = Primeras gotas, Cascada, Montaña, Incensario, Castillo, Bruma, Uvas, Carámbanos, Cactus, Medusa, Gran catarata, Cortina de agua
shapes-long-river = Río abajo, Banderín, Peine, Vela, Ribera, Río arriba, Presa, Pato, Media luna, Escalinata, Tres Gargantas, Gran ola
shapes-lotus-pond = Brote de loto, Carpa koi, Jarrón, Loto en flor, Reloj de arena, Reflejo, Nenúfar, Juncos, Libélula, Pez dorado, Mariposa real, Rana
shapes-singing-dunes = Arenas abiertas, Cañón, Cerradura, Escarabajo, Gruta, Espejismo, Dunas, Alfombra mágica, Oasis, Paso de caravanas, Cocodrilo, Ojo del desierto
shapes-rice-terraces = Primera terraza, Dos campos, Senda sinuosa, Compuertas, Rayo, Monte y valle, Brotes, Escalera, Golondrina, Noria, Yin y yang, Cosecha
shapes-lantern-town = Farolillo, Cometa, Encrucijada, Tambor, Trompo, Pirotecnia, Puerta de luna, Celosía, Cuatro patios, Farol de palacio, Farol de fiesta, Destello
shapes-moon-peak = Laderas, Río de plata, Banderas de oración, Conejo de jade, Mariposa luna, Campana, Luna nueva, Nubes bajas, Paso de montaña, Eclipse, Palacio lunar, Luna llena
shapes-snow-valley = Primera helada, Muñeco de nieve, Copo de nieve, Manopla, Pino nevado, Ventisquero, Iglú, Cascada helada, Pingüino, Glaciar, Lago helado, Cristal de hielo
shapes-palace-gate = Puerta del jardín, Candado, Tesoro, Torreón, Trampilla, Biombo, Jaula, Puerta doble, Jardín de invierno, Puerta giratoria, Sala del trono, Palacio de invierno

## On the board. Each notice must fit one line of a small phone

teach-join = Toca dos fichas iguales
teach-turns = La línea puede girar hasta dos veces
teach-outside = La línea puede ir por fuera
teach-hint = La pista quita una pareja. Mantenla para más
teach-shuffle = Si no quedan parejas, las fichas se mezclan
teach-stones = Las piedras cortan el paso y no se mueven
teach-shift = Tras cada pareja, las fichas siguen las flechas
teach-ice = Quita una ficha vecina y el hielo se derrite
teach-gates = Quita las dos llaves para abrir las puertas
teach-skip = Tres estrellas aquí abren el próximo capítulo
shuffled = No quedan parejas: se mezclan las fichas
different-faces = Estas dos son distintas
blocked = Sin paso: no hay camino con dos giros
frozen = Congelada: quita antes una ficha vecina
melted = Sin salida: se van el hielo y las puertas
board-lost = Habrá que mezclar este tablero
hint-cost = –{ $seconds } s
hint-paid = Una pista te cuesta tiempo y el combo
rewind = Rebobinar
pairs = Parejas
combo = Combo ×{ $multiplier }
cannot-save = Ahora no se puede guardar el progreso
import-not-kept = Se importó, pero no se pudo guardar
save-damaged = Se apartó un archivo de guardado dañado
save-part-lost = Se omitió una parte dañada del guardado
save-unreadable = El guardado aún no se puede leer. Sigue ahí
save-newer = Guardado de versión más nueva: intacto

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Intento limpio: sin pistas, deshacer ni ayudas
why-clean-second-try = Un segundo intento limpio
why-hint = No es intento limpio: usaste una pista
why-paid-hint = Usaste una pista. Aún puedes lograr un récord
why-undo = No es intento limpio: deshiciste una jugada
why-assist = No es intento limpio: había una ayuda activa
why-shuffle = No es intento limpio: pediste mezclar
why-coach = No es intento limpio: acudiste al entrenador
second-try = Segundo intento
assist-is-on = Con una ayuda activa no hay intento limpio

## Pausing and asking

paused = Pausa
best = Récord
tiles-left = { $count ->
    [one] Ficha
   *[other] Fichas
}
restart = Reiniciar
shuffle-tiles = Mezclar
challenge = Retar
ask-discard = ¿Nueva partida?
ask-restart = ¿Reiniciar el tablero?
will-be-lost = Perderás tus jugadas en { $games }.
list = { $first }, { $second }
keep-playing = Cancelar
ask-clear = ¿Borrar estadísticas?
will-be-cleared = Se borrarán los totales, los mejores tiempos, las mejores partidas y tu gráfica de velocidad. Conservas las estrellas.
clear = Borrar

## Results

cleared = ¡Completado!
stage-cleared = ¡Fase superada!
run-won = ¡Reto superado!
time-up = ¡Tiempo!
time = Tiempo
hints = { $count ->
    [one] Pista
   *[other] Pistas
}
score = Puntos
day-streak = { $count ->
    [one] Día seguido
   *[other] Días seguidos
}
new-record = ¡Nuevo récord!
retry-board = Mismo tablero
retry-stage = Misma fase
show-result = Resultado
lost-hint-star = Sin pistas ganas la segunda estrella
lost-shuffle-star = Sin mezclar ganas la tercera estrella
lost-both-stars = Una estrella más sin pistas, y otra sin mezclar
crown = Corona
crown-won = Tres estrellas limpias: ¡la corona!
your-pace = Tu ritmo a lo largo del tablero
try-again = Reintentar
next-level = Siguiente nivel

## Setting up a game

classic-blurb = Contra el reloj
classic-rules = Cinco fases contra el reloj. Las parejas suman tiempo, las rápidas hacen combo y las pistas restan tiempo.
best-runs = Mejores partidas
new-run = Nueva partida
pace-relaxed = Tranquilo
pace-steady = Normal
pace-fast = Rápido
daily-blurb = Tablero nuevo hoy
daily-done = Hecho por hoy
today = Hoy
play-today = Jugar el de hoy
free-blurb = Con tus reglas
easy = Fácil
medium = Medio
hard = Difícil
options = Más opciones
size = Tamaño
shape = Forma
rectangle = Simple
copies = Copias
stones = Piedras
ice = Hielo
gates = Puertas
no-stones = No
few-stones = Poco
many-stones = Mucho
shift = Deslizar
timed = Con reloj
enter-number = N.º de tablero
keypad-rules = Escribe el número que te compartieron
no-such-board = Ese tablero no existe. Revisa el número
number-unfinished = Revisa las cifras o escribe las tres últimas
number-may-go-on = Si el número tiene tres cifras más, escríbelas
paste = Pegar

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Ver por qué
coach-thinking = Calculando…
coach-lost-from-start = Ninguna jugada salvaba este tablero
coach-undecided = El entrenador no puede probar qué jugada falló
coach-mistake = Con esta pareja perdiste el tablero
coach-watch = Mira lo que pasa después
coach-buried = Estas fichas quedaron enterradas al deslizarse
coach-trapped = Estas fichas quedan atrapadas
coach-search = Busca una pareja que gane
coach-wins = ¡Esa gana!
coach-loses-too = Esa también pierde
coach-unjudged = El entrenador no sabe si esa gana
coach-why = ¿Por qué?
coach-find = Buscar otra mejor
coach-show = Muéstramela

## Puzzles

puzzles-blurb = Piensa antes
puzzles-rules = Tableros pequeños donde la jugada obvia pierde. Sin reloj y sin mezclar.
rating-rule = Cada primer intento limpio cambia tu rango, y el siguiente puzle se ajusta a él.
rating-loss = Deshacer o rendirse cuenta como fallo.
mistakes-rule = Las posiciones pequeñas que perdiste en otros modos vuelven aquí a los pocos días.
puzzle = Puzle { $number }
friends-board = Tablero de un amigo
your-mistake = De tu partida
rating = Rango
rating-is = Rango { $rating }
puzzle-rating = Rango en puzles
puzzles-solved = Resueltos
solved = ¡Resuelto!
dead-end = Bloqueo
next-puzzle = Siguiente puzle
can-you-save = ¿Puedes salvar este tablero?
puzzle-rule = Vacíalo sin mezclar. El orden importa
mistake-returns = Este lo perdiste. ¿Lo salvas ahora?
idea-four = Cuatro iguales: ¿cuál va con cuál?
idea-corridor = Deja paso a las demás fichas
idea-slide = ¿Qué quedará enterrado al deslizarse?
idea-ice = Deja una vecina para derretir el hielo
idea-gates = ¿Cuándo conviene abrir las puertas?

## Versus. A match is the best of three duels

versus-blurb = Cara a cara
versus-rules = El mismo tablero, a la vez. Gana quien lo vacíe primero. Al mejor de tres.
duel-hint-rule = Tras una pista, la siguiente llega si te atascas { $seconds } segundos. Las pistas seguidas tardan más.
who-has-keys = El jugador 1 usa el ratón. El jugador 2, las flechas, Intro y H.
computer-rival = Contra la CPU
two-players = Dos jugadores
computer = CPU
you = Tú
player = Jugador { $number }
attacks = Ataques de hielo
about-attacks = Jugar rápido envía hielo y derrite el tuyo
handicap = Ventaja
about-handicap = Da menos fichas a un jugador
handicap-for = Menos fichas para { $name }
side-wins = ¡Gana { $name }!
best-of-three = Quien gane dos duelos se lleva el encuentro
match-over = El encuentro está decidido
next-duel = Siguiente duelo
next-rival = Siguiente rival
even-it-up = Dar ventaja

## The ways that tiles slide

shift-none = Nada
shift-down = Abajo
shift-up = Arriba
shift-left = Izquierda
shift-right = Derecha
shift-in-x = Cerrar
shift-out-x = Abrir
shift-in-y = Prensar
shift-out-y = Partir
shift-shear-x = Cruzar
shift-shear-y = Balancín
shift-in = Al centro
shift-out = Hacia fuera

## Statistics

games = Partidas
wins = Victorias
best-streak = Mejor racha
best-times = Mejores tiempos
stars = { $count ->
    [one] Estrella
   *[other] Estrellas
}
best-day-streak = Mejor racha diaria
all-stars = Estrellas
counts = Todas las cifras
friends = Amigos
tables-rule = Aquí solo cuentan los primeros intentos limpios
your-speed = Tu velocidad
speed-rule = Tus victorias limpias, de la primera a la última, según la dificultad de cada tablero
speed-none-yet = Gana algunos tableros sin pistas y verás aquí cómo mejoras.
speed-gain = Un { $percent } % más veloz que al empezar

## Settings

effects = Efectos
music = Música
haptics = Vibración
theme = Tema
dark = Oscuro
light = Claro
system-theme = Auto
tiles = Fichas
pictures = Dibujos
characters = Caracteres
mahjong = Mahjong
corner-index = Con números
language = Idioma
language-name = Español
device-language = Idioma del dispositivo
reduce-motion = Menos movimiento
left-handed = Modo zurdo
count-pairs = Contar parejas
dead-end-alert = Aviso de bloqueo
light-equals = Marcar iguales
assist = Ayudas
assist-rule = Las ayudas valen en todos los tableros. Sigues ganando estrellas, pero el intento no es limpio.
nickname = Apodo
nickname-prompt = Tu nombre en los enlaces de carrera
on = Sí
off = No

## The line under each setting

about-theme = Colores de noche o de día
about-language = Para menús, consejos y fechas
about-reduce-motion = Sin chispas, giros ni rebotes
about-left-handed = Pone la pista a la izquierda
about-count-pairs = Indica cuántas parejas hay libres
about-dead-end-alert = Avisa si habrá que mezclar
about-light-equals = Resalta las fichas como la elegida
about-assist = Un empujón en cada tablero
about-nickname = Tus amigos lo ven en tus carreras

## How to play

how-to-play = Cómo jugar
help-join = Toca dos fichas iguales. Desaparecen si las une una línea libre de dos giros como máximo.
help-hint = La pista quita una pareja. Si no quedan parejas, las fichas se mezclan.
help-skip = Tres estrellas en el último nivel de un capítulo abren el siguiente.
help-stars = Una estrella por vaciar el tablero, otra por no usar pistas y otra por no mezclar. Deshacer es gratis, y volver a antes de un bloqueo recupera esa estrella.
help-clean = Un intento limpio va sin pistas, deshacer ni ayudas. Solo así logras un mejor tiempo o una carrera. Tres estrellas limpias dan la corona. Reiniciar empieza un intento nuevo.

## When the game is open twice

elsewhere = Ya está abierto
elsewhere-why = El juego está abierto en otra pestaña o ventana. Tu progreso viene contigo.
play-here = Jugar aquí

## After a crash

report = Lo sentimos
report-intro = El juego se cerró por un error la última vez. Este texto ayuda a informar del fallo.
fatal-no-gpu = { game-name } necesita Vulkan u OpenGL ES 3. Ninguno funciona en este dispositivo.
fatal-fault = { game-name } tuvo un error y debe cerrarse. Vuelve a abrirlo.

## Sharing a board

share = Compartir
copied = Copiado
not-copied = No se copió
bad-link = No hay tablero
link-unknown = Este enlace no lleva a ningún tablero. Puede estar cortado o mal escrito.
link-not-found = Copia primero el enlace o el número de tablero de un amigo y reinténtalo.
link-too-large = El texto supera los { $size } KB. Copia solo el enlace.
link-future-day = Ese tablero Diario aún no ha llegado. Vuelve ese día.
link-unproved = No se encontró solución para este tablero, así que no se juega.
ready = ¿Empezamos?
clock-waits = El reloj arranca cuando tú empieces.
your-turn = Te toca: elige las dos iguales
well-done = ¡Eso es! Prepárate…

## Races

race = Carrera
race-rules = Juega el mismo tablero y mejora el tiempo del fantasma.
time-to-beat = Tiempo a batir
start-race = Empezar
race-best = Contra tu récord
rematch = Revancha
watch = Ver
ghost = Fantasma
race-won = ¡Ganaste!
race-lost = Gana el fantasma
friend-won = Gana tu amigo
friend-score = Ganaste { $won }, perdiste { $lost }
answer-won = Tu tiempo resistió. ¡Esta la ganaste tú!
answer-lost = Tu amigo mejoró tu tiempo.
reply-won = ¡Le gané a { $name }!
reply-lost = { $name } me ganó.
reply-tied = { $name } y yo empatamos.
race-tied = ¡Empate!
race-margin = Por { $seconds },{ $tenths } s
race-message = ¿Puedes bajar de { $time }?
race-illegal = Esta carrera incumple las reglas y no se puede jugar.

## Export and Import

export = Exportar
import = Importar
export-is-long = Tu progreso es demasiado largo para algunas apps de chat. En un archivo siempre cabe.
as-file = Como archivo
as-text = Como texto
from-file = Abrir archivo
export-message = Mi progreso en { game-name }. Copia todo este mensaje y elige { import } en { settings }.
import-title = ¿Importar progreso?
import-here = Aquí
import-found = Copia
import-keeps = De cada récord se conserva el mejor. También se traen los ajustes y las partidas en curso.
import-nothing-new = Ya lo tienes todo.
cancel = Cancelar
okay = Aceptar
imported = Progreso importado
import-prompt = Pega aquí el texto exportado
not-imported = No se importó nada
import-no-clipboard = No se puede leer el portapapeles. Permite pegar y reinténtalo.
import-not-found = Copia primero el texto que te dio { export }, o abre su archivo.
import-damaged = El texto está cortado o dañado. Cópialo entero y reinténtalo.
import-newer = Es de una versión más nueva. Actualiza antes el juego.
import-too-large = El texto supera los { $size } KB. Copia solo el mensaje exportado.

## The web page. Each is one line of plain text

page-rule = Une fichas iguales con una línea de dos giros como máximo.
page-loading = Cargando
page-no-script = El juego necesita JavaScript.
page-no-download = No se pudo descargar el juego. Revisa tu conexión.
page-no-webgl = El juego necesita WebGL 2, y este navegador no lo tiene o lo desactivó. Prueba con otro.
page-too-old = Este navegador no puede ejecutar el WebAssembly del juego. Actualízalo o prueba con otro.
page-lost-webgl = El navegador interrumpe los gráficos del juego una y otra vez. Prueba a cerrar otras pestañas.
page-fault = Lo sentimos, el juego tuvo un error. Este texto ayuda a informar del fallo.
page-retry = Reintentar
page-stalled = La descarga se ha detenido. Revisa tu conexión.
page-open-app = Abrir en la app
page-copy-this = Copia este texto y pégalo donde quieras.
page-copy-by-hand = Mantén pulsado el texto para copiarlo.
page-copy = Copiar
page-keep-title = Conserva tu progreso
page-keep-why = El navegador puede borrar los datos de un sitio. Tu progreso está más seguro con el juego en la pantalla de inicio.
page-keep-how = Sin cerrar este mensaje, toca Compartir en el navegador y luego Añadir a pantalla de inicio. Tu progreso irá con el juego.
page-keep-add = Añadir

## Privacy

privacy = Privacidad
privacy-nothing = Este juego no recopila nada. No tiene anuncios, cuentas ni rastreo.
privacy-stored = Tu progreso y tus ajustes se guardan en tu dispositivo, y en su copia de seguridad si la usas.
privacy-shared = Nadie recibe nada si tú no lo compartes. Un enlace de carrera lleva tus jugadas, sus tiempos y tu apodo.

## Credits

credit-game = { game-name } (Lianliankan) { $version } es software libre, con licencia MIT o Apache-2.0. Sus sonidos, paisajes y niveles son propios.
credit-faces = Dibujos de las fichas: Noto Emoji de Google, Apache-2.0, con un contorno añadido.
credit-icons = Iconos: Phosphor Icons, MIT.
credit-fonts = Texto: Nunito y Noto Sans CJK. Fichas de caracteres: LXGW WenKai. Todo OFL-1.1.
credit-translations = Las traducciones las escribió un modelo de lenguaje. Se agradecen correcciones.
credit-crates = Hecho con Bevy. Las páginas siguientes listan los crates de Rust y las licencias.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Atrás
spoken-close = Cerrar
spoken-next = Siguiente
spoken-previous = Anterior
spoken-first = Primero
spoken-last = Último
spoken-pause = Pausa
spoken-undo = Deshacer
spoken-redo = Rehacer
spoken-hint = Pista: quitar una pareja
spoken-erase = Borrar
spoken-locked = Bloqueado
spoken-start = Empezar
spoken-unfinished = Sin terminar
spoken-stars = Estrellas: { $stars } de 3
spoken-star-total = Estrellas: { $stars } de { $total }
spoken-shift = Deslizamiento: { $shift }
spoken-board = Filas: { $rows }. Columnas: { $columns }
spoken-cell = { $content }, fila { $row }, columna { $column }
spoken-stone = Piedra
spoken-empty = Vacío
spoken-selected = Selección: { $face }
spoken-released = Sin selección
spoken-cleared = Pareja quitada: { $face }
spoken-slid = Las fichas se deslizaron
spoken-tiles-left = { $count ->
    [one] Queda { $count } ficha
   *[other] Quedan { $count } fichas
}
spoken-time-left = Tiempo restante: { $time }
spoken-same-face = Siguiente ficha igual
spoken-show = Mostrar una pareja
spoken-frozen = { $face }, en hielo
spoken-key = { $face }, abre las puertas
spoken-gate = Puerta cerrada
spoken-thawed = { $count ->
    [one] Se descongeló { $count } ficha
   *[other] Se descongelaron { $count } fichas
}
spoken-opened = Se abrieron las puertas
spoken-shuffled = Se mezclaron las fichas
spoken-shape = Forma { $number }
spoken-race = Tú { $you }, fantasma { $ghost }, de { $pairs } parejas
spoken-skip = Saltar adelante
try-clean = Intento limpio
try-not-clean = No es intento limpio. ¿Por qué?
spoken-stretches = rápido, regular, lento
spoken-standing = { $name }. Duelos ganados: { $wins }. Fichas restantes: { $tiles }
spoken-ice-coming = Viene hielo
spoken-beaten = Vencido
spoken-pictures =
    cerezas, mariposa, cactus, estrella, panda,
    zanahoria, uvas, luna, delfín, hongo,
    tortuga, paraguas, zorro, sandía, ancla,
    copo de nieve, pingüino, llave, trébol, flamenco,
    arcoíris, piña, cangrejo, gema, caracol,
    velero, dinosaurio, farolillo, conejo, pretzel,
    abeto, piruleta, sombrero, pez, tetera,
    flor, guitarra, campana, mariquita, corazón
spoken-characters =
    centro, montaña, agua, luna, uno,
    fortuna, corazón, oro, campo, nube,
    río, sol, bambú, persona, pájaro,
    flor, puerta, lluvia, vuelo, arroz,
    alegría, jade, roca, viento, fuego,
    té, sabor, oveja, dragón, pequeño,
    barca, pez, música, pozo, niño,
    regreso, luz, estrella, bosque, norte
spoken-mahjong =
    1 de caracteres, 1 de círculos, 1 de bambúes, dragón rojo, viento este,
    8 de bambúes, 9 de círculos, dragón blanco, 3 de círculos, 5 de caracteres,
    2 de bambúes, 7 de círculos, 3 de bambúes, ciruelo, 5 de círculos,
    2 de círculos, viento norte, dragón verde, 4 de bambúes, loto,
    crisantemo, 3 de caracteres, 9 de caracteres, 8 de círculos, 5 de bambúes,
    narciso, 6 de bambúes, 7 de caracteres, viento oeste, 7 de bambúes,
    9 de bambúes, orquídea, viento sur, 6 de círculos, 4 de caracteres,
    peonía, 6 de caracteres, 2 de caracteres, 8 de caracteres, 4 de círculos
