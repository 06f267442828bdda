//! Builds and runs an engine's generator. The benchmark uses this too.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use stormbook::Tuning;
use stormbook::export::engine::{Engine, bundle};
use tempfile::TempDir;

/// What a driver is asked to do. Each writes `output.bin`, a run of doubles:
///
/// 1. every sample of `seeds` storms, spread over the whole range of seeds;
/// 2. each strike, and the weather on every `every`th frame, of `seconds` cut into `frames`;
/// 3. what those frames allocated;
/// 4. a 1 for each of four bad times refused, then the weather;
/// 5. the weather after going back and jumping on to 34% of `seconds`, and the strikes of one more advance;
/// 6. a 1 for refusing an empty tuning, and the seconds that steps 2 and 5 took.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub seeds: u32,
    pub seconds: u32,
    pub frames: u32,
    pub every: u32,
}

/// Unreal builds with clang everywhere but on Windows, and each of these warns of things that the other doesn't.
#[allow(dead_code, reason = "the benchmark has no use for it")]
pub fn cpp_compilers() -> impl Iterator<Item = &'static str> {
    ["g++", "clang++"].into_iter().filter(|name| tool(name).is_some())
}

/// Finds a program on the path or where scripts/install-engines puts it. A missing one is an error
/// in CI, and elsewhere is reported.
pub fn tool(name: &str) -> Option<PathBuf> {
    let home = || Some(env::home_dir()?.join(".cache"));
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(home).unwrap_or_default();
    let cache = env::var_os("STORMBOOK_CACHE").map_or(cache.join("stormbook"), PathBuf::from);
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = ["godot4", "roslyn"].map(|own| cache.join(own)).into_iter().chain(env::split_paths(&path));
    let found = folders.map(|folder| folder.join(name)).find(|program| program.is_file());
    if found.is_none() {
        let message = format!("{name} is not installed; scripts/install-engines installs it");
        assert!(env::var("CI").as_deref() != Ok("true"), "{message}");
        // The test harness hides what `eprintln!` writes in a test that passes.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        writeln!(std::io::stderr(), "SKIPPED {test}: {message}").expect("standard error is open");
    }
    found
}

/// A bundle on disk, with the tools to run it.
pub struct Port {
    engine: Engine,
    folder: TempDir,
}

impl Port {
    /// None if the engine's tools are missing.
    pub fn new(tuning: &Tuning, engine: Engine) -> Option<Self> {
        let port = Self::empty(engine)?;
        for file in bundle(tuning, engine) {
            port.write(&file.name, file.bytes);
        }
        Some(port)
    }

    /// The same with no bundle in it.
    pub fn empty(engine: Engine) -> Option<Self> {
        let tools: &[&str] = match engine {
            Engine::Unreal => &["g++"],
            Engine::Unity => &["mcs", "mono"],
            Engine::Godot => &["godot", "godot3-server"],
        };
        tools.iter().try_for_each(|name| tool(name).map(drop))?;
        Some(Self { engine, folder: tempfile::tempdir().expect("a temporary folder") })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a folder"))
            .and_then(|()| fs::write(path, bytes))
            .expect("room");
    }

    /// Runs a command of plain words in the bundle's folder. Either way, it returns all that was printed.
    pub fn try_run(&self, command: &str) -> Result<String, String> {
        let mut words = command.split_whitespace();
        let name = words.next().expect("a program");
        let program =
            name.strip_prefix("./").map_or_else(|| tool(name).expect("a tool"), |own| self.path(own));
        let folder: &Path = self.folder.path();
        // Godot keeps settings and logs, which don't belong in the home folder of whoever runs the tests.
        let homes = ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, folder));
        let ran =
            Command::new(program).args(words).current_dir(folder).envs(homes).output().expect("it starts");
        let printed = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
        // Godot goes on after an error in a script.
        if ran.status.success() && !printed.contains("SCRIPT ERROR") { Ok(printed) } else { Err(printed) }
    }

    pub fn run(&self, command: &str) -> String {
        self.try_run(command).unwrap_or_else(|printed| panic!("{command}\n{printed}"))
    }

    /// Has Godot's editor export the folder as a game's pack, and runs that where it can see no other file.
    #[allow(dead_code, reason = "the benchmark has no use for it")]
    pub fn run_in_exported_pack(&self, arguments: &str) -> String {
        self.run_in_pack_of("export_filter=\"all_resources\"", arguments)
    }

    /// The same with the lines of an export preset that choose its files.
    pub fn run_in_pack_of(&self, choice: &str, arguments: &str) -> String {
        let preset = format!(
            "[preset.0]\nname=\"Game\"\nplatform=\"Linux\"\n{choice}\ninclude_filter=\"\"\nexclude_filter=\"\"\n\
             [preset.0.options]\nbinary_format/architecture=\"x86_64\"\n"
        );
        self.write("export_presets.cfg", preset);
        let shipped = Self { engine: self.engine, folder: tempfile::tempdir().expect("a temporary folder") };
        self.run("godot --headless --export-pack Game game.pck");
        fs::copy(self.path("game.pck"), shipped.path("game.pck")).expect("the pack");
        shipped.run(&format!("godot --headless --main-pack game.pck --quit-after 1000 {arguments}"))
    }

    /// Adds the driver and compiles it. `flags` are for g++.
    pub fn build_driver(&self, flags: &str) {
        match self.engine {
            Engine::Unreal => {
                self.write("driver.cpp", include_str!("released/driver.cpp"));
                self.run(&format!("g++ -std=c++17 {flags} driver.cpp -o driver"));
            }
            Engine::Unity => {
                self.write("Driver.cs", include_str!("released/Driver.cs"));
                self.run(
                    "mcs -optimize -checked -warnaserror -out:driver.exe Storm.cs StormTuned.cs Driver.cs",
                );
            }
            Engine::Godot => self.write("driver.gd", include_str!("released/driver.gd")),
        }
    }

    /// Runs the driver. It returns the output, and apart from it the two times.
    pub fn play(&self, Play { seeds, seconds, frames, every }: Play) -> (Vec<f64>, [f64; 2]) {
        let program = match self.engine {
            Engine::Unreal => "./driver",
            Engine::Unity => "mono driver.exe",
            Engine::Godot => "godot3-server -s driver.gd",
        };
        self.run(&format!("{program} {seeds} {seconds} {frames} {every}"));
        let bytes = fs::read(self.path("output.bin")).expect("the driver's output");
        let mut output: Vec<f64> =
            bytes.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect();
        let took = output.split_off(output.len() - 2).try_into().expect("two times");
        (output, took)
    }
}
