### Traditional Chinese, as written in Taiwan. Written by a language model: corrections are welcome.

## Home and modes

game-name = 連連看
tagline = 每一局都有解
journey = 旅程
classic = 經典
daily = 每日一局
free-play = 自由模式
custom = 自選盤面
statistics = 統計
settings = 設定
credits = 致謝
continue = 繼續
continue-with = 繼續 · { $game }
home = 首頁
play-again = 再玩一次
new-game = 新遊戲
level = 第 { $level } 關
stage = 第 { $stage }/{ $stages } 局
board-number = 編號 { $number }
date = { $month }{ $day }日
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekdays = 週一 週二 週三 週四 週五 週六 週日

## Chapters of the Journey

tea-garden = 茶園
bamboo-grove = 竹林
stone-forest = 石林
waterfall = 飛瀑
long-river = 長河
lotus-pond = 荷塘
singing-dunes = 鳴沙山
rice-terraces = 梯田
lantern-town = 燈籠鎮
moon-peak = 望月峰
snow-valley = 雪谷
palace-gate = 宮門
chapter = 第 { $chapter }/{ $chapters } 章
chapter-number = 第 { $chapter } 章

## On the board. Each notice must fit one line of a small phone

teach-join = 點兩張相同的牌，即可消除
teach-turns = 連線最多只能轉兩個彎
teach-outside = 連線可以從外面繞過去
teach-hint = 卡關了？點燈泡消除一對，長按可連消
teach-shuffle = 無牌可消時，會自動免費洗牌
teach-stones = 石頭會擋住連線，而且不會移動
teach-shift = 每消除一對，牌會這樣滑動
teach-ice = 消除旁邊的牌，冰就會融化
teach-gates = 消除兩張鑰匙牌，門就會打開
teach-skip = 不用輔助過關，即可開啟下一章
shuffled = 無牌可消，自動洗牌
different-faces = 這兩張牌不一樣
blocked = 被擋住了：兩個彎連不上
frozen = 凍住了：先消除旁邊的牌
melted = 無路可走，冰和門已消除
board-lost = 這樣下去要洗牌才消得完
hint-cost = –{ $seconds } 秒
rewind = 倒回
pairs = 可消
combo = 連擊 ×{ $multiplier }
cannot-save = 暫時無法儲存進度
save-damaged = 存檔已損毀，已另行保留
save-part-lost = 存檔有一部分損毀，其餘已保留
save-unreadable = 暫時無法讀取存檔，已原樣保留
save-newer = 新版本的存檔已原樣保留

## Pausing and asking

paused = 已暫停
best = 最佳
tiles-left = 剩餘
restart = 重新開始
shuffle-tiles = 洗牌
ask-discard = 要開始新遊戲嗎？
ask-restart = 要重玩這一局嗎？
will-be-lost = 「{ $games }」的進度將會遺失。
list = { $first }、{ $second }
keep-playing = 保留進度
ask-clear = 要清除統計嗎？
will-be-cleared = 局數、最快時間和最佳成績將被清除。旅程和每日一局的星星會保留。
clear = 清除

## Results

cleared = 全部消除！
stage-cleared = 本局完成！
run-won = 全部過關！
journey-done = 旅程圓滿！
time-up = 時間到
time = 時間
hints = 提示
score = 分數
day-streak = 連續天數
new-record = 新紀錄！
no-record = 只有未使用輔助的首次挑戰才列入紀錄
unranked = 不列紀錄
aid-hint = 不列紀錄：用過提示
aid-undo = 不列紀錄：用過復原
aid-seen = 不列紀錄：你已看過這個盤面
aid-pair-count = 不列紀錄：開啟了「{ count-pairs }」
aid-alert = 不列紀錄：開啟了「{ warn-when-lost }」
aid-shown = 不列紀錄：看過提示
aid-shuffle = 不列紀錄：手動洗過牌
aid-equal = 不列紀錄：開啟了「{ light-equal }」
retry-board = 重試本局
retry-stage = 重試本局
show-result = 查看結果
star-rule = 不用提示得三星，三次以內得兩星
flawless = 完美！
flawless-rule = 不用輔助且無死局，可得王冠
next-level = 下一關
next-stage = 下一局

