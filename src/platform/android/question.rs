//! The system's dialog for one line of text, which brings the player's own keyboard.

use std::mem;
use std::sync::{Mutex, PoisonError};

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, EnvUnowned};

use super::java::{Kept, answer, call, native, new, new_own, on_java_thread, text_of};
use crate::platform::{Inbox, Question, SystemEvent};

struct Asking {
    inbox: Inbox,
    dialog: Kept,
    field: Kept,
}

static ASKING: Mutex<Option<Asking>> = Mutex::new(None);

/// Returns the dialog that was the latest.
fn swap(next: Option<Asking>) -> Option<Asking> {
    mem::replace(&mut ASKING.lock().unwrap_or_else(PoisonError::into_inner), next)
}

pub fn ask(inbox: Inbox, question: Question) {
    on_java_thread("ask", move |env, activity| {
        // Two quick taps leave one dialog.
        if let Some(earlier) = swap(None) {
            call!(env, earlier.dialog, "dismiss", "()V")?;
        }
        let listener = listener(env, activity)?;
        let field = field(env, activity, &question, &listener)?;
        let dialog = dialog(env, activity, &question, &field, &listener)?;
        let (kept, field) = (env.new_global_ref(&dialog)?, env.new_global_ref(field)?);
        swap(Some(Asking { inbox, dialog: kept, field }));
        call!(env, dialog, "show", "()V").map(drop)
    });
}

#[expect(unsafe_code, reason = "Java takes raw functions")]
fn listener<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    // SAFETY: each function takes the first of its signature's arguments, and C's callers may pass more.
    let methods = unsafe {
        [
            native!("onClick", "(Landroid/content/DialogInterface;I)V", on_okay),
            native!(
                "onEditorAction",
                "(Landroid/widget/TextView;ILandroid/view/KeyEvent;)Z",
                on_done
            ),
        ]
    };
    new_own(env, activity, "AnswerListener", &methods)
}

fn field<'a>(
    env: &mut Env<'a>,
    activity: &JObject,
    question: &Question,
    listener: &JObject,
) -> Result<JObject<'a>> {
    // InputType.TYPE_CLASS_TEXT and TYPE_TEXT_FLAG_CAP_WORDS
    const ONE_LINE_OF_NAMES: i32 = 1 | 0x2000;
    // EditorInfo.IME_ACTION_DONE
    const DONE: i32 = 6;

    let field = new!(env, "android/widget/EditText", "(Landroid/content/Context;)V", activity)?;
    let text = env.new_string(&question.answer)?;
    call!(env, field, "setInputType", "(I)V", ONE_LINE_OF_NAMES)?;
    call!(env, field, "setImeOptions", "(I)V", DONE)?;
    call!(env, field, "setText", "(Ljava/lang/CharSequence;)V", &text)?;
    call!(env, field, "setSelectAllOnFocus", "(Z)V", true)?;
    call!(
        env,
        field,
        "setOnEditorActionListener",
        "(Landroid/widget/TextView$OnEditorActionListener;)V",
        listener
    )?;
    call!(env, field, "requestFocus", "()Z")?;
    Ok(field)
}

fn dialog<'a>(
    env: &mut Env<'a>,
    activity: &JObject,
    question: &Question,
    field: &JObject,
    listener: &JObject,
) -> Result<JObject<'a>> {
    // DialogInterface.BUTTON_{POSITIVE, NEGATIVE}
    const OKAY: i32 = -1;
    const CANCEL: i32 = -2;
    // WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE
    const WITH_KEYBOARD: i32 = 5;

    let builder =
        new!(env, "android/app/AlertDialog$Builder", "(Landroid/content/Context;)V", activity)?;
    let dialog = call!(env, builder, "create", "()Landroid/app/AlertDialog;")?.l()?;
    let title = env.new_string(question.title)?;
    call!(env, dialog, "setTitle", "(Ljava/lang/CharSequence;)V", &title)?;
    call!(env, dialog, "setView", "(Landroid/view/View;)V", field)?;
    for (button, words, listener) in
        [(OKAY, question.okay, listener), (CANCEL, question.cancel, &JObject::null())]
    {
        let words = env.new_string(words)?;
        call!(
            env,
            dialog,
            "setButton",
            "(ILjava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)V",
            button,
            &words,
            listener
        )?;
    }
    let window = call!(env, dialog, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, window, "setSoftInputMode", "(I)V", WITH_KEYBOARD)?;
    Ok(dialog)
}

extern "system" fn on_okay(env: EnvUnowned, _: JObject) {
    let Some(Asking { inbox, dialog, field }) = swap(None) else { return };
    answer(env, "read the answer", |env| {
        call!(env, dialog, "dismiss", "()V")?;
        let text = call!(env, field, "getText", "()Landroid/text/Editable;")?.l()?;
        inbox.post(SystemEvent::Answered(text_of(env, &text)?.unwrap_or_default()));
        Ok(())
    });
}

/// The keyboard's Done, or Enter.
extern "system" fn on_done(env: EnvUnowned, listener: JObject) -> bool {
    on_okay(env, listener);
    true
}
