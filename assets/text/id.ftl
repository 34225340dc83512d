### Indonesian. Written by a language model: corrections are welcome.

## Home and modes

game-name = Onet
tagline = Setiap papan bisa diselesaikan
journey = Jelajah
classic = Klasik
daily = Harian
free-play = Bebas
puzzles = Teka-teki
versus = Versus
custom = Papanmu
statistics = Statistik
settings = Setelan
credits = Kredit
continue = Lanjutkan
continue-with = Lanjut · { $game }
home = Beranda
play-again = Main lagi
new-game = Permainan baru
level = Level { $level }
stage = Babak { $stage }/{ $stages }
board-number = No. { $number }
date = { $day } { $month }
months = Jan Feb Mar Apr Mei Jun Jul Agu Sep Okt Nov Des
month-names = Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember
month-of-year = { $month } { $year }
weekdays = Sen Sel Rab Kam Jum Sab Min

## Chapters of the Journey

tea-garden = Kebun Teh
bamboo-grove = Hutan Bambu
stone-forest = Hutan Batu
waterfall = Air Terjun
long-river = Sungai Panjang
lotus-pond = Kolam Teratai
singing-dunes = Pasir Berbisik
rice-terraces = Terasering
lantern-town = Kota Lampion
moon-peak = Puncak Bulan
snow-valley = Lembah Salju
palace-gate = Gerbang Istana
chapter-number = Bab { $chapter }
chapter-done = Bab selesai!
next-chapter = Berikutnya: { $name }
album = Album
album-rule = Tiap bintang membuka sekeping kartu pos babnya

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = Perjalanan dimulai di bukit teh
about-bamboo-grove = Hijau teduh, papannya lebih besar
about-stone-forest = Batu-batu tua menghadang jalan
about-waterfall = Di sini ubin jatuh seperti air
about-long-river = Arus membawa ubin ke samping
about-lotus-pond = Ubin berkumpul bagai kelopak bunga
about-singing-dunes = Angin membelah ubin bagai pasir
about-rice-terraces = Tiap petak punya arah gesernya
about-lantern-town = Ubin merapat dan memencar bagai bara
about-moon-peak = Puncak ini menguji semua ilmumu
about-snow-valley = Sebagian ubin terkurung es
about-palace-gate = Temukan kunci, gerbang pun terbuka
about-endless = Jalan berlanjut dengan papan baru

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = Selamat Datang, Halaman, Nampan, Cangkir, Sumur, Kamelia, Daun Teh, Hati, Pagar Hidup, Kedai Teh, Peti Teh, Teko
shapes-bamboo-grove = Bambu, Payung, Jamur, Kupu-kupu, Kura-kura, Kelinci, Rubah, Kunci, Panda, Tikar Bambu, Pinus, Hati Besar
shapes-stone-forest = Batu Pertama, Burung Hantu, Kucing, Batu Pijakan, Gapura Batu, Kepik, Pedang di Batu, Koin Kuno, Arca Penjaga, Dadu, Pilar, Pagoda
shapes-waterfall = Tetes Pertama, Jeram, Gunung, Pedupaan, Kastel, Kabut, Anggur, Jarum Es, Kaktus, Ubur-ubur, Air Terjun Besar, Tirai Air
shapes-long-river = Ke Hilir, Panji, Sisir, Layar, Tepi Sungai, Ke Hulu, Bendungan, Bebek, Bulan Sabit, Tangga Sungai, Tiga Ngarai, Ombak Besar
shapes-lotus-pond = Kuncup Teratai, Koi, Vas, Teratai Mekar, Jam Pasir, Pantulan, Daun Teratai, Gelagah, Capung, Ikan Mas Koki, Kupu-kupu Raja, Katak
shapes-singing-dunes = Pasir Terbelah, Ngarai, Lubang Kunci, Kumbang, Gua, Fatamorgana, Bukit Pasir, Karpet Terbang, Oasis, Gerbang Kafilah, Buaya, Mata Gurun
shapes-rice-terraces = Petak Pertama, Dua Petak, Jalan Berliku, Pintu Air, Petir, Bukit dan Lembah, Bibit, Tangga, Walet, Kincir Air, Yin dan Yang, Panen
shapes-lantern-town = Lampion Kertas, Layangan, Perempatan, Gendang, Gasing, Kembang Api, Gerbang Bulan, Jendela Kisi, Empat Halaman, Lampion Istana, Lampion Pesta, Pijar Bintang
shapes-moon-peak = Kaki Gunung, Sungai Perak, Bendera Doa, Kelinci Giok, Ngengat Bulan, Lonceng Kuil, Bulan Baru, Awan Rendah, Celah Gunung, Gerhana, Istana Bulan, Purnama
shapes-snow-valley = Embun Beku, Boneka Salju, Keping Salju, Sarung Tangan, Pinus Bersalju, Gundukan Salju, Iglo, Air Terjun Beku, Penguin, Gletser, Danau Beku, Kristal Es
shapes-palace-gate = Pintu Taman, Gembok, Ruang Harta, Gardu Jaga, Pintu Jebakan, Pintu Geser, Sangkar, Pintu Ganda, Taman Salju, Pintu Putar, Ruang Takhta, Istana Salju

