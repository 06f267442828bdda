// ---- Every parameter's default and limits, written by Stormbook ----
#pragma once

#include "json.hpp"

namespace stormbook::detail {

inline constexpr const char* declaredJson =
    "{"
    // TABLE
    "}";

inline const Input& declared() {
    static const Input table = Json().parse(*fromUtf8(declaredJson), 64);
    return table;
}

}  // namespace stormbook::detail
