// SPDX-License-Identifier: MIT
#include "StormbookWeatherComponent.h"

#include "HAL/PlatformTime.h"
#include "StormbookSaving.h"
#include "StormbookShared.h"
#include "storm_tuned.hpp"

#if WITH_EDITOR
#include "Editor.h"
#endif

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
#endif

void UStormbookWeatherComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	const FQueuer Queuer{Happenings};
	Places.leavePlay(Queuer, Queuer);
	Announce();
	Super::EndPlay(EndPlayReason);
#if WITH_EDITOR
	if (!GEditor) return;
	GEditor->ShouldDisableCPUThrottlingDelegates.RemoveAll(
		[this](const UEditorEngine::FShouldDisableCPUThrottling& Each) { return Each.IsBoundToObject(this); });
#endif
}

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
	if (GetClock().problem()) return;
	bHasTicked = true;
	KeepUp();
	Places.easeOn(DeltaTime);
	const double SecondsBefore = GetSeconds();
	if (bPlaying)
	{
		if (PlayTo(SecondsBefore + DeltaTime * TimeScale)) EndMove(SecondsBefore);
	}
	else if (Places.mayOweEvents() && PlayTo(SecondsBefore)) Announce();
}

// Nothing is read before it is needed, so another actor may ask before this one has begun play.
stormbook::Places& UStormbookWeatherComponent::GetPlaces()
{
	TakeTuningFile();
	if (WorldSeed != TakenWorldSeed)
	{
		TakenWorldSeed = WorldSeed;
		Places.changeWorld(WorldSeed >= 0 ? WorldSeed : Places.shown().tuning().worldSeed);
	}
	if (StartHour != TakenStartHour || StartSeason != TakenStartSeason) TakeStart();
	if (Place != TakenPlace) TakePlace();
	return Places;
}

// Returns whether it plays the file.
bool UStormbookWeatherComponent::Start()
{
	bHasStarted = true;
	TakenWorldSeed = WorldSeed;
	TakenTuningFile = TuningFile;
	Happenings.reserve(64);
	SeedLuck.start(static_cast<int32>(FPlatformTime::Cycles()), 0);
	const std::optional<stormbook::Tuning> FromFile = File.ReadIfChanged(TuningFile);
	const stormbook::Tuning Values = FromFile ? *FromFile : stormbook::tuned();
	return IsTaken(Places.start(Values, WorldSeed >= 0 ? WorldSeed : Values.worldSeed, bStartWithStorm)) &&
		   FromFile.has_value();
}

void UStormbookWeatherComponent::TakeTuningFile()
{
	if (!bHasStarted || TuningFile != TakenTuningFile) Reload();
}

// One at a time, so that a mistake in either doesn't cost the other.
void UStormbookWeatherComponent::TakeStart()
{
	const auto BeginsIn = [this](const FString& Season) {
		const std::optional<double> Hour = StartHour < 0 ? std::nullopt : std::optional<double>(StartHour);
		return IsTaken(Places.beginAt(Hour, TCHAR_TO_UTF8(*Season)));
	};
	if (BeginsIn(TakenStartSeason)) TakenStartHour = StartHour;
	else StartHour = TakenStartHour;
	if (BeginsIn(StartSeason)) TakenStartSeason = StartSeason;
	else StartSeason = TakenStartSeason;
}

void UStormbookWeatherComponent::TakePlace()
{
	if (IsTaken(Places.goTo(TCHAR_TO_UTF8(*Place)))) TakenPlace = Place;
	else Place = TakenPlace;
	if (!bHasAdvanced && Places.isOnItsWay()) Places.keepUp(0, [] { return true; });
}

// The other places get a millisecond of a frame if one of them is due, and the one that is waited for gets more.
void UStormbookWeatherComponent::KeepUp()
{
	const double Budget = Places.isOnItsWay() ? 0.006 : 0.001;
	std::optional<double> Began;
	Places.keepUp(BlendSeconds, [&] {
		if (!Began) Began = FPlatformTime::Seconds();
		return FPlatformTime::Seconds() < *Began + Budget;
	});
}

// Queues what happens on the way, for Announce.
bool UStormbookWeatherComponent::PlayTo(double Seconds)
{
	const FQueuer Queuer{Happenings};
	return IsTaken(Places.advanceTo(Seconds, Queuer, Queuer, Queuer));
}

bool UStormbookWeatherComponent::AdvanceTo(double Seconds)
{
	const double SecondsBefore = GetSeconds();
	KeepUp();
	if (!PlayTo(Seconds)) return false;
	EndMove(SecondsBefore);
	return true;
}

bool UStormbookWeatherComponent::Skip(double Seconds)
{
	const double SecondsBefore = GetSeconds();
	KeepUp();
	const FQueuer Queuer{Happenings};
	if (!IsTaken(Places.skip(Seconds, Queuer, Queuer))) return false;
	EndMove(SecondsBefore);
	return true;
}

