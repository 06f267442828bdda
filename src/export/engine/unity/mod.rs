//! The bundle for Unity.

use super::baked::{Baked, Key};
use super::content::{game_values, item_type, literal, members, pascal_case, single};
use super::expected::self_check;
use super::licence;
use super::template::fill;
use crate::Tuning;
use crate::export::File;
use crate::param::Value;
use crate::plan::Channel;

/// Its assembly is compiled only as a package, so a game that copies the whole bundle into Assets gets no class twice.
const PACKAGE: &str = "Packages/com.stormbook.weather/";

/// Games copy one file.
const GENERATOR: &str = concat!(
    include_str!("generator/Tuning.cs"),
    include_str!("generator/Plan.cs"),
    include_str!("generator/Storm.cs"),
    include_str!("generator/Playhead.cs"),
    include_str!("generator/Clock.cs"),
);

pub fn files(tuning: &Tuning) -> Vec<File> {
    let packaged = |name: &str, text: &str| File::new(format!("{PACKAGE}{name}"), text);
    let tuned = tuned(tuning);
    vec![
        File::new("README.md", include_str!("README.md")),
        File::new("Storm.cs", GENERATOR),
        File::new("StormTuned.cs", tuned.as_str()),
        File::new("StormSelfCheck.cs", self_check(include_str!("StormSelfCheck.cs"), tuning, ('{', '}'))),
        File::new("StormCurves.cs", curves(tuning)),
        packaged("package.json", include_str!("package/package.json")),
        packaged("Runtime/Stormbook.asmdef", include_str!("package/Stormbook.asmdef")),
        packaged("Runtime/Storm.cs", GENERATOR),
        packaged("Runtime/StormTuned.cs", &tuned),
        packaged("Runtime/StormbookWeather.cs", include_str!("package/StormbookWeather.cs")),
        packaged("Samples~/SunAndFog/SunAndFog.cs", include_str!("package/SunAndFog.cs")),
        licence(PACKAGE),
    ]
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
    fill(include_str!("StormTuned.cs"), &[("VALUES", &(version + &assignments))])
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
        include_str!("StormCurves.cs"),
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
