### Vietnamese. Written by a language model: corrections are welcome.

## Home and modes

game-name = Nối Thú
tagline = Bàn nào cũng giải được
journey = Hành trình
classic = Cổ điển
daily = Mỗi ngày
free-play = Tự do
puzzles = Câu đố
versus = Đối kháng
custom = Bàn của bạn
statistics = Thống kê
settings = Cài đặt
credits = Ghi công
continue = Tiếp tục
continue-with = Tiếp tục · { $game }
home = Trang chủ
play-again = Chơi lại
new-game = Ván mới
level = Màn { $level }
stage = Vòng { $stage }/{ $stages }
board-number = Số { $number }
date = { $day } thg { $month }
months = 1 2 3 4 5 6 7 8 9 10 11 12
month-names = Tháng 1, Tháng 2, Tháng 3, Tháng 4, Tháng 5, Tháng 6, Tháng 7, Tháng 8, Tháng 9, Tháng 10, Tháng 11, Tháng 12
month-of-year = { $month } năm { $year }
weekdays = T2 T3 T4 T5 T6 T7 CN

## Chapters of the Journey

tea-garden = Đồi Chè
bamboo-grove = Rừng Trúc
stone-forest = Rừng Đá
waterfall = Thác Nước
long-river = Sông Dài
lotus-pond = Đầm Sen
singing-dunes = Đồi Cát Hát
rice-terraces = Ruộng Bậc Thang
lantern-town = Phố Đèn Lồng
moon-peak = Đỉnh Trăng
snow-valley = Thung Lũng Tuyết
palace-gate = Cổng Hoàng Cung
chapter-number = Chương { $chapter }
chapter-done = Xong chương rồi!
next-chapter = Tiếp theo: { $name }
album = Album
album-rule = Mỗi ngôi sao mở một mảnh bưu thiếp của chương đó

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = Hành trình bắt đầu giữa đồi chè
about-bamboo-grove = Bóng trúc xanh mát, bàn cũng lớn hơn
about-stone-forest = Những tảng đá cổ chắn lối đi
about-waterfall = Ở đây các ô đổ xuống như nước
about-long-river = Dòng nước cuốn các ô sang bên
about-lotus-pond = Các ô trôi lại gần như cánh sen
about-singing-dunes = Gió thổi các ô tách ra như cát
about-rice-terraces = Mỗi thửa ruộng trượt một kiểu
about-lantern-town = Các ô tụ rồi tan như tia lửa
about-moon-peak = Đèo cao thử hết tài của bạn
about-snow-valley = Băng giá giữ chặt một số ô
about-palace-gate = Tìm chìa khóa, cổng sẽ mở
about-endless = Đường còn dài, mỗi bàn một khác

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Chào Mừng, Sân Nhà, Khay Trà, Tách Trà, Giếng Nước, Hoa Trà, Lá Chè, Trái Tim, Luống Chè, Quán Trà, Hộp Trà, Ấm Trà
shapes-bamboo-grove = Cây Trúc, Cái Dù, Cây Nấm, Bươm Bướm, Rùa, Thỏ, Cáo, Chìa Khóa, Gấu Trúc, Chiếu Trúc, Cây Thông, Trái Tim Lớn
shapes-stone-forest = Đá Đầu Tiên, Cú Mèo, Mèo, Lối Đá, Cổng Đá, Bọ Rùa, Gươm Trong Đá, Đồng Xu Cổ, Hộ Pháp Đá, Xúc Xắc, Cột Đá, Bảo Tháp
shapes-waterfall = Giọt Đầu Tiên, Thác Nhỏ, Ngọn Núi, Lư Hương, Lâu Đài, Sương Bay, Chùm Nho, Nhũ Băng, Xương Rồng, Sứa, Thác Lớn, Màn Nước
shapes-long-river = Xuôi Dòng, Cờ Đuôi Nheo, Chiếc Lược, Cánh Buồm, Bờ Sông, Ngược Dòng, Đập Nước, Vịt, Trăng Khuyết, Bến Nước, Tam Hiệp, Sóng Lớn
shapes-lotus-pond = Búp Sen, Cá Koi, Bình Hoa, Sen Nở, Đồng Hồ Cát, Bóng Nước, Lá Súng, Lau Sậy, Chuồn Chuồn, Cá Vàng, Bướm Phượng, Ếch
shapes-singing-dunes = Cát Rẽ Đôi, Hẻm Núi, Lỗ Khóa, Bọ Hung, Hang Động, Ảo Ảnh, Cồn Cát, Thảm Bay, Ốc Đảo, Cổng Lữ Hành, Cá Sấu, Mắt Sa Mạc
shapes-rice-terraces = Thửa Đầu Tiên, Hai Thửa Ruộng, Đường Quanh Co, Cửa Cống, Tia Chớp, Đồi Và Lũng, Mạ Non, Bậc Thang, Chim Én, Cọn Nước, Âm Dương, Mùa Gặt
shapes-lantern-town = Đèn Giấy, Cánh Diều, Ngã Tư, Cái Trống, Con Quay, Pháo Hoa, Cổng Trăng, Song Cửa, Bốn Khoảng Sân, Đèn Cung Đình, Đèn Hội, Sao Sáng
shapes-moon-peak = Chân Núi, Ngân Hà, Cờ Cầu Nguyện, Thỏ Ngọc, Bướm Trăng, Chuông Chùa, Trăng Non, Mây Treo, Đèo Cao, Nguyệt Thực, Cung Trăng, Trăng Rằm
shapes-snow-valley = Sương Đầu Mùa, Người Tuyết, Bông Tuyết, Găng Tay, Thông Phủ Tuyết, Đụn Tuyết, Lều Tuyết, Thác Băng, Chim Cánh Cụt, Sông Băng, Hồ Băng, Tinh Thể Băng
shapes-palace-gate = Cửa Vườn, Ổ Khóa, Kho Báu, Vọng Lâu, Cửa Sập, Cửa Lùa, Lồng Chim, Cửa Đôi, Vườn Mùa Đông, Cửa Xoay, Điện Rồng, Cung Mùa Đông

