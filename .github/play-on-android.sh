#!/bin/bash
# Installs an APK on the emulator, leaves the game and returns, and wins the first board by hints.
set -euo pipefail
apk=${1:?usage: play-on-android.sh GAME.apk}
out=dist/android
mkdir -p "$out"
trap 'adb logcat -d > "$out/logcat.txt"; shot last' EXIT

shot() { adb exec-out screencap -p > "$out/$1.png"; }
launch() { adb shell am start -W -n org.lianliankan.game/android.app.NativeActivity; }
# The newest match in the play trace; fails if there is none.
trace() { adb logcat -d -s RustStdoutStderr | grep -oE "play $1" | tail -n 1; }

adb logcat -G 16M
adb install -r "$apk"
launch
for _ in {1..60}; do
    trace board && break
    sleep 2
done
sleep 10
shot first-board

adb shell input keyevent HOME
sleep 3
launch
sleep 5
shot resumed

IFS='=,' read -r _ x y <<< "$(trace 'layout hint=[0-9]+,[0-9]+')"
for _ in {1..60}; do
    trace won && break
    adb shell input tap "$x" "$y"
    sleep 1
done
sleep 3
shot won
trace won
if adb logcat -d -s RustStdoutStderr | grep -E 'panicked|could not'; then exit 1; fi
