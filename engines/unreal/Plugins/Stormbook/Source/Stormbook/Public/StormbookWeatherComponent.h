// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "StormbookSavedWeather.h"
#include "StormbookTuning.h"
#include "StormbookTuningFile.h"
#include "StormbookWeatherLog.h"
#include "StormbookWeatherComponent.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FStormbookStormSignature, const FString&, Kind, int32, Seed);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FStormbookStageSignature, const FString&, Stage);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FStormbookStateSignature, const FString&, Key);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FStormbookStrikeSignature, double, Seconds, int32, StormSeed);

USTRUCT(BlueprintType)
struct FStormbookForecast
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Stormbook")
	FString Kind;

	UPROPERTY(BlueprintReadOnly, Category = "Stormbook")
	int32 Seed = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Stormbook")
	double StartSeconds = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Stormbook")
	double EndSeconds = 0;
};

/**
 * Plays a Stormbook tuning. Its events come in order once the frame's weather is worked out, so a listener may
 * make any call. A call that is refused returns false, logs why and changes nothing.
 */
UCLASS(ClassGroup = (Stormbook), meta = (BlueprintSpawnableComponent))
class STORMBOOK_API UStormbookWeatherComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/**
	 * A tuning.json, from the project's folder. Outside shipping builds it is followed as it changes. Left empty,
	 * or until it can be read, the tuning is the one that was exported with this plugin. Another file during play is a
	 * retune.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	FString TuningFile;

	/** The key of one of the tuning's places, or empty for none. A change during play eases in. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	FString Place;

	/** Picks the world's storms. At -1 it is the tuning's. A change during play keeps the time. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "-1"))
	int32 WorldSeed = -1;

	/** The time of day at time 0. At -1 it is the tuning's. Like the world seed, it is saved and synced. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "-1", ClampMax = "24"))
	double StartHour = -1;

	/** Likewise the key of the season that begins at time 0, or empty for the tuning's time of year. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	FString StartSeason;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	bool bPlaying = true;

	/** Seconds of weather in each second of play. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "0"))
	double TimeScale = 1;

	/** The seconds of play that a change of place takes, and of weather for a hold or a release that isn't told. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "0", ClampMax = "86400"))
	double BlendSeconds = 5;

	/** Opens with the storm that was on show in the notebook, instead of a calm. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Stormbook")
	bool bStartWithStorm = false;

	/** Whether the player is in shelter, for the channels comfort and health. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	bool bSheltered = false;

	/** A CSV file to write, from the project's folder, for the notebook to compare with its plots. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Stormbook")
	FString LogFile;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "0"))
	double LogEverySeconds = 1;

	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStormSignature OnStormStarted;

	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStageSignature OnStageChanged;

	/** Once for each start. It also comes when the component ends play. */
	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStormSignature OnStormEnded;

	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStrikeSignature OnStruck;

	/** One of the tuning's states has switched on, or is on at the first frame. */
	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStateSignature OnStateStarted;

	/** Once for each start. It also comes when the component ends play. */
	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStateSignature OnStateEnded;

	/** Any level of the weather by its key in tuning.json, or comfort or health. Heights are in metres. An unknown key
	 * gives 0. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	double GetChannel(const FString& Key);

	UFUNCTION(BlueprintPure, Category = "Stormbook")
	double GetSeconds() { return GetClock().seconds(); }

	/** Empty in a calm. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	FString GetKind() { return UTF8_TO_TCHAR(GetClock().weather().kind.c_str()); }

	/** Empty in a calm. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	FString GetStage() { return UTF8_TO_TCHAR(GetClock().weather().stageKey.c_str()); }

	UFUNCTION(BlueprintPure, Category = "Stormbook")
	FString GetSeason() { return UTF8_TO_TCHAR(GetClock().season()); }

	/** The name of the weather: the key of the first state that is on. With none on it is empty. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	FString GetState() { return UTF8_TO_TCHAR(GetClock().state()); }

	/** Whether the state of a key is on. It is false for a key that the tuning lacks. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	bool IsState(const FString& Key) { return GetClock().isState(TCHAR_TO_UTF8(*Key)); }

	/** The key of each state that is on, in the tuning's order. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	TArray<FString> GetStates();

	/** The time of day, from 0 up to 24. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	double GetHour() { return GetClock().hour(); }

	/** The time of year, from 0 up to 1. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	double GetYear() { return GetClock().year(); }

	/** A driver's value by its key in tuning.json, or the hour or the year. An unknown key gives 0. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	double GetDriver(const FString& Key);

	/**
	 * Gives a driver a level of the game's, such as the player's altitude, for the channels that follow it at once.
	 * It holds in every place and through loads, syncs and retunes, and is never saved or sent.
	 */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool SetDriver(const FString& Key, double Level);

	/** Gives a driver the level of the tuning or of the place again. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool ClearDriver(const FString& Key);

	UFUNCTION(BlueprintPure, Category = "Stormbook")
	bool MustShelter() { return GetClock().weather().mustShelter; }

	/** Where the strike that OnStruck last told of lands, from 0 to 1 each way. It is the same for every player. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	FVector2D GetStrikePosition() const { return FVector2D(LastStrike.x, LastStrike.y); }

	/** Lets some seconds of weather pass, whatever the time scale. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Advance(double Seconds) { return AdvanceTo(GetSeconds() + Seconds); }

	/** Plays on to a time. For one that is up to 2 seconds earlier it holds still, and before that it jumps. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool AdvanceTo(double Seconds);

	/** Moves to a time with no strikes or events on the way, and leaves the player as they were. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool JumpTo(double Seconds);

	/** For sleep. The player lives through these seconds, with no strikes and only the events that pair up. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Skip(double Seconds);

	/**
	 * Calls up a storm. One that is overhead fades first. With a seed of -1 it is a different one each time, or with
	 * no kind either, the storm that was on show in the notebook.
	 */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool StartStorm(const FString& Kind, int32 Seed = -1, double InMinutes = 0);

	/** Fades any storm, and holds off the next for some minutes. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool HoldCalm(double Minutes, double InMinutes = 0);

	/**
	 * Takes the weather to a kind at an intensity, and keeps it there until a release or another hold. At intensity 0
	 * it holds a calm. With OverSeconds at -1 it takes BlendSeconds.
	 */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Hold(const FString& Kind, double Intensity, double OverSeconds = -1);

	/** Ends a hold or a cued calm. The weather clears, and chance resumes with a fresh calm. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Release(double OverSeconds = -1);

	/** Takes any cue that is for later than the present, such as a timed hold or one that a host has sent. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool GiveCue(const FStormbookCue& Cue);

	/** The minute for a cue that is to take effect at once. */
	UFUNCTION(BlueprintPure, Category = "Stormbook")
	double GetNowMinute() { return GetClock().nowMinute(); }

	/** The storm overhead, and those that start within the horizon. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	TArray<FStormbookForecast> GetForecast(double HorizonSeconds);

	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	FStormbookSavedWeather SaveWeather();

	/** Goes to the save's time, world, start and place, and brings its player. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool LoadWeather(const FStormbookSavedWeather& Saved);

	/** Takes a host's world and weather, and keeps its own time, place and player. On joining, JumpTo the host's time
	 * next. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool SyncWeather(const FStormbookSavedWeather& Saved);

	/** These three do the same with JSON, which is alike in every engine. A plain clock's save will do too. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	FString SaveWeatherToJson() { return UTF8_TO_TCHAR(Save().toJson().c_str()); }

	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool LoadWeatherFromJson(const FString& Json);

	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool SyncWeatherFromJson(const FString& Json);

	/** Takes a new tuning where it stands. The storm overhead is the same storm, and follows the new curves at once. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Retune(const FStormbookTuning& Tuning) { return TakeTuning(Tuning.ToTuning()); }

	/** The same with the text of a tuning.json. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool RetuneFromJson(const FString& Json);

	/** The same with the tuning's file, if that has changed. One that is half written or refused changes nothing. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Reload();

	/** For C++: the clock of the place that is shown. A cue that is given to it reaches every place. Move, load and
	 * retune it through the component. */
	stormbook::Clock& GetClock() { return GetPlaces().shown(); }

	UStormbookWeatherComponent();
