//! Sharing work among cores.

/// Maps items in order, on all cores where there are threads.
pub fn parallel_map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "parallel")]
    {
        use rayon::prelude::*;
        items.into_par_iter().map(work).collect()
    }
    #[cfg(not(feature = "parallel"))]
    items.into_iter().map(work).collect()
}

/// How many threads [`parallel_map`] uses.
pub fn thread_count() -> usize {
    cfg_select! {
        feature = "parallel" => { rayon::current_num_threads() }
        _ => { 1 }
    }
}
