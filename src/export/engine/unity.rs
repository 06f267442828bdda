//! The bundle for Unity.

use heck::ToUpperCamelCase;

use super::baked::{Baked, Key};
use super::content::{game_values, literal, members, single};
use super::expected::self_check;
use super::template::{copied, fill, joined, source, within};
use super::types::{Language, Member, Type, fill_types};
use super::{licence, rules, unity_meta};
use crate::Tuning;
use crate::export::File;
use crate::param::Value;
use crate::plan::Channel;

/// Its assembly is compiled only as a package, so a game that copies the whole bundle into Assets gets no class twice.
const PACKAGE: &str = "Packages/com.stormbook.weather/";

const CSHARP: Language = Language {
    indent: "    ",
    body,
    declare: |name, body| format!("[Serializable]\npublic class {name} : Part\n{{\n{body}}}\n"),
};

pub fn files(tuning: &Tuning) -> Vec<File> {
    let runtime = [File::new("Storm.cs", generator()), File::new("StormTuned.cs", tuned(tuning))];
    let self_check = self_check(source!("unity/StormSelfCheck.cs"), tuning, ('{', '}'));
    let mut files = copied!("unity":
        "README.md",
        "Packages/com.stormbook.weather/package.json",
        "Packages/com.stormbook.weather/Runtime/GameFiles.cs",
        "Packages/com.stormbook.weather/Runtime/HostTime.cs",
        "Packages/com.stormbook.weather/Runtime/LiveFile.cs",
        "Packages/com.stormbook.weather/Runtime/Place.cs",
        "Packages/com.stormbook.weather/Runtime/Places.cs",
        "Packages/com.stormbook.weather/Runtime/SavedGame.cs",
        "Packages/com.stormbook.weather/Runtime/Stormbook.asmdef",
        "Packages/com.stormbook.weather/Runtime/StormbookWeather.cs",
        "Packages/com.stormbook.weather/Runtime/WeatherDrivers.cs",
        "Packages/com.stormbook.weather/Runtime/WeatherLog.cs",
        "Packages/com.stormbook.weather/Runtime/WeatherSettings.cs",
        "Packages/com.stormbook.weather/Samples~/SunAndFog/SunAndFog.cs",
    );
    files.push(licence(PACKAGE));
    files.extend(within(&format!("{PACKAGE}Runtime/"), &runtime));
    files.extend(unity_meta::files(PACKAGE, &files));
    files.extend(runtime);
    files.push(File::new("StormSelfCheck.cs", self_check));
    files.push(File::new("StormCurves.cs", curves(tuning)));
    files
}

fn generator() -> String {
    let table = rules::table("  ").replace('"', "\"\"");
    joined(&[
        source!("unity/generator/Input.cs"),
        &fill_types(source!("unity/generator/Tuning.cs"), &CSHARP),
        source!("unity/generator/Weather.cs"),
        source!("unity/generator/Rows.cs"),
        source!("unity/generator/Day.cs"),
        source!("unity/generator/Plan.cs"),
        source!("unity/generator/Luck.cs"),
        source!("unity/generator/Drift.cs"),
        source!("unity/generator/Backdrop.cs"),
        source!("unity/generator/Walk.cs"),
        source!("unity/generator/Tick.cs"),
        source!("unity/generator/Storm.cs"),
        source!("unity/generator/clock/Cues.cs"),
        source!("unity/generator/clock/World.cs"),
        source!("unity/generator/clock/LiveStorm.cs"),
        source!("unity/generator/clock/Schedule.cs"),
        source!("unity/generator/clock/States.cs"),
        source!("unity/generator/clock/Playhead.cs"),
        source!("unity/generator/clock/Tails.cs"),
        source!("unity/generator/clock/Moment.cs"),
        source!("unity/generator/clock/Outlook.cs"),
        source!("unity/generator/clock/History.cs"),
        source!("unity/generator/clock/GameLevels.cs"),
        source!("unity/generator/clock/Levels.cs"),
        source!("unity/generator/clock/Ease.cs"),
        source!("unity/generator/clock/Clock.cs"),
        source!("unity/generator/clock/Events.cs"),
        source!("unity/generator/clock/StateEvents.cs"),
        source!("unity/generator/clock/Forecast.cs"),
        source!("unity/generator/clock/Directing.cs"),
        source!("unity/generator/clock/Drivers.cs"),
        source!("unity/generator/clock/Saving.cs"),
        source!("unity/generator/clock/Player.cs"),
        source!("unity/generator/saved/Saved.cs"),
        source!("unity/generator/saved/Words.cs"),
        source!("unity/generator/saved/StateWriter.cs"),
        source!("unity/generator/saved/StateReader.cs"),
        source!("unity/generator/Spelling.cs"),
        source!("unity/generator/Json.cs"),
        source!("unity/generator/Reader.cs"),
        source!("unity/generator/Relations.cs"),
        &fill(source!("unity/generator/Declared.cs"), &[("TABLE", &table)]),
    ])
}

fn body(members: &[Member]) -> String {
    let field = |Member { declared, holds, default }: &Member| {
        let start = match holds {
            Type::Struct(name) => format!("new {name}()"),
            Type::List(_) => "{ }".to_owned(),
            _ => code(default),
        };
        format!(
            "/// <summary>{}</summary>\npublic {} {} = {start};\n",
            declared.help,
            type_name(holds),
            declared.key
        )
    };
    let binding = |member: &Member| format!("    binder.Member(\"{0}\", ref {0});\n", member.declared.key);
    format!(
        "{}\ninternal override void Members(Binder binder)\n{{\n{}}}\n",
        members.iter().map(field).collect::<String>(),
        members.iter().map(binding).collect::<String>()
    )
}

fn type_name(holds: &Type) -> String {
    match holds {
        Type::Whole => "int".to_owned(),
        Type::Number => "double".to_owned(),
        Type::Switch => "bool".to_owned(),
        Type::Text => "string".to_owned(),
        Type::Curve => "Point[]".to_owned(),
        Type::Struct(name) => name.clone(),
        Type::List(item) => format!("{}[]", type_name(item)),
    }
}

fn code(value: &Value) -> String {
    literal(value, |x, y| format!("new Point({x}, {y})"), |points| format!("new Point[] {{ {points} }}"))
}

fn tuned(tuning: &Tuning) -> String {
    let assignment = |(path, value): &(String, Value)| match value {
        Value::List { items, .. } => format!("Resize(ref {path}, {});\n", items.len()),
        _ => format!("{path} = {};\n", code(value)),
    };
    let version = format!("tuning.formatVersion = {};\n", tuning.format_version());
    let assignments: String = members("tuning", &game_values(tuning)).iter().map(assignment).collect();
    fill(source!("unity/StormTuned.cs"), &[("VALUES", &(version + &assignments))])
}

/// An own channel's key might be no good as a method's name, so those go by a switch.
fn curves(tuning: &Tuning) -> String {
    let method = |baked: &Baked| {
        format!("public static AnimationCurve {}() => {};\n", baked.key.to_upper_camel_case(), curve(baked))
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
