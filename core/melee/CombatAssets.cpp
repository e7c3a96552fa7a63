#include "core/melee/CombatAssets.h"

#include "core/animation/Mirror.h"
#include "core/geometry/Elementary.h"
#include "core/melee/SwingPath.h"
#include "core/melee/motion/JointMotionBound.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/model/Defaults.h"
#include "core/model/GaitSlots.h"
#include "core/model/KeyedSources.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

/// A capsule that encloses the points, with its axis between two that lie far apart.
Capsule boundingCapsule(const std::vector<Vec3>& points) {
    if (points.empty()) {
        return {};
    }
    const auto farthestFrom = [&](const Vec3& start) {
        return std::ranges::max(points, {}, [&](const Vec3& point) { return lengthSquared(point - start); });
    };
    const Vec3 end = farthestFrom(points.front());
    Capsule hull{{end, farthestFrom(end)}};
    for (const Vec3& point : points) {
        hull.radius = std::max(hull.radius, glm::distance(point, closestPoint(hull.axis, point)));
    }
    return hull;
}

/// The key times of the one channel that `inPlace` has lost. A cubic curve is divided further.
std::vector<double> rootMotionKeysOf(const Clip& moving, const Clip& inPlace) {
    const auto root = std::ranges::mismatch(moving.tracks, inPlace.tracks, {}, &Track::position, &Track::position).in1;
    if (root == moving.tracks.end()) {
        return {};
    }
    const std::vector<double>& times = root->position.times;
    const int parts = root->position.interpolation == Interpolation::Cubic ? 8 : 1;
    std::vector<double> keys{times.front()};
    for (std::size_t key = 1; key < times.size(); ++key) {
        for (int part = 1; part <= parts; ++part) {
            keys.push_back(elementary::lerp(times[key - 1], times[key], static_cast<double>(part) / parts));
        }
    }
    return keys;
}

std::optional<ResolvedHitbox> resolveHitbox(const Rig& rig, const Hitbox& hitbox, bool mirror) {
    JointPoint from{rig.findJoint(hitbox.joint), hitbox.from};
    JointPoint to{from.joint, hitbox.to};
    if (from.joint == noJoint) {
        return std::nullopt;
    }
    if (mirror) {
        from = mirrored(rig.model(), from);
        to = mirrored(rig.model(), to);
    }
    const auto weapon = std::make_shared<const Weapon>(Weapon{.name = hitbox.joint,
                                                              .bones = {{"from", from.position}, {"to", to.position}},
                                                              .traceRadius = hitbox.radius,
                                                              .damage = hitbox.damage});
    return ResolvedHitbox{weapon, WeaponCollider(*weapon, std::string::npos, nullptr), from.joint,
                          JointSegment{from.joint, {hitbox.from, hitbox.to}}.leverArm()};
}

std::map<std::size_t, ResolvedHitbox> resolveHitboxes(const Rig& rig, const Attack& attack) {
    std::map<std::size_t, ResolvedHitbox> hitboxes;
    for (std::size_t i = 0; attack.windows && i < attack.windows->size(); ++i) {
        const std::optional<Hitbox>& hitbox = (*attack.windows)[i].hitbox;
        if (auto resolved = hitbox ? resolveHitbox(rig, *hitbox, attack.mirror) : std::nullopt) {
            hitboxes.emplace(i, std::move(*resolved));
        }
    }
    return hitboxes;
}

bool sameModelsFor(const Character& character, const ModelSet& a, const ModelSet& b) {
    const auto same = [&](const std::string& source) { return a.find(source) == b.find(source); };
    return same(character.source) && std::ranges::all_of(character.clipSources, same) &&
           keyedModelsIn(a) == keyedModelsIn(b);
}

} // namespace

WeaponCollider::WeaponCollider(const Weapon& source, std::size_t weaponIndex, const AttackTable* attackTable)
    : weapon(&source), index(weaponIndex), table(attackTable), grip(transformOf(source.grip)) {
    for (const Bone& bone : source.bones) {
        bones.push_back(scaledPosition(source, bone));
    }
    for (const Trace& trace : tracesOf(source)) {
        const auto from = std::ranges::find(source.bones, trace.from, &Bone::name);
        const auto to = std::ranges::find(source.bones, trace.to, &Bone::name);
        if (from != source.bones.end() && to != source.bones.end()) {
            traces.push_back({scaledPosition(source, *from), scaledPosition(source, *to)});
            traceDamageScales.push_back(trace.damageScale);
        }
    }
    hull = boundingCapsule(bones);
}

