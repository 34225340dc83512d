package org.lianliankan.game;

import android.content.DialogInterface;
import android.view.KeyEvent;
import android.widget.TextView;

// See src/platform/android/question.rs.
public final class AnswerListener
        implements DialogInterface.OnClickListener, TextView.OnEditorActionListener {
    @Override
    public native void onClick(DialogInterface dialog, int button);

    @Override
    public native boolean onEditorAction(TextView field, int action, KeyEvent key);
}