## On the board. Each notice must fit one line of a small phone

teach-join = Ketuk dua ubin yang sama
teach-turns = Garis boleh berbelok, maksimal dua kali
teach-outside = Garis boleh memutar lewat luar
teach-hint = Petunjuk menghapus sepasang. Tahan agar lanjut
teach-shuffle = Jika pasangan habis, ubin diacak
teach-stones = Batu menghalangi garis dan tak bergerak
teach-shift = Usai tiap pasangan, ubin bergeser ikut panah
teach-ice = Es mencair jika ubin di sebelahnya hilang
teach-gates = Hapus dua kunci untuk membuka gerbang
teach-skip = Tiga bintang di sini membuka bab berikutnya
shuffled = Tak ada pasangan, jadi ubin diacak
different-faces = Kedua ubin ini berbeda
blocked = Terhalang: dua belokan tidak cukup
frozen = Beku: hapus dulu ubin di sebelahnya
melted = Buntu, jadi es dan gerbang hilang
board-lost = Papan ini nanti perlu diacak
hint-cost = –{ $seconds } dtk
hint-paid = Petunjuk memotong waktu dan memutus kombo
rewind = Mundur
pairs = Pasangan
combo = Kombo ×{ $multiplier }
cannot-save = Progres belum bisa disimpan
import-not-kept = Sudah diimpor, tetapi gagal disimpan
save-damaged = Simpanan yang rusak telah disisihkan
save-part-lost = Bagian simpanan yang rusak dilewati
save-unreadable = Simpanan belum terbaca, tetapi tetap ada
save-newer = Simpanan versi lebih baru tidak diubah

## Whether a try is clean. Each must fit one line of a small phone

why-clean = Main murni: tanpa petunjuk, urungkan, bantuan
why-clean-second-try = Percobaan kedua, main murni
why-hint = Bukan main murni: petunjuk dipakai
why-paid-hint = Petunjuk dipakai. Masih bisa mencetak rekor
why-undo = Bukan main murni: langkah diurungkan
why-assist = Bukan main murni: bantuan sempat aktif
why-shuffle = Bukan main murni: kamu meminta acak
why-coach = Bukan main murni: kamu bertanya ke pelatih
second-try = Percobaan kedua
assist-is-on = Bantuan aktif, jadi bukan main murni

## Pausing and asking

paused = Jeda
best = Terbaik
tiles-left = Sisa ubin
restart = Mulai ulang
shuffle-tiles = Acak
challenge = Tantang
ask-discard = Mulai permainan baru?
ask-restart = Ulangi papan ini?
will-be-lost = Langkahmu di { $games } akan hilang.
list = { $first }, { $second }
keep-playing = Batal
ask-clear = Hapus statistik?
will-be-cleared = Jumlah main, waktu terbaik, skor terbaik, dan grafik kecepatanmu akan dihapus. Bintangmu tetap ada.
clear = Hapus

## Results

cleared = Selesai!
stage-cleared = Babak selesai!
run-won = Tamat!
time-up = Waktu habis
time = Waktu
hints = Petunjuk
score = Skor
day-streak = Hari beruntun
new-record = Rekor baru!
retry-board = Ulangi papan
retry-stage = Ulangi babak
show-result = Hasil
lost-hint-star = Tanpa petunjuk, dapat bintang kedua
lost-shuffle-star = Tanpa acak, dapat bintang ketiga
lost-both-stars = Satu bintang lagi tanpa petunjuk, satu tanpa acak
crown = Mahkota
crown-won = Tiga bintang murni: dapat mahkota!
your-pace = Tempomu sepanjang papan
try-again = Coba lagi
next-level = Level berikutnya

