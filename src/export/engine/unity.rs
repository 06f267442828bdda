//! The bundle for Unity.

use super::baked::{Baked, Key};
use super::content::{game_values, item_type, literal, members, pascal_case, single};
use super::expected::self_check;
use super::licence;
use super::template::{copied, fill, joined, source, within};
use crate::Tuning;
use crate::export::File;
use crate::param::Value;
use crate::plan::Channel;

/// Its assembly is compiled only as a package, so a game that copies the whole bundle into Assets gets no class twice.
const PACKAGE: &str = "Packages/com.stormbook.weather/";

pub fn files(tuning: &Tuning) -> Vec<File> {
    let runtime = [File::new("Storm.cs", generator()), File::new("StormTuned.cs", tuned(tuning))];
    let self_check = self_check(source!("unity/StormSelfCheck.cs"), tuning, ('{', '}'));
    let mut files = copied!("unity":
        "README.md",
        "Packages/com.stormbook.weather/package.json",
        "Packages/com.stormbook.weather/Runtime/Stormbook.asmdef",
        "Packages/com.stormbook.weather/Runtime/StormbookWeather.cs",
        "Packages/com.stormbook.weather/Samples~/SunAndFog/SunAndFog.cs",
    );
    files.push(licence(PACKAGE));
    files.extend(within(&format!("{PACKAGE}Runtime/"), &runtime));
    files.extend(runtime);
    files.push(File::new("StormSelfCheck.cs", self_check));
    files.push(File::new("StormCurves.cs", curves(tuning)));
    files
}

fn generator() -> String {
    joined(&[
        source!("unity/generator/Tuning.cs"),
        source!("unity/generator/Plan.cs"),
        source!("unity/generator/Storm.cs"),
        source!("unity/generator/Playhead.cs"),
        source!("unity/generator/Clock.cs"),
    ])
}

fn tuned(tuning: &Tuning) -> String {
    let assignment = |(path, value): &(String, Value)| {
        let code = match value {
            Value::List { items, blank, .. } if blank.fields().is_empty() => {
                format!("new string[{}]", items.len())
            }
            Value::List { items, .. } => {
                let item = item_type(path.rsplit('.').next().unwrap_or_default());
                format!(
                    "new Tuning.{item}[] {{ {} }}",
                    vec![format!("new Tuning.{item}()"); items.len()].join(", ")
                )
            }
            _ => literal(
                value,
                |x, y| format!("new Point({x}, {y})"),
                |points| format!("new[] {{ {points} }}"),
            ),
        };
        format!("{path} = {code};\n")
    };
    let version = format!("tuning.formatVersion = {};\n", tuning.format_version());
    let assignments: String = members("tuning", &game_values(tuning)).iter().map(assignment).collect();
    fill(source!("unity/StormTuned.cs"), &[("VALUES", &(version + &assignments))])
}

/// An own channel's key might be no good as a method's name, so those go by a switch.
fn curves(tuning: &Tuning) -> String {
    let method = |baked: &Baked| {
        format!("public static AnimationCurve {}() => {};\n", pascal_case(&baked.key), curve(baked))
    };
    let case = |baked: &Baked| format!("case \"{}\": return {};\n", baked.key, curve(baked));
    let (built_in, own): (Vec<_>, Vec<_>) =
        Baked::shown_storm(tuning).into_iter().partition(|baked| Channel::built_in(&baked.key).is_some());
    fill(
        source!("unity/StormCurves.cs"),
        &[
            ("CURVES", &Baked::curves(tuning).iter().map(method).collect::<String>()),
            ("STORM", &built_in.iter().map(method).collect::<String>()),
            ("OWN", &own.iter().map(case).collect::<String>()),
        ],
    )
}

fn curve(baked: &Baked) -> String {
    let keyframe = |&Key { x, y, slope_in, slope_out }: &Key| {
        format!("\n    new Keyframe({}f)", [x, y, slope_in, slope_out].map(single).join("f, "))
    };
    format!("new AnimationCurve({})", baked.curve.iter().map(keyframe).collect::<Vec<_>>().join(","))
}
