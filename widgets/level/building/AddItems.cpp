#include "widgets/level/building/AddItems.h"

#include "core/model/Names.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>

namespace tiltyard::level {
namespace {

template <class Item>
Path addNamed(Project& project, Items<Item>& items, const Path& list, Item item) {
    item.name = uniqueName(project, list, item.name);
    items.add(std::move(item));
    return list / (items.size() - 1);
}

Bounds worldBoundsOf(const Volume& volume, const ModelSet& models) {
    return solids::restTransformOf(volume) * solids::CollisionShape(volume.shape, volume.scale, models).bounds();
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
    const Bounds bounds = worldBoundsOf(volume, models).grown(-1e-3);
    for (const Volume& other : project.volumes) {
        if (worldBoundsOf(other, models).overlaps(bounds)) {
            volume.priority = volume.physics ? std::max(volume.priority, other.priority + 1) : 0;
            if (other.water && locationNameOf(volume).empty()) {
                volume.locationName = dryLocation;
            }
            if (!locationNameOf(volume).empty() && !locationNameOf(other).empty()) {
                volume.locationPriority = std::max(volume.locationPriority, other.locationPriority + 1);
            }
        }
    }
    return addNamed(project, project.volumes, Path("volumes"), std::move(volume));
}

PlacedShape defaultBox(const OptionalPreset& volumePreset, const Vec3& ground, const Bounds* within) {
    if (within) {
        const Vec3 size = glm::max(glm::round(within->size() * Vec3(4, 10, 4)) / 10.0, 0.1) + Vec3(0, 2, 0);
        const Vec3 middle(within->centre().x, within->low.y + size.y / 2, within->centre().z);
        return {BoxShape{size}, glm::round(middle * 1000.0) / 1000.0};
    }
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

Path swapSolidAndVolume(Project& project, const Path& item) {
    if (item.key(0) == "solids") {
        auto volume = withShapeOf<Volume>(project.solids[item.index(1)]);
        removeItem(project, item);
        return addNamed(project, project.volumes, Path("volumes"), std::move(volume));
    }
    auto solid = withShapeOf<Solid>(project.volumes[item.index(1)]);
    removeItem(project, item);
    return addNamed(project, project.solids, Path("solids"), std::move(solid));
}

} // namespace tiltyard::level
