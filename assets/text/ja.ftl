### Japanese. Written by a language model: corrections are welcome.

## Home and modes

game-name = 四川省
tagline = どの盤面も必ず解ける
journey = 旅
classic = クラシック
daily = デイリー
free-play = フリー
puzzles = パズル
versus = 対戦
custom = カスタム
statistics = 成績
settings = 設定
credits = クレジット
continue = つづける
continue-with = つづきから · { $game }
home = ホーム
play-again = もう一度
new-game = 新しいゲーム
level = レベル { $level }
stage = ステージ { $stage }/{ $stages }
board-number = No. { $number }
date = { $month }{ $day }日
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
month-names = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
month-of-year = { $year }年{ $month }
weekdays = 月 火 水 木 金 土 日

## Chapters of the Journey

tea-garden = 茶畑
bamboo-grove = 竹林
stone-forest = 石の森
waterfall = 大滝
long-river = 大河
lotus-pond = はすの池
singing-dunes = 鳴き砂の丘
rice-terraces = 棚田
lantern-town = ちょうちんの町
moon-peak = 月見の峰
snow-valley = 雪の谷
palace-gate = 宮殿の門
chapter-number = 第{ $chapter }章
chapter-done = この章をクリア！
next-chapter = 次は「{ $name }」
album = アルバム
album-rule = 星を取るたび、その章の絵はがきが少しずつ現れます

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = 旅は茶畑の丘から始まります
about-bamboo-grove = 竹の葉かげで、盤面も大きく
about-stone-forest = 古い石が行く手をふさぎます
about-waterfall = 牌が水のように流れ落ちます
about-long-river = 川の流れが牌を左右に運びます
about-lotus-pond = 牌が花びらのように集まります
about-singing-dunes = 風が牌を砂のように分けます
about-rice-terraces = 田んぼごとに動く向きが変わります
about-lantern-town = 牌が火花のように集まり、散ります
about-moon-peak = これまでの力をすべて試す山道
about-snow-valley = こおりついて動かない牌があります
about-palace-gate = カギを見つけて門を開きましょう
about-endless = 旅は続き、盤面は毎回変わります

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = ようこそ, 中庭, おぼん, 湯のみ, 井戸, ツバキ, 茶葉, ハート, 生けがき, 茶屋, 茶箱, きゅうす
shapes-bamboo-grove = 竹, かさ, きのこ, ちょうちょ, カメ, ウサギ, キツネ, カギ, パンダ, すだれ, マツの木, 大きなハート
shapes-stone-forest = はじめの石, フクロウ, ネコ, 飛び石, 石の門, テントウムシ, 石の中の剣, 古いコイン, 石の番人, サイコロ, 石柱, 五重の塔
shapes-waterfall = しずく, 小さな滝, 山, 香炉, お城, 水けむり, ぶどう, つらら, サボテン, クラゲ, 大滝, 水のカーテン
shapes-long-river = 川下り, ペナント, くし, ヨット, 川べり, 川上り, 川のせき, アヒル, 三日月, 水べの石段, 三峡, 大波
shapes-lotus-pond = はすのつぼみ, コイ, 花びん, はすの花, 砂時計, 水かがみ, はすの葉, 水草, トンボ, 金魚, アゲハ, カエル
shapes-singing-dunes = 分かれる砂, 大きな谷, カギあな, スカラベ, どうくつ, しんきろう, 砂丘, 空飛ぶじゅうたん, オアシス, キャラバンの門, ワニ, 砂の目
shapes-rice-terraces = はじめの棚田, 2枚の田んぼ, あぜ道, 水門, いなずま, 丘と谷, 田うえ, 石段, ツバメ, 水車, 陰と陽, 実り
shapes-lantern-town = ちょうちん, たこあげ, 十字路, たいこ, こま, 花火, 月の門, かざりまど, 4つの中庭, 宮殿のあかり, まつりのあかり, 星の光
shapes-moon-peak = ふもと, 天の川, いのりの旗, 月のウサギ, オオミズアオ, お寺のかね, 新月, たなびく雲, 山道, 月食, 月の宮殿, 満月
shapes-snow-valley = 初しも, 雪だるま, 雪の花, ミトン, 雪のマツ, ふきだまり, かまくら, こおった滝, ペンギン, 氷河, こおった池, 氷の花
shapes-palace-gate = 庭の戸, じょう前, たからの山, やぐら門, 落とし戸, ふすま, 鳥かご, 両開きの戸, 冬の庭, 回転ドア, 王の間, 冬の宮殿

