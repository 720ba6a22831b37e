//! The page's calls as a WebAssembly module. Internal to Pravidla.
//!
//! `crates/web/site/worker.js` is the other side. Bytes cross in one buffer: the worker writes the name of a call,
//! a space and the request, and reads the answer from the same place.
#![expect(unsafe_code, reason = "exports and imports need fixed names; there is no `unsafe` block")]

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use api::{Api, Control, Progress};

thread_local! {
    static API: Api = Api::default();
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Returns whether the time is up.
    safe fn report(done: u32, total: u32) -> bool;
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by `{"answer": …}` or `{"objection": …}`, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    let request = String::from_utf8(BUFFER.take()).unwrap_or_default();
    let (name, body) = request.split_once(' ').unwrap_or_default();
    let stop = Arc::new(AtomicBool::new(false));
    let report = |Progress { done, total }| stop.store(report(done, total), Ordering::Relaxed);
    let control = Control { stop: stop.clone(), report: &report };
    let reply = match API.with(|api| api.call(name, body.as_bytes(), &control)) {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(objection) => serde_json::json!({"objection": objection}).to_string(),
    };
    let length = reply.len();
    BUFFER.set(reply.into_bytes());
    length
}
