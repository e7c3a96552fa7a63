#include "widgets/viewport/qt3d/InstanceBatches.h"

#include "widgets/render/RenderList.h"

#include <Qt3DCore/QEntity>

#include <algorithm>
#include <map>

namespace tiltyard::viewport {
namespace {

EffectKind effectKindOf(const render::MeshInstance& instance) {
    if (instance.shading == render::Shading::Water || instance.shading == render::Shading::Lava) {
        return EffectKind::Liquid;
    }
    if (instance.shading >= render::Shading::Hatched) {
        return EffectKind::Patterned;
    }
    return instance.color.alpha() == 255 && instance.shading != render::Shading::Glass ? EffectKind::Solid
                                                                                       : EffectKind::Translucent;
}

} // namespace

void InstanceBatches::update(const render::RenderList& renderList) {
    struct Group {
        render::SharedRenderMesh mesh;
        std::vector<InstanceData> instances;
    };
    std::map<std::pair<EffectKind, const render::RenderMesh*>, Group> groups;
    const auto addInstance = [&](const render::MeshInstance& instance, EffectKind effectKind) {
        if (!instance.mesh || instance.mesh->vertices.empty()) {
            return;
        }
        Group& group = groups[{effectKind, instance.mesh.get()}];
        if (!group.mesh) {
            group.mesh = instance.mesh;
        }
        const glm::mat4 byRows(glm::transpose(instance.transform));
        const QColor& color = instance.color;
        group.instances.push_back({{byRows[0], byRows[1], byRows[2]},
                                   {color.redF(), color.greenF(), color.blueF(), color.alphaF()},
                                   static_cast<float>(instance.shading),
                                   instance.cut ? 1.0F : 0.0F});
    };
    for (const render::MeshInstance& instance : renderList.scene.instances) {
        addInstance(instance, effectKindOf(instance));
    }
    for (const render::MeshInstance& instance : renderList.overlay.instances) {
        addInstance(instance, EffectKind::OverlayMesh);
    }

    // Translucent things go back to front. Opaque ones go front to back, so that fewer pixels are shaded twice.
    const glm::vec3 forward(renderList.camera.forward());
    for (auto& [key, group] : groups) {
        const glm::vec3 order = key.first == EffectKind::Solid ? forward : -forward;
        std::ranges::stable_sort(group.instances, {}, [&order](const InstanceData& data) {
            return glm::dot(order, glm::vec3(data.rows[0].w, data.rows[1].w, data.rows[2].w));
        });
    }

    for (Batch& batch : batches_) {
        const auto group = groups.find({batch.effectKind, batch.mesh.get()});
        batch.used = group != groups.end();
        if (batch.used) {
            batch.buffers.setInstances(group->second.instances);
            groups.erase(group);
        }
    }
    for (const auto& [key, group] : groups) {
        Batch& batch = acquireBatch(key.first);
        batch.used = true;
        batch.mesh = group.mesh;
        batch.buffers.setVertices(group.mesh->vertices);
        batch.buffers.setInstances(group.instances);
    }
    for (Batch& batch : batches_) {
        batch.entity->setEnabled(batch.used);
        if (batch.mesh.use_count() == 1 && !batch.used) {
            batch.mesh.reset();
            batch.buffers.setVertices(render::unitSquare()->vertices);
        }
    }
}

InstanceBatches::Batch& InstanceBatches::acquireBatch(EffectKind effectKind) {
    const auto unused = std::ranges::find_if(
        batches_, [effectKind](const Batch& batch) { return !batch.used && batch.effectKind == effectKind; });
    if (unused != batches_.end()) {
        return *unused;
    }
    static constexpr std::array<ShaderInput, 3> vertexInputs{
        {{"localPosition", 3}, {"vertexNormal", 3}, {"vertexColor", 4, true}}};
    static constexpr std::array<ShaderInput, 6> instanceInputs{
        {{"row0"}, {"row1"}, {"row2"}, {"instanceColor"}, {"instanceShading", 1}, {"instanceCut", 1}}};
    const GeometryBuffers buffers(vertexInputs, instanceInputs);
    batches_.push_back({effectKind, nullptr, buffers, addEntity(root_, buffers, passes_.effect(effectKind))});
    return batches_.back();
}

} // namespace tiltyard::viewport
