### Simplified Chinese. Written by a language model: corrections are welcome.

## Home and modes

game-name = 连连看
tagline = 每一局都有解
journey = 旅程
classic = 经典
daily = 每日一局
free-play = 自由模式
puzzles = 残局
versus = 对战
custom = 我的棋盘
statistics = 统计
settings = 设置
credits = 致谢
continue = 继续
continue-with = 继续 · { $game }
home = 主页
play-again = 再玩一次
new-game = 新游戏
level = 第 { $level } 关
stage = 第 { $stage }/{ $stages } 局
board-number = 编号 { $number }
date = { $month }{ $day }日
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
month-names = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
month-of-year = { $year }年{ $month }
weekdays = 周一 周二 周三 周四 周五 周六 周日

## Chapters of the Journey

tea-garden = 茶园
bamboo-grove = 竹林
stone-forest = 石林
waterfall = 飞瀑
long-river = 长河
lotus-pond = 荷塘
singing-dunes = 鸣沙山
rice-terraces = 梯田
lantern-town = 灯笼镇
moon-peak = 望月峰
snow-valley = 雪谷
palace-gate = 宫门
chapter-number = 第 { $chapter } 章
chapter-done = 本章通关！
next-chapter = 下一章：{ $name }
album = 相册
album-rule = 每得一颗星，就点亮本章明信片的一块

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = 旅程从茶山开始
about-bamboo-grove = 竹林深深，棋盘也更大了
about-stone-forest = 古老的石头挡住了去路
about-waterfall = 这里的牌像流水一样落下
about-long-river = 河水带着牌左右流动
about-lotus-pond = 牌像落花一样漂到一起
about-singing-dunes = 风一吹，牌像沙子一样分开
about-rice-terraces = 每块田都有自己的滑动方向
about-lantern-town = 牌像烟花，时聚时散
about-moon-peak = 山高路险，拿出全部本事吧
about-snow-valley = 有些牌被冰雪冻住了
about-palace-gate = 找到钥匙，宫门自开
about-endless = 旅程继续，每一盘都不一样

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = 欢迎, 小院, 茶盘, 茶杯, 水井, 山茶花, 茶叶, 爱心, 茶田, 茶楼, 茶箱, 茶壶
shapes-bamboo-grove = 竹子, 雨伞, 蘑菇, 蝴蝶, 乌龟, 兔子, 狐狸, 钥匙, 熊猫, 竹席, 松树, 大爱心
shapes-stone-forest = 初见石林, 猫头鹰, 小猫, 石头小路, 石门, 瓢虫, 石中剑, 古钱, 石像, 骰子, 石柱, 宝塔
shapes-waterfall = 水滴, 流水, 高山, 香炉, 古堡, 水雾, 葡萄, 冰柱, 仙人掌, 水母, 大瀑布, 水帘
shapes-long-river = 顺流, 三角旗, 梳子, 风帆, 河边, 逆流, 水坝, 鸭子, 弯月, 河边石梯, 三峡, 大浪
shapes-lotus-pond = 小荷, 锦鲤, 花瓶, 荷花, 沙漏, 倒影, 荷叶, 水草, 蜻蜓, 金鱼, 花蝴蝶, 青蛙
shapes-singing-dunes = 流沙, 峡谷, 钥匙孔, 甲虫, 石窟, 幻影, 沙丘, 飞毯, 绿洲, 边关, 鳄鱼, 大漠之眼
shapes-rice-terraces = 第一块田, 两块田, 弯弯小路, 水闸, 闪电, 山与谷, 新苗, 楼梯, 燕子, 水车, 太极, 丰收
shapes-lantern-town = 纸灯笼, 风筝, 十字路, 大鼓, 陀螺, 烟花, 月亮门, 花窗, 四合院, 宫灯, 花灯, 星光
shapes-moon-peak = 山脚, 银河, 经幡, 玉兔, 飞蛾, 古钟, 新月, 流云, 山口, 月食, 月宫, 满月
shapes-snow-valley = 初霜, 雪人, 雪花, 手套, 雪松, 雪堆, 冰屋, 冰瀑, 企鹅, 冰河, 冰湖, 冰晶
shapes-palace-gate = 园门, 门锁, 宝库, 门楼, 暗门, 屏风, 鸟笼, 对开门, 冬日花园, 旋转门, 宝殿, 冬宫

## On the board. Each notice must fit one line of a small phone

