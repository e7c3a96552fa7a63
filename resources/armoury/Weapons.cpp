#include "resources/armoury/Weapons.h"

#include "resources/armoury/MeshBuilder.h"

namespace tiltyard::armoury {
namespace {

constexpr LatheOptions diamondSection{4, 2, false};
constexpr LatheOptions eightSided{8, 2, false};

WeaponAsset makeWeaponAsset(const MeshBuilder& builder, Weapon weapon) {
    weapon.source = "builtin:" + builder.model().skeleton[0].name;
    return {builder.model(), std::move(weapon)};
}

/// A wooden shaft, bound in leather as far as the upper hand.
void addHaft(MeshBuilder& s, double from, double to, double radius) {
    s.paint(Paint::Wood).lathe({{from, radius}, {to, radius}}, {8});
    s.paint(Paint::Leather).lathe({{from + 0.02, radius + 0.003}, {0.09, radius + 0.003}}, {8});
    s.paint(Paint::Iron)
        .lathe({{from - 0.015, radius}, {from, radius + 0.009}, {from + 0.03, radius + 0.007}}, eightSided);
}

WeaponAsset buildSword() {
    MeshBuilder s("sword");
    s.paint(Paint::Steel).lathe({{0.08, 0.038, 0.015}, {0.83, 0.031, 0.011}, {0.96, 0, 0}}, diamondSection);
    s.paint(Paint::Leather).lathe({{-0.16, 0.015, 0.013}, {-0.04, 0.019, 0.015}, {0.06, 0.016, 0.014}}, {8});
    s.paint(Paint::Brass).ball({0, -0.18, 0}, {0.03, 0.03, 0.02}, 8).block({0, 0.072, 0}, {0.21, 0.024, 0.03}, 0.006);
    s.ball({-0.108, 0.074, 0}, Vec3(0.019), 6).ball({0.108, 0.074, 0}, Vec3(0.019), 6);
    return makeWeaponAsset(
        s, {.name = "sword", .bones = {{"base", {0, 0.11, 0}}, {"tip", {0, 0.96, 0}}}, .damage = 20, .table = "sword"});
}

WeaponAsset buildDagger() {
    MeshBuilder s("dagger");
    s.paint(Paint::Steel).lathe({{0.06, 0.024, 0.011}, {0.22, 0.031, 0.011}, {0.42, 0, 0}}, diamondSection);
    s.paint(Paint::Leather).lathe({{-0.06, 0.014}, {0, 0.017}, {0.05, 0.014}}, {8});
    s.paint(Paint::Brass).ball({0, -0.07, 0}, Vec3(0.021), 8).block({0, 0.06, 0}, {0.11, 0.018, 0.026}, 0.005);
    return makeWeaponAsset(s, {.name = "dagger",
                               .bones = {{"base", {0, 0.08, 0}}, {"tip", {0, 0.42, 0}}},
                               .damage = 11,
                               .table = "daggers",
                               .note = "Give a fighter this as both its weapon and its offhand."});
}

WeaponAsset buildAxe() {
    MeshBuilder s("axe");
    addHaft(s, -0.17, 0.74, 0.017);
    s.paint(Paint::Iron).block({0.006, 0.65, 0}, {0.075, 0.1, 0.05}, 0.008);
    s.paint(Paint::Steel)
        .plate({{-0.02, 0.69, 0.016},
                {-0.1, 0.71, 0.008},
                {-0.18, 0.77, 0},
                {-0.205, 0.7, 0},
                {-0.21, 0.63, 0},
                {-0.195, 0.56, 0},
                {-0.16, 0.49, 0},
                {-0.11, 0.58, 0.008},
                {-0.02, 0.61, 0.016}},
               0.012);
    return makeWeaponAsset(s, {.name = "axe",
                               .bones = {{"beard", {-0.16, 0.49, 0}},
                                         {"edge", {-0.21, 0.63, 0}},
                                         {"horn", {-0.18, 0.77, 0}},
                                         {"poll", {0.04, 0.65, 0}}},
                               .traces = {{{"beard", "edge"}, {"edge", "horn"}, {"horn", "poll"}, {"poll", "beard"}}},
                               .damage = 26,
                               .table = "hafted"});
}

WeaponAsset buildGreatAxe() {
    MeshBuilder s("greatAxe");
    addHaft(s, -0.34, 0.98, 0.02);
    s.paint(Paint::Iron)
        .block({0, 0.85, 0}, {0.075, 0.16, 0.058}, 0.01)
        .lathe({{0.97, 0.026}, {1.05, 0}}, diamondSection);
    for (const bool back : {false, true}) {
        s.mirror(back).paint(Paint::Steel);
        s.plate({{-0.03, 0.9, 0.018},
                 {-0.12, 0.94, 0.009},
                 {-0.2, 1.04, 0},
                 {-0.255, 0.95, 0},
                 {-0.275, 0.85, 0},
                 {-0.255, 0.75, 0},
                 {-0.2, 0.66, 0},
                 {-0.12, 0.76, 0.009},
                 {-0.03, 0.8, 0.018}},
                0.014);
    }
    return makeWeaponAsset(s, {.name = "great axe",
                               .bones = {{"beard", {-0.2, 0.66, 0}},
                                         {"edge", {-0.275, 0.85, 0}},
                                         {"horn", {-0.2, 1.04, 0}},
                                         {"back beard", {0.2, 0.66, 0}},
                                         {"back edge", {0.275, 0.85, 0}},
                                         {"back horn", {0.2, 1.04, 0}}},
                               .traces = {{{"beard", "edge"},
                                           {"edge", "horn"},
                                           {"back beard", "back edge"},
                                           {"back edge", "back horn"},
                                           {"horn", "back beard"},
                                           {"beard", "back horn"}}},
                               .damage = 44,
                               .table = "two-handed",
                               .twoHanded = true});
}

WeaponAsset buildHammer() {
    MeshBuilder s("hammer");
    addHaft(s, -0.34, 0.94, 0.02);
    s.paint(Paint::Iron).block({0, 0.86, 0}, {0.24, 0.125, 0.115}, 0.012);
    s.paint(Paint::Brass).block({0, 0.86, 0}, {0.06, 0.14, 0.13}, 0.006);
    s.paint(Paint::Steel).lathe({{0.93, 0.028}, {1.02, 0}}, diamondSection);
    for (const double x : {-0.135, 0.135}) {
        s.block({x, 0.86, 0}, {0.07, 0.16, 0.14}, 0.014);
    }
    return makeWeaponAsset(s, {.name = "hammer",
                               .bones = {{"face low", {-0.17, 0.8, 0}},
                                         {"face high", {-0.17, 0.92, 0}},
                                         {"spike", {0, 1.02, 0}},
                                         {"back high", {0.17, 0.92, 0}},
                                         {"back low", {0.17, 0.8, 0}},
                                         {"neck", {0, 0.6, 0}}},
                               .traces = {{{"face low", "face high"},
                                           {"back low", "back high"},
                                           {"face high", "back high"},
                                           {"face low", "back low"},
                                           {"neck", "spike"}}},
                               .traceRadius = 0.04,
                               .damage = 46,
                               .table = "two-handed",
                               .twoHanded = true});
}

WeaponAsset buildMace() {
    MeshBuilder s("mace");
    addHaft(s, -0.17, 0.6, 0.016);
    s.paint(Paint::Brass).lathe({{0.5, 0.018}, {0.53, 0.03}, {0.72, 0.03}, {0.78, 0}}, eightSided).paint(Paint::Steel);
    for (int flange = 0; flange < 8; ++flange) {
        s.frame({0, 0, 0}, {0, 45 * flange, 0});
        s.plate({{0.02, 0.53, 0.008},
                 {0.055, 0.59, 0.005},
                 {0.09, 0.66, 0.002},
                 {0.06, 0.715, 0.005},
                 {0.02, 0.735, 0.008}},
                0.009);
    }
    return makeWeaponAsset(s, {.name = "mace",
                               .bones = {{"neck", {0, 0.5, 0}},
                                         {"crown", {0, 0.78, 0}},
                                         {"front", {-0.09, 0.66, 0}},
                                         {"back", {0.09, 0.66, 0}},
                                         {"inner", {0, 0.66, 0.09}},
                                         {"outer", {0, 0.66, -0.09}}},
                               .traces = {{{"front", "back"}, {"inner", "outer"}, {"neck", "crown"}}},
                               .traceRadius = 0.03,
                               .damage = 16,
                               .table = "hafted"});
}

WeaponAsset buildShield() {
    MeshBuilder s("shield");
    s.paint(Paint::Leather).block({0, 0, 0.02}, {0.03, 0.16, 0.07}, 0.006).frame({0, 0, 0}, {90, 0, 0});
    s.paint(Paint::Iron).lathe({{0.05, 0.3}, {0.055, 0.32}, {0.075, 0.32}, {0.08, 0.29}}, {24});
    s.paint(Paint::Wood).lathe({{0.046, 0.29}, {0.06, 0.29}}, {24});
    s.paint(Paint::Team).lathe({{0.078, 0.29}, {0.098, 0.19}, {0.108, 0.07}}, {24});
    s.paint(Paint::Steel).lathe({{0.1, 0.085}, {0.13, 0.066}, {0.148, 0.035}, {0.153, 0}});
    return makeWeaponAsset(
        s, {.name = "shield",
            .bones = {{"top", {0, 0.32, 0.07}},
                      {"upper front", {-0.277, 0.16, 0.07}},
                      {"lower front", {-0.277, -0.16, 0.07}},
                      {"bottom", {0, -0.32, 0.07}},
                      {"lower back", {0.277, -0.16, 0.07}},
                      {"upper back", {0.277, 0.16, 0.07}}},
            .traces = {{{"top", "upper front"},
                        {"upper front", "lower front"},
                        {"lower front", "bottom"},
                        {"bottom", "lower back"},
                        {"lower back", "upper back"},
                        {"upper back", "top"},
                        {"top", "bottom"},
                        {"upper front", "lower back"},
                        {"lower front", "upper back"}}},
            .damage = 0,
            .table = "shield",
            .shield = true,
            .note =
                "Make this the offhand. For a raised shield as the guard, give the main weapon the table \"shield\"."});
}

} // namespace

std::vector<WeaponAsset> weaponAssets() {
    return {buildSword(), buildAxe(), buildGreatAxe(), buildHammer(), buildMace(), buildDagger(), buildShield()};
}

} // namespace tiltyard::armoury
