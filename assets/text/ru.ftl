### Russian. Written by a language model: corrections are welcome.

## Home and modes

game-name = Онет
tagline = Любое поле можно пройти
journey = Путь
classic = Классика
daily = Игра дня
free-play = Свободная
puzzles = Задачи
versus = Поединок
custom = Ваше поле
statistics = Статистика
settings = Настройки
credits = Об игре
continue = Продолжить
continue-with = Далее · { $game }
home = В меню
play-again = Ещё раз
new-game = Новая игра
level = Уровень { $level }
stage = Этап { $stage } из { $stages }
board-number = № { $number }
date = { $day } { $month }
months = янв. февр. марта апр. мая июня июля авг. сент. окт. нояб. дек.
month-names = Январь, Февраль, Март, Апрель, Май, Июнь, Июль, Август, Сентябрь, Октябрь, Ноябрь, Декабрь
month-of-year = { $month } { $year }
weekdays = Пн Вт Ср Чт Пт Сб Вс

## Chapters of the Journey

tea-garden = Чайный сад
bamboo-grove = Бамбуковая роща
stone-forest = Каменный лес
waterfall = Водопад
long-river = Великая река
lotus-pond = Пруд лотосов
singing-dunes = Поющие дюны
rice-terraces = Рисовые террасы
lantern-town = Город фонарей
moon-peak = Лунный пик
snow-valley = Снежная долина
palace-gate = Ворота дворца
chapter-number = Глава { $chapter }
chapter-done = Глава пройдена!
next-chapter = Далее: { $name }
album = Альбом
album-rule = Каждая звезда открывает кусочек открытки своей главы

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = Путь начинается среди чайных холмов
about-bamboo-grove = Зелёная тень и поля побольше
about-stone-forest = На пути встают древние камни
about-waterfall = Здесь плитки падают, как вода
about-long-river = Течение сносит плитки вбок
about-lotus-pond = Плитки сходятся, как лепестки
about-singing-dunes = Ветер разносит плитки, как песок
about-rice-terraces = У каждой террасы свой сдвиг
about-lantern-town = Плитки кружат, как искры
about-moon-peak = Перевал проверит всё ваше умение
about-snow-valley = Мороз сковал часть плиток
about-palace-gate = Найдите ключи — ворота откроются
about-endless = Путь продолжается: каждое поле новое

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Привет, Дворик, Поднос, Чашка, Колодец, Камелия, Чайный лист, Сердце, Изгородь, Чайный домик, Ящик чая, Чайник
shapes-bamboo-grove = Бамбук, Зонт, Гриб, Бабочка, Черепаха, Кролик, Лиса, Ключ, Панда, Циновка, Сосна, Большое сердце
shapes-stone-forest = Первые камни, Сова, Кошка, Брод, Каменные ворота, Божья коровка, Меч в камне, Старая монета, Каменный страж, Кубик, Колонны, Пагода
shapes-waterfall = Первые капли, Каскад, Гора, Курильница, Замок, Туман, Виноград, Сосульки, Кактус, Медуза, Большой водопад, Водяная завеса
shapes-long-river = По течению, Вымпел, Гребень, Парус, Берег, Против течения, Плотина, Утка, Полумесяц, Спуск к воде, Три ущелья, Большая волна
shapes-lotus-pond = Бутон лотоса, Карп кои, Ваза, Лотос в цвету, Песочные часы, Отражение, Кувшинка, Камыш, Стрекоза, Золотая рыбка, Махаон, Лягушка
shapes-singing-dunes = Зыбучие пески, Каньон, Замочная скважина, Скарабей, Грот, Мираж, Дюны, Ковёр-самолёт, Оазис, Ворота каравана, Крокодил, Око пустыни
shapes-rice-terraces = Первая терраса, Два поля, Тропинка, Шлюзы, Молния, Холм и долина, Всходы, Лестница, Ласточка, Водяное колесо, Инь и ян, Урожай
shapes-lantern-town = Фонарик, Воздушный змей, Перекрёсток, Барабан, Волчок, Фейерверк, Лунные ворота, Резное окно, Четыре двора, Дворцовый фонарь, Фонарь праздника, Звездопад
shapes-moon-peak = Предгорье, Млечный Путь, Флажки молитв, Лунный заяц, Мотылёк, Колокол, Новолуние, Низкие облака, Перевал, Затмение, Лунный дворец, Полнолуние
shapes-snow-valley = Первый иней, Снеговик, Снежинка, Варежка, Сосна в снегу, Сугроб, Иглу, Ледопад, Пингвин, Ледник, Замёрзшее озеро, Кристалл льда
shapes-palace-gate = Калитка, Висячий замок, Сокровищница, Сторожка, Люк, Ширма, Клетка, Двойные двери, Зимний сад, Вертушка, Тронный зал, Зимний дворец

