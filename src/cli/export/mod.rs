//! `stormbook export`

mod bundle;
mod changes;
mod folder;
mod godot;
mod lock;
mod terrain;

use std::path::PathBuf;

use clap::ValueEnum;

pub(super) use self::folder::free_name_beside;
use self::folder::{Kept, Written};
use super::Failure;
use super::link::LOCAL_NOTEBOOK;
use super::output::{notify, print};
use super::progress::stopwatch;
use super::source::Source;
use crate::export::engine::Engine;
use crate::export::{self, File};
use crate::tuning::{Imported, schema};

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// The JSON Schema of a tuning file
    Schema,
    /// A C++ generator, curve tables and a self-check
    Unreal,
    /// A GDScript generator, its addon, curve resources and a self-check
    Godot,
    /// Only that addon and the tuning, for the folder that has a game's project.godot
    GodotAddon,
    /// A C# generator, curves and a self-check
    Unity,
    /// The island as glTF and heightmaps, with its towers
    Terrain,
    /// The bolt as glTF and PNG
    Lightning,
    /// The planet as CSV and PNG maps
    Climate,
    /// HTML on a retune, against the baseline, the first snapshot or the defaults, with a notebook file's review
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
    /// The folder to write to; it is made if need be. A file in the way that was edited, or is your own, is
    /// renamed. With no TUNING, an engine's export is of the tuning.json that is already there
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
    let kind = arguments.kind.to_possible_value().expect("every kind has a name");
    let kind = kind.get_name();
    let out = &arguments.out;
    let write = |files| folder::write(out, kind, || Ok(files));
    let given = arguments.source.is_given().then_some(tuning);
    let write_bundle = |engine| folder::write(out, kind, || bundle::files(engine, given, out));
    let for_godot = || bundle::files(Engine::Godot, given, out);

    let watch = stopwatch("Exporting");
    let written = match arguments.kind {
        Kind::Schema => write(vec![File::new("stormbook.schema.json", schema())]),
        Kind::Unreal => write_bundle(Engine::Unreal),
        Kind::Godot => folder::write(out, kind, || godot::without_a_second_addon(for_godot()?, out)),
        Kind::GodotAddon => folder::write(out, kind, || godot::addon_alone(for_godot()?, out)),
        Kind::Unity => write_bundle(Engine::Unity),
        Kind::Terrain => write(terrain::files(tuning, arguments.heightmap.as_deref())?),
        Kind::Lightning => write(export::lightning::files(tuning)),
        Kind::Climate => write(export::climate::files(tuning)),
        Kind::Report => {
            let html = export::report::html(&link, &review.unwrap_or_default(), &arguments.base);
            write(vec![File::new("report.html", html)])
        }
        Kind::Plots => write(vec![File::new("plots.svg", export::chart::plots(&link))]),
    }?;
    drop(watch);
    tell_what_was_kept(&written, kind);
    print(
        written.files.iter().map(|file| format!("{}\n", out.join(&file.name).display())).collect::<String>(),
    )
}

fn tell_what_was_kept(Written { changes, kept, .. }: &Written, kind: &str) {
    let reason =
        if changes.had_manifest { "was not as an export left it" } else { "differs from this export's" };
    for Kept { was, now } in kept {
        let reason = if changes.strays.contains(was) { "is no longer exported" } else { reason };
        notify(format_args!("notice: {} {reason}, so it is kept as {}", was.display(), now.display()));
    }
    if !changes.had_manifest && !kept.is_empty() {
        notify(format_args!(
            "notice: The folder had no manifest of an earlier {kind} export to show which files were unedited. It \
             has one now. Carry over any edits of yours from the kept files, and then delete them."
        ));
    }
    for path in &changes.left {
        notify(format_args!("notice: {} is no longer exported. It was edited, so it stays.", path.display()));
    }
    for other in &changes.outdated_kinds {
        notify(format_args!(
            "notice: The {other} export in this folder is of the tuning before. Export it again too."
        ));
    }
}
