#include "tests/bench/Terrain.h"

#include "core/model/MeshShapes.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::bench {

Terrain::Terrain(std::size_t triangles) {
    const auto side = static_cast<std::uint32_t>(std::ceil(std::sqrt(static_cast<double>(triangles) / 2)));
    halfWidth = side / 2.0;
    for (std::uint32_t row = 0; row <= side; ++row) {
        for (std::uint32_t column = 0; column <= side; ++column) {
            const double x = column - halfWidth;
            const double z = row - halfWidth;
            // As a float, so that the peers get the very same level.
            mesh.vertices.emplace_back(x, static_cast<float>(heightAt(x, z)), z);
            if (const std::uint32_t at = row * (side + 1) + column; row < side && column < side) {
                mesh.triangles.push_back({at, at + side + 1, at + 1});
                mesh.triangles.push_back({at + 1, at + side + 1, at + side + 2});
            }
        }
    }
}

double Terrain::heightAt(double x, double z) {
    return (3 * std::sin(x * 0.08) * std::cos(z * 0.06) + 0.4 * std::sin(x * 0.7 + z * 0.5)) *
           std::clamp((std::hypot(x, z) - 4) / 6, 0.0, 1.0);
}

Vec3 Terrain::anyPoint(Random& random) const {
    const double x = random.between(4 - halfWidth, halfWidth - 4);
    const double z = random.between(4 - halfWidth, halfWidth - 4);
    return {x, heightAt(x, z), z};
}

Solid Terrain::solid() const {
    return {"terrain", meshShapeOf(mesh)};
}

Vec3 anyDirection(Random& random) {
    const double y = random.between(-1, 1);
    return facing(random.between(0, 360)) * std::sqrt(1 - y * y) + worldUp * y;
}

} // namespace tiltyard::bench
