# For XcodeGen. cargo-mobile2 expects these names for the project, scheme and configurations.
name: lianliankan
options:
  deploymentTarget:
    iOS: "16.0"
  preGenCommand: ./write-entitlements.sh
configs:
  debug: debug
  release: release

targets:
  lianliankan_iOS:
    type: application
    platform: iOS
    sources: [Sources, Resources, Assets.xcassets]
    settings:
      base:
        PRODUCT_NAME: Lianliankan
        PRODUCT_BUNDLE_IDENTIFIER: org.lianliankan.game
        INFOPLIST_FILE: Info.plist
        DEVELOPMENT_TEAM: ${APPLE_DEVELOPMENT_TEAM}
        CODE_SIGN_ENTITLEMENTS: site.entitlements
        # For the build script, since Xcode does not see the shell's variables.
        LIANLIANKAN_SITE: ${LIANLIANKAN_SITE}
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        DEAD_CODE_STRIPPING: "YES"
        ENABLE_DEBUG_DYLIB: "NO"
        # Cargo reads and writes outside the build folder.
        ENABLE_USER_SCRIPT_SANDBOXING: "NO"
        OTHER_LDFLAGS: $(inherited) "$(BUILT_PRODUCTS_DIR)/liblianliankan.a" -lobjc -liconv
    preBuildScripts:
      - name: Build the game
        script: '"$SRCROOT/build-library.sh"'
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(BUILT_PRODUCTS_DIR)/liblianliankan.a
    postBuildScripts:
      - name: Stamp the version
        script: '"$SRCROOT/stamp-version.sh"'
        basedOnDependencyAnalysis: false
        # Makes the script wait until Xcode has written the file.
        inputFiles:
          - $(TARGET_BUILD_DIR)/$(INFOPLIST_PATH)
    dependencies:
      - sdk: AudioToolbox.framework
      - sdk: AVFAudio.framework
      - sdk: CoreAudio.framework
      - sdk: CoreFoundation.framework
      - sdk: CoreGraphics.framework
      - sdk: Foundation.framework
      - sdk: Metal.framework
      - sdk: QuartzCore.framework
      - sdk: UIKit.framework
      - sdk: UniformTypeIdentifiers.framework

schemes:
  lianliankan_iOS:
    build:
      targets:
        lianliankan_iOS: all
    run:
      config: debug
      # Metal's validation aborts wgpu in a simulator: https://github.com/gfx-rs/wgpu/issues/7057
      enableGPUValidationMode: false
    profile:
      config: release
    archive:
      config: release
