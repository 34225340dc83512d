package org.lianliankan.game;

import android.app.Fragment;
import android.content.Intent;

// See src/platform/android/files/picker.rs.
public final class FilePicker extends Fragment {
    @Override
    public native void onActivityResult(int request, int outcome, Intent result);
}
