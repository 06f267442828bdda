// SPDX-License-Identifier: MIT
// From the generator's saves to the reflected ones, and back.
#pragma once

#include "StormbookSavedWeather.h"

namespace stormbook::unreal
{
inline void Store(const Clock::Saved& From, FStormbookSavedClock& Into)
{
	Into.Version = From.version;
	Into.Seconds = From.seconds;
	Into.WorldSeed = From.worldSeed;
	Into.Place = UTF8_TO_TCHAR(From.place.c_str());
	Into.State = UTF8_TO_TCHAR(From.state.c_str());
	for (const Clock::Cue& Cue : From.cues) Into.Cues.Add(FStormbookCue::FromCue(Cue));
}

inline FStormbookSavedWeather Stored(const Places::Saved& From)
{
	FStormbookSavedWeather Saved;
	Store(From.shown, Saved);
	for (const Clock::Saved& Other : From.elsewhere) Store(Other, Saved.Elsewhere.AddDefaulted_GetRef());
	detail::visitPlayer(From.player, [&](const char*, double Member) { Saved.Player.Add(Member); });
	return Saved;
}

inline Clock::Saved ClockIn(const FStormbookSavedClock& From)
{
	Clock::Saved Saved;
	Saved.version = From.Version;
	Saved.seconds = From.Seconds;
	Saved.worldSeed = From.WorldSeed;
	Saved.place = TCHAR_TO_UTF8(*From.Place);
	Saved.state = TCHAR_TO_UTF8(*From.State);
	for (const FStormbookCue& Cue : From.Cues) Saved.cues.push_back(Cue.ToCue());
	return Saved;
}

/** Fills a new save, whose player stays fresh if the struct has none. Returns nullptr, or says why not. */
inline const char* ReadPlaces(const FStormbookSavedWeather& From, Places::Saved& Saved)
{
	Saved.shown = ClockIn(From);
	for (const FStormbookSavedClock& Other : From.Elsewhere) Saved.elsewhere.push_back(ClockIn(Other));
	Saved.isWhole = From.Player.Num() > 0 || From.Elsewhere.Num() > 0;
	const double* Numbers = From.Player.GetData();
	return detail::readPlayerList(std::vector<double>(Numbers, Numbers + From.Player.Num()), Saved.player);
}
} // namespace stormbook::unreal
