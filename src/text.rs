//! Conversions of text that need large tables.
//!
//! In the page they are left to the browser, whose own follow the same standards (IEEE 754 and Unicode).
//! Rust's would add 20 KB to the first download. A browser test compares the two.

pub use source::lowercase;

/// Reads a finite number in plain or scientific notation, with nothing around it.
pub fn decimal(text: &str) -> Option<f64> {
    // JavaScript would also take "", " 1" and "0x10".
    let is_plain = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
    is_plain.then(|| source::number_or_nan(text)).filter(|number| number.is_finite())
}

#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod source {
    pub fn number_or_nan(text: &str) -> f64 {
        wasm_bindgen::JsValue::from_str(text).unchecked_into_f64()
    }

    pub fn lowercase(text: &str) -> String {
        js_sys::JsString::from(text).to_lower_case().into()
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
mod source {
    pub fn number_or_nan(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    pub fn lowercase(text: &str) -> String {
        text.to_lowercase()
    }
}