teach-join = 点两张相同的牌，即可消除
teach-turns = 连线可以拐弯，最多拐两次
teach-outside = 连线也可以从棋盘外面绕过去
teach-hint = 卡住了？点提示消除一对，长按可连消
teach-shuffle = 无牌可消时，会自动洗牌
teach-stones = 石头会挡住连线，而且不会移动
teach-shift = 每消除一对，牌就顺着箭头滑动
teach-ice = 消除旁边的牌，冰就会融化
teach-gates = 消除两张钥匙牌，门就会打开
teach-skip = 本关拿到三星，即可解锁下一章
shuffled = 无牌可消，自动洗牌
different-faces = 这两张牌不一样
blocked = 被挡住了：拐两次弯也连不上
frozen = 冻住了：先消除旁边的牌
melted = 无牌可消，冰和门自动消失
board-lost = 已经无解，要洗牌才能消完
hint-cost = –{ $seconds } 秒
hint-paid = 用提示会扣时间，还会中断连击
rewind = 回退
pairs = 可消
combo = 连击 ×{ $multiplier }
cannot-save = 暂时无法保存进度
import-not-kept = 已导入，但没能保存
save-damaged = 存档损坏，原文件已另行保留
save-part-lost = 存档部分损坏，其余已保留
save-unreadable = 暂时无法读取存档，已原样保留
save-newer = 存档来自更新的版本，已原样保留

## Whether a try is clean. Each must fit one line of a small phone

why-clean = 独立挑战：没用提示、撤销或辅助
why-clean-second-try = 这是再次挑战，仍算独立挑战
why-hint = 不算独立挑战：用过提示
why-paid-hint = 用过提示，但本轮成绩仍可计入纪录
why-undo = 不算独立挑战：用过撤销
why-assist = 不算独立挑战：开过辅助
why-shuffle = 不算独立挑战：手动洗过牌
why-coach = 不算独立挑战：问过教练
second-try = 再次挑战
assist-is-on = 辅助已开启，不算独立挑战

## Pausing and asking

paused = 已暂停
best = 最佳
tiles-left = 剩余牌数
restart = 重新开始
shuffle-tiles = 洗牌
challenge = 考考朋友
ask-discard = 要开始新游戏吗？
ask-restart = 要重新开始本局吗？
will-be-lost = “{ $games }”的进度将会丢失。
list = { $first }、{ $second }
keep-playing = 不用了
ask-clear = 要清除统计吗？
will-be-cleared = 局数、最快用时、最佳成绩和速度曲线将被清除。星星会保留。
clear = 清除

## Results

cleared = 全部消除！
stage-cleared = 本局完成！
run-won = 全部通关！
time-up = 时间到
time = 用时
hints = 提示
score = 得分
day-streak = 天连续通关
new-record = 新纪录！
retry-board = 重玩本局
retry-stage = 重玩本局
show-result = 查看结果
lost-hint-star = 不用提示，就能拿到第二颗星
lost-shuffle-star = 全程没洗牌，就能拿到第三颗星
lost-both-stars = 不用提示加一星，没洗牌再加一星
crown = 王冠
crown-won = 独立挑战拿到三星，王冠到手！
your-pace = 本局各段的快慢
try-again = 再试一次
next-level = 下一关

## Setting up a game

classic-blurb = 与时间赛跑
classic-rules = 限时连闯五局。消除加时间，消得快有连击，用提示扣时间。
best-runs = 最佳成绩
new-run = 开始新一轮
pace-relaxed = 轻松
pace-steady = 标准
pace-fast = 快速
daily-blurb = 今日新棋盘
daily-done = 今日已完成
today = 今天
play-today = 挑战今日棋盘
free-blurb = 规则由你定
easy = 简单
medium = 中等
hard = 困难
options = 更多选项
size = 大小
shape = 形状
rectangle = 方形
copies = 每种张数
stones = 石头
ice = 冰
gates = 门
no-stones = 无
few-stones = 少量
many-stones = 较多
shift = 滑动
timed = 限时
enter-number = 棋盘编号
keypad-rules = 输入朋友的编号，玩同一个棋盘
no-such-board = 没有这个编号，请检查数字
number-unfinished = 请检查数字，或输入最后三位
number-may-go-on = 如果编号后面还有三位，请接着输入
paste = 粘贴

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = 看看原因
coach-thinking = 正在推算…
coach-lost-from-start = 这个棋盘怎么走都无解
coach-undecided = 教练无法确定是哪一步走错了
coach-mistake = 就是消了这一对，才走进死局
coach-watch = 看看接下来会怎样
coach-buried = 滑动之后，这些牌被压住了
coach-trapped = 最后这些牌被困住了
coach-search = 找一找，先消哪一对才能赢
coach-wins = 这样能赢！
coach-loses-too = 这样也是死局
coach-unjudged = 教练无法确定这样能不能赢
coach-why = 为什么？
coach-find = 换个走法
coach-show = 看答案

