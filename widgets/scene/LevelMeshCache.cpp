#include "widgets/scene/LevelMeshCache.h"

#include "core/authoring/level/SectionFill.h"
#include "core/authoring/volumes/Carve.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/tasks/SlowTask.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace tiltyard::scene {
namespace {

/// The liquids and their cutters that one frame may carve on the interface thread.
constexpr std::size_t maxQuickShapes = 48;

render::SharedRenderMesh buildRenderMesh(const solids::CollisionShape& collisionShape) {
    const TriangleMesh mesh = collisionShape.triangles();
    auto renderMesh = std::make_shared<render::RenderMesh>();
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle face = mesh.triangle(i);
        renderMesh->add(face.a, face.b, face.c);
    }
    renderMesh->findEdges();
    return renderMesh;
}

render::SharedRenderMesh meshOrEmpty(const render::SharedRenderMesh& mesh) {
    static const auto empty = std::make_shared<const render::RenderMesh>();
    return mesh ? mesh : empty;
}

std::vector<std::string> omittedMeshesOf(const Solid& solid) {
    return solid.omittedMeshes;
}

std::vector<std::string> omittedMeshesOf(const Volume& /*volume*/) {
    return {};
}

} // namespace

LevelMeshCache::LevelMeshCache(std::function<void()> carved)
    : carver_(QCoreApplication::translate("LevelMeshCache", "Drawing the water"), std::move(carved)) {
    carver_.cancelledByUser = [this] {
        for (auto* cached : {&liquids_, &liquidCaps_}) {
            for (auto& [name, liquid] : *cached) {
                liquid.renderMesh = std::exchange(liquid.pendingCarve, nullptr) ? nullptr : liquid.renderMesh;
            }
        }
    };
}

void LevelMeshCache::resumeCancelled() {
    for (auto* cached : {&liquids_, &liquidCaps_}) {
        std::erase_if(*cached,
                      [](const auto& entry) { return !entry.second.renderMesh && !entry.second.pendingCarve; });
    }
}

template <class Item>
render::MeshInstance LevelMeshCache::instanceFrom(CachedMeshes& meshes, const sim::WorldDef& worldDef, const Item& item,
                                                  const solids::CollisionShape& collisionShape,
                                                  const Transform& transform) {
    if (const auto* box = std::get_if<BoxShape>(&item.shape)) {
        return {render::unitBox(), render::scaledMatrix(transform, box->size)};
    }
    if (const auto* sphere = std::get_if<SphereShape>(&item.shape)) {
        return {render::unitSphere(), render::scaledMatrix(transform, Vec3(2 * sphere->radius))};
    }
    if (const auto* cylinder = std::get_if<CylinderShape>(&item.shape)) {
        return {render::unitCylinder(),
                render::scaledMatrix(transform, {2 * cylinder->radius, cylinder->height, 2 * cylinder->radius})};
    }
    const auto* file = std::get_if<ModelShape>(&item.shape);
    const SharedModel model = file ? worldDef.models().find(file->source) : nullptr;
    CachedMesh& mesh = meshes[item.name];
    if (!mesh.renderMesh || mesh.scale != item.scale || mesh.model != model || mesh.shape != item.shape ||
        mesh.omittedMeshes != omittedMeshesOf(item)) {
        mesh = {item.shape, item.scale, model, omittedMeshesOf(item), buildRenderMesh(collisionShape)};
    }
    mesh.used = true;
    return {mesh.renderMesh, transform.matrix()};
}

render::MeshInstance LevelMeshCache::instanceOf(const sim::WorldDef& worldDef, const Solid& solid,
                                                const solids::CollisionShape& collisionShape,
                                                const Transform& transform) {
    return instanceFrom(solids_, worldDef, solid, collisionShape, transform);
}

render::MeshInstance LevelMeshCache::instanceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume,
                                                double t) {
    return instanceFrom(volumes_, worldDef, *volume.volume, *volume.shape, worldDef.volumes().transformAt(volume, t));
}

std::vector<LiquidCutter> LevelMeshCache::shapesOfLiquid(const sim::WorldDef& worldDef,
                                                         const volumes::PlacedVolume& volume, double t) {
    const volumes::VolumeSet& volumes = worldDef.volumes();
    const render::MeshInstance whole = instanceOf(worldDef, volume, t);
    const Bounds bounds = volumes.boundsOf(volume, t).grown(solids::faceTolerance);
    std::vector<LiquidCutter> shapes{{whole.mesh, whole.transform}};
    for (const volumes::PlacedVolume* other : volumes.queryOverlaps(bounds)) {
        const Bounds otherBounds = volumes.boundsOf(*other, t);
        if (other->rank < volume.rank && other->volume->physics && otherBounds.overlaps(bounds)) {
            const render::MeshInstance cutter = instanceOf(worldDef, *other, t);
            const Vec3 base(otherBounds.centre().x, otherBounds.low.y, otherBounds.centre().z);
            shapes.push_back({cutter.mesh, cutter.transform, !other->volume->water, other->shape->isInverted(),
                              worldDef.solids().nearest({base, base}, 0.25, t).has_value()});
        }
    }
    return shapes;
}

