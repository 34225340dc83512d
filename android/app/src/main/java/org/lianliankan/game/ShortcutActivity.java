package org.lianliankan.game;

import android.app.NativeActivity;

// Switches the graphics backend, in src/platform/android/shortcut.rs.
public final class ShortcutActivity extends NativeActivity {}
