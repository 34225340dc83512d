### Simplified Chinese. Written by a language model: corrections are welcome.

## Home and modes

game-name = 连连看
tagline = 每一局都有解
journey = 旅程
classic = 经典
daily = 每日一局
free-play = 自由模式
custom = 自选棋盘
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
chapter = 第 { $chapter }/{ $chapters } 章
chapter-number = 第 { $chapter } 章

## On the board. Each notice must fit one line of a small phone

teach-join = 点两张相同的牌，即可消除
teach-turns = 连线最多只能拐两个弯
teach-outside = 连线可以从外面绕过去
teach-hint = 卡住了？点灯泡消除一对，长按可连消
teach-shuffle = 无牌可消时，会自动免费洗牌
teach-stones = 石头会挡住连线，而且不会移动
teach-shift = 每消除一对，牌会这样滑动
teach-ice = 消除旁边的牌，冰就会融化
teach-gates = 消除两张钥匙牌，门就会打开
teach-skip = 不借助帮助过关，即可开启下一章
shuffled = 无牌可消，自动洗牌
different-faces = 这两张牌不一样
blocked = 被挡住了：两个弯连不上
frozen = 冻住了：先消除旁边的牌
melted = 无路可走，冰和门已消除
board-lost = 这样下去需要洗牌才能消完
hint-cost = –{ $seconds } 秒
rewind = 回退
pairs = 可消
combo = 连击 ×{ $multiplier }
cannot-save = 暂时无法保存进度
save-damaged = 存档已损坏，已另行保留
save-part-lost = 存档有一部分损坏，其余已保留
save-unreadable = 暂时无法读取存档，已原样保留
save-newer = 新版本的存档已原样保留

## Pausing and asking

paused = 已暂停
best = 最佳
tiles-left = 剩余
restart = 重新开始
shuffle-tiles = 洗牌
ask-discard = 要开始新游戏吗？
ask-restart = 要重新开始本局吗？
will-be-lost = “{ $games }”的进度将会丢失。
list = { $first }、{ $second }
keep-playing = 保留进度
ask-clear = 要清除统计吗？
will-be-cleared = 局数、最快用时和最佳成绩将被清除。旅程和每日一局的星星会保留。
clear = 清除

## Results

cleared = 全部消除！
stage-cleared = 本局完成！
run-won = 全部通关！
journey-done = 旅程圆满！
time-up = 时间到
time = 用时
hints = 提示
score = 得分
day-streak = 连续天数
new-record = 新纪录！
no-record = 只有未借助帮助的首次挑战才计入纪录
unranked = 不计纪录
aid-hint = 不计纪录：用过提示
aid-undo = 不计纪录：撤销过
aid-seen = 不计纪录：这个棋盘你已见过
aid-pair-count = 不计纪录：开启了“显示可消数”
aid-alert = 不计纪录：开启了“死局提醒”
aid-shown = 不计纪录：看过提示
aid-shuffle = 不计纪录：手动洗过牌
aid-equal = 不计纪录：开启了“{ light-equal }”
retry-board = 重试本局
retry-stage = 重试本局
show-result = 查看结果
star-rule = 不用提示得三星，三次以内得两星
flawless = 完美！
flawless-rule = 不借助帮助且无死局，可得王冠
next-level = 下一关
next-stage = 下一局

## Setting up a game

classic-blurb = 与时间赛跑
classic-rules = 限时连闯五局。消除可加时，连消得高分，提示会扣时。
best-runs = 最佳成绩
best-score = 最高 { $score }
new-run = 开始挑战
pace-relaxed = 轻松
pace-steady = 标准
pace-fast = 快速
daily-blurb = 今日新棋盘
daily-done = 今日已完成
daily-rules = 每天一局，人人相同。过去一周的也可以补玩。
today = 今天
play-today = 挑战今日棋盘
free-blurb = 规则由你定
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
no-such-board = 没有这个编号，请核对数字
number-unfinished = 请核对数字，或输入最后三位
paste = 粘贴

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
wins = 胜局
streak = 最佳连胜
best-times = 最快用时
stars = 星星
best-day-streak = 最长连续天数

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
corner-index = 角标
language = 语言
language-name = 简体中文
device-language = 跟随系统
reduce-motion = 减少动画
left-handed = 左手布局
count-pairs = 显示可消数
warn-when-lost = 死局提醒
light-equal = 同牌高亮
on = 开
off = 关

## The line under each setting

about-effects = 点击和消除时的声音
about-music = 轻柔的背景音乐
about-haptics = 点击和消除时轻微振动
about-theme = 夜晚或白天的配色
about-tiles = 牌上显示的内容
about-corner-index = 在麻将牌角上标数字或字母
about-language = 菜单、提示和日期的语言
about-reduce-motion = 关闭火花、旋转和弹跳
about-left-handed = 把灯泡按钮放在左侧
about-count-pairs = 显示当前可消的对数，不计纪录
about-warn-when-lost = 将要无解时提醒，不计纪录
about-light-equal = 标出与所选相同的牌，不计纪录

