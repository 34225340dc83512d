### Korean. Written by a language model: corrections are welcome.

## Home and modes

game-name = 사천성
tagline = 모든 판은 풀 수 있어요
journey = 여행
classic = 클래식
daily = 오늘의 판
free-play = 자유 모드
puzzles = 퍼즐
versus = 대전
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
month-names = 1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월
month-of-year = { $year }년 { $month }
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
chapter-number = { $chapter }장
chapter-done = 이번 장 완료!
next-chapter = 다음: { $name }
album = 앨범
album-rule = 별을 얻을 때마다 그 장의 엽서가 한 조각씩 드러나요

## A line about each chapter. Each must fit one line of a small phone

about-tea-garden = 여행은 차밭 언덕에서 시작돼요
about-bamboo-grove = 푸른 그늘 아래, 판이 더 커져요
about-stone-forest = 오래된 돌이 길을 막아요
about-waterfall = 패가 물처럼 떨어져요
about-long-river = 물결이 패를 옆으로 실어 가요
about-lotus-pond = 패가 꽃잎처럼 모여들어요
about-singing-dunes = 바람이 패를 모래처럼 갈라요
about-rice-terraces = 논마다 밀리는 방향이 달라요
about-lantern-town = 패가 불꽃처럼 모였다 흩어져요
about-moon-peak = 모든 실력을 발휘할 높은 고개예요
about-snow-valley = 얼어붙은 패가 있어요
about-palace-gate = 열쇠를 찾으면 문이 열려요
about-endless = 여행은 새로운 판으로 이어져요

## What each chapter’s twelve boards are shaped like, parted by ASCII commas

shapes-tea-garden = 환영, 안마당, 차 쟁반, 찻잔, 우물, 동백꽃, 찻잎, 하트, 울타리, 찻집, 차 상자, 찻주전자
shapes-bamboo-grove = 대나무, 우산, 버섯, 나비, 거북이, 토끼, 여우, 열쇠, 판다, 대자리, 소나무, 큰 하트
shapes-stone-forest = 첫 돌멩이, 부엉이, 고양이, 돌다리, 돌문, 무당벌레, 바위 속의 검, 엽전, 돌 수호신, 주사위, 돌기둥, 탑
shapes-waterfall = 첫 물방울, 작은 폭포, 산, 향로, 성, 물안개, 포도, 고드름, 선인장, 해파리, 큰 폭포, 물의 장막
shapes-long-river = 하류, 깃발, 빗, 돛, 강가, 상류, 물막이, 오리, 초승달, 물가 계단, 세 골짜기, 큰 파도
shapes-lotus-pond = 연꽃 봉오리, 잉어, 꽃병, 연꽃, 모래시계, 물그림자, 연잎, 갈대, 잠자리, 금붕어, 호랑나비, 개구리
shapes-singing-dunes = 갈라지는 모래, 계곡, 열쇠 구멍, 풍뎅이, 석굴, 신기루, 모래 언덕, 마법 양탄자, 오아시스, 상인의 문, 악어, 사막의 눈
shapes-rice-terraces = 첫 다랑논, 두 논, 굽은 길, 수문, 번개, 언덕과 골짜기, 모내기, 계단, 제비, 물레방아, 음양, 추수
shapes-lantern-town = 종이 등, 연, 사거리, 북, 팽이, 불꽃놀이, 달의 문, 격자창, 네 마당, 궁궐 등, 축제 등, 별빛
shapes-moon-peak = 산자락, 은하수, 기도 깃발, 옥토끼, 달나방, 범종, 새 달, 드리운 구름, 고개, 월식, 달의 궁전, 보름달
shapes-snow-valley = 첫서리, 눈사람, 눈송이, 장갑, 눈 덮인 소나무, 눈 더미, 이글루, 얼음 폭포, 펭귄, 빙하, 얼음 호수, 얼음 결정
shapes-palace-gate = 정원 문, 자물쇠, 보물 창고, 문루, 비밀 문, 미닫이, 새장, 대문, 겨울 정원, 회전문, 왕의 방, 겨울 궁전