## On the board. Each notice must fit one line of a small phone

teach-join = Нажмите на две одинаковые плитки
teach-turns = Линия может повернуть до двух раз
teach-outside = Линия может обойти поле снаружи
teach-hint = Подсказка уберёт пару. Можно удерживать
teach-shuffle = Если пар нет, плитки перемешаются
teach-stones = Камни неподвижны и не пускают линию
teach-shift = После пары плитки сдвигаются по стрелкам
teach-ice = Уберите соседнюю плитку — лёд растает
teach-gates = Уберите два ключа — ворота откроются
teach-skip = Три звезды здесь откроют новую главу
shuffled = Пар не осталось: перемешиваем
different-faces = Эти плитки разные
blocked = Нет пути с двумя поворотами
frozen = Лёд: сначала уберите плитку рядом
melted = Хода нет: лёд и ворота исчезают
board-lost = Поле придётся перемешать
hint-cost = –{ $seconds } с
hint-paid = Подсказка отнимает время и комбо
rewind = Откатить
pairs = Пары
combo = Комбо ×{ $multiplier }
cannot-save = Сейчас не удаётся сохранить игру
import-not-kept = Перенесено, но сохранить не удалось
save-damaged = Повреждённое сохранение отложено
save-part-lost = Сохранение прочитано не полностью
save-unreadable = Сохранение пока не читается, но оно цело
save-newer = Сохранение новой версии не тронуто

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Чисто: без подсказок, отмен и помощи
why-clean-second-try = Чистая вторая попытка
why-hint = Попытка не чистая: была подсказка
why-paid-hint = Была подсказка, но рекорд ещё возможен
why-undo = Попытка не чистая: ход был отменён
why-assist = Попытка не чистая: включалась помощь
why-shuffle = Попытка не чистая: вы перемешали поле
why-coach = Попытка не чистая: вы спросили тренера
second-try = Вторая попытка
assist-is-on = Помощь включена: чистых попыток не будет

## Pausing and asking

paused = Пауза
best = Рекорд
tiles-left = { $count ->
    [one] Плитка
    [few] Плитки
   *[many] Плиток
}
restart = Начать заново
shuffle-tiles = Перемешать
challenge = Бросить вызов
ask-discard = Начать новую игру?
ask-restart = Начать заново?
will-be-lost = Ваши ходы будут потеряны: { $games }
list = { $first }, { $second }
keep-playing = Отмена
ask-clear = Сбросить статистику?
will-be-cleared = Счётчики, лучшее время, лучшие игры и график скорости будут удалены. Звёзды останутся.
clear = Сброс

## Results

cleared = Победа!
stage-cleared = Этап пройден!
run-won = Всё пройдено!
time-up = Время вышло
time = Время
hints = { $count ->
    [one] Подсказка
    [few] Подсказки
   *[many] Подсказок
}
score = Счёт
day-streak = { $count ->
    [one] День подряд
    [few] Дня подряд
   *[many] Дней подряд
}
new-record = Новый рекорд!
retry-board = То же поле
retry-stage = Тот же этап
show-result = Результат
lost-hint-star = Вторая звезда — за игру без подсказок
lost-shuffle-star = Третья звезда — за игру без перемешивания
lost-both-stars = Ещё по звезде: без подсказок и без перемешивания
crown = Корона
crown-won = Три чистые звезды — корона ваша!
your-pace = Ваш темп по ходу игры
try-again = Ещё раз
next-level = Дальше