## On the board. Each notice must fit one line of a small phone

teach-join = Chạm vào hai ô giống nhau
teach-turns = Đường nối được rẽ, tối đa hai lần
teach-outside = Đường nối có thể vòng ra ngoài
teach-hint = Bí? Gợi ý nối giúp một cặp. Giữ để nối thêm
teach-shuffle = Hết cặp nối, các ô sẽ được xáo lại
teach-stones = Đá chặn đường nối và luôn đứng yên
teach-shift = Sau mỗi cặp, các ô trượt theo mũi tên
teach-ice = Băng tan khi ô bên cạnh được nối
teach-gates = Nối hai chìa khóa để mở cổng
teach-skip = Đạt ba sao ở đây để mở chương sau
shuffled = Hết cặp nối nên các ô được xáo lại
different-faces = Hai ô này khác nhau
blocked = Bị chặn: rẽ hai lần vẫn không tới
frozen = Đóng băng: hãy nối ô bên cạnh trước
melted = Hết đường nên băng và cổng biến mất
board-lost = Bàn này sẽ phải xáo lại
hint-cost = –{ $seconds } giây
hint-paid = Gợi ý làm mất thời gian và combo
rewind = Tua lại
pairs = Số cặp
combo = Combo ×{ $multiplier }
cannot-save = Hiện chưa thể lưu tiến trình
import-not-kept = Đã nhập nhưng chưa lưu được
save-damaged = Bản lưu bị hỏng đã được cất riêng
save-part-lost = Đã bỏ qua phần bị hỏng của bản lưu
save-unreadable = Chưa đọc được bản lưu. Nó vẫn được giữ
save-newer = Bản lưu của phiên bản mới được giữ nguyên

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Tự lực: không gợi ý, hoàn tác hay hỗ trợ
why-clean-second-try = Lượt thử lại, vẫn tự lực
why-hint = Không tính tự lực: đã dùng gợi ý
why-paid-hint = Đã dùng gợi ý, nhưng vẫn có thể lập kỷ lục
why-undo = Không tính tự lực: đã hoàn tác
why-assist = Không tính tự lực: đã bật hỗ trợ
why-shuffle = Không tính tự lực: bạn đã tự xáo
why-coach = Không tính tự lực: đã hỏi quân sư
second-try = Lượt thử lại
assist-is-on = Đang bật hỗ trợ nên không tính tự lực

