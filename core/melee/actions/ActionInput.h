#pragma once

#include "core/model/Moves.h"

#include <algorithm>

namespace tiltyard::melee {

/// What a body holds until it changes.
struct ActionInput {
    Vec2 stick{0};
    MovementMode movementMode = MovementMode::Ground;
    bool block = false;
    bool walk = false;
    std::string stance;
    std::string weapon;               ///< The one wanted in the right hand.
    std::vector<std::string> buttons; ///< Those that are down.
    std::string lockOn;               ///< The name of an actor, if it is locked on.

    bool isDown(const std::string& button) const { return std::ranges::find(buttons, button) != buttons.end(); }

    bool operator==(const ActionInput&) const = default;
};

struct Press {
    std::string button = attackButton;
    std::optional<Vec2> stick; ///< Takes the place of the held one: a dodge names its own direction.

    bool operator==(const Press&) const = default;
};

/// What a body does at one instant.
struct ActionTriggers {
    std::vector<Press> presses;
    bool jumped = false; ///< It left the ground by a jump or a hop.

    bool operator==(const ActionTriggers&) const = default;
};

/// What came of a press, for the history of inputs.
struct PressResult {
    enum class Kind : std::uint8_t {
        Started,       ///< `name` is the attack.
        NoMove,        ///< Its cell is empty.
        Replaced,      ///< A later press took its place in the buffer.
        BeforeFree,    ///< By `amount` seconds.
        BeforeLink,    ///< By `amount` seconds. `name` is the attack linked to, here and in the next three.
        AfterLink,     ///< By `amount` seconds.
        NeedsContact,  ///< The link's `after` has not happened.
        NeedsMovement, ///< The link's `movement` is not held.
        CannotPay,     ///< It needs `amount` of the meter `name`, which has `available`.
    };

    Kind kind = Kind::Replaced;
    std::string name;
    double amount = 0;
    double available = 0;
    LinkCondition condition = LinkCondition::Hit;
    Movement movement = Movement::Still;

    bool operator==(const PressResult&) const = default;
};

struct PressRecord {
    double t = 0; ///< The world time of the press.
    Press press;
    PressResult result;

    bool operator==(const PressRecord&) const = default;
};

} // namespace tiltyard::melee
