//! The bundle for Godot.

use super::baked::{Baked, Key};
use super::content::{game_values, literal, single};
use super::expected::self_check;
use super::template::{copied, fill, indented, source, within};
use super::{licence, rules};
use crate::Tuning;
use crate::export::File;
use crate::param::{Field, Value};

/// The greatest `bake_resolution` that Godot takes.
const MOST_SAMPLES: usize = 1000;

/// Where the addon is, in a bundle and in a project.
pub const ADDON_FOLDER: &str = "addons/stormbook/";
/// Where a bundle has a curve of the storm on show for each channel.
pub const TRACES_FOLDER: &str = "shown_storm";

/// The warnings that a strictly typed project makes errors of. A tuning is a Dictionary, and the generator keeps
/// to what Godot 3 can parse, so no script that handles either could avoid them.
const TYPING_WARNINGS: [&str; 9] = [
    "incompatible_ternary",
    "inferred_declaration",
    "integer_division",
    "return_value_discarded",
    "unsafe_call_argument",
    "unsafe_cast",
    "unsafe_method_access",
    "unsafe_property_access",
    "untyped_declaration",
];

fn generator() -> Vec<File> {
    copied!("godot":
        "storm.gd",
        "generator/backdrop.gd",
        "generator/calendar.gd",
        "generator/clock.gd",
        "generator/clock/directing.gd",
        "generator/clock/driving.gd",
        "generator/clock/moving.gd",
        "generator/clock/saving.gd",
        "generator/clock/states.gd",
        "generator/clock/weather.gd",
        "generator/common.gd",
        "generator/course.gd",
        "generator/cues.gd",
        "generator/curve.gd",
        "generator/day_rows.gd",
        "generator/drift.gd",
        "generator/events.gd",
        "generator/forecast.gd",
        "generator/gains.gd",
        "generator/game_levels.gd",
        "generator/history.gd",
        "generator/json.gd",
        "generator/live_storm.gd",
        "generator/luck.gd",
        "generator/moment.gd",
        "generator/noise.gd",
        "generator/outlook.gd",
        "generator/own_row.gd",
        "generator/plan.gd",
        "generator/player.gd",
        "generator/playhead.gd",
        "generator/reader.gd",
        "generator/references.gd",
        "generator/sample.gd",
        "generator/saved/digits.gd",
        "generator/saved/opened.gd",
        "generator/saved/read.gd",
        "generator/saved/words.gd",
        "generator/saved/write.gd",
        "generator/schedule.gd",
        "generator/schedule_rows.gd",
        "generator/spelling.gd",
        "generator/start.gd",
        "generator/state_row.gd",
        "generator/states.gd",
        "generator/tails.gd",
        "generator/terms.gd",
        "generator/tick.gd",
        "generator/walk.gd",
    )
}

fn addon() -> Vec<File> {
    copied!("godot":
        "addons/stormbook/announcer.gd",
        "addons/stormbook/demo.tscn",
        "addons/stormbook/demo/director.gd",
        "addons/stormbook/demo/first_day.gd",
        "addons/stormbook/demo/island.gd",
        "addons/stormbook/demo/island.gdshader",
        "addons/stormbook/demo/readout.gd",
        "addons/stormbook/demo/windsock.gd",
        "addons/stormbook/effects/backdrop.gd",
        "addons/stormbook/effects/backdrop.gdshaderinc",
        "addons/stormbook/effects/bolt.gd",
        "addons/stormbook/effects/bolt.gdshader",
        "addons/stormbook/effects/clouds.gd",
        "addons/stormbook/effects/clouds.gdshader",
        "addons/stormbook/effects/day.gd",
        "addons/stormbook/effects/day_lighting.gd",
        "addons/stormbook/effects/fall.gd",
        "addons/stormbook/effects/fall.gdshader",
        "addons/stormbook/effects/fall_motion.gdshader",
        "addons/stormbook/effects/frame_edges.gd",
        "addons/stormbook/effects/gauges.gd",
        "addons/stormbook/effects/lighting.gd",
        "addons/stormbook/effects/loans.gd",
        "addons/stormbook/effects/look.gd",
        "addons/stormbook/effects/night_sky.gd",
        "addons/stormbook/effects/night_sky.gdshader",
        "addons/stormbook/effects/overlay.gd",
        "addons/stormbook/effects/overlay.gdshader",
        "addons/stormbook/effects/rota.gd",
        "addons/stormbook/effects/surroundings.gd",
        "addons/stormbook/effects/tide.gd",
        "addons/stormbook/export_plugin.gd",
        "addons/stormbook/first_save.gd",
        "addons/stormbook/place.gd",
        "addons/stormbook/places.gd",
        "addons/stormbook/plugin.cfg",
        "addons/stormbook/plugin.gd",
        "addons/stormbook/stormbook_effects.gd",
        "addons/stormbook/stormbook_weather.gd",
        "addons/stormbook/tuning_file.gd",
        "addons/stormbook/weather.tscn",
        "addons/stormbook/weather_log.gd",
        "addons/stormbook/weather_settings.gd",
        "addons/stormbook/world_save.gd",
    )
}

