// ---- Arithmetic that keeps its bits under any compiler's flags ----
#pragma once

#include <cmath>

namespace stormbook::detail {

// One rounding can decide a storm's last tick. Passing a value through here keeps the compiler from
// fusing or reordering the sum around it, whatever its floating-point flags.
inline double rounded(double value) {
    volatile double stored = value;
    return stored;
}

// base + one * other
inline double added(double base, double one, double other) { return rounded(base + rounded(one * other)); }

// Some share of the way from one value to another.
inline double towards(double from, double to, double share) { return added(from, rounded(to - from), share); }

// A true division, which a fast-math build can't turn into a product.
inline double over(double above, double below) { return rounded(rounded(above) / rounded(below)); }

inline double fraction(double value) { return rounded(value - std::floor(value)); }

inline double secondsOf(double minutes) { return rounded(minutes * 60); }

inline double positive(double value) { return value > 0 ? value : 0; }
inline double lesser(double one, double other) { return one < other ? one : other; }
inline double greater(double one, double other) { return one > other ? one : other; }
inline double asShare(double value) { return lesser(positive(value), 1); }

}  // namespace stormbook::detail
