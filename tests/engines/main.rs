//! The hand-off bundles, compiled and run with g++, Mono and Godot.
#![cfg(feature = "export")]

mod formats;
mod generators;
mod port;
