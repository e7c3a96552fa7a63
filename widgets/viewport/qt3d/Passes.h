#pragma once

#include "core/geometry/Math.h"

#include <QHash>
#include <QMatrix4x4>
#include <QVariant>

#include <array>
#include <cstdint>

class QWindow;

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QEffect;
class QFrameGraphNode;
class QParameter;
class QRenderCapture;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::viewport {

/// A shader with the passes in which it draws.
enum class EffectKind : std::uint8_t {
    Solid,
    Liquid,
    Translucent,
    Patterned,
    OverlayMesh,
    Model,
    BlendedModel, ///< Its solid texels are drawn with the opaque things, so that they hide what is behind them.
    TranslucentModel,
    Backdrop,
    Grid,
    SceneFlat,
    OverlayFlat
};

/// The frame graph, the shaders and the values that they all share.
///
/// A frame is: the sun's shadow map, opaque things, the backdrop and grid where nothing was drawn, translucent things,
/// flat shapes in the scene, and then the overlay with no depth test. Nothing is culled, because Qt3D's bounds know
/// neither instances nor skinning.
class Passes {
public:
    Passes(Qt3DCore::QEntity& root, QWindow& window, int shadowMapSide);

    Qt3DRender::QEffect* effect(EffectKind effectKind) const { return effects_[static_cast<std::size_t>(effectKind)]; }
    Qt3DRender::QRenderCapture& capture() const { return *capture_; }

    void update(const render::RenderList& renderList, double pixelRatio);
    void setUniform(const char* uniform, const QVariant& value);

private:
    void makeFrameGraph(Qt3DCore::QEntity& root, QWindow& window);
    void makeEffects(Qt3DCore::QEntity& root);
    void updateSun(const render::RenderList& renderList);

    int shadowMapSide_;
    Qt3DRender::QTechniqueFilter* shared_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    std::array<Qt3DRender::QEffect*, 12> effects_{};
    QHash<QByteArray, Qt3DRender::QParameter*> uniforms_;
};

QMatrix4x4 toQt(const Mat4& matrix);

} // namespace tiltyard::viewport
