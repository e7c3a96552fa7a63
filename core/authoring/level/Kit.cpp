#include "core/authoring/level/Kit.h"

#include "core/model/Names.h"

namespace tiltyard::authoring {

Path addKitPiece(Project& project, const std::string& source) {
    const Path list("kit");
    for (std::size_t i = 0; i < project.kit.size(); ++i) {
        if (project.kit[i].source == source) {
            return list / i;
        }
    }
    const std::string file = source.substr(source.find_last_of("/:") + 1);
    project.kit.add({uniqueName(project, list, file.substr(0, file.find('.', 1))), source});
    return list / (project.kit.size() - 1);
}

Transform restingTransform(const Bounds& bounds, const Vec3& ground, double yaw) {
    constexpr double nearBottom = 0.25;
    const bool originIsBase = bounds.empty() || (bounds.low.y <= 0 && bounds.low.y >= -nearBottom && bounds.high.y > 0);
    return {glm::round((ground - worldUp * (originIsBase ? 0 : bounds.low.y)) * 1e4) / 1e4 + 0.0, yawRotation(yaw)};
}

Path placeKitPiece(Project& project, const KitPiece& piece, const Vec3& position, double yaw) {
    const Path list("solids");
    project.solids.add({.name = uniqueName(project, list, piece.name),
                        .shape = ModelShape{piece.source},
                        .position = position,
                        .rotation = {0, yaw, 0},
                        .scale = Vec3(piece.scale)});
    return list / (project.solids.size() - 1);
}

} // namespace tiltyard::authoring