## On the board. Each notice must fit one line of a small phone

teach-join = 같은 패 두 개를 누르세요
teach-turns = 선은 두 번까지만 꺾을 수 있어요
teach-outside = 선은 바깥으로 돌아갈 수도 있어요
teach-hint = 힌트는 한 쌍을 없애요. 길게 누르면 연속!
teach-shuffle = 맞출 짝이 없으면 패를 섞어 줘요
teach-stones = 돌은 선을 막고 움직이지 않아요
teach-shift = 짝을 맞추면 패가 화살표 쪽으로 밀려요
teach-ice = 옆의 패를 없애면 얼음이 녹아요
teach-gates = 열쇠 패 두 개를 없애면 문이 열려요
teach-skip = 여기서 별 3개를 받으면 다음 장이 열려요
shuffled = 맞출 짝이 없어 패를 섞어요
different-faces = 서로 다른 패예요
blocked = 막혔어요: 두 번 꺾어도 닿지 않아요
frozen = 얼어 있어요: 옆의 패부터 없애세요
melted = 길이 없어 얼음과 문이 사라져요
board-lost = 이대로는 패를 섞어야 풀 수 있어요
hint-cost = –{ $seconds }초
hint-paid = 힌트를 쓰면 시간이 줄고 콤보가 끊겨요
rewind = 되감기
pairs = 짝
combo = 콤보 ×{ $multiplier }
cannot-save = 지금은 저장할 수 없어요
import-not-kept = 가져왔지만 저장하지 못했어요
save-damaged = 손상된 저장 파일을 따로 보관했어요
save-part-lost = 저장 파일의 손상된 부분을 제외했어요
save-unreadable = 저장 파일을 읽지 못해 그대로 두었어요
save-newer = 새 버전의 저장 파일은 그대로 두었어요

## Whether a try is clean. Each must fit one line of a small phone

why-clean = 클린 플레이: 힌트, 무르기, 보조 없음
why-clean-second-try = 클린 플레이로 한 재도전이에요
why-hint = 클린 플레이 아님: 힌트를 썼어요
why-paid-hint = 힌트를 썼지만 점수는 기록될 수 있어요
why-undo = 클린 플레이 아님: 수를 물렀어요
why-assist = 클린 플레이 아님: 보조 기능을 썼어요
why-shuffle = 클린 플레이 아님: 직접 섞었어요
why-coach = 클린 플레이 아님: 코치에게 물었어요
second-try = 재도전
assist-is-on = 보조 기능을 켜면 클린 플레이가 아니에요

## Pausing and asking

paused = 일시 정지
best = 최고 기록
tiles-left = 남은 패
restart = 다시 시작
shuffle-tiles = 섞기
challenge = 문제 내기
ask-discard = 새로 시작할까요?
ask-restart = 다시 시작할까요?
will-be-lost = { $games }의 진행 상황이 사라져요.
list = { $first }, { $second }
keep-playing = 취소
ask-clear = 통계를 지울까요?
will-be-cleared = 플레이 횟수, 최단 시간, 최고 점수, 속도 그래프가 지워져요. 별은 남아요.
clear = 지우기

## Results

cleared = 클리어!
stage-cleared = 스테이지 클리어!
run-won = 올 클리어!
time-up = 시간 종료
time = 시간
hints = 힌트
score = 점수
day-streak = 일 연속
new-record = 신기록!
retry-board = 같은 판
retry-stage = 같은 스테이지
show-result = 결과 보기
lost-hint-star = 힌트 없이 깨면 두 번째 별을 받아요
lost-shuffle-star = 섞지 않고 깨면 세 번째 별을 받아요
lost-both-stars = 힌트 없이 별 하나 더, 섞지 않으면 하나 더
crown = 왕관
crown-won = 클린 플레이로 별 3개, 왕관이에요!
your-pace = 이번 판의 구간별 속도
try-again = 다시 하기
next-level = 다음 레벨

