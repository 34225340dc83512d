#!/bin/bash
# After `cargo xtask ios`: the game must deal a board, and outlive a visit to another app.
set -euo pipefail
out=dist/ios
mkdir -p "$out"
trap 'cp ~/Library/Logs/DiagnosticReports/Lianliankan* "$out" 2> /dev/null || true' EXIT

shot() { xcrun simctl io booted screenshot "$out/$1.png"; }

# Info messages are not stored, so listen before a fresh launch.
xcrun simctl spawn booted log stream --level info --predicate 'process == "Lianliankan"' > "$out/log.txt" &
listener=$!
sleep 10
xcrun simctl launch --terminate-running-process booted org.lianliankan.game
sleep 45
shot first-board
process=$(pgrep -x Lianliankan)

xcrun simctl launch booted com.apple.Preferences
sleep 5
xcrun simctl launch booted org.lianliankan.game
sleep 10
shot resumed
kill "$listener"
[[ $(pgrep -x Lianliankan) == "$process" ]]
grep 'play board' "$out/log.txt"