## Setting up a game

classic-blurb = Lawan waktu
classic-rules = Lima babak melawan waktu. Pasangan menambah waktu, main cepat memberi kombo, petunjuk memotong waktu.
best-runs = Skor terbaik
new-run = Mulai baru
pace-relaxed = Santai
pace-steady = Sedang
pace-fast = Cepat
daily-blurb = Papan baru hari ini
daily-done = Hari ini selesai
today = Hari ini
play-today = Main papan hari ini
free-blurb = Atur sesukamu
easy = Mudah
medium = Sedang
hard = Sulit
options = Opsi lainnya
size = Ukuran
shape = Bentuk
rectangle = Biasa
copies = Kembaran
stones = Batu
ice = Es
gates = Gerbang
no-stones = Tanpa
few-stones = Sedikit
many-stones = Banyak
shift = Geser
timed = Batas waktu
enter-number = Nomor papan
keypad-rules = Masukkan nomor teman untuk main papannya
no-such-board = Nomor itu tidak ada. Periksa angkanya
number-unfinished = Periksa angkanya, atau ketik tiga lagi
number-may-go-on = Jika masih ada tiga angka lagi, ketik juga
paste = Tempel

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = Lihat sebabnya
coach-thinking = Sedang berpikir…
coach-lost-from-start = Tak ada langkah yang bisa menyelamatkan papan ini
coach-undecided = Pelatih tak bisa memastikan langkah yang salah
coach-mistake = Pasangan ini yang membuatmu kalah
coach-watch = Lihat kelanjutannya
coach-buried = Geseran mengubur ubin-ubin ini
coach-trapped = Ubin-ubin ini terjebak
coach-search = Cari pasangan yang membawa menang
coach-wins = Itu menang!
coach-loses-too = Itu juga kalah
coach-unjudged = Pelatih tak tahu apakah itu menang
coach-why = Kenapa?
coach-find = Cari langkah lain
coach-show = Tunjukkan

## Puzzles

puzzles-blurb = Pikir dulu
puzzles-rules = Papan kecil yang langkah gampangnya justru kalah. Tanpa batas waktu dan tanpa acak.
rating-rule = Tiap percobaan pertama yang murni mengubah ratingmu, dan teka-teki berikutnya menyesuaikan.
rating-loss = Mengurungkan langkah atau menyerah dihitung gagal.
mistakes-rule = Posisi kecil yang membuatmu kalah di mode lain muncul lagi di sini beberapa hari kemudian.
puzzle = Teka-teki { $number }
friends-board = Papan dari teman
your-mistake = Dari permainanmu
rating = Rating
rating-is = Rating { $rating }
puzzle-rating = Rating teka-teki
puzzles-solved = Terpecahkan
solved = Terpecahkan!
dead-end = Buntu
next-puzzle = Teka-teki berikutnya
can-you-save = Bisa selamatkan papan ini?
puzzle-rule = Habiskan tanpa acak. Urutannya penting
mistake-returns = Dulu kamu kalah di sini. Sekarang bisa?
idea-four = Empat kembar: mana pasangan yang tepat?
idea-corridor = Sisakan jalan untuk ubin lain
idea-slide = Apa yang akan terkubur geseran?
idea-ice = Sisakan ubin sebelah untuk mencairkan es
idea-gates = Kapan gerbang sebaiknya dibuka?

## Versus. A match is the best of three duels

versus-blurb = Satu lawan satu
versus-rules = Papan sama, mulai bersamaan. Yang selesai duluan menang. Rebut dua dari tiga duel.
duel-hint-rule = Setelah satu petunjuk, yang berikutnya datang jika kamu buntu { $seconds } detik. Petunjuk beruntun datang lebih lama.
who-has-keys = Pemain 1 memakai tetikus. Pemain 2 memakai panah, Enter, dan H.
computer-rival = Lawan komputer
two-players = Dua pemain
computer = Komputer
you = Kamu
player = Pemain { $number }
attacks = Serangan es
about-attacks = Main cepat mengirim es dan mencairkan esmu
handicap = Keringanan
about-handicap = Mengurangi ubin salah satu pemain
handicap-for = Ubin { $name } lebih sedikit
side-wins = { $name } menang!
best-of-three = Menangi dua duel untuk merebut laga
match-over = Laga selesai
next-duel = Duel berikutnya
next-rival = Lawan berikutnya
even-it-up = Seimbangkan

