//! Unity's package, built as Unity builds it: by Roslyn, an assembly at a time, for the editor and for a game.
//!
//! The tests of its behaviour are in C#, in `objects/unity/`.

use std::collections::BTreeSet;
use std::fs;

use stormbook::export::engine::{Engine, bundle, unity_meta};
use stormbook::{Clock, Cue, Tuning};

use crate::port::{Port, tool};
use crate::tunings::{game, open_world};

const PACKAGE: &str = "Packages/com.stormbook.weather";
/// Unity 2021.3 has C# 9.
const ROSLYN: &str = "csc -nologo -langversion:9 -warnaserror -optimize -define:UNITY_5_3_OR_NEWER";
const OPEN_WORLD: &str = include_str!("../data/day/open-world.json");

/// The clock that `Host` in `SavingTests.cs` has.
fn host() -> Clock {
    let mut clock = game("survival.json").clock_in("coast", 9).expect("a place");
    clock.jump_to(180_000.0).expect("a good time");
    clock.hold("hurricane", 3.0, 30.0).expect("a good hold");
    clock.cue(&Cue::release(3100.0, 60.0)).expect("a good cue");
    clock.advance_to(180_900.5).expect("a good time");
    clock
}

/// The survival game's bundle, with the engine's stand-ins as libraries.
fn project() -> Option<Port> {
    tool("csc")?;
    let port = Port::new(&game("survival.json"), Engine::Unity)?;
    port.write("UnityEngine.cs", include_str!("stand_ins/UnityEngine.cs"));
    port.write("UnityEditor.cs", include_str!("stand_ins/UnityEditor.cs"));
    port.write("partial-tuning.json", include_str!("../corpus/partial-tuning.json"));
    port.write("released.json", include_str!("../lasting/saved-games/1.json"));
    port.write("released-tuning.json", include_str!("../lasting/saved-games/1-tuning.json"));
    port.write("from-rust.json", serde_json::to_string(&host().save()).expect("JSON"));
    for name in ["snow.json", "large-game.json"] {
        port.write(name, game(name).to_json());
    }
    port.write("open-world.json", OPEN_WORLD);
    for file in fs::read_dir("tests/engines/objects/unity").expect("the folder").flatten() {
        port.write(&format!("Assets/{}", file.file_name().display()), fs::read(file.path()).expect("a file"));
    }
    port.run("mcs -target:library UnityEngine.cs");
    port.run("mcs -target:library -r:UnityEngine.dll UnityEditor.cs");
    Some(port)
}

/// Builds the package and then the game with the sample, and returns what its tests print.
fn play(port: &Port, flags: &str) -> String {
    let compiler = format!("{ROSLYN} -r:UnityEngine.dll {flags}");
    port.run(&format!("{compiler} -target:library -out:Stormbook.dll {PACKAGE}/Runtime/*.cs"));
    port.run(&format!(
        "{compiler} -r:Stormbook.dll -out:game.exe Assets/*.cs {PACKAGE}/Samples~/SunAndFog/*.cs"
    ));
    port.run("mono game.exe")
}

#[test]
fn the_package_in_the_editor() {
    let Some(port) = project() else { return };
    let printed = play(&port, "-define:UNITY_EDITOR -r:UnityEditor.dll");
    assert!(printed.contains("passed ARecompileKeepsTheTimeTheCuesAndThePlayer"), "{printed}");
}

#[test]
fn the_package_in_a_built_game() {
    let Some(port) = project() else { return };
    let printed = play(&port, "");
    assert!(printed.contains("passed ALogIsInTheProjectOrInABuildsOwnData"), "{printed}");

    let saved = serde_json::from_slice(&fs::read(port.path("from-unity.json")).unwrap()).unwrap();
    let mut loaded = game("survival.json").clock(0);
    loaded.load(&saved).unwrap();
    assert_eq!(loaded.save(), host().save());
    assert_is_the_library_s_day(&fs::read_to_string(port.path("whole-day.csv")).unwrap());
}

