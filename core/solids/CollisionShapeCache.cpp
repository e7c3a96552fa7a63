#include "core/geometry/Random.h"
#include "core/solids/CollisionMesh.h"
#include "core/solids/CollisionShape.h"

#include <bit>

namespace tiltyard::solids {
namespace {

std::uint64_t hashCombine(std::uint64_t hash, const Vec3& value) {
    for (int axis = 0; axis < 3; ++axis) {
        hash = Random(hash ^ std::bit_cast<std::uint64_t>(value[axis])).next();
    }
    return hash;
}

} // namespace

CollisionShape CollisionShapeCache::getOrCreate(const Shape& shape, const Vec3& scale, const ModelSet& models,
                                                const CollisionShapeCache* previous,
                                                const std::vector<std::string>& omittedMeshes) {
    const auto* mesh = std::get_if<MeshShape>(&shape);
    const auto* file = std::get_if<ModelShape>(&shape);
    const SharedModel model = file ? models.find(file->source) : nullptr;
    if (!mesh && !model) {
        return {shape, scale, models};
    }
    std::uint64_t key = hashCombine(file ? Random(0, file->source).next() : 0, scale);
    for (const Vec3& vertex : mesh ? std::span(mesh->vertices) : std::span<const Vec3>()) {
        key = hashCombine(key, vertex);
    }
    const auto findIn = [&](const CollisionShapeCache& cache) -> const CollisionShape* {
        for (auto [entry, end] = cache.meshes_.equal_range(key); entry != end; ++entry) {
            const CollisionMesh& cached = *entry->second.mesh_;
            if (cached.model == model && cached.scale == scale &&
                (mesh ? cached.shape == *mesh : cached.omittedMeshes == omittedMeshes)) {
                return &entry->second;
            }
        }
        return nullptr;
    };
    if (const CollisionShape* own = findIn(*this)) {
        return *own;
    }
    const CollisionShape* reused = previous ? findIn(*previous) : nullptr;
    CollisionShape result = reused ? *reused : CollisionShape(shape, scale, models, omittedMeshes);
    if (!result.empty()) {
        meshes_.emplace(key, result);
    }
    return result;
}

} // namespace tiltyard::solids
