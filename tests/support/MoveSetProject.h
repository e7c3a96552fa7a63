#pragma once

#include "tests/support/Projects.h"

namespace tiltyard::test {

/// A move set for the mannequin that uses every kind of key. `red` and `blue` face each other, 1.1 m apart.
inline Project moveSetProject() {
    return projectFrom(R"(
        "settings": {"idleWeaponsBlock": false},
        "solids": [{"name": "floor", "shape": {"box": [20, 1, 20]}, "position": [0, -0.5, 0]}],
        "characters": [{"name": "brawler", "table": "sword"}],
        "weapons": [{"name": "sword", "table": "sword", "traces": [["base", "middle", 0.5], ["middle", "tip"]],
            "bones": [{"name": "base"}, {"name": "middle", "position": [0, 0.4, 0]}, {"name": "tip", "position": [0, 1, 0]}]}],
        "meters": [{"name": "stamina", "regen": 30, "regenDelay": 0.8}, {"name": "poise", "max": 40, "onEmpty": "stagger"}],
        "reactions": [{"name": "from behind", "strength": "stagger", "direction": "back", "attack": "stagger"}],
        "attacks": [
            {"name": "light", "clip": "slash", "costs": {"stamina": 15}, "drains": {"poise": 10}, "hitStop": 0.06,
             "windows": [{"kind": "cue", "from": 0.3, "name": "swish"}, {"from": 0.38, "to": 0.55}],
             "links": [{"from": 0.55, "to": 0.8, "after": "hit", "button": "attack", "attack": "punch"}]},
            {"name": "heavy", "clip": "overhead", "charge": {"at": 0.3, "full": 1, "damageScale": 2},
             "windows": [{"from": 0.5, "to": 0.7}, {"kind": "armour", "from": 0.3, "to": 0.7}]},
            {"name": "punch", "clip": "slash", "breaksGuard": true,
             "windows": [{"from": 0.3, "to": 0.6, "hitbox": {"joint": "rightHand", "radius": 0.5, "damage": 7}}]},
            {"name": "stagger", "clip": "hit", "windows": []}],
        "guards": [{"name": "front", "clip": "guardFront", "arc": 120, "chipDamage": 0.1, "costs": {"stamina": 1.5}}],
        "tables": [{"name": "sword", "guards": [{"guard": "front"}], "attacks": [
            {"attack": "light"}, {"button": "heavy", "attack": "heavy"}, {"movement": "backLeft", "attack": "punch"}]}],
        "scenarios": [{"name": "duel", "duration": 3, "actors": [
            {"name": "red", "kind": "fighter", "character": "brawler", "weapon": "sword"},
            {"name": "blue", "kind": "fighter", "character": "brawler", "position": [0, 0, 1.1], "yaw": 180}]}])");
}

} // namespace tiltyard::test
