#pragma once

#include "widgets/render/RenderMesh.h"
#include "widgets/viewport/qt3d/GeometryBuffers.h"
#include "widgets/viewport/qt3d/Passes.h"

namespace tiltyard::viewport {

/// Draws a render list's mesh instances, in one instanced batch for each mesh and shader.
/// A batch that falls out of use is reused for another mesh, so a drag that reshapes a mesh makes no new nodes.
class InstanceBatches {
public:
    InstanceBatches(Qt3DCore::QEntity& root, const Passes& passes) : root_(root), passes_(passes) {}

    void update(const render::RenderList& renderList);

private:
    /// As `instance.vert` reads it.
    struct InstanceData {
        std::array<glm::vec4, 3> rows{};
        glm::vec4 color{1};
        float shading = 0;
        float cut = 0;
    };

    struct Batch {
        EffectKind effectKind = EffectKind::Solid;
        render::SharedRenderMesh mesh;
        GeometryBuffers buffers;
        Qt3DCore::QEntity* entity = nullptr;
        bool used = false;
    };

    Batch& acquireBatch(EffectKind effectKind);

    Qt3DCore::QEntity& root_;
    const Passes& passes_;
    std::vector<Batch> batches_;
};

} // namespace tiltyard::viewport