bool UStormbookWeatherComponent::JumpTo(double Seconds)
{
	return IsTaken(GetPlaces().jumpTo(Seconds));
}

void UStormbookWeatherComponent::EndMove(double SecondsBefore)
{
	const stormbook::Clock& Clock = Places.shown();
	bHasAdvanced = true;
	// With no frames from the engine, the game's own advances are the only measure of play.
	if (!bHasTicked || !IsComponentTickEnabled())
		Places.easeOn((Clock.seconds() - SecondsBefore) / (TimeScale > 0 ? TimeScale : 1));
	if (Places.isFarBehindHost() && !bWasFarBehind)
	{
		UE_LOG(LogStormbook, Warning,
			   TEXT("At %.0f seconds, the host is over a minute ahead. After a sync, JumpTo the host's time."),
			   Clock.seconds());
	}
	bWasFarBehind = Places.isFarBehindHost();
	Player.follow(Clock, bSheltered);
	WeatherLog.Add(Clock, LogFile, LogEverySeconds);
	Announce();
}

// A listener that moves the weather comes back here, and carries on with the same queue.
void UStormbookWeatherComponent::Announce()
{
	using EChange = stormbook::Clock::Change;
	while (NextHappening < Happenings.size())
	{
		const FHappening Next = Happenings[NextHappening++];
		if (Next.State)
		{
			const bool bHasBegun = Next.State->change == stormbook::StateEvent::Change::Began;
			(bHasBegun ? OnStateStarted : OnStateEnded).Broadcast(UTF8_TO_TCHAR(Next.State->key.c_str()));
			continue;
		}
		if (!Next.Event)
		{
			LastStrike = Next.Strike;
			OnStruck.Broadcast(Next.Strike.seconds, Next.Strike.stormSeed);
			continue;
		}
		const stormbook::Clock::Event& Event = *Next.Event;
		if (Event.change == EChange::NewStage) OnStageChanged.Broadcast(UTF8_TO_TCHAR(Event.stageKey.c_str()));
		else if (Event.change == EChange::Began)
			OnStormStarted.Broadcast(UTF8_TO_TCHAR(Event.kind.c_str()), Event.stormSeed);
		else OnStormEnded.Broadcast(UTF8_TO_TCHAR(Event.kind.c_str()), Event.stormSeed);
	}
	Happenings.clear();
	NextHappening = 0;
}

double UStormbookWeatherComponent::GetChannel(const FString& Key)
{
	if (Key == TEXT("comfort")) return Player.comfort;
	if (Key == TEXT("health")) return Player.health;
	const double* Level = GetClock().channel(TCHAR_TO_UTF8(*Key));
	if (!Level) IsTakenQuietly(stormbook::unreal::NoSuch("channel", Key));
	return Level ? *Level : 0;
}

TArray<FString> UStormbookWeatherComponent::GetStates()
{
	TArray<FString> Keys;
	for (const stormbook::StormKey& Key : GetClock().states()) Keys.Add(UTF8_TO_TCHAR(Key.c_str()));
	return Keys;
}

double UStormbookWeatherComponent::GetDriver(const FString& Key)
{
	const std::optional<double> Value = GetClock().driver(TCHAR_TO_UTF8(*Key));
	if (!Value) IsTakenQuietly(stormbook::unreal::NoSuch("driver", Key));
	return Value.value_or(0);
}

bool UStormbookWeatherComponent::SetDriver(const FString& Key, double Level)
{
	return IsTakenQuietly(GetClock().setDriver(TCHAR_TO_UTF8(*Key), Level));
}

bool UStormbookWeatherComponent::ClearDriver(const FString& Key)
{
	return IsTakenQuietly(GetClock().clearDriver(TCHAR_TO_UTF8(*Key)));
}

