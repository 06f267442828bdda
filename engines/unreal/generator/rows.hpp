// ---- The items of a tuning that have terms, conditions or gains, each with what is worked out from it ----
#pragma once

#include "lookup.hpp"

namespace stormbook::detail {

// What a term or a condition reads: a channel, a driver, or neither.
struct Source {
    std::size_t slot = none, driver = none;

    // A channel comes first, since before format 3 an own one may be keyed hour or year.
    Source(const Tuning& tuning, std::string_view key)
        : slot(slotOf(tuning, key)), driver(slot == none ? driverOf(tuning, key) : none) {}

    bool isGiven() const { return slot != none || driver != none; }

    double read(const Levels& levels, const Drivers& drivers) const {
        return slot != none ? levels.at[slot] : drivers.at[driver];
    }
};

// One term of an own channel, or of fair weather.
struct TermRow {
    Source source, times;
    Curve curve;
    bool change;
};

// The fair weather of one channel.
struct FairRow {
    std::size_t slot;
    std::vector<TermRow> termRows;

    FairRow(const Tuning& tuning, const Tuning::FairWeather& fair) : slot(slotOf(tuning, fair.key)) {
        for (const auto& term : fair.terms)
            termRows.push_back({{tuning, term.source}, {tuning, term.times}, term.curve, false});
    }

    double sum(const Drivers& drivers) const {
        double total = 0;
        for (const TermRow& term : termRows) {
            const double times = term.times.isGiven() ? drivers.at[term.times.driver] : 1;
            total = added(total, held(term.curve, drivers.at[term.source.driver]), times);
        }
        return total;
    }
};

struct OwnRow : Tuning::OwnChannel {
    std::vector<TermRow> termRows;
    bool stores;
    double pace = 1;
    // A bit for each driver that it follows with no memory, directly or through other channels.
    std::uint32_t followsDrivers = 0;

    OwnRow(const Tuning& tuning, const std::vector<OwnRow>& earlier, double tickMinutes)
        : OwnChannel(tuning.ownChannels[earlier.size()]), stores(sameKey(mode, "store")) {
        if (minutes > 0)
            pace = stores ? over(1, 1 + over(tickMinutes, minutes)) : over(tickMinutes, minutes + tickMinutes);
        for (const auto& term : terms)
            termRows.push_back({{tuning, term.source}, {tuning, term.times}, term.curve, term.change});
        if (hasMemory()) return;
        for (const TermRow& term : termRows) {
            for (const Source& source : {term.source, term.times}) {
                if (source.driver != none) followsDrivers |= 1u << source.driver;
                if (source.slot != none && source.slot >= FirstOwn)
                    followsDrivers |= earlier[source.slot - FirstOwn].followsDrivers;
            }
        }
    }

    bool isImmediate() const { return !stores && minutes == 0; }

    // Whether its value depends on any tick but its own.
    bool hasMemory() const {
        return !isImmediate() || std::any_of(terms.begin(), terms.end(), [](const auto& term) { return term.change; });
    }

    // The sum of its terms.
    double input(const Levels& now, const Levels& before, const Drivers& drivers, double ticksPerMinute) const {
        double sum = 0;
        for (const TermRow& term : termRows) {
            double x = term.source.read(now, drivers);
            if (term.change) x = rounded(rounded(x - before.at[term.source.slot]) * ticksPerMinute);
            const double y = held(term.curve, x);
            sum = term.times.isGiven() ? added(sum, y, term.times.read(now, drivers)) : rounded(sum + y);
        }
        return sum;
    }

    // Its value a tick later.
    double next(double value, double given, double tickMinutes) const {
        if (stores) return clamped(rounded(added(value, given, tickMinutes) * pace));
        return clamped(isImmediate() ? given : towards(value, given, pace));
    }

    double clamped(double value) const { return wraps ? value : lesser(greater(value, min), max); }

    // A value as a game is given it. Only here is an angle wrapped, so that it never jumps between ticks.
    double reported(double value) const {
        if (!wraps) return value;
        const double turn = rounded(max - min);
        return added(min, fraction(over(value - min, turn)), turn);
    }

    // The reported value some share of the way from one to another. An angle goes the short way round.
    double mixed(double from, double to, double share) const {
        const double turn = rounded(max - min);
        const double wholeTurns = wraps ? std::floor(over(to - from, turn) + 0.5) : 0;
        return reported(added(from, added(rounded(to - from), -wholeTurns, turn), share));
    }
};

struct StateRow : Tuning::State {
    std::vector<Source> sources;  // of each condition

    StateRow(const Tuning& tuning, const Tuning::State& state) : State(state) {
        for (const auto& condition : where) sources.emplace_back(tuning, condition.source);
    }

    // Whether all of its conditions hold, given a way to read their sources.
    template <class Read>
    bool holds(Read read) const {
        constexpr double slack = 1e-9;
        for (std::size_t i = 0; i < sources.size(); ++i) {
            const double value = read(sources[i]), least = where[i].min, most = where[i].max;
            const bool isEnough = value >= rounded(least - slack), isNotTooMuch = value <= rounded(most + slack);
            // Bounds that are the other way round pass midnight, or the year's end.
            if (!(least > most ? isEnough || isNotTooMuch : isEnough && isNotTooMuch)) return false;
        }
        return true;
    }
};

// How much of each channel a storm has. One that is switched off has 0.
struct Gains {
    Levels scales{};
    bool scalesOwn = false;

    // Those of a calm.
    Gains() {
        for (double& scale : scales.at) scale = 1;
    }

    Gains times(const Tuning& tuning, const std::vector<Tuning::Gain>& list) const {
        Gains product = *this;
        for (const Tuning::Gain& gain : list) product.scales.at[slotOf(tuning, gain.key)] *= gain.gain;
        const auto scalesIt = [](double scale) { return scale != 1; };
        product.scalesOwn = std::any_of(product.scales.at + FirstOwn, product.scales.at + SlotCount, scalesIt);
        return product;
    }
};

// One of the seven, held to what it can be.
inline double possible(std::size_t slot, double level) { return slot <= Cumulus ? asShare(level) : positive(level); }

}  // namespace stormbook::detail
