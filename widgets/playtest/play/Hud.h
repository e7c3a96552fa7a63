#pragma once

#include <QCoreApplication>

#include <string>

namespace tiltyard {

class Bindings;
struct Moment;
struct Picture;

/// The captions round the picture in the Playtest workspace.
class Hud {
    Q_DECLARE_TR_FUNCTIONS(tiltyard::Hud)

public:
    /// A fighter's health, stance, physics state and location, the cell of its last swing, and how that ended.
    static void drawStatus(Picture& picture, const Moment& moment, const std::string& fighter);

    static void drawKeys(Picture& picture, const Bindings& bindings);
};

} // namespace tiltyard