## The ways that tiles slide

shift-none = Diam
shift-down = Ke bawah
shift-up = Ke atas
shift-left = Ke kiri
shift-right = Ke kanan
shift-in-x = Merapat
shift-out-x = Merenggang
shift-in-y = Menjepit
shift-out-y = Membelah
shift-shear-x = Bersilang
shift-shear-y = Naik turun
shift-in = Ke tengah
shift-out = Ke luar

## Statistics

games = Main
wins = Menang
best-streak = Menang beruntun
best-times = Waktu terbaik
stars = Bintang
best-day-streak = Rekor hari beruntun
all-stars = Bintang
counts = Semua angka
friends = Teman
tables-rule = Hanya percobaan pertama yang murni dihitung
your-speed = Kecepatanmu
speed-rule = Kemenangan murnimu dari awal hingga kini, sesuai tingkat kesulitan tiap papan
speed-none-yet = Menangi beberapa papan tanpa petunjuk, lalu lihat kemajuanmu di sini.
speed-gain = { $percent }% lebih cepat daripada saat mulai

## Settings

effects = Efek suara
music = Musik
haptics = Getaran
theme = Tema
dark = Gelap
light = Terang
system-theme = Otomatis
tiles = Ubin
pictures = Gambar
characters = Hanzi
mahjong = Mahyong
corner-index = Dengan angka
language = Bahasa
language-name = Indonesia
device-language = Bahasa perangkat
reduce-motion = Kurangi gerakan
left-handed = Kidal
count-pairs = Hitung pasangan
dead-end-alert = Peringatan buntu
light-equals = Sorot kembaran
assist = Bantuan
assist-rule = Bantuan berlaku di semua papan. Kamu tetap dapat bintang, tetapi bukan main murni.
nickname = Panggilan
nickname-prompt = Namamu di tautan balapan
on = Aktif
off = Mati

## The line under each setting

about-theme = Warna malam atau siang
about-language = Untuk menu, tips, dan tanggal
about-reduce-motion = Tanpa percikan, putaran, pantulan
about-left-handed = Menaruh petunjuk di kiri
about-count-pairs = Menampilkan jumlah pasangan terbuka
about-dead-end-alert = Memberi tahu jika nanti perlu diacak
about-light-equals = Menandai ubin yang sama dengan pilihanmu
about-assist = Mempermudah setiap papan
about-nickname = Dilihat teman di balapanmu

## How to play

how-to-play = Cara bermain
help-join = Ketuk dua ubin yang sama. Keduanya hilang jika terhubung garis tanpa halangan dengan maksimal dua belokan.
help-hint = Petunjuk menghapus sepasang ubin. Jika pasangan habis, ubin diacak.
help-skip = Tiga bintang di level terakhir suatu bab membuka bab berikutnya.
help-stars = Satu bintang jika selesai, satu jika tanpa petunjuk, satu jika tanpa acak. Urungkan tak mengurangi bintang, dan mundur ke sebelum jalan buntu mengembalikan bintangnya.
help-clean = Main murni berarti tanpa petunjuk, urungkan, dan bantuan. Hanya itu yang jadi waktu terbaik atau balapan. Tiga bintang murni berbuah mahkota. Mulai ulang membuka percobaan baru.

## When the game is open twice

elsewhere = Sudah terbuka
elsewhere-why = Permainan terbuka di tab atau jendela lain. Progresmu ikut pindah.
play-here = Main di sini

## After a crash

report = Maaf
report-intro = Permainan tadi tertutup karena galat. Teks ini berguna untuk laporan bug.
fatal-no-gpu = { game-name } perlu Vulkan atau OpenGL ES 3. Keduanya tak berjalan di perangkat ini.
fatal-fault = { game-name } mengalami galat dan harus ditutup. Silakan buka lagi.

## Sharing a board

