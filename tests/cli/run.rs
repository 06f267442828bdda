use std::io::Write;
use std::process::{Command, Stdio};

pub struct Outcome {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Outcome {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.output).unwrap_or_else(|_| panic!("no JSON: {}", self.errors))
    }
}

pub fn stormbook(arguments: &[&str]) -> Outcome {
    piped("", arguments)
}

pub fn piped(input: &str, arguments: &[&str]) -> Outcome {
    let mut child = Command::new(env!("CARGO_BIN_EXE_stormbook"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program starts");
    // A command that refuses its arguments ends without reading its input.
    let written = child.stdin.take().expect("a pipe").write_all(input.as_bytes());
    assert!(written.err().is_none_or(|error| error.kind() == std::io::ErrorKind::BrokenPipe));
    let finished = child.wait_with_output().expect("it ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Outcome { status: finished.status.code(), output: text(finished.stdout), errors: text(finished.stderr) }
}
