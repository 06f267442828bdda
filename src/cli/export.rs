//! `stormbook export`

use std::fs;
use std::path::PathBuf;

use super::Failure;
use super::link::LOCAL_NOTEBOOK;
use super::output::print;
use super::source::Source;
use crate::export::engine::{Engine, bundle};
use crate::export::{self, File};
use crate::tuning::schema;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// The JSON Schema of a tuning file
    Schema,
    /// A C++ generator, curve tables and a self-check
    Unreal,
    /// A GDScript generator, curve resources and a self-check
    Godot,
    /// A C# generator, curves and a self-check
    Unity,
    /// The island as glTF and heightmaps, with its towers
    Terrain,
    /// The bolt as glTF and PNG
    Lightning,
    /// The planet as CSV and PNG maps
    Climate,
    /// One page of HTML on a retune, against the link's baseline or the defaults
    Report,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_enum, ignore_case = true)]
    kind: Kind,
    #[command(flatten)]
    source: Source,
    /// The folder to write to; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Where your team's notebook is hosted, for the link in a report
    #[arg(long, value_name = "URL", default_value = LOCAL_NOTEBOOK)]
    base: String,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let link = arguments.source.link()?;
    let tuning = &link.tuning;
    let files = match arguments.kind {
        Kind::Schema => vec![File::new("stormbook.schema.json", schema())],
        Kind::Unreal => bundle(tuning, Engine::Unreal),
        Kind::Godot => bundle(tuning, Engine::Godot),
        Kind::Unity => bundle(tuning, Engine::Unity),
        Kind::Terrain => export::terrain::files(tuning),
        Kind::Lightning => export::lightning::files(tuning),
        Kind::Climate => export::climate::files(tuning),
        Kind::Report => vec![File::new("report.html", export::report::html(&link, &arguments.base))],
    };
    let mut written = String::new();
    for file in files {
        let path = arguments.out.join(&file.name);
        let folder = path.parent().unwrap_or(&arguments.out);
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, file.bytes))
            .map_err(|error| Failure::BadInput(format!("{} can't be written: {error}", path.display())))?;
        written += &format!("{}\n", path.display());
    }
    print(written)
}
