//! The page's side of the conversation with its Web Workers. The other side is in `jobs::serve`.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use futures::channel::oneshot;
use js_sys::Uint8Array;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent};

use crate::jobs::heightmap::{Decoded, ReadHeightmap};
use crate::jobs::{BUILD, Job};
use crate::ui::dom::give_way;

/// Why a job has no reply.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorkerError {
    /// It was cancelled, which is nothing to report.
    #[error("The job was cancelled.")]
    Cancelled,
    /// The worker died or could not start. The next job starts a new one.
    #[error("A background worker failed ({0}).")]
    Failed(String),
}

/// A worker that starts with its first job and runs its jobs in order.
#[derive(Clone, Default)]
pub struct Worker {
    state: Rc<RefCell<State>>,
    program: Program,
}

/// Which program a worker runs.
#[derive(Clone, Copy, Default)]
enum Program {
    #[default]
    Jobs,
    Decoder,
}

#[derive(Default)]
struct State {
    running: Option<Running>,
    ready: bool,
    /// The first of these is with the worker, once it is ready.
    queue: VecDeque<Pending>,
    watchdog: Option<TimeoutHandle>,
}

struct Running {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(Event)>,
}

struct Pending {
    request: Uint8Array,
    /// A file to send along.
    file: Option<Blob>,
    patience: Duration,
    progress: Option<RwSignal<f64>>,
    reply: oneshot::Sender<Result<Uint8Array, WorkerError>>,
}

thread_local! {
    static WORKERS: RefCell<Vec<(String, Worker)>> = RefCell::default();
}

impl Worker {
    /// The worker of this name. It outlives pages, and so does whatever it has cached.
    pub fn named(name: &str) -> Self {
        WORKERS.with_borrow_mut(|workers| {
            let index = workers.iter().position(|(other, _)| other == name).unwrap_or_else(|| {
                workers.push((name.to_owned(), Self::default()));
                workers.len() - 1
            });
            workers[index].1.clone()
        })
    }

    /// One worker for each core, within reason, all called after some name.
    pub fn for_each_core(name: &str) -> Vec<Self> {
        const MOST_WORKERS: usize = 8;
        let cores = window().navigator().hardware_concurrency() as usize;
        (0..cores.clamp(1, MOST_WORKERS)).map(|index| Self::named(&format!("{name} {index}"))).collect()
    }

    /// Queues a job at once, whether or not its reply is awaited yet.
    pub fn run<J: Job>(&self, job: &J) -> impl Future<Output = Result<J::Reply, WorkerError>> + use<J> {
        self.run_with_progress(job, None)
    }

    /// Queues a job, and passes on what it gives to `report_progress`.
    pub fn run_with_progress<J: Job>(
        &self,
        job: &J,
        progress: Option<RwSignal<f64>>,
    ) -> impl Future<Output = Result<J::Reply, WorkerError>> + use<J> {
        let reply = self.send(job, progress);
        async move {
            let bytes = reply.await?.to_vec();
            // Copying a large reply, reading it and showing it each take a good part of a frame.
            let is_large = bytes.len() > 4_000_000;
            if is_large {
                give_way().await;
            }
            let reply = decode(&bytes);
            if is_large {
                give_way().await;
            }
            reply
        }
    }

    /// Reads a heightmap on a worker of its own, whose memory is given back afterwards. WebAssembly's never shrinks.
    pub async fn read_heightmap(job: &ReadHeightmap, file: Blob) -> Result<Decoded, WorkerError> {
        const PATIENCE: Duration = Duration::from_secs(180);
        let worker = Self { program: Program::Decoder, ..Self::default() };
        let request = postcard::to_allocvec(job).expect("a job is plain data");
        let reply = worker.enqueue(&request, Some(file), PATIENCE, None).await;
        worker.stop();
        decode(&reply.unwrap_or(Err(WorkerError::Cancelled))?.to_vec())
    }

    /// Makes a file on a worker of its own. The bytes stay out of the page's own memory too.
    pub async fn make_file(job: &impl Job<Reply = ByteBuf>) -> Result<Uint8Array, WorkerError> {
        const LONGEST_LENGTH: u32 = 5;
        let worker = Self::default();
        let reply = worker.send(job, None).await;
        worker.stop();
        let reply = reply?;
        // On the wire, the bytes follow their length.
        let length: u32 = decode(&reply.subarray(0, LONGEST_LENGTH).to_vec())?;
        Ok(reply.subarray(reply.length() - length, reply.length()))
    }

