#include "core/exchange/UnrealSpace.h"

#include "core/exchange/Identifiers.h"
#include "core/io/QtText.h"

#include <QStringEncoder>

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {

Rotator rotatorOf(const Quat& rotation) {
    const Vec3 forward = swapYZ(rotation * swapYZ({1, 0, 0}));
    const Vec3 right = swapYZ(rotation * swapYZ({0, 1, 0}));
    const double level = std::hypot(forward.x, forward.y);
    Rotator rotator{glm::degrees(std::atan2(forward.z, level)),
                    level > 1e-9 ? glm::degrees(std::atan2(forward.y, forward.x)) : 0};
    const Vec3 localRight = glm::conjugate(unrealRotationOf(rotator)) * right;
    rotator.roll = -glm::degrees(std::atan2(localRight.z, localRight.y));
    return rotator;
}

Quat unrealRotationOf(const Rotator& rotator) {
    return glm::angleAxis(glm::radians(rotator.yaw), Vec3(0, 0, 1)) *
           glm::angleAxis(glm::radians(-rotator.pitch), Vec3(0, 1, 0)) *
           glm::angleAxis(glm::radians(-rotator.roll), Vec3(1, 0, 0));
}

std::string unrealVectorText(const Vec3& vector) {
    return "(X=" + sixDecimals(vector.x) + ",Y=" + sixDecimals(vector.y) + ",Z=" + sixDecimals(vector.z) + ')';
}

std::string unreal2TextFile(const std::string& text) {
    const QString lines = io::toQt(text).replace('\n', "\r\n");
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return io::toStd(lines);
    }
    return QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(lines))
        .toStdString();
}

} // namespace tiltyard::exchange
