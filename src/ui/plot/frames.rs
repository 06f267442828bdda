//! An animation loop that runs only while there is something to do.

use leptos::prelude::*;

/// After a hidden tab or a stall, time goes on from where it was.
const LONGEST_STEP_SECONDS: f64 = 0.5;

type Step = Box<dyn FnMut(f64) -> bool>;

/// Calls a step once a frame for as long as it returns true. It ends with the component that made it.
#[derive(Clone, Copy)]
pub struct Frames {
    step: StoredValue<Step, LocalStorage>,
    /// When the frame that is waiting was asked for.
    asked: StoredValue<Option<f64>>,
}

impl Frames {
    /// A loop at rest. The step is given the seconds since the one before.
    pub fn new(step: Step) -> Self {
        Self { step: StoredValue::new_local(step), asked: StoredValue::new(None) }
    }

    /// Makes sure of at least one more step.
    pub fn wake(self) {
        self.ask(Self::now());
    }

    /// The viewer's clock, in seconds.
    pub fn now() -> f64 {
        window().performance().map_or(0.0, |clock| clock.now() / 1000.0)
    }

    fn ask(self, since: f64) {
        if self.asked.try_get_value() != Some(None) {
            return;
        }
        self.asked.set_value(Some(since));
        request_animation_frame(move || {
            let now = Self::now();
            self.asked.try_set_value(None);
            let seconds = (now - since).min(LONGEST_STEP_SECONDS);
            if untrack(|| self.step.try_update_value(|step| step(seconds))) == Some(true) {
                self.ask(now);
            }
        });
    }
}
