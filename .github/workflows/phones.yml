# Proves what needs Google's and Apple's tools: a real emulator, Gradle and the iOS simulator.
name: Phones

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: sudo apt-get update && sudo apt-get install --yes libasound2-dev libwayland-dev
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test
      - run: cargo xtask lint

  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask apk
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: dist/lianliankan.apk

  emulator:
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
      - name: Build with Gradle, as `cargo android run` does
        run: android/gradlew --project-dir android --no-daemon assembleX86_64Debug
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          arch: x86_64
          target: google_apis
          profile: pixel_6
          emulator-options: -no-window -no-snapshot -no-boot-anim -gpu swiftshader_indirect
          script: .github/play-on-android.sh android/app/build/outputs/apk/x86_64/debug/app-x86_64-debug.apk
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android-screenshots
          path: dist/android

  simulator:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: brew install xcodegen
      - uses: Swatinem/rust-cache@v2
      - run: cargo run --locked --manifest-path .ci/mobile-toml/Cargo.toml
      - run: cargo xtask ios
      - run: .github/watch-on-ios.sh
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ios-screenshots
          path: dist/ios