render::MeshInstance LevelMeshCache::liquidSurfaceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume,
                                                     double t) {
    const std::vector<LiquidCutter> shapes = shapesOfLiquid(worldDef, volume, t);
    render::MeshInstance whole{shapes[0].mesh, shapes[0].transform};
    if (shapes.size() == 1) {
        return whole;
    }
    CachedLiquid& liquid = liquids_[volume.name()];
    if (liquid.shapes != shapes) {
        liquid.shapes = shapes;
        updateLiquid(liquid, worldDef, [&volumes = worldDef.volumes(), &volume, t, whole, shapes] {
            return carveLiquid(volumes, volume, t, whole, std::span(shapes).subspan(1));
        });
    }
    liquid.used = true;
    return {meshOrEmpty(liquid.renderMesh)};
}

render::MeshInstance LevelMeshCache::liquidCapOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume,
                                                 double t, double height) {
    const std::vector<LiquidCutter> shapes = shapesOfLiquid(worldDef, volume, t);
    CachedLiquid& cap = liquidCaps_[volume.name()];
    if (cap.shapes != shapes || cap.height != height) {
        cap.shapes = shapes;
        cap.height = height;
        updateLiquid(cap, worldDef, [&volumes = worldDef.volumes(), &volume, t, height] {
            return capLiquid(volumes, volume, t, height);
        });
    }
    cap.used = true;
    return {meshOrEmpty(cap.renderMesh)};
}

void LevelMeshCache::updateLiquid(CachedLiquid& liquid, const sim::WorldDef& worldDef, Carve carve) {
    if (shapesCarvedThisFrame_ + liquid.shapes.size() <= maxQuickShapes) {
        shapesCarvedThisFrame_ += liquid.shapes.size();
        liquid.renderMesh = carve();
        liquid.pendingCarve = nullptr;
        return;
    }
    if (!pendingLevel_ || &pendingLevel_->volumes() != &worldDef.volumes()) {
        pendingLevel_ = std::make_shared<const sim::WorldDef>(worldDef);
        carver_.outdate();
    }
    // The level keeps alive the volumes that the carve refers to.
    liquid.pendingCarve =
        std::make_shared<const Carve>([level = pendingLevel_, carve = std::move(carve)] { return carve(); });
}

void LevelMeshCache::startCarving() {
    struct Order {
        std::map<std::string, CachedLiquid>* cached = nullptr;
        std::string name;
        std::shared_ptr<const Carve> carve;
    };
    std::vector<Order> orders;
    for (auto* cached : {&liquids_, &liquidCaps_}) {
        for (const auto& [name, liquid] : *cached) {
            if (liquid.pendingCarve) {
                orders.push_back({cached, name, liquid.pendingCarve});
            }
        }
    }
    if (orders.empty()) {
        carver_.cancel();
        pendingLevel_.reset();
    } else if (!carver_.running()) {
        carver_.start([orders] {
            std::vector<render::SharedRenderMesh> meshes;
            tasks::SlowTask task(orders.size());
            for (const Order& order : orders) {
                task.step();
                meshes.push_back((*order.carve)());
            }
            return [orders, meshes] {
                for (std::size_t i = 0; i < orders.size(); ++i) {
                    const auto found = orders[i].cached->find(orders[i].name);
                    if (found != orders[i].cached->end() && found->second.pendingCarve) {
                        CachedLiquid& liquid = found->second;
                        liquid.renderMesh = meshes[i];
                        liquid.pendingCarve = liquid.pendingCarve == orders[i].carve ? nullptr : liquid.pendingCarve;
                    }
                }
            };
        });
    }
}

const SolidSection& LevelMeshCache::sectionOf(const sim::WorldDef& worldDef, const solids::PlacedSolid& placed,
                                              double t, double height) {
    const Transform transform = worldDef.solids().transformAt(placed, t);
    const render::MeshInstance instance = instanceOf(worldDef, *placed.solid, placed.shape, transform);
    CachedSection& cached = sections_[placed.solid->name];
    if (cached.mesh != instance.mesh || cached.transform != instance.transform || cached.height != height) {
        cached = {instance.mesh,
                  instance.transform,
                  height,
                  {authoring::crossSectionOf(placed.shape, transform, worldUp * height, worldUp)}};
        if (placed.shape.closed() && !placed.shape.isInverted()) {
            cached.section.cap = authoring::fillSection(cached.section.outline);
        }
    }
    cached.used = true;
    return cached.section;
}

render::SharedRenderMesh LevelMeshCache::shareSolidCaps(render::RenderMesh caps) {
    const auto isSame = [](const render::RenderMesh::MeshVertex& a, const render::RenderMesh::MeshVertex& b) {
        return a.position == b.position && a.color == b.color;
    };
    if (!solidCaps_ || !std::ranges::equal(solidCaps_->vertices, caps.vertices, isSame)) {
        solidCaps_ = std::make_shared<const render::RenderMesh>(std::move(caps));
    }
    return solidCaps_;
}

void LevelMeshCache::endFrame() {
    const auto evictFrom = [](auto& known) {
        std::erase_if(known, [](const auto& entry) { return !entry.second.used; });
        for (auto& [name, entry] : known) {
            entry.used = false;
        }
    };
    evictFrom(solids_);
    evictFrom(volumes_);
    evictFrom(liquids_);
    evictFrom(liquidCaps_);
    evictFrom(sections_);
    shapesCarvedThisFrame_ = 0;
    startCarving();
}

} // namespace tiltyard::scene