/// The log that `ItLogsAWholeDay` in `DayTests.cs` writes.
fn assert_is_the_library_s_day(log: &str) {
    let mut clock = Tuning::from_json(OPEN_WORLD).expect("a tuning").clock_in("pass", 1).expect("a place");
    clock.begin_at(Some(21.0), "winter").expect("a good start");
    clock.set_driver("altitude", 900.0).expect("a driver");
    let headings: Vec<&str> = log.lines().next().expect("headings").split(',').collect();
    for row in log.lines().skip(1) {
        let cell = |key: &str| {
            let column = headings.iter().position(|heading| *heading == key).expect(key);
            row.split(',').nth(column).expect("a cell").parse::<f64>().expect("a number")
        };
        let weather = clock.advance_to(cell("seconds")).expect("a good time");
        let own = ["temperature", "snowfall", "rainfall", "snowDepth", "windFrom"];
        let channels = own.into_iter().zip(weather.own().iter().copied()).chain([("fog", weather.fog)]);
        for (key, level) in clock.drivers().chain(channels) {
            assert!((cell(key) - level).abs() < 1e-6, "{key} is {level} in {row}");
        }
        assert_eq!(row.rsplit(',').nth(3), Some(clock.state()), "{row}");
    }
}

#[test]
fn the_plain_classes_compile_beside_a_game_that_has_the_same_names() {
    let Some(port) = project() else { return };
    let files = "Storm.cs StormTuned.cs StormSelfCheck.cs StormCurves.cs Assets/OwnClasses.cs";
    port.run(&format!("{ROSLYN} -r:UnityEngine.dll -target:library {files}"));
}

#[test]
fn the_self_check_notices_a_change_to_any_part_of_the_day() {
    let Some(port) = Port::new(&open_world(), Engine::Unity) else { return };
    port.write("UnityEngine.cs", include_str!("stand_ins/UnityEngine.cs"));
    port.write("Tampering.cs", include_str!("drivers/Tampering.cs"));
    let files = "UnityEngine.cs Tampering.cs Storm.cs StormTuned.cs StormSelfCheck.cs StormCurves.cs";
    port.run(&format!("mcs -warnaserror -define:UNITY_5_3_OR_NEWER -out:tampering.exe {files}"));
    port.run("mono tampering.exe");
}

#[test]
fn everything_in_the_package_has_a_meta_file_whose_guid_never_changes() {
    let guids = |tuning: &Tuning| {
        let files = bundle(tuning, Engine::Unity);
        let guid_of = |path: &str| {
            let meta = files.iter().find(|file| file.name == format!("{PACKAGE}/{path}.meta")).expect(path);
            unity_meta::guid_in(str::from_utf8(&meta.bytes).unwrap()).expect(path).to_owned()
        };
        let inside = files.iter().filter_map(|file| file.name.strip_prefix(PACKAGE)?.strip_prefix('/'));
        let (metas, assets): (Vec<_>, Vec<_>) = inside.partition(|name| name.ends_with(".meta"));
        let all = assets.into_iter().chain(["Runtime", "Samples~/SunAndFog"]);
        assert_eq!(all.map(guid_of).collect::<BTreeSet<_>>().len(), metas.len(), "{metas:?}");
        // Games' scenes and assembly definitions hold these.
        ["Runtime/StormbookWeather.cs", "Runtime/Stormbook.asmdef", "Samples~/SunAndFog/SunAndFog.cs"]
            .map(guid_of)
    };
    for tuning in [Tuning::default(), game("snow.json")] {
        assert_eq!(
            guids(&tuning),
            [
                "ed48c33f1944ed2c9faeac67b1b0fc49",
                "23cc3e7b6bf714550d384583dc8c9ecf",
                "4d66c3b7cec91f32b678498b56a935ae",
            ]
        );
    }
}
