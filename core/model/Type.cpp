#include "core/model/Type.h"

#include <algorithm>

namespace tiltyard::inline model {

const Field* Type::find(std::string_view key) const {
    const auto found =
        std::ranges::find_if(fields, [key](const Field& field) { return equalsIgnoreCase(field.key, key); });
    return found == fields.end() ? nullptr : &*found;
}

Text symbolOf(Unit unit) {
    switch (unit) {
    case Unit::None:
        break;
    case Unit::Metres:
        return TY_TEXT("Unit", "m");
    case Unit::Seconds:
        return TY_TEXT("Unit", "s");
    case Unit::Kilograms:
        return TY_TEXT("Unit", "kg");
    case Unit::Degrees:
        return TY_TEXT("Unit", "°");
    case Unit::MetresPerSecond:
        return TY_TEXT("Unit", "m/s");
    case Unit::MetresPerSecondSquared:
        return TY_TEXT("Unit", "m/s²");
    case Unit::DegreesPerSecond:
        return TY_TEXT("Unit", "°/s");
    case Unit::PerSecond:
        return TY_TEXT("Unit", "/s");
    case Unit::Multiplier:
        return TY_TEXT("Unit", "×");
    }
    return {};
}

} // namespace tiltyard::inline model
