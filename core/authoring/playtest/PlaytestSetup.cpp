#include "core/authoring/playtest/PlaytestSetup.h"

#include "core/authoring/playtest/Sparring.h"
#include "core/io/Armoury.h"
#include "core/model/Names.h"
#include "core/sim/Expectations.h"
#include "core/sim/Recording.h"

#include <algorithm>
#include <array>

namespace tiltyard::authoring {
namespace {

constexpr double sparringDistance = 1.4;
constexpr double botDistance = 4;
constexpr double minSpawnSeparation = 0.9;

std::size_t addActor(Project& project, std::size_t scenario, Actor actor) {
    actor.name = uniqueName(project, Path("scenarios") / scenario / "actors", actor.name);
    Items<Actor>& actors = project.scenarios.edit(scenario).actors;
    actors.add(std::move(actor));
    return actors.size() - 1;
}

} // namespace

const Actor* playerOf(const Scenario& scenario) {
    const auto preference = [](const Actor& it) { return std::pair(it.player, it.behaviour == Behaviour::Script); };
    const Actor* best = nullptr;
    for (const Actor& actor : scenario.actors) {
        if (actor.kind == ActorKind::Fighter && (!best || preference(actor) > preference(*best))) {
            best = &actor;
        }
    }
    return best;
}

Actor newPlayer(const Project& project) {
    const auto armed =
        std::ranges::find_if(project.weapons, [](const Weapon& it) { return !it.table.empty() && !it.shield; });
    return {.name = "player",
            .character = project.characters.empty() ? "" : project.characters[0].name,
            .weapon = armed == project.weapons.end() ? "" : armed->name,
            .player = true};
}

std::size_t addPlayer(Project& project, std::size_t scenario) {
    if (project.scenarios.empty()) {
        project.scenarios.add({.name = "playtest", .duration = 10});
    }
    Actor player = newPlayer(project);
    if (player.weapon.empty()) {
        // The armoury's attacks are clips of the mannequin.
        if (project.characters.empty() || !hasBuiltInClips(project.characters[0])) {
            player.character.clear();
        }
        player.weapon = io::addArmouryWeapon(project, "sword");
    }
    const Items<Actor>& others = project.scenarios[scenario].actors;
    player.player = std::ranges::none_of(others, &Actor::player);
    while (std::ranges::any_of(
        others, [&](const Actor& it) { return glm::distance(it.position, player.position) < minSpawnSeparation; })) {
        player.position.x += 1;
    }
    return addActor(project, scenario, std::move(player));
}

std::size_t addOpponent(Project& project, std::size_t scenario, OpponentKind kind) {
    if (project.scenarios.empty() || !playerOf(project.scenarios[scenario])) {
        addPlayer(project, scenario);
    }
    const Actor player = *playerOf(project.scenarios[scenario]);
    constexpr std::array names{"opponent", "guard", "attacker", "bot"};
    constexpr std::array behaviours{Behaviour::Script, Behaviour::HoldGuard, Behaviour::RepeatAttack, Behaviour::Bot};
    Actor opponent{.name = names[static_cast<std::size_t>(kind)],
                   .character = player.character,
                   .weapon = player.weapon,
                   .offhand = player.offhand,
                   .behaviour = behaviours[static_cast<std::size_t>(kind)]};
    for (int attempt = 0;; ++attempt) {
        const int ring = attempt / 6;
        const double yaw = player.yaw + 60 * attempt;
        const double distance = (kind == OpponentKind::Bot ? botDistance : sparringDistance) + ring;
        opponent.position = glm::round((player.position + facing(yaw) * distance) * 1000.0) / 1000.0 + 0.0;
        opponent.yaw = wrapDegrees(yaw + 180);
        if (std::ranges::none_of(project.scenarios[scenario].actors, [&](const Actor& it) {
                return glm::distance(it.position, opponent.position) < minSpawnSeparation;
            })) {
            return addActor(project, scenario, std::move(opponent));
        }
    }
}

Scenario scenarioFrom(const sim::Recording& recording) {
    Scenario scenario = recording.asScenario();
    scenario.expect.clear();
    if (recording.edited()) {
        return scenario;
    }
    constexpr std::array significantKinds{EventKind::Hit,   EventKind::Block,  EventKind::Wall, EventKind::Splash,
                                          EventKind::Death, EventKind::Arrive, EventKind::Stuck};
    for (const Event& event : recording.events()) {
        if (std::ranges::find(significantKinds, event.kind()) != significantKinds.end() &&
            std::ranges::none_of(scenario.expect, [&](const Expectation& it) { return sim::matches(it, event); })) {
            scenario.expect.push_back(sim::expectationFor(event, recording.events()));
        }
    }
    return scenario;
}

} // namespace tiltyard::authoring