## Pausing and asking

paused = Tạm dừng
best = Kỷ lục
tiles-left = Ô còn lại
restart = Chơi lại từ đầu
shuffle-tiles = Xáo lại
challenge = Thách đố
ask-discard = Chơi ván mới?
ask-restart = Chơi lại bàn này?
will-be-lost = Các nước đã đi ở { $games } sẽ bị mất.
list = { $first }, { $second }
keep-playing = Giữ lại
ask-clear = Xóa thống kê?
will-be-cleared = Số ván, thời gian tốt nhất, điểm cao nhất và biểu đồ tốc độ sẽ bị xóa. Sao của bạn vẫn còn.
clear = Xóa

## Results

cleared = Hoàn thành!
stage-cleared = Qua vòng!
run-won = Phá đảo!
time-up = Hết giờ
time = Thời gian
hints = Gợi ý
score = Điểm
day-streak = Ngày liên tiếp
new-record = Kỷ lục mới!
retry-board = Thử lại bàn này
retry-stage = Thử lại vòng này
show-result = Kết quả
lost-hint-star = Không dùng gợi ý để được sao thứ hai
lost-shuffle-star = Không phải xáo để được sao thứ ba
lost-both-stars = Không gợi ý thêm một sao, không xáo thêm một sao
crown = Vương miện
crown-won = Tự lực đạt ba sao: vương miện!
your-pace = Nhịp chơi của bạn trong bàn này
try-again = Thử lại
next-level = Màn tiếp theo

## Setting up a game

classic-blurb = Đua với thời gian
classic-rules = Năm vòng tính giờ. Nối cặp được thêm giờ, nối nhanh tạo combo, gợi ý bị trừ giờ.
best-runs = Điểm cao nhất
new-run = Lượt mới
pace-relaxed = Thư thả
pace-steady = Vừa
pace-fast = Nhanh
daily-blurb = Bàn mới hôm nay
daily-done = Hôm nay đã xong
today = Hôm nay
play-today = Chơi bàn hôm nay
free-blurb = Luật do bạn chọn
easy = Dễ
medium = Vừa
hard = Khó
options = Thêm tùy chọn
size = Kích cỡ
shape = Hình dạng
rectangle = Thường
copies = Ô mỗi hình
stones = Đá
ice = Băng
gates = Cổng
no-stones = Không
few-stones = Ít
many-stones = Nhiều
shift = Trượt
timed = Tính giờ
enter-number = Mã số bàn
keypad-rules = Nhập mã của bạn bè để chơi cùng một bàn
no-such-board = Không có bàn này. Hãy kiểm tra lại mã
number-unfinished = Kiểm tra mã, hoặc nhập ba số cuối
number-may-go-on = Nếu mã còn ba số nữa, hãy nhập tiếp
paste = Dán

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Xem vì sao
coach-thinking = Đang tính nước…
coach-lost-from-start = Không nước nào cứu được bàn này
coach-undecided = Quân sư không chắc nước nào đã sai
coach-mistake = Chính cặp này dẫn tới bế tắc
coach-watch = Xem tiếp sẽ ra sao
coach-buried = Cú trượt đã vùi các ô này
coach-trapped = Các ô này bị kẹt lại
coach-search = Hãy tìm một cặp giúp bạn thắng
coach-wins = Nước này thắng!
coach-loses-too = Nước này cũng thua
coach-unjudged = Quân sư không rõ nước này có thắng không
coach-why = Vì sao?
coach-find = Tìm nước hay hơn
coach-show = Xem đáp án

## Puzzles

