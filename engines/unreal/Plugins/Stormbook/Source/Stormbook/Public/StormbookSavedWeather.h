// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "StormbookTuning.h"
#include "StormbookSavedWeather.generated.h"

/** The weather of one place. As JSON it is what a clock saves in any other language. */
USTRUCT(BlueprintType)
struct FStormbookSavedClock
{
	GENERATED_BODY()

	/** It stays 0 for a save that has only Seconds and Cues, which is played from time 0. */
	UPROPERTY(SaveGame)
	int32 Version = 0;

	UPROPERTY(SaveGame, BlueprintReadOnly, Category = "Stormbook")
	double Seconds = 0;

	UPROPERTY(SaveGame, BlueprintReadOnly, Category = "Stormbook")
	int32 WorldSeed = 0;

	UPROPERTY(SaveGame, BlueprintReadOnly, Category = "Stormbook")
	FString Place;

	UPROPERTY(SaveGame)
	TArray<FStormbookCue> Cues;

	UPROPERTY(SaveGame)
	FString State;
};

/** All that a saved game needs, and all that a host need send. */
USTRUCT(BlueprintType)
struct FStormbookSavedWeather : public FStormbookSavedClock
{
	GENERATED_BODY()

	/** Empty in a plain clock's save. */
	UPROPERTY(SaveGame)
	TArray<double> Player;

	/** The other places, but for those that can be played again from time 0. Cues to come are not repeated. */
	UPROPERTY(SaveGame)
	TArray<FStormbookSavedClock> Elsewhere;
};
