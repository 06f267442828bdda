//! Unreal's plugin against stand-ins. The checks themselves are in `drivers/component.cpp`.

mod header_tool;

use std::fs;

use serde_json::Value;
use stormbook::export::engine::Engine;

use crate::port::Port;
use crate::tunings::game;

pub fn write_stand_ins(port: &Port) {
    port.write("stand_ins/CoreMinimal.h", include_str!("../stand_ins/CoreMinimal.h"));
    let others = "Editor Engine/DataTable Components/ActorComponent HAL/FileManager HAL/PlatformTime Misc/FileHelper \
                  Misc/Paths Modules/ModuleManager StormbookTuning.generated StormbookWeatherComponent.generated";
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
        ["StormbookTuning", "StormbookWeatherComponent"].map(reflected).concat(),
    );
    port.write("stand_ins/UnrealArchives.h", include_str!("../stand_ins/UnrealArchives.h"));
    port.write("snow.json", game("snow.json").to_json());
    build_with_plugin(&port, "g++", "component", include_str!("../drivers/component.cpp"));
    assert!(port.run("./component").ends_with("All passed.\n"));
}
