// The self-check as a program of its own. Don't copy this file into a game.
//     g++ -std=c++17 self_check.cpp -o self_check && ./self_check
#include <cstdio>

#include "storm_check.hpp"

int main() {
    const char* problem = stormbook::selfCheck();
    std::printf("Stormbook self-check %s%s\n", problem ? "FAILED: " : "passed", problem ? problem : "");
    return problem ? 1 : 0;
}