    fn send<J: Job>(
        &self,
        job: &J,
        progress: Option<RwSignal<f64>>,
    ) -> impl Future<Output = Result<Uint8Array, WorkerError>> + use<J> {
        let request = postcard::to_allocvec(&(J::NAME, job)).expect("a job is plain data");
        let reply = self.enqueue(&request, None, Duration::from_secs(J::PATIENCE_SECONDS), progress);
        async move { reply.await.unwrap_or(Err(WorkerError::Cancelled)) }
    }

    /// Cancels every job at once, and frees the worker's memory.
    pub fn stop(&self) {
        self.end(&WorkerError::Cancelled);
    }

    fn enqueue(
        &self,
        request: &[u8],
        file: Option<Blob>,
        patience: Duration,
        progress: Option<RwSignal<f64>>,
    ) -> oneshot::Receiver<Result<Uint8Array, WorkerError>> {
        let (reply, receiver) = oneshot::channel();
        let mut state = self.state.borrow_mut();
        state.queue.push_back(Pending { request: request.into(), file, patience, progress, reply });
        let is_next = state.queue.len() == 1;
        let is_running = state.running.is_some();
        drop(state);
        if !is_running && self.start().is_none() {
            self.fail("the browser would not start it");
        } else if is_next {
            self.send_next();
        }
        receiver
    }

    fn start(&self) -> Option<()> {
        let selector = match self.program {
            Program::Jobs => "meta[name=stormbook-worker]",
            Program::Decoder => "meta[name=stormbook-decoder]",
        };
        let address = document().query_selector(selector).ok().flatten()?.get_attribute("content")?;
        // The one-file notebook holds its workers in blobs, which take no query and are never stale.
        let joint = if address.contains('?') { '&' } else { '?' };
        let query =
            if address.starts_with("blob:") { String::new() } else { format!("{joint}build={BUILD}") };
        let worker = web_sys::Worker::new(&(address + &query)).ok()?;
        let this = self.clone();
        let listener =
            Closure::<dyn Fn(Event)>::new(move |event: Event| match event.dyn_ref::<MessageEvent>() {
                Some(message) => this.receive(&message.data()),
                None => {
                    event.prevent_default();
                    this.fail("it crashed, or its files could not be loaded");
                }
            });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        self.state.borrow_mut().running = Some(Running { worker, _listener: listener });
        Some(())
    }

    fn receive(&self, message: &JsValue) {
        if let Some(share) = message.as_f64() {
            if let Some(progress) = self.state.borrow().queue.front().and_then(|pending| pending.progress) {
                progress.try_set(share);
            }
            return self.wind_watchdog();
        }
        match message.as_string().as_deref().and_then(|text| text.split_once(' ')) {
            Some(("ready", BUILD)) => self.state.borrow_mut().ready = true,
            Some(("ready", _)) => return self.fail("Stormbook has been updated: reload the page"),
            Some((_, reason)) => return self.fail(reason),
            None => {
                if let Some(pending) = self.state.borrow_mut().queue.pop_front() {
                    _ = pending.reply.send(Ok(Uint8Array::new(message)));
                }
            }
        }
        self.send_next();
    }

    fn send_next(&self) {
        if let State { running: Some(running), ready: true, queue, .. } = &*self.state.borrow()
            && let Some(Pending { request, file, .. }) = queue.front()
        {
            let message: JsValue =
                file.as_ref().map_or_else(|| request.into(), |file| js_sys::Array::of2(request, file).into());
            _ = running.worker.post_message_with_transfer(&message, &js_sys::Array::of1(&request.buffer()));
        }
        self.wind_watchdog();
    }

    /// A worker that the browser ends for want of memory sends no event, so silence must do.
    fn wind_watchdog(&self) {
        const LOADING: Duration = Duration::from_secs(60);
        let this = self.clone();
        let mut state = self.state.borrow_mut();
        if let Some(watchdog) = state.watchdog.take() {
            watchdog.clear();
        }
        if let Some(pending) = state.queue.front() {
            let patience = if state.ready { pending.patience } else { LOADING };
            state.watchdog =
                set_timeout_with_handle(move || this.fail("it stopped answering"), patience).ok();
        }
    }

    fn fail(&self, reason: &str) {
        self.end(&WorkerError::Failed(reason.to_owned()));
    }

    fn end(&self, error: &WorkerError) {
        let State { running, queue, watchdog, .. } = self.state.take();
        if let Some(Running { worker, .. }) = running {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        if let Some(watchdog) = watchdog {
            watchdog.clear();
        }
        for pending in queue {
            _ = pending.reply.send(Err(error.clone()));
        }
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, WorkerError> {
    postcard::from_bytes(bytes).map_err(|_| WorkerError::Failed("its reply is unreadable".to_owned()))
}