puzzles-blurb = Tính trước vài nước
puzzles-rules = Những bàn nhỏ mà nước dễ thấy lại thua. Không tính giờ, không xáo.
rating-rule = Mỗi lượt đầu tự lực sẽ đổi điểm hạng của bạn, và câu đố sau được chọn cho vừa sức.
rating-loss = Đi lại hoặc bỏ cuộc được tính là thua.
mistakes-rule = Những thế cờ nhỏ bạn thua ở chế độ khác sẽ quay lại đây sau vài ngày.
puzzle = Câu đố { $number }
friends-board = Bàn của bạn bè
your-mistake = Từ ván của bạn
rating = Điểm hạng
rating-is = Điểm hạng { $rating }
puzzle-rating = Điểm hạng câu đố
puzzles-solved = Đã giải
solved = Giải được rồi!
dead-end = Bế tắc
next-puzzle = Câu đố tiếp
can-you-save = Bạn cứu được bàn này không?
puzzle-rule = Nối hết mà không xáo. Thứ tự rất quan trọng
mistake-returns = Bạn từng thua bàn này. Giờ cứu được chứ?
idea-four = Bốn ô giống nhau: ô nào đi với ô nào?
idea-corridor = Chừa lối cho các ô khác
idea-slide = Cú trượt sẽ vùi ô nào?
idea-ice = Chừa một ô bên cạnh để làm tan băng
idea-gates = Khi nào nên mở cổng?

## Versus. A match is the best of three duels

versus-blurb = Một chọi một
versus-rules = Cùng bàn, cùng lúc. Ai nối hết trước sẽ thắng. Đấu ba hiệp thắng hai.
duel-hint-rule = Sau một gợi ý, gợi ý tiếp theo đến khi bạn bí { $seconds } giây. Gợi ý liên tiếp phải chờ lâu hơn.
who-has-keys = Người chơi 1 dùng chuột. Người chơi 2 dùng phím mũi tên, Enter và H.
computer-rival = Đấu với máy
two-players = Hai người
computer = Máy
you = Bạn
player = Người chơi { $number }
attacks = Đòn băng
about-attacks = Nối nhanh để gửi băng và tan băng của mình
handicap = Chấp
about-handicap = Cho một bên ít ô hơn
handicap-for = { $name } có ít ô hơn
side-wins = { $name } thắng!
best-of-three = Ai thắng hai hiệp trước sẽ thắng trận
match-over = Trận đấu đã ngã ngũ
next-duel = Hiệp tiếp theo
next-rival = Đối thủ tiếp theo
even-it-up = Chấp cho cân sức

## The ways that tiles slide

shift-none = Không
shift-down = Xuống
shift-up = Lên
shift-left = Sang trái
shift-right = Sang phải
shift-in-x = Dồn ngang
shift-out-x = Tách ngang
shift-in-y = Dồn dọc
shift-out-y = Tách dọc
shift-shear-x = Lệch ngang
shift-shear-y = Lệch dọc
shift-in = Vào giữa
shift-out = Ra ngoài

## Statistics

games = Số ván
wins = Thắng
best-streak = Chuỗi thắng
best-times = Thời gian tốt nhất
stars = Sao
best-day-streak = Chuỗi ngày dài nhất
all-stars = Sao
counts = Mọi số liệu
friends = Bạn bè
tables-rule = Ở đây chỉ tính lượt đầu tự lực
your-speed = Tốc độ của bạn
speed-rule = Các ván thắng tự lực từ đầu đến nay, có tính độ khó của từng bàn
speed-none-yet = Thắng vài bàn không dùng gợi ý, rồi xem mình tiến bộ ở đây.
speed-gain = Nhanh hơn lúc đầu { $percent }%

## Settings

effects = Âm thanh
music = Nhạc
haptics = Rung
theme = Giao diện
dark = Tối
light = Sáng
system-theme = Tự động
tiles = Mặt ô
pictures = Hình vẽ
characters = Chữ Hán
mahjong = Mạt chược
corner-index = Có số
language = Ngôn ngữ
language-name = Tiếng Việt
device-language = Theo thiết bị
reduce-motion = Giảm chuyển động
left-handed = Thuận tay trái
count-pairs = Đếm cặp
dead-end-alert = Báo bế tắc
light-equals = Sáng ô giống
assist = Hỗ trợ
assist-rule = Hỗ trợ có hiệu lực ở mọi bàn. Bạn vẫn được sao, nhưng không tính tự lực.
nickname = Biệt danh
nickname-prompt = Tên của bạn trong liên kết đua
on = Bật
off = Tắt

