#pragma once

#include <QString>

#include <string>

namespace tiltyard::scene {

/// A project's note as it is shown: a sample's in the editor's language, and any other as it was written.
QString translatedNote(const std::string& note);

} // namespace tiltyard::scene
