// SPDX-License-Identifier: MIT
#include "Modules/ModuleManager.h"
#include "StormbookShared.h"

DEFINE_LOG_CATEGORY(LogStormbook);

IMPLEMENT_MODULE(FDefaultModuleImpl, Stormbook)
