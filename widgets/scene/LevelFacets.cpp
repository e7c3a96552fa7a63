#include "widgets/scene/LevelFacets.h"

#include "core/analysis/volumes/Carve.h"
#include "core/sim/Stage.h"
#include "core/solids/Form.h"

namespace tiltyard {
namespace {

/// Beyond this many pairs of a liquid's triangles and those that may cut them, it is drawn whole.
constexpr std::size_t mostCarvedPairs = 60000;

SharedFacets facetsOfForm(const Form& form) {
    const TriangleMesh mesh = form.triangles();
    auto facets = std::make_shared<Facets>();
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle face = mesh.triangle(i);
        facets->add(face.a, face.b, face.c);
    }
    facets->findEdges();
    return facets;
}

SharedFacets carved(const Piece& whole, const VolumeSet& volumes, const PlacedVolume& liquid, double t) {
    auto facets = std::make_shared<Facets>();
    const std::vector<Facets::Corner>& corners = whole.facets->corners;
    const auto inWorld = [&](std::size_t i) { return Vec3(whole.transform * glm::dvec4(corners[i].position, 1)); };
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        for (const WonArea& area :
             carveByWinner(volumes, {inWorld(first), inWorld(first + 1), inWorld(first + 2)}, t, &liquid)) {
            const bool beaten = area.winner && area.winner->rank < liquid.rank;
            for (std::size_t i = 2; i < area.corners.size() && !beaten; ++i) {
                facets->add(area.corners[0], area.corners[i - 1], area.corners[i]);
            }
        }
    }
    return facets;
}

} // namespace

template <class Item>
Piece LevelFacets::pieceFrom(Meshes& meshes, const Stage& stage, const Item& item, const Form& form,
                             const Transform& place) {
    if (const auto* box = std::get_if<BoxShape>(&item.shape)) {
        return {unitBox(), stretched(place, box->size)};
    }
    if (const auto* sphere = std::get_if<SphereShape>(&item.shape)) {
        return {unitSphere(), stretched(place, Vec3(2 * sphere->radius))};
    }
    if (const auto* cylinder = std::get_if<CylinderShape>(&item.shape)) {
        return {unitCylinder(), stretched(place, {2 * cylinder->radius, cylinder->height, 2 * cylinder->radius})};
    }
    const auto* file = std::get_if<ModelShape>(&item.shape);
    const SharedModel model = file ? stage.models().find(file->source) : nullptr;
    Mesh& mesh = meshes[item.name];
    if (!mesh.facets || mesh.scale != item.scale || mesh.model != model || mesh.shape != item.shape) {
        mesh = {item.shape, item.scale, model, facetsOfForm(form)};
    }
    mesh.used = true;
    return {mesh.facets, place.matrix()};
}

Piece LevelFacets::pieceOf(const Stage& stage, const Solid& solid, const Form& form, const Transform& place) {
    return pieceFrom(solids_, stage, solid, form, place);
}

Piece LevelFacets::pieceOf(const Stage& stage, const PlacedVolume& volume, double t) {
    return pieceFrom(volumes_, stage, *volume.volume, *volume.form, stage.volumes().placeOf(volume, t));
}

Piece LevelFacets::liquidOf(const Stage& stage, const PlacedVolume& volume, double t) {
    const VolumeSet& volumes = stage.volumes();
    Piece whole = pieceOf(stage, volume, t);
    const Bounds bounds = volumes.boundsOf(volume, t).grown(faceTolerance);
    std::vector<std::pair<SharedFacets, Mat4>> shapes{{whole.facets, whole.transform}};
    std::size_t cutters = 0;
    for (const PlacedVolume* other : volumes.near(bounds)) {
        if (other->rank < volume.rank && other->volume->physics && volumes.boundsOf(*other, t).overlaps(bounds)) {
            const Piece cutter = pieceOf(stage, *other, t);
            shapes.emplace_back(cutter.facets, cutter.transform);
            cutters += cutter.facets->corners.size() / 3;
        }
    }
    if (cutters == 0 || cutters * (whole.facets->corners.size() / 3) > mostCarvedPairs) {
        return whole;
    }
    Liquid& liquid = liquids_[volume.name()];
    if (liquid.shapes != shapes) {
        liquid = {std::move(shapes), carved(whole, volumes, volume, t)};
    }
    liquid.used = true;
    return {liquid.facets};
}

void LevelFacets::sweep() {
    const auto sweepOne = [](auto& known) {
        std::erase_if(known, [](const auto& entry) { return !entry.second.used; });
        for (auto& [name, entry] : known) {
            entry.used = false;
        }
    };
    sweepOne(solids_);
    sweepOne(volumes_);
    sweepOne(liquids_);
}

} // namespace tiltyard
