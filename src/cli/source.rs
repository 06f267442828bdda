//! The TUNING argument that every command takes.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::analysis::warnings;
use crate::tuning::{Link, MAX_FILE_BYTES, Tuning, TuningError};

#[derive(clap::Args)]
pub struct Source {
    /// A tuning file, `-` for standard input, or a link in quotes [default: the default tuning]
    tuning: Option<PathBuf>,
}

impl Source {
    /// Reads the tuning, and prints its notices and warnings.
    pub fn tuning(&self) -> Result<Tuning, Failure> {
        self.link().map(|link| link.tuning)
    }

    /// Reads the tuning with the page and baseline that a link may add.
    pub fn link(&self) -> Result<Link, Failure> {
        let Some(path) = &self.tuning else { return Ok(Link::default()) };
        let argument = path.to_string_lossy();
        let is_link = argument.contains("://") || Link::looks_like_one(&argument);
        let link = if is_link && !path.is_file() {
            Link::from_address(&argument).map_err(Failure::bad_input)?
        } else {
            let name = if argument == "-" { "standard input" } else { &argument };
            let (link, notice) =
                read_file(path).map_err(|reason| Failure::BadInput(format!("{name}: {reason}")))?;
            if let Some(notice) = notice {
                eprintln!("notice: {notice}");
            }
            link
        };
        for warning in warnings(link.tuning.model()) {
            eprintln!("warning: {warning}");
        }
        Ok(link)
    }
}

fn read_file(path: &Path) -> Result<(Link, Option<String>), Box<dyn std::error::Error>> {
    let reader: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(TuningError::TooLarge.into());
    }
    // A byte-order mark overrides UTF-8, as it does in the browser's FileReader.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Link::from_link_or_file(&text)?)
}
