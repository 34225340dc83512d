### Spanish, for both Spain and the Americas. Written by a language model: corrections are welcome.

## Home and modes

game-name = Onet
tagline = Todo tablero tiene solución
journey = Viaje
classic = Clásico
daily = Diario
free-play = Libre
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
chapter = Capítulo { $chapter } de { $chapters }
chapter-number = Capítulo { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Toca dos fichas iguales
teach-turns = La línea gira dos veces como máximo
teach-outside = La línea puede ir por fuera
teach-hint = ¿Sin ideas? La bombilla quita una pareja
teach-shuffle = Sin parejas, las fichas se mezclan gratis
teach-stones = Las piedras cortan el paso y no se mueven
teach-shift = Tras cada pareja, las fichas se mueven así
teach-ice = Quita una ficha vecina y el hielo se derrite
teach-gates = Quita las dos llaves para abrir las puertas
teach-skip = Gana sin ayuda y abre el próximo capítulo
shuffled = No quedan parejas: se mezclan las fichas
different-faces = Estas dos son distintas
blocked = Sin paso: no hay camino con dos giros
frozen = Congelada: quita antes una ficha vecina
melted = Sin salida: se van el hielo y las puertas
board-lost = Habrá que mezclar este tablero
hint-cost = –{ $seconds } s
rewind = Rebobinar
pairs = Parejas
combo = Combo ×{ $multiplier }
cannot-save = Ahora no se puede guardar el progreso
save-damaged = Se apartó un archivo de guardado dañado
save-part-lost = Se omitió una parte dañada del guardado
save-unreadable = El guardado aún no se puede leer. Sigue ahí
save-newer = Guardado de versión más nueva: intacto

## Pausing and asking

paused = Pausa
best = Récord
tiles-left = { $count ->
    [one] Ficha
   *[other] Fichas
}
restart = Reiniciar
shuffle-tiles = Mezclar
ask-discard = ¿Nueva partida?
ask-restart = ¿Reiniciar el tablero?
will-be-lost = Perderás tus jugadas en { $games }.
list = { $first }, { $second }
keep-playing = Cancelar
ask-clear = ¿Borrar estadísticas?
will-be-cleared = Se borrarán los totales, los mejores tiempos y las mejores partidas. Conservas las estrellas de Viaje y Diario.
clear = Borrar

## Results

cleared = ¡Completado!
stage-cleared = ¡Fase superada!
run-won = ¡Reto superado!
journey-done = ¡Fin del viaje!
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
no-record = Solo el primer intento sin ayuda da récord
unranked = Sin récord
aid-hint = Sin récord: usaste una pista
aid-undo = Sin récord: deshiciste una jugada
aid-seen = Sin récord: ya viste este tablero
aid-pair-count = Sin récord con «{ count-pairs }»
aid-alert = Sin récord con «{ warn-when-lost }»
aid-shown = Sin récord: se mostró una pareja
aid-shuffle = Sin récord: pediste mezclar
aid-equal = Sin récord con «{ light-equal }»
retry-board = Mismo tablero
retry-stage = Misma fase
show-result = Resultado
star-rule = Sin pistas, tres estrellas. Hasta tres, dos
flawless = ¡Impecable!
flawless-rule = Sin ayuda ni bloqueos ganas una corona
next-level = Siguiente nivel
next-stage = Siguiente fase

## Setting up a game

classic-blurb = Contra el reloj
classic-rules = Cinco fases contra el reloj. Las parejas suman tiempo, las rápidas hacen combo y las pistas restan tiempo.
best-runs = Mejores partidas
best-score = Récord: { $score }
new-run = Nueva partida
pace-relaxed = Tranquilo
pace-steady = Normal
pace-fast = Rápido
daily-blurb = Tablero nuevo hoy
daily-done = Hecho por hoy
daily-rules = Un tablero al día, igual para todos. La última semana sigue abierta.
today = Hoy
play-today = Jugar el de hoy
free-blurb = Con tus reglas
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
paste = Pegar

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
streak = Racha
best-times = Mejores tiempos
stars = { $count ->
    [one] Estrella
   *[other] Estrellas
}
best-day-streak = Mejor racha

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
corner-index = Índice
language = Idioma
language-name = Español
device-language = Idioma del dispositivo
reduce-motion = Menos movimiento
left-handed = Modo zurdo
count-pairs = Contar parejas
warn-when-lost = Aviso de bloqueo
light-equal = Marcar iguales
on = Sí
off = No

## The line under each setting

about-effects = Sonidos al tocar y emparejar
about-music = Una melodía suave de fondo
about-haptics = Leve vibración al tocar y emparejar
about-theme = Colores de noche o de día
about-tiles = Lo que muestran las fichas
about-corner-index = Cifra o letra en las fichas de mahjong
about-language = Para menús, consejos y fechas
about-reduce-motion = Sin chispas, giros ni rebotes
about-left-handed = Pone la bombilla a la izquierda
about-count-pairs = Indica las parejas posibles. Sin récords
about-warn-when-lost = Avisa si habrá que mezclar. Sin récords
about-light-equal = Resalta las fichas iguales. Sin récords

## How to play

how-to-play = Cómo jugar
help-join = Toca dos fichas iguales. Desaparecen si las une una línea de dos giros como máximo que no cruce otra ficha.
help-outside = La línea puede ir por fuera. Quita todas las fichas para ganar.
help-hint = La bombilla quita una pareja. Mantenla pulsada para más.
help-shuffle = Todo tablero tiene solución. Si no quedan parejas, las fichas se mezclan gratis.
help-shift = En algunos tableros las fichas se deslizan tras cada pareja. Una flecha indica hacia dónde.
help-undo = Sin reloj puedes deshacer y rehacer. Mantén pulsado para repetir.
help-stones = Las piedras cortan el paso y nunca se mueven.
help-ice = Una ficha congelada no se elige ni se desliza. Se descongela al quitar una vecina.
help-gates = Las puertas cortan el paso hasta que quites las dos fichas con llave.
help-show = El ojo muestra una pareja sin quitarla. Para mezclar cuando quieras, pausa.
help-race = Gana sin ayuda en Diario o Libre, y Compartir envía una carrera contra tu fantasma.
help-skip = Supera sin ayuda el último nivel de un capítulo para saltar al siguiente.
help-stars = Sin pistas ganas tres estrellas; con tres pistas o menos, dos.
help-classic = Clásico son cinco fases contra el reloj. Las parejas suman tiempo y las pistas lo restan.
help-daily = El tablero Diario es igual para todos. La última semana sigue abierta.
help-records = Solo da récord el primer intento sin ayuda: sin pistas, deshacer, rebobinar, pedir mezcla ni los ajustes que lo indican.

## After a crash

report = Lo sentimos
report-intro = El juego se cerró por un error la última vez. Este texto ayuda a informar del fallo.
fatal-no-gpu = { game-name } necesita Vulkan u OpenGL ES 3. Ninguno funciona en este dispositivo.
fatal-fault = { game-name } tuvo un error y debe cerrarse. Vuelve a abrirlo.

## Sharing a board

share = Compartir
copied = Copiado
not-copied = No se copió
bad-link = Tablero no encontrado
link-unknown = Este enlace no lleva a ningún tablero. Puede estar cortado o mal escrito.
day-closed = Día no disponible
link-closed-day = El enlace es de un tablero Diario pasado o futuro. Están abiertos el de hoy y los de la última semana.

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
race-tied = ¡Empate!
race-margin = Por { $seconds },{ $tenths } s
race-aided = Corriste con ayuda
race-message = Lo completé en { $time }. ¿Puedes ganarme? Abre el enlace, o copia este mensaje y toca { paste } en { free-play }.
bad-race = No hay carrera
race-not-found = Copia primero una carrera, un enlace o un número de tablero y reinténtalo.
race-damaged = La carrera está cortada o dañada. Cópiala entera y reinténtalo.
race-illegal = Esta carrera incumple las reglas y no se puede jugar.
race-too-large = El texto supera los { $size } KB. Copia solo la carrera.

## Export and Import

progress = Progreso
export = Exportar
import = Importar
about-export = Tu progreso como texto
about-import = Lee el texto que copiaste
export-message = Mi progreso en { game-name }. Copia todo este mensaje y elige { import } en { settings }.
import-title = ¿Importar progreso?
import-here = Aquí
import-found = Copia
import-keeps = De cada récord se conserva el mejor.
import-nothing-new = No hay nada mejor que lo que tienes.
cancel = Cancelar
okay = Aceptar
imported = Progreso importado
import-prompt = Pega aquí el texto exportado
not-imported = No se importó nada
import-no-clipboard = No se puede leer el portapapeles. Permite pegar y reinténtalo.
import-not-found = Copia primero el texto que te dio { export } y reinténtalo.
import-damaged = El texto está cortado o dañado. Cópialo entero y reinténtalo.
import-newer = Es de una versión más nueva. Actualiza antes el juego.
import-too-large = El texto supera los { $size } KB. Copia solo el mensaje exportado.

## The web page, while the game loads or when it cannot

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
