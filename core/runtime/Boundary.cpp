#include "core/runtime/Boundary.h"

#include <algorithm>

namespace tiltyard::runtime {

TiltyardStatus failWith(TiltyardError* error, TiltyardStatus status, std::string_view message) {
    if (error) {
        error->status = status;
        std::size_t length = std::min(message.size(), sizeof(error->message) - 1);
        // A long message is cut between two characters, so that it stays UTF-8.
        while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xc0U) == 0x80) {
            --length;
        }
        error->message[message.copy(error->message, length)] = '\0';
    }
    return status;
}

TiltyardStatus failUnknownName(TiltyardError* error, std::string_view what, const char* name) {
    return failWith(error, TILTYARD_UNKNOWN_NAME, toString(say(Text{"", "No %1 is named \"%2\"."}, what, fromC(name))));
}

TiltyardStatus failUnknownId(TiltyardError* error, std::string_view what, std::uint64_t id) {
    return failWith(error, TILTYARD_UNKNOWN_NAME,
                    toString(say(Text{"", "No %1 has the id %2."}, what, std::to_string(id))));
}

bool areInRange(std::initializer_list<Vec3> vectors) {
    return std::ranges::all_of(vectors, [](const Vec3& vector) { return glm::length(vector) <= 1e7; });
}

TiltyardStatus failOutOfRange(TiltyardError* error) {
    return failWith(error, TILTYARD_BAD_ARGUMENT, "A number is not finite, or is out of range.");
}

std::optional<Transform> checkedTransform(const TiltyardTransform& given) {
    const Quat rotation(given.rotation[3], given.rotation[0], given.rotation[1], given.rotation[2]);
    const double length = glm::length(rotation);
    if (!areInRange({fromC(given.position), Vec3(length)})) {
        return std::nullopt;
    }
    // A zeroed struct means no rotation.
    return Transform{fromC(given.position), length > 0 ? rotation / length : noRotation};
}

} // namespace tiltyard::runtime
