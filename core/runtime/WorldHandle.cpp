#include "core/runtime/WorldHandle.h"

#include "core/model/ConstValueRef.h"
#include "core/model/invariants/Invariants.h"
#include "core/runtime/LevelCallbacks.h"

#include <algorithm>
#include <utility>

namespace tiltyard::runtime {
namespace {

template <class Record>
TiltyardStatus checkItemName(const Items<Record>& items, std::string_view what, const std::string& name,
                             TiltyardError* error) {
    return name.empty() || items.find(name) ? TILTYARD_OK : failUnknownName(error, what, name.c_str());
}

} // namespace

std::optional<WorldSetup> setUpWorld(const sim::WorldDef& source, const std::shared_ptr<const Catalogue>& catalogue,
                                     const ScenarioChoice& choice, const std::shared_ptr<const LevelCallbacks>& level) {
    const Scenario unnamed{.duration = choice.endless ? sim::notYet : Scenario().duration, .seed = choice.seed};
    const Scenario* scenario = choice.name.empty() ? &unnamed : source.project().scenarios.find(choice.name);
    if (!scenario) {
        return std::nullopt;
    }
    const auto bundled = std::make_shared<const sim::WorldDef>(
        sim::WorldDef(source.project(), source.models(), *scenario, &source).withEveryCharacter(&source));
    return WorldSetup{catalogue, bundled, level, withGameLevel(bundled, level)};
}

const sim::Body* findActor(const TiltyardWorld& world, const ActorKey& key) {
    const sim::World& state = world.world;
    if (const auto* number = std::get_if<TiltyardActorId>(&key)) {
        const ActorId id{static_cast<std::uint32_t>(*number), static_cast<std::uint32_t>(*number >> 32U)};
        const auto arrival = std::ranges::find(state.arrivals, id, &sim::Body::id);
        return arrival == state.arrivals.end() ? state.find(id) : &*arrival;
    }
    const std::string_view name = fromC(std::get<const char*>(key));
    const auto stays = [&](const sim::Body& body) { return std::ranges::count(state.departures, body.id) == 0; };
    for (const sim::Body& arrival : state.arrivals) {
        if (arrival.name == name && stays(arrival)) {
            return &arrival;
        }
    }
    const sim::Body* body = state.find(name);
    return body && stays(*body) ? body : nullptr;
}

sim::Body* findActor(TiltyardWorld& world, const ActorKey& key) {
    return const_cast<sim::Body*>(findActor(std::as_const(world), key));
}

TiltyardStatus failUnknownActor(TiltyardError* error, const ActorKey& key) {
    const auto* id = std::get_if<TiltyardActorId>(&key);
    return id ? failUnknownId(error, "actor", *id) : failUnknownName(error, "actor", std::get<const char*>(key));
}

TiltyardStatus checkNamesOf(const Project& project, const Actor& actor, TiltyardError* error) {
    TiltyardStatus status = TILTYARD_OK;
    const auto check = [&](const auto& items, std::string_view what, const std::string& name) {
        status = status == TILTYARD_OK ? checkItemName(items, what, name, error) : status;
    };
    check(project.characters, "character", actor.character);
    check(project.weapons, "weapon", actor.weapon);
    check(project.weapons, "weapon", actor.offhand);
    check(project.stances, "stance", actor.stance);
    check(project.flyers, "flyer type", actor.flyer);
    return status;
}

TiltyardStatus checkStep(const Project& project, const ScriptStep& step, TiltyardError* error) {
    if (!step.unknown.empty()) {
        return failUnknownName(error, "key of a script step", step.unknown[0].key.c_str());
    }
    if (checkItemName(project.stances, "stance", step.stance, error) != TILTYARD_OK ||
        checkItemName(project.weapons, "weapon", step.weapon, error) != TILTYARD_OK) {
        return TILTYARD_UNKNOWN_NAME;
    }
    if (const auto problems = valuesOutOfRange(ConstValueRef(step)); !problems.empty()) {
        return failWith(error, TILTYARD_BAD_ARGUMENT, problems[0].path.text() + ": " + toString(problems[0].message));
    }
    return TILTYARD_OK;
}

} // namespace tiltyard::runtime
