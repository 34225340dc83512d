package org.lianliankan.game;

import android.os.Bundle;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;

// See src/platform/android/talkback.
public final class TalkBackProvider extends AccessibilityNodeProvider {
    @Override
    public native AccessibilityNodeInfo createAccessibilityNodeInfo(int view);

    @Override
    public native AccessibilityNodeInfo findFocus(int kind);

    @Override
    public native boolean performAction(int view, int action, Bundle arguments);
}
