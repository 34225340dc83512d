"""Checks an APK, and runs its library in a stand-in for Android. See docs/dev/android.md."""
