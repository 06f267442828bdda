//! One corpus of cases, run by the library and by every port. `tests/corpus/README.md` describes a case.

mod case;
mod library;
mod limits;
mod promises;
mod random;
mod running;

use stormbook::Tuning;
use stormbook::export::engine::Engine;

use self::case::{Case, stored};
use self::library::Library;
use crate::port::{Port, tool};

/// The cases that are kept as data, those at every declared limit, and seeded random ones.
fn all_cases() -> Vec<Case> {
    [stored(), limits::cases(), random::cases(), running::cases()].into_iter().flatten().collect()
}

/// Holds a driver's answers, one a step, to those of the library and to those that are recorded.
fn assert_answers(cases: &[Case], answers: &[&str]) {
    assert_eq!(answers.len(), cases.iter().map(|case| case.steps.len()).sum::<usize>());
    let mut library = Library::default();
    let mut answers = answers.iter();
    let mut faults = Vec::new();
    for case in cases {
        let answers: Vec<&str> = answers.by_ref().take(case.steps.len()).copied().collect();
        faults.extend(promises::broken(case, &answers).map(|fault| format!("{}: {fault}", case.name)));
        let steps = case.steps.iter().zip(answers);
        let found: Vec<_> =
            steps.filter_map(|(step, answer)| step.fault(answer, &library.answer(step))).collect();
        faults.extend(found.first().map(|fault| format!("{}: {fault}", case.name)));
    }
    assert!(faults.is_empty(), "{} of {} cases differ:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

/// Builds an engine's driver with the first commands, and runs the cases with the last.
fn assert_agrees(engine: Engine, cases: &[Case], commands: &[&str]) {
    let Some(port) = Port::new(&Tuning::default(), engine) else { return };
    port.write("corpus.cpp", include_str!("../drivers/corpus.cpp"));
    port.write("Corpus.cs", include_str!("../drivers/Corpus.cs"));
    port.write("UnityEngine.cs", include_str!("../stand_ins/UnityEngine.cs"));
    port.write("corpus.gd", include_str!("../drivers/corpus.gd"));
    let mut orders = String::new();
    for (number, step) in cases.iter().flat_map(|case| &case.steps).enumerate() {
        orders += &step.order;
        if let Some(file) = &step.file {
            port.write(&format!("files/{number}"), file);
            orders += &format!(" files/{number}");
        }
        orders.push('\n');
    }
    port.write("orders.txt", orders);
    let printed: String = commands.iter().map(|command| port.run(command)).collect();
    assert_answers(cases, &printed.lines().filter_map(|line| line.strip_prefix('>')).collect::<Vec<_>>());
}

#[test]
fn the_library_gives_the_recorded_answers() {
    let cases = all_cases();
    let mut library = Library::default();
    let answers: Vec<String> =
        cases.iter().flat_map(|case| &case.steps).map(|step| library.answer(step)).collect();
    assert_answers(&cases, &answers.iter().map(String::as_str).collect::<Vec<_>>());
}

const CPP: &str = "g++ -std=c++17 -fno-exceptions -fno-rtti corpus.cpp -o corpus";

#[test]
fn cpp() {
    let build = format!("{CPP} -O1 -fsanitize=undefined -fno-sanitize-recover -D_GLIBCXX_ASSERTIONS");
    assert_agrees(Engine::Unreal, &all_cases(), &[&build, "./corpus"]);
}

#[test]
fn cpp_with_fast_maths_and_fused_multiply_add() {
    let build = format!("{CPP} -O3 -ffast-math -ffp-contract=fast -march=native");
    let cases: Vec<Case> = stored().into_iter().chain(random::games()).chain(running::games()).collect();
    assert_agrees(Engine::Unreal, &cases, &[&build, "./corpus"]);
}

#[test]
fn csharp() {
    let build = "mcs -optimize -checked -warnaserror -out:corpus.exe Storm.cs UnityEngine.cs Corpus.cs";
    assert_agrees(Engine::Unity, &all_cases(), &[build, "mono corpus.exe"]);
}

#[test]
fn csharp_compiled_by_roslyn() {
    let Some(_) = tool("csc") else { return };
    let build =
        "csc -nologo -langversion:9 -optimize -warnaserror -out:corpus.exe Storm.cs UnityEngine.cs Corpus.cs";
    let cases: Vec<Case> = stored().into_iter().chain(running::games()).collect();
    assert_agrees(Engine::Unity, &cases, &[build, "mono corpus.exe"]);
}

#[test]
fn godot_4() {
    assert_agrees(Engine::Godot, &all_cases(), &["godot --headless --quit -s corpus.gd"]);
}

#[test]
fn godot_3() {
    let cases: Vec<Case> =
        [stored(), limits::cases(), random::games(), running::games()].into_iter().flatten().collect();
    assert_agrees(Engine::Godot, &cases, &["godot3-server --quit -s corpus.gd"]);
}