## Setting up a game

classic-blurb = Игра на время
classic-rules = Пять этапов на время. Пары добавляют время, быстрые ходы дают комбо, подсказки отнимают время.
best-runs = Лучшие игры
new-run = Новая игра
pace-relaxed = Спокойно
pace-steady = Обычно
pace-fast = Быстро
daily-blurb = Сегодня новое поле
daily-done = На сегодня всё
today = Сегодня
play-today = Сыграть поле дня
free-blurb = По вашим правилам
easy = Легко
medium = Средне
hard = Сложно
options = Параметры
size = Размер
shape = Форма
rectangle = Простая
copies = Копии
stones = Камни
ice = Лёд
gates = Ворота
no-stones = Нет
few-stones = Мало
many-stones = Много
shift = Сдвиг
timed = На время
enter-number = Номер поля
keypad-rules = Введите номер поля от друга
no-such-board = Такого поля нет. Проверьте цифры
number-unfinished = Проверьте цифры или введите ещё три
number-may-go-on = Если в номере есть ещё три цифры, введите их
paste = Вставить

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Почему так?
coach-thinking = Тренер думает…
coach-lost-from-start = Это поле не спас бы ни один ход
coach-undecided = Тренер не может точно назвать ошибку
coach-mistake = Эта пара завела в тупик
coach-watch = Смотрите, что будет дальше
coach-buried = Сдвиг завалил эти плитки
coach-trapped = Эти плитки остались взаперти
coach-search = Найдите пару, ведущую к победе
coach-wins = Это победа!
coach-loses-too = Это тоже тупик
coach-unjudged = Тренер не знает, ведёт ли это к победе
coach-why = Почему?
coach-find = Найти ход лучше
coach-show = Показать

## Puzzles

puzzles-blurb = Думайте наперёд
puzzles-rules = Маленькие поля, где очевидный ход проигрывает. Без таймера и перемешивания.
rating-rule = Каждая чистая первая попытка меняет рейтинг, и под него подбирается новая задача.
rating-loss = Отмена хода или отказ от задачи считаются ошибкой.
mistakes-rule = Небольшие позиции, проигранные в других режимах, вернутся сюда через несколько дней.
puzzle = Задача { $number }
friends-board = Поле от друга
your-mistake = Из вашей игры
rating = Рейтинг
rating-is = Рейтинг { $rating }
puzzle-rating = Рейтинг в задачах
puzzles-solved = Решено
solved = Решено!
dead-end = Тупик
next-puzzle = Новая задача
can-you-save = Спасёте это поле?
puzzle-rule = Решите без перемешивания. Порядок важен
mistake-returns = Здесь вы проиграли. Получится теперь?
idea-four = Четыре одинаковых: какую с какой?
idea-corridor = Оставьте проход другим плиткам
idea-slide = Что завалит при сдвиге?
idea-ice = Оставьте соседа, чтобы растопить лёд
idea-gates = Когда лучше открыть ворота?

## Versus. A match is the best of three duels

versus-blurb = Один на один
versus-rules = Одно поле, общий старт. Побеждает тот, кто очистит его первым. Матч до двух побед.
duel-hint-rule = После подсказки следующая появится, если нет хода { $seconds } секунд. Подсказок подряд ждать дольше.
who-has-keys = У игрока 1 мышь. У игрока 2 стрелки, Enter и H.
computer-rival = Против бота
two-players = Вдвоём
computer = Бот
you = Вы
player = Игрок { $number }
attacks = Атаки льдом
about-attacks = Быстрые пары шлют лёд и топят ваш
handicap = Фора
about-handicap = У одного игрока меньше плиток
handicap-for = { $name } получает меньше плиток
side-wins = { $name } побеждает!
best-of-three = Матч идёт до двух побед
match-over = Матч окончен
next-duel = Следующая дуэль
next-rival = Следующий бот
even-it-up = Дать фору

## The ways that tiles slide

