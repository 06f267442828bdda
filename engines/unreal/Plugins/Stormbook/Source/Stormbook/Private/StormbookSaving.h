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

inline FStormbookSavedWeather Stored(const Places::Saved& From, const Clock::Player& Player)
{
	FStormbookSavedWeather Saved;
	Store(From.shown, Saved);
	for (const Clock::Saved& Other : From.elsewhere) Store(Other, Saved.Elsewhere.AddDefaulted_GetRef());
	Saved.Player = {Player.seconds,      Player.comfort,      Player.health,     Player.sheltered ? 1.0 : 0.0,
					Player.sinceSeconds, Player.sinceComfort, Player.sinceHealth};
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

inline Places::Saved PlacesIn(const FStormbookSavedWeather& From)
{
	Places::Saved Saved;
	Saved.shown = ClockIn(From);
	for (const FStormbookSavedClock& Other : From.Elsewhere) Saved.elsewhere.push_back(ClockIn(Other));
	Saved.isWhole = From.Player.Num() > 0;
	return Saved;
}

/** Fills a new player, who stays fresh if the save has none. Returns nullptr, or says why not. */
inline const char* ReadPlayer(const TArray<double>& Values, Clock::Player& Player)
{
	if (Values.Num() == 0) return nullptr;
	if (Values.Num() != 7) return detail::damagedIn("player");
	Player.seconds = Values[0];
	Player.comfort = Values[1];
	Player.health = Values[2];
	Player.sheltered = Values[3] != 0;
	Player.sinceSeconds = Values[4];
	Player.sinceComfort = Values[5];
	Player.sinceHealth = Values[6];
	return Player.problem();
}
} // namespace stormbook::unreal
