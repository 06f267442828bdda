//! The worker's side of the conversation.
//!
//! It sends `"ready BUILD"` once, since messages that arrive before it has loaded are lost. Then it
//! answers each request, in order, with bytes. A number is progress, and `"failed WHY"` is its last word.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::BUILD;

/// Answers each message of the page with some bytes.
pub(super) fn listen(answer: fn(&JsValue) -> Vec<u8>) {
    std::panic::set_hook(Box::new(|panic| send(&format!("failed {panic}").into())));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let reply = Uint8Array::from(&answer(&event.data())[..]);
        _ = scope().post_message_with_transfer(&reply, &js_sys::Array::of1(&reply.buffer()));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&format!("ready {BUILD}").into());
}

/// Tells the page how far the current job has got, from 0 to 1.
pub fn report_progress(share: f64) {
    send(&share.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &JsValue) {
    // With the page gone there is nobody left to tell.
    _ = scope().post_message(message);
}
