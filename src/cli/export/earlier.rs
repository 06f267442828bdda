//! Telling the files of an earlier export from someone's own.
//!
//! An export holds nothing but what the page's zip does, so there is no list of its files to go by. Each is
//! known by its contents instead. A file that is in doubt counts as someone's own: that costs only a copy.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use crate::Tuning;
use crate::export::File;

/// The files that are the same for every tuning, with the CRC-32 of each form in which they were released.
/// Any other form has been edited. `UPDATE=1 cargo test --test cli released` adds the rows for a change.
const RELEASED: &str = include_str!("released.txt");

/// For the text files that depend on the tuning: how the name ends, how the text begins, and what that shows.
const OPENINGS: &[(&str, &str, Evidence)] = &[
    ("tuned.gd", "# The values of tuning.json, written by Stormbook.", Evidence::Signed),
    ("self_check.gd", "# Holds storm.gd, as your Godot runs it,", Evidence::Signed),
    ("StormTuned.cs", "// The values of tuning.json, written by Stormbook.", Evidence::Signed),
    ("StormCurves.cs", "// Written by Stormbook.", Evidence::Signed),
    ("StormSelfCheck.cs", "// Holds Storm.cs, as it runs on your platform,", Evidence::Signed),
    ("storm_tuned.hpp", "// The values of tuning.json, written by Stormbook.", Evidence::Signed),
    ("storm_check.hpp", "// Holds storm.hpp, as your compiler built it,", Evidence::Signed),
    ("stormbook.schema.json", "{\n  \"$schema\": \"http://json-schema.org/", Evidence::Signed),
    ("heightmap.json", "{\n  \"blackMetres\": ", Evidence::Signed),
    ("heightmap.json", "{\n  \"bbp\": 16,\n  \"blackMetres\": ", Evidence::Signed),
    ("heightmap_unreal.json", "{\n  \"bbp\": 16,\n  \"height\": ", Evidence::Alike),
    ("towers.json", "{\n  \"towers\": [", Evidence::Alike),
    ("towers.csv.import", "[remap]\n\nimporter=\"keep\"\n", Evidence::Alike),
    ("scales.json", "{\n  \"projection\": \"equirectangular, from 90°N", Evidence::Signed),
    ("towers.csv", "tower,x,y,z,cutOffAtMetres,floodedAtMetres\n", Evidence::Signed),
    ("climate.csv", "latitude,longitude,heightMetres,temperatureC,rainMm\n", Evidence::Signed),
    ("tuning_table.json", "[\n  {\n    \"Name\": \"Tuning\",\n", Evidence::Alike),
    ("storm_table.csv", "Name,0", Evidence::Alike),
    (".tres", "[gd_resource type=\"Curve\" format=3]\n\n[resource]\n_limits = ", Evidence::Alike),
];

/// What a file's contents say of who wrote it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// Only an export has such contents.
    Signed,
    /// It has the form that an export gives it, which counts only beside a signed file.
    Alike,
    /// It is someone's own, or has been edited.
    Foreign,
}

/// The names of those files whose place in a folder is taken by something that no export wrote.
pub fn foreign_files<'a>(folder: &Path, files: &'a [File]) -> Vec<&'a str> {
    let mut has_signed_file = false;
    let mut differing = Vec::new();
    for file in files {
        let path = folder.join(&file.name);
        let Ok(metadata) = fs::symlink_metadata(&path) else { continue };
        let old = metadata.is_file().then(|| fs::read(&path).ok()).flatten();
        let evidence = old.as_ref().map_or(Evidence::Foreign, |old| evidence(folder, &file.name, old));
        has_signed_file |= evidence == Evidence::Signed;
        if old.as_ref() != Some(&file.bytes) {
            differing.push((file.name.as_str(), evidence));
        }
    }
    differing.retain(|&(_, evidence)| evidence == Evidence::Foreign || !has_signed_file);
    differing.into_iter().map(|(name, _)| name).collect()
}

