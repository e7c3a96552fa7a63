#include "core/analysis/attacks/Drill.h"

#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/sim/Fighting.h"
#include "core/sim/Simulate.h"

#include <algorithm>
#include <limits>

namespace tiltyard {
namespace {

constexpr double leadIn = 0.3; // Seconds in which the fighter gets into its cell.
constexpr double dummyRadius = 0.3;

/// In seconds. A drill is staged on each edit, and a rate near 0 makes a swing last for hours.
constexpr double longestRehearsal = 30;

/// A table that plays one move in every cell.
std::string addDrillTable(Project& project, RuleKind kind, const std::string& move) {
    Table& table = project.tables.add({.name = freeName(project, Path("tables"), "drill")});
    setRules(table, kind, {{.attack = move}});
    return table.name;
}

/// The weapon keeps its place and, where that plays the move, the real table, so that reasons name the real ones.
std::string armFighter(Project& project, const DrillPlan& plan, Weapon weapon) {
    const Table* table = project.tables.find(plan.table);
    const bool attacks = plan.kind == RuleKind::Attack;
    const bool plays = table && (attacks ? attackIn(*table, plan.cell) : guardIn(*table, plan.cell)) == plan.move;
    weapon.table = plays ? plan.table : addDrillTable(project, plan.kind, plan.move);
    const auto index = project.weapons.indexOf(weapon.name);
    (index ? project.weapons.edit(*index) : project.weapons.add({})) = weapon;
    return weapon.name;
}

std::string armOpponent(Project& project, RuleKind kind, const std::string& move, Weapon weapon) {
    weapon.name = freeName(project, Path("weapons"), weapon.name);
    weapon.table = addDrillTable(project, kind, move);
    return project.weapons.add(std::move(weapon)).name;
}

Project bareGround(Project project, const Kit& kit, Physics physics) {
    const double height = kit.rig.character().height;
    const bool swims = physics == Physics::Swim;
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

Actor drillActor(std::string_view name, const DrillPlan& plan, const std::string& weapon) {
    return {.name = std::string(name),
            .character = plan.wielder.character,
            .weapon = weapon,
            .offhand = plan.wielder.offhand,
            .stance = plan.cell.stance,
            .team = std::string(name)};
}

struct Landing {
    Vec3 fighter{0};
    Vec3 blade{0}; ///< Near its outer end.
};

/// Where the fighter and its weapon are when the strike reaches furthest ahead, or else at `by`, with nobody else
/// there.
Landing rehearseAlone(const Drill& drill, const ModelSet& models, double by) {
    Project project = drill.project;
    project.settings.tickRate = 120;
    const Stage stage(project, models, drill.scenario);
    Landing landing;
    double furthest = std::numeric_limits<double>::lowest();
    bool struck = false;
    const auto watch = [&](const World& world, std::span<const Event>) {
        const Body& body = world.bodies.front();
        if (!struck) {
            landing = {body.position, body.centre() + Vec3(0, 0, 1)};
        }
        for (const HeldWeapon& held : postureOf(stage, body, world.time).weapons) {
            for (const Vec3& bone : held.bones) {
                const Vec3 out = bone - body.position;
                const double ahead = out.z - 0.5 * std::abs(out.x) - 2 * std::max(0.0, bone.y - body.height);
                if (held.striking && ahead > furthest) {
                    landing = {body.position, bone};
                    furthest = ahead;
                    struck = true;
                }
            }
        }
        return world.time < std::min(by, longestRehearsal);
    };
    run(stage, watch, {.reasons = false});
    return landing;
}

/// Stands the opponent where the blade comes by, clear of the fighter's body.
void placeInTheWay(Actor& opponent, const Project& project, const Landing& landing, double fighterRadius) {
    const Vec3 out = horizontal(landing.blade - landing.fighter);
    const Vec3 direction = directionOr(out, facing(0));
    const double apart = std::max(glm::length(out) - 0.05, fighterRadius + radiusOf(project, opponent) + 0.05);
    opponent.position = direction * apart;
    opponent.yaw = yawOf(-direction);
    if (opponent.kind == ActorKind::Dummy) {
        opponent.position.y = std::max(0.0, landing.blade.y - heightOf(project, opponent) + dummyRadius / 2);
    }
}

void stageAttack(Drill& drill, const ModelSet& models, const DrillPlan& plan, const Kit& kit) {
    const Timing timing = timingOf(drill.project, kit, plan.move, plan.cell.stance);
    Actor& fighter = drill.scenario.actors.edit(0);
    if (plan.cell.physics == Physics::Air) {
        // The strike falls on the way down, where a jump is long enough for that.
        const double gravity = std::max(1.0, -drill.project.defaultVolume.gravity.y);
        const double flight = 2 * locomotionOf(drill.project, fighter).jumpSpeed / gravity;
        fighter.script.push_back({.at = leadIn / 2, .jump = true});
        drill.pressAt = leadIn / 2 + std::max(0.05, 0.8 * flight - timing.windUp() - timing.active() / 2);
    }
    const double strikeEnds = drill.pressAt + timing.windUp() + timing.active();
    double stopsAt = drill.pressAt + std::max(0.1, 0.7 * timing.windUp());
    if (plan.cell.movement == Movement::Back) {
        // One step only: a fighter that ran backwards all the way would have to start behind its target.
        fighter.script.front().move.reset();
        fighter.script.push_back({.at = drill.pressAt - 0.04, .move = Move(Movement::Back)});
        stopsAt = drill.pressAt + 0.1;
    }
    fighter.script.push_back({.at = drill.pressAt, .attack = true});
    fighter.script.push_back({.at = stopsAt, .move = Move(Movement::Still)});
    drill.scenario.duration = drill.pressAt + timing.duration() + 0.7;

    const Landing landing = rehearseAlone(drill, models, strikeEnds);
    drill.scenario.actors.edit(0).position = -horizontal(landing.fighter);
    Actor opponent{.name = std::string(drillOpponent), .kind = ActorKind::Dummy, .radius = dummyRadius, .health = 1e6};
    if (!plan.against.empty()) {
        opponent =
            drillActor(drillOpponent, plan, armOpponent(drill.project, RuleKind::Guard, plan.against, kit.weapon));
        opponent.script = {{.block = true}};
    }
    placeInTheWay(opponent, drill.project, landing, kit.rig.character().radius);
    drill.scenario.actors.add(std::move(opponent));
}

void stageGuard(Drill& drill, const ModelSet& models, const DrillPlan& plan, const Kit& kit) {
    const Guard* guard = drill.project.guards.find(plan.move);
    const Timing timing = timingOf(drill.project, kit, plan.against, plan.cell.stance);
    const double strikeAt = std::max(drill.pressAt + (guard ? guard->hold + guard->blend : 0) + 0.2, timing.windUp());
    const double over = strikeAt + timing.active() + 0.4;
    std::vector<ScriptStep>& script = drill.scenario.actors.edit(0).script;
    script.front().walk = true;
    script.push_back({.at = drill.pressAt, .block = true});
    script.push_back({.at = over, .move = Move(Movement::Still), .block = false});
    drill.scenario.duration = over + 0.7;

    const Landing landing = rehearseAlone(drill, models, strikeAt + timing.active() / 2);
    drill.scenario.actors.edit(0).position = -horizontal(landing.fighter);
    if (const Attack* attack = drill.project.attacks.find(plan.against)) {
        Actor opponent =
            drillActor(drillOpponent, plan, armOpponent(drill.project, RuleKind::Attack, plan.against, kit.weapon));
        const double radius = kit.rig.character().radius;
        opponent.position.z = std::max(swingPathOf(kit.rig, *attack, kit.weapon).reach, 2 * radius + 0.1);
        opponent.yaw = 180;
        opponent.script = {{.at = strikeAt - timing.windUp(), .attack = true}};
        drill.scenario.actors.add(std::move(opponent));
    }
}

} // namespace

Timing timingOf(const Project& project, const Kit& kit, const std::string& attackName, const std::string& stanceName) {
    const Attack* attack = project.attacks.find(attackName);
    const Clip* clip = attack ? clipOf(kit.rig, *attack) : nullptr;
    const Stance* stance = project.stances.find(stanceName);
    return clip ? Timing(*attack, clip->duration, stance ? stance->rate : 1, project.settings.meleeRule) : Timing();
}

Drill drillOf(const Project& project, const ModelSet& models, const DrillPlan& plan) {
    const Kit kit(project, models, plan.wielder);
    Drill drill{bareGround(project, kit, plan.cell.physics), {.name = "drill"}, leadIn};
    const std::string weapon = armFighter(drill.project, plan, kit.weapon);
    Actor& fighter = drill.scenario.actors.add(drillActor(drillFighter, plan, weapon));
    fighter.script = {{.move = Move(plan.cell.movement), .crouch = plan.cell.physics == Physics::Crouch}};
    if (plan.kind == RuleKind::Attack) {
        stageAttack(drill, models, plan, kit);
    } else {
        stageGuard(drill, models, plan, kit);
    }
    return drill;
}

} // namespace tiltyard