## Setting up a game

classic-blurb = 與時間賽跑
classic-rules = 限時連闖五局。消除可加時間，連擊得高分，提示會扣時間。
best-runs = 最佳成績
best-score = 最高 { $score }
new-run = 開始挑戰
pace-relaxed = 輕鬆
pace-steady = 標準
pace-fast = 快速
daily-blurb = 今日新盤面
daily-done = 今日已完成
daily-rules = 每天一局，人人相同。過去一週的也可以補玩。
today = 今天
play-today = 挑戰今日盤面
free-blurb = 規則由你定
size = 大小
shape = 形狀
rectangle = 方形
copies = 每種張數
stones = 石頭
ice = 冰
gates = 門
no-stones = 無
few-stones = 少量
many-stones = 較多
shift = 滑動
timed = 限時
enter-number = 盤面編號
keypad-rules = 輸入朋友的編號，玩同一個盤面
no-such-board = 沒有這個編號，請核對數字
number-unfinished = 請核對數字，或輸入最後三位
paste = 貼上

## The ways that tiles slide

shift-none = 不動
shift-down = 向下
shift-up = 向上
shift-left = 向左
shift-right = 向右
shift-in-x = 左右靠攏
shift-out-x = 左右分開
shift-in-y = 上下靠攏
shift-out-y = 上下分開
shift-shear-x = 左右錯開
shift-shear-y = 上下錯開
shift-in = 向中心
shift-out = 向四角

## Statistics

games = 局數
wins = 勝場
streak = 最佳連勝
best-times = 最快時間
stars = 星星
best-day-streak = 最長連續天數

## Settings

effects = 音效
music = 音樂
haptics = 震動
theme = 主題
dark = 深色
light = 淺色
system-theme = 自動
tiles = 牌面
pictures = 圖案
characters = 漢字
mahjong = 麻將
corner-index = 角標
language = 語言
language-name = 繁體中文
device-language = 跟隨系統
reduce-motion = 減少動態效果
left-handed = 左手模式
count-pairs = 顯示可消數
warn-when-lost = 死局提醒
light-equal = 標示同牌
on = 開
off = 關

## The line under each setting

about-effects = 點選和消除時的聲音
about-music = 輕柔的背景音樂
about-haptics = 點選和消除時輕微震動
about-theme = 夜晚或白天的配色
about-tiles = 牌上顯示的內容
about-corner-index = 在麻將牌角落標上數字或字母
about-language = 選單、提示和日期的語言
about-reduce-motion = 關閉火花、旋轉和彈跳
about-left-handed = 把燈泡按鈕放在左側
about-count-pairs = 顯示目前可消的對數，不列紀錄
about-warn-when-lost = 即將無解時提醒，不列紀錄
about-light-equal = 標出與所選相同的牌，不列紀錄

## How to play

how-to-play = 玩法說明
help-join = 點兩張相同的牌。只要能用最多轉兩個彎、且不穿過其他牌的線連起來，就會消除。
help-outside = 連線可以從外面繞過去。消除所有的牌即可過關。
help-hint = 點燈泡消除一對，長按可連消。
help-shuffle = 每一局都有解。無牌可消時，會自動免費洗牌。
help-shift = 有些盤面每消除一對，牌就會滑動，箭頭指示方向。
help-undo = 不限時的盤面可以復原和重做，長按可連續操作。
help-stones = 石頭會擋住連線，而且不會移動。
help-ice = 凍住的牌不能選，也不會滑動。消除旁邊的牌即可解凍。
help-gates = 門會擋住連線，消除兩張鑰匙牌後才會打開。
help-show = 點眼睛只提示一對，不會消除。暫停後可手動洗牌。
help-race = 不用輔助贏得每日一局或自由模式，即可分享給朋友比賽。
help-skip = 不用輔助通過一章的最後一關，即可跳到下一章。
help-stars = 不用提示得三星，三次以內得兩星。
help-classic = 經典模式限時連闖五局。消除可加時間，提示會扣時間。
help-daily = 每日一局人人相同，過去一週的也可以補玩。
help-records = 只有未使用輔助的首次挑戰才列入紀錄。提示、復原、倒回、手動洗牌和標明不列紀錄的設定都算輔助。

