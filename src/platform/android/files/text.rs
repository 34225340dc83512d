//! Reads a text file that another app lends.

use std::thread;

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use lianliankan_save::export::MAX_BYTES;

use crate::platform::android::java::{Kept, call, uri, with_kept};

/// Enough for the game to say that a file is too large, in UTF-16 too.
const MOST: usize = 2 * MAX_BYTES + 4;
const CHUNK: usize = 16 << 10;

/// On a thread of its own, since the file may have to be downloaded. The leave to read it lasts as
/// long as the `activity`.
pub fn read(
    env: &mut Env,
    activity: &JObject,
    address: String,
    then: impl FnOnce(&Kept, Option<String>) + Send + 'static,
) -> Result<()> {
    let activity = env.new_global_ref(activity)?;
    thread::spawn(move || {
        let bytes = with_kept(&activity, "read a file", |env, it| bytes(env, it, &address));
        then(&activity, bytes.as_deref().map(decode));
    });
    Ok(())
}

fn bytes(env: &mut Env, activity: &JObject, address: &str) -> Result<Vec<u8>> {
    let files = call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;")?;
    let (files, address) = (files.l()?, uri(env, address)?);
    let stream =
        call!(env, files, "openInputStream", "(Landroid/net/Uri;)Ljava/io/InputStream;", &address)?;
    let (stream, array) = (stream.l()?, env.new_byte_array(CHUNK)?);
    let mut bytes = Vec::new();
    while bytes.len() < MOST
        && let Ok(count @ 1..) = usize::try_from(call!(env, stream, "read", "([B)I", &array)?.i()?)
    {
        let mut chunk = vec![0; count];
        array.get_region(env, 0, &mut chunk)?;
        bytes.extend(chunk.into_iter().map(i8::cast_unsigned));
    }
    call!(env, stream, "close", "()V")?;
    Ok(bytes)
}

/// By the byte-order mark that an editor may have added. `encoding_rs` would bring its tables.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(rest.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}