## On the board. Each notice must fit one line of a small phone

teach-join = 同じ牌を2枚タップしよう
teach-turns = 線は2回まで曲がれます
teach-outside = 線は盤の外も通れます
teach-hint = 困ったらヒントで1組取れます。長押しで連続
teach-shuffle = 取れるペアがなくなるとシャッフル
teach-stones = 石は動かず、線も通しません
teach-shift = ペアを取るたび、牌が矢印の向きに動きます
teach-ice = となりの牌を取ると氷がとけます
teach-gates = カギの牌を2枚取ると門が開きます
teach-skip = ここで星3つを取ると次の章が開きます
shuffled = 取れるペアがないのでシャッフル
different-faces = この2枚はちがう牌です
blocked = 2回までの曲がりでは届きません
frozen = こおっています。先にとなりの牌を
melted = 手がないので氷と門が消えます
board-lost = このままではシャッフルが必要です
hint-cost = –{ $seconds }秒
hint-paid = ヒントは時間が減り、コンボも切れます
rewind = 巻き戻す
pairs = ペア
combo = コンボ ×{ $multiplier }
cannot-save = 現在セーブできません
import-not-kept = 読み込みましたが、セーブできませんでした
save-damaged = 壊れたセーブデータを別に残しました
save-part-lost = セーブデータの壊れた部分を除きました
save-unreadable = セーブデータを読めません（保持中）
save-newer = 新しい版のセーブデータはそのままです

## Whether a try is clean. Each must fit one line of a small phone

why-clean = 自力プレイ：ヒント・待った・アシストなし
why-clean-second-try = 自力プレイでの再挑戦です
why-hint = 自力プレイ対象外：ヒントを使用
why-paid-hint = ヒントを使っても、スコアは記録できます
why-undo = 自力プレイ対象外：待ったを使用
why-assist = 自力プレイ対象外：アシストを使用
why-shuffle = 自力プレイ対象外：手動でシャッフル
why-coach = 自力プレイ対象外：コーチを使用
second-try = 再挑戦
assist-is-on = アシスト中は自力プレイになりません

## Pausing and asking

paused = 一時停止
best = ベスト
tiles-left = 残り
restart = やり直す
shuffle-tiles = シャッフル
challenge = 友だちに出題
ask-discard = 新しく始めますか？
ask-restart = やり直しますか？
will-be-lost = 「{ $games }」の途中経過は消えます。
list = { $first }、{ $second }
keep-playing = キャンセル
ask-clear = 成績を消しますか？
will-be-cleared = プレイ回数、ベストタイム、ハイスコア、スピードのグラフが消えます。星は残ります。
clear = 消去

## Results

cleared = クリア！
stage-cleared = ステージクリア！
run-won = オールクリア！
time-up = タイムアップ
time = タイム
hints = ヒント
score = スコア
day-streak = 日連続
new-record = 新記録！
retry-board = 同じ盤面
retry-stage = 同じステージ
show-result = 結果を見る
lost-hint-star = ヒントなしで2つ目の星
lost-shuffle-star = シャッフルなしで3つ目の星
lost-both-stars = ヒントなしで星+1、シャッフルなしで星+1
crown = 王冠
crown-won = 自力プレイで星3つ、王冠ゲット！
your-pace = 今回のペース
try-again = もう一度
next-level = 次のレベル

## Setting up a game

