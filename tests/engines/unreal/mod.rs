//! Unreal's plugin against stand-ins. The checks themselves are in `drivers/component*`.

mod header_tool;

use std::fs;

use serde_json::{Value, json};
use stormbook::Cue;
use stormbook::export::engine::Engine;

use crate::port::Port;
use crate::tunings::{game, open_world};

pub fn write_stand_ins(port: &Port) {
    port.write("stand_ins/CoreMinimal.h", include_str!("../stand_ins/CoreMinimal.h"));
    let others = "Editor Engine/DataTable Components/ActorComponent HAL/FileManager HAL/PlatformTime Misc/FileHelper \
                  Misc/Paths Modules/ModuleManager StormbookTuning.generated StormbookSavedWeather.generated \
                  StormbookWeatherComponent.generated";
    for header in others.split(' ') {
        port.write(&format!("stand_ins/{header}.h"), "#include <CoreMinimal.h>\n");
    }
}

/// The folder of the module that the plugin's manifest names.
fn module(port: &Port) -> String {
    let manifest = fs::read(port.path("Plugins/Stormbook/Stormbook.uplugin")).expect("the manifest");
    let plugin: Value = serde_json::from_slice(&manifest).expect("JSON");
    format!("Plugins/Stormbook/Source/{}", plugin["Modules"][0]["Name"].as_str().expect("a name"))
}

/// Compiles a program with all of the plugin in one unit, as Unreal's build tool does. g++ builds it for the editor,
/// and clang as a packaged game.
pub fn build_with_plugin(port: &Port, compiler: &str, name: &str, program: &str) {
    write_stand_ins(port);
    let module = module(port);
    let mut unit = String::new();
    for file in fs::read_dir(port.path(&format!("{module}/Private"))).expect("the sources") {
        let path = file.expect("a file").path();
        if path.extension().is_some_and(|ending| ending == "cpp") {
            unit += &format!("#include {path:?}\n");
        }
    }
    // Beside the bundle's own copy of storm.hpp, it would find that one too.
    port.write(&format!("game/{name}.cpp"), unit + program);
    port.run(&format!(
        "{compiler} -std=c++20 -fno-exceptions -fno-rtti -Wall -Wshadow -Wundef -Werror -DUE_BUILD_SHIPPING=0 \
         -DWITH_EDITOR={} -I {module}/Public -I stand_ins game/{name}.cpp -o {name}",
        u8::from(compiler == "g++")
    ));
}

#[test]
fn the_component_in_a_running_game() {
    let Some(port) = Port::new(&game("survival.json"), Engine::Unreal) else { return };
    let reflected = |header| {
        let text = fs::read_to_string(port.path(&format!("{}/Public/{header}.h", module(&port)))).unwrap();
        header_tool::reflection(&text.replace('\r', ""))
    };
    port.write(
        "stand_ins/Reflection.inc",
        ["StormbookTuning", "StormbookSavedWeather"].map(reflected).concat(),
    );
    port.write("stand_ins/UnrealArchives.h", include_str!("../stand_ins/UnrealArchives.h"));
    port.write("game/component_checks.h", include_str!("../drivers/component_checks.h"));
    port.write("game/component_network.h", include_str!("../drivers/component_network.h"));
    port.write("game/component_places.h", include_str!("../drivers/component_places.h"));
    port.write("game/component_saves.h", include_str!("../drivers/component_saves.h"));
    write_inputs(&port);
    build_with_plugin(&port, "g++", "component", include_str!("../drivers/component.cpp"));
    assert!(port.run("./component").ends_with("All passed.\n"));

    // The component took up a Rust server's save, played on, and wrote its own as Unreal's converter would.
    let mut server = server();
    let mut client = game("survival.json").clock(0);
    let answer = fs::read(port.path("from_unreal.json")).unwrap();
    client.load(&serde_json::from_slice(&answer).unwrap()).unwrap();
    assert_eq!((client.seconds(), client.place()), (5600.0, "highlands"));
    for seconds in [5600.0, 6030.0, 20_000.0] {
        assert_eq!(client.advance_to(seconds), server.advance_to(seconds));
    }
}

#[test]
fn the_component_through_a_whole_day() {
    let Some(port) = Port::new(&open_world(), Engine::Unreal) else { return };
    port.write("game/component_checks.h", include_str!("../drivers/component_checks.h"));
    build_with_plugin(&port, "g++", "day", include_str!("../drivers/component_day.cpp"));
    assert!(port.run("./day").ends_with("All passed.\n"));

    let log = fs::read_to_string(port.path("log.csv")).expect("the log");
    let rows: Vec<Vec<&str>> = log.lines().map(|row| row.split(',').collect()).collect();
    let ending = ",windFrom,hour,year,cloud,breeze,veer,damp,altitude,state,retunes,worldSeed,place";
    assert!(rows[0].join(",").ends_with(ending) && rows.len() == 201, "{:?}", rows[0]);
    let mut clock = open_world().clock_in("pass", open_world().world_seed()).expect("a place");
    for row in &rows[1..] {
        let cell = |key: &str| {
            let column = rows[0].iter().position(|other| *other == key).expect("a column");
            row[column].parse::<f64>().expect("a number")
        };
        let weather = clock.advance_to(cell("seconds")).expect("a good time");
        let channels = [("wind", weather.wind), ("fog", weather.fog), ("windFrom", weather.own()[4])];
        for (key, value) in clock.drivers().chain(channels) {
            assert!((cell(key) - value).abs() < 1e-6, "{key} in {row:?}");
        }
        assert_eq!(row[row.len() - 4], clock.state(), "{row:?}");
    }
}

/// A clock in a held storm, with its release still to come.
fn server() -> stormbook::Clock {
    let mut clock = game("survival.json").clock_in("highlands", 9).expect("a place");
    clock.cue(&Cue::hold(80.0, "hurricane", 3.0, 20.0)).expect("a good cue");
    clock.cue(&Cue::release(100.0, 60.0)).expect("a good cue");
    clock.jump_to(5000.0).expect("a good time");
    clock
}

fn write_inputs(port: &Port) {
    port.write("from_rust.json", json!(server().save()).to_string());
    port.write("godot.json", include_str!("saves/godot.json"));
    port.write("unity.json", include_str!("saves/unity.json"));
    for name in ["snow.json", "match.json"] {
        port.write(name, game(name).to_json());
    }
    for name in ["1-tuning.json", "1.json", "1.expected.json"] {
        port.write(
            &format!("released/{name}"),
            fs::read(format!("tests/lasting/saved-games/{name}")).expect("a sample"),
        );
    }
}