## Puzzles

puzzles-blurb = 多想几步
puzzles-rules = 棋盘虽小，随手一消就会输。不限时，也不洗牌。
rating-rule = 每题的首次独立挑战会影响等级分，下一题按你的水平来出。
rating-loss = 撤销或放弃都算失败。
mistakes-rule = 你在其他模式走错的小残局，过几天会在这里重现。
puzzle = 残局 { $number }
friends-board = 朋友的棋盘
your-mistake = 我的错题
rating = 等级分
rating-is = 等级分 { $rating }
puzzle-rating = 残局等级分
puzzles-solved = 已解开
solved = 解开了！
dead-end = 死局
next-puzzle = 下一题
can-you-save = 这个残局你能解开吗？
puzzle-rule = 不洗牌消完全部，顺序是关键
mistake-returns = 上次你输在这里，这次能解开吗？
idea-four = 四张一样的牌，该怎么配对？
idea-corridor = 给其他的牌留一条路
idea-slide = 滑动之后，哪些牌会被压住？
idea-ice = 在冰旁边留张牌，才能把冰化开
idea-gates = 什么时候开门才合适？

## Versus. A match is the best of three duels

versus-blurb = 一对一比高下
versus-rules = 同样的棋盘，同时开始，先消完的赢。三局两胜。
duel-hint-rule = 用过提示后，卡住 { $seconds } 秒才能再用。连续使用要等更久。
who-has-keys = 玩家 1 用鼠标，玩家 2 用方向键、Enter 和 H。
computer-rival = 电脑对手
two-players = 双人同屏
computer = 电脑
you = 你
player = 玩家 { $number }
attacks = 冰冻攻击
about-attacks = 连击可冻住对方的牌，化开自己的冰
handicap = 让牌
about-handicap = 让一方少消一些牌
handicap-for = { $name } 的牌更少
side-wins = { $name } 赢了！
best-of-three = 先赢两局，就赢下本场
match-over = 本场比赛结束
next-duel = 下一局
next-rival = 下一个对手
even-it-up = 让牌再战

## The ways that tiles slide

shift-none = 不动
shift-down = 向下
shift-up = 向上
shift-left = 向左
shift-right = 向右
shift-in-x = 左右合拢
shift-out-x = 左右分开
shift-in-y = 上下合拢
shift-out-y = 上下分开
shift-shear-x = 左右错开
shift-shear-y = 上下错开
shift-in = 向中心
shift-out = 向四角

## Statistics

games = 局数
wins = 胜场
best-streak = 最高连胜
best-times = 最快用时
stars = 星星
best-day-streak = 最长连续天数
all-stars = 星星
counts = 全部数据
friends = 朋友
tables-rule = 这里只统计首次的独立挑战
your-speed = 你的速度
speed-rule = 独立挑战赢下的各局，按先后排列，已按难度换算
speed-none-yet = 不用提示赢几局，就能在这里看到自己的进步。
speed-gain = 比最初快了 { $percent }%

## Settings

effects = 音效
music = 音乐
haptics = 振动
theme = 主题
dark = 深色
light = 浅色
system-theme = 自动
tiles = 牌面
pictures = 图案
characters = 汉字
mahjong = 麻将
corner-index = 带数字
language = 语言
language-name = 简体中文
device-language = 跟随系统
reduce-motion = 减少动画
left-handed = 左手模式
count-pairs = 显示可消数
dead-end-alert = 死局提醒
light-equals = 同牌高亮
assist = 辅助
assist-rule = 辅助对所有棋盘都有效。开启后仍能得星，但不算独立挑战。
nickname = 昵称
nickname-prompt = 你在竞速链接里的名字
on = 开
off = 关

## The line under each setting

about-theme = 夜晚或白天的配色
about-language = 菜单、说明和日期的语言
about-reduce-motion = 关闭火花、旋转和弹跳
about-left-handed = 把提示按钮放在左边
about-count-pairs = 显示现在有几对可以消除
about-dead-end-alert = 棋盘一旦无解，立即提醒
about-light-equals = 选中一张牌，标出相同的牌
about-assist = 每一局都帮你一把
about-nickname = 朋友和你竞速时会看到

## How to play