## How to play

how-to-play = 玩法说明
help-join = 点两张相同的牌。如果能用最多拐两个弯、且不穿过其他牌的线连起来，它们就会消除。
help-outside = 连线可以从外面绕过去。消除所有的牌即可获胜。
help-hint = 点灯泡消除一对，长按可连消。
help-shuffle = 每一局都有解。无牌可消时，会自动免费洗牌。
help-shift = 有些棋盘每消除一对，牌就会滑动，箭头指示方向。
help-undo = 不限时的棋盘可以撤销和重做，长按可连续操作。
help-stones = 石头会挡住连线，而且不会移动。
help-ice = 冻住的牌不能选，也不会滑动。消除旁边的牌即可解冻。
help-gates = 门会挡住连线，消除两张钥匙牌后才会打开。
help-show = 点眼睛只提示一对，不会消除。暂停后可手动洗牌。
help-race = 不借助帮助赢下每日一局或自由模式，即可分享给朋友比赛。
help-skip = 不借助帮助通过一章的最后一关，即可跳到下一章。
help-stars = 不用提示得三星，三次以内得两星。
help-classic = 经典模式限时连闯五局。消除可加时，提示会扣时。
help-daily = 每日一局人人相同，过去一周的也可以补玩。
help-records = 只有未借助帮助的首次挑战才计入纪录。提示、撤销、回退、手动洗牌和注明不计纪录的设置都算帮助。

## After a crash

report = 抱歉
report-intro = 游戏上次因故障而关闭。反馈问题时，请附上以下内容。
fatal-no-gpu = { game-name }需要 Vulkan 或 OpenGL ES 3，本机都无法启动。
fatal-fault = { game-name }出错，即将关闭。请重新打开。

## Sharing a board

share = 分享
copied = 已复制
not-copied = 无法复制
bad-link = 没有这个棋盘
link-unknown = 这个链接无效，可能不完整或有误。
day-closed = 这一天未开放
link-closed-day = 链接中的每日一局已过期或尚未开始。只能玩今天和过去一周的棋盘。

## Races

race = 比赛
race-rules = 玩同一个棋盘，比对手更快消完。
time-to-beat = 目标用时
start-race = 开始
race-best = 挑战自己
rematch = 再比一次
watch = 看回放
ghost = 对手
race-won = 你赢了！
race-lost = 对手赢了
race-tied = 平局！
race-margin = 相差 { $seconds }.{ $tenths } 秒
race-aided = 你借助了帮助
race-message = 我用 { $time } 消完了，你能更快吗？打开链接，或复制这条消息后在“{ free-play }”中点“{ paste }”。
bad-race = 无法开始比赛
race-not-found = 请先复制朋友的比赛、链接或棋盘编号，再重试。
race-damaged = 比赛不完整或已损坏。请完整复制后重试。
race-illegal = 这场比赛不合规则，无法进行。
race-too-large = 文字超过 { $size } KB。请只复制比赛。

## Export and Import

progress = 进度
export = 导出
import = 导入
about-export = 把进度存为一段文字
about-import = 读取你复制的那段文字
export-message = 我的{ game-name }进度。请复制整条消息，再到“{ settings }”中选择“{ import }”。
import-title = 要导入进度吗？
import-here = 本机
import-found = 导入的
import-keeps = 每项纪录都保留较好的一个。
import-nothing-new = 其中没有比本机更好的纪录。
cancel = 取消
okay = 好
imported = 进度已导入
import-prompt = 请在此粘贴导出的文字
not-imported = 未导入
import-no-clipboard = 无法读取剪贴板。请允许粘贴后重试。
import-not-found = 请先复制“{ export }”得到的文字，再重试。
import-damaged = 文字不完整或已损坏。请完整复制后重试。
import-newer = 这份进度来自新版本。请先更新游戏。
import-too-large = 文字超过 { $size } KB。请只复制导出的消息。

## The web page, while the game loads or when it cannot

page-rule = 用最多拐两个弯的线连起相同的牌。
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
page-copy-this = 复制这段文字，再粘贴到需要的地方。
page-copy-by-hand = 请长按文字来复制。
page-copy = 复制
page-keep-title = 保住你的进度
page-keep-why = 浏览器可能会清除网站数据。把游戏添加到主屏幕，进度更安全。
page-keep-how = 先别关闭这条提示，点浏览器的“共享”，再点“添加到主屏幕”。进度会一起带过去。
page-keep-add = 添加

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
spoken-empty = 空格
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
spoken-race = 共 { $pairs } 对，你 { $you } 对，对手 { $ghost } 对
spoken-skip = 跳关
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
