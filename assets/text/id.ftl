### Indonesian. Written by a language model: corrections are welcome.

## Home and modes

game-name = Onet
tagline = Setiap papan bisa diselesaikan
journey = Jelajah
classic = Klasik
daily = Harian
free-play = Bebas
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
chapter = Bab { $chapter } dari { $chapters }
chapter-number = Bab { $chapter }

## On the board. Each notice must fit one line of a small phone

teach-join = Ketuk dua ubin yang sama
teach-turns = Garis berbelok maksimal dua kali
teach-outside = Garis boleh memutar lewat luar
teach-hint = Buntu? Ketuk lampu. Tahan untuk lanjut
teach-shuffle = Jika tak ada pasangan, ubin diacak gratis
teach-stones = Batu menghalangi garis dan tak bergerak
teach-shift = Usai tiap pasangan, ubin bergeser begini
teach-ice = Es mencair jika ubin di sebelahnya hilang
teach-gates = Hapus dua kunci untuk membuka gerbang
teach-skip = Menang tanpa bantuan membuka bab baru
shuffled = Tak ada pasangan, jadi ubin diacak
different-faces = Kedua ubin ini berbeda
blocked = Terhalang: dua belokan tidak cukup
frozen = Beku: hapus dulu ubin di sebelahnya
melted = Buntu, jadi es dan gerbang hilang
board-lost = Papan ini nanti perlu diacak
hint-cost = –{ $seconds } dtk
rewind = Mundur
pairs = Pasangan
combo = Kombo ×{ $multiplier }
cannot-save = Progres belum bisa disimpan
save-damaged = Simpanan yang rusak telah disisihkan
save-part-lost = Bagian simpanan yang rusak dilewati
save-unreadable = Simpanan belum terbaca, tetapi tetap ada
save-newer = Simpanan versi lebih baru tidak diubah

## Pausing and asking

paused = Jeda
best = Terbaik
tiles-left = Sisa ubin
restart = Mulai ulang
shuffle-tiles = Acak
ask-discard = Mulai permainan baru?
ask-restart = Ulangi papan ini?
will-be-lost = Langkahmu di { $games } akan hilang.
list = { $first }, { $second }
keep-playing = Batal
ask-clear = Hapus statistik?
will-be-cleared = Jumlah main, waktu terbaik, dan skor terbaik akan dihapus. Bintang Jelajah dan Harian tetap ada.
clear = Hapus

## Results

cleared = Selesai!
stage-cleared = Babak selesai!
run-won = Tamat!
journey-done = Jelajah tamat!
time-up = Waktu habis
time = Waktu
hints = Petunjuk
score = Skor
day-streak = Hari beruntun
new-record = Rekor baru!
no-record = Rekor: hanya main pertama tanpa bantuan
unranked = Tanpa rekor
aid-hint = Tanpa rekor: petunjuk dipakai
aid-undo = Tanpa rekor: langkah diurungkan
aid-seen = Tanpa rekor: papan ini pernah kamu lihat
aid-pair-count = Tanpa rekor: { count-pairs } aktif
aid-alert = Tanpa rekor: { warn-when-lost } aktif
aid-shown = Tanpa rekor: pasangan ditunjukkan
aid-shuffle = Tanpa rekor: kamu meminta acak
aid-equal = Tanpa rekor: { light-equal } aktif
retry-board = Ulangi papan
retry-stage = Ulangi babak
show-result = Hasil
star-rule = Tanpa petunjuk: 3 bintang. Hingga tiga: 2
flawless = Sempurna!
flawless-rule = Tanpa bantuan dan buntu: dapat mahkota
next-level = Level berikutnya
next-stage = Babak berikutnya

## Setting up a game

classic-blurb = Lawan waktu
classic-rules = Lima babak melawan waktu. Pasangan menambah waktu, main cepat memberi kombo, petunjuk memotong waktu.
best-runs = Skor terbaik
best-score = Terbaik { $score }
new-run = Mulai baru
pace-relaxed = Santai
pace-steady = Sedang
pace-fast = Cepat
daily-blurb = Papan baru hari ini
daily-done = Hari ini selesai
daily-rules = Satu papan sehari, sama untuk semua. Tujuh hari terakhir tetap terbuka.
today = Hari ini
play-today = Main papan hari ini
free-blurb = Atur sesukamu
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
paste = Tempel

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
streak = Beruntun
best-times = Waktu terbaik
stars = Bintang
best-day-streak = Beruntun terlama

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
corner-index = Tanda sudut
language = Bahasa
language-name = Indonesia
device-language = Bahasa perangkat
reduce-motion = Kurangi gerakan
left-handed = Kidal
count-pairs = Hitung pasangan
warn-when-lost = Peringatan buntu
light-equal = Sorot kembaran
on = Aktif
off = Mati

## The line under each setting

about-effects = Suara saat mengetuk dan mencocokkan
about-music = Musik latar yang lembut
about-haptics = Getar ringan saat mengetuk
about-theme = Warna malam atau siang
about-tiles = Yang tampil pada ubin
about-corner-index = Angka atau huruf di ubin mahyong
about-language = Untuk menu, tips, dan tanggal
about-reduce-motion = Tanpa percikan, putaran, pantulan
about-left-handed = Menaruh lampu di kiri
about-count-pairs = Jumlah pasangan tersedia. Tanpa rekor
about-warn-when-lost = Memberi tahu lebih awal. Tanpa rekor
about-light-equal = Tandai ubin yang sama. Tanpa rekor

