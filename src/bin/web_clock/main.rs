//! The clock for web games, which `scripts/pack-npm` makes into an npm package. Its comments become the package's
//! TypeScript docs.

mod clock;
mod player;
mod values;

fn main() {}
