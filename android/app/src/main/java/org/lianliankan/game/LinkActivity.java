package org.lianliankan.game;

import android.app.NativeActivity;

// Takes a link or shared text, in src/platform/android/links.rs.
public final class LinkActivity extends NativeActivity {}
