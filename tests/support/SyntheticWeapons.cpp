#include "tests/support/SyntheticWeapons.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace tiltyard::test {
namespace {

void addSide(TriangleMesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    mesh.triangles.insert(mesh.triangles.end(), {{a, b, c}, {a, c, d}});
}

/// An anticlockwise outline, extruded.
TriangleMesh extrude(const std::vector<Vec2>& outline, double thickness) {
    TriangleMesh mesh;
    const auto count = static_cast<std::uint32_t>(outline.size());
    for (const double z : {thickness / 2, -thickness / 2}) {
        for (const Vec2& corner : outline) {
            mesh.vertices.emplace_back(corner, z);
        }
    }
    std::vector<std::uint32_t> front(count);
    std::iota(front.begin(), front.end(), 0U);
    for (const auto& [a, b, c] : triangulate(mesh.vertices, front)) {
        mesh.triangles.insert(mesh.triangles.end(), {{a, b, c}, {c + count, b + count, a + count}});
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        addSide(mesh, i, i + count, (i + 1) % count + count, (i + 1) % count);
    }
    return mesh;
}

TriangleMesh block(double halfWidth, double from, double to, double thickness) {
    return extrude({{-halfWidth, from}, {halfWidth, from}, {halfWidth, to}, {-halfWidth, to}}, thickness);
}

/// Radii at heights, revolved about Y.
TriangleMesh revolve(const std::vector<Vec2>& profile) {
    constexpr std::uint32_t sides = 12;
    TriangleMesh mesh;
    for (std::uint32_t ring = 0; ring < profile.size(); ++ring) {
        for (std::uint32_t i = 0; i < sides; ++i) {
            mesh.vertices.push_back(facing(360.0 * i / sides) * profile[ring].x + worldUp * profile[ring].y);
            if (const std::uint32_t at = ring * sides; ring > 0) {
                addSide(mesh, at - sides + i, at - sides + (i + 1) % sides, at + (i + 1) % sides, at + i);
            }
        }
    }
    return mesh;
}

TriangleMesh rod(double radius, double to) {
    return revolve({{0, 0}, {radius, 0}, {radius, to}, {0, to}});
}

TriangleMesh mergeMeshes(const std::vector<TriangleMesh>& parts) {
    TriangleMesh whole;
    for (const TriangleMesh& part : parts) {
        const auto first = static_cast<std::uint32_t>(whole.vertices.size());
        whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
        for (const auto& [a, b, c] : part.triangles) {
            whole.triangles.push_back({first + a, first + b, first + c});
        }
    }
    return whole;
}

TriangleMesh pointedBlade(double halfWidth, double from, double shoulder, double tip) {
    return extrude({{-halfWidth, from}, {halfWidth, from}, {halfWidth, shoulder}, {0, tip}, {-halfWidth, shoulder}},
                   0.008);
}

/// Its middle line is x = 0.22 * s * s, with s from 0 at y = 0.2 to 1 at y = 1.
TriangleMesh curvedBlade() {
    std::vector<Vec2> outline;
    for (int i = -12; i <= 12; ++i) {
        const double s = 1 - std::abs(i) / 12.0;
        outline.emplace_back(0.22 * s * s + (i < 0 ? 0.022 : i > 0 ? -0.022 : 0), 0.2 + 0.8 * s);
    }
    return extrude(outline, 0.008);
}

TriangleMesh axeBit(double side) {
    std::vector<Vec2> outline{{0, 0.72},     {0.08, 0.71}, {0.2, 0.62},  {0.235, 0.69}, {0.245, 0.76},
                              {0.235, 0.83}, {0.2, 0.9},   {0.08, 0.81}, {0, 0.8}};
    if (side < 0) {
        std::ranges::reverse(outline);
        std::ranges::for_each(outline, [](Vec2& corner) { corner.x = -corner.x; });
    }
    return extrude(outline, 0.02);
}

TriangleMesh disc(double radius) {
    std::vector<Vec2> outline;
    for (int i = 0; i < 24; ++i) {
        outline.emplace_back(radius * std::cos(i * std::numbers::pi / 12),
                             radius * (1 + std::sin(i * std::numbers::pi / 12)));
    }
    return extrude(outline, 0.03);
}

} // namespace

