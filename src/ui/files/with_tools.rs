//! Running code that opens or saves a file. The first plot needs none of it, so it is fetched afterwards.

/// Runs an action that is in the `tools` chunk, or says that it can't. It is written as for `fetch!`, and its first
/// variable is the notebook.
macro_rules! with_tools {
    ($name:ident($notebook:ident $(, $variable:ident: $type:ty)*) => $action:expr) => {
        leptos::task::spawn_local(async move {
            let done = $crate::ui::fetch::fetch!(
                $name($notebook: $crate::ui::state::Notebook $(, $variable: $type)*) from tools: () =
                    leptos::prelude::untrack(|| $action)
            );
            if done.is_none() {
                $notebook.notices.error($crate::ui::files::TOOLS_MISSING);
            }
        })
    };
}

pub(in crate::ui) use with_tools;

/// What the page says when that code can't be had.
pub const TOOLS_MISSING: &str = "The part of Stormbook that opens and saves files couldn't be fetched. Try again, or \
                                 reload. Copy link still works, and holds the whole tuning.";
