//! Reading the clipboard, which needs no permission. Every member here is in API 11.

use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::{Env, jni_sig, jni_str};

use super::activity::{call, on_java_thread};

pub fn paste(reply: impl FnOnce(Option<String>) + Send + 'static) {
    on_java_thread("paste", |env, activity| match read(env, activity) {
        Ok(text) => {
            reply(Some(text));
            Ok(())
        }
        Err(error) => {
            reply(None);
            Err(error)
        }
    });
}

fn read(env: &mut Env, activity: &JObject) -> Result<String> {
    let name = env.new_string("clipboard")?;
    let service =
        call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?;
    let clip = call!(env, service.l()?, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    // Nothing was copied or, from API 29, the game has lost the focus.
    if clip.is_null() {
        return Ok(String::new());
    }
    let item = call!(env, clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    // `coerceToText` would read a copied file whole, whatever its size.
    let text = call!(env, item, "getText", "()Ljava/lang/CharSequence;")?.l()?;
    if text.is_null() {
        return Ok(String::new());
    }
    let text = call!(env, text, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}
