#include "core/previews/MovePreview.h"

#include "core/melee/SwingPath.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"

#include <algorithm>
#include <limits>

namespace tiltyard::previews {
namespace {

constexpr double leadIn = 0.3; // Seconds in which the fighter gets into its cell.

/// In seconds. A preview is rebuilt on each edit, and a rate near 0 makes a swing last for hours.
constexpr double maxDryRunSeconds = 30;

/// Adds a table that plays one move in every cell, and returns its name.
std::string addPreviewTable(Project& project, RuleKind kind, const std::string& move,
                            const std::string& button = attackButton) {
    AttackTable& table = project.tables.add({.name = uniqueName(project, Path("tables"), "preview")});
    setRules(table, kind, {{.attack = move, .button = button}});
    return table.name;
}

/// The weapon keeps its name and index, and its own table if that plays the move, so that event reasons name the
/// project's own items.
std::string armFighter(Project& project, const MovePreviewRequest& request, Weapon weapon) {
    const AttackTable* table = project.tables.find(request.table);
    const bool attacks = request.kind == RuleKind::Attack;
    const bool plays =
        table && (attacks ? attackIn(*table, request.cell) : guardIn(*table, request.cell)) == request.move;
    weapon.table = plays ? request.table : addPreviewTable(project, request.kind, request.move, request.cell.button);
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
            .team = name == previewFighterName ? "yellow" : "blue"};
}

Character scaledCharacter(Character character, double scale) {
    character.scale *= scale;
    character.radius *= scale;
    character.height *= scale;
    for (HurtZone& zone : character.hurtZones) {
        zone.from *= scale;
        zone.to *= scale;
        zone.radius *= scale;
    }
    return character;
}

/// The opponent, before it is given a place and the time of its attack.
struct Opponent {
    Actor actor;
    melee::AttackTiming timing; ///< Of its attack, as is `reach`.
    double reach = 0;