share = Bagikan
copied = Tersalin
not-copied = Gagal salin
bad-link = Tak ada papan
link-unknown = Tautan ini tidak menuju papan mana pun. Mungkin terpotong atau salah ketik.
link-not-found = Salin dulu tautan atau nomor papan dari teman, lalu coba lagi.
link-too-large = Teks melebihi { $size } KB. Salin tautannya saja.
link-future-day = Papan Harian itu belum tiba. Coba lagi pada harinya.
link-unproved = Cara menyelesaikan papan ini tidak ditemukan, jadi tak bisa dimainkan.
ready = Siap?
clock-waits = Waktu baru berjalan saat kamu mulai.
your-turn = Giliranmu: ketuk dua yang sama
well-done = Betul! Bersiaplah…

## Races

race = Balapan
race-rules = Mainkan papan yang sama dan kalahkan waktu si bayangan.
time-to-beat = Target waktu
start-race = Mulai
race-best = Lawan rekormu
rematch = Tanding ulang
watch = Tonton
ghost = Bayangan
race-won = Kamu menang!
race-lost = Bayangan menang
friend-won = Temanmu menang
friend-score = Kamu menang { $won }, kalah { $lost }
answer-won = Waktumu bertahan. Kali ini kamu menang!
answer-lost = Temanmu mengalahkan waktumu.
reply-won = Aku mengalahkan { $name }!
reply-lost = Aku kalah dari { $name }.
reply-tied = Aku dan { $name } seri.
race-tied = Seri!
race-margin = Selisih { $seconds },{ $tenths } dtk
race-message = Waktuku { $time }. Bisa lebih cepat?
race-illegal = Balapan ini melanggar aturan, jadi tak bisa dimainkan.

## Export and Import

export = Ekspor
import = Impor
export-is-long = Progresmu terlalu panjang untuk sebagian aplikasi chat. File selalu muat.
as-file = Sebagai file
as-text = Sebagai teks
from-file = Buka file
export-message = Progres { game-name } milikku. Salin seluruh pesan ini, lalu pilih { import } di { settings }.
import-title = Impor progres?
import-here = Di sini
import-found = Salinan
import-keeps = Rekor yang lebih baik akan disimpan. Setelan dan permainan yang belum selesai juga ikut.
import-nothing-new = Semuanya sudah kamu punya.
cancel = Batal
okay = Oke
imported = Progres diimpor
import-prompt = Tempel teks ekspor di sini
not-imported = Gagal mengimpor
import-no-clipboard = Papan klip tak terbaca. Izinkan tempel, lalu coba lagi.
import-not-found = Salin dulu teks dari { export }, atau buka filenya.
import-damaged = Teks terpotong atau rusak. Salin seluruhnya, lalu coba lagi.
import-newer = Ini dari versi yang lebih baru. Perbarui permainan dulu.
import-too-large = Teks melebihi { $size } KB. Salin pesan ekspornya saja.

## The web page. Each is one line of plain text

page-rule = Hubungkan ubin yang sama dengan garis yang berbelok maksimal dua kali.
page-loading = Memuat
page-no-script = Permainan ini perlu JavaScript.
page-no-download = Permainan gagal diunduh. Periksa koneksimu.
page-no-webgl = Permainan ini perlu WebGL 2, yang tidak ada atau dimatikan di browser ini. Coba browser lain.
page-too-old = Browser ini tidak bisa menjalankan WebAssembly permainan. Perbarui, atau coba browser lain.
page-lost-webgl = Browser terus menghentikan grafis permainan. Coba tutup tab lain.
page-fault = Maaf, permainan mengalami galat. Teks ini berguna untuk laporan bug.
page-retry = Coba lagi
page-stalled = Unduhan macet. Periksa koneksimu.
page-open-app = Buka di aplikasi
page-copy-this = Salin teks ini, lalu tempel di mana pun kamu mau.
page-copy-by-hand = Tekan lama teksnya untuk menyalin.
page-copy = Salin
page-keep-title = Jaga progresmu
page-keep-why = Browser bisa menghapus data situs. Progresmu lebih aman jika permainan ada di layar utama.
page-keep-how = Biarkan pesan ini terbuka, ketuk Bagikan di browser, lalu Tambah ke Layar Utama. Progresmu ikut terbawa.
page-keep-add = Tambah

## Privacy

privacy = Privasi
privacy-nothing = Permainan ini tidak mengumpulkan apa pun. Tanpa iklan, akun, atau pelacakan.
privacy-stored = Progres dan setelanmu disimpan di perangkat, dan di cadangannya jika kamu memakainya.
privacy-shared = Tak ada yang terkirim kecuali kamu membagikannya. Tautan balapan berisi langkahmu, waktunya, dan nama panggilanmu.

