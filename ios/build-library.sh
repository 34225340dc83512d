#!/bin/bash
# Xcode's build phase: compiles the game for each architecture that Xcode asks for.
set -euo pipefail
cd "${SRCROOT:?run this from Xcode}/.."

# Xcode's SDK settings would send build scripts, which run on the Mac, to the phone's libraries.
# So cargo gets only what it needs to find its tools and reach the network, and the site's address.
kept=()
for name in $(compgen -e); do
    case $name in
        HOME | USER | TMPDIR | DEVELOPER_DIR | IPHONEOS_DEPLOYMENT_TARGET | CARGO_* | RUSTUP_* | \
            *_proxy | *_PROXY | SSL_CERT_* | LIANLIANKAN_SITE) kept+=("$name=${!name}") ;;
    esac
done
cargo_home=${CARGO_HOME:-$HOME/.cargo}
outside_xcode() {
    env -i "${kept[@]}" CARGO_TARGET_DIR="$target_dir" \
        PATH="$cargo_home/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin:$PATH" "$@"
}

target_dir=${CARGO_TARGET_DIR:-$PWD/target}
profile=quick
if [[ $CONFIGURATION == release ]]; then profile=release; fi

# As in tools/xtask/src/cross.rs, so that the app names no folder of this Mac.
commit=$(outside_xcode rustc --version --verbose | sed -n "s/^commit-hash: //p")
remaps=$(printf '"--remap-path-prefix=%s", ' "$cargo_home/registry/src=/crates" "$target_dir=/target" \
    "$(outside_xcode rustc --print sysroot)/lib/rustlib/src/rust/library=/rustc/${commit:-unknown}/library")

libraries=()
for arch in $ARCHS; do
    case $PLATFORM_NAME/$arch in
        iphoneos/arm64) target=aarch64-apple-ios ;;
        iphonesimulator/arm64) target=aarch64-apple-ios-sim ;;
        iphonesimulator/x86_64) target=x86_64-apple-ios ;;
        *) echo "error: the game is not built for $arch on $PLATFORM_NAME" >&2 && exit 1 ;;
    esac
    if [[ ! -d $(outside_xcode rustc --print target-libdir --target "$target") ]]; then
        outside_xcode rustup target add "$target"
    fi
    outside_xcode cargo rustc --package lianliankan --lib --crate-type staticlib \
        --config="target.$target.rustflags=[${remaps%, }]" --profile "$profile" --target "$target"
    libraries+=("$target_dir/$target/$profile/liblianliankan.a")
done
mkdir -p "$BUILT_PRODUCTS_DIR"
lipo -create "${libraries[@]}" -output "$BUILT_PRODUCTS_DIR/liblianliankan.a"
