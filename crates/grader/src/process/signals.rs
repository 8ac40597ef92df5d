//! Delays Ctrl-C and other termination signals until the grader has cleaned up.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use signal_hook::consts;

/// The number of the signal that was received, or zero.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Runs `work`, and only then lets a termination signal take effect.
///
/// Ctrl-C does not reach a program in a process group of its own. So `work` must poll
/// [`is_interrupted`], end the programs, and remove their copies.
pub fn defer(work: impl FnOnce() -> Result<()>) -> Result<()> {
    let hang_up: &[i32] = &[
        #[cfg(unix)]
        consts::SIGHUP,
    ];
    for &signal in consts::TERM_SIGNALS.iter().chain(hang_up) {
        signal_hook::flag::register_usize(signal, RECEIVED.clone(), signal as usize)?;
    }
    let result = work();
    if is_interrupted() {
        signal_hook::low_level::emulate_default_handler(RECEIVED.load(Ordering::Relaxed) as i32)?;
    }
    result
}

pub fn is_interrupted() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}
