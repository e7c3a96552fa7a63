#include "resources/armoury/Catalogue.h"

#include "core/model/Defaults.h"

namespace tiltyard::armoury {
namespace {

constexpr std::nullopt_t any = std::nullopt;

/// Light and medium cover the front, or the side opposite a strafe. Strong covers the back, or the front in a strafe.
std::vector<GuardRule> oneHandedGuards() {
    using enum Movement;
    return {{"", any, "front"},        {"light", Left, "right"},  {"light", Right, "left"},
            {"medium", Left, "right"}, {"medium", Right, "left"}, {"medium", Forward, "high"},
            {"strong", any, "back"},   {"strong", Left, "front"}, {"strong", Right, "front"}};
}

/// A rule for each stance and movement, and then single cells that differ in the air or in a crouch.
std::vector<AttackRule> swordAttacks() {
    using enum Movement;
    using enum MovementMode;
    return {{"light", any, Still, "slash"},           {"light", any, Forward, "rising cut"},
            {"light", any, Back, "short thrust"},     {"light", any, Left, "slash"},
            {"light", any, Right, "backhand"},        {"medium", any, Still, "slash"},
            {"medium", any, Forward, "lunge"},        {"medium", any, Back, "chop"},
            {"medium", any, Left, "cleave"},          {"medium", any, Right, "back cleave"},
            {"strong", any, Still, "cleave"},         {"strong", any, Forward, "chop"},
            {"strong", any, Back, "rising cut"},      {"strong", any, Left, "cleave"},
            {"strong", any, Right, "back cleave"},    {"strong", Ground, Still, "spin"},
            {"strong", Air, Forward, "overhead"},     {"strong", Air, Still, "overhead"},
            {"medium", Air, Forward, "chop"},         {"light", Crouch, Still, "leg sweep"},
            {"medium", Crouch, Still, "leg sweep"},   {"medium", Crouch, Forward, "short thrust"},
            {"medium", Swim, Forward, "short thrust"}};
}

std::vector<AttackRule> byMovement(const std::string& still, const std::string& forward, const std::string& back,
                                   const std::string& left, const std::string& right) {
    using enum Movement;
    return {{"", any, Still, still},
            {"", any, Forward, forward},
            {"", any, Back, back},
            {"", any, Left, left},
            {"", any, Right, right}};
}

/// Gives each attack something that it does best, so that the frame data shows none beaten in every respect.
Attack balanced(Attack attack) {
    if (attack.name.starts_with("heavy")) {
        attack.windUpRate = 1.2;
    }
    if (attack.name == "rising cut") {
        attack.hitStun = 0.4;
    } else if (attack.name == "heavy upswing") {
        attack.hitStun = 0.5;
    } else if (attack.name == "heavy backhand") {
        attack.blockStun = 0.3;
    }
    return attack;
}

} // namespace

Project catalogue(const std::vector<WeaponAsset>& weapons, const std::vector<AttackAsset>& attacks,
                  const std::vector<GuardAsset>& guards) {
    Project project;
    project.characters.add(mannequin()).gaits = mannequinGaits();
    for (const WeaponAsset& each : weapons) {
        project.weapons.add(each.weapon);
    }
    for (const AttackAsset& each : attacks) {
        project.attacks.add(balanced(each.attack));
    }
    for (const GuardAsset& each : guards) {
        project.guards.add(each.guard);
    }
    project.tables = {
        {"sword", swordAttacks(), oneHandedGuards()},
        {"hafted", byMovement("cleave", "chop", "rising cut", "slash", "backhand"), oneHandedGuards()},
        {"two-handed",
         byMovement("heavy sweep", "heavy chop", "heavy upswing", "heavy sweep", "heavy backhand"),
         {{"", any, "haft"}}},
        {"daggers",
         byMovement("double slash", "double stab", "scissors", "double slash", "double slash"),
         {{"", any, "crossed"}}},
        {"shield", byMovement("cleave", "chop", "short thrust", "slash", "backhand"), {{"", any, "shield"}}},
    };
    return project;
}

} // namespace tiltyard::armoury
