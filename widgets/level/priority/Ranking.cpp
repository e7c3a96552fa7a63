#include "widgets/level/priority/Ranking.h"

#include "core/volumes/VolumeSet.h"

#include <algorithm>

namespace tiltyard::level {

std::vector<std::string> priorityOrder(const volumes::VolumeSet& volumes) {
    std::vector<std::string> stack;
    for (const volumes::PlacedVolume& volume : volumes.all()) {
        if (volume.volume->physics) {
            stack.push_back(volume.name());
        }
    }
    return stack;
}

void moveInPriorityOrder(Project& project, std::vector<std::string> stack, std::size_t from, std::size_t to) {
    const bool known = std::ranges::all_of(stack, [&](const std::string& name) { return project.volumes.find(name); });
    if (from == to || std::max(from, to) >= stack.size() || !known) {
        return;
    }
    const std::string moved = stack[from];
    stack.erase(stack.begin() + static_cast<std::ptrdiff_t>(from));
    const auto priorityOf = [&](const std::string& name) -> int& {
        return project.volumes.edit(*project.volumes.indexOf(name)).priority;
    };
    const auto priorityAt = [&](std::size_t index) { return project.volumes.find(stack[index])->priority; };
    const int own = priorityOf(moved) = to < stack.size() ? priorityAt(to) + 1 : priorityAt(to - 1) - 1;

    // Volumes above it rise only as far as needed, and ties are preserved.
    int floor = own;
    std::optional<int> before;
    for (std::size_t index = to; index-- > 0;) {
        const int old = priorityAt(index);
        floor = before == old ? floor : std::max(old, floor + 1);
        before = old;
        if (floor != old) {
            priorityOf(stack[index]) = floor;
        }
    }
}

} // namespace tiltyard::level
