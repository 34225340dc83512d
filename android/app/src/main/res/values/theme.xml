<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="launch">#1C4046</color>

    <!-- The game draws under clear system bars and round the notch, on every version. -->
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/launch</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
        <item name="android:enforceNavigationBarContrast">false</item>
        <item name="android:windowSplashScreenBackground">@color/launch</item>
    </style>
</resources>
