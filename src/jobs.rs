//! The one way to run work off the frame: searching, dealing, saving and painting all use
//! it. The platform has the `Worker` that runs them.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A job and its result are plain data, so they can be sent where no memory is shared.
pub(crate) trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;
    const NAME: &str;
    /// Whether it must be done before the game closes. It should then be brief.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a thread is waited for"))]
    const MUST_FINISH: bool = false;

    /// A long job asks `cancelled` now and then. It gives `None` only if that was true.
    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Self::Output>;
}

thread_local! {
    /// While a test sets this, every job seems slow: none ends until it is waited for.
    #[allow(clippy::missing_const_for_thread_local, reason = "it misses the `const` on Android")]
    pub static HELD: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
