package org.lianliankan.game;

import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeProvider;

// See src/platform/android/talkback.
public final class TalkBackDelegate extends View.AccessibilityDelegate
        implements View.OnHoverListener, AccessibilityManager.TouchExplorationStateChangeListener {
    @Override
    public native AccessibilityNodeProvider getAccessibilityNodeProvider(View host);

    @Override
    public native boolean onHover(View host, MotionEvent event);

    @Override
    public native void onTouchExplorationStateChanged(boolean isOn);
}
