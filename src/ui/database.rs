//! What the browser keeps that isn't text, in IndexedDB.

use idb::{Database, Error, ObjectStore, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

/// Values by text keys. Each store has a database of its own, so that adding one upgrades no other.
pub struct Store {
    pub database: &'static str,
    pub name: &'static str,
}

impl Store {
    /// None too if the browser allows no database.
    pub async fn get(&self, key: &str) -> Option<JsValue> {
        let (_transaction, store) = self.open().await.ok()?;
        store.get(JsValue::from(key)).ok()?.await.ok()?
    }

    pub async fn keys(&self) -> Result<Vec<String>, Error> {
        let (_transaction, store) = self.open().await?;
        Ok(store.get_all_keys(None, None)?.await?.iter().filter_map(JsValue::as_string).collect())
    }

    /// Says whether the value will outlive the tab.
    pub async fn put(&self, key: &str, value: &JsValue) -> bool {
        let write = async {
            let (transaction, store) = self.open().await?;
            store.put(value, Some(&key.into()))?;
            // Only the whole transaction finds out that the disk is full.
            transaction.await
        };
        write.await.is_ok_and(|result| result.is_committed())
    }

    pub async fn delete(&self, key: &str) -> Result<(), Error> {
        let (_transaction, store) = self.open().await?;
        store.delete(JsValue::from(key))?.await
    }

    async fn open(&self) -> Result<(Transaction, ObjectStore), Error> {
        let layout =
            Database::builder(self.database).version(1).add_object_store(ObjectStore::builder(self.name));
        let database = layout.build().await?;
        let transaction = database.transaction(&[self.name], TransactionMode::ReadWrite)?;
        // It closes once the transaction is over, and so never blocks a later release's upgrade.
        database.close();
        let store = transaction.object_store(self.name)?;
        Ok((transaction, store))
    }
}
