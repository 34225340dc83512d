package org.lianliankan.game;

import android.view.ViewTreeObserver;

// See src/platform/android/splash.rs.
public final class Splash implements ViewTreeObserver.OnPreDrawListener {
    @Override
    public native boolean onPreDraw();
}