fn evidence(folder: &Path, name: &str, bytes: &[u8]) -> Evidence {
    let found = match name.rsplit('.').next() {
        Some("glb") => is_our_mesh(bytes).then_some(Evidence::Signed),
        Some("png") => is_bare_png(bytes).then_some(Evidence::Alike),
        Some("exr") => is_bare_exr(bytes).then_some(Evidence::Alike),
        Some("r16" | "raw") if has_noted_checksum(folder, name, bytes) => Some(Evidence::Alike),
        Some("r16") => {
            has_heights_of_png(bytes, &folder.join(name).with_extension("png")).then_some(Evidence::Alike)
        }
        // Version control may have changed the line ends.
        _ => str::from_utf8(bytes).ok().and_then(|text| text_evidence(name, &text.replace("\r\n", "\n"))),
    };
    found.unwrap_or(Evidence::Foreign)
}

fn text_evidence(name: &str, text: &str) -> Option<Evidence> {
    match name {
        _ if RELEASED.contains(&format!("{:08x} {name}\n", crc32fast::hash(text.as_bytes()))) => {
            Some(Evidence::Signed)
        }
        "report.html" => text.contains("· Stormbook report</title>").then_some(Evidence::Signed),
        // A drawing program lays the file out anew when it saves.
        "plots.svg" => (text.starts_with(r#"<svg width="1000" "#) && text.contains(" · seed "))
            .then_some(Evidence::Signed),
        "tuning.json" => is_plain_tuning(text).then_some(Evidence::Alike),
        _ if name.starts_with("curves/") && name.ends_with(".csv") => {
            text.bytes().all(|byte| b"0123456789.,-e\n".contains(&byte)).then_some(Evidence::Alike)
        }
        _ => {
            let fits =
                |(ending, opening, _): &&(&str, &str, _)| name.ends_with(ending) && text.starts_with(opening);
            OPENINGS.iter().find(fits).map(|&(.., evidence)| evidence)
        }
    }
}

/// Whether some text is a tuning just as Stormbook writes one. A comment or a layout of someone's own
/// doesn't survive being read and written again.
pub fn is_plain_tuning(text: &str) -> bool {
    Tuning::from_json(text).is_ok_and(|tuning| tuning.to_json() == text.replace("\r\n", "\n"))
}

/// A modelling program puts its own name there when it saves.
fn is_our_mesh(bytes: &[u8]) -> bool {
    const GENERATOR: &[u8] = br#""generator":"Stormbook""#;
    bytes.windows(GENERATOR.len()).any(|window| window == GENERATOR)
}

/// Whether the pixels follow straight on the header. Paint programs put chunks of their own between.
fn is_bare_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG") && bytes.get(37..41) == Some(b"IDAT")
}

/// Whether it has one channel and no compression. Paint programs save more of the one or the other.
fn is_bare_exr(bytes: &[u8]) -> bool {
    bytes.get(28..30) == Some(b"Y\0") && bytes.get(47..76) == Some(b"compression\0compression\0\x01\0\0\0\0")
}

/// `heightmap.json` has the checksum of each engine's own raw file.
fn has_noted_checksum(folder: &Path, name: &str, raw: &[u8]) -> bool {
    let text = fs::read(folder.join("heightmap.json")).unwrap_or_default();
    let scales: serde_json::Value = serde_json::from_slice(&text).unwrap_or_default();
    ["unity", "unreal"]
        .iter()
        .any(|engine| scales[engine]["file"] == name && scales[engine]["crc32"] == crc32fast::hash(raw))
}

/// Raw heights have no header to know them by, but an export writes the same heights as a PNG.
fn has_heights_of_png(raw: &[u8], png: &Path) -> bool {
    let pixels = || {
        let mut reader = png::Decoder::new(Cursor::new(fs::read(png).ok()?)).read_info().ok()?;
        let mut pixels = vec![0; reader.output_buffer_size().filter(|&size| size == raw.len())?];
        reader.next_frame(&mut pixels).ok().map(|_| pixels)
    };
    // A PNG has the high byte first, and the raw file the low one.
    pixels().is_some_and(|pixels| pixels.chunks(2).flat_map(|pair| pair.iter().rev()).eq(raw))
}
