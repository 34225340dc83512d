### Vietnamese. Written by a language model: corrections are welcome.

## Home and modes

game-name = Nối Thú
tagline = Bàn nào cũng giải được
journey = Hành trình
classic = Cổ điển
daily = Mỗi ngày
free-play = Tự do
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
chapter = Chương { $chapter }/{ $chapters }
chapter-number = Chương { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Chạm vào hai ô giống nhau
teach-turns = Đường nối chỉ được rẽ tối đa hai lần
teach-outside = Đường nối có thể vòng ra ngoài
teach-hint = Bí? Chạm bóng đèn. Giữ để nối thêm
teach-shuffle = Hết cặp nối, các ô được xáo miễn phí
teach-stones = Đá chặn đường nối và luôn đứng yên
teach-shift = Sau mỗi cặp, các ô trượt theo hướng này
teach-ice = Băng tan khi ô bên cạnh được nối
teach-gates = Nối hai chìa khóa để mở cổng
teach-skip = Thắng không trợ giúp để mở chương sau
shuffled = Hết cặp nối nên các ô được xáo lại
different-faces = Hai ô này khác nhau
blocked = Bị chặn: rẽ hai lần vẫn không tới
frozen = Đóng băng: hãy nối ô bên cạnh trước
melted = Hết đường nên băng và cổng biến mất
board-lost = Bàn này sẽ phải xáo lại
hint-cost = –{ $seconds } giây
rewind = Tua lại
pairs = Số cặp
combo = Combo ×{ $multiplier }
cannot-save = Hiện chưa thể lưu tiến trình
save-damaged = Bản lưu bị hỏng đã được cất riêng
save-part-lost = Đã bỏ qua phần bị hỏng của bản lưu
save-unreadable = Chưa đọc được bản lưu. Nó vẫn được giữ
save-newer = Bản lưu của phiên bản mới được giữ nguyên

## Pausing and asking

paused = Tạm dừng
best = Kỷ lục
tiles-left = Ô còn lại
restart = Chơi lại từ đầu
shuffle-tiles = Xáo lại
ask-discard = Chơi ván mới?
ask-restart = Chơi lại bàn này?
will-be-lost = Các nước đã đi ở { $games } sẽ bị mất.
list = { $first }, { $second }
keep-playing = Giữ lại
ask-clear = Xóa thống kê?
will-be-cleared = Số ván, thời gian và điểm cao nhất sẽ bị xóa. Sao của Hành trình và Mỗi ngày vẫn còn.
clear = Xóa

## Results

cleared = Hoàn thành!
stage-cleared = Qua vòng!
run-won = Phá đảo!
journey-done = Trọn hành trình!
time-up = Hết giờ
time = Thời gian
hints = Gợi ý
score = Điểm
day-streak = Ngày liên tiếp
new-record = Kỷ lục mới!
no-record = Kỷ lục chỉ tính lần đầu, không trợ giúp
unranked = Không tính
aid-hint = Không tính kỷ lục: đã dùng gợi ý
aid-undo = Không tính kỷ lục: đã hoàn tác
aid-seen = Không tính kỷ lục: bạn đã thấy bàn này
aid-pair-count = Không tính kỷ lục khi bật { count-pairs }
aid-alert = Không tính kỷ lục khi bật { warn-when-lost }
aid-shown = Không tính kỷ lục: đã xem một cặp
aid-shuffle = Không tính kỷ lục: bạn đã tự xáo
aid-equal = Không tính kỷ lục khi bật { light-equal }
retry-board = Thử lại bàn này
retry-stage = Thử lại vòng này
show-result = Kết quả
star-rule = Không gợi ý: ba sao. Tối đa ba lần: hai sao
flawless = Hoàn hảo!
flawless-rule = Không trợ giúp, không bế tắc: vương miện
next-level = Màn tiếp theo
next-stage = Vòng tiếp theo

## Setting up a game

classic-blurb = Đua với thời gian
classic-rules = Năm vòng tính giờ. Nối cặp được thêm giờ, nối nhanh tạo combo, gợi ý bị trừ giờ.
best-runs = Điểm cao nhất
best-score = Kỷ lục { $score }
new-run = Lượt mới
pace-relaxed = Thư thả
pace-steady = Vừa
pace-fast = Nhanh
daily-blurb = Bàn mới hôm nay
daily-done = Hôm nay đã xong
daily-rules = Mỗi ngày một bàn, ai cũng như nhau. Bảy ngày trước vẫn chơi được.
today = Hôm nay
play-today = Chơi bàn hôm nay
free-blurb = Luật do bạn chọn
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
paste = Dán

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
streak = Chuỗi thắng
best-times = Thời gian tốt nhất
stars = Sao
best-day-streak = Chuỗi dài nhất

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
corner-index = Ký hiệu ở góc
language = Ngôn ngữ
language-name = Tiếng Việt
device-language = Theo thiết bị
reduce-motion = Giảm chuyển động
left-handed = Thuận tay trái
count-pairs = Đếm cặp
warn-when-lost = Báo bế tắc
light-equal = Sáng ô giống
on = Bật
off = Tắt

## The line under each setting

about-effects = Âm thanh khi chạm và nối
about-music = Nhạc nền nhẹ nhàng
about-haptics = Rung nhẹ khi chạm và nối
about-theme = Màu ban đêm hoặc ban ngày
about-tiles = Hình hiện trên các ô
about-corner-index = Số hoặc chữ trên quân mạt chược
about-language = Cho menu, mẹo và ngày tháng
about-reduce-motion = Không tia lửa, xoáy hay nảy
about-left-handed = Đặt bóng đèn ở bên trái
about-count-pairs = Hiện số cặp nối được. Không kỷ lục
about-warn-when-lost = Báo trước khi phải xáo. Không kỷ lục
about-light-equal = Tô sáng ô cùng hình. Không kỷ lục

## How to play

how-to-play = Cách chơi
help-join = Chạm vào hai ô giống nhau. Chúng biến mất nếu nối được bằng một đường rẽ tối đa hai lần, không cắt qua ô khác.
help-outside = Đường nối có thể vòng ra ngoài. Xóa hết các ô để thắng.
help-hint = Bóng đèn nối giúp một cặp. Giữ để nối thêm.
help-shuffle = Bàn nào cũng giải được. Khi hết cặp nối, các ô được xáo miễn phí.
help-shift = Ở một số bàn, các ô trượt sau mỗi cặp. Mũi tên chỉ hướng trượt.
help-undo = Khi không tính giờ, bạn có thể hoàn tác và làm lại. Giữ để lặp lại.
help-stones = Đá chặn đường nối và luôn đứng yên.
help-ice = Ô đóng băng không chọn được và không trượt. Băng tan khi ô bên cạnh được nối.
help-gates = Cổng chặn đường nối cho tới khi hai ô có chìa khóa được nối.
help-show = Con mắt chỉ ra một cặp mà không nối. Muốn tự xáo, hãy tạm dừng.
help-race = Thắng bàn Mỗi ngày hoặc Tự do không trợ giúp, rồi Chia sẻ để mời bạn bè đua.
help-skip = Thắng màn cuối chương không trợ giúp để nhảy cóc.
help-stars = Không dùng gợi ý được ba sao, dùng tối đa ba lần được hai sao.
help-classic = Cổ điển gồm năm vòng tính giờ. Nối cặp được thêm giờ, gợi ý bị trừ giờ.
help-daily = Bàn Mỗi ngày giống nhau với mọi người. Bảy ngày trước vẫn chơi được.
help-records = Kỷ lục chỉ tính lần chơi đầu, không trợ giúp. Gợi ý, hoàn tác, tua lại, tự xáo và các cài đặt có ghi chú đều là trợ giúp.

## After a crash

report = Xin lỗi
report-intro = Lần trước trò chơi đã đóng do lỗi. Đoạn này sẽ có ích khi bạn báo lỗi.
fatal-no-gpu = { game-name } cần Vulkan hoặc OpenGL ES 3, nhưng máy này không chạy được.
fatal-fault = { game-name } gặp lỗi và phải đóng. Vui lòng mở lại.

## Sharing a board

share = Chia sẻ
copied = Đã chép
not-copied = Chưa chép
bad-link = Không có bàn này
link-unknown = Liên kết này không dẫn tới bàn nào. Có thể nó bị thiếu hoặc gõ sai.
day-closed = Ngày này không mở
link-closed-day = Liên kết dẫn tới một bàn Mỗi ngày đã qua hoặc chưa tới. Chỉ chơi được hôm nay và bảy ngày trước.

## Races

race = Đua
race-rules = Chơi cùng một bàn và về đích trước đối thủ.
time-to-beat = Mốc cần vượt
start-race = Bắt đầu
race-best = Đua với kỷ lục
rematch = Đấu lại
watch = Xem lại
ghost = Đối thủ
race-won = Bạn thắng!
race-lost = Đối thủ thắng
race-tied = Hòa!
race-margin = Cách { $seconds },{ $tenths } giây
race-aided = Bạn đã dùng trợ giúp
race-message = Mình xong trong { $time }. Bạn nhanh hơn được không? Mở liên kết, hoặc chép tin nhắn này rồi chạm { paste } trong { free-play }.
bad-race = Không thể đua
race-not-found = Hãy chép lời mời đua, liên kết hoặc mã bàn của bạn bè rồi thử lại.
race-damaged = Lời mời đua bị thiếu hoặc hỏng. Hãy chép toàn bộ rồi thử lại.
race-illegal = Cuộc đua này sai luật nên không chơi được.
race-too-large = Đoạn chữ dài quá { $size } KB. Hãy chỉ chép lời mời đua.

## Export and Import

progress = Tiến trình
export = Xuất
import = Nhập
about-export = Lưu tiến trình thành đoạn chữ
about-import = Đọc đoạn chữ bạn đã chép
export-message = Tiến trình { game-name } của tôi. Hãy chép toàn bộ tin nhắn này rồi chọn { import } trong { settings }.
import-title = Nhập tiến trình?
import-here = Máy này
import-found = Bản nhập
import-keeps = Mỗi kỷ lục sẽ giữ kết quả tốt hơn.
import-nothing-new = Không có gì tốt hơn kết quả hiện tại.
cancel = Hủy
okay = OK
imported = Đã nhập tiến trình
import-prompt = Dán đoạn chữ đã xuất vào đây
not-imported = Chưa nhập được
import-no-clipboard = Không đọc được bộ nhớ tạm. Hãy cho phép dán rồi thử lại.
import-not-found = Hãy chép đoạn chữ đã xuất rồi thử lại.
import-damaged = Đoạn chữ bị thiếu hoặc hỏng. Hãy chép toàn bộ rồi thử lại.
import-newer = Bản này từ phiên bản mới hơn. Hãy cập nhật trò chơi trước.
import-too-large = Đoạn chữ dài quá { $size } KB. Hãy chỉ chép tin nhắn đã xuất.

## The web page, while the game loads or when it cannot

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
spoken-race = Bạn { $you }, đối thủ { $ghost }, trên { $pairs } cặp
spoken-skip = Nhảy cóc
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
