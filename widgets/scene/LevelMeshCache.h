#pragma once

#include "core/model/Level.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/LiquidMeshes.h"

#include <functional>
#include <map>

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::solids {
class CollisionShape;
struct PlacedSolid;
} // namespace tiltyard::solids

namespace tiltyard::volumes {
struct PlacedVolume;
} // namespace tiltyard::volumes

namespace tiltyard::scene {

/// Where a level plane meets a solid.
struct SolidSection {
    std::vector<Segment> outline;
    std::vector<std::array<Vec3, 4>> cap; ///< Empty unless the solid has an inside.
};

/// Caches the render meshes of a level's solids, volumes and liquids between frames. A liquid that many volumes cut is
/// carved in the background, and keeps its last mesh until `carved` is called.
class LevelMeshCache {
public:
    explicit LevelMeshCache(std::function<void()> carved = {});

    /// A solid or a volume at `transform`, with no colour yet. A box, sphere or cylinder is a scaled unit shape.
    render::MeshInstance instanceOf(const sim::WorldDef& worldDef, const Solid& solid,
                                    const solids::CollisionShape& collisionShape, const Transform& transform);
    render::MeshInstance instanceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume, double t);

    /// The surface of a liquid, without the parts where a higher volume wins, and with its walls round dry ones.
    render::MeshInstance liquidSurfaceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume, double t);

    /// What closes a liquid that is cut off at `height`.
    render::MeshInstance liquidCapOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume, double t,
                                     double height);

    /// It is valid until the next call of `endFrame`.
    const SolidSection& sectionOf(const sim::WorldDef& worldDef, const solids::PlacedSolid& placed, double t,
                                  double height);

    /// The caps of all solids as one mesh. The pointer stays the same for as long as the triangles do.
    render::SharedRenderMesh shareSolidCaps(render::RenderMesh caps);

    /// Carves again, when they are next drawn, the liquids whose carving the user cancelled.
    void resumeCancelled();

    /// Evicts what has not been requested since the last call, and starts to carve what is out of date.
    void endFrame();

private:
    struct CachedMesh {
        Shape shape;
        Vec3 scale{1};
        std::shared_ptr<const Model> model;
        std::vector<std::string> omittedMeshes;
        render::SharedRenderMesh renderMesh;
        bool used = false;
    };

    using Carve = std::function<render::SharedRenderMesh()>;

    struct CachedLiquid {
        std::vector<LiquidCutter> shapes; ///< Its own, and then those that cut it.
        double height = 0;                ///< Of a cap.
        render::SharedRenderMesh renderMesh;
        std::shared_ptr<const Carve> pendingCarve; ///< Null while the mesh is up to date.
        bool used = false;
    };

    struct CachedSection {
        render::SharedRenderMesh mesh;
        Mat4 transform{1};
        double height = 0;
        SolidSection section;
        bool used = false;
    };

    using CachedMeshes = std::map<std::string, CachedMesh>;

    template <class Item>
    static render::MeshInstance instanceFrom(CachedMeshes& meshes, const sim::WorldDef& worldDef, const Item& item,
                                             const solids::CollisionShape& collisionShape, const Transform& transform);

    std::vector<LiquidCutter> shapesOfLiquid(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume,
                                             double t);

    void updateLiquid(CachedLiquid& liquid, const sim::WorldDef& worldDef, Carve carve);
    void startCarving();

    CachedMeshes solids_;
    CachedMeshes volumes_;
    std::map<std::string, CachedLiquid> liquids_;
    std::map<std::string, CachedLiquid> liquidCaps_;
    std::map<std::string, CachedSection> sections_;
    render::SharedRenderMesh solidCaps_;
    std::size_t shapesCarvedThisFrame_ = 0;
    std::shared_ptr<const sim::WorldDef> pendingLevel_; ///< That of the latest carve that was put off.
    document::BackgroundTask carver_;
};

} // namespace tiltyard::scene
