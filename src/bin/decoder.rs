//! The Web Worker that reads heightmaps. It is a program of its own, so that only those who open a map fetch it.

fn main() {
    stormbook::jobs::heightmap::serve();
}
