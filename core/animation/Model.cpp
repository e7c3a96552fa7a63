#include "core/animation/Model.h"

#include <algorithm>
#include <set>

namespace tiltyard::inline animation {

const Clip* Model::findClip(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    if (found != clips.end()) {
        return &*found;
    }
    const std::size_t bar = name.rfind('|');
    return bar == std::string_view::npos ? nullptr : findClip(name.substr(bar + 1));
}

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const Mesh& mesh : meshes) {
        count += mesh.indices.size() / 3;
    }
    return count;
}

std::vector<std::string> Model::meshNames() const {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const Mesh& mesh : meshes) {
        if (seen.insert(mesh.name).second) {
            names.push_back(mesh.name);
        }
    }
    return names;
}

} // namespace tiltyard::inline animation
