//! What trails the plots in a drag: their numbers, and the measures of many worlds.

use leptos::prelude::*;

use crate::plan::Plan;
use crate::timeline::is_long;
use crate::ui::drag_pace::{LONG_SESSION_DELAY, TEXT_DELAY};
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect};

/// A slow beat, which goes on until just after the last change. The notebook's own trailing tuning won't do, since a
/// worker's answer may come after it.
#[derive(Clone, Copy)]
pub struct Trailing {
    dragging: RwSignal<bool>,
    beat: Trigger,
}

impl Trailing {
    /// `track` tracks all that the beat follows.
    pub fn new(Notebook { dragging, .. }: Notebook, plan: Memo<Plan>, track: impl Fn() + 'static) -> Self {
        let (beat, is_waiting) = (Trigger::new(), StoredValue::new(false));
        let catch_up = move || {
            is_waiting.try_set_value(false);
            beat.notify();
        };
        effect(move || {
            track();
            if dragging.get() && !is_waiting.get_value() {
                is_waiting.set_value(true);
                set_timeout(
                    catch_up,
                    if plan.with_untracked(is_long) { LONG_SESSION_DELAY } else { TEXT_DELAY },
                );
            }
        });
        Self { dragging, beat }
    }

    /// Works out a value. In a drag, whoever asks is woken by the beat and not by what the value comes from.
    pub fn read<T>(self, derive: impl FnOnce() -> T) -> T {
        if !self.dragging.get() {
            return derive();
        }
        self.beat.track();
        untrack(derive)
    }
}
