//! The bundle for Godot.

use super::content::{Baked, Key, game_values, literal, single};
use super::expected::self_check;
use crate::Tuning;
use crate::export::File;
use crate::param::Value;
use crate::tuning::FORMAT_VERSION;

pub fn files(tuning: &Tuning) -> Vec<File> {
    let tuned = format!(
        "# The values of tuning.json, written by Stormbook.\n\nconst VALUES = {{\n\t\"formatVersion\": {FORMAT_VERSION},\n{}}}\n",
        entries(&game_values(tuning), "\t")
    );
    let mut files = vec![
        File::new("README.md", include_str!("README.md")),
        File::new("storm.gd", include_str!("storm.gd")),
        File::new("tuned.gd", tuned),
        File::new("self_check.gd", self_check(include_str!("self_check.gd"), tuning, ('[', ']'))),
    ];
    files.extend(Baked::curves(tuning).iter().map(|baked| resource("curves", baked)));
    files.extend(Baked::shown_storm(tuning).iter().map(|baked| resource("shown_storm", baked)));
    files
}

/// A group as the lines of a Dictionary.
fn entries(group: &Value, indent: &str) -> String {
    let curve = |points: Vec<(String, String)>| {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{{\"x\": {x}, \"y\": {y}}}")).collect();
        format!("[{}]", points.join(", "))
    };
    let mut text = String::new();
    for field in group.fields() {
        let value = match &field.value {
            inner @ Value::Group(_) => format!("{{\n{}{indent}}}", entries(inner, &format!("{indent}\t"))),
            leaf => literal(leaf, curve),
        };
        text += &format!("{indent}\"{}\": {value},\n", field.declared.key);
    }
    text
}

/// A `Curve` resource. Loading doesn't work slopes out, so each point carries its own.
fn resource(folder: &str, Baked { key, curve }: &Baked) -> File {
    const LINEAR: u8 = 1;
    let point = |&Key { x, y, slope_in, slope_out }: &Key| {
        let [x, y, slope_in, slope_out] = [x, y, slope_in, slope_out].map(single);
        format!("Vector2({x}, {y}), {slope_in}, {slope_out}, {LINEAR}, {LINEAR}")
    };
    let highest = curve.iter().map(|key| key.y).fold(1.0, f64::max);
    let (left, right) = (curve[0].x.min(0.0), curve[curve.len() - 1].x.max(1.0));
    let text = format!(
        "[gd_resource type=\"Curve\" format=3]\n\n[resource]\n_limits = [{}]\n_data = [{}]\npoint_count = {}\n",
        [0.0, highest, left, right].map(single).join(", "),
        curve.iter().map(point).collect::<Vec<_>>().join(", "),
        curve.len()
    );
    File::new(format!("{folder}/{key}.tres"), text)
}