ResolvedAttack resolveAttack(const Rig& rig, const Attack& attack) {
    ResolvedAttack resolved{.attack = &attack, .clip = sourceClipOf(rig, attack)};
    if (!resolved.clip) {
        return resolved;
    }
    if (const Clip* moving = rootMotionClipOf(rig, attack)) {
        resolved.movesBody = true;
        resolved.rootMotion = rig.rootMotionOf(*moving);
        resolved.rootMotionKeys = rootMotionKeysOf(*moving, *resolved.clip);
    }
    resolved.hitboxes = resolveHitboxes(rig, attack);
    resolved.shaped = ShapedAttack::of(rig, attack, *resolved.clip);
    resolved.clip = resolved.clipWith(0);
    return resolved;
}

const Clip* ResolvedAttack::clipWith(double autoPitch) const {
    return shaped ? &shaped->baked(autoPitch).clip : clip;
}

const HitWindow& ResolvedAttack::window(std::size_t windowIndex) const {
    static const HitWindow wholeClip;
    return attack->windows ? (*attack->windows)[windowIndex] : wholeClip;
}

const ResolvedHitbox* ResolvedAttack::hitbox(std::size_t windowIndex) const {
    const auto found = hitboxes.find(windowIndex);
    return found == hitboxes.end() ? nullptr : &found->second;
}

MoveSet::MoveSet(const Project& project, Rig rig)
    : rig_(std::move(rig)), attacks_(project.attacks), guards_(project.guards), stances_(project.stances),
      rule_(project.settings.meleeRule) {
    for (const ClipRole role : allValues<ClipRole>()) {
        roleClips_.push_back(rig_.clip(role));
    }
    const Gaits& gaits = rig_.character().gaits;
    gaits_[ClipRole::Walk] = DirectionalGait::resolve(rig_, clip(ClipRole::Walk), gaits.walk);
    gaits_[ClipRole::Run] = DirectionalGait::resolve(rig_, clip(ClipRole::Run), gaits.run);
    gaits_[ClipRole::CrouchWalk] = DirectionalGait::resolve(rig_, clip(ClipRole::CrouchWalk), gaits.crouchWalk);
    for (std::size_t i = 0; i < attacks_.size(); ++i) {
        const Attack& attack = attacks_[i];
        ResolvedAttack resolved = resolveAttack(rig_, attack);
        if (!resolved.clip) {
            continue;
        }
        resolved.index = i;
        for (const Stance& stance : stances_) {
            resolved.timings.emplace_back(attack, resolved.clip->duration, stance.rate, rule_);
        }
        resolved.timings.emplace_back(attack, resolved.clip->duration, 1, rule_);
        resolvedAttacks_.emplace(attack.name, std::move(resolved));
    }
    for (const Guard& guard : guards_) {
        if (const Clip* guardClip = rig_.clip(guard.clip, {.mirror = guard.mirror})) {
            resolvedGuards_.emplace(guard.name, ResolvedGuard{&guard, guardClip});
        }
    }

    const Character& character = rig_.character();
    maxExtent_ =
        std::max(maxJointDistance(rig_.socketJoint(Hand::Right)) + glm::length(character.sockets.right.position),
                 maxJointDistance(rig_.socketJoint(Hand::Left)) + glm::length(character.sockets.left.position));
    for (const HurtZone& zone : character.hurtZones) {
        if (const int joint = rig_.skeleton().find(zone.joint); joint != noJoint) {
            zones_.push_back({&zone, joint});
            const double leverArm = JointSegment{joint, {zone.from, zone.to}}.leverArm() + zone.radius;
            maxExtent_ = std::max(maxExtent_, maxJointDistance(joint) + leverArm);
        }
    }
    for (const auto& [name, resolved] : resolvedAttacks_) {
        for (const auto& [window, hitbox] : resolved.hitboxes) {
            maxExtent_ =
                std::max(maxExtent_, maxJointDistance(hitbox.joint) + hitbox.leverArm + hitbox.weapon->traceRadius);
        }
    }
    std::ranges::stable_sort(zones_, {},
                             [](const ResolvedHurtZone& each) { return std::string_view(each.zone->name); });
}

