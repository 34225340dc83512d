### Brazilian Portuguese. Written by a language model: corrections are welcome.

## Home and modes

game-name = Onet
tagline = Todo tabuleiro tem solução
journey = Jornada
classic = Clássico
daily = Diário
free-play = Livre
custom = Seu tabuleiro
statistics = Estatísticas
settings = Ajustes
credits = Créditos
continue = Continuar
continue-with = Continuar · { $game }
home = Início
play-again = Jogar de novo
new-game = Novo jogo
level = Nível { $level }
stage = Fase { $stage } de { $stages }
board-number = Nº { $number }
date = { $day } de { $month }
months = jan. fev. mar. abr. mai. jun. jul. ago. set. out. nov. dez.
weekdays = seg ter qua qui sex sáb dom

## Chapters of the Journey

tea-garden = Jardim de Chá
bamboo-grove = Bambuzal
stone-forest = Floresta de Pedra
waterfall = Cachoeira
long-river = Rio Longo
lotus-pond = Lago de Lótus
singing-dunes = Dunas Cantantes
rice-terraces = Arrozais
lantern-town = Vila das Lanternas
moon-peak = Pico da Lua
snow-valley = Vale Nevado
palace-gate = Portão do Palácio
chapter = Capítulo { $chapter } de { $chapters }
chapter-number = Capítulo { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Toque em duas peças iguais
teach-turns = A linha faz no máximo duas curvas
teach-outside = A linha pode passar por fora
teach-hint = A lâmpada tira um par. Segure para mais
teach-shuffle = Sem pares? Embaralhar é de graça
teach-stones = Pedras bloqueiam a linha e não se movem
teach-shift = A cada par, as peças deslizam assim
teach-ice = O gelo derrete quando sai uma peça vizinha
teach-gates = Tire as duas chaves para abrir os portões
teach-skip = Vença sem ajuda e abra o próximo capítulo
shuffled = Sem pares: embaralhando as peças
different-faces = Essas duas são diferentes
blocked = Bloqueado: não há caminho com duas curvas
frozen = Congelada: tire antes uma peça vizinha
melted = Sem saída: o gelo e os portões somem
board-lost = Vai ser preciso embaralhar
hint-cost = –{ $seconds } s
rewind = Rebobinar
pairs = Pares
combo = Combo ×{ $multiplier }
cannot-save = Não é possível salvar o progresso agora
save-damaged = Um jogo salvo danificado foi posto à parte
save-part-lost = Parte danificada do jogo salvo foi ignorada
save-unreadable = Jogo salvo ilegível por ora. Ele foi mantido
save-newer = Jogo salvo de versão mais nova mantido

## Pausing and asking

paused = Pausa
best = Recorde
tiles-left = { $count ->
    [0] Peças
    [one] Peça
   *[other] Peças
}
restart = Recomeçar
shuffle-tiles = Embaralhar
ask-discard = Novo jogo?
ask-restart = Recomeçar o tabuleiro?
will-be-lost = Suas jogadas em { $games } serão perdidas.
list = { $first }, { $second }
keep-playing = Cancelar
ask-clear = Apagar as estatísticas?
will-be-cleared = Totais, melhores tempos e melhores partidas serão apagados. As estrelas da Jornada e do Diário ficam.
clear = Apagar

## Results

cleared = Concluído!
stage-cleared = Fase concluída!
run-won = Você zerou!
journey-done = Fim da jornada!
time-up = Tempo esgotado
time = Tempo
hints = { $count ->
    [0] Dicas
    [one] Dica
   *[other] Dicas
}
score = Pontos
day-streak = { $count ->
    [0] Dias seguidos
    [one] Dia seguido
   *[other] Dias seguidos
}
new-record = Novo recorde!
no-record = Recorde só na 1ª tentativa sem ajuda
unranked = Sem recorde
aid-hint = Sem recorde: você usou uma dica
aid-undo = Sem recorde: você desfez uma jogada
aid-seen = Sem recorde: você já viu este tabuleiro
aid-pair-count = Sem recorde com “{ count-pairs }”
aid-alert = Sem recorde com “{ warn-when-lost }”
aid-shown = Sem recorde: um par foi mostrado
aid-shuffle = Sem recorde: você pediu para embaralhar
aid-equal = Sem recorde com “{ light-equal }”
retry-board = Mesmo tabuleiro
retry-stage = Mesma fase
show-result = Resultado
star-rule = Sem dicas: três estrelas. Até três: duas
flawless = Impecável!
flawless-rule = Sem ajuda nem impasse, a coroa é sua
next-level = Próximo nível
next-stage = Próxima fase

## Setting up a game

classic-blurb = Contra o relógio
classic-rules = Cinco fases contra o relógio. Pares dão tempo, pares rápidos fazem combo e dicas custam tempo.
best-runs = Melhores partidas
best-score = Recorde: { $score }
new-run = Nova partida
pace-relaxed = Tranquilo
pace-steady = Normal
pace-fast = Rápido
daily-blurb = Tabuleiro novo hoje
daily-done = Feito por hoje
daily-rules = Um tabuleiro por dia, igual para todos. A última semana continua aberta.
today = Hoje
play-today = Jogar o de hoje
free-blurb = Com as suas regras
size = Tamanho
shape = Forma
rectangle = Simples
copies = Cópias
stones = Pedras
ice = Gelo
gates = Portões
no-stones = Não
few-stones = Pouco
many-stones = Muito
shift = Deslizar
timed = Com tempo
enter-number = Nº do tabuleiro
keypad-rules = Digite o número que alguém te enviou
no-such-board = Esse tabuleiro não existe. Confira o número
number-unfinished = Confira o número ou digite os três últimos
paste = Colar

## The ways that tiles slide

shift-none = Não
shift-down = Para baixo
shift-up = Para cima
shift-left = Esquerda
shift-right = Direita
shift-in-x = Fechar
shift-out-x = Abrir
shift-in-y = Prensar
shift-out-y = Partir
shift-shear-x = Cruzar
shift-shear-y = Gangorra
shift-in = Para dentro
shift-out = Para fora

## Statistics

games = Partidas
wins = Vitórias
streak = Seguidas
best-times = Melhores tempos
stars = { $count ->
    [0] Estrelas
    [one] Estrela
   *[other] Estrelas
}
best-day-streak = Maior série

## Settings

effects = Efeitos
music = Música
haptics = Vibração
theme = Tema
dark = Escuro
light = Claro
system-theme = Auto
tiles = Peças
pictures = Figuras
characters = Ideogramas
mahjong = Mahjong
corner-index = Índice
language = Idioma
language-name = Português
device-language = Idioma do aparelho
reduce-motion = Reduzir movimento
left-handed = Modo canhoto
count-pairs = Contar pares
warn-when-lost = Aviso de impasse
light-equal = Marcar iguais
on = Sim
off = Não

## The line under each setting

about-effects = Sons ao tocar e formar pares
about-music = Uma melodia suave ao fundo
about-haptics = Leve vibração ao tocar e formar pares
about-theme = Cores da noite ou do dia
about-tiles = O que as peças mostram
about-corner-index = Número ou letra nas peças de mahjong
about-language = Para menus, dicas e datas
about-reduce-motion = Sem faíscas, giros nem pulos
about-left-handed = Põe a lâmpada à esquerda
about-count-pairs = Mostra os pares livres. Sem recordes
about-warn-when-lost = Avisa se vai embaralhar. Sem recordes
about-light-equal = Destaca as peças iguais. Sem recordes

## How to play

how-to-play = Como jogar
help-join = Toque em duas peças iguais. Elas somem se uma linha de até duas curvas as ligar sem cruzar outra peça.
help-outside = A linha pode passar por fora. Tire todas as peças para vencer.
help-hint = A lâmpada tira um par. Segure para tirar mais.
help-shuffle = Todo tabuleiro tem solução. Se os pares acabarem, as peças se embaralham de graça.
help-shift = Em alguns tabuleiros, as peças deslizam a cada par. Uma seta mostra a direção.
help-undo = Sem relógio, dá para desfazer e refazer. Segure para repetir.
help-stones = Pedras bloqueiam a linha e nunca se movem.
help-ice = Uma peça congelada não pode ser escolhida nem desliza. Ela descongela quando sai uma vizinha.
help-gates = Os portões bloqueiam a linha até você tirar as duas peças com chave.
help-show = O olho mostra um par sem tirá-lo. Para embaralhar quando quiser, pause.
help-race = Vença sem ajuda no Diário ou no Livre e use Enviar para propor uma corrida contra seu fantasma.
help-skip = Vença sem ajuda o último nível de um capítulo para pular adiante.
help-stars = Sem dicas, você ganha três estrelas; com até três dicas, duas.
help-classic = O Clássico tem cinco fases contra o relógio. Pares dão tempo e dicas custam tempo.
help-daily = O tabuleiro Diário é igual para todos. A última semana continua aberta.
help-records = Só vale recorde a primeira tentativa sem ajuda: sem dicas, desfazer, rebobinar, pedir para embaralhar nem os ajustes que avisam isso.

## After a crash

report = Desculpe
report-intro = O jogo fechou por causa de um erro da última vez. Este texto ajuda a relatar o problema.
fatal-no-gpu = O { game-name } precisa de Vulkan ou OpenGL ES 3. Nenhum funciona neste aparelho.
fatal-fault = O { game-name } teve um erro e precisa fechar. Abra-o de novo.

## Sharing a board

share = Enviar
copied = Copiado
not-copied = Não copiado
bad-link = Link inválido
link-unknown = Este link não leva a nenhum tabuleiro. Ele pode estar cortado ou digitado errado.
day-closed = Dia indisponível
link-closed-day = O link é de um tabuleiro Diário passado ou futuro. Estão abertos o de hoje e os da última semana.

## Races

race = Corrida
race-rules = Jogue o mesmo tabuleiro e bata o tempo do fantasma.
time-to-beat = Tempo a bater
start-race = Começar
race-best = Contra seu recorde
rematch = Revanche
watch = Assistir
ghost = Fantasma
race-won = Você venceu!
race-lost = O fantasma venceu
race-tied = Empate!
race-margin = Por { $seconds },{ $tenths } s
race-aided = Você correu com ajuda
race-message = Terminei em { $time }. Consegue me vencer? Abra o link, ou copie esta mensagem e toque em { paste } no modo { free-play }.
bad-race = Não há corrida
race-not-found = Copie primeiro uma corrida, um link ou um número de tabuleiro e tente de novo.
race-damaged = A corrida está cortada ou danificada. Copie tudo e tente de novo.
race-illegal = Esta corrida quebra as regras e não pode ser jogada.
race-too-large = O texto passa de { $size } KB. Copie só a corrida.

## Export and Import

progress = Progresso
export = Exportar
import = Importar
about-export = Seu progresso em forma de texto
about-import = Lê o texto que você copiou
export-message = Meu progresso no { game-name }. Copie esta mensagem inteira e escolha { import } em { settings }.
import-title = Importar progresso?
import-here = Aqui
import-found = Cópia
import-keeps = De cada recorde, fica o melhor.
import-nothing-new = Não há nada melhor do que você já tem.
cancel = Cancelar
okay = OK
imported = Progresso importado
import-prompt = Cole aqui o texto exportado
not-imported = Nada foi importado
import-no-clipboard = Não foi possível ler a área de transferência. Permita colar e tente de novo.
import-not-found = Copie primeiro o texto gerado por { export } e tente de novo.
import-damaged = O texto está cortado ou danificado. Copie tudo e tente de novo.
import-newer = Isto é de uma versão mais nova. Atualize o jogo antes.
import-too-large = O texto passa de { $size } KB. Copie só a mensagem exportada.

## The web page, while the game loads or when it cannot

page-rule = Ligue peças iguais com uma linha de até duas curvas.
page-loading = Carregando
page-no-script = O jogo precisa de JavaScript.
page-no-download = Não foi possível baixar o jogo. Verifique sua conexão.
page-no-webgl = O jogo precisa de WebGL 2, que este navegador não tem ou desativou. Tente outro navegador.
page-too-old = Este navegador não consegue executar o WebAssembly do jogo. Atualize-o ou tente outro.
page-lost-webgl = O navegador fica interrompendo os gráficos do jogo. Fechar outras abas pode ajudar.
page-fault = Desculpe, o jogo teve um erro. Este texto ajuda a relatar o problema.
page-retry = Tentar de novo
page-stalled = O download travou. Verifique sua conexão.
page-open-app = Abrir no app
page-copy-this = Copie este texto e cole onde quiser.
page-copy-by-hand = Toque e segure o texto para copiar.
page-copy = Copiar
page-keep-title = Guarde seu progresso
page-keep-why = O navegador pode apagar os dados de um site. Seu progresso fica mais seguro com o jogo na tela de início.
page-keep-how = Sem fechar esta mensagem, toque em Compartilhar no navegador e em Adicionar à Tela de Início. Seu progresso vai junto.
page-keep-add = Adicionar

## Credits

credit-game = { game-name } (Lianliankan) { $version } é software livre, sob a licença MIT ou Apache-2.0. Sons, paisagens e níveis são próprios.
credit-faces = Figuras das peças: Noto Emoji, do Google, Apache-2.0, com contorno adicionado.
credit-icons = Ícones: Phosphor Icons, MIT.
credit-fonts = Texto: Nunito e Noto Sans CJK. Ideogramas: LXGW WenKai. Todos OFL-1.1.
credit-translations = As traduções foram escritas por um modelo de linguagem. Correções são bem-vindas.
credit-crates = Feito com Bevy. As próximas páginas listam os crates de Rust e as licenças.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Voltar
spoken-close = Fechar
spoken-next = Próximo
spoken-previous = Anterior
spoken-pause = Pausar
spoken-undo = Desfazer
spoken-redo = Refazer
spoken-hint = Dica: tirar um par
spoken-erase = Apagar
spoken-locked = Bloqueado
spoken-start = Começar
spoken-unfinished = Em andamento
spoken-stars = Estrelas: { $stars } de 3
spoken-star-total = Estrelas: { $stars } de { $total }
spoken-shift = As peças deslizam: { $shift }
spoken-board = Linhas: { $rows }. Colunas: { $columns }
spoken-cell = { $content }, linha { $row }, coluna { $column }
spoken-stone = Pedra
spoken-empty = Vazio
spoken-selected = Seleção: { $face }
spoken-released = Nada selecionado
spoken-cleared = Par retirado: { $face }
spoken-slid = As peças deslizaram
spoken-tiles-left = { $count ->
    [0] Restam { $count } peças
    [one] Resta { $count } peça
   *[other] Restam { $count } peças
}
spoken-time-left = Tempo restante: { $time }
spoken-same-face = Próxima peça igual
spoken-show = Mostrar um par
spoken-frozen = { $face }, no gelo
spoken-key = { $face }, abre os portões
spoken-gate = Portão
spoken-thawed = { $count ->
    [one] { $count } peça descongelou
   *[other] { $count } peças descongelaram
}
spoken-opened = Os portões se abriram
spoken-shuffled = As peças foram embaralhadas
spoken-shape = Forma { $number }
spoken-race = Você { $you }, fantasma { $ghost }, de { $pairs } pares
spoken-skip = Pular adiante
spoken-pictures =
    cerejas, borboleta, cacto, estrela, panda,
    cenoura, uvas, lua, golfinho, cogumelo,
    tartaruga, guarda-chuva, raposa, melancia, âncora,
    floco de neve, pinguim, chave, trevo, flamingo,
    arco-íris, abacaxi, caranguejo, diamante, caracol,
    veleiro, dinossauro, lanterna, coelho, pretzel,
    pinheiro, pirulito, cartola, peixe, bule,
    flor, guitarra, sino, joaninha, coração
spoken-characters =
    centro, montanha, água, lua, um,
    sorte, coração, ouro, campo, nuvem,
    rio, sol, bambu, pessoa, pássaro,
    flor, porta, chuva, voo, arroz,
    alegria, jade, rocha, vento, fogo,
    chá, sabor, ovelha, dragão, pequeno,
    barco, peixe, música, poço, criança,
    retorno, luz, estrela, bosque, norte
spoken-mahjong =
    1 de caracteres, 1 de círculos, 1 de bambus, dragão vermelho, vento leste,
    8 de bambus, 9 de círculos, dragão branco, 3 de círculos, 5 de caracteres,
    2 de bambus, 7 de círculos, 3 de bambus, ameixeira, 5 de círculos,
    2 de círculos, vento norte, dragão verde, 4 de bambus, lótus,
    crisântemo, 3 de caracteres, 9 de caracteres, 8 de círculos, 5 de bambus,
    narciso, 6 de bambus, 7 de caracteres, vento oeste, 7 de bambus,
    9 de bambus, orquídea, vento sul, 6 de círculos, 4 de caracteres,
    peônia, 6 de caracteres, 2 de caracteres, 8 de caracteres, 4 de círculos
