#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

#include <functional>

// The invariants that the simulation and all other checks rely on: numbers within their ranges, unique names, no cycle
// of movers, and meshes with valid faces. A file may break any of them. They are apart from the other checks because
// the runtime tests them too.
namespace tiltyard::inline model {

class ConstValueRef;
struct Range;

/// An error is what cannot be simulated or exported. All else is a warning.
enum class Severity : std::uint8_t { Warning, Error };

/// An edit that resolves a problem. It is valid only for the version of the project that was checked.
struct Fix {
    Message label;
    std::function<void(Project&)> apply;
};

struct Problem {
    Severity severity = Severity::Warning;
    Message message; ///< The cause and the remedy. Whoever shows it adds `describePath(project, path)`.
    Path path;
    std::optional<Fix> fix;
    std::string_view check; ///< The `id` of the check that found it, which `checkProject` fills in.
};

/// A check stops at this many problems, so that a thoroughly broken file is still checked quickly.
inline constexpr std::size_t maxProblemsPerCheck = 500;

/// The errors of all four rules below.
std::vector<Problem> checkInvariants(const Project& project);

/// Whether all invariants hold. An invalid project must not be simulated.
bool isValid(const Project& project);

/// Paths start at `root`, so the fixes are valid only if that is a project.
std::vector<Problem> valuesOutOfRange(const ConstValueRef& root);
std::vector<Problem> badNames(const Project& project);
std::vector<Problem> moverCycles(const Project& project);
std::vector<Problem> brokenMeshes(const Project& project);

/// Why `value` is not in `range`.
Message outOfRange(double value, const Range& range);

} // namespace tiltyard::inline model