double MoveSet::maxJointDistance(int joint) const {
    std::vector<const Clip*> clips = roleClips_;
    for (const GaitSlot& slot : gaitSlots) {
        if (const std::string& name = slot.in(rig_.character().gaits); !name.empty()) {
            clips.push_back(rig_.clip(name));
        }
    }
    for (const auto& [name, resolved] : resolvedAttacks_) {
        clips.push_back(resolved.clip);
        if (resolved.shaped && resolved.shaped->baked().movesJoints) {
            for (const double pitch : resolved.shaped->autoPitches()) {
                clips.push_back(resolved.clipWith(pitch));
            }
        }
    }
    for (const auto& [name, resolved] : resolvedGuards_) {
        clips.push_back(resolved.clip);
    }
    double distance = 0;
    for (; joint != noJoint; joint = rig_.skeleton()[joint].parent) {
        JointMotionBound bound;
        for (const Clip* each : clips) {
            bound.include(jointMotionBound(rig_.skeleton(), each, joint, 0, each ? each->duration : 0));
        }
        distance = bound.maxOffset + bound.maxScale * distance;
    }
    return distance * std::abs(rig_.character().scale);
}

const DirectionalGait* MoveSet::gait(ClipRole role) const {
    const auto found = gaits_.find(role);
    return found == gaits_.end() || !found->second ? nullptr : &*found->second;
}

const ResolvedAttack* MoveSet::attack(std::string_view name) const {
    const auto found = resolvedAttacks_.find(name);
    return found == resolvedAttacks_.end() ? nullptr : &found->second;
}

const ResolvedGuard* MoveSet::guard(std::string_view name) const {
    const auto found = resolvedGuards_.find(name);
    return found == resolvedGuards_.end() ? nullptr : &found->second;
}

const AttackTiming& MoveSet::timing(const ResolvedAttack& resolved, std::string_view stance) const {
    return resolved.timings[stances_.indexOf(stance).value_or(stances_.size())];
}

bool MoveSet::isUpToDate(const Project& project) const {
    return rule_ == project.settings.meleeRule && attacks_ == project.attacks && guards_ == project.guards &&
           stances_ == project.stances;
}

CombatAssets::CombatAssets(const Project& project, const ModelSet& models, const Scenario& scenario,
                           const CombatAssets* previous)
    : project_(project), models_(models) {
    for (const Actor& actor : scenario.actors) {
        const Character* character = characterOf(project_, actor);
        if (!character || moveSets_.contains(actor.character)) {
            continue;
        }
        std::shared_ptr<const MoveSet> moveSet;
        if (previous && previous->moveSets_.contains(actor.character)) {
            moveSet = previous->moveSets_.find(actor.character)->second;
        }
        const bool sameRig =
            moveSet && moveSet->rig().character() == *character && sameModelsFor(*character, models, previous->models_);
        if (!sameRig || !moveSet->isUpToDate(project_)) {
            moveSet = std::make_shared<MoveSet>(project_, sameRig ? moveSet->rig() : Rig(*character, models));
        }
        moveSets_.emplace(actor.character, std::move(moveSet));
    }
    for (std::size_t i = 0; i < project_.weapons.size(); ++i) {
        const Weapon& weapon = project_.weapons[i];
        const WeaponCollider& collider =
            colliders_.try_emplace(weapon.name, weapon, i, project_.tables.find(weapon.table)).first->second;
        for (const Vec3& bone : collider.bones) {
            maxWeaponExtent_ = std::max(maxWeaponExtent_, glm::length(collider.grip * bone) + weapon.traceRadius);
        }
    }
}

const MoveSet* CombatAssets::moveSetOf(const Actor& actor) const {
    if (actor.kind != ActorKind::Fighter && (actor.character.empty() || !characterOf(project_, actor))) {
        return nullptr;
    }
    const auto found = moveSets_.find(actor.character);
    return found == moveSets_.end() ? nullptr : found->second.get();
}

const WeaponCollider* CombatAssets::collider(std::string_view weapon) const {
    const auto found = colliders_.find(weapon);
    return found == colliders_.end() ? nullptr : &found->second;
}

} // namespace tiltyard::melee