classic-blurb = 時間との勝負
classic-rules = 制限時間つきの全5ステージ。ペアを取ると時間が増え、すばやく続けるとコンボ。ヒントは時間が減ります。
best-runs = ハイスコア
new-run = 挑戦する
pace-relaxed = ゆっくり
pace-steady = ふつう
pace-fast = はやい
daily-blurb = 今日の1局
daily-done = 今日はクリア済み
today = 今日
play-today = 今日の盤面で遊ぶ
free-blurb = ルールは自由
easy = かんたん
medium = ふつう
hard = むずかしい
options = くわしい設定
size = サイズ
shape = 形
rectangle = 四角
copies = 同じ牌の数
stones = 石
ice = 氷
gates = 門
no-stones = なし
few-stones = 少なめ
many-stones = 多め
shift = スライド
timed = 時間制限
enter-number = 盤面番号
keypad-rules = 友だちの番号で同じ盤面を遊べます
no-such-board = その番号の盤面はありません
number-unfinished = 番号を確認するか、残り3けたを入力
number-may-go-on = 番号があと3けたあれば、続けて入力
paste = ペースト

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = 理由を見る
coach-thinking = 先を読んでいます…
coach-lost-from-start = この盤面は、どう取っても解けませんでした
coach-undecided = どの手が失敗か、コーチにも決められません
coach-mistake = このペアが失敗のもとでした
coach-watch = この先を見てみましょう
coach-buried = スライドで、この牌がうもれました
coach-trapped = この牌が取れずに残ります
coach-search = クリアできるペアはどれ？
coach-wins = それならクリアできます！
coach-loses-too = それも手詰まりになります
coach-unjudged = クリアできるか、コーチにも分かりません
coach-why = どうして？
coach-find = 良い手をさがす
coach-show = 答えを見る

## Puzzles

puzzles-blurb = 先を読もう
puzzles-rules = すぐ目につく手では解けない、小さな盤面。時間制限もシャッフルもありません。
rating-rule = 初回の自力プレイでレートが変わり、それに合った問題が次に出ます。
rating-loss = 手を戻したり、あきらめたりすると失敗になります。
mistakes-rule = ほかのモードで手詰まりになった小さな局面は、数日たつとここに出ます。
puzzle = パズル { $number }
friends-board = 友だちの盤面
your-mistake = あなたのプレイから
rating = レート
rating-is = レート { $rating }
puzzle-rating = パズルのレート
puzzles-solved = 正解数
solved = 正解！
dead-end = 手詰まり
next-puzzle = 次のパズル
can-you-save = この盤面、解けるかな？
puzzle-rule = シャッフルなしでクリア。取る順番が大切
mistake-returns = 前に手詰まりになった盤面。今度は解ける？
idea-four = 同じ牌が4枚。どれとどれを組む？
idea-corridor = ほかの牌の通り道を残そう
idea-slide = スライドでうもれるのはどの牌？
idea-ice = 氷をとかす牌をとなりに残そう
idea-gates = 門はいつ開ける？

## Versus. A match is the best of three duels

versus-blurb = 1対1で勝負
versus-rules = 同じ盤面で同時にスタート。先にクリアしたほうが勝ち。2ラウンド先取です。
duel-hint-rule = ヒントの後は、{ $seconds }秒手が止まると次のヒントが使えます。続けて使うと待ち時間がのびます。
who-has-keys = プレイヤー1はマウス、プレイヤー2は矢印キーとEnterとHを使います。
computer-rival = CPUと対戦
two-players = ふたりで対戦
computer = CPU
you = あなた
player = プレイヤー{ $number }
attacks = 氷アタック
about-attacks = すばやく取ると氷を送り、自分の氷はとける
handicap = ハンデ
about-handicap = どちらかの牌を少なくする
handicap-for = { $name }の牌を少なくする
side-wins = { $name }の勝ち！
best-of-three = 2ラウンド先取で試合に勝ちます
match-over = 試合終了
next-duel = 次のラウンド
next-rival = 次のCPUへ
even-it-up = ハンデをつけて再戦

## The ways that tiles slide

