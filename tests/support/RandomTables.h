#pragma once

#include "core/geometry/Random.h"
#include "core/model/Project.h"

namespace tiltyard::test {

/// Up to twelve rules over the three usual stances, which name "a" to "d" or nothing.
inline AttackTable randomTable(Random& random) {
    const auto some = [&random](std::initializer_list<const char*> names) {
        return *(names.begin() + random.below(names.size()));
    };
    const auto movement = [&random] {
        return random.chance(0.5) ? std::optional(static_cast<Movement>(random.below(5))) : std::nullopt;
    };
    AttackTable table{.name = "table"};
    for (std::size_t left = random.below(13); left > 0; --left) {
        const auto physics =
            random.chance(0.4) ? std::optional(static_cast<MovementMode>(random.below(4))) : std::nullopt;
        table.attacks.push_back(
            {some({"", "", "light", "medium", "strong"}), physics, movement(), some({"", "a", "b", "c", "d"})});
        table.guards.push_back(
            {some({"", "", "light", "medium", "strong"}), movement(), some({"", "a", "b", "c", "d"})});
    }
    return table;
}

} // namespace tiltyard::test
