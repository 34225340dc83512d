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
chapter = 第{ $chapter }章 / 全{ $chapters }章

## On the board. Each notice must fit one line of a small phone

teach-join = 同じ牌を2枚タップしよう
teach-turns = 線が曲がれるのは2回まで
teach-outside = 線は盤の外も通れます
teach-hint = 困ったら電球をタップ。長押しで連続
teach-shuffle = 取れるペアがないと無料でシャッフル
teach-stones = 石は動かず、線も通しません
teach-shift = ペアを取るたび、この向きに動きます
shuffled = 取れるペアがないのでシャッフル
different-faces = この2枚はちがう牌です
blocked = 2回曲がってもつながりません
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
journey-done = 旅の完結！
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
retry-board = 同じ盤面
retry-stage = 同じステージ
show-result = 結果を見る
star-rule = ヒントなしで星3つ、3回までは星2つ
next-level = 次のレベル
next-stage = 次のステージ

## Setting up a game

classic-blurb = 時間との勝負
classic-rules = 制限時間つきの全5ステージ。ペアを取ると時間が増え、すばやく続けるとコンボ。ヒントは時間が減ります。
best-runs = ハイスコア
best-score = ベスト { $score }
new-run = 挑戦する
daily-blurb = 今日の1局
daily-done = 今日はクリア済み
daily-rules = 1日1局、みんな同じ盤面。過去1週間分も遊べます。
today = 今日
play-today = 今日の盤面で遊ぶ
free-blurb = ルールは自由
size = サイズ
copies = 同じ牌の数
stones = 石
no-stones = なし
few-stones = 少なめ
many-stones = 多め
shift = スライド
timed = 時間制限
enter-number = 盤面番号
keypad-rules = 友だちの番号で同じ盤面を遊べます
no-such-board = その番号の盤面はありません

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
tiles = 牌の絵柄
pictures = イラスト
characters = 漢字
language = 言語
language-name = 日本語
device-language = 端末の言語
reduce-motion = 動きを減らす
left-handed = 左手モード
count-pairs = ペア数表示
warn-when-lost = 手詰まり警告
on = オン
off = オフ

## The line under each setting

about-effects = タップやペアを取ったときの音
about-music = 静かなBGM
about-haptics = タップやペアで軽く振動
about-theme = 夜の色か昼の色か
about-tiles = 牌に描かれるもの
about-language = メニューや説明、日付の言語
about-reduce-motion = 火花や回転、バウンドをなくす
about-left-handed = 電球を左側に置く
about-count-pairs = 取れるペアの数を表示。記録なし
about-warn-when-lost = 手詰まりを前もって知らせる。記録なし

## How to play

how-to-play = 遊び方
help-join = 同じ牌を2枚タップします。ほかの牌を通らず、曲がるのが2回までの線でつながれば取れます。
help-outside = 線は盤の外も通れます。すべての牌を取ればクリアです。
help-hint = 電球はペアを1組取ります。長押しで続けて取ります。
help-shuffle = どの盤面も必ず解けます。取れるペアがなくなると、無料でシャッフルします。
help-shift = ペアを取るたびに牌が動く盤面もあります。向きは矢印で示されます。
help-undo = 時間制限がなければ、手を戻したり進めたりできます。長押しで連続。
help-stones = 石は動かず、線も通しません。
help-stars = ヒントなしで星3つ、3回までなら星2つです。
help-classic = クラシックは制限時間つきの全5ステージ。ペアで時間が増え、ヒントで減ります。
help-daily = デイリーはみんな同じ盤面です。過去1週間分も遊べます。
help-records = 記録になるのは補助なしの初回だけです。ヒント、手を戻す、巻き戻し、{ count-pairs }、{ warn-when-lost }は補助になります。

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

## The web page, while the game loads or when it cannot

page-description = 曲がるのが2回までの線で同じ牌をつなぐパズル。どの盤面も必ず解けます。
page-loading = 読み込み中
page-no-script = JavaScript を有効にしてください。
page-no-download = ゲームをダウンロードできませんでした。通信状況を確認してください。
page-no-webgl = WebGL 2 が必要ですが、このブラウザでは使えないか、無効になっています。別のブラウザをお試しください。
page-too-old = このブラウザではゲームの WebAssembly を実行できません。更新するか、別のブラウザをお試しください。
page-lost-webgl = ブラウザがゲームの描画を何度も中断しています。ほかのタブを閉じると直ることがあります。
page-fault = すみません、エラーが発生しました。不具合の報告には、この内容が役立ちます。
page-retry = 再試行

## Credits

credit-game = { game-name }（Lianliankan）{ $version } は MIT または Apache-2.0 ライセンスの自由ソフトウェアです。音、風景、レベルはオリジナルです。
credit-faces = 牌のイラスト：Google の Noto Emoji（Apache-2.0）にふちどりを追加。
credit-icons = アイコン：Phosphor Icons（MIT）。
credit-fonts = 文字：Nunito、Noto Sans CJK。漢字の牌：LXGW WenKai。すべて OFL-1.1。
credit-translations = 翻訳は言語モデルによるものです。修正を歓迎します。
credit-crates = Bevy で制作。Rust クレートとライセンスの一覧は次のページから。