how-to-play = 玩法说明
help-join = 点两张相同的牌。只要连线不被挡住，且最多拐两次弯，就能消除。
help-hint = 点提示可消除一对。无牌可消时，会自动洗牌。
help-skip = 在一章的最后一关拿到三星，即可解锁下一章。
help-stars = 消完得一星，不用提示加一星，没洗牌再加一星。撤销不扣星，退回死局之前还能拿回那颗星。
help-clean = 不用提示、撤销和辅助，就是独立挑战。只有独立挑战才计入最快用时、才能发起竞速。独立挑战拿到三星，可得王冠。重新开始算新的一次挑战。

## When the game is open twice

elsewhere = 已在别处打开
elsewhere-why = 游戏已在另一个标签页或窗口中打开。换到这里玩，进度不会丢失。
play-here = 在这里玩

## After a crash

report = 抱歉
report-intro = 游戏上次因故障而关闭。反馈问题时，请附上以下内容。
fatal-no-gpu = { game-name }需要 Vulkan 或 OpenGL ES 3，但两者在本机上都无法运行。
fatal-fault = { game-name }出错，即将关闭。请重新打开。

## Sharing a board

share = 分享
copied = 已复制
not-copied = 无法复制
bad-link = 打不开棋盘
link-unknown = 这个链接无效，可能不完整或有误。
link-not-found = 请先复制朋友发来的链接或棋盘编号，再试一次。
link-too-large = 文字超过 { $size } KB。请只复制链接。
link-future-day = 这一天的每日一局还没开放，到那天再来吧。
link-unproved = 没能找到这个棋盘的解法，所以无法开始。
ready = 准备好了吗？
clock-waits = 点“{ start-race }”后才会计时。
your-turn = 你来试试：点两张相同的牌
well-done = 就是这样！准备开始…

## Races

race = 竞速
race-rules = 玩同一个棋盘，比影子更快消完。
time-to-beat = 目标用时
start-race = 开始
race-best = 挑战自己
rematch = 再比一次
watch = 看回放
ghost = 影子
race-won = 你赢了！
race-lost = 影子赢了
friend-won = 朋友赢了
friend-score = 你 { $won } 胜 { $lost } 负
answer-won = 朋友没能超过你，这次你赢了！
answer-lost = 朋友比你更快。
reply-won = 我赢了 { $name }！
reply-lost = 我输给了 { $name }。
reply-tied = 我和 { $name } 打平了。
race-tied = 平局！
race-margin = 相差 { $seconds }.{ $tenths } 秒
race-message = 我用时 { $time }，你能更快吗？
race-illegal = 这场竞速不合规则，无法进行。

## Export and Import

export = 导出
import = 导入
export-is-long = 进度内容较长，有些聊天软件发不出去。存成文件就没问题。
as-file = 存成文件
as-text = 分享文字
from-file = 打开文件
export-message = 我的{ game-name }进度。请复制整条消息，再到“{ settings }”中选择“{ import }”。
import-title = 要导入进度吗？
import-here = 本机
import-found = 待导入
import-keeps = 每项纪录保留较好的一个。设置和没玩完的游戏也会一起导入。
import-nothing-new = 这些进度本机都已经有了。
cancel = 取消
okay = 好的
imported = 进度已导入
import-prompt = 请在此粘贴导出的文字
not-imported = 没能导入
import-no-clipboard = 无法读取剪贴板。请允许粘贴后重试。
import-not-found = 请先复制“{ export }”得到的文字，或打开导出的文件。
import-damaged = 文字不完整或已损坏。请完整复制后重试。
import-newer = 这份进度来自更新的版本。请先更新游戏。
import-too-large = 文字超过 { $size } KB。请只复制导出的消息。

## The web page. Each is one line of plain text

page-rule = 把相同的牌连起来，连线最多拐两次弯。
page-loading = 加载中
page-no-script = 游戏需要启用 JavaScript。
page-no-download = 游戏下载失败，请检查网络连接。
page-no-webgl = 游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。请换一个浏览器。
page-too-old = 此浏览器无法运行游戏的 WebAssembly。请更新或换一个浏览器。
page-lost-webgl = 浏览器多次中断了游戏画面。关闭其他标签页可能会有帮助。
page-fault = 抱歉，游戏出错了。反馈问题时，请附上以下内容。
page-retry = 重试
page-stalled = 下载卡住了，请检查网络连接。
page-open-app = 在应用中打开
page-copy-this = 复制这段文字，再到别处粘贴。
page-copy-by-hand = 请长按文字来复制。
page-copy = 复制
page-keep-title = 别让进度丢失
page-keep-why = 浏览器可能会清除网站数据。把游戏添加到主屏幕，进度更安全。
page-keep-how = 先别关闭这条消息，点浏览器的“共享”，再点“添加到主屏幕”。进度会一起带过去。
page-keep-add = 添加

## Privacy