## Setting up a game

classic-blurb = 시간과의 승부
classic-rules = 제한 시간 안에 다섯 스테이지를 깨세요. 짝을 맞추면 시간이 늘고, 빠르게 이으면 콤보! 힌트는 시간을 깎아요.
best-runs = 최고 점수
new-run = 도전하기
pace-relaxed = 느긋하게
pace-steady = 보통
pace-fast = 빠르게
daily-blurb = 매일 새로운 판
daily-done = 오늘은 완료
today = 오늘
play-today = 오늘의 판 시작
free-blurb = 내 마음대로
easy = 쉬움
medium = 보통
hard = 어려움
options = 세부 설정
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
number-may-go-on = 번호가 세 자리 더 있으면 이어서 입력하세요
paste = 붙여넣기

## The coach, which explains a dead end. Each caption has two short lines

show-me-why = 이유 보기
coach-thinking = 수를 읽는 중…
coach-lost-from-start = 어떻게 해도 풀 수 없는 판이었어요
coach-undecided = 어느 수가 실수였는지 코치도 확신할 수 없어요
coach-mistake = 이 짝 때문에 막혔어요
coach-watch = 어떻게 되는지 보세요
coach-buried = 패가 밀리면서 이 패들이 묻혔어요
coach-trapped = 이 패들이 갇힌 채 남아요
coach-search = 판을 깰 수 있는 짝을 찾아보세요
coach-wins = 그러면 깰 수 있어요!
coach-loses-too = 그래도 막혀요
coach-unjudged = 깰 수 있을지 코치도 알 수 없어요
coach-why = 왜요?
coach-find = 더 좋은 수 찾기
coach-show = 정답 보기

## Puzzles

puzzles-blurb = 한 수 앞을 보세요
puzzles-rules = 바로 보이는 수를 두면 막히는 작은 판이에요. 시간 제한도 섞기도 없어요.
rating-rule = 첫 도전이 클린 플레이면 레이팅에 반영되고, 다음 퍼즐은 그에 맞춰 나와요.
rating-loss = 되돌리거나 포기하면 실패로 쳐요.
mistakes-rule = 다른 모드에서 막혔던 작은 판은 며칠 뒤 여기에 다시 나와요.
puzzle = 퍼즐 { $number }
friends-board = 친구의 판
your-mistake = 내가 막혔던 판
rating = 레이팅
rating-is = 레이팅 { $rating }
puzzle-rating = 퍼즐 레이팅
puzzles-solved = 푼 퍼즐
solved = 풀었어요!
dead-end = 막혔어요
next-puzzle = 다음 퍼즐
can-you-save = 이 판, 풀 수 있나요?
puzzle-rule = 섞지 않고 깨세요. 순서가 중요해요
mistake-returns = 전에 막혔던 판이에요. 이번에는 풀까요?
idea-four = 같은 패가 네 개! 어느 것끼리 맞출까요?
idea-corridor = 다른 패가 지나갈 길을 남겨 두세요
idea-slide = 패가 밀리면 무엇이 묻힐까요?
idea-ice = 얼음을 녹일 패를 옆에 남겨 두세요
idea-gates = 문은 언제 열어야 할까요?

## Versus. A match is the best of three duels

