#include "widgets/level/fill/FillPreview.h"

#include "core/animation/ModelSet.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::level {
namespace {

render::SharedRenderMesh renderMeshOfWater(const authoring::FilledWater& water) {
    const TriangleMesh triangles = solids::CollisionShape(water.shape, Vec3(1), {}).triangles();
    auto mesh = std::make_shared<render::RenderMesh>();
    for (std::size_t i = 0; i < triangles.triangles.size(); ++i) {
        const Triangle face = triangles.triangle(i);
        mesh->add(face.a + water.position, face.b + water.position, face.c + water.position);
    }
    mesh->findEdges();
    return mesh;
}

} // namespace

/// Only the one running job touches it.
struct FillPreview::Level {
    solids::SolidSet solids;
    double time = 0;
    std::optional<TriangleTree> walls;
};

// The tool shows by itself that a fill is pending, and Esc cancels it.
FillPreview::FillPreview() : task_({}, [this] { startNext(); }) {}

void FillPreview::setLevel(const solids::SolidSet& solids, double time) {
    clear();
    level_ = std::make_shared<Level>(Level{solids, time});
}

void FillPreview::clear() {
    task_.cancel();
    level_.reset();
    next_.reset();
    result_.reset();
    answerWanted_ = false;
}

void FillPreview::request(authoring::FillRequest request) {
    next_ = std::move(request);
    startNext();
}

void FillPreview::startNext() {
    if (task_.running() || !next_) {
        return;
    }
    answerWanted_ = true;
    task_.start([this, level = level_, request = *std::exchange(next_, std::nullopt)] {
        if (!level->walls) {
            level->walls = authoring::wallsOfLevel(level->solids, level->time);
        }
        FillResult result{request, authoring::fillSpace(*level->walls, request)};
        if (result.fill.water) {
            result.mesh = renderMeshOfWater(*result.fill.water);
        }
        return [this, result] {
            answerWanted_ = false;
            result_ = result;
            startNext();
            emit answered();
        };
    });
}

} // namespace tiltyard::level
