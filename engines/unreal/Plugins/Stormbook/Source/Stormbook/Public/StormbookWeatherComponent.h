// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "StormbookTuning.h"
#include "StormbookTuningFile.h"
#include "StormbookWeatherComponent.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FStormbookStormSignature, const FString&, Kind, int32, Seed);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FStormbookStageSignature, const FString&, Stage);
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

/** All that a saved game needs. */
USTRUCT(BlueprintType)
struct FStormbookSavedWeather
{
	GENERATED_BODY()

	UPROPERTY(SaveGame, BlueprintReadOnly, Category = "Stormbook")
	double Seconds = 0;

	UPROPERTY(SaveGame)
	TArray<FStormbookCue> Cues;

	UPROPERTY(SaveGame)
	TArray<double> Player;
};

/**
 * Plays a Stormbook tuning. Its events come in order once the frame's weather is worked out, so a listener may
 * read it, give cues or load a game. A call that is refused returns false, logs why and changes nothing.
 */
UCLASS(ClassGroup = (Stormbook), meta = (BlueprintSpawnableComponent))
class STORMBOOK_API UStormbookWeatherComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/**
	 * A tuning.json, from the project's folder. Outside shipping builds it is followed as it changes. Left empty,
	 * or until it can be read, the tuning is the one that was exported with this plugin.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Stormbook")
	FString TuningFile;

	/** The key of one of the tuning's places, or empty for none. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	FString Place;

	/** Picks the world's storms. At -1 it is the tuning's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "-1"))
	int32 WorldSeed = -1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	bool bPlaying = true;

	/** Seconds of weather in each second of play. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook", meta = (ClampMin = "0"))
	double TimeScale = 1;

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

	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStormSignature OnStormEnded;

	UPROPERTY(BlueprintAssignable, Category = "Stormbook")
	FStormbookStrikeSignature OnStruck;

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

	UFUNCTION(BlueprintPure, Category = "Stormbook")
	bool MustShelter() { return GetClock().weather().mustShelter; }

	/** Lets some seconds of weather pass, whatever the time scale. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Advance(double Seconds);

	/** Calls up a storm. One that is overhead fades first. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool StartStorm(const FString& Kind, int32 Seed, double InMinutes);

	/** Fades any storm, and holds off the next for some minutes. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool HoldCalm(double Minutes, double InMinutes);

	/** The storm overhead, and those that start within the horizon. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	TArray<FStormbookForecast> GetForecast(double HorizonSeconds);

	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	FStormbookSavedWeather SaveWeather();

	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool LoadWeather(const FStormbookSavedWeather& Saved);

	/** Reads the tuning's file again, and keeps the time. One that is half written or refused changes nothing. */
	UFUNCTION(BlueprintCallable, Category = "Stormbook")
	bool Reload();

	/** For C++. A reload replaces what it holds. */
	stormbook::Clock& GetClock();

	UStormbookWeatherComponent();
#if WITH_EDITOR
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
#endif
	virtual void TickComponent(float DeltaTime, ELevelTick TickType,
							   FActorComponentTickFunction* ThisTickFunction) override;

private:
	struct FHappening
	{
		bool bIsStrike;
		stormbook::Clock::Event Event;
	};

	const char* Play(const stormbook::Tuning& Given);
	void WriteLog();

	stormbook::Clock Clock{stormbook::Tuning{}, 0};
	stormbook::Clock::Player Player;
	std::vector<std::string> LoggedKeys;
	// The cells that end each row, and tell the notebook what to hold it against.
	FString LoggedWorld;
	std::vector<FHappening> Happenings;
	std::size_t NextHappening = 0;
	FStormbookTuningFile File;
	stormbook::Tuning Played;
	int32 PlayedWorldSeed = -1;
	FString PlayedPlace;
	bool bHasStarted = false;
	double NextLook = 0;
	double LoggedSeconds = -1;
};
