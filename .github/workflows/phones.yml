# Proves what needs Google's and Apple's tools, and publishes a release for each version tag.
name: Phones

on:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  # Where the links that the apps share lead.
  LIANLIANKAN_SITE: ${{ vars.LIANLIANKAN_SITE }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Make room for the builds
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /usr/local/lib/android
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: sudo apt-get update && sudo apt-get install --yes libasound2-dev libwayland-dev mesa-vulkan-drivers
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test
      - run: cargo xtask test 32-bit
      - run: cargo xtask lint
      - run: cargo xtask lint java

  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      matrix:
        abi: [arm64, armv7, x86_64]
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.abi }}
      # A pull request's code never sees the key.
      - name: Unpack the repository's key
        if: github.event_name != 'pull_request'
        id: key
        env:
          KEYSTORE_BASE64: ${{ secrets.LIANLIANKAN_KEYSTORE_BASE64 }}
        run: |
          if [[ -z $KEYSTORE_BASE64 && $GITHUB_REF_TYPE == tag ]]; then
            echo "::error::A release needs the repository's own key. See docs/dev/releasing.md."
            exit 1
          elif [[ -z $KEYSTORE_BASE64 ]]; then
            echo "::warning::The repository has no signing key, so no later APK can update this one."
          else
            base64 --decode --ignore-garbage <<< "$KEYSTORE_BASE64" > "$RUNNER_TEMP/keystore"
            echo "path=$RUNNER_TEMP/keystore" >> "$GITHUB_OUTPUT"
          fi
      - run: cargo xtask apk --abi ${{ matrix.abi }}
        env:
          LIANLIANKAN_KEYSTORE: ${{ steps.key.outputs.path }}
          LIANLIANKAN_KEYSTORE_PASSWORD: ${{ steps.key.outputs.path && secrets.LIANLIANKAN_KEYSTORE_PASSWORD }}
          LIANLIANKAN_KEY_ALIAS: ${{ steps.key.outputs.path && secrets.LIANLIANKAN_KEY_ALIAS }}
          LIANLIANKAN_KEY_PASSWORD: ${{ steps.key.outputs.path && secrets.LIANLIANKAN_KEY_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with:
          name: game-${{ matrix.abi }}
          path: |
            dist/*.apk
            dist/*.map

  gradle:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - name: Find every flavour that cargo-mobile2 asks for
        run: android/gradlew --project-dir android --dry-run assemble{Universal,Arm64,Arm,X86_64,X86}Release
      - name: Refuse a release with no key
        run: |
          if android/gradlew --project-dir android assembleX86_64Release 2> refusal; then exit 1; fi
          grep 'A release needs its own key' refusal
      - name: Build as `cargo android run` does
        run: android/gradlew --project-dir android assembleX86_64Debug
      - uses: actions/upload-artifact@v4
        with:
          name: gradle
          path: android/app/build/outputs/apk/x86_64/debug/*.apk

  # It builds nothing, because a system image and a build may not fit on one runner's disk.
  emulator:
    needs: [apk, gradle]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { artifact: game-x86_64, renderer: vulkan, api: 36, feature: Vulkan }
          - { artifact: game-x86_64, renderer: gl, api: 28, feature: -Vulkan }
          - { artifact: gradle, renderer: vulkan, api: 36, feature: Vulkan }
    steps:
      - uses: actions/checkout@v5
      - name: Make room for the system image
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /usr/local/lib/android/sdk/ndk
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.artifact }}
          path: built
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          arch: x86_64
          target: google_apis
          profile: pixel_6
          emulator-options: -no-window -no-snapshot -no-boot-anim -gpu swiftshader_indirect -feature ${{ matrix.feature }}
          script: .github/play-on-android.sh built/*.apk ${{ matrix.renderer }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshots-${{ matrix.artifact }}-${{ matrix.renderer }}
          path: dist/android

  simulator:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask ios
      # An artifact would lose the executable's mode.
      - run: ditto -c -k --keepParent dist/Lianliankan.app dist/Lianliankan-simulator.zip
      - uses: actions/upload-artifact@v4
        with:
          name: release-simulator
          path: dist/Lianliankan-simulator.zip
      - run: brew install cameroncooke/axe/axe
      - run: .github/watch-on-ios.sh
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshots-ios
          path: dist/ios

  xcode:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: brew install xcodegen
      - uses: Swatinem/rust-cache@v2
      - run: cargo run --locked --manifest-path tools/mobile-toml/Cargo.toml
      - run: xcodegen generate --spec ios/project.yml
      - name: The scheme must have Metal's validation off
        run: grep --recursive 'enableGPUValidationMode *= *"1"' ios/lianliankan.xcodeproj
      - name: Build for an iPhone, unsigned
        run: >-
          xcodebuild build -project ios/lianliankan.xcodeproj -scheme lianliankan_iOS
          -configuration debug -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO

  desktop:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 }
          - { system: macos, runner: macos-15 }
          - { system: windows, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2-dev libwayland-dev
      - run: cargo install --locked --path . --root installed
      - run: cp LICENSE-* installed/bin && tar -czf lianliankan-${{ matrix.system }}.tar.gz -C installed/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: "*.tar.gz"

  signed:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    env:
      LIANLIANKAN_KEYSTORE_PASSWORD: ${{ secrets.LIANLIANKAN_KEYSTORE_PASSWORD }}
      LIANLIANKAN_KEY_ALIAS: ${{ secrets.LIANLIANKAN_KEY_ALIAS }}
      LIANLIANKAN_KEY_PASSWORD: ${{ secrets.LIANLIANKAN_KEY_PASSWORD }}
      LIANLIANKAN_ANDROID_CERT_SHA256: ${{ vars.LIANLIANKAN_ANDROID_CERT_SHA256 }}
      APPLE_DEVELOPMENT_TEAM: ${{ vars.APPLE_DEVELOPMENT_TEAM }}
    steps:
      - uses: actions/checkout@v5
      - name: The tag must be the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Unpack the repository's key
        env:
          KEYSTORE_BASE64: ${{ secrets.LIANLIANKAN_KEYSTORE_BASE64 }}
        run: |
          : "${KEYSTORE_BASE64:?A release needs its own key. See docs/dev/releasing.md.}"
          base64 --decode --ignore-garbage <<< "$KEYSTORE_BASE64" > "$RUNNER_TEMP/keystore"
          echo "LIANLIANKAN_KEYSTORE=$RUNNER_TEMP/keystore" >> "$GITHUB_ENV"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /usr/local/lib/android/sdk/ndk
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: >-
          sudo apt-get update && sudo apt-get install --yes libasound2-dev libwayland-dev mesa-vulkan-drivers
          libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 xvfb xauth xdotool imagemagick
      - run: cargo xtask release
      - name: Make the bundle for Google Play
        run: |
          android/gradlew --project-dir android bundleUniversalRelease
          cp android/app/build/outputs/bundle/universalRelease/*.aab dist/release/lianliankan.aab
      - uses: actions/upload-artifact@v4
        with:
          name: release-signed
          path: dist/release

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [test, emulator, simulator, desktop, signed]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: rm SHA256SUMS && sha256sum -- * > ../SHA256SUMS && mv ../SHA256SUMS .
        working-directory: dist
      - name: Publish it all
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
