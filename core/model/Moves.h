#pragma once

#include "core/model/Record.h"

// A move set: attacks, guards, the tables that start them, and the meters that they cost.
namespace tiltyard::inline model {

// Any name is a button. These two also have script keys of their own.
inline constexpr const char* attackButton = "attack";
inline constexpr const char* dodgeButton = "dodge";

struct Stance {
    std::string name;
    double rate = 1;
    double damageScale = 1;
    std::string note;

    TILTYARD_RECORD(Stance);
};

/// A quantity that every fighter has, such as stamina or poise.
struct Meter {
    std::string name;
    double max = 100;
    double regen = 0;
    double regenDelay = 0;
    std::string onEmpty; ///< An attack.
    std::string note;

    TILTYARD_RECORD(Meter);
};

struct MeterAmount {
    std::string meter;
    double amount = 0;

    TILTYARD_RECORD(MeterAmount);
};

/// A capsule on a joint that strikes in place of a weapon, in metres along the joint's axes.
struct Hitbox {
    std::string joint;
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0.12;
    double damage = 10;

    TILTYARD_RECORD(Hitbox);
};

/// A span of an attack, in the clip's own time. In a reversed attack it opens at `to`. A cue has only its `from`.
struct HitWindow {
    double from = 0;
    double to = 0;
    Hand hand = Hand::Right;
    WindowKind kind = WindowKind::Strike;
    double damageScale = 1;
    std::optional<Hitbox> hitbox;
    double arc = 180; ///< Of a parry, as is `stun`.
    double stun = 1;
    std::string name; ///< Of a cue.

    TILTYARD_RECORD(HitWindow);
};

inline bool isWeaponStrike(const HitWindow& window) {
    return window.kind == WindowKind::Strike && !window.hitbox;
}

/// What may follow an attack, between two of its clip times.
struct Link {
    double from = 0;
    double to = 0;
    std::string button; ///< With none, the link is taken without a press.
    std::optional<Movement> movement;
    std::optional<LinkCondition> after;
    std::string attack;

    TILTYARD_RECORD(Link);
};

struct Charge {
    double at = 0;
    double full = 1;
    double damageScale = 1;

    TILTYARD_RECORD(Charge);
};

/// Turns a stroke through the spine and shoulders, in degrees: up, and to the fighter's left.
struct Aim {
    double pitch = 0;
    double yaw = 0;

    TILTYARD_RECORD(Aim);
};

/// How many degrees an attack may add to its pitch, to meet its target's height.
struct AutoAim {
    double up = 30;
    double down = 30;

    TILTYARD_RECORD(AutoAim);
};

/// A key that moves and turns a hand's socket, in actor space and before any mirroring.
struct Correction {
    double at = 0;
    Vec3 offset{0};
    Vec3 turn{0};
    Hand hand = Hand::Right;

    TILTYARD_RECORD(Correction);
};

/// The one kind of move. A roll or a parry is an attack with no window that strikes.
struct Attack {
    std::string name;
    std::string clip;
    double rate = 1;
    std::optional<std::vector<HitWindow>> windows;
    double blend = 0.1;
    double blendOut = 0.15;
    double damageScale = 1;
    double rehitInterval = 0;
    double knockback = 0;
    double hitStun = 0.3;
    double blockStun = 0.15;
    double recoil = 0.4;
    bool floorStops = false;
    double moveScale = 1;
    std::optional<double> turnRate;
    std::optional<double> cancelFrom;
    RootMotion rootMotion = RootMotion::Keep;
    double trimFrom = 0;
    std::optional<double> trimTo;
    bool mirror = false;
    bool reverse = false;
    double windUpRate = 1;
    double strikeRate = 1;
    double recoveryRate = 1;
    std::vector<Link> links;
    std::optional<Charge> charge;
    std::vector<MeterAmount> costs;
    std::vector<MeterAmount> drains;
    double hitStop = 0;
    HitStrength strength = HitStrength::Flinch;
    bool breaksGuard = false;
    Aim aim;
    std::optional<AutoAim> autoAim;
    std::vector<Correction> corrections;
    std::string note;
    std::string group;

    TILTYARD_RECORD(Attack);
};

struct Guard {
    std::string name;
    std::string clip;
    double hold = 0;
    double blend = 0.1;
    bool mirror = false;
    std::optional<double> arc;
    double chipDamage = 0;
    std::vector<MeterAmount> costs; ///< For each point of a blocked blow's damage.
    double breakStun = 1;
    std::string note;
    std::string group;

    TILTYARD_RECORD(Guard);
};

/// The attack that a fighter plays when it is hit, in place of its hit clip.
struct HitReaction {
    std::string name;
    HitStrength strength = HitStrength::Flinch;
    std::optional<HitDirection> direction;
    std::string attack;
    std::string note;

    TILTYARD_RECORD(HitReaction);
};

/// An empty `stance` matches any, like a missing `physics` or `movement`. An empty `attack` clears the cells it wins.
struct AttackRule {
    std::string stance;
    std::optional<MovementMode> physics;
    std::optional<Movement> movement;
    std::string attack;
    std::string note;
    std::string button = attackButton;

    TILTYARD_RECORD(AttackRule);
};

struct GuardRule {
    std::string stance;
    std::optional<Movement> movement;
    std::string guard;
    std::string note;

    TILTYARD_RECORD(GuardRule);
};

struct AttackTable {
    std::string name;
    std::vector<AttackRule> attacks;
    std::vector<GuardRule> guards;
    std::string note;

    TILTYARD_RECORD(AttackTable);
};

} // namespace tiltyard::inline model
