### Traditional Chinese, as written in Taiwan. Written by a language model: corrections are welcome.

## Home and modes

game-name = 連連看
tagline = 每一局都有解
journey = 旅程
classic = 經典
daily = 每日一局
free-play = 自由模式
puzzles = 殘局
versus = 對戰
custom = 我的盤面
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
month-names = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
month-of-year = { $year }年{ $month }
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
chapter-number = 第 { $chapter } 章
chapter-done = 本章完成！
next-chapter = 下一章：{ $name }
album = 相本
album-rule = 每得一顆星，就點亮本章明信片的一塊

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = 旅程從茶山開始
about-bamboo-grove = 竹林深深，盤面也更大了
about-stone-forest = 古老的石頭擋住了去路
about-waterfall = 這裡的牌像流水一樣落下
about-long-river = 河水帶著牌左右流動
about-lotus-pond = 牌像落花一樣漂到一起
about-singing-dunes = 風一吹，牌像沙子一樣分開
about-rice-terraces = 每塊田都有自己的滑動方向
about-lantern-town = 牌像煙火，時聚時散
about-moon-peak = 山高路險，拿出全部本事吧
about-snow-valley = 有些牌被冰雪凍住了
about-palace-gate = 找到鑰匙，宮門自開
about-endless = 旅程繼續，每一盤都不一樣

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = 歡迎, 小院, 茶盤, 茶杯, 水井, 山茶花, 茶葉, 愛心, 茶田, 茶樓, 茶箱, 茶壺
shapes-bamboo-grove = 竹子, 雨傘, 香菇, 蝴蝶, 烏龜, 兔子, 狐狸, 鑰匙, 貓熊, 竹蓆, 松樹, 大愛心
shapes-stone-forest = 初見石林, 貓頭鷹, 小貓, 石頭小路, 石門, 瓢蟲, 石中劍, 古錢, 石像, 骰子, 石柱, 寶塔
shapes-waterfall = 水滴, 流水, 高山, 香爐, 古堡, 水霧, 葡萄, 冰柱, 仙人掌, 水母, 大瀑布, 水簾
shapes-long-river = 順流, 三角旗, 梳子, 風帆, 河邊, 逆流, 水壩, 鴨子, 彎月, 河邊石梯, 三峽, 大浪
shapes-lotus-pond = 小荷, 錦鯉, 花瓶, 荷花, 沙漏, 倒影, 荷葉, 水草, 蜻蜓, 金魚, 花蝴蝶, 青蛙
shapes-singing-dunes = 流沙, 峽谷, 鑰匙孔, 甲蟲, 石窟, 幻影, 沙丘, 飛毯, 綠洲, 邊關, 鱷魚, 大漠之眼
shapes-rice-terraces = 第一塊田, 兩塊田, 彎彎小路, 水門, 閃電, 山與谷, 新苗, 樓梯, 燕子, 水車, 太極, 豐收
shapes-lantern-town = 紙燈籠, 風箏, 十字路, 大鼓, 陀螺, 煙火, 月亮門, 花窗, 四合院, 宮燈, 花燈, 星光
shapes-moon-peak = 山腳, 銀河, 經幡, 玉兔, 飛蛾, 古鐘, 新月, 流雲, 山口, 月食, 月宮, 滿月
shapes-snow-valley = 初霜, 雪人, 雪花, 手套, 雪松, 雪堆, 冰屋, 冰瀑, 企鵝, 冰河, 冰湖, 冰晶
shapes-palace-gate = 園門, 門鎖, 寶庫, 門樓, 暗門, 拉門, 鳥籠, 對開門, 冬日花園, 旋轉門, 寶殿, 冬宮

## On the board. Each notice must fit one line of a small phone

