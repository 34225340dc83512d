package org.lianliankan.game;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;

// See src/platform/android/files/provider.rs.
public final class SharedFiles extends ContentProvider {
    static {
        System.loadLibrary("lianliankan");
    }

    @Override
    public native boolean onCreate();

    @Override
    public native String getType(Uri file);

    @Override
    public native Cursor query(Uri file, String[] columns, String filter, String[] values, String order);

    @Override
    public native ParcelFileDescriptor openFile(Uri file, String mode);

    @Override
    public native Uri insert(Uri file, ContentValues row);

    @Override
    public native int update(Uri file, ContentValues row, String filter, String[] values);

    @Override
    public native int delete(Uri file, String filter, String[] values);
}
