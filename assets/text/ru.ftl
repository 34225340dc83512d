### Russian. Written by a language model: corrections are welcome.

## Home and modes

game-name = Онет
tagline = Любое поле можно пройти
journey = Путь
classic = Классика
daily = Игра дня
free-play = Свободная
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
chapter = Глава { $chapter } из { $chapters }
chapter-number = Глава { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Нажмите на две одинаковые плитки
teach-turns = У линии не больше двух поворотов
teach-outside = Линия может обойти поле снаружи
teach-hint = Лампочка уберёт пару. Можно удерживать
teach-shuffle = Нет пар? Перемешаем бесплатно
teach-stones = Камни неподвижны и не пускают линию
teach-shift = После пары плитки сдвигаются так
teach-ice = Уберите соседнюю плитку — лёд растает
teach-gates = Уберите два ключа — ворота откроются
teach-skip = Победа без помощи откроет новую главу
shuffled = Пар не осталось: перемешиваем
different-faces = Эти плитки разные
blocked = Нет пути с двумя поворотами
frozen = Лёд: сначала уберите плитку рядом
melted = Хода нет: лёд и ворота исчезают
board-lost = Поле придётся перемешать
hint-cost = –{ $seconds } с
rewind = Откатить
pairs = Пары
combo = Комбо ×{ $multiplier }
cannot-save = Сейчас не удаётся сохранить игру
save-damaged = Повреждённое сохранение отложено
save-part-lost = Сохранение прочитано не полностью
save-unreadable = Сохранение пока не читается, но оно цело
save-newer = Сохранение новой версии не тронуто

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
ask-discard = Начать новую игру?
ask-restart = Начать заново?
will-be-lost = Ваши ходы будут потеряны: { $games }
list = { $first }, { $second }
keep-playing = Отмена
ask-clear = Сбросить статистику?
will-be-cleared = Счётчики, лучшее время и лучшие игры будут удалены. Звёзды за Путь и Игру дня останутся.
clear = Сброс

## Results

cleared = Победа!
stage-cleared = Этап пройден!
run-won = Всё пройдено!
journey-done = Путь пройден!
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
no-record = В зачёт — лишь первая попытка без помощи
unranked = Вне зачёта
aid-hint = Вне зачёта: была подсказка
aid-undo = Вне зачёта: ход был отменён
aid-seen = Вне зачёта: вы уже видели это поле
aid-pair-count = Вне зачёта: включён «{ count-pairs }»
aid-alert = Вне зачёта: включён «{ warn-when-lost }»
aid-shown = Вне зачёта: была показана пара
aid-shuffle = Вне зачёта: вы перемешали поле
aid-equal = Вне зачёта: включена «{ light-equal }»
retry-board = То же поле
retry-stage = Тот же этап
show-result = Результат
star-rule = Без подсказок — три звезды, до трёх — две
flawless = Безупречно!
flawless-rule = Корона — за игру без помощи и тупиков
next-level = Дальше
next-stage = Следующий этап

## Setting up a game

classic-blurb = Игра на время
classic-rules = Пять этапов на время. Пары добавляют время, быстрые ходы дают комбо, подсказки отнимают время.
best-runs = Лучшие игры
best-score = Рекорд: { $score }
new-run = Новая игра
pace-relaxed = Спокойно
pace-steady = Обычно
pace-fast = Быстро
daily-blurb = Сегодня новое поле
daily-done = На сегодня всё
daily-rules = Одно поле в день, общее для всех. Последние семь дней тоже открыты.
today = Сегодня
play-today = Сыграть поле дня
free-blurb = По вашим правилам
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
paste = Вставить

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
streak = Серия
best-times = Лучшее время
stars = { $count ->
    [one] Звезда
    [few] Звезды
   *[many] Звёзд
}
best-day-streak = Лучшая серия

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
corner-index = Метка в углу
language = Язык
language-name = Русский
device-language = Язык устройства
reduce-motion = Меньше анимации
left-handed = Для левши
count-pairs = Счётчик пар
warn-when-lost = Сигнал тупика
light-equal = Подсветка
on = Вкл.
off = Выкл.

## The line under each setting

about-effects = Звуки нажатий и собранных пар
about-music = Тихая фоновая мелодия
about-haptics = Лёгкий отклик на нажатия
about-theme = Ночные или дневные цвета
about-tiles = Что изображено на плитках
about-corner-index = Цифра или буква для маджонга
about-language = Для меню, советов и дат
about-reduce-motion = Без искр, вихрей и прыжков
about-left-handed = Лампочка будет слева
about-count-pairs = Число доступных пар. Вне зачёта
about-warn-when-lost = Предупредит заранее. Вне зачёта
about-light-equal = Выделяет такие же. Вне зачёта

## How to play

how-to-play = Как играть
help-join = Нажмите на две одинаковые плитки. Они исчезнут, если их соединяет свободная линия не более чем с двумя поворотами.
help-outside = Линия может идти снаружи. Уберите все плитки, чтобы победить.
help-hint = Лампочка убирает пару. Удерживайте, чтобы убрать больше.
help-shuffle = Любое поле можно пройти. Если пар нет, плитки бесплатно перемешаются.
help-shift = Иногда плитки сдвигаются после каждой пары. Стрелка покажет куда.
help-undo = Без таймера ходы можно отменять и возвращать. Удерживайте для повтора.
help-stones = Камни неподвижны и не пропускают линию.
help-ice = Плитку во льду нельзя выбрать или сдвинуть. Она оттает, когда уйдёт соседняя.
help-gates = Ворота не пускают линию, пока не убраны две плитки с ключом.
help-show = Глаз показывает пару, не убирая её. Перемешать можно в паузе.
help-race = Пройдите Игру дня или свободную без помощи и отправьте другу гонку со своим призраком.
help-skip = Пройдите последний уровень главы без помощи, чтобы перейти к следующей.
help-stars = Без подсказок — три звезды, до трёх подсказок — две.
help-classic = Классика — пять этапов на время. Пары его добавляют, подсказки отнимают.
help-daily = Игра дня одна для всех. Последние семь дней тоже открыты.
help-records = В зачёт идёт лишь первая попытка без помощи. Помощь — это подсказки, отмена, откат, ручное перемешивание и настройки «вне зачёта».

## After a crash

report = Извините
report-intro = В прошлый раз игра закрылась из-за ошибки. Этот текст поможет сообщить о ней.
fatal-no-gpu = Игре «{ game-name }» нужен Vulkan или OpenGL ES 3, но здесь они не работают.
fatal-fault = Игра «{ game-name }» закроется из-за ошибки. Откройте её снова.

## Sharing a board

share = Отправить
copied = В буфере
not-copied = Ошибка
bad-link = Поле не найдено
link-unknown = Эта ссылка не ведёт к полю. Возможно, она обрезана или набрана с ошибкой.
day-closed = Этот день закрыт
link-closed-day = Ссылка ведёт к Игре дня, которая прошла или ещё не началась. Открыты сегодня и последние семь дней.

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
race-tied = Ничья!
race-margin = Разница { $seconds },{ $tenths } с
race-aided = Вы играли с помощью
race-message = Моё время — { $time }. Сможете быстрее? Откройте ссылку или скопируйте это сообщение и нажмите «{ paste }» в режиме «{ free-play }».
bad-race = Гонки нет
race-not-found = Сначала скопируйте гонку, ссылку или номер поля от друга и повторите.
race-damaged = Гонка обрезана или повреждена. Скопируйте её целиком и повторите.
race-illegal = В этой гонке нарушены правила, сыграть её нельзя.
race-too-large = Текст больше { $size } КБ. Скопируйте только гонку.

## Export and Import

progress = Прогресс
export = Экспорт
import = Импорт
about-export = Ваш прогресс в виде текста
about-import = Читает скопированный текст
export-message = Мой прогресс в игре «{ game-name }». Скопируйте всё сообщение и выберите в настройках «{ import }».
import-title = Перенести прогресс?
import-here = Здесь
import-found = Копия
import-keeps = Из двух рекордов останется лучший.
import-nothing-new = Там нет ничего лучше ваших рекордов.
cancel = Отмена
okay = ОК
imported = Прогресс перенесён
import-prompt = Вставьте сюда текст с прогрессом
not-imported = Импорт не удался
import-no-clipboard = Буфер обмена недоступен. Разрешите вставку и повторите.
import-not-found = Сначала скопируйте текст, который дал «{ export }», и повторите.
import-damaged = Текст обрезан или повреждён. Скопируйте его целиком и повторите.
import-newer = Это из более новой версии. Сначала обновите игру.
import-too-large = Текст больше { $size } КБ. Скопируйте только сообщение с прогрессом.

## The web page, while the game loads or when it cannot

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