teach-join = 點兩張相同的牌，即可消除
teach-turns = 連線可以轉彎，最多轉兩次
teach-outside = 連線也可以從盤面外繞過去
teach-hint = 卡關了？點提示消除一對，長按可連消
teach-shuffle = 無牌可消時，會自動洗牌
teach-stones = 石頭會擋住連線，而且不會移動
teach-shift = 每消除一對，牌就順著箭頭滑動
teach-ice = 消除旁邊的牌，冰就會融化
teach-gates = 消除兩張鑰匙牌，門就會打開
teach-skip = 這關拿到三星，即可解鎖下一章
shuffled = 無牌可消，自動洗牌
different-faces = 這兩張牌不一樣
blocked = 被擋住了：轉兩次彎也連不到
frozen = 凍住了：先消除旁邊的牌
melted = 無牌可消，冰和門自動消失
board-lost = 已經無解，要洗牌才消得完
hint-cost = –{ $seconds } 秒
hint-paid = 用提示會扣時間，還會中斷連擊
rewind = 倒回
pairs = 可消
combo = 連擊 ×{ $multiplier }
cannot-save = 暫時無法儲存進度
import-not-kept = 已匯入，但無法儲存
save-damaged = 存檔損毀，原檔已另行保留
save-part-lost = 存檔部分損毀，其餘已保留
save-unreadable = 暫時無法讀取存檔，已原樣保留
save-newer = 存檔來自較新的版本，已原樣保留

## Whether a try is clean. Each must fit one line of a small phone

why-clean = 獨力挑戰：沒用提示、復原或輔助
why-clean-second-try = 這是再次挑戰，仍算獨力挑戰
why-hint = 不算獨力挑戰：用過提示
why-paid-hint = 用過提示，但本輪成績仍可列入紀錄
why-undo = 不算獨力挑戰：用過復原
why-assist = 不算獨力挑戰：開過輔助
why-shuffle = 不算獨力挑戰：手動洗過牌
why-coach = 不算獨力挑戰：問過教練
second-try = 再次挑戰
assist-is-on = 輔助已開啟，不算獨力挑戰

## Pausing and asking

paused = 已暫停
best = 最佳
tiles-left = 剩餘張數
restart = 重新開始
shuffle-tiles = 洗牌
challenge = 考考朋友
ask-discard = 要開始新遊戲嗎？
ask-restart = 要重玩這一局嗎？
will-be-lost = 「{ $games }」的進度將會消失。
list = { $first }、{ $second }
keep-playing = 不用了
ask-clear = 要清除統計嗎？
will-be-cleared = 局數、最快時間、最佳成績和速度曲線將被清除。星星會保留。
clear = 清除

## Results

cleared = 全部消除！
stage-cleared = 本局完成！
run-won = 全部過關！
time-up = 時間到
time = 時間
hints = 提示
score = 分數
day-streak = 天連續過關
new-record = 新紀錄！
retry-board = 重玩本局
retry-stage = 重玩本局
show-result = 查看結果
lost-hint-star = 不用提示，就能拿到第二顆星
lost-shuffle-star = 全程沒洗牌，就能拿到第三顆星
lost-both-stars = 不用提示加一星，沒洗牌再加一星
crown = 王冠
crown-won = 獨力挑戰拿到三星，王冠到手！
your-pace = 本局各段的快慢
try-again = 再試一次
next-level = 下一關

## Setting up a game

classic-blurb = 與時間賽跑
classic-rules = 限時連闖五局。消除加時間，消得快有連擊，用提示扣時間。
best-runs = 最佳成績
new-run = 開始新的一輪
pace-relaxed = 輕鬆
pace-steady = 標準
pace-fast = 快速
daily-blurb = 今日新盤面
daily-done = 今日已完成
today = 今天
play-today = 挑戰今日盤面
free-blurb = 規則由你定
easy = 簡單
medium = 中等
hard = 困難
options = 更多選項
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
no-such-board = 沒有這個編號，請確認數字
number-unfinished = 請確認數字，或輸入最後三碼
number-may-go-on = 如果編號後面還有三碼，請繼續輸入
paste = 貼上

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = 看看原因
coach-thinking = 正在推算…
coach-lost-from-start = 這個盤面怎麼走都無解
coach-undecided = 教練無法確定是哪一步走錯了
coach-mistake = 就是消了這一對，才走進死局
coach-watch = 看看接下來會怎樣
coach-buried = 滑動之後，這些牌被壓住了
coach-trapped = 最後這些牌被困住了
coach-search = 找找看，先消哪一對才能贏
coach-wins = 這樣能贏！
coach-loses-too = 這樣也是死局
coach-unjudged = 教練無法確定這樣能不能贏
coach-why = 為什麼？
coach-find = 換個走法
coach-show = 看解答

## Puzzles

