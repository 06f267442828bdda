// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "storm.hpp"

/** Follows a tuning.json as it changes. */
class FStormbookTuningFile
{
public:
	/** Whether the file has a new tuning, which is then in Values. Each thing that is wrong is logged once. */
	bool ReadIfChanged(const FString& Path, stormbook::Tuning& Values);

private:
	TArray<uint8> LastBytes;
	bool bHasRead = false;
	FString MissingPath;
};