## The line under each setting

about-theme = Màu ban đêm hoặc ban ngày
about-language = Cho menu, mẹo và ngày tháng
about-reduce-motion = Không tia lửa, xoáy hay nảy
about-left-handed = Đặt nút gợi ý ở bên trái
about-count-pairs = Hiện số cặp đang nối được
about-dead-end-alert = Báo trước khi sắp phải xáo
about-light-equals = Tô sáng các ô giống ô bạn chọn
about-assist = Giúp thêm ở mọi bàn
about-nickname = Bạn bè thấy tên này khi đua

## How to play

how-to-play = Cách chơi
help-join = Chạm vào hai ô giống nhau. Chúng biến mất nếu nối được bằng một đường không bị chặn, rẽ tối đa hai lần.
help-hint = Gợi ý nối giúp một cặp. Khi hết cặp nối, các ô được xáo lại.
help-skip = Đạt ba sao ở màn cuối chương để mở chương sau.
help-stars = Một sao khi nối hết, một sao khi không dùng gợi ý, một sao khi không phải xáo. Hoàn tác không mất sao, và lùi về trước lúc bế tắc sẽ lấy lại sao đó.
help-clean = Tự lực là không dùng gợi ý, hoàn tác hay hỗ trợ. Chỉ lượt tự lực mới lập thời gian tốt nhất hoặc tạo cuộc đua. Tự lực đạt ba sao được vương miện. Chơi lại từ đầu là một lượt mới.

## When the game is open twice

elsewhere = Đang mở ở nơi khác
elsewhere-why = Trò chơi đang mở ở thẻ hoặc cửa sổ khác. Tiến trình sẽ đi theo bạn.
play-here = Chơi ở đây

## After a crash

report = Xin lỗi
report-intro = Lần trước trò chơi đã đóng do lỗi. Đoạn này sẽ có ích khi bạn báo lỗi.
fatal-no-gpu = { game-name } cần Vulkan hoặc OpenGL ES 3, nhưng máy này không chạy được.
fatal-fault = { game-name } gặp lỗi và phải đóng. Vui lòng mở lại.

## Sharing a board

share = Chia sẻ
copied = Đã chép
not-copied = Chưa chép
bad-link = Không mở được bàn
link-unknown = Liên kết này không dẫn tới bàn nào. Có thể nó bị thiếu hoặc gõ sai.
link-not-found = Hãy chép liên kết hoặc mã bàn của bạn bè rồi thử lại.
link-too-large = Đoạn chữ dài quá { $size } KB. Hãy chỉ chép liên kết.
link-future-day = Bàn Mỗi ngày này chưa mở. Hãy quay lại vào đúng ngày.
link-unproved = Không tìm ra cách giải bàn này nên không chơi được.
ready = Sẵn sàng chưa?
clock-waits = Đồng hồ chỉ chạy khi bạn bắt đầu.
your-turn = Đến lượt bạn: chạm hai ô giống nhau
well-done = Đúng rồi! Chuẩn bị nhé…

## Races

race = Đua
race-rules = Chơi cùng một bàn và về đích trước bóng ma.
time-to-beat = Mốc cần vượt
start-race = Bắt đầu
race-best = Đua với kỷ lục
rematch = Đấu lại
watch = Xem lại
ghost = Bóng ma
race-won = Bạn thắng!
race-lost = Bóng ma thắng
friend-won = Bạn của bạn thắng
friend-score = Bạn thắng { $won }, thua { $lost }
answer-won = Bạn vẫn nhanh hơn. Lần này bạn thắng!
answer-lost = Bạn của bạn đã nhanh hơn.
reply-won = Mình thắng { $name } rồi!
reply-lost = Mình thua { $name } rồi.
reply-tied = Mình và { $name } hòa nhau.
race-tied = Hòa!
race-margin = Cách { $seconds },{ $tenths } giây
race-message = Mình xong trong { $time }. Bạn nhanh hơn được không?
race-illegal = Cuộc đua này sai luật nên không chơi được.

