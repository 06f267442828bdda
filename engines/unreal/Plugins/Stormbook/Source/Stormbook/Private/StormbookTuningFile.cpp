// SPDX-License-Identifier: MIT
#include "StormbookTuningFile.h"

#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "StormbookShared.h"

bool FStormbookTuningFile::ReadIfChanged(const FString& Path, stormbook::Tuning& Values)
{
	if (Path.IsEmpty()) return false;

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
		return false;
	}
	MissingPath.Reset();

	if (bHasRead && Bytes == LastBytes) return false;
	bHasRead = true;
	LastBytes = Bytes;
	const std::string_view Text(reinterpret_cast<const char*>(Bytes.GetData()), static_cast<std::size_t>(Bytes.Num()));
	return stormbook::unreal::IsTaken(Values.readJson(Text));
}
