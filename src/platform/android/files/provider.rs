//! Serves a shared file to the app that was given its address. Android starts this in a process of
//! its own, so it outlasts the game and has no part in a launch.
#![expect(unsafe_code, reason = "Java finds `JNI_OnLoad` by name, and takes raw functions")]

use std::ffi::c_void;
use std::fs::File;
use std::os::fd::IntoRawFd;
use std::path::PathBuf;

use jni::errors::Result;
use jni::objects::JObject;
use jni::strings::JNIString;
use jni::sys::{self, JNI_VERSION_1_6, jint};
use jni::{Env, EnvUnowned, JavaVM};

use crate::platform::android::java::{answer, call, call_static, native, new, text_of};

/// `OpenableColumns.DISPLAY_NAME` and `SIZE`.
const COLUMNS: [&str; 2] = ["_display_name", "_size"];

pub fn folder(env: &mut Env, context: &JObject) -> Result<PathBuf> {
    let cache = call!(env, context, "getCacheDir", "()Ljava/io/File;")?.l()?;
    let path = call!(env, cache, "getPath", "()Ljava/lang/String;")?.l()?;
    Ok(PathBuf::from(text_of(env, &path)?.unwrap_or_default()).join("shared"))
}

/// Of a `path` in that folder.
pub fn address(env: &mut Env, context: &JObject, path: &str) -> Result<String> {
    let package = call!(env, context, "getPackageName", "()Ljava/lang/String;")?.l()?;
    Ok(format!("content://{}.files/{path}", text_of(env, &package)?.unwrap_or_default()))
}

/// Only `System.loadLibrary` calls this, and only the provider's class calls that.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(java: *mut sys::JavaVM, _: *mut c_void) -> jint {
    // SAFETY: the machine is Android's own. Each function takes the first of its signature's
    // arguments, and C's callers may pass more.
    let _: Result<()> = unsafe {
        let methods = [
            native!("onCreate", "()Z", on_create),
            native!("getType", "(Landroid/net/Uri;)Ljava/lang/String;", media_type),
            native!(
                "query",
                "(Landroid/net/Uri;[Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;Ljava/lang/String;)Landroid/database/Cursor;",
                describe
            ),
            native!(
                "openFile",
                "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
                open
            ),
            native!(
                "insert",
                "(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;",
                add_nothing
            ),
            native!(
                "update",
                "(Landroid/net/Uri;Landroid/content/ContentValues;Ljava/lang/String;[Ljava/lang/String;)I",
                change_nothing
            ),
            native!(
                "delete",
                "(Landroid/net/Uri;Ljava/lang/String;[Ljava/lang/String;)I",
                change_nothing
            ),
        ];
        JavaVM::from_raw(java).attach_current_thread(|env| {
            let class = env.find_class(JNIString::from("org/lianliankan/game/SharedFiles"))?;
            env.register_native_methods(&class, &methods)
        })
    };
    JNI_VERSION_1_6
}

struct Shared {
    file: File,
    media_type: String,
    name: String,
}

/// `None` for any address but that of a file which `store` wrote.
fn find(env: &mut Env, provider: &JObject, address: &JObject) -> Result<Option<Shared>> {
    let context = call!(env, provider, "getContext", "()Landroid/content/Context;")?.l()?;
    let folder = folder(env, &context)?;
    let path = call!(env, address, "getPath", "()Ljava/lang/String;")?.l()?;
    let path = text_of(env, &path)?.unwrap_or_default();
    let parts = Vec::from_iter(path.split('/').filter(|part| !part.is_empty()));
    Ok(match parts[..] {
        [_, kind, subtype, name] if !parts.contains(&"..") => {
            let (media_type, name) = (format!("{kind}/{subtype}"), name.into());
            let file = File::open(folder.join(parts.join("/")));
            file.ok().map(|file| Shared { file, media_type, name })
        }
        _ => None,
    })
}

extern "system" fn on_create(_: EnvUnowned, _: JObject) -> bool {
    true
}

extern "system" fn media_type<'a>(
    env: EnvUnowned<'a>,
    provider: JObject,
    address: JObject,
) -> JObject<'a> {
    answer(env, "give a file's type", |env| match find(env, &provider, &address)? {
        Some(shared) => env.new_string(shared.media_type).map(Into::into),
        None => Ok(JObject::null()),
    })
}

/// Some apps read the answer by position, so it has just the `columns` that they name.
extern "system" fn describe<'a>(
    env: EnvUnowned<'a>,
    provider: JObject,
    address: JObject,
    columns: JObject<'a>,
) -> JObject<'a> {
    answer(env, "describe a file", |env| {
        let Some(shared) = find(env, &provider, &address)? else { return Ok(JObject::null()) };
        let names = [env.new_string(COLUMNS[0])?, env.new_string(COLUMNS[1])?];
        let kind = env.get_object_class(&names[0])?;
        let both = env.new_object_array(2, &kind, &names[0])?;
        both.set_element(env, 1, &names[1])?;
        let columns = if columns.is_null() { both.into() } else { columns };
        let table = new!(env, "android/database/MatrixCursor", "([Ljava/lang/String;)V", &columns)?;
        let row =
            call!(env, table, "newRow", "()Landroid/database/MatrixCursor$RowBuilder;")?.l()?;
        let size = shared.file.metadata().map_or(0, |it| it.len().cast_signed());
        let size =
            call_static!(env, "java/lang/Long", "valueOf", "(J)Ljava/lang/Long;", size)?.l()?;
        for (name, value) in names.iter().zip([env.new_string(shared.name)?.into(), size]) {
            call!(
                env,
                row,
                "add",
                "(Ljava/lang/String;Ljava/lang/Object;)Landroid/database/MatrixCursor$RowBuilder;",
                name,
                &value
            )?;
        }
        Ok(table)
    })
}

/// For reading, whichever mode is asked for.
extern "system" fn open<'a>(
    env: EnvUnowned<'a>,
    provider: JObject,
    address: JObject,
) -> JObject<'a> {
    answer(env, "open a shared file", |env| {
        let Some(shared) = find(env, &provider, &address)? else { return Ok(JObject::null()) };
        call_static!(
            env,
            "android/os/ParcelFileDescriptor",
            "adoptFd",
            "(I)Landroid/os/ParcelFileDescriptor;",
            shared.file.into_raw_fd()
        )?
        .l()
    })
}

extern "system" fn add_nothing<'a>(_: EnvUnowned<'a>, _: JObject) -> JObject<'a> {
    JObject::null()
}

extern "system" fn change_nothing(_: EnvUnowned, _: JObject) -> jint {
    0
}
