#pragma once

#include "widgets/viewport/qt3d/Passes.h"

#include <list>

namespace tiltyard::render {
struct PosedModel;
} // namespace tiltyard::render

namespace tiltyard::viewport {

/// Draws a render list's models, skinned by the shader. Each is uploaded once, and a few are kept while out of use.
class ModelBatches {
public:
    ModelBatches(Qt3DCore::QEntity& root, const Passes& passes);
    ~ModelBatches();

    void update(const render::RenderList& renderList);

private:
    class UploadedModel;

    Qt3DCore::QEntity& root_;
    const Passes& passes_;
    std::list<UploadedModel> uploaded_; ///< The most recently drawn first.
};

} // namespace tiltyard::viewport
