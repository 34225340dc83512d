### Brazilian Portuguese. Written by a language model: corrections are welcome.

## Home and modes

game-name = Onet
tagline = Todo tabuleiro tem solução
journey = Jornada
classic = Clássico
daily = Diário
free-play = Livre
puzzles = Enigmas
versus = Versus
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
month-names = Janeiro, Fevereiro, Março, Abril, Maio, Junho, Julho, Agosto, Setembro, Outubro, Novembro, Dezembro
month-of-year = { $month } de { $year }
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
chapter-number = Capítulo { $chapter }
chapter-done = Capítulo concluído!
next-chapter = A seguir: { $name }
album = Álbum
album-rule = Cada estrela revela um pedaço do cartão-postal do capítulo

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = A estrada começa nas colinas de chá
about-bamboo-grove = Sombra verde e tabuleiros maiores
about-stone-forest = Há velhas pedras no meio do caminho
about-waterfall = Aqui as peças caem como água
about-long-river = A correnteza leva as peças de lado
about-lotus-pond = As peças se juntam como pétalas
about-singing-dunes = O vento separa as peças como areia
about-rice-terraces = Cada campo desliza do seu jeito
about-lantern-town = As peças vão e vêm como faíscas
about-moon-peak = A subida exige tudo o que você sabe
about-snow-valley = O gelo prende algumas peças
about-palace-gate = Ache as chaves e os portões se abrem
about-endless = A estrada segue, com novos tabuleiros

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Boas-vindas, Pátio, Bandeja, Xícara, Poço, Camélia, Folha de Chá, Coração, Cerca Viva, Casa de Chá, Caixa de Chá, Bule
shapes-bamboo-grove = Bambu, Guarda-chuva, Cogumelo, Borboleta, Tartaruga, Coelho, Raposa, Chave, Panda, Esteira, Pinheiro, Grande Coração
shapes-stone-forest = Primeiras Pedras, Coruja, Gato, Trilha de Pedras, Portal de Pedra, Joaninha, Espada na Pedra, Moeda Antiga, Guardião de Pedra, Dado, Pilares, Templo
shapes-waterfall = Primeiras Gotas, Cascata, Montanha, Incensário, Castelo, Névoa, Uvas, Pingentes de Gelo, Cacto, Água-viva, Cataratas, Cortina de Água
shapes-long-river = Rio Abaixo, Flâmula, Pente, Vela, Margem, Rio Acima, Represa, Pato, Lua Crescente, Degraus do Cais, Três Gargantas, Grande Onda
shapes-lotus-pond = Botão de Lótus, Carpa, Vaso, Lótus em Flor, Ampulheta, Reflexo, Vitória-régia, Juncos, Libélula, Peixinho Dourado, Borboleta Real, Sapo
shapes-singing-dunes = Areias Abertas, Cânion, Fechadura, Escaravelho, Gruta, Miragem, Dunas, Tapete Voador, Oásis, Portal da Caravana, Crocodilo, Olho do Deserto
shapes-rice-terraces = Primeiro Terraço, Dois Campos, Trilha Sinuosa, Comportas, Raio, Morro e Vale, Mudas, Escadaria, Andorinha, Roda-d’água, Yin e Yang, Colheita
shapes-lantern-town = Lanterna de Papel, Pipa, Encruzilhada, Tambor, Pião, Fogos, Portal da Lua, Treliça, Quatro Pátios, Lanterna Real, Lanterna de Festa, Chuva de Estrelas
shapes-moon-peak = Pé da Serra, Rio de Prata, Bandeiras de Oração, Coelho de Jade, Mariposa-luna, Sino do Templo, Lua Nova, Nuvens Baixas, Desfiladeiro, Eclipse, Palácio da Lua, Lua Cheia
shapes-snow-valley = Primeira Geada, Boneco de Neve, Floco de Neve, Luva, Pinheiro Nevado, Monte de Neve, Iglu, Cascata Gelada, Pinguim, Geleira, Lago Congelado, Cristal de Gelo
shapes-palace-gate = Porta do Jardim, Cadeado, Tesouro, Guarita, Alçapão, Biombo, Gaiola, Porta Dupla, Jardim de Inverno, Porta Giratória, Sala do Trono, Palácio de Inverno

## On the board. Each notice must fit one line of a small phone

