//! The hand-off bundles, compiled and run with g++, clang, Mono and Godot.

mod addon;
mod corpus;
mod effects;
mod formats;
mod generators;
mod godot_node;
mod licence;
mod objects;
mod port;
#[path = "../support/mod.rs"]
mod support;
mod terrain;
mod tunings;
mod unity;
mod unreal;

/// Makes three tests of each function that takes an engine.
macro_rules! for_each_engine {
    ($($check:ident),*) => {
        $crate::for_each_engine!(cpp: Unreal; $($check),*);
        $crate::for_each_engine!(csharp: Unity; $($check),*);
        $crate::for_each_engine!(gdscript: Godot; $($check),*);
    };
    ($language:ident: $engine:ident; $($check:ident),*) => {
        mod $language {$(
            #[test]
            fn $check() {
                super::$check(super::Engine::$engine);
            }
        )*}
    };
}
use for_each_engine;
