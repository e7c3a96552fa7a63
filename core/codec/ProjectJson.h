#pragma once

#include "core/model/Project.h"
#include "core/model/ValueRef.h"
#include "core/text/Result.h"

// The text of a project file, read and written by the field descriptions alone.
// Reading refuses only what a project cannot hold. A value out of range, a dangling name and an unknown key are read,
// so that the project opens and `checkProject` can point at them.
namespace tiltyard::codec {

class Json;

inline constexpr int projectVersion = 1;

struct ParsedProject {
    Project project;
    std::vector<Error> warnings; ///< What a save will not keep, such as comments.
    bool hasComments = false;
    bool mayBeGarbled = false; ///< The file's encoding was assumed, as one of the warnings says.
};

/// `text` is UTF-8. `file` is only for messages.
Result<ParsedProject> readProject(std::string_view text, const std::string& file = {});

/// The canonical text: keys in the order of their descriptions, and none that is at its default.
std::string writeProject(const Project& project);

/// Any part of a project, spelled as in the file.
std::string writeValue(const ConstValueRef& value);
Json jsonOf(const ConstValueRef& value);

/// Replaces any part of a project. After an error the part is half read, so read into a copy.
Status readValue(std::string_view text, const ValueRef& into);

/// The same for JSON that is already parsed from `text`.
Status readValue(const Json& json, std::string_view text, const ValueRef& into);

} // namespace tiltyard::codec