versus-blurb = 일대일 승부
versus-rules = 같은 판을 동시에 시작해 먼저 깨면 이겨요. 3세트 2선승이에요.
duel-hint-rule = 힌트를 쓴 뒤에는 { $seconds }초 동안 막혀야 다음 힌트가 나와요. 연달아 쓰면 더 오래 기다려요.
who-has-keys = 플레이어 1은 마우스, 플레이어 2는 화살표 키와 Enter, H를 써요.
computer-rival = 컴퓨터 상대
two-players = 둘이 하기
computer = 컴퓨터
you = 나
player = 플레이어 { $number }
attacks = 얼음 공격
about-attacks = 빠르게 맞추면 얼음을 보내고 내 얼음은 녹아요
handicap = 핸디캡
about-handicap = 한쪽의 패를 줄여 줘요
handicap-for = { $name }의 패를 줄여요
side-wins = { $name } 승리!
best-of-three = 두 세트를 먼저 이기면 경기 승리
match-over = 경기가 끝났어요
next-duel = 다음 세트
next-rival = 다음 상대
even-it-up = 핸디캡 주고 다시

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
best-streak = 최다 연승
best-times = 최단 시간
stars = 별
best-day-streak = 최장 연속 일수
all-stars = 별
counts = 전체 기록
friends = 친구
tables-rule = 클린 플레이로 한 첫 도전만 들어가요
your-speed = 나의 속도
speed-rule = 클린 플레이로 깬 판을 순서대로, 난이도를 반영해 보여 줘요
speed-none-yet = 힌트 없이 여러 판을 깨면 빨라지는 모습을 여기서 볼 수 있어요.
speed-gain = 처음보다 { $percent }% 빨라졌어요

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
corner-index = 숫자 표시
language = 언어
language-name = 한국어
device-language = 기기 언어
reduce-motion = 동작 줄이기
left-handed = 왼손 모드
count-pairs = 짝 개수 표시
dead-end-alert = 막힘 알림
light-equals = 같은 패 표시
assist = 보조 기능
assist-rule = 보조 기능은 모든 판에서 도와줘요. 별은 받을 수 있지만 클린 플레이는 아니에요.
nickname = 닉네임
nickname-prompt = 대결 링크에 넣을 이름
on = 켬
off = 끔

## The line under each setting

about-theme = 밤 또는 낮의 색
about-language = 메뉴, 도움말, 날짜의 언어
about-reduce-motion = 불꽃, 회전, 튀는 효과 끄기
about-left-handed = 힌트를 왼쪽에 놓아요
about-count-pairs = 지금 맞출 수 있는 짝의 수를 보여 줘요
about-dead-end-alert = 막히기 전에 미리 알려 줘요
about-light-equals = 고른 패와 같은 패를 표시해요
about-assist = 모든 판에서 조금 더 도와줘요
about-nickname = 대결할 때 친구에게 보여요

## How to play

how-to-play = 게임 방법
help-join = 같은 패 두 개를 누르세요. 다른 패를 지나지 않고 두 번 이하로 꺾이는 선으로 이어지면 사라져요.
help-hint = 힌트는 한 쌍을 없애 줘요. 맞출 짝이 없으면 패를 섞어요.
help-skip = 한 장의 마지막 레벨에서 별 3개를 받으면 다음 장이 열려요.
help-stars = 판을 깨면 별 하나, 힌트를 안 쓰면 하나, 섞지 않으면 하나. 무르기는 자유예요. 막히기 전으로 돌아가면 그 별을 되찾아요.
help-clean = 힌트, 무르기, 보조 기능 없이 하면 클린 플레이예요. 클린 플레이만 최단 시간과 대결이 돼요. 별 3개까지 받으면 왕관! 다시 시작하면 새 플레이가 돼요.

## When the game is open twice

elsewhere = 다른 곳에서 실행 중
elsewhere-why = 다른 탭이나 창에 게임이 열려 있어요. 진행 상황은 그대로 이어져요.
play-here = 여기서 하기

## After a crash

report = 죄송해요
report-intro = 지난번에 오류로 게임이 종료됐어요. 문제를 알릴 때 아래 내용이 도움이 돼요.
fatal-no-gpu = { game-name }에는 Vulkan 또는 OpenGL ES 3가 필요하지만 이 기기에서는 실행되지 않아요.
fatal-fault = 오류가 발생해 { game-name }을 종료해요. 다시 열어 주세요.