shift-none = Нет
shift-down = Вниз
shift-up = Вверх
shift-left = Влево
shift-right = Вправо
shift-in-x = С боков
shift-out-x = В стороны
shift-in-y = Пресс
shift-out-y = Разлом
shift-shear-x = Навстречу
shift-shear-y = Качели
shift-in = К центру
shift-out = К углам

## Statistics

games = Игры
wins = Победы
best-streak = Лучшая серия
best-times = Лучшее время
stars = { $count ->
    [one] Звезда
    [few] Звезды
   *[many] Звёзд
}
best-day-streak = Рекорд дней подряд
all-stars = Звёзды
counts = Все цифры
friends = Друзья
tables-rule = Здесь только чистые первые попытки
your-speed = Ваша скорость
speed-rule = Чистые победы от первой до последней, с поправкой на сложность поля
speed-none-yet = Пройдите несколько полей без подсказок, и здесь будет видно, как растёт скорость.
speed-gain = На { $percent }% быстрее, чем вначале

## Settings

effects = Звуки
music = Музыка
haptics = Вибрация
theme = Тема
dark = Тёмная
light = Светлая
system-theme = Авто
tiles = Плитки
pictures = Картинки
characters = Иероглифы
mahjong = Маджонг
corner-index = С цифрами
language = Язык
language-name = Русский
device-language = Язык устройства
reduce-motion = Меньше анимации
left-handed = Для левши
count-pairs = Счётчик пар
dead-end-alert = Сигнал тупика
light-equals = Подсветка
assist = Помощь
assist-rule = Помощь действует на любом поле. Звёзды вы получите, но попытка не будет чистой.
nickname = Ник
nickname-prompt = Ваше имя в ссылках на гонки
on = Вкл.
off = Выкл.

## The line under each setting

about-theme = Ночные или дневные цвета
about-language = Для меню, советов и дат
about-reduce-motion = Без искр, вихрей и прыжков
about-left-handed = Подсказка будет слева
about-count-pairs = Показывает число доступных пар
about-dead-end-alert = Предупреждает о тупике заранее
about-light-equals = Выделяет такие же плитки
about-assist = Облегчает любое поле
about-nickname = Друзья увидят его в гонках

## How to play

how-to-play = Как играть
help-join = Нажмите на две одинаковые плитки. Они исчезнут, если их соединяет свободная линия не более чем с двумя поворотами.
help-hint = Подсказка убирает пару. Если пар нет, плитки перемешаются.
help-skip = Три звезды на последнем уровне главы открывают следующую.
help-stars = Звезда за победу, звезда за игру без подсказок и звезда — без перемешивания. Отмена хода звёзд не отнимает, а откат из тупика возвращает звезду.
help-clean = Чистая попытка — без подсказок, отмен и помощи. Только она даёт лучшее время или гонку. Три чистые звезды — корона. «Начать заново» даёт новую попытку.

## When the game is open twice

elsewhere = Игра уже открыта
elsewhere-why = Игра открыта в другой вкладке или окне. Прогресс перейдёт сюда.
play-here = Играть здесь

## After a crash

report = Извините
report-intro = В прошлый раз игра закрылась из-за ошибки. Этот текст поможет сообщить о ней.
fatal-no-gpu = Игре «{ game-name }» нужен Vulkan или OpenGL ES 3, но здесь они не работают.
fatal-fault = Игра «{ game-name }» закроется из-за ошибки. Откройте её снова.

## Sharing a board

share = Отправить
copied = В буфере
not-copied = Ошибка
bad-link = Поле не открыть
link-unknown = Эта ссылка не ведёт к полю. Возможно, она обрезана или набрана с ошибкой.
link-not-found = Сначала скопируйте ссылку или номер поля от друга и повторите.
link-too-large = Текст больше { $size } КБ. Скопируйте только ссылку.
link-future-day = Эта Игра дня ещё не началась. Возвращайтесь в её день.
link-unproved = Решение для этого поля не найдено, поэтому сыграть его нельзя.
ready = Готовы?
clock-waits = Время пойдёт, когда вы начнёте.
your-turn = Ваш ход: нажмите на две одинаковые
well-done = Верно! Приготовьтесь…

