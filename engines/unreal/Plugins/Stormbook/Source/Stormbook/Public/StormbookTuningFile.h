// SPDX-License-Identifier: MIT
#pragma once

#include "CoreMinimal.h"
#include "storm.hpp"

/** Follows a tuning.json as it changes. */
class FStormbookTuningFile
{
public:
	/** The file's tuning, if that is new and is not refused. Each thing that is wrong is logged once. */
	std::optional<stormbook::Tuning> ReadIfChanged(const FString& Path);

private:
	TArray<uint8> LastBytes;
	bool bHasRead = false;
	FString MissingPath;
};
