#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

#include <functional>

// What the simulation and all other checks count on: numbers within their ranges, unique names, no cycle of movers,
// and meshes whose faces exist. A file may break any of these. The runtime asks too, which is why this is not among
// the other checks.
namespace tiltyard {

class View;
struct Range;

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

/// A check stops at this many, so that a file that is wrong all through is still answered at once.
inline constexpr std::size_t mostProblemsOfOneKind = 500;

/// The errors of all four rules below.
std::vector<Problem> unsoundnessOf(const Project& project);

/// A project that is not must not be simulated.
bool isSound(const Project& project);

/// Paths start at `root`, so the fixes are good only if that is a project.
std::vector<Problem> valuesOutOfRange(const View& root);
std::vector<Problem> badNames(const Project& project);
std::vector<Problem> moverCycles(const Project& project);
std::vector<Problem> brokenMeshes(const Project& project);

/// Why `value` is not in `range`.
Message outOfRange(double value, const Range& range);

} // namespace tiltyard
