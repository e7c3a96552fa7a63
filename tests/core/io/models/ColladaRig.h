#pragma once

#include <QString>

namespace tiltyard::test {

/// One channel of single numbers.
QString colladaAnimation(const QString& id, const QString& target, const QString& times, const QString& values,
                         const QString& mode = "LINEAR");

/// A painted triangle 1.8 m tall, bound to `hand`, which is 1 m up and has `tip` 1 m in front of it.
QString colladaRig(const QString& animations = colladaAnimation("swing", "hand/y.ANGLE", "0 1", "0 90"),
                   const QString& clips = {});

} // namespace tiltyard::test
