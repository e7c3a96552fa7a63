#pragma once

#include "core/events/Reason.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/model/Cells.h"

namespace tiltyard::melee {

/// What a body holds until it changes.
struct ActionInput {
    Vec2 stick{0};
    MovementMode movementMode = MovementMode::Ground;
    bool block = false;
    bool walk = false;
    std::string stance;
    std::string weapon; ///< The one wanted in the right hand.

    bool operator==(const ActionInput&) const = default;
};

/// What a body does at one instant.
struct ActionTriggers {
    bool attack = false;
    bool jumped = false; ///< It left the ground by a jump or a dodge.

    bool operator==(const ActionTriggers&) const = default;
};

/// What the contacts of one instant do to an actor's action. Lengths are in seconds.
struct Reaction {
    std::optional<SwingOutcome> endsSwing; ///< `Blocked`, `Wall` or `Interrupted`.
    Reason reason;                         ///< Why it does.
    double stun = 0;                       ///< It can start nothing meanwhile.
    double flinch = 0;                     ///< It plays its hit clip, unless a guard is up.
    double hitStop = 0;                    ///< Its clock stands still.
};

struct SwingStarted {
    const AttackTable* table = nullptr;
    std::size_t rule = 0; ///< The index of the rule that chose the attack.
    Cell cell;
    double waited = 0; ///< Seconds for which the press was buffered.
};

struct SwingEnded {
    enum class Cause : std::uint8_t { Completed, Contact, Death, Edit };

    Cause cause = Cause::Completed;
    ActiveAttack swing; ///< Empty if an edit took its attack away.
    Reaction reaction;  ///< Of a contact.
};

/// What one update began and ended. A swing ends before the next starts.
struct Transitions {
    double t = 0;
    std::optional<SwingEnded> ended;
    std::optional<SwingStarted> started;
};

/// The rules of swings, guards, stuns and locomotion clips. It reads input and changes an `ActionState`, and knows
/// nothing of the world or the log. Its functions take and give world times.
class ActionStateMachine {
public:
    /// The actor must have a move set.
    ActionStateMachine(const CombatAssets& assets, const Actor& actor)
        : assets_(&assets), actor_(&actor), moveSet_(assets.moveSetOf(actor)) {}

    const MoveSet& moveSet() const { return *moveSet_; }

    /// When the state next changes with no new input, which may be in the past after an edit. Otherwise `never`.
    double nextTimer(const ActionState& state) const;

    /// Applies the reaction, then the timers that are due, then the input.
    Transitions update(ActionState& state, double t, const ActionInput& input, ActionTriggers triggers,
                       const Reaction& reaction) const;

    /// The last update. A block or wall of the same instant still ends the swing as such.
    Transitions die(ActionState& state, double t, const Reaction& reaction) const;

private:
    class Update;

    const CombatAssets* assets_;
    const Actor* actor_;
    const MoveSet* moveSet_;
};

} // namespace tiltyard::melee
