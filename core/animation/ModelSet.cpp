#include "core/animation/ModelSet.h"

namespace tiltyard::inline animation {

SharedModel ModelSet::find(std::string_view source) const {
    const auto found = models_.find(source);
    return found == models_.end() ? nullptr : found->second;
}

const Error* ModelSet::errorOf(std::string_view source) const {
    const auto found = errors_.find(source);
    return found == errors_.end() ? nullptr : &found->second;
}

void ModelSet::set(const std::string& source, const Result<SharedModel>& loaded) {
    if (loaded) {
        models_[source] = *loaded;
        errors_.erase(source);
    } else {
        errors_[source] = loaded.error();
        models_.erase(source);
    }
}

void ModelSet::erase(const std::string& source) {
    models_.erase(source);
    errors_.erase(source);
}

} // namespace tiltyard::inline animation
