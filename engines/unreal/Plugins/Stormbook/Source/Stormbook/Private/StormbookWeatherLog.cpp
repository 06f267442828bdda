// SPDX-License-Identifier: MIT
#include "StormbookWeatherLog.h"

#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "StormbookShared.h"

void FStormbookWeatherLog::Add(const stormbook::Clock& Clock, const FString& Path, double EverySeconds)
{
	if (Path.IsEmpty()) return;
	const double Now = Clock.seconds();
	const bool bIsNew = Path != OpenPath || Now < LastSeconds;
	if (!bIsNew && (Now == LastSeconds || Now < LastSeconds + EverySeconds)) return;
	LastSeconds = Now;
	if (bIsNew)
	{
		OpenPath = Path;
		ChooseColumns(Clock);
	}
	else if (!(Start == Clock.start())) CountRetune();
	Start = Clock.start();

	const bool bIsWritten = FFileHelper::SaveStringToFile(
		bIsNew ? Header() + Row(Clock) : Row(Clock), *stormbook::unreal::InProject(Path),
		FFileHelper::EEncodingOptions::ForceAnsi, &IFileManager::Get(), bIsNew ? FILEWRITE_None : FILEWRITE_Append);
	if (!bIsWritten && !bHasWarned)
	{
		UE_LOG(LogStormbook, Warning, TEXT("Can't write the log %s."), *Path);
	}
	bHasWarned = !bIsWritten;
}

void FStormbookWeatherLog::ChooseColumns(const stormbook::Clock& Clock)
{
	Channels = {"intensity", "sky",   "cumulus", "rain",     "lightning", "wind",
				"fog",       "surge", "tide",    "seaLevel", "ripCurrent"};
	for (const stormbook::Tuning::OwnChannel& Own : Clock.tuning().ownChannels) Channels.push_back(Own.key);
	Drivers.clear();
	// The notebook tells the start from these two.
	if (Clock.usesTheDay() || !(Clock.start() == stormbook::Clock::Start())) Drivers = {"hour", "year"};
	for (const stormbook::Tuning::Driver& Own : Clock.tuning().drivers) Drivers.push_back(Own.key);
	bHasState = !Clock.tuning().states.empty();
}

FString FStormbookWeatherLog::Header() const
{
	FString Text = TEXT("seconds");
	for (const std::vector<std::string>* Keys : {&Channels, &Drivers})
	{
		for (const std::string& Key : *Keys) Text += FString::Printf(TEXT(",%s"), UTF8_TO_TCHAR(Key.c_str()));
	}
	if (bHasState) Text += TEXT(",state");
	return Text + TEXT(",retunes,worldSeed,place\n");
}

FString FStormbookWeatherLog::Row(const stormbook::Clock& Clock) const
{
	FString Text = FString::Printf(TEXT("%.9f"), Clock.seconds());
	for (const std::string& Key : Channels)
	{
		Text += TEXT(",");
		if (const double* Level = Clock.channel(Key)) Text += FString::Printf(TEXT("%.6f"), *Level);
	}
	for (const std::string& Key : Drivers)
	{
		Text += TEXT(",");
		if (const std::optional<double> Value = Clock.driver(Key)) Text += FString::Printf(TEXT("%.6f"), *Value);
	}
	if (bHasState) Text += FString::Printf(TEXT(",%s"), UTF8_TO_TCHAR(Clock.state()));
	return Text +
		   FString::Printf(TEXT(",%d,%d,%s\n"), Retunes, Clock.worldSeed(), UTF8_TO_TCHAR(Clock.place().c_str()));
}
