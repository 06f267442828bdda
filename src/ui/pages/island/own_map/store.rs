//! The heightmap files that this browser keeps, by their checksums. They are too large for the storage that
//! holds the tunings, and so are in IndexedDB.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "stormbook";
/// Each value is a list of the file and the time at which it was stored.
const STORE: &str = "heightmaps";
/// A file that no tuning in the library names is kept this long, since Undo or a link may bring it back.
const GRACE_MILLISECONDS: f64 = 30.0 * 24.0 * 3600.0 * 1000.0;

thread_local! {
    /// The files that the browser would not keep.
    static UNSTORED: RefCell<Vec<(String, Blob)>> = const { RefCell::new(Vec::new()) };
}

pub async fn get(checksum: &str) -> Option<Blob> {
    let unstored = UNSTORED.with_borrow(|files| files.iter().find(|(other, _)| other == checksum).cloned());
    if let Some((_, file)) = unstored {
        return Some(file);
    }
    let entry = result_of(&store().await.ok()?.get(&checksum.into()).ok()?).await.ok()?;
    entry.dyn_into::<Array>().ok()?.get(0).dyn_into().ok()
}

/// Says whether the file will outlive the tab.
pub async fn put(checksum: &str, file: &Blob) -> bool {
    let write = async {
        let store = store().await?;
        store.put_with_key(&Array::of2(file, &Date::now().into()), &checksum.into())?;
        // Only the whole transaction finds out that the disk is full.
        let transaction = store.transaction();
        JsFuture::from(Promise::new(&mut |done, failed| {
            transaction.set_oncomplete(Some(&done));
            transaction.set_onabort(Some(&failed));
        }))
        .await
    };
    let is_stored = write.await.is_ok();
    if !is_stored {
        UNSTORED.with_borrow_mut(|files| files.push((checksum.to_owned(), file.clone())));
    }
    is_stored
}

/// Deletes the old files whose checksums are not in use.
pub async fn tidy(in_use: &[String]) -> Result<(), JsValue> {
    for key in Array::from(&result_of(&store().await?.get_all_keys()?).await?) {
        if key.as_string().is_some_and(|checksum| !in_use.contains(&checksum)) {
            let entry: Array = result_of(&store().await?.get(&key)?).await?.dyn_into()?;
            if entry.get(1).as_f64().is_some_and(|stored| Date::now() - stored > GRACE_MILLISECONDS) {
                result_of(&store().await?.delete(&key)?).await?;
            }
        }
    }
    Ok(())
}

/// The store, in a transaction of its own.
async fn store() -> Result<IdbObjectStore, JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let request = opening.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        _ = request
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref::<Function>()));
    let database: IdbDatabase = result_of(&opening).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite);
    // It closes once the transaction is over, and so never blocks a later release's upgrade.
    database.close();
    transaction?.object_store(STORE)
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let answered = Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    });
    JsFuture::from(answered).await?;
    request.result()
}
