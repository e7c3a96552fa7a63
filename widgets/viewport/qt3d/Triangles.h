#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>
#include <vector>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QEffect;
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace tiltyard {

/// A shader's input, in the order of the members of the struct that holds it.
struct ShaderInput {
    const char* name = "";
    unsigned count = 4;
    bool bytes = false; ///< Each number is a byte for 0 to 1, and not a float.
};

/// Buffers of corners, and perhaps of indices and of uses, that Qt3D draws as one.
///
/// Qt3D crashes if an attribute is made under a node that is already in the scene, so all of them are made here,
/// under no parent, and the caller gives `renderer()` one afterwards.
class Triangles {
public:
    Triangles(std::span<const ShaderInput> ofCorner, std::span<const ShaderInput> ofUse = {},
              std::span<const std::uint32_t> indices = {});

    Qt3DRender::QGeometryRenderer* renderer() const { return renderer_; }

    template <class Corner>
    void setCorners(const std::vector<Corner>& corners) {
        setCornerBytes(bytesOf(std::span(corners)), corners.size());
    }

    template <class Use>
    void setUses(const std::vector<Use>& uses) {
        setUseBytes(bytesOf(std::span(uses)), uses.size());
    }

private:
    template <class Value>
    static QByteArray bytesOf(std::span<const Value> values) {
        return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes())};
    }

    Qt3DCore::QBuffer* addBuffer(std::span<const ShaderInput> inputs, unsigned divisor);
    void setCornerBytes(const QByteArray& bytes, std::size_t count);
    void setUseBytes(const QByteArray& bytes, std::size_t count);

    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QBuffer* corners_;
    Qt3DCore::QBuffer* origins_ = nullptr;
    Qt3DCore::QBuffer* uses_ = nullptr;
    bool indexed_;
};

/// Puts triangles into the scene under `parent`, with a material of their own if they have values for the effect.
Qt3DCore::QEntity* addEntity(Qt3DCore::QEntity& parent, const Triangles& triangles, Qt3DRender::QEffect* effect,
                             Qt3DRender::QMaterial* material = nullptr);

} // namespace tiltyard