## Races

race = Гонка
race-rules = Пройдите то же поле быстрее призрака.
time-to-beat = Время соперника
start-race = Старт
race-best = Обогнать себя
rematch = Реванш
watch = Смотреть
ghost = Призрак
race-won = Вы победили!
race-lost = Призрак победил
friend-won = Друг победил
friend-score = Ваших побед: { $won }, поражений: { $lost }
answer-won = Ваше время устояло. Победа за вами!
answer-lost = Друг побил ваше время.
reply-won = { $name } позади — победа за мной!
reply-lost = На этот раз побеждает { $name }.
reply-tied = { $name } и я — ничья.
race-tied = Ничья!
race-margin = Разница { $seconds },{ $tenths } с
race-message = Моё время — { $time }. Сможете быстрее?
race-illegal = В этой гонке нарушены правила, сыграть её нельзя.

## Export and Import

export = Экспорт
import = Импорт
export-is-long = Для некоторых мессенджеров такой текст слишком длинный. Файл подойдёт всегда.
as-file = Файлом
as-text = Текстом
from-file = Открыть файл
export-message = Мой прогресс в игре «{ game-name }». Скопируйте всё сообщение и выберите в настройках «{ import }».
import-title = Перенести прогресс?
import-here = Здесь
import-found = Копия
import-keeps = Из двух рекордов останется лучший. Настройки и начатые игры тоже перенесутся.
import-nothing-new = Всё это у вас уже есть.
cancel = Отмена
okay = ОК
imported = Прогресс перенесён
import-prompt = Вставьте сюда текст с прогрессом
not-imported = Импорт не удался
import-no-clipboard = Буфер обмена недоступен. Разрешите вставку и повторите.
import-not-found = Сначала скопируйте текст, который дал «{ export }», или откройте его файл.
import-damaged = Текст обрезан или повреждён. Скопируйте его целиком и повторите.
import-newer = Это из более новой версии. Сначала обновите игру.
import-too-large = Текст больше { $size } КБ. Скопируйте только сообщение с прогрессом.

## The web page. Each is one line of plain text

page-rule = Соединяйте одинаковые плитки линией не более чем с двумя поворотами.
page-loading = Загрузка
page-no-script = Игре нужен JavaScript.
page-no-download = Не удалось загрузить игру. Проверьте подключение.
page-no-webgl = Игре нужен WebGL 2, но в этом браузере его нет или он отключён. Попробуйте другой браузер.
page-too-old = Этот браузер не может запустить WebAssembly игры. Обновите его или попробуйте другой.
page-lost-webgl = Браузер постоянно отключает графику игры. Попробуйте закрыть другие вкладки.
page-fault = Извините, в игре произошла ошибка. Этот текст поможет сообщить о ней.
page-retry = Повторить
page-stalled = Загрузка остановилась. Проверьте подключение.
page-open-app = Открыть в приложении
page-copy-this = Скопируйте этот текст и вставьте, куда нужно.
page-copy-by-hand = Нажмите на текст и удерживайте, чтобы скопировать.
page-copy = Копировать
page-keep-title = Сохраните прогресс
page-keep-why = Браузер может стереть данные сайта. Если добавить игру на главный экран, прогресс будет целее.
page-keep-how = Не закрывая это сообщение, нажмите в браузере «Поделиться», затем «На экран „Домой“». Прогресс перенесётся.
page-keep-add = Добавить

## Privacy

privacy = Приватность
privacy-nothing = Игра ничего не собирает. В ней нет рекламы, аккаунтов и слежки.
privacy-stored = Прогресс и настройки хранятся на устройстве и в его резервной копии, если она включена.
privacy-shared = Другие получат только то, что вы отправите сами. В ссылке на гонку — ваши ходы, их время и ваш ник.

## Credits

