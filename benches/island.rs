//! The island benchmark, which has no cases yet.

fn main() {}
