#pragma once

#include "core/geometry/Math.h"

#include <QString>
#include <QTest>

namespace tiltyard::test {

inline double absoluteError(double a, double b) {
    return std::abs(a - b);
}

inline double absoluteError(const Vec3& a, const Vec3& b) {
    return glm::distance(a, b);
}

inline QString toDisplayString(double value) {
    return QString::number(value, 'g', 9);
}

inline QString toDisplayString(const Vec3& value) {
    return QStringLiteral("(%1, %2, %3)")
        .arg(toDisplayString(value.x), toDisplayString(value.y), toDisplayString(value.z));
}

/// Empty if the two are within `tolerance`, else what to tell the reader.
template <class T>
QString mismatch(const T& actual, const std::type_identity_t<T>& expected, double tolerance) {
    if (absoluteError(actual, expected) <= tolerance) {
        return {};
    }
    return QStringLiteral("%1 is not within %2 of %3")
        .arg(toDisplayString(actual), toDisplayString(tolerance), toDisplayString(expected));
}

} // namespace tiltyard::test

/// COMPARE_NEAR(actual, expected, tolerance), for numbers and vectors.
#define COMPARE_NEAR(...)                                                                                              \
    do {                                                                                                               \
        const QString nearMismatch = tiltyard::test::mismatch(__VA_ARGS__);                                            \
        QVERIFY2(nearMismatch.isEmpty(), qPrintable(nearMismatch));                                                    \
    } while (false)