credit-game = «{ game-name }» (Lianliankan) { $version } — свободная программа под лицензией MIT или Apache-2.0. Звуки, пейзажи и уровни созданы для неё.
credit-faces = Картинки: Noto Emoji от Google, Apache-2.0, добавлен контур.
credit-icons = Значки: Phosphor Icons, MIT.
credit-fonts = Текст: Nunito и Noto Sans CJK. Иероглифы: LXGW WenKai. Все — OFL-1.1.
credit-translations = Переводы написаны языковой моделью. Будем рады исправлениям.
credit-crates = Сделано на Bevy. Далее — все крейты Rust и лицензии.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Назад
spoken-close = Закрыть
spoken-next = Далее
spoken-previous = Предыдущее
spoken-first = В начало
spoken-last = В конец
spoken-pause = Пауза
spoken-undo = Отменить ход
spoken-redo = Вернуть ход
spoken-hint = Подсказка: убрать пару
spoken-erase = Стереть
spoken-locked = Закрыто
spoken-start = Начать
spoken-unfinished = Не закончено
spoken-stars = Звёзд: { $stars } из 3
spoken-star-total = Звёзд: { $stars } из { $total }
spoken-shift = Сдвиг плиток: { $shift }
spoken-board = Рядов: { $rows }. Столбцов: { $columns }
spoken-cell = { $content }, ряд { $row }, столбец { $column }
spoken-stone = Камень
spoken-empty = Пусто
spoken-selected = Выбрано: { $face }
spoken-released = Выбор снят
spoken-cleared = Пара убрана: { $face }
spoken-slid = Плитки сдвинулись
spoken-tiles-left = { $count ->
    [one] Осталась { $count } плитка
    [few] Осталось { $count } плитки
   *[many] Осталось { $count } плиток
}
spoken-time-left = Осталось времени: { $time }
spoken-same-face = Следующая такая же плитка
spoken-show = Показать пару
spoken-frozen = { $face }, во льду
spoken-key = { $face }, открывает ворота
spoken-gate = Ворота
spoken-thawed = { $count ->
    [one] Оттаяла { $count } плитка
    [few] Оттаяли { $count } плитки
   *[many] Оттаяло { $count } плиток
}
spoken-opened = Ворота открылись
spoken-shuffled = Плитки перемешаны
spoken-shape = Форма { $number }
spoken-race = Вы: { $you }, призрак: { $ghost }, всего пар: { $pairs }
spoken-skip = Перейти вперёд
try-clean = Чистая попытка
try-not-clean = Попытка не чистая. Почему?
spoken-stretches = быстро, ровно, медленно
spoken-standing = { $name }. Выиграно дуэлей: { $wins }. Осталось плиток: { $tiles }
spoken-ice-coming = Сейчас будет лёд
spoken-beaten = Побеждён
spoken-pictures =
    вишня, бабочка, кактус, звезда, панда,
    морковь, виноград, месяц, дельфин, гриб,
    черепаха, зонт, лиса, арбуз, якорь,
    снежинка, пингвин, ключ, клевер, фламинго,
    радуга, ананас, краб, алмаз, улитка,
    парусник, динозавр, фонарь, кролик, крендель,
    ёлка, леденец, цилиндр, рыбка, чайник,
    цветок, гитара, колокольчик, божья коровка, сердце
spoken-characters =
    середина, гора, вода, луна, один,
    счастье, сердце, золото, поле, облако,
    река, солнце, бамбук, человек, птица,
    цветок, дверь, дождь, полёт, рис,
    радость, нефрит, скала, ветер, огонь,
    чай, вкус, овца, дракон, малый,
    лодка, рыба, музыка, колодец, ребёнок,
    возврат, свет, звезда, лес, север
spoken-mahjong =
    символы 1, доты 1, бамбуки 1, красный дракон, восточный ветер,
    бамбуки 8, доты 9, белый дракон, доты 3, символы 5,
    бамбуки 2, доты 7, бамбуки 3, слива, доты 5,
    доты 2, северный ветер, зелёный дракон, бамбуки 4, лотос,
    хризантема, символы 3, символы 9, доты 8, бамбуки 5,
    нарцисс, бамбуки 6, символы 7, западный ветер, бамбуки 7,
    бамбуки 9, орхидея, южный ветер, доты 6, символы 4,
    пион, символы 6, символы 2, символы 8, доты 4
