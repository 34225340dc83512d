package org.lianliankan.game;

import android.app.NativeActivity;

// Takes a link, shared text or a file, in src/platform/android/links.rs.
public final class LinkActivity extends NativeActivity {}
