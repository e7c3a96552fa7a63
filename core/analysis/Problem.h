#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

#include <functional>
#include <span>

namespace tiltyard {

class ModelSet;

/// An error is what cannot be simulated or exported. All else is a warning.
enum class Severity : std::uint8_t { Warning, Error };

/// An edit that ends a problem. It is good for the version of the project that was checked.
struct Fix {
    Message label;
    std::function<void(Project&)> apply;
};

struct Problem {
    Severity severity = Severity::Warning;
    Message message; ///< The cause and the remedy. Whoever shows it adds `placeOf(project, path)`.
    Path path;
    std::optional<Fix> fix;
    std::string_view check; ///< The `id` of the check that found it, which `checkProject` fills in.
};

/// One rule. It may count on numbers within their ranges, unique names and no cycle of movers, but a name may dangle
/// and a model may be missing.
struct Check {
    std::string_view id;                ///< Such as `unused-bone`. Scripts see it.
    Severity worst = Severity::Warning; ///< Only checks that can find errors run before a simulation or an export.
    std::function<std::vector<Problem>(const Project&, const ModelSet&)> run;
};

/// Runs every check. Errors come first. It is safe on any thread.
std::vector<Problem> checkProject(const Project& project, const ModelSet& models);

/// The errors alone, which is much quicker.
std::vector<Problem> errorsIn(const Project& project, const ModelSet& models);

/// Whether numbers are within their ranges, names are unique and movers form no cycle. A file may break all of these,
/// and such a project must not be simulated.
bool isSound(const Project& project);

bool hasErrors(std::span<const Problem> problems);

/// The id of the check for a model that cannot be loaded. Its problem's path is the string that names the file.
inline constexpr std::string_view missingModelCheck = "missing-model";

} // namespace tiltyard