puzzles-blurb = 多想幾步
puzzles-rules = 盤面雖小，隨手一消就會輸。不限時，也不洗牌。
rating-rule = 每題的首次獨力挑戰會影響積分，下一題依你的程度來出。
rating-loss = 復原或放棄都算失敗。
mistakes-rule = 你在其他模式走錯的小殘局，過幾天會在這裡重現。
puzzle = 殘局 { $number }
friends-board = 朋友的盤面
your-mistake = 我的錯題
rating = 積分
rating-is = 積分 { $rating }
puzzle-rating = 殘局積分
puzzles-solved = 已解開
solved = 解開了！
dead-end = 死局
next-puzzle = 下一題
can-you-save = 這個殘局你解得開嗎？
puzzle-rule = 不洗牌消完全部，順序是關鍵
mistake-returns = 上次你輸在這裡，這次解得開嗎？
idea-four = 四張一樣的牌，該怎麼配對？
idea-corridor = 為其他的牌留一條路
idea-slide = 滑動之後，哪些牌會被壓住？
idea-ice = 在冰旁邊留張牌，才能讓冰融化
idea-gates = 什麼時候開門才好？

## Versus. A match is the best of three duels

versus-blurb = 一對一比高下
versus-rules = 同樣的盤面，同時開始，先消完的贏。三戰兩勝。
duel-hint-rule = 用過提示後，卡住 { $seconds } 秒才能再用。連續使用要等更久。
who-has-keys = 玩家 1 用滑鼠，玩家 2 用方向鍵、Enter 和 H。
computer-rival = 電腦對手
two-players = 雙人同樂
computer = 電腦
you = 你
player = 玩家 { $number }
attacks = 冰凍攻擊
about-attacks = 連擊可凍住對方的牌，融化自己的冰
handicap = 讓牌
about-handicap = 讓一方少消一些牌
handicap-for = { $name } 的牌比較少
side-wins = { $name } 贏了！
best-of-three = 先贏兩局，就贏得本場
match-over = 本場比賽結束
next-duel = 下一局
next-rival = 下一個對手
even-it-up = 讓牌再戰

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
best-streak = 最高連勝
best-times = 最快時間
stars = 星星
best-day-streak = 最長連續天數
all-stars = 星星
counts = 全部數據
friends = 朋友
tables-rule = 這裡只統計首次的獨力挑戰
your-speed = 你的速度
speed-rule = 獨力挑戰贏得的各局，依先後排列，已依難度換算
speed-none-yet = 不用提示贏幾局，就能在這裡看到自己的進步。
speed-gain = 比一開始快了 { $percent }%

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
corner-index = 加上數字
language = 語言
language-name = 繁體中文
device-language = 跟隨系統
reduce-motion = 減少動態效果
left-handed = 左手模式
count-pairs = 顯示可消數
dead-end-alert = 死局提醒
light-equals = 標示同牌
assist = 輔助
assist-rule = 輔助對所有盤面都有效。開啟後仍能得星，但不算獨力挑戰。
nickname = 暱稱
nickname-prompt = 你在競速連結裡的名字
on = 開
off = 關

## The line under each setting

about-theme = 夜晚或白天的配色
about-language = 選單、說明和日期的語言
about-reduce-motion = 關閉火花、旋轉和彈跳
about-left-handed = 把提示按鈕放在左邊
about-count-pairs = 顯示目前有幾對可以消除
about-dead-end-alert = 盤面一旦無解，立即提醒
about-light-equals = 選一張牌，就標出相同的牌
about-assist = 每一局都幫你一把
about-nickname = 朋友和你競速時會看到

## How to play

how-to-play = 玩法說明
help-join = 點兩張相同的牌。只要連線沒被擋住，且最多轉兩次彎，就能消除。
help-hint = 點提示可消除一對。無牌可消時，會自動洗牌。
help-skip = 在一章的最後一關拿到三星，即可解鎖下一章。
help-stars = 消完得一星，不用提示加一星，沒洗牌再加一星。復原不扣星，退回死局之前還能拿回那顆星。
help-clean = 不用提示、復原和輔助，就是獨力挑戰。只有獨力挑戰才列入最快時間、才能發起競速。獨力挑戰拿到三星，可得王冠。重新開始算新的一次挑戰。

## When the game is open twice

elsewhere = 已在別處開啟
elsewhere-why = 遊戲已在另一個分頁或視窗中開啟。換到這裡玩，進度不會消失。
play-here = 在這裡玩

## After a crash