## Sharing a board

share = 공유
copied = 복사됨
not-copied = 복사 실패
bad-link = 판을 열 수 없어요
link-unknown = 이 링크에 해당하는 판이 없어요. 링크가 잘렸거나 잘못 입력된 것 같아요.
link-not-found = 먼저 친구의 링크나 판 번호를 복사해 주세요.
link-too-large = 텍스트가 { $size } KB를 넘어요. 링크만 복사해 주세요.
link-future-day = 아직 열리지 않은 날짜의 판이에요. 그날 다시 열어 보세요.
link-unproved = 깨는 방법을 찾지 못해 이 판은 할 수 없어요.
ready = 준비됐나요?
clock-waits = 시작을 누르면 시간이 가요.
your-turn = 직접 해 보세요: 같은 패 두 개 누르기
well-done = 바로 그거예요! 준비하세요…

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
friend-won = 친구 승리
friend-score = 나: { $won }승 { $lost }패
answer-won = 기록을 지켰어요. 이번에는 이겼어요!
answer-lost = 친구가 내 기록을 깼어요.
reply-won = { $name } 님을 이겼어요!
reply-lost = { $name } 님에게 졌어요.
reply-tied = { $name } 님과 비겼어요.
race-tied = 무승부!
race-margin = { $seconds }.{ $tenths }초 차이
race-message = 제 기록 { $time }, 깰 수 있나요?
race-illegal = 규칙에 맞지 않는 대결이라 할 수 없어요.

## Export and Import

export = 내보내기
import = 가져오기
export-is-long = 진행 상황이 길어서 일부 메신저로는 보낼 수 없어요. 파일은 언제나 괜찮아요.
as-file = 파일로
as-text = 텍스트로
from-file = 파일 열기
export-message = { game-name } 진행 상황이에요. 이 메시지 전체를 복사한 뒤 { settings }에서 ‘{ import }’를 누르세요.
import-title = 가져올까요?
import-here = 이 기기
import-found = 가져올 것
import-keeps = 기록마다 더 좋은 쪽이 남아요. 설정과 하던 게임도 가져와요.
import-nothing-new = 이미 모두 가지고 있어요.
cancel = 취소
okay = 확인
imported = 진행 상황을 가져왔어요
import-prompt = 내보낸 텍스트를 여기에 붙여 넣으세요
not-imported = 가져오지 못했어요
import-no-clipboard = 클립보드를 읽을 수 없어요. 붙여넣기를 허용해 주세요.
import-not-found = 먼저 내보낸 텍스트를 복사하거나 그 파일을 열어 주세요.
import-damaged = 텍스트가 잘렸거나 손상됐어요. 전체를 복사해 주세요.
import-newer = 새 버전에서 만든 거예요. 먼저 게임을 업데이트해 주세요.
import-too-large = 텍스트가 { $size } KB를 넘어요. 내보낸 메시지만 복사해 주세요.

## The web page. Each is one line of plain text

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

## Privacy

privacy = 개인정보
privacy-nothing = 이 게임은 아무것도 수집하지 않아요. 광고도 계정도 추적도 없어요.
privacy-stored = 진행 상황과 설정은 기기에 저장돼요. 기기 백업을 쓰면 거기에도 들어가요.
privacy-shared = 직접 공유하지 않으면 아무것도 보내지 않아요. 대결 링크에는 내가 둔 수와 그 시간, 닉네임이 들어가요.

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
spoken-first = 처음
spoken-last = 마지막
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
try-clean = 클린 플레이
try-not-clean = 클린 플레이 아님. 이유 보기
spoken-stretches = 빠름, 보통, 느림
spoken-standing = { $name }. 이긴 세트 { $wins }개. 남은 패 { $tiles }개
spoken-ice-coming = 얼음이 와요
spoken-beaten = 이긴 상대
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
