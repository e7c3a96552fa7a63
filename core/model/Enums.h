#pragma once

#include "core/text/Text.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// The enums of a project and its event log. Each enum counts from 0 in the order of its `choicesOf`.
namespace tiltyard::inline model {

enum class SplashRule : std::uint8_t { Priority, Classic, ClassicPatched };
enum class FlightRule : std::uint8_t { LookAhead, Classic, Planned };
enum class MeleeRule : std::uint8_t { Swept, Classic };
enum class Surface : std::uint8_t { Default, Rock, Dirt, Metal, Wood, Plant, Flesh, Ice, Snow, Water, Glass };
enum class Repeat : std::uint8_t { BackAndForth, Loop, Once };
enum class MovementMode : std::uint8_t { Ground, Crouch, Air, Swim };
enum class Movement : std::uint8_t {
    Still,
    Forward,
    Back,
    Left,
    Right,
    ForwardLeft,
    ForwardRight,
    BackLeft,
    BackRight
};
enum class Hand : std::uint8_t { Right, Left, Both };
enum class RootMotion : std::uint8_t { Keep, Move, Strip };
enum class WindowKind : std::uint8_t { Strike, Invulnerable, Parry, Armour, Cue };
enum class LinkCondition : std::uint8_t { Hit, Blocked, Parry };
enum class HitStrength : std::uint8_t { Flinch, Stagger, KnockDown };
enum class HitDirection : std::uint8_t { Front, Back, Left, Right };
enum class ActorKind : std::uint8_t { Fighter, Dummy, Flyer, Prop, Projectile, Pickup, Emitter, Launcher };
enum class TouchResponse : std::uint8_t { Explode, Deflect, Ignore };
enum class Behaviour : std::uint8_t { Script, HoldGuard, RepeatAttack, Bot };
enum class SwingOutcome : std::uint8_t { Hit, Miss, Blocked, Wall, Interrupted, Parried };
enum class SplashPhase : std::uint8_t { Entry, Exit };
enum class PassSide : std::uint8_t { Over, Under };
enum class Cause : std::uint8_t { Hit, Pain, Blast, Cleared, Exploded, Expired };

/// In the order in which the events of one instant are logged.
enum class EventKind : std::uint8_t {
    Swing,
    Hit,
    Block,
    Parry,
    Evade,
    GuardBreak,
    Wall,
    Touch,
    Cue,
    SwingEnd,
    Volume,
    Footstep,
    Splash,
    Pain,
    Death,
    Removed,
    Scale,
    Arrive,
    Stuck,
    Orbit,
    Detour,
    Location,
    Blast,
    State,
};

/// One value of an enum: its word in files, and what the editor calls it.
struct Choice {
    std::string_view key;
    Text label;
};

std::span<const Choice> choicesOf(SplashRule);
std::span<const Choice> choicesOf(FlightRule);
std::span<const Choice> choicesOf(MeleeRule);
std::span<const Choice> choicesOf(Surface);
std::span<const Choice> choicesOf(Repeat);
std::span<const Choice> choicesOf(MovementMode);
std::span<const Choice> choicesOf(Movement);
std::span<const Choice> choicesOf(Hand);
std::span<const Choice> choicesOf(RootMotion);
std::span<const Choice> choicesOf(WindowKind);
std::span<const Choice> choicesOf(LinkCondition);
std::span<const Choice> choicesOf(HitStrength);
std::span<const Choice> choicesOf(HitDirection);
std::span<const Choice> choicesOf(ActorKind);
std::span<const Choice> choicesOf(TouchResponse);
std::span<const Choice> choicesOf(Behaviour);
std::span<const Choice> choicesOf(SwingOutcome);
std::span<const Choice> choicesOf(SplashPhase);
std::span<const Choice> choicesOf(PassSide);
std::span<const Choice> choicesOf(Cause);
std::span<const Choice> choicesOf(EventKind);

/// Whether two keys are the same but for the case of their ASCII letters.
bool equalsIgnoreCase(std::string_view a, std::string_view b);

/// The index of `key` among `choices`, in any letter case.
std::optional<std::size_t> findChoice(std::span<const Choice> choices, std::string_view key);

template <class Enum>
std::string_view keyOf(Enum value) {
    return choicesOf(value)[static_cast<std::size_t>(value)].key;
}

template <class Enum>
Text labelOf(Enum value) {
    return choicesOf(value)[static_cast<std::size_t>(value)].label;
}

template <class Enum>
std::optional<Enum> fromKey(std::string_view key) {
    const auto index = findChoice(choicesOf(Enum{}), key);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

template <class Enum>
std::vector<Enum> allValues() {
    std::vector<Enum> values(choicesOf(Enum{}).size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

} // namespace tiltyard::inline model
