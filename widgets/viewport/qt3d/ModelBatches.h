#pragma once

#include "widgets/viewport/qt3d/Passes.h"

#include <list>

namespace tiltyard {

struct PosedModel;

/// Draws a picture's models, skinned by the shader. Each is uploaded once, and a few are kept while out of use.
class ModelBatches {
public:
    ModelBatches(Qt3DCore::QEntity& root, const Passes& passes);
    ~ModelBatches();

    void show(const Picture& picture);

private:
    class Uploaded;

    Qt3DCore::QEntity& root_;
    const Passes& passes_;
    std::list<Uploaded> uploaded_; ///< The most recently drawn first.
};

} // namespace tiltyard
