//! The class through which UIKit hands the game its scene and its links.

use objc2::runtime::NSObjectProtocol;
use objc2::{ClassType, MainThreadOnly, define_class};
use objc2_foundation::{NSSet, NSUserActivity};
use objc2_ui_kit::{
    UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate,
    UISceneSession, UIWindowSceneDelegate,
};

use super::links;
use super::workarounds::{launch_options, scene};

define_class!(
    // SAFETY: `UIResponder` asks nothing of its subclasses, and this one has no `Drop`.
    #[unsafe(super(UIResponder))]
    #[thread_kind = MainThreadOnly]
    #[name = "LianliankanSceneDelegate"]
    struct SceneDelegate;

    // SAFETY: `NSObject` implements all of it.
    unsafe impl NSObjectProtocol for SceneDelegate {}

    // SAFETY: each method has the protocol's signature.
    unsafe impl UISceneDelegate for SceneDelegate {
        // A link that launches the game comes only here.
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            scene::connect(scene);
            if let Some(urls) = launch_options::urls(options) {
                links::open_urls(&urls);
            }
            for activity in launch_options::activities(options).into_iter().flatten() {
                links::continue_activity(&activity);
            }
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open_urls(&self, _: &UIScene, urls: &NSSet<UIOpenURLContext>) {
            links::open_urls(urls);
        }

        #[unsafe(method(scene:continueUserActivity:))]
        fn continue_activity(&self, _: &UIScene, activity: &NSUserActivity) {
            links::continue_activity(activity);
        }
    }

    // SAFETY: all its methods are optional.
    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// UIKit looks the class up by the name in `Info.plist`, so it must exist before the event loop.
pub fn register() {
    SceneDelegate::class();
}
