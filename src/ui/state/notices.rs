//! The message on show.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

type Action = Arc<dyn Fn() + Send + Sync>;

/// A message for the designer.
#[derive(Clone, Default)]
pub struct Notice {
    /// What it says.
    pub text: String,
    /// Whether something went wrong.
    pub is_error: bool,
    /// A button's name, and what the button does.
    pub action: Option<(&'static str, Action)>,
    /// Text to be copied by hand.
    pub copyable: Option<String>,
    /// Whether it tells of what was just done, and so goes when that may have been taken back.
    pub is_news: bool,
}

/// Holds one message at a time: the newest is the one that matters.
#[derive(Clone, Copy, Default)]
pub struct Notices {
    /// The message, if any.
    pub current: RwSignal<Option<Notice>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Notices {
    /// Shows a message until it is closed or replaced.
    pub fn show(self, notice: Notice) {
        if let Some(timer) = self.timer.get_value() {
            timer.clear();
        }
        self.current.set(Some(notice));
    }

    /// Says that something went wrong.
    pub fn error(self, text: impl ToString) {
        self.show(Notice { text: text.to_string(), is_error: true, ..Notice::default() });
    }

    /// Says that something went well, for about as long as it takes to read.
    pub fn tell(self, text: impl ToString) {
        let text = text.to_string();
        let time = Duration::from_millis(3000 + 60 * text.len() as u64);
        self.show(Notice { text, is_news: true, ..Notice::default() });
        self.timer.set_value(set_timeout_with_handle(move || self.current.set(None), time).ok());
    }

    /// Says that something went wrong, with a button that gets past it.
    pub fn warn(self, text: impl ToString, name: &'static str, action: impl Fn() + Send + Sync + 'static) {
        let action = Some((name, Arc::new(action) as Action));
        self.show(Notice { text: text.to_string(), is_error: true, action, ..Notice::default() });
    }

    /// Tells of an edit, with a button, until Undo or the like makes the words untrue.
    pub fn offer_until_undone(
        self,
        text: String,
        name: &'static str,
        action: impl Fn() + Send + Sync + 'static,
    ) {
        let action = Some((name, Arc::new(action) as Action));
        self.show(Notice { text, action, is_news: true, ..Notice::default() });
    }

    /// Takes away a message that Undo or the like may have made untrue.
    pub(super) fn forget_outdated(self) {
        self.current.maybe_update(|current| current.take_if(|notice| notice.is_news).is_some());
    }

    /// Shows a message with a button.
    pub fn offer(self, text: impl ToString, name: &'static str, action: impl Fn() + Send + Sync + 'static) {
        let action = Arc::new(action);
        self.show(Notice { text: text.to_string(), action: Some((name, action)), ..Notice::default() });
    }
}
