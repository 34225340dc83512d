//! Early Vulkan drivers can draw wrongly and report no error, so Google advises Vulkan only from
//! Android 10 with version 1.1.
//! <https://github.com/gfx-rs/wgpu/issues/2399>,
//! <https://developer.android.com/games/develop/vulkan/native-engine-support>

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use crate::platform::android::java::{api, call};

const ANDROID_10: i32 = 29;
const VULKAN_1_1: i32 = 0x40_1000;

/// It asks Android, so that no doubtful driver is loaded.
pub fn is_trusted(env: &mut Env, activity: &JObject) -> Result<bool> {
    if api() < ANDROID_10 {
        return Ok(false);
    }
    let packages =
        call!(env, activity, "getPackageManager", "()Landroid/content/pm/PackageManager;")?.l()?;
    let feature = env.new_string("android.hardware.vulkan.version")?;
    call!(env, packages, "hasSystemFeature", "(Ljava/lang/String;I)Z", &feature, VULKAN_1_1)?.z()
}
