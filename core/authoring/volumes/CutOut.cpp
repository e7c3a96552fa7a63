#include "core/authoring/volumes/CutOut.h"

#include "core/model/Names.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// A piece of water thinner than this, in metres, is not kept.
constexpr double minPieceThickness = 1e-3;

Bounds boxOf(const Volume& volume) {
    return Bounds::around(Vec3(0), std::get<BoxShape>(volume.shape).size / 2.0);
}

/// The part of the water that the dry box takes, in the water's own space.
Bounds holeIn(const Volume& water, const Volume& dry) {
    const Bounds dryBounds = (solids::restTransformOf(water).inverse() * solids::restTransformOf(dry)) * boxOf(dry);
    return {glm::max(boxOf(water).low, dryBounds.low), glm::min(boxOf(water).high, dryBounds.high)};
}

/// The sides are cut first and keep the water's full depth, so that a wader crosses few seams.
std::vector<Bounds> subtractBox(Bounds rest, const Bounds& hole) {
    std::vector<Bounds> pieces;
    for (const int axis : {0, 2, 1}) {
        Bounds before = rest;
        Bounds after = rest;
        before.high[axis] = rest.low[axis] = hole.low[axis];
        after.low[axis] = rest.high[axis] = hole.high[axis];
        for (const Bounds& piece : {before, after}) {
            if (piece.size()[axis] >= minPieceThickness) {
                pieces.push_back(piece);
            }
        }
    }
    std::ranges::stable_sort(pieces, std::greater{},
                             [](const Bounds& it) { return it.size().x * it.size().y * it.size().z; });
    return pieces;
}

Vec3 toMicrometres(const Vec3& v) {
    return glm::round(v * 1e6) / 1e6 + 0.0;
}

} // namespace

std::optional<Message> explainCannotCutOut(const Volume& water, const Volume& dry) {
    for (const Volume* volume : {&water, &dry}) {
        if (!std::holds_alternative<BoxShape>(volume->shape)) {
            return say(TY_TEXT("Level", "Only a box can be cut out of a box, and %1 is not one."), volume->name);
        }
        if (!volume->mover.empty()) {
            return say(TY_TEXT("Level", "A cut-out cannot move, and %1 is attached to the mover %2."), volume->name,
                       volume->mover);
        }
    }
    if (std::abs(glm::dot(solids::restTransformOf(water).rotation, solids::restTransformOf(dry).rotation)) <
        1 - 1e-12) {
        return say(TY_TEXT("Level", "The pieces would not be boxes, as %1 and %2 differ in rotation."), water.name,
                   dry.name);
    }
    const Bounds hole = holeIn(water, dry);
    if (hole.grown(-minPieceThickness / 2).empty()) {
        return say(TY_TEXT("Level", "%1 and %2 do not overlap."), water.name, dry.name);
    }
    if (subtractBox(boxOf(water), hole).empty()) {
        return say(TY_TEXT("Level", "Nothing would be left of %1, as %2 covers all of it."), water.name, dry.name);
    }
    return std::nullopt;
}

void cutOut(Project& project, const std::string& water, const std::string& dry) {
    const auto index = project.volumes.indexOf(water);
    const Volume* dryVolume = project.volumes.find(dry);
    if (!index || !dryVolume || explainCannotCutOut(project.volumes[*index], *dryVolume)) {
        return;
    }
    const Volume original = project.volumes[*index];
    const std::vector<Bounds> pieces = subtractBox(boxOf(original), holeIn(original, *dryVolume));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Volume piece = original;
        piece.shape = BoxShape{toMicrometres(pieces[i].size())};
        piece.position = toMicrometres(solids::restTransformOf(original) * pieces[i].centre());
        if (i == 0) {
            project.volumes.edit(*index) = std::move(piece);
        } else {
            piece.name = uniqueName(project, Path("volumes"), original.name);
            project.volumes.insert(*index + i, std::move(piece));
        }
    }
}

} // namespace tiltyard::authoring
