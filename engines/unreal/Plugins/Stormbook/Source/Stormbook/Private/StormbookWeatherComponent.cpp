// SPDX-License-Identifier: MIT
#include "StormbookWeatherComponent.h"

#include "HAL/FileManager.h"
#include "HAL/PlatformTime.h"
#include "Misc/FileHelper.h"
#include "StormbookShared.h"
#include "storm_tuned.hpp"

#if WITH_EDITOR
#include "Editor.h"
#endif

using stormbook::unreal::InProject;
using stormbook::unreal::IsTaken;

UStormbookWeatherComponent::UStormbookWeatherComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
}

#if WITH_EDITOR
// The editor slows to a few frames a second behind another window, which is where it is while a slider is dragged.
void UStormbookWeatherComponent::BeginPlay()
{
	Super::BeginPlay();
	if (!GEditor) return;
	GEditor->ShouldDisableCPUThrottlingDelegates.Add(
		UEditorEngine::FShouldDisableCPUThrottling::CreateWeakLambda(this, [this] { return !TuningFile.IsEmpty(); }));
}

void UStormbookWeatherComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	if (!GEditor) return;
	GEditor->ShouldDisableCPUThrottlingDelegates.RemoveAll(
		[this](const UEditorEngine::FShouldDisableCPUThrottling& Each) { return Each.IsBoundToObject(this); });
}
#endif

void UStormbookWeatherComponent::TickComponent(float DeltaTime, ELevelTick TickType,
											   FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
#if !UE_BUILD_SHIPPING
	if (FPlatformTime::Seconds() >= NextLook)
	{
		NextLook = FPlatformTime::Seconds() + 0.2;
		Reload();
	}
#endif
	if (bPlaying && !GetClock().problem()) Advance(DeltaTime * TimeScale);
}

// Nothing is read before it is needed, so another actor may ask before this one has begun play.
stormbook::Clock& UStormbookWeatherComponent::GetClock()
{
	if (!bHasStarted && !Reload()) IsTaken(Play(stormbook::tuned()));
	bHasStarted = true;
	if (WorldSeed != PlayedWorldSeed || Place != PlayedPlace) IsTaken(Play(Played));
	return Clock;
}

bool UStormbookWeatherComponent::Reload()
{
	stormbook::Tuning Values;
	return File.ReadIfChanged(TuningFile, Values) && IsTaken(Play(Values));
}

const char* UStormbookWeatherComponent::Play(const stormbook::Tuning& Given)
{
	PlayedWorldSeed = WorldSeed;
	PlayedPlace = Place;
	stormbook::Tuning Values = Given;
	if (WorldSeed >= 0) Values.worldSeed = WorldSeed;
	if (bStartWithStorm)
	{
		const std::string First = Values.kinds.empty() ? "storm" : Values.kinds[0].key;
		Values.schedule.cues.push_back(
			stormbook::Clock::Cue::start(0, Values.kind.empty() ? First : Values.kind, Values.seed));
	}
	stormbook::Clock Next(Values, Values.worldSeed, TCHAR_TO_UTF8(*Place));
	if (const char* Problem = Next.load(Clock.save())) return Problem;
	Clock = Next;
	Played = Given;
	bHasStarted = true;
	LoggedSeconds = -1;
	LoggedWorld = FString::Printf(TEXT(",%.0f,"), static_cast<double>(Values.worldSeed)) + Place;
	LoggedKeys = {"intensity", "sky",   "cumulus", "rain",     "lightning", "wind",
				  "fog",       "surge", "tide",    "seaLevel", "ripCurrent"};
	for (const stormbook::Tuning::OwnChannel& Own : Values.ownChannels) LoggedKeys.push_back(Own.key);
	return nullptr;
}

bool UStormbookWeatherComponent::Advance(double Seconds)
{
	using FEvent = stormbook::Clock::Event;
	const auto OnStrike = [this](const stormbook::Strike& Strike) {
		Happenings.push_back({true, FEvent{Strike.seconds, {}, Strike.stormSeed, {}, {}}});
	};
	const auto OnEvent = [this](const FEvent& Event) { Happenings.push_back({false, Event}); };
	if (!IsTaken(GetClock().advanceTo(GetSeconds() + Seconds, OnStrike, OnEvent))) return false;
	Player.follow(Clock, bSheltered);
	if (!LogFile.IsEmpty()) WriteLog();
	while (NextHappening < Happenings.size())
	{
		const FHappening Next = Happenings[NextHappening++];
		const FEvent& Event = Next.Event;
		if (Next.bIsStrike) OnStruck.Broadcast(Event.seconds, Event.stormSeed);
		else if (Event.change == stormbook::Clock::Change::NewStage)
			OnStageChanged.Broadcast(UTF8_TO_TCHAR(Event.stageKey.c_str()));
		else if (Event.change == stormbook::Clock::Change::Began)
			OnStormStarted.Broadcast(UTF8_TO_TCHAR(Event.kind.c_str()), Event.stormSeed);
		else OnStormEnded.Broadcast(UTF8_TO_TCHAR(Event.kind.c_str()), Event.stormSeed);
	}
	Happenings.clear();
	NextHappening = 0;
	return true;
}

