//! The population benchmark, which has no cases yet.

fn main() {}
