### Korean. Written by a language model: corrections are welcome.

## Home and modes

game-name = 사천성
tagline = 모든 판은 풀 수 있어요
journey = 여행
classic = 클래식
daily = 오늘의 판
free-play = 자유 모드
custom = 나만의 판
statistics = 통계
settings = 설정
credits = 크레딧
continue = 계속하기
continue-with = 이어 하기 · { $game }
home = 홈
play-again = 다시 하기
new-game = 새 게임
level = 레벨 { $level }
stage = 스테이지 { $stage }/{ $stages }
board-number = 번호 { $number }
date = { $month } { $day }일
months = 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
weekdays = 월 화 수 목 금 토 일

## Chapters of the Journey

tea-garden = 차밭
bamboo-grove = 대나무 숲
stone-forest = 바위 숲
waterfall = 폭포
long-river = 긴 강
lotus-pond = 연꽃 호수
singing-dunes = 노래하는 모래 언덕
rice-terraces = 다랑논
lantern-town = 등불 마을
moon-peak = 달맞이봉
snow-valley = 눈 덮인 골짜기
palace-gate = 궁궐 문
chapter = { $chapter }장 / 총 { $chapters }장
chapter-number = { $chapter }장

## On the board. Each notice must fit one line of a small phone

teach-join = 같은 패 두 개를 누르세요
teach-turns = 선은 두 번까지만 꺾을 수 있어요
teach-outside = 선은 바깥으로 돌아갈 수도 있어요
teach-hint = 막히면 전구를 누르세요. 길게 누르면 연속!
teach-shuffle = 맞출 짝이 없으면 무료로 섞어 줘요
teach-stones = 돌은 선을 막고 움직이지 않아요
teach-shift = 짝을 맞출 때마다 패가 이쪽으로 밀려요
teach-ice = 옆의 패를 없애면 얼음이 녹아요
teach-gates = 열쇠 패 두 개를 없애면 문이 열려요
teach-skip = 도움 없이 깨면 다음 장이 열려요
shuffled = 맞출 짝이 없어 패를 섞어요
different-faces = 서로 다른 패예요
blocked = 막혔어요: 두 번 꺾어도 닿지 않아요
frozen = 얼어 있어요: 옆의 패부터 없애세요
melted = 길이 없어 얼음과 문이 사라져요
board-lost = 이대로는 패를 섞어야 풀 수 있어요
hint-cost = –{ $seconds }초
rewind = 되감기
pairs = 짝
combo = 콤보 ×{ $multiplier }
cannot-save = 지금은 저장할 수 없어요
save-damaged = 손상된 저장 파일을 따로 보관했어요
save-part-lost = 저장 파일의 손상된 부분을 제외했어요
save-unreadable = 저장 파일을 읽지 못해 그대로 두었어요
save-newer = 새 버전의 저장 파일은 그대로 두었어요

## Pausing and asking

paused = 일시 정지
best = 최고 기록
tiles-left = 남은 패
restart = 다시 시작
shuffle-tiles = 섞기
ask-discard = 새로 시작할까요?
ask-restart = 다시 시작할까요?
will-be-lost = { $games }의 진행 상황이 사라져요.
list = { $first }, { $second }
keep-playing = 취소
ask-clear = 통계를 지울까요?
will-be-cleared = 플레이 횟수, 최단 시간, 최고 점수가 지워져요. 여행과 오늘의 판에서 얻은 별은 남아요.
clear = 지우기

## Results

cleared = 클리어!
stage-cleared = 스테이지 클리어!
run-won = 올 클리어!
journey-done = 여행 완료!
time-up = 시간 종료
time = 시간
hints = 힌트
score = 점수
day-streak = 일 연속
new-record = 신기록!
no-record = 도움 없이 한 첫 도전만 기록돼요
unranked = 기록 제외
aid-hint = 기록 제외: 힌트를 썼어요
aid-undo = 기록 제외: 수를 물렀어요
aid-seen = 기록 제외: 이미 본 판이에요
aid-pair-count = 기록 제외: ‘{ count-pairs }’ 켜짐
aid-alert = 기록 제외: ‘{ warn-when-lost }’ 켜짐
aid-shown = 기록 제외: 짝을 봤어요
aid-shuffle = 기록 제외: 직접 섞었어요
aid-equal = 기록 제외: ‘{ light-equal }’ 켜짐
retry-board = 같은 판
retry-stage = 같은 스테이지
show-result = 결과 보기
star-rule = 힌트 0번은 별 3개, 3번까지는 별 2개
flawless = 완벽해요!
flawless-rule = 도움도 막힘도 없으면 왕관을 받아요
next-level = 다음 레벨
next-stage = 다음 스테이지

## Setting up a game

