#include "core/baking/Tiling.h"

#include "core/baking/Clipping.h"
#include "core/baking/OpenGround.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tiltyard::baking {
namespace {

constexpr double smallestCell = 0.03; ///< Metres.
constexpr std::size_t maxTiles = 8192;

/// A square with more faces is split without asking whether it is open ground.
constexpr std::size_t maxOpenGroundFaces = 256;

/// The quadtree. A square is given by its corner and its size, both in tiles.
class Splitter {
public:
    Splitter(const BakeInput& input, double cellSize) : input_(input), tiling_{cellSize} {}

    std::optional<Tiling> run() {
        std::vector<const Face*> all;
        double extent = 0;
        for (const Face& face : input_.faces) {
            all.push_back(&face);
            const Bounds bounds = face.triangle.bounds();
            extent = std::max({extent, -bounds.low.x, -bounds.low.z, bounds.high.x, bounds.high.z});
        }
        double size = 1;
        while (size * tileSize() < extent) {
            size *= 2;
        }
        split(all, -size, -size, 2 * size);
        return tiling_.tiles.size() > maxTiles ? std::nullopt : std::optional(std::move(tiling_));
    }

private:
    double tileSize() const { return tiling_.cellSize * Tile::cells; }

    void split(const std::vector<const Face*>& faces, double x, double z, double size) {
        const double half = size / 2;
        for (const double row : {z, z + half}) {
            for (const double column : {x, x + half}) {
                if (tiling_.tiles.size() <= maxTiles) {
                    visit(faces, column, row, half);
                }
            }
        }
    }

    void visit(const std::vector<const Face*>& candidates, double x, double z, double size) {
        tasks::cancellationPoint();
        Tile tile{{Vec3(x, 0, z) * tileSize(), Vec3(x + size, 0, z + size) * tileSize()}, tiling_.cellSize};
        const Bounds padded = tile.padded();
        std::vector<const Face*> faces;
        std::ranges::copy_if(candidates, std::back_inserter(faces), [&](const Face* face) {
            const auto& [a, b, c] = face->triangle;
            return (a.x >= padded.low.x || b.x >= padded.low.x || c.x >= padded.low.x) &&
                   (a.z >= padded.low.z || b.z >= padded.low.z || c.z >= padded.low.z) &&
                   (a.x <= padded.high.x || b.x <= padded.high.x || c.x <= padded.high.x) &&
                   (a.z <= padded.high.z || b.z <= padded.high.z || c.z <= padded.high.z);
        });
        if (size > 1 && faces.size() > maxOpenGroundFaces) {
            split(faces, x, z, size);
            return;
        }
        for (const Face* face : faces) {
            const std::vector<Vec3> part = clipToSquare(face->triangle, padded);
            for (std::size_t i = 2; i < part.size(); ++i) {
                tile.faces.push_back({{part[0], part[i - 1], part[i]}, face->kind});
            }
        }
        if (std::ranges::none_of(tile.faces, [](const Face& face) {
                return face.kind == FaceKind::Floor || face.kind == FaceKind::Steep;
            })) {
            return;
        }
        if (auto polygons = bakeOpenGround(input_, tile)) {
            std::ranges::move(*polygons, std::back_inserter(tiling_.openGround));
        } else if (size > 1) {
            split(faces, x, z, size);
        } else {
            tiling_.tiles.push_back(std::move(tile));
        }
    }

    const BakeInput& input_;
    Tiling tiling_;
};

} // namespace

Tiling cutIntoTiles(const BakeInput& input) {
    for (int doublings = 0;; ++doublings) {
        const double cellSize = std::ldexp(std::max(input.agent.radius / 4, smallestCell), doublings);
        if (std::optional<Tiling> tiling = Splitter(input, cellSize).run()) {
            return std::move(*tiling);
        }
    }
}

} // namespace tiltyard::baking