shift-none = なし
shift-down = 下へ
shift-up = 上へ
shift-left = 左へ
shift-right = 右へ
shift-in-x = 左右から
shift-out-x = 左右へ
shift-in-y = 上下から
shift-out-y = 上下へ
shift-shear-x = 左右にずれる
shift-shear-y = 上下にずれる
shift-in = 中心へ
shift-out = 四すみへ

## Statistics

games = プレイ
wins = クリア
best-streak = 最多連勝
best-times = ベストタイム
stars = 星
best-day-streak = デイリー連続記録
all-stars = 星
counts = くわしい成績
friends = 友だち
tables-rule = 初回の自力プレイだけが対象です
your-speed = あなたのスピード
speed-rule = 自力プレイでのクリアを古い順に表示。盤面のむずかしさで補正しています
speed-none-yet = ヒントなしでクリアしていくと、はやくなる様子がここに出ます。
speed-gain = 始めたころより{ $percent }%スピードアップ

## Settings

effects = 効果音
music = 音楽
haptics = 振動
theme = テーマ
dark = ダーク
light = ライト
system-theme = 自動
tiles = 牌の絵柄
pictures = イラスト
characters = 漢字
mahjong = 麻雀牌
corner-index = 数字つき
language = 言語
language-name = 日本語
device-language = 端末の言語
reduce-motion = 動きを減らす
left-handed = 左手モード
count-pairs = ペア数表示
dead-end-alert = 手詰まり警告
light-equals = 同じ牌を表示
assist = アシスト
assist-rule = アシストはどの盤面でも使えます。星は取れますが、自力プレイにはなりません。
nickname = ニックネーム
nickname-prompt = レースのリンクに入れる名前
on = オン
off = オフ

## The line under each setting

about-theme = 夜の色か昼の色か
about-language = メニューや説明、日付の言語
about-reduce-motion = 火花や回転、バウンドをなくす
about-left-handed = ヒントを左側に置く
about-count-pairs = 今取れるペアの数を表示
about-dead-end-alert = 手詰まりを前もって知らせる
about-light-equals = 選んだ牌と同じ牌が光る
about-assist = どの盤面でも少し手助け
about-nickname = レースで友だちに表示

## How to play

how-to-play = 遊び方
help-join = 同じ牌を2枚タップします。ほかの牌を通らず、曲がるのが2回までの線でつながれば取れます。
help-hint = ヒントはペアを1組取ります。取れるペアがなくなるとシャッフルします。
help-skip = 章の最後のレベルで星3つを取ると、次の章が開きます。
help-stars = クリアで星1つ、ヒントなしで1つ、シャッフルなしで1つ。待った（手を戻す）をしても星は減りません。手詰まりの前まで戻せば、その星も戻ります。
help-clean = ヒント・待った・アシストなしが自力プレイ。ベストタイムやレースになるのは自力プレイだけです。自力プレイで星3つなら王冠。やり直すと新しいプレイになります。

## When the game is open twice

elsewhere = 別の画面で起動中
elsewhere-why = 別のタブかウィンドウでゲームが開いています。ここでも同じデータで続けられます。
play-here = ここで遊ぶ

## After a crash

report = すみません
report-intro = 前回、エラーでゲームが終了しました。不具合の報告には、この内容が役立ちます。
fatal-no-gpu = { game-name }には Vulkan か OpenGL ES 3 が必要ですが、この端末では動きません。
fatal-fault = エラーのため{ game-name }を終了します。もう一度開いてください。

## Sharing a board

share = 共有
copied = コピー済み
not-copied = コピー失敗
bad-link = 盤面を開けません
link-unknown = このリンクの盤面はありません。途中で切れたか、まちがっているようです。
link-not-found = 先に、友だちのリンクか盤面番号をコピーしてください。
link-too-large = テキストが { $size } KB をこえています。リンクだけをコピーしてください。
link-future-day = このデイリーはまだ始まっていません。その日になったら遊べます。
link-unproved = クリアする手順が見つからないため、この盤面は遊べません。
ready = 用意はいい？
clock-waits = スタートを押すとタイムを計り始めます。
your-turn = やってみよう：同じ2枚をタップ
well-done = そのとおり！まもなくスタート…

