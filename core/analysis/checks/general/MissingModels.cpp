#include "core/analysis/checks/general/GeneralChecks.h"
#include "core/animation/ModelSet.h"
#include "core/model/View.h"

namespace tiltyard {

std::vector<Problem> missingModels(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    walk(View(project), [&](const View& value, const Path& path) {
        if (value.kind() == Kind::String && value.field()->refers == Refers::ModelFile) {
            if (const Error* error = models.errorOf(value.string())) {
                problems.push_back({Severity::Error, error->message(), path});
            }
        }
        return !models.errors().empty() && value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard
