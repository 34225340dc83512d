<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle and `cargo xtask apk` both add the package, the version, the API levels and the site's
     links. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- OpenGL ES 3.0 is enough. Vulkan is used where it works. -->
    <uses-feature
        android:glEsVersion="0x30000"
        android:required="true" />
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="false"
        android:version="0x400003" />

    <!-- From API 36 the Back key is sent only to apps that turn the callback off. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/backup"
        android:enableOnBackInvokedCallback="false"
        android:fullBackupContent="@xml/backup_to_api_30"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- A change that it does not handle restarts the activity, and with it the process. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/every_change"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <meta-data
                android:name="android.app.lib_name"
                android:value="lianliankan" />
            <meta-data
                android:name="android.app.func_name"
                android:value="lianliankan_on_create" />
            <meta-data
                android:name="android.app.shortcuts"
                android:resource="@xml/shortcuts" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <!-- These two are never seen. Each opens the game and finishes, and with no affinity it
             stays out of the game's task, whose intent Recents would repeat. -->
        <activity
            android:name=".LinkActivity"
            android:excludeFromRecents="true"
            android:exported="true"
            android:taskAffinity=""
            android:theme="@android:style/Theme.Translucent.NoTitleBar">
            <meta-data
                android:name="android.app.lib_name"
                android:value="lianliankan" />
            <meta-data
                android:name="android.app.func_name"
                android:value="lianliankan_on_link" />

            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="lianliankan" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data
                    android:mimeType="text/plain"
                    android:scheme="content" />
            </intent-filter>
        </activity>

        <activity
            android:name=".ShortcutActivity"
            android:excludeFromRecents="true"
            android:exported="false"
            android:process=":shortcut"
            android:taskAffinity=""
            android:theme="@android:style/Theme.Translucent.NoTitleBar">
            <meta-data
                android:name="android.app.lib_name"
                android:value="lianliankan" />
            <meta-data
                android:name="android.app.func_name"
                android:value="lianliankan_on_shortcut" />
        </activity>

        <!-- Another app can read only the file that it was sent. -->
        <provider
            android:name=".SharedFiles"
            android:authorities="org.lianliankan.game.files"
            android:exported="false"
            android:grantUriPermissions="true"
            android:process=":files" />
    </application>
</manifest>
