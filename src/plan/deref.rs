//! A row holds its parameters whole and derefs to them, so a formula can read a new one with no change to the row.

/// Lets a row be read as the parameters that it was made from.
macro_rules! derefs_to_parameters {
    ($($row:ty => $parameters:ty),*) => {$(
        impl std::ops::Deref for $row {
            type Target = $parameters;

            #[inline]
            fn deref(&self) -> &$parameters {
                &self.parameters
            }
        }
    )*};
}

pub(super) use derefs_to_parameters;