    double strikesAfter() const { return timing.windUp() + timing.active() / 2; }
};

Opponent makeOpponent(Project& project, const ModelSet& models, const MovePreviewRequest& request, Weapon weapon) {
    using Kind = OpponentAction::Kind;
    constexpr double health = 1e6;
    const OpponentAction& action = request.opponent;
    const double scale = request.opponentBody.scale;
    if (action.kind == Kind::Dummy) {
        return {{.name = std::string(previewOpponentName),
                 .kind = ActorKind::Dummy,
                 .radius = dummyRadius * scale,
                 .height = mannequin().height * scale,
                 .health = health}};
    }
    weapon.scale *= scale;
    weapon.grip.position *= scale;
    const RuleKind kind = action.kind == Kind::Attack ? RuleKind::Attack : RuleKind::Guard;
    Opponent opponent{
        previewActor(previewOpponentName, request, armOpponent(project, kind, action.move, std::move(weapon)))};
    Actor& actor = opponent.actor;
    actor.health = health;
    actor.character = request.opponentBody.character.value_or(actor.character);
    if (scale != 1) {
        Character character = scaledCharacter(*characterOf(project, actor), scale);
        character.name = uniqueName(project, Path("characters"), previewOpponentName);
        actor.character = project.characters.add(std::move(character)).name;
    }
    if (action.kind == Kind::Guard) {
        actor.script = {{.block = true}};
    } else if (const Attack* attack = action.kind == Kind::Attack ? project.attacks.find(action.move) : nullptr) {
        const ResolvedLoadout loadout(project, models, {actor.character, actor.weapon});
        opponent.timing = timingOf(project, loadout, action.move, request.cell.stance);
        opponent.reach = melee::swingPathOf(loadout.rig, *attack, loadout.weapon).reach;
    }
    return opponent;
}

struct StrikeSnapshot {
    Vec3 fighterPosition{0};
    Vec3 bladePosition{0}; ///< Near the tip.
};

/// Simulates the fighter alone. Returns where it and its weapon are when the strike reaches furthest ahead, or at
/// `endTime` if nothing strikes. Aims and corrections are left out, so that the opponent stays put while they are
/// edited.
StrikeSnapshot dryRun(const MovePreview& preview, const ModelSet& models, double endTime) {
    Project project = preview.project;
    project.settings.tickRate = 120;
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        if (melee::isShaped(project.attacks[i])) {
            project.attacks.edit(i) = melee::unshaped(project.attacks[i]);
        }
    }
    const sim::WorldDef def(project, models, preview.scenario);
    StrikeSnapshot snapshot;
    double furthest = std::numeric_limits<double>::lowest();
    bool struck = false;
    const auto onTick = [&](const sim::World& world, std::span<const Event>) {
        const sim::Body& body = world.bodies.front();
        if (!struck) {
            snapshot = {body.position, body.centre() + Vec3(0, 0, 1)};
        }
        const melee::ActorPose pose = sim::actorPoseOf(def, body, world.time);
        std::vector<Vec3> striking;
        for (const melee::HeldWeapon& held : pose.weapons) {
            if (held.striking) {
                striking.insert(striking.end(), held.bones.begin(), held.bones.end());
            }
        }
        for (const Capsule& hitbox : pose.hitboxes) {
            striking.insert(striking.end(), {hitbox.axis.from, hitbox.axis.to});
        }
        for (const Vec3& point : striking) {
            const Vec3 offset = point - body.position;
            const double ahead = offset.z - 0.5 * std::abs(offset.x) - 2 * std::max(0.0, point.y - body.height);
            if (ahead > furthest) {
                snapshot = {body.position, point};
                furthest = ahead;
                struck = true;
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

/// An opponent of a chosen size is there to show whether the stroke passes over it. A short one also stands nearer,
/// since a lowered stroke reaches less far.
void placeOnGroundIfResized(Actor& opponent, const Project& project, const MovePreviewRequest& request,
                            double fighterRadius) {
    constexpr double shortOpponentsDistance = 0.8;
    const double scale = request.opponentBody.scale;
    if (scale == 1 || request.cell.physics == MovementMode::Air || request.cell.physics == MovementMode::Swim) {
        return;
    }
    const double distance = glm::length(horizontal(opponent.position)) * (scale < 1 ? shortOpponentsDistance : 1);
    opponent.position = facing(opponent.yaw) * -std::max(distance, fighterRadius + radiusOf(project, opponent) + 0.05);
}

/// Puts the opponent ahead of the fighter, where its own attack just reaches.
void placeAtReach(Opponent& opponent, const Project& project, double fighterRadius) {
    opponent.actor.position.z = std::max(opponent.reach, fighterRadius + radiusOf(project, opponent.actor) + 0.1);
    opponent.actor.yaw = 180;
}

void addOpponent(MovePreview& preview, const MovePreviewRequest& request, Opponent opponent, double strikesAt) {
    Actor& actor = opponent.actor;
    if (const std::optional<double> distance = request.opponentBody.distance) {
        actor.position = facing(actor.yaw) * -*distance + worldUp * actor.position.y;
    }
    if (request.opponent.kind == OpponentAction::Kind::Attack) {
        const double at = std::max(0.0, strikesAt - opponent.strikesAfter());
        actor.script = {{.at = at, .attack = true}};
        preview.scenario.duration = std::max(preview.scenario.duration, at + opponent.timing.duration() + 0.3);
    }
    preview.scenario.actors.add(std::move(actor));
}

/// Plays the scenario to find the hits that stop the move.
void addHitStops(MovePreview& preview, const ModelSet& models, const Attack* own, const Attack* opposing) {
    const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            const Attack* attack = event.actor == previewFighterName ? own : opposing;
            if (event.kind() == EventKind::Hit && attack && attack->hitStop > 0 && event.t >= preview.pressAt) {
                preview.pauses.push_back({preview.elapsedAt(event.t), attack->hitStop});
                std::ranges::stable_sort(preview.pauses, {}, &MovePreview::Pause::elapsed);
                preview.scenario.duration += attack->hitStop;
            }
        }
        return world.time < maxDryRunSeconds;
    };
    const Scenario scenario = preview.scenario;
    sim::run(sim::WorldDef(preview.project, models, scenario), onTick, {.reasons = false});
}

void setUpAttack(MovePreview& preview, const ModelSet& models, const MovePreviewRequest& request,
                 const ResolvedLoadout& loadout, Opponent opponent) {
    const melee::AttackTiming timing = timingOf(preview.project, loadout, request.move, request.cell.stance);
    const Attack* attack = preview.project.attacks.find(request.move);
    if (timing.chargeAt()) {
        preview.pauses.push_back({*timing.chargeAt(), attack->charge->full});
    }
    const auto afterPress = [&preview](double elapsed) { return preview.timeAt(elapsed) - preview.pressAt; };
    const std::optional<melee::TimedWindow> protecting = protectingWindowOf(timing);
    const double struckAfter =
        protecting ? (afterPress(protecting->opens) + afterPress(protecting->closes)) / 2 : opponent.strikesAfter();
    preview.pressAt = std::max(leadIn, opponent.strikesAfter() - struckAfter + leadIn / 2);

    Actor& fighter = preview.scenario.actors.edit(0);
    if (request.cell.physics == MovementMode::Air) {
        // The strike falls on the way down, where a jump is long enough for that.
        const double gravity = std::max(1.0, -preview.project.defaultVolume.gravity.y);
        const double airTime = 2 * locomotionOf(preview.project, fighter).jumpSpeed / gravity;
        const double jumpAt = preview.pressAt - leadIn / 2;
        fighter.script.push_back({.at = jumpAt, .jump = true});
        preview.pressAt = jumpAt + std::max(0.05, 0.8 * airTime - afterPress(timing.windUp() + timing.active() / 2));
    }
    double stopsAt = preview.pressAt + std::max(0.1, 0.7 * timing.windUp());
    if (stickOf(request.cell.movement).y < 0) {
        // One step only: a fighter that ran backwards all the way would have to start behind its target.
        fighter.script.front().move.reset();
        fighter.script.push_back({.at = preview.pressAt - 0.04, .move = Move(request.cell.movement)});
        stopsAt = preview.pressAt + 0.1;
    }
    fighter.script.push_back({.at = preview.pressAt, .hold = request.cell.button});
    fighter.script.push_back({.at = stopsAt, .move = Move(Movement::Still)});
    preview.scenario.duration = preview.timeAt(timing.duration()) + 0.7;

    const bool attacked = request.opponent.kind == OpponentAction::Kind::Attack;
    const bool onlyDefends = attacked && timing.windows().empty();
    const double struckAt = preview.pressAt + struckAfter;
    const StrikeSnapshot snapshot =
        dryRun(preview, models, onlyDefends ? struckAt : preview.timeAt(timing.windUp() + timing.active()));
    preview.scenario.actors.edit(0).position = -horizontal(snapshot.fighterPosition);
    if (onlyDefends) {
        placeAtReach(opponent, preview.project, loadout.rig.character().radius);
    } else {
        placeInSwingPath(opponent.actor, preview.project, snapshot, loadout.rig.character().radius);
        placeOnGroundIfResized(opponent.actor, preview.project, request, loadout.rig.character().radius);
    }
    addOpponent(preview, request, std::move(opponent), struckAt);

    const Attack* opposing = attacked ? preview.project.attacks.find(request.opponent.move) : nullptr;
    if (attack && (attack->hitStop > 0 || (opposing && opposing->hitStop > 0))) {
        addHitStops(preview, models, attack, opposing);
    }
}

void setUpGuard(MovePreview& preview, const ModelSet& models, const MovePreviewRequest& request,
                const ResolvedLoadout& loadout, Opponent opponent) {
    const Guard* guard = preview.project.guards.find(request.move);
    const melee::AttackTiming timing = opponent.timing;
    const double strikeAt = std::max(preview.pressAt + (guard ? guard->hold + guard->blend : 0) + 0.2, timing.windUp());
    const double releaseAt = strikeAt + timing.active() + 0.4;
    std::vector<ScriptStep>& script = preview.scenario.actors.edit(0).script;
    script.front().walk = true;
    script.push_back({.at = preview.pressAt, .block = true});
    script.push_back({.at = releaseAt, .move = Move(Movement::Still), .block = false});
    preview.scenario.duration = releaseAt + 0.7;

    const StrikeSnapshot snapshot = dryRun(preview, models, strikeAt + timing.active() / 2);
    preview.scenario.actors.edit(0).position = -horizontal(snapshot.fighterPosition);
    if (request.opponent.kind != OpponentAction::Kind::Dummy) {
        placeAtReach(opponent, preview.project, loadout.rig.character().radius);
        addOpponent(preview, request, std::move(opponent), strikeAt + timing.active() / 2);
    }
}

} // namespace

double MovePreview::elapsedAt(double time) const {
    double elapsed = std::max(0.0, time - pressAt);
    for (const Pause& pause : pauses) {
        elapsed = elapsed > pause.elapsed ? std::max(pause.elapsed, elapsed - pause.length) : elapsed;
    }
    return elapsed;
}

double MovePreview::timeAt(double elapsed) const {
    double time = pressAt + elapsed;
    for (const Pause& pause : pauses) {
        time += elapsed > pause.elapsed + 1e-9 ? pause.length : 0;
    }
    return time;
}

std::optional<melee::TimedWindow> protectingWindowOf(const melee::AttackTiming& timing) {
    for (const WindowKind kind : {WindowKind::Parry, WindowKind::Invulnerable, WindowKind::Armour}) {
        if (!timing.windowsOf(kind).empty()) {
            return timing.windowsOf(kind).front();
        }
    }
    return std::nullopt;
}

melee::AttackTiming timingOf(const Project& project, const ResolvedLoadout& loadout, const std::string& attackName,
                             const std::string& stanceName) {
    const Attack* attack = project.attacks.find(attackName);
    const Clip* clip = attack ? melee::sourceClipOf(loadout.rig, *attack) : nullptr;
    const Stance* stance = project.stances.find(stanceName);
    return clip ? melee::AttackTiming(*attack, clip->duration, stance ? stance->rate : 1, project.settings.meleeRule)
                : melee::AttackTiming();
}

MovePreview makeMovePreview(const Project& project, const ModelSet& models, const MovePreviewRequest& request) {
    const ResolvedLoadout loadout(project, models, request.loadout);
    MovePreview preview{withEmptyLevel(project, loadout, request.cell.physics), {.name = "preview"}, leadIn};
    const std::string weapon = armFighter(preview.project, request, loadout.weapon);
    Actor& fighter = preview.scenario.actors.add(previewActor(previewFighterName, request, weapon));
    fighter.script = {{.move = Move(request.cell.movement), .crouch = request.cell.physics == MovementMode::Crouch}};
    Opponent opponent = makeOpponent(preview.project, models, request, loadout.weapon);
    if (request.kind == RuleKind::Attack) {
        setUpAttack(preview, models, request, loadout, std::move(opponent));
    } else {
        setUpGuard(preview, models, request, loadout, std::move(opponent));
    }
    return preview;
}

} // namespace tiltyard::previews
