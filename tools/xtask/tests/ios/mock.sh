#!/bin/bash
# Each of a Mac's tools, by the name that it is linked as. $HOME is the test's folder, and files in
# $HOME/state say how to answer. Calls that the real tool would refuse are refused.
set -euo pipefail
PATH=/usr/bin:/bin
tool=${0##*/}
echo "$tool $*" >> "$HOME/calls"
developer=$HOME/Xcode.app/Contents/Developer
container="$HOME/Library/app data"

has() { [[ -e $HOME/state/$1 ]]; }
fail() { echo "$*" >&2 && exit 1; }

simctl() {
    if has no-xcode; then fail 'xcrun: error: unable to find utility "simctl", not a developer tool or in PATH'; fi
    case $1 in
        list) cat "$HOME/state/devices" ;;
        bootstatus) grep -qF "($2)" "$HOME/state/devices" && touch "$HOME/state/booted" ;;
        install)
            has booted || fail "Unable to lookup in current state: Shutdown"
            [[ -d $3/_CodeSignature ]] || fail "The app is not signed"
            mkdir -p "$container/tmp"
            ;;
        get_app_container) [[ -d $container ]] && echo "$container" ;;
        launch)
            if has stderr; then cat "$HOME/state/stderr" >> "${3#--stderr=}"; fi
            has pid || fail 'The request to open "org.lianliankan.game" failed.'
            echo "$5: $(cat "$HOME/state/pid")"
            touch "$HOME/state/launched"
            ;;
        spawn)
            echo "getpwuid_r did not find a match for uid 501" >&2
            cat "$HOME/state/log"
            ;;
        *) fail "Unrecognized subcommand: $1" ;;
    esac
}

case $tool in
    xcrun) [[ $1 == simctl ]] && simctl "${@:2}" ;;
    xcode-select) echo "$developer" ;;
    codesign)
        if has icloud && [[ ${!#} == "$HOME"/game/* ]]; then
            fail "resource fork, Finder information, or similar detritus not allowed"
        fi
        mkdir "${!#}/_CodeSignature"
        ;;
    open) [[ $1 == -a && -d $2 ]] || fail "Unable to find application named '${2:-$1}'" ;;
    sysctl) if has intel; then echo 0; else echo 1; fi ;;
    rustc) echo "$HOME" ;;
    rustup | lipo | plutil) ;;
    cargo)
        env > "$HOME/cargo-environment"
        while [[ $1 != --target ]]; do shift; done
        mkdir -p "$CARGO_TARGET_DIR/$2/quick"
        install -m 755 "$HOME/state/executable" "$CARGO_TARGET_DIR/$2/quick/lianliankan-ios"
        ;;
esac