classic-blurb = 시간과의 승부
classic-rules = 제한 시간 안에 다섯 스테이지를 깨세요. 짝을 맞추면 시간이 늘고, 빠르게 이으면 콤보! 힌트는 시간을 깎아요.
best-runs = 최고 점수
best-score = 최고 { $score }
new-run = 도전하기
pace-relaxed = 느긋하게
pace-steady = 보통
pace-fast = 빠르게
daily-blurb = 매일 새로운 판
daily-done = 오늘은 완료
daily-rules = 하루 한 판, 모두에게 같은 판이에요. 지난 일주일 치도 할 수 있어요.
today = 오늘
play-today = 오늘의 판 시작
free-blurb = 내 마음대로
size = 크기
shape = 모양
rectangle = 기본
copies = 같은 패 수
stones = 돌
ice = 얼음
gates = 문
no-stones = 없음
few-stones = 조금
many-stones = 많이
shift = 밀기
timed = 시간 제한
enter-number = 판 번호
keypad-rules = 친구의 번호를 입력해 같은 판을 즐기세요
no-such-board = 없는 번호예요. 숫자를 확인하세요
number-unfinished = 숫자를 확인하거나 남은 세 자리를 입력하세요
paste = 붙여넣기

## The ways that tiles slide

shift-none = 없음
shift-down = 아래로
shift-up = 위로
shift-left = 왼쪽으로
shift-right = 오른쪽으로
shift-in-x = 좌우 모으기
shift-out-x = 좌우 벌리기
shift-in-y = 상하 모으기
shift-out-y = 상하 벌리기
shift-shear-x = 좌우 엇갈림
shift-shear-y = 상하 엇갈림
shift-in = 안쪽으로
shift-out = 바깥쪽으로

## Statistics

games = 플레이
wins = 승리
streak = 최다 연승
best-times = 최단 시간
stars = 별
best-day-streak = 최장 연속 일수

## Settings

effects = 효과음
music = 음악
haptics = 진동
theme = 테마
dark = 어둡게
light = 밝게
system-theme = 자동
tiles = 패 모양
pictures = 그림
characters = 한자
mahjong = 마작
corner-index = 모서리 표시
language = 언어
language-name = 한국어
device-language = 기기 언어
reduce-motion = 동작 줄이기
left-handed = 왼손 모드
count-pairs = 짝 개수 표시
warn-when-lost = 막힘 알림
light-equal = 같은 패 표시
on = 켬
off = 끔

## The line under each setting

about-effects = 누르거나 짝을 맞출 때 나는 소리
about-music = 잔잔한 배경 음악
about-haptics = 누르거나 짝을 맞출 때 가벼운 진동
about-theme = 밤 또는 낮의 색
about-tiles = 패에 그려지는 모양
about-corner-index = 마작 패에 숫자나 글자를 표시해요
about-language = 메뉴, 도움말, 날짜의 언어
about-reduce-motion = 불꽃, 회전, 튀는 효과 끄기
about-left-handed = 전구를 왼쪽에 놓아요
about-count-pairs = 맞출 수 있는 짝의 수. 기록 제외
about-warn-when-lost = 막히기 전에 알려 줘요. 기록 제외
about-light-equal = 고른 패와 같은 패 표시. 기록 제외

## How to play

how-to-play = 게임 방법
help-join = 같은 패 두 개를 누르세요. 다른 패를 지나지 않고 두 번 이하로 꺾이는 선으로 이어지면 사라져요.
help-outside = 선은 바깥으로 돌아가도 돼요. 패를 모두 없애면 승리!
help-hint = 전구는 한 쌍을 없애 줘요. 길게 누르면 계속 없애요.
help-shuffle = 모든 판은 풀 수 있어요. 맞출 짝이 없으면 무료로 섞어 줘요.
help-shift = 짝을 맞출 때마다 패가 밀리는 판도 있어요. 방향은 화살표로 알려 줘요.
help-undo = 시간 제한이 없으면 수를 무르거나 다시 둘 수 있어요. 길게 누르면 반복해요.
help-stones = 돌은 선을 막고 움직이지 않아요.
help-ice = 언 패는 고를 수 없고 밀리지도 않아요. 옆의 패를 없애면 녹아요.
help-gates = 문은 열쇠 패 두 개를 없앨 때까지 선을 막아요.
help-show = 눈 버튼은 짝을 보여 주기만 해요. 직접 섞으려면 일시 정지하세요.
help-race = 오늘의 판이나 자유 모드를 도움 없이 깨면 공유로 대결을 보낼 수 있어요.
help-skip = 한 장의 마지막 레벨을 도움 없이 깨면 건너뛸 수 있어요.
help-stars = 힌트를 안 쓰면 별 3개, 3번까지 쓰면 별 2개예요.
help-classic = 클래식은 시간 제한이 있는 다섯 스테이지예요. 짝을 맞추면 시간이 늘고 힌트를 쓰면 줄어요.
help-daily = 오늘의 판은 모두에게 같아요. 지난 일주일 치도 할 수 있어요.
help-records = 도움 없이 한 첫 도전만 기록돼요. 힌트, 무르기, 되감기, 직접 섞기, ‘기록 제외’ 설정은 도움에 해당해요.

