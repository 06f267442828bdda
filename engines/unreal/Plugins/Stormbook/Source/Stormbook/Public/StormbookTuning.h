// The tuning as a reflected struct: a Data Table row, and what FJsonObjectConverter reads tuning.json into.
// Optional, and the same for every tuning.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "storm.hpp"
#include "StormbookTuning.generated.h"

// With these, the structs below convert to the generator's and back.
namespace stormbook::detail
{
inline void put(Input& Into, const FString& Text)
{
	put(Into, std::string(TCHAR_TO_UTF8(*Text)));
}

inline void take(const Input& From, FString& Text)
{
	Text = UTF8_TO_TCHAR(From.text.c_str());
}

template <class Item>
void put(Input& Into, const TArray<Item>& List)
{
	Into.sort = Input::Sort::List;
	for (const Item& Each : List) put(Into.items.emplace_back(), Each);
}

template <class Item>
void take(const Input& From, TArray<Item>& List)
{
	List.Reset();
	for (const Input& Each : From.items) take(Each, List.AddDefaulted_GetRef());
}
} // namespace stormbook::detail

USTRUCT(BlueprintType)
struct FStormbookPoint
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, SaveGame, Category = "Stormbook")
	double X = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, SaveGame, Category = "Stormbook")
	double Y = 0;

	template <class Self, class Visit>
	static void members(Self& self, Visit visit)
	{
		visit("x", self.X);
		visit("y", self.Y);
	}
};

USTRUCT(BlueprintType)
struct FStormbookCue
{
	GENERATED_BODY()
	// Cue

	/** The intensity of a "hold". Only a game's cue can hold or release, so a tuning has no use for this. */
	UPROPERTY(BlueprintReadWrite, SaveGame, Category = "Stormbook", meta = (DataTableImportOptional))
	double Intensity = 0;

	/** The time within which a "hold" or a "release" takes full effect. */
	UPROPERTY(BlueprintReadWrite, SaveGame, Category = "Stormbook", meta = (DataTableImportOptional))
	double BlendSeconds = 0;

	static FStormbookCue FromCue(const stormbook::Clock::Cue& Cue)
	{
		FStormbookCue Result = stormbook::detail::converted<FStormbookCue>(Cue);
		Result.Intensity = Cue.intensity;
		Result.BlendSeconds = Cue.blendSeconds;
		return Result;
	}

	stormbook::Clock::Cue ToCue() const
	{
		stormbook::Clock::Cue Result = stormbook::detail::converted<stormbook::Clock::Cue>(*this);
		Result.intensity = Intensity;
		Result.blendSeconds = BlendSeconds;
		return Result;
	}
};

// TYPES

USTRUCT(BlueprintType)
struct FStormbookTuning : public FTableRowBase
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, SaveGame, Category = "Stormbook")
	int32 FormatVersion = 0;
	// Tuning

	/** Unreal reads any JSON without a word. If that has filled nothing in, this gives a tuning with a problem(). */
	stormbook::Tuning ToTuning() const
	{
		using stormbook::detail::inputOf;
		if (FormatVersion == 0 && inputOf(*this) == inputOf(FStormbookTuning())) return {};
		stormbook::Tuning Result = stormbook::detail::converted<stormbook::Tuning>(*this);
		Result.formatVersion = FormatVersion;
		return Result;
	}
};
