#include "widgets/weapons/CoverageSkin.h"

#include "widgets/picture/Picture.h"
#include "widgets/weapons/Workbench.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Beyond this many, triangles are taken as they are.
constexpr std::size_t mostShreds = 60000;

void shred(std::vector<Triangle>& shreds, Triangle t, double longest) {
    for (int turn = 0; turn < 2; ++turn) {
        if (lengthSquared(t.b - t.a) < std::max(lengthSquared(t.c - t.b), lengthSquared(t.a - t.c))) {
            t = {t.b, t.c, t.a};
        }
    }
    if (glm::distance(t.a, t.b) <= longest || shreds.size() > mostShreds) {
        shreds.push_back(t);
    } else {
        shred(shreds, {t.a, (t.a + t.b) / 2.0, t.c}, longest);
        shred(shreds, {(t.a + t.b) / 2.0, t.b, t.c}, longest);
    }
}

/// Lifted off the model, so that the two do not flicker through each other.
void addLifted(Facets& facets, const Triangle& t, double lift) {
    const Vec3 up = t.normal() * lift;
    facets.add(t.a + up, t.b + up, t.c + up);
}

} // namespace

void CoverageSkin::recolour(const Workbench& bench) {
    const Anatomy& anatomy = bench.anatomy();
    const std::vector<Segment> traces = traceSegments(*weapon_);
    const double tolerance = std::max(weapon_->coverageTolerance / weapon_->scale, 1e-9);
    Facets striking;
    Facets uncovered;
    for (const Triangle& t : shreds_) {
        if (!anatomy.strikes(t.centre())) {
            continue;
        }
        addLifted(striking, t, mesh_->size * 0.001);
        for (auto corner = striking.corners.end() - 3; corner != striking.corners.end(); ++corner) {
            corner->color = Inks::ramp(std::min(gapAt(corner->position, traces) / (2 * tolerance), 1.0)).rgb();
        }
        if (gapAt(t.centre(), traces) > tolerance) {
            addLifted(uncovered, t, mesh_->size * 0.002);
        }
    }
    striking_ = std::make_shared<const Facets>(std::move(striking));
    uncovered_ = std::make_shared<const Facets>(std::move(uncovered));
}

void CoverageSkin::draw(Picture& picture, const Workbench& bench) {
    if (const auto mesh = bench.mesh(); mesh != mesh_) {
        mesh_ = mesh;
        weapon_.reset();
        shreds_.clear();
        for (std::size_t i = 0; mesh && i < mesh->tree.mesh().triangles.size(); ++i) {
            shred(shreds_, mesh->tree.mesh().triangle(i), mesh->size / 70);
        }
    }
    if (!mesh_) {
        return;
    }
    if (weapon_ != *bench.weapon()) {
        weapon_ = *bench.weapon();
        recolour(bench);
    }
    picture.scene.pieces.push_back({striking_, bench.weaponSpace(), Qt::white, Finish::Lit});
    picture.scene.pieces.push_back({uncovered_, bench.weaponSpace(), faded(picture.inks.danger, 0.8), Finish::Hatched});
}

} // namespace tiltyard
