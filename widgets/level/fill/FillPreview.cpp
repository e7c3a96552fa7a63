#include "widgets/level/fill/FillPreview.h"

#include "core/animation/ModelSet.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Background.h"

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

FillPreview::FillPreview() {
    connect(&watcher_, &QFutureWatcher<FillResult>::finished, this, [this] {
        running_ = false;
        const bool wanted = std::exchange(answerWanted_, false);
        if (wanted) {
            result_ = watcher_.result();
        }
        startNext();
        if (wanted) {
            emit answered();
        }
    });
}

void FillPreview::setLevel(const solids::SolidSet& solids, double time) {
    clear();
    level_ = std::make_shared<Level>(Level{solids, time});
}

void FillPreview::clear() {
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
    if (running_ || !next_) {
        return;
    }
    running_ = answerWanted_ = true;
    watcher_.setFuture(document::runInBackground([level = level_, request = *std::exchange(next_, std::nullopt)] {
        if (!level->walls) {
            level->walls = authoring::wallsOfLevel(level->solids, level->time);
        }
        FillResult result{request, authoring::fillSpace(*level->walls, request)};
        if (result.fill.water) {
            result.mesh = renderMeshOfWater(*result.fill.water);
        }
        return result;
    }));
}

} // namespace tiltyard::level
