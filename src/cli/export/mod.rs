//! `stormbook export`

mod earlier;
mod folder;
mod terrain;

use std::path::PathBuf;

pub(super) use self::earlier::is_plain_tuning;
use self::folder::Kept;
pub(super) use self::folder::free_name_beside;
use super::Failure;
use super::link::LOCAL_NOTEBOOK;
use super::output::{notify, print};
use super::progress::stopwatch;
use super::source::Source;
use crate::export::engine::{Engine, bundle};
use crate::export::{self, File};
use crate::tuning::{Imported, schema};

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
    /// HTML on a retune, against the baseline or the defaults, with a notebook file's snapshots and stars
    Report,
    /// The plots of the storm on show, as SVG
    Plots,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_enum, ignore_case = true)]
    kind: Kind,
    #[command(flatten)]
    source: Source,
    /// The folder to write to; it is made if need be. A file of your own that is in the way is renamed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Where your team's notebook is hosted, for the link in a report
    #[arg(long, value_name = "URL", default_value = LOCAL_NOTEBOOK)]
    base: String,
    /// For `terrain`: a game's own heightmap, to export in place of the generated island
    #[arg(long, value_name = "FILE")]
    heightmap: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Imported { link, review, .. } = arguments.source.read()?;
    let tuning = &link.tuning;
    let watch = stopwatch("Exporting");
    let files = match arguments.kind {
        Kind::Schema => vec![File::new("stormbook.schema.json", schema())],
        Kind::Unreal => bundle(tuning, Engine::Unreal),
        Kind::Godot => bundle(tuning, Engine::Godot),
        Kind::Unity => bundle(tuning, Engine::Unity),
        Kind::Terrain => terrain::files(tuning, arguments.heightmap.as_deref())?,
        Kind::Lightning => export::lightning::files(tuning),
        Kind::Climate => export::climate::files(tuning),
        Kind::Report => vec![File::new(
            "report.html",
            export::report::html(&link, &review.unwrap_or_default(), &arguments.base),
        )],
        Kind::Plots => vec![File::new("plots.svg", export::chart::plots(&link))],
    };
    drop(watch);
    for Kept { was, now } in folder::write(&arguments.out, &files)? {
        let (was, now) = (was.display(), now.display());
        notify(format_args!("notice: {was} was not as an export left it, so it is kept as {now}"));
    }
    print(
        files
            .iter()
            .map(|file| format!("{}\n", arguments.out.join(&file.name).display()))
            .collect::<String>(),
    )
}
