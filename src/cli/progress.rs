//! Progress bars.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, which shows only on a terminal and leaves nothing behind.
pub fn progress_bar(doing: &'static str, length: u64) -> ProgressBar {
    bar_of("{prefix} {wide_bar} {percent:>3}%", doing, length)
}

/// The same with room for a message that gives the time left.
pub fn countdown_bar(doing: &'static str, length: u64) -> ProgressBar {
    bar_of("{prefix} {wide_bar} {percent_precise:>5!}% {msg:18}", doing, length)
}

fn bar_of(template: &str, doing: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_prefix(doing).with_finish(ProgressFinish::AndClear)
}

/// A bar for rows that are being printed. Where they go to the terminal, they are progress enough.
pub fn rows_bar(rows: u64) -> ProgressBar {
    if io::stdout().is_terminal() { ProgressBar::hidden() } else { progress_bar("Writing", rows) }
}

/// The time so far, for work that can't tell how far it has come.
pub fn stopwatch(doing: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {spinner} {elapsed}").expect("the template is valid");
    let watch = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    watch.enable_steady_tick(Duration::from_millis(100));
    watch
}