teach-join = Toque em duas peças iguais
teach-turns = A linha pode fazer até duas curvas
teach-outside = A linha pode passar por fora
teach-hint = Travou? A dica tira um par. Segure para mais
teach-shuffle = Se os pares acabam, as peças se embaralham
teach-stones = Pedras bloqueiam a linha e não se movem
teach-shift = A cada par, as peças seguem as setas
teach-ice = O gelo derrete quando sai uma peça vizinha
teach-gates = Tire as duas chaves para abrir os portões
teach-skip = Três estrelas aqui abrem o próximo capítulo
shuffled = Sem pares: embaralhando as peças
different-faces = Essas duas são diferentes
blocked = Bloqueado: não há caminho com duas curvas
frozen = Congelada: tire antes uma peça vizinha
melted = Sem saída: o gelo e os portões somem
board-lost = Vai ser preciso embaralhar
hint-cost = –{ $seconds } s
hint-paid = A dica custa tempo e o seu combo
rewind = Rebobinar
pairs = Pares
combo = Combo ×{ $multiplier }
cannot-save = Não é possível salvar o progresso agora
import-not-kept = Importado, mas não foi possível salvar
save-damaged = Um jogo salvo danificado foi posto à parte
save-part-lost = Parte danificada do jogo salvo foi ignorada
save-unreadable = Jogo salvo ilegível por ora. Ele foi mantido
save-newer = Jogo salvo de versão mais nova mantido

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Tentativa limpa: sem dica, desfazer ou ajuda
why-clean-second-try = Uma segunda tentativa limpa
why-hint = Não é tentativa limpa: você usou dica
why-paid-hint = Você usou dica. Ainda vale recorde
why-undo = Não é tentativa limpa: jogada desfeita
why-assist = Não é tentativa limpa: havia ajuda ligada
why-shuffle = Não é tentativa limpa: você embaralhou
why-coach = Não é tentativa limpa: você chamou o técnico
second-try = Segunda tentativa
assist-is-on = Com ajuda ligada, não há tentativa limpa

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
challenge = Desafiar
ask-discard = Novo jogo?
ask-restart = Recomeçar o tabuleiro?
will-be-lost = Suas jogadas em { $games } serão perdidas.
list = { $first }, { $second }
keep-playing = Cancelar
ask-clear = Apagar as estatísticas?
will-be-cleared = Totais, melhores tempos, melhores partidas e seu gráfico de velocidade serão apagados. Suas estrelas ficam.
clear = Apagar

## Results

cleared = Concluído!
stage-cleared = Fase concluída!
run-won = Você zerou!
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
retry-board = Mesmo tabuleiro
retry-stage = Mesma fase
show-result = Resultado
lost-hint-star = Sem dicas, você ganha a segunda estrela
lost-shuffle-star = Sem embaralhar, você ganha a terceira estrela
lost-both-stars = Mais uma estrela sem dicas, outra sem embaralhar
crown = Coroa
crown-won = Três estrelas limpas: a coroa é sua!
your-pace = Seu ritmo ao longo do tabuleiro
try-again = Tentar de novo
next-level = Próximo nível

## Setting up a game

classic-blurb = Contra o relógio
classic-rules = Cinco fases contra o relógio. Pares dão tempo, pares rápidos fazem combo e dicas custam tempo.
best-runs = Melhores partidas
new-run = Nova partida
pace-relaxed = Tranquilo
pace-steady = Normal
pace-fast = Rápido
daily-blurb = Tabuleiro novo hoje
daily-done = Feito por hoje
today = Hoje
play-today = Jogar o de hoje
free-blurb = Com as suas regras
easy = Fácil
medium = Médio
hard = Difícil
options = Mais opções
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
number-may-go-on = Se o número tiver mais três dígitos, continue
paste = Colar

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Ver por quê
coach-thinking = Calculando…
coach-lost-from-start = Nenhuma jogada salvaria este tabuleiro
coach-undecided = O técnico não consegue provar qual foi o erro
coach-mistake = Foi este par que fez você perder
coach-watch = Veja o que acontece depois
coach-buried = O deslize soterrou estas peças
coach-trapped = Estas peças ficam presas
coach-search = Ache um par que vença
coach-wins = Esse vence!
coach-loses-too = Esse também perde
coach-unjudged = O técnico não sabe se esse vence
coach-why = Por quê?
coach-find = Achar jogada melhor
coach-show = Mostrar

