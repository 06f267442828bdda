// SPDX-License-Identifier: MIT
#include "StormbookTuningFile.h"

#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "StormbookShared.h"

std::optional<stormbook::Tuning> FStormbookTuningFile::ReadIfChanged(const FString& Path)
{
	if (Path.IsEmpty()) return std::nullopt;

	TArray<uint8> Bytes;
	if (!FFileHelper::LoadFileToArray(Bytes, *stormbook::unreal::InProject(Path), FILEREAD_Silent))
	{
		if (Path != MissingPath)
		{
			UE_LOG(
				LogStormbook, Warning,
				TEXT("Can't read %s, so another tuning plays. Is it in Additional Non-Asset Directories to Package?"),
				*Path);
		}
		MissingPath = Path;
		return std::nullopt;
	}
	MissingPath.Reset();

	if (bHasRead && Bytes == LastBytes) return std::nullopt;
	bHasRead = true;
	LastBytes = Bytes;
	const std::string_view Text(reinterpret_cast<const char*>(Bytes.GetData()), static_cast<std::size_t>(Bytes.Num()));
	stormbook::Tuning Values;
	if (!stormbook::unreal::IsTaken(Values.readJson(Text))) return std::nullopt;
	return Values;
}