privacy = 隐私
privacy-nothing = 本游戏不收集任何信息。没有广告，不用账号，也不追踪。
privacy-stored = 进度和设置保存在你的设备上。如果开启了系统备份，也会存入备份。
privacy-shared = 除非你主动分享，任何内容都不会发给别人。竞速链接里有你的每一步、每步的用时和你的昵称。

## Credits

credit-game = { game-name } { $version } 是自由软件，采用 MIT 或 Apache-2.0 许可。声音、风景与关卡均为原创。
credit-faces = 牌面图案：Google 的 Noto Emoji，Apache-2.0 许可，已修改（添加描边）。
credit-icons = 图标：Phosphor Icons，MIT 许可。
credit-fonts = 文字：Nunito 和 Noto Sans CJK。汉字牌面：LXGW WenKai。均为 OFL-1.1 许可。
credit-translations = 译文由语言模型撰写，欢迎指正。
credit-crates = 使用 Bevy 制作。后面几页列出了所有 Rust 库及许可证。

## For screen readers. These are never drawn, so they may be of any length

spoken-back = 返回
spoken-close = 关闭
spoken-next = 下一个
spoken-previous = 上一个
spoken-first = 第一个
spoken-last = 最后一个
spoken-pause = 暂停
spoken-undo = 撤销
spoken-redo = 重做
spoken-hint = 提示：消除一对
spoken-erase = 删除
spoken-locked = 未解锁
spoken-start = 开始
spoken-unfinished = 未完成
spoken-stars = { $stars } 颗星，共 3 颗
spoken-star-total = { $stars } 颗星，共 { $total } 颗
spoken-shift = 滑动方向：{ $shift }
spoken-board = { $rows } 行，{ $columns } 列
spoken-cell = { $content }，第 { $row } 行，第 { $column } 列
spoken-stone = 石头
spoken-empty = 空位
spoken-selected = 已选中{ $face }
spoken-released = 已取消选择
spoken-cleared = 已消除一对{ $face }
spoken-slid = 牌已滑动
spoken-tiles-left = 还剩 { $count } 张牌
spoken-time-left = 剩余时间 { $time }
spoken-same-face = 下一张相同的牌
spoken-show = 指出一对
spoken-frozen = 冻住的{ $face }
spoken-key = { $face }，可开门
spoken-gate = 关着的门
spoken-thawed = { $count } 张牌已解冻
spoken-opened = 门已打开
spoken-shuffled = 已洗牌
spoken-shape = 形状 { $number }
spoken-race = 共 { $pairs } 对，你消了 { $you } 对，影子消了 { $ghost } 对
spoken-skip = 跳关
try-clean = 独立挑战
try-not-clean = 不算独立挑战。查看原因
spoken-stretches = 快, 适中, 慢
spoken-standing = { $name }，已赢 { $wins } 局，还剩 { $tiles } 张牌
spoken-ice-coming = 冰冻攻击要来了
spoken-beaten = 已战胜
spoken-pictures =
    樱桃, 蝴蝶, 仙人掌, 星星, 熊猫,
    胡萝卜, 葡萄, 月亮, 海豚, 蘑菇,
    乌龟, 雨伞, 狐狸, 西瓜, 船锚,
    雪花, 企鹅, 钥匙, 四叶草, 火烈鸟,
    彩虹, 菠萝, 螃蟹, 宝石, 蜗牛,
    帆船, 恐龙, 灯笼, 兔子, 椒盐卷饼,
    松树, 棒棒糖, 礼帽, 热带鱼, 茶壶,
    樱花, 吉他, 铃铛, 瓢虫, 爱心
spoken-characters =
    中间, 高山, 流水, 月亮, 数字一,
    福气, 爱心, 黄金, 田地, 白云,
    河川, 日出, 竹子, 人物, 小鸟,
    花朵, 大门, 下雨, 飞翔, 大米,
    欢喜, 美玉, 岩石, 大风, 火焰,
    茶叶, 品味, 山羊, 神龙, 大小,
    轻舟, 游鱼, 音乐, 水井, 孩子,
    回家, 光明, 星星, 树林, 北方
spoken-mahjong =
    一万, 一筒, 一条, 红中, 东风,
    八条, 九筒, 白板, 三筒, 五万,
    二条, 七筒, 三条, 梅花, 五筒,
    二筒, 北风, 发财, 四条, 荷花,
    菊花, 三万, 九万, 八筒, 五条,
    水仙, 六条, 七万, 西风, 七条,
    九条, 兰花, 南风, 六筒, 四万,
    牡丹, 六万, 二万, 八万, 四筒
