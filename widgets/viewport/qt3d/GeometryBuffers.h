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

namespace tiltyard::viewport {

/// A shader's input, in the order of the members of the struct that holds it.
struct ShaderInput {
    const char* name = "";
    unsigned count = 4;
    bool bytes = false; ///< Each number is a byte for 0 to 1, and not a float.
};

/// A vertex buffer, with optional index and instance buffers, that Qt3D draws in one call.
///
/// Qt3D crashes if an attribute is made under a node that is already in the scene, so all of them are made here,
/// under no parent, and the caller gives `renderer()` one afterwards.
class GeometryBuffers {
public:
    GeometryBuffers(std::span<const ShaderInput> vertexInputs, std::span<const ShaderInput> instanceInputs = {},
                    std::span<const std::uint32_t> indices = {});

    Qt3DRender::QGeometryRenderer* renderer() const { return renderer_; }

    template <class VertexType>
    void setVertices(const std::vector<VertexType>& vertices) {
        setVertexBytes(bytesOf(std::span(vertices)), vertices.size());
    }

    template <class InstanceType>
    void setInstances(const std::vector<InstanceType>& instances) {
        setInstanceBytes(bytesOf(std::span(instances)), instances.size());
    }

private:
    template <class Value>
    static QByteArray bytesOf(std::span<const Value> values) {
        return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes())};
    }

    Qt3DCore::QBuffer* addBuffer(std::span<const ShaderInput> inputs, unsigned divisor);
    void setVertexBytes(const QByteArray& bytes, std::size_t count);
    void setInstanceBytes(const QByteArray& bytes, std::size_t count);

    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QBuffer* vertices_;
    Qt3DCore::QBuffer* dummyPositions_ = nullptr;
    Qt3DCore::QBuffer* instances_ = nullptr;
    bool indexed_;
};

/// Puts the geometry into the scene under `parent`, with a material of its own if it has values for the effect.
Qt3DCore::QEntity* addEntity(Qt3DCore::QEntity& parent, const GeometryBuffers& buffers, Qt3DRender::QEffect* effect,
                             Qt3DRender::QMaterial* material = nullptr);

} // namespace tiltyard::viewport
