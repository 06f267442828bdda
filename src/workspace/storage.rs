//! Where text is kept between visits.

/// Text by key, like the browser's `localStorage`. Other tabs may change it at any time.
pub trait Storage {
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores text under a key. On an error, what was there stays.
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    /// Forgets a key.
    fn remove(&self, key: &str);
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// There is no room.
    #[error("This browser's storage is full")]
    Full,
    /// The browser allows none.
    #[error("This browser's storage is blocked")]
    Blocked,
}
