// The tuning as a reflected struct: a Data Table row, and what FJsonObjectConverter reads tuning.json into.
// Optional, and the same for every tuning.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "storm.hpp"
#include "StormbookTuning.generated.h"

USTRUCT(BlueprintType)
struct FStormbookPoint
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	double X = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	double Y = 0;
};

// STRUCTS
USTRUCT(BlueprintType)
struct FStormbookTuning : public FTableRowBase
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stormbook")
	int32 FormatVersion = 0;
	// MEMBERS

	/** Unreal reads any JSON without a word. From the wrong file, this gives a tuning that has a problem(). */
	stormbook::Tuning ToTuning() const
	{
		stormbook::Tuning Result;
		if (FormatVersion != 1 && FormatVersion != 2) return Result;
		// COPIES
		return Result;
	}
};