## After a crash

report = 抱歉
report-intro = 遊戲上次因錯誤而關閉。回報問題時，請附上以下內容。
fatal-no-gpu = { game-name }需要 Vulkan 或 OpenGL ES 3，但這部裝置都無法啟動。
fatal-fault = { game-name }發生錯誤，即將關閉。請重新開啟。

## Sharing a board

share = 分享
copied = 已複製
not-copied = 無法複製
bad-link = 沒有這個盤面
link-unknown = 這個連結無效，可能不完整或有誤。
day-closed = 這一天未開放
link-closed-day = 連結中的每日一局已過期或尚未開始。只能玩今天和過去一週的盤面。

## Races

race = 比賽
race-rules = 玩同一個盤面，比對手更快消完。
time-to-beat = 目標時間
start-race = 開始
race-best = 挑戰自己
rematch = 再比一次
watch = 看重播
ghost = 對手
race-won = 你贏了！
race-lost = 對手贏了
race-tied = 平手！
race-margin = 相差 { $seconds }.{ $tenths } 秒
race-aided = 你使用了輔助
race-message = 我用 { $time } 消完了，你能更快嗎？開啟連結，或複製這則訊息後在「{ free-play }」中點「{ paste }」。
bad-race = 無法開始比賽
race-not-found = 請先複製朋友的比賽、連結或盤面編號，再重試。
race-damaged = 比賽不完整或已損毀。請完整複製後重試。
race-illegal = 這場比賽不合規則，無法進行。
race-too-large = 文字超過 { $size } KB。請只複製比賽。

## Export and Import

progress = 進度
export = 匯出
import = 匯入
about-export = 把進度存成一段文字
about-import = 讀取你複製的那段文字
export-message = 我的{ game-name }進度。請複製整則訊息，再到「{ settings }」中選擇「{ import }」。
import-title = 要匯入進度嗎？
import-here = 本機
import-found = 匯入的
import-keeps = 每項紀錄都保留較好的一個。
import-nothing-new = 其中沒有比本機更好的紀錄。
cancel = 取消
okay = 好
imported = 進度已匯入
import-prompt = 請在此貼上匯出的文字
not-imported = 未匯入
import-no-clipboard = 無法讀取剪貼簿。請允許貼上後重試。
import-not-found = 請先複製「{ export }」得到的文字，再重試。
import-damaged = 文字不完整或已損毀。請完整複製後重試。
import-newer = 這份進度來自新版本。請先更新遊戲。
import-too-large = 文字超過 { $size } KB。請只複製匯出的訊息。

## The web page, while the game loads or when it cannot

page-rule = 用最多轉兩個彎的線連起相同的牌。
page-loading = 載入中
page-no-script = 遊戲需要啟用 JavaScript。
page-no-download = 遊戲下載失敗，請檢查網路連線。
page-no-webgl = 遊戲需要 WebGL 2，但這個瀏覽器不支援或已將其關閉。請換一個瀏覽器。
page-too-old = 這個瀏覽器無法執行遊戲的 WebAssembly。請更新或換一個瀏覽器。
page-lost-webgl = 瀏覽器多次中斷了遊戲畫面。關閉其他分頁或許有幫助。
page-fault = 抱歉，遊戲發生錯誤。回報問題時，請附上以下內容。
page-retry = 重試
page-stalled = 下載卡住了，請檢查網路連線。
page-open-app = 在 App 中開啟
page-copy-this = 複製這段文字，再貼到需要的地方。
page-copy-by-hand = 請長按文字來複製。
page-copy = 複製
page-keep-title = 保住你的進度
page-keep-why = 瀏覽器可能會清除網站資料。把遊戲加入主畫面，進度更安全。
page-keep-how = 先別關閉這則提示，點瀏覽器的「分享」，再點「加入主畫面」。進度會一起帶過去。
page-keep-add = 加入

