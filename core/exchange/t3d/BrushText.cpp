#include "core/exchange/t3d/BrushText.h"

#include "core/exchange/Identifiers.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/t3d/Brush.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

/// Such as `Vertex   +00320.000000,-00016.000000,+00000.000000`.
std::string polygonLine(const char* word, const Vec3& vector) {
    std::string line = std::string("             ") + word;
    line.resize(22, ' ');
    for (int axis = 0; axis < 3; ++axis) {
        const std::string digits = sixDecimals(std::abs(vector[axis]));
        line += sixDecimals(vector[axis]).starts_with('-') ? '-' : '+';
        line += std::string(12 - std::min<std::size_t>(12, digits.size()), '0') + digits + (axis < 2 ? ',' : '\n');
    }
    return line;
}

} // namespace

std::string brushBlockText(const solids::CollisionShape& shape, const Quat& rotation, const std::string& model,
                           double units) {
    std::string text = "    Begin Brush Name=" + model + "\n       Begin PolyList\n";
    for (std::vector<Vec3>& polygon : brushOf(shape, {Vec3(0), rotation})) {
        std::ranges::reverse(polygon);
        std::ranges::for_each(polygon, [&](Vec3& corner) { corner = swapYZ(corner) * units; });
        const Vec3 along = glm::normalize(polygon[1] - polygon[0]);
        const Vec3 normal = glm::normalize(glm::cross(along, polygon[2] - polygon[0]));
        text += "          Begin Polygon\n" + polygonLine("Origin", polygon[0]) + polygonLine("Normal", normal) +
                polygonLine("TextureU", along) + polygonLine("TextureV", glm::cross(normal, along));
        for (const Vec3& corner : polygon) {
            text += polygonLine("Vertex", corner);
        }
        text += "          End Polygon\n";
    }
    return text + "       End PolyList\n    End Brush\n";
}

} // namespace tiltyard::exchange
