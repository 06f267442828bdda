// ---- Every parameter's default and limits, written by Stormbook ----
#pragma once

namespace stormbook::detail {

inline constexpr const char* declaredJson =
    "{"
    // TABLE
    "}";

}  // namespace stormbook::detail
