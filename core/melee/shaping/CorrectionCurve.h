#pragma once

#include "core/model/Moves.h"

#include <span>

namespace tiltyard::melee {

/// Moves a socket, and turns it about itself, in actor space.
struct SocketShift {
    Vec3 offset{0};
    Quat turn = noRotation;

    Transform operator()(const Transform& socket) const { return {socket.position + offset, turn * socket.rotation}; }

    /// The mirror image if `mirror` is set. It converts between what an attack stores and what it plays.
    SocketShift mirroredIf(bool mirror) const;
};

inline bool movesHand(const Correction& correction, Hand hand) {
    return correction.hand == hand || correction.hand == Hand::Both;
}

/// The shift of one hand through a clip. It eases from key to key, and to nothing at an end that has no key.
class CorrectionCurve {
public:
    /// Keys after the clip's end are left out. Of those at one time the last counts.
    CorrectionCurve(std::span<const Correction> corrections, Hand hand, double clipDuration);

    bool empty() const { return keys_.empty(); }
    SocketShift at(double clipTime) const;

private:
    struct Key {
        double at = 0;
        SocketShift shift;
    };

    std::vector<Key> keys_;
};

} // namespace tiltyard::melee