## How to play

how-to-play = Cara bermain
help-join = Ketuk dua ubin yang sama. Keduanya hilang jika bisa dihubungkan garis dengan maksimal dua belokan tanpa menembus ubin lain.
help-outside = Garis boleh lewat luar. Habiskan semua ubin untuk menang.
help-hint = Lampu menghapus sepasang ubin. Tahan untuk lanjut.
help-shuffle = Setiap papan bisa diselesaikan. Jika pasangan habis, ubin diacak gratis.
help-shift = Di sebagian papan, ubin bergeser tiap satu pasang. Panah menunjukkan arahnya.
help-undo = Tanpa batas waktu, langkah bisa diurungkan dan diulang. Tahan untuk lanjut.
help-stones = Batu menghalangi garis dan tak pernah bergerak.
help-ice = Ubin beku tak bisa dipilih atau bergeser. Esnya mencair jika ubin di sebelahnya hilang.
help-gates = Gerbang menghalangi garis sampai dua ubin berkunci dihapus.
help-show = Mata menunjukkan pasangan tanpa menghapusnya. Untuk mengacak, jeda dulu.
help-race = Menangkan papan Harian atau Bebas tanpa bantuan, lalu Bagikan untuk mengajak balapan.
help-skip = Selesaikan level terakhir suatu bab tanpa bantuan untuk melompat.
help-stars = Tanpa petunjuk dapat tiga bintang, hingga tiga petunjuk dapat dua.
help-classic = Klasik berisi lima babak melawan waktu. Pasangan menambah waktu, petunjuk memotongnya.
help-daily = Papan Harian sama untuk semua. Tujuh hari terakhir tetap terbuka.
help-records = Rekor hanya untuk percobaan pertama tanpa bantuan: petunjuk, urungkan, mundur, minta acak, dan setelan bertanda “Tanpa rekor”.

## After a crash

report = Maaf
report-intro = Permainan tadi tertutup karena galat. Teks ini berguna untuk laporan bug.
fatal-no-gpu = { game-name } perlu Vulkan atau OpenGL ES 3. Keduanya tak berjalan di perangkat ini.
fatal-fault = { game-name } mengalami galat dan harus ditutup. Silakan buka lagi.

## Sharing a board

share = Bagikan
copied = Tersalin
not-copied = Gagal salin
bad-link = Papan tidak ada
link-unknown = Tautan ini tidak menuju papan mana pun. Mungkin terpotong atau salah ketik.
day-closed = Hari itu tak tersedia
link-closed-day = Tautan ini menuju papan Harian yang sudah lewat atau belum tiba. Yang terbuka: hari ini dan tujuh hari terakhir.

## Races

race = Balapan
race-rules = Mainkan papan yang sama dan kalahkan waktu lawan.
time-to-beat = Target waktu
start-race = Mulai
race-best = Lawan rekormu
rematch = Tanding ulang
watch = Tonton
ghost = Lawan
race-won = Kamu menang!
race-lost = Lawan menang
race-tied = Seri!
race-margin = Selisih { $seconds },{ $tenths } dtk
race-aided = Kamu memakai bantuan
race-message = Aku selesai dalam { $time }. Bisa lebih cepat? Buka tautannya, atau salin pesan ini lalu ketuk { paste } di { free-play }.
bad-race = Tak ada balapan
race-not-found = Salin dulu balapan, tautan, atau nomor papan dari teman, lalu coba lagi.
race-damaged = Balapan terpotong atau rusak. Salin seluruhnya, lalu coba lagi.
race-illegal = Balapan ini melanggar aturan, jadi tak bisa dimainkan.
race-too-large = Teks melebihi { $size } KB. Salin balapannya saja.

## Export and Import

progress = Progres
export = Ekspor
import = Impor
about-export = Simpan progres sebagai teks
about-import = Membaca teks yang kamu salin
export-message = Progres { game-name } milikku. Salin seluruh pesan ini, lalu pilih { import } di { settings }.
import-title = Impor progres?
import-here = Di sini
import-found = Salinan
import-keeps = Rekor yang lebih baik akan disimpan.
import-nothing-new = Tak ada yang lebih baik dari milikmu.
cancel = Batal
okay = Oke
imported = Progres diimpor
import-prompt = Tempel teks ekspor di sini
not-imported = Gagal mengimpor
import-no-clipboard = Papan klip tak terbaca. Izinkan tempel, lalu coba lagi.
import-not-found = Salin dulu teks dari { export }, lalu coba lagi.
import-damaged = Teks terpotong atau rusak. Salin seluruhnya, lalu coba lagi.
import-newer = Ini dari versi yang lebih baru. Perbarui permainan dulu.
import-too-large = Teks melebihi { $size } KB. Salin pesan ekspornya saja.

## The web page, while the game loads or when it cannot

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
spoken-race = Kamu { $you }, lawan { $ghost }, dari { $pairs } pasang
spoken-skip = Lompat ke depan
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
