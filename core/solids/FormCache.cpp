#include "core/geometry/Random.h"
#include "core/solids/Form.h"
#include "core/solids/MeshForm.h"

#include <bit>

namespace tiltyard {
namespace {

std::uint64_t mixedInto(std::uint64_t hash, const Vec3& value) {
    for (int axis = 0; axis < 3; ++axis) {
        hash = Random(hash ^ std::bit_cast<std::uint64_t>(value[axis])).next();
    }
    return hash;
}

} // namespace

Form FormCache::formOf(const Shape& shape, const Vec3& scale, const ModelSet& models, const FormCache* earlier) {
    const auto* mesh = std::get_if<MeshShape>(&shape);
    const auto* file = std::get_if<ModelShape>(&shape);
    const SharedModel model = file ? models.find(file->source) : nullptr;
    if (!mesh && !model) {
        return {shape, scale, models};
    }
    std::uint64_t key = mixedInto(file ? Random(0, file->source).next() : 0, scale);
    for (const Vec3& vertex : mesh ? std::span(mesh->vertices) : std::span<const Vec3>()) {
        key = mixedInto(key, vertex);
    }
    const auto findIn = [&](const FormCache& cache) -> const Form* {
        for (auto [entry, end] = cache.meshes_.equal_range(key); entry != end; ++entry) {
            const MeshForm& made = *entry->second.mesh_;
            if (made.model == model && made.scale == scale && (!mesh || made.shape == *mesh)) {
                return &entry->second;
            }
        }
        return nullptr;
    };
    if (const Form* own = findIn(*this)) {
        return *own;
    }
    const Form* kept = earlier ? findIn(*earlier) : nullptr;
    Form form = kept ? *kept : Form(shape, scale, models);
    if (!form.empty()) {
        meshes_.emplace(key, form);
    }
    return form;
}

} // namespace tiltyard
