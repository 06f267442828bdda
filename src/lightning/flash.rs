//! Keeping flashes safe for people with photosensitive epilepsy.

/// WCAG allows three flashes in any one second. At this spacing a fourth can never fit.
const GAP_SECONDS: f64 = 0.4;

/// Lets a flash through only when the last was long enough ago, in the viewer's time.
#[derive(Clone, Copy, Debug, Default)]
pub struct FlashGuard {
    last_seconds: Option<f64>,
}

impl FlashGuard {
    /// Whether a flash may start now. If so, it is taken to have started.
    pub fn allows(&mut self, now_seconds: f64) -> bool {
        let allowed = self.last_seconds.is_none_or(|last| now_seconds - last >= GAP_SECONDS);
        if allowed {
            self.last_seconds = Some(now_seconds);
        }
        allowed
    }
}
