//! `stormbook solve`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Failure;
use super::check::{all_met, readings_table, with_targets};
use super::export::free_name_beside;
use super::output::{notify, print, table, unless_reader_left};
use super::progress::countdown_bar;
use super::source::Source;
use super::workload::Threads;
use crate::analysis::{Countdown, Obstacle, Shift, Solution, Way, solve};
use crate::tuning::edit::locks;
use crate::tuning::{Change, Tuning};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Write the tuning to this file, which may be TUNING itself, if it meets every target
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let before = with_targets(&arguments.source)?;
    arguments.threads.start()?;
    let Solution { ways, obstacles, .. } = solve_with_bar(&before);

    let best = &ways[0];
    describe(best, &before);
    if ways.len() > 1 {
        let others: Vec<&str> = ways[1..].iter().map(|way| way.title.as_str()).collect();
        notify(format_args!("The Population page also offers: {}.", others.join("; ")));
    }
    if !obstacles.is_empty() {
        explain(&obstacles, &before);
    }
    match arguments.out.as_deref().filter(|&path| path != "-") {
        Some(path) if obstacles.is_empty() => replace(path, &best.tuning.to_json())
            .map_err(|error| Failure::BadInput(format!("{} can't be written: {error}", path.display())))?,
        Some(path) => notify(format_args!("{} was left as it is.", path.display())),
        None => unless_reader_left(print(best.tuning.to_json()))?,
    }
    all_met(&best.readings)
}

/// The bar has a thread of its own, so that it moves through a long measurement too.
fn solve_with_bar(tuning: &Tuning) -> Solution {
    const STEPS: f64 = 10_000.0;
    let (reporter, reports) = mpsc::channel();
    let show = move || {
        let bar = countdown_bar("Solving", STEPS as u64);
        let (start, mut countdown, mut progress) = (Instant::now(), Countdown::default(), 0.0);
        loop {
            match reports.recv_timeout(Duration::from_millis(200)) {
                Ok(share) => progress = share,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            countdown.follow(start.elapsed().as_secs_f64(), progress);
            bar.set_position((STEPS * countdown.share) as u64);
            bar.set_message(countdown.time_left());
        }
    };
    thread::scope(|scope| {
        scope.spawn(show);
        solve(tuning, &move |share| _ = reporter.send(share))
    })
}

fn describe(way: &Way, before: &Tuning) {
    let changes = way.tuning.changes_from(before);
    if changes.is_empty() {
        notify("Nothing was changed.\n");
    } else {
        notify(format_args!("{}.\n", way.title));
        let row = |Change { path, before, after, .. }| vec![path, before, after];
        notify(table(["Changed", "From", "To"], changes.into_iter().map(row)));
    }
    if !way.shifts.is_empty() {
        let row = |Shift { name, before, after, change }| vec![name, before, after, change];
        notify(table(
            ["Figure (5th to 95th percentile)", "From", "To", "Change"],
            way.shifts.iter().cloned().map(row),
        ));
    }
    notify(readings_table(&way.tuning, &way.readings));
}

fn explain(obstacles: &[Obstacle], tuning: &Tuning) {
    notify("Not reached. This is the nearest tuning found.");
    for obstacle in obstacles {
        notify(obstacle.sentence(tuning));
        if let Obstacle::Locks(paths) = obstacle {
            for path in paths {
                let entries = locks::holding(tuning, path).join("\" and \"");
                notify(format_args!("In the file, \"locked\" holds {path} with \"{entries}\"."));
            }
        }
    }
}

/// Writes a file whole or not at all. One that is there keeps its permissions, and a link to it stays
/// a link. If Stormbook didn't write it, a copy is kept beside it.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a plain file"));
    }
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
        if old.len() > 0 && !fs::read_to_string(&path).is_ok_and(|text| is_plain_tuning(&text)) {
            let kept = free_name_beside(&path);
            fs::copy(&path, &kept)?;
            let was = path.display();
            let now = kept.display();
            notify(format_args!("notice: {was} was not as Stormbook writes it, so it is kept as {now}"));
        }
    }
    draft.persist(&path)?;
    Ok(())
}

/// Whether some text is a tuning just as Stormbook writes one. A comment or a layout of someone's own
/// doesn't survive being read and written again.
fn is_plain_tuning(text: &str) -> bool {
    Tuning::from_json(text).is_ok_and(|tuning| tuning.to_json() == text.replace("\r\n", "\n"))
}