## Puzzles

puzzles-blurb = Pense à frente
puzzles-rules = Tabuleiros pequenos em que a jogada óbvia perde. Sem relógio e sem embaralhar.
rating-rule = Cada primeira tentativa limpa mexe no seu rating, e o próximo enigma se ajusta a ele.
rating-loss = Desfazer ou desistir conta como erro.
mistakes-rule = As posições pequenas que você perdeu em outros modos voltam aqui depois de alguns dias.
puzzle = Enigma { $number }
friends-board = Tabuleiro de um amigo
your-mistake = Da sua partida
rating = Rating
rating-is = Rating { $rating }
puzzle-rating = Rating nos enigmas
puzzles-solved = Resolvidos
solved = Resolvido!
dead-end = Impasse
next-puzzle = Próximo enigma
can-you-save = Você salva este tabuleiro?
puzzle-rule = Tire tudo sem embaralhar. A ordem importa
mistake-returns = Este você perdeu. Consegue salvar agora?
idea-four = Quatro iguais: qual vai com qual?
idea-corridor = Deixe passagem para as outras peças
idea-slide = O que o deslize vai soterrar?
idea-ice = Deixe uma vizinha para derreter o gelo
idea-gates = Qual é a hora de abrir os portões?

## Versus. A match is the best of three duels

versus-blurb = Um contra um
versus-rules = O mesmo tabuleiro, ao mesmo tempo. Vence quem terminar primeiro. Melhor de três.
duel-hint-rule = Depois de uma dica, a próxima vem se você travar por { $seconds } segundos. Dicas seguidas demoram mais.
who-has-keys = O jogador 1 usa o mouse. O jogador 2, as setas, Enter e H.
computer-rival = Contra a CPU
two-players = Dois jogadores
computer = CPU
you = Você
player = Jogador { $number }
attacks = Ataques de gelo
about-attacks = Pares rápidos mandam gelo e derretem o seu
handicap = Vantagem
about-handicap = Dá menos peças a um jogador
handicap-for = Menos peças para { $name }
side-wins = { $name } venceu!
best-of-three = Quem vencer dois duelos leva a disputa
match-over = A disputa está decidida
next-duel = Próximo duelo
next-rival = Próximo rival
even-it-up = Equilibrar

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
best-streak = Maior série
best-times = Melhores tempos
stars = { $count ->
    [0] Estrelas
    [one] Estrela
   *[other] Estrelas
}
best-day-streak = Maior série diária
all-stars = Estrelas
counts = Todos os números
friends = Amigos
tables-rule = Aqui só contam primeiras tentativas limpas
your-speed = Sua velocidade
speed-rule = Suas vitórias limpas, da primeira à última, conforme a dificuldade de cada tabuleiro
speed-none-yet = Vença alguns tabuleiros sem dicas e veja aqui a sua evolução.
speed-gain = { $percent }% mais veloz do que no começo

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
corner-index = Com números
language = Idioma
language-name = Português
device-language = Idioma do aparelho
reduce-motion = Reduzir movimento
left-handed = Modo canhoto
count-pairs = Contar pares
dead-end-alert = Aviso de impasse
light-equals = Marcar iguais
assist = Ajudas
assist-rule = As ajudas valem em todo tabuleiro. Você ainda ganha estrelas, mas a tentativa não é limpa.
nickname = Apelido
nickname-prompt = Seu nome nos links de corrida
on = Sim
off = Não

## The line under each setting

about-theme = Cores da noite ou do dia
about-language = Para menus, avisos e datas
about-reduce-motion = Sem faíscas, giros nem pulos
about-left-handed = Põe a dica à esquerda
about-count-pairs = Mostra quantos pares estão livres
about-dead-end-alert = Avisa se vai ser preciso embaralhar
about-light-equals = Destaca as peças iguais à escolhida
about-assist = Uma mãozinha em todo tabuleiro
about-nickname = Os amigos veem nas suas corridas

## How to play

