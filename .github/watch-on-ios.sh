#!/bin/bash
# After `cargo xtask ios`: the hint icon must clear a pair, before and after a visit to another app.
# Then a link must open its board, in the running game and in one that has never run.
# simctl cannot touch the screen, so AXe does.
set -euo pipefail
game=org.lianliankan.game
out=dist/ios
mkdir -p "$out"
# shellcheck source=.github/trace.sh
source "$(dirname "$0")/trace.sh"

iphone=$(xcrun simctl getenv booted SIMULATOR_UDID)
scale=$(xcrun simctl getenv booted SIMULATOR_MAINSCREEN_SCALE)
process=$(pgrep -x Lianliankan)

game_log() {
    xcrun simctl spawn booted log show --last 30m --style compact --predicate "processID == $process"
}
# The trace is in pixels, and AXe takes points.
tap() { axe tap -x $(($1 / ${scale%.*})) -y $(($2 / ${scale%.*})) --udid "$iphone"; }
shot() { xcrun simctl io booted screenshot "$out/$1.png"; }
keep_evidence() {
    game_log > "$out/log.txt" || true
    cp ~/Library/Logs/DiagnosticReports/Lianliankan* "$out" 2> /dev/null || true
    shot last
}
trap keep_evidence EXIT

await latest 'play layout'
sleep 10
shot first-board
clear_a_pair
shot after-hint

xcrun simctl launch booted com.apple.Preferences
sleep 5
xcrun simctl launch booted "$game"
sleep 10
shot resumed
[[ $(pgrep -x Lianliankan) == "$process" ]]
clear_a_pair

# The simulator would otherwise ask whether to open the game, and wait for a tap.
xcrun simctl spawn booted defaults write com.apple.launchservices.schemeapproval \
    'com.apple.CoreSimulator.CoreSimulatorBridge-->lianliankan' -string "$game"
link='lianliankan://open#board=395200010'
linked_tiles=96

xcrun simctl openurl booted "$link"
await has_tiles "$linked_tiles"
shot link-in-play

xcrun simctl uninstall booted "$game"
xcrun simctl install booted dist/Lianliankan.app
# A first launch can outlast simctl's patience, and the board is the proof.
xcrun simctl openurl booted "$link" || true
is_new_process() { newest=$(pgrep -nx Lianliankan) && [[ $newest != "$process" ]] && process=$newest; }
await is_new_process
await has_tiles "$linked_tiles"
shot link-at-launch
