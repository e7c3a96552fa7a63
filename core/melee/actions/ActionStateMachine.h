#pragma once

#include "core/events/Reason.h"
#include "core/melee/actions/MoveSelector.h"

namespace tiltyard::melee {

/// What the contacts of one instant do to an actor's action. Lengths are in seconds.
struct Reaction {
    std::optional<SwingOutcome> endsSwing; ///< `Blocked`, `Parried`, `Wall` or `Interrupted`.
    Reason reason;                         ///< Why it does.
    double stun = 0;                       ///< It can start nothing meanwhile.
    double flinch = 0;                     ///< It plays its hit clip, unless a guard is up.
    double hitStop = 0;                    ///< Its clock stands still.
    bool stunnedByBlow = false; ///< The stun is from a hit or a broken guard, not only from its own swing's end.
    bool guardBroken = false;
    const HitReaction* hitReaction = nullptr; ///< Plays in place of the hit clip.
    std::vector<MeterAmount> drains;
    SwingContacts contacts; ///< What its own move has met.
};

struct SwingEnded {
    enum class Cause : std::uint8_t { Completed, Replaced, Forced, Contact, Death, Edit };

    Cause cause = Cause::Completed;
    ActiveAttack swing; ///< Empty if an edit took its attack away.
    Reaction reaction;  ///< Of a contact.
    std::string next;   ///< The attack that a link or `cancelFrom` replaced it with, or that was forced on it.
};

/// What one update began and ended. A swing ends before the next starts.
struct Transitions {
    double t = 0;
    std::optional<SwingEnded> ended;
    std::optional<MoveChoice> started;
    std::vector<std::string> cues;
    std::vector<PressRecord> presses; ///< Those that left the buffer.
};

/// The rules of moves, guards, stuns, meters and locomotion clips. It reads input and changes an `ActionState`, and
/// knows nothing of the world or the log. Its functions take and give world times.
class ActionStateMachine {
public:
    /// The actor must have a move set.
    ActionStateMachine(const CombatAssets& assets, const Actor& actor)
        : assets_(&assets), actor_(&actor), moveSet_(assets.moveSetOf(actor)) {}

    const MoveSet& moveSet() const { return *moveSet_; }

    /// When the state next changes with no new input, which may be in the past after an edit. Otherwise `never`.
    /// `swing` is the state's own.
    double nextTimer(const ActionState& state, const ActiveAttack& swing) const;

    /// Applies the reaction, then the timers that are due, then the input.
    Transitions update(ActionState& state, double t, const ActionInput& input, const ActionTriggers& triggers,
                       const Reaction& reaction) const;

    /// Whether the move set has a use for the press. Otherwise a dodge is a hop.
    bool isBound(const ActionState& state, const ActionInput& input, const Press& press) const;

    /// The last update. A block or wall of the same instant still ends the swing as such.
    Transitions die(ActionState& state, double t, const Reaction& reaction) const;

private:
    class Update;

    const CombatAssets* assets_;
    const Actor* actor_;
    const MoveSet* moveSet_;
};

} // namespace tiltyard::melee
