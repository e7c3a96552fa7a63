#include "widgets/level/priority/Ranking.h"

#include "core/volumes/VolumeSet.h"

#include <algorithm>

namespace tiltyard {

std::vector<std::string> stackOf(const VolumeSet& volumes) {
    std::vector<std::string> stack;
    for (const PlacedVolume& volume : volumes.all()) {
        if (volume.volume->physics) {
            stack.push_back(volume.name());
        }
    }
    return stack;
}

void moveInStack(Project& project, std::vector<std::string> stack, std::size_t from, std::size_t to) {
    const bool known = std::ranges::all_of(stack, [&](const std::string& name) { return project.volumes.find(name); });
    if (from == to || std::max(from, to) >= stack.size() || !known) {
        return;
    }
    const std::string moved = stack[from];
    stack.erase(stack.begin() + static_cast<std::ptrdiff_t>(from));
    const auto priorityOf = [&](const std::string& name) -> int& {
        return project.volumes.edit(*project.volumes.indexOf(name)).priority;
    };
    const auto priorityAt = [&](std::size_t place) { return project.volumes.find(stack[place])->priority; };
    const int own = priorityOf(moved) = to < stack.size() ? priorityAt(to) + 1 : priorityAt(to - 1) - 1;

    // Those above it rise as far as they must, and those that tied stay tied.
    int floor = own;
    std::optional<int> before;
    for (std::size_t place = to; place-- > 0;) {
        const int old = priorityAt(place);
        floor = before == old ? floor : std::max(old, floor + 1);
        before = old;
        if (floor != old) {
            priorityOf(stack[place]) = floor;
        }
    }
}

} // namespace tiltyard
