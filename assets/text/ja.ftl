### Japanese. Written by a language model: corrections are welcome.

## Home and modes

game-name = 四川省
tagline = どの盤面も必ず解ける
journey = 旅
classic = クラシック
daily = デイリー
free-play = フリー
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
chapter = 第{ $chapter }章 / 全{ $chapters }章
chapter-number = 第{ $chapter }章

## On the board. Each notice must fit one line of a small phone

teach-join = 同じ牌を2枚タップしよう
teach-turns = 線が曲がれるのは2回まで
teach-outside = 線は盤の外も通れます
teach-hint = 困ったら電球をタップ。長押しで連続
teach-shuffle = 取れるペアがないと無料でシャッフル
teach-stones = 石は動かず、線も通しません
teach-shift = ペアを取るたび、この向きに動きます
teach-ice = となりの牌を取ると氷がとけます
teach-gates = カギの牌を2枚取ると門が開きます
teach-skip = 補助なしでクリアすると次の章へ
shuffled = 取れるペアがないのでシャッフル
different-faces = この2枚はちがう牌です
blocked = 2回までの曲がりでは届きません
frozen = こおっています。先にとなりの牌を
melted = 手がないので氷と門が消えます
board-lost = このままではシャッフルが必要です
hint-cost = –{ $seconds }秒
rewind = 巻き戻す
pairs = ペア
combo = コンボ ×{ $multiplier }
cannot-save = 現在セーブできません
save-damaged = 壊れたセーブデータを別に残しました
save-part-lost = セーブデータの壊れた部分を除きました
save-unreadable = セーブデータを読めません（保持中）
save-newer = 新しい版のセーブデータはそのままです

## Pausing and asking

paused = 一時停止
best = ベスト
tiles-left = 残り
restart = やり直す
shuffle-tiles = シャッフル
ask-discard = 新しく始めますか？
ask-restart = やり直しますか？
will-be-lost = 「{ $games }」の途中経過は消えます。
list = { $first }、{ $second }
keep-playing = キャンセル
ask-clear = 成績を消しますか？
will-be-cleared = プレイ回数、ベストタイム、ハイスコアが消えます。旅とデイリーの星は残ります。
clear = 消去

## Results

cleared = クリア！
stage-cleared = ステージクリア！
run-won = オールクリア！
journey-done = 旅を制覇！
time-up = タイムアップ
time = タイム
hints = ヒント
score = スコア
day-streak = 日連続
new-record = 新記録！
no-record = 記録になるのは補助なしの初回だけ
unranked = 記録なし
aid-hint = 記録なし：ヒントを使いました
aid-undo = 記録なし：手を戻しました
aid-seen = 記録なし：一度見た盤面です
aid-pair-count = 記録なし：「{ count-pairs }」がオン
aid-alert = 記録なし：「{ warn-when-lost }」がオン
aid-shown = 記録なし：ペアを表示しました
aid-shuffle = 記録なし：シャッフルを使いました
aid-equal = 記録なし：「{ light-equal }」がオン
retry-board = 同じ盤面
retry-stage = 同じステージ
show-result = 結果を見る
star-rule = ヒントなしで星3つ、3回までは星2つ
flawless = パーフェクト！
flawless-rule = 補助も手詰まりもなしで王冠
next-level = 次のレベル
next-stage = 次のステージ

## Setting up a game

classic-blurb = 時間との勝負
classic-rules = 制限時間つきの全5ステージ。ペアを取ると時間が増え、すばやく続けるとコンボ。ヒントは時間が減ります。
best-runs = ハイスコア
best-score = ベスト { $score }
new-run = 挑戦する
pace-relaxed = ゆっくり
pace-steady = ふつう
pace-fast = はやい
daily-blurb = 今日の1局
daily-done = 今日はクリア済み
daily-rules = 1日1局、みんな同じ盤面。過去1週間分も遊べます。
today = 今日
play-today = 今日の盤面で遊ぶ
free-blurb = ルールは自由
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
paste = ペースト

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
streak = 最多連勝
best-times = ベストタイム
stars = 星
best-day-streak = 最長連続日数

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
corner-index = すみの目印
language = 言語
language-name = 日本語
device-language = 端末の言語
reduce-motion = 動きを減らす
left-handed = 左手モード
count-pairs = ペア数表示
warn-when-lost = 手詰まり警告
light-equal = 同じ牌を表示
on = オン
off = オフ

## The line under each setting