// For a call that a game makes on every frame: each refusal is logged once. The generator keeps one copy of each.
bool UStormbookWeatherComponent::IsTakenQuietly(const char* Problem)
{
	if (Problem && LoggedProblems.insert(Problem).second) IsTaken(Problem);
	return Problem == nullptr;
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

bool UStormbookWeatherComponent::Direct(const stormbook::Clock::Cue& Cue)
{
	return IsTaken(GetPlaces().cue(Cue));
}

bool UStormbookWeatherComponent::StartStorm(const FString& Kind, int32 Seed, double InMinutes)
{
	stormbook::Clock::Cue Cue = stormbook::Places::shownStorm(GetClock().tuning(), GetNowMinute() + InMinutes);
	if (!Kind.IsEmpty()) Cue.kind = TCHAR_TO_UTF8(*Kind);
	if (Seed != -1) Cue.seed = Seed;
	else if (!Kind.IsEmpty()) Cue.seed = SeedLuck.seed();
	return Direct(Cue);
}

bool UStormbookWeatherComponent::HoldCalm(double Minutes, double InMinutes)
{
	return Direct(stormbook::Clock::Cue::calm(GetNowMinute() + InMinutes, Minutes));
}

bool UStormbookWeatherComponent::Hold(const FString& Kind, double Intensity, double OverSeconds)
{
	return Direct(stormbook::Clock::Cue::hold(GetNowMinute(), TCHAR_TO_UTF8(*Kind), Intensity, BlendOf(OverSeconds)));
}

bool UStormbookWeatherComponent::Release(double OverSeconds)
{
	return Direct(stormbook::Clock::Cue::release(GetNowMinute(), BlendOf(OverSeconds)));
}

bool UStormbookWeatherComponent::GiveCue(const FStormbookCue& Cue)
{
	return Direct(Cue.ToCue());
}

FStormbookSavedWeather UStormbookWeatherComponent::SaveWeather()
{
	return stormbook::unreal::Stored(Save());
}

bool UStormbookWeatherComponent::LoadWeather(const FStormbookSavedWeather& Saved)
{
	stormbook::Places::Saved State;
	return IsTaken(stormbook::unreal::ReadPlaces(Saved, State)) && Load(State);
}

bool UStormbookWeatherComponent::SyncWeather(const FStormbookSavedWeather& Saved)
{
	stormbook::Places::Saved State;
	return IsTaken(stormbook::unreal::ReadPlaces(Saved, State)) && Sync(State);
}

bool UStormbookWeatherComponent::LoadWeatherFromJson(const FString& Json)
{
	stormbook::Places::Saved State;
	return IsTaken(State.readJson(TCHAR_TO_UTF8(*Json))) && Load(State);
}

bool UStormbookWeatherComponent::SyncWeatherFromJson(const FString& Json)
{
	stormbook::Places::Saved State;
	return IsTaken(State.readJson(TCHAR_TO_UTF8(*Json))) && Sync(State);
}

stormbook::Places::Saved UStormbookWeatherComponent::Save()
{
	stormbook::Places::Saved State = GetPlaces().save();
	State.player = Player;
	return State;
}

bool UStormbookWeatherComponent::Load(const stormbook::Places::Saved& State)
{
	if (!IsTaken(State.player.problem()) || !IsTaken(GetPlaces().load(State))) return false;
	Player = State.player;
	Place = TakenPlace = UTF8_TO_TCHAR(Places.destination().c_str());
	ShowWorldOf(State);
	LogDropped();
	return true;
}

bool UStormbookWeatherComponent::Sync(const stormbook::Places::Saved& State)
{
	if (!IsTaken(GetPlaces().sync(State))) return false;
	ShowWorldOf(State);
	// A host may send the same many times.
	if (Places.shown().dropped() != LoggedDropped) LogDropped();
	return true;
}

// Makes the settings say which world a load or a sync has brought.
void UStormbookWeatherComponent::ShowWorldOf(const stormbook::Places::Saved& State)
{
	if (!State.shown.hasState()) return;
	const stormbook::Clock::Start& From = Places.shown().start();
	WorldSeed = TakenWorldSeed = State.shown.worldSeed;
	StartHour = TakenStartHour = From.hour.value_or(-1);
	StartSeason = TakenStartSeason = UTF8_TO_TCHAR(From.season.c_str());
}

bool UStormbookWeatherComponent::RetuneFromJson(const FString& Json)
{
	stormbook::Tuning Values;
	return IsTaken(Values.readJson(TCHAR_TO_UTF8(*Json))) && TakeTuning(Values);
}

bool UStormbookWeatherComponent::Reload()
{
	if (!bHasStarted) return Start();
	if (TuningFile != TakenTuningFile)
	{
		TakenTuningFile = TuningFile;
		File = {};
		if (TuningFile.IsEmpty()) return TakeTuning(stormbook::tuned());
	}
	const std::optional<stormbook::Tuning> FromFile = File.ReadIfChanged(TuningFile);
	return FromFile && TakeTuning(*FromFile);
}

bool UStormbookWeatherComponent::TakeTuning(const stormbook::Tuning& Values)
{
	TakeTuningFile();
	if (!IsTaken(Places.retune(Values))) return false;
	LogDropped();
	if (Places.shown().seconds() > 0) WeatherLog.CountRetune();
	else if (WorldSeed < 0) Places.changeWorld(Values.worldSeed);
	// Place may name one that only this tuning has, or one that it has lost before the player got there.
	if (Place != FString(UTF8_TO_TCHAR(Places.destination().c_str())))
	{
		TakenPlace = UTF8_TO_TCHAR(Places.destination().c_str());
		TakePlace();
	}
	return true;
}

void UStormbookWeatherComponent::LogDropped()
{
	LoggedDropped = Places.shown().dropped();
	for (const std::string& Sentence : LoggedDropped)
	{
		UE_LOG(LogStormbook, Warning, TEXT("%s"), UTF8_TO_TCHAR(Sentence.c_str()));
	}
}