## After a crash

report = 죄송해요
report-intro = 지난번에 오류로 게임이 종료됐어요. 문제를 알릴 때 아래 내용이 도움이 돼요.
fatal-no-gpu = { game-name }에는 Vulkan 또는 OpenGL ES 3가 필요하지만 이 기기에서는 실행되지 않아요.
fatal-fault = 오류가 발생해 { game-name }을 종료해요. 다시 열어 주세요.

## Sharing a board

share = 공유
copied = 복사됨
not-copied = 복사 실패
bad-link = 없는 판이에요
link-unknown = 이 링크에 해당하는 판이 없어요. 링크가 잘렸거나 잘못 입력된 것 같아요.
day-closed = 열리지 않은 날짜
link-closed-day = 이미 지났거나 아직 열리지 않은 판의 링크예요. 오늘과 지난 일주일의 판만 할 수 있어요.

## Races

race = 대결
race-rules = 같은 판에서 고스트의 기록을 깨 보세요.
time-to-beat = 목표 시간
start-race = 시작
race-best = 내 기록과 대결
rematch = 재대결
watch = 다시 보기
ghost = 고스트
race-won = 이겼어요!
race-lost = 고스트 승리
race-tied = 무승부!
race-margin = { $seconds }.{ $tenths }초 차이
race-aided = 도움을 받았어요
race-message = { $time } 만에 깼어요. 이길 수 있나요? 링크를 열거나, 이 메시지를 복사한 뒤 { free-play }에서 ‘{ paste }’를 누르세요.
bad-race = 대결할 수 없어요
race-not-found = 먼저 친구의 대결, 링크 또는 판 번호를 복사해 주세요.
race-damaged = 대결이 잘렸거나 손상됐어요. 전체를 복사해 주세요.
race-illegal = 규칙에 맞지 않는 대결이라 할 수 없어요.
race-too-large = 텍스트가 { $size } KB를 넘어요. 대결만 복사해 주세요.

## Export and Import

progress = 진행 상황
export = 내보내기
import = 가져오기
about-export = 진행 상황을 텍스트로 보관해요
about-import = 복사한 텍스트를 읽어요
export-message = { game-name } 진행 상황이에요. 이 메시지 전체를 복사한 뒤 { settings }에서 ‘{ import }’를 누르세요.
import-title = 가져올까요?
import-here = 이 기기
import-found = 가져올 것
import-keeps = 기록마다 더 좋은 쪽이 남아요.
import-nothing-new = 지금보다 좋은 기록이 없어요.
cancel = 취소
okay = 확인
imported = 진행 상황을 가져왔어요
import-prompt = 내보낸 텍스트를 여기에 붙여 넣으세요
not-imported = 가져오지 못했어요
import-no-clipboard = 클립보드를 읽을 수 없어요. 붙여넣기를 허용해 주세요.
import-not-found = 먼저 내보낸 텍스트를 복사해 주세요.
import-damaged = 텍스트가 잘렸거나 손상됐어요. 전체를 복사해 주세요.
import-newer = 새 버전에서 만든 거예요. 먼저 게임을 업데이트해 주세요.
import-too-large = 텍스트가 { $size } KB를 넘어요. 내보낸 메시지만 복사해 주세요.

## The web page, while the game loads or when it cannot

page-rule = 두 번까지 꺾이는 선으로 같은 패를 이으세요.
page-loading = 불러오는 중
page-no-script = JavaScript를 켜 주세요.
page-no-download = 게임을 내려받지 못했어요. 인터넷 연결을 확인하세요.
page-no-webgl = WebGL 2가 필요하지만 이 브라우저에서는 지원되지 않거나 꺼져 있어요. 다른 브라우저를 사용해 보세요.
page-too-old = 이 브라우저는 게임의 WebAssembly를 실행할 수 없어요. 업데이트하거나 다른 브라우저를 사용해 보세요.
page-lost-webgl = 브라우저가 게임 화면을 자꾸 중단하고 있어요. 다른 탭을 닫아 보세요.
page-fault = 죄송해요, 오류가 발생했어요. 문제를 알릴 때 아래 내용이 도움이 돼요.
page-retry = 다시 시도
page-stalled = 내려받기가 멈췄어요. 인터넷 연결을 확인하세요.
page-open-app = 앱에서 열기
page-copy-this = 이 글을 복사해서 원하는 곳에 붙여 넣으세요.
page-copy-by-hand = 글을 길게 눌러 복사하세요.
page-copy = 복사
page-keep-title = 진행 상황 지키기
page-keep-why = 브라우저가 사이트 데이터를 지울 수 있어요. 게임을 홈 화면에 추가하면 더 안전해요.
page-keep-how = 이 안내를 열어 둔 채 브라우저의 ‘공유’에서 ‘홈 화면에 추가’를 누르세요. 진행 상황도 함께 옮겨져요.
page-keep-add = 추가

