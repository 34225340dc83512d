import com.android.build.api.artifact.SingleArtifact
import javax.inject.Inject

plugins {
    id("com.android.application") version "8.13.0"
}

/** A step that `cargo xtask apk` takes too. */
@UntrackedTask(because = "Cargo tracks its own inputs")
abstract class Xtask : DefaultTask() {
    @get:Inject abstract val shell: ExecOperations
    @get:Internal abstract val checkout: DirectoryProperty

    fun xtask(vararg words: String) {
        // Android Studio does not inherit the shell's PATH.
        val rustups = File(System.getProperty("user.home"), ".cargo/bin/cargo")
        val cargo = if (rustups.exists()) rustups.path else "cargo"
        shell.exec {
            workingDir = checkout.get().asFile
            commandLine(listOf(cargo, "xtask") + words)
        }
    }
}

@UntrackedTask(because = "Cargo tracks its own inputs")
abstract class BuildLibrary : Xtask() {
    @get:Input abstract val profile: Property<String>
    @get:Input abstract val abis: ListProperty<String>
    @get:Input abstract val ownKey: Property<Boolean>
    @get:OutputDirectory abstract val folder: DirectoryProperty

    @TaskAction
    fun build() {
        check(profile.get() != "release" || ownKey.get()) {
            "A release needs its own key, or no later one could update it. Set LIANLIANKAN_KEYSTORE"
        }
        val output = folder.get().asFile
        output.deleteRecursively()
        for (abi in abis.get()) xtask("android-library", profile.get(), abi, output.path)
    }
}

@UntrackedTask(because = "It reads LIANLIANKAN_SITE")
abstract class AddSiteLinks : Xtask() {
    @get:InputFile abstract val merged: RegularFileProperty
    @get:OutputFile abstract val linked: RegularFileProperty

    @TaskAction
    fun add() = xtask("android-manifest", merged.get().asFile.path, linked.get().asFile.path)
}

val checkoutDir: File = rootDir.parentFile
val gameVersion = Regex("""(?m)^version\s*=\s*"(.+)"""")
    .find(checkoutDir.resolve("Cargo.toml").readText())!!.groupValues[1]
val gameCode = gameVersion.split('.').fold(0) { code, part -> code * 1000 + part.toInt() }
// A version code's last digit, as in tools/xtask/src/android/abi.rs. It is 0 for several ABIs.
val abiRanks = mapOf("armeabi-v7a" to 1, "arm64-v8a" to 2, "x86" to 3, "x86_64" to 4)

// The flavours that cargo-mobile2 asks for. Only old emulators are x86, so the universal one has it
// only when nothing else is asked for.
val usualAbis = listOf("arm64-v8a", "armeabi-v7a", "x86_64")
val askedAbis = providers.gradleProperty("abiList").orNull?.split(',') ?: usualAbis
val flavourAbis = mapOf(
    "universal" to usualAbis.filter { it in askedAbis }.ifEmpty { askedAbis },
    "arm64" to listOf("arm64-v8a"),
    "arm" to listOf("armeabi-v7a"),
    "x86_64" to listOf("x86_64"),
    "x86" to listOf("x86"),
)

fun setting(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }
val keystore = setting("LIANLIANKAN_KEYSTORE")
fun needed(name: String): String = setting(name) ?: error("LIANLIANKAN_KEYSTORE is set, so $name must be too")

android {
    namespace = "org.lianliankan.game"
    compileSdk = 36

    defaultConfig {
        applicationId = "org.lianliankan.game"
        minSdk = 26
        targetSdk = 36
        versionName = gameVersion
    }

    flavorDimensions += "abi"
    for ((flavour, abis) in flavourAbis) {
        productFlavors.create(flavour) {
            dimension = "abi"
            versionCode = gameCode * 10 + (abis.singleOrNull()?.let(abiRanks::getValue) ?: 0)
        }
    }

    if (keystore != null) {
        buildTypes.getByName("release").signingConfig = signingConfigs.create("release") {
            storeFile = checkoutDir.resolve(keystore)
            storePassword = needed("LIANLIANKAN_KEYSTORE_PASSWORD")
            keyAlias = needed("LIANLIANKAN_KEY_ALIAS")
            keyPassword = setting("LIANLIANKAN_KEY_PASSWORD") ?: storePassword
        }
    }

    // A deflated library makes an APK under half the size.
    packaging.jniLibs.useLegacyPackaging = true
}

androidComponents {
    onVariants { variant ->
        val title = variant.name.replaceFirstChar { it.uppercase() }
        val library = tasks.register<BuildLibrary>("build${title}Library") {
            checkout.set(checkoutDir)
            profile.set(if (variant.buildType == "release") "release" else "quick")
            abis.set(flavourAbis.getValue(variant.flavorName!!))
            ownKey.set(keystore != null)
        }
        variant.sources.jniLibs?.addGeneratedSourceDirectory(library, BuildLibrary::folder)

        val links = tasks.register<AddSiteLinks>("add${title}SiteLinks") { checkout.set(checkoutDir) }
        variant.artifacts.use(links)
            .wiredWithFiles(AddSiteLinks::merged, AddSiteLinks::linked)
            .toTransform(SingleArtifact.MERGED_MANIFEST)
    }
}
