#include "core/previews/MovePreview.h"

#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"

#include <algorithm>
#include <limits>

namespace tiltyard::previews {
namespace {

constexpr double leadIn = 0.3; // Seconds in which the fighter gets into its cell.
constexpr double dummyRadius = 0.3;

/// In seconds. A preview is rebuilt on each edit, and a rate near 0 makes a swing last for hours.
constexpr double maxDryRunSeconds = 30;

/// Adds a table that plays one move in every cell, and returns its name.
std::string addPreviewTable(Project& project, RuleKind kind, const std::string& move) {
    AttackTable& table = project.tables.add({.name = uniqueName(project, Path("tables"), "drill")});
    setRules(table, kind, {{.attack = move}});
    return table.name;
}

/// The weapon keeps its name and index, and its own table if that plays the move, so that event reasons name the
/// project's own items.
std::string armFighter(Project& project, const MovePreviewRequest& request, Weapon weapon) {
    const AttackTable* table = project.tables.find(request.table);
    const bool attacks = request.kind == RuleKind::Attack;
    const bool plays =
        table && (attacks ? attackIn(*table, request.cell) : guardIn(*table, request.cell)) == request.move;
    weapon.table = plays ? request.table : addPreviewTable(project, request.kind, request.move);
    const auto index = project.weapons.indexOf(weapon.name);
    (index ? project.weapons.edit(*index) : project.weapons.add({})) = weapon;
    return weapon.name;
}

std::string armOpponent(Project& project, RuleKind kind, const std::string& move, Weapon weapon) {
    weapon.name = uniqueName(project, Path("weapons"), weapon.name);
    weapon.table = addPreviewTable(project, kind, move);
    return project.weapons.add(std::move(weapon)).name;
}

Project withEmptyLevel(Project project, const ResolvedLoadout& loadout, MovementMode physics) {
    const double height = loadout.rig.character().height;
    const bool swims = physics == MovementMode::Swim;
    project.movers = {};
    project.fluidSurfaces = {};
    project.volumes = {};
    project.solids = {{.name = "floor", .shape = BoxShape{{40, 1, 40}}, .position = {0, swims ? -2.5 : -0.5, 0}}};
    if (swims) {
        const double depth = 2 + 1.5 * height;
        project.volumes = {
            {.name = "pool", .shape = BoxShape{{40, depth, 40}}, .position = {0, depth / 2 - 2, 0}, .water = true}};
    }
    return project;
}

Actor previewActor(std::string_view name, const MovePreviewRequest& request, const std::string& weapon) {
    return {.name = std::string(name),
            .character = request.loadout.character,
            .weapon = weapon,
            .offhand = request.loadout.offhand,
            .stance = request.cell.stance,
            .team = std::string(name)};
}

struct StrikeSnapshot {
    Vec3 fighterPosition{0};
    Vec3 bladePosition{0}; ///< Near the tip.
};

/// Simulates the fighter alone. Returns where it and its weapon are when the strike reaches furthest ahead, or at
/// `endTime` if nothing strikes.
StrikeSnapshot dryRun(const MovePreview& preview, const ModelSet& models, double endTime) {
    Project project = preview.project;
    project.settings.tickRate = 120;
    const sim::WorldDef def(project, models, preview.scenario);
    StrikeSnapshot snapshot;
    double furthest = std::numeric_limits<double>::lowest();
    bool struck = false;
    const auto onTick = [&](const sim::World& world, std::span<const Event>) {
        const sim::Body& body = world.bodies.front();
        if (!struck) {
            snapshot = {body.position, body.centre() + Vec3(0, 0, 1)};
        }
        for (const melee::HeldWeapon& held : sim::actorPoseOf(def, body, world.time).weapons) {
            for (const Vec3& bone : held.bones) {
                const Vec3 offset = bone - body.position;
                const double ahead = offset.z - 0.5 * std::abs(offset.x) - 2 * std::max(0.0, bone.y - body.height);
                if (held.striking && ahead > furthest) {
                    snapshot = {body.position, bone};
                    furthest = ahead;
                    struck = true;
                }
            }
        }
        return world.time < std::min(endTime, maxDryRunSeconds);
    };
    sim::run(def, onTick, {.reasons = false});
    return snapshot;
}

/// Puts the opponent in the blade's path, clear of the fighter's body.
void placeInSwingPath(Actor& opponent, const Project& project, const StrikeSnapshot& snapshot, double fighterRadius) {
    const Vec3 offset = horizontal(snapshot.bladePosition - snapshot.fighterPosition);
    const Vec3 direction = normalisedOr(offset, facing(0));
    const double separation = std::max(glm::length(offset) - 0.05, fighterRadius + radiusOf(project, opponent) + 0.05);
    opponent.position = direction * separation;
    opponent.yaw = yawOf(-direction);
    if (opponent.kind == ActorKind::Dummy) {
        opponent.position.y = std::max(0.0, snapshot.bladePosition.y - heightOf(project, opponent) + dummyRadius / 2);
    }
}

void setUpAttack(MovePreview& preview, const ModelSet& models, const MovePreviewRequest& request,
                 const ResolvedLoadout& loadout) {
    const melee::AttackTiming timing = timingOf(preview.project, loadout, request.move, request.cell.stance);
    Actor& fighter = preview.scenario.actors.edit(0);
    if (request.cell.physics == MovementMode::Air) {
        // The strike falls on the way down, where a jump is long enough for that.
        const double gravity = std::max(1.0, -preview.project.defaultVolume.gravity.y);
        const double airTime = 2 * locomotionOf(preview.project, fighter).jumpSpeed / gravity;
        fighter.script.push_back({.at = leadIn / 2, .jump = true});
        preview.pressAt = leadIn / 2 + std::max(0.05, 0.8 * airTime - timing.windUp() - timing.active() / 2);
    }
    const double strikeEnds = preview.pressAt + timing.windUp() + timing.active();
    double stopsAt = preview.pressAt + std::max(0.1, 0.7 * timing.windUp());
    if (request.cell.movement == Movement::Back) {
        // One step only: a fighter that ran backwards all the way would have to start behind its target.
        fighter.script.front().move.reset();
        fighter.script.push_back({.at = preview.pressAt - 0.04, .move = Move(Movement::Back)});
        stopsAt = preview.pressAt + 0.1;
    }
    fighter.script.push_back({.at = preview.pressAt, .attack = true});
    fighter.script.push_back({.at = stopsAt, .move = Move(Movement::Still)});
    preview.scenario.duration = preview.pressAt + timing.duration() + 0.7;

    const StrikeSnapshot snapshot = dryRun(preview, models, strikeEnds);
    preview.scenario.actors.edit(0).position = -horizontal(snapshot.fighterPosition);
    Actor opponent{
        .name = std::string(previewOpponentName), .kind = ActorKind::Dummy, .radius = dummyRadius, .health = 1e6};
    if (!request.opponentMove.empty()) {
        opponent = previewActor(previewOpponentName, request,
                                armOpponent(preview.project, RuleKind::Guard, request.opponentMove, loadout.weapon));
        opponent.script = {{.block = true}};
    }
    placeInSwingPath(opponent, preview.project, snapshot, loadout.rig.character().radius);
    preview.scenario.actors.add(std::move(opponent));
}

void setUpGuard(MovePreview& preview, const ModelSet& models, const MovePreviewRequest& request,
                const ResolvedLoadout& loadout) {
    const Guard* guard = preview.project.guards.find(request.move);
    const melee::AttackTiming timing = timingOf(preview.project, loadout, request.opponentMove, request.cell.stance);
    const double strikeAt = std::max(preview.pressAt + (guard ? guard->hold + guard->blend : 0) + 0.2, timing.windUp());
    const double releaseAt = strikeAt + timing.active() + 0.4;
    std::vector<ScriptStep>& script = preview.scenario.actors.edit(0).script;
    script.front().walk = true;
    script.push_back({.at = preview.pressAt, .block = true});
    script.push_back({.at = releaseAt, .move = Move(Movement::Still), .block = false});
    preview.scenario.duration = releaseAt + 0.7;

    const StrikeSnapshot snapshot = dryRun(preview, models, strikeAt + timing.active() / 2);
    preview.scenario.actors.edit(0).position = -horizontal(snapshot.fighterPosition);
    if (const Attack* attack = preview.project.attacks.find(request.opponentMove)) {
        Actor opponent =
            previewActor(previewOpponentName, request,
                         armOpponent(preview.project, RuleKind::Attack, request.opponentMove, loadout.weapon));
        const double radius = loadout.rig.character().radius;
        opponent.position.z =
            std::max(melee::swingPathOf(loadout.rig, *attack, loadout.weapon).reach, 2 * radius + 0.1);
        opponent.yaw = 180;
        opponent.script = {{.at = strikeAt - timing.windUp(), .attack = true}};
        preview.scenario.actors.add(std::move(opponent));
    }
}

} // namespace

melee::AttackTiming timingOf(const Project& project, const ResolvedLoadout& loadout, const std::string& attackName,
                             const std::string& stanceName) {
    const Attack* attack = project.attacks.find(attackName);
    const Clip* clip = attack ? melee::clipOf(loadout.rig, *attack) : nullptr;
    const Stance* stance = project.stances.find(stanceName);
    return clip ? melee::AttackTiming(*attack, clip->duration, stance ? stance->rate : 1, project.settings.meleeRule)
                : melee::AttackTiming();
}

MovePreview makeMovePreview(const Project& project, const ModelSet& models, const MovePreviewRequest& request) {
    const ResolvedLoadout loadout(project, models, request.loadout);
    MovePreview preview{withEmptyLevel(project, loadout, request.cell.physics), {.name = "drill"}, leadIn};
    const std::string weapon = armFighter(preview.project, request, loadout.weapon);
    Actor& fighter = preview.scenario.actors.add(previewActor(previewFighterName, request, weapon));
    fighter.script = {{.move = Move(request.cell.movement), .crouch = request.cell.physics == MovementMode::Crouch}};
    if (request.kind == RuleKind::Attack) {
        setUpAttack(preview, models, request, loadout);
    } else {
        setUpGuard(preview, models, request, loadout);
    }
    return preview;
}

} // namespace tiltyard::previews