## Export and Import

export = Xuất
import = Nhập
export-is-long = Tiến trình quá dài với một số ứng dụng nhắn tin. Dùng tệp thì luôn gửi được.
as-file = Dạng tệp
as-text = Dạng chữ
from-file = Mở tệp
export-message = Tiến trình { game-name } của tôi. Hãy chép toàn bộ tin nhắn này rồi chọn { import } trong { settings }.
import-title = Nhập tiến trình?
import-here = Máy này
import-found = Bản nhập
import-keeps = Mỗi kỷ lục sẽ giữ kết quả tốt hơn. Cài đặt và các ván dở cũng được nhập.
import-nothing-new = Bạn đã có tất cả rồi.
cancel = Hủy
okay = OK
imported = Đã nhập tiến trình
import-prompt = Dán đoạn chữ đã xuất vào đây
not-imported = Chưa nhập được
import-no-clipboard = Không đọc được bộ nhớ tạm. Hãy cho phép dán rồi thử lại.
import-not-found = Hãy chép đoạn chữ đã xuất, hoặc mở tệp đã xuất.
import-damaged = Đoạn chữ bị thiếu hoặc hỏng. Hãy chép toàn bộ rồi thử lại.
import-newer = Bản này từ phiên bản mới hơn. Hãy cập nhật trò chơi trước.
import-too-large = Đoạn chữ dài quá { $size } KB. Hãy chỉ chép tin nhắn đã xuất.

## The web page. Each is one line of plain text

page-rule = Nối các ô giống nhau bằng đường rẽ tối đa hai lần.
page-loading = Đang tải
page-no-script = Trò chơi cần JavaScript.
page-no-download = Không tải được trò chơi. Hãy kiểm tra kết nối mạng.
page-no-webgl = Trò chơi cần WebGL 2, nhưng trình duyệt này không có hoặc đã tắt. Hãy thử trình duyệt khác.
page-too-old = Trình duyệt này không chạy được WebAssembly của trò chơi. Hãy cập nhật hoặc thử trình duyệt khác.
page-lost-webgl = Trình duyệt liên tục ngắt đồ họa của trò chơi. Hãy thử đóng bớt các thẻ khác.
page-fault = Xin lỗi, trò chơi gặp lỗi. Đoạn này sẽ có ích khi bạn báo lỗi.
page-retry = Thử lại
page-stalled = Quá trình tải bị đứng. Hãy kiểm tra kết nối mạng.
page-open-app = Mở trong ứng dụng
page-copy-this = Hãy chép đoạn này rồi dán vào nơi bạn muốn.
page-copy-by-hand = Nhấn giữ đoạn chữ để sao chép.
page-copy = Sao chép
page-keep-title = Giữ tiến trình của bạn
page-keep-why = Trình duyệt có thể xóa dữ liệu trang web. Thêm trò chơi vào màn hình chính để tiến trình an toàn hơn.
page-keep-how = Để nguyên thông báo này, chạm Chia sẻ của trình duyệt rồi chọn Thêm vào Màn hình chính. Tiến trình sẽ đi theo.
page-keep-add = Thêm

## Privacy

privacy = Quyền riêng tư
privacy-nothing = Trò chơi không thu thập gì cả. Không quảng cáo, không tài khoản, không theo dõi.
privacy-stored = Tiến trình và cài đặt được lưu trên máy của bạn, và trong bản sao lưu của máy nếu bạn có dùng.
privacy-shared = Không gì được gửi đi trừ khi bạn chia sẻ. Liên kết đua chứa các nước đi, thời gian từng nước và biệt danh của bạn.

## Credits

