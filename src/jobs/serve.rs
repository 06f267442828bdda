//! The worker's side of the conversation.
//!
//! It sends `"ready BUILD"` once, since messages that arrive before it has loaded are lost. Then it
//! answers each request, in order, with bytes. A number is progress, and `"failed WHY"` is its last word.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{BUILD, Job, climate, export, island, population, timeline};

/// A job that has arrived, of a kind not yet known.
pub struct Request<'a> {
    name: &'a str,
    body: &'a [u8],
}

impl Request<'_> {
    /// Runs the job if it is a `J`.
    pub fn answer<J: Job>(&self) -> Option<Vec<u8>> {
        (self.name == J::NAME).then(|| {
            let job: J = postcard::from_bytes(self.body).expect("the page is of the same build");
            postcard::to_allocvec(&job.run()).expect("a reply is plain data")
        })
    }
}

/// Starts to answer the page.
pub fn serve() {
    std::panic::set_hook(Box::new(|panic| send(&format!("failed {panic}").into())));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let reply = Uint8Array::from(&answer(&Uint8Array::new(&event.data()).to_vec())[..]);
        _ = scope().post_message_with_transfer(&reply, &js_sys::Array::of1(&reply.buffer()));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&format!("ready {BUILD}").into());
}

/// Tells the page how far the current job has got, from 0 to 1.
pub fn report_progress(share: f64) {
    send(&share.into());
}

fn answer(message: &[u8]) -> Vec<u8> {
    let (name, body) = postcard::take_from_bytes(message).expect("a request begins with its name");
    let request = Request { name, body };
    let groups = [population::answer, export::answer, timeline::answer, island::answer, climate::answer];
    groups.iter().find_map(|answer| answer(&request)).expect("every job is listed in its file's `answer`")
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &JsValue) {
    // With the page gone there is nobody left to tell.
    _ = scope().post_message(message);
}