std::vector<SyntheticWeapon> syntheticWeapons() {
    const TriangleMesh haft = rod(0.018, 0.84);
    const TriangleMesh scytheBlade =
        extrude({{0, 1.38}, {0.25, 1.4}, {0.5, 1.33}, {0.7, 1.18}, {0.55, 1.39}, {0.28, 1.5}, {0, 1.5}}, 0.01);
    return {
        {"sword",
         mergeMeshes({rod(0.016, 0.2), block(0.11, 0.2, 0.23, 0.03), pointedBlade(0.03, 0.23, 0.9, 1)}),
         2,
         0.22,
         {{0, 0.24, 0}, {0, 1, 0}}},
        {"sabre",
         mergeMeshes({rod(0.016, 0.18), block(0.05, 0.18, 0.2, 0.04), curvedBlade()}),
         3,
         0.18,
         {{0, 0.22, 0}, {0.055, 0.6, 0}, {0.22, 1, 0}},
         true},
        {"knife",
         mergeMeshes({rod(0.014, 0.12), pointedBlade(0.017, 0.12, 0.22, 0.28)}),
         2,
         0.11,
         {{0, 0.125, 0}, {0, 0.28, 0}}},
        {"rapier",
         mergeMeshes({rod(0.013, 0.15), revolve({{0, 0.15}, {0.06, 0.15}, {0.012, 0.2}, {0.008, 1}, {0, 1.1}})}),
         2,
         0.16,
         {{0, 0.22, 0}, {0, 1.1, 0}}},
        {"axe",
         mergeMeshes({haft, axeBit(1), block(0.04, 0.72, 0.8, 0.04)}),
         4,
         0.6,
         {{0.2, 0.62, 0}, {0.245, 0.76, 0}, {0.2, 0.9, 0}}},
        {"double axe",
         mergeMeshes({haft, axeBit(1), axeBit(-1)}),
         6,
         0.6,
         {{0.2, 0.62, 0}, {0.245, 0.76, 0}, {0.2, 0.9, 0}, {-0.2, 0.62, 0}, {-0.245, 0.76, 0}, {-0.2, 0.9, 0}}},
        {"hammer",
         mergeMeshes({haft, block(0.14, 0.74, 0.88, 0.13)}),
         6,
         0.72,
         {{0.14, 0.75, 0}, {0.14, 0.87, 0}, {-0.14, 0.75, 0}, {-0.14, 0.87, 0}}},
        {"mace",
         mergeMeshes({rod(0.018, 0.6), revolve({{0, 0.55}, {0.06, 0.58}, {0.085, 0.64}, {0.06, 0.7}, {0, 0.73}})}),
         6,
         0.54,
         {{0, 0.58, 0}, {0, 0.73, 0}}},
        {"spear",
         mergeMeshes({rod(0.016, 1.72), extrude({{0, 1.68}, {0.04, 1.78}, {0, 2}, {-0.04, 1.78}}, 0.012)}),
         2,
         1.66,
         {{0, 1.76, 0}, {0, 2, 0}}},
        {"scythe",
         mergeMeshes({rod(0.018, 1.5), scytheBlade}),
         3,
         1.15,
         {{0.05, 1.44, 0}, {0.27, 1.45, 0}, {0.7, 1.18, 0}},
         true},
        {"round shield", disc(0.35), 6, -0.01, {{0, 0.35, 0}}},
        {"kite shield",
         extrude({{0, 0}, {0.17, 0.25}, {0.27, 0.7}, {0.2, 0.9}, {-0.2, 0.9}, {-0.27, 0.7}, {-0.17, 0.25}}, 0.03),
         6,
         -0.01,
         {{0, 0, 0}, {0, 0.5, 0}, {0, 0.9, 0}}},
    };
}

std::vector<SyntheticWeapon> syntheticPoleWeapons() {
    struct Part {
        std::string name;
        TriangleMesh mesh;
        Vec3 landmark{0};
    };
    const auto moved = [](TriangleMesh mesh, double up) {
        std::ranges::for_each(mesh.vertices, [up](Vec3& vertex) { vertex.y += up; });
        return mesh;
    };
    const TriangleMesh leaf = extrude({{0, 1.68}, {0.05, 1.78}, {0, 2}, {-0.05, 1.78}}, 0.012);
    const std::vector<Part> heads{
        {"gem on a collar",
         revolve({{0.02, 1.62}, {0.06, 1.65}, {0.06, 1.71}, {0.005, 1.72}, {0.045, 1.78}, {0.03, 1.98}, {0, 2}}),
         {0, 1.9, 0}},
        {"orb", revolve({{0.02, 1.7}, {0.02, 1.86}, {0.06, 1.89}, {0.07, 1.93}, {0.05, 1.98}, {0, 2}}), {0, 1.93, 0}},
        {"leaf", leaf, {0, 2, 0}},
        {"narrow blade", pointedBlade(0.022, 1.7, 1.9, 2), {0, 2, 0}},
        {"lugs", mergeMeshes({block(0.1, 1.66, 1.69, 0.02), pointedBlade(0.03, 1.69, 1.97, 2)}), {0, 1.95, 0}},
        {"halberd",
         mergeMeshes({moved(axeBit(1), 0.9), revolve({{0.018, 1.7}, {0.012, 1.95}, {0, 2}})}),
         {0.24, 1.66, 0}},
        {"glaive", pointedBlade(0.045, 1.5, 1.85, 2), {0, 2, 0}},
    };
    const std::vector<Part> butts{
        {"plain", rod(0.02, 0.3)},
        {"spike", revolve({{0, 0}, {0.02, 0.14}, {0.026, 0.3}, {0.02, 0.32}})},
        {"knob", revolve({{0, 0}, {0.035, 0.02}, {0.035, 0.05}, {0.02, 0.07}, {0.02, 0.3}})},
    };
    const std::vector<Part> grips{
        {"bare", {}},
        {"low wrap", moved(rod(0.035, 0.3), 0.3)},
        {"middle wrap", moved(rod(0.036, 0.4), 0.6)},
        {"high wrap", moved(rod(0.034, 0.25), 1.05)},
        {"hand guard", moved(rod(0.08, 0.02), 0.62)},
    };
    std::vector<SyntheticWeapon> weapons;
    for (const Part& head : heads) {
        for (const Part& butt : butts) {
            for (const Part& grip : grips) {
                weapons.push_back({.name = head.name + ", " + butt.name + ", " + grip.name,
                                   .mesh = mergeMeshes({moved(rod(0.02, 1.42), 0.3), head.mesh, butt.mesh, grip.mesh}),
                                   .strikesFrom = 1.45,
                                   .landmarks = {head.landmark}});
            }
        }
    }
    return weapons;
}

TriangleMesh syntheticWeaponMesh(std::string_view name) {
    const std::vector<SyntheticWeapon> all = syntheticWeapons();
    return std::ranges::find(all, name, &SyntheticWeapon::name)->mesh;
}

} // namespace tiltyard::test
