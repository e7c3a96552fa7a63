#include "widgets/viewport/qt3d/GeometryBuffers.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

#include <algorithm>

namespace tiltyard::viewport {

using Qt3DCore::QAttribute;

namespace {

/// Qt3D reads a position for every vertex that is drawn, however short the buffer is.
void reserveDummyPositions(Qt3DCore::QBuffer& buffer, std::size_t count) {
    const qsizetype bytes = static_cast<qsizetype>(count) * 3 * qsizetype{sizeof(float)};
    if (buffer.data().size() < bytes) {
        buffer.setData(QByteArray(std::max(bytes, 2 * buffer.data().size()), 0));
    }
}

} // namespace

GeometryBuffers::GeometryBuffers(std::span<const ShaderInput> vertexInputs, std::span<const ShaderInput> instanceInputs,
                                 std::span<const std::uint32_t> indices)
    : renderer_(new Qt3DRender::QGeometryRenderer), indexed_(!indices.empty()) {
    renderer_->setGeometry(new Qt3DCore::QGeometry);
    vertices_ = addBuffer(vertexInputs, 0);

    // Qt3D insists on positions to take bounds from. It culls and picks nothing here, so zeros spare it the work.
    dummyPositions_ = new Qt3DCore::QBuffer(renderer_->geometry());
    reserveDummyPositions(*dummyPositions_, indexed_ ? std::size_t{std::ranges::max(indices)} + 1 : 1);
    auto* bounds = new QAttribute(dummyPositions_, QAttribute::defaultPositionAttributeName(), QAttribute::Float, 3, 1);
    renderer_->geometry()->addAttribute(bounds);

    if (!instanceInputs.empty()) {
        instances_ = addBuffer(instanceInputs, 1);
    }
    if (indexed_) {
        auto* buffer = new Qt3DCore::QBuffer(renderer_->geometry());
        buffer->setData(bytesOf(indices));
        auto* attribute = new QAttribute(buffer, QAttribute::UnsignedInt, 1, static_cast<uint>(indices.size()));
        attribute->setAttributeType(QAttribute::IndexAttribute);
        renderer_->geometry()->addAttribute(attribute);
        renderer_->setVertexCount(static_cast<int>(indices.size()));
    }
}

Qt3DCore::QBuffer* GeometryBuffers::addBuffer(std::span<const ShaderInput> inputs, unsigned divisor) {
    const auto sizeOf = [](const ShaderInput& input) { return input.count * (input.bytes ? 1 : 4); };
    unsigned stride = 0;
    for (const ShaderInput& input : inputs) {
        stride += sizeOf(input);
    }
    auto* buffer = new Qt3DCore::QBuffer(renderer_->geometry());
    unsigned offset = 0;
    for (const ShaderInput& input : inputs) {
        auto* attribute =
            new QAttribute(buffer, QString::fromLatin1(input.name),
                           input.bytes ? QAttribute::UnsignedByte : QAttribute::Float, input.count, 0, offset, stride);
        attribute->setDivisor(divisor);
        renderer_->geometry()->addAttribute(attribute);
        offset += sizeOf(input);
    }
    return buffer;
}

void GeometryBuffers::setVertexBytes(const QByteArray& bytes, std::size_t count) {
    vertices_->setData(bytes);
    if (!indexed_) {
        reserveDummyPositions(*dummyPositions_, count);
        renderer_->setVertexCount(static_cast<int>(count));
    }
}

void GeometryBuffers::setInstanceBytes(const QByteArray& bytes, std::size_t count) {
    instances_->setData(bytes);
    renderer_->setInstanceCount(static_cast<int>(count));
}

Qt3DCore::QEntity* addEntity(Qt3DCore::QEntity& parent, const GeometryBuffers& buffers, Qt3DRender::QEffect* effect,
                             Qt3DRender::QMaterial* material) {
    if (!material) {
        material = new Qt3DRender::QMaterial;
    }
    material->setEffect(effect);
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(buffers.renderer());
    entity->addComponent(material);
    entity->setParent(&parent);
    return entity;
}

} // namespace tiltyard::viewport