## Credits

credit-game = { game-name }(Lianliankan) { $version } 버전은 MIT 또는 Apache-2.0 라이선스의 자유 소프트웨어예요. 소리, 풍경, 레벨은 직접 만들었어요.
credit-faces = 패 그림: Google의 Noto Emoji(Apache-2.0)에 테두리 추가.
credit-icons = 아이콘: Phosphor Icons, MIT.
credit-fonts = 글꼴: Nunito, Noto Sans CJK. 한자 패: LXGW WenKai. 모두 OFL-1.1.
credit-translations = 번역은 언어 모델이 작성했어요. 수정 제안을 환영해요.
credit-crates = Bevy로 제작. 다음 페이지부터 Rust 크레이트와 라이선스 목록이 나와요.

## For screen readers. These are never drawn, so they may be of any length

spoken-back = 뒤로
spoken-close = 닫기
spoken-next = 다음
spoken-previous = 이전
spoken-pause = 일시 정지
spoken-undo = 무르기
spoken-redo = 다시 두기
spoken-hint = 힌트: 한 쌍 없애기
spoken-erase = 지우기
spoken-locked = 잠김
spoken-start = 시작
spoken-unfinished = 진행 중
spoken-stars = 별 3개 중 { $stars }개
spoken-star-total = 별 { $total }개 중 { $stars }개
spoken-shift = 패가 밀리는 방향: { $shift }
spoken-board = { $rows }행 { $columns }열
spoken-cell = { $content }, { $row }행 { $column }열
spoken-stone = 돌
spoken-empty = 빈칸
spoken-selected = { $face } 선택됨
spoken-released = 선택 해제됨
spoken-cleared = { $face } 한 쌍을 없앴어요
spoken-slid = 패가 밀렸어요
spoken-tiles-left = 남은 패 { $count }개
spoken-time-left = 남은 시간 { $time }
spoken-same-face = 다음 같은 패로 이동
spoken-show = 짝 보기
spoken-frozen = 얼어 있는 { $face }
spoken-key = { $face }, 문을 여는 패
spoken-gate = 닫힌 문
spoken-thawed = 패 { $count }개가 녹았어요
spoken-opened = 문이 열렸어요
spoken-shuffled = 패를 섞었어요
spoken-shape = 모양 { $number }
spoken-race = { $pairs }쌍 중 나 { $you }쌍, 고스트 { $ghost }쌍
spoken-skip = 건너뛰기
spoken-pictures =
    체리, 나비, 선인장, 별, 판다,
    당근, 포도, 초승달, 돌고래, 버섯,
    거북이, 우산, 여우, 수박, 닻,
    눈송이, 펭귄, 열쇠, 클로버, 홍학,
    무지개, 파인애플, 꽃게, 보석, 달팽이,
    돛단배, 공룡, 등불, 토끼, 프레첼,
    전나무, 막대 사탕, 모자, 열대어, 찻주전자,
    벚꽃, 기타, 종, 무당벌레, 하트
spoken-characters =
    가운데 중, 메 산, 물 수, 달 월, 한 일,
    복 복, 마음 심, 쇠 금, 밭 전, 구름 운,
    내 천, 날 일, 대 죽, 사람 인, 새 조,
    꽃 화, 문 문, 비 우, 날 비, 쌀 미,
    기쁠 희, 구슬 옥, 돌 석, 바람 풍, 불 화,
    차 다, 물건 품, 양 양, 용 룡, 작을 소,
    배 주, 물고기 어, 즐길 락, 우물 정, 아들 자,
    돌아올 회, 빛 광, 별 성, 수풀 림, 북녘 북
spoken-mahjong =
    일만, 일통, 일삭, 홍중, 동풍,
    팔삭, 구통, 백판, 삼통, 오만,
    이삭, 칠통, 삼삭, 매화, 오통,
    이통, 북풍, 녹발, 사삭, 연꽃,
    국화, 삼만, 구만, 팔통, 오삭,
    수선화, 육삭, 칠만, 서풍, 칠삭,
    구삭, 난초, 남풍, 육통, 사만,
    모란, 육만, 이만, 팔만, 사통
