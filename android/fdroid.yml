# F-Droid's recipe. It goes into fdroiddata as metadata/org.lianliankan.game.yml, with the
# repository's own address in place of OWNER. The listing is read from fastlane/metadata.
Categories:
  - Games
License: Apache-2.0
SourceCode: https://github.com/OWNER/lianliankan
IssueTracker: https://github.com/OWNER/lianliankan/issues
Changelog: https://github.com/OWNER/lianliankan/blob/HEAD/CHANGELOG.md

AutoName: Lianliankan

RepoType: git
Repo: https://github.com/OWNER/lianliankan.git

Builds:
  - versionName: 0.2.0
    versionCode: 20001
    commit: v0.2.0
    sudo:
      - apt-get update
      - apt-get install -y gcc libc6-dev zip
    output: dist/lianliankan-armv7-unsigned.apk
    srclibs:
      - rustup@1.28.2
    rm:
      - tools/fuzz
    prebuild: sdkmanager 'build-tools;36.0.0' 'platforms;android-36'
    build:
      - $$rustup$$/rustup-init.sh -y --profile minimal --default-toolchain 1.95.0
      - source $HOME/.cargo/env
      - rustup target add armv7-linux-androideabi
      - cargo fetch --locked
      - export LIANLIANKAN_SITE=https://OWNER.github.io/lianliankan/
      - cargo xtask apk --unsigned --abi armv7

  - versionName: 0.2.0
    versionCode: 20002
    commit: v0.2.0
    sudo:
      - apt-get update
      - apt-get install -y gcc libc6-dev zip
    output: dist/lianliankan-unsigned.apk
    srclibs:
      - rustup@1.28.2
    rm:
      - tools/fuzz
    prebuild: sdkmanager 'build-tools;36.0.0' 'platforms;android-36'
    build:
      - $$rustup$$/rustup-init.sh -y --profile minimal --default-toolchain 1.95.0
      - source $HOME/.cargo/env
      - rustup target add aarch64-linux-android
      - cargo fetch --locked
      - export LIANLIANKAN_SITE=https://OWNER.github.io/lianliankan/
      - cargo xtask apk --unsigned --abi arm64

  - versionName: 0.2.0
    versionCode: 20004
    commit: v0.2.0
    sudo:
      - apt-get update
      - apt-get install -y gcc libc6-dev zip
    output: dist/lianliankan-x86_64-unsigned.apk
    srclibs:
      - rustup@1.28.2
    rm:
      - tools/fuzz
    prebuild: sdkmanager 'build-tools;36.0.0' 'platforms;android-36'
    build:
      - $$rustup$$/rustup-init.sh -y --profile minimal --default-toolchain 1.95.0
      - source $HOME/.cargo/env
      - rustup target add x86_64-linux-android
      - cargo fetch --locked
      - export LIANLIANKAN_SITE=https://OWNER.github.io/lianliankan/
      - cargo xtask apk --unsigned --abi x86_64

AutoUpdateMode: None
UpdateCheckMode: None
CurrentVersion: 0.2.0
CurrentVersionCode: 20004
