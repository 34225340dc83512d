#!/bin/bash
# Installs an APK on the emulator and wins the first board by hints, with a visit to the home screen.
# It then follows a link and asks for a shared file, which run the APK's Java.
set -euo pipefail
usage='usage: play-on-android.sh GAME.apk vulkan|gl'
apk=${1:?$usage}
renderer=${2:?$usage}
game=org.lianliankan.game
out=dist/android
mkdir -p "$out"
# shellcheck source=.github/trace.sh
source "$(dirname "$0")/trace.sh"

game_log() { adb logcat -d -s RustStdoutStderr; }
tap() { adb shell input tap "$1" "$2"; }
shot() { adb exec-out screencap -p > "$out/$1.png"; }
launch() { adb shell am start -W -n "$game/android.app.NativeActivity"; }
has_ended() { ! adb shell pidof "$game"; }
has_board() { ! has_tiles 0; }
draws_with() { [[ $(latest 'renderer (vulkan|gl) ') == "renderer $1 " ]]; }
trap 'adb logcat -d > "$out/logcat.txt"; shot last' EXIT

adb logcat -G 16M
adb install -r "$apk"
launch
await draws_with "$renderer"
await latest 'play layout'
sleep 10
shot first-board
clear_a_pair
shot after-hint

process=$(adb shell pidof "$game")
adb shell input keyevent HOME
sleep 3
launch
sleep 5
shot resumed
[[ $(adb shell pidof "$game") == "$process" ]]
until has_tiles 0; do clear_a_pair; done
await latest 'play won'
sleep 3
shot won
adb shell am start -a android.intent.action.VIEW -d "'lianliankan://open#board=395200010'"
await has_board
clear_a_pair
shot linked
adb shell su 0 content query --uri "content://$game.files/1/image/png/none.png" | grep 'No result'
adb shell pidof "$game:files"
# wgpu has the same words for a backend that the phone lacks.
if game_log | grep -v 'did not open' | grep -E 'panicked|could not'; then exit 1; fi

if [[ $renderer == vulkan ]]; then
    echo "A native crash must move the next launch to OpenGL ES."
    adb shell su 0 kill -ABRT "$process"
    await has_ended
    launch
    await draws_with gl
    sleep 10
    shot after-crash
    adb shell pidof "$game"

    echo "The launcher's shortcut must move it back."
    adb shell su 0 am start -n "$game/.ShortcutActivity"
    await draws_with vulkan
fi
