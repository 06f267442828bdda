// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "Misc/Paths.h"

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

inline FString InProject(const FString& Path)
{
	return FPaths::ConvertRelativePathToFull(FPaths::ProjectDir(), Path);
}
} // namespace stormbook::unreal