## Credits

credit-game = { game-name } { $version } 是自由軟體，採用 MIT 或 Apache-2.0 授權。聲音、風景與關卡均為原創。
credit-faces = 牌面圖案：Google 的 Noto Emoji，Apache-2.0 授權，已修改（加上外框）。
credit-icons = 圖示：Phosphor Icons，MIT 授權。
credit-fonts = 文字：Nunito 和 Noto Sans CJK。漢字牌面：LXGW WenKai。均為 OFL-1.1 授權。
credit-translations = 譯文由語言模型撰寫，歡迎指正。
credit-crates = 使用 Bevy 製作。後面幾頁列出了所有 Rust 套件及授權條款。

## For screen readers. These are never drawn, so they may be of any length

spoken-back = 返回
spoken-close = 關閉
spoken-next = 下一個
spoken-previous = 上一個
spoken-pause = 暫停
spoken-undo = 復原
spoken-redo = 重做
spoken-hint = 提示：消除一對
spoken-erase = 刪除
spoken-locked = 未解鎖
spoken-start = 開始
spoken-unfinished = 未完成
spoken-stars = { $stars } 顆星，共 3 顆
spoken-star-total = { $stars } 顆星，共 { $total } 顆
spoken-shift = 滑動方向：{ $shift }
spoken-board = { $rows } 列，{ $columns } 欄
spoken-cell = { $content }，第 { $row } 列，第 { $column } 欄
spoken-stone = 石頭
spoken-empty = 空格
spoken-selected = 已選取{ $face }
spoken-released = 已取消選取
spoken-cleared = 已消除一對{ $face }
spoken-slid = 牌已滑動
spoken-tiles-left = 還剩 { $count } 張牌
spoken-time-left = 剩餘時間 { $time }
spoken-same-face = 下一張相同的牌
spoken-show = 指出一對
spoken-frozen = 凍住的{ $face }
spoken-key = { $face }，可開門
spoken-gate = 關著的門
spoken-thawed = { $count } 張牌已解凍
spoken-opened = 門已打開
spoken-shuffled = 已洗牌
spoken-shape = 形狀 { $number }
spoken-race = 共 { $pairs } 對，你 { $you } 對，對手 { $ghost } 對
spoken-skip = 跳關
spoken-pictures =
    櫻桃, 蝴蝶, 仙人掌, 星星, 貓熊,
    紅蘿蔔, 葡萄, 月亮, 海豚, 蘑菇,
    烏龜, 雨傘, 狐狸, 西瓜, 船錨,
    雪花, 企鵝, 鑰匙, 幸運草, 紅鶴,
    彩虹, 鳳梨, 螃蟹, 寶石, 蝸牛,
    帆船, 恐龍, 燈籠, 兔子, 蝴蝶餅,
    松樹, 棒棒糖, 禮帽, 熱帶魚, 茶壺,
    櫻花, 吉他, 鈴鐺, 瓢蟲, 愛心
spoken-characters =
    中間, 高山, 流水, 月亮, 數字一,
    福氣, 愛心, 黃金, 田地, 白雲,
    河川, 日出, 竹子, 人物, 小鳥,
    花朵, 大門, 下雨, 飛翔, 白米,
    歡喜, 美玉, 岩石, 大風, 火焰,
    茶葉, 品味, 山羊, 神龍, 大小,
    輕舟, 游魚, 音樂, 水井, 孩子,
    回家, 光明, 星星, 樹林, 北方
spoken-mahjong =
    一萬, 一筒, 一條, 紅中, 東風,
    八條, 九筒, 白板, 三筒, 五萬,
    二條, 七筒, 三條, 梅花, 五筒,
    二筒, 北風, 青發, 四條, 荷花,
    菊花, 三萬, 九萬, 八筒, 五條,
    水仙, 六條, 七萬, 西風, 七條,
    九條, 蘭花, 南風, 六筒, 四萬,
    牡丹, 六萬, 二萬, 八萬, 四筒