## Credits

credit-game = { game-name } (Lianliankan) { $version } adalah perangkat lunak bebas berlisensi MIT atau Apache-2.0. Suara, pemandangan, dan levelnya orisinal.
credit-faces = Gambar ubin: Noto Emoji dari Google, Apache-2.0, diberi garis tepi.
credit-icons = Ikon: Phosphor Icons, MIT.
credit-fonts = Teks: Nunito dan Noto Sans CJK. Ubin Hanzi: LXGW WenKai. Semuanya OFL-1.1.
credit-translations = Terjemahan ditulis oleh model bahasa. Koreksi sangat kami hargai.
credit-crates = Dibuat dengan Bevy. Halaman berikut memuat semua crate Rust dan lisensinya.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = Kembali
spoken-close = Tutup
spoken-next = Berikutnya
spoken-previous = Sebelumnya
spoken-first = Pertama
spoken-last = Terakhir
spoken-pause = Jeda
spoken-undo = Urungkan
spoken-redo = Ulangi
spoken-hint = Petunjuk: hapus sepasang
spoken-erase = Hapus
spoken-locked = Terkunci
spoken-start = Mulai
spoken-unfinished = Belum selesai
spoken-stars = { $stars } dari 3 bintang
spoken-star-total = { $stars } dari { $total } bintang
spoken-shift = Arah geser: { $shift }
spoken-board = { $rows } baris, { $columns } kolom
spoken-cell = { $content }, baris { $row }, kolom { $column }
spoken-stone = Batu
spoken-empty = Kosong
spoken-selected = Dipilih: { $face }
spoken-released = Pilihan dibatalkan
spoken-cleared = Pasangan terhapus: { $face }
spoken-slid = Ubin bergeser
spoken-tiles-left = Sisa { $count } ubin
spoken-time-left = Sisa waktu: { $time }
spoken-same-face = Ubin berikutnya yang sama
spoken-show = Tunjukkan pasangan
spoken-frozen = { $face } beku
spoken-key = { $face }, pembuka gerbang
spoken-gate = Gerbang
spoken-thawed = { $count } ubin mencair
spoken-opened = Gerbang terbuka
spoken-shuffled = Ubin diacak
spoken-shape = Bentuk { $number }
spoken-race = Kamu { $you }, bayangan { $ghost }, dari { $pairs } pasang
spoken-skip = Lompat ke depan
try-clean = Main murni
try-not-clean = Bukan main murni. Kenapa?
spoken-stretches = cepat, sedang, lambat
spoken-standing = { $name }. Menang duel: { $wins }. Sisa ubin: { $tiles }
spoken-ice-coming = Es segera datang
spoken-beaten = Sudah dikalahkan
spoken-pictures =
    ceri, kupu-kupu, kaktus, bintang, panda,
    wortel, anggur, bulan, lumba-lumba, jamur,
    kura-kura, payung, rubah, semangka, jangkar,
    salju, penguin, kunci, semanggi, flamingo,
    pelangi, nanas, kepiting, permata, siput,
    perahu layar, dinosaurus, lampion, kelinci, pretzel,
    cemara, lolipop, topi, ikan, teko,
    sakura, gitar, lonceng, kepik, hati
spoken-characters =
    tengah, gunung, air, bulan, satu,
    rezeki, hati, emas, sawah, awan,
    sungai, matahari, bambu, orang, burung,
    bunga, pintu, hujan, terbang, beras,
    gembira, giok, cadas, angin, api,
    teh, rasa, domba, naga, kecil,
    perahu, ikan, musik, sumur, anak,
    pulang, cahaya, bintang, hutan, utara
spoken-mahjong =
    aksara 1, lingkaran 1, bambu 1, naga merah, angin timur,
    bambu 8, lingkaran 9, naga putih, lingkaran 3, aksara 5,
    bambu 2, lingkaran 7, bambu 3, bunga prem, lingkaran 5,
    lingkaran 2, angin utara, naga hijau, bambu 4, teratai,
    krisan, aksara 3, aksara 9, lingkaran 8, bambu 5,
    narsis, bambu 6, aksara 7, angin barat, bambu 7,
    bambu 9, anggrek, angin selatan, lingkaran 6, aksara 4,
    peoni, aksara 6, aksara 2, aksara 8, lingkaran 4
