#pragma once

#include "core/melee/actions/ActiveAttack.h"
#include "core/model/Cells.h"

namespace tiltyard::melee {

/// A move that starts, and what chose it.
struct MoveChoice {
    enum class Cause : std::uint8_t { Rule, Link, EmptyMeter, HitReaction };

    Cause cause = Cause::Rule;
    const Attack* attack = nullptr;
    Cell cell;             ///< What the fighter held. The button is the one whose release ends a charge.
    std::string source;    ///< The name of the table, the attack linked from, the meter or the reaction.
    std::size_t index = 0; ///< Of the rule or the link.
    double waited = 0;     ///< Seconds for which the press was buffered.
};

/// Chooses the next move from the buffered presses, by the current move's links and then by the table. It takes the
/// presses that it has settled out of the buffer, and changes nothing else in the state.
class MoveSelector {
public:
    /// `t` is a world time. Settled presses are added to `settled`.
    MoveSelector(const CombatAssets& assets, const MoveSet& moveSet, ActionState& state, const ActionInput& input,
                 double t, std::vector<PressRecord>& settled);

    /// Each button has one place in the buffer.
    void buffer(const Press& press);

    std::optional<MoveChoice> fromLinks();
    std::optional<MoveChoice> fromTable(const AttackTable* table);

    /// The local time at which one of these may next choose a move with no new input, or `never`.
    static double nextTimer(const Project& project, const MoveSet& moveSet, const ActionState& state,
                            const ActiveAttack& swing);

private:
    bool canTakeLink(const ActiveAttack& source, const Swing& swing, const TimedLink& timed,
                     BufferedPress* press) const;
    bool canPay(const Attack& attack, BufferedPress* press) const;
    bool hasExpired(const BufferedPress& press) const;
    Vec2 stickFor(const BufferedPress* press) const;
    MoveChoice consume(MoveChoice choice, BufferedPress& press);

    template <class Predicate>
    void settle(const Predicate& isSettled);

    const Project& project_;
    const MoveSet& moveSet_;
    ActionState& state_;
    const ActionInput& input_;
    double t_;
    double now_; ///< Local.
    std::vector<PressRecord>& settled_;
};

/// The swing whose links count: the one in progress, or the one that a block has just ended. May be null.
const Swing* linkSourceOf(const ActionState& state);

/// The local time from which the table may start a move.
double freeAt(const MoveSet& moveSet, const ActionState& state);

/// Whether a press of the button is for the move set: its cell is filled, or the current move has a link for it.
bool isBound(const MoveSet& moveSet, const AttackTable* table, const ActionState& state, const ActionInput& input,
             const Press& press);

} // namespace tiltyard::melee