how-to-play = Como jogar
help-join = Toque em duas peças iguais. Elas somem se uma linha livre de até duas curvas as ligar.
help-hint = A dica tira um par. Se os pares acabarem, as peças se embaralham.
help-skip = Três estrelas no último nível de um capítulo abrem o próximo.
help-stars = Uma estrela por concluir, uma por não usar dica e uma por não embaralhar. Desfazer é de graça, e voltar a antes de um impasse devolve essa estrela.
help-clean = Tentativa limpa é sem dica, desfazer ou ajuda. Só ela vale melhor tempo ou vira corrida. Três estrelas limpas dão a coroa. Recomeçar inicia uma nova tentativa.

## When the game is open twice

elsewhere = Já está aberto
elsewhere-why = O jogo está aberto em outra aba ou janela. Seu progresso vem junto.
play-here = Jogar aqui

## After a crash

report = Desculpe
report-intro = O jogo fechou por causa de um erro da última vez. Este texto ajuda a relatar o problema.
fatal-no-gpu = O { game-name } precisa de Vulkan ou OpenGL ES 3. Nenhum funciona neste aparelho.
fatal-fault = O { game-name } teve um erro e precisa fechar. Abra-o de novo.

## Sharing a board

share = Enviar
copied = Copiado
not-copied = Não copiado
bad-link = Nada para jogar
link-unknown = Este link não leva a nenhum tabuleiro. Ele pode estar cortado ou digitado errado.
link-not-found = Copie primeiro o link ou o número de tabuleiro de um amigo e tente de novo.
link-too-large = O texto passa de { $size } KB. Copie só o link.
link-future-day = Esse tabuleiro Diário ainda não chegou. Volte no dia dele.
link-unproved = Não foi encontrada solução para este tabuleiro, então ele não será jogado.
ready = Vamos lá?
clock-waits = O relógio só corre quando você começar.
your-turn = Sua vez: toque nas duas iguais
well-done = Isso! Prepare-se…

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
friend-won = Seu amigo venceu
friend-score = Você venceu { $won }, perdeu { $lost }
answer-won = Seu tempo resistiu. Essa você venceu!
answer-lost = Seu amigo bateu o seu tempo.
reply-won = Venci { $name }!
reply-lost = { $name } me venceu.
reply-tied = { $name } e eu empatamos.
race-tied = Empate!
race-margin = Por { $seconds },{ $tenths } s
race-message = Consegue bater meu tempo de { $time }?
race-illegal = Esta corrida quebra as regras e não pode ser jogada.

## Export and Import

export = Exportar
import = Importar
export-is-long = Seu progresso é longo demais para alguns apps de conversa. Em um arquivo sempre cabe.
as-file = Como arquivo
as-text = Como texto
from-file = Abrir arquivo
export-message = Meu progresso no { game-name }. Copie esta mensagem inteira e escolha { import } em { settings }.
import-title = Importar progresso?
import-here = Aqui
import-found = Cópia
import-keeps = De cada recorde, fica o melhor. Os ajustes e as partidas em andamento vêm junto.
import-nothing-new = Você já tem tudo isso.
cancel = Cancelar
okay = OK
imported = Progresso importado
import-prompt = Cole aqui o texto exportado
not-imported = Nada foi importado
import-no-clipboard = Não foi possível ler a área de transferência. Permita colar e tente de novo.
import-not-found = Copie primeiro o texto gerado por { export }, ou abra o arquivo.
import-damaged = O texto está cortado ou danificado. Copie tudo e tente de novo.
import-newer = Isto é de uma versão mais nova. Atualize o jogo antes.
import-too-large = O texto passa de { $size } KB. Copie só a mensagem exportada.

## The web page. Each is one line of plain text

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

## Privacy

privacy = Privacidade
privacy-nothing = Este jogo não coleta nada. Não tem anúncios, conta nem rastreamento.
privacy-stored = Seu progresso e seus ajustes ficam no aparelho, e no backup dele, se você usar um.
privacy-shared = Nada vai para ninguém, a não ser que você envie. Um link de corrida leva suas jogadas, os tempos delas e seu apelido.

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
spoken-first = Primeiro
spoken-last = Último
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
try-clean = Tentativa limpa
try-not-clean = Não é tentativa limpa. Por quê?
spoken-stretches = rápido, regular, lento
spoken-standing = { $name }. Duelos vencidos: { $wins }. Peças restantes: { $tiles }
spoken-ice-coming = Vem gelo aí
spoken-beaten = Derrotado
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
