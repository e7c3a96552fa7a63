#pragma once

#include <QStringList>

namespace tiltyard::test {

class Journey;

/// Writes a file of each kind that the editor imports to the journey's folder, and returns their paths.
QStringList writeFilesToImport(const Journey& journey);

/// Writes a project there that has keyed clips, shaped attacks, a move set, routes, a kit and an imported map.
QString writeProjectOfEverything(const Journey& journey);

} // namespace tiltyard::test