credit-game = { game-name } (Lianliankan) { $version } là phần mềm tự do, theo giấy phép MIT hoặc Apache-2.0. Âm thanh, phong cảnh và màn chơi đều tự làm.
credit-faces = Hình trên ô: Noto Emoji của Google, Apache-2.0, có thêm viền.
credit-icons = Biểu tượng: Phosphor Icons, MIT.
credit-fonts = Chữ: Nunito và Noto Sans CJK. Ô chữ Hán: LXGW WenKai. Đều theo OFL-1.1.
credit-translations = Bản dịch do mô hình ngôn ngữ viết. Rất mong bạn góp ý.
credit-crates = Làm bằng Bevy. Các trang sau liệt kê mọi crate Rust và giấy phép.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Quay lại
spoken-close = Đóng
spoken-next = Tiếp
spoken-previous = Trước
spoken-first = Đầu tiên
spoken-last = Cuối cùng
spoken-pause = Tạm dừng
spoken-undo = Hoàn tác
spoken-redo = Làm lại
spoken-hint = Gợi ý: nối một cặp
spoken-erase = Xóa
spoken-locked = Đã khóa
spoken-start = Bắt đầu
spoken-unfinished = Đang chơi dở
spoken-stars = { $stars } trên 3 sao
spoken-star-total = { $stars } trên { $total } sao
spoken-shift = Hướng trượt: { $shift }
spoken-board = { $rows } hàng, { $columns } cột
spoken-cell = { $content }, hàng { $row }, cột { $column }
spoken-stone = Đá
spoken-empty = Trống
spoken-selected = Đã chọn { $face }
spoken-released = Đã bỏ chọn
spoken-cleared = Đã nối cặp { $face }
spoken-slid = Các ô đã trượt
spoken-tiles-left = Còn { $count } ô
spoken-time-left = Thời gian còn lại: { $time }
spoken-same-face = Ô tiếp theo có cùng hình
spoken-show = Chỉ ra một cặp
spoken-frozen = { $face } đóng băng
spoken-key = { $face }, mở cổng
spoken-gate = Cổng
spoken-thawed = { $count } ô đã tan băng
spoken-opened = Cổng đã mở
spoken-shuffled = Các ô đã được xáo
spoken-shape = Hình dạng { $number }
spoken-race = Bạn { $you }, bóng ma { $ghost }, trên { $pairs } cặp
spoken-skip = Nhảy cóc
try-clean = Lượt tự lực
try-not-clean = Không tính tự lực. Vì sao?
spoken-stretches = nhanh, đều, chậm
spoken-standing = { $name }. Số hiệp thắng: { $wins }. Số ô còn lại: { $tiles }
spoken-ice-coming = Băng sắp tới
spoken-beaten = Đã đánh bại
spoken-pictures =
    anh đào, bướm, xương rồng, ngôi sao, gấu trúc,
    cà rốt, nho, mặt trăng, cá heo, nấm,
    rùa, cái dù, cáo, dưa hấu, mỏ neo,
    bông tuyết, chim cánh cụt, chìa khóa, cỏ bốn lá, hồng hạc,
    cầu vồng, dứa, cua, đá quý, ốc sên,
    thuyền buồm, khủng long, đèn lồng, thỏ, bánh xoắn,
    cây thông, kẹo mút, mũ, cá, ấm trà,
    bông hoa, đàn ghi-ta, chuông, bọ rùa, trái tim
spoken-characters =
    giữa, núi, nước, trăng, một,
    phúc, tim, vàng, ruộng, mây,
    sông, mặt trời, trúc, người, chim,
    hoa, cửa, mưa, bay, gạo,
    vui, ngọc, thạch, gió, lửa,
    trà, phẩm, dê, rồng, nhỏ,
    thuyền, cá, nhạc, giếng, con,
    về, ánh sáng, sao, rừng, bắc
spoken-mahjong =
    1 vạn, 1 văn, 1 sách, hồng trung, gió đông,
    8 sách, 9 văn, bạch bản, 3 văn, 5 vạn,
    2 sách, 7 văn, 3 sách, hoa mai, 5 văn,
    2 văn, gió bắc, phát tài, 4 sách, hoa sen,
    hoa cúc, 3 vạn, 9 vạn, 8 văn, 5 sách,
    thủy tiên, 6 sách, 7 vạn, gió tây, 7 sách,
    9 sách, hoa lan, gió nam, 6 văn, 4 vạn,
    mẫu đơn, 6 vạn, 2 vạn, 8 vạn, 4 văn