report = 抱歉
report-intro = 遊戲上次因錯誤而關閉。回報問題時，請附上以下內容。
fatal-no-gpu = { game-name }需要 Vulkan 或 OpenGL ES 3，但兩者在這部裝置上都無法執行。
fatal-fault = { game-name }發生錯誤，即將關閉。請重新開啟。

## Sharing a board

share = 分享
copied = 已複製
not-copied = 無法複製
bad-link = 無法開啟盤面
link-unknown = 這個連結無效，可能不完整或有誤。
link-not-found = 請先複製朋友傳來的連結或盤面編號，再試一次。
link-too-large = 文字超過 { $size } KB。請只複製連結。
link-future-day = 這一天的每日一局還沒開放，到那天再來吧。
link-unproved = 找不到這個盤面的解法，所以無法開始。
ready = 準備好了嗎？
clock-waits = 點「{ start-race }」後才會計時。
your-turn = 換你試試：點兩張相同的牌
well-done = 就是這樣！準備開始…

## Races

race = 競速
race-rules = 玩同一個盤面，比影子更快消完。
time-to-beat = 目標時間
start-race = 開始
race-best = 挑戰自己
rematch = 再比一次
watch = 看重播
ghost = 影子
race-won = 你贏了！
race-lost = 影子贏了
friend-won = 朋友贏了
friend-score = 你 { $won } 勝 { $lost } 敗
answer-won = 朋友沒能超過你，這次你贏了！
answer-lost = 朋友比你更快。
reply-won = 我贏了 { $name }！
reply-lost = 我輸給了 { $name }。
reply-tied = 我和 { $name } 平手。
race-tied = 平手！
race-margin = 相差 { $seconds }.{ $tenths } 秒
race-message = 我只花了 { $time }，你能更快嗎？
race-illegal = 這場競速不合規則，無法進行。

## Export and Import

export = 匯出
import = 匯入
export-is-long = 進度內容較長，有些聊天軟體傳不出去。存成檔案就沒問題。
as-file = 存成檔案
as-text = 分享文字
from-file = 開啟檔案
export-message = 我的{ game-name }進度。請複製整則訊息，再到「{ settings }」中選擇「{ import }」。
import-title = 要匯入進度嗎？
import-here = 本機
import-found = 待匯入
import-keeps = 每項紀錄保留較好的一個。設定和沒玩完的遊戲也會一起匯入。
import-nothing-new = 這些進度本機都已經有了。
cancel = 取消
okay = 好
imported = 進度已匯入
import-prompt = 請在此貼上匯出的文字
not-imported = 無法匯入
import-no-clipboard = 無法讀取剪貼簿。請允許貼上後重試。
import-not-found = 請先複製「{ export }」得到的文字，或開啟匯出的檔案。
import-damaged = 文字不完整或已損毀。請完整複製後重試。
import-newer = 這份進度來自較新的版本。請先更新遊戲。
import-too-large = 文字超過 { $size } KB。請只複製匯出的訊息。

## The web page. Each is one line of plain text

page-rule = 把相同的牌連起來，連線最多轉兩次彎。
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
page-copy-this = 複製這段文字，再到別處貼上。
page-copy-by-hand = 請長按文字來複製。
page-copy = 複製
page-keep-title = 別讓進度消失
page-keep-why = 瀏覽器可能會清除網站資料。把遊戲加入主畫面，進度更安全。
page-keep-how = 先別關閉這則訊息，點瀏覽器的「分享」，再點「加入主畫面」。進度會一起帶過去。
page-keep-add = 加入

## Privacy

privacy = 隱私
privacy-nothing = 本遊戲不收集任何資料。沒有廣告，不用帳號，也不追蹤。
privacy-stored = 進度和設定儲存在你的裝置上。如果開啟了系統備份，也會存入備份。
privacy-shared = 除非你主動分享，任何內容都不會傳給別人。競速連結裡有你的每一步、每步的時間和你的暱稱。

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
spoken-first = 第一個
spoken-last = 最後一個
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
spoken-empty = 空位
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
spoken-race = 共 { $pairs } 對，你消了 { $you } 對，影子消了 { $ghost } 對
spoken-skip = 跳關
try-clean = 獨力挑戰
try-not-clean = 不算獨力挑戰。查看原因
spoken-stretches = 快, 適中, 慢
spoken-standing = { $name }，已贏 { $wins } 局，還剩 { $tiles } 張牌
spoken-ice-coming = 冰凍攻擊要來了
spoken-beaten = 已擊敗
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