#if WITH_EDITOR
	virtual void BeginPlay() override;
#endif
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(float DeltaTime, ELevelTick TickType,
							   FActorComponentTickFunction* ThisTickFunction) override;

private:
	/** A storm's event, a state's, or else a strike. */
	struct FHappening
	{
		std::optional<stormbook::Clock::Event> Event;
		std::optional<stormbook::StateEvent> State;
		stormbook::Strike Strike;
	};

	/** Queues what a clock tells of, for Announce. */
	struct FQueuer
	{
		std::vector<FHappening>& Queue;

		void operator()(const stormbook::Clock::Event& Event) const { Queue.push_back({Event, {}, {}}); }
		void operator()(const stormbook::StateEvent& State) const { Queue.push_back({{}, State, {}}); }
		void operator()(const stormbook::Strike& Strike) const { Queue.push_back({{}, {}, Strike}); }
	};

	stormbook::Places& GetPlaces();
	bool Start();
	void TakeTuningFile();
	void TakeStart();
	void TakePlace();
	bool TakeTuning(const stormbook::Tuning& Values);
	void KeepUp();
	bool PlayTo(double Seconds);
	void EndMove(double SecondsBefore);
	void Announce();
	stormbook::Places::Saved Save();
	bool Load(const stormbook::Places::Saved& State);
	bool Sync(const stormbook::Places::Saved& State);
	void ShowWorldOf(const stormbook::Places::Saved& State);
	void LogDropped();
	bool IsTakenQuietly(const char* Problem);
	bool Direct(const stormbook::Clock::Cue& Cue);
	double BlendOf(double OverSeconds) const { return OverSeconds == -1 ? BlendSeconds : OverSeconds; }

	stormbook::Places Places;
	stormbook::Clock::Player Player;
	FStormbookTuningFile File;
	FStormbookWeatherLog WeatherLog;
	// Blueprints and C++ write these properties directly, so a change is noticed by comparing.
	int32 TakenWorldSeed = -1;
	double TakenStartHour = -1;
	FString TakenStartSeason;
	FString TakenPlace;
	FString TakenTuningFile;
	std::vector<FHappening> Happenings;
	std::size_t NextHappening = 0;
	stormbook::Strike LastStrike{};
	std::vector<std::string> LoggedDropped;
	std::set<const char*> LoggedProblems;
	// For StartStorm, so that it leaves the engine's own random numbers alone.
	stormbook::detail::Luck SeedLuck;
	bool bHasStarted = false;
	bool bHasAdvanced = false;
	bool bHasTicked = false;
	bool bWasFarBehind = false;
	double NextLook = 0;
};
