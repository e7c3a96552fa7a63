#include "widgets/viewport/qt3d/PieceBatches.h"

#include "widgets/picture/Picture.h"

#include <Qt3DCore/QEntity>

#include <algorithm>
#include <map>

namespace tiltyard {
namespace {

Paint paintOf(const Piece& piece) {
    if (piece.finish == Finish::Water || piece.finish == Finish::Lava) {
        return Paint::Liquid;
    }
    if (piece.finish >= Finish::Hatched) {
        return Paint::Patterned;
    }
    return piece.color.alpha() == 255 && piece.finish != Finish::Glass ? Paint::Solid : Paint::Sheer;
}

} // namespace

void PieceBatches::show(const Picture& picture) {
    struct Wanted {
        SharedFacets facets;
        std::vector<Use> uses;
    };
    std::map<std::pair<Paint, const Facets*>, Wanted> wanted;
    const auto want = [&](const Piece& piece, Paint paint) {
        if (!piece.facets || piece.facets->corners.empty()) {
            return;
        }
        Wanted& group = wanted[{paint, piece.facets.get()}];
        if (!group.facets) {
            group.facets = piece.facets;
        }
        const glm::mat4 byRows(glm::transpose(piece.transform));
        const QColor& color = piece.color;
        group.uses.push_back({{byRows[0], byRows[1], byRows[2]},
                              {color.redF(), color.greenF(), color.blueF(), color.alphaF()},
                              static_cast<float>(piece.finish)});
    };
    for (const Piece& piece : picture.scene.pieces) {
        want(piece, paintOf(piece));
    }
    for (const Piece& piece : picture.overlay.pieces) {
        want(piece, Paint::OverlayPiece);
    }

    // Translucent things go back to front. Opaque ones go front to back, so that fewer pixels are shaded twice.
    const glm::vec3 forward(picture.camera.forward());
    for (auto& [key, group] : wanted) {
        const glm::vec3 order = key.first == Paint::Solid ? forward : -forward;
        std::ranges::stable_sort(group.uses, {}, [&order](const Use& use) {
            return glm::dot(order, glm::vec3(use.rows[0].w, use.rows[1].w, use.rows[2].w));
        });
    }

    for (Batch& batch : batches_) {
        const auto group = wanted.find({batch.paint, batch.facets.get()});
        batch.used = group != wanted.end();
        if (batch.used) {
            batch.triangles.setUses(group->second.uses);
            wanted.erase(group);
        }
    }
    for (const auto& [key, group] : wanted) {
        Batch& batch = spareBatch(key.first);
        batch.used = true;
        batch.facets = group.facets;
        batch.triangles.setCorners(group.facets->corners);
        batch.triangles.setUses(group.uses);
    }
    for (Batch& batch : batches_) {
        batch.entity->setEnabled(batch.used);
        if (batch.facets.use_count() == 1 && !batch.used) {
            batch.facets.reset();
            batch.triangles.setCorners(unitSquare()->corners);
        }
    }
}

PieceBatches::Batch& PieceBatches::spareBatch(Paint paint) {
    const auto spare =
        std::ranges::find_if(batches_, [paint](const Batch& batch) { return !batch.used && batch.paint == paint; });
    if (spare != batches_.end()) {
        return *spare;
    }
    static constexpr std::array<ShaderInput, 3> ofCorner{
        {{"corner", 3}, {"cornerNormal", 3}, {"cornerColor", 4, true}}};
    static constexpr std::array<ShaderInput, 5> ofUse{{{"row0"}, {"row1"}, {"row2"}, {"useColor"}, {"useFinish", 1}}};
    const Triangles triangles(ofCorner, ofUse);
    batches_.push_back({paint, nullptr, triangles, addEntity(root_, triangles, passes_.effect(paint))});
    return batches_.back();
}

} // namespace tiltyard
