#include "core/animation/ModelSet.h"
#include "core/model/ConstValueRef.h"
#include "core/validation/Validation.h"

namespace tiltyard::validation {

std::vector<Problem> findMissingModels(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() == Kind::String && value.field()->referenceKind == ReferenceKind::ModelFile) {
            if (const Error* error = models.errorOf(value.string())) {
                problems.push_back({Severity::Error, error->message(), path});
            }
        }
        return !models.errors().empty() && value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard::validation
