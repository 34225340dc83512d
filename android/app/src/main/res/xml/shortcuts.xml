<?xml version="1.0" encoding="utf-8"?>
<!-- For a player whose screen is blank or garbled, and who so cannot reach Settings. -->
<shortcuts xmlns:android="http://schemas.android.com/apk/res/android">
    <shortcut
        android:icon="@mipmap/icon"
        android:shortcutId="graphics"
        android:shortcutShortLabel="@string/switch_graphics">
        <intent
            android:action="android.intent.action.MAIN"
            android:targetClass="org.lianliankan.game.ShortcutActivity"
            android:targetPackage="org.lianliankan.game" />
    </shortcut>
</shortcuts>