about-effects = タップやペアを取ったときの音
about-music = 静かなBGM
about-haptics = タップやペアで軽く振動
about-theme = 夜の色か昼の色か
about-tiles = 牌に描かれるもの
about-corner-index = 麻雀牌に数字や英字をつける
about-language = メニューや説明、日付の言語
about-reduce-motion = 火花や回転、バウンドをなくす
about-left-handed = 電球を左側に置く
about-count-pairs = 取れるペアの数を表示。記録なし
about-warn-when-lost = 手詰まりを前もって知らせる。記録なし
about-light-equal = 選んだ牌と同じ牌が光る。記録なし

## How to play

how-to-play = 遊び方
help-join = 同じ牌を2枚タップします。ほかの牌を通らず、曲がるのが2回までの線でつながれば取れます。
help-outside = 線は盤の外も通れます。すべての牌を取ればクリアです。
help-hint = 電球はペアを1組取ります。長押しで続けて取ります。
help-shuffle = どの盤面も必ず解けます。取れるペアがなくなると、無料でシャッフルします。
help-shift = ペアを取るたびに牌が動く盤面もあります。向きは矢印で示されます。
help-undo = 時間制限がなければ、手を戻したり進めたりできます。長押しで連続。
help-stones = 石は動かず、線も通しません。
help-ice = こおった牌は選べず、動きません。となりの牌を取るととけます。
help-gates = 門は線を通しません。カギの牌を2枚取ると開きます。
help-show = 目のボタンはペアを取らずに示します。シャッフルは一時停止から。
help-race = デイリーかフリーを補助なしでクリアすると、共有でレースを送れます。
help-skip = 章の最後のレベルを補助なしでクリアすると、先へ進めます。
help-stars = ヒントなしで星3つ、3回までなら星2つです。
help-classic = クラシックは制限時間つきの全5ステージ。ペアで時間が増え、ヒントで減ります。
help-daily = デイリーはみんな同じ盤面です。過去1週間分も遊べます。
help-records = 記録になるのは補助なしの初回だけです。ヒント、手を戻す、巻き戻し、手動のシャッフル、「記録なし」の設定は補助になります。

## After a crash

report = すみません
report-intro = 前回、エラーでゲームが終了しました。不具合の報告には、この内容が役立ちます。
fatal-no-gpu = { game-name }には Vulkan か OpenGL ES 3 が必要ですが、この端末では動きません。
fatal-fault = エラーのため{ game-name }を終了します。もう一度開いてください。

## Sharing a board

share = 共有
copied = コピー済み
not-copied = コピー失敗
bad-link = 盤面がありません
link-unknown = このリンクの盤面はありません。途中で切れたか、まちがっているようです。
day-closed = この日は遊べません
link-closed-day = このリンクのデイリーは、終了したか、まだ始まっていません。遊べるのは今日と過去1週間分です。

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
race-tied = 引き分け！
race-margin = { $seconds }.{ $tenths }秒差
race-aided = 補助を使いました
race-message = { $time } でクリアしました。勝てるかな？リンクを開くか、このメッセージをコピーして「{ free-play }」で「{ paste }」をタップ。
bad-race = レースできません
race-not-found = 先に、友だちのレース、リンク、盤面番号のどれかをコピーしてください。
race-damaged = レースが途中で切れたか、壊れています。全体をコピーしてください。
race-illegal = ルールに合わないレースなので遊べません。
race-too-large = テキストが { $size } KB をこえています。レースだけをコピーしてください。

## Export and Import

progress = データ
export = 書き出す
import = 読み込む
about-export = データをテキストにして残す
about-import = コピーしたテキストを読み込む
export-message = { game-name }のデータです。このメッセージ全体をコピーして、「{ settings }」の「{ import }」を選んでください。
import-title = 読み込みますか？
import-here = この端末
import-found = コピー
import-keeps = 記録はそれぞれ良いほうが残ります。
import-nothing-new = 今より良い記録はありません。
cancel = キャンセル
okay = OK
imported = データを読み込みました
import-prompt = 書き出したテキストをここにペースト
not-imported = 読み込めません
import-no-clipboard = クリップボードを読めません。ペーストを許可してください。
import-not-found = 先に、書き出したテキストをコピーしてください。
import-damaged = テキストが途中で切れたか、壊れています。全体をコピーしてください。
import-newer = 新しい版のデータです。先にゲームを更新してください。
import-too-large = テキストが { $size } KB をこえています。書き出したものだけをコピーしてください。

## The web page, while the game loads or when it cannot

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
spoken-pause = 一時停止
spoken-undo = 一手戻す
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
