#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/checks/moves/MoveChecks.h"
#include "core/melee/CombatAssets.h"
#include "core/melee/shaping/CorrectionCurve.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/melee/shaping/UpperBody.h"
#include "core/validation/MoveUsers.h"

#include <algorithm>
#include <functional>

namespace tiltyard::checks {
namespace {

/// A shaped attack, and one character that plays it.
struct ShapedUse {
    const Attack& attack;
    std::size_t index = 0;
    const Rig& rig;

    Path path() const { return Path("attacks") / index; }
};

/// An attack that no scenario's fighter plays is judged on each of the project's characters that has its clip.
void forEachShapedUse(const Project& project, const ModelSet& models,
                      const std::function<void(const ShapedUse&)>& visit) {
    if (std::ranges::none_of(project.attacks, melee::isShaped)) {
        return;
    }
    const validation::MoveUsers users(project, models);
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        const std::vector<Loadout> loadouts = users.loadoutsFor(RuleKind::Attack, attack.name);
        for (const auto& [character, rig] : users.rigs()) {
            const bool plays = loadouts.empty() ? character.empty() == project.characters.empty()
                                                : std::ranges::count(loadouts, character, &Loadout::character) > 0;
            if (plays && melee::isShaped(attack) && rig.originOf(attack.clip).clip) {
                visit({attack, index, rig});
            }
        }
    }
}

/// Whether it strikes, and only with hitboxes on joints that the aim leaves alone.
bool strikesOnlyBelowTheWaist(const ShapedUse& use, const melee::UpperBody& body) {
    const std::vector<int> aimed = body.joints();
    bool strikes = false;
    for (const HitWindow& window : use.attack.windows.value_or(std::vector<HitWindow>(1))) {
        if (window.kind != WindowKind::Strike) {
            continue;
        }
        const int joint = window.hitbox ? use.rig.findJoint(window.hitbox->joint) : noJoint;
        if (joint == noJoint ||
            std::ranges::any_of(aimed, [&](int each) { return use.rig.skeleton().isInSubtree(joint, each); })) {
            return false;
        }
        strikes = true;
    }
    return strikes;
}

Message whyAimIsUnused(const ShapedUse& use, const melee::UpperBody& body) {
    if (body.joints().empty()) {
        return say(TY_TEXT("Moves", "This has no effect on %1, in which no humanoid arm was found. If it has one, name "
                                    "its joints in the character's humanoid map."),
                   use.rig.character().name);
    }
    return strikesOnlyBelowTheWaist(use, body)
               ? say(TY_TEXT("Moves", "This turns the spine and shoulders of %1, so it does not move the hitboxes "
                                      "with which the attack strikes."),
                     use.rig.character().name)
               : Message();
}

Message whyCorrectionIsUnused(const ShapedUse& use, const melee::UpperBody& body, std::size_t index) {
    const std::vector<Correction>& keys = use.attack.corrections;
    const Correction& key = keys[index];
    const auto hasEffectOn = [&](Hand hand) { return melee::movesHand(key, hand) && body.arm(hand); };
    if (!hasEffectOn(Hand::Right) && !hasEffectOn(Hand::Left)) {
        return say(TY_TEXT("Moves", "This has no effect on %1, in which no humanoid arm was found for that hand. If "
                                    "it has one, name its joints in the character's humanoid map."),
                   use.rig.character().name);
    }
    const double duration = use.rig.originOf(use.attack.clip).clip->duration;
    if (melee::CorrectionCurve({&key, 1}, key.hand, duration).empty()) {
        return say(TY_TEXT("Moves", "This key has no effect on %1, whose clip ends at %2 s."), use.rig.character().name,
                   Number{duration, 3});
    }
    const auto replacesIt = [&](const Correction& later) {
        return later.at == key.at && melee::movesHand(later, key.hand);
    };
    return std::ranges::any_of(std::span(keys).subspan(index + 1), replacesIt)
               ? say(TY_TEXT("Moves", "This key has no effect, because a later one is for the same hand and time."))
               : Message();
}

Fix fixToReach(const ShapedUse& use, const melee::CorrectionError& error) {
    Attack limited = use.attack;
    const double at = limited.corrections[error.correction].at;
    authoring::placeSocket(use.rig, limited, error.hand, at,
                           authoring::correctedSocketAt(use.rig, use.attack, error.hand, at).value_or(Transform{}));
    return {say(TY_TEXT("Moves", "Set the key to what %1 reaches"), use.rig.character().name),
            [attack = use.index, index = error.correction, key = limited.corrections[error.correction]](
                Project& project) { project.attacks.edit(attack).corrections.at(index) = key; }};
}

} // namespace

std::vector<Problem> findShapesWithoutEffect(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    const auto add = [&problems](const Message& why, const Path& path) {
        const auto isSame = [&](const Problem& known) { return known.path == path && known.message == why; };
        if (!why.empty() && std::ranges::none_of(problems, isSame)) {
            problems.push_back({.message = why, .path = path});
        }
    };
    forEachShapedUse(project, models, [&](const ShapedUse& use) {
        const melee::UpperBody body(use.rig, use.attack.mirror);
        if (use.attack.aim.pitch != 0 || use.attack.aim.yaw != 0) {
            add(whyAimIsUnused(use, body), use.path() / "aim");
        }
        if (use.attack.autoAim) {
            add(whyAimIsUnused(use, body), use.path() / "autoAim");
        }
        for (std::size_t i = 0; i < use.attack.corrections.size(); ++i) {
            add(whyCorrectionIsUnused(use, body, i), use.path() / "corrections" / i);
        }
    });
    return problems;
}

std::vector<Problem> findCorrectionsOutOfReach(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    forEachShapedUse(project, models, [&](const ShapedUse& use) {
        if (use.attack.corrections.empty()) {
            return;
        }
        const melee::ResolvedAttack resolved = melee::resolveAttack(use.rig, use.attack);
        if (!resolved.shaped) {
            return;
        }
        for (const melee::CorrectionError& error : resolved.shaped->baked().errors) {
            if (!error.isMet()) {
                problems.push_back(
                    {.message = melee::describe(error, use.rig.character().name),
                     .path = use.path() / "corrections" / error.correction / (error.isOutOfReach() ? "offset" : "turn"),
                     .fix = fixToReach(use, error)});
            }
        }
    });
    return problems;
}

} // namespace tiltyard::checks
