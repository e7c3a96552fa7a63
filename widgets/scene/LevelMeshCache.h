#pragma once

#include "core/model/Level.h"
#include "widgets/render/RenderList.h"

#include <map>

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::solids {
class CollisionShape;
} // namespace tiltyard::solids

namespace tiltyard::volumes {
struct PlacedVolume;
} // namespace tiltyard::volumes

namespace tiltyard::scene {

/// Caches the render meshes of a level's solids, volumes and liquids between frames.
class LevelMeshCache {
public:
    /// A solid or a volume at `transform`, with no colour yet. A box, sphere or cylinder is a scaled unit shape.
    render::MeshInstance instanceOf(const sim::WorldDef& worldDef, const Solid& solid,
                                    const solids::CollisionShape& collisionShape, const Transform& transform);
    render::MeshInstance instanceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume, double t);

    /// The surface of a liquid, without the parts where a higher volume wins.
    render::MeshInstance liquidSurfaceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume, double t);

    /// Evicts what has not been requested since the last call.
    void evictUnused();

private:
    struct CachedMesh {
        Shape shape;
        Vec3 scale{1};
        std::shared_ptr<const Model> model;
        render::SharedRenderMesh renderMesh;
        bool used = false;
    };

    struct CachedLiquid {
        std::vector<std::pair<render::SharedRenderMesh, Mat4>> shapes; ///< Its own and those that cut it.
        render::SharedRenderMesh renderMesh;
        bool used = false;
    };

    using CachedMeshes = std::map<std::string, CachedMesh>;

    template <class Item>
    static render::MeshInstance instanceFrom(CachedMeshes& meshes, const sim::WorldDef& worldDef, const Item& item,
                                             const solids::CollisionShape& collisionShape, const Transform& transform);

    CachedMeshes solids_;
    CachedMeshes volumes_;
    std::map<std::string, CachedLiquid> liquids_;
};

} // namespace tiltyard::scene
