#include "resources/armoury/MeshBuilder.h"

#include "core/animation/Pose.h"
#include "core/geometry/Elementary.h"

#include <cmath>
#include <numbers>

namespace tiltyard::armoury {
namespace {

Material materialOf(Paint paint) {
    static const Material materials[] = {
        {"team", {0.10F, 0.27F, 0.62F, 1}, noTexture, 0, 0.8F},
        {"ivory", {0.74F, 0.69F, 0.58F, 1}, noTexture, 0, 0.6F},
        {"dark", {0.035F, 0.038F, 0.048F, 1}, noTexture, 0, 0.7F},
        {"steel", {0.66F, 0.70F, 0.76F, 1}, noTexture, 0.6F, 0.35F},
        {"iron", {0.22F, 0.24F, 0.28F, 1}, noTexture, 0.6F, 0.5F},
        {"brass", {0.72F, 0.47F, 0.12F, 1}, noTexture, 0.6F, 0.4F},
        {"leather", {0.13F, 0.06F, 0.03F, 1}, noTexture, 0, 0.8F},
        {"wood", {0.33F, 0.17F, 0.07F, 1}, noTexture, 0, 0.8F},
        {"straw", {0.66F, 0.49F, 0.20F, 1}, noTexture, 0, 1},
    };
    return materials[static_cast<std::size_t>(paint)];
}

using Face = std::array<std::size_t, 3>;

/// The tube's sides and then its two caps, whose centres are the last two points.
std::vector<Face> facesOfTube(std::size_t loops, std::size_t sides) {
    std::vector<Face> faces;
    for (std::size_t i = 0; i < (loops - 1) * sides; ++i) {
        const std::size_t next = i - i % sides + (i + 1) % sides;
        faces.push_back({i, next, next + sides});
        faces.push_back({i, next + sides, i + sides});
    }
    const std::size_t top = (loops - 1) * sides;
    for (std::size_t i = 0; i < sides; ++i) {
        faces.push_back({top + sides, (i + 1) % sides, i});
        faces.push_back({top + sides + 1, top + i, top + (i + 1) % sides});
    }
    return faces;
}

Vec3 centreOfLoop(const std::vector<Vec3>& loop) {
    Vec3 sum(0);
    for (const Vec3& point : loop) {
        sum += point;
    }
    return sum / static_cast<double>(loop.size());
}

} // namespace

MeshBuilder::MeshBuilder(Skeleton skeleton) : model_{std::move(skeleton)} {}

MeshBuilder::MeshBuilder(const std::string& name) : MeshBuilder(Skeleton{{Joint{name}}}) {}

MeshBuilder& MeshBuilder::paint(Paint colour) {
    paint_ = colour;
    return *this;
}

MeshBuilder& MeshBuilder::frame(const Vec3& position, const Vec3& degrees) {
    frame_ = {position, rotationFromDegrees(degrees)};
    return *this;
}

MeshBuilder& MeshBuilder::attach(int joint) {
    return attach([joint](const Vec3&) { return SkinWeights{joint}; });
}

MeshBuilder& MeshBuilder::attach(std::function<SkinWeights(const Vec3&)> weightsAt) {
    weightsAt_ = std::move(weightsAt);
    return *this;
}

MeshBuilder& MeshBuilder::mirror(bool acrossX) {
    mirrored_ = acrossX;
    return *this;
}

MeshBuilder& MeshBuilder::lathe(const std::vector<Ring>& rings, const LatheOptions& options) {
    const auto squared = [&](double v) {
        return std::copysign(elementary::pow(std::abs(v), 2 / options.squareness), v);
    };
    std::vector<Loop> loops;
    for (const Ring& ring : rings) {
        Loop& loop = loops.emplace_back();
        for (int side = 0; side < options.sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / options.sides;
            loop.emplace_back(ring.halfX * squared(elementary::sin(angle)), ring.y,
                              ring.z + ring.halfZ * squared(elementary::cos(angle)));
        }
    }
    addTube(std::move(loops), options.smooth);
    return *this;
}

MeshBuilder& MeshBuilder::ball(const Vec3& centre, const Vec3& radii, int sides) {
    std::vector<Ring> rings;
    const int bands = sides / 2;
    for (int band = 0; band <= bands; ++band) {
        const double angle = std::numbers::pi * band / bands;
        const double width = band % bands == 0 ? 0 : elementary::sin(angle);
        rings.push_back({-radii.y * elementary::cos(angle), radii.x * width, radii.z * width});
    }
    const Transform outer = frame_;
    frame_ = outer * Transform{centre};
    lathe(rings, {sides});
    frame_ = outer;
    return *this;
}

MeshBuilder& MeshBuilder::block(const Vec3& centre, const Vec3& size, double bevel) {
    const Vec3 half = size / 2.0;
    const auto loopAt = [&](double y, double inset) {
        const double x = half.x - inset;
        const double z = half.z - inset;
        Loop loop;
        for (const Vec2& p : {Vec2(x, z - bevel), Vec2(x - bevel, z), Vec2(bevel - x, z), Vec2(-x, z - bevel),
                              Vec2(-x, bevel - z), Vec2(bevel - x, -z), Vec2(x - bevel, -z), Vec2(x, bevel - z)}) {
            loop.push_back(centre + Vec3(p.x, y, p.y));
        }
        return loop;
    };
    addTube({loopAt(-half.y, bevel), loopAt(bevel - half.y, 0), loopAt(half.y - bevel, 0), loopAt(half.y, bevel)},
            false);
    return *this;
}

MeshBuilder& MeshBuilder::plate(const std::vector<OutlinePoint>& outline, double halfThickness) {
    std::vector<Loop> loops(4);
    for (const OutlinePoint& corner : outline) {
        loops[1].emplace_back(corner.x, corner.y, -corner.halfThickness);
        loops[2].emplace_back(corner.x, corner.y, corner.halfThickness);
    }
    const Vec3 centre = centreOfLoop(loops[1]);
    loops[0].assign(outline.size(), {centre.x, centre.y, -halfThickness});
    loops[3].assign(outline.size(), {centre.x, centre.y, halfThickness});
    addTube(std::move(loops), false);
    return *this;
}

Mesh& MeshBuilder::paintedMesh() {
    Material material = materialOf(paint_);
    material.doubleSided = false;
    for (Mesh& mesh : model_.meshes) {
        if (model_.materials[static_cast<std::size_t>(mesh.material)] == material) {
            return mesh;
        }
    }
    const Skeleton& skeleton = model_.skeleton;
    const int holder = skeleton.size() - 1;
    Mesh mesh{skeleton[holder].name, holder, static_cast<int>(model_.materials.size()), holder > 0};
    const std::vector<Mat4> rest = modelMatrices(skeleton, restPose(skeleton));
    for (int joint = 0; joint < std::max(holder, 1); ++joint) {
        mesh.bindings.push_back({joint, glm::inverse(rest[static_cast<std::size_t>(joint)])});
    }
    model_.materials.push_back(material);
    return model_.meshes.emplace_back(std::move(mesh));
}

Vertex MeshBuilder::vertexAt(const Vec3& position, const Vec3& normal) const {
    const SkinWeights weights = weightsAt_(position);
    const auto weight = static_cast<float>(weights.weight);
    return {position,
            normalisedOr(normal, worldUp),
            {},
            {1 - weight, weight, 0, 0},
            {static_cast<std::uint16_t>(weights.joint), static_cast<std::uint16_t>(weights.other)}};
}

void MeshBuilder::addTube(std::vector<Loop> loops, bool smooth) {
    std::vector<Vec3> points;
    for (Loop& loop : loops) {
        for (Vec3& point : loop) {
            point = frame_ * point * Vec3(mirrored_ ? -1 : 1, 1, 1);
            points.push_back(point);
        }
    }
    points.push_back(centreOfLoop(loops.front()));
    points.push_back(centreOfLoop(loops.back()));

    std::vector<Face> faces = facesOfTube(loops.size(), loops.front().size());
    const auto areaOf = [&](const Face& f) {
        return glm::cross(points[f[1]] - points[f[0]], points[f[2]] - points[f[0]]);
    };
    std::erase_if(faces, [&](const Face& face) { return glm::length(areaOf(face)) < 1e-10; });
    double volume = 0;
    for (const Face& face : faces) {
        volume += glm::dot(points[face[0]], areaOf(face));
    }
    const auto isFlat = [&](const Face& face) { return !smooth || face[0] >= points.size() - 2; };
    std::vector<Vec3> normals(points.size(), Vec3(0));
    for (Face& face : faces) {
        if (volume < 0) {
            std::swap(face[1], face[2]);
        }
        for (const std::size_t corner : face) {
            normals[corner] += isFlat(face) ? Vec3(0) : glm::normalize(areaOf(face));
        }
    }

    Mesh& mesh = paintedMesh();
    std::vector<std::size_t> shared(points.size(), 0); // One more than the vertex of a smooth point.
    for (const Face& face : faces) {
        for (const std::size_t corner : face) {
            if (isFlat(face) || shared[corner] == 0) {
                mesh.vertices.push_back(vertexAt(points[corner], isFlat(face) ? areaOf(face) : normals[corner]));
                shared[corner] = isFlat(face) ? shared[corner] : mesh.vertices.size();
            }
            mesh.indices.push_back(
                static_cast<std::uint32_t>((isFlat(face) ? mesh.vertices.size() : shared[corner]) - 1));
        }
    }
}

} // namespace tiltyard::armoury