/// It has no `project.godot`, with which Godot would ignore the folder in a game that copies it in.
pub fn files(tuning: &Tuning) -> Vec<File> {
    let declared =
        fill(source!("godot/generator/declared.gd"), &[("TABLE", &indented(&rules::table("\t"), "\t"))]);
    let mut generator = generator();
    generator.push(File::new("generator/declared.gd", declared));
    generator.push(File::new("tuned.gd", tuned(tuning)));
    let mut files = copied!("godot": "README.md");
    files.push(File::new("self_check.gd", self_check(source!("godot/self_check.gd"), tuning, ('[', ']'))));
    files.extend(addon().into_iter().chain(within(ADDON_FOLDER, &generator)).map(without_typing_warnings));
    files.push(licence(ADDON_FOLDER));
    files.extend(generator);
    files.extend(Baked::curves(tuning).iter().map(|baked| resource("curves", baked, MOST_SAMPLES)));
    // Ticks are evenly spaced, so with a sample for each, `sample_baked` loses nothing.
    let trace = |baked: &Baked| resource(TRACES_FOLDER, baked, baked.curve.len().min(MOST_SAMPLES));
    files.extend(Baked::shown_storm(tuning).iter().map(trace));
    files
}

/// What a game plays, and the channels' looks for the effects, as a script.
fn tuned(tuning: &Tuning) -> String {
    let mut fields = game_values(tuning).into_fields();
    let is_chosen_look = |section: &Field| section.declared.key == "look" && !section.is_left_out;
    fields.extend(tuning.described().into_fields().into_iter().filter(is_chosen_look));
    format!(
        "# The values of tuning.json, written by Stormbook.\n\nconst VALUES = {{\n\t\"formatVersion\": {},\n{}}}\n",
        tuning.format_version(),
        fields.iter().map(|field| entry(field, "\t")).collect::<String>()
    )
}

/// Godot spares a script its warnings only in `res://addons/`, and there only by default. Godot 3 can't parse the
/// annotation, so the generator outside the addon goes without.
fn without_typing_warnings(file: File) -> File {
    if file.name.rsplit_once('.').is_none_or(|(_, ending)| ending != "gd") {
        return file;
    }
    let annotation = format!("@warning_ignore_start(\"{}\")\n", TYPING_WARNINGS.join("\", \""));
    File::new(file.name, [annotation.as_bytes(), &file.bytes].concat())
}

/// A line of a Dictionary.
fn entry(field: &Field, indent: &str) -> String {
    format!("{indent}\"{}\": {},\n", field.declared.key, code(&field.value, indent))
}

fn code(value: &Value, indent: &str) -> String {
    let inner = format!("{indent}\t");
    match value {
        Value::Group(fields) => {
            format!("{{\n{}{indent}}}", fields.iter().map(|field| entry(field, &inner)).collect::<String>())
        }
        Value::List { items, .. } => {
            format!("[{}]", items.iter().map(|item| code(item, indent)).collect::<Vec<_>>().join(", "))
        }
        _ => literal(value, |x, y| format!("{{\"x\": {x}, \"y\": {y}}}"), |points| format!("[{points}]")),
    }
}

/// A `Curve` resource. Loading doesn't work slopes out, so each point carries its own.
fn resource(folder: &str, Baked { key, curve }: &Baked, samples: usize) -> File {
    const LINEAR: u8 = 1;
    let point = |&Key { x, y, slope_in, slope_out }: &Key| {
        let [x, y, slope_in, slope_out] = [x, y, slope_in, slope_out].map(single);
        format!("Vector2({x}, {y}), {slope_in}, {slope_out}, {LINEAR}, {LINEAR}")
    };
    let lowest = curve.iter().map(|key| key.y).fold(0.0, f64::min);
    let highest = curve.iter().map(|key| key.y).fold(1.0, f64::max);
    let (left, right) = (curve[0].x.min(0.0), curve[curve.len() - 1].x.max(1.0));
    let text = format!(
        "[gd_resource type=\"Curve\" format=3]\n\n[resource]\n_limits = [{}]\nbake_resolution = {samples}\n_data = [{}]\npoint_count = {}\n",
        [lowest, highest, left, right].map(single).join(", "),
        curve.iter().map(point).collect::<Vec<_>>().join(", "),
        curve.len()
    );
    File::new(format!("{folder}/{key}{}.tres", if is_device(key) { "_" } else { "" }), text)
}

/// Whether Windows would take a file with this stem for a device.
fn is_device(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || matches!(port, Some("com" | "lpt"))
}
