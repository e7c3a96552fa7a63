#pragma once

#include "core/melee/actions/ActionInput.h"
#include "core/melee/actions/ActorClock.h"

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace tiltyard::melee {

/// What a track plays. The first ten are in the order of `ClipRole`.
enum class AnimState : std::uint8_t {
    Idle,
    Walk,
    Run,
    Crouch,
    CrouchWalk,
    Jump,
    Fall,
    Swim,
    Hit,
    Death,
    Attack,
    Guard
};

/// A clip that began to play at `start`, fading in over the tracks before it.
struct AnimTrack {
    AnimState animState = AnimState::Idle;
    double start = 0;
    double fadeIn = 0;        ///< Seconds.
    double releaseAt = never; ///< The pose freezes here, so a blocked blade goes no further, and fades out.
    double fadeOut = 0;
    double frozenAt = never; ///< The pose freezes here and stays, under the track that replaced it.
    bool backwards = false;  ///< Of a gait that has only a forward clip.
    double heading = 0;      ///< Of a directional gait: degrees to the right of straight ahead.
    double phase = 0;        ///< Of a directional gait: the part of its cycle that has passed at `start`.
    std::string name;        ///< Of an attack or guard.
    std::string stance;      ///< Of an attack.
    double wait = 0;         ///< Of an attack: its swing's.
    double autoPitch = 0;    ///< Likewise.

    bool operator==(const AnimTrack&) const = default;
};

/// What has happened in a move, for links with `after`.
class SwingContacts {
public:
    bool has(LinkCondition condition) const { return (bits_ & bitOf(condition)) != 0; }
    void add(LinkCondition condition) { bits_ |= bitOf(condition); }
    void add(SwingContacts more) { bits_ |= more.bits_; }

    bool operator==(const SwingContacts&) const = default;

    /// For snapshots. The binding stops compiling when a member is added.
    static auto membersOf(auto& self) {
        auto& [bits] = self;
        return std::tie(bits);
    }

private:
    static unsigned bitOf(LinkCondition condition) { return 1U << static_cast<unsigned>(condition); }

    unsigned bits_ = 0;
};

struct Swing {
    std::string attack;
    std::string stance;
    double start = 0;
    std::string button;    ///< The one that started it, or started the move that led to it.
    bool charging = false; ///< The button has stayed down.
    double wait = 0;       ///< Seconds for which its charge waits. While it is charging, the longest.
    std::size_t cuesSent = 0;
    SwingContacts contacts;
    std::string lockOn;   ///< The actor that the fighter was locked on to at the start.
    double autoPitch = 0; ///< The degrees that auto-aim added at the start.

    bool operator==(const Swing&) const = default;
};

/// A press that has not started a move yet.
struct BufferedPress {
    PressRecord record; ///< With the reason that it will be given if it never does.
    double at = 0;
    bool awaitsLink = false; ///< A link for it opens within the input buffer, so the table leaves it.

    bool operator==(const BufferedPress&) const = default;
};

/// The last loss of a meter. A meter that has had none is full.
struct MeterLoss {
    std::string meter;
    double left = 0;
    double at = 0; ///< A world time.

    bool operator==(const MeterLoss&) const = default;
};

/// What an actor is doing. Only `ActionStateMachine` changes it. Its times are local to `clock`. It refers to project
/// items by name, so it stays valid across edits.
struct ActionState {
    ActorClock clock;
    bool inHitStop = false;         ///< It buffers presses, and does nothing else of its own accord.
    double updatedAt = distantPast; ///< When the machine last ran.

    std::string weapon; ///< The one in the right hand. A change of weapon waits for the end of a swing.
    std::optional<Swing> swing;
    std::optional<Swing> blockedSwing; ///< One that a block ended, while its links after a block may be taken.
    std::string guard;                 ///< The one that is up, if any.
    double stunnedUntil = distantPast;
    std::vector<BufferedPress> presses; ///< Oldest first.
    std::vector<MeterLoss> meterLosses;
    std::string spentMeter; ///< One that a cost emptied. Its `onEmpty` plays once the move paid for is over.
    bool jumping = false;

    std::vector<AnimTrack> locomotion; ///< Oldest first.
    std::vector<AnimTrack> actions;    ///< Oldest first, layered over locomotion.

    /// `t` is a world time.
    bool stunnedAt(double t) const { return clock.toLocal(t) < stunnedUntil; }

    bool operator==(const ActionState&) const = default;
};

} // namespace tiltyard::melee
