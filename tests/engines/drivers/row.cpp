// Prints what is wrong with Unreal's row struct: when blank, when filled, past a limit, and from a newer file.
#include "StormbookTuning.h"
#include "storm_check.hpp"

static void tell(const FStormbookTuning& Row) {
    const char* problem = stormbook::selfCheck(Row.ToTuning());
    std::puts(problem ? problem : "passed");
}

int main() {
    FStormbookTuning Row;
    tell(Row);
#include "filling.inc"
    tell(Row);
    Row.Channels.Wind.GustGain = -1;
    tell(Row);
    Row.FormatVersion = 99;
    tell(Row);
}