## Races

race = レース
race-rules = 同じ盤面で、ゴーストのタイムに挑戦。
time-to-beat = 目標タイム
start-race = スタート
race-best = ベストに挑戦
rematch = もう一度勝負
watch = リプレイ
ghost = ゴースト
race-won = あなたの勝ち！
race-lost = ゴーストの勝ち
friend-won = 友だちの勝ち
friend-score = あなたの{ $won }勝{ $lost }敗
answer-won = タイムはぬかれませんでした。あなたの勝ち！
answer-lost = 友だちにタイムをぬかれました。
reply-won = { $name }に勝った！
reply-lost = { $name }に負けた…
reply-tied = { $name }と引き分け。
race-tied = 引き分け！
race-margin = { $seconds }.{ $tenths }秒差
race-message = タイムは { $time }。勝てるかな？
race-illegal = ルールに合わないレースなので遊べません。

## Export and Import

export = 書き出す
import = 読み込む
export-is-long = データが長いため、チャットアプリによっては送れません。ファイルなら確実です。
as-file = ファイルにする
as-text = テキストにする
from-file = ファイルを開く
export-message = { game-name }のデータです。このメッセージ全体をコピーして、「{ settings }」の「{ import }」を選んでください。
import-title = 読み込みますか？
import-here = この端末
import-found = コピー
import-keeps = 記録はそれぞれ良いほうが残ります。設定と途中のゲームも読み込みます。
import-nothing-new = すべてこの端末に入っています。
cancel = キャンセル
okay = OK
imported = データを読み込みました
import-prompt = 書き出したテキストをここにペースト
not-imported = 読み込めません
import-no-clipboard = クリップボードを読めません。ペーストを許可してください。
import-not-found = 先に、書き出したテキストをコピーするか、そのファイルを開いてください。
import-damaged = テキストが途中で切れたか、壊れています。全体をコピーしてください。
import-newer = 新しい版のデータです。先にゲームを更新してください。
import-too-large = テキストが { $size } KB をこえています。書き出したものだけをコピーしてください。

## The web page. Each is one line of plain text

page-rule = 曲がるのが2回までの線で同じ牌をつなぎます。
page-loading = 読み込み中
page-no-script = JavaScript を有効にしてください。
page-no-download = ゲームをダウンロードできませんでした。通信状況を確認してください。
page-no-webgl = WebGL 2 が必要ですが、このブラウザでは使えないか、無効になっています。別のブラウザをお試しください。
page-too-old = このブラウザではゲームの WebAssembly を実行できません。更新するか、別のブラウザをお試しください。
page-lost-webgl = ブラウザがゲームの描画を何度も中断しています。ほかのタブを閉じると直ることがあります。
page-fault = すみません、エラーが発生しました。不具合の報告には、この内容が役立ちます。
page-retry = 再試行
page-stalled = ダウンロードが止まっています。通信状況を確認してください。
page-open-app = アプリで開く
page-copy-this = このテキストをコピーして、好きな場所に貼り付けてください。
page-copy-by-hand = テキストを長押ししてコピーしてください。
page-copy = コピー
page-keep-title = データを守りましょう
page-keep-why = ブラウザはサイトのデータを消すことがあります。ホーム画面に追加しておくと安心です。
page-keep-how = このメッセージを開いたまま、ブラウザの「共有」から「ホーム画面に追加」を選んでください。データも引き継がれます。
page-keep-add = 追加

## Privacy

privacy = プライバシー
privacy-nothing = このゲームは情報を集めません。広告もアカウントもトラッキングもありません。
privacy-stored = データと設定はこの端末に残ります。端末のバックアップを使っていれば、そこにも入ります。
privacy-shared = 共有しないかぎり、だれにも送られません。レースのリンクには、手順とそのタイム、ニックネームが入ります。

## Credits

