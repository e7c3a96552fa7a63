#include "core/exchange/t3d/PlayerStarts.h"

#include "core/animation/ModelSet.h"
#include "core/codec/Json.h"
#include "core/exchange/UnrealSpace.h"
#include "core/model/invariants/Invariants.h"
#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

// In Unreal units. A player start's location is the centre of its collision cylinder.
constexpr double startHalfHeight = 43;
constexpr double maxDropToFloor = 256;
constexpr double unreal2StepHeight = 35;
constexpr double playedMargin = 2000;

struct MapStart {
    std::string name;
    Vec3 feet{0};
    double yaw = 0;
    bool onFloor = false;
};

Result<std::vector<MapStart>> readStarts(std::span<const T3dActor> actors, const MapSpace& space,
                                         const Project& project) {
    const solids::SolidSet level(project, {});
    std::vector<MapStart> starts;
    std::map<std::string, int> uses;
    for (const T3dActor& actor : actors) {
        if (!isPlayerStart(actor)) {
            continue;
        }
        ActorProperties properties(actor);
        const Vec3 centre = space.inMetres(properties.vector("location", Vec3(0)));
        const double yaw = yawOf(swapYZ(properties.rotation() * Vec3(1, 0, 0)));
        properties.checkRanges(ConstValueRef(Actor{.position = centre}));
        if (properties.error) {
            return *properties.error;
        }
        // From a little above, in case the start was placed by its feet.
        const auto floor =
            level.raycast({centre + space.inMetres({0, 0, 1}), centre - space.inMetres({0, 0, maxDropToFloor})}, 0);
        std::string name = actor.name.empty() ? actor.className : actor.name;
        while (++uses[name] > 1) {
            name += '_' + std::to_string(uses[name]);
        }
        starts.push_back(
            {name, floor ? floor->point : centre - space.inMetres({0, 0, startHalfHeight}), yaw, floor.has_value()});
    }
    return starts;
}

Scenario& scenarioFor(std::span<const MapStart> starts, Items<Scenario>& scenarios) {
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        if (std::ranges::any_of(starts, [&](const MapStart& start) { return scenarios[i].actors.find(start.name); })) {
            return scenarios.edit(i);
        }
    }
    const std::optional<std::size_t> index = scenarios.indexOf("map");
    return index ? scenarios.edit(*index) : scenarios.add({.name = "map"});
}

Actor newFighter(const std::string& name, const Project& project) {
    const auto weapon = std::ranges::find(project.weapons, false, &Weapon::shield);
    return {.name = name,
            .character = project.characters.empty() ? "" : project.characters[0].name,
            .weapon = weapon == project.weapons.end() ? "" : weapon->name};
}

} // namespace

bool isPlayerStart(const T3dActor& actor) {
    return actor.classEndsWith("PlayerStart");
}

Status importPlayerStarts(std::span<const T3dActor> actors, const MapSpace& space, Imported& imported) {
    Project& project = imported.project;
    MapSummary& summary = *imported.map;
    const Result<std::vector<MapStart>> starts = readStarts(actors, space, project);
    if (!starts || starts->empty()) {
        return starts ? Status() : starts.error();
    }
    Scenario& scenario = scenarioFor(*starts, project.scenarios);
    for (const MapStart& start : *starts) {
        const std::optional<std::size_t> index = scenario.actors.indexOf(start.name);
        Actor& fighter = index ? scenario.actors.edit(*index) : scenario.actors.add(newFighter(start.name, project));
        fighter.position = codec::roundToMillionth(start.feet);
        fighter.yaw = codec::roundToMillionth(start.yaw);
    }
    if (std::ranges::none_of(scenario.actors, &Actor::player)) {
        const MapStart& chosen = *std::ranges::max_element(*starts, {}, &MapStart::onFloor);
        scenario.actors.edit(*scenario.actors.indexOf(chosen.name)).player = true;
    }
    Bounds played;
    std::ranges::for_each(*starts, [&](const MapStart& start) { played.include(start.feet); });
    played = played.grown(playedMargin / space.unitsPerMetre());
    if (played.overlaps(summary.bounds)) {
        summary.bounds = {glm::max(played.low, summary.bounds.low), glm::min(played.high, summary.bounds.high)};
    }
    imported.foundNothing = false;
    summary.scenario = scenario.name;
    summary.add(MapRemark::Kind::Imported,
                say(TY_PLURAL("T3d", "%n player start(s), as fighters in the scenario \"%1\".").of(starts->size()),
                    scenario.name));
    if (const auto floating = std::ranges::count(*starts, false, &MapStart::onFloor); floating > 0) {
        summary.add(MapRemark::Kind::Missing,
                    say(TY_PLURAL("T3d", "There is no brush just under %n player start(s), so a fighter there falls.")
                            .of(floating)));
    }
    if (const double step = unreal2StepHeight / space.unitsPerMetre(); project.locomotion.stepHeight < step - 1e-6) {
        summary.add(MapRemark::Kind::Note,
                    say(TY_TEXT("T3d", "Fighters climb steps of %1 m here, and of %2 m in UT2004. Tools > Use UT2004's "
                                       "Figures gives them the game's steps, jumps and speed."),
                        project.locomotion.stepHeight, step));
    }
    return {};
}

} // namespace tiltyard::exchange
