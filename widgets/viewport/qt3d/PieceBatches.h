#pragma once

#include "widgets/picture/Facets.h"
#include "widgets/viewport/qt3d/Passes.h"
#include "widgets/viewport/qt3d/Triangles.h"

namespace tiltyard {

/// Draws a picture's pieces: all those with the same triangles and shader as instances of one batch.
/// A batch that falls out of use takes other triangles later, so a drag that reshapes a mesh makes no new nodes.
class PieceBatches {
public:
    PieceBatches(Qt3DCore::QEntity& root, const Passes& passes) : root_(root), passes_(passes) {}

    void show(const Picture& picture);

private:
    /// As `piece.vert` reads it.
    struct Use {
        std::array<glm::vec4, 3> rows{};
        glm::vec4 color{1};
        float finish = 0;
    };

    struct Batch {
        Paint paint = Paint::Solid;
        SharedFacets facets;
        Triangles triangles;
        Qt3DCore::QEntity* entity = nullptr;
        bool used = false;
    };

    Batch& spareBatch(Paint paint);

    Qt3DCore::QEntity& root_;
    const Passes& passes_;
    std::vector<Batch> batches_;
};

} // namespace tiltyard