double UStormbookWeatherComponent::GetChannel(const FString& Key)
{
	if (Key == TEXT("comfort")) return Player.comfort;
	if (Key == TEXT("health")) return Player.health;
	const double* Level = GetClock().channel(TCHAR_TO_UTF8(*Key));
	return IsTaken(Level ? nullptr : "the tuning has no such channel") ? *Level : 0;
}

bool UStormbookWeatherComponent::StartStorm(const FString& Kind, int32 Seed, double InMinutes)
{
	return IsTaken(
		GetClock().cue(stormbook::Clock::Cue::start(GetClock().nowMinute() + InMinutes, TCHAR_TO_UTF8(*Kind), Seed)));
}

bool UStormbookWeatherComponent::HoldCalm(double Minutes, double InMinutes)
{
	return IsTaken(GetClock().cue(stormbook::Clock::Cue::calm(GetClock().nowMinute() + InMinutes, Minutes)));
}

TArray<FStormbookForecast> UStormbookWeatherComponent::GetForecast(double HorizonSeconds)
{
	TArray<FStormbookForecast> Storms;
	for (const stormbook::Clock::Forecast& Storm : GetClock().forecast(HorizonSeconds))
	{
		FStormbookForecast& Added = Storms.AddDefaulted_GetRef();
		Added.Kind = UTF8_TO_TCHAR(Storm.kind.c_str());
		Added.Seed = Storm.stormSeed;
		Added.StartSeconds = Storm.startSeconds;
		Added.EndSeconds = Storm.endSeconds;
	}
	return Storms;
}

FStormbookSavedWeather UStormbookWeatherComponent::SaveWeather()
{
	const stormbook::Clock::Saved State = GetClock().save();
	FStormbookSavedWeather Saved;
	Saved.Seconds = State.seconds;
	Saved.Cues = stormbook::detail::converted<TArray<FStormbookCue>>(State.cues);
	Saved.Player = {Player.seconds,      Player.comfort,      Player.health,     Player.sheltered ? 1.0 : 0.0,
					Player.sinceSeconds, Player.sinceComfort, Player.sinceHealth};
	return Saved;
}

bool UStormbookWeatherComponent::LoadWeather(const FStormbookSavedWeather& Saved)
{
	using FCues = std::vector<stormbook::Clock::Cue>;
	const stormbook::Clock::Saved State{Saved.Seconds, stormbook::detail::converted<FCues>(Saved.Cues)};
	if (!IsTaken(GetClock().load(State))) return false;
	Player = {};
	if (Saved.Player.Num() == 7)
	{
		Player.seconds = Saved.Player[0];
		Player.comfort = Saved.Player[1];
		Player.health = Saved.Player[2];
		Player.sheltered = Saved.Player[3] != 0;
		Player.sinceSeconds = Saved.Player[4];
		Player.sinceComfort = Saved.Player[5];
		Player.sinceHealth = Saved.Player[6];
	}
	return true;
}

// The file begins again after a reload or a step back, since its rows would then match nothing.
void UStormbookWeatherComponent::WriteLog()
{
	const double Now = Clock.seconds();
	const bool bIsNew = LoggedSeconds < 0 || Now < LoggedSeconds;
	if (!bIsNew && (Now == LoggedSeconds || Now < LoggedSeconds + LogEverySeconds)) return;
	LoggedSeconds = Now;
	FString Header = TEXT("seconds");
	FString Row = FString::Printf(TEXT("%.9f"), Now);
	for (const std::string& Key : LoggedKeys)
	{
		Header += FString::Printf(TEXT(",%s"), UTF8_TO_TCHAR(Key.c_str()));
		Row += FString::Printf(TEXT(",%.6f"), *Clock.channel(Key));
	}
	Header += TEXT(",worldSeed,place");
	Row += LoggedWorld;
	const FString Text = (bIsNew ? Header + TEXT("\n") + Row : Row) + TEXT("\n");
	FFileHelper::SaveStringToFile(Text, *InProject(LogFile), FFileHelper::EEncodingOptions::ForceAnsi,
								  &IFileManager::Get(), bIsNew ? FILEWRITE_None : FILEWRITE_Append);
}
