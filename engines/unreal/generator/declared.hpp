// ---- Every parameter's default and limits, written by Stormbook ----
#pragma once

#include "json.hpp"

namespace stormbook::detail {

// A compiler need take no literal of over 64 KB, even in pieces, so these are joined at run time.
inline constexpr const char* declaredLines[] = {
    // TABLE
};

inline std::string declaredJson() {
    std::string text = "{";
    for (const char* line : declaredLines) text += line;
    return text + "}";
}

inline const Input& declared() {
    static const Input table = Json().parse(*fromUtf8(declaredJson()), 64);
    return table;
}

}  // namespace stormbook::detail
