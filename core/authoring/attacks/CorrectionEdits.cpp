#include "core/authoring/attacks/CorrectionEdits.h"

#include "core/melee/CombatAssets.h"
#include "core/melee/shaping/CorrectionCurve.h"
#include "core/melee/shaping/Turns.h"
#include "core/melee/shaping/UpperBody.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

/// To a millimetre and a tenth of a degree.
void storeShift(Correction& key, const melee::SocketShift& shift) {
    key.offset = glm::round(shift.offset * 1000.0) / 1000.0 + 0.0;
    key.turn = glm::round(degreesFromRotation(shift.turn) * 10.0) / 10.0 + 0.0;
}

/// One key of an attack, which is set by where it should take the socket.
class SocketKey {
public:
    SocketKey(const Rig& rig, Attack& attack, Hand hand, double clipTime)
        : rig_(rig), attack_(attack), hand_(hand),
          index_(addCorrection(attack, hand, clipTime, rig.originOf(attack.clip).clip->duration)) {
        storeShift(attack_.corrections[index_], {});
        unshifted_ = reached();
    }

    Transform reached() const {
        return correctedSocketAt(rig_, attack_, hand_, attack_.corrections[index_].at).value_or(Transform{});
    }

    void askFor(const Transform& socket) {
        const melee::SocketShift shift{socket.position - unshifted_.position,
                                       socket.rotation * glm::conjugate(unshifted_.rotation)};
        storeShift(attack_.corrections[index_], shift.mirroredIf(attack_.mirror));
    }

private:
    const Rig& rig_;
    Attack& attack_;
    Hand hand_;
    std::size_t index_;
    Transform unshifted_;
};

} // namespace

std::optional<std::size_t> correctionAt(const Attack& attack, Hand hand, double clipTime) {
    for (std::size_t i = attack.corrections.size(); i-- > 0;) {
        if (melee::movesHand(attack.corrections[i], hand) && std::abs(attack.corrections[i].at - clipTime) < 5e-4) {
            return i;
        }
    }
    return std::nullopt;
}

std::size_t addCorrection(Attack& attack, Hand hand, double clipTime, double clipDuration) {
    if (const std::optional<std::size_t> existing = correctionAt(attack, hand, clipTime)) {
        return *existing;
    }
    Correction key{.at = std::round(std::clamp(clipTime, 0.0, clipDuration) * 1e4) / 1e4, .hand = hand};
    storeShift(key, melee::CorrectionCurve(attack.corrections, hand, clipDuration).at(key.at));
    const auto later =
        std::ranges::find_if(attack.corrections, [&](const Correction& each) { return each.at > key.at; });
    const auto index = static_cast<std::size_t>(later - attack.corrections.begin());
    attack.corrections.insert(later, std::move(key));
    return index;
}

std::optional<Transform> correctedSocketAt(const Rig& rig, const Attack& attack, Hand hand, double clipTime) {
    const std::optional<melee::Arm> arm = melee::UpperBody(rig, attack.mirror).arm(hand);
    if (!arm) {
        return std::nullopt;
    }
    const melee::ResolvedAttack resolved = melee::resolveAttack(rig, attack);
    const Layer pose{resolved.clip, clipTime};
    return rig.joint({&pose, 1}, arm->socket.joint) * arm->socket.offset;
}

void placeSocket(const Rig& rig, Attack& attack, Hand hand, double clipTime, const Transform& wanted) {
    SocketKey(rig, attack, hand, clipTime).askFor(wanted);
}

void placeTip(const Rig& rig, Attack& attack, Hand hand, double clipTime, const Vec3& tip, const Vec3& wanted) {
    constexpr int maxRounds = 3;
    constexpr double tolerance = 0.004;
    Transform socket = correctedSocketAt(rig, attack, hand, clipTime).value_or(Transform{});
    SocketKey key(rig, attack, hand, clipTime);
    for (int round = 0; round < maxRounds; ++round) {
        const Vec3 along = normalisedOr(socket.rotation * tip, worldUp);
        // After the wrist has stopped the turn, only the arm can do more.
        if (round != 1) {
            socket.rotation =
                melee::shortestArc(along, normalisedOr(wanted - socket.position, along)) * socket.rotation;
        }
        socket.position = wanted - socket.rotation * tip;
        key.askFor(socket);
        if (round + 1 < maxRounds) {
            socket = key.reached();
            if (glm::distance(socket * tip, wanted) < tolerance) {
                return;
            }
        }
    }
}

} // namespace tiltyard::authoring
