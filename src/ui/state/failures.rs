//! Work that failed in the background, and is still missing.

use leptos::prelude::*;

/// The failures that stand, and the way to try them all again.
#[derive(Clone, Copy, Default)]
pub struct Failures {
    /// Each reason, under the number of the [`Failure`] that gave it.
    standing: RwSignal<Vec<(u32, String)>>,
    last_number: StoredValue<u32>,
    /// Notified to run whatever has failed once more.
    pub retry: Trigger,
}

impl Failures {
    /// Why the first of them failed, while any is still missing.
    pub fn reason(self) -> Option<String> {
        self.standing.read().first().map(|(_, reason)| reason.clone())
    }

    /// A place for one piece of work to report to, which is cleared when the calling component goes.
    pub fn register(self) -> Failure {
        *self.last_number.write_value() += 1;
        let failure = Failure { all: self, number: self.last_number.get_value() };
        on_cleanup(move || failure.set(None));
        failure
    }
}

/// Whether one piece of work has failed.
#[derive(Clone, Copy)]
pub struct Failure {
    all: Failures,
    number: u32,
}

impl Failure {
    /// Reports a failure, or with None that all is well again.
    pub fn set(self, reason: Option<String>) {
        if reason.is_some() || untrack(|| self.stands()) {
            let mut standing = self.all.standing.write();
            standing.retain(|(number, _)| *number != self.number);
            standing.extend(reason.map(|reason| (self.number, reason)));
        }
    }

    /// Whether it has failed, and not succeeded since.
    pub fn stands(self) -> bool {
        self.all.standing.read().iter().any(|(number, _)| *number == self.number)
    }
}
