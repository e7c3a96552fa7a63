#include "core/checks/level/LevelChecks.h"
#include "core/solids/CollisionShape.h"

namespace tiltyard::checks {

std::vector<Problem> findOpenVolumes(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    solids::CollisionShapeCache shapes;
    for (std::size_t index = 0; index < project.volumes.size(); ++index) {
        const Volume& volume = project.volumes[index];
        const solids::CollisionShape shape = shapes.getOrCreate(volume.shape, volume.scale, models);
        if (!shape.isMesh() || shape.closed()) {
            continue;
        }
        const Vec3 size = glm::max(shape.bounds().size(), Vec3(0.01));
        const Vec3 centre = solids::restTransformOf(volume) * shape.bounds().centre();
        problems.push_back({
            .message =
                say(TY_TEXT("Level", "The mesh of %1 is not closed, so it has no inside and nothing is ever in it. "
                                     "Fill its holes, or use another shape."),
                    volume.name),
            .path = Path("volumes") / index / "shape",
            .fix = Fix{say(TY_TEXT("Level", "Replace it with its bounding box")),
                       [=](Project& fixed) {
                           Volume& boxed = fixed.volumes.edit(index);
                           boxed.shape = BoxShape{size};
                           boxed.position = centre;
                           boxed.scale = Vec3(1);
                       }},
        });
    }
    return problems;
}

} // namespace tiltyard::checks
