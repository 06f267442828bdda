// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "storm.hpp"

/** Writes the weather as a CSV file, for the notebook to compare with its plots. */
class FStormbookWeatherLog
{
public:
	/** Adds a row if one is due. The file begins again if time has gone back, since its rows would then match nothing.
	 */
	void Add(const stormbook::Clock& Clock, const FString& Path, double EverySeconds);

	/** The notebook compares only the rows from before the first. */
	void CountRetune() { ++Retunes; }

private:
	void ChooseColumns(const stormbook::Clock& Clock);
	FString Header() const;
	FString Row(const stormbook::Clock& Clock) const;

	FString OpenPath;
	// Those of the tuning that the file began with. One that a retune takes away has empty cells.
	std::vector<std::string> Channels;
	std::vector<std::string> Drivers;
	bool bHasState = false;
	// No column names the start, so another one counts as a retune.
	stormbook::Clock::Start Start;
	double LastSeconds = 0;
	int32 Retunes = 0;
	bool bHasWarned = false;
};
