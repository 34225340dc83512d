//! Reading the clipboard, which needs no permission. Every member here is in API 11.

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::java::{call, on_java_thread, service, text_of};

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
    let clipboard = service(env, activity, "clipboard")?;
    let clip = call!(env, clipboard, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    // Nothing was copied or, from API 29, the game has lost the focus.
    if clip.is_null() {
        return Ok(String::new());
    }
    let item = call!(env, clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    // `coerceToText` would read a copied file whole, whatever its size.
    let text = call!(env, item, "getText", "()Ljava/lang/CharSequence;")?.l()?;
    Ok(text_of(env, &text)?.unwrap_or_default())
}