credit-game = { game-name }（Lianliankan）{ $version } は MIT または Apache-2.0 ライセンスの自由ソフトウェアです。音、風景、レベルはオリジナルです。
credit-faces = 牌のイラスト：Google の Noto Emoji（Apache-2.0）にふちどりを追加。
credit-icons = アイコン：Phosphor Icons（MIT）。
credit-fonts = 文字：Nunito、Noto Sans CJK。漢字の牌：LXGW WenKai。すべて OFL-1.1。
credit-translations = 翻訳は言語モデルによるものです。修正を歓迎します。
credit-crates = Bevy で制作。Rust クレートとライセンスの一覧は次のページから。

## For screen readers. These are never drawn, so they may be of any length

spoken-back = 戻る
spoken-close = 閉じる
spoken-next = 次へ
spoken-previous = 前へ
spoken-first = 最初へ
spoken-last = 最後へ
spoken-pause = 一時停止
spoken-undo = 待った：一手戻す
spoken-redo = 一手進める
spoken-hint = ヒント：ペアを1組取る
spoken-erase = 削除
spoken-locked = ロック中
spoken-start = スタート
spoken-unfinished = プレイ中
spoken-stars = 星3個のうち{ $stars }個
spoken-star-total = 星{ $total }個のうち{ $stars }個
spoken-shift = 牌の動き：{ $shift }
spoken-board = { $rows }行、{ $columns }列
spoken-cell = { $content }、{ $row }行、{ $column }列
spoken-stone = 石
spoken-empty = 空き
spoken-selected = { $face }を選択
spoken-released = 選択を解除
spoken-cleared = { $face }のペアを取りました
spoken-slid = 牌が動きました
spoken-tiles-left = 残り{ $count }枚
spoken-time-left = 残り時間 { $time }
spoken-same-face = 次の同じ牌へ
spoken-show = ペアを示す
spoken-frozen = こおった{ $face }
spoken-key = { $face }、門を開く牌
spoken-gate = 閉じた門
spoken-thawed = { $count }枚の氷がとけました
spoken-opened = 門が開きました
spoken-shuffled = シャッフルしました
spoken-shape = 形 { $number }
spoken-race = 全{ $pairs }組のうち、あなた{ $you }組、ゴースト{ $ghost }組
spoken-skip = 先へ進む
try-clean = 自力プレイ
try-not-clean = 自力プレイ対象外。理由を見る
spoken-stretches = はやい, ふつう, ゆっくり
spoken-standing = { $name }、{ $wins }ラウンド獲得、残り{ $tiles }枚
spoken-ice-coming = 氷が来ます
spoken-beaten = 勝利済み
spoken-pictures =
    さくらんぼ, ちょうちょ, サボテン, 星, パンダ,
    にんじん, ぶどう, 三日月, イルカ, きのこ,
    カメ, 傘, キツネ, スイカ, いかり,
    雪の結晶, ペンギン, 鍵, クローバー, フラミンゴ,
    虹, パイナップル, カニ, 宝石, カタツムリ,
    ヨット, 恐竜, ちょうちん, ウサギ, プレッツェル,
    もみの木, キャンディ, シルクハット, 熱帯魚, ティーポット,
    桜, ギター, ベル, テントウムシ, ハート
spoken-characters =
    なか, やま, みず, つき, いち,
    ふく, こころ, きん, たんぼ, くも,
    かわ, おひさま, たけ, ひと, とり,
    はな, もん, あめ, とぶ, こめ,
    よろこび, たま, いわ, かぜ, ほのお,
    おちゃ, しな, ひつじ, りゅう, ちいさい,
    ふね, さかな, おんがく, いど, こども,
    まわる, ひかり, ほし, はやし, きた
spoken-mahjong =
    イーマン, イーピン, イーソー, チュン, トン,
    パーソー, キューピン, ハク, サンピン, ウーマン,
    リャンソー, チーピン, サンソー, 梅, ウーピン,
    リャンピン, ペー, ハツ, スーソー, はす,
    菊, サンマン, キューマン, パーピン, ウーソー,
    水仙, ローソー, チーマン, シャー, チーソー,
    キューソー, 蘭, ナン, ローピン, スーマン,
    ぼたん, ローマン, リャンマン, パーマン, スーピン
