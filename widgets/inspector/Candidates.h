#pragma once

#include "core/model/Path.h"
#include "core/model/Type.h"

#include <QStringList>

class QWidget;

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::inspector {

/// What the string at `valuePath` could name: items, or the clips, joints, meshes or materials of the model it is
/// about.
QStringList candidatesFor(const document::Document& document, ReferenceKind refers, const Path& valuePath);

/// Asks for a model, a sound or a folder, starting beside `current`. Returns the path as the project stores it.
std::optional<std::string> askForSource(QWidget* parent, const document::Document& document, ReferenceKind refers,
                                        const std::string& current);

/// Why the item cannot take the name, or nothing if it can.
QString explainInvalidName(const Project& project, const Path& item, const QString& name);

} // namespace tiltyard::inspector
