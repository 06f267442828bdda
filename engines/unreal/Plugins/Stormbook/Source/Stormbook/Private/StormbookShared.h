// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "Misc/Paths.h"
#include "storm.hpp"

DECLARE_LOG_CATEGORY_EXTERN(LogStormbook, Log, All);

namespace stormbook::unreal
{
/** Takes the generator's answer to a call, and logs it if it is a refusal. */
inline bool IsTaken(const char* Problem)
{
	if (Problem)
	{
		UE_LOG(LogStormbook, Warning, TEXT("Refused: %s."), UTF8_TO_TCHAR(Problem));
	}
	return Problem == nullptr;
}

inline const char* NoSuch(const char* What, const FString& Key)
{
	return detail::lasting(std::string("the tuning has no ") + What + " " + detail::inQuotes(TCHAR_TO_UTF8(*Key)));
}

inline FString InProject(const FString& Path)
{
	return FPaths::ConvertRelativePathToFull(FPaths::ProjectDir(), Path);
}
} // namespace stormbook::unreal
