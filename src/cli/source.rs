//! The TUNING argument that every command takes.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::notify;
use crate::analysis::warnings_of;
use crate::param::{Key, advice, quoted};
use crate::plan::{KindPlan, Plan};
use crate::tuning::{Imported, Link, MAX_FILE_BYTES, Tuning, TuningError};

#[derive(clap::Args)]
pub struct Source {
    /// A tuning or notebook file, `-` for standard input, or a link in quotes [default: the default tuning]
    tuning: Option<PathBuf>,
}

impl Source {
    /// As if a file had been named.
    pub fn file(path: &Path) -> Self {
        Self { tuning: Some(path.to_owned()) }
    }

    pub fn is_given(&self) -> bool {
        self.tuning.is_some()
    }

    /// Reads the tuning, and prints its notices and warnings.
    pub fn tuning(&self) -> Result<Tuning, Failure> {
        self.link().map(|link| link.tuning)
    }

    /// Reads the tuning with the page and baseline that a link may add.
    pub fn link(&self) -> Result<Link, Failure> {
        self.read().map(|imported| imported.link)
    }

    /// Reads all that was given, which for a notebook file includes its review.
    pub fn read(&self) -> Result<Imported, Failure> {
        let Some(path) = &self.tuning else { return Ok(Imported::default()) };
        let argument = path.to_string_lossy();
        let is_link = argument.contains("://") || Link::looks_like_one(&argument);
        let imported = if is_link && !path.is_file() {
            Imported {
                link: Link::from_address(&argument).map_err(Failure::bad_input)?,
                ..Imported::default()
            }
        } else {
            let name = if argument == "-" { "standard input" } else { &argument };
            read_file(path).map_err(|reason| Failure::BadInput(format!("{name}: {reason}")))?
        };
        if let Some(notice) = &imported.notice {
            notify(format_args!("notice: {notice}"));
        }
        for warning in warnings_of(&imported.link.tuning) {
            notify(format_args!("warning: {warning}"));
        }
        Ok(imported)
    }
}

/// The `--kind` of the commands that are about one kind's storms.
#[derive(clap::Args)]
pub struct KindChoice {
    /// The key of a kind of storm [default: the tuning's kind on show]
    #[arg(long, value_name = "KEY")]
    kind: Option<String>,
}

impl KindChoice {
    pub fn is_given(&self) -> bool {
        self.kind.is_some()
    }

    pub fn among<'a>(&self, plan: &'a Plan) -> Result<KindPlan<'a>, Failure> {
        let Some(given) = &self.kind else { return Ok(plan.shown()) };
        plan.kind(given).ok_or_else(|| {
            let keys: Vec<Key> = plan.kinds().map(|kind| kind.key).collect();
            let advice = advice(given, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
            Failure::BadInput(format!("--kind names {}, which is no kind. {advice}", quoted(given)))
        })
    }
}

fn read_file(path: &Path) -> Result<Imported, Box<dyn std::error::Error>> {
    let reader: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(TuningError::TooLarge.into());
    }
    Ok(Link::from_bytes(&bytes)?)
}
