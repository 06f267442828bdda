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
