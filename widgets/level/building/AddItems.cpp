#include "widgets/level/building/AddItems.h"

#include "core/model/MeshShapes.h"
#include "core/model/Names.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>

namespace tiltyard::level {
namespace {

// In metres, in water that is a mesh.
constexpr double pocketWidth = 4;
constexpr double pocketHeight = 3;

template <class Item>
Path addNamed(Project& project, Items<Item>& items, const Path& list, Item item) {
    item.name = uniqueName(project, list, item.name);
    items.add(std::move(item));
    return list / (items.size() - 1);
}

Bounds worldBoundsOf(const Volume& volume, const ModelSet& models) {
    return solids::restTransformOf(volume) * solids::CollisionShape(volume.shape, volume.scale, models).bounds();
}

/// By their bounds.
std::vector<const Volume*> volumesOverlapping(const Volume& volume, const Project& project, const ModelSet& models) {
    const Bounds bounds = worldBoundsOf(volume, models).grown(-1e-3);
    std::vector<const Volume*> others;
    for (const Volume& other : project.volumes) {
        if (other.name != volume.name && worldBoundsOf(other, models).overlaps(bounds)) {
            others.push_back(&other);
        }
    }
    return others;
}

/// Makes a volume name its own place where it outranks others, so that air in water is not "under water".
void claimLocation(Volume& volume, const Project& project, const ModelSet& models) {
    for (const Volume* other : volumesOverlapping(volume, project, models)) {
        if (volume.physics && other->physics && other->priority >= volume.priority) {
            continue;
        }
        if (other->water && locationNameOf(volume).empty()) {
            volume.locationName = dryLocation;
        }
        if (!locationNameOf(volume).empty() && !locationNameOf(*other).empty()) {
            volume.locationPriority = std::max(volume.locationPriority, other->locationPriority + 1);
        }
    }
}

/// The point at the bottom of a closed mesh that has the most room round it, of those under a coarse lattice.
Vec3 roomiestBottomOf(const solids::CollisionShape& shape) {
    constexpr int perSide = 12;
    const Bounds bounds = shape.bounds();
    Vec3 best = bounds.centre();
    double leastDistance = shape.distance(best);
    for (int i = 0; i < perSide * perSide * perSide; ++i) {
        const glm::ivec3 node(i % perSide, i / perSide % perSide, i / perSide / perSide);
        const Vec3 point = bounds.low + bounds.size() * (Vec3(node) + 0.5) / double{perSide};
        double distance = shape.distance(point);
        // In shallow water the top is always the nearest face, so the walls are measured by themselves.
        for (int yaw = 0; yaw < 360 && distance < 0; yaw += 45) {
            distance -= shape.contains(point + facing(yaw) * (pocketWidth * 0.7)) ? 1 : 0;
        }
        if (distance < leastDistance) {
            leastDistance = distance;
            best = point;
        }
    }
    const std::optional<Impact> bottom = shape.raycast({best, {best.x, bounds.low.y - 1, best.z}});
    return bottom ? bottom->point : best;
}

Vec3 findFreePosition(const Scenario& scenario, const Vec3& wanted) {
    constexpr double spacing = 1.3;
    Vec3 spot = wanted;
    const auto isTooClose = [&spot](const Actor& actor) { return glm::distance(actor.position, spot) < spacing - 0.2; };
    for (int tries = 0; tries < 200 && std::ranges::any_of(scenario.actors, isTooClose); ++tries) {
        const int ring = tries / 4 + 1;
        spot = wanted + glm::round(facing(90.0 * tries)) * (spacing * ring);
    }
    return glm::round(spot * 1000.0) / 1000.0;
}

template <class To, class From>
To withShapeOf(const From& from) {
    To to{.name = from.name,
          .shape = from.shape,
          .position = from.position,
          .rotation = from.rotation,
          .scale = from.scale};
    to.mover = from.mover;
    to.group = from.group;
    to.note = from.note;
    return to;
}

} // namespace

Path addShape(Project& project, const ModelSet& models, const OptionalPreset& volumePreset, const PlacedShape& placed) {
    if (!volumePreset) {
        return addNamed(project, project.solids, Path("solids"), Solid{"solid", placed.shape, placed.position});
    }
    const std::string name = volumePresets()[static_cast<std::size_t>(*volumePreset)].name;
    Volume volume{uniqueName(project, Path("volumes"), name), placed.shape, placed.position};
    applyPreset(volume, *volumePreset, project);
    for (const Volume* other : volumesOverlapping(volume, project, models)) {
        volume.priority = volume.physics ? std::max(volume.priority, other->priority + 1) : 0;
    }
    claimLocation(volume, project, models);
    return addNamed(project, project.volumes, Path("volumes"), std::move(volume));
}

void applyPresetInLevel(Project& project, const ModelSet& models, std::size_t index, VolumePreset preset) {
    Volume volume = project.volumes[index];
    applyPreset(volume, preset, project);
    claimLocation(volume, project, models);
    project.volumes.edit(index) = std::move(volume);
}

PlacedShape airPocketIn(const solids::CollisionShape& water, const Transform& transform, const Vec3& ground) {
    const Bounds bounds = transform * water.bounds();
    Vec3 size = glm::max(glm::round(bounds.size() * Vec3(4, 10, 4)) / 10.0, 0.1) + Vec3(0, 2, 0);
    Vec3 base(bounds.centre().x, bounds.low.y, bounds.centre().z);
    if (water.isMesh()) {
        size = {std::min(size.x, pocketWidth), pocketHeight, std::min(size.z, pocketWidth)};
        const bool isFlooded = water.contains(transform.inverse() * (ground + worldUp * 0.01));
        base = isFlooded ? ground : transform * roomiestBottomOf(water);
    }
    return {BoxShape{size}, glm::round((base + worldUp * (size.y / 2)) * 1000.0) / 1000.0};
}

PlacedShape defaultBox(const OptionalPreset& volumePreset, const Vec3& ground) {
    Volume sample;
    applyPreset(sample, volumePreset.value_or(VolumePreset::Dry), {});
    const Vec3 size = !volumePreset ? Vec3(2, 1, 2) : sample.water ? Vec3(6, 1, 6) : Vec3(3, 3, 3);
    return {BoxShape{size}, ground + worldUp * (size.y / 2)};
}

Path addFloor(Project& project) {
    return addNamed(project, project.solids, Path("solids"), Solid{"floor", BoxShape{{24, 1, 24}}, {0, -0.5, 0}});
}

Path addFluidSurface(Project& project, const Vec3& ground) {
    return addNamed(project, project.fluidSurfaces, Path("fluidSurfaces"),
                    FluidSurface{"puddle", ground + Vec3(0, 0.02, 0)});
}

Path addMover(Project& project, const Vec3& ground, std::span<const Path> riders) {
    const std::string name = uniqueName(project, Path("movers"), "mover");
    Bounds centres;
    const auto attach = [&](auto& rider) {
        rider.mover = name;
        centres.include(rider.position);
    };
    for (const Path& rider : riders) {
        if (rider.size() == 2 && rider.key(0) == "solids") {
            attach(project.solids.edit(rider.index(1)));
        } else if (rider.size() == 2 && rider.key(0) == "volumes") {
            attach(project.volumes.edit(rider.index(1)));
        }
    }
    if (centres.empty()) {
        attach(project.solids.add({.name = uniqueName(project, Path("solids"), "platform"),
                                   .shape = BoxShape{{2, 0.2, 2}},
                                   .position = ground + Vec3(0, 0.1, 0),
                                   .surface = Surface::Metal}));
    }
    return addNamed(project, project.movers, Path("movers"),
                    Mover{.name = name, .position = centres.centre(), .keys = {{3, {0, 3, 0}}}, .ease = true});
}

Path addMoverKey(Project& project, std::size_t mover) {
    std::vector<MoverKey>& keys = project.movers.edit(mover).keys;
    const MoverKey last = keys.empty() ? MoverKey() : std::ranges::max(keys, {}, &MoverKey::at);
    keys.push_back({last.at + 2, last.offset + Vec3(2, 0, 0), last.rotation});
    return Path("movers") / mover / "keys" / (keys.size() - 1);
}

Path addActor(Project& project, std::size_t scenario, ActorKind kind, const Vec3& ground, bool player) {
    if (scenario >= project.scenarios.size()) {
        scenario = addNamed(project, project.scenarios, Path("scenarios"), Scenario{"scenario"}).index(1);
    }
    const bool airborne = kind == ActorKind::Flyer || kind == ActorKind::Prop;
    const bool shoots = kind == ActorKind::Launcher || kind == ActorKind::Projectile;
    Actor actor{.name = player ? "player" : std::string(keyOf(kind)), .kind = kind, .player = player};
    actor.position = findFreePosition(project.scenarios[scenario], ground + worldUp * (airborne ? 2.0
                                                                                       : shoots ? 1.0
                                                                                                : 0.0));
    if (kind == ActorKind::Fighter) {
        actor.character = project.characters.empty() ? "" : project.characters[0].name;
        const auto weapon = std::ranges::find(project.weapons, false, &Weapon::shield);
        actor.weapon = weapon == project.weapons.end() ? "" : weapon->name;
    } else if (kind == ActorKind::Flyer) {
        if (project.flyers.empty()) {
            project.flyers.add({.name = "flyer type"});
        }
        actor.flyer = project.flyers[0].name;
        actor.script.push_back({.goal = actor.position + Vec3(4, 1, -3)});
    } else if (kind == ActorKind::Projectile) {
        actor.velocity = {0, 0, 6};
    }
    Items<Actor>& actors = project.scenarios.edit(scenario).actors;
    for (std::size_t i = 0; i < actors.size() && player; ++i) {
        if (actors[i].player) {
            actors.edit(i).player = false;
        }
    }
    return addNamed(project, actors, Path("scenarios") / scenario / "actors", std::move(actor));
}

Path swapSolidAndVolume(Project& project, const ModelSet& models, const Path& item) {
    if (item.key(0) == "solids") {
        const Solid& solid = project.solids[item.index(1)];
        auto volume = withShapeOf<Volume>(solid);
        if (!solid.omittedMeshes.empty() && std::holds_alternative<ModelShape>(solid.shape)) {
            const solids::CollisionShape kept(solid.shape, Vec3(1), models, solid.omittedMeshes);
            volume.shape = kept.empty() ? solid.shape : meshShapeOf(kept.triangles());
        }
        removeItem(project, item);
        return addNamed(project, project.volumes, Path("volumes"), std::move(volume));
    }
    auto solid = withShapeOf<Solid>(project.volumes[item.index(1)]);
    removeItem(project, item);
    return addNamed(project, project.solids, Path("solids"), std::move(solid));
}

} // namespace tiltyard::level
